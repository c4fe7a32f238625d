//! The marks of a class, as a table, CSV and JSON.

use std::io::{self, Write};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::text::{count, printable};
use crate::verify::Verdict;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grade {
    Pass,
    /// Valid, but not what is required.
    Differs,
    Wrong,
    NoAnswer,
    Missing,
}

pub struct Mark {
    pub grade: Grade,
    pub message: String,
}

pub struct Sheet {
    pub students: Vec<String>,
    /// Each maze's name, and its marks in the order of the students.
    pub mazes: Vec<(String, Vec<Mark>)>,
}

#[derive(Serialize)]
pub struct Record<'a> {
    student: &'a str,
    maze: &'a str,
    passed: bool,
    verdict: &'static str,
    message: &'a str,
    #[serde(skip)]
    grade: Grade,
}

impl Grade {
    pub const ALL: [Self; 5] =
        [Self::Pass, Self::Differs, Self::Wrong, Self::NoAnswer, Self::Missing];

    pub fn new(verdict: Verdict, passed: bool) -> Self {
        match verdict {
            _ if passed => Self::Pass,
            Verdict::Valid => Self::Differs,
            Verdict::Wrong => Self::Wrong,
            Verdict::NoAnswer => Self::NoAnswer,
        }
    }

    pub fn word(self) -> &'static str {
        ["pass", "differs", "wrong", "no-answer", "missing"][self as usize]
    }

    fn sign(self) -> &'static str {
        ["ok", "~", "X", "?", "-"][self as usize]
    }

    fn verdict(self) -> &'static str {
        if matches!(self, Self::Pass | Self::Differs) { "valid" } else { self.word() }
    }
}

impl Sheet {
    /// Student by student.
    pub fn records(&self) -> impl Iterator<Item = Record<'_>> {
        self.students.iter().enumerate().flat_map(|(at, student)| {
            self.mazes.iter().map(move |(maze, marks)| {
                let Mark { grade, ref message } = marks[at];
                Record {
                    student,
                    maze,
                    passed: grade == Grade::Pass,
                    verdict: grade.verdict(),
                    message,
                    grade,
                }
            })
        })
    }

    pub fn total(&self, grade: Grade) -> usize {
        self.mazes.iter().flat_map(|it| &it.1).filter(|mark| mark.grade == grade).count()
    }

    fn grades(&self, student: usize) -> impl Iterator<Item = Grade> {
        self.mazes.iter().map(move |(_, marks)| marks[student].grade)
    }

    fn passes(&self, student: usize) -> usize {
        self.grades(student).filter(|&grade| grade == Grade::Pass).count()
    }

    pub fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        self.write_table(out)?;
        let sections = [
            ("Failed:", [Grade::Wrong, Grade::Differs]),
            ("To look at:", [Grade::NoAnswer, Grade::Missing]),
        ];
        for (title, grades) in sections {
            for (index, it) in self.records().filter(|it| grades.contains(&it.grade)).enumerate() {
                if index == 0 {
                    writeln!(out, "\n{title}")?;
                }
                let (student, maze) = (printable(it.student), printable(it.maze));
                writeln!(out, "  {student}/{maze}: {}: {}", it.grade.word(), it.message)?;
            }
        }
        Ok(())
    }

    /// Its columns are numbered, as twenty names would fit no terminal.
    fn write_table(&self, out: &mut dyn Write) -> io::Result<()> {
        let names: Vec<String> = self.students.iter().map(|name| printable(name)).collect();
        let name_width =
            names.iter().map(|name| name.width()).max().unwrap_or(0).max("student".len());
        let width = names.len().max(self.mazes.len()).to_string().len().max(2);
        let mut row = |name: &str, cells: &mut dyn Iterator<Item = String>, total: String| {
            let cells: String = cells.map(|cell| format!(" {cell:>width$}")).collect();
            writeln!(out, "{name}{} {cells}  {total}", " ".repeat(name_width - name.width()))
        };
        row("student", &mut (1..=self.mazes.len()).map(|it| it.to_string()), "passed".into())?;
        for (at, name) in names.iter().enumerate() {
            let total = format!("{}/{}", self.passes(at), self.mazes.len());
            row(name, &mut self.grades(at).map(|grade| grade.sign().into()), total)?;
        }
        let passes = |marks: &[Mark]| marks.iter().filter(|mark| mark.grade == Grade::Pass).count();
        let total = format!("{}/{}", self.total(Grade::Pass), names.len() * self.mazes.len());
        row("passed", &mut self.mazes.iter().map(|it| passes(&it.1).to_string()), total)?;

        writeln!(
            out,
            "\n{}\n",
            Grade::ALL.map(|it| format!("{} {}", it.sign(), it.word())).join(", ")
        )?;
        let mut mazes = self.mazes.iter().zip(1..);
        mazes.try_for_each(|((name, _), number)| {
            writeln!(out, "{number:>width$} {}", printable(name))
        })
    }

    pub fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let mazes = || self.mazes.iter().map(|it| &it.0);
        // Without a BOM, Excel takes the file for the system's code page.
        if !self.students.iter().chain(mazes()).all(|name| name.is_ascii()) {
            write!(out, "\u{feff}")?;
        }
        let heads: String = mazes().map(|name| field(name) + ",").collect();
        writeln!(out, "student,{heads}passed")?;
        self.students.iter().enumerate().try_for_each(|(at, name)| {
            let grades: String = self.grades(at).flat_map(|grade| [grade.word(), ","]).collect();
            writeln!(out, "{},{grades}{}", field(name), self.passes(at))
        })
    }

    pub fn summary(&self) -> String {
        let totals = Grade::ALL.map(|grade| format!("{} {}", self.total(grade), grade.word()));
        let (students, mazes) =
            (count(self.students.len(), "student"), count(self.mazes.len(), "maze"));
        format!("Graded {students} on {mazes}: {}.", totals.join(", "))
    }
}

/// A name as a CSV field. An apostrophe keeps a spreadsheet from running it as a formula, or from
/// changing it as a number or a date: `007`, `1-2`, `3e5`.
fn field(name: &str) -> String {
    /// Excel shows a longer number with an exponent.
    const MOST_DIGITS: usize = 11;
    let name = printable(name);
    let is_formula = name.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_numeric = name.starts_with(|c: char| c.is_ascii_digit())
        && name.chars().all(|c| c.is_ascii_digit() || "-+.,:% eE".contains(c));
    let is_kept =
        name.len() <= MOST_DIGITS && name.parse::<u64>().is_ok_and(|it| it.to_string() == name);
    let name = if is_formula || (is_numeric && !is_kept) { format!("'{name}") } else { name };
    // Some locales part fields with a semicolon.
    if name.contains([',', ';', '"']) { format!("\"{}\"", name.replace('"', "\"\"")) } else { name }
}

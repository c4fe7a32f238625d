//! The marks of a class, as a table, CSV and JSON.

use std::io::{self, Write};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::cli::language::say;
use crate::messages::{Message, msg};
use crate::text::{left_aligned, printable};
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

    /// As CSV and JSON have it, in any language.
    fn word(self) -> &'static str {
        ["pass", "differs", "wrong", "no-answer", "missing"][self as usize]
    }

    fn name(self) -> Message {
        msg::grade_named(self.word())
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
            (msg::heading_failed(), [Grade::Wrong, Grade::Differs]),
            (msg::heading_to_look_at(), [Grade::NoAnswer, Grade::Missing]),
        ];
        for (title, grades) in sections {
            for (index, it) in self.records().filter(|it| grades.contains(&it.grade)).enumerate() {
                if index == 0 {
                    writeln!(out, "\n{}", say(&title))?;
                }
                let answer = Message::text(format!("{}/{}", it.student, it.maze));
                let reason = msg::about(it.grade.name(), Message::text(it.message));
                writeln!(out, "  {}", say(&msg::about(answer, reason)))?;
            }
        }
        Ok(())
    }

    /// Its columns are numbered, as twenty names would fit no terminal.
    fn write_table(&self, out: &mut dyn Write) -> io::Result<()> {
        let names: Vec<String> = self.students.iter().map(|name| printable(name)).collect();
        let (student, passed) = (say(&msg::heading_student()), say(&msg::heading_passed()));
        let name_width =
            names.iter().chain([&student, &passed]).map(|name| name.width()).max().unwrap_or(0);
        let width = names.len().max(self.mazes.len()).to_string().len().max(2);
        let mut row = |name: &str, cells: &mut dyn Iterator<Item = String>, total: String| {
            let cells: String = cells.map(|cell| format!(" {cell:>width$}")).collect();
            writeln!(out, "{} {cells}  {total}", left_aligned(name, name_width))
        };
        row(&student, &mut (1..=self.mazes.len()).map(|it| it.to_string()), passed.clone())?;
        for (at, name) in names.iter().enumerate() {
            let total = format!("{}/{}", self.passes(at), self.mazes.len());
            row(name, &mut self.grades(at).map(|grade| grade.sign().into()), total)?;
        }
        let passes = |marks: &[Mark]| marks.iter().filter(|mark| mark.grade == Grade::Pass).count();
        let total = format!("{}/{}", self.total(Grade::Pass), names.len() * self.mazes.len());
        row(&passed, &mut self.mazes.iter().map(|it| passes(&it.1).to_string()), total)?;

        let signs = Grade::ALL.map(|grade| msg::grade_sign(grade.sign(), grade.name()));
        writeln!(out, "\n{}\n", say(&Message::join(signs, msg::parts)))?;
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

    pub fn summary(&self) -> Message {
        let totals = Grade::ALL.map(|grade| msg::grade_count(self.total(grade), grade.name()));
        msg::graded(self.students.len(), self.mazes.len(), Message::join(totals, msg::parts))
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

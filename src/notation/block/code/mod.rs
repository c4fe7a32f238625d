//! The literals of a program that may be mazes, kept current as it is edited.

mod lexer;
mod literal;
mod rows;

use std::ops::Range;
use std::sync::Arc;

pub use lexer::{Lexer, Mode, Token};
pub use literal::Literal;
use literal::{DECLARATION_REACH, SAMPLE_ROWS};
pub use rows::Form;
use rows::Gatherer;

use crate::settings::Language;
use crate::text::{Lines, Span, Splice};

#[derive(Clone, Debug, Default)]
pub struct Literals {
    language: Option<Language>,
    /// For each line, whether reading could start afresh below it.
    is_calm: Vec<bool>,
    pub found: Vec<Arc<Literal>>,
}

impl Literals {
    pub fn new(text: &dyn Lines, language: Option<Language>, lines: Range<u32>) -> Self {
        let mut literals = Self { language, ..Self::default() };
        (literals.is_calm, literals.found) = literals.scan(text, lines, |_| false);
        literals
    }

    /// Reads `lines`, but only up to the first calm one that `is_enough`.
    fn scan(
        &self,
        text: &dyn Lines,
        lines: Range<u32>,
        is_enough: impl Fn(u32) -> bool,
    ) -> (Vec<bool>, Vec<Arc<Literal>>) {
        let (mut gatherer, mut is_calm) = (Gatherer::new(self.language), Vec::new());
        for line in lines {
            crate::cancel::checkpoint();
            gatherer.read_line(text, line);
            is_calm.push(gatherer.is_calm());
            if gatherer.is_calm() && is_enough(line) {
                break;
            }
        }
        gatherer.finish();
        let literals =
            gatherer.found.into_iter().filter_map(|run| Literal::of(text, self.language, run));
        (is_calm, literals.map(Arc::new).collect())
    }

    /// Reads again from the last calm line above an edit to the first one below it.
    pub fn update(&mut self, before: &dyn Lines, text: &dyn Lines, splice: &Splice) {
        let Splice { old, new } = splice;
        let (replaced, is_calm, below) = match self.replace_rows(before, text, splice) {
            Some(index) => (old.clone(), vec![false; new.len()], index + 1),
            None => {
                let from = self.is_calm[..old.start as usize]
                    .iter()
                    .rposition(|&it| it)
                    .map_or(0, |it| it as u32 + 1);
                let was_calm = |line: u32| {
                    line >= new.end + DECLARATION_REACH
                        && self.is_calm[(line - new.end + old.end) as usize]
                };
                let (is_calm, found) = self.scan(text, from..text.line_count(), was_calm);
                let replaced = from..from + is_calm.len() as u32 + old.end - new.end;
                let first_from =
                    |line: u32| self.found.partition_point(|it| it.lines().start < line);
                let (stale, count) =
                    (first_from(replaced.start)..first_from(replaced.end), found.len());
                self.found.splice(stale.clone(), found);
                (replaced, is_calm, stale.start + count)
            }
        };
        self.is_calm.splice(replaced.start as usize..replaced.end as usize, is_calm);
        if old.end != new.end {
            self.found[below..]
                .iter_mut()
                .for_each(|it| Arc::make_mut(it).shift(|line| splice.moved(line)));
        }
    }

    /// The quick way, for whole rows on lines of their own, well inside a literal. Gives its place.
    fn replace_rows(
        &mut self,
        before: &dyn Lines,
        text: &dyn Lines,
        splice: &Splice,
    ) -> Option<usize> {
        let Splice { old, new } = splice;
        let index = self.found.partition_point(|it| it.lines().start < old.start).checked_sub(1)?;
        let literal = &self.found[index];
        if literal.is_flat || old.end + DECLARATION_REACH >= literal.lines().end {
            return None;
        }
        let lone_rows = |text, lines: Range<u32>| -> Option<Vec<Span>> {
            lines.map(|line| lone_row(text, line, self.language, literal.form)).collect()
        };
        let first_from = |line: u32| literal.rows.partition_point(|row| row.start.line < line);
        let rows = Some(first_from(old.start)..first_from(old.end))
            .filter(|it| it.start >= SAMPLE_ROWS)?;
        // With its neighbours, which show that no comment or bracket is open across it.
        let around = lone_rows(before, old.start - 1..old.end + 1)?;
        let fresh = lone_rows(text, new.clone())
            .filter(|_| literal.rows.get(rows.start - 1..=rows.end) == Some(&around))?;
        let rows_mut = &mut Arc::make_mut(&mut self.found[index]).rows;
        for row in rows_mut[rows.end..].iter_mut().filter(|_| old.end != new.end) {
            (row.start.line, row.end.line) =
                (splice.moved(row.start.line), splice.moved(row.end.line));
        }
        rows_mut.splice(rows, fresh);
        Some(index)
    }
}

/// The row on a line that holds just `{...},` or `"...",`.
fn lone_row(text: &dyn Lines, line: u32, language: Option<Language>, form: Form) -> Option<Span> {
    let mut gatherer = Gatherer::new(language);
    gatherer.read_line(text, line);
    gatherer.finish();
    let [rows::Run { form: found, rows, .. }] = &gatherer.found[..] else { return None };
    let (&[row], code) = (&rows[..], text.line(line)) else { return None };
    let around = (code[..row.start.byte as usize].trim(), code[row.end.byte as usize..].trim());
    (*found == form && matches!(around, ("{", "},") | ("[", "],") | ("\"", "\","))).then_some(row)
}

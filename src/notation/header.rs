//! The lines above a grid: a title, a size, and whatever else has numbers in it.

use super::sample::{Sample, head, is_numbers, is_ruler};
use super::size::{Number, SizeLine};
use crate::text::Lines;

pub const QUOTES: [char; 3] = ['"', '\'', '`'];

#[derive(Default)]
pub struct Header {
    pub size: Option<SizeLine>,
    pub unread: Vec<u32>,
}

impl Header {
    pub fn read(text: &dyn Lines, sample: &Sample, first_row: u32) -> Self {
        let mut header = Self::default();
        let mut numbers_in_titles = 0;
        for (&line, glyphs) in
            sample.numbers.iter().zip(&sample.lines).take_while(|it| *it.0 < first_row)
        {
            if is_ruler(glyphs) && !may_be_endpoints(glyphs, &head(text, first_row)) {
                continue;
            }
            let content = text.line(line);
            if line + 1 == first_row && ends_in_row(&content, &text.line(first_row)) {
                header.unread.push(line);
                continue;
            }
            let numbers: Vec<Number> = Number::all(line, &content).take(4).collect();
            if is_numbers(glyphs) && !glyphs.contains(&'(') {
                header.take_numbers(line, &numbers);
                continue;
            }
            // It takes two numbers to name a cell, so `Level 3` is only a title.
            let has_size = numbers.windows(2).any(|it| is_times(&content, &it[0], &it[1]));
            let others = numbers.len() - if has_size { 2 } else { 0 };
            numbers_in_titles += others;
            let is_title = glyphs.iter().filter(|it| it.is_alphabetic()).count() > 1;
            if others > 0 && !(is_title && numbers_in_titles < 2) {
                header.unread.push(line);
            }
        }
        header.unread.sort_unstable();
        header
    }

    fn take_numbers(&mut self, line: u32, numbers: &[Number]) {
        let lone = self.size.filter(|size| size.first == size.second).map(|size| size.first);
        let (first, second) = match (numbers, self.size, lone) {
            (&[side], None, _) => (side, side),
            (&[second], _, Some(first)) | (&[first, second], None, _) => (first, second),
            // A count of test cases above the size, unless that is a cell below the side.
            (&[first, second], _, Some(count)) if count.value < first.value.min(second.value) => {
                self.unread.push(count.span.start.line);
                (first, second)
            }
            _ => return self.unread.push(line),
        };
        self.size = Some(SizeLine::either_order(first, second));
    }
}

/// `1 2 3 4` numbers the columns only of a grid that is as wide.
fn may_be_endpoints(ruler: &[char], row: &[char]) -> bool {
    is_numbers(ruler) && ruler.len() != row.len()
}

/// `maze = """#####`, where the first row shares its line with the start of a string.
fn ends_in_row(line: &str, row: &str) -> bool {
    let quoted = line.rsplit_once(QUOTES).map(|it| it.1.trim_end());
    quoted.is_some_and(|it| it.len() > 1 && it.chars().count() == row.trim_end().chars().count())
        && line.contains('=')
}

/// `10x10` in a title.
fn is_times(line: &str, first: &Number, second: &Number) -> bool {
    matches!(
        line[first.span.end.byte as usize..second.span.start.byte as usize].trim(),
        "x" | "X" | "×"
    )
}

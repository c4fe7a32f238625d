//! The lines above a grid: a title, a size, and whatever else has numbers in it.

use super::sample::{Sample, is_numbers};
use super::size::{Number, SizeLine};
use crate::text::Lines;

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
            let content = text.line(line);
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

/// `10x10` in a title.
fn is_times(line: &str, first: &Number, second: &Number) -> bool {
    matches!(
        line[first.span.end.byte as usize..second.span.start.byte as usize].trim(),
        "x" | "X" | "×"
    )
}

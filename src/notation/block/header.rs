//! What the lines above and below a grid say: its name, its size and its endpoints.

use super::line::{Kind, Line};
use super::number::{Meaning, Number, SizeLine};
use super::place::Block;
use crate::text::Lines;

/// Only so many lines on each side of a grid are looked at.
const REACH: u32 = 64;
const START_WORDS: [&str; 7] = ["start", "begin", "entr", "from", "source", "入口", "起点"];
const EXIT_WORDS: [&str; 8] = ["exit", "end", "goal", "finish", "target", "dest", "出口", "终点"];

/// What is known before the grid is measured.
#[derive(Clone, Debug, Default)]
pub struct Header {
    pub name: Option<String>,
    /// The lines of words above the grid, in lower case.
    pub captions: Vec<String>,
    labelled_size: Option<SizeLine>,
    labelled_ends: [Vec<Number>; 2],
    /// The lines that hold only numbers.
    above: Vec<Number>,
    below: Vec<Number>,
    /// Four numbers that count up, and so may be the columns' or else endpoints.
    ruler: Vec<Number>,
    unread: Vec<u32>,
}

/// What the numbers mean for a grid of a given size.
#[derive(Clone, Debug, Default)]
pub struct Stated {
    pub size: Option<SizeLine>,
    /// The start's two numbers, then the exit's.
    pub ends: Option<[Number; 4]>,
    /// A size above the grid and one line of endpoints below it, as a judge's input has.
    pub is_judge_input: bool,
    /// Lines that may say something about the grid, and are not understood.
    pub unread: Vec<u32>,
}

impl Header {
    pub fn read(text: &dyn Lines, lines: &[Line], block: &Block) -> Self {
        let mut header = Self::default();
        let (top, bottom) = (block.top(), block.body.end);
        if let Some(literal) = &block.literal {
            (header.name, header.labelled_size) = (literal.name.clone(), literal.size);
        }
        let (mut sides, mut in_titles) = ([None; 2], 0);
        let above = block.extent.start.max(top.saturating_sub(REACH))..top;
        let below = (bottom..block.extent.end).filter(|&line| lines[line as usize].has_content());
        for line in above.chain(below.take(REACH as usize)) {
            let (kind, is_above) = (lines[line as usize].kind, line < top);
            if matches!(kind, Kind::Empty | Kind::Blank | Kind::Settings | Kind::Fence) {
                continue;
            }
            let (content, numbers) = (text.part(line, 0..200), Number::on(text, line));
            let words = content.to_lowercase();
            let says = |keys: &[&str]| keys.iter().any(|key| words.contains(key));
            let is_remark =
                block.literal.is_some() && words.trim_start().starts_with(['#', '%', '/', '*']);
            match (kind, &numbers[..]) {
                (Kind::Comment, _) if is_above && block.literal.is_none() => {
                    header.take_name(&content)
                }
                (Kind::Comment, _) => {}
                _ if is_remark => {}
                (Kind::Ruler, [_, _, _, _]) if is_above => header.ruler = numbers,
                (Kind::Ruler, _) if is_above => {}
                (Kind::Numbers | Kind::Ruler, _) if is_above => header.above.extend(numbers),
                (Kind::Numbers | Kind::Ruler, _) => header.below.extend(numbers),
                (_, [_, _]) if says(&START_WORDS) != says(&EXIT_WORDS) => {
                    header.labelled_ends[usize::from(says(&EXIT_WORDS))] = numbers;
                }
                (_, [_, _, _, _]) if says(&START_WORDS) && says(&EXIT_WORDS) => {
                    header.labelled_ends = [numbers[..2].to_vec(), numbers[2..].to_vec()];
                }
                _ if block.literal.is_some() => {
                    header.unread.extend((numbers.len() > 1).then_some(line))
                }
                _ if !is_above && lines[line as usize].is_stroke() => {}
                _ if !is_above => {
                    header.unread.extend(header.unread.iter().all(|&it| it < top).then_some(line))
                }
                (_, &[side]) if says(&["height", "rows"]) => sides[0] = Some(side),
                (_, &[side]) if says(&["width", "cols", "columns"]) => sides[1] = Some(side),
                _ => {
                    // It takes two numbers to name a cell, so `Level 3` is only a title.
                    let has_size = numbers.windows(2).any(|it| is_times(&content, &it[0], &it[1]));
                    let others = numbers.len() - if has_size { 2 } else { 0 };
                    let is_title = kind == Kind::Words || content.trim_start().starts_with('#');
                    in_titles += others;
                    header
                        .unread
                        .extend((others > 0 && !(is_title && in_titles < 2)).then_some(line));
                    header.take_name(&content);
                    header.captions.push(words);
                }
            }
        }
        if let [Some(first), Some(second)] = sides {
            header.labelled_size =
                Some(SizeLine { first, second, meaning: Meaning::RowsThenColumns });
        }
        header
    }

    fn take_name(&mut self, line: &str) {
        let name = line.trim_matches(|it: char| !it.is_alphanumeric() && it != ')');
        if !name.is_empty() {
            self.name = Some(name.to_owned());
        }
    }

    /// What is the size, if the file states one.
    pub fn likely_size(&self) -> Option<SizeLine> {
        let either =
            |first, second| Some(SizeLine { first, second, meaning: Meaning::EitherOrder });
        self.labelled_size.or(match self.above[..] {
            [] => None,
            [side] | [side, _, _, _, _] => either(side, side),
            // One number on its own line above a pair is a count of test cases.
            [count, first, second] if count.span.start.line != first.span.start.line => {
                either(first, second)
            }
            [first, second, ..] => either(first, second),
        })
    }

    /// `sizes` are the grid's rows and columns, in each way of counting them.
    pub fn stated(&self, sizes: [(u32, u32); 2]) -> Stated {
        let fits = |size: &SizeLine| sizes.iter().any(|&(rows, cols)| size.fits(rows, cols));
        let size = self.likely_size().filter(|it| self.above.len() != 4 || fits(it));
        let is_size =
            |number: &&Number| size.is_some_and(|it| [it.first, it.second].contains(number));
        let ruler = self.ruler.iter().filter(|_| sizes[0].1 != 4);
        let mut rest: Vec<Number> = self
            .above
            .iter()
            .filter(|it| !is_size(it))
            .chain(ruler)
            .chain(&self.below)
            .copied()
            .collect();
        let labelled = self.labelled_ends.concat();
        let ends = match <[Number; 4]>::try_from(&labelled[..]) {
            Ok(ends) => Some(ends),
            Err(_) => {
                let ends = <[Number; 4]>::try_from(&rest[..]).ok();
                rest.retain(|_| ends.is_none());
                rest.extend(labelled);
                ends
            }
        };
        let mut unread: Vec<u32> =
            self.unread.iter().copied().chain(rest.iter().map(|it| it.span.start.line)).collect();
        unread.sort_unstable();
        unread.dedup();
        let is_one_line = |numbers: &[Number]| {
            numbers.iter().all(|it| it.span.start.line == numbers[0].span.start.line)
        };
        let is_judge_input = (self.above.len(), self.below.len()) == (2, 4)
            && is_one_line(&self.above)
            && is_one_line(&self.below);
        Stated { size, ends, is_judge_input, unread }
    }
}

/// `10x10` in a title.
fn is_times(line: &str, first: &Number, second: &Number) -> bool {
    let between = &line[first.span.end.byte as usize..second.span.start.byte as usize];
    matches!(between.trim(), "x" | "X" | "×")
}

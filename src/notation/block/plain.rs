//! Shares the lines between plain grids out among them.

use std::ops::Range;

use super::line::{Kind, alphabet};
use super::number::Number;
use super::place::Block;
use super::stretch::Finder;

pub fn blocks(finder: &Finder, region: Range<u32>) -> Vec<Block> {
    let bodies = finder.grids(region.clone());
    let Some((first, last)) = bodies.first().zip(bodies.last()) else { return Vec::new() };
    let kind = |line: u32| finder.lines[line as usize].kind;
    let numbers_in = |lines: Range<u32>| lines.filter(move |&line| kind(line) == Kind::Numbers);

    // Settings that an empty line parts from the first maze, or that stand above the count of
    // mazes, are for all of them.
    let preamble =
        (region.start..first.start).take_while(|&line| !finder.lines[line as usize].has_content());
    let mut top = preamble
        .filter(|&line| kind(line) == Kind::Empty)
        .last()
        .map_or(region.start, |line| line + 1);
    let is_count = |&line: &u32| {
        let is_alone = bodies.len() > 1 || numbers_in(line + 1..first.start).next().is_some();
        is_alone
            && matches!(Number::on(finder.text, line)[..], [count] if count.value as usize == bodies.len())
    };
    if let Some(count) = numbers_in(top..first.start).next().filter(is_count) {
        top = count + 1;
    }
    let header_lines = numbers_in(top..first.start).count();
    let is_terminator = |&line: &u32| {
        let zeros = finder.lines[line as usize];
        header_lines > 0
            && zeros.foreign(alphabet("0")) == 0
            && zeros.fields <= 2
            && numbers_in(last.end..line)
                .map(|it| u32::from(finder.lines[it as usize].fields))
                .sum::<u32>()
                != 2
    };
    let bottom =
        numbers_in(last.end..region.end).next_back().filter(is_terminator).unwrap_or(region.end);

    let mut blocks = Vec::with_capacity(bodies.len());
    for (index, body) in bodies.iter().enumerate() {
        // Each maze has as many lines of numbers above it as the first. The others are the last one's.
        let end = bodies.get(index + 1).map_or(bottom, |next| {
            let between = body.end..next.start;
            let footer = numbers_in(between.clone())
                .nth_back(header_lines)
                .map_or(body.end, |line| line + 1);
            let attached = (footer..next.start)
                .take_while(|&line| matches!(kind(line), Kind::Settings | Kind::Blank));
            let end = attached.last().map_or(footer, |line| line + 1);
            if end < between.end && kind(end) == Kind::Empty { end } else { footer }
        });
        blocks.push(Block { body: body.clone(), extent: top..end, ..Block::default() });
        top = end;
    }
    blocks
}

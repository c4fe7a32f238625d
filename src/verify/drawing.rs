//! Finds the path that an answer draws into a copy of the maze.

use super::answer::lines;
use crate::maze::{BitGrid, Cell};
use crate::notation::{Reading, Role};
use crate::text::{Lines, Text};

/// Programs draw with so many glyphs of their own at most: eight arrows and a dead end.
const MOST_GLYPHS: usize = 9;

/// The last run of so many lines between captions, as a program prints the maze and then its path.
pub fn last_block(answer: &str, rows: usize) -> Option<Text> {
    let is_word = |run: &str| {
        let letters: Vec<char> = run.chars().take(4).collect();
        letters.len() == 4 && letters.windows(2).all(|pair| pair[0] != pair[1])
    };
    let is_caption = |line: &&str| {
        line.is_empty()
            || line.contains([':', '：'])
            || line.split(|glyph: char| !glyph.is_alphabetic()).any(is_word)
    };
    let lines: Vec<&str> = lines(answer).collect();
    lines.rsplit(is_caption).find(|block| block.len() == rows).map(|it| Text::new(it.join("\n")))
}

/// The sets of cells that may be the path, the likeliest first. `copy` is as large as `original`.
pub fn candidates(original: &Reading, copy: &Reading, text: &dyn Lines) -> Vec<BitGrid> {
    let maze = original.maze();
    let in_rooms = |cells: &BitGrid| {
        let mut rooms = maze.open.blank();
        cells.cells().filter(|&cell| maze.is_room(cell)).for_each(|cell| rooms.set(cell, true));
        rooms
    };
    if copy.drawn_path().count() > 0 {
        return vec![in_rooms(copy.drawn_path())];
    }

    // Any glyph that the maze itself does not use may be a program's own mark.
    let roles = [Role::Wall, Role::Floor, Role::Start, Role::Exit];
    let mut known: Vec<char> =
        roles.into_iter().flat_map(|role| original.glyphs_of(role)).map(|it| it.0).collect();
    known.extend([' ', original.legend().glyph(Role::DeadEnd)]);
    let mut drawn: Vec<(char, BitGrid)> = Vec::new();
    let mut all = maze.open.blank();
    for row in 0..maze.open.rows() {
        for (span, col) in copy.cell_spans(text, row).into_iter().zip(0..maze.open.cols()) {
            let cell = Cell::new(row, col);
            let glyph = text.slice(span).trim_matches([' ', '\'', '"']).chars().next();
            let Some(glyph) = glyph.filter(|it| maze.is_room(cell) && !known.contains(it)) else {
                continue;
            };
            if drawn.len() < MOST_GLYPHS && drawn.iter().all(|it| it.0 != glyph) {
                drawn.push((glyph, maze.open.blank()));
            }
            drawn.iter_mut().filter(|it| it.0 == glyph).for_each(|it| it.1.set(cell, true));
            all.set(cell, true);
        }
    }
    // A program that prints the walls in a glyph of its own has not drawn a path with it.
    drawn.retain(|(_, cells)| {
        let on_floor = cells.cells().filter(|&cell| maze.open.get(cell)).count() as u64;
        let is_mark = 2 * on_floor >= cells.count();
        cells.cells().filter(|_| !is_mark).for_each(|cell| all.set(cell, false));
        is_mark
    });
    [all].into_iter().chain(drawn.into_iter().map(|it| it.1)).collect()
}

//! One frame of the animation, as lines of text: a window on the maze, and the stack beside it.

use std::ops::Range;

use anstyle::{AnsiColor, Style};

use crate::maze::{Cell, Direction, Maze, Walls};
use crate::messages::{Locale, Message, msg};
use crate::render::{entry_label, narrate};
use crate::solve::{Moment, Trace, Visit};
use crate::text::fitted;

const STACK_WIDTH: u32 = 20;
/// A blank line, the narration and the keys.
const FOOTER_HEIGHT: u32 = 3;

const PLAIN: Style = Style::new();
const PATH: Style = AnsiColor::BrightBlue.on_default().bold();
const TOP: Style = PATH.invert();
const DEAD_END: Style = AnsiColor::Yellow.on_default();
const START: Style = AnsiColor::Green.on_default().bold();
const EXIT: Style = AnsiColor::Red.on_default().bold();
const QUIET: Style = Style::new().dimmed();

/// A post, by the walls that meet in it: east 1, south 2, west 4, north 8.
const POSTS: [&str; 16] =
    ["·", "╶", "╷", "┌", "╴", "─", "┐", "┬", "╵", "└", "│", "├", "┘", "┴", "┤", "┼"];

pub struct Stage<'a> {
    maze: &'a Maze,
    trace: &'a Trace,
    locale: Locale,
    coloured: bool,
    /// The top left cell of the window, which follows the top of the stack.
    corner: Cell,
}

impl<'a> Stage<'a> {
    pub fn new(maze: &'a Maze, trace: &'a Trace, locale: Locale, coloured: bool) -> Self {
        Self { maze, trace, locale, coloured, corner: Cell::default() }
    }

    /// Exactly `height` lines. They leave the last column free, where clearing would eat a glyph.
    pub fn lines(
        &mut self,
        step: u32,
        status: &Message,
        (width, height): (u16, u16),
    ) -> Vec<String> {
        let Self { maze, trace, .. } = *self;
        let (width, body) = (u32::from(width), u32::from(height).saturating_sub(FOOTER_HEIGHT));
        let top = trace.stack(step).next().map(|entry| entry.cell);
        let focus = top.or(maze.start).unwrap_or_default();
        let room_for_maze = width.saturating_sub(STACK_WIDTH + 4) / 2;
        let rows = follow(self.corner.row, body, maze.open.rows(), focus.row);
        let cols = follow(self.corner.col, room_for_maze, maze.open.cols(), focus.col);
        self.corner = Cell::new(rows.start, cols.start);

        let tall = (rows.len() as u32).max(body.min(12));
        let mut stack = self.stack(step, tall).into_iter();
        let mut lines = Vec::new();
        for row in rows.start..rows.start + tall {
            let cells = cols.clone().map(|col| self.glyph(Cell::new(row, col), step, top));
            let entry = stack.next();
            let entry = entry.iter().flat_map(|(style, text)| [(PLAIN, "  "), (*style, text)]);
            lines.push(self.styled(cells.chain(entry)));
        }
        let cut = |line: &Message| {
            fitted(&self.locale.say(line), width.saturating_sub(1) as _).to_owned()
        };
        lines.push(String::new());
        lines.push(cut(&narrate(maze, Moment::During(trace, step))));
        lines.push(self.styled([(QUIET, cut(status).as_str())]));
        lines.resize(height.into(), String::new());
        lines
    }

    /// A heading and the entries, top first, in at most `height` lines.
    fn stack(&self, step: u32, height: u32) -> Vec<(Style, String)> {
        let depth = self.trace.depth(step);
        let named = if depth < height { depth } else { height.saturating_sub(2) };
        let entries = self.trace.stack(step).take(named as usize).enumerate();
        let mut lines = vec![(PLAIN.bold(), self.locale.say(&msg::stack_depth(depth)))];
        lines.extend(entries.map(|(index, entry)| {
            (if index == 0 { PATH } else { PLAIN }, entry_label(self.maze, entry))
        }));
        lines.extend(
            (named < depth).then(|| (QUIET, self.locale.say(&msg::more_entries(depth - named)))),
        );
        lines
    }

    /// A block is two columns wide, so that it looks square. Thin walls take one, and rooms three.
    fn glyph(&self, cell: Cell, step: u32, top: Option<Cell>) -> (Style, &'static str) {
        let maze = self.maze;
        let thin = maze.walls == Walls::Thin;
        let is_wall = |cell: Cell| maze.open.in_bounds(cell) && !maze.open.get(cell);
        let room = |style, blocks, rooms| (style, if thin { rooms } else { blocks });
        if thin && cell.col.is_multiple_of(2) {
            let arms = Direction::STRAIGHT.into_iter().enumerate();
            let arms = arms.filter(|&(_, way)| cell.moved(way, 1).is_some_and(is_wall));
            let glyph = match is_wall(cell) {
                true if maze.is_post(cell) => POSTS[arms.map(|(bit, _)| 1 << bit).sum::<usize>()],
                true => "│",
                false => " ",
            };
            return (PLAIN, glyph);
        }
        let is_top = top == Some(cell);
        match self.trace.state(cell, step) {
            _ if is_wall(cell) => room(PLAIN, "██", "───"),
            _ if maze.start == Some(cell) => room(if is_top { TOP } else { START }, "S ", " S "),
            _ if maze.is_exit(cell) => room(if is_top { TOP } else { EXIT }, "E ", " E "),
            Visit::OnStack if is_top => room(TOP, "<>", "<*>"),
            Visit::OnStack => room(PATH, "* ", " * "),
            Visit::DeadEnd => room(DEAD_END, "@ ", " @ "),
            Visit::Never => room(PLAIN, "  ", "   "),
        }
    }

    fn styled<'t>(&self, pieces: impl IntoIterator<Item = (Style, &'t str)>) -> String {
        let (mut line, mut current) = (String::new(), PLAIN);
        for (style, text) in pieces {
            if self.coloured && style != current {
                line += &format!("{current:#}{style}");
                current = style;
            }
            line += text;
        }
        line + &format!("{current:#}")
    }
}

/// A window of `length` among `total`. It stays at `from` until `focus` comes near its edge, and
/// then centres on it, so that it seldom moves.
fn follow(from: u32, length: u32, total: u32, focus: u32) -> Range<u32> {
    let length = length.min(total);
    let stays = (from + length / 8..from + length - length / 8).contains(&focus);
    let from = if stays { from } else { focus.saturating_sub(length / 2) }.min(total - length);
    from..from + length
}

#[cfg(test)]
mod tests {
    use unicode_width::UnicodeWidthStr;

    use super::*;
    use crate::generate::{Recipe, generate};
    use crate::notation::Document;
    use crate::text::Text;

    fn frame(maze: &Maze, language: &str, step: u32, size: (u16, u16)) -> Vec<String> {
        let keys = Message::text("keys");
        Stage::new(maze, &Trace::new(maze), Locale::of(language), false).lines(step, &keys, size)
    }

    #[test]
    fn the_stack_stands_beside_the_maze() {
        let text = Text::new("+-+-+\n|S  |\n+ +-+\n|  G|\n+-+-+");
        let expected = [
            "┌───────┐  stack: 2",
            "│ S   @ │  (1,0)",
            "│   ╶───┤  (0,0) S",
            "│<*>  E │",
            "└───────┘",
            "",
            "south of (0,0) is open: push (1,0)",
            "keys",
        ];
        assert_eq!(
            frame(Document::new(&text, Default::default()).maze(0).maze(), "en", 4, (60, 8)),
            expected
        );
    }

    #[test]
    fn the_window_follows_the_search_and_fits_any_terminal() {
        let maze = generate(&Recipe { rows: 61, cols: 91, ..Recipe::default() }).unwrap();
        for (step, language) in (2..600).step_by(37).flat_map(|it| [(it, "en"), (it, "zh")]) {
            let lines = frame(&maze, language, step, (36, 14));
            assert!(lines.iter().any(|line| line.contains("<>")), "{lines:#?}");
            assert!(lines.len() == 14 && lines.iter().all(|line| line.width() < 36));
        }
        assert_eq!(frame(&maze, "zh", 9, (1, 1)).len(), 1);
    }
}

//! A solution in one line, and what was assumed to reach it.

use super::{Snapshot, Solver};
use crate::maze::{Corners, DiagonalCost};
use crate::notation::{Role, Source};
use crate::settings::Layout;
use crate::text::{count, quoted};

impl Snapshot {
    /// Starts in lower case, and holds none of the user's text.
    pub fn verdict(&self, solver: Solver) -> String {
        match solver {
            Solver::Stack => self.stack_verdict.get_or_init(|| self.word_verdict(solver)).clone(),
            Solver::Shortest => self.word_verdict(solver),
        }
    }

    fn word_verdict(&self, solver: Solver) -> String {
        let maze = self.maze();
        if self.reading().not_a_maze().is_some() {
            return "no maze".to_owned();
        }
        if let Some(error) = self.obstacles().next() {
            return format!(
                "not solved: {} on line {}",
                error.rule.name,
                error.span.start.line + 1
            );
        }
        let is_premature = |role| self.reading().endpoints().is_premature(role);
        if (is_premature(Role::Start) || is_premature(Role::Exit)) && !self.has_path() {
            return "not solved: the maze has no bottom side yet".to_owned();
        }
        let Some(start) = maze.start.filter(|_| self.can_solve()) else {
            let lack = match (maze.start, maze.exits.first()) {
                (Some(_), _) => "an exit, such as `exit=8,8`",
                (_, Some(_)) => "a start, such as `start=1,1`",
                _ => "a start and an exit, such as `start=1,1 exit=8,8`",
            };
            return format!("not solved: it needs {lack}");
        };
        let drawing = self.drawing(solver);
        let dead_ends =
            drawing.dead_ends.map(|cells| format!(", {}", count(cells.count(), "dead end")));
        let from = maze.label(start);
        let Some(path) = drawing.path else {
            let to =
                if let [exit] = maze.exits[..] { maze.label(exit) } else { "an exit".to_owned() };
            let is_blocked = |cell| !maze.open.get(cell);
            let detail = match (is_blocked(start), maze.exits.iter().copied().all(is_blocked)) {
                (true, _) => ": the start is blocked".to_owned(),
                (_, true) => ": the exit is blocked".to_owned(),
                _ => dead_ends.unwrap_or_default(),
            };
            return format!("no path from {from} to {to}{detail}");
        };
        let kind = if solver == Solver::Stack { "path" } else { "shortest path" };
        let cost = match (maze.moves.has_diagonals(), maze.moves.diagonal_cost) {
            (true, DiagonalCost::Sqrt2) => format!(" (cost {:.5})", path.cost(DiagonalCost::Sqrt2)),
            _ => String::new(),
        };
        let (steps, to) = (count(path.steps.len(), "step"), maze.label(path.end()));
        format!("{kind} of {steps}{cost} from {from} to {to}{}", dead_ends.unwrap_or_default())
    }

    /// How the text was read: the layout, the legend, the moves, and any endpoint that was assumed.
    pub fn assumptions(&self) -> String {
        let (reading, moves) = (self.reading(), &self.maze().moves);
        let name = |glyph: char| match glyph {
            ' ' | '\u{3000}' => "space".to_owned(),
            '\u{fdd0}'..='\u{fdef}' => "empty".to_owned(),
            _ => quoted(glyph.encode_utf8(&mut [0; 4])),
        };
        let mut parts = vec![reading.layout().name().to_owned()];
        for (role, word) in [
            (Role::Wall, "wall"),
            (Role::Floor, "floor"),
            (Role::Start, "start"),
            (Role::Exit, "exit"),
        ] {
            let glyphs: Vec<String> =
                reading.glyphs_of(role).take(4).map(|it| name(it.0)).collect();
            let is_obvious =
                reading.layout() == Layout::Thin && matches!(role, Role::Wall | Role::Floor);
            parts.extend(
                (!glyphs.is_empty() && !is_obvious).then(|| format!("{word} {}", glyphs.join(" "))),
            );
        }
        parts.push(match (moves.has_diagonals(), moves.corners) {
            (false, _) => "4 moves".to_owned(),
            (true, Corners::Squeeze) => "8 moves".to_owned(),
            (true, Corners::Cut) => "8 moves, corners=cut".to_owned(),
            (true, Corners::Never) => "8 moves, corners=never".to_owned(),
        });
        let is_assumed = |source: Option<Source>| source.is_some_and(Source::is_assumed);
        parts.extend(
            match (is_assumed(reading.endpoints().start), is_assumed(reading.endpoints().exit)) {
                (true, true) => Some("start and exit assumed".to_owned()),
                (true, false) => Some("start assumed".to_owned()),
                (false, true) => Some("exit assumed".to_owned()),
                (false, false) => None,
            },
        );
        parts.join(", ")
    }
}

/// For the start of a sentence.
pub fn capitalised(sentence: &str) -> String {
    let mut sentence = sentence.to_owned();
    if let Some(first) = sentence.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    sentence
}

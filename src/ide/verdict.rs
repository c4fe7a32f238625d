//! A solution in one line, and what was assumed to reach it.

use super::{Obstacle, Snapshot, Solver};
use crate::maze::{Corners, DiagonalCost, Walls};
use crate::notation::{DISPUTED, Doubt, Role, Source, WALL};
use crate::text::{count, quoted};

impl Snapshot {
    /// Starts in lower case, and holds the user's text only in code spans.
    pub fn verdict(&self, solver: Solver) -> String {
        match solver {
            Solver::Stack => self.stack_verdict().get_or_init(|| self.word_verdict(solver)).clone(),
            Solver::Shortest => self.word_verdict(solver),
        }
    }

    fn word_verdict(&self, solver: Solver) -> String {
        let lack = self.reading().endpoints.lack.filter(|_| !self.has_path()).map(Obstacle::from);
        match self.obstacle().or(lack) {
            Some(Obstacle::NotAMaze(_)) => "no maze".to_owned(),
            Some(obstacle) => format!("not solved: {obstacle}"),
            None => {
                self.word_solution(solver)
                    + &self.guesses().into_iter().map(|it| format!("; {it}")).collect::<String>()
            }
        }
    }

    /// What the answer rests on that may be wrong.
    pub fn guesses(&self) -> Vec<String> {
        const SHOWN: usize = 3;
        let legend = &self.reading().legend;
        let doubt = self.reading().doubt().map(|doubt| match doubt {
            Doubt::Walls { other, .. } => match other.first() {
                Some(wall) => format!("in doubt, as {} may be the wall", glyph_name(wall)),
                None => "in doubt, as there may be no wall".to_owned(),
            },
            Doubt::Numbers { .. } | Doubt::Row { .. } => {
                "in doubt, as the endpoints may be others".to_owned()
            }
        });
        let taken =
            [(Role::Item, "floor"), (Role::Wall, "wall")].into_iter().filter_map(|(role, name)| {
                let glyphs = || legend.unknown().filter(move |it| it.role == role);
                let named: Vec<String> =
                    glyphs().take(SHOWN).map(|it| glyph_name(&it.spelling)).collect();
                let more = if glyphs().nth(SHOWN).is_some() { " and others" } else { "" };
                (!named.is_empty()).then(|| format!("{}{more} taken as {name}", named.join(" ")))
            });
        doubt.into_iter().chain(taken).collect()
    }

    fn word_solution(&self, solver: Solver) -> String {
        let (maze, start) = (self.maze(), self.maze().start.unwrap_or_default());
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
        let mut parts = vec![reading.grid.layout().name().to_owned()];
        for (role, word) in [
            (Role::Wall, "wall"),
            (Role::Floor, "floor"),
            (Role::Start, "start"),
            (Role::Exit, "exit"),
        ] {
            let glyphs: Vec<String> =
                reading.legend.with_role(role).take(4).map(|it| glyph_name(&it.spelling)).collect();
            let is_obvious =
                self.maze().walls == Walls::Thin && matches!(role, Role::Wall | Role::Floor);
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
            match (is_assumed(reading.endpoints.start), is_assumed(reading.endpoints.exit)) {
                (true, true) => Some("start and exit assumed".to_owned()),
                (true, false) => Some("start assumed".to_owned()),
                (false, true) => Some("exit assumed".to_owned()),
                (false, false) => None,
            },
        );
        parts.join(", ")
    }
}

/// A glyph in a code span, or a word for one that can't be seen.
pub fn glyph_name(glyph: &str) -> String {
    match glyph {
        "" => "empty".to_owned(),
        WALL => "thin wall".to_owned(),
        DISPUTED => "disputed wall".to_owned(),
        crate::notation::CROWDED => "crowded cell".to_owned(),
        _ if glyph.trim_matches([' ', '\u{3000}']).is_empty() => "space".to_owned(),
        // An editor would show `$(name)` in a lens as an icon.
        _ => quoted(&glyph.replace("$(", "$ (")),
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

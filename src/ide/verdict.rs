//! A solution in one line, and what was assumed to reach it.

use super::{Obstacle, Snapshot, Solver};
use crate::maze::{Corners, DiagonalCost, Walls};
use crate::messages::{End, Fixed, Message, msg};
use crate::notation::{DISPUTED, Doubt, Role, Source, WALL};

impl Snapshot {
    /// Starts in lower case, and holds the user's text only in code spans.
    pub fn verdict(&self, solver: Solver) -> Message {
        match solver {
            Solver::Stack => self.stack_verdict().get_or_init(|| self.make_verdict(solver)).clone(),
            Solver::Shortest => self.make_verdict(solver),
        }
    }

    /// In this maze's language, and with a capital letter.
    pub fn headline(&self, message: &Message) -> String {
        let text = self.say(message);
        let mut letters = text.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    }

    fn make_verdict(&self, solver: Solver) -> Message {
        let lack = self.reading().endpoints.lack.filter(|_| !self.has_path()).map(Obstacle::from);
        match self.obstacle().or(lack) {
            Some(Obstacle::NotAMaze(_)) => msg::no_maze(),
            Some(obstacle) => msg::not_solved(obstacle),
            None => self.solution(solver).and(self.guesses()),
        }
    }

    /// What the answer rests on that may be wrong.
    pub fn guesses(&self) -> Vec<Message> {
        const SHOWN: usize = 3;
        let legend = &self.reading().legend;
        let doubt = self.reading().doubt().map(|doubt| match doubt {
            Doubt::Walls { other, .. } => match other.first() {
                Some(wall) => msg::guess_other_wall(glyph_name(wall)),
                None => msg::guess_no_wall(),
            },
            Doubt::Numbers { .. } | Doubt::Row { .. } => msg::guess_other_ends(),
        });
        let taken = [Role::Item, Role::Wall].into_iter().filter_map(|role| {
            let glyphs = || legend.unknown().filter(move |it| it.role == role);
            let named =
                glyphs().take(SHOWN).map(|it| glyph_name(&it.spelling)).reduce(msg::row_of)?;
            let named = if glyphs().nth(SHOWN).is_some() { msg::and_others(named) } else { named };
            Some(msg::guess_glyphs(named, role == Role::Wall))
        });
        doubt.into_iter().chain(taken).collect()
    }

    fn solution(&self, solver: Solver) -> Message {
        let (maze, start) = (self.maze(), self.maze().start.unwrap_or_default());
        let drawing = self.drawing(solver);
        let with_dead_ends = |verdict| match drawing.dead_ends {
            Some(cells) => msg::with_dead_ends(verdict, cells.count()),
            None => verdict,
        };
        let from = maze.label(start);
        let Some(path) = drawing.path else {
            let verdict = match maze.exits[..] {
                [exit] => msg::no_path_between(from, maze.label(exit)),
                _ => msg::no_path_to_any_exit(from),
            };
            let is_blocked = |cell| !maze.open.get(cell);
            return match (is_blocked(start), maze.exits.iter().copied().all(is_blocked)) {
                (true, _) => msg::with_blocked_end(verdict, End::Start),
                (_, true) => msg::with_blocked_end(verdict, End::Exit),
                _ => with_dead_ends(verdict),
            };
        };
        let (is_shortest, steps, to) =
            (solver == Solver::Shortest, path.steps.len(), maze.label(path.end()));
        with_dead_ends(match (maze.moves.has_diagonals(), maze.moves.diagonal_cost) {
            (true, DiagonalCost::Sqrt2) => {
                let cost = format!("{:.5}", path.cost(DiagonalCost::Sqrt2));
                msg::found_path_at_cost(is_shortest, steps, cost, from, to)
            }
            _ => msg::found_path(is_shortest, steps, from, to),
        })
    }

    /// How the text was read: the layout, the legend, the moves, and any endpoint that was assumed.
    pub fn assumptions(&self) -> Message {
        let (reading, moves) = (self.reading(), &self.maze().moves);
        let mut parts = vec![msg::layout_named(reading.grid.layout().name())];
        for (role, word) in [
            (Role::Wall, "wall"),
            (Role::Floor, "floor"),
            (Role::Start, "start"),
            (Role::Exit, "exit"),
        ] {
            let glyphs = reading
                .legend
                .with_role(role)
                .take(4)
                .map(|it| glyph_name(&it.spelling))
                .reduce(msg::row_of);
            let is_obvious =
                self.maze().walls == Walls::Thin && matches!(role, Role::Wall | Role::Floor);
            parts.extend(glyphs.filter(|_| !is_obvious).map(|it| msg::legend_entry(word, it)));
        }
        parts.push(msg::move_count(moves.order.len()));
        parts.extend(match (moves.has_diagonals(), moves.corners) {
            (false, _) | (true, Corners::Squeeze) => None,
            (true, Corners::Cut) => Some(Fixed("corners=cut").into()),
            (true, Corners::Never) => Some(Fixed("corners=never").into()),
        });
        let is_assumed = |source: Option<Source>| source.is_some_and(Source::is_assumed);
        parts.extend(
            match (is_assumed(reading.endpoints.start), is_assumed(reading.endpoints.exit)) {
                (true, true) => Some(msg::both_ends_assumed()),
                (true, false) => Some(msg::end_assumed(End::Start)),
                (false, true) => Some(msg::end_assumed(End::Exit)),
                (false, false) => None,
            },
        );
        Message::join(parts, msg::parts)
    }
}

/// A glyph in a code span, or a word for one that can't be seen.
pub fn glyph_name(glyph: &str) -> Message {
    match glyph {
        "" => msg::glyph_empty(),
        WALL => msg::glyph_thin_wall(),
        DISPUTED => msg::glyph_disputed_wall(),
        crate::notation::CROWDED => msg::glyph_crowded(),
        _ if glyph.trim_matches([' ', '\u{3000}']).is_empty() => msg::glyph_space(),
        // An editor would show `$(name)` in a lens as an icon.
        _ => Message::code(glyph.replace("$(", "$ (")),
    }
}

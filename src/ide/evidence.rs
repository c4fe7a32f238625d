//! How a maze was read and why, for `maze-lsp explain --reading`.

use super::Snapshot;
use super::verdict::glyph_name;
use crate::maze::Cell;
use crate::messages::{End, Message, msg};
use crate::notation::{Candidate, Role, Source, Term};
use crate::text::{left_aligned, right_aligned};

fn term_name(term: Term) -> Message {
    match term {
        Term::UsualGlyphs => msg::term_usual_glyphs(),
        Term::Border => msg::term_border(),
        Term::OneRegion => msg::term_one_region(),
        Term::Endpoints => msg::term_endpoints(),
        Term::Leftovers => msg::term_leftovers(),
        Term::FurtherWalls => msg::term_further_walls(),
        Term::MostlyWall => msg::term_mostly_wall(),
        Term::NoWall => msg::term_no_wall(),
    }
}

fn source_name(source: Source) -> Message {
    match source {
        Source::Set => msg::source_set(),
        Source::Marked => msg::source_marked(),
        Source::Paired => msg::source_paired(),
        Source::Numbered => msg::source_numbered(),
        Source::Gap => msg::source_gap(),
        Source::Position => msg::source_position(),
    }
}

fn role_name(role: Role) -> Message {
    match role {
        Role::Wall => msg::state_wall(),
        Role::Floor => msg::state_floor(),
        Role::Start => msg::state_end(End::Start),
        Role::Exit => msg::state_end(End::Exit),
        Role::Path => msg::role_path(),
        Role::DeadEnd => msg::role_dead_end(),
        Role::Item => msg::role_item(),
    }
}

impl Snapshot {
    pub fn explain_reading(&self) -> String {
        let reading = self.reading();
        if let Some(reason) = reading.not_a_maze {
            return self.say(&reason.into()) + "\n";
        }
        let conclusion = self.say(&match (reading.doubt(), &reading.inference.runner_up) {
            (Some(_), _) => msg::reading_in_doubt(),
            (None, Some(_)) => msg::runner_up_far_behind(),
            (None, None) => msg::no_runner_up(),
        });
        format!("{}\n{}\n{conclusion}\n", self.findings(), self.scores())
    }

    fn findings(&self) -> String {
        let (reading, maze) = (self.reading(), self.maze());
        let ((rows, cols), body) = (maze.size(), &reading.grid.shape.body);
        let end = |end: End, source: Option<Source>, cells: &[Cell]| {
            let places = Message::join(cells.iter().take(4).map(|&it| maze.label(it)), msg::row_of);
            (
                msg::state_end(end),
                source.map_or_else(msg::none, |it| msg::parts(places, source_name(it))),
            )
        };
        let lines = [
            (msg::heading_lines(), msg::line_range(body.start + 1, body.end)),
            (msg::heading_layout(), msg::layout_and_size(reading.grid.layout().name(), rows, cols)),
            end(End::Start, reading.endpoints.start, maze.start.as_slice()),
            end(End::Exit, reading.endpoints.exit, &maze.exits),
        ];
        let glyphs = reading.legend.entries.iter().map(|entry| {
            let usage =
                msg::glyph_use(glyph_name(&entry.spelling), entry.count, role_name(entry.role));
            (
                msg::heading_glyph(),
                if entry.is_unknown { msg::aside(usage, msg::a_guess()) } else { usage },
            )
        });
        let line =
            |(key, value)| format!("{} {}\n", left_aligned(&self.say(&key), 8), self.say(&value));
        lines.into_iter().chain(glyphs).map(line).collect()
    }

    /// A table of the terms, with a column for each reading.
    fn scores(&self) -> String {
        let (legend, inference) = (&self.reading().legend, &self.reading().inference);
        let row = |label: Message, cell: &dyn Fn(&Candidate) -> Message| {
            let readings = [&inference.best].into_iter().chain(&inference.runner_up);
            let cells: String =
                readings.map(|it| right_aligned(&self.say(&cell(it)), 12)).collect();
            format!("{}{cells}\n", left_aligned(&self.say(&label), 26))
        };
        let walls = |it: &Candidate| {
            let names = it.walls.iter().map(|&wall| glyph_name(&legend.entries[wall].spelling));
            names.reduce(msg::row_of).unwrap_or_else(msg::none)
        };
        let points = |points: f32| Message::text(format!("{points:.1}"));
        let mut table = row(msg::heading_evidence(), &|it| {
            if *it == inference.best { msg::heading_taken() } else { msg::heading_runner_up() }
        });
        table += &row(msg::state_wall(), &walls);
        table.extend(
            Term::ALL.map(|term| row(term_name(term), &|it| points(it.points(term) + 0.0))),
        );
        table + &row(msg::heading_score(), &|it| points(it.score()))
    }
}

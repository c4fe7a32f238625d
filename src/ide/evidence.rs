//! How a maze was read and why, for `maze-lsp explain --reading`.

use super::Snapshot;
use super::verdict::glyph_name;
use crate::maze::Cell;
use crate::notation::{Candidate, Role, Source, Term};
use crate::text::count;

fn term_name(term: Term) -> &'static str {
    match term {
        Term::UsualGlyphs => "usual glyphs",
        Term::Border => "the border is wall",
        Term::OneRegion => "the floor hangs together",
        Term::Endpoints => "the endpoints are joined",
        Term::Leftovers => "glyphs left over",
        Term::FurtherWalls => "further wall glyphs",
        Term::MostlyWall => "mostly wall",
        Term::NoWall => "hardly any wall",
    }
}

fn source_name(source: Source) -> &'static str {
    match source {
        Source::Set => "by a setting",
        Source::Marked => "by its glyph",
        Source::Paired => "by one of the two glyphs that occur once, in an assumed order",
        Source::Numbered => "by the numbers beside the grid",
        Source::Gap => "assumed, as a gap in the border",
        Source::Position => "assumed, as the usual place",
    }
}

impl Snapshot {
    pub fn explain_reading(&self) -> String {
        let (reading, maze) = (self.reading(), self.maze());
        if let Some(reason) = reading.not_a_maze {
            return format!("{reason}\n");
        }
        let (rows, cols) = maze.size();
        let mut page = String::new();
        let mut line = |key: &str, value: String| page += &format!("{key:<8} {value}\n");
        let body = &reading.grid.shape.body;
        line("lines", format!("{} to {}", body.start + 1, body.end));
        line(
            "layout",
            format!(
                "{}, {} of {}",
                reading.grid.layout().name(),
                count(rows, "row"),
                count(cols, "cell")
            ),
        );
        let ends: [(_, _, &[Cell]); 2] = [
            ("start", reading.endpoints.start, maze.start.as_slice()),
            ("exit", reading.endpoints.exit, &maze.exits),
        ];
        for (key, source, cells) in ends {
            line(
                key,
                source.map_or("none".to_owned(), |it| {
                    format!(
                        "{}, {}",
                        cells
                            .iter()
                            .take(4)
                            .map(|&it| maze.label(it))
                            .collect::<Vec<_>>()
                            .join(" "),
                        source_name(it)
                    )
                }),
            );
        }
        for entry in &reading.legend.entries {
            let role = match entry.role {
                Role::Wall => "wall",
                Role::Floor => "floor",
                Role::Start => "start",
                Role::Exit => "exit",
                Role::Path => "our path",
                Role::DeadEnd => "our dead ends",
                Role::Item => "open, and never written over",
            };
            let guess = if entry.is_unknown { " (a guess)" } else { "" };
            line(
                "glyph",
                format!(
                    "{}, {}: {role}{guess}",
                    glyph_name(&entry.spelling),
                    count(entry.count, "cell")
                ),
            );
        }

        let inference = &reading.inference;
        let readings: Vec<&Candidate> =
            [&inference.best].into_iter().chain(&inference.runner_up).collect();
        let mut row = |label: &str, cell: &dyn Fn(&Candidate) -> String| {
            let cells: String = readings.iter().map(|it| format!("{:>12}", cell(it))).collect();
            page += &format!("{label:<26}{cells}\n");
        };
        let walls = |it: &Candidate| {
            it.walls
                .iter()
                .map(|&wall| glyph_name(&reading.legend.entries[wall].spelling))
                .collect::<Vec<_>>()
                .join(" ")
        };
        row("\nevidence                  ", &|it| {
            if *it == inference.best { "taken" } else { "runner-up" }.to_owned()
        });
        row("wall", &|it| Some(walls(it)).filter(|it| !it.is_empty()).unwrap_or("none".to_owned()));
        Term::ALL
            .into_iter()
            .for_each(|term| row(term_name(term), &|it| format!("{:.1}", it.points(term) + 0.0)));
        row("score", &|it| format!("{:.1}", it.score()));
        page + match (reading.doubt(), &inference.runner_up) {
            (Some(_), _) => "\nA second reading is about as likely: see `maze-lsp check`.\n",
            (None, Some(_)) => "\nThe runner-up is too far behind to ask about.\n",
            (None, None) => {
                "\nThere is no runner-up: a setting, the layout or the glyphs leave no other wall.\n"
            }
        }
    }
}

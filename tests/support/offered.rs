//! All that a user can choose in an editor, and what comes of it.

use std::path::Path;
use std::sync::Arc;

use maze_lsp::ide::preview::{Gesture, Point};
use maze_lsp::ide::{Action, Snapshot};
use maze_lsp::maze::Cell;
use maze_lsp::notation::{Outcome, Refusal};
use maze_lsp::settings::{Config, Settings};
use maze_lsp::text::{Text, apply};

/// A text, as the file of this name.
pub fn read_as(name: &str, text: &str) -> Snapshot {
    Snapshot::new(Arc::new(Text::new(text)), Arc::new(Config::default().in_file(Path::new(name))))
}

pub fn text_of(snapshot: &Snapshot) -> String {
    apply(snapshot.text(), &[]).as_str().to_owned()
}

/// The same maze, read anew after the edits and with what they add to `maze.toml`.
pub fn after(maze: &Snapshot, outcome: &Outcome) -> Snapshot {
    let config = &*maze.reading().config;
    let defaults = Settings::of(&outcome.toml).over(&config.defaults);
    let config = Arc::new(Config { defaults, ..config.clone() });
    Snapshot::new(Arc::new(apply(maze.text(), &outcome.edits)), config).nth(maze.place())
}

pub fn cells(maze: &Snapshot) -> Vec<Cell> {
    let open = &maze.maze().open;
    (0..open.rows()).flat_map(|row| (0..open.cols()).map(move |col| Cell::new(row, col))).collect()
}

/// Each fix of each diagnostic, and each other action that is offered at one of the cells.
pub fn actions(maze: &Snapshot, cells: &[Cell]) -> Vec<(String, Action)> {
    let mut actions = Vec::new();
    for (diagnostic, found) in maze.diagnostics().iter().enumerate() {
        let fixes = maze.lint().fixes(found).into_iter().enumerate();
        actions.extend(
            fixes.map(|(fix, it)| (maze.say(&it.title()), Action::Fix { diagnostic, fix })),
        );
    }
    for &cell in cells {
        let span = maze.reading().grid.span(maze.text(), cell);
        for offer in maze.offers(span, |kind| kind != "quickfix") {
            if actions.iter().all(|it| it.1 != offer.action) {
                actions.push((offer.title, offer.action));
            }
        }
    }
    actions
}

/// What comes of each of [`actions`], and of each gesture in the preview at one of the cells.
pub fn outcomes(maze: &Snapshot, cells: &[Cell]) -> Vec<(String, Result<Outcome, Refusal>)> {
    let gestures = cells.iter().copied().map(Point::from).flat_map(|to| {
        let from = maze.maze().exits.first().copied().map(Point::from);
        let (draw, erase) = (Gesture::Draw { cells: vec![to] }, Gesture::Erase { cells: vec![to] });
        [draw, erase, Gesture::Start { to }, Gesture::Exit { from, to }]
    });
    let performed = actions(maze, cells).into_iter().map(|(title, it)| (title, maze.perform(&it)));
    performed.chain(gestures.map(|it| (format!("{it:?}"), maze.gesture(&it)))).collect()
}

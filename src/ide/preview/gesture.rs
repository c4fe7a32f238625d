//! Turns what was done to the picture into edits of the text.

use serde::Deserialize;

use super::Point;
use crate::ide::Snapshot;
use crate::maze::Cell;
use crate::notation::{Outcome, Refusal, Role};

#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Gesture {
    Draw {
        cells: Vec<Point>,
    },
    Erase {
        cells: Vec<Point>,
    },
    Start {
        to: Point,
    },
    /// Without `from`, it replaces every exit.
    Exit {
        from: Option<Point>,
        to: Point,
    },
}

impl Snapshot {
    pub fn gesture(&self, gesture: &Gesture) -> Result<Outcome, Refusal> {
        let (reading, editor) = (self.reading(), self.editor());
        if let Some(reason) = reading.not_a_maze {
            return Err(reason.into());
        }
        let plan = match *gesture {
            Gesture::Draw { ref cells } | Gesture::Erase { ref cells } => {
                let is_wall = matches!(gesture, Gesture::Draw { .. });
                editor.set_walls(cells.iter().copied().map(Cell::from), is_wall)
            }
            Gesture::Start { to } => editor.place(Role::Start, &[to.into()], None),
            Gesture::Exit { from, to } => {
                let stays =
                    |&exit: &Cell| from.is_some_and(|from| ![from, to].contains(&exit.into()));
                let others = self.maze().exits.iter().copied().filter(stays);
                editor.place(Role::Exit, &others.chain([to.into()]).collect::<Vec<_>>(), None)
            }
        };
        self.document().confirm(self.text(), vec![(self.place(), plan?)])
    }
}

//! Turns what was done to the picture into edits of the text.

use serde::Deserialize;

use super::Point;
use crate::ide::Snapshot;
use crate::maze::Cell;
use crate::notation::{Refusal, Role};
use crate::text::Edit;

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
    pub fn gesture(&self, gesture: &Gesture) -> Result<Vec<Edit>, Refusal> {
        let (reading, text) = (self.reading(), self.text());
        if let Some(reason) = reading.not_a_maze() {
            return Err(Refusal::new(reason.to_string()));
        }
        match *gesture {
            Gesture::Draw { ref cells } | Gesture::Erase { ref cells } => {
                let is_wall = matches!(gesture, Gesture::Draw { .. });
                Ok(reading.set_walls(text, cells.iter().copied().map(Cell::from), is_wall))
            }
            Gesture::Start { to } => reading.place(text, Role::Start, &[to.into()]),
            Gesture::Exit { from, to } => {
                let stays =
                    |&exit: &Cell| from.is_some_and(|from| ![from, to].contains(&exit.into()));
                let others = self.maze().exits.iter().copied().filter(stays);
                reading.place(text, Role::Exit, &others.chain([to.into()]).collect::<Vec<_>>())
            }
        }
    }
}

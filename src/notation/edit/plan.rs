//! An edit, with what it is meant to do.

use crate::maze::{BitGrid, Cell};
use crate::messages::Message;
use crate::text::Edit;

/// Why an edit is not made.
pub type Refusal = Message;

/// A key, and its value as one would type it.
pub type Setting = (&'static str, String);

/// Where settings are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Store {
    Comment,
    /// An override for this file in `maze.toml`.
    Toml,
}

/// What the result must read as. What is `None` may come out as it likes.
#[derive(Clone, Debug, Default)]
pub(super) struct Goal {
    pub open: Option<BitGrid>,
    pub size: Option<(u32, u32)>,
    pub start: Option<Cell>,
    /// Gaps in the border may add to them.
    pub exits: Option<Vec<Cell>>,
    /// The cells of the path and of the dead ends.
    pub marks: Option<[BitGrid; 2]>,
}

#[derive(Clone, Debug, Default)]
pub struct Plan {
    pub(super) edits: Vec<Edit>,
    pub(super) settings: Vec<Setting>,
    /// Settings that last only as long as a drawing does.
    pub(super) covered: Vec<Setting>,
    pub(super) goal: Goal,
    /// Unless it is left to the kind of file.
    pub(super) store: Option<Store>,
    /// It replaces the maze, and so may change how many there are.
    pub(super) is_rewrite: bool,
}

impl Plan {
    /// For edits that are meant to change how the text reads.
    pub fn of(edits: Vec<Edit>) -> Self {
        Self { edits, ..Self::default() }
    }

    pub fn setting(settings: Vec<Setting>, store: Store) -> Self {
        Self { settings, store: Some(store), ..Self::default() }
    }

    /// For a maze that is written afresh, and must have these walls.
    pub fn rewrite(edits: Vec<Edit>, open: BitGrid) -> Self {
        Self {
            edits,
            goal: Goal { open: Some(open), ..Goal::default() },
            is_rewrite: true,
            ..Self::default()
        }
    }
}

/// What is to be done, now that it is known to do just what was meant.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub edits: Vec<Edit>,
    /// What `maze.toml` must say about this file.
    pub toml: Vec<Setting>,
}

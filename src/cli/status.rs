//! How a command ends.

use crate::messages::Message;

/// An error ends a command with [`Status::Failed`].
pub type Result<T, E = Message> = std::result::Result<T, E>;

/// Its number is the exit status.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Fine,
    /// An error or a warning, no path, or a wrong answer.
    Faulty,
    /// Wrong usage or unreadable input.
    Failed,
}

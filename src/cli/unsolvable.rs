//! Says why a maze is not solved, for each command that needs it to be.

use super::input::{Source, about};
use super::status::{Result, Status};
use super::{excerpt, output};
use crate::ide::{Snapshot, Solver};
use crate::messages::msg;

/// Gives the status to end with, unless the maze can be solved.
pub fn refuse_unsolvable(source: &Source, maze: &Snapshot) -> Result<Option<Status>> {
    if let Some(reason) = maze.reading().not_a_maze.filter(|_| maze.mazes().len() == 1) {
        return Err(source.refusal(reason));
    }
    if maze.can_solve() {
        return Ok(None);
    }
    show_errors(source, maze);
    output::tell(&about(maze, maze.verdict(Solver::Stack)));
    if let Some(cause) = source.undecodable() {
        output::tell(&maze.say(&msg::note(cause)));
    }
    Ok(Some(Status::Faulty))
}

/// Whether there were any.
pub fn show_errors(source: &Source, maze: &Snapshot) -> bool {
    let errors = excerpt::render(&source.name(), maze, maze.grave_errors(), true);
    errors.iter().for_each(|error| output::tell(&format!("{error}\n")));
    !errors.is_empty()
}

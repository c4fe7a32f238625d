//! The one place that says whether a maze may be solved, judged or drawn in.

use super::Snapshot;
use crate::lint::{BAD_SETTING, Diagnostic, UNREACHABLE_EXIT};
use crate::notation::{Lack, NotAMaze};
use crate::settings::Level;

/// Why any solution would be a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Obstacle {
    #[error("{0}")]
    NotAMaze(NotAMaze),
    #[error("a setting is not valid")]
    BadSetting,
    #[error("the maze has no bottom side yet")]
    NoBottom,
    #[error("the last row is not whole yet")]
    ShortLastRow,
    #[error("it needs a start, such as `start=1,1`")]
    NoStart,
    #[error("it needs an exit, such as `exit=8,8`")]
    NoExit,
    #[error("it needs a start and an exit, such as `start=1,1 exit=8,8`")]
    NoEndpoints,
}

impl From<Lack> for Obstacle {
    fn from(lack: Lack) -> Self {
        match lack {
            Lack::Bottom => Self::NoBottom,
            Lack::RestOfRow => Self::ShortLastRow,
        }
    }
}

impl Obstacle {
    /// Whether the walls are known all the same.
    pub fn is_about_endpoints(self) -> bool {
        !matches!(self, Self::NotAMaze(_) | Self::BadSetting)
    }
}

impl Snapshot {
    pub fn obstacle(&self) -> Option<Obstacle> {
        let (reading, maze) = (self.reading(), self.maze());
        if let Some(reason) = reading.not_a_maze {
            return Some(Obstacle::NotAMaze(reason));
        }
        if reading.has_bad_setting() && BAD_SETTING.level_under(&reading.settings) == Level::Error {
            return Some(Obstacle::BadSetting);
        }
        let lacking = match (maze.start, maze.exits.first()) {
            (Some(_), Some(_)) => return None,
            (Some(_), None) => Obstacle::NoExit,
            (None, Some(_)) => Obstacle::NoStart,
            (None, None) => Obstacle::NoEndpoints,
        };
        Some(reading.endpoints.lack.map_or(lacking, Obstacle::from))
    }

    pub fn can_solve(&self) -> bool {
        self.obstacle().is_none()
    }

    /// The errors that keep marks out of the text. A maze with no path still takes its dead ends.
    pub fn grave_errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.errors().filter(|it| *it.rule != UNREACHABLE_EXIT)
    }

    /// A teacher believes a verdict, so none is given on a maze that may have been misread.
    pub fn why_not_judged(&self) -> Option<String> {
        let doubt = || {
            self.reading().doubt().map(|_| {
                "the maze can be read in two ways; settle `ambiguous-reading` first".to_owned()
            })
        };
        self.obstacle().map(|it| it.to_string()).or_else(doubt)
    }
}

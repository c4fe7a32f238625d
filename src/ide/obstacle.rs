//! The one place that says whether a maze may be solved, judged or drawn in.

use super::Snapshot;
use crate::lint::{Diagnostic, Rule};
use crate::messages::{Message, msg};
use crate::notation::{Lack, NotAMaze};
use crate::settings::{Level, RuleId};

/// Why any solution would be a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    NotAMaze(NotAMaze),
    BadSetting,
    NoBottom,
    ShortLastRow,
    NoStart,
    NoExit,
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

impl From<Obstacle> for Message {
    fn from(obstacle: Obstacle) -> Self {
        match obstacle {
            Obstacle::NotAMaze(reason) => reason.into(),
            Obstacle::BadSetting => msg::setting_not_valid(),
            Obstacle::NoBottom => msg::no_bottom(),
            Obstacle::ShortLastRow => msg::short_last_row(),
            Obstacle::NoStart => msg::needs_start(),
            Obstacle::NoExit => msg::needs_exit(),
            Obstacle::NoEndpoints => msg::needs_both_ends(),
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
        if reading.has_bad_setting()
            && Rule::of(RuleId::BadSetting).level_under(&reading.settings) == Level::Error
        {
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
        self.errors().filter(|it| it.rule != RuleId::UnreachableExit)
    }

    /// A teacher believes a verdict, so none is given on a maze that may have been misread.
    pub fn why_not_judged(&self) -> Option<Message> {
        let doubt = || self.reading().doubt().map(|_| msg::settle_reading_first());
        self.obstacle().map(Message::from).or_else(doubt)
    }
}

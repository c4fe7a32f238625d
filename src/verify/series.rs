//! Judges the pieces of one style together: they are a list of paths, or the frames of a search.

use std::collections::HashMap;

use super::attempt::{Attempt, Examiner, Extent, Failure};
use super::judgement::{Doubt, Form};
use super::read::{Piece, Topic};
use crate::maze::Path;

/// The first frame of a search shows no more cells than this.
const FIRST_FRAME: usize = 4;

pub struct Series {
    /// The pieces that the outcome rests on, by index.
    pub pieces: Vec<usize>,
    pub topic: Topic,
    pub outcome: Outcome,
}

pub enum Outcome {
    Valid(Vec<Path>),
    /// The last frame of a search shows a path, which counts if nothing else is said.
    EndsInPath(Path),
    Wrong(Failure),
    /// With whether it may be a whole answer that we can't read.
    Doubtful(Doubt, bool),
    Search,
}

/// The series among the pieces from `first` on, in the order of their first pieces.
pub fn all(pieces: &[Piece], first: usize, examiner: &mut Examiner) -> Vec<Series> {
    let mut by_style = HashMap::new();
    let mut groups: Vec<Vec<(usize, Attempt)>> = Vec::new();
    for (index, piece) in pieces.iter().enumerate().skip(first) {
        if let Some(attempt) = examiner.attempt(piece) {
            let style = (piece.form() as u8, piece.caption.style);
            let at = *by_style.entry(style).or_insert(groups.len());
            groups.resize_with(groups.len().max(at + 1), Vec::new);
            groups[at].push((index, attempt));
        }
    }
    groups.into_iter().map(|members| judge(pieces, members)).collect()
}

fn judge(pieces: &[Piece], members: Vec<(usize, Attempt)>) -> Series {
    let mut indices: Vec<usize> = members.iter().map(|member| member.0).collect();
    let first = &pieces[indices[0]];
    let (topic, total) = (first.caption.topic, members.len());
    let ends_valid = matches!(members.last(), Some((_, Attempt::Valid(_))));
    let (mut paths, mut failures) = (Vec::new(), Vec::new());
    for (at, (_, attempt)) in members.into_iter().enumerate() {
        match attempt {
            Attempt::Valid(path) => paths.push((at, path)),
            Attempt::Failed(failure) => failures.push((at, failure)),
        }
    }
    let with = |extent| failures.iter().filter(|it| it.1.extent == extent).count();
    let begins_small =
        matches!(failures.first(), Some((0, it)) if it.miss.cells.len() <= FIRST_FRAME);
    let are_frames = begins_small && total > 2 && with(Extent::Beginning) > 0;
    let are_scraps = total > 1
        && failures.iter().any(|(_, it)| it.extent == Extent::Fragment && !it.is_finished());
    let is_plain = |(at, failure): &(usize, Failure)| {
        let stands_out = failure.is_finished() || total == 1 || topic == Topic::Path;
        pieces[indices[*at]].is_plain
            && failure.doubt.is_none()
            && topic != Topic::Search
            && stands_out
    };
    // A program may draw what it has visited, and then its path, in the same glyphs.
    let may_be_redrawn = first.form() == Form::Drawing && ends_valid;

    let outcome = if failures.is_empty() {
        Outcome::Valid(paths.into_iter().map(|it| it.1).collect())
    } else if are_frames || are_scraps {
        match paths.pop().filter(|_| !are_scraps && with(Extent::Whole) == 0) {
            Some((at, path)) => {
                indices = vec![indices[at]];
                Outcome::EndsInPath(path)
            }
            None => Outcome::Search,
        }
    } else if let Some(at) = failures.iter().position(is_plain).filter(|_| !may_be_redrawn) {
        let (at, mut failure) = failures.swap_remove(at);
        failure.miss.among = (at + 1, total);
        indices = vec![indices[at]];
        Outcome::Wrong(failure)
    } else if !paths.is_empty() {
        Outcome::Doubtful(Doubt::Conflict, true)
    } else if topic == Topic::Search {
        Outcome::Search
    } else {
        let doubt = failures.iter().find_map(|it| it.1.doubt).unwrap_or(Doubt::Unclear);
        Outcome::Doubtful(doubt, failures.iter().any(|it| it.1.is_finished()))
    };
    Series { pieces: indices, topic, outcome }
}

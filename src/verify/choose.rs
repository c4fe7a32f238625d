//! Picks the final answer out of an output. A false verdict is far worse than none, so `wrong`
//! needs a piece that is plainly meant as the answer, and `valid` one that nothing contradicts.

use super::attempt::{Examiner, Failure};
use super::judgement::{Bug, Doubt, Form, Length, Miss};
use super::read::{Content, Output, Piece, Topic};
use super::series::{self, Outcome, Series};
use crate::maze::Path;

/// Each wrong series is held against the whole output, so only the first few are.
const MOST_CANDIDATES: usize = 8;

pub enum Answer {
    /// The lists of paths that it gives, all valid.
    Paths(Vec<Vec<Path>>),
    Miss(Miss),
    NoPath,
    Doubt(Doubt),
}

pub struct Choice {
    pub answer: Answer,
    /// The pieces that it rests on, by index.
    pub judged: Vec<usize>,
    /// The pieces that turned out to be steps of a search.
    pub search: Vec<usize>,
}

/// `least` is the number of steps in a shortest path.
pub fn choose(output: &Output, examiner: &mut Examiner, least: Option<usize>) -> Choice {
    let pieces = &output.pieces;
    let is_answer = |piece: &Piece| {
        matches!(piece.form(), Form::Cells | Form::Moves | Form::Drawing | Form::NoPath)
    };
    let announced = pieces.iter().position(|piece| piece.lines.1 >= output.final_from);
    let first = announced.filter(|&at| pieces[at..].iter().any(is_answer)).unwrap_or(0);
    let mut series = series::all(pieces, first, examiner);
    let searches = series.extract_if(.., |it| matches!(it.outcome, Outcome::Search));
    let search: Vec<usize> = searches.flat_map(|it| it.pieces).collect();
    let chooser = Chooser { pieces, first, least, has_search: !search.is_empty() };
    let (answer, judged) = chooser.choose(series);
    Choice { answer, judged, search }
}

struct Chooser<'a> {
    pieces: &'a [Piece],
    /// The first piece that may be the answer.
    first: usize,
    least: Option<usize>,
    has_search: bool,
}

type Chosen = (Answer, Vec<usize>);

impl Chooser<'_> {
    fn choose(&self, mut series: Vec<Series>) -> Chosen {
        if series.iter().any(|it| matches!(it.outcome, Outcome::Valid(_))) {
            return self.valid(series);
        }
        let claims_path = |it: &&Series| match &it.outcome {
            Outcome::Wrong(failure) => failure.is_finished(),
            Outcome::Doubtful(_, is_finished) => *is_finished,
            _ => true,
        };
        if let Some(denial) = self.denial() {
            return match series.iter().find(claims_path) {
                None => (Answer::NoPath, vec![denial]),
                Some(other) => conflict(other.pieces[0], denial),
            };
        }
        let is_wrong = |&at: &usize| matches!(series[at].outcome, Outcome::Wrong(_));
        let mut wrong = (0..series.len()).filter(is_wrong).take(MOST_CANDIDATES);
        if let Some(at) = wrong.find(|&at| self.is_wrong_answer(&series[at], &series[at + 1..])) {
            let frames = series.iter().find(|it| matches!(it.outcome, Outcome::EndsInPath(_)));
            if let Some(frames) = frames.filter(|_| series[at].topic != Topic::Path) {
                return conflict(frames.pieces[0], series[at].pieces[0]);
            }
            series = vec![series.swap_remove(at)];
        } else {
            for it in &mut series {
                if let Outcome::Wrong(failure) = &it.outcome {
                    it.outcome = Outcome::Doubtful(Doubt::Unclear, failure.is_finished());
                }
            }
        }
        let last = series.iter().rposition(|it| claims_path(&it)).or(series.len().checked_sub(1));
        match last.map(|at| series.swap_remove(at)) {
            Some(Series { outcome: Outcome::Wrong(failure), pieces, .. }) => {
                (Answer::Miss(failure.miss), pieces)
            }
            Some(Series { outcome: Outcome::EndsInPath(path), pieces, .. }) => {
                (Answer::Paths(vec![vec![path]]), pieces)
            }
            // A traceback quotes source code, where letters and numbers pass for moves and cells.
            Some(Series { outcome: Outcome::Doubtful(doubt, is_finished), pieces, .. })
                if is_finished || self.last(Form::Crash).is_none() =>
            {
                (Answer::Doubt(doubt), pieces)
            }
            _ => self.nothing(),
        }
    }

    fn valid(&self, series: Vec<Series>) -> Chosen {
        let (mut lists, mut judged, mut objection) = (Vec::new(), Vec::new(), None);
        for Series { pieces, topic, outcome } in series {
            match outcome {
                Outcome::Valid(paths) => {
                    lists.push(paths);
                    judged.extend(pieces);
                }
                Outcome::Wrong(failure) if !goes_with_a_path(&failure, topic) => {
                    objection = Some(pieces[0])
                }
                Outcome::Doubtful(Doubt::Conflict, _) => objection = Some(pieces[0]),
                _ => {}
            }
        }
        // A program that lists every path ends by saying that none is left. And `None` is what
        // Python prints for a function that has printed the path itself.
        let last = judged.iter().copied().max().unwrap_or(0);
        let is_one = lists.iter().all(|paths| paths.len() == 1);
        let denial = self.denial().filter(|&at| at > last && is_one && self.pieces[at].is_plain);
        match objection.or(denial) {
            Some(other) => conflict(judged[0], other),
            None => (Answer::Paths(lists), judged),
        }
    }

    fn is_wrong_answer(&self, series: &Series, later: &[Series]) -> bool {
        let Outcome::Wrong(failure) = &series.outcome else { return false };
        let is_named = series.topic == Topic::Path;
        // A search stops short where there is no path, where it crashes, and where it turns back.
        let last = series.pieces[0];
        let goes_on = |form| self.last(form) > Some(last);
        let is_cut_off = || [Form::Crash, Form::Search, Form::Moves].into_iter().any(goes_on);
        let may_be_search =
            !failure.is_finished() && (self.least.is_none() || (!is_named && is_cut_off()));
        let has_right_length = || {
            self.pieces.iter().any(|piece| matches!(piece.content, Content::Length(stated) if Length { stated, least: self.least }.is_right()))
        };
        let may_be_visits = failure.miss.bug == Some(Bug::DeadEndsLeft)
            && (series.topic == Topic::Both || (!is_named && has_right_length()));
        let may_be_outdone =
            !is_named && later.iter().any(|it| matches!(it.outcome, Outcome::Doubtful(_, true)));
        !may_be_search && !may_be_visits && !may_be_outdone
    }

    /// The piece that says, as the last word, that there is no path.
    fn denial(&self) -> Option<usize> {
        let at = self.last(Form::NoPath).filter(|&at| at >= self.first)?;
        let is_search = |piece: &Piece| piece.form() == Form::Search;
        let times = self.pieces.iter().filter(|piece| piece.form() == Form::NoPath).count();
        // Said over and over, or in mid-search, it is said of branches.
        let is_of_branches = times > 2 || self.pieces[at..].iter().any(is_search);
        let is_clear = self.pieces[at].is_plain && !is_of_branches;
        (is_clear || (self.least.is_none() && self.last(Form::Crash).is_none_or(|it| it < at)))
            .then_some(at)
    }

    fn last(&self, form: Form) -> Option<usize> {
        self.pieces.iter().rposition(|piece| piece.form() == form)
    }

    /// Says what there is instead of an answer.
    fn nothing(&self) -> Chosen {
        let length = self.last(Form::Length).and_then(|at| match self.pieces[at].content {
            Content::Length(stated) => {
                Some((Doubt::LengthOnly(Length { stated, least: self.least }), at))
            }
            _ => None,
        });
        let found = |form, doubt| self.last(form).map(|at| (doubt, at));
        let doubt =
            found(Form::Crash, Doubt::Crash).or(length).or(found(Form::NoPath, Doubt::Unclear));
        let has_search = self.has_search || self.last(Form::Search).is_some();
        match doubt {
            Some((doubt, at)) => (Answer::Doubt(doubt), vec![at]),
            None if has_search => (Answer::Doubt(Doubt::Search), Vec::new()),
            None if self.last(Form::Echo).is_some() => (Answer::Doubt(Doubt::Echo), Vec::new()),
            None => (Answer::Doubt(Doubt::Nothing), Vec::new()),
        }
    }
}

/// Whether a right program may print this beside its path: the cells that it visited, or the same
/// path as it counts.
fn goes_with_a_path(failure: &Failure, topic: Topic) -> bool {
    match failure.miss.bug {
        Some(Bug::DeadEndsLeft) => topic != Topic::Path,
        Some(_) => true,
        None => topic != Topic::Path && !failure.is_finished(),
    }
}

fn conflict(one: usize, other: usize) -> Chosen {
    (Answer::Doubt(Doubt::Conflict), vec![one, other])
}

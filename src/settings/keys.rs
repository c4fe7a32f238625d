//! The table of keys. Parsing, completion, hover and the JSON schema all come from it.

use super::Settings;
use super::values::{self, Layout, Level, Profile};
use crate::maze::{Corners, DiagonalCost};
use crate::text::quoted;

pub struct Key {
    pub name: &'static str,
    pub doc: &'static str,
    /// Every valid value, or none where they can't be listed.
    pub choices: &'static [&'static str],
    /// What a value looks like, where there are no choices.
    pub form: &'static str,
    /// Takes the value and its place among the choices.
    store: fn(&mut Settings, &str, usize) -> Option<()>,
}

const fn choice(
    name: &'static str,
    doc: &'static str,
    choices: &'static [&'static str],
    store: fn(&mut Settings, &str, usize) -> Option<()>,
) -> Key {
    Key { name, doc, choices, form: "", store }
}

const fn free(
    name: &'static str,
    doc: &'static str,
    form: &'static str,
    store: fn(&mut Settings, &str, usize) -> Option<()>,
) -> Key {
    Key { name, doc, choices: &[], form, store }
}

fn put<T>(slot: &mut Option<T>, value: Option<T>) -> Option<()> {
    *slot = Some(value?);
    Some(())
}

fn one_glyph(value: &str) -> Option<String> {
    values::only(values::glyphs(value)?).filter(|it| it.trim().is_empty() || !it.contains(' '))
}

const GLYPH: &str = "one glyph or value";
const GLYPHS: &str = "one or more glyphs, such as `#X` or `space`";
const PLACE: &str = "a row and a column, such as `1,1`";

pub const KEYS: &[Key] = &[
    choice(
        "moves",
        "Whether a step may go in 4 directions or, with diagonals, in 8. The default is 4.",
        &["4", "8"],
        |it, _, at| put(&mut it.diagonals, Some(at == 1)),
    ),
    free(
        "order",
        "The order in which the stack solver tries directions. The default is E,S,W,N; with 8 \
         moves, N,NE,E,SE,S,SW,W,NW.",
        "all four or all eight directions, such as `S,E,N,W` or `D,R,U,L`",
        |it, value, _| put(&mut it.order, values::order(value)),
    ),
    choice(
        "corners",
        "A diagonal step may pass between two walls (squeeze, the default), beside one (cut) or \
         beside none (never).",
        &["squeeze", "cut", "never"],
        |it, _, at| {
            put(&mut it.corners, Some([Corners::Squeeze, Corners::Cut, Corners::Never][at]))
        },
    ),
    choice(
        "diagonal-cost",
        "What a diagonal step costs the shortest solver. The default is 1.",
        &["1", "sqrt2"],
        |it, _, at| put(&mut it.diagonal_cost, Some([DiagonalCost::One, DiagonalCost::Sqrt2][at])),
    ),
    free(
        "start",
        "The start's row and column. It outranks a start glyph.",
        PLACE,
        |it, value, _| put(&mut it.start, values::coords(value).and_then(values::only)),
    ),
    free(
        "exit",
        "The exit's row and column; 1,1;2,2 names two. It outranks exit glyphs.",
        PLACE,
        |it, value, _| put(&mut it.exits, values::coords(value)),
    ),
    free(
        "wall",
        "The glyphs that are walls, in place of the inferred one.",
        GLYPHS,
        |it, value, _| put(&mut it.wall, values::glyphs(value)),
    ),
    free("floor", "Glyphs that are floor, beside the usual ones.", GLYPHS, |it, value, _| {
        put(&mut it.floor, values::glyphs(value))
    }),
    free("start-glyph", "The glyph that marks the start.", GLYPH, |it, value, _| {
        put(&mut it.start_glyph, one_glyph(value))
    }),
    free("exit-glyph", "The glyph that marks an exit.", GLYPH, |it, value, _| {
        put(&mut it.exit_glyph, one_glyph(value))
    }),
    free("path-glyph", "The glyph that draws the path, in place of *.", GLYPH, |it, value, _| {
        put(&mut it.path_glyph, one_glyph(value))
    }),
    free(
        "dead-end-glyph",
        "The glyph that draws dead ends, in place of @.",
        GLYPH,
        |it, value, _| put(&mut it.dead_end_glyph, one_glyph(value)),
    ),
    free(
        "covered",
        "The floor that lies under the marks. Solving writes it, at the start of a comment of its own, where clearing would need it. Clearing takes that comment out.",
        GLYPH,
        |it, value, _| put(&mut it.covered, one_glyph(value)),
    ),
    free(
        "covered-ends",
        "Where the rows that marks have lengthened ended. Solving writes it beside covered.",
        PLACE,
        |it, value, _| put(&mut it.covered_ends, values::coords(value)),
    ),
    choice(
        "mazes",
        "With one, empty lines and comments between rows never part two mazes. The default is several.",
        &["one", "several"],
        |it, _, at| put(&mut it.is_single, Some(at == 0)),
    ),
    choice(
        "layout",
        "How cells stand in the text. The default is to infer it.",
        &Layout::NAMES,
        |it, _, at| put(&mut it.layout, Some(Layout::ALL[at])),
    ),
    choice(
        "origin",
        "The number of the first row and column, as shown and typed. The default is 0, and JSON \
         always counts from 0.",
        &["0", "1"],
        |it, _, at| put(&mut it.origin, Some(at as u32)),
    ),
    choice(
        "profile",
        "Turns on the rules for contest mazes (micromouse), or for mazes with no loops and no \
         sealed regions (perfect).",
        &["micromouse", "perfect"],
        |it, _, at| put(&mut it.profile, Some([Profile::Micromouse, Profile::Perfect][at])),
    ),
    free(
        "encoding",
        "How the command line decodes mazes and answers that have no BOM, such as gbk or big5. \
         The default is utf-8.",
        "the name of an encoding, such as `gbk`, `big5` or `utf-8`",
        |it, value, _| put(&mut it.encoding, values::encoding(value)),
    ),
    free(
        "no-path",
        "What a course's programs print when there is no path, beside the usual phrases.",
        "a phrase, such as `Sin salida`",
        |it, value, _| put(&mut it.no_path, values::phrase(value)),
    ),
];

/// A rule's name is a key too, whose value is one of these.
pub const LEVELS: [&str; 5] = ["error", "warning", "info", "hint", "off"];

pub const RULE_NAMES: &[&str] = &[
    "not-a-maze",
    "bad-setting",
    "ambiguous-reading",
    "unknown-glyph",
    "missing-start",
    "missing-exit",
    "blocked-endpoint",
    "unreachable-exit",
    "duplicate-start",
    "missing-border",
    "ragged-row",
    "size-mismatch",
    "unread-line",
    "disputed-wall",
    "broken-path",
    "loop",
    "mouse-start",
    "mouse-goal",
    "mouse-entrances",
    "mouse-post",
    "mouse-follower",
    "assumed-endpoint",
    "sealed-region",
];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct SettingError {
    message: String,
    pub in_key: bool,
    /// The valid key or value that was probably meant.
    pub nearest: Option<&'static str>,
}

impl SettingError {
    fn new(problem: String, in_key: bool, nearest: Option<&'static str>) -> Self {
        let advice = nearest.map(|it| format!("; did you mean `{it}`?")).unwrap_or_default();
        Self { message: problem + &advice, in_key, nearest }
    }

    fn bad_value(key: &str, value: &str, choices: &[&'static str], form: &str) -> Self {
        let valid = match choices.split_last() {
            Some((last, rest)) => format!("`{}` or `{last}`", rest.join("`, `")),
            None => form.to_owned(),
        };
        let given = if value.is_empty() { "nothing".to_owned() } else { quoted(value) };
        let meant = nearest(value, choices.iter().copied());
        Self::new(format!("`{key}` takes {valid}, not {given}"), false, meant)
    }
}

/// The name that `word` is most like, unless it is like none.
pub fn nearest(word: &str, names: impl Iterator<Item = &'static str>) -> Option<&'static str> {
    let word: String = word.chars().take(40).flat_map(char::to_lowercase).collect();
    let likeness = names.map(|name| (strsim::jaro_winkler(&word, name), name));
    likeness.filter(|it| it.0 > 0.7).max_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
}

impl Settings {
    /// What some pairs say. One that is not valid says nothing.
    pub fn of(pairs: &[(&str, String)]) -> Self {
        let mut settings = Self::default();
        pairs.iter().for_each(|(key, value)| drop(settings.set(key, &values::spelt(value))));
        settings
    }

    pub fn set(&mut self, key: &str, value: &str) -> Result<(), SettingError> {
        let name = key.trim().to_ascii_lowercase().replace('_', "-");
        let place_in =
            |choices: &[&str]| choices.iter().position(|it| it.eq_ignore_ascii_case(value));
        if let Some(key) = KEYS.iter().find(|key| key.name == name) {
            let place = if key.choices.is_empty() { Some(0) } else { place_in(key.choices) };
            place
                .and_then(|place| (key.store)(self, value, place))
                .ok_or_else(|| SettingError::bad_value(key.name, value, key.choices, key.form))
        } else if let Some(rule) = RULE_NAMES.iter().find(|&&rule| rule == name) {
            let place = place_in(&LEVELS)
                .ok_or_else(|| SettingError::bad_value(rule, value, &LEVELS, ""))?;
            self.levels.insert(rule, Level::ALL[place]);
            Ok(())
        } else {
            let names = KEYS.iter().map(|key| key.name).chain(RULE_NAMES.iter().copied());
            let problem = format!("there is no setting called {}", quoted(key));
            Err(SettingError::new(problem, true, nearest(&name, names)))
        }
    }
}

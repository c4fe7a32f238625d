//! The table of keys. Parsing, completion, hover and the JSON schema all come from it.

use super::values::{self, Layout, Level, Profile};
use super::{RuleId, Settings};
use crate::maze::{Corners, DiagonalCost};
use crate::messages::{Locale, Message, msg};

pub struct Key {
    pub name: &'static str,
    pub doc: fn() -> Message,
    /// Every valid value, or none where they can't be listed.
    pub choices: &'static [&'static str],
    /// What a value looks like, where there are no choices.
    form: Option<fn() -> Message>,
    /// Takes the value and its place among the choices.
    store: fn(&mut Settings, &str, usize) -> Option<()>,
}

const fn choice(
    name: &'static str,
    doc: fn() -> Message,
    choices: &'static [&'static str],
    store: fn(&mut Settings, &str, usize) -> Option<()>,
) -> Key {
    Key { name, doc, choices, form: None, store }
}

const fn free(
    name: &'static str,
    doc: fn() -> Message,
    form: fn() -> Message,
    store: fn(&mut Settings, &str, usize) -> Option<()>,
) -> Key {
    Key { name, doc, choices: &[], form: Some(form), store }
}

fn put<T>(slot: &mut Option<T>, value: Option<T>) -> Option<()> {
    *slot = Some(value?);
    Some(())
}

fn one_glyph(value: &str) -> Option<String> {
    values::only(values::glyphs(value)?).filter(|it| it.trim().is_empty() || !it.contains(' '))
}

pub const KEYS: &[Key] = &[
    choice("moves", msg::key_moves, &["4", "8"], |it, _, at| put(&mut it.diagonals, Some(at == 1))),
    free("order", msg::key_order, msg::form_order, |it, value, _| {
        put(&mut it.order, values::order(value))
    }),
    choice("corners", msg::key_corners, &["squeeze", "cut", "never"], |it, _, at| {
        put(&mut it.corners, Some([Corners::Squeeze, Corners::Cut, Corners::Never][at]))
    }),
    choice("diagonal-cost", msg::key_diagonal_cost, &["1", "sqrt2"], |it, _, at| {
        put(&mut it.diagonal_cost, Some([DiagonalCost::One, DiagonalCost::Sqrt2][at]))
    }),
    free("start", msg::key_start, msg::form_place, |it, value, _| {
        put(&mut it.start, values::coords(value).and_then(values::only))
    }),
    free("exit", msg::key_exit, msg::form_place, |it, value, _| {
        put(&mut it.exits, values::coords(value))
    }),
    free("wall", msg::key_wall, msg::form_glyphs, |it, value, _| {
        put(&mut it.wall, values::glyphs(value))
    }),
    free("floor", msg::key_floor, msg::form_glyphs, |it, value, _| {
        put(&mut it.floor, values::glyphs(value))
    }),
    free("start-glyph", msg::key_start_glyph, msg::form_glyph, |it, value, _| {
        put(&mut it.start_glyph, one_glyph(value))
    }),
    free("exit-glyph", msg::key_exit_glyph, msg::form_glyph, |it, value, _| {
        put(&mut it.exit_glyph, one_glyph(value))
    }),
    free("path-glyph", msg::key_path_glyph, msg::form_glyph, |it, value, _| {
        put(&mut it.path_glyph, one_glyph(value))
    }),
    free("dead-end-glyph", msg::key_dead_end_glyph, msg::form_glyph, |it, value, _| {
        put(&mut it.dead_end_glyph, one_glyph(value))
    }),
    free("covered", msg::key_covered, msg::form_glyph, |it, value, _| {
        put(&mut it.covered, one_glyph(value))
    }),
    free("covered-ends", msg::key_covered_ends, msg::form_place, |it, value, _| {
        put(&mut it.covered_ends, values::coords(value))
    }),
    choice("mazes", msg::key_mazes, &["one", "several"], |it, _, at| {
        put(&mut it.is_single, Some(at == 0))
    }),
    choice("layout", msg::key_layout, &Layout::NAMES, |it, _, at| {
        put(&mut it.layout, Some(Layout::ALL[at]))
    }),
    choice("origin", msg::key_origin, &["0", "1"], |it, _, at| {
        put(&mut it.origin, Some(at as u32))
    }),
    choice("profile", msg::key_profile, &["micromouse", "perfect"], |it, _, at| {
        put(&mut it.profile, Some([Profile::Micromouse, Profile::Perfect][at]))
    }),
    free("encoding", msg::key_encoding, msg::form_encoding, |it, value, _| {
        put(&mut it.encoding, values::encoding(value))
    }),
    free("no-path", msg::key_no_path, msg::form_phrase, |it, value, _| {
        put(&mut it.no_path, values::phrase(value))
    }),
    choice("language", msg::key_language, Locale::NAMES, |it, value, _| {
        put(&mut it.language, Some(Locale::of(value)))
    }),
];

/// A rule's name is a key too, whose value is one of these.
pub const LEVELS: [&str; 5] = ["error", "warning", "info", "hint", "off"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SettingError {
    pub message: Message,
    pub in_key: bool,
    /// The valid key or value that was probably meant.
    pub nearest: Option<&'static str>,
}

impl SettingError {
    fn new(problem: Message, in_key: bool, nearest: Option<&'static str>) -> Self {
        Self { message: problem.and(nearest.map(msg::did_you_mean)), in_key, nearest }
    }

    fn bad_value(
        key: &'static str,
        value: &str,
        choices: &[&'static str],
        form: Option<fn() -> Message>,
    ) -> Self {
        let valid = match (form, choices) {
            (None, [rest @ .., last]) => msg::either(
                Message::join(rest.iter().map(Message::code), msg::list),
                Message::code(last),
            ),
            _ => Message::join(form.map(|it| it()), msg::list),
        };
        let problem = if value.is_empty() {
            msg::no_value(key, valid)
        } else {
            msg::bad_value(key, valid, value)
        };
        Self::new(problem, false, nearest(value, choices.iter().copied()))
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
        } else if let Some(rule) = RuleId::named(&name) {
            let place = place_in(&LEVELS)
                .ok_or_else(|| SettingError::bad_value(rule.name(), value, &LEVELS, None))?;
            self.levels.insert(rule, Level::ALL[place]);
            Ok(())
        } else {
            let names = KEYS.iter().map(|key| key.name).chain(RuleId::ALL.map(RuleId::name));
            Err(SettingError::new(msg::no_such_setting(key), true, nearest(&name, names)))
        }
    }
}

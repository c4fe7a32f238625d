//! Finds the `KEY=VALUE` pairs of a `// maze:` comment.

use std::ops::Range;

use super::{KEYS, RuleId, Settings};

/// Where one pair stands in its line. A word without `=` has no value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub key: Range<usize>,
    pub value: Option<Range<usize>>,
}

/// Where the pairs begin, if `line` is a settings comment.
pub fn settings_start(line: &str) -> Option<usize> {
    let line_start = line.trim_start_matches([' ', '\t', '\u{feff}']);
    let comment = ["//", ";", "/*", "#"].into_iter().find_map(|it| line_start.strip_prefix(it))?;
    let (word, rest) = comment.trim_start_matches(['/', ';']).split_once(':')?;
    if !word.trim().eq_ignore_ascii_case("maze") {
        return None;
    }
    // `// Maze: the hard one` is a caption, but a lone word may be a key being typed.
    let is_being_typed = word.trim() == "maze" && rest.split_whitespace().nth(1).is_none();
    let from = line.len() - rest.len();
    let holds_settings =
        rest.contains('=') || loose_pairs(line, from..content_end(line, from)).is_some();
    (holds_settings || is_being_typed).then_some(from)
}

fn content_end(line: &str, from: usize) -> usize {
    line.trim_end().trim_end_matches("*/").len().max(from)
}

/// Pairs typed without `=`, such as `moves 8` or `start: 1,1`. Prose may begin with a key too, so
/// the first value must be a valid one, or else a number.
fn loose_pairs(line: &str, bytes: Range<usize>) -> Option<Vec<Entry>> {
    let mut keys: Vec<Range<usize>> = Vec::new();
    let mut at = bytes.start;
    for piece in line[bytes.clone()].split_inclusive([' ', '\t', ':', ',', ';']) {
        let word = piece.trim_end_matches([' ', '\t', ':', ',', ';']);
        let is_named = |name: &str| name.eq_ignore_ascii_case(&word.replace('_', "-"));
        if KEYS.iter().any(|key| is_named(key.name))
            || RuleId::ALL.iter().any(|it| is_named(it.name()))
        {
            keys.push(at..at + word.len());
        } else if keys.is_empty() && !word.is_empty() {
            return None;
        }
        at += piece.len();
    }
    let ends = keys.iter().skip(1).map(|key| key.start).chain([bytes.end]);
    let pair = |(key, end): (&Range<usize>, usize)| {
        let value = line[key.end..end].trim_start_matches([' ', '\t', ':']);
        Entry {
            key: key.clone(),
            value: Some(unquoted(line, trimmed(line, end - value.len()..end))),
        }
    };
    let pairs: Vec<Entry> = keys.iter().zip(ends).map(pair).collect();
    let (key, value) = (&line[pairs.first()?.key.clone()], &line[pairs[0].value.clone()?]);
    // Any word is a valid list of glyphs, so `floor plan` must stay a caption.
    let is_word =
        value.contains(char::is_alphabetic) && value.chars().count() > 1 && value != "space";
    let takes_glyphs = ["wall", "floor"].iter().any(|it| it.eq_ignore_ascii_case(key));
    let is_valid = Settings::default().set(key, value).is_ok() && !(takes_glyphs && is_word);
    (is_valid || value.parse::<u32>().is_ok()).then_some(pairs)
}

/// A value runs up to the next key, so `start = 1, 1` needs no quotes.
pub fn entries(line: &str) -> Vec<Entry> {
    let Some(from) = settings_start(line) else { return Vec::new() };
    let line = &line[..content_end(line, from)];
    let mut keys: Vec<(Range<usize>, usize)> = Vec::new();
    let mut free_from = from;
    for (equals, _) in line.match_indices('=').filter(|it| it.0 >= from) {
        let before = line[free_from..equals].trim_end();
        let key_len = before.chars().rev().take_while(|&c| is_key_char(c)).count();
        let lead = &before[..before.len() - key_len];
        let stands_apart = lead.ends_with([' ', '\t', ',', ';']) || free_from + lead.len() == from;
        if key_len > 1 && stands_apart {
            keys.push((free_from + lead.len()..free_from + before.len(), equals + 1));
        }
        free_from = equals + 1;
    }

    let first_key = keys.first().map_or(line.len(), |(key, _)| key.start);
    let stray = trimmed(line, from..first_key);
    let ends = keys.iter().skip(1).map(|(key, _)| key.start).chain([line.len()]);
    let pairs = keys.iter().zip(ends).map(|((key, value_start), end)| Entry {
        key: key.clone(),
        value: Some(unquoted(line, trimmed(line, *value_start..end))),
    });
    let word = (!stray.is_empty()).then(|| Entry { key: stray.clone(), value: None });
    let mut entries = loose_pairs(line, stray).unwrap_or_else(|| word.into_iter().collect());
    entries.extend(pairs);
    entries
}

fn is_key_char(c: char) -> bool {
    c.is_ascii_alphabetic() || c == '-' || c == '_'
}

/// Without spaces around it, or the comma that parts it from the next pair.
fn trimmed(line: &str, bytes: Range<usize>) -> Range<usize> {
    let rest = line[bytes.clone()].trim_start();
    let value = rest.trim_end();
    let value = value.strip_suffix([',', ';']).filter(|it| !it.is_empty()).unwrap_or(value);
    let start = bytes.end - rest.len();
    start..start + value.len()
}

fn unquoted(line: &str, bytes: Range<usize>) -> Range<usize> {
    match line.as_bytes()[bytes.clone()] {
        [b'"', _, .., b'"'] | [b'\'', _, .., b'\''] => bytes.start + 1..bytes.end - 1,
        _ => bytes,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pairs(line: &str) -> Vec<(&str, Option<&str>)> {
        entries(line).into_iter().map(|it| (&line[it.key], it.value.map(|at| &line[at]))).collect()
    }

    #[test]
    fn reads_pairs_as_people_type_them() {
        let expected = [("moves", Some("8")), ("start", Some("1, 1"))];
        assert_eq!(pairs("// maze: moves=8 start=1, 1"), expected);
        assert_eq!(pairs("/* maze: moves=8 start=1, 1 */"), expected);
        assert_eq!(pairs("# maze: moves=8 start=1, 1"), expected);
        assert_eq!(pairs(";Maze:moves = 8, start = 1, 1 "), expected);
        assert_eq!(pairs("// maze: moves 8 start 1, 1"), expected);
        assert_eq!(pairs("/* Maze: moves: 8, start: 1, 1 */"), expected);
        assert_eq!(pairs("// maze: moves 8 start=1, 1"), expected);
        assert_eq!(pairs("// maze: moves 6"), [("moves", Some("6"))]);
        assert_eq!(pairs("// maze: wall== floor=' '"), [("wall", Some("=")), ("floor", Some(" "))]);
        assert_eq!(pairs("// maze: moves"), [("moves", None)]);
    }

    #[test]
    fn a_caption_is_no_setting() {
        assert_eq!(pairs("// maze: the hard one"), []);
        assert_eq!(pairs("// Maze: Hampton"), []);
        assert_eq!(pairs("// maze: start at the top"), []);
        assert_eq!(pairs("// maze: floor plan"), []);
    }
}

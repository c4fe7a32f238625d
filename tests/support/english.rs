//! Finds English that is left in what should be Chinese.

use maze_lsp::settings::{KEYS, LEVELS, RuleId};

/// Moving AI and the simulator mms have no Chinese names.
const TOOLS: [&str; 2] = ["Moving", "mms"];

/// The words of a text that are neither code, nor part of a flag or a file's name, nor the name of
/// a rule, a setting or one of its values.
pub fn english_words(text: &str) -> Vec<&str> {
    let is_name = |word: &str| {
        LEVELS.contains(&word)
            || TOOLS.contains(&word)
            || RuleId::named(word).is_some()
            || KEYS.iter().any(|key| key.name == word || key.choices.contains(&word))
    };
    let is_word = |token: &&str| {
        token.chars().all(|it| it.is_ascii_alphabetic())
            && token.chars().filter(char::is_ascii_lowercase).count() > 1
    };
    let tokens = prose(text).into_iter().flat_map(|part| {
        part.split(|it: char| !it.is_ascii_alphanumeric() && !"-_=./".contains(it))
    });
    let tokens = tokens.map(|token| token.trim_end_matches('.'));
    tokens.filter(is_word).filter(|word| !is_name(word)).collect()
}

/// What stands outside Markdown's code spans and blocks.
fn prose(mut text: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    while let Some(at) = text.find('`') {
        parts.push(&text[..at]);
        let code = text[at..].trim_start_matches('`');
        let fence = &text[at..text.len() - code.len()];
        text = code.split_once(fence).map_or(code, |(_, rest)| rest);
    }
    parts.push(text);
    parts
}

//! Recognises the statement that there is no path, in English and Chinese.

use super::prose::speaks_of_search;
use super::tokens::{Token, is_among, is_han, mentions, words};

#[rustfmt::skip]
const DENIALS: &[&str] = &[
    "not", "cannot", "can't", "can’t", "cant", "couldn't", "couldn’t", "doesn't", "doesn’t",
    "doesnt", "didn't", "isn't", "isn’t", "wasn't", "don't", "unable", "failed", "never",
];
const PATHS: &[&str] = &["path", "paths", "route", "routes", "solution", "solutions", "way"];
const GOALS: &[&str] = &["exit", "goal", "end", "destination", "target", "finish"];
/// Denied beside a path or a goal, they say that there is none.
const FINDING: &[&str] =
    &["find", "found", "exist", "exists", "possible", "available", "there", "have"];
/// Denied, they say it alone.
const SOLVING: &[&str] =
    &["solve", "solved", "solvable", "escape", "reachable", "reach", "reached"];
/// What a function returns for no path.
const NOTHING: &[&str] = &["no", "none", "null", "nil", "false", "impossible", "unreachable"];

/// With one of these, the line is about something else: a condition, a branch of the search, a
/// second path, or a file.
#[rustfmt::skip]
const OTHER_MATTERS: &[&str] = &[
    "if", "whether", "means", "when", "more", "other", "another", "further", "shorter", "here",
    "yet", "file", "directory", "specified", "code", "statement", "host", "network", "module",
    "class", "symbol", "given", "provided", "usage",
    "如果", "若", "是否", "否则", "有没有", "有无", "表示", "代表", "更多", "其他", "其它", "此路",
    "这条", "该方向", "文件", "指定", "解析", "解码",
];

#[rustfmt::skip]
const HAN_DENIALS: &[&str] = &[
    "没", "沒", "无", "無", "不存在", "找不到", "未找到", "未发现", "未能", "不能", "不可", "到不了",
];
const HAN_SOUGHT: &[&str] =
    &["路", "解", "出口", "终点", "終點", "到达", "到達", "走出", "走通", "可达"];
const HAN_PHRASES: &[&str] =
    &["走不出", "不可达", "迷宫不通", "迷宫走不通", "寻路失败", "求解失败"];

pub fn is_stated(line: &str, tokens: &[Token]) -> bool {
    let is_stop = |token: &Token| matches!(token, Token::Sign('.' | '!' | ';' | '。' | '！'));
    let denies = |clause: &[Token]| {
        denies_in_english(clause) || gives_nothing(clause) || words(clause).any(denies_in_chinese)
    };
    let is_local = || line.contains("this way") || line.contains("this direction");
    tokens.split(is_stop).any(denies)
        && !mentions(tokens, OTHER_MATTERS)
        && !speaks_of_search(tokens)
        && !is_local()
        && !is_quoted(tokens)
        && !lacks_a_start(tokens)
        && !line.contains(['/', '\\'])
        && !line.trim_end().ends_with(['?', '？'])
}

/// A compiler or a traceback shows the program's own text, and a menu numbers its choices.
fn is_quoted(tokens: &[Token]) -> bool {
    let is_code =
        |pair: &[Token]| matches!(pair, [Token::Open('(' | '<'), Token::Sign('"' | '\'')]);
    tokens.windows(2).any(is_code)
        || mentions(tokens, &["print", "printf", "println", "cout", "puts", "return", "raise"])
        || matches!(tokens, [Token::Number(_), Token::Colon, ..])
}

/// "No start or exit" is said by a program that could not read the maze.
fn lacks_a_start(tokens: &[Token]) -> bool {
    mentions(tokens, &["start", "entrance"]) && !mentions(tokens, &["from", "between"])
}

/// A line such as `-1` or `None`, which says it only if the output says nothing else.
pub fn is_hinted(tokens: &[Token]) -> bool {
    let mut said = tokens.iter().copied().filter(|token| !matches!(token, Token::Sign(_)));
    match [said.next(), said.next(), said.next()] {
        [Some(Token::Number(-1)), None, _] | [Some(Token::Open('[')), Some(Token::Close), None] => {
            true
        }
        [Some(Token::Word(word)), None, _] => is_among(word, NOTHING) || word == "走不通",
        [Some(Token::Word(not)), Some(Token::Word(word)), None] => {
            is_among(not, &["not"]) && is_among(word, &["found", "possible"])
        }
        _ => false,
    }
}

/// Whether the line is a course's own phrase, after a label at most, or holds a long one.
pub fn is_phrase(line: &str, phrase: &str) -> bool {
    /// A shorter phrase, such as `No`, turns up in other sentences.
    const DISTINCTIVE_BYTES: usize = 6;
    let (line, phrase) = (line.to_lowercase(), phrase.to_lowercase());
    let joins = |c: char| c.is_alphanumeric() && !is_han(c);
    line.match_indices(&phrase).any(|(at, _)| {
        let (before, after) = (&line[..at], &line[at + phrase.len()..]);
        if phrase.len() >= DISTINCTIVE_BYTES {
            return !before.ends_with(joins) && !after.starts_with(joins);
        }
        !after.contains(char::is_alphanumeric)
            && before.trim_end().chars().last().is_none_or(|c| matches!(c, ':' | '：'))
    })
}

fn denies_in_english(clause: &[Token]) -> bool {
    /// As in "no valid or possible path".
    const ADJECTIVES: usize = 3;
    let has = |list| mentions(clause, list);
    let has_none = clause.iter().enumerate().any(|(at, token)| {
        let is_no = matches!(token, Token::Word(word) if is_among(word, &["no", "without"]));
        let next = clause[at + 1..].iter().take(ADJECTIVES + 1).map_while(|token| match token {
            // "No of paths" is their number.
            Token::Word(word) if !is_among(word, &["of", "in", "on", "the"]) => Some(word),
            _ => None,
        });
        is_no
            && next
                .into_iter()
                .any(|word| is_among(word, PATHS) || is_among(word, &["exit", "escape"]))
    });
    let is_about_maze = || has(PATHS) || has(GOALS) || has(&["maze"]);
    let is_denied = || {
        let qualifies =
            has(&["shortest", "optimal", "unique", "valid", "empty"]) && !has(&["find", "found"]);
        (has(SOLVING) && (is_about_maze() || words(clause).count() <= 2))
            || (has(FINDING) && has(PATHS) && !qualifies)
            || (has(&["find", "found"]) && has(&["exit"]))
    };
    has_none
        || has(&["unsolvable"])
        || (has(&["impossible", "unreachable"]) && is_about_maze())
        || (has(DENIALS) && is_denied())
}

/// `Path: None`, `Solvable: false`, `Shortest path: -1` or `Found 0 paths`.
fn gives_nothing(clause: &[Token]) -> bool {
    use Token::{Close, Colon, Number, Open, Sign, Word};
    let is_plural = |word| is_among(word, &["paths", "routes", "solutions"]);
    let is_sought = |label: &[Token]| {
        (mentions(label, PATHS) || mentions(label, SOLVING) || mentions(label, &["路径", "通路"]))
            && !mentions(label, &["shortest", "optimal", "unique"])
    };
    match clause {
        [label @ .., Colon, Word(word)] => is_among(word, NOTHING) && is_sought(label),
        [label @ .., Colon, Open('['), Close] => mentions(label, PATHS),
        [label @ .., Sign('-'), Number(-1)] => mentions(label, PATHS) || mentions(label, &["最短"]),
        [label @ .., Colon, Number(0)] => words(label).any(is_plural),
        _ => clause.windows(2).any(|pair| matches!(pair, [Number(0), Word(it)] if is_plural(it))),
    }
}

/// A denial and then what is sought, as in `没有找到出路`, or the other way round: `路径不存在`.
fn denies_in_chinese(word: &str) -> bool {
    if !word.starts_with(is_han) {
        return false;
    }
    let denies = |denial: &&str| {
        word.split_once(denial).is_some_and(|(before, after)| {
            let may_end = ["不存在", "找不到", "未找到"].contains(denial);
            is_among(after, HAN_SOUGHT) || (may_end && is_among(before, HAN_SOUGHT))
        })
    };
    HAN_DENIALS.iter().any(denies) || is_among(word, HAN_PHRASES)
}

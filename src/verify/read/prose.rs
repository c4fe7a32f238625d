//! What the words of a line say, in English and Chinese.

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::piece::{Caption, Topic};
use super::tokens::{Token, is_among, mentions, numbers, words};
use super::ways::direction;

#[rustfmt::skip]
const PATH: &[&str] = &[
    "path", "paths", "route", "solution", "solved", "answer", "result", "moves", "directions",
    "路径", "路徑", "路线", "路線", "通路", "结果", "結果", "答案", "解",
];

#[rustfmt::skip]
const SEARCH: &[&str] = &[
    "visit", "visits", "visited", "visiting", "explore", "explored", "exploring", "exploration",
    "push", "pushed", "pushing", "pop", "popped", "popping", "try", "trying", "tried", "checking",
    "backtrack", "backtracked", "backtracking", "back", "dead", "blocked", "expanded", "expanding",
    "queue", "deque", "enqueue", "dequeue", "frontier", "neighbors", "neighbours", "current",
    "traversal", "trace", "debug", "order", "wall", "walls", "searching",
    "访问", "訪問", "探索", "入栈", "出栈", "进栈", "退栈", "入队", "出队", "弹出", "尝试", "测试",
    "试探", "回溯", "回退", "退回", "死路", "死胡同", "当前", "过程", "遍历", "通过",
];

#[rustfmt::skip]
const LENGTH: &[&str] = &[
    "length", "len", "steps", "moves", "distance", "cost", "shortest",
    "长度", "長度", "步", "距离", "距離", "最短",
];

/// A count of these is no length.
#[rustfmt::skip]
const OTHER_COUNTS: &[&str] = &[
    "paths", "routes", "solutions", "time", "ms", "seconds", "maze", "states", "nodes",
    "条", "條", "第", "时间", "如下",
];

#[rustfmt::skip]
const CRASH: &[&str] = &[
    "segmentation", "segfault", "traceback", "exception", "panicked", "aborted", "killed",
    "overflow", "RecursionError", "StackOverflowError", "段错误",
];

/// The caption that these words make. Numbers and directions vary within a style, so they are
/// left out.
pub fn caption(tokens: &[Token]) -> Caption {
    let fixed = words(tokens).filter(|word| word.len() > 1 && direction(word).is_none());
    let style = fixed.fold(0, |hash, word| xxh3_64_with_seed(word.as_bytes(), hash));
    let topic = match style {
        0 => Topic::Unknown,
        _ => match (mentions(tokens, PATH), mentions(tokens, SEARCH)) {
            (true, false) => Topic::Path,
            (false, true) => Topic::Search,
            (true, true) => Topic::Both,
            (false, false) => Topic::Unknown,
        },
    };
    Caption { style, topic }
}

pub fn speaks_of_search(tokens: &[Token]) -> bool {
    mentions(tokens, SEARCH)
}

/// `Length: 15`, `found in 15 steps` or `最短路径为 15`, but not the heading `Shortest path 1:`.
pub fn length(tokens: &[Token]) -> Option<u32> {
    let mut numbers = numbers(tokens);
    let (number, None) = (numbers.next()?, numbers.next()) else { return None };
    let is_heading = matches!(tokens, [.., Token::Number(_), Token::Colon]);
    let is_length = mentions(tokens, LENGTH) && !mentions(tokens, OTHER_COUNTS);
    number.try_into().ok().filter(|_| is_length && !is_heading && !speaks_of_search(tokens))
}

pub fn reports_crash(tokens: &[Token]) -> bool {
    mentions(tokens, CRASH)
}

/// Given that the line denies nothing.
pub fn reports_success(tokens: &[Token]) -> bool {
    mentions(tokens, &["found", "找到", "有解", "成功"])
}

/// Where the last `Final answer`, `\boxed{` or `<answer>` stands. Before it is thinking aloud.
pub fn final_answer(tokens: &[Token]) -> Option<usize> {
    use Token::{Open, Sign, Word};
    (0..tokens.len()).rfind(|&at| match tokens[at..] {
        [Sign('\\'), Word("boxed"), ..] => true,
        [Open('<'), Word(word), ..] => is_among(word, &["answer"]),
        [Word(first), Word(word), ..] if is_among(first, &["final"]) => is_among(word, &["answer"]),
        [Word(word), ..] => is_among(word, &["最终答案"]),
        _ => false,
    })
}

pub fn is_prompt(tokens: &[Token]) -> bool {
    mentions(tokens, &["enter", "input", "输入", "輸入"])
}

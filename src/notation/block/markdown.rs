//! The fenced code blocks of a Markdown text.

use std::ops::Range;

use super::line::{Kind, Line, alphabet};
use crate::text::Lines;

pub struct Fence {
    /// The lines inside it.
    pub lines: Range<u32>,
    /// The language that it names, in lower case.
    pub language: String,
    /// The nearest heading above it.
    pub heading: Option<String>,
}

pub fn fences(text: &dyn Lines, lines: &[Line]) -> Vec<Fence> {
    let (mut fences, mut heading) = (Vec::new(), None);
    let mut open: Option<(String, Fence)> = None;
    let may_matter =
        |line: &Line| line.kind == Kind::Fence || 1 << line.lead & alphabet("`~#") != 0;
    for (_, line) in lines.iter().zip(0..).filter(|it| may_matter(it.0)) {
        let head = text.part(line, 0..200);
        let content = head.trim_matches([' ', '\t', '\u{feff}']);
        let info = content.trim_start_matches(if content.starts_with('`') { '`' } else { '~' });
        let bar = &content[..content.len() - info.len()];
        match open.take() {
            Some((opening, fence)) if info.is_empty() && bar.starts_with(&opening) => {
                fences.push(Fence { lines: fence.lines.start..line, ..fence });
            }
            None if bar.len() >= 3 && !info.contains('`') => {
                let language = info.split_whitespace().next().unwrap_or_default().to_lowercase();
                let lines = line + 1..text.line_count();
                open = Some((bar.to_owned(), Fence { lines, language, heading: heading.clone() }));
            }
            None if content.trim_start_matches('#').starts_with(' ') => {
                heading = Some(content.trim_matches(['#', ' ']).to_owned());
            }
            unchanged => open = unchanged,
        }
    }
    fences.extend(open.map(|it| it.1));
    fences
}

//! What a text says besides its maze: a title, comments, and any other line around the grid.

use crate::messages::{Message, msg};
use crate::notation::{Editor, Standing};
use crate::settings::{Layout, settings_start};

#[derive(Default)]
pub struct Remarks {
    /// Each as a `//` comment, which C, Java and most layouts accept.
    pub lines: Vec<String>,
    /// Some were no comments, or did not stand above the grid.
    changed: bool,
    /// Some stood between the cells of an array.
    are_lost: bool,
}

impl Remarks {
    pub fn of(Editor { reading, text, is_alone }: Editor) -> Self {
        let (mut remarks, grid, block) = (Self::default(), &reading.grid, &reading.block);
        let top = grid.rows.first().map_or(0, |row| row.span.start.line);
        let size = reading.stated.size.into_iter().flat_map(|size| [size.first, size.second]);
        let ends =
            reading.stated.ends.into_iter().flatten().filter(|_| reading.numbering.0.is_some());
        let numbers: Vec<u32> = size.chain(ends).map(|number| number.span.start.line).collect();
        let is_whole = is_alone && block.standing != Standing::Guest && block.heading.is_none();
        for line in if is_whole { 0..text.line_count() } else { block.extent.clone() } {
            let row = grid
                .rows_on(line..line + 1)
                .map(|it| grid.rows[it as usize])
                .rfind(|row| !row.absent);
            let from = row.map_or(0, |row| {
                if row.span.end.line == line { row.span.end.byte as usize } else { usize::MAX }
            });
            if block.literal.is_some() && line >= block.top() && line < block.body.end {
                let code = text.part(line, 0..if row.is_some() { from } else { usize::MAX });
                let has_comment = code.contains("/*")
                    || (code.contains("//") && !code.trim_start().starts_with("//"));
                remarks.are_lost |= has_comment && (row.is_some() || code.contains('='));
            }
            let rest = text.part(line, from..usize::MAX);
            let closing: &[char] =
                if from > 0 { &['}', ']', ')', ',', ';', ' ', '"'] } else { &[] };
            let rest = rest.trim_start_matches('\u{feff}').trim_start_matches(closing).trim();
            let comment = rest.strip_prefix("//").or_else(|| rest.strip_prefix(';'));
            let is_syntax = match grid.layout() {
                Layout::MovingAi => line < top,
                _ => block.literal.is_some() && (block.top()..=top).contains(&line) && from == 0,
            };
            let remark = match comment {
                _ if settings_start(rest).is_some() => continue,
                Some(comment) => format!("//{comment}"),
                None if numbers.contains(&line)
                    || is_syntax
                    || !rest.contains(char::is_alphanumeric) =>
                {
                    continue;
                }
                None => format!("// {rest}"),
            };
            // In C, a backslash at the end of a comment would swallow the next line.
            let goes_on = remark.ends_with('\\') || remark.ends_with("??/");
            remarks.lines.push(remark + if goes_on { " //" } else { "" });
            remarks.changed |= comment.is_none() || line >= top;
        }
        remarks
    }

    /// A strict layout takes none of them.
    pub fn notes(&self, is_strict: bool) -> Vec<Message> {
        let garbled = self.lines.iter().any(|line| line.contains(char::REPLACEMENT_CHARACTER));
        let notes = [
            (is_strict && !self.lines.is_empty(), msg::lost_comments()),
            (!is_strict && self.changed, msg::comments_moved()),
            (!is_strict && garbled, msg::comment_garbled()),
            (self.are_lost, msg::lost_inner_comments()),
        ];
        notes.into_iter().filter(|it| it.0).map(|it| it.1).collect()
    }
}

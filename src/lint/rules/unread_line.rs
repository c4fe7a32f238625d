use super::{Context, Finding, Level, Report, Rule};
use crate::text::Span;

pub static RULE: Rule = Rule {
    summary: "A line beside the grid may say something that maze-lsp does not read.",
    doc: "
A title and a size may stand above the grid. Other lines with numbers in them often hold the endpoints,
in an order that no reader can know, so the answer might be for the wrong cells. Below the grid, the
first line that is not a comment is reported. So is an empty line inside it, if two mazes may meet there.

```maze
3 5
1 1 1 3
#####
#   #
#####
```

Say what the line means with `start` and `exit` settings, and then turn it into a comment or turn this
rule off.",
    ..Rule::new("unread-line", Level::Warning, check)
};

fn check(context: &Context, report: &mut Report) {
    let first_row = context.reading.rows().first().map_or(0, |row| row.span.start.line);
    if let Some(line) = context.reading.seam(context.text) {
        let message = "this empty line is skipped, so the rows above and below it are one maze; a \
                       second maze needs a file of its own";
        report.add(|| Finding::at(context.text.line_span(line), message));
    }
    for line in context.reading.unread_lines(context.text) {
        let opens_string =
            ["\"\"\"", "'''", "`"].iter().any(|it| context.text.line(line).contains(it));
        let message = match line < first_row {
            true if opens_string => {
                "this line is not read; if it holds the first row, put that on a line of its own"
            }
            true => {
                "this line is not read; if it names the endpoints, set `start=ROW,COL` and `exit=ROW,COL`"
            }
            false => "the grid ends above this line, and the rest of the file is not read",
        };
        report.add(|| {
            Finding::at(Span::on_line(line, 0..context.text.part(line, 0..200).len()), message)
        });
    }
}

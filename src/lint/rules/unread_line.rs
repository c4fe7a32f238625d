use super::{Context, Finding, Level, Report, Rule};
use crate::text::Span;

pub static RULE: Rule = Rule {
    summary: "A line beside the grid may say something that maze-lsp does not read.",
    doc: "
A title, a size and the endpoints' numbers may stand around a grid. Other lines with numbers in them are
reported, as are endpoints that land on floor under no way of counting, and the first line of other text
below the last maze.

```maze
3 5
1 1 1
#####
#   #
#####
```

Say what the line means with `start` and `exit` settings, and then turn it into a comment or turn this
rule off.",
    ..Rule::new("unread-line", Level::Warning, check)
};

fn check(context: &Context, report: &mut Report) {
    for line in context.reading.unread_lines() {
        let message = match line < context.reading.block.body.start {
            true => {
                "this line is not read; if it names the endpoints, set `start=ROW,COL` and `exit=ROW,COL`"
            }
            false => "the grid ends above this line, which is not read",
        };
        report.add(|| {
            Finding::at(Span::on_line(line, 0..context.text.part(line, 0..200).len()), message)
        });
    }
}

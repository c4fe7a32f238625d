use super::{Context, Finding, Level, Report, Rule, RuleId, msg};
use crate::text::Span;

pub static RULE: Rule = Rule {
    summary: msg::unread_line_summary,
    doc: msg::unread_line_doc,
    example: "
3 5
1 1 1
#####
#   #
#####",
    ..Rule::new(RuleId::UnreadLine, Level::Warning, check)
};

fn check(context: &Context, report: &mut Report) {
    for line in context.reading.unread_lines() {
        let message = match line < context.reading.block.body.start {
            true => msg::unread_line_above(),
            false => msg::unread_line_below(),
        };
        report.add(|| {
            Finding::at(Span::on_line(line, 0..context.text.part(line, 0..200).len()), message)
        });
    }
}

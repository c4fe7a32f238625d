//! Diagnostics in the style of rustc.

use annotate_snippets::{AnnotationKind, Group, Origin, Renderer, Snippet};

use super::finding::Finding;
use super::output::for_terminal;
use crate::ide::Snapshot;
use crate::lint::Diagnostic;
use crate::messages::msg;
use crate::settings::Level;
use crate::text::{Span, printable};

/// How many bytes of a line are shown on each side of a fault.
const REACH: usize = 200;
/// Naming a fix may take a search, so it is done for the first faults of modest mazes.
const MAX_ADVISED: usize = 10;
const MAX_ADVISED_CELLS: u64 = 100_000;

pub fn render<'a>(
    file: &str,
    snapshot: &Snapshot,
    diagnostics: impl IntoIterator<Item = &'a Diagnostic>,
    colour: bool,
) -> Vec<String> {
    let grid = &snapshot.maze().open;
    let is_modest = u64::from(grid.rows()) * u64::from(grid.cols()) <= MAX_ADVISED_CELLS;
    let render = |(place, diagnostic): (usize, &Diagnostic)| {
        // The rows above and below show what a fault in the grid is next to.
        let has_context = !diagnostic.cells.is_empty() && diagnostic.level <= Level::Warning;
        let mut group = group(Finding::of(file, snapshot, diagnostic), has_context);
        if is_modest && place < MAX_ADVISED && diagnostic.level <= Level::Warning {
            let fixes = snapshot.lint().fixes(diagnostic).into_iter().take(2);
            let help = annotate_snippets::Level::HELP.with_name(snapshot.say(&msg::label_help()));
            group =
                group.elements(fixes.map(|fix| help.clone().message(snapshot.say(&fix.title()))));
        }
        draw(group, colour)
    };
    diagnostics.into_iter().enumerate().map(render).collect()
}

pub fn render_one(finding: Finding, colour: bool) -> String {
    draw(group(finding, false), colour)
}

fn draw(group: Group, colour: bool) -> String {
    if colour { Renderer::styled() } else { Renderer::plain() }.render(&[group])
}

fn group(finding: Finding, has_context: bool) -> Group {
    let Finding { text, span: Span { start, end }, .. } = finding;
    let file = printable(finding.file);
    let (level, label) = match finding.level {
        Level::Error => (annotate_snippets::Level::ERROR, msg::label_error()),
        Level::Warning => (annotate_snippets::Level::WARNING, msg::label_warning()),
        Level::Info => (annotate_snippets::Level::NOTE, msg::label_info()),
        Level::Hint | Level::Off => (annotate_snippets::Level::NOTE, msg::label_hint()),
    };
    let level = level.with_name(finding.locale.say(&label));
    let title = level.primary_title(finding.locale.say(finding.message)).id(finding.rule.name());
    let from = start.byte as usize;
    let to = if end.line == start.line { end.byte as usize } else { usize::MAX }.min(from + REACH);
    let left = from.saturating_sub(REACH);

    let context = u32::from(has_context && left == 0);
    let lines =
        start.line.saturating_sub(context)..(start.line + context + 1).min(text.line_count());
    let part = |line, bytes| for_terminal(&text.part(line, bytes));
    let mut source: String =
        (lines.start..start.line).map(|line| part(line, 0..to + REACH) + "\n").collect();
    source += &part(start.line, left..from);
    let marked = source.len();
    source += &part(start.line, from..to);
    let marked = marked..source.len();
    source += &part(start.line, to..to + REACH);
    source.extend(
        (start.line + 1..lines.end)
            .filter(|&line| text.line_len(line) > 0)
            .map(|line| format!("\n{}", part(line, 0..to + REACH))),
    );

    let snippet = Snippet::source(source)
        .line_start(lines.start as usize + 1)
        .fold(false)
        .annotation(AnnotationKind::Primary.span(marked));
    match left {
        0 => title.element(snippet.path(file)),
        _ => title
            .element(
                Origin::path(file).line(start.line as usize + 1).char_column(finding.column(start)),
            )
            .element(snippet),
    }
}

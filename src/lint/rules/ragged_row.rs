use super::{
    Cell, Context, Diagnostic, Finding, Fix, Level, Remedy, Report, Role, Rule, RuleId, msg,
};
use crate::notation::{Form, Lack};

pub static RULE: Rule = Rule {
    summary: msg::ragged_row_summary,
    doc: msg::ragged_row_doc,
    example: "
#####
#S E##
#   #
#####",
    fixes,
    ..Rule::new(RuleId::RaggedRow, Level::Warning, check)
};

/// The rows that are too short, but for those that `missing-border` reports.
fn short_rows<'a>(context: Context<'a>) -> impl Iterator<Item = u32> + 'a {
    let Context { reading, maze, .. } = context;
    let holes = reading.endpoints.gaps.iter().flat_map(|gap| &gap.cells);
    let mut holed: Vec<u32> =
        holes.filter(|cell| cell.col >= reading.row_len(cell.row)).map(|cell| cell.row).collect();
    holed.sort_unstable();
    let cols = maze.open.cols();
    let candidates =
        reading.grid.rows.iter().zip(0..).filter(move |it| it.0.filled < cols).map(|it| it.1);
    let has_outside =
        !context.reach.outside().is_empty() || reading.inference.best.outside.is_some();
    let is_typed =
        move |row| reading.endpoints.lack == Some(Lack::Bottom) && row + 1 == maze.open.rows();
    candidates.filter(move |&row| {
        reading.row_len(row) < cols
            && !(has_outside
                || reading.has_swallowed_cells(row)
                || is_typed(row)
                || reading.is_shifted(row))
            && holed.binary_search(&row).is_err()
    })
}

fn lost_spaces(context: &Context, row: u32) -> bool {
    let Context { reading, maze, .. } = context;
    let ends_in_post = maze.is_post(Cell::new(row, maze.open.cols() - 1));
    // An array's rows end in a bracket or a quote, so no editor strips them.
    let may_be_stripped = reading.block.literal.as_ref().is_none_or(|it| it.form == Form::Text)
        && !reading.grid.rows[row as usize].absent;
    reading.legend.floor_is_blank() && may_be_stripped && !ends_in_post
}

fn check(context: &Context, report: &mut Report) {
    let Context { reading, maze, text, .. } = *context;
    let (cols, width) = (maze.open.cols(), maze.size().1);
    // This spares most keystrokes a look at every row.
    if [reading.grid.widths.shortest, reading.grid.widths.longest] == [cols; 2] {
        return;
    }
    let describe = |row: u32, len: u32| match maze.stride() {
        1 => msg::row_length(row + maze.origin, len, width),
        _ => msg::line_length(len > cols, width),
    };
    for (row, index) in reading
        .grid
        .rows
        .iter()
        .zip(0..)
        .filter(|it| it.0.filled > cols && !reading.is_shifted(it.1))
    {
        report.add(|| {
            let span = Some(reading.grid.run_span(text, index, cols..row.filled));
            Finding { span, ..Finding::on([Cell::new(index, cols)], describe(index, row.filled)) }
        });
    }
    for row in short_rows(*context) {
        report.add(|| {
            let (len, has_safe_fix) = (reading.row_len(row), lost_spaces(context, row));
            let message = match (reading.grid.rows[row as usize].absent, has_safe_fix) {
                (true, _) => msg::line_missing(row % 2 == 0),
                (_, true) => describe(row, len).and([msg::read_with_spaces()]),
                _ => describe(row, len),
            };
            Finding { has_safe_fix, ..Finding::on([Cell::new(row, len)], message) }
        });
    }
}

fn fixes<'a>(context: Context<'a>, diagnostic: &'a Diagnostic) -> Vec<Fix<'a>> {
    let Context { editor, maze, .. } = context;
    let Cell { row, col } = diagnostic.cells[0];
    if !context.reading.grid.shape.format.is_linewise() {
        return Vec::new();
    }
    if col == maze.open.cols() {
        return editor
            .trim_row(row)
            .map(|plan| Fix::new(Remedy::TrimRow, || Ok(plan)))
            .into_iter()
            .collect();
    }
    if diagnostic.has_safe_fix {
        let rows = short_rows(context).filter(move |&row| lost_spaces(&context, row));
        return vec![Fix::new(Remedy::RestoreSpaces, move || editor.pad_rows(rows, Role::Floor))];
    }
    let pad = |remedy, role| Fix::new(remedy, move || editor.pad_rows([row].into_iter(), role));
    match maze.stride() {
        1 => vec![
            pad(Remedy::PadRow { is_wall: false }, Role::Floor),
            pad(Remedy::PadRow { is_wall: true }, Role::Wall),
        ],
        _ => vec![pad(Remedy::CompleteLine, Role::Floor)],
    }
}

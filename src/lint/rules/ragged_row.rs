use super::{Cell, Context, Diagnostic, Finding, Fix, Level, Report, Role, Rule};
use crate::notation::{Form, Lack};
use crate::text::count;

pub static RULE: Rule = Rule {
    summary: "A row is longer or shorter than the others.",
    doc: "
Cells past the maze's width are ignored, and cells that a row lacks are floor. A short row that leaves a
hole in the border is a `missing-border` instead.

```maze
#####
#S E##
#   #
#####
```

Fixes: restore the trailing spaces (safe); pad the row; trim it, which takes only floor and wall.",
    fixes,
    ..Rule::new("ragged-row", Level::Warning, check)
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
    let describe = |row: u32, len: u32| match maze.stride() {
        1 => format!(
            "row {} has {}, but the maze is {width} wide",
            row + maze.origin,
            count(len, "cell")
        ),
        _ => format!(
            "this line is {} than the maze, which is {} wide",
            if len > cols { "longer" } else { "shorter" },
            count(width, "room")
        ),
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
                (true, _) => format!(
                    "a line of {} is missing above this one",
                    if row % 2 == 0 { "posts" } else { "rooms" }
                ),
                (_, true) => describe(row, len) + "; it is read as if it ended in spaces",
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
            .map(|plan| Fix::new("Trim the row", || Ok(plan)))
            .into_iter()
            .collect();
    }
    if diagnostic.has_safe_fix {
        let rows = short_rows(context).filter(move |&row| lost_spaces(&context, row));
        return vec![Fix {
            is_safe: true,
            ..Fix::new("Restore trailing spaces", move || editor.pad_rows(rows, Role::Floor))
        }];
    }
    let pad = |title, role| Fix::new(title, move || editor.pad_rows([row].into_iter(), role));
    match maze.stride() {
        1 => vec![
            pad("Pad the row with floor", Role::Floor),
            pad("Pad the row with wall", Role::Wall),
        ],
        _ => vec![pad("Complete the line", Role::Floor)],
    }
}

//! All that VS Code asks after a keystroke in a large maze.

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use crate::client::{Client, Place, position, range};
use crate::files::text_of;
use crate::grids::{Dice, Kind};
use crate::report::{Columns, time};
use crate::timing::median;

const SIDE: u32 = 4001;
const LINES_IN_VIEW: u32 = 60;
const KEYSTROKES: usize = 5;

pub fn views() -> Result<()> {
    let mut columns = Columns::default();
    for kind in Kind::MAIN {
        columns.begin(format!("{kind} {SIDE}²"));
        let text = text_of(&kind.maze(SIDE, 0));
        let lines: Vec<&str> = text.lines().collect();
        let mut client = Client::of_maze_lsp()?;
        client.open(&text)?;
        let mut dice = Dice::new(0);
        let inner_wall = |&(row, col): &Place| lines[row as usize].as_bytes()[col as usize] == b'#';
        let first = (1..SIDE - 1).map(|col| (2, col)).find(inner_wall).context("no wall")?;
        let anywhere = std::iter::repeat_with(|| dice.cell(SIDE)).map(|it| (it.row, it.col));
        let anywhere: Vec<Place> = anywhere.filter(inner_wall).take(KEYSTROKES).collect();

        let near_start = open_and_close(&mut client, &[first; KEYSTROKES])?;
        for (index, (name, _)) in requests(first).iter().enumerate() {
            columns.add(format!("`{name}`"), time(median(near_start.iter().map(|it| it[index]))));
        }
        let total = |times: &[Vec<f64>]| time(median(times.iter().map(|it| it.iter().sum())));
        columns.add("All, after a wall near the start", total(&near_start));
        columns.add("All, after a wall anywhere", total(&open_and_close(&mut client, &anywhere)?));
    }
    columns.print("After a keystroke, each request in turn");
    Ok(())
}

/// For each keystroke, the time of each request.
fn open_and_close(client: &mut Client, walls: &[Place]) -> Result<Vec<Vec<f64>>> {
    let mut keystrokes = Vec::new();
    for (&(row, col), glyph) in walls.iter().flat_map(|wall| [(wall, " "), (wall, "#")]) {
        client.edit((row, col), (row, col + 1), glyph)?;
        let times = requests((row, col)).into_iter().map(|(method, params)| {
            let (time, reply) = client.ask(method, params)?;
            ensure!(!reply["result"].is_null(), "{method} has no result: {reply}");
            Ok(time)
        });
        keystrokes.push(times.collect::<Result<_>>()?);
    }
    Ok(keystrokes)
}

fn requests(cursor: Place) -> [(&'static str, Value); 5] {
    let top = cursor.0.saturating_sub(LINES_IN_VIEW / 2).min(SIDE - LINES_IN_VIEW);
    let (bottom, cursor) = (top + LINES_IN_VIEW, position(cursor));
    let window = json!({"row": 0, "col": 0, "rows": SIDE, "cols": SIDE});
    [
        ("textDocument/codeLens", json!({})),
        ("maze/status", json!({"position": cursor})),
        ("textDocument/semanticTokens/range", json!({"range": range((top, 0), (bottom, 0))})),
        ("maze/overlay", json!({"firstLine": top, "lastLine": bottom, "cursor": cursor})),
        ("maze/frame", json!({"view": "stack", "window": window, "scale": SIDE.div_ceil(1024)})),
    ]
}

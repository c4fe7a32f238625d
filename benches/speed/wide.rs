//! Every command, request and layout, on the classic maze and on large ones.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, json};

use crate::client::{Client, position, range};
use crate::files::{SMALL_MAZE, maze_lsp, output_of, save, scratch, text_of, time_process};
use crate::grids::Kind;
use crate::report::{Columns, time};
use crate::timing::median;

type Measure = fn(&Path, &str, &mut Columns) -> Result<()>;

/// Makes a table with a column for each of some named texts.
fn tabulate(title: &str, mazes: &[(String, String)], measure: Measure) -> Result<()> {
    let mut columns = Columns::default();
    for (name, text) in mazes {
        columns.begin(name.clone());
        measure(&save("wide.maze", text)?, text, &mut columns)?;
    }
    columns.print(title);
    Ok(())
}

pub fn wide() -> Result<()> {
    let large =
        [(Kind::Perfect, 1001), (Kind::Perfect, 4001), (Kind::Random, 4001), (Kind::Rooms, 4001)];
    let mut mazes = vec![("classic 10²".to_owned(), SMALL_MAZE.to_owned())];
    mazes.extend(
        large.map(|(kind, side)| (format!("{kind} {side}²"), text_of(&kind.maze(side, 0)))),
    );
    tabulate("Commands, whole process", &mazes, commands)?;
    tabulate("Requests, each the first after an edit", &mazes, requests)?;
    tabulate("Layouts", &mazes[..3], layouts)?;
    tabulate("Making a maze of the same size", &mazes[..3], generators)?;
    many_files()
}

/// The time of a command line, in which a word in `files` stands for its path.
fn run(line: &str, files: &[(&str, &Path)]) -> Result<String> {
    let path = |word| files.iter().find(|file| file.0 == word).map_or(Path::new(word), |it| it.1);
    let mut command = maze_lsp();
    command.args(line.split(' ').map(path)).current_dir(scratch("mazes")?);
    let (seconds, status) = time_process(&mut command)?;
    Ok(match status.code().with_context(|| format!("{line} was killed"))? {
        0 => time(seconds),
        1 => time(seconds) + " (faults)",
        2 => time(seconds) + " (refused)",
        _ => bail!("{line} ended with {status}"),
    })
}

fn commands(maze: &Path, _: &str, columns: &mut Columns) -> Result<()> {
    let solution = |view| output_of(maze_lsp().args(["solve", "--show", view]).arg(maze));
    let saved = |view| save(view, solution(view)?);
    let (drawn, coords, moves) = (saved("maze")?, saved("coords")?, saved("moves")?);
    let files = [("MAZE", maze), ("SOLVED", &drawn), ("COORDS", &coords), ("MOVES", &moves)];
    for line in [
        "check MAZE",
        "check SOLVED",
        "check MAZE --set profile=perfect",
        "solve MAZE",
        "solve MAZE --solver shortest",
        "solve MAZE --show path",
        "solve MAZE --show table",
        "solve MAZE --format json",
        "solve SOLVED --clear",
        "verify MAZE SOLVED",
        "verify MAZE COORDS",
        "verify MAZE MOVES",
        "stats MAZE",
        "convert MAZE --to array",
        "render MAZE --out a.svg",
        "render MAZE --out a.png",
        "render MAZE --out a.gif",
    ] {
        columns.add(format!("`{line}`"), run(line, &files)?);
    }
    Ok(())
}

fn generators(_: &Path, text: &str, columns: &mut Columns) -> Result<()> {
    let side = text.lines().count() | 1;
    for algorithm in ["backtracker", "prim", "kruskal", "wilson"] {
        let line = format!("generate --algorithm {algorithm}");
        let sized = format!("{line} --seed 0 --rows {side} --cols {side}");
        columns.add(format!("`{line}`"), run(&sized, &[])?);
    }
    let recipe = json!({"rows": side, "cols": side, "algorithm": "backtracker"});
    columns.add("`maze/generate`", outcome(Client::of_maze_lsp()?.call("maze/generate", recipe)?));
    Ok(())
}

/// Opens a corner and closes it, so that nothing computed before can be used again.
fn touch(client: &mut Client) -> Result<()> {
    [" ", "#"].into_iter().try_for_each(|glyph| client.edit((0, 0), (0, 1), glyph).map(drop))
}

fn outcome((seconds, reply): (f64, Value)) -> String {
    time(seconds) + if reply["error"].is_null() { "" } else { " (refused)" }
}

fn requests(_: &Path, text: &str, columns: &mut Columns) -> Result<()> {
    let mut client = Client::of_maze_lsp()?;
    columns.add("`didOpen` → diagnostics", time(client.open(text)?.0));
    let side = text.lines().count() as u32;
    let room = (side - 2, side - 2);
    let (at, cell) = (json!({"position": position(room)}), json!([room.0, room.1]));
    let actions = json!({"range": range(room, room), "context": {"diagnostics": []}});
    let window = json!({"row": 0, "col": 0, "rows": side, "cols": side});
    let frame = |view| json!({"view": view, "window": window, "scale": side.div_ceil(1024)});
    let overlay = json!({"firstLine": 0, "lastLine": 60, "cursor": position((1, 1))});
    for (method, remark, params) in [
        ("textDocument/hover", "", at.clone()),
        ("textDocument/codeAction", "", actions.clone()),
        ("textDocument/codeLens", "", json!({})),
        (
            "textDocument/semanticTokens/range",
            ", 60 lines",
            json!({"range": range((0, 0), (60, 0))}),
        ),
        ("textDocument/semanticTokens/full", "", json!({})),
        ("textDocument/documentHighlight", "", at.clone()),
        ("textDocument/documentSymbol", "", json!({})),
        ("textDocument/completion", "", at.clone()),
        ("maze/status", "", at.clone()),
        ("maze/locate", "", json!({"cell": cell})),
        ("maze/overlay", "", overlay),
        ("maze/frame", ", stack", frame("stack")),
        ("maze/frame", ", shortest", frame("shortest")),
        ("maze/frame", ", distance", frame("distance")),
        ("maze/edit", "", json!({"gesture": {"kind": "draw", "cells": [[1, 2], [2, 1], [3, 3]]}})),
        ("maze/render", ", PNG", json!({"format": "png", "view": "stack"})),
    ] {
        touch(&mut client)?;
        let name = format!("`{}`{remark}", method.trim_start_matches("textDocument/"));
        columns.add(name, outcome(client.ask(method, params)?));
    }

    let mut scrubbed = frame("stack");
    client.ask("maze/frame", scrubbed.clone())?;
    scrubbed["step"] = json!(side * side / 8);
    columns.add("`maze/frame`, then at another step", outcome(client.ask("maze/frame", scrubbed)?));
    client.ask("textDocument/hover", at.clone())?;
    columns.add("`hover`, then again", outcome(client.ask("textDocument/hover", at)?));

    for name in ["solve", "path", "shortest"] {
        let kind = format!("refactor.rewrite.maze.{name}");
        columns.add(format!("Applying `{name}`"), time(apply(&mut client, &actions, &kind)?));
    }
    // Walls above the exit and on its left cut it off.
    client.edit((room.0 - 1, room.1), (room.0 - 1, room.1 + 1), "#")?;
    client.edit((room.0, room.1 - 1), room, "#")?;
    columns.add("Applying the repair of an exit", time(apply(&mut client, &actions, "quickfix")?));
    Ok(())
}

/// The time to list the actions and run the first of a kind, up to its edit's acknowledgement.
fn apply(client: &mut Client, params: &Value, kind: &str) -> Result<f64> {
    touch(client)?;
    let (listing, reply) = client.ask("textDocument/codeAction", params.clone())?;
    let action =
        reply["result"].as_array().and_then(|all| all.iter().find(|it| it["kind"] == kind));
    let command = action.with_context(|| format!("{kind} is not offered"))?["command"].clone();
    let before = client.edits_offered;
    let (running, _) = client.call("workspace/executeCommand", command)?;
    ensure!(client.edits_offered > before, "{kind} made no edit");
    Ok(listing + running)
}

fn layouts(maze: &Path, text: &str, columns: &mut Columns) -> Result<()> {
    // Only a maze of odd size can have thin walls.
    let odd = save("odd.maze", text_of(&Kind::Perfect.maze(11, 0)))?;
    for layout in ["packed", "separated", "array", "thin", "movingai"] {
        let source = if layout == "thin" && text == SMALL_MAZE { &odd } else { maze };
        let text = output_of(maze_lsp().args(["convert", "--to", layout]).arg(source))?;
        let file = save("layout.maze", &text)?;
        let side = std::fs::read_to_string(source)?.lines().count();
        // A Moving AI map has no endpoints of its own.
        let ends = format!(" --set start=1,1 --set exit={0},{0}", side - 2);
        let ends = if layout == "movingai" { &ends } else { "" };
        for command in ["check", "solve"] {
            let line = format!("{command} MAZE{ends}");
            columns.add(format!("{layout}: `{command}`"), run(&line, &[("MAZE", &file)])?);
        }
        let mut client = Client::of_maze_lsp()?;
        columns.add(format!("{layout}: `didOpen`"), time(client.open(&text)?.0));
        columns.add(format!("{layout}: keystroke"), time(retype(&mut client, &text)?));
    }
    Ok(())
}

/// Opens and closes one wall, in the middle line of any layout.
fn retype(client: &mut Client, text: &str) -> Result<f64> {
    let mut middle = text.lines().zip(0..).skip(text.lines().count() / 2);
    let wall_in =
        |line: &str| Some(line.len() / 2 + line[line.len() / 2..].find(['#', '1', '|', '@'])?);
    let (line, row, col) =
        middle.find_map(|(line, row)| Some((line, row, wall_in(line)?))).context("no wall")?;
    let wall = &line[col..=col];
    let floor = match wall {
        "1" => "0",
        "@" => ".",
        _ => " ",
    };
    let (from, to) = ((row, col as u32), (row, col as u32 + 1));
    let times = [floor, wall].repeat(10).into_iter().map(|it| Ok(client.edit(from, to, it)?.0));
    Ok(median(times.collect::<Result<Vec<_>>>()?))
}

fn many_files() -> Result<()> {
    let folder = scratch("many")?;
    for seed in 0..10_000 {
        std::fs::write(
            folder.join(format!("{seed}.maze")),
            text_of(&Kind::Perfect.maze(21, seed)),
        )?;
    }
    let mut columns = Columns::default();
    columns.begin("One thread".to_owned());
    for line in ["check FOLDER", "stats FOLDER"] {
        columns.add(format!("`{line}`"), run(line, &[("FOLDER", &folder)])?);
    }
    columns.print("10,000 mazes of 21²");
    Ok(())
}

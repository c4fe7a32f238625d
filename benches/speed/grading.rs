//! `grade` on a class, and `verify` on long outputs.

use std::fs;

use anyhow::{Context, Result, ensure};
use maze_lsp::generate::{Recipe, generate};
use maze_lsp::maze::{Cell, Direction, Maze, Moves};
use maze_lsp::messages::Message;
use maze_lsp::solve::stack;

use crate::files::{maze_lsp, save, scratch, text_of, time_process};
use crate::report::{Comparison, Goal, time};

const STUDENTS: usize = 100;
const MAZES: u64 = 20;
const SIDE: u32 = 15;

pub fn grading() -> Result<()> {
    class()?;
    long_outputs()
}

fn maze(seed: u64) -> Result<Maze> {
    let recipe = Recipe { rows: SIDE, cols: SIDE, seed, loops: 0.1, ..Recipe::default() };
    Ok(generate(&recipe).map_err(Message::from)?)
}

/// Students take turns to print cells, moves, and an echo and a drawing, each in an order of theirs.
fn output(maze: &Maze, student: usize) -> Result<String> {
    let order = Direction::straight_orders().nth(student / 3 % 24).context("no order")?;
    let reordered = Maze { moves: Moves { order, ..Moves::four() }, ..maze.clone() };
    let path = stack(&reordered).path.context("no path")?;
    let marked = path.to_grid(&maze.open);
    let drawing = |mark| {
        let glyph = |cell| {
            if marked.get(cell) { mark } else { ["1 ", "0 "][usize::from(maze.open.get(cell))] }
        };
        let row = |row| (0..SIDE).map(move |col| glyph(Cell::new(row, col))).chain(["\n"]);
        (0..SIDE).flat_map(row).collect::<String>()
    };
    let answer = match student % 3 {
        0 => path.cells().map(|cell| format!("{} ", maze.label(cell))).collect(),
        1 => path.steps.iter().map(|way| way.letters()).collect(),
        _ => format!("{}\n{}", drawing("0 "), drawing("2 ")),
    };
    Ok(format!("Path found:\n{answer}\nLength: {}\n", path.steps.len()))
}

fn class() -> Result<()> {
    let (mazes, answers, copies) =
        (scratch("class/mazes")?, scratch("class/answers")?, scratch("class/copies")?);
    for seed in 0..MAZES {
        let maze = maze(seed)?;
        fs::write(mazes.join(format!("{seed}.maze")), text_of(&maze))?;
        for student in 0..STUDENTS {
            let folder = scratch(&format!("class/answers/{student}"))?;
            fs::write(folder.join(format!("{seed}.out")), output(&maze, student)?)?;
            fs::write(copies.join(format!("{student}-{seed}.maze")), text_of(&maze))?;
        }
    }
    let (ours, graded) = time_process(maze_lsp().arg("grade").arg(mazes).arg(answers))?;
    let (peer, checked) = time_process(maze_lsp().arg("check").arg(copies))?;
    ensure!(graded.success() && checked.success(), "every answer passes, and no maze has a fault");
    let mut table =
        Comparison::new("`grade`, whole process, against `check` of 2,000 such mazes", time);
    table.add(
        &format!("{STUDENTS} students on {MAZES} mazes of {SIDE}²"),
        ours,
        peer,
        Goal::Within(3.0),
    );
    Ok(())
}

fn long_outputs() -> Result<()> {
    let maze = maze(0)?;
    let file = save("answered.maze", text_of(&maze))?;
    let mut table = Comparison::new("`verify` of a 10 MB output, against one of 1 MB", time);
    let kinds = [
        ("lists of cells", output(&maze, 0)?),
        ("moves", output(&maze, 1)?),
        ("drawings", output(&maze, 2)?),
        ("pushes and pops", "push (1,2)\npop (1,2)\n".to_owned()),
    ];
    for (kind, part) in kinds {
        let judge = |bytes: usize| {
            let answer = save("long.out", part.repeat(bytes / part.len()) + &output(&maze, 0)?)?;
            let (time, status) = time_process(maze_lsp().arg("verify").arg(&file).arg(answer))?;
            ensure!(status.success(), "the {kind} end in a valid path");
            Ok(time)
        };
        table.add(kind, judge(10_000_000)?, judge(1_000_000)?, Goal::Within(13.0));
    }
    Ok(())
}

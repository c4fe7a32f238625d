//! The release binary against its peers. A round trip's time is the median of many.

use std::thread::sleep;
use std::time::Duration;

use anyhow::{Result, ensure};
use serde_json::json;

use crate::client::{Client, Place, position};
use crate::files::{SMALL_MAZE, maze_lsp, save, text_of, time_process};
use crate::grids::{Dice, Flat, Kind, SEEDS};
use crate::python::{self, Python};
use crate::report::{Comparison, Goal, megabytes, time};
use crate::timing::{median, once};

const SIDE: u32 = 4001;

/// The median time of two contenders, 0 and 1, who take turns of `streak` samples, so that both
/// get the same share of whatever else the machine does.
fn race(streak: usize, mut sample: impl FnMut(usize) -> Result<f64>) -> Result<[f64; 2]> {
    let mut times = [Vec::new(), Vec::new()];
    for side in (0..40 * streak).map(|index| index / streak % 2) {
        times[side].push(sample(side)?);
    }
    Ok(times.map(median))
}

fn opened(text: &str) -> Result<Client> {
    let mut client = Client::of_maze_lsp()?;
    client.open(text)?;
    Ok(client)
}

/// Turns a random inner cell from wall to floor or back, and then undoes that: the mean of the two.
fn flip_cell(client: &mut Client, lines: &[&str], dice: &mut Dice) -> Result<f64> {
    let cell = dice.cell(lines.len() as u32);
    let (from, to) = ((cell.row, cell.col), (cell.row, cell.col + 1));
    let old = &lines[cell.row as usize][cell.col as usize..][..1];
    let new = if old == "#" { " " } else { "#" };
    Ok(client.edit(from, to, new)?.0.midpoint(client.edit(from, to, old)?.0))
}

pub fn keystrokes() -> Result<()> {
    let mut table = Comparison::new("One cell changed → diagnostics, against a 10×10 maze", time);
    for kind in Kind::MAIN.into_iter().chain([Kind::Serpentine]) {
        let texts = [text_of(&kind.maze(SIDE, 0)), SMALL_MAZE.to_owned()];
        let mut clients = [opened(&texts[0])?, opened(&texts[1])?];
        let lines = texts.each_ref().map(|text| text.lines().collect::<Vec<_>>());
        let mut dice = Dice::new(0);
        let [large, small] = race(50, |it| flip_cell(&mut clients[it], &lines[it], &mut dice))?;
        table.add(&format!("{kind} {SIDE}²"), large, small, Goal::Within(3.0));
    }
    let mut clients = [Client::start(maze_lsp().arg("serve"), "open.py")?, opened(SMALL_MAZE)?];
    let function = "def scale(values, by):\n    \"\"\"Scales.\"\"\"\n    sizes = [1, 2, 3]\n    return call(values, 'by', by)\n\n";
    clients[0].open(&function.repeat(1000))?;
    let (lines, mut dice) = (SMALL_MAZE.lines().collect::<Vec<_>>(), Dice::new(0));
    let [source, small] = race(50, |it| match it {
        0 => Ok(clients[0].edit((2503, 11), (2503, 12), "k")?.0),
        _ => flip_cell(&mut clients[1], &lines, &mut dice),
    })?;
    table.add("5,000 lines of Python, with no maze", source, small, Goal::Within(2.0));
    Ok(())
}

/// What replaces which range.
struct Edit {
    name: &'static str,
    start: Place,
    end: Place,
    text: String,
}

fn other_edits(lines: &[&str]) -> Vec<Edit> {
    let edit = |name, start, end, text: &str| Edit { name, start, end, text: text.to_owned() };
    let rows = |count: usize| lines[1001..][..count].join("\n") + "\n";
    let (row, last) = (SIDE / 2, SIDE - 1);
    vec![
        edit("type a character", (row, 9), (row, 9), "#"),
        edit("type an unknown glyph", (row, 9), (row, 10), "?"),
        edit("break a line", (row, 999), (row, 999), "\n"),
        edit("replace a row", (row, 0), (row + 1, 0), &rows(1)),
        edit("insert a row", (row, 0), (row, 0), &rows(1)),
        edit("paste 100 rows", (row, 0), (row, 0), &rows(100)),
        edit("open the border", (0, 9), (0, 10), " "),
        edit("delete the last row", (last, 0), (SIDE, 0), ""),
        edit("erase the start", (1, 1), (1, 2), " "),
        edit("add a comment", (0, 0), (0, 0), "// a maze\n"),
        edit("set `moves=8`", (0, 0), (0, 0), "// maze: moves=8\n"),
    ]
}

/// The slower of making an edit and undoing it.
fn time_edit(client: &mut Client, lines: &[&str], edit: &Edit) -> Result<f64> {
    let Edit { start, end, text, .. } = edit;
    let old = match end.0 - start.0 {
        0 => lines[start.0 as usize][start.1 as usize..end.1 as usize].to_owned(),
        _ => lines[start.0 as usize..end.0 as usize].join("\n") + "\n",
    };
    let after = |(row, col), byte| if byte == b'\n' { (row + 1, 0) } else { (row, col + 1) };
    let new_end = text.bytes().fold(*start, after);
    let (mut forth, mut back) = (Vec::new(), Vec::new());
    for _ in 0..5 {
        forth.push(client.edit(*start, *end, text)?.0);
        back.push(client.edit(*start, new_end, &old)?.0);
    }
    Ok(median(forth).max(median(back)))
}

pub fn edits() -> Result<()> {
    let mut python = Python::start()?;
    let mut results = Vec::new();
    for kind in Kind::MAIN {
        let maze = kind.maze(SIDE, 0);
        let (text, (labelling, _)) = (text_of(&maze), python.run("label", &Flat::new(&maze))?);
        let (mut client, lines) = (Client::of_maze_lsp()?, text.lines().collect::<Vec<_>>());
        let (_, faults) = client.open(&text)?;
        for (index, edit) in other_edits(&lines).iter().enumerate() {
            let ours = time_edit(&mut client, &lines, edit)?;
            results.push((index, format!("{}, {kind}", edit.name), ours, labelling));
        }
        ensure!(client.edit((0, 0), (0, 0), "")?.1 == faults, "undoing left other diagnostics");
    }
    let title = "Any other edit or its undo → diagnostics at 4001², against OpenCV's labelling";
    let mut table = Comparison::new(title, time);
    // Each edit is shown on the kind of grid where its ratio is worst.
    results.sort_by(|a, b| a.0.cmp(&b.0).then((a.3 / a.2).total_cmp(&(b.3 / b.2))));
    results.dedup_by_key(|result| result.0);
    for (_, case, ours, peer) in results {
        table.add(&case, ours, peer, Goal::Faster(3.0));
    }
    Ok(())
}

pub fn check() -> Result<()> {
    let mut python = Python::start()?;
    let mut table = Comparison::new("`check`, whole process, against OpenCV's labelling", time);
    for seed in SEEDS {
        let maze = Kind::Perfect.maze(SIDE, seed);
        let file = save("perfect.maze", text_of(&maze))?;
        let (ours, status) = time_process(maze_lsp().arg("check").arg(file))?;
        let (peer, regions) = python.run("label", &Flat::new(&maze))?;
        ensure!(status.success() && regions == 1, "a perfect maze has one region and no fault");
        table.add(&format!("perfect {SIDE}², seed {seed}"), ours, peer, Goal::Faster(2.0));
    }
    Ok(())
}

/// A server with a small file, a character in it to retype, and a place where it has a hover.
struct Subject {
    start: fn() -> Result<Client>,
    text: &'static str,
    key: (Place, [&'static str; 2]),
    hover: Place,
}

const OURS: Subject = Subject {
    start: Client::of_maze_lsp,
    text: SMALL_MAZE,
    key: ((8, 7), ["#", " "]),
    hover: (3, 2),
};

const RUFF: Subject = Subject {
    start: || Client::start(python::program("ruff")?.arg("server"), "open.py"),
    text: "import os  # noqa: F401\n\n\ndef double(x):\n    return x * 2\n",
    key: ((4, 11), ["y", "x"]),
    hover: (0, 20),
};

impl Subject {
    fn launch(&self) -> Result<Client> {
        let mut client = (self.start)()?;
        client.open(self.text)?;
        Ok(client)
    }

    /// Makes a fault and mends it: the mean of the two.
    fn keystroke(&self, client: &mut Client) -> Result<f64> {
        let ((row, col), glyphs) = self.key;
        let [broken, mended] = glyphs.map(|glyph| client.edit((row, col), (row, col + 1), glyph));
        let (broken, mended) = (broken?, mended?);
        ensure!(broken.1 > 0, "the keystroke should make a fault");
        Ok(broken.0.midpoint(mended.0))
    }

    fn hover(&self, client: &mut Client) -> Result<f64> {
        let (time, reply) =
            client.ask("textDocument/hover", json!({"position": position(self.hover)}))?;
        ensure!(reply["result"].is_object(), "there is no hover: {reply}");
        Ok(time)
    }
}

fn memory_at_rest(client: &Client) -> Result<f64> {
    sleep(Duration::from_millis(200));
    client.memory()
}

pub fn ruff() -> Result<()> {
    let (subjects, mut clients) = ([OURS, RUFF], [OURS.launch()?, RUFF.launch()?]);
    let mut table = Comparison::new("A small file, against `ruff server`", time);
    let [ours, peer] = race(2, |it| {
        let (time, client) = once(|| subjects[it].launch());
        client.map(|_| time)
    })?;
    table.add("start → first diagnostics", ours, peer, Goal::Faster(3.0));
    let [ours, peer] = race(50, |it| subjects[it].keystroke(&mut clients[it]))?;
    table.add("keystroke → diagnostics", ours, peer, Goal::Faster(2.0));
    let [ours, peer] = race(50, |it| subjects[it].hover(&mut clients[it]))?;
    table.add("hover", ours, peer, Goal::Faster(2.0));

    let mut table = Comparison::new("Memory at rest", megabytes);
    let (ours, peer) = (memory_at_rest(&clients[0])?, memory_at_rest(&clients[1])?);
    table.add("a small file, against `ruff server`", ours, peer, Goal::Within(0.5));
    for kind in Kind::MAIN {
        let text = text_of(&kind.maze(SIDE, 0));
        let memory = memory_at_rest(&opened(&text)?)?;
        let case = format!("{kind} {SIDE}², against the file's size");
        table.add(&case, memory, text.len() as f64, Goal::Within(5.0));
    }
    Ok(())
}

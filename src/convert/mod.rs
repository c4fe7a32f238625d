//! Writes a maze afresh in any layout, and says what could not come along.

mod lattice;
mod losses;
mod pairs;
mod remarks;

use std::sync::Arc;

pub use losses::own_glyphs;
use remarks::Remarks;

use crate::maze::{Maze, Walls};
use crate::messages::{Message, msg};
use crate::notation::{CROWDED, Document, Editor, EndsBy, Reading, Refusal, Setting, kind};
use crate::settings::{Config, Layout, Settings, spelt};
use crate::text::{MAX_BYTES, Text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Converted {
    pub text: String,
    /// A sentence for each thing that the text lacks or has differently.
    pub notes: Vec<Message>,
}

/// The kind of walls that a layout draws.
pub fn walls_of(layout: Layout) -> Walls {
    kind(layout).walls
}

/// A maze as a new file. Its walls must be [those of the layout](walls_of).
pub fn write(maze: &Maze, layout: Layout) -> Result<Converted, Refusal> {
    let pairs = pairs::needed(maze, layout, &Settings::default(), &Settings::default());
    Ok(compose(grid(maze, layout)?, layout, &pairs, &[]))
}

/// Like [`write()`], for a place where the settings `around` hold, and need no repeating.
pub fn write_among(maze: &Maze, layout: Layout, around: &Settings) -> Result<Converted, Refusal> {
    let grid = grid(maze, layout)?;
    let mut pairs = pairs::needed(maze, layout, &Settings::default(), around);
    pairs.extend(pairs::glyphs(&read(&grid, &Settings::default()), around));
    pairs.retain(|pair| Settings::of(std::slice::from_ref(pair)).over(around) != *around);
    Ok(compose(grid, layout, &pairs, &[]))
}

/// One maze of a text, in the layout `to`.
pub fn convert(source: Editor, to: Layout) -> Result<Converted, Refusal> {
    let Editor { reading, text, .. } = source;
    refuse_unclear(reading)?;
    let mut notes = Vec::new();
    let mut maze = lattice::with_walls(reading.maze(), walls_of(to), &mut notes)?;
    if matches!(kind(to).ends_by, EndsBy::Numbers { .. }) && maze.exits.len() > 1 {
        maze.exits.truncate(1);
        notes.push(msg::one_exit_kept(maze.label(maze.exits[0])));
    }
    let remarks = Remarks::of(source);
    notes.extend(remarks.notes(kind(to).is_strict).into_iter().chain(losses::notes(reading, to)));

    // A tiny or unusual grid may pass for another, unless settings name its layout and its glyphs.
    let (grid, around) = (grid(&maze, to)?, &reading.config.defaults);
    let Settings { profile, levels, language, .. } = reading.settings.clone();
    for is_spelt_out in [false, true] {
        let kept = Settings {
            profile,
            language: language.filter(|_| reading.comments.pair("language").is_some()),
            levels: levels.clone(),
            layout: is_spelt_out.then_some(to),
            ..Settings::default()
        };
        let mut pairs = pairs::needed(&maze, to, &kept, around);
        if is_spelt_out || *around != Settings::default() {
            pairs.extend(glyph_pins(&grid, &maze, to, is_spelt_out, around));
        }
        // It may stay beside its `maze.toml` or leave. What a note says to set is taken as set.
        let written = compose(grid.clone(), to, &pairs, &remarks.lines);
        let told = if kind(to).is_strict { Settings::of(&pairs) } else { Settings::default() };
        let is_kept = |defaults: &Settings| {
            reads_as(&read(&written.text, &told.clone().over(defaults)), &maze)
        };
        if is_kept(&Settings::default()) && (*around == Settings::default() || is_kept(around)) {
            notes.extend(written.notes);
            let text = if text.newline() == "\n" {
                written.text
            } else {
                written.text.replace('\n', text.newline())
            };
            return Ok(Converted { text, notes });
        }
    }
    Err(msg::would_read_differently(to.name()))
}

/// What is not understood can't be written again.
fn refuse_unclear(reading: &Reading) -> Result<(), Refusal> {
    let maze = reading.maze();
    let is_ragged = |row: &crate::notation::Row| {
        let may_be_short =
            reading.legend.floor_is_blank() || reading.inference.best.outside.is_some();
        row.filled > maze.open.cols() || (row.len < maze.open.cols() && !may_be_short)
    };
    let reason = if let Some(reason) = reading.not_a_maze {
        reason.into()
    } else if let Some(problem) = reading.config.problems.first() {
        problem.clone()
    } else if let Some(error) = reading.comments.pairs.iter().find_map(|pair| pair.error.as_ref()) {
        error.message.clone()
    } else if let Some(entry) = reading.legend.entry(CROWDED) {
        msg::text_misfits(maze.label(entry.first))
    } else if let Some(row) = reading.grid.rows.iter().position(is_ragged) {
        msg::row_is_ragged(row as u32 / maze.stride() + maze.origin)
    } else {
        return Ok(());
    };
    Err(reason)
}

fn grid(maze: &Maze, layout: Layout) -> Result<String, Refusal> {
    // A corner shows how many bytes a cell takes, before the whole is written.
    let (rows, cols) = (maze.open.rows(), maze.open.cols());
    let (part_rows, part_cols) = (rows.min(65), cols.min(65));
    let is_large = u64::from(rows) * u64::from(cols) > MAX_BYTES as u64 / 16;
    let part = || Maze {
        open: crate::maze::BitGrid::from_fn(part_rows, part_cols, |it| maze.open.get(it)),
        walls: maze.walls,
        ..Maze::default()
    };
    let estimate = || {
        (kind(layout).write)(&part(), false).len() as u64 * u64::from(rows) * u64::from(cols)
            / u64::from(part_rows * part_cols)
    };
    let text = (!is_large || estimate() * 9 / 10 <= MAX_BYTES as u64)
        .then(|| (kind(layout).write)(maze, pairs::shows_endpoints(maze, layout)));
    text.filter(|it| it.len() <= MAX_BYTES)
        .ok_or_else(|| msg::would_pass_limit(layout.name(), MAX_BYTES >> 20))
}

fn compose(mut text: String, layout: Layout, pairs: &[Setting], comments: &[String]) -> Converted {
    let pairs = pairs
        .iter()
        .map(|(key, value)| format!("{key}={}", spelt(value)))
        .collect::<Vec<_>>()
        .join(" ");
    let mut notes = Vec::new();
    if kind(layout).is_strict {
        notes
            .extend((!pairs.is_empty()).then(|| msg::tools_take_no_comment(layout.name(), &pairs)));
    } else {
        let settings = (!pairs.is_empty()).then(|| format!("// maze: {pairs}"));
        text.insert_str(
            0,
            &comments.iter().chain(&settings).flat_map(|line| [line, "\n"]).collect::<String>(),
        );
    }
    Converted { text, notes }
}

/// The glyphs that must be named for a grid to read as `maze`.
fn glyph_pins(
    grid: &str,
    maze: &Maze,
    to: Layout,
    is_spelt_out: bool,
    around: &Settings,
) -> Vec<Setting> {
    let wall = (is_spelt_out && maze.walls == Walls::Blocks)
        .then(|| ["#", "@"].into_iter().find(|it| grid.contains(it)).unwrap_or("1"));
    let mut pins: Vec<Setting> = wall.into_iter().map(|wall| ("wall", wall.to_owned())).collect();
    let alone = read(grid, &Settings { layout: Some(to), ..Settings::of(&pins) });
    pins.extend(
        pairs::glyphs(&alone, around).into_iter().filter(|it| it.0 != "wall" || wall.is_none()),
    );
    pins
}

fn read(text: &str, defaults: &Settings) -> Document {
    Document::new(
        &Text::new(text),
        Arc::new(Config { defaults: defaults.clone(), ..Config::default() }),
    )
}

fn reads_as(document: &Document, maze: &Maze) -> bool {
    let read = document.maze(0).maze();
    document.mazes().len() == 1
        && document.maze(0).doubt().is_none()
        && (read.start == maze.start || maze.start.is_none())
        && (read.exits == maze.exits || maze.exits.is_empty())
        && (&read.open, read.walls, &read.moves.order, read.origin)
            == (&maze.open, maze.walls, &maze.moves.order, maze.origin)
}

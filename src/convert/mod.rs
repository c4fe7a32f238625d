//! Writes a maze afresh in any layout, and says what could not come along.

mod grid;
mod lattice;
mod pairs;
mod remarks;

use crate::maze::{Maze, Walls};
use crate::notation::{Reading, Refusal, Role, Row, Source};
use crate::settings::{Config, Layout, Settings};
use crate::text::{Lines, MAX_BYTES, Text};
use remarks::Remarks;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Converted {
    pub text: String,
    /// A sentence for each thing that the text lacks or has differently.
    pub notes: Vec<String>,
}

/// The kind of walls that a layout draws.
pub fn walls_of(layout: Layout) -> Walls {
    if layout == Layout::Thin { Walls::Thin } else { Walls::Blocks }
}

/// A maze as a new file. Its walls must be [those of the layout](walls_of).
pub fn write(maze: &Maze, layout: Layout) -> Result<Converted, Refusal> {
    write_among(maze, layout, &Settings::default())
}

/// Like [`write()`], for a place where the settings `around` hold, and need no repeating.
pub fn write_among(maze: &Maze, layout: Layout, around: &Settings) -> Result<Converted, Refusal> {
    let mut pairs = pairs::needed(maze, layout, &Settings::default(), around);
    pairs.retain(|(key, value)| {
        let mut changed = around.clone();
        changed.set(key, value).is_ok() && changed != *around
    });
    compose(maze, layout, &pairs, &[])
}

/// The maze that `reading` found in `text`, in the layout `to`.
pub fn convert(reading: &Reading, text: &dyn Lines, to: Layout) -> Result<Converted, Refusal> {
    refuse_unclear(reading)?;
    let mut notes = Vec::new();
    let maze = lattice::with_walls(reading.maze(), walls_of(to), &mut notes)?;
    let remarks = Remarks::of(reading, text);
    if to != Layout::MovingAi {
        notes.extend(remarks.notes());
        notes.extend(endpoint_notes(reading));
    }
    if reading.has_marks() {
        notes.push("the drawn path and dead ends are left out; solving draws them again".into());
    }
    if reading.size_line().is_some() && !states_size(reading.layout()) && !states_size(to) {
        notes.push("the line that states the size is left out".into());
    }

    // A tiny or unusual grid may pass for another layout, unless a comment names its own.
    let Settings { profile, levels, .. } = reading.settings().clone();
    let around = &reading.config().defaults;
    for layout in [None, Some(to)] {
        let kept = Settings { profile, levels: levels.clone(), layout, ..Settings::default() };
        let written = compose(&maze, to, &pairs::needed(&maze, to, &kept, around), &remarks.lines)?;
        let result = Text::new(written.text);
        // It may stay beside its `maze.toml` or leave. A movingai map gets a note instead.
        let is_kept = |defaults: &Settings| reads_as(&result, defaults, &maze, to);
        let is_alone = *around == Settings::default() || to == Layout::MovingAi;
        if is_kept(&Settings::default()) && (is_alone || is_kept(around)) {
            notes.extend(written.notes);
            return Ok(Converted { text: result.as_str().replace('\n', text.newline()), notes });
        }
    }
    Err(Refusal::new(format!("as {} this would read as a different maze", to.name())))
}

fn states_size(layout: Layout) -> bool {
    matches!(layout, Layout::Array | Layout::MovingAi)
}

/// What is not understood can't be written again.
fn refuse_unclear(reading: &Reading) -> Result<(), Refusal> {
    let maze = reading.maze();
    let blank_floor = reading.legend().floor_is_blank();
    let is_ragged =
        |row: &Row| row.filled > maze.open.cols() || (row.len < maze.open.cols() && !blank_floor);
    let reason = if let Some(reason) = reading.not_a_maze() {
        reason.to_string()
    } else if let Some(problem) = reading.config().problems.first() {
        problem.clone()
    } else if let Some(error) = reading.pairs().iter().find_map(|pair| pair.error.as_ref()) {
        error.to_string()
    } else if let Some(run) = reading.unknown_runs().first() {
        format!("the glyph at {} is neither wall nor floor", maze.label(run.first))
    } else if let Some(row) = reading.rows().iter().position(is_ragged) {
        format!("row {} is not as long as the others", row as u32 / maze.stride() + maze.origin)
    } else {
        return Ok(());
    };
    Err(Refusal::new(reason))
}

fn endpoint_notes(reading: &Reading) -> impl Iterator<Item = String> {
    let (maze, ends) = (reading.maze(), reading.endpoints());
    let assumed = |name, source: Option<Source>, cell: Option<&_>| {
        let label = maze.label(*cell.filter(|_| source.is_some_and(Source::is_assumed))?);
        Some(format!("the {name} at {label} was assumed, and is now written in"))
    };
    let starts = reading.markers(Role::Start);
    let unused = starts.iter().find(|&&cell| maze.start != Some(cell));
    let exits = reading.markers(Role::Exit);
    let unused =
        unused.or_else(|| exits.iter().find(|&&cell| maze.is_room(cell) && !maze.is_exit(cell)));
    [
        assumed("start", ends.start, maze.start.as_ref()),
        assumed("exit", ends.exit, maze.exits.first()),
        unused.map(|&cell| format!("the unused marker at {} is left out", maze.label(cell))),
    ]
    .into_iter()
    .flatten()
}

fn compose(
    maze: &Maze,
    layout: Layout,
    pairs: &[(&str, String)],
    comments: &[String],
) -> Result<Converted, Refusal> {
    if grid::length(maze, layout) > MAX_BYTES {
        let (name, limit) = (layout.name(), MAX_BYTES >> 20);
        return Err(Refusal::new(format!(
            "as {name} this maze would pass the limit of {limit} MiB"
        )));
    }
    let pairs =
        pairs.iter().map(|(key, value)| format!("{key}={value}")).collect::<Vec<_>>().join(" ");
    let (mut head, mut notes) = (String::new(), Vec::new());
    if layout == Layout::MovingAi {
        // The benchmarks' own readers accept nothing but the header and the rows.
        if !pairs.is_empty() {
            notes.push(format!("a movingai map holds only walls; to keep the rest, set {pairs}"));
        }
        if !comments.is_empty() {
            notes.push("a movingai map holds no title or comments, so they are left out".into());
        }
    } else {
        head.extend(comments.iter().flat_map(|comment| [comment, "\n"]));
        if !pairs.is_empty() {
            head += &format!("// maze: {pairs}\n");
        }
    }
    Ok(Converted { text: grid::write(maze, layout, head), notes })
}

fn reads_as(text: &Text, defaults: &Settings, maze: &Maze, layout: Layout) -> bool {
    let config = Config { defaults: defaults.clone(), ..Config::default() };
    let reading = Reading::new(text, config.into());
    let read = reading.maze();
    let keeps_rest = (read.start == maze.start || maze.start.is_none())
        && (read.exits == maze.exits || maze.exits.is_empty())
        && (&read.moves, read.origin) == (&maze.moves, maze.origin);
    (&read.open, read.walls) == (&maze.open, maze.walls)
        && (keeps_rest || layout == Layout::MovingAi)
}

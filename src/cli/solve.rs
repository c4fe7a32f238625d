//! `maze-lsp solve`

use std::path::PathBuf;

use anstyle::{AnsiColor, Style};
use anyhow::{Result, bail};
use serde::{Serialize, Serializer};

use super::input::{SetArgs, Source};
use super::progress::with_spinner;
use super::{Status, animate, excerpt, output};
use crate::ide::{Action, Snapshot, Solver};
use crate::maze::{Cell, Coords, Maze, Path};
use crate::notation::{Drawing, Role};
use crate::render::text as views;
use crate::settings::Level;
use crate::text::{Lines, Text, apply, count};

#[derive(clap::Args)]
pub struct Args {
    /// The maze; - is standard input
    file: PathBuf,
    #[arg(long, value_enum, default_value_t)]
    solver: Solver,
    #[arg(long, value_enum, default_value_t)]
    show: View,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Put the marks into the file, instead of printing it
    #[arg(long, conflicts_with = "show")]
    write: bool,
    /// Take the marks out, instead of solving
    #[arg(long, conflicts_with_all = ["solver", "show", "format"])]
    clear: bool,
    /// Play the stack solver's search in the terminal first
    #[arg(long, conflicts_with_all = ["clear", "format"])]
    animate: bool,
    #[command(flatten)]
    settings: SetArgs,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum View {
    /// The file with its marks
    #[default]
    Maze,
    /// Only the border and the path
    Path,
    /// The path's cells, in walking order
    Coords,
    /// Each step's row, column and direction
    Table,
    /// The directions, as one line
    Moves,
    /// Each push and pop of the stack solver
    Trace,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
}

/// Says why a file can't be solved, if it can't, and gives the status to end with.
pub fn refuse_unsolvable(source: &Source, snapshot: &Snapshot) -> Result<Option<Status>> {
    if let Some(reason) = snapshot.reading().not_a_maze() {
        return Err(source.refusal(reason));
    }
    if snapshot.can_solve() {
        return Ok(None);
    }
    excerpt::render(&source.name(), snapshot, snapshot.obstacles(), true)
        .iter()
        .for_each(|it| output::note(&format!("{it}\n")));
    output::note(&snapshot.verdict(Solver::Stack));
    if let Some(cause) = source.undecodable {
        output::note(&format!("note: {cause}"));
    }
    Ok(Some(Status::Faulty))
}

pub fn run(args: Args) -> Result<Status> {
    if args.animate && args.solver != Solver::Stack {
        bail!("--animate plays the stack solver only");
    }
    if args.show == View::Trace && args.solver != Solver::Stack {
        bail!("--show trace follows the stack solver only");
    }
    let (source, snapshot) = with_spinner("solving", || {
        let (source, snapshot) = args.settings.loader().load(&args.file)?;
        if !args.clear && snapshot.can_solve() {
            // The snapshot keeps it.
            snapshot.drawing(args.solver);
        }
        anyhow::Ok((source, snapshot))
    })?;
    let needs_no_endpoints = args.clear
        && (!args.write || snapshot.obstacles().next().is_none())
        && snapshot.reading().not_a_maze().is_none();
    if !needs_no_endpoints && let Some(status) = refuse_unsolvable(&source, &snapshot)? {
        return Ok(status);
    }
    if args.animate {
        animate::run(snapshot.maze())?;
    }
    if args.write {
        let action = match args.solver {
            _ if args.clear => Action::Clear,
            Solver::Stack => Action::Solve,
            Solver::Shortest => Action::Shortest,
        };
        if !write(&source, &snapshot, &action)? {
            return Ok(Status::Faulty);
        }
    }
    if args.clear {
        if !args.write {
            output::print_file(
                apply(snapshot.text(), &snapshot.perform(&Action::Clear)?).as_str(),
            )?;
        }
        return Ok(Status::Fine);
    }

    let drawing = snapshot.drawing(args.solver);
    match args.format {
        Format::Json => output::print_json(&Solution::new(snapshot.maze(), drawing))?,
        Format::Text if !args.write => show(&snapshot, drawing, args.show)?,
        Format::Text => {}
    }
    let warnings = snapshot
        .diagnostics()
        .iter()
        .filter(|it| it.level <= Level::Warning && it.rule.name != "unreachable-exit");
    let advice = match warnings.count() {
        0 => String::new(),
        found => format!("; `maze-lsp check` finds {}", count(found, "fault")),
    };
    output::note(&format!(
        "{} ({}){advice}",
        snapshot.verdict(args.solver),
        snapshot.assumptions()
    ));
    Ok(if drawing.path.is_some() { Status::Fine } else { Status::Faulty })
}

/// Says whether the file now has the marks.
fn write(source: &Source, snapshot: &Snapshot, action: &Action) -> Result<bool> {
    let errors = snapshot.errors().filter(|it| it.rule.name != "unreachable-exit");
    let errors = excerpt::render(&source.name(), snapshot, errors, true);
    errors.iter().for_each(|error| output::note(&format!("{error}\n")));
    // Unlike an editor, this has no undo.
    let stray = snapshot.reading().stray_mark().filter(|_| *action != Action::Clear);
    let outcome = match stray {
        _ if !errors.is_empty() => Err("it has errors".to_owned()),
        Some(cell) => Err(format!(
            "the mark at {} is part of no path; remove it with --clear, or declare its glyph \
             as `floor`",
            snapshot.maze().label(cell)
        )),
        None => snapshot.perform(action).map_err(|refusal| refusal.0),
    };
    let edits = match outcome {
        Ok(edits) => edits,
        Err(reason) => {
            output::note(&format!("the file is left as it was: {reason}"));
            return Ok(false);
        }
    };
    if !edits.is_empty() {
        source.write(apply(snapshot.text(), &edits).as_str())?;
    }
    Ok(true)
}

fn show(snapshot: &Snapshot, drawing: Drawing, view: View) -> Result<()> {
    let (reading, text, maze) = (snapshot.reading(), snapshot.text(), snapshot.maze());
    let listed = |view: fn(&Maze, &Path) -> String| {
        output::print(&drawing.path.map(|it| view(maze, it)).unwrap_or_default())
    };
    match view {
        View::Maze => print_maze(snapshot, &apply(text, &reading.sketch(text, drawing))),
        View::Path => print_maze(snapshot, &views::path_only(reading, text, drawing.path)),
        View::Coords => listed(views::coords),
        View::Table => listed(views::table),
        View::Moves => listed(views::moves),
        View::Trace => output::write(|out| {
            views::trace(maze, snapshot.trace()).try_for_each(|line| writeln!(out, "{line}"))
        }),
    }
}

fn print_maze(snapshot: &Snapshot, marked: &Text) -> Result<()> {
    if !output::has_colour() {
        return output::print_file(marked.as_str());
    }
    let (reading, legend) = (snapshot.reading(), snapshot.reading().legend());
    let style = |glyph: char| match legend.role(glyph) {
        Role::Start | Role::Exit => AnsiColor::BrightYellow.on_default().bold(),
        _ if glyph == legend.glyph(Role::Path) => AnsiColor::BrightGreen.on_default().bold(),
        _ if glyph == legend.glyph(Role::DeadEnd) => AnsiColor::Red.on_default(),
        _ => Style::new(),
    };
    let lines = marked.line_count() - u32::from(marked.line_len(marked.line_count() - 1) == 0);
    output::write(|out| {
        for line in 0..lines {
            let is_grid = !reading.rows_on(line..line + 1).is_empty();
            let glyphs: Vec<char> = output::for_terminal(&marked.line(line)).chars().collect();
            for run in glyphs.chunk_by(|a, b| style(*a) == style(*b)) {
                let style = if is_grid { style(run[0]) } else { Style::new() };
                write!(out, "{style}{}{style:#}", String::from_iter(run))?;
            }
            writeln!(out)?;
        }
        Ok(())
    })
}

#[derive(Serialize)]
struct Solution<'a> {
    solvable: bool,
    rows: u32,
    cols: u32,
    start: Option<Coords>,
    exit: Option<Coords>,
    steps: Option<usize>,
    cost: Option<serde_json::Number>,
    #[serde(serialize_with = "path_cells")]
    path: (&'a Maze, Drawing<'a>),
    #[serde(serialize_with = "dead_end_cells")]
    dead_ends: (&'a Maze, Drawing<'a>),
}

impl<'a> Solution<'a> {
    fn new(maze: &'a Maze, drawing: Drawing<'a>) -> Self {
        let (rows, cols) = maze.size();
        let cost = drawing.path.map(|path| path.cost(maze.moves.diagonal_cost));
        let number = |cost: f64| {
            if cost.fract() == 0.0 {
                Some((cost as u64).into())
            } else {
                serde_json::Number::from_f64(cost)
            }
        };
        Self {
            solvable: drawing.path.is_some(),
            rows,
            cols,
            start: maze.start.map(|start| maze.coords(start)),
            exit: drawing.path.map(|path| maze.coords(path.end())),
            steps: drawing.path.map(|path| path.steps.len()),
            cost: cost.and_then(number),
            path: (maze, drawing),
            dead_ends: (maze, drawing),
        }
    }
}

fn cells<S: Serializer>(
    maze: &Maze,
    cells: impl Iterator<Item = Cell>,
    out: S,
) -> Result<S::Ok, S::Error> {
    out.collect_seq(cells.map(|cell| maze.coords(cell)))
}

fn path_cells<S: Serializer>(
    (maze, drawing): &(&Maze, Drawing),
    out: S,
) -> Result<S::Ok, S::Error> {
    cells(maze, drawing.path.into_iter().flat_map(Path::cells), out)
}

fn dead_end_cells<S: Serializer>(
    (maze, drawing): &(&Maze, Drawing),
    out: S,
) -> Result<S::Ok, S::Error> {
    cells(maze, drawing.dead_ends.into_iter().flat_map(|it| it.cells()), out)
}

//! `maze-lsp solve`

use std::path::PathBuf;

use anyhow::{Result, bail};
use serde::{Serialize, Serializer};

use super::input::{SetArgs, Source, label_of};
use super::progress::with_spinner;
use super::{Status, animate, excerpt, marked, output};
use crate::ide::{Action, Snapshot, Solver};
use crate::maze::{Cell, Coords, Maze, Path};
use crate::notation::Drawing;
use crate::render::text as views;
use crate::settings::{Level, RuleId};
use crate::text::{apply, count};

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
    if let Some(reason) = snapshot.reading().not_a_maze.filter(|_| snapshot.mazes().len() == 1) {
        return Err(source.refusal(reason));
    }
    if snapshot.can_solve() {
        return Ok(None);
    }
    excerpt::render(&source.name(), snapshot, snapshot.grave_errors(), true)
        .iter()
        .for_each(|it| output::note(&format!("{it}\n")));
    output::note(&about(snapshot, snapshot.verdict(Solver::Stack).to_string()));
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
    let (source, mazes) = with_spinner("solving", || {
        let loader = args.settings.loader();
        let (source, mazes) = match args.animate {
            true => loader.load(&args.file).map(|(source, maze)| (source, vec![maze]))?,
            false => loader.load_all(&args.file)?,
        };
        for maze in mazes.iter().filter(|it| !args.clear && it.can_solve()) {
            // The snapshot keeps it.
            maze.drawing(args.solver);
        }
        anyhow::Ok((source, mazes))
    })?;
    let (mut status, mut ready) = (Status::Fine, Vec::new());
    for maze in &mazes {
        let can_clear = args.clear && maze.obstacle().is_none_or(|it| it.is_about_endpoints());
        match if can_clear { None } else { refuse_unsolvable(&source, maze)? } {
            Some(refused) => status = refused,
            None => ready.push(maze.clone()),
        }
    }
    if args.animate
        && let [maze] = &ready[..]
    {
        animate::run(maze.maze())?;
    }
    if args.write || args.clear {
        let action = match args.solver {
            _ if args.clear => Action::Clear,
            Solver::Stack => Action::Solve,
            Solver::Shortest => Action::Shortest,
        };
        status = status.max(change(&source, &ready, &action, args.write)?);
    }
    if args.clear {
        return Ok(status);
    }

    match args.format {
        // A script finds a line for each of several mazes, whatever became of it.
        Format::Json if mazes.len() > 1 => output::write(|out| {
            mazes.iter().try_for_each(|maze| {
                output::write_json(&mut *out, &Solution::new(maze, args.solver))
                    .and_then(|()| writeln!(out))
            })
        })?,
        Format::Json => ready
            .iter()
            .try_for_each(|maze| output::print_json(&Solution::new(maze, args.solver)))?,
        Format::Text if !args.write => show(&ready, args.solver, args.show)?,
        Format::Text => {}
    }
    let summary = |maze: &Snapshot| {
        let faults = maze
            .diagnostics()
            .iter()
            .filter(|it| it.level <= Level::Warning && it.rule != RuleId::UnreachableExit);
        let advice = match faults.count() {
            0 => String::new(),
            found => format!("; `maze-lsp check` finds {}", count(found, "fault")),
        };
        about(maze, format!("{} ({}){advice}", maze.verdict(args.solver), maze.assumptions()))
    };
    if !ready.is_empty() {
        output::note(&ready.iter().map(summary).collect::<Vec<_>>().join("\n"));
    }
    Ok(if ready.iter().all(Snapshot::has_path) { status } else { Status::Faulty })
}

/// A sentence that says which maze it is about, where there are several.
fn about(maze: &Snapshot, sentence: String) -> String {
    if maze.mazes().len() > 1 { format!("{}: {sentence}", label_of(maze)) } else { sentence }
}

/// Changes the mazes that can take it, in the file or else on standard output.
fn change(
    source: &Source,
    mazes: &[Snapshot],
    action: &Action,
    is_written: bool,
) -> Result<Status> {
    let Some(first) = mazes.first() else { return Ok(Status::Fine) };
    let (mut plans, mut status) = (Vec::new(), Status::Fine);
    for maze in mazes {
        match maze.plan(action, &mut Vec::new()) {
            Ok(plan) => plans.push((maze.place(), plan)),
            Err(refusal) => {
                let errors = excerpt::render(&source.name(), maze, maze.grave_errors(), true);
                errors.iter().for_each(|error| output::note(&format!("{error}\n")));
                let (what, why) = (
                    if mazes.len() > 1 { "it" } else { "the file" },
                    if errors.is_empty() { refusal.to_string() } else { "it has errors".into() },
                );
                output::note(&about(maze, format!("{what} is left as it was: {why}")));
                status = Status::Faulty;
            }
        }
    }
    let edits = match first.document().confirm(first.text(), plans) {
        Ok(outcome) if outcome.toml.is_empty() => outcome.edits,
        outcome => {
            let reason = outcome
                .err()
                .map_or("it would need a setting in maze.toml".to_owned(), |it| it.to_string());
            output::note(&format!("the file is left as it was: {reason}"));
            return Ok(Status::Faulty);
        }
    };
    if !is_written {
        output::print_file(apply(first.text(), &edits).as_str())?;
    } else if !edits.is_empty() {
        source.write(apply(first.text(), &edits).as_str())?;
    }
    Ok(status)
}

fn show(mazes: &[Snapshot], solver: Solver, view: View) -> Result<()> {
    let listed: fn(&Maze, &Path) -> String = match view {
        View::Maze | View::Path => return marked::print(mazes, solver, view == View::Path),
        View::Coords | View::Trace => views::coords,
        View::Table => views::table,
        View::Moves => views::moves,
    };
    output::write(|out| {
        for (index, maze) in mazes.iter().enumerate() {
            out.write_all(if index > 0 { b"\n" } else { b"" })?;
            match maze.drawing(solver).path {
                _ if view == View::Trace => views::trace(maze.maze(), maze.trace())
                    .try_for_each(|line| writeln!(out, "{line}"))?,
                Some(path) => out.write_all(listed(maze.maze(), path).as_bytes())?,
                None => {}
            }
        }
        Ok(())
    })
}

#[derive(Serialize)]
struct Solution<'a> {
    /// Its number from 1, in a file that holds several.
    #[serde(skip_serializing_if = "Option::is_none")]
    maze: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    /// Why it was not solved.
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    /// What the answer rests on that may be wrong.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    guesses: Vec<String>,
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
    fn new(snapshot: &'a Snapshot, solver: Solver) -> Self {
        let (maze, place) =
            (snapshot.maze(), (snapshot.mazes().len() > 1).then_some(snapshot.place() + 1));
        let drawing =
            if snapshot.can_solve() { snapshot.drawing(solver) } else { Drawing::default() };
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
            maze: place,
            name: place.and(snapshot.name()),
            error: snapshot.obstacle().map(|it| snapshot.say(&it.into())),
            guesses: snapshot.guesses().iter().map(|it| snapshot.say(it)).collect(),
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

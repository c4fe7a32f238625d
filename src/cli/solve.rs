//! `maze-lsp solve`

use std::path::PathBuf;

use serde::{Serialize, Serializer};

use super::input::{SetArgs, Source, about};
use super::language::say;
use super::progress::with_spinner;
use super::status::{Result, Status};
use super::unsolvable::{refuse_unsolvable, show_errors};
use super::values::TextOrJson;
use super::{animate, marked, output};
use crate::ide::{Action, Snapshot, Solver};
use crate::maze::{Cell, Coords, Maze, Path};
use crate::messages::{Message, msg};
use crate::notation::Drawing;
use crate::render::text as views;
use crate::settings::{Level, RuleId};
use crate::text::apply;

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = say(&msg::help_maze()))]
    file: PathBuf,
    #[arg(long, value_enum, default_value_t)]
    solver: Solver,
    #[arg(long, value_enum, default_value_t)]
    show: View,
    #[arg(long, value_enum, default_value_t)]
    format: TextOrJson,
    #[arg(long, conflicts_with = "show", help = say(&msg::help_write()))]
    write: bool,
    #[arg(long, conflicts_with_all = ["solver", "show", "format"])]
    #[arg(help = say(&msg::help_clear()))]
    clear: bool,
    #[arg(long, conflicts_with_all = ["clear", "format"])]
    #[arg(help = say(&msg::help_animate()))]
    animate: bool,
    #[command(flatten)]
    settings: SetArgs,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum View {
    #[value(help = say(&msg::help_show_maze()))]
    #[default]
    Maze,
    #[value(help = say(&msg::help_show_path()))]
    Path,
    #[value(help = say(&msg::help_show_coords()))]
    Coords,
    #[value(help = say(&msg::help_show_table()))]
    Table,
    #[value(help = say(&msg::help_show_moves()))]
    Moves,
    #[value(help = say(&msg::help_show_trace()))]
    Trace,
}

pub fn run(args: Args) -> Result<Status> {
    let loader = args.settings.loader(Some(&args.file));
    if args.animate && args.solver != Solver::Stack {
        return Err(msg::animate_needs_stack());
    }
    if args.show == View::Trace && args.solver != Solver::Stack {
        return Err(msg::trace_needs_stack());
    }
    let (source, mazes) = with_spinner(msg::doing_solving(), || {
        let (source, mazes) = match args.animate {
            true => loader.load(&args.file).map(|(source, maze)| (source, vec![maze]))?,
            false => loader.load_all(&args.file)?,
        };
        for maze in mazes.iter().filter(|it| !args.clear && it.can_solve()) {
            // The snapshot keeps it.
            maze.drawing(args.solver);
        }
        Ok::<_, Message>((source, mazes))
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
        animate::run(maze.maze(), maze.reading().locale())?;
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
        TextOrJson::Json if mazes.len() > 1 => output::write(|out| {
            mazes.iter().try_for_each(|maze| {
                output::write_json(&mut *out, &Solution::new(maze, args.solver))
                    .and_then(|()| writeln!(out))
            })
        })?,
        TextOrJson::Json => ready
            .iter()
            .try_for_each(|maze| output::print_json(&Solution::new(maze, args.solver)))?,
        TextOrJson::Text if !args.write => show(&ready, args.solver, args.show)?,
        TextOrJson::Text => {}
    }
    let summary = |maze: &Snapshot| {
        let faults = maze
            .diagnostics()
            .iter()
            .filter(|it| it.level <= Level::Warning && it.rule != RuleId::UnreachableExit);
        let advice = Some(faults.count()).filter(|&found| found > 0).map(msg::check_finds);
        about(maze, msg::aside(maze.verdict(args.solver), maze.assumptions()).and(advice))
    };
    if !ready.is_empty() {
        output::tell(&ready.iter().map(summary).collect::<Vec<_>>().join("\n"));
    }
    Ok(if ready.iter().all(Snapshot::has_path) { status } else { Status::Faulty })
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
                let reason = if show_errors(source, maze) { msg::has_errors() } else { refusal };
                let unchanged = match mazes.len() {
                    1 => msg::file_unchanged(reason),
                    _ => msg::maze_unchanged(reason),
                };
                output::tell(&about(maze, unchanged));
                status = Status::Faulty;
            }
        }
    }
    let edits = match first.document().confirm(first.text(), plans) {
        Ok(outcome) if outcome.toml.is_empty() => outcome.edits,
        outcome => {
            let reason = outcome.err().unwrap_or_else(msg::needs_toml);
            output::tell(&first.say(&msg::file_unchanged(reason)));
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

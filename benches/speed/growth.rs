//! Jobs at ten times their usual size, and other costs that must keep in proportion.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::client::Client;
use crate::files::{SMALL_MAZE, maze_lsp, output_of, save, text_of, time_process};
use crate::grids::Kind;
use crate::report::{Comparison, Goal, megabytes, time};
use crate::timing::median;

type Job = fn(usize) -> Result<f64>;

pub fn growth() -> Result<()> {
    let jobs: [(&str, usize, Job); 4] = [
        ("open documents", 100, open_documents),
        ("sealed exits", 10_000, sealed_exits),
        ("cells of one-line JSON", 400_000, one_line_json),
        ("mazes in one file", 1000, mazes_in_a_file),
    ];
    let mut table = Comparison::new("Ten times the job, against the job", time);
    for (name, size, job) in jobs {
        table.add(
            &format!("{} {name}", 10 * size),
            job(10 * size)?,
            job(size)?,
            Goal::Within(13.0),
        );
    }
    eight_moves()?;
    narrow_rows()
}

fn open_documents(count: usize) -> Result<f64> {
    let open_all = |_| {
        let mut client = Client::of_maze_lsp()?;
        (0..count).map(|it| Ok(client.open_another(&format!("{it}.maze"), SMALL_MAZE)?.0)).sum()
    };
    Ok(median((0..5).map(open_all).collect::<Result<Vec<f64>>>()?))
}

fn check(text: &str, status: i32) -> Result<f64> {
    let (time, ended) = time_process(maze_lsp().arg("check").arg(save("growth.maze", text)?))?;
    ensure!(ended.code() == Some(status), "`check` ended with {ended}");
    Ok(time)
}

fn sealed_exits(count: usize) -> Result<f64> {
    const IN_A_ROW: usize = 100;
    let wall = "#".repeat(2 * IN_A_ROW + 1) + "\n";
    let exits = format!("{}#\n{wall}", "#E".repeat(IN_A_ROW)).repeat(count / IN_A_ROW);
    check(&format!("{wall}#S{}#\n{wall}{exits}", " ".repeat(2 * IN_A_ROW - 2)), 1)
}

fn one_line_json(cells: usize) -> Result<f64> {
    let maze = Kind::Perfect.maze(cells.isqrt() as u32 | 1, 0);
    let text = text_of(&maze);
    let row = |line: &str| line.bytes().map(|glyph| u8::from(glyph == b'#')).collect::<Vec<_>>();
    check(&serde_json::to_string(&text.lines().map(row).collect::<Vec<_>>())?, 0)
}

fn mazes_in_a_file(count: usize) -> Result<f64> {
    let maze = |seed| text_of(&Kind::Perfect.maze(21, seed as u64));
    check(&(0..count).map(maze).collect::<Vec<_>>().join("\n"), 0)
}

fn eight_moves() -> Result<()> {
    let file = save("rooms.maze", text_of(&Kind::Rooms.maze(3001, 0)))?;
    let mut table =
        Comparison::new("`solve --solver shortest --show moves`, against `check`", time);
    for settings in ["moves=4", "moves=8", "moves=8 diagonal-cost=sqrt2 corners=never"] {
        let run = |line: &str| {
            let settings = settings.split(' ').flat_map(|setting| ["--set", setting]);
            let (time, status) =
                time_process(maze_lsp().args(line.split(' ')).args(settings).arg(&file))?;
            ensure!(status.success(), "`{line}` ended with {status}");
            Ok(time)
        };
        let (ours, peer) = (run("solve --solver shortest --show moves")?, run("check")?);
        table.add(&format!("rooms 3001², `{settings}`"), ours, peer, Goal::Within(2.0));
    }
    Ok(())
}

fn narrow_rows() -> Result<()> {
    let text = format!("S\n{}E\n", ".\n".repeat(9_999_990));
    let file = save("narrow.maze", &text)?;
    let memory = peak_memory_of_solving(&file)?;
    ensure!(fs::read_to_string(&file)?.contains("*\n*\n"), "no path was written");
    let mut table =
        Comparison::new("Peak memory of `solve --write`, against the file's size", megabytes);
    table.add("10 million rows of one cell", memory, text.len() as f64, Goal::Within(20.0));
    Ok(())
}

/// Rust's own library can't ask for a child's peak.
fn peak_memory_of_solving(file: &Path) -> Result<f64> {
    let script = "import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=sys.stderr)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(peak * (1 if sys.platform == 'darwin' else 1024))";
    let mut python = Command::new("python3");
    python.args(["-c", script]).arg(maze_lsp().get_program()).args(["solve", "--write"]).arg(file);
    Ok(output_of(&mut python)?.trim().parse()?)
}

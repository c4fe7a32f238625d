//! Answers that were published with their mazes.

use maze_lsp::ide::Action;
use maze_lsp::maze::Cell;
use maze_lsp::solve::Router;

use crate::shared_text;
use crate::support::{assert_marks_are_harmless, faults, perform, read, read_with};

/// Gives how many scenarios it checked.
fn check_costs(map: &str) -> usize {
    let snapshot = read(&shared_text(&format!("mazes/movingai/{map}")));
    assert_eq!(snapshot.diagnostics().len(), 0);
    let maze = snapshot.maze();
    let mut router = Router::new(maze);
    let scenarios = shared_text(&format!("mazes/movingai/{map}.scen"));
    let checked = scenarios.lines().skip(1).inspect(|line| {
        let fields: Vec<&str> = line.split('\t').collect();
        let cell =
            |at: usize| Cell::new(fields[at + 1].parse().unwrap(), fields[at].parse().unwrap());
        let cost = router.path(cell(4), &[cell(6)]).unwrap().cost(maze.moves.diagonal_cost);
        assert!((cost - fields[8].parse::<f64>().unwrap()).abs() < 1e-3, "{line}: {cost}");
    });
    checked.count()
}

#[test]
fn moving_ai_costs() {
    assert_eq!(check_costs("arena.map"), 160);
    assert_eq!(check_costs("maze512-32-9.map"), 8010);
}

#[test]
fn a_moving_ai_map_takes_marks() {
    let (map, settings) = (shared_text("mazes/movingai/arena.map"), "start=11,1 exit=40,30");
    assert_eq!(faults(&read_with(&map, settings)), [""; 0]);
    assert_eq!(assert_marks_are_harmless(&map, settings), [""; 0]);
}

#[test]
fn the_judge_s_drawing() {
    let snapshot = read_with(&shared_text("mazes/textbook/oj1682.txt"), "dead-end-glyph=!");
    let drawn = perform(&snapshot, &Action::Solve).unwrap().replace(['S', 'E'], "*");
    assert_eq!(drawn, shared_text("mazes/textbook/oj1682.expected.txt"));
}

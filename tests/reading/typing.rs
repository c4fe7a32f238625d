//! A maze that is half typed says the one thing that it lacks.

use maze_lsp::ide::Solver;

use crate::support::{each, faults, read};

const NO_BOTTOM: &str = "not solved: the maze has no bottom side yet";

#[test]
fn a_top_side_and_a_start_are_no_path() {
    let begun = read("#########\n#S");
    assert_eq!(begun.verdict(Solver::Stack).to_string(), NO_BOTTOM);
    assert!(!begun.has_path());
}

#[test]
fn each_keystroke_leaves_at_most_one_fault_and_no_verdict() {
    let mazes = [
        "#########\n#S  #   #\n# # # # #\n# #   #E#\n#########",
        "#########\n#...#...#\n#.#.#.#.#\n#.#...#.#\n#########",
        "# #######\n#   #   #\n# # # # #\n# #   # #\n####### #",
        "1111111\n1000101\n1010101\n1010001\n1111111",
        "1 1 1 1 1 1 1 1 1\n1 0 0 0 1 0 0 0 1\n1 0 1 0 1 0 1 0 1\n1 1 1 1 1 1 1 1 1",
        "1,1,1,1,1,1,1,1,1,1\n0,0,0,1,0,0,0,1,0,1\n1,1,0,1,0,1,0,1,0,1\n1,1,1,1,1,1,1,1,1,1",
        "WWWWWWWWW\nWM__W___W\nW_W_W_W_W\nW_W___WCW\nWWWWWWWWW",
        "墙墙墙墙墙墙墙\n墙起路路墙路墙\n墙路墙路墙路墙\n墙路墙路路终墙\n墙墙墙墙墙墙墙",
    ];
    let typed = mazes.into_iter().flat_map(|maze| {
        // From the first glyph of the second row, until the exit could be there.
        let rows: Vec<usize> = maze.match_indices('\n').map(|it| it.0).collect();
        (rows[0] + 2..=rows[2]).filter_map(|end| maze.get(..end))
    });
    each(typed, |text| {
        let snapshot = read(text);
        let story = format!("\n{text}\n{:?}", snapshot.diagnostics());
        assert!(faults(&snapshot).iter().all(|&it| it == "missing-border"), "{story}");
        assert!(faults(&snapshot).len() <= 1, "{story}");
        let verdict = snapshot.verdict(Solver::Stack).to_string();
        assert!(verdict == NO_BOTTOM, "{verdict}{story}");
    });
}

#[test]
fn a_half_typed_row_of_digits_is_just_short() {
    each(["0", "0 1", "0 1 0", "0 1 0 0 "], |row| {
        let snapshot = read(&format!("0 0 1 0 0 0\n1 0 1 0 1 0\n0 0 0 0 1 0\n{row}"));
        assert_eq!(snapshot.maze().size(), (4, 6), "{row}");
        assert_eq!(faults(&snapshot), ["ragged-row"], "{row}");
    });
}

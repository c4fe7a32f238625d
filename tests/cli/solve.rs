use serde_json::json;

use crate::Folder;
use crate::support::command::run;
use crate::support::{CLASSIC, CLASSIC_SOLVED, EIGHT_WAY, EIGHT_WAY_SOLVED};

#[test]
fn the_classic_mazes_are_solved_and_cleared_byte_for_byte() {
    for (maze, solved, moves) in
        [(CLASSIC, CLASSIC_SOLVED, "moves=4"), (EIGHT_WAY, EIGHT_WAY_SOLVED, "moves=8")]
    {
        let outcome = run(&["solve", "-", "--set", moves], maze);
        assert_eq!((outcome.status, &*outcome.out, outcome.err.lines().count()), (0, solved, 1));
        assert_eq!(run(&["solve", "-", "--clear"], solved).out, maze);
    }
    assert_eq!(run(&["solve", "examples/classic.maze"], "").out, CLASSIC_SOLVED);
}

#[test]
fn a_maze_that_has_lost_its_exit_is_printed_without_its_marks() {
    assert_eq!(
        run(&["solve", "-", "--clear"], "#############\n#S********* #\n#############\n").out,
        "#############\n#S          #\n#############\n"
    );
}

#[test]
fn the_verdict_says_what_was_assumed() {
    assert_eq!(
        run(&["solve", "-"], CLASSIC).err,
        "path of 16 steps from (1,1) to (8,8), 7 dead ends (packed, wall `#`, floor space, 4 moves, start and exit assumed)\n"
    );
}

#[test]
fn every_view() {
    let show = |view, settings| {
        run(
            &["solve", "-", "--show", view, "--set", settings],
            "######\n#S  ##\n## #E#\n##   #\n######\n",
        )
        .out
    };
    assert_eq!(show("maze", "moves=4"), "######\n#S*@##\n##*#E#\n##***#\n######\n");
    assert_eq!(show("path", "moves=4"), "######\n#S*  #\n# * E#\n# ***#\n######\n");
    assert_eq!(show("coords", "origin=1"), "(2,2)\n(2,3)\n(3,3)\n(4,3)\n(4,4)\n(4,5)\n(3,5)\n");
    assert_eq!(show("table", "moves=8"), "1 1 E\n1 2 E\n1 3 SE\n");
    assert_eq!(show("moves", "moves=4"), "ESSEEN\n");
    assert_eq!(show("moves", "moves=8"), "E E SE\n");
}

#[test]
fn json_counts_rooms_from_zero() {
    let thin = "+-+-+\n|S  |\n+ +-+\n|  G|\n+-+-+\n";
    assert_eq!(
        run(&["solve", "-", "--format", "json", "--set", "origin=1"], thin).json(),
        json!({"solvable": true, "rows": 2, "cols": 2, "start": [0, 0], "exit": [1, 1], "steps": 2, "cost": 2,
               "path": [[0, 0], [1, 0], [1, 1]], "dead_ends": [[0, 1]]})
    );
    let unsolvable = run(&["solve", "-", "--format", "json"], "######\n#S #E#\n######\n");
    assert_eq!(unsolvable.status, 1);
    assert_eq!(
        unsolvable.json(),
        json!({"solvable": false, "rows": 3, "cols": 6, "start": [1, 1], "exit": null, "steps": null, "cost": null,
               "path": [], "dead_ends": [[1, 1], [1, 2]]})
    );
}

#[test]
fn a_corridor_of_two_million_cells() {
    let wall = "#".repeat(2_000_002);
    let outcome = run(
        &["solve", "-", "--show", "moves"],
        &format!("{wall}\n#S{}E#\n{wall}\n", " ".repeat(1_999_998)),
    );
    assert_eq!((outcome.status, outcome.out.len()), (0, 2_000_000));
}

#[test]
fn what_is_no_maze_gets_a_message() {
    let folder =
        Folder::with(&[("empty", ""), ("typing", "#####\n#S"), ("odd", "#####\n#S  #\n#####\n")]);
    folder.write("binary", (0..=255).cycle().take(4000).collect::<Vec<u8>>());
    for (name, status, words) in [
        ("empty", 2, "no maze here"),
        ("binary", 2, "binary"),
        ("absent", 2, "can't read absent"),
        ("odd", 1, "missing-exit"),
        ("typing", 1, "no bottom side"),
        (".", 2, "can't read"),
    ] {
        let outcome = folder.run(&["solve", name]);
        assert!(
            outcome.status == status && outcome.out.is_empty() && outcome.err.contains(words),
            "{name}: {outcome:?}"
        );
    }
    assert!(folder.run(&["check", "typing"]).out.contains("no bottom side"));
    assert_eq!(folder.run(&["check", "empty"]).status, 0);
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let folder = Folder::with(&[]);
    std::fs::File::create(folder.path("huge")).unwrap().set_len((256 << 20) + 1).unwrap();
    let outcome = folder.run(&["solve", "huge"]);
    assert!(outcome.status == 2 && outcome.err.contains("256 MiB"), "{outcome:?}");
}

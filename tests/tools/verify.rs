//! Answers in every form, right and wrong.

use maze_lsp::convert::write;
use maze_lsp::maze::{Cell, Coords, Direction, Maze, Moves};
use maze_lsp::settings::Layout;
use maze_lsp::solve::{shortest, stack};
use maze_lsp::text::Text;
use maze_lsp::verify::{Judge, Unreadable, Verdict, parse_answer};
use proptest::prelude::*;

use crate::mazes::scattered;
use crate::{fixture, read, seeded};

/// Its two shortest paths have 5 steps. The stack solver takes the upper one.
const RING: &str = "######\n#S...#\n#.##.#\n#...E#\n######\n";

fn judge(maze: &str, answer: &str) -> Result<Verdict, Unreadable> {
    Judge::new(&read(maze)).unwrap().judge(&Text::new(answer))
}

/// Valid, shortest, the stack solver's.
fn verdicts(maze: &str, answer: &str) -> [bool; 3] {
    let verdict = judge(maze, answer).unwrap_or_else(|why| panic!("{why}: {answer}"));
    [verdict.valid, verdict.shortest, verdict.matches_stack]
}

#[track_caller]
fn assert_wrong(maze: &str, answer: &str, step: u32, why: &str) {
    let verdict = judge(maze, answer).unwrap();
    assert!(!verdict.valid && verdict.message.contains(why), "{verdict:?}");
    assert_eq!(verdict.first_wrong_step, Some(step), "{verdict:?}");
}

#[test]
fn the_textbook_answers_are_right() {
    let four = fixture("classic/four-way.maze");
    let eight = format!("// maze: moves=8\n{}", fixture("classic/eight-way.maze"));
    for form in ["answer.txt", "solved.maze"] {
        assert_eq!(verdicts(&four, &fixture(&format!("classic/four-way.{form}"))), [true; 3]);
        let answer = fixture(&format!("classic/eight-way.{form}"));
        assert_eq!(verdicts(&eight, &answer), [true, false, true]);
    }
}

#[test]
fn another_shortest_path_is_valid_but_not_the_stack_solver_s() {
    let drawn = fixture("cases/other-valid-path.maze");
    assert_eq!(verdicts(&drawn, &drawn), [true, true, false]);
}

#[test]
fn every_form_of_the_same_path_is_read() {
    let forms = [
        "(1,1) (1,2) (1,3) (1,4) (2,4) (3,4)",
        "(3, 4) <- (2, 4) <- (1, 4) <- (1, 3) <- (1, 2) <- (1, 1)",
        "[[1,1],[1,2],[1,3],[1,4],[2,4],[3,4]]",
        "{r1c1, r1c2, r1c3, r1c4, r2c4, r3c4}",
        "（１，１）→（１，２）→（１，３）→（１，４）→（２，４）→（３，４）",
        "1,1 -> 1,2 -> 1,3 -> 1,4 -> 2,4 -> 3,4",
        "6\r\n1 1\r\n1 2\r\n1 3\r\n1 4\r\n2 4\r\n3 4\r\n",
        "Maze of 5 x 6\nrow;col\n1;1\n1;2\n1;3\n1;4\n2;4\n3;4\nSteps: 5",
        "Path from (1,1) to (3,4):\n(1,1) (1,2) (1,3) (1,4) (2,4) (3,4)\nReached (3,4)!",
        "step 0: (1,1)\nstep 1: (1,2)\nstep 2: (1,3)\nstep 3: (1,4)\nstep 4: (2,4)\nstep 5: (3,4)",
        "(1,1,1) (1,2,1) (1,3,1) (1,4,2) (2,4,2) (3,4,0)",
        "(1,1,E),(1,2,E),(1,3,E),(1,4,S),(2,4,S)",
        "dir row col\n2 1 1\n2 1 2\n2 1 3\n4 1 4\n4 2 4",
        "4 2 4\n4 1 4\n2 1 3\n2 1 2\n2 1 1",
        "1 1 2\n1 2 2\n1 3 2\n1 4 4\n2 4 4",
        "east 1 1\neast 1 2\neast 1 3\nsouth 1 4\nsouth 2 4",
        "1 1 1\n2 1 2\n3 1 3\n4 1 4\n5 2 4\n6 3 4",
        r#"{"start": [1,1], "path": [[1,1],[1,2],[1,3],[1,4],[2,4],[3,4]], "dead_ends": []}"#,
        "col,row\n1,1\n2,1\n3,1\n4,1\n4,2\n4,3",
        "1.0 1.0\n1.0 2.0\n1.0 3.0\n1.0 4.0\n2.00e+00 4.00e+00\n3E+00 4.00E+00",
        "\x1b[1;32mEEESS\x1b[0m",
        "EEESS",
        "5\nrrrdd\n",
        "From (1,1) to (3,4)\nMoves: E, E, E, S, S",
        "['right', 'right', 'right', 'down', 'down']",
        "→→→↓↓",
        ">>>vv\n",
        "Go east\nGo east\nGo east\nMove down\nMove down",
        "1. right\n2. right\n3. right\n4. down\n5. down",
        "5 6\n1 1\n1 2\n1 3\n1 4\n2 4\n3 4",
        "(1,1)->(1,2)\n(1,2)->(1,3)\n(1,3)->(1,4)\n(1,4)->(2,4)\n(2,4)->(3,4)",
        "[(np.int64(1), np.int64(1)), (1, np.int32(2)), (1, 3), (1, 4), (2, 4), (3, 4)]",
        "Maze:\n\n######\n#S...#\n#.##.#\n#...E#\n######\n\nSolving...\nStates Explored: 9\n\
         Solution:\n######\n#S***#\n#.##*#\n#...E#\n######\n",
        "东东东南南",
        "######\n#S***#\n#.##*#\n#...E#\n######",
        "Solved!\n######\n#****#\n#   *#\n#   *#\n######",
        "######\n#S>>v#\n#.##v#\n#...E#\n######",
        "1 1 1 1 1 1\n1 2 2 2 2 1\n1 0 1 1 2 1\n1 0 0 0 2 1\n1 1 1 1 1 1",
    ];
    for form in forms {
        assert_eq!(verdicts(RING, form), [true; 3], "{form}");
    }
}

#[test]
fn a_wrong_answer_gets_its_first_wrong_step() {
    assert_wrong(RING, "ESS", 2, "from (1,2) to (2,2), which is a wall");
    assert_wrong(RING, "EEES", 5, "stops at (2,4), not at an exit");
    assert_wrong(RING, "(1,1) (1,2) (1,3) (1,4) (2,4)", 5, "stops at (2,4)");
    assert_wrong(RING, "EWSSEEE", 2, "goes back to (1,1)");
    assert_wrong(RING, "(1,2) (1,3) (1,4) (2,4) (3,4)", 1, "the start is (1,1)");
    assert_wrong(RING, "(1,1) (1,1) (1,2)", 1, "stays at (1,1)");
    assert_wrong(RING, "(1,1) (1,2) (1,4) (2,4) (3,4)", 2, "leaving out (1,3)");
    assert_wrong(RING, "(1,1) (1,2) (1,3) (2,4) (3,4)", 3, "needs `moves=8`");
    assert_wrong(RING, "(1,1) (-1,99999999999) (3,4)", 1, "off the grid");
    assert_wrong(RING, "No path.", 1, "one has 5 steps");
    let cornered = format!("// maze: moves=8 corners=never\n{RING}");
    assert_wrong(&cornered, "E E SE S", 3, "past a corner");
    assert_wrong("+-+-+\n|S|G|\n+ + +\n|   |\n+-+-+", "E", 1, "to (0,1) through a wall");
}

#[test]
fn a_wrong_drawing_gets_the_place_where_it_breaks() {
    let gap = fixture("cases/gap-in-path.maze");
    assert_wrong(&gap, &gap, 2, "leaving out (1,3)");
    assert_wrong(RING, "######\n#S*..#\n#.*#.#\n#.**E#\n######", 2, "(2,2), which is a wall");
    assert_wrong(RING, "######\n#S***#\n#*##*#\n#...E#\n######", 1, "forks at (1,1)");
    assert_wrong(RING, "######\n#S***#\n#.##*#\n#*..E#\n######", 6, "without (3,1)");
    assert_wrong(RING, RING, 1, "stops at (1,1)");
}

#[test]
fn a_drawing_that_touches_itself_is_walked_in_full() {
    let room = "#####\n#S..#\n#...#\n#..E#\n#####";
    let winding = judge(room, "#####\n#S*.#\n#**.#\n#**E#\n#####").unwrap();
    assert!(winding.message.starts_with("valid in 6 steps, not shortest (4 will do)"));
}

#[test]
fn another_origin_or_swapped_axes_are_pointed_out() {
    let maze = "######\n#S...#\n####.#\n#...E#\n######\n";
    let from_one = "(2,2) (2,3) (2,4) (2,5) (3,5) (4,5)";
    assert_wrong(maze, from_one, 1, "right counted from 1 (`origin=1`)");
    assert_eq!(verdicts(&format!("// maze: origin=1\n{maze}"), from_one), [true; 3]);
    assert_wrong(maze, "(1,1) (2,1) (3,1) (4,1) (4,2) (4,3)", 1, "right with rows and columns");
    assert_wrong(maze, "(2,2) (3,2) (4,2) (5,2) (5,3) (5,4)", 1, "(`origin=1`) and with rows");
}

#[test]
fn no_path_is_the_right_answer_to_a_sealed_maze() {
    for answer in ["There is NO PATH from (1,1) to (1,3)", "Path not found", "NO\n", "None", "[]"] {
        assert_eq!(verdicts("#####\n#S#E#\n#####", answer), [true; 3], "{answer}");
    }
}

#[test]
fn what_is_no_answer_is_not_judged() {
    assert_eq!(judge(RING, " \n"), Err(Unreadable::Empty));
    assert_eq!(judge(RING, "\0\0(1,1) (1,2)"), Err(Unreadable::Binary));
    assert_eq!(judge(RING, "Segmentation fault"), Err(Unreadable::NoAnswer));
    let ragged = Unreadable::Ragged { line: 3, found: 3, expected: 2 };
    assert_eq!(judge(RING, "1 1\n1 2\n1 3 4"), Err(ragged));
    let holed = Unreadable::Ragged { line: 2, found: 1, expected: 2 };
    assert_eq!(judge(RING, "row,col\nNaN,1\n1,2\n1,3"), Err(holed));
    let other = Unreadable::OtherMaze { drawn: (10, 10), real: (5, 6) };
    assert_eq!(judge(RING, &fixture("classic/four-way.solved.maze")), Err(other));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn both_solvers_paths_are_valid_in_every_order(maze in scattered(7, 7)) {
        let text = write(&maze, Layout::Array).unwrap().text;
        for (path, verdict) in [(shortest(&maze), 1), (stack(&maze).path, 2)] {
            let Some(path) = path else { continue };
            let list = |cells: &[Cell]| cells.iter().map(|&it| maze.label(it)).collect::<String>();
            let mut cells: Vec<_> = path.cells().collect();
            let table = cells.iter().zip(&path.steps).map(|(&cell, way)| {
                let Coords(row, col) = maze.coords(cell);
                format!("{} {} {}\n", way.name(), row + maze.origin, col + maze.origin)
            });
            let moves: Vec<_> = path.steps.iter().map(|way| way.letters()).collect();
            let mut answers = vec![list(&cells), table.collect(), moves.join(" ")];
            cells.reverse();
            answers.push(list(&cells));
            for answer in answers {
                prop_assert!(verdicts(&text, &answer)[verdict], "{answer}\n{text}");
            }
            cells.sort();
            prop_assert!(verdicts(&text, &list(&cells))[0], "{}\n{text}", list(&cells));
        }
    }

    #[test]
    fn a_search_in_another_order_is_valid_as_a_set_of_cells(
        maze in scattered(24, 24),
        order in Just(Direction::STRAIGHT.to_vec()).prop_shuffle(),
    ) {
        let student = Maze { moves: Moves { order, ..Moves::four() }, ..maze.clone() };
        if let Some(path) = stack(&student).path {
            let answer: String = path.to_grid(&maze.open).cells().map(|it| maze.label(it)).collect();
            prop_assert!(verdicts(&write(&maze, Layout::Array).unwrap().text, &answer)[0]);
        }
    }

    #[test]
    fn any_text_gets_a_verdict_or_a_reason(
        text in r"([0-9]{1,11}|[(),\- \n:]|[NESWrc]|row|north-|é|→|[#*]{6}\n){0,40}",
    ) {
        if parse_answer(&text, false).is_ok() {
            let verdict = judge(RING, &text).unwrap_or_default();
            prop_assert!(!(verdict.valid && verdict.first_wrong_step.is_some()));
        }
    }
}

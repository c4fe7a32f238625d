//! Marks never change the maze.

use maze_lsp::ide::Action;
use maze_lsp::maze::BitGrid;

use crate::notations::{cases, random_maze};
use crate::support::{Dice, assert_marks_are_harmless, faults, perform, read};

#[test]
fn every_layout_and_legend_is_read_and_takes_marks() {
    let (mut refused, mut tried) = (Vec::new(), 0);
    for seed in cases(1500) {
        let mut dice = Dice::new(seed);
        let sides = dice.pick(&[(2, 2), (4, 5), (12, 12)]);
        let written = random_maze(&mut dice, sides);
        let settings = dice.pick(&["", "", "moves=8", "moves=8 corners=never", "order=N,W,S,E"]);
        let (walls, snapshot) = (&written.walls, read(&written.text));
        let open = BitGrid::from_fn(walls.len() as u32, walls[0].len() as u32, |cell| {
            !walls[cell.row as usize][cell.col as usize]
        });
        assert_eq!(snapshot.maze().open, open, "\n{}{:?}", written.text, snapshot.diagnostics());
        assert!(
            faults(&snapshot).iter().all(|&rule| rule == "unreachable-exit"),
            "\n{}{:?}",
            written.text,
            snapshot.diagnostics()
        );

        tried += 1;
        if !assert_marks_are_harmless(&written.text, settings, true).is_empty() {
            refused.push(written.text);
        }
    }
    // A refusal is safe, but only for the few tiny mazes whose marks would be ambiguous.
    assert!(refused.len() * 100 <= tried, "{} of {tried}:\n{}", refused.len(), refused.join("\n"));
}

#[test]
fn no_action_erases_a_glyph_of_the_user_s_own() {
    let texts = [
        "#S o + E#",
        "#########\n#S o + E#\n#########\n",
        "*******\n*S o G*\n*******\n",
        "@@@@@\n@S-E@\n@-!-@\n@@@@@\n",
        "#######\n#S ! E#\n#######\n",
    ];
    for text in texts {
        let snapshot = read(text);
        assert!(faults(&snapshot).contains(&"unknown-glyph"), "{text}");
        for action in [Action::Solve, Action::Path, Action::Shortest, Action::Clear, Action::FixAll]
        {
            assert_eq!(perform(&snapshot, &action).unwrap_or(text.to_owned()), text);
        }
    }
}

#[test]
fn marks_give_way_to_the_file_s_own_glyphs() {
    let solved = |text| perform(&read(text), &Action::Solve).unwrap();
    assert_eq!(solved("---\n-@@\n---\n"), "*!!\n*@@\n***\n");
    assert_eq!(
        solved("*****\n*S  *\n* ***\n*  G*\n*****\n"),
        "*****\n*S!!*\n*o***\n*ooG*\n*****\n"
    );
    assert_eq!(solved("#####\n#o.*#\n#.###\n#####\n"), "#####\n#o+*#\n#.###\n#####\n");
    assert_eq!(
        solved("+---+---+\n| S     |\n+---+   +\n|     G |\n+---+---+\n"),
        "+---+---+\n| S   * |\n+---+   +\n|     G |\n+---+---+\n"
    );
    assert_eq!(
        solved("＃＃＃＃＃\n＃Ｓ\u{3000}Ｅ＃\n＃＃＃＃＃\n"),
        "＃＃＃＃＃\n＃Ｓ＊Ｅ＃\n＃＃＃＃＃\n"
    );
}

#[test]
fn another_tool_s_trail_is_replaced() {
    let text = "#######\n#S+++E#\n# #!###\n#######\n";
    assert_eq!(
        perform(&read(text), &Action::Clear).unwrap(),
        "#######\n#S   E#\n# # ###\n#######\n"
    );
}

#[test]
fn with_no_path_every_entered_cell_is_a_dead_end() {
    let solved = |text| perform(&read(text), &Action::Solve).unwrap();
    assert_eq!(solved("######\n#  # #\n######\n"), "######\n#@@# #\n######\n");
    assert_eq!(solved("#####\n# # #\n#####\n"), "#####\n# # #\n#####\n");
}

#[test]
fn terrain_is_not_painted_over() {
    let map = "// maze: start=0,0 exit=0,2\ntype octile\nheight 1\nwidth 3\nmap\n.G.\n";
    assert!(perform(&read(map), &Action::Solve).unwrap_err().contains("terrain"));
}

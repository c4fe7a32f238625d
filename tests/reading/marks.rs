//! Marks never change the maze.

use maze_lsp::ide::Action;
use maze_lsp::maze::BitGrid;

use crate::notations::{cases, random_maze};
use crate::support::{Dice, assert_marks_are_harmless, faults, perform, read, read_with};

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
        tried += 1;
        if faults(&snapshot).contains(&"ambiguous-reading") {
            refused.push(written.text);
            continue;
        }
        assert_eq!(snapshot.maze().open, open, "\n{}{:?}", written.text, snapshot.diagnostics());
        assert!(
            faults(&snapshot).iter().all(|&rule| rule == "unreachable-exit"),
            "\n{}{:?}",
            written.text,
            snapshot.diagnostics()
        );

        let reasons = assert_marks_are_harmless(&written.text, settings);
        refused.extend(reasons.first().map(|it| format!("{it}:\n{}", written.text)));
    }
    // To ask or refuse is safe, but is only for the few tiny mazes that show too little.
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
        "+++++++\n+*!!!!+\n+++++&+\n+~!!!!+\n+++++++\n",
    ];
    for text in texts {
        let snapshot = read(text);
        assert!(faults(&snapshot).contains(&"unknown-glyph"), "{text}");
        for action in [Action::Solve, Action::Path, Action::Shortest, Action::Clear, Action::FixAll]
        {
            let changed = perform(&snapshot, &action).unwrap();
            assert_eq!(changed.matches(['o', '!']).count() > 0, text.contains(['o', '!']));
            assert_eq!(perform(&read(&changed), &Action::Clear).unwrap(), text);
        }
    }
}

#[test]
fn marks_give_way_to_the_file_s_own_glyphs() {
    let solved = |text| perform(&read(text), &Action::Solve).unwrap();
    assert_eq!(solved("---\n-@@\n---\n"), "// maze: covered=- wall=@\n*!!\n*@@\n***\n");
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
fn another_tool_s_trail_is_erased_only_if_a_setting_names_it() {
    let text = "#######\n#S+++E#\n# #!###\n#######\n";
    assert_eq!(perform(&read(text), &Action::Clear).unwrap(), text);
    assert_eq!(
        perform(&read_with(text, "path-glyph=+ dead-end-glyph=!"), &Action::Clear).unwrap(),
        "#######\n#S   E#\n# # ###\n#######\n"
    );
}

#[test]
fn with_no_path_every_entered_cell_is_a_dead_end() {
    let solved = |text| perform(&read(text), &Action::Solve).unwrap();
    assert_eq!(solved("######\n#  # #\n######\n"), "######\n#@@# #\n######\n");
    assert!(
        perform(&read("#####\n#S#E#\n#####\n"), &Action::Solve).unwrap_err().contains("no path")
    );
}

#[test]
fn terrain_is_not_painted_over() {
    let map = "// maze: start=0,0 exit=0,2\ntype octile\nheight 1\nwidth 3\nmap\n.G.\n";
    assert!(perform(&read(map), &Action::Solve).unwrap().ends_with("\n*G*\n"));
}

#[test]
fn a_path_keeps_to_the_water_that_it_starts_on() {
    let steps = |ends| {
        read_with("type octile\nmap\n.WWW.\n.....\n", ends).shortest().map(|it| it.steps.len())
    };
    assert_eq!(
        ["start=0,1 exit=0,3", "start=0,0 exit=0,4", "start=0,0 exit=0,2"].map(steps),
        [Some(2), Some(6), None]
    );
}

#[test]
fn a_very_tall_maze_is_drawn_in_a_few_edits_and_cleared_again() {
    let text = format!("####\n#S.#\n{}#.E#\n####\n", "#.##\n".repeat(40_000));
    let clean = read(&text);
    assert!(clean.perform(&Action::Solve).unwrap().edits.len() <= 4);
    let solved = perform(&clean, &Action::Solve).unwrap();
    assert!(solved.contains(&"#*##\n".repeat(40_000)));
    assert!(perform(&read(&solved), &Action::Clear).unwrap() == text);
}

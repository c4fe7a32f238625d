//! A conversion keeps the maze, says what it changes, or refuses.

use std::sync::Arc;

use maze_lsp::convert::{Converted, convert, walls_of, write};
use maze_lsp::generate::{Recipe, generate};
use maze_lsp::ide::Snapshot;
use maze_lsp::maze::Maze;
use maze_lsp::settings::Config;
use maze_lsp::settings::Layout::{self, Array, MovingAi, Packed, Separated, Thin};
use maze_lsp::text::Text;
use proptest::prelude::*;

use crate::mazes::{recipes, scattered};
use crate::{fixture, read, seeded};

fn to(layout: Layout, text: &str) -> Result<Converted, String> {
    convert(Snapshot::new(Arc::new(Text::new(text)), Arc::default()).editor(), layout)
        .map_err(|refusal| refusal.to_string())
}

const SMALL: &str = "#####\n#S  #\n### #\n#E  #\n#####\n";

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn there_and_back_gives_the_same_bytes(recipe in recipes(), loops in 0.0..1.0) {
        let thin = write(&generate(&Recipe { loops, ..recipe }).unwrap(), Thin).unwrap().text;
        for layout in [Packed, Separated, Array, Layout::Box, Layout::Underscore] {
            let there = to(layout, &thin).unwrap();
            prop_assert_eq!(read(&there.text).grid.layout(), layout);
            let back = to(Thin, &there.text).unwrap();
            prop_assert_eq!(&back.text, &thin);
            prop_assert!(there.notes.is_empty() && back.notes.is_empty());
        }
    }

    #[test]
    fn any_grid_of_blocks_survives_every_layout_for_blocks(maze in scattered(6, 6)) {
        let mut text = write(&maze, Array).unwrap().text;
        for layout in [Packed, Separated, Array] {
            text = to(layout, &text).map_err(|why| TestCaseError::fail(why + "\n" + &text))?.text;
            prop_assert_eq!(read(&text).maze().clone(), maze.clone());
        }
        let map = read(&to(MovingAi, &text).unwrap().text);
        prop_assert_eq!(&map.maze().open, &maze.open);
    }
}

#[test]
fn each_layout_has_its_usual_form() {
    let text = |layout| to(layout, SMALL).unwrap().text;
    assert_eq!(text(Packed), SMALL);
    assert!(text(Separated).starts_with("1 1 1 1 1\n1 S 0 0 1\n"));
    assert_eq!(text(Thin), "o---o---o\n| S     |\no---o   o\n| G     |\no---o---o\n");
    let array = "// maze: origin=0 start=1,1 exit=3,1\nint maze[5][5] = {\n    {1, 1, 1, 1, 1},\n";
    assert!(text(Array).starts_with(array) && text(Array).ends_with("1},\n};\n"));
    assert!(text(MovingAi).starts_with("type octile\nheight 5\nwidth 5\nmap\n@@@@@\n@...@\n"));
}

#[test]
fn settings_titles_and_comments_come_along() {
    let source = format!("Level one\n; by Ann\n// maze: moves=8 loop=error\n{SMALL}// the end\n");
    let Converted { text, notes } = to(Separated, &source).unwrap();
    assert!(
        text.starts_with("// Level one\n// by Ann\n// the end\n// maze: moves=8 loop=error\n1")
    );
    assert_eq!(
        notes.iter().map(ToString::to_string).collect::<Vec<_>>(),
        ["the text around the grid now stands above it, as comments"]
    );

    let array = "int m[3][4] = {\n{1,1,1,1}, // top\n{1,0,0,1},\n{1,1,1,1}};\n";
    assert!(to(Packed, array).unwrap().text.starts_with("// top\n####\n"));
}

#[test]
fn what_cannot_come_along_is_named() {
    let notes = |layout, text: &str| {
        let notes = to(layout, text).unwrap().notes;
        notes.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n")
    };
    let map = notes(MovingAi, &format!("// mine\n{SMALL}"));
    assert!(
        map.contains("set moves=4 origin=0 start=1,1 exit=3,1")
            && map.contains("no title or comments")
    );
    let solved = notes(Array, &fixture("classic/four-way.solved.maze"));
    assert!(solved.contains("the start at (1,1) was assumed") && solved.contains("drawn path"));
    assert!(notes(Array, &fixture("hosts/convert-pellets.maze")).contains("3 `.` are left out"));
    assert!(notes(Packed, &fixture("hosts/convert-terrain.map")).contains("1 `G`, 1 `S`"));
    assert!(notes(Packed, &fixture("hosts/convert-loses-comments.c")).contains("inside the array"));
    assert!(notes(Thin, &format!("// mine\n{SMALL}")).contains("no title or comments"));
    assert!(to(Thin, &format!("// mine\n{SMALL}")).unwrap().text.starts_with("o---"));
    assert!(notes(Packed, &format!("5 5\n{SMALL}")).contains("states the size"));
    assert_eq!(
        notes(Thin, "#S###\n#   #\n### #\n#E  #\n#####\n"),
        "the start at (0,1) is in no room, and moves to room (0,0)"
    );
}

#[test]
fn a_refusal_names_the_cell() {
    let refusal = |layout, text: &str| to(layout, text).unwrap_err();
    assert!(refusal(Thin, &fixture("cases/off-lattice.maze")).starts_with("(1,1) is a wall"));
    assert!(refusal(Thin, "#####\n#S  #\n#   #\n#E  #\n#####").starts_with("(2,2) is open"));
    assert!(refusal(Thin, "#####\n#S E#\n#####\n#####").starts_with("(3,1) is a wall"));
    assert!(refusal(Thin, "####\n#SE \n####").starts_with("the grid ends at (2,3)"));
    assert!(refusal(Array, &SMALL.replace("### #", "### ###")).starts_with("row 2 "));
}

#[test]
fn the_result_reads_the_same_beside_its_maze_toml_and_away_from_it() {
    let cases = [
        ("wall=0 floor=1", SMALL.replace('#', "0").replace(' ', "1")),
        ("wall=X floor=_ start-glyph=a exit-glyph=S", "XXXXX\nXa_SX\nXXXXX\n".to_owned()),
        ("layout=packed moves=8 origin=1", SMALL.to_owned()),
        ("start=1,3 exit=3,3", SMALL.replace(['S', 'E'], " ")),
    ];
    for (pairs, source) in cases {
        let mut config = Config::default();
        for (key, value) in pairs.split(' ').filter_map(|pair| pair.split_once('=')) {
            config.defaults.set(key, value).unwrap();
        }
        let (source, config) = (Arc::new(Text::new(source)), Arc::new(config));
        let original = Snapshot::new(source, config.clone());
        for layout in [Packed, Separated, Array, Layout::Box] {
            let text = convert(original.editor(), layout).unwrap().text;
            let maze = Maze { walls: walls_of(layout), ..original.maze().clone() };
            assert_eq!(
                Snapshot::new(Arc::new(Text::new(&*text)), config.clone()).maze(),
                &maze,
                "\n{text}"
            );
            assert_eq!(read(&text).maze(), &maze, "\n{text}");
        }
    }
}

//! One maze, as people really save and type it.

use std::sync::Arc;

use maze_lsp::ide::Snapshot;
use maze_lsp::maze::{Cell, Coords};
use maze_lsp::notation::{NotAMaze, Role};
use maze_lsp::settings::{Config, Host};
use maze_lsp::text::{MAX_LINES, Text};

use crate::support::{CLASSIC, faults, read, read_with};

fn rows(change: impl Fn(Vec<String>) -> String) -> String {
    CLASSIC.lines().map(|line| change(line.chars().map(String::from).collect()) + "\n").collect()
}

fn digits(text: String) -> String {
    text.replace('#', "1").replace('_', "0")
}

fn bits(left: &str, between: &str, right: &str) -> String {
    digits(rows(|cells| {
        format!(
            "{left}{}{right}",
            cells.iter().map(|it| it.replace(' ', "_")).collect::<Vec<_>>().join(between)
        )
    }))
}

#[test]
fn every_form_reads_as_the_classic_maze() {
    let forms = [
        CLASSIC.replace('\n', "\r\n"),
        CLASSIC.replace('\n', "\r"),
        CLASSIC.replace('\n', "\n\n"),
        CLASSIC.replace('\n', " \t\n"),
        CLASSIC.replace('#', "＃").replace(' ', "\u{3000}"),
        CLASSIC.replace('#', "┼"),
        format!("\u{feff}{}", CLASSIC.trim_end()),
        format!("\n \n{CLASSIC}\n  \n"),
        format!("迷宫\n10 10\n{CLASSIC}"),
        format!("# Maze 1\n==========\n10\n10\n{CLASSIC}"),
        format!("=== Level 1 ===\n10x10\n{CLASSIC}; by me\n"),
        format!("maze = \"\"\"\n{CLASSIC}\"\"\"\n"),
        format!("```\n{CLASSIC}```\n"),
        rows(|cells| format!("\t{}", cells.concat())),
        rows(|cells| format!("    {}", cells.join(" "))),
        rows(|cells| cells.join(",").replace(' ', "")),
        rows(|cells| cells.join("\t") + "\t"),
        rows(|cells| format!("\"{}\",", cells.concat())),
        format!(
            "const char *maze[] = {{\n{}}};",
            rows(|cells| format!("  \"{}\",", cells.concat()))
        ),
        format!("10,10\n{}", bits("", ",", "")),
        format!("Title;;;\n;;;;;;;;;\n{}", bits("", ";", ";")),
        format!("[Map]\n{}", bits("", ",", "")),
        CLASSIC.replacen('\n', " // the top, 10 wide\n", 2),
        bits("", ",", "\t// a row"),
        CLASSIC.replacen("##\n#   #", "##\n\n#   #", 1),
        format!("{CLASSIC}\u{1a}"),
        format!("sep=;\n{}", bits("", "; ", "")),
        bits("", "，", ""),
        format!("m = [\n{}]", bits("  [", ",", "],").replace('\n', "\n  # [0,0,0],\n")),
        format!("m = ({})", bits("(", ",", "),")),
        format!("m = [{}]", bits("", " ", ";").replace('\n', " ")),
        format!("vec![{}]", bits("vec![", ",", "],")),
        format!("m = [{}]", rows(|cells| format!("list(\"{}\"),", cells.concat()))),
        format!("char *m =\n{};", rows(|cells| format!("  \"{}\\n\"", cells.concat()))),
        format!("# maze: moves=4\n{CLASSIC}"),
        bits("", ",", "").replacen('\n', "\n  \n", 3),
        bits("  ", "  ", ""),
        bits("{", ", ", "},"),
        format!("[{}]", bits("[", ",", "],").replace('\n', "")),
        format!("[{}]", bits("[", " ", "]").trim_end()),
        format!("[\n{}]", bits("  [\n    ", ",\n    ", "\n  ],")),
        format!(
            "#include <stdio.h>\nint maze[10][10] =\n{{\n{}}};\n",
            bits("{", ",", "}, /* a row */")
        ),
        format!("int maze[10][10] = {{{}}};", bits("", ",", ",").replace('\n', "")),
        format!("int[][] maze = new int[][] {{ // 1 is wall\n{}}};", bits("{", ",", "},")),
        format!("maze = np.array([\n{}])", bits("[", ", ", "],  # a row")),
        format!("let maze: [[u8; 10]; 10] = [\n{}];", bits("[", ", ", "],")),
        format!("let maze = vec![\n{}];", bits("vec![", ", ", "],")),
        format!("array([{}], dtype=int8)", bits("[", ", ", "],").trim_end()),
        format!("tensor([{}])", bits("[", ", ", "],").replace('\n', " ")),
        format!("def maze():\n    return [\n{}]", bits("[", ", ", "],")),
        format!("var m = [10][10]int{{{}}}", bits("{", ",", "},").replace('\n', "")),
        format!("val m = arrayOf(\n{})", bits("  intArrayOf(", ", ", "),")),
        format!("# 1 = wall, 0 = floor\nmaze = []\n{}", bits("maze.append([", ", ", "])")),
        format!("M = [{}];", bits("", " ", "; ...").trim_end_matches("; ...\n")),
        format!("String m = {};", rows(|cells| format!("\"{}\\n\" +", cells.concat()))),
        format!("0,1,2,3,4,5,6,7,8,9\n{}", bits("", ",", "")),
    ];
    let classic = read(CLASSIC);
    for form in forms {
        let snapshot = read(&form);
        assert!(
            snapshot.maze() == classic.maze() && faults(&snapshot).is_empty(),
            "\n{form}\n{:#?}",
            snapshot.diagnostics()
        );
    }
}

#[test]
fn doors_and_thin_walls_survive_a_margin_a_title_and_remarks() {
    let mazes =
        ["#####\n    #\n# # #\n# #  \n#####\n", "+--+--+\n      |\n+--+  +\n|      \n+--+--+\n"];
    for clean in mazes {
        let lined = |left, right| clean.lines().map(|it| format!("{left}{it}{right}\n")).collect();
        let forms = [
            lined("  ", ""),
            lined("    ", ""),
            lined("\t", ""),
            lined("", " // see the exit"),
            format!("Easy maze\n---------\n{clean}"),
            format!("Maze 12\n-------\n\n{clean}"),
        ];
        for form in forms {
            assert_eq!(read(&form).maze(), read(clean).maze(), "\n{form}");
        }
    }
}

#[test]
fn the_maze_is_found_among_other_literals() {
    let others = [
        "start = [1, 1]",
        "start = (1, 1)",
        "int dx[4] = {0, 1, 0, -1};",
        "int ways[4][2] = {{0, 1}, {1, 0},\n  {0, -1}, {-1, 0}};",
        "int ways[2][4] = {{0, 1, 0, -1}, {1, 0, -1, 0}};",
    ];
    let rows = bits("[", ",", "],");
    for other in others {
        for rows in [rows.clone(), rows.replace('\n', "")] {
            let snapshot = read(&format!("{other}\nmaze = [{rows}]\nend = [8, 8]\n"));
            assert_eq!(snapshot.maze(), read(CLASSIC).maze(), "{other}");
        }
    }
}

#[test]
fn numbers_beside_the_grid_give_the_endpoints() {
    let cases = [
        ("3 4\n0 1 0 0\n0 0 0 1\n0 0 0 0\n0 0 2 3\n", [(0, 0), (2, 3)]),
        ("3 4\n0 0 2 3\n0 1 0 0\n0 0 0 1\n0 0 0 0\n", [(0, 0), (2, 3)]),
        ("1 1 2 3\n0 1 0\n0 0 0\n", [(0, 0), (1, 2)]),
        ("3 5\n1 1\n1 3\n#####\n#   #\n#####\n", [(1, 1), (1, 3)]),
        ("#####\n#   #\n#####\n(3,1) (1,1)\n", [(1, 3), (1, 1)]),
        ("exit: 1, 1\nstart: 1, 3\n#####\n#   #\n#####\n", [(1, 3), (1, 1)]),
    ];
    for (text, [start, exit]) in cases {
        let snapshot = read(text);
        let ends = (snapshot.maze().start, snapshot.maze().exits.clone());
        assert_eq!(
            ends,
            (Some(Cell::new(start.0, start.1)), vec![Cell::new(exit.0, exit.1)]),
            "\n{text}"
        );
        assert_eq!(faults(&snapshot), [""; 0], "\n{text}");
    }
}

#[test]
fn numbered_rows_and_long_strings_are_read() {
    let cases = [
        ("maze = \"\"\"S..#.\n.#...\n...#E\n\"\"\"\n", (3, 5)),
        (",0,1,2,3\n0,0,1,0,0\n1,0,0,0,1\n2,0,0,0,0\n3,1,1,0,0\n", (4, 4)),
        ("  01234\n0 #####\n1 #S E#\n2 #####\n", (3, 5)),
        ("{\"name\": \"easy\", \"start\": [0, 0],\n \"maze\": [[0, 1, 0], [0, 0, 0]]}", (2, 3)),
    ];
    for (text, size) in cases {
        assert_eq!((read(text).maze().size(), read(text).has_path()), (size, true), "\n{text}");
    }
}

#[test]
fn one_long_row_and_one_short_one_leave_the_width_alone() {
    for text in
        ["#######\n#S#   #\n# # # ##\n#   #E#\n###", "#######\n#S  #\n# # # #\n#   #E##\n#######"]
    {
        assert_eq!(read(text).maze().size(), (5, 7), "\n{text}");
    }
}

#[test]
fn walls_in_another_encoding_are_blamed_on_it() {
    let text =
        String::from_utf8_lossy(b"\xdb\xdb\xdb\xdb\xdb\n\xdbS E\xdb\n\xdb\xdb\xdb\xdb\xdb\n");
    assert_eq!(read(&text).reading().not_a_maze, Some(NotAMaze::Binary));
}

#[test]
fn a_stray_glyph_or_a_half_typed_row_flips_nothing() {
    let forms = [
        CLASSIC.to_owned(),
        CLASSIC.replace('#', "*"),
        CLASSIC.replace('#', "@").replace(' ', "-"),
        rows(|cells| cells.join(" ")),
        bits("", " ", ""),
        bits("", ",", ""),
    ];
    for form in forms {
        let clean = read(&form);
        let check = |text: String| {
            let snapshot = read(&text);
            let (before, after) = (clean.reading(), snapshot.reading());
            let wall =
                |reading: &maze_lsp::notation::Reading| reading.legend.glyph(Role::Wall).to_owned();
            assert_eq!(
                (after.grid.layout(), wall(after), after.maze().size().1),
                (before.grid.layout(), wall(before), 10),
                "\n{text}"
            );
        };
        (form.len() / 3..form.len()).for_each(|typed| check(form[..typed].to_owned()));
        for at in 0..form.len() {
            for stray in ["?", "#", "x", "1"].into_iter().filter(|_| !form[at..].starts_with('\n'))
            {
                check(format!("{}{stray}{}", &form[..at], &form[at + 1..]));
            }
        }
    }
}

#[test]
fn endpoints_are_assumed_by_the_table() {
    let ends = |text: &str| {
        let snapshot = read(text);
        let maze = snapshot.maze();
        let coords = |cell: &Cell| maze.coords(*cell);
        maze.start
            .iter()
            .chain(&maze.exits)
            .map(coords)
            .map(|Coords(row, col)| (row, col))
            .collect::<Vec<_>>()
    };
    assert_eq!(ends("## ##\n#S   \n#####\n"), [(1, 1), (0, 2), (1, 4)]);
    assert_eq!(ends("## ##\n#  E#\n#####\n"), [(0, 2), (1, 3)]);
    assert_eq!(ends("%%%%%\n%P.E%\n%%%%%\n"), [(1, 1), (1, 3)]);
    assert_eq!(ends("010\n000\n010\n"), [(0, 0), (2, 2)]);
    assert_eq!(ends("..###\n#...#\n###..\n"), [(0, 0), (2, 4)]);
    assert_eq!(ends("### #\n    #\n#####\n"), [(0, 3), (1, 0)]);
    assert_eq!(ends(" ####\n#   #\n#### \n"), [(1, 1), (1, 3)]);
    assert_eq!(ends("+-+-+-+\n|     |\n+-+-+-+\n"), [(0, 0), (0, 2)]);
    assert_eq!(ends("+-+ +-+\n|      \n+-+-+-+\n"), [(0, 1), (0, 2)]);
    let square = format!("+-+-+-+-+\n{}|       |\n+-+-+-+-+\n", "|       |\n+ + + + +\n".repeat(3));
    assert_eq!(ends(&square), [(3, 0), (1, 1), (1, 2), (2, 1), (2, 2)]);
}

#[test]
fn a_size_line_counts_blank_rows_and_columns() {
    assert_eq!(read("  # \n #  \n").maze().size(), (2, 3));
    assert_eq!(read("2 4\n  # \n #  \n").maze().size(), (2, 4));
    assert_eq!(read("3 3\n  #\n # \n   \n").maze().size(), (3, 3));
    assert_eq!(read("  #\n\n # \n").maze().size(), (3, 3));
}

#[test]
fn small_open_mazes_are_not_taken_for_something_else() {
    let cases = [
        ("S,#,E\n,#,\n,,\n", (3, 3), 6),
        ("S\t#\tE\n\t#\t\n\t\t\n", (3, 3), 6),
        ("4,3\n,,\nS,,#\n#,,E\n,,\n", (4, 3), 3),
        ("S\t \t \n#\t \t \n#\t \t#\n \t \tE\n", (4, 3), 5),
        ("3 3\nS #\n  #\n# E\n", (3, 3), 4),
        ("3 5\nS # #\n    #\n#   E\n", (3, 5), 6),
        ("3 3\n  #\nSE \n  #\n", (3, 3), 1),
        ("00001\nS...E\n.111.\n.....\n", (4, 5), 4),
        ("[0 0 1; 1 0 0]\n", (2, 3), 3),
        ("+---+---+\n| S | G |\n|   +   |\n|       |\n+---+---+\n", (2, 2), 3),
    ];
    for (text, size, steps) in cases {
        let snapshot = read(text);
        let found = (
            snapshot.maze().size(),
            snapshot.shortest().map(|path| path.steps.len()),
            snapshot.can_solve(),
        );
        assert_eq!(found, (size, Some(steps), true), "\n{text}");
    }
}

#[test]
fn any_glyphs_and_values_take_any_role() {
    let cases = [
        ("0 0 -1\n-1 0 0\n-1 0 0\n", "-1", 4),
        ("0.0 0.0 1.0\n1.0 0.0 0.0\n", "1.0", 3),
        ("true,true,true,true\ntrue,false,false,true\ntrue,true,true,true\n", "true", 1),
        ("1,1,1,1,1\n1,200,0,201,1\n1,1,1,1,1\n", "1", 2),
        ("OOOOOOO\nOS O EO\nO     O\nOOOOOOO\n", "O", 6),
        ("0000000\n0  0  0\n0     0\n0000000\n", "0", 5),
        ("墙墙墙墙墙\n墙起路终墙\n墙墙墙墙墙\n", "墙", 2),
        ("🌲🌲🌲🌲🌲🌲\n🌲🐭🟫🌲🧀🌲\n🌲🟫🟫🟫🟫🌲\n🌲🌲🌲🌲🌲🌲\n", "🌲", 5),
    ];
    for (text, wall, steps) in cases {
        let snapshot = read(text);
        let found = (
            snapshot.reading().legend.glyph(Role::Wall),
            snapshot.shortest().map(|it| it.steps.len()),
        );
        assert_eq!((found, faults(&snapshot)), ((wall, Some(steps)), vec![]), "\n{text}");
    }
}

#[test]
fn rows_without_cells_are_no_maze() {
    for (text, settings) in [("#####\n#S E#\n#####\n", "layout=array"), ("[' ', ' ']", "")] {
        assert!(read_with(text, settings).reading().not_a_maze.is_some(), "{text}");
    }
}

#[test]
fn settings_outrank_inference() {
    let swapped = read_with("110\n011\n", "wall=0");
    assert_eq!(swapped.stack().path.as_ref().unwrap().steps.len(), 3);
    assert_eq!(read_with("# # #\n# # #\n", "layout=packed").maze().size(), (2, 5));
    let text = "// maze: origin=1 start=2,2 exit=2,4 moves=8\n#####\n#   #\n#####\n";
    let snapshot = read_with(text, "moves=4 origin=0");
    assert_eq!(
        (snapshot.maze().start, snapshot.maze().moves.order.len()),
        (Some(Cell::new(1, 1)), 4)
    );
}

#[test]
fn one_long_row_above_many_short_ones_is_refused() {
    let text = "#".repeat(1000) + "\n" + &"#.#\n".repeat(200_001);
    assert!(matches!(read(&text).reading().not_a_maze, Some(NotAMaze::TooManyCells { .. })));
}

#[test]
fn lines_past_the_limit_are_not_even_indexed() {
    let snapshot = read(&"\n".repeat(MAX_LINES as usize + 100));
    assert_eq!(snapshot.reading().not_a_maze, Some(NotAMaze::TooManyLines));
    assert_eq!(snapshot.text().line_count(), MAX_LINES + 1);
}

#[test]
fn small_tables_and_calls_in_a_program_are_no_mazes() {
    let config = Arc::new(Config { host: Host::named("python"), ..Config::default() });
    for code in [
        "history = ['a=1', 'b=1', 'c=1']\n",
        "m = Matrix([['a', 'b', 'c'], ['x', 'y', 'z'], ['x', 'y', 'z']])\n",
        "same(a.name, 'foo')\nsame(a.user, 'bar')\nsame(a.host, 'baz')\nsame(a.mail, 'bar@baz')\nsame(a, 'foo <bar@baz>')\n",
    ] {
        let snapshot = Snapshot::new(Arc::new(Text::new(code)), config.clone());
        assert_eq!(snapshot.reading().not_a_maze, Some(NotAMaze::NoneFound), "{code}");
    }
}

#[test]
fn rows_that_are_too_short_are_no_doors() {
    let text = "1 1 1 1 1 1 1\n1 0 0 0 0 0\n1 0 1 1 1 0 1\n1 0 0 0 0 0\n1 0 1 1 1 0 1\n1 0 0 0 0 0 1\n1 1 1 1 1 1 1\n";
    assert_eq!(read(text).maze().start, Some(Cell::new(1, 1)));
}

#[test]
fn settings_outrank_a_map_s_terrain() {
    let steps = |settings| {
        let map = "// maze: start=0,0 exit=0,4 moves=4\ntype octile\nmap\n.GT..\n.....\n";
        read_with(map, settings).shortest().map(|it| it.steps.len())
    };
    assert_eq!(["", "floor=T", "wall=G", "wall=GT floor=W"].map(steps), [6, 4, 6, 6].map(Some));
}

#[test]
fn a_corridor_is_not_its_own_border() {
    for (length, between) in [(5, ""), (200, ""), (18, "\n"), (1000, "\n")] {
        let corridor = read(&format!("S{between}{}E\n", format!(".{between}").repeat(length)));
        assert!(corridor.has_path() && corridor.reading().doubt().is_none(), "{length}");
    }
    assert!(!read("S#####E\n").has_path());
}

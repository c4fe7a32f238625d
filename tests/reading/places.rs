//! Mazes where people keep them: several to a file, in programs, and in each layout.

use maze_lsp::ide::{Action, Snapshot};
use maze_lsp::settings::Layout;

use crate::support::command::run;
use crate::support::offered::read_as;
use crate::support::{each, faults, perform, read};

/// Of 2 and of 6 steps.
const SHORT: &str = "#####\n#S E#\n#####\n";
const LONG: &str = "#####\n#S#E#\n# # #\n#   #\n#####\n";

fn steps(snapshot: &Snapshot) -> Vec<usize> {
    let mazes = snapshot.mazes().take(snapshot.maze_count());
    mazes.map(|maze| maze.shortest().map_or(0, |path| path.steps.len())).collect()
}

fn names(snapshot: &Snapshot) -> Vec<String> {
    snapshot.mazes().map(|maze| maze.name().unwrap_or_default().to_owned()).collect()
}

#[test]
fn several_mazes_are_told_apart_however_they_are_parted() {
    let json = |maze: &str| serde_json::to_string(&maze.lines().collect::<Vec<_>>()).unwrap();
    let lists = "[[[0,0,0],[1,1,0],[0,0,0]],\n [[0,1,0,0],[0,0,0,1],[1,1,0,0]]]\n";
    let files = [
        ("a.maze", format!("{SHORT}\n{LONG}"), [2, 6]),
        ("a.maze", format!("{SHORT}\n\n{LONG}\n").replace('\n', "\r\n"), [2, 6]),
        ("a.maze", format!("Easy\n{SHORT}Hard\n{LONG}"), [2, 6]),
        ("a.maze", format!("// one\n{SHORT}// two\n{LONG}"), [2, 6]),
        ("a.txt", format!("3 5\n{SHORT}5 5\n{LONG}"), [2, 6]),
        ("a.txt", format!("2\n3 5\n{SHORT}5 5\n{LONG}0 0\n"), [2, 6]),
        (
            "a.txt",
            "2\n3 3\n0 0 0\n1 1 0\n0 0 0\n3 4\n0 1 0 0\n0 0 0 1\n1 1 0 0\n0 0\n".into(),
            [4, 5],
        ),
        ("a.json", format!("[{}, {}]", json(SHORT), json(LONG)), [2, 6]),
        ("a.json", lists.into(), [4, 5]),
        ("a.md", format!("# Easy\n```\n{SHORT}```\nSome words.\n\n~~~maze\n{LONG}~~~\n"), [2, 6]),
    ];
    each(files, |(name, text, expected)| {
        let snapshot = read_as(name, &text);
        assert_eq!(steps(&snapshot), expected, "\n{text}");
        snapshot.mazes().for_each(|maze| assert_eq!(faults(&maze), [""; 0], "\n{text}"));
    });
}

#[test]
fn each_maze_has_its_own_name_settings_faults_and_edits() {
    let diagonal = "####\n#S##\n##E#\n####\n";
    let text = format!("Four\n{diagonal}\n// maze: moves=8\nEight\n{diagonal}\nLast\n{SHORT}");
    let snapshot = read(&text);
    assert_eq!(names(&snapshot), ["Four", "Eight", "Last"]);
    let found: Vec<_> = snapshot.mazes().map(|maze| faults(&maze)).collect();
    assert_eq!(found, [vec!["unreachable-exit"], vec![], vec![]]);
    assert_eq!(perform(&snapshot.nth(2), &Action::Solve).unwrap(), text.replace("S E", "S*E"));
}

#[test]
fn a_command_takes_every_maze_or_the_one_that_is_picked() {
    let text = format!("Easy\n{SHORT}\nHard\n{LONG}");
    let solve = |more: &[&str]| run(&[&["solve", "-", "--format", "json"], more].concat(), &text);
    let steps = |more: &[&str]| -> Vec<serde_json::Value> {
        let parse = |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["steps"].take();
        solve(more).out.lines().map(parse).collect()
    };
    assert_eq!(steps(&[]), [2, 6]);
    assert_eq!(steps(&["--maze", "2"]), [6]);
    assert_eq!(steps(&["--maze", "easy"]), [2]);
    let missing = solve(&["--maze", "3"]);
    assert_eq!(missing.status, 2);
    assert!(missing.err.contains("maze 2 `Hard` on line 7"), "{missing:?}");
    let unpicked = run(&["render", "-", "--out", "target/unpicked.svg"], &text);
    assert!(unpicked.err.contains("pick one with --maze N or --maze NAME"), "{unpicked:?}");
}

#[test]
fn a_program_gives_its_maze_and_none_of_its_other_tables() {
    let maze = "{0,1,0,0,0},\n{0,1,0,1,0},\n{0,1,0,1,0},\n{0,0,0,1,0}";
    let visited = ["{0,0,0,0,0}"; 4].join(",\n");
    let languages = [
        ("a.c", "//", "int NAME[4][5] = {ROWS};", "{}"),
        ("a.cpp", "//", "std::vector<std::vector<int>> NAME = {ROWS};", "{}"),
        ("A.java", "//", "static int[][] NAME = new int[][] {ROWS};", "{}"),
        ("a.cs", "//", "int[,] NAME = {ROWS};", "{}"),
        ("a.go", "//", "var NAME = [][]int{ROWS}", "{}"),
        ("a.py", "#", "NAME = [ROWS]", "[]"),
        ("a.js", "//", "const NAME = [ROWS];", "[]"),
        ("a.ts", "//", "const NAME: number[][] = [ROWS];", "[]"),
        ("a.rs", "//", "let NAME: [[u8; 5]; 4] = [ROWS];", "[]"),
    ];
    each(languages, |(file, comment, declaration, brackets)| {
        let table = |name: &str, rows: &str| {
            let rows =
                format!("\n{rows}\n").replace('{', &brackets[..1]).replace('}', &brackets[1..]);
            declaration.replace("NAME", name).replace("ROWS", &rows) + "\n"
        };
        let old: String =
            table("maze", maze).lines().map(|it| format!("{comment} {it}\n")).collect();
        let others = table("maze_moves", "{0,1},{1,0},{0,-1},{-1,0}")
            + &table("visited", &visited.replacen('0', "1", 3))
            + &old;
        assert_eq!(read_as(file, &others).maze_count(), 0, "{file}");
        let program = read_as(file, &format!("{others}\n{}", table("maze", maze)));
        assert_eq!((names(&program), steps(&program)), (vec!["maze".into()], vec![13]), "{file}");
    });
}

#[test]
fn strings_and_flat_arrays_hold_mazes_too() {
    let quoted = |end: &str| LONG.lines().map(|it| format!("  \"{it}{end}\n")).collect::<String>();
    let programs = [
        ("a.c", format!("char m[5][6] = {{\n{}}};\n", quoted("\","))),
        ("a.c", format!("const char *m =\n{};\n", quoted("\\n\""))),
        ("a.c", "int maze[4 * 4] = {\n0,1,0,0,\n0,0,0,1,\n1,1,0,1,\n1,1,0,0};\n".into()),
        ("a.cpp", format!("auto m = R\"(\n{LONG})\";\n")),
        ("A.java", format!("String m = \"\"\"\n{LONG}\"\"\";\n")),
        ("a.cs", format!("var m = @\"\n{LONG}\";\n")),
        ("a.go", format!("m := `\n{LONG}`\n")),
        ("a.py", format!("m = '''\n{LONG}'''\n")),
        ("a.js", format!("const m = `\n{LONG}`;\n")),
        ("a.rs", format!("let m = r#\"\n{LONG}\"#;\n")),
    ];
    each(programs, |(file, text)| assert_eq!(steps(&read_as(file, &text)), [6], "\n{text}"));
    let commented = format!("/*\nchar m[5][6] = {{\n{}}};\n*/\n", quoted("\","));
    assert_eq!(read_as("a.c", &commented).maze_count(), 0);
}

/// Those with thin walls are one maze, which winds through all its nine rooms.
#[test]
fn each_layout_reads_to_the_right_steps() {
    let ends = "// maze: start=0,0 exit=2,2\n";
    let num = "0 0 0 0 1 1\n0 1 1 0 0 1\n0 2 1 0 1 1\n1 0 1 0 1 0\n1 1 1 0 1 0\n1 2 1 0 1 0\n2 0 1 1 1 0\n2 1 0 1 1 0\n2 2 1 1 0 0\n";
    let layouts = [
        (Layout::Box, "┌───────────┐\n│ S         │\n├───────╴   │\n│           │\n│   ╶───────┤\n│         G │\n└───────────┘\n".to_owned(), 8),
        (Layout::Underscore, format!("{ends} _____\n|___  |\n|  ___|\n|_____|\n"), 8),
        (Layout::Codes, format!("{ends}D53\n956\nC57\n"), 8),
        (Layout::Codes, format!("{ends}13 5 3\n9 5 6\n12 5 7\n"), 8),
        (Layout::Codes, format!("{ends}1101 0101 0011\n1001 0101 0110\n1100 0101 0111\n"), 8),
        // With bits for openings.
        (Layout::Codes, format!("{ends}2AC\n6A9\n3A8\n"), 8),
        (Layout::Num, format!("{ends}{num}"), 8),
        (Layout::Doubled, "██████████\n██S ██E ██\n██  ██  ██\n██      ██\n██████████\n".into(), 6),
        // A judge's input is a separated grid with numbers around it.
        (Layout::Separated, "3 4\n0 1 0 0\n0 1 0 1\n0 0 0 1\n0 0 0 3\n".into(), 7),
    ];
    each(layouts, |(layout, text, expected)| {
        let snapshot = read(&text);
        let found = (snapshot.reading().grid.layout(), steps(&snapshot), faults(&snapshot));
        assert_eq!(found, (layout, vec![expected], vec![]), "\n{text}");
    });
}

#[test]
fn a_judge_s_input_is_written_and_read_back() {
    let written = run(&["convert", "-", "--to", "judge"], LONG).out;
    assert_eq!(written, "5 5\n1 1 1 1 1\n1 0 1 0 1\n1 0 1 0 1\n1 0 0 0 1\n1 1 1 1 1\n1 1 1 3\n");
    assert_eq!(read(&written).maze(), read(LONG).maze());
}

#[test]
fn converting_names_all_that_it_drops() {
    let files = [
        ("convert-loses-comments.c", "the comments inside the array are left out"),
        ("convert-loses-comments.c", "the program around the maze is left out"),
        ("convert-pellets.maze", "3 `.` are left out"),
        ("convert-terrain.map", "1 `G`, 1 `S`, 1 `W`, 1 `@` are left out"),
    ];
    each(files, |(file, note)| {
        let outcome =
            run(&["convert", &format!("tests/fixtures/hosts/{file}"), "--to", "packed"], "");
        assert!(outcome.status == 0 && outcome.err.contains(note), "{outcome:?}");
    });
    let python =
        "maze = [\n  [0, 0, 1],\n  # the middle\n  [1, 0, 1],  # a trap\n  [1, 0, 0],\n]\n";
    let outcome = run(&["convert", "-", "--stdin-filename", "a.py", "--to", "packed"], python);
    assert!(outcome.out.contains("the middle") && outcome.out.contains("a trap"), "{outcome:?}");
}

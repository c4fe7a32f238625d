use crate::Folder;
use crate::support::command::run_in;

const OPEN: &str = "S..\n...\n..E\n";

#[test]
fn stronger_sources_outrank_weaker_ones() {
    let toml = "\u{feff}order = ['S', 'E', 'N', 'W']\n\n[[overrides]]\nfiles = '*.txt'\norder = 'E,S,W,N'\n\n[[overrides]]\nfiles = ['deep/*.txt']\nmoves = 8\norder = 'SE,N,NE,E,S,SW,W,NW'\n";
    let commented = format!("// maze: order=W,N,E,S\n{OPEN}");
    let folder = Folder::with(&[
        ("maze.toml", toml),
        ("a.maze", OPEN),
        ("sub/b.txt", OPEN),
        ("deep/c.txt", OPEN),
        ("deep/er/c.txt", OPEN),
        ("d.maze", &commented),
        ("near/maze.toml", "start = [2, 0]"),
        ("near/e.maze", OPEN),
    ]);
    let moves = |args: &[&str]| {
        folder.run(&[&["solve", "--show", "moves"], args].concat()).out.trim().to_owned()
    };
    assert_eq!(moves(&["a.maze"]), "SSEE");
    assert_eq!(moves(&["sub/b.txt"]), "EESS");
    assert_eq!(moves(&["deep/c.txt"]), "SE SE");
    assert_eq!(moves(&["deep/er/c.txt"]), "EESS");
    assert_eq!(moves(&["d.maze"]), "EESWWSEE");
    assert_eq!(moves(&["d.maze", "--set", "order=SENW"]), "SSEE");
    assert_eq!(moves(&["near/e.maze"]), "EE");
    assert_eq!(moves(&["near/../a.maze"]), "SSEE");
}

#[test]
fn a_fault_in_maze_toml_is_reported_there_once() {
    let cases = [
        ("moves = 6", "1:9", "`moves` takes `4` or `8`, not `6`"),
        ("moves = 1979-05-27", "1:9", "not `1979-05-27`"),
        ("moves = 99999999999999999999", "1:9", "not `99999999999999999999`"),
        ("# 迷宫\r\nmovs = 8", "2:1", "did you mean `moves`"),
        ("\nmoves = = 8", "2:9", "error[bad-setting]"),
        ("\n[[overrides]]\nmoves = 8", "2:1", "needs `files`"),
        ("[[overrides]]\nfiles = ['*', '[a']", "2:15", "glob"),
        ("[[overrides]]\nfiles = 'unused.txt'\nmoves = 6", "3:9", "`moves` takes"),
    ];
    for (toml, place, words) in cases {
        let folder =
            Folder::with(&[("sub/maze.toml", toml), ("sub/a.maze", OPEN), ("sub/b.maze", OPEN)]);
        let outcome = folder.run(&["check"]);
        assert!(
            outcome.out.replace('\\', "/").contains(&format!("--> sub/maze.toml:{place}\n"))
                && outcome.out.contains(words)
                && outcome.err.contains(" 1 error,")
                && outcome.status == 1,
            "{outcome:?}"
        );
        assert_eq!(folder.run(&["check", "--set", "bad-setting=off"]).status, 0);
        let solved = folder.run(&["solve", "sub/a.maze"]);
        let is_refused =
            solved.status == 1 && solved.err.contains(&format!("maze.toml, line {}", &place[..1]));
        assert_eq!(is_refused, !toml.contains("unused"), "{solved:?}");
    }
}

#[test]
fn a_bad_setting_on_the_command_line_is_wrong_usage() {
    let outcome = Folder::with(&[("a.maze", OPEN)]).run(&["check", "--set", "movs=8"]);
    assert!(outcome.status == 2 && outcome.err.contains("did you mean `moves`"), "{outcome:?}");
}

#[test]
fn globs_match_as_in_gitignore() {
    let names = ["a.maze", "sub/a.maze", "sub/deep/b.maze", "other/sub/a.maze", "#1.maze"];
    let folder = Folder::with(&names.map(|name| (name, OPEN)));
    let cases = [
        ("'sub/'", "-xxx-"),
        ("'/sub'", "-xx--"),
        ("'/sub/a.maze'", "-x---"),
        ("'./a.maze'", "x----"),
        ("'a.maze'", "xx-x-"),
        ("['*.maze', '!b.*']", "xx-xx"),
        ("['sub/*', '!sub/*/']", "-x---"),
        ("'#*'", "----x"),
    ];
    for (globs, expected) in cases {
        folder.write("maze.toml", format!("[[overrides]]\nfiles = {globs}\norder = 'SENW'"));
        let matches = |name| match folder.run(&["solve", "--show", "moves", name]).out.trim() {
            "SSEE" => 'x',
            _ => '-',
        };
        assert_eq!(String::from_iter(names.map(matches)), expected, "{globs}");
    }
}

#[test]
fn piped_text_finds_its_maze_toml_by_its_name() {
    let folder = Folder::with(&[("sub/maze.toml", "[[overrides]]\nfiles = 'a.txt'\nmoves = 8")]);
    let check = |name| {
        let args = ["check", "--format", "json", "--stdin-filename", name];
        run_in(&folder.path("."), &args, b"####\n#S##\n##E#\n####\n")
    };
    assert_eq!(check("sub/a.txt").status, 0);
    assert_eq!(check("sub/b.txt").json()[0]["file"], "sub/b.txt");
}

#[test]
fn a_setting_needs_no_equals_sign() {
    let folder = Folder::with(&[("a.maze", "// maze: moves 8\n####\n#S##\n##E#\n####\n")]);
    assert_eq!(folder.run(&["solve", "a.maze", "--show", "moves"]).out, "SE\n");
}

#[cfg(unix)]
#[test]
fn a_maze_toml_without_end_is_refused() {
    let cases = [
        ("mkfifo maze.toml", "not a regular file"),
        ("ln -s /dev/zero maze.toml", "not a regular file"),
        ("dd if=/dev/null of=maze.toml bs=1024 seek=4000000 2>/dev/null", "limit of 1 MiB"),
    ];
    for (script, words) in cases {
        let folder = Folder::with(&[("a.maze", OPEN)]);
        let mut shell = std::process::Command::new("sh");
        assert!(
            shell.args(["-c", script]).current_dir(folder.path(".")).status().unwrap().success()
        );
        let outcome = folder.run(&["check"]);
        assert!(outcome.status == 1 && outcome.out.contains(words), "{outcome:?}");
    }
}

use crate::Folder;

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
fn a_bad_setting_names_its_source() {
    let cases = [
        ("moves = 6", "maze.toml, line 1: `moves` takes `4` or `8`, not `6`"),
        ("\nmoves = = 8", "maze.toml, line 2"),
        ("[[overrides]]\nmoves = 8", "files"),
        ("[[overrides]]\nfiles = '[a'", "glob"),
    ];
    for (toml, words) in cases {
        let outcome = Folder::with(&[("maze.toml", toml), ("a.maze", OPEN)]).run(&["check"]);
        assert!(
            outcome.status == 1
                && outcome.out.contains("error[bad-setting]")
                && outcome.out.contains(words),
            "{outcome:?}"
        );
    }
    let outcome = Folder::with(&[("a.maze", OPEN)]).run(&["check", "--set", "movs=8"]);
    assert!(outcome.status == 2 && outcome.err.contains("did you mean `moves`"), "{outcome:?}");
}

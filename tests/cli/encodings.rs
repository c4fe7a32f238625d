use encoding_rs::GBK;

use crate::Folder;

const MAZE: &str = "// 迷宫\n■■■■■\n■S□E■\n■■■■■\n";

fn gbk(text: &str) -> Vec<u8> {
    GBK.encode(text).0.into_owned()
}

#[test]
fn a_maze_is_written_back_in_its_encoding_whoever_names_it() {
    let commented = format!("// maze: encoding=gbk\n{MAZE}");
    for (toml, text, flags) in [
        ("encoding = 'GBK'", MAZE, &[][..]),
        ("", MAZE, &["--set", "encoding=gb2312"]),
        ("", &commented, &[]),
    ] {
        let folder = Folder::with(&[("maze.toml", toml)]);
        folder.write("a.maze", gbk(text));
        let outcome = folder.run(&[&["solve", "a.maze", "--write"], flags].concat());
        assert_eq!(outcome.status, 0, "{outcome:?}");
        assert_eq!(folder.bytes("a.maze"), gbk(&text.replace('□', "*")));
    }
}

#[test]
fn bytes_that_do_not_decode_name_the_setting() {
    let folder = Folder::with(&[]);
    folder.write("a.maze", gbk(MAZE));
    let outcome = folder.run(&["solve", "a.maze"]);
    assert!(outcome.status != 0 && outcome.err.contains("set `encoding`"), "{outcome:?}");
    let outcome = folder.run(&["solve", "a.maze", "--set", "encoding=klingon"]);
    assert!(outcome.status == 2 && outcome.err.contains("such as `gbk`"), "{outcome:?}");
}

#[test]
fn a_glyph_that_the_encoding_lacks_is_not_written() {
    let folder = Folder::with(&[("maze.toml", "encoding = 'gbk'\npath-glyph = '🐭'")]);
    folder.write("a.maze", gbk(MAZE));
    let outcome = folder.run(&["solve", "a.maze", "--write"]);
    assert!(outcome.status == 2 && outcome.err.contains("GBK lacks a glyph"), "{outcome:?}");
    assert_eq!(folder.bytes("a.maze"), gbk(MAZE));
}

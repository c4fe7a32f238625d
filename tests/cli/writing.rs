//! `--write` and `--fix` change the marks and nothing else, or nothing at all.

use crate::Folder;
use crate::support::{CLASSIC, CLASSIC_SOLVED};

#[test]
fn the_encoding_and_the_line_ends_stay() {
    let encodings: [fn(&str) -> Vec<u8>; 5] = [
        |text| text.replace('\n', "\r\n").into(),
        |text| text.replacen('\n', "\r\n", 3).trim_end().into(),
        |text| format!("\u{feff}{text}").into(),
        |text| format!("\u{feff}迷宫\n{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for encode in encodings {
        let folder = Folder::with(&[]);
        folder.write("a.maze", encode(CLASSIC));
        let outcome = folder.run(&["solve", "a.maze", "--write"]);
        assert_eq!(
            (outcome.status, &*outcome.out, folder.bytes("a.maze")),
            (0, "", encode(CLASSIC_SOLVED))
        );
        assert_eq!(folder.run(&["solve", "a.maze", "--write", "--clear"]).status, 0);
        assert_eq!(folder.bytes("a.maze"), encode(CLASSIC));
        assert_eq!(std::fs::read_dir(folder.path(".")).unwrap().count(), 1);
    }
}

#[test]
fn a_file_with_an_error_is_left_alone_unless_it_only_has_no_path() {
    for text in
        ["#####\n#S  #\n#####\n", "#####\n#  ##\n#####\n", "// maze: wal=*\n#####\n#S*E#\n#####\n"]
    {
        let folder = Folder::with(&[("a.maze", text)]);
        assert_eq!(folder.run(&["solve", "a.maze", "--write"]).status, 1, "{text}");
        folder.run(&["solve", "a.maze", "--write", "--clear"]);
        assert_eq!(folder.text("a.maze"), text);
    }
    let folder = Folder::with(&[("a.maze", "######\n#S #E#\n######\n")]);
    assert_eq!(folder.run(&["solve", "a.maze", "--write"]).status, 1);
    assert_eq!(folder.text("a.maze"), "######\n#S@#E#\n######\n");
}

#[test]
fn a_star_that_is_part_of_no_path_is_never_erased() {
    let text = "#######\n#S....#\n#.###.#\n#.*.#E#\n#######\n";
    let folder = Folder::with(&[("a.maze", text)]);
    assert_eq!(folder.run(&["solve", "a.maze", "--write"]).status, 0);
    assert_eq!(folder.text("a.maze"), "#######\n#Soooo#\n#.###o#\n#.*.#E#\n#######\n");
    assert_eq!(folder.run(&["solve", "a.maze", "--write", "--clear"]).status, 0);
    assert_eq!(folder.text("a.maze"), text);
}

#[test]
fn bytes_that_are_not_utf8_are_read_but_never_written() {
    let folder = Folder::with(&[]);
    let gbk = [b"// \xc3\xd4\xb9\xac\n", CLASSIC.as_bytes()].concat();
    folder.write("a.maze", &gbk);
    assert!(folder.run(&["solve", "a.maze"]).out.ends_with(CLASSIC_SOLVED));
    let outcome = folder.run(&["solve", "a.maze", "--write"]);
    assert!(outcome.status == 2 && outcome.err.contains("save it as UTF-8"), "{outcome:?}");
    assert_eq!(folder.bytes("a.maze"), gbk);
}

#[test]
fn a_name_of_the_greatest_length_is_written() {
    let name = format!("{}.maze", "a".repeat(250));
    let folder = Folder::with(&[(&name, CLASSIC)]);
    assert_eq!(folder.run(&["solve", &name, "--write"]).status, 0);
    assert_eq!(folder.text(&name), CLASSIC_SOLVED);
}

#[test]
fn check_applies_only_safe_fixes() {
    let folder =
        Folder::with(&[("a.maze", "S  #\r\n #\r\n#  E\r\n"), ("b.maze", "#####\n#S#E#\n#####\n")]);
    let outcome = folder.run(&["check", "--fix"]);
    assert_eq!(
        (outcome.status, &*outcome.err),
        (1, "Checked 2 files: 1 error, 0 warnings; fixed 1 file.\n")
    );
    assert_eq!(
        (&*folder.text("a.maze"), &*folder.text("b.maze")),
        ("S  #\r\n #  \r\n#  E\r\n", "#####\n#S#E#\n#####\n")
    );
}

#[cfg(unix)]
mod unix {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::process::Command;

    use super::*;
    use crate::support::command::BINARY;

    #[test]
    fn links_and_permissions_stay() {
        let folder = Folder::with(&[("real/a.maze", CLASSIC)]);
        fs::set_permissions(folder.path("real/a.maze"), Permissions::from_mode(0o640)).unwrap();
        symlink("real/a.maze", folder.path("link.maze")).unwrap();
        assert_eq!(folder.run(&["solve", "link.maze", "--write"]).status, 0);
        assert!(folder.path("link.maze").is_symlink());
        assert_eq!(folder.text("real/a.maze"), CLASSIC_SOLVED);
        assert_eq!(
            fs::metadata(folder.path("real/a.maze")).unwrap().permissions().mode() & 0o777,
            0o640
        );
    }

    #[test]
    fn extended_attributes_stay() {
        let folder = Folder::with(&[("a.maze", CLASSIC)]);
        // Some file systems have none, and then there are none afterwards.
        let _ = xattr::set(folder.path("a.maze"), "user.course", b"algorithms");
        let course = || xattr::get(folder.path("a.maze"), "user.course").ok();
        let before = course();
        assert_eq!(folder.run(&["solve", "a.maze", "--write"]).status, 0);
        assert_eq!(course(), before);
    }

    #[test]
    fn a_read_only_file_stays_whole() {
        let folder = Folder::with(&[("a.maze", CLASSIC)]);
        fs::set_permissions(folder.path("a.maze"), Permissions::from_mode(0o444)).unwrap();
        let outcome = folder.run(&["solve", "a.maze", "--write"]);
        assert!(outcome.status == 2 && outcome.err.contains("read-only"), "{outcome:?}");
        assert_eq!(folder.text("a.maze"), CLASSIC);
    }

    /// A limit on file size kills the process in mid-write or, with its signal ignored, makes the
    /// write fail as a full disk does.
    #[test]
    fn a_write_that_is_cut_short_leaves_the_original() {
        let text = format!("// {}\n{CLASSIC}", "long ".repeat(1000));
        for (trap, status) in [("", None), ("trap '' XFSZ;", Some(2))] {
            let folder = Folder::with(&[("a.maze", &text)]);
            let script =
                format!("{trap} ulimit -c 0; ulimit -f 1; exec \"$0\" solve a.maze --write");
            let output = Command::new("sh")
                .args(["-c", &script, BINARY])
                .current_dir(folder.path("."))
                .output()
                .unwrap();
            assert_eq!((output.status.code(), folder.text("a.maze")), (status, text.clone()));
        }
    }
}

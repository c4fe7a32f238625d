//! Which language the commands speak, and that Chinese is whole and aligned.

use unicode_width::UnicodeWidthStr;

use crate::Folder;
use crate::support::command::{Outcome, command, finish};
use crate::support::english::english_words;
use crate::support::{CLASSIC, each};

const SEALED: &str = "#####\n#S#E#\n#####\n";
const CHINESE: [(&str, &str); 1] = [("LC_ALL", "zh_CN.UTF-8")];

impl Folder {
    fn run_under(&self, variables: &[(&str, &str)], line: &str) -> Outcome {
        let mut command = command();
        command.envs(variables.iter().copied()).current_dir(self.path("."));
        finish(command.args(line.split_whitespace()), b"")
    }

    fn course() -> Self {
        Self::with(&[
            ("m/a.maze", CLASSIC),
            ("m/b.maze", SEALED),
            ("m/c.maze", SEALED),
            ("two.txt", &format!("{SEALED}\n{CLASSIC}")),
            ("faults.txt", "######\n#S ? #\n#S#  \n######\n"),
            ("empty.txt", ""),
            ("c/张三/a.out", "ESSWSSEESEESSEEE"),
            ("c/张三/b.out", "没有通路"),
            ("c/B/a.out", "ESSS"),
            ("c/B/b.out", "Aborted"),
        ])
    }
}

#[test]
fn the_setting_outranks_the_system() {
    let folder = Folder::with(&[
        ("a.maze", SEALED),
        ("comment.maze", &format!("// maze: language=zh\n{SEALED}")),
        ("zh/a.maze", SEALED),
        ("zh/maze.toml", "language = 'zh'"),
        ("en/a.maze", SEALED),
        ("en/maze.toml", "language = 'en'"),
    ]);
    // Whether the diagnostic is in Chinese, and whether the summary is.
    let cases: [(&[_], _, _); 9] = [
        (&[], "a.maze", [false, false]),
        (&[("LANGUAGE", "zh_CN:zh"), ("LANG", "zh_CN.UTF-8")], "a.maze", [false, false]),
        (&[("LC_ALL", "tlh.UTF-8")], "a.maze", [false, false]),
        (&CHINESE, "a.maze", [true, true]),
        (&CHINESE, "a.maze --set language=en", [false, false]),
        (&CHINESE, "en", [false, false]),
        (&[], "zh", [true, true]),
        (&[], "zh --set language=en", [false, false]),
        (&[], "comment.maze", [true, false]),
    ];
    each(cases, |(variables, line, expected)| {
        let Outcome { out, err, .. } = folder.run_under(variables, &format!("check {line}"));
        assert_eq!([out.contains("走不到出口"), err.starts_with("检查了")], expected, "{line}");
    });
    for line in ["--help --set language=zh", "--wrong --set=language=zh"] {
        let Outcome { out, err, .. } = folder.run_under(&[], &format!("check {line}"));
        assert!((out + &err).contains("用法:"), "{line}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_system_s_language_is_the_usual_variable_s() {
    let variables =
        [("LC_ALL", ""), ("LANGUAGE", ""), ("LC_MESSAGES", ""), ("LANG", "zh_CN.UTF-8")];
    assert!(Folder::course().run_under(&variables, "solve m/a.maze").err.contains("共 16 步"));
}

#[test]
fn no_command_leaves_english_or_changes_its_status() {
    let lines = [
        "check m faults.txt absent.txt --fix",
        "check m/a.maze",
        "solve m/a.maze --animate",
        "solve two.txt",
        "solve two.txt --maze 3",
        "solve two.txt --animate",
        "solve faults.txt --write",
        "solve empty.txt",
        "solve m/a.maze --animate --solver shortest",
        "verify m/a.maze c/张三/a.out c/B/a.out c/B/b.out absent.out",
        "grade m c --require shortest",
        "grade c c",
        "grade m m",
        "generate --rows 9 --cols 9 --count 2 --out new/ --force",
        "generate --rows 2 --cols 9",
        "convert m/a.maze --to separated",
        "convert m/a.maze --to thin",
        "render m/b.maze --out b.svg",
        "render m/a.maze --out a.bmp",
        "render m/a.maze --out absent/a.png",
        "stats m",
        "stats m/a.maze",
        "explain",
        "explain missing-border",
        "explain mising-border",
        "explain --reading two.txt",
        "check --fixx",
        "check --set moves=5",
        "check --set moves",
        "check --fix --fix",
        "check --format",
        "check --format jsn",
        "chekc",
    ];
    let folder = Folder::course();
    each(lines, |line| {
        let chinese = folder.run_under(&CHINESE, line);
        assert_eq!(chinese.status, folder.run_under(&[], line).status, "{line}");
        let said = chinese.out + &chinese.err;
        let mut left = english_words(&said);
        // A line of usage names its command, and `ok` is a sign in the table of marks.
        left.retain(|&word| !line.starts_with(word) && word != "ok");
        assert!(left.is_empty() && !said.is_ascii(), "{line}: {left:?}\n{said}");
    });
}

#[test]
fn the_help_is_in_chinese_too() {
    let folder = Folder::with(&[]);
    let top = folder.run_under(&[], "--help").out;
    let listed = top.lines().skip_while(|&it| it != "Commands:").skip(1);
    let commands: Vec<&str> = listed.map_while(|it| it.split_whitespace().next()).collect();
    assert!(commands.contains(&"grade"));
    for command in commands.into_iter().filter(|&it| it != "help").chain([""]) {
        for flag in ["-h", "--help"] {
            let page = folder.run_under(&CHINESE, &format!("{command} {flag}")).out;
            // Single words are the names of commands and values, but a label ends in a colon.
            let is_english = |line: &&str| {
                let words = english_words(line);
                let is_label = |word: &&str| line.contains(&format!("{word}:"));
                (!line.trim().starts_with("- ") && words.iter().any(is_label))
                    || words.windows(2).any(|pair| line.contains(&pair.join(" ")))
            };
            assert!(page.contains("用法:"), "{page}");
            assert_eq!(page.lines().find(is_english), None, "{page}");
        }
    }
}

#[test]
fn what_scripts_read_keeps_its_words() {
    let folder = Folder::course();
    let lines = [
        "grade m c --format csv",
        "stats m --format json",
        "solve m/a.maze --format json",
        "solve m/a.maze --show trace",
    ];
    for line in lines {
        let english = folder.run_under(&[], line).out;
        assert!(!english.is_empty() && folder.run_under(&CHINESE, line).out == english, "{line}");
    }
}

/// The column at which `part` first ends in a line.
fn end_of(part: &str, line: &str) -> usize {
    line[..line.find(part).expect(line) + part.len()].width()
}

#[test]
fn carets_and_columns_count_a_chinese_character_as_two() {
    let folder = Folder::course();
    folder.write("wide.maze", "墙墙墙墙墙\n墙起墙终墙\n墙墙墙墙墙\n");
    let run = |line| folder.run_under(&CHINESE, line).out;

    let excerpt = run("check wide.maze --set wall=墙 --set start-glyph=起 --set exit-glyph=终");
    let lines: Vec<&str> = excerpt.lines().skip_while(|it| !it.contains("墙起")).collect();
    assert_eq!(end_of("终", lines[0]), end_of(" ^^", lines[1]), "{excerpt}");

    let stats = run("stats m");
    let lines: Vec<&str> = stats.lines().collect();
    assert_eq!(end_of("有通路", lines[0]), end_of("是", lines[1]), "{stats}");
    assert_eq!(
        end_of("指纹  ", lines[0]) + 2,
        end_of("m/", &lines[2].replace('\\', "/")),
        "{stats}"
    );

    let sheet = run("grade m c");
    let lines: Vec<&str> = sheet.lines().collect();
    let ends = [end_of("2", lines[0]), end_of("?", lines[1]), end_of("ok ok", lines[2])];
    assert_eq!(ends, [ends[0]; 3], "{sheet}");

    let reading = run("explain --reading m/a.maze");
    let table = reading.lines().skip_while(|it| !it.starts_with("依据"));
    let widths: Vec<usize> = table.take_while(|it| !it.is_empty()).map(|it| it.width()).collect();
    assert!(widths.len() > 5 && widths.iter().all(|&it| it == widths[0]), "{reading}");
}

#[test]
fn captions_that_the_font_lacks_are_in_english() {
    let folder = Folder::course();
    folder.run_under(&CHINESE, "render m/a.maze --out zh.gif");
    folder.run_under(&[], "render m/a.maze --out en.gif");
    assert!(folder.bytes("zh.gif") == folder.bytes("en.gif"));
}

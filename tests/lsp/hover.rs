//! The picture in the hover.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;

use crate::support::editor::{Editor, plain_capabilities};

const URI: &str = "untitled:a";

fn hover(text: &str, place: (u32, u32)) -> String {
    let mut editor = Editor::plain();
    editor.open(URI, text);
    editor.hover(URI, place)
}

fn picture(hover: &str) -> Vec<&str> {
    hover.lines().skip_while(|it| *it != "```maze").skip(1).take_while(|it| *it != "```").collect()
}

#[test]
fn the_picture_is_the_same_whatever_the_glyphs() {
    let expected = ["██████████", "██S @ @ ██", "██* ██████", "██* * E ██", "██████████"];
    let packed = "#####\n#...#\n#.###\n#...#\n#####\n";
    let digits = packed.replace('#', "1 ").replace('.', "0 ");
    let backticks = format!("{}// maze: wall=`\n", packed.replace('#', "`"));
    for text in [packed, &digits, &backticks] {
        assert_eq!(picture(&hover(text, (1, 0))), expected, "{text}");
    }
}

#[test]
fn thin_walls_stay_thin() {
    assert_eq!(
        picture(&hover("o-o-o\n|S  |\no-o o\n|E  |\no-o-o\n", (1, 1))),
        ["+---+---+", "| S   * |", "+---+   +", "| E   * |", "+---+---+"]
    );
}

#[test]
fn a_large_maze_is_shown_around_the_cursor() {
    let text =
        format!("{0}\n{1}{0}\n", "#".repeat(300), format!("#{}#\n", ".".repeat(298)).repeat(200));
    let hover = hover(&text, (100, 298));
    assert_eq!(picture(&hover), vec![format!("{}* ██", "  ".repeat(39)); 21]);
    assert!(hover.contains("Shown from (90,259)."));
}

#[test]
fn an_editor_that_asks_for_it_gets_an_image_that_is_never_cut() {
    let mut capabilities = plain_capabilities();
    capabilities["experimental"] = json!({"mazeHoverImage": true});
    let mut editor = Editor::start(json!({"capabilities": capabilities}));
    for (rows, cols) in [(3, 5), (21, 41), (23, 47), (41, 81), (99, 99)] {
        // A chequerboard has the most runs, and eight moves walk all of it.
        let row = |row: usize| (0..cols).map(move |col| ['.', '#'][(row + col) % 2]).chain(['\n']);
        editor.open(
            URI,
            &(0..rows).flat_map(row).chain("// maze: moves=8".chars()).collect::<String>(),
        );
        let hover = editor.hover(URI, (0, 0));
        let data = hover.split_once("base64,").unwrap().1.split_once('"').unwrap().0;
        let svg = String::from_utf8(BASE64_STANDARD.decode(data).unwrap()).unwrap();
        let height: u32 =
            svg.split_once("height='").unwrap().1.split_once('\'').unwrap().0.parse().unwrap();
        assert!(height <= 170 && hover.len() < 100_000, "{height} px, {} bytes", hover.len());
    }
}

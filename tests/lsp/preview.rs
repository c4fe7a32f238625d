//! The `maze/*` requests.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::support::editor::{Editor, plain_capabilities, position, range};
use crate::support::{CLASSIC, CLASSIC_SOLVED, Dice, command};

const URI: &str = "untitled:a";
const THIN: &str = "+---+---+\n| S     |\n+---+   +\n| E     |\n+---+---+\n";

struct Preview(Editor);

impl Preview {
    fn of(text: &str) -> Self {
        let mut editor = Editor::plain();
        editor.open(URI, text);
        Self(editor)
    }

    fn try_ask(&mut self, method: &str, mut params: Value) -> Result<Value, String> {
        params["textDocument"] = json!({"uri": URI});
        let id = self.0.ask(&format!("maze/{method}"), params);
        let mut answer = self.0.answer(&id);
        let error = answer["error"]["message"].as_str().map(str::to_owned);
        error.map_or(Ok(answer["result"].take()), Err)
    }

    fn ask(&mut self, method: &str, params: Value) -> Value {
        self.try_ask(method, params).unwrap()
    }

    /// The whole maze in the stack view, unless `changes` says otherwise.
    fn frame(&mut self, changes: Value) -> Value {
        let mut query =
            json!({"view": "stack", "window": area(0, 0, u32::MAX, u32::MAX), "scale": 1});
        query.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        self.ask("frame", query)
    }

    fn grid(&mut self, changes: Value) -> Value {
        self.frame(changes)["grid"].take()
    }

    fn edit(&mut self, gesture: Value) -> &str {
        self.ask("edit", json!({"gesture": gesture}));
        self.0.text(URI)
    }
}

fn area(row: u32, col: u32, rows: u32, cols: u32) -> Value {
    json!({"row": row, "col": col, "rows": rows, "cols": cols})
}

fn decode(data: &Value) -> Vec<u8> {
    BASE64_STANDARD.decode(data.as_str().unwrap()).unwrap()
}

fn samples(grid: &Value) -> Vec<Vec<u8>> {
    let width = grid["window"]["cols"].as_u64().unwrap().div_ceil(grid["scale"].as_u64().unwrap());
    decode(&grid["samples"]).chunks(width as usize).map(<[u8]>::to_vec).collect()
}

fn drawn(grid: &Value) -> String {
    let glyph = |sample: u8| match sample {
        0x0f => '#',
        0x00 => ' ',
        0x10 => '~',
        0x20 => '@',
        0x30..=0x37 => ['↑', '↗', '→', '↘', '↓', '↙', '←', '↖'][usize::from(sample & 7)],
        0x38 => '*',
        _ => panic!("{sample:#x} is no plain sample"),
    };
    samples(grid).into_iter().flat_map(|row| row.into_iter().map(glyph).chain(['\n'])).collect()
}

#[test]
fn the_last_frame_shows_what_solving_writes() {
    let frame = Preview::of(CLASSIC).frame(json!({}));
    assert_eq!(drawn(&frame["grid"]).replace(['↑', '→', '↓', '←'], "*"), CLASSIC_SOLVED);
    assert_eq!(frame["verdict"], "Path of 16 steps from (1,1) to (8,8), 7 dead ends");
    assert_eq!((&frame["version"], &frame["solvable"]), (&json!(1), &json!(true)));
}

#[test]
fn a_step_has_its_picture_its_stack_and_its_caption() {
    let grid = Preview::of(CLASSIC).grid(json!({"step": 3, "window": area(1, 1, 3, 3)}));
    assert_eq!(drawn(&grid), "*→#\n#↓#\n   \n");
    assert_eq!(grid["exits"], json!([]), "the exit is outside the window");
    let entries = json!([
        {"cell": [2, 2], "label": "(2,2)", "direction": null},
        {"cell": [1, 2], "label": "(1,2)", "direction": "S"},
        {"cell": [1, 1], "label": "(1,1)", "direction": "E"},
    ]);
    let search = json!({
        "step": 3, "steps": 31, "caption": "south of (1,2) is open: push (2,2)",
        "depth": 3, "top": [2, 2], "skip": 0, "entries": entries,
    });
    assert_eq!(grid["search"], search);
}

#[test]
fn a_deep_stack_comes_in_pages() {
    let mut preview = Preview::of(&format!("{0}\n#S{1}E#\n{0}\n", "#".repeat(74), " ".repeat(70)));
    for (skip, first, count) in [(0, "(1,72)", 50), (50, "(1,22)", 22), (72, "(1,72)", 50)] {
        let entries = preview.grid(json!({"skip": skip}))["search"]["entries"].take();
        assert_eq!(
            (&entries[0]["label"], entries.as_array().unwrap().len()),
            (&json!(first), count)
        );
    }
}

#[test]
fn an_unreachable_exit_shows_its_fault_its_region_and_the_wall_to_open() {
    let frame = Preview::of("######\n#S #E#\n#### #\n######\n").frame(json!({}));
    assert_eq!(drawn(&frame["grid"]), "######\n#@@#~#\n####~#\n######\n");
    assert_eq!((&frame["solvable"], &frame["grid"]["mend"]), (&json!(false), &json!([[1, 3]])));
    let fault = &frame["faults"][0];
    assert_eq!((&fault["severity"], &fault["area"]), (&json!("error"), &area(1, 4, 1, 1)));
}

#[test]
fn thin_walls_have_a_path_through_their_doorways_and_distances_in_rooms() {
    let mut preview = Preview::of(THIN);
    let grid = preview.grid(json!({"view": "shortest"}));
    assert_eq!(drawn(&grid), "#####\n#**→#\n###*#\n#←*↓#\n#####\n");
    assert_eq!((&grid["stride"], &grid["search"]), (&json!(2), &Value::Null));

    let grid = preview.grid(json!({"view": "distance", "window": area(3, 0, 1, 5)}));
    assert_eq!(grid["heat"], json!({"farthest": 3, "distances": [null, 3, null, 2, null]}));
    assert_eq!(samples(&grid), [[0x0f, 0xff, 0xd4, 0xd4, 0x0f]]);
}

#[test]
fn a_coarse_sample_shows_any_path_in_it_and_its_share_of_wall() {
    let text = command::run(&["generate", "--rows=71", "--cols=151", "--seed=1"], "").out;
    let (mut preview, mut dice) = (Preview::of(&text), Dice::new(1));
    for _ in 0..30 {
        let (view, step) = (dice.pick(&["stack", "shortest"]), dice.below(3000));
        let fine = samples(&preview.grid(json!({"view": view, "step": step})));
        let scale = 2 + dice.below(7);
        let window = area(dice.below(70) as u32, dice.below(150) as u32, 40, 90);
        let grid =
            preview.grid(json!({"view": view, "step": step, "scale": scale, "window": window}));
        let [top, left] = ["row", "col"].map(|key| grid["window"][key].as_u64().unwrap() as usize);
        assert_eq!((top % scale, left % scale), (0, 0));
        for (rows, coarse) in fine[top..].chunks(scale).zip(samples(&grid)) {
            for (col, sample) in (left..).step_by(scale).zip(coarse) {
                let square: Vec<u8> =
                    rows.iter().flat_map(|row| row[col..].iter().take(scale)).copied().collect();
                let walls = square.iter().filter(|&&it| it == 0x0f).count() * 15 / square.len();
                let first = square.iter().find(|&&it| it != 0x0f).unwrap_or(&0);
                let has_path = square.iter().any(|it| it >> 4 == 3);
                assert_eq!(
                    sample,
                    if has_path { 0x38 } else { first + walls as u8 },
                    "{square:x?}"
                );
            }
        }
    }
}

#[test]
fn a_window_with_too_many_samples_is_made_coarser() {
    let mut preview = Preview::of(&format!("{}\n", "#".repeat(2100)).repeat(2100));
    let grid = preview.grid(json!({}));
    assert_eq!((&grid["scale"], decode(&grid["samples"]).len()), (&json!(2), 1050 * 1050));
}

#[test]
fn odd_windows_and_odd_texts_get_an_answer() {
    let far = u32::MAX;
    let texts = ["", "Dear reader, this is prose.", "#", "###\n#S?\n#", "+-+\n|", THIN, CLASSIC];
    let off_grid = format!("// maze: start={far},0 exit=0,{far}\n{CLASSIC}");
    for text in texts.into_iter().chain([&*off_grid]) {
        let mut preview = Preview::of(text);
        for view in ["stack", "shortest", "distance"] {
            for (window, scale) in
                [(area(far, far, far, far), 0), (area(0, 0, far, far), far), (area(0, 0, 9, 9), 1)]
            {
                let query = json!({"view": view, "window": window, "scale": scale, "step": far, "skip": far});
                assert!(preview.frame(query)["verdict"].is_string());
            }
        }
        let cursor = position(far, far);
        preview.ask("overlay", json!({"firstLine": 0, "lastLine": far, "cursor": cursor}));
        preview.ask("overlay", json!({"firstLine": far, "lastLine": 0, "cursor": cursor}));
        assert_eq!(preview.ask("locate", json!({"cell": [far, far]})), Value::Null);
        assert!(
            preview.try_ask("edit", json!({"gesture": {"kind": "start", "to": [far, 1]}})).is_err()
        );
        assert_eq!(preview.0.text(URI), text);
    }
    assert_eq!(Preview::of("").grid(json!({})), Value::Null);
    let closed = Preview(Editor::plain()).try_ask("locate", json!({"cell": [0, 0]}));
    assert_eq!(closed.unwrap_err(), "the document is not open");
}

#[test]
fn a_frame_says_where_the_rooms_are_and_numbers_them() {
    let mut preview = Preview::of(&format!("// maze: origin=1\n{THIN}"));
    let grid = preview.grid(json!({"window": area(0, 2, 5, 3), "spacing": 2}));
    assert_eq!(grid["down"], json!({"between": [0, 2, 4], "marks": [[1, "1"], [3, "2"]]}));
    assert_eq!(grid["across"], json!({"between": [2, 4], "marks": [[3, "2"]]}));
    assert_eq!(grid["last"], "(2,2)");

    let mut preview = Preview::of(CLASSIC);
    for (spacing, marks) in [
        (json!(3), json!([[0, "0"], [5, "5"]])),
        (json!(u32::MAX), json!([])),
        (Value::Null, json!([])),
    ] {
        let grid = preview.grid(json!({"spacing": spacing}));
        assert_eq!(grid["across"], json!({"between": [], "marks": marks}));
    }
}

#[test]
fn cells_and_positions_map_both_ways() {
    let mut preview = Preview::of("// maze: origin=1\n█ █ █ █\n█ S E █\n█ █ █ █\n");
    assert_eq!(preview.ask("locate", json!({"cell": [1, 2]})), range((2, 4), (2, 5)));
    let status = preview.ask("status", json!({"position": position(2, 4)}));
    assert_eq!((&status["cell"], &status["label"]), (&json!([1, 2]), &json!("(2,3)")));
    assert_eq!(preview.ask("status", json!({"position": position(0, 4)}))["cell"], Value::Null);
}

#[test]
fn the_overlay_covers_the_lines_asked_for() {
    let lines = json!({"firstLine": 1, "lastLine": 1, "cursor": position(0, 0)});
    let expected =
        json!({"version": 1, "path": [range((1, 1), (1, 3))], "deadEnds": [range((1, 4), (1, 7))]});
    assert_eq!(Preview::of(CLASSIC).ask("overlay", lines), expected);

    let lines = json!({"firstLine": 0, "lastLine": 2, "cursor": position(0, 0)});
    let path = Preview::of(THIN).ask("overlay", lines)["path"].take();
    assert_eq!(path, json!([range((1, 2), (1, 7)), range((2, 5), (2, 8))]));
}

#[test]
fn each_gesture_is_one_edit_in_the_layout_of_the_file() {
    let mut preview = Preview::of("X,X,X,X,X\nX,S,.,E,X\nX,.,.,E,X\nX,X,X,X,X");
    let inside = |text: &str| text[10..29].to_owned();
    let draw = json!({"kind": "draw", "cells": [[2, 2], [1, 1], [1, 2], [2, 2], [9, 9]]});
    assert_eq!(inside(preview.edit(draw)), "X,S,X,E,X\nX,.,X,E,X");
    assert_eq!(
        inside(preview.edit(json!({"kind": "erase", "cells": [[1, 2]]}))),
        "X,S,.,E,X\nX,.,X,E,X"
    );
    assert_eq!(
        inside(preview.edit(json!({"kind": "start", "to": [2, 1]}))),
        "X,.,.,E,X\nX,S,X,E,X"
    );
    let one_exit = json!({"kind": "exit", "from": [1, 3], "to": [1, 1]});
    assert_eq!(inside(preview.edit(one_exit)), "X,E,.,.,X\nX,S,X,E,X");
    assert_eq!(inside(preview.edit(json!({"kind": "exit", "to": [1, 2]}))), "X,.,E,.,X\nX,S,X,.,X");
    assert_eq!(preview.0.heard("workspace/applyEdit").len(), 5);

    let onto_the_exit = json!({"gesture": {"kind": "start", "to": [1, 2]}});
    assert_eq!(preview.try_ask("edit", onto_the_exit).unwrap_err(), "the exit is there already");
}

#[test]
fn a_picture_is_what_the_command_writes() {
    let folder = tempfile::tempdir().unwrap();
    let mut preview = Preview::of(CLASSIC);
    for (format, view, flag) in [
        ("gif", "stack", "--solver=stack"),
        ("png", "shortest", "--solver=shortest"),
        ("svg", "unsolved", "--no-solution"),
    ] {
        let name = format!("a.{format}");
        command::run_in(folder.path(), &["render", "-", "--out", &name, flag], CLASSIC.as_bytes());
        let data = decode(&preview.ask("render", json!({"format": format, "view": view}))["data"]);
        assert!(data == std::fs::read(folder.path().join(name)).unwrap(), "{format}");
    }
    let empty = Preview::of("").try_ask("render", json!({"format": "png", "view": "unsolved"}));
    assert_eq!(empty.unwrap_err(), "no maze");
}

#[test]
fn a_new_maze_has_the_size_asked_for_or_a_reason() {
    let mut preview = Preview(Editor::plain());
    let mut generate = |rows: u32, cols: u32| {
        preview.try_ask("generate", json!({"rows": rows, "cols": cols, "algorithm": "wilson"}))
    };
    let frame = Preview::of(generate(7, 11).unwrap()["text"].as_str().unwrap()).frame(json!({}));
    assert_eq!((&frame["solvable"], &frame["grid"]["window"]), (&json!(true), &area(0, 0, 7, 11)));
    assert!(generate(4, 11).unwrap_err().contains("the nearest that can"));
    assert!(generate(9001, 9001).unwrap_err().contains("50 million"));
}

#[test]
fn only_an_editor_that_asks_is_told_to_refresh() {
    for asks in [true, false] {
        let mut capabilities = plain_capabilities();
        capabilities["experimental"] = json!({"mazeRefresh": asks});
        let mut editor = Editor::start(json!({"capabilities": capabilities}));
        editor.open(URI, CLASSIC);
        let settings = json!({"settings": {"maze": {"settings": {"moves": 8}}}});
        editor.notify("workspace/didChangeConfiguration", settings);
        editor.sync();
        assert_eq!(editor.heard("maze/refresh").len(), usize::from(asks));
    }
}

#[test]
fn a_gesture_applies_only_to_the_version_that_it_names() {
    let Preview(mut editor) = Preview::of(CLASSIC);
    let gesture = json!({"kind": "draw", "cells": [[1, 2]]});
    let mut draw_on = |version: i32| {
        let target = json!({"uri": URI, "version": version});
        let id = editor.ask("maze/edit", json!({"textDocument": target, "gesture": gesture}));
        (editor.answer(&id)["error"]["message"].take(), editor.text(URI) == CLASSIC)
    };
    assert_eq!(draw_on(0), (json!("the text has changed since; try again"), true));
    assert_eq!(draw_on(1), (Value::Null, false));
}

#[test]
fn the_cursor_s_cell_is_named_with_its_side() {
    let mut preview = Preview::of(THIN);
    let cells = [[1, 1], [0, 1], [1, 0], [1, 2], [2, 1], [4, 4], [9, 9]];
    let names = cells.map(|cell| preview.grid(json!({"cursor": cell}))["cursor"].take());
    let expected = json!([
        "(0,0) start",
        "wall north of (0,0)",
        "wall west of (0,0)",
        "opening east of (0,0)",
        "wall south of (0,0)",
        "post southeast of (1,1)",
        null
    ]);
    assert_eq!(json!(names), expected);
}

const ROOM: &str = "#####\n#S  #\n# # #\n#  E#\n#####\n";

#[test]
fn the_path_view_is_the_stack_solver_s_without_its_dead_ends() {
    let grid = Preview::of(CLASSIC).grid(json!({"view": "path"}));
    assert_eq!(drawn(&grid).replace(['↑', '→', '↓', '←'], "*"), CLASSIC_SOLVED.replace('@', " "));
    assert_eq!(grid["search"], Value::Null);
}

#[test]
fn a_wrong_answer_has_its_right_part_its_wrong_step_and_its_lines() {
    let output = "\n\x1b[1mThe path\x1b[0m\tis\u{202e}:\r\n(1,1) (1,2) (2,2) (3,2) (3,3)\n\n";
    let answer = Preview::of(ROOM).ask("answer", json!({"answer": {"text": output}}));
    let expected = json!({
        "verdict": "wrong",
        "message": "step 2 goes from (1,2) to (2,2), which is a wall [line 3 read as cells]",
        "path": {"start": [1, 1], "steps": "2"},
        "wrong": [2, 2],
        "rest": [[2, 2], [3, 2], [3, 3]],
        "lines": [
            {"number": 2, "text": "The path\tis\\u{202e}:", "as": null, "judged": false},
            {"number": 3, "text": "(1,1) (1,2) (2,2) (3,2) (3,3)", "as": "cells", "judged": true},
        ],
        "more": 0,
    });
    assert_eq!(answer, expected);
}

#[test]
fn of_a_long_output_the_judged_lines_are_shown() {
    let chatter = |lines| format!("{}\n", "é".repeat(300)).repeat(lines);
    let output = format!("{}Path: (1,1) (2,1) (3,1) (3,2) (3,3)\n{}", chatter(999), chatter(300));
    let answer = Preview::of(ROOM).ask("answer", json!({"answer": {"text": output}}));
    assert_eq!((&answer["verdict"], &answer["path"]["steps"]), (&json!("valid"), &json!("4422")));
    let lines = answer["lines"].as_array().unwrap();
    assert_eq!((lines.len(), &answer["more"]), (200, &json!(106)));
    assert_eq!((&lines[5]["number"], &lines[5]["judged"]), (&json!(1000), &json!(true)));
    assert_eq!(lines[0]["text"], "é".repeat(250) + "…");

    for blank in ["", "\n \n"] {
        let answer = Preview::of(ROOM).ask("answer", json!({"answer": {"text": blank}}));
        assert_eq!((&answer["verdict"], &answer["lines"]), (&json!("no-answer"), &json!([])));
    }
}

#[test]
fn an_answer_s_file_is_read_under_the_maze_s_settings() {
    let verdict = |settings: &str, bytes: &[u8]| {
        let answer = json!({"answer": {"data": BASE64_STANDARD.encode(bytes)}});
        Preview::of(&format!("// maze: {settings}\n{ROOM}")).ask("answer", answer)["verdict"].take()
    };
    let no_path = encoding_rs::GBK.encode("不存在通路").0;
    assert_eq!(verdict("encoding=gbk", &no_path), "wrong");
    assert_eq!(verdict("moves=4", &no_path), "no-answer");
    assert_eq!(verdict("no-path=stuck", b"stuck"), "wrong");
    let utf16 = "\u{feff}(1,1) (1,2) (1,3) (2,3) (3,3)".encode_utf16().flat_map(u16::to_le_bytes);
    assert_eq!(verdict("encoding=gbk", &utf16.collect::<Vec<u8>>()), "valid");
}

#[test]
fn no_answer_is_judged_against_a_doubtful_maze_or_none() {
    let refusal = |maze| {
        Preview::of(maze).try_ask("answer", json!({"answer": {"text": "no path"}})).unwrap_err()
    };
    assert!(refusal("1 1 0 0\n0 1 0 1\n0 1 0 1\n0 0 1 1\n").contains("`ambiguous-reading`"));
    assert!(refusal("Dear reader,\nthere is no maze here.\n").contains("no line of it"));
}

#[test]
fn the_status_says_whether_a_comment_claims_a_maze() {
    let is_claimed = |text: &str| {
        Preview::of(text).ask("status", json!({"position": position(0, 0)}))["claimed"] == true
    };
    assert!(is_claimed(&format!("{ROOM}\n// maze: moves=8\n{ROOM}")));
    assert!(!is_claimed(&format!("// Maze: the easy one\n{ROOM}")));
    assert!(!is_claimed("// maze: moves=8\n"));
}

//! `verify` and `stats` on files from courses and contests.

use std::collections::HashMap;
use std::fs;

use serde_json::{Value, json};

use crate::shared;
use crate::support::command::run;

fn files_in(folder: &str) -> Vec<String> {
    let entries = fs::read_dir(shared(&format!("mazes/{folder}"))).unwrap();
    entries.map(|entry| entry.unwrap().path().to_str().unwrap().to_owned()).collect()
}

#[test]
fn the_course_s_solutions_are_valid_and_shortest() {
    let files = files_in("cs106b");
    let stems: Vec<&str> = files.iter().filter_map(|file| file.strip_suffix(".soln")).collect();
    assert_eq!(stems.len(), 10);
    for stem in stems {
        let (maze, answer) = (format!("{stem}.maze"), format!("{stem}.soln"));
        let verdict = run(&["verify", &maze, &answer, "--format", "json"], "").json()[0].take();
        assert!(verdict["valid"] == true && verdict["shortest"] == true, "{verdict}");
    }
}

#[test]
fn the_contest_mazes_duplicates_are_those_with_the_same_text() {
    let folders = ["classic", "halfsize", "training"];
    let files = folders.map(|folder| files_in(&format!("micromouse/{folder}"))).concat();
    let mut firsts: HashMap<Vec<String>, &str> = HashMap::new();
    let expected = files.iter().map(|file| {
        let text = fs::read_to_string(file).unwrap();
        let lines = text.trim().lines().map(|line| line.trim_end().to_owned()).collect();
        json!(Some(*firsts.entry(lines).or_insert(file)).filter(|first| first != file))
    });
    let expected: Vec<Value> = expected.collect();
    assert_eq!(expected.iter().filter(|first| !first.is_null()).count(), 13);

    let mut args = vec!["stats", "--format", "json"];
    args.extend(files.iter().map(String::as_str));
    let entries = run(&args, "").json();
    let found = entries.as_array().unwrap().iter().map(|entry| entry["duplicate_of"].clone());
    assert_eq!(found.collect::<Vec<_>>(), expected);
}

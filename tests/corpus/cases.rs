//! The rows of `cases/cases.tsv` that are about mazes.

use crate::subject::{Subject, steps};
use crate::{shared, table};

fn holds(subject: &Subject, claim: &str) -> bool {
    let (kind, value) = claim.split_once('=').unwrap_or((claim, ""));
    let original = std::fs::read(&subject.path).unwrap();
    let solved_and_cleared = || subject.written([&["solve"], &["solve", "--clear"]]);
    match kind {
        "steps" => steps(&subject.stats()[0]["shortest_steps"]) == value,
        "rows" => subject.stats()[0]["rows"] == value.parse::<u64>().unwrap(),
        "start" => {
            let out = subject.run(&["solve", "--format", "json", "--maze", "1"]);
            out.json()["start"] == format!("[{value}]").parse::<serde_json::Value>().unwrap()
        }
        "none" => subject.stats()[0]["solvable"] == false,
        "mazes" => subject.stats().as_array().unwrap().len().to_string() == value,
        "asks" => {
            subject.faults().iter().any(|it| it == "ambiguous-reading" || it == "unknown-glyph")
        }
        "clean" => subject.run(&["check"]).status == 0,
        "keeps" => solved_and_cleared().iter().all(|after| {
            let [before, after] =
                [&original, after].map(|it| String::from_utf8_lossy(it).into_owned());
            // A settings comment may have come above the grid.
            let lines = before.lines().rev().zip(after.lines().rev().chain(std::iter::repeat("")));
            lines.into_iter().all(|(before, after)| {
                let mut kept = before.chars().enumerate().filter(|it| value.contains(it.1));
                kept.all(|(at, glyph)| after.chars().nth(at) == Some(glyph))
            })
        }),
        "bytes" => {
            let [solved, cleared] = solved_and_cleared();
            solved != original && cleared == original
        }
        _ => panic!("unknown claim {claim}"),
    }
}

#[test]
fn every_row_holds() {
    let rows = table("cases/cases.tsv");
    let rows: Vec<_> = rows.iter().filter(|row| row["answer"].is_empty()).collect();
    let mut broken = Vec::new();
    for row in &rows {
        let subject =
            Subject { path: shared("cases").join(&row["maze"]), settings: &row["settings"] };
        let is_broken = |claims: &&str| !claims.split('|').any(|claim| holds(&subject, claim));
        broken.extend(
            row["expect"].split(' ').filter(is_broken).map(|it| format!("{}: {it}", row["maze"])),
        );
    }
    assert!(rows.len() > 20);
    assert_eq!(broken, [""; 0]);
}

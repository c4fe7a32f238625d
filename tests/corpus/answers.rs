//! `verify` on the whole output of real students' programs.

use crate::support::command::run_in;
use crate::{shared, shared_text};

/// Some outputs are in languages that we don't read.
const LEAST_PERCENT: usize = 95;

#[test]
fn nearly_all_get_their_verdict_and_none_a_false_one() {
    let (mut total, mut missed, mut false_verdicts) = (0, Vec::new(), Vec::new());
    for folder in ["answers", "cases"] {
        for row in shared_text(&format!("{folder}/{folder}.tsv")).lines().skip(1) {
            let fields: Vec<&str> = row.split('\t').collect();
            let [maze, answer, settings, expected, ..] = fields[..] else { panic!("{row}") };
            if answer.is_empty() {
                continue;
            }
            let mut args = vec!["verify", maze, answer, "--format", "json"];
            args.extend(settings.split_whitespace().flat_map(|setting| ["--set", setting]));
            let outcome = run_in(&shared(folder), &args, b"");
            let verdict = match outcome.out.is_empty() {
                true => "refused".to_owned(),
                false => outcome.json()[0]["verdict"].as_str().unwrap().to_owned(),
            };
            total += 1;
            if !expected.split('|').any(|it| it == verdict) {
                let is_false = ["valid", "wrong"].contains(&verdict.as_str());
                let list = if is_false { &mut false_verdicts } else { &mut missed };
                list.push(format!("{folder}/{answer}: {verdict}, not {expected}"));
            }
        }
    }
    assert_eq!(false_verdicts, [""; 0]);
    assert!(total > 0 && 100 * (total - missed.len()) >= LEAST_PERCENT * total, "{missed:#?}");
}

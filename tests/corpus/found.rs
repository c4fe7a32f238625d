//! Public files as they were found, with no settings but those that their programs hold.

use crate::subject::{Subject, steps};
use crate::{shared, table};

#[test]
fn most_are_read_right_and_none_is_wrong_in_silence() {
    let rows = table("found/found.tsv");
    let (mut missed, mut silent) = (Vec::new(), Vec::new());
    for row in &rows {
        let subject =
            Subject { path: shared("found").join(&row["file"]), settings: &row["settings"] };
        let stats = subject.stats()[0].clone();
        let is_right = stats["rows"] == row["rows"].parse::<u64>().unwrap()
            && ["-", &steps(&stats["shortest_steps"])].contains(&&*row["shortest"]);
        if !is_right {
            missed.push((&row["file"], row["evident"] == "yes"));
            silent.extend(subject.faults().is_empty().then_some(&row["file"]));
        }
    }
    let evident = rows.iter().filter(|row| row["evident"] == "yes").count();
    assert!(evident > 50 && silent.is_empty(), "{silent:?}");
    assert!(missed.iter().filter(|it| it.1).count() * 20 <= evident, "{missed:?}");
    assert!(missed.len() * 5 <= rows.len(), "{missed:?}");
}

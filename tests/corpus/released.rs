//! Files that an earlier release wrote.

use crate::subject::{Subject, steps};
use crate::{shared, table};

#[test]
fn each_is_the_same_maze_and_loses_only_its_marks() {
    let rows = table("released/released.tsv");
    assert!(rows.len() > 20);
    for row in rows {
        let (file, folder) = (&row["file"], shared("released"));
        let subject = Subject { path: folder.join(file), settings: "" };
        let stats = subject.stats()[0].take();
        assert_eq!(stats["fingerprint"], *row["fingerprint"], "{file}");
        assert_eq!(steps(&stats["stack_steps"]), row["stack"], "{file}");
        assert_eq!(steps(&stats["shortest_steps"]), row["shortest"], "{file}");
        assert!(subject.faults().iter().all(|it| it == "unreachable-exit"), "{file}");
        let [cleared] = subject.written([&["solve", "--clear"]]);
        assert!(cleared == std::fs::read(folder.join(&row["cleared"])).unwrap(), "{file}");
    }
}

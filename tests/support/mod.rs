//! Helpers that several test programs share. Each uses only some of them.
#![allow(dead_code)]

pub mod command;
pub mod editor;
pub mod english;
pub mod main_job;
pub mod offered;

use std::sync::Arc;

use maze_lsp::ide::{Action, Snapshot};
use maze_lsp::settings::Config;
use maze_lsp::text::{Text, apply};

pub const CLASSIC: &str = include_str!("../fixtures/classic/four-way.maze");
pub const CLASSIC_SOLVED: &str = include_str!("../fixtures/classic/four-way.solved.maze");
pub const EIGHT_WAY: &str = include_str!("../fixtures/classic/eight-way.maze");
pub const EIGHT_WAY_SOLVED: &str = include_str!("../fixtures/classic/eight-way.solved.maze");

/// `settings` are `KEY=VALUE` pairs with spaces between them.
pub fn read_with(text: &str, settings: &str) -> Snapshot {
    let mut config = Config::default();
    for (key, value) in settings.split_whitespace().map(|pair| pair.split_once('=').unwrap()) {
        config.forced.set(key, value).unwrap();
    }
    Snapshot::new(Arc::new(Text::new(text)), Arc::new(config))
}

pub fn read(text: &str) -> Snapshot {
    read_with(text, "")
}

/// The text after an action, or why it was refused.
pub fn perform(snapshot: &Snapshot, action: &Action) -> Result<String, String> {
    let edits = snapshot.perform(action).map_err(|refusal| refusal.to_string())?.edits;
    Ok(apply(snapshot.text(), &edits).as_str().to_owned())
}

/// The rules that report an error or a warning.
pub fn faults(snapshot: &Snapshot) -> Vec<&'static str> {
    let grave =
        snapshot.diagnostics().iter().filter(|it| it.level <= maze_lsp::settings::Level::Warning);
    grave.map(|it| it.rule.name()).collect()
}

/// A marked text reads as the same maze, marking it again changes nothing, and clearing it gives
/// what clearing the original does. Gives the reasons of the actions that were refused.
pub fn assert_marks_are_harmless(text: &str, settings: &str) -> Vec<String> {
    let original = read_with(text, settings);
    let cleared = perform(&original, &Action::Clear);
    let mut refusals = Vec::new();
    for action in [Action::Solve, Action::Path, Action::Shortest] {
        if action != Action::Solve && !original.has_path() {
            continue;
        }
        let marked = match perform(&original, &action) {
            Ok(marked) => marked,
            Err(reason) => {
                refusals.extend(Some(reason).filter(|it| !it.contains("nothing to draw")));
                continue;
            }
        };
        let again = read_with(&marked, settings);
        let story = format!("{action:?} with [{settings}] on\n{text}\ngave\n{marked}");
        assert_eq!(again.maze(), original.maze(), "{story}");
        assert!(!faults(&again).contains(&"broken-path"), "{story}");
        assert_eq!(perform(&again, &action).as_ref(), Ok(&marked), "{story}");
        assert_eq!(perform(&again, &Action::Clear), cleared, "{story}");
    }
    refusals
}

/// Tries every case, so that one run names all that fail.
pub fn each<T>(cases: impl IntoIterator<Item = T>, test: impl Fn(T)) {
    let passes =
        |case| std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| test(case))).is_ok();
    assert_eq!(cases.into_iter().map(passes).filter(|passed| !passed).count(), 0, "cases failed");
}

/// A small seeded generator, the same on every run.
pub struct Dice(rand_pcg::Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(rand_pcg::Pcg32::new(seed, 1))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        rand_core::Rng::next_u32(&mut self.0) as usize % bound
    }

    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}

//! Properties of random mazes in random glyphs, any in any role.

use maze_lsp::generate::{Recipe, generate};
use maze_lsp::ide::{Action, Snapshot};
use maze_lsp::maze::{Cell, Maze};
use maze_lsp::notation::Role;
use maze_lsp::text::apply;

use crate::notations::{cases, random_maze};
use crate::support::offered::{after, cells, outcomes, text_of};
use crate::support::{Dice, each, faults, perform, read};

const ALPHABETS: [&str; 5] = [
    "0123456789",
    "ABCDEGHKMOPSTWXZabcemosx",
    "#.*@+-=%&$~^_!?",
    "墙路起终山水口田人门木石",
    "🧱🌲🌊🐭🧀🔥🍎🚪⬛⬜🟩🟥",
];

/// Wall, floor, start, exit and an item.
fn any_glyphs(dice: &mut Dice) -> Vec<char> {
    let mut alphabet: Vec<char> = dice.pick(&ALPHABETS).chars().collect();
    let mut glyphs: Vec<char> =
        (0..5).map(|_| alphabet.remove(dice.below(alphabet.len()))).collect();
    // Nobody draws walls in `.` around a floor of `#`, and the reader counts on that.
    if "._路⬜".contains(glyphs[0]) && "#%墙⬛🧱".contains(glyphs[1]) {
        glyphs.swap(0, 1);
    }
    glyphs
}

/// A maze of corridors, with up to `items` items on its floor.
fn drawn(dice: &mut Dice, glyphs: &[char], items: usize) -> (String, Maze) {
    let mut side = || 7 + 2 * dice.below(5) as u32;
    let recipe = Recipe { rows: side(), cols: side(), ..Recipe::default() };
    let maze = generate(&Recipe { seed: dice.below(1 << 30) as u64, ..recipe }).unwrap();
    let floor: Vec<Cell> = maze.open.cells().collect();
    let items: Vec<Cell> = (0..dice.below(items + 1)).map(|_| dice.pick(&floor)).collect();
    let glyph = |cell: Cell| match cell {
        _ if maze.start == Some(cell) => glyphs[2],
        _ if maze.is_exit(cell) => glyphs[3],
        _ if items.contains(&cell) => glyphs[4],
        _ => glyphs[usize::from(maze.open.get(cell))],
    };
    let between = dice.pick(&["", "", " ", ","]);
    let line = |row| {
        let glyphs = (0..maze.open.cols()).map(|col| glyph(Cell::new(row, col)).to_string());
        glyphs.collect::<Vec<_>>().join(between) + "\n"
    };
    ((0..maze.open.rows()).map(line).collect(), maze)
}

/// Half in any glyphs and with items, half in the usual legends and in any layout.
fn any_text(seed: u64) -> (Dice, String) {
    let mut dice = Dice::new(seed);
    let glyphs = any_glyphs(&mut dice);
    let text = match seed % 2 {
        0 => drawn(&mut dice, &glyphs, 4).0,
        _ => random_maze(&mut dice, (8, 8)).text,
    };
    (dice, text)
}

fn asks(snapshot: &Snapshot) -> bool {
    faults(snapshot).iter().any(|it| ["ambiguous-reading", "unknown-glyph"].contains(it))
}

fn glyph_at(snapshot: &Snapshot, cell: Cell) -> String {
    snapshot.text().slice(snapshot.reading().grid.span(snapshot.text(), cell)).into_owned()
}

#[test]
fn a_maze_reads_right_or_asks() {
    let (mut asked, mut wrong) = (0, Vec::new());
    for seed in cases(1000) {
        let mut dice = Dice::new(seed);
        let glyphs = any_glyphs(&mut dice);
        let (text, maze) = drawn(&mut dice, &glyphs, 0);
        let snapshot = read(&text);
        let found = snapshot.maze();
        // Unless the glyphs are a usual pair, nothing says which end is which.
        let ends = |maze: &Maze| {
            let mut ends = [maze.start.as_slice(), &maze.exits].concat();
            ends.sort_unstable();
            ends
        };
        if asks(&snapshot) {
            asked += 1;
        } else if found.open != maze.open || ends(found) != ends(&maze) || !snapshot.has_path() {
            wrong.push(format!("{glyphs:?} as {}\n{text}", snapshot.assumptions()));
        }
    }
    println!("{asked} of {} ask", cases(1000).end);
    assert!(wrong.is_empty(), "{} are wrong:\n{}", wrong.len(), wrong.join("\n"));
    assert!(asked * 10 <= cases(1000).end, "{asked} ask");
}

/// Whether an edit's title owns up to changing a cell that had this role.
fn names(title: &str, role: Role, glyph: &str) -> bool {
    let says = |words: &[&str]| words.iter().any(|word| title.to_lowercase().contains(word));
    title.contains(&format!("`{glyph}`"))
        || match role {
            Role::Floor | Role::Path | Role::DeadEnd => true,
            // An endpoint may be put where a wall was.
            Role::Wall => says(&["wall", "erase", "open", "start", "exit"]),
            Role::Start => says(&["start"]),
            Role::Exit => says(&["exit"]),
            Role::Item => glyph.trim().is_empty(),
        }
}

#[test]
fn no_edit_changes_a_glyph_of_the_user_s_own_unless_its_title_says_so() {
    let mut applied = 0;
    for seed in cases(120) {
        let (mut dice, text) = any_text(seed);
        let before = read(&text);
        let all = cells(&before);
        let Some(&last) = all.last() else { continue };
        let own = all.iter().copied().filter(|&it| before.editor().is_occupied(it));
        let places: Vec<Cell> =
            own.take(3).chain([dice.pick(&all), dice.pick(&all), last]).collect();
        for (title, outcome) in outcomes(&before, &places) {
            let Some(outcome) = outcome.ok().filter(|it| !it.edits.is_empty()) else { continue };
            // What converting drops is tested with the converter.
            if title.starts_with("Convert") {
                continue;
            }
            let edited = after(&before, &outcome);
            let inward = u32::from(title == "Add a border");
            for &cell in &all {
                let (role, glyph) = (before.reading().role_at(cell), glyph_at(&before, cell));
                let is_kept = names(&title, role, &glyph)
                    || glyph == glyph_at(&edited, Cell::new(cell.row + inward, cell.col + inward));
                assert!(is_kept, "{title} changed {cell:?} of\n{text}to\n{}", text_of(&edited));
            }
            applied += 1;
        }
    }
    println!("{applied} edits");
    assert!(applied >= 1000, "only {applied} edits");
}

#[test]
fn inserting_and_clearing_gives_the_same_bytes() {
    let mut marked = 0;
    for seed in cases(500) {
        let (mut dice, text) = any_text(seed);
        let action = [Action::Solve, Action::Path, Action::Shortest][dice.below(3)].clone();
        let before = read(&text);
        // A floor of `!` or `@` may pass for a drawing, which is cleared with ours.
        let solved =
            perform(&before, &action).ok().filter(|_| !before.reading().legend.has_marks());
        let Some(solved) = solved else { continue };
        marked += u64::from(solved != text);
        assert_eq!(perform(&read(&solved), &Action::Clear), Ok(text), "{action:?} gave\n{solved}");
    }
    println!("{marked} marked");
    assert!(marked * 4 >= cases(500).end * 3, "only {marked} took marks");
}

/// As if typed: with no reading back, and so with no setting to hold anything in place.
fn toggled(snapshot: &Snapshot, cells: &[Cell]) -> String {
    let role = |cell| if snapshot.maze().open.get(cell) { Role::Wall } else { Role::Floor };
    let edits = snapshot.editor().paint(cells.iter().map(|&cell| (cell, role(cell))));
    apply(snapshot.text(), &edits).as_str().to_owned()
}

#[test]
fn a_solved_maze_with_a_wall_or_two_changed_is_solved_again_in_one_step() {
    let legends = ["# SE", "#.SE", "10SE", "█ SE", "X.AB", "W_MC", "墙路起终", "🧱⬜🐭🧀"];
    let solved_again = std::cell::Cell::new(0);
    each(cases(400), |seed| {
        let mut dice = Dice::new(seed);
        let glyphs: Vec<char> = dice.pick(&legends).chars().collect();
        let (text, maze) = drawn(&mut dice, &glyphs, 0);
        let clean = read(&text);
        let solved = read(&perform(&clean, &Action::Solve).unwrap());
        let mut inner = cells(&clean);
        inner.retain(|&cell| !maze.open.on_ring(cell) && !maze.is_endpoint(cell));
        let mut changed: Vec<Cell> = (0..1 + dice.below(2)).map(|_| dice.pick(&inner)).collect();
        changed.sort_unstable();
        changed.dedup();

        // The same changes to the unsolved maze give what is expected.
        let Ok(expected) = perform(&read(&toggled(&clean, &changed)), &Action::Solve) else {
            return;
        };
        let stale = toggled(&solved, &changed);
        let grid = |text: &str| {
            text.lines().filter(|it| !it.starts_with("//")).collect::<Vec<_>>().join("\n")
        };
        let again = perform(&read(&stale), &Action::Solve).unwrap_or_else(|why| why);
        assert!(grid(&again) == grid(&expected), "\n{stale}gave\n{again}and not\n{expected}");
        solved_again.set(solved_again.get() + 1);
    });
    println!("{} solved again", solved_again.get());
    assert!(solved_again.get() * 10 >= cases(400).end * 9, "only {}", solved_again.get());
}

/// A few glyphs typed, replaced or deleted. Lines, quotes and brackets stay.
fn mistyped(dice: &mut Dice, text: &str) -> String {
    let mut glyphs: Vec<char> = text.chars().collect();
    for _ in 0..dice.below(4) {
        let (at, typed) = (dice.below(glyphs.len()), [dice.pick(&glyphs), dice.pick(&['?', 'S'])]);
        let typed = dice.pick(&typed);
        if ![glyphs[at], typed].iter().any(|&it| "\r\n\"'[]{}".contains(it)) {
            let (lost, added) = dice.pick(&[(1, 1), (1, 1), (1, 0), (0, 1)]);
            glyphs.splice(at..at + lost, vec![typed; added]);
        }
    }
    glyphs.into_iter().collect()
}

#[test]
fn following_first_fixes_ends() {
    const MOST_STEPS: usize = 20;
    let fixed = std::cell::Cell::new(0);
    each(cases(600), |seed| {
        let (mut dice, text) = any_text(seed);
        let mut story = vec![mistyped(&mut dice, &text)];
        loop {
            let snapshot = read(story.last().unwrap());
            let fix = |diagnostic| perform(&snapshot, &Action::Fix { diagnostic, fix: 0 }).ok();
            let Some(next) = (0..faults(&snapshot).len()).find_map(fix) else {
                let is_unsettled = faults(&snapshot).contains(&"ambiguous-reading");
                return assert!(!is_unsettled, "stuck at\n{}", story.join("\n"));
            };
            let goes_on = !story.contains(&next) && story.len() < MOST_STEPS;
            assert!(goes_on, "{:?} never ends:\n{}\n{next}", faults(&snapshot), story.join("\n"));
            story.push(next);
            fixed.set(fixed.get() + 1);
        }
    });
    println!("{} fixes", fixed.get());
    assert!(fixed.get() * 2 >= cases(600).end, "only {} fixes", fixed.get());
}

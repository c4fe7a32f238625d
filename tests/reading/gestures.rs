//! What an edit would shift is pinned, or the edit is refused.

use std::sync::Arc;

use maze_lsp::ide::preview::{Gesture, Point};
use maze_lsp::ide::{Action, Snapshot};
use maze_lsp::maze::Cell;
use maze_lsp::settings::{Config, Settings};
use maze_lsp::text::Text;

use crate::support::offered::{actions, after, read_as, text_of};
use crate::support::{each, faults, perform, read};

fn done(text: &str, gesture: Gesture) -> Result<String, String> {
    let before = read(text);
    before.gesture(&gesture).map(|it| text_of(&after(&before, &it))).map_err(|it| it.to_string())
}

fn erase(cells: impl IntoIterator<Item = (u32, u32)>) -> Gesture {
    Gesture::Erase { cells: cells.into_iter().map(|(row, col)| Point(row, col)).collect() }
}

fn ends(snapshot: &Snapshot) -> (Option<Cell>, Vec<Cell>) {
    (snapshot.maze().start, snapshot.maze().exits.clone())
}

#[test]
fn an_edit_that_would_leave_an_edge_row_blank_is_refused() {
    let dragged = done("S    \n  #  \n    E\n", Gesture::Start { to: Point(1, 0) });
    let erased = done("#####\n#S E#\n#####\n", erase((0..5).map(|col| (0, col))));
    for refusal in [dragged, erased].map(Result::unwrap_err) {
        assert!(refusal.ends_with("a blank edge can't be seen in the text"), "{refusal}");
    }
}

#[test]
fn a_floor_that_can_be_seen_lets_the_same_edits_through() {
    let dragged = done("S....\n..#..\n....E\n", Gesture::Start { to: Point(1, 0) });
    assert_eq!(dragged.unwrap(), ".....\nS.#..\n....E\n");
    let erased = done("#####\n#S.E#\n#####\n", erase((0..5).map(|col| (0, col))));
    assert_eq!(erased.unwrap(), ".....\n#S.E#\n#####\n");
}

#[test]
fn one_assumed_endpoint_is_not_dragged_onto_the_other() {
    let text = "#####\n#   #\n#####\n";
    assert_eq!(
        done(text, Gesture::Start { to: Point(1, 3) }).unwrap_err(),
        "the exit is there already"
    );
    let onto_start = Gesture::Exit { from: Some(Point(1, 3)), to: Point(1, 1) };
    assert_eq!(done(text, onto_start).unwrap_err(), "the start is there already");
}

#[test]
fn erasing_a_border_cell_moves_no_door() {
    let before = read("### ###\n#     #\n# ### #\n#   # #\n### ###\n");
    each(before.maze().ring().filter(|&cell| !before.maze().open.get(cell)), |cell| {
        let erased = read(&done(&text_of(&before), erase([(cell.row, cell.col)])).unwrap());
        assert!(erased.maze().open.get(cell), "{cell:?}");
        assert_eq!(erased.maze().start, Some(Cell::new(0, 3)), "{cell:?}");
        assert!(erased.maze().is_exit(Cell::new(4, 3)), "{cell:?}");
    });
}

#[test]
fn a_wall_that_would_put_the_reading_in_doubt_pins_it() {
    let text = "1,1,1,1\n1,S,*,1\n1,0,*,1\n1,1,*,1\n1,1,*,1\n1,1,E,1\n1,1,1,1\n";
    let walled = perform(&read(text), &Action::ToggleWall(4, 2)).unwrap();
    assert_eq!(walled, "// maze: wall=1\n".to_owned() + &text.replace("*,1\n1,1,E", "1,1\n1,1,E"));
}

#[test]
fn moving_the_exit_keeps_the_pellets() {
    let pacman = include_str!("../fixtures/hosts/pacman.maze");
    let moved = perform(&read(pacman), &Action::MoveExit(1, 2)).unwrap();
    assert_eq!(moved, format!("// maze: exit=1,2 origin=0\n{pacman}"));
    assert_eq!(read(&moved).maze().exits, [Cell::new(1, 2)]);
}

#[test]
fn coordinates_that_a_fix_wrote_stay_right_when_maze_toml_sets_origin() {
    let under = |origin: u32, text: &str| {
        let defaults = Settings::of(&[("origin", origin.to_string())]);
        Snapshot::new(Arc::new(Text::new(text)), Arc::new(Config { defaults, ..Config::default() }))
    };
    let fixes = [
        ("int m[3][3] = {\n{0,0,1},\n{1,0,1},\n{1,0,0}};\n", "Write in the start"),
        ("1 1\n3 1\n#####\n#   #\n### #\n#   #\n#####\n", "Take them as"),
        ("0 0 1 0\n1 0 1 0\n1 0 0 0\n0 0 2 3\n", "Turn it into settings"),
        ("type octile\nmap\n...\n.@.\n", "Move the exit"),
    ];
    each(fixes.into_iter().flat_map(|it| [(it, 0), (it, 1)]), |((text, title), origin)| {
        let before = under(origin, text);
        let offered = actions(&before, &[Cell::new(0, 1)]);
        let fix = offered.iter().find(|it| it.0.starts_with(title)).expect(title);
        let fixed = perform(&before, &fix.1).unwrap();
        assert!(fixed.contains("exit="), "{fixed}");
        assert_eq!(ends(&under(1 - origin, &fixed)), ends(&under(origin, &fixed)), "{fixed}");
        assert_eq!(faults(&under(1 - origin, &fixed)), [""; 0], "{fixed}");
    });
}

#[test]
fn quotes_go_with_their_value() {
    let before = read_as("a.py", "maze = [\n ['S', 0, 1],\n [1, 0, 1],\n [1, 0, 'E']]\n");
    assert_eq!(
        perform(&before, &Action::MoveStart(1, 1)).unwrap(),
        "maze = [\n [0, 0, 1],\n [1, 'S', 1],\n [1, 0, 'E']]\n"
    );
}

#[test]
fn only_an_array_whose_type_is_open_ended_gets_a_border() {
    let offers_border = |declaration: &str| {
        let text = format!("{declaration} = {{\n{{0,0,0}},\n{{1,1,0}},\n{{0,0,0}}}};\n");
        let maze = read_as("a.cpp", &format!("// maze:\n{text}"));
        actions(&maze, &[]).iter().any(|it| it.0 == "Add a border")
    };
    let declarations = ["vector<vector<int>> m", "int[][] m", "int m[][3]", "Grid m"];
    assert_eq!(declarations.map(offers_border), [true, true, false, false]);
}

#[test]
fn no_comment_is_written_into_a_string() {
    let program = read_as("a.py", "note = '''a\nb'''; maze = [[0,0,1],[1,0,1],[1,0,0]]\n");
    let moved = program.perform(&Action::MoveStart(1, 1));
    assert!(moved.unwrap_err().to_string().ends_with("inside a string"));
}

//! The small editing actions, and what an editor shows.

use maze_lsp::ide::Action;
use maze_lsp::notation::Role;
use maze_lsp::text::{Pos, Span};

use crate::support::{CLASSIC, EIGHT_WAY, perform, read, read_with};

fn choose(text: &str, (line, byte): (u32, usize), title: &str) -> String {
    let snapshot = read(text);
    let offers = snapshot.offers(Span::empty(Pos::new(line, byte)), |_| true);
    perform(&snapshot, &offers.iter().find(|it| it.title.starts_with(title)).expect(title).action)
        .unwrap()
}

#[test]
fn walls_toggle_in_the_file_s_own_layout() {
    assert_eq!(choose("0, 0\r\n1, 0\r\n", (0, 3), "Put a wall"), "0, 1\r\n1, 0\r\n");
    assert_eq!(choose("---\n-@@\n---", (1, 1), "Remove this wall"), "---\n--@\n---");
    let thin = "o---o---o\n| S     |\no   o   o\n|     G |\no---o---o\n";
    assert_eq!(choose(thin, (1, 4), "Put a wall"), thin.replacen("S    ", "S |  ", 1));
    assert_eq!(choose(thin, (2, 7), "Put a wall"), thin.replace("o   o   o", "o   o---o"));
}

#[test]
fn endpoints_move_as_they_were_written() {
    assert_eq!(
        choose("######\n#A  B#\n######\n", (1, 2), "Move the start"),
        "######\n# A B#\n######\n"
    );
    assert_eq!(
        choose("######\n#    #\n######\n", (1, 3), "Move the exit"),
        "######\n#S E #\n######\n"
    );
    assert_eq!(
        choose("######\nS   E#\n######\n", (1, 2), "Move the start"),
        "######\n# S E#\n######\n"
    );
    assert_eq!(
        choose("// maze: origin=1 start=1,1 exit=1,3\n...\n.#.\n", (2, 0), "Move the start"),
        "// maze: origin=1 start=2,1 exit=1,3\n...\n.#.\n"
    );
    assert_eq!(
        choose("type octile\nmap\n..\n", (2, 1), "Move the exit"),
        "// maze: exit=0,1 origin=0\ntype octile\nmap\n..\n"
    );
    assert!(perform(&read("#####\n#S E#\n#####\n"), &Action::MoveStart(1, 3)).is_err());
}

#[test]
fn the_hover_names_the_cell() {
    let snapshot = read(CLASSIC);
    let title = |line, byte| snapshot.hover(Pos::new(line, byte)).unwrap().title;
    assert_eq!(title(0, 0), "(0,0) wall");
    assert_eq!(title(1, 1), "(1,1) start, on the path at step 0");
    assert_eq!(title(1, 4), "(1,4) dead end");
    assert_eq!(title(8, 1), "(8,1) never entered");
    assert_eq!(title(8, 8), "(8,8) exit, on the path at step 16");

    let hover = read_with(EIGHT_WAY, "moves=8 origin=1").hover(Pos::new(6, 22)).unwrap();
    assert_eq!(hover.title, "(7,12) sealed off from the start");
    assert_eq!(
        hover.paragraphs,
        ["Path of 28 steps from (2,2) to (12,16), 17 dead ends. The shortest path has 23 steps."]
    );
}

#[test]
fn tokens_and_highlights_show_the_solution() {
    let snapshot = read("######\n#S...#\n#.####\n#..E.#\n######\n");
    let tokens = snapshot.tokens(1..4, usize::MAX);
    let shown: Vec<_> = tokens
        .iter()
        .filter(|it| it.role != Role::Wall)
        .map(|it| (it.role, snapshot.text().slice(it.span)))
        .collect();
    assert_eq!(
        shown,
        [
            (Role::Start, "S"),
            (Role::DeadEnd, "..."),
            (Role::Path, "."),
            (Role::Path, ".."),
            (Role::Exit, "E")
        ]
        .map(|it| (it.0, it.1.into()))
    );
    assert_eq!(
        snapshot.highlights(Pos::new(3, 2)),
        [Span::on_line(1, 1..2), Span::on_line(2, 1..2), Span::on_line(3, 1..3)]
    );
    assert_eq!(snapshot.highlights(Pos::new(0, 0)), []);
}

#[test]
fn settings_complete_and_explain_themselves() {
    let snapshot = read("// maze: corners=n mov\n#####\n#S E#\n#####\n");
    let complete = |byte| snapshot.completions(Pos::new(0, byte));
    assert_eq!(
        complete(18).iter().map(|it| it.label).collect::<Vec<_>>(),
        ["squeeze", "cut", "never"]
    );
    assert_eq!(
        (&*complete(22)[0].text, complete(22)[0].span),
        ("moves=", Span::on_line(0, 19..22))
    );
    assert!(complete(4).is_empty());
    assert!(read("// maze: start=1,1").completions(Pos::new(0, 18)).is_empty());
    assert!(snapshot.hover(Pos::new(0, 10)).unwrap().markdown().contains("between two walls"));
}

#[test]
fn a_maze_that_is_being_typed_shows_no_endpoints_that_nobody_wrote() {
    let begun = read("#");
    let lenses: Vec<_> = begun.lenses().into_iter().map(|it| it.title).collect();
    assert_eq!(lenses, ["Not solved: the maze has no bottom side yet"]);
    assert_eq!(begun.hover(Pos::new(0, 0)).unwrap().title, "(0,0) wall");
    let symbols: Vec<_> = read("#######\n#S#").symbols().into_iter().map(|it| it.name).collect();
    assert_eq!(symbols, ["start (1,1)"]);
}

#[test]
fn a_new_maze_reads_well_under_the_file_s_settings() {
    for pairs in ["wall=X floor=.", "layout=thin", "layout=array wall=0", "moves=8 exit=90,90"] {
        let filled = choose(&format!("// maze: {pairs}\n"), (1, 0), "Fill");
        let snapshot = read(&filled);
        assert!(snapshot.diagnostics().is_empty() && snapshot.has_path(), "\n{filled}");
        assert_eq!(snapshot.maze().moves.has_diagonals(), pairs.contains("moves=8"));
        assert!(filled.matches("moves=").count() <= 1, "\n{filled}");
    }
}

//! Where each rule fires, where it must not, and that its fixes mend it.

use maze_lsp::ide::{Action, Snapshot};
use maze_lsp::lint::{MAX_DIAGNOSTICS, RULES};
use maze_lsp::settings::{Level, RuleId};

use crate::support::{CLASSIC, CLASSIC_SOLVED, each, faults, perform, read, read_with};

/// Lines are written with `/` between them; a `%` stands for `// maze: `.
fn maze(lines: &str) -> String {
    lines.replace('/', "\n").replace('%', "// maze: ") + "\n"
}

/// The rule, the maze, the text that it marks, and some words of its message.
const FIRES: &[(&str, &str, &str, &str)] = &[
    ("not-a-maze", "Dear reader,/there is no maze here.", "Dear reader,", "no line of it"),
    ("not-a-maze", "17 250 31/96 42 108/64 77 23", "17 250 31", "too many different things"),
    ("ambiguous-reading", "0 0 0 0/0 1 1 0/0 0 1 0/0 0 0 0", "0 0 0 0", "`1` could as well be"),
    ("ambiguous-reading", "1 1/3 1/#####/#   #/### #/#   #/#####", "1 1", "x and y from 0"),
    ("ambiguous-reading", "0 0 1 0/1 0 1 0/1 0 0 0/0 0 2 3", "0 0 2 3", "name the endpoints"),
    ("disputed-wall", "D153/9556/C557", "5", "the wall south of (0,1)"),
    ("mouse-entrances", "%profile=micromouse/+-+-+/|  G|/+ + +/|S| |/+-+-+", "G", "2 entrances"),
    (
        "mouse-post",
        "%profile=micromouse/+-+-+-+/|    G|/+ + +-+/|   | |/+ +-+ +/|S|   |/+-+-+-+",
        "+",
        "south-east of (0,0)",
    ),
    ("mouse-follower", "%profile=micromouse/+-+-+/|  G|/+ +-+/|S| |/+-+-+", "S", "left hand"),
    ("unknown-glyph", "################/#S ?????????? E#/################", "?", "in 9 more cells"),
    ("unknown-glyph", "+---+---+/| S     |/+---+   +/|    | G |/+---+---+", "| G", "has shifted"),
    ("unknown-glyph", "+---+---+/|?S     |/+---+   +/|     G |/+---+---+", "?S", "one cell"),
    ("unknown-glyph", "0,0,1,0/0,-1,1,0/0,0,0,0", "-1", "taken as floor"),
    ("unknown-glyph", "#########/#S  *  E#/#########", "*", "taken as floor"),
    ("ragged-row", "######/#S   #/ #    #/#E   #/######", "#", "row 2 has 7 cells"),
    ("bad-setting", "%movs=8/#####/#S E#/#####", "movs", "did you mean `moves`"),
    ("bad-setting", "%corners=nevr/#####/#S E#/#####", "nevr", "did you mean `never`"),
    ("bad-setting", "%order=N,E/#####/#S E#/#####", "N,E", "all four or all eight"),
    ("bad-setting", "%loop=warn/#####/#S E#/#####", "warn", "did you mean `warning`"),
    ("unknown-glyph", "#######/#S ??E#/#######", "?", "`?` at (1,3)"),
    ("unknown-glyph", "###?###/#S   E#/#######", "?", "(0,3)"),
    ("unknown-glyph", "#######/#S\t  E#/#######", "\t", "a tab"),
    ("unknown-glyph", "0,0,1,0/0,10,1,0/0,0,0,0", "10", "`10` at (1,1)"),
    ("unknown-glyph", "0,error,1,0/0,1,0,0/0,0,0,0", "error", "(0,1)"),
    ("unknown-glyph", "000000/0O0110/010000", "O", "looks like a zero"),
    ("unknown-glyph", "+--+--+/|S  ? |/+  +--+/|G    |/+--+--+", "?", "`?` at (0,1)"),
    ("unknown-glyph", "@@@@@@/@S-#E@/@----@/@@@@@@", "#", "`#`"),
    ("unknown-glyph", "******/*S #E*/*    */******", "#", "`#`"),
    ("missing-start", "#####/#  E#/#####", "E", "no start"),
    ("missing-exit", "#####/#S  #/#####", "S", "mark one with `E`"),
    ("missing-exit", "+--+--+/|S    |/+--+--+", "S", "mark one with `G`"),
    ("blocked-endpoint", "%start=1,1 exit=3,1/#####/#   #/#####", "3,1", "(1,3) is open"),
    ("blocked-endpoint", "%start=2,2 exit=2,4/#####/#   #/#####", "#", "`origin=1`"),
    ("blocked-endpoint", "%origin=1 start=0,0 exit=2,2/.../.#./...", "0,0", "`origin=0`"),
    ("blocked-endpoint", "#####/##  #/#   #/#####", "#", "the usual place, (1,1)"),
    ("unreachable-exit", "#######/#S # E#/#######", "E", "from the start (1,1)"),
    ("unreachable-exit", "######/#S #E#/# E#E#/######", "E", "the exit (1,4)"),
    ("unreachable-exit", "####/#S##/##E#/####", "E", "diagonal moves would reach it (`moves=8`)"),
    ("unreachable-exit", "%moves=8 corners=cut/####/#S##/##E#/####", "E", "`corners=squeeze`"),
    ("unreachable-exit", "+--+--+--+/|S |  |G |/+--+--+--+", "G", "the exit (0,2)"),
    ("unreachable-exit", "[[0,1,0],/ [1,1,0]]", "0", "the exit (1,2)"),
    ("unreachable-exit", "%start=0,0 exit=0,2/type octile/map/.T./.@.", ".", "the exit (0,2)"),
    ("duplicate-start", "#######/#S S E#/#######", "S", "(1,3) is another start"),
    ("missing-border", "#####/#S E#/## ##", " ", "bottom side has a gap at (2,2)"),
    ("missing-border", "#######/#S.E#.#/#...#./#######", "", "row ends too soon"),
    ("missing-border", "#####/#S   /#####", " ", "taken as the exit"),
    ("missing-border", "# ###/#   #/### #", " ", "taken as the start"),
    ("missing-border", "#####/#S   /#    /#E  #/#####", " ", "from (1,4) to (2,4)"),
    ("missing-border", "######/#  # #/#    #", "#    #", "no bottom side"),
    ("missing-border", "+--+--+--+/|S     G |/+--+  +--+", "  ", "gap at (0,1)"),
    (
        "missing-border",
        "+--+--+--+/|S       |/+  +  +  +/|      G |/+  +--+--+/|        |",
        "",
        "no bottom side",
    ),
    ("missing-border", "S.#./..../.#.E", "S", "no outer wall"),
    ("missing-border", "3 3/0 0 1/1 0 0/0 1 0", "0", "no outer wall"),
    (
        "missing-border",
        "int m[3][3] = {/  {0, 0, 1},/  {1, 0, 0},/  {0, 1, 0}/};",
        "0",
        "no outer wall",
    ),
    ("ragged-row", "#####/#S E##/#   #/#####", "#", "row 1 has 6 cells"),
    ("ragged-row", "#####/#S E #/#   #/#####", "#", "row 1 has 6 cells"),
    ("ragged-row", "S  #/ #/#  E", "", "as if it ended in spaces"),
    ("ragged-row", "0,0,1,0/0,1/0,0,0,0", "", "row 1 has 2 cells"),
    ("ragged-row", "+--+--+/|S    |/|   G |/+--+--+", "", "a line of posts is missing"),
    ("size-mismatch", "4 5/#####/#S E#/#####", "4 5", "3 rows and 5 columns"),
    (
        "size-mismatch",
        "type octile/height 3/width 2/map/.../...",
        "3\nwidth 2",
        "2 rows and 3 columns",
    ),
    ("unread-line", "3 5/0 0 9 9/#####/#   #/#####", "0 0 9 9", "not read"),
    ("unread-line", "start row 1/start col 3/#####/#   #/#####", "start col 3", "not read"),
    ("unknown-glyph", "#######/#S\tE#/#######", "\t", "a tab"),
    ("ragged-row", "#####/#S   E#/#   #/#####", "E#", "row 1 has 7 cells"),
    ("unread-line", "start 1,1/#####/#   #/#####", "start 1,1", "not read"),
    ("unread-line", "#####/#   #/#####/exit: 1 3", "exit: 1 3", "ends above"),
    ("broken-path", "#######/#S*.**#/#.###*#/#....E#/#######", ".", "breaks at (1,3)"),
    ("broken-path", "#######/#S*#**#/#.###*#/#....E#/#######", "#", "the wall (1,3)"),
    ("broken-path", "###############/#S********   E#/###############", "*", "ends at (1,9)"),
    ("broken-path", "+-+-+-+-+/|S *|* G|/+ +-+-+ +/|       |/+-+-+-+-+", "|", "wall east of (0,1)"),
    ("broken-path", "*********/*Soo*ooG*/*       */*********", "*", "the wall (1,4)"),
    ("loop", "%profile=perfect/#####/#S  #/# # #/#  E#/#####", " ", "a loop"),
    ("loop", "%loop=error/+-+-+/|S  |/+ + +/|  G|/+-+-+", " ", "a loop"),
    ("mouse-start", "%profile=micromouse/+-+-+/|  G|/+ + +/|S  |/+-+-+", "S", "has 2 walls"),
    ("mouse-start", "%profile=micromouse/+-+-+-+/|  S G|/+-+-+-+", "S", "not in a corner"),
    (
        "mouse-goal",
        "%profile=micromouse/+-+-+-+/|  G|G|/+ + + +/|S|G G|/+-+-+-+",
        "|",
        "inside the goal",
    ),
    ("mouse-goal", "%profile=micromouse/+-+-+-+/|    G|/+ + + +/|S|G G|/+-+-+-+", "G", "rectangle"),
    ("assumed-endpoint", "#####/#   #/#####", " ", "(1,1) is taken"),
    ("assumed-endpoint", "11111/12031/11111", "2", "only their order"),
    ("sealed-region", "########/#S E#  #/########", "  ", "(1,5)"),
    ("sealed-region", "+-+-+-+/|S G| |/+-+-+-+", " ", "(0,2)"),
];

/// Close to firing, but not.
const SILENT: &[(&str, &str)] = &[
    ("not-a-maze", "A title/#####/#S E#/#####"),
    ("ambiguous-reading", "0 1 0 0 0/0 1 1 1 0/0 0 0 0 0/0 1 1 1 0/0 0 0 1 0"),
    ("ambiguous-reading", "5 5/1 1 1 1 1/1 0 0 0 1/1 1 1 0 1/1 0 0 0 1/1 1 1 1 1/1 1 3 1"),
    ("disputed-wall", "D53/956/C57"),
    ("mouse-entrances", "%profile=micromouse/+-+-+/|  G|/+ +-+/|S| |/+-+-+"),
    ("mouse-post", "%profile=micromouse/+-+-+-+/|  G G|/+ + + +/| |G G|/+ +-+-+/|S|   |/+-+-+-+"),
    (
        "mouse-follower",
        "%profile=micromouse/+-+-+-+-+/|       |/+ +-+-+ +/| |G    |/+ +-+-+ +/|       |/+ +-+-+-+/|S|     |/+-+-+-+-+",
    ),
    ("missing-border", "  ###/ #S  #/#     #/ # E #/  ###"),
    ("ragged-row", "  ###/ #S  #/#     #/ # E #/  ###"),
    ("unread-line", "1/3 3/S.#/.../#.E"),
    ("unknown-glyph", "#######/#S\u{a0}. E#/#######"),
    ("bad-setting", "%Moves = 8, dead_end_glyph=x/#####/#S E#/#####"),
    ("unknown-glyph", "%wall=#? floor=_/#####/#S_E#/##?##"),
    ("missing-start", "# ###/#  E#/#####"),
    ("missing-start", "######/#  #E#/#    #"),
    ("missing-exit", "type octile/map/.../..."),
    ("blocked-endpoint", "#######/##    #/#     #"),
    ("blocked-endpoint", "#######"),
    ("unreachable-exit", "%start=0,0/#####/# #E#/#####"),
    ("unreachable-exit", "#######/#S ? E#/#######"),
    ("unreachable-exit", " ####/#S   /#####"),
    ("duplicate-start", "######/#S EE#/######"),
    ("missing-border", "#S###/#   #/###E#"),
    ("missing-border", "%start=0,1 exit=2,3/# ###/#   #/### #"),
    ("missing-border", "#####/#S E #/#   #/#####"),
    ("missing-border", "##?##/#S E#/#####"),
    ("ragged-row", "#####/#S E/#   #/#####"),
    ("ragged-row", "#####  /#S E# /#####"),
    ("size-mismatch", "5x3/#####/#S E#/#####"),
    ("size-mismatch", "int m[9][9] = {{0,0},{1,0}};"),
    ("unread-line", "Level 3 (3x5)/#####/#S E#/#####"),
    ("broken-path", "######/#S...#/#*##.#/#***E#/######"),
    ("loop", "#####/#S  #/# # #/#  E#/#####"),
    ("loop", "%profile=perfect/#####/#S  #/# ###/#  E#/#####"),
    ("mouse-start", "%profile=micromouse/+-+-+/|  G|/+ + +/|S| |/+-+-+"),
    ("mouse-goal", "%profile=micromouse/+-+-+-+/|  G G|/+ + + +/|S|G G|/+-+-+-+"),
    ("assumed-endpoint", "#####/#S E#/#####"),
    ("sealed-region", "#######/#S # E#/#######"),
];

fn found(snapshot: &Snapshot, rule: &str) -> Vec<usize> {
    snapshot
        .diagnostics()
        .iter()
        .enumerate()
        .filter(|it| it.1.rule.name() == rule)
        .map(|it| it.0)
        .collect()
}

#[test]
fn each_rule_fires_on_the_right_text() {
    each(FIRES, |&(rule, lines, marked, words)| {
        let snapshot = read(&maze(lines));
        let story = format!("{lines}: {:?}", snapshot.diagnostics());
        let diagnostic = &snapshot.diagnostics()[*found(&snapshot, rule).first().expect(&story)];
        assert_eq!(snapshot.text().slice(diagnostic.span), marked, "{story}");
        assert!(diagnostic.message.to_string().contains(words), "{story}");
        assert!(
            faults(&snapshot).iter().all(|it| *it == rule),
            "one cause gives one diagnostic: {story}"
        );
    });
}

#[test]
fn each_rule_is_silent_where_it_must_be() {
    each(SILENT, |&(rule, lines)| {
        let snapshot = read(&maze(lines));
        assert!(
            snapshot.reading().not_a_maze.is_none() && found(&snapshot, rule).is_empty(),
            "{lines}: {:?}",
            snapshot.diagnostics()
        );
    });
}

#[test]
fn each_rule_has_fixtures_a_setting_and_a_true_example() {
    assert_eq!(RULES.map(|rule| rule.id), RuleId::ALL);
    for rule in RULES {
        let name = rule.id.name();
        assert!(
            FIRES.iter().any(|it| it.0 == name) && SILENT.iter().any(|it| it.0 == name),
            "{name}"
        );
        let example = format!("{}\n", rule.example.strip_prefix('\n').expect(name));
        assert!(!found(&read(&example), name).is_empty(), "{name}");
        assert!(found(&read_with(&example, &format!("{name}=off")), name).is_empty());
    }
}

fn fixed_texts(snapshot: &Snapshot, diagnostic: usize) -> Vec<(String, String)> {
    let fixes = snapshot.lint().fixes(&snapshot.diagnostics()[diagnostic]);
    let fixed = |(fix, title): (usize, String)| {
        let text = perform(snapshot, &Action::Fix { diagnostic, fix });
        let text = text.unwrap_or_else(|why| {
            let text = snapshot.text();
            panic!(
                "{title} on {:?}: {why}",
                (0..text.line_count()).map(|it| text.line(it)).collect::<Vec<_>>()
            )
        });
        (title, text)
    };
    fixes.into_iter().map(|fix| fix.title().to_string()).enumerate().map(fixed).collect()
}

#[test]
fn each_fix_mends_its_diagnostic_and_fixing_ends() {
    let mut rules_with_fixes = Vec::new();
    for &(rule, lines, ..) in FIRES {
        let snapshot = read(&maze(lines));
        let first = found(&snapshot, rule)[0];
        for (title, mut text) in fixed_texts(&snapshot, first) {
            rules_with_fixes.push(rule);
            let fixed = read(&text);
            // The same fault in other words is not mended.
            let is_same = |&at: &usize| {
                let (old, new) = (&snapshot.diagnostics()[first], &fixed.diagnostics()[at]);
                (&new.cells, new.level) == (&old.cells, old.level)
                    && fixed.maze().size() == snapshot.maze().size()
            };
            assert!(
                !found(&fixed, rule).iter().any(is_same),
                "{title} on {lines} gave\n{text}{:#?}",
                fixed.diagnostics()
            );
            assert!(
                fixed.reading().not_a_maze.is_none() && found(&fixed, "unknown-glyph").is_empty(),
                "{title} on {lines} gave\n{text}"
            );

            let next = |text: &str| {
                let snapshot = read(text);
                (0..snapshot.diagnostics().len())
                    .find_map(|at| fixed_texts(&snapshot, at).into_iter().next())
            };
            let rounds = (0..12).map_while(|_| next(&text).map(|fix| text = fix.1)).count();
            assert!(rounds < 12, "fixing goes on for ever after {title} on {lines}:\n{text}");
        }
    }
    rules_with_fixes.sort_unstable();
    rules_with_fixes.dedup();
    let without: Vec<_> = RuleId::ALL
        .map(RuleId::name)
        .into_iter()
        .filter(|it| !rules_with_fixes.contains(it))
        .collect();
    assert_eq!(
        without,
        ["not-a-maze", "unread-line", "mouse-entrances", "mouse-post", "mouse-follower"]
    );
}

#[test]
fn fixes_keep_the_file_s_layout() {
    let fixed = |lines: &str, rule: &str| {
        let snapshot = read(&maze(lines));
        fixed_texts(&snapshot, *found(&snapshot, rule).first().expect(lines))
            .into_iter()
            .next()
            .expect(lines)
            .1
    };
    let cases = [
        ("missing-border", "2 2/0 1/0 0", "4 4/1 1 1 1/1 0 1 1/1 0 0 1/1 1 1 1"),
        (
            "missing-border",
            "m = [[0,1],/     [0,0]]",
            "m = [[1,1,1,1],/     [1,0,1,1],/     [1,0,0,1],/     [1,1,1,1]]",
        ),
        ("missing-border", "#####/#S E/#####", "#####/#S E#/#####"),
        ("missing-border", "+--+--+/|S  G |", "+--+--+/|S  G |/+--+--+"),
        ("missing-border", "# # # # #/#       #", "# # # # #/#       #/# # # # #"),
        (
            "unreachable-exit",
            "+--+--+--+/|S |  |G |/+--+--+--+",
            "+--+--+--+/|S     G |/+--+--+--+",
        ),
        (
            "ragged-row",
            "+--+--+/|S    |/|   G |/+--+--+",
            "+--+--+/|S    |/+  +  +/|   G |/+--+--+",
        ),
        (
            "ragged-row",
            "{'S','.','.'},/{'.','#','.','#'},/{'.','.','E'},",
            "{'S','.','.'},/{'.','#','.'},/{'.','.','E'},",
        ),
        (
            "missing-border",
            "m = [/ [0,0,1], # a/ # b/ [1,0,0]/]",
            "m = [/ [1,1,1,1,1],/ [1,0,0,1,1], # a/ # b/ [1,1,0,0,1],/ [1,1,1,1,1]/]",
        ),
        ("ragged-row", "1,1,1,1/1,0,0,0,1/1,0,0,1/1,1,1,1", "1,1,1,1/1,0,0,1/1,0,0,1/1,1,1,1"),
        ("ragged-row", "#####/#S   E#/#   #/#####", "#####/#S E#/#   #/#####"),
        ("unknown-glyph", "#######/#S ? E#/#######", "%floor=?/#######/#S ? E#/#######"),
        ("ragged-row", "#####/#S  #/ ### #/#E  #/#####", "#####/#S  #/### #/#E  #/#####"),
        ("assumed-endpoint", "[[0,1],/ [0,0]]", "%start=0,0 exit=1,1 origin=0/[[0,1],/ [0,0]]"),
        (
            "assumed-endpoint",
            "m = [[0,1],[0,0]]",
            "# maze: start=0,0 exit=1,1 origin=0/m = [[0,1],[0,0]]",
        ),
        ("size-mismatch", "5 4/#####/#S E#/#####", "5 3/#####/#S E#/#####"),
    ];
    for (rule, before, after) in cases {
        assert_eq!(fixed(before, rule), maze(after));
    }
}

#[test]
fn no_fix_loses_an_endpoint() {
    let cases = [
        ("unknown-glyph", "+---+---+/| S     |/+---+   +/|    | G |/+---+---+"),
        ("unknown-glyph", "# # # # #/# S0  E #/# # # # #"),
        ("assumed-endpoint", "#####/##  #/#   #/#####"),
    ];
    for (rule, lines) in cases {
        let snapshot = read(&maze(lines));
        assert_eq!(
            fixed_texts(&snapshot, *found(&snapshot, rule).first().expect(lines)),
            [],
            "{lines}"
        );
    }
}

#[test]
fn safe_fixes_leave_the_maze_as_it_reads() {
    let snapshot = read(&maze("S  #/ #/ /#  E"));
    let fixed = perform(&snapshot, &Action::FixAll).unwrap();
    assert_eq!(fixed, maze("S  #/ #  /    /#  E"));
    assert_eq!(read(&fixed).maze(), snapshot.maze());
    for unsafe_only in ["#####/#S#E#/## ##", r#"{{"",1,1},{1},{"","",1}}"#].map(maze) {
        assert_eq!(perform(&read(&unsafe_only), &Action::FixAll).unwrap(), unsafe_only);
    }
}

#[test]
fn any_hole_in_the_classic_maze_is_a_missing_border() {
    let ring: Vec<usize> =
        (0..110).filter(|at| at % 11 < 10 && (at / 11 % 9 == 0 || at % 11 % 9 == 0)).collect();
    assert_eq!(ring.len(), 36);
    let mut damaged = Vec::new();
    for (place, &first) in ring.iter().enumerate() {
        for &second in &ring[place..] {
            damaged.push(
                CLASSIC
                    .char_indices()
                    .map(|(at, it)| if at == first || at == second { ' ' } else { it })
                    .collect(),
            );
        }
    }
    let sides: [fn(usize) -> bool; 4] =
        [|at| at < 11, |at| at >= 99, |at| at % 11 == 0, |at| at % 11 == 9];
    for is_on_side in sides {
        damaged
            .push(CLASSIC.char_indices().filter(|it| !is_on_side(it.0)).map(|it| it.1).collect());
        damaged.push(
            CLASSIC
                .char_indices()
                .map(|(at, it)| if is_on_side(at) && it == '#' { ' ' } else { it })
                .collect(),
        );
    }
    for text in damaged {
        let text: String = text;
        assert!(!found(&read(&text), "missing-border").is_empty(), "\n{text}");
    }
}

#[test]
fn a_wall_anywhere_on_the_drawn_path_is_where_it_breaks() {
    let inner = CLASSIC_SOLVED.match_indices('*').map(|it| it.0).filter(|&at| at != 12 && at != 96);
    for at in inner {
        let mut text = CLASSIC_SOLVED.to_owned();
        text.replace_range(at..=at, "#");
        let snapshot = read(&text);
        let message =
            snapshot.diagnostics()[found(&snapshot, "broken-path")[0]].message.to_string();
        assert!(message.contains(&format!("({},{})", at / 11, at % 11)), "\n{text}{message}");
    }
}

#[test]
fn a_flood_of_faults_is_cut_short() {
    let pockets = format!("{}#\n{}\n", "# ".repeat(400), "#".repeat(801)).repeat(250);
    let text = format!("{0}\n#S#E{1}\n{0}\n{pockets}", "#".repeat(801), "#".repeat(797));
    for (settings, shown) in [("", 21), ("profile=perfect", MAX_DIAGNOSTICS)] {
        let snapshot = read_with(&text, settings);
        let all = snapshot.diagnostics();
        assert_eq!((all.len(), all[0].level), (shown, Level::Error));
        assert!(
            all[shown - 1]
                .message
                .to_string()
                .ends_with(&format!("({} more not shown)", 100_001 - shown)),
            "{:?}",
            all[shown - 1]
        );
    }
}

//! Right and broken paths, printed in random styles amid what else programs print.

use maze_lsp::generate::{Algorithm, Recipe, generate};
use maze_lsp::maze::{Cell, Coords, Direction, Maze, Moves, Walls};
use maze_lsp::solve::stack;
use maze_lsp::verify::{Judge, Options, Verdict};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::seeded;

#[derive(Clone, Debug)]
enum Style {
    /// `R` and `C` stand for the row and the column, and `N` for the step's number.
    Cells {
        each: &'static str,
        between: &'static str,
        wrap: usize,
        reversed: bool,
    },
    /// The names of east, south, west and north.
    Moves {
        names: [&'static str; 4],
        between: &'static str,
        counted: bool,
    },
    Drawing(Pen),
}

#[derive(Clone, Debug)]
struct Pen {
    /// Wall, floor and path. `N` is the step's number.
    glyphs: [&'static str; 3],
    /// What stands before a row, between its cells and after it. `N` is the row's number.
    dress: [&'static str; 3],
}

#[derive(Clone, Copy, Debug)]
enum Break {
    Gap,
    Cut,
    DeadEnd,
    Wall,
}

#[rustfmt::skip]
fn pens() -> impl Strategy<Value = Pen> {
    let glyphs = select(vec![
        ["#", " ", "*"], ["1", "0", "2"], ["0", "0", "1"], ["0", "1", "8"], ["X", ".", "o"],
        ["*", " ", "."], ["■", "□", "☆"], ["██", "  ", "@@"], ["墙", "  ", "->"],
        [" -1", "  0", "N"], ["W", "_", "P"],
    ]);
    let dress = select(vec![
        ["", "", ""], ["", " ", " "], ["", "\t", ""], ["|", "", "|"], ["[", ", ", "]"],
        ["['", "', '", "']"], ["N ", " ", ""], ["    ", "  ", ""],
    ]);
    (glyphs, dress).prop_map(|(glyphs, dress)| Pen { glyphs, dress })
}

#[rustfmt::skip]
fn styles() -> impl Strategy<Value = Style> {
    let cells = (
        select(vec!["(R,C)", "(R, C)", "[R C]", "R,C", "<R,C>", "rRcC", "（R，C）", "(R,C,1)", "N:(R,C)"]),
        select(vec![" ", " -> ", "\t", "\n", "\r\n", "; "]),
        select(vec![5, 1000]),
        any::<bool>(),
    );
    let lines = select(vec!["R C", "Step N: (R, C)", "N R C", "row R col C", "第N步：(R,C)"]);
    let moves = (
        select(vec![
            ["E", "S", "W", "N"], ["R", "D", "L", "U"], ["r", "d", "l", "u"], ["右", "下", "左", "上"],
            ["right ", "down ", "left ", "up "], ["→", "↓", "←", "↑"],
        ]),
        select(vec!["", " ", ", ", "\n"]),
        any::<bool>(),
    );
    prop_oneof![
        cells.prop_map(|(each, between, wrap, reversed)| Style::Cells { each, between, wrap, reversed }),
        lines.prop_map(|each| Style::Cells { each, between: "\n", wrap: 1000, reversed: false }),
        moves.prop_map(|(names, between, counted)| Style::Moves { names, between, counted }),
        pens().prop_map(Style::Drawing),
        pens().prop_map(Style::Drawing),
    ]
}

/// Corridors are one cell wide, so a set of cells that is broken is no other path.
fn mazes() -> impl Strategy<Value = Maze> {
    let order = Just(Direction::STRAIGHT.to_vec()).prop_shuffle();
    (7..16u32, 7..16u32, any::<u64>(), any::<bool>(), order).prop_map(
        |(rows, cols, seed, is_thin, order)| {
            let (walls, loops) = if is_thin { (Walls::Thin, 0.0) } else { (Walls::Blocks, 0.2) };
            let recipe = Recipe { rows, cols, walls, algorithm: Algorithm::Kruskal, seed, loops };
            Maze { moves: Moves { order, ..Moves::four() }, ..generate(&recipe).unwrap() }
        },
    )
}

impl Pen {
    fn draw(&self, maze: &Maze, cells: &[Cell]) -> String {
        let ([wall, floor, path], [before, between, after]) = (self.glyphs, self.dress);
        let glyph = |cell| match cells.iter().position(|&it| it == cell) {
            Some(step) => path.replace('N', &format!("{:3}", step + 1)),
            None if maze.open.get(cell) => floor.to_owned(),
            None => wall.to_owned(),
        };
        let line = |row| {
            let glyphs: Vec<_> =
                (0..maze.open.cols()).map(|col| glyph(Cell::new(row, col))).collect();
            format!("{}{}{after}\n", before.replace('N', &format!("{row:2}")), glyphs.join(between))
        };
        (0..maze.open.rows()).map(line).collect()
    }
}

impl Style {
    fn print(&self, maze: &Maze, cells: &[Cell]) -> String {
        match *self {
            Self::Drawing(ref pen) => pen.draw(maze, cells),
            Self::Cells { each, between, wrap, reversed } => {
                let mut cells = cells.to_vec();
                if reversed {
                    cells.reverse();
                }
                let spell = |(step, &cell): (usize, &Cell)| {
                    let Coords(row, col) = maze.coords(cell);
                    let each = each.replace('R', &row.to_string()).replace('C', &col.to_string());
                    each.replace('N', &step.to_string())
                };
                let spelt: Vec<String> = cells.iter().enumerate().map(spell).collect();
                spelt.chunks(wrap).map(|line| line.join(between) + "\n").collect()
            }
            Self::Moves { names, between, counted } => {
                // A gap loses a move.
                let way = |pair: &[Cell]| {
                    let leads_on = |way| pair[0].moved(way, maze.stride()) == Some(pair[1]);
                    Direction::STRAIGHT.into_iter().position(leads_on)
                };
                let ways: Vec<usize> = cells.windows(2).filter_map(way).collect();
                let spell = |run: &[usize]| match counted {
                    true => format!("{}{}", run.len(), names[run[0]]),
                    false => names[run[0]].to_owned(),
                };
                let runs = ways.chunk_by(|one, other| counted && one == other);
                runs.map(spell).collect::<Vec<_>>().join(between) + "\n"
            }
        }
    }
}

impl Break {
    fn apply(self, maze: &Maze, cells: &[Cell], at: Index) -> Option<Vec<Cell>> {
        let at = 1 + at.index(cells.len() - 2);
        let (before, after) = cells.split_at(at);
        let spur = |is_open: bool| {
            (at..cells.len() - 1).find_map(|at| {
                let side = Direction::STRAIGHT.into_iter().find_map(|way| {
                    let side = cells[at].moved(way, maze.stride())?;
                    let fits = maze.step(cells[at], way).is_some() == is_open;
                    (fits && maze.open.in_bounds(side) && !cells.contains(&side)).then_some(side)
                })?;
                Some([&cells[..=at], &[side], &cells[at..]].concat())
            })
        };
        match self {
            Self::Gap => Some([before, &after[1..]].concat()),
            Self::Cut => Some(before.to_vec()),
            Self::DeadEnd => spur(true),
            Self::Wall => spur(false),
        }
    }
}

/// What stands above and below the answer. `M` is an echo of the maze.
#[rustfmt::skip]
fn surroundings() -> impl Strategy<Value = (&'static str, &'static str)> {
    let above = select(vec![
        "", "Path:\n", "迷宫路径如下：\n", "Maze:\nM\nSolution:\n", "M", "Enter the file name: \n",
        "From (1,1) to the exit\n\n", "push (1,1)\npush (1,2)\npop (1,2)\nFound it!\n", "\x1b[2J\x1b[H",
    ]);
    (above, select(vec!["", "\nDone in 0.02 s\n", "-----\n", "None\n", "Press any key to continue . . ."]))
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_right_path_is_valid_and_no_broken_one_is(
        maze in mazes(),
        style in styles(),
        echo in pens(),
        (above, below) in surroundings(),
        broken in select(vec![Break::Gap, Break::Cut, Break::DeadEnd, Break::Wall]),
        at: Index,
    ) {
        let echo = if let Style::Drawing(pen) = &style { pen } else { &echo }.draw(&maze, &[]);
        let above = above.replace("\nM\n", &format!("\n{echo}"));
        let above = if above == "M" { &echo } else { &above };
        let judge = Judge::new(&maze, Options::default()).unwrap();
        let judged = |cells: &[Cell]| {
            let output = format!("{above}{}{below}", style.print(&maze, cells));
            let judgement = judge.judge(&output);
            (judgement.verdict(), format!("{}\n{output}", judgement.message(&maze)))
        };
        let cells: Vec<Cell> = stack(&maze).path.unwrap().cells().collect();
        let (verdict, shown) = judged(&cells);
        prop_assert_eq!(verdict, Verdict::Valid, "{}", shown);
        if let Some(cells) = broken.apply(&maze, &cells, at) {
            let (verdict, shown) = judged(&cells);
            prop_assert_ne!(verdict, Verdict::Valid, "{}", shown);
        }
    }
}

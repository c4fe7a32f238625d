//! Random mazes, written in random layouts and legends.

use crate::support::Dice;

/// Wall, floor, start and exit. `_` stands for an endpoint that is not marked.
const LEGENDS: [&str; 24] = [
    "# SE",
    "#.SE",
    "# __",
    "#.__",
    "10__",
    "1023",
    "10SE",
    "X SG",
    "XOST",
    "x.se",
    "█ SE",
    "■□SE",
    "＃\u{3000}ＳＥ",
    "% P.",
    "+ AB",
    "* SG",
    "* __",
    "@-__",
    "@ SE",
    "#.o*",
    "#.@*",
    "X*__",
    "= SF",
    "#0__",
];

pub struct Written {
    pub text: String,
    /// The walls that it was written from; a lattice, if they are thin.
    pub walls: Vec<Vec<bool>>,
    pub glyphs: Vec<char>,
}

/// `sides` are the most rows and columns inside the border.
pub fn random_maze(dice: &mut Dice, sides: (usize, usize)) -> Written {
    let glyphs: Vec<char> = dice.pick(&LEGENDS).chars().collect();
    let (rows, cols) = (3 + dice.below(sides.0), 4 + dice.below(sides.1));
    if dice.chance(15) {
        return thin(dice, rows / 2, cols / 2);
    }
    let density = dice.pick(&[0, 15, 35]);
    let ends = [(1, 1), (rows - 2, cols - 2)];
    let is_ring =
        |row: usize, col: usize| row.is_multiple_of(rows - 1) || col.is_multiple_of(cols - 1);
    let mut is_wall =
        |row, col| is_ring(row, col) || (!ends.contains(&(row, col)) && dice.chance(density));
    let walls: Vec<Vec<bool>> =
        (0..rows).map(|row| (0..cols).map(|col| is_wall(row, col)).collect()).collect();
    let glyph = |row: usize, col: usize| match ends.iter().position(|&end| end == (row, col)) {
        Some(end) if glyphs[2 + end] != '_' => glyphs[2 + end],
        _ => glyphs[usize::from(!walls[row][col])],
    };
    let (top, left, between, right, bottom) = dice.pick(&[
        ("", "", "", "", ""),
        ("", "", "", "", ""),
        ("// a comment\nA title\n\n", "", "", "  ", "\n"),
        ("", "    ", "", "", ""),
        ("", "", " ", "", ""),
        ("", "", " ", " ", ""),
        ("", "", ",", "", ""),
        ("", "", ", ", ",", ""),
        ("", "", ";", "", ""),
        ("", "", "\t", "", ""),
        ("", "\"", "\",\"", "\"", ""),
        ("char maze[][] = {\n", "  {'", "', '", "'},", "};\n"),
        ("[\n", "[\"", "\",\"", "\"],", "]"),
        ("maze = [\n", "    \"", "", "\",", "]\n"),
        ("type octile\nmap\n", "", "", "", ""),
    ]);
    if top.starts_with("type") {
        let lines = walls.iter().map(|row| {
            row.iter().map(|&wall| if wall { 'T' } else { '.' }).collect::<String>() + "\n"
        });
        let text = format!(
            "// maze: start=1,1 exit={},{}\n{top}{}",
            rows - 2,
            cols - 2,
            lines.collect::<String>()
        );
        return Written { text, walls, glyphs: "T.@G".chars().collect() };
    }
    let line = |row| {
        format!(
            "{left}{}{right}\n",
            (0..cols).map(|col| glyph(row, col).to_string()).collect::<Vec<_>>().join(between)
        )
    };
    let text = format!("{top}{}{bottom}", (0..rows).map(line).collect::<String>());
    Written { text: if dice.chance(20) { text.replace('\n', "\r\n") } else { text }, walls, glyphs }
}

fn thin(dice: &mut Dice, rooms_down: usize, rooms_across: usize) -> Written {
    let (rows, cols) = (rooms_down * 2 + 1, rooms_across * 2 + 1);
    let (post, width, is_marked) = (dice.pick(&['+', 'o']), 1 + dice.below(3), dice.chance(60));
    let mut is_wall = |row: usize, col: usize| match (row % 2, col % 2) {
        (0, 0) => true,
        (1, 1) => false,
        _ => row.is_multiple_of(rows - 1) || col.is_multiple_of(cols - 1) || dice.chance(30),
    };
    let walls: Vec<Vec<bool>> =
        (0..rows).map(|row| (0..cols).map(|col| is_wall(row, col)).collect()).collect();
    let piece = |row: usize, col: usize| match (row % 2, col % 2, walls[row][col]) {
        (0, 0, _) => post.to_string(),
        (0, _, true) => "-".repeat(width),
        (_, 0, wall) => if wall { "|" } else { " " }.to_owned(),
        _ if is_marked && (row, col) == (1, 1) => format!("{:^width$}", 'S'),
        _ if is_marked && (row, col) == (rows - 2, cols - 2) => format!("{:^width$}", 'G'),
        _ => " ".repeat(width),
    };
    let text = (0..rows)
        .map(|row| (0..cols).map(|col| piece(row, col)).collect::<String>() + "\n")
        .collect();
    Written { text, walls, glyphs: vec!['|', ' ', '-', post] }
}

/// How many cases a property is tried on. `MAZE_CASES=100` tries a hundred times as many.
pub fn cases(usual: u64) -> std::ops::Range<u64> {
    0..usual * std::env::var("MAZE_CASES").map_or(1, |factor| factor.parse().unwrap())
}

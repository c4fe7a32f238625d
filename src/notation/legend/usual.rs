//! What maze files usually mean by a glyph. All glyphs here are [folded](crate::notation::glyph::fold).

/// From this on, a glyph is a wall or a floor wherever it stands.
pub const CERTAIN: f32 = 3.0;

/// The glyphs that we draw with, the first that is free: four for the path, four for dead ends.
pub const INKS: [&str; 8] = ["*", "o", "+", "~", "@", "!", "^", "&"];
pub const FIRST_DEAD_END: usize = 4;

/// Above 0 for a wall, below for a floor.
pub fn as_wall(glyph: &str) -> f32 {
    match glyph {
        "#" | "█" | "■" | "▓" | "▇" | "▉" | "┼" | "⬛" | "🧱" | "墙" | "wall" => {
            5.0
        }
        "%" | "X" | "x" | "W" | "▒" | "[]" => 3.0,
        "*" | "@" | "=" | "|" | "w" | "-1" => 2.0,
        "1" | "+" | "true" => 1.0,
        "0" | "O" | "o" | "false" | "S" | "E" | "G" => -1.0,
        "-" => -2.0,
        "." | "_" | "·" | "□" | "░" | "⬜" | "路" | "空" | "path" | "open" => -3.0,
        " " => -5.0,
        _ => 0.0,
    }
}

/// How many cells of another open glyph one cell of this outweighs, as the floor that takes marks.
pub fn as_floor(glyph: &str) -> u64 {
    match as_wall(glyph) {
        ..=-5.0 => 20,
        ..=-3.0 => 10,
        ..0.0 if glyph != "o" => 3,
        _ => 1,
    }
}

/// The glyph that goes with a wall, or with a floor, where the file has only one of the two.
pub fn partner(glyph: &str) -> Option<&'static str> {
    let pairs = [("1", "0"), ("@", "-"), ("true", "false"), ("⬛", "⬜"), ("■", "□")];
    pairs.into_iter().find_map(|(wall, floor)| {
        (glyph == wall).then_some(floor).or((glyph == floor).then_some(wall))
    })
}

/// A start and an exit that people pair, and how often each may occur.
pub struct Pair {
    pub starts: &'static str,
    pub exits: &'static str,
    pub most: [u32; 2],
}

const fn pair(starts: &'static str, exits: &'static str, most: [u32; 2]) -> Pair {
    Pair { starts, exits, most }
}

const ANY: u32 = u32::MAX;

/// The earlier wins a tie.
pub const PAIRS: [Pair; 13] = [
    pair("Ss", "EGFTegft", [ANY; 2]),
    pair("Aa", "Bb", [ANY; 2]),
    pair("Aa", "Zz", [1; 2]),
    pair("Pp", ".EGFTegft", [ANY; 2]),
    pair("o", "*", [3; 2]),
    pair("@", "*EGFTeg", [1, 1]),
    pair("Ss", "XxDdZz$", [1; 2]),
    pair("Ee", "Xx", [1; 2]),
    pair("Ii", "FfOoSsXx", [1; 2]),
    pair("Mm", "CcEe", [1; 2]),
    pair("Pp", "SsXx", [1; 2]),
    pair("起入始", "终終出", [1, ANY]),
    pair("🐭🐁🟢🟩", "🧀🔴🟥🏁🚩", [1, ANY]),
];

/// These are endpoints even without the other of their pair.
pub const LONE_STARTS: &str = "Ss起入";
pub const LONE_EXITS: &str = "EGFTe终終出🏁";

/// People print costs and directions in the rooms between thin walls.
pub fn is_annotation(glyph: &str) -> bool {
    glyph.chars().all(|it| it.is_ascii_digit() || "<>^v←↑→↓".contains(it))
}

use crate::messages::{Message, msg};

/// A compass point. North is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
pub enum Direction {
    N,
    NE,
    E,
    SE,
    S,
    SW,
    W,
    NW,
}

use Direction::{E, N, NE, NW, S, SE, SW, W};

impl Direction {
    /// Clockwise from north: the default order with eight moves.
    pub const ALL: [Self; 8] = [N, NE, E, SE, S, SW, W, NW];
    /// Clockwise from east: the default order with four moves.
    pub const STRAIGHT: [Self; 4] = [E, S, W, N];

    /// The 24 orders of the four straight directions.
    pub fn straight_orders() -> impl Iterator<Item = Vec<Self>> {
        (0..24).map(|number: usize| {
            let mut rest = Self::STRAIGHT.to_vec();
            [number / 6, number / 2 % 3, number % 2, 0].map(|at| rest.remove(at)).to_vec()
        })
    }

    /// The change in row and in column.
    #[inline]
    pub const fn delta(self) -> (i32, i32) {
        const DELTAS: &[(i32, i32); 8] =
            &[(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
        DELTAS[self as usize]
    }

    #[inline]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 4) % 8]
    }

    #[inline]
    pub const fn is_diagonal(self) -> bool {
        self as u8 % 2 == 1
    }

    /// The vertical and the horizontal part of a diagonal.
    #[inline]
    pub const fn components(self) -> Option<(Self, Self)> {
        match self {
            NE => Some((N, E)),
            SE => Some((S, E)),
            SW => Some((S, W)),
            NW => Some((N, W)),
            N | E | S | W => None,
        }
    }

    pub const fn letters(self) -> &'static str {
        ["N", "NE", "E", "SE", "S", "SW", "W", "NW"][self as usize]
    }

    pub fn name(self) -> Message {
        msg::direction(self.letters())
    }

    /// Reads `NE` or `north-east`, and `UR` or `up-right`, in any case and with or without the dash.
    pub fn parse(word: &str) -> Option<Self> {
        Some(match word.replace('-', "").to_ascii_lowercase().as_str() {
            "n" | "north" | "u" | "up" => N,
            "e" | "east" | "r" | "right" => E,
            "s" | "south" | "d" | "down" => S,
            "w" | "west" | "l" | "left" => W,
            "ne" | "northeast" | "ur" | "upright" => NE,
            "se" | "southeast" | "dr" | "downright" => SE,
            "sw" | "southwest" | "dl" | "downleft" => SW,
            "nw" | "northwest" | "ul" | "upleft" => NW,
            _ => return None,
        })
    }
}

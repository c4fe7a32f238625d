//! What the rest of the grid needs to know about a rectangle.

use std::hint::select_unpredictable;

use crate::solve::union_find::{Sets, UnionFind};

pub const TOP: usize = 0;
pub const BOTTOM: usize = 1;
pub const LEFT: usize = 2;
pub const RIGHT: usize = 3;

/// Something for each port on each side of a rectangle. A port is a run of open cells on a line
/// that the rectangle shares with a neighbour, which lists the same ports in the same order.
pub type Sides = [Vec<u32>; 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Split {
    /// Into a top and a bottom.
    Rows,
    /// Into a left and a right.
    Cols,
}

/// The pieces of a rectangle: its cells as they are joined inside it. First come the open pieces,
/// which have ports, in the order of those. Then come the whole regions, in reading order.
#[derive(Debug)]
pub struct Summary {
    /// The piece at each port.
    sides: Sides,
    /// Each piece's first cell, as a [place](super::tile::Tiling::cell) in the rectangle.
    pub firsts: Vec<u32>,
    pub open_pieces: usize,
}

/// Where the things went that a summary was made from.
#[derive(Debug)]
pub struct Members {
    set_of: Vec<u32>,
    pieces: Vec<u32>,
}

impl Members {
    pub fn piece(&self, member: usize) -> u32 {
        self.pieces[self.set_of[member] as usize]
    }
}

impl Summary {
    /// Makes a piece of each set, given each member's set and each set's first cell. `sides` holds
    /// members.
    pub fn new(set_of: Vec<u32>, firsts: &[u32], mut sides: Sides) -> (Self, Members) {
        const NONE: u32 = u32::MAX;
        let mut pieces = vec![NONE; firsts.len()];
        let mut open_pieces = 0;
        for side in &mut sides {
            for port in side {
                let piece = &mut pieces[set_of[*port as usize] as usize];
                let is_new = *piece == NONE;
                *piece = select_unpredictable(is_new, open_pieces as u32, *piece);
                *port = *piece;
                open_pieces += usize::from(is_new);
            }
        }
        let without_ports = (0..pieces.len()).filter(|&set| pieces[set] == NONE);
        let mut whole: Vec<usize> = without_ports.take(pieces.len() - open_pieces).collect();
        whole.sort_unstable_by_key(|&set| firsts[set]);
        for (piece, set) in (open_pieces as u32..).zip(whole) {
            pieces[set] = piece;
        }
        let mut in_order = vec![0; firsts.len()];
        pieces.iter().zip(firsts).for_each(|(&piece, &first)| in_order[piece as usize] = first);
        (Self { sides, firsts: in_order, open_pieces }, Members { set_of, pieces })
    }

    /// The members are the open pieces of `a`, then those of `b`.
    /// `b_origin` is the place in `a` from which `b` counts its own.
    pub fn merge(a: &Self, b: &Self, split: Split, b_origin: u32) -> (Self, Members) {
        let (before, after) = match split {
            Split::Rows => (TOP, BOTTOM),
            Split::Cols => (LEFT, RIGHT),
        };
        let as_member = |piece: &u32| piece + a.open_pieces as u32;
        let mut sets = UnionFind::new(a.open_pieces + b.open_pieces);
        debug_assert_eq!(a.sides[after].len(), b.sides[before].len());
        for (&in_a, in_b) in a.sides[after].iter().zip(&b.sides[before]) {
            sets.join(in_a, as_member(in_b));
        }
        let Sets { numbers: set_of, roots } = sets.into_sets();

        let mut firsts = vec![u32::MAX; roots.len()];
        let (sets_of_a, sets_of_b) = set_of.split_at(a.open_pieces);
        for (part, sets, origin) in [(a, sets_of_a, 0), (b, sets_of_b, b_origin)] {
            for (&set, first) in sets.iter().zip(&part.firsts) {
                firsts[set as usize] = firsts[set as usize].min(origin + first);
            }
        }
        let sides = std::array::from_fn(|side| {
            let from_a = if side == after { &[][..] } else { &a.sides[side] };
            let from_b = if side == before { &[][..] } else { &b.sides[side] };
            from_a.iter().copied().chain(from_b.iter().map(as_member)).collect()
        });
        Self::new(set_of, &firsts, sides)
    }

    /// Whether a merge would come out the same with either.
    pub fn has_same_edges(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
            || self.sides == other.sides && self.open_firsts() == other.open_firsts()
    }

    fn open_firsts(&self) -> &[u32] {
        &self.firsts[..self.open_pieces]
    }

    /// The first cells of the pieces that are whole regions.
    pub fn regions(&self) -> &[u32] {
        &self.firsts[self.open_pieces..]
    }
}

//! What the rest of the grid needs to know about a rectangle.

use std::hint::select_unpredictable;

use crate::solve::union_find::UnionFind;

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

impl Summary {
    /// Makes a piece of each set, and also gives the piece of each member. `sides` holds members,
    /// and `firsts` the first cell of each root's set.
    pub fn new(mut roots: Vec<u32>, firsts: &[u32], mut sides: Sides) -> (Self, Vec<u32>) {
        const NONE: u32 = u32::MAX;
        let mut pieces = vec![NONE; roots.len()];
        let mut order = vec![0; sides.iter().map(Vec::len).sum::<usize>() + 1];
        let mut open_pieces = 0;
        for port in sides.iter_mut().flatten() {
            let root = roots[*port as usize];
            let piece = &mut pieces[root as usize];
            let is_new = *piece == NONE;
            *piece = select_unpredictable(is_new, open_pieces as u32, *piece);
            *port = *piece;
            order[open_pieces] = root;
            open_pieces += usize::from(is_new);
        }
        order.truncate(open_pieces);
        for (member, (&root, &piece)) in (0..).zip(roots.iter().zip(&pieces)) {
            if (root ^ member) | (piece ^ NONE) == 0 {
                order.push(root);
            }
        }
        order[open_pieces..].sort_unstable_by_key(|&root| firsts[root as usize]);
        for (piece, &root) in order.iter().enumerate().skip(open_pieces) {
            pieces[root as usize] = piece as u32;
        }
        roots.iter_mut().for_each(|root| *root = pieces[*root as usize]);
        let firsts = order.iter().map(|&root| firsts[root as usize]).collect();
        (Self { sides, firsts, open_pieces }, roots)
    }

    /// Also gives the piece that each open piece of `a`, then of `b`, becomes part of.
    /// `b_origin` is the place in `a` from which `b` counts its own.
    pub fn merge(a: &Self, b: &Self, split: Split, b_origin: u32) -> (Self, Vec<u32>) {
        let (before, after) = match split {
            Split::Rows => (TOP, BOTTOM),
            Split::Cols => (LEFT, RIGHT),
        };
        let of_b = |piece: &u32| piece + a.open_pieces as u32;
        let mut sets = UnionFind::new(a.open_pieces + b.open_pieces);
        debug_assert_eq!(a.sides[after].len(), b.sides[before].len());
        for (&in_a, in_b) in a.sides[after].iter().zip(&b.sides[before]) {
            sets.join(in_a, of_b(in_b));
        }
        let roots = sets.into_roots();

        let b_firsts = b.open_firsts().iter().map(|first| first + b_origin);
        let mut firsts: Vec<u32> = a.open_firsts().iter().copied().chain(b_firsts).collect();
        for (member, &root) in roots.iter().enumerate() {
            firsts[root as usize] = firsts[root as usize].min(firsts[member]);
        }
        let sides = std::array::from_fn(|side| {
            let from_a = if side == after { &[][..] } else { &a.sides[side] };
            let from_b = if side == before { &[][..] } else { &b.sides[side] };
            from_a.iter().copied().chain(from_b.iter().map(of_b)).collect()
        });
        Self::new(roots, &firsts, sides)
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

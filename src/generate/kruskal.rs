//! Kruskal's algorithm: take the doors in random order, and open each that joins two parts.

use super::{Random, Rooms};
use crate::cancel::checkpoint;
use crate::solve::UnionFind;

pub fn carve(rooms: &mut Rooms, random: &mut Random) {
    let mut doors: Vec<_> = rooms.doors().collect();
    for last in 1..doors.len() {
        doors.swap(last, random.below(last as u32 + 1) as usize);
    }
    let mut parts = UnionFind::new(rooms.indices());
    for batch in doors.chunks(1 << 14) {
        checkpoint();
        for &door in batch {
            let (one, other) = rooms.joined_by(door);
            rooms.set_open(door, parts.join(one as u32, other as u32));
        }
    }
}

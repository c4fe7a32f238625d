//! Kruskal's algorithm: take the doors in random order, and open each that joins two parts.

use super::{Random, Rooms};
use crate::cancel::checkpoint;

pub fn carve(rooms: &mut Rooms, random: &mut Random) {
    let mut doors: Vec<_> = rooms.doors().collect();
    for last in 1..doors.len() {
        doors.swap(last, random.below(last as u32 + 1) as usize);
    }
    let mut parents: Vec<u32> = (0..rooms.indices() as u32).collect();
    for batch in doors.chunks(1 << 14) {
        checkpoint();
        for &door in batch {
            let (one, other) = rooms.joined_by(door);
            let (one, other) = (root(&mut parents, one), root(&mut parents, other));
            parents[one.max(other)] = one.min(other) as u32;
            rooms.set_open(door, one != other);
        }
    }
}

fn root(parents: &mut [u32], mut room: usize) -> usize {
    while parents[room] as usize != room {
        parents[room] = parents[parents[room] as usize];
        room = parents[room] as usize;
    }
    room
}

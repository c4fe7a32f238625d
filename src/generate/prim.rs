//! Prim's algorithm: grow one maze by a random room on its edge at a time.

use super::{Random, Rooms};

#[derive(Clone, Copy, PartialEq)]
enum State {
    Margin,
    Far,
    Edge,
    Joined,
}

pub fn carve(rooms: &mut Rooms, random: &mut Random) {
    let mut states = rooms.table((rooms.rows, rooms.cols), State::Far, State::Margin);
    let mut edge: Vec<u32> = Vec::new();
    let mut room = rooms.any(random);
    loop {
        states[room] = State::Joined;
        for next in (0..4).map(|side| rooms.beside(room, side)) {
            if states[next] == State::Far {
                states[next] = State::Edge;
                edge.push(next as u32);
            }
        }
        if edge.is_empty() {
            return;
        }
        room = edge.swap_remove(random.below(edge.len() as u32) as usize) as usize;
        let side = random.set_bit(rooms.sides(room, |next| states[next] == State::Joined));
        rooms.set_open(rooms.door(room, side), true);
    }
}

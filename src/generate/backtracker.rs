//! A random depth-first search: dig on while there is a new room to enter, else back up.

use super::{Random, Rooms};

pub fn carve(rooms: &mut Rooms, random: &mut Random) {
    let mut is_new = rooms.table((rooms.rows, rooms.cols), true, false);
    let mut way_back: Vec<u8> = Vec::new();
    let mut room = rooms.any(random);
    loop {
        is_new[room] = false;
        let sides = rooms.sides(room, |next| is_new[next]);
        if sides != 0 {
            let side = random.set_bit(sides);
            rooms.set_open(rooms.door(room, side), true);
            way_back.push((side as u8 + 2) % 4);
            room = rooms.beside(room, side);
        } else if let Some(side) = way_back.pop() {
            room = rooms.beside(room, side.into());
        } else {
            return;
        }
    }
}

//! Wilson's algorithm: loop-erased random walks, which make every maze equally likely.
//!
//! The walks lay walls from post to post until they meet the border, instead of digging from room
//! to room. Walls and corridors determine each other, so the mazes are just as uniform, and as the
//! border is never far, a long narrow maze takes linear time instead of quadratic.

use super::{Random, Rooms};

/// A post that is not yet part of a wall holds the side by which the walk last left it.
const IN_WALL: u8 = 4;

pub fn carve(rooms: &mut Rooms, random: &mut Random) {
    for door in rooms.doors() {
        rooms.set_open(door, true);
    }
    // A post has the index of the room to its north-west.
    let mut posts = rooms.table((rooms.rows - 1, rooms.cols - 1), 0, IN_WALL);
    for first in 0..posts.len() {
        let mut post = first;
        while posts[post] != IN_WALL {
            let side = random.below(4);
            posts[post] = side as u8;
            post = rooms.beside(post, side as usize);
        }
        post = first;
        while posts[post] != IN_WALL {
            let side = usize::from(std::mem::replace(&mut posts[post], IN_WALL));
            let next = rooms.beside(post, side);
            // A wall that runs east or west shuts a south door; any other, an east door.
            rooms.set_open(rooms.door(post.max(next), 1 - side % 2), false);
            post = next;
        }
    }
}

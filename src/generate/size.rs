//! Which sizes can be made.

use super::{BadRecipe, SizeFault};
use crate::maze::{MAX_CELLS, Walls};

/// The rows and columns of rooms in a maze of the size `asked`.
pub fn in_rooms(asked: (u32, u32), walls: Walls) -> Result<(u32, u32), BadRecipe> {
    let to_rooms = |side: u32| if walls == Walls::Thin { side } else { side / 2 };
    let from_rooms = |rooms: u32| if walls == Walls::Thin { rooms } else { 2 * rooms + 1 };
    let wanted = (to_rooms(asked.0), to_rooms(asked.1));
    let (rooms, reason) = match (wanted.0.max(1), wanted.1.max(1)) {
        (1, 1) => ((1, 2), SizeFault::Small),
        rooms if !fits(rooms) => (shrink(rooms), SizeFault::Large),
        rooms if rooms != wanted => (rooms, SizeFault::Small),
        rooms => (rooms, SizeFault::Even),
    };
    let nearest = (from_rooms(rooms.0), from_rooms(rooms.1));
    if nearest == asked { Ok(rooms) } else { Err(BadRecipe::Size { asked, nearest, reason }) }
}

fn lattice_side(rooms: u32) -> u64 {
    2 * u64::from(rooms) + 1
}

fn fits((rows, cols): (u32, u32)) -> bool {
    lattice_side(rows).saturating_mul(lattice_side(cols)) <= MAX_CELLS
}

/// The largest size of about the same shape that fits.
fn shrink((rows, cols): (u32, u32)) -> (u32, u32) {
    if rows > cols {
        let (cols, rows) = shrink((cols, rows));
        return (rows, cols);
    }
    let (short, long) = (lattice_side(rows) as f64, lattice_side(cols) as f64);
    let rows = ((((MAX_CELLS as f64 * short / long).sqrt() - 1.0) / 2.0) as u32).max(1);
    (rows, cols.min(((MAX_CELLS / lattice_side(rows) - 1) / 2) as u32))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_size_that_is_offered_can_be_made() {
        let sides = [0, 1, 2, 3, 4, 5, 10, 7071, 14_141, 14_143, 70_000_000, u32::MAX];
        for walls in [Walls::Blocks, Walls::Thin] {
            for asked in sides.into_iter().flat_map(|rows| sides.map(|cols| (rows, cols))) {
                let made = match in_rooms(asked, walls) {
                    Err(BadRecipe::Size { nearest, .. }) => in_rooms(nearest, walls),
                    made => made,
                };
                let (rows, cols) = made.unwrap();
                assert!(fits((rows, cols)) && rows * cols >= 2, "{asked:?}");
            }
        }
    }
}

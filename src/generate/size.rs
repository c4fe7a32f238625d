//! Which sizes can be made.

use super::{BadRecipe, SizeFault};
use crate::maze::{MAX_CELLS, Walls};

/// The rows and columns of rooms in a maze of the size `asked`.
pub fn in_rooms(asked: (u32, u32), walls: Walls) -> Result<(u32, u32), BadRecipe> {
    let to_rooms = |side: u32| if walls == Walls::Thin { side } else { side.saturating_sub(1) / 2 };
    let from_rooms = |rooms: u32| if walls == Walls::Thin { rooms } else { 2 * rooms + 1 };
    // An even side is stretched between two rooms.
    let is_made =
        |side: u32| to_rooms(side) > u32::from(walls == Walls::Blocks && side.is_multiple_of(2));
    let made = |side: u32| (side..=u32::MAX).find(|&side| is_made(side)).unwrap_or(side);
    let size = (made(asked.0), made(asked.1));
    let rooms = (to_rooms(size.0), to_rooms(size.1));
    let in_size = |(rows, cols)| (from_rooms(rows), from_rooms(cols));
    let (nearest, reason) = match rooms {
        (1, 1) => (in_size((1, 2)), SizeFault::Small),
        _ if !fits(rooms) => (in_size(shrink(rooms)), SizeFault::Large),
        _ if u64::from(size.0) * u64::from(size.1) > MAX_CELLS => {
            (in_size(rooms), SizeFault::Large)
        }
        _ if size != asked => (size, SizeFault::Small),
        _ => return Ok(rooms),
    };
    Err(BadRecipe::Size { asked, nearest, reason })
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
        let sides = [0, 1, 2, 3, 4, 5, 10, 7071, 14_141, 14_142, 14_143, 70_000_000, u32::MAX];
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

//! Between block walls and thin ones. Both have the same grid; thin walls only ask more of it.

use crate::maze::{Cell, Maze, Walls};
use crate::messages::{End, Message, msg};
use crate::notation::Refusal;

pub fn with_walls(maze: &Maze, walls: Walls, notes: &mut Vec<Message>) -> Result<Maze, Refusal> {
    let mut result = Maze { walls, ..maze.clone() };
    if walls == maze.walls {
        return Ok(result);
    }
    if walls == Walls::Thin {
        refuse_off_lattice(maze)?;
        let mut into_room = |end: End, cell: Cell| {
            let inside = result.room_at(cell);
            let room = Cell::new(inside.row | 1, inside.col | 1);
            if !maze.open.get(cell) {
                return Err(msg::end_not_on_floor(end, maze.label(cell)));
            }
            if room != cell {
                notes.push(msg::end_moves_to_room(end, maze.label(cell), result.label(room)));
            }
            Ok(room)
        };
        let start = maze.start.map(|cell| into_room(End::Start, cell)).transpose()?;
        let exits = maze.exits.iter().map(|&cell| into_room(End::Exit, cell));
        let mut exits = exits.collect::<Result<Vec<_>, _>>()?;
        exits.sort_unstable();
        exits.dedup();
        (result.start, result.exits) = (start, exits);
    }
    if maze.moves.has_diagonals() {
        notes.push(msg::diagonals_differ());
    }
    Ok(result)
}

fn refuse_off_lattice(maze: &Maze) -> Result<(), Refusal> {
    const ODD: u64 = 0xaaaa_aaaa_aaaa_aaaa;
    let (rows, cols) = maze.size();
    let misfit_in = |row: u32| {
        let misfits = |word: u64| if row % 2 == 1 { !word & ODD } else { word & !ODD };
        let mut words = maze.open.row(row).iter().map(|&word| misfits(word)).zip(0..);
        let (word, index) = words.find(|&(word, _)| word != 0)?;
        Some(Cell::new(row, index * 64 + word.trailing_zeros())).filter(|cell| cell.col < cols)
    };
    let reason = match (0..rows).find_map(misfit_in) {
        Some(cell) if cell.row % 2 == 1 => msg::wall_for_room(maze.label(cell)),
        Some(cell) => msg::floor_for_post(maze.label(cell)),
        None if rows % 2 == 0 || cols % 2 == 0 || rows.min(cols) < 3 => {
            msg::even_size(maze.label(Cell::new(rows - 1, cols - 1)))
        }
        None => return Ok(()),
    };
    Err(reason)
}

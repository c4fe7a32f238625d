//! Between block walls and thin ones. Both have the same grid; thin walls only ask more of it.

use crate::maze::{Cell, Maze, Walls};
use crate::notation::Refusal;

pub fn with_walls(maze: &Maze, walls: Walls, notes: &mut Vec<String>) -> Result<Maze, Refusal> {
    let mut result = Maze { walls, ..maze.clone() };
    if walls == maze.walls {
        return Ok(result);
    }
    if walls == Walls::Thin {
        refuse_off_lattice(maze)?;
        let mut into_room = |name: &str, cell: Cell| {
            let inside = result.room_at(cell);
            let room = Cell::new(inside.row | 1, inside.col | 1);
            if !maze.open.get(cell) {
                let label = maze.label(cell);
                return Err(Refusal::new(format!("the {name} at {label} is not on the floor")));
            }
            if room != cell {
                let (from, to) = (maze.label(cell), result.label(room));
                notes.push(format!("the {name} at {from} is in no room, and moves to room {to}"));
            }
            Ok(room)
        };
        let start = maze.start.map(|cell| into_room("start", cell)).transpose()?;
        let exits = maze.exits.iter().map(|&cell| into_room("exit", cell));
        let mut exits = exits.collect::<Result<Vec<_>, _>>()?;
        exits.sort_unstable();
        exits.dedup();
        (result.start, result.exits) = (start, exits);
    }
    if maze.moves.has_diagonals() {
        notes.push("a diagonal move passes thin walls and blocks differently".into());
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
        Some(cell) if cell.row % 2 == 1 => {
            format!("{} is a wall, where thin walls have a room", maze.label(cell))
        }
        Some(cell) => format!("{} is open, where thin walls have a post", maze.label(cell)),
        None if rows % 2 == 0 || cols % 2 == 0 || rows.min(cols) < 3 => format!(
            "the grid ends at {}, but thin walls need an odd number of rows and of columns, at \
             least 3",
            maze.label(Cell::new(rows - 1, cols - 1))
        ),
        None => return Ok(()),
    };
    Err(Refusal::new(reason))
}

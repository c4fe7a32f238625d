//! Writes a maze's grid afresh, in each layout's most widely understood form.

use crate::cancel::checkpoint;
use crate::maze::{Cell, Maze};
use crate::notation::ring;
use crate::settings::Layout;

/// How a layout spells a row. Every cell takes as many bytes as any other in its column.
struct Style {
    before: &'static str,
    between: &'static str,
    after: &'static str,
    wall: u8,
    floor: u8,
    /// The start's and the exit's glyphs, unless the layout has none.
    endpoints: Option<(u8, u8)>,
}

fn style(maze: &Maze, layout: Layout) -> Style {
    let plain = Style {
        before: "",
        between: "",
        after: "\n",
        wall: b'#',
        floor: b' ',
        endpoints: Some((b'S', b'E')),
    };
    match layout {
        // Blank floor at the edge could not be told from no cell at all.
        Layout::Packed if has_open_edge(maze) => Style { floor: b'.', ..plain },
        Layout::Packed => plain,
        Layout::Separated => Style { between: " ", wall: b'1', floor: b'0', ..plain },
        Layout::Array => Style {
            before: "    {",
            between: ", ",
            after: "},\n",
            wall: b'1',
            floor: b'0',
            endpoints: None,
        },
        Layout::Thin => Style { endpoints: Some((b'S', b'G')), ..plain },
        Layout::MovingAi => Style { wall: b'@', floor: b'.', endpoints: None, ..plain },
    }
}

fn has_open_edge(maze: &Maze) -> bool {
    ring(maze).any(|cell| maze.open.get(cell) && !maze.is_endpoint(cell))
}

/// The settings that name the glyphs which a layout is written in.
pub fn glyphs(maze: &Maze, layout: Layout) -> impl Iterator<Item = (&'static str, char)> {
    let Style { wall, floor, endpoints, .. } = style(maze, layout);
    let glyphs = [
        ("wall", Some(wall).filter(|_| layout != Layout::Thin)),
        ("floor", Some(floor)),
        ("start-glyph", endpoints.map(|it| it.0)),
        ("exit-glyph", endpoints.map(|it| it.1)),
    ];
    glyphs.into_iter().filter_map(|(key, glyph)| Some((key, glyph?.into())))
}

/// Whether the grid itself can show the start and the exits.
pub fn shows_endpoints(maze: &Maze, layout: Layout) -> bool {
    let mut endpoints = maze.exits.iter().chain(&maze.start);
    style(maze, layout).endpoints.is_some()
        && endpoints.all(|&cell| maze.open.get(cell))
        && !maze.start.is_some_and(|start| maze.is_exit(start))
}

/// The bytes of one row, and where in it a column's glyph stands.
fn geometry(style: &Style, layout: Layout, cols: u32) -> (usize, impl Fn(u32) -> usize + use<>) {
    let pitch = if layout == Layout::Thin { 2 } else { 1 + style.between.len() };
    let before = style.before.len();
    let offset = move |col: u32| before + col as usize * pitch;
    (offset(cols - 1) + 1 + style.after.len(), offset)
}

/// The bytes that the rows take.
pub fn length(maze: &Maze, layout: Layout) -> usize {
    geometry(&style(maze, layout), layout, maze.open.cols()).0 * maze.open.rows() as usize
}

/// Appends the grid to `head`.
pub fn write(maze: &Maze, layout: Layout, head: String) -> String {
    let (rows, cols) = (maze.open.rows(), maze.open.cols());
    let style = style(maze, layout);
    let (row_length, offset) = geometry(&style, layout, cols);
    let (opening, closing) = match layout {
        Layout::Array => (format!("int maze[{rows}][{cols}] = {{\n"), "};\n"),
        Layout::MovingAi => (format!("type octile\nheight {rows}\nwidth {cols}\nmap\n"), ""),
        _ => (String::new(), ""),
    };
    let solid = if layout == Layout::Thin {
        let rooms = cols as usize / 2;
        ["o---".repeat(rooms) + "o\n", "|   ".repeat(rooms) + "|\n"]
    } else {
        let wall = char::from(style.wall);
        let cells = format!("{wall}{}", style.between).repeat(cols as usize - 1);
        std::array::from_fn(|_| format!("{}{cells}{wall}{}", style.before, style.after))
    };

    let mut text = (head + &opening).into_bytes();
    let top = text.len();
    text.reserve_exact(row_length * rows as usize + closing.len());
    for row in 0..rows {
        checkpoint();
        text.extend_from_slice(solid[row as usize % 2].as_bytes());
        let line = &mut text[top + row as usize * row_length..];
        let is_wide = layout == Layout::Thin && row % 2 == 0;
        maze.open.cells_in_row(row).for_each(|Cell { col, .. }| {
            let at = offset(col);
            if is_wide {
                line[at - 1..=at + 1].fill(style.floor);
            } else {
                line[at] = style.floor;
            }
        });
    }
    if let Some((start, exit)) = style.endpoints.filter(|_| shows_endpoints(maze, layout)) {
        let exits = maze.exits.iter().map(|&cell| (cell, exit));
        for (Cell { row, col }, glyph) in exits.chain(maze.start.map(|cell| (cell, start))) {
            text[top + row as usize * row_length + offset(col)] = glyph;
        }
    }
    text.extend_from_slice(closing.as_bytes());
    String::from_utf8(text).expect("only ASCII was added")
}

use std::collections::HashSet;

use maze_lsp::maze::{BitGrid, Cell};
use maze_lsp::solve::{GridChange, Regions};

use crate::random::Dice;
use crate::textbook::{self, every_cell};

fn assert_labels(all: &[&Regions], open: &BitGrid, diagonal: bool, seed: u64) {
    let first_of = textbook::regions(open, diagonal);
    let firsts: Vec<Cell> = open.cells().filter(|&cell| first_of[cell] == Some(cell)).collect();
    for regions in all {
        assert_eq!(regions.count(), firsts.len() as u64, "seed {seed}");
        for limit in [0, 1, 25, usize::MAX] {
            assert_eq!(
                regions.firsts(open, limit),
                firsts[..limit.min(firsts.len())],
                "seed {seed}"
            );
        }
        let id = |cell| regions.region_of(open, cell);
        let ids: HashSet<_> = firsts.iter().filter_map(|&first| id(first)).collect();
        assert_eq!(ids.len(), firsts.len(), "seed {seed}");
        for cell in every_cell(open).step_by(1 + firsts.len() % 7 + open.words().len() / 50) {
            assert_eq!(id(cell), first_of[cell].and_then(id), "seed {seed}, {cell:?}");
        }
        assert_eq!(id(Cell::new(open.rows(), 0)), None);
        let mut find = regions.finder(open);
        assert!(open.cells().step_by(5).all(|cell| Some(find(cell)) == id(cell)), "seed {seed}");
    }
}

#[test]
fn regions_are_those_of_a_flood_fill() {
    let tile_edges = [62, 63, 64, 65, 126, 127, 128, 129, 253, 254];
    for seed in 0..240 {
        let mut dice = Dice::new(seed);
        let (rows, cols) = match seed % 12 {
            0 => (dice.pick(&tile_edges), dice.pick(&tile_edges)),
            1 => (dice.below(4), 8189 + dice.below(200)),
            2 => (dice.below(600), dice.below(8)),
            _ => (dice.below(14), dice.below(140)),
        };
        let (lattice, diagonal) = (dice.percent(30), dice.percent(50));
        let open = dice.grid(rows, cols, lattice);
        let both = [Regions::once(&open, diagonal), Regions::editable(&open, diagonal)];
        assert_labels(&both.each_ref(), &open, diagonal, seed);
    }
}

/// Flips a cell, or replaces, inserts or deletes rows.
fn edit(dice: &mut Dice, open: &mut BitGrid) -> GridChange {
    let (rows, cols) = (open.rows(), open.cols());
    if rows > 0 && dice.percent(50) {
        let mut cell = dice.cell(rows, cols);
        cell.col = dice.pick(&[cell.col, 126, 127, 128, 252]).min(cols - 1);
        open.set(cell, !open.get(cell));
        let word = cell.col as usize / 64;
        return GridChange { rows: cell.row..cell.row + 1, new_rows: 1, words: word..word + 1 };
    }
    let anywhere = dice.below(rows + 1);
    let start = dice.pick(&[anywhere, anywhere, 0, rows / 2, rows / 4, rows]);
    let removed = start..rows.min(start + dice.pick(&[0, 0, 1, 1, 2, 30, 150]));
    let new_rows = dice.pick(&[0, 0, 1, 1, 2, 30, 100]);
    let pasted = dice.grid(new_rows, cols, false);
    open.splice_rows(removed.clone(), new_rows);
    for row in 0..new_rows {
        open.row_mut(start + row).copy_from_slice(pasted.row(row));
    }
    GridChange { rows: removed, new_rows, words: 0..open.words_per_row() }
}

#[test]
fn updates_give_what_a_fresh_labelling_does() {
    for seed in 0..12 {
        let mut dice = Dice::new(seed);
        let (rows, diagonal) = (dice.below(200), seed % 2 == 0);
        let (rows, cols) = if seed == 1 { (300, 1100) } else { (rows, 1 + dice.below(400)) };
        let mut open = dice.grid(rows, cols, seed % 3 == 0);
        let build = if seed % 4 == 0 { Regions::once } else { Regions::editable };
        let mut regions = build(&open, diagonal);
        let (first_grid, snapshot) = (open.clone(), regions.clone());
        for _ in 0..40 {
            let change = edit(&mut dice, &mut open);
            regions.update(&open, &change);
            let fresh = Regions::once(&open, diagonal);
            assert_eq!(regions.count(), fresh.count(), "seed {seed}, {change:?}");
            assert_eq!(regions.firsts(&open, 500), fresh.firsts(&open, 500), "seed {seed}");
            let [a, b] = [(); 2].map(|()| dice.cell(open.rows(), cols));
            let joins =
                |regions: &Regions| regions.region_of(&open, a) == regions.region_of(&open, b);
            assert_eq!(joins(&regions), joins(&fresh), "seed {seed}, {change:?}");
        }
        assert_labels(&[&regions], &open, diagonal, seed);
        assert_labels(&[&snapshot], &first_grid, diagonal, seed);
    }
}

//! The persistent tree of summaries. A node knows its height but not where it stands, so rows can
//! come and go above it.

use std::collections::BinaryHeap;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::{Arc, OnceLock};

use super::GridChange;
use super::summary::{Members, Split, Summary};
use super::tile::{Area, Labels, Tiling};
use crate::cancel::checkpoint;
use crate::maze::Cell;

/// How many times an edit may make one part outgrow the other, or a seam outgrow its bound, before
/// the node is cut anew.
const SLACK: u32 = 4;
/// How many times longer than the other a seam may be, to be chosen for its fewer ports.
const LONGEST_SEAM: u32 = 4;

#[derive(Debug)]
pub struct Node {
    rows: u32,
    summary: Arc<Summary>,
    /// The whole regions inside, here or in a descendant.
    count: u32,
    /// The place where the first of those begins.
    earliest: Option<u32>,
    content: Content,
}

#[derive(Debug)]
enum Content {
    /// Few tiles are ever asked about a cell, so labels are made on demand.
    Tile(OnceLock<Labels>),
    Parts(Parts),
}

#[derive(Debug)]
struct Parts {
    split: Split,
    nodes: [Arc<Node>; 2],
    members: Arc<Members>,
}

/// `first_rows` go to the top part, if there is one.
fn cut(area: Area, split: Split, first_rows: u32) -> [Area; 2] {
    let Area { top, rows, first_tile, tiles } = area;
    match split {
        Split::Rows => [
            Area { rows: first_rows, ..area },
            Area { top: top + first_rows, rows: rows - first_rows, ..area },
        ],
        Split::Cols => [
            Area { tiles: tiles / 2, ..area },
            Area { first_tile: first_tile + tiles / 2, tiles: tiles - tiles / 2, ..area },
        ],
    }
}

/// Whether a split keeps the seam short, or within `slack` times of that.
fn suits(tiling: Tiling, area: Area, split: Split, slack: u32) -> bool {
    let (rows, cols) = (area.rows, tiling.cols(area).len() as u32);
    match split {
        Split::Rows => rows > tiling.tile.rows && (area.tiles == 1 || rows * slack >= cols),
        Split::Cols => area.tiles > 1 && (rows <= tiling.tile.rows || cols * slack >= rows),
    }
}

/// The cheaper way to cut an area, unless it is one tile. Counting ports pays only in large ones.
fn best_split(tiling: Tiling, area: Area) -> Option<Split> {
    let splits = |slack| {
        [Split::Rows, Split::Cols].into_iter().filter(move |&it| suits(tiling, area, it, slack))
    };
    if area.tiles < 8 {
        return splits(1).next();
    }
    splits(LONGEST_SEAM)
        .min_by_key(|&split| tiling.ports_before(cut(area, split, area.rows / 2)[1], split))
}

impl Parts {
    fn areas(&self, area: Area) -> [Area; 2] {
        cut(area, self.split, self.nodes[0].rows)
    }
}

impl Node {
    pub fn build(tiling: Tiling, area: Area) -> Arc<Self> {
        match best_split(tiling, area) {
            Some(split) => {
                let nodes = cut(area, split, area.rows / 2).map(|part| Self::build(tiling, part));
                Self::join(tiling, area, split, nodes, None)
            }
            None => {
                checkpoint();
                let summary = Arc::new(tiling.summarise(area));
                Arc::new(Self::new(area, summary, Content::Tile(OnceLock::new())))
            }
        }
    }

    /// A node that counts only the regions of its own summary.
    fn new(area: Area, summary: Arc<Summary>, content: Content) -> Self {
        let (count, earliest) =
            (summary.regions().len() as u32, summary.regions().first().copied());
        Self { rows: area.rows, summary, count, earliest, content }
    }

    /// `merged` is the result of merging the nodes' summaries, when that is known.
    fn join(
        tiling: Tiling,
        area: Area,
        split: Split,
        nodes: [Arc<Self>; 2],
        merged: Option<(Arc<Summary>, Arc<Members>)>,
    ) -> Arc<Self> {
        let [a, b] = &nodes;
        let b_origin = tiling.origin(cut(area, split, a.rows)[1]) - tiling.origin(area);
        let (summary, members) = merged.unwrap_or_else(|| {
            let (summary, members) = Summary::merge(&a.summary, &b.summary, split, b_origin);
            (Arc::new(summary), Arc::new(members))
        });
        let (count, earliest) =
            (a.count + b.count, [a.earliest, b.earliest.map(|it| it + b_origin)]);
        let mut node = Self::new(area, summary, Content::Parts(Parts { split, nodes, members }));
        node.count += count;
        node.earliest = earliest.into_iter().flatten().chain(node.earliest).min();
        Arc::new(node)
    }

    /// This node, which stood at row `old_top`, as it must be to cover `area` after the change.
    pub fn updated(
        self: &Arc<Self>,
        tiling: Tiling,
        area: Area,
        old_top: u32,
        change: &GridChange,
    ) -> Arc<Self> {
        let (cols, new_end) = (tiling.cols(area), change.rows.start + change.new_rows);
        let is_touched = area.top <= new_end
            && area.bottom() > change.rows.start
            && (cols.start as usize) < change.words.end * 64
            && cols.end as usize > change.words.start * 64;
        if !is_touched && area.rows == self.rows {
            return Arc::clone(self);
        }
        let Content::Parts(Parts { split, nodes: [old_a, old_b], members }) = &self.content else {
            return Self::build(tiling, area);
        };

        let old_seam = old_top + if *split == Split::Rows { old_a.rows } else { 0 };
        let seam = if old_seam <= change.rows.start || old_seam < change.rows.end {
            old_seam.min(new_end)
        } else {
            old_seam - change.rows.end + new_end
        };
        let [in_a, in_b] = cut(area, *split, seam - area.top);
        let is_balanced = in_a.rows.min(in_b.rows) * SLACK >= in_a.rows.max(in_b.rows);
        if !is_balanced || !suits(tiling, area, *split, SLACK * LONGEST_SEAM) {
            return Self::build(tiling, area);
        }

        let a = old_a.updated(tiling, in_a, old_top, change);
        let b = old_b.updated(tiling, in_b, old_seam, change);
        let merges_alike = a.rows == old_a.rows
            && a.summary.has_same_edges(&old_a.summary)
            && b.summary.has_same_edges(&old_b.summary);
        let merged = merges_alike.then(|| (Arc::clone(&self.summary), Arc::clone(members)));
        Self::join(tiling, area, *split, [a, b], merged)
    }

    pub fn count(&self) -> u32 {
        self.count
    }

    /// The place where an open cell's region begins. For the root only.
    pub fn first_of_region(&self, tiling: Tiling, cell: Cell) -> u32 {
        let only = self.earliest.filter(|_| self.count == 1);
        only.or_else(|| self.piece(tiling, tiling.whole(), cell).break_value())
            .expect("the whole grid has no ports")
    }

    /// The tile that holds `cell`, and its labels.
    pub fn tile(&self, tiling: Tiling, area: Area, cell: Cell) -> (Area, &Labels) {
        match &self.content {
            Content::Tile(labels) => (area, labels.get_or_init(|| tiling.label(area))),
            Content::Parts(parts) => {
                let areas = parts.areas(area);
                let part = usize::from(!tiling.holds(areas[0], cell));
                parts.nodes[part].tile(tiling, areas[part], cell)
            }
        }
    }

    /// The open piece that holds `cell`, or else the place where its whole region begins.
    fn piece(&self, tiling: Tiling, area: Area, cell: Cell) -> ControlFlow<u32, usize> {
        let piece = match &self.content {
            Content::Tile(labels) => {
                tiling.piece(area, labels.get_or_init(|| tiling.label(area)), cell)
            }
            Content::Parts(parts) => {
                let ([a, b], [in_a, in_b]) = (&parts.nodes, parts.areas(area));
                if tiling.holds(in_a, cell) {
                    parts.members.piece(a.piece(tiling, in_a, cell)?)
                } else {
                    parts.members.piece(a.summary.open_pieces + b.piece(tiling, in_b, cell)?)
                }
            }
        } as usize;
        if piece < self.summary.open_pieces {
            Continue(piece)
        } else {
            Break(tiling.origin(area) + self.summary.firsts[piece])
        }
    }

    /// Keeps in `firsts` the `limit` least of its places and those where regions in here begin.
    pub fn collect_firsts(
        &self,
        tiling: Tiling,
        area: Area,
        limit: usize,
        firsts: &mut BinaryHeap<u32>,
    ) {
        let origin = tiling.origin(area);
        let is_wanted = |firsts: &BinaryHeap<u32>, place: u32| {
            firsts.len() < limit || firsts.peek().is_some_and(|&last| origin + place < last)
        };
        if !self.earliest.is_some_and(|place| is_wanted(firsts, place)) {
            return;
        }
        if let Content::Parts(parts) = &self.content {
            for (node, part) in parts.nodes.iter().zip(parts.areas(area)) {
                node.collect_firsts(tiling, part, limit, firsts);
            }
        }
        for &place in self.summary.regions() {
            if !is_wanted(firsts, place) {
                break;
            }
            firsts.push(origin + place);
            if firsts.len() > limit {
                firsts.pop();
            }
        }
    }
}

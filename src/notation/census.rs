//! How often each glyph occurs. Legends are inferred from this, so an edit needn't read the maze.

use std::collections::BTreeMap;

use super::glyph::fold;
use super::masks::Glyphs;

#[derive(Clone, Debug)]
pub struct Census {
    ascii: [u32; 128],
    wide: BTreeMap<char, u32>,
}

impl Default for Census {
    fn default() -> Self {
        Self { ascii: [0; 128], wide: BTreeMap::new() }
    }
}

impl Census {
    pub fn add(&mut self, row: &Glyphs) {
        row.split(
            #[inline(always)]
            |_, glyph, mask| *self.tally(glyph) += mask.count_ones(),
        );
    }

    pub fn remove(&mut self, row: &Glyphs) {
        row.split(
            #[inline(always)]
            |_, glyph, mask| *self.tally(glyph) -= mask.count_ones(),
        );
    }

    #[inline(always)]
    fn tally(&mut self, glyph: char) -> &mut u32 {
        match self.ascii.get_mut(glyph as usize) {
            Some(tally) => tally,
            None => self.wide.entry(glyph).or_default(),
        }
    }

    /// Each glyph that occurs, as spelled, and how often.
    pub fn glyphs(&self) -> impl Iterator<Item = (char, u32)> {
        let wide = self.wide.iter().map(|(&glyph, &count)| (glyph, count));
        ('\0'..).zip(self.ascii).chain(wide).filter(|&(_, count)| count > 0)
    }

    fn spellings(&self, folded: char) -> impl Iterator<Item = (char, u32)> {
        let ascii = self.ascii.get(folded as usize).map(|&count| (folded, count));
        let wide = self.wide.iter().map(|(&glyph, &count)| (glyph, count));
        ascii.into_iter().chain(wide.filter(move |&(glyph, _)| fold(glyph) == folded))
    }

    /// All spellings together.
    pub fn count(&self, folded: char) -> u32 {
        self.spellings(folded).map(|(_, count)| count).sum()
    }

    /// How this file usually spells a glyph, if it has it.
    pub fn spelling(&self, folded: char) -> Option<char> {
        self.spellings(folded).filter(|it| it.1 > 0).max_by_key(|it| it.1).map(|it| it.0)
    }
}

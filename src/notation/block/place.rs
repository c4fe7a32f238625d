//! The place of one maze in a text.

use std::ops::Range;
use std::sync::Arc;

use super::code::Literal;
use crate::settings::Language;

/// How sure we must be that a block is a maze.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Standing {
    /// The file, or the fence around it, is there to hold mazes.
    #[default]
    Declared,
    /// It was pasted into a maze file, perhaps with other literals.
    Pasted,
    /// It stands in a program or a document, among things that are no mazes.
    Guest,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Block {
    /// From the first row's line to the last row's.
    pub body: Range<u32>,
    /// The body, with the lines around it that are about it.
    pub extent: Range<u32>,
    /// Its rows, if they are not whole lines.
    pub literal: Option<Arc<Literal>>,
    pub standing: Standing,
    /// That of the program which it stands in.
    pub language: Option<Language>,
    /// The nearest Markdown heading above it.
    pub heading: Option<String>,
}

impl Block {
    /// The first line of its rows or of their declaration.
    pub fn top(&self) -> u32 {
        self.literal.as_ref().map_or(self.body.start, |literal| literal.top)
    }
}

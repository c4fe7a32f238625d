//! How cells stand in a text. A layout is one file, which recognises it, reads it and writes it.

mod array;
mod boxed;
mod coded;
mod codes;
mod doubled;
mod format;
mod judge;
mod lined;
mod movingai;
mod num;
mod packed;
mod palette;
mod regular;
mod sample;
mod separated;
mod template;
mod thin;
mod underscore;

use std::sync::Arc;

pub use format::{EndsBy, Format, Kind, Page, Row};
pub use palette::{Coder, Palette};
pub use sample::{SAMPLE_ROWS, Sample};

use crate::settings::Layout;

/// In the order in which they are tried: each asks more of a text than those after it.
static KINDS: [&Kind; Layout::ALL.len()] = [
    &movingai::KIND,
    &num::KIND,
    &codes::KIND,
    &array::KIND,
    &boxed::KIND,
    &thin::KIND,
    &underscore::KIND,
    &separated::KIND,
    &judge::KIND,
    &doubled::KIND,
    &packed::KIND,
];

pub fn kind(layout: Layout) -> &'static Kind {
    KINDS.into_iter().find(|kind| kind.layout == layout).expect("every layout is in KINDS")
}

/// The format of a text that has no cells.
pub fn plain() -> Arc<dyn Format> {
    Arc::new(packed::Packed(Layout::Packed))
}

/// Each way in which a sample can be read, the likeliest first.
pub fn detect<'a>(sample: &'a Sample) -> impl Iterator<Item = Arc<dyn Format>> + 'a {
    let is_allowed = |kind: &&Kind| sample.chosen.is_none_or(|layout| layout == kind.layout);
    KINDS.into_iter().filter(is_allowed).filter_map(|kind| (kind.detect)(sample))
}

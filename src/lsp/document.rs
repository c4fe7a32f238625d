//! One open document. Edits are applied as they come, and analysed only when somebody looks.

use std::sync::Arc;

use tower_lsp::lsp_types::TextDocumentContentChangeEvent;

use super::capabilities::Capabilities;
use super::convert::Convert;
use super::rope_text::RopeText;
use super::uri::Uri;
use crate::ide::Snapshot;
use crate::settings::Config;
use crate::text::LineSplice;

pub struct Document {
    /// As the editor wrote it on opening, which is how it gets it back.
    pub uri: Uri,
    text: RopeText,
    pub version: i32,
    pub language: String,
    config: Arc<Config>,
    snapshot: Option<Snapshot>,
    /// How `text` differs from the snapshot's.
    unread: Option<LineSplice>,
}

impl Document {
    pub fn new(uri: Uri, text: &str, version: i32, language: String, config: Config) -> Self {
        Self {
            uri,
            text: RopeText::new(text),
            version,
            language,
            config: Arc::new(config),
            snapshot: None,
            unread: None,
        }
    }

    pub fn change(&mut self, change: &TextDocumentContentChangeEvent, client: Capabilities) {
        let Some(range) = change.range else {
            (self.text, self.snapshot) = (RopeText::new(&change.text), None);
            return;
        };
        let span = Convert { text: &self.text, client }.span(range);
        let splice = self.text.replace(span, &change.text);
        self.unread = Some(self.unread.map_or(splice, |earlier| earlier.and(splice)));
    }

    /// Says whether anything changed.
    pub fn configure(&mut self, config: Config) -> bool {
        let is_new = *self.config != config;
        if is_new {
            (self.config, self.snapshot) = (Arc::new(config), None);
        }
        is_new
    }

    /// The old snapshot is taken out first, so after a panic the next call starts afresh.
    pub fn snapshot(&mut self) -> Snapshot {
        let text = || Arc::new(self.text.clone());
        let snapshot = match (self.snapshot.take(), self.unread.take()) {
            (Some(current), None) => current,
            (Some(old), Some(splice)) => old.edited(text(), splice),
            (None, _) => {
                // Copying a whole rope is quicker than looking up each of its lines.
                let flat = Arc::new(self.text.flattened());
                Snapshot::editable(flat, self.config.clone()).with_text(text())
            }
        };
        self.snapshot.insert(snapshot).clone()
    }

    /// Whether any request is quicker to answer than to hand to another thread.
    pub fn is_small(&self) -> bool {
        self.text.len_bytes() <= 16 << 10
    }
}

//! The `maze.toml` files that the editor sends, for documents that are on no disk of the server's.

use std::collections::HashMap;
use std::io;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use tower_lsp::lsp_types::Url;

use super::uri::Uri;
use crate::settings::ConfigFile;

pub const METHOD: &str = "maze/file";

#[derive(Deserialize)]
pub struct SentFile {
    uri: Url,
    /// Its bytes, in base64.
    data: Option<String>,
    /// Why it can't be read. With neither, it is gone.
    error: Option<String>,
}

#[derive(Default)]
pub struct SentFiles(HashMap<Uri, Arc<ConfigFile>>);

impl SentFiles {
    pub fn take(&mut self, SentFile { uri, data, error }: SentFile) {
        let uri = Uri::from(uri);
        let bytes = data.map(|data| BASE64_STANDARD.decode(data).map_err(io::Error::other));
        match bytes.or(error.map(|error| Err(io::Error::other(error)))) {
            Some(bytes) => {
                self.0.insert(uri.clone(), Arc::new(ConfigFile::of(&uri.place(), bytes)))
            }
            None => self.0.remove(&uri),
        };
    }

    pub fn get(&self, uri: &Uri) -> Option<Arc<ConfigFile>> {
        self.0.get(uri).cloned()
    }

    pub fn nearest(&self, document: &Uri) -> Option<Arc<ConfigFile>> {
        let above = |(uri, file): (&Uri, &Arc<ConfigFile>)| {
            Some((document.depth_in(&uri.beside(0, ""))?, file.clone()))
        };
        self.0.iter().filter_map(above).min_by_key(|&(depth, _)| depth).map(|(_, file)| file)
    }
}

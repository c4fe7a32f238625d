//! Addresses of documents, as editors write them.
//!
//! lsp-types parses a URI as a browser would: it escapes some characters, and refuses hosts that
//! Windows allows. So the transport [wraps](wrap_all) each URI in one that survives that.

use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;
use tower_lsp::lsp_types::Url;

use crate::settings::{FILE_NAME, Finder};

const WRAPPER: &str = "wrapped:";
/// What a parser of URIs would drop, or take for something else.
const ESCAPED: &AsciiSet = &CONTROLS.add(b' ').add(b'%').add(b'?').add(b'#');

/// Two are equal if they name the same thing, however they are spelled.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "String")]
pub struct Uri {
    spelling: String,
    /// Without escapes, and in lower case where case means nothing.
    identity: Vec<u8>,
}

/// Wraps the URIs in a message's parameters.
pub fn wrap_all(params: &mut Value) {
    match params {
        Value::Array(items) => items.iter_mut().for_each(wrap_all),
        Value::Object(fields) => {
            for (name, value) in fields {
                match (name.as_str(), value) {
                    ("uri", Value::String(uri)) => {
                        *uri = format!("{WRAPPER}{}", utf8_percent_encode(uri, ESCAPED))
                    }
                    // lsp-types leaves these as JSON.
                    ("arguments" | "data" | "settings", _) => {}
                    (_, value) => wrap_all(value),
                }
            }
        }
        _ => {}
    }
}

impl From<Url> for Uri {
    fn from(wrapped: Url) -> Self {
        percent_decode_str(wrapped.path()).decode_utf8_lossy().into_owned().into()
    }
}

impl From<String> for Uri {
    fn from(spelling: String) -> Self {
        let mut identity: Vec<u8> = percent_decode_str(&spelling).collect();
        if let Some(address) = identity.strip_prefix(b"file://") {
            let host = address.iter().take_while(|&&byte| byte != b'/').count();
            let drive = if matches!(address[host..], [b'/', _, b':', ..]) { 2 } else { 0 };
            identity[.."file://".len() + host + drive].make_ascii_lowercase();
        }
        Self { spelling, identity }
    }
}

impl Uri {
    pub fn as_str(&self) -> &str {
        &self.spelling
    }

    /// Its place on this machine's disk.
    #[cfg(not(target_family = "wasm"))]
    pub fn path(&self) -> Option<PathBuf> {
        let address = self.spelling.strip_prefix("file:")?;
        let path = Url::parse(&self.spelling).ok().and_then(|url| url.to_file_path().ok());
        let share = || {
            format!("//{}", percent_decode_str(address.trim_start_matches('/')).decode_utf8_lossy())
        };
        path.or_else(|| cfg!(windows).then(|| share().into()))
    }

    #[cfg(target_family = "wasm")]
    pub fn path(&self) -> Option<PathBuf> {
        None
    }

    /// Its folders and name, on whatever holds it.
    pub fn place(&self) -> PathBuf {
        self.path().unwrap_or_else(|| {
            let address = self.spelling.split(['?', '#']).next().unwrap_or_default();
            let address = address.split_once(':').map_or(address, |(_, rest)| rest);
            let path = address
                .strip_prefix("//")
                .map_or(address, |rest| rest.trim_start_matches(|it| it != '/'));
            percent_decode_str(path).decode_utf8_lossy().into_owned().into()
        })
    }

    pub fn is_untitled(&self) -> bool {
        self.spelling.starts_with("untitled:")
    }

    /// The `maze.toml` at `file`, which is in a folder above this document.
    pub fn of_settings(&self, file: &Path) -> Self {
        let levels = Finder::candidates(&self.place()).iter().take_while(|it| *it != file).count();
        self.beside(levels, FILE_NAME)
    }

    /// The file `name`, in this file's folder or the one that is `levels` above that.
    pub fn beside(&self, levels: usize, name: &str) -> Self {
        let folder = self.spelling.rsplitn(levels + 2, '/').last().unwrap_or_default();
        format!("{folder}/{name}").into()
    }

    /// How far this lies below `folder`, if it is in it.
    pub fn depth_in(&self, folder: &Self) -> Option<usize> {
        let folder = folder.identity.strip_suffix(b"/").unwrap_or(&folder.identity);
        let rest = self.identity.strip_prefix(folder)?.strip_prefix(b"/")?;
        Some(rest.iter().filter(|&&byte| byte == b'/').count())
    }
}

impl PartialEq for Uri {
    fn eq(&self, other: &Self) -> bool {
        self.identity == other.identity
    }
}

impl Eq for Uri {}

impl Hash for Uri {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity.hash(state);
    }
}

impl Serialize for Uri {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.spelling)
    }
}

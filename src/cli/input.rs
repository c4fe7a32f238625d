//! Reads maze files and their settings, and writes the files back.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::replace::replace_file;
use crate::ide::Snapshot;
use crate::settings::{Config, Finder, Settings};
use crate::text::{MAX_BYTES, Text};

#[derive(clap::Args)]
pub struct SetArgs {
    /// A setting that outranks the file's comments and maze.toml, such as moves=8
    #[arg(long = "set", value_name = "KEY=VALUE", value_parser = parse_setting)]
    settings: Vec<Settings>,
}

fn parse_setting(pair: &str) -> Result<Settings> {
    let (key, value) = pair.split_once('=').context("write it as KEY=VALUE, such as moves=8")?;
    let mut settings = Settings::default();
    settings.set(key, value)?;
    Ok(settings)
}

impl SetArgs {
    pub fn loader(self) -> Loader {
        let forced =
            self.settings.into_iter().fold(Settings::default(), |all, next| next.over(&all));
        Loader { base: Config { forced, ..Config::default() }, finder: Finder::default() }
    }
}

/// Reads files as mazes, each with the settings that apply to it.
pub struct Loader {
    base: Config,
    finder: Finder,
}

impl Loader {
    pub fn load(&self, path: &Path) -> Result<(Source, Snapshot)> {
        let source = Source::read(path)?;
        let config = Arc::new(self.finder.config_for(path, &self.base));
        let snapshot = Snapshot::new(source.text.clone(), config);
        Ok((source, snapshot))
    }

    /// Like [`Self::load`], but a file that holds no maze is an error.
    pub fn load_maze(&self, path: &Path) -> Result<(Source, Snapshot)> {
        let (source, snapshot) = self.load(path)?;
        match snapshot.reading().not_a_maze() {
            Some(reason) => bail!("{}: {reason}", source.name()),
            None => Ok((source, snapshot)),
        }
    }
}

/// A file's text, and what it takes to write it back as it was.
pub struct Source {
    path: PathBuf,
    pub text: Arc<Text>,
    bom: Option<&'static Encoding>,
    has_undecodable_bytes: bool,
}

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// As the user typed it. It may hold any character, so each format has to escape it.
pub fn name_of(path: &Path) -> String {
    if is_stdin(path) { "<stdin>".to_owned() } else { path.to_string_lossy().into_owned() }
}

impl Source {
    /// `-` is standard input.
    pub fn read(path: &Path) -> Result<Self> {
        let bytes = read_bytes(path).with_context(|| format!("can't read {}", name_of(path)))?;
        let bom = Encoding::for_bom(&bytes).map(|it| it.0);
        let (text, _, has_undecodable_bytes) = UTF_8.decode(&bytes);
        // Most files need no copy.
        let text = if bom.is_some() || has_undecodable_bytes {
            text.into_owned()
        } else {
            String::from_utf8(bytes)?
        };
        Ok(Self {
            path: path.to_owned(),
            text: Arc::new(Text::new(text)),
            bom,
            has_undecodable_bytes,
        })
    }

    pub fn name(&self) -> String {
        name_of(&self.path)
    }

    /// Replaces the file with `text`, in the encoding that it had.
    pub fn write(&self, text: &str) -> Result<()> {
        let name = self.name();
        ensure!(!is_stdin(&self.path), "standard input can't be written to; name a file");
        ensure!(
            !self.has_undecodable_bytes,
            "{name} has bytes that are not UTF-8, which writing would lose; save it as UTF-8 first"
        );
        let units = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
        match self.bom {
            None => replace_file(&self.path, text.as_bytes()),
            Some(it) if it == UTF_16LE => {
                replace_file(&self.path, &units().flat_map(u16::to_le_bytes).collect::<Vec<_>>())
            }
            Some(it) if it == UTF_16BE => {
                replace_file(&self.path, &units().flat_map(u16::to_be_bytes).collect::<Vec<_>>())
            }
            Some(_) => replace_file(&self.path, format!("\u{feff}{text}").as_bytes()),
        }
    }
}

fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    // Holding standard error keeps a progress bar from drawing over what the user types.
    let _quiet = is_stdin(path).then(|| io::stderr().lock());
    let (reader, size): (Box<dyn Read>, u64) = if is_stdin(path) {
        (Box::new(io::stdin()), 0)
    } else {
        let file = File::open(path)?;
        let size = file.metadata()?.len();
        (Box::new(file), size)
    };
    let mut bytes = Vec::new();
    if size <= MAX_BYTES as u64 {
        bytes.reserve_exact(size as usize + 1);
        reader.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    }
    ensure!(
        size.max(bytes.len() as u64) <= MAX_BYTES as u64,
        "it is larger than the limit of {} MiB",
        MAX_BYTES >> 20
    );
    Ok(bytes)
}

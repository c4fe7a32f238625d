//! Reads maze files and their settings, and writes the files back.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail, ensure};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::replace::replace_file;
use crate::ide::Snapshot;
use crate::messages::{Message, msg};
use crate::settings::{Config, ConfigFile, Finder, Settings};
use crate::text::{MAX_BYTES, Text, count, quoted};

#[derive(clap::Args)]
pub struct SetArgs {
    /// A setting that outranks the file's comments and maze.toml, such as moves=8
    #[arg(long = "set", value_name = "KEY=VALUE", value_parser = parse_setting)]
    settings: Vec<Settings>,
    /// The file that standard input stands for, in messages and for finding its maze.toml
    #[arg(long, value_name = "PATH")]
    pub stdin_filename: Option<PathBuf>,
    /// One maze of a file that holds several, by its number from 1 or by its name
    #[arg(id = "which", long = "maze", value_name = "N|NAME")]
    maze: Option<String>,
}

fn parse_setting(pair: &str) -> Result<Settings> {
    let (key, value) = pair.split_once('=').context("write it as KEY=VALUE, such as moves=8")?;
    let mut settings = Settings::default();
    settings.set(key, value).map_err(|error| error.message)?;
    Ok(settings)
}

impl SetArgs {
    pub fn loader(self) -> Loader {
        let forced =
            self.settings.into_iter().fold(Settings::default(), |all, next| next.over(&all));
        Loader {
            base: Config { forced, ..Config::default() },
            finder: Finder::default(),
            stdin_filename: self.stdin_filename,
            maze: self.maze,
        }
    }
}

/// Reads files as mazes, each with the settings that apply to it.
pub struct Loader {
    base: Config,
    finder: Finder,
    stdin_filename: Option<PathBuf>,
    maze: Option<String>,
}

impl Loader {
    /// The settings of the command line.
    pub fn base(&self) -> &Config {
        &self.base
    }

    /// Each `maze.toml` that was nearest to a file read so far.
    pub fn settings_files(&self) -> Vec<Arc<ConfigFile>> {
        self.finder.found()
    }

    /// The file that `path` stands for.
    fn meaning<'a>(&'a self, path: &'a Path) -> &'a Path {
        self.stdin_filename.as_deref().filter(|_| is_stdin(path)).unwrap_or(path)
    }

    /// `-` is standard input.
    fn read(&self, path: &Path, encoding: Option<&'static Encoding>) -> Result<Source> {
        let name = name_of(self.meaning(path));
        let bytes = read_bytes(path).with_context(|| format!("can't read {name}"))?;
        Ok(Source::decode(path, name, bytes, encoding.unwrap_or(UTF_8)))
    }

    /// The mazes of a file, or the one that `--maze` picks. A file with none gives one that says why.
    pub fn load_all(&self, path: &Path) -> Result<(Source, Vec<Snapshot>)> {
        let (source, snapshot) = self.load_file(path)?;
        let mazes = self.pick(&snapshot).with_context(|| source.name())?;
        Ok((source, mazes))
    }

    pub fn pick(&self, snapshot: &Snapshot) -> Result<Vec<Snapshot>> {
        let Some(wanted) = self.maze.as_deref().filter(|_| snapshot.maze_count() > 0) else {
            return Ok(snapshot.mazes().collect());
        };
        let is_named = |maze: &Snapshot| {
            maze.name().is_some_and(|name| name.to_lowercase() == wanted.to_lowercase())
        };
        let picked: Vec<Snapshot> = match wanted.parse::<usize>() {
            Ok(number) => snapshot.mazes().filter(|maze| maze.place() + 1 == number).collect(),
            Err(_) => snapshot.mazes().filter(is_named).collect(),
        };
        ensure!(!picked.is_empty(), "there is no maze {}; {}", quoted(wanted), list_of(snapshot));
        Ok(picked)
    }

    /// For a command that needs just one maze.
    pub fn load(&self, path: &Path) -> Result<(Source, Snapshot)> {
        let (source, mut mazes) = self.load_all(path)?;
        ensure!(
            mazes.len() == 1,
            "{}: {}; pick one with --maze N or --maze NAME",
            source.name(),
            list_of(&mazes[0])
        );
        Ok((source, mazes.remove(0)))
    }

    fn load_file(&self, path: &Path) -> Result<(Source, Snapshot)> {
        let (file, config) =
            (self.meaning(path), self.finder.config_for(self.meaning(path), &self.base));
        let config = Arc::new(if is_stdin(file) { config } else { config.in_file(file) });
        let source = self.read(path, encoding_in(&config))?;
        let snapshot = Snapshot::new(source.text.clone(), config.clone());
        // A comment may name the encoding too: it is ASCII, and so legible under any.
        let named = snapshot.reading().settings.encoding;
        let Some(source) = named.and_then(|it| source.decoded_as(it)) else {
            return Ok((source, snapshot));
        };
        let snapshot = Snapshot::new(source.text.clone(), config);
        Ok((source, snapshot))
    }

    /// A file that is no maze, decoded as its own settings say, or else as `fallback`.
    pub fn load_text(&self, path: &Path, fallback: Option<&'static Encoding>) -> Result<Source> {
        self.read(
            path,
            encoding_in(&self.finder.config_for(self.meaning(path), &self.base)).or(fallback),
        )
    }

    /// Like [`Self::load`], but a file that holds no maze is an error.
    pub fn load_maze(&self, path: &Path) -> Result<(Source, Snapshot)> {
        let (source, snapshot) = self.load(path)?;
        match snapshot.reading().not_a_maze {
            Some(reason) => Err(source.refusal(reason)),
            None => Ok((source, snapshot)),
        }
    }
}

fn list_of(snapshot: &Snapshot) -> String {
    const SHOWN: usize = 8;
    let named: Vec<String> = snapshot.mazes().take(SHOWN).map(|maze| label_of(&maze)).collect();
    let more = if snapshot.maze_count() > SHOWN { ", and more" } else { "" };
    format!("it holds {}: {}{more}", count(snapshot.maze_count(), "maze"), named.join(", "))
}

/// Such as "maze 2 `hard` on line 9".
pub fn label_of(maze: &Snapshot) -> String {
    let name = maze.name().map(|name| format!(" {}", quoted(name))).unwrap_or_default();
    format!("maze {}{name} on line {}", maze.place() + 1, maze.reading().block.body.start + 1)
}

fn encoding_in(config: &Config) -> Option<&'static Encoding> {
    config.forced.encoding.or(config.defaults.encoding)
}

/// A file's text, and what it takes to write it back as it was.
pub struct Source {
    path: PathBuf,
    name: String,
    pub text: Arc<Text>,
    /// Unless they are the text itself, as in most files.
    bytes: Option<Vec<u8>>,
    encoding: &'static Encoding,
    has_bom: bool,
    pub undecodable: Option<Undecodable>,
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("it has bytes that are not {}; if it is text, set `encoding`, as in --set encoding=gbk", .0.name())]
pub struct Undecodable(&'static Encoding);

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// As the user typed it. It may hold any character, so each format has to escape it.
pub fn name_of(path: &Path) -> String {
    if is_stdin(path) { "<stdin>".to_owned() } else { path.to_string_lossy().into_owned() }
}

impl Source {
    /// A BOM outranks `encoding`.
    fn decode(path: &Path, name: String, bytes: Vec<u8>, encoding: &'static Encoding) -> Self {
        let has_bom = Encoding::for_bom(&bytes).is_some();
        let (text, encoding, has_errors) = encoding.decode(&bytes);
        let (text, bytes) = match text {
            Cow::Borrowed(_) if !has_bom => (String::from_utf8(bytes).unwrap_or_default(), None),
            text => (text.into_owned(), Some(bytes)),
        };
        let (path, text) = (path.to_owned(), Arc::new(Text::new(text)));
        let undecodable = has_errors.then_some(Undecodable(encoding));
        Self { path, name, text, bytes, encoding, has_bom, undecodable }
    }

    fn bytes(&self) -> &[u8] {
        self.bytes.as_deref().unwrap_or(self.text.as_str().as_bytes())
    }

    /// The same file in another encoding, if that can make a difference.
    fn decoded_as(&self, encoding: &'static Encoding) -> Option<Self> {
        (encoding != self.encoding && !self.has_bom)
            .then(|| Self::decode(&self.path, self.name(), self.bytes().to_owned(), encoding))
    }

    pub fn name(&self) -> String {
        self.name.clone()
    }

    /// The error for a file that can't be used, with the likely cause if it did not decode.
    pub fn refusal(&self, reason: impl Into<Message>) -> anyhow::Error {
        let cause = self.undecodable.map(|cause| format!(" ({cause})")).unwrap_or_default();
        anyhow!("{}{cause}", msg::about(Message::text(&self.name), reason))
    }

    /// Replaces the file with `text`, in the encoding that it had.
    pub fn write(&self, text: &str) -> Result<()> {
        let (name, encoding) = (self.name(), self.encoding.name());
        ensure!(!is_stdin(&self.path), "standard input can't be written to; name a file");
        if let Some(cause) = self.undecodable {
            bail!("{name} is left as it was: {cause}, or save it as UTF-8");
        }
        // Some encodings have two spellings for a character, and write only one.
        ensure!(
            self.encode(self.text.as_str()).as_deref() == Some(self.bytes()),
            "{name} would not keep its bytes in {encoding}; save it as UTF-8 first"
        );
        let bytes = self.encode(text);
        let lacking =
            || format!("{name} is left as it was: {encoding} lacks a glyph to be written");
        replace_file(&self.path, &bytes.with_context(lacking)?)
    }

    fn encode<'a>(&self, text: &'a str) -> Option<Cow<'a, [u8]>> {
        let bom = if self.has_bom { "\u{feff}" } else { "" };
        // encoding_rs writes no UTF-16.
        let units = || bom.encode_utf16().chain(text.encode_utf16());
        if self.encoding == UTF_16LE {
            Some(units().flat_map(u16::to_le_bytes).collect())
        } else if self.encoding == UTF_16BE {
            Some(units().flat_map(u16::to_be_bytes).collect())
        } else if self.has_bom {
            Some([bom, text].concat().into_bytes().into())
        } else {
            let (bytes, _, lacks_glyphs) = self.encoding.encode(text);
            (!lacks_glyphs).then_some(bytes)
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

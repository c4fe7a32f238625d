//! Reads maze files and their settings, and writes the files back.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::language::{self, say};
use super::replace::replace_file;
use super::status::Result;
use crate::ide::Snapshot;
use crate::messages::{Message, msg};
use crate::settings::{Config, ConfigFile, Finder, Settings};
use crate::text::{MAX_BYTES, Text};

#[derive(clap::Args)]
pub struct SetArgs {
    #[arg(long = "set", value_name = "KEY=VALUE", value_parser = parse_setting)]
    #[arg(help = say(&msg::help_set()))]
    settings: Vec<Settings>,
    #[arg(long, value_name = "PATH", help = say(&msg::help_stdin_filename()))]
    pub stdin_filename: Option<PathBuf>,
    #[arg(id = "which", long = "maze", value_name = "N|NAME")]
    #[arg(help = say(&msg::help_which_maze()))]
    maze: Option<String>,
}

fn parse_setting(pair: &str) -> Result<Settings> {
    let (key, value) = pair.split_once('=').ok_or_else(msg::set_needs_pair)?;
    let mut settings = Settings::default();
    settings.set(key, value).map_err(|error| error.message)?;
    Ok(settings)
}

impl SetArgs {
    /// The settings around the first maze also choose the language of errors and summaries.
    pub fn loader(self, first_maze: Option<&PathBuf>) -> Loader {
        let forced =
            self.settings.into_iter().fold(Settings::default(), |all, next| next.over(&all));
        let loader = Loader {
            base: Config { forced, locale: language::of_system(), ..Config::default() },
            finder: Finder::default(),
            stdin_filename: self.stdin_filename,
            maze: self.maze,
        };
        if let Some(path) = first_maze {
            language::follow(&loader.config_for(path));
        }
        loader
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

    fn config_for(&self, path: &Path) -> Config {
        self.finder.config_for(self.meaning(path), &self.base)
    }

    /// `-` is standard input. The error does not name the file.
    fn read(&self, path: &Path, encoding: Option<&'static Encoding>) -> Result<Source> {
        let name = name_of(self.meaning(path));
        Ok(Source::decode(path, name, read_bytes(path)?, encoding.unwrap_or(UTF_8)))
    }

    /// The mazes of a file, or the one that `--maze` picks. A file with none gives one that says why.
    pub fn load_all(&self, path: &Path) -> Result<(Source, Vec<Snapshot>)> {
        let (source, snapshot) = self.load_file(path)?;
        let mazes = self.pick(&snapshot).map_err(|fault| source.about(fault))?;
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
        if picked.is_empty() {
            return Err(msg::no_such_maze(wanted).and([list_of(snapshot)]));
        }
        Ok(picked)
    }

    /// For a command that needs just one maze.
    pub fn load(&self, path: &Path) -> Result<(Source, Snapshot)> {
        let (source, mut mazes) = self.load_all(path)?;
        if mazes.len() > 1 {
            return Err(source.about(list_of(&mazes[0]).and([msg::pick_a_maze()])));
        }
        Ok((source, mazes.remove(0)))
    }

    fn load_file(&self, path: &Path) -> Result<(Source, Snapshot)> {
        let (file, config) = (self.meaning(path), self.config_for(path));
        let config = Arc::new(if is_stdin(file) { config } else { config.in_file(file) });
        let source = self.read(path, encoding_in(&config));
        let source = source.map_err(|reason| msg::cant_read(name_of(file), reason))?;
        let snapshot = Snapshot::new(source.text.clone(), config.clone());
        // A comment may name the encoding too: it is ASCII, and so legible under any.
        let named = snapshot.reading().settings.encoding;
        let Some(source) = named.and_then(|it| source.decoded_as(it)) else {
            return Ok((source, snapshot));
        };
        let snapshot = Snapshot::new(source.text.clone(), config);
        Ok((source, snapshot))
    }

    /// A file that is no maze, decoded as its own settings say, or else as `fallback`. The error
    /// does not name it.
    pub fn load_text(&self, path: &Path, fallback: Option<&'static Encoding>) -> Result<Source> {
        self.read(path, encoding_in(&self.config_for(path)).or(fallback))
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

fn list_of(snapshot: &Snapshot) -> Message {
    const SHOWN: usize = 8;
    let labels = Message::join(snapshot.mazes().take(SHOWN).map(|maze| label_of(&maze)), msg::list);
    match snapshot.maze_count() {
        mazes @ ..=SHOWN => msg::holds_mazes(mazes, labels),
        mazes => msg::holds_more_mazes(mazes, labels),
    }
}

/// Such as "maze 2 `hard` on line 9".
pub fn label_of(maze: &Snapshot) -> Message {
    let (number, line) = (maze.place() + 1, maze.reading().block.body.start + 1);
    match maze.name() {
        Some(name) => msg::named_maze_label(number, name, line),
        None => msg::maze_label(number, line),
    }
}

/// A sentence in a maze's language, which says what maze it is about where there are several.
pub fn about(maze: &Snapshot, sentence: Message) -> String {
    maze.say(&if maze.mazes().len() > 1 { msg::about(label_of(maze), sentence) } else { sentence })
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
    is_garbled: bool,
}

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
        let (text, encoding, is_garbled) = encoding.decode(&bytes);
        let (text, bytes) = match text {
            Cow::Borrowed(_) if !has_bom => (String::from_utf8(bytes).unwrap_or_default(), None),
            text => (text.into_owned(), Some(bytes)),
        };
        let (path, text) = (path.to_owned(), Arc::new(Text::new(text)));
        Self { path, name, text, bytes, encoding, has_bom, is_garbled }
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

    fn about(&self, fault: Message) -> Message {
        msg::about(Message::text(&self.name), fault)
    }

    /// What to say if some of its bytes did not decode.
    pub fn undecodable(&self) -> Option<Message> {
        self.is_garbled.then(|| msg::undecodable(self.encoding.name()))
    }

    /// The error for a file that can't be used, with the likely cause if it did not decode.
    pub fn refusal(&self, reason: impl Into<Message>) -> Message {
        self.about(self.undecodable().into_iter().fold(reason.into(), msg::aside))
    }

    /// Replaces the file with `text`, in the encoding that it had.
    pub fn write(&self, text: &str) -> Result<()> {
        let (name, encoding) = (&self.name, self.encoding.name());
        if is_stdin(&self.path) {
            return Err(msg::stdin_takes_no_writing());
        }
        if let Some(cause) = self.undecodable() {
            return Err(msg::file_left_alone(name, msg::or_save_as_utf8(cause)));
        }
        // Some encodings have two spellings for a character, and write only one.
        if self.encode(self.text.as_str()).as_deref() != Some(self.bytes()) {
            return Err(msg::bytes_would_change(name, encoding));
        }
        let lacking = || msg::file_left_alone(name, msg::encoding_lacks_glyph(encoding));
        replace_file(&self.path, &self.encode(text).ok_or_else(lacking)?)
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
    if size.max(bytes.len() as u64) > MAX_BYTES as u64 {
        return Err(msg::file_too_large(MAX_BYTES >> 20));
    }
    Ok(bytes)
}

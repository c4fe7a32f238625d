//! Results go to standard output, and all else to standard error.

use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use super::language::say;
use super::status::Result;
use crate::messages::{Message, msg};
use crate::text::{printable, steers_terminal};

/// Writes results. A reader that has gone, like `head`, is no fault.
pub fn write(results: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    // It passes every byte on, and turns colour on in an old Windows console.
    let mut out = BufWriter::with_capacity(1 << 16, AutoStream::always(io::stdout().lock()));
    match results(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome.map_err(msg::cant_print),
    }
}

pub fn print(results: &str) -> Result<()> {
    write(|out| out.write_all(results.as_bytes()))
}

pub fn print_json(results: &impl Serialize) -> Result<()> {
    write(|out| {
        write_json(&mut *out, results)?;
        writeln!(out)
    })
}

pub fn write_json(out: impl Write, value: &impl Serialize) -> io::Result<()> {
    Ok(value.serialize(&mut Serializer::with_formatter(out, InertJson))?)
}

pub fn json(value: &impl Serialize) -> String {
    let mut json = Vec::new();
    write_json(&mut json, value).expect("memory takes any bytes");
    String::from_utf8(json).expect("JSON is UTF-8")
}

/// JSON need escape only ASCII's control codes, but it may be printed to a terminal too.
struct InertJson;

impl Formatter for InertJson {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        text.chars().try_for_each(|it| match steers_terminal(it) {
            true => write!(out, "\\u{:04x}", u32::from(it)),
            false => out.write_all(it.encode_utf8(&mut [0; 4]).as_bytes()),
        })
    }
}

/// Prints a user's file: byte for byte into a pipe, and to a terminal without its control codes.
pub fn print_file(text: &str) -> Result<()> {
    if io::stdout().is_terminal() {
        write(|out| text.lines().try_for_each(|line| writeln!(out, "{}", for_terminal(line))))
    } else {
        print(text)
    }
}

pub fn for_terminal(line: &str) -> String {
    line.split('\t').map(printable).collect::<Vec<_>>().join("\t")
}

/// On a terminal, unless `NO_COLOR` is set.
pub fn has_colour() -> bool {
    AutoStream::choice(&io::stdout()) != ColorChoice::Never
}

/// A line for the person, not for the pipe. Styles in it are dropped where they don't belong.
pub fn tell(line: &str) {
    // With standard error gone, there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{line}");
}

pub fn note(note: impl Into<Message>) {
    tell(&say(&msg::note(note)));
}

pub fn error(error: &Message) {
    let style = Style::new().bold().fg_color(Some(AnsiColor::BrightRed.into()));
    let (label, line) = (say(&msg::label_error()), say(&msg::about(msg::label_error(), error)));
    tell(&line.replacen(&label, &format!("{style}{label}{style:#}"), 1));
}

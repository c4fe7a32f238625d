//! Writes settings: into a comment that the text's host accepts, or else into `maze.toml`.

use super::paint::Editor;
use super::plan::{Outcome, Plan, Refusal, Setting, Store};
use crate::messages::msg;
use crate::notation::block::{Lexer, Mode, Pair};
use crate::notation::legend::Role;
use crate::settings::{Host, Language, Settings, spelt};
use crate::text::{Edit, Pos, Span};

/// The key with which a drawing's own comment begins.
const COVERED: &str = "covered";

impl Editor<'_> {
    /// The places that a setting can go, the better first. Files that other programs read may not
    /// survive a comment, and `maze.toml` can't name one maze of several.
    pub fn stores(self) -> Vec<Store> {
        let config = &self.reading.config;
        let is_shared =
            matches!(config.host, Host::Data | Host::Json) || self.reading.grid.kind().is_strict;
        let comment = (config.host != Host::Json).then_some(Store::Comment);
        let toml = (config.file_name.is_some() && self.is_alone).then_some(Store::Toml);
        let has_comment = !self.reading.comments.lines.is_empty();
        if is_shared && !has_comment { [toml, comment] } else { [comment, toml] }
            .into_iter()
            .flatten()
            .collect()
    }

    /// Whether settings written to a store would count, or a stronger source says otherwise.
    pub fn would_count(self, settings: &[Setting], store: Store) -> bool {
        let wished = Settings::of(settings);
        let is_outranked_by_comment =
            store == Store::Toml && self.reading.comments.settings.conflicts_with(&wished);
        !self.reading.config.forced.conflicts_with(&wished) && !is_outranked_by_comment
    }

    /// Adds all that a plan comes to.
    pub(super) fn spell_out(self, plan: &Plan, outcome: &mut Outcome) -> Result<(), Refusal> {
        if !plan.settings.is_empty() {
            let usual =
                || self.stores().into_iter().find(|&store| self.would_count(&plan.settings, store));
            let store = plan.store.or_else(usual).ok_or_else(msg::no_place_for_setting)?;
            match store {
                Store::Comment => {
                    outcome.edits.extend(self.commented(self.with_origin(&plan.settings))?)
                }
                Store::Toml => outcome.toml.extend(self.with_origin(&plan.settings)),
            }
        }
        if plan.goal.marks.is_some() {
            outcome.edits.extend(self.covering(&plan.covered)?);
        }
        outcome.edits.extend_from_slice(&plan.edits);
        Ok(())
    }

    /// Coordinates say how they count, so that they stay right if `origin` is set elsewhere later.
    fn with_origin(self, settings: &[Setting]) -> Vec<Setting> {
        let (shown, own) = (self.reading.maze().origin, self.reading.comments.settings.origin);
        let is_place = |it: &Setting| matches!(it.0, "start" | "exit");
        let mut settings = settings.to_vec();
        if settings.iter().any(is_place) && settings.iter().all(|it| it.0 != "origin") {
            for (_, value) in settings.iter_mut().filter(|it| is_place(it)) {
                let recount = |number: &str| {
                    number.parse::<u32>().map_or(number.to_owned(), |it| {
                        (it + own.unwrap_or(shown)).saturating_sub(shown).to_string()
                    })
                };
                *value = value
                    .split(';')
                    .map(|place| place.split(',').map(recount).collect::<Vec<_>>().join(","))
                    .collect::<Vec<_>>()
                    .join(";");
            }
            settings.extend(own.is_none().then(|| ("origin", shown.to_string())));
        }
        settings
    }

    /// The line of the comment that belongs to the drawing.
    fn covered_line(self) -> Option<u32> {
        let pairs = &self.reading.comments.pairs;
        let is_first = |place: usize| {
            place == 0 || pairs[place - 1].key_span.start.line != pairs[place].key_span.start.line
        };
        let mut lines = (0..pairs.len())
            .filter(|&it| pairs[it].key == COVERED && is_first(it))
            .map(|it| pairs[it].key_span.start.line);
        lines
            .next_back()
            .filter(|line| self.is_alone || self.reading.comments.own_lines().contains(line))
    }

    /// Gives keys these values, in the comment that has them or else in the maze's first.
    fn commented(self, settings: Vec<Setting>) -> Result<Vec<Edit>, Refusal> {
        let (comments, covered) = (&self.reading.comments, self.covered_line());
        let lines = if self.is_alone { &comments.lines[..] } else { comments.own_lines() };
        let is_ours = |pair: &&Pair| lines.contains(&pair.key_span.start.line);
        let (mut edits, mut added) = (Vec::new(), Vec::new());
        for (key, value) in settings {
            match comments.pair(key).filter(is_ours) {
                Some(pair) => edits.push(Edit::replace(pair.value_span, spelt(&value))),
                None => added.push((key, value)),
            }
        }
        match lines.iter().find(|&&line| Some(line) != covered) {
            _ if added.is_empty() => {}
            Some(&line) => {
                let end = self.text.line(line).trim_end().trim_end_matches("*/").trim_end().len();
                edits.push(Edit::insert(Pos::new(line, end), pairs(&added)));
            }
            None => edits.push(self.new_comment(&added)?),
        }
        Ok(edits)
    }

    /// Replaces the drawing's comment, or takes it out.
    fn covering(self, settings: &[Setting]) -> Result<Option<Edit>, Refusal> {
        let floor = (COVERED, self.reading.legend.glyph(Role::Floor).to_owned());
        let all: Vec<Setting> = [floor]
            .into_iter()
            .chain(self.with_origin(settings).into_iter().filter(|it| it.0 != COVERED))
            .collect();
        let bom =
            |line: u32| if line == 0 && self.text.part(0, 0..3) == "\u{feff}" { 3 } else { 0 };
        let old = self.covered_line().map(|line| match line + 1 < self.text.line_count() {
            true => Span { start: Pos::new(line, bom(line)), end: Pos::new(line + 1, 0) },
            false => self.text.line_span(line),
        });
        if settings.is_empty() {
            return Ok(old.map(|span| Edit::replace(span, "")));
        }
        if self.reading.config.host == Host::Json {
            return Err(msg::json_takes_no_comment());
        }
        let new = self.new_comment(&all)?;
        Ok(Some(Edit { span: old.unwrap_or(new.span), ..new })
            .filter(|edit| self.text.slice(edit.span) != edit.text))
    }

    /// A line of its own, above the maze's title or declaration.
    fn new_comment(self, settings: &[Setting]) -> Result<Edit, Refusal> {
        let (text, block) = (self.text, &self.reading.block);
        let mut line = match block.literal {
            Some(_) => block.top(),
            None => (block.extent.start..block.body.start)
                .find(|&it| text.line_len(it) > 0)
                .unwrap_or(block.body.start)
                .min(self.reading.grid.shape.body.start),
        };
        while line > 0 && block.literal.is_some() && text.line(line - 1).ends_with('\\') {
            line -= 1;
        }
        if self.begins_in_a_string(line) {
            return Err(msg::comment_in_string());
        }
        let whole = text.part(line, 0..200);
        let content = whole.trim_start_matches('\u{feff}');
        let indent = if block.literal.is_some() {
            &content[..content.len() - content.trim_start().len()]
        } else {
            ""
        };
        // In a pasted array, a bare name and no semicolon are Python's.
        let looks_like_python = || {
            let is_bare = content
                .split_once('=')
                .is_some_and(|it| !it.0.split(':').next().unwrap_or_default().trim().contains(' '));
            let last = (block.body.end - 1..text.line_count().min(block.body.end + 2))
                .any(|it| text.line(it).trim_end().ends_with(';'));
            block.literal.is_some() && is_bare && !last
        };
        let is_python = block.language.map_or_else(looks_like_python, |it| it == Language::Python);
        let comment = format!(
            "{indent}{} maze:{}{}",
            if is_python { "#" } else { "//" },
            pairs(settings),
            text.newline()
        );
        Ok(Edit::insert(Pos::new(line, whole.len() - content.len()), comment))
    }

    fn begins_in_a_string(self, line: u32) -> bool {
        let language = self.reading.block.language;
        // Such a string must end before the declaration, so most lines need no look at those above.
        let code = self.text.part(line, 0..400);
        let before_name = code.rsplit_once('=').map_or(&*code, |it| it.0);
        if language.is_none() || !before_name.contains(['"', '\'', '`']) {
            return false;
        }
        let mut lexer = Lexer { language, mode: Mode::Code, is_coarse: true };
        let top = self.reading.block.extent.start;
        let from = if self.reading.config.host == Host::Markdown { top } else { 0 };
        (from..line).for_each(|above| lexer.run(&self.text.line(above), |_, _| {}));
        matches!(lexer.mode, Mode::Text { .. })
    }
}

fn pairs(settings: &[Setting]) -> String {
    // In C, a backslash at the end of a comment would swallow the next line.
    let quoted = |value: String| if value.ends_with('\\') { format!("'{value}'") } else { value };
    settings.iter().map(|(key, value)| format!(" {key}={}", quoted(spelt(value)))).collect()
}

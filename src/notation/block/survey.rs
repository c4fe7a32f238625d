//! A summary of every line of a text, kept current as it is edited, and the blocks that it shows.

use std::ops::Range;
use std::sync::Arc;

use super::code::{Form, Literal, Literals};
use super::line::{Kind, Line};
use super::place::{Block, Standing};
use super::stretch::Finder;
use super::{markdown, plain};
use crate::settings::{Config, Host, Language, Layout, Settings};
use crate::text::{Lines, Splice};

/// A pasted array begins within so many lines.
const CODE_REACH: usize = 128;

#[derive(Clone, Debug, Default)]
pub struct Survey {
    host: Host,
    pub lines: Vec<Line>,
    /// The lines that hold settings.
    pub settings: Vec<u32>,
    /// How many lines speak of mazes, where the text is not there just to hold them.
    pub mentions: usize,
    is_guest: bool,
    /// Unless the text is no program, and has nothing that looks like one.
    literals: Option<Literals>,
}

impl Survey {
    pub fn new(text: &dyn Lines, config: &Config) -> Self {
        let is_guest = config.is_guest || matches!(config.host, Host::Source(_) | Host::Markdown);
        let mentions = usize::from(config.file_name.as_deref().is_some_and(speaks_of_mazes));
        let mut survey = Self { host: config.host, mentions, is_guest, ..Self::default() };
        survey.update(text, text, &Splice { old: 0..0, new: 0..text.line_count() });
        survey
    }

    /// Says whether the blocks may have changed.
    pub fn update(&mut self, before: &dyn Lines, text: &dyn Lines, splice: &Splice) -> bool {
        let Splice { old, new } = splice;
        let replaced = old.start as usize..old.end as usize;
        let fresh: Vec<Line> = new.clone().map(|line| Line::of(text, line)).collect();
        let is_same =
            fresh == self.lines[replaced.clone()] && fresh.iter().all(|it| it.kind == Kind::Cells);
        if self.lines.is_empty() {
            self.lines = fresh;
        } else {
            self.lines.splice(replaced, fresh);
        }

        let stale = self.settings.partition_point(|&it| it < old.start)
            ..self.settings.partition_point(|&it| it < old.end);
        self.settings[stale.end..].iter_mut().for_each(|line| *line = splice.moved(*line));
        self.settings.splice(
            stale,
            new.clone().filter(|&line| self.lines[line as usize].kind == Kind::Settings),
        );

        if self.is_guest {
            let count = |text: &dyn Lines, lines: &Range<u32>| {
                lines.clone().filter(|&it| speaks_of_mazes(&text.part(it, 0..200))).count()
            };
            self.mentions = self.mentions + count(text, new) - count(before, old);
        }

        let has_code = match self.host {
            Host::Source(_) | Host::Json => true,
            Host::Markdown => false,
            Host::Maze | Host::Data => self.lines.iter().take(CODE_REACH).any(|line| line.is_code),
        };
        match &mut self.literals {
            literals if !has_code => *literals = None,
            Some(literals) => literals.update(before, text, splice),
            none => *none = Some(Literals::new(text, self.host.language(), 0..text.line_count())),
        }
        !is_same || has_code || self.is_guest
    }

    /// `settings` are those of the whole file.
    pub fn blocks(&self, text: &dyn Lines, settings: &Settings) -> Vec<Block> {
        let finder =
            Finder { text, lines: &self.lines, is_single: settings.is_single == Some(true) };
        let whole = 0..text.line_count();
        let found = self.literals.as_ref().map_or(&[][..], |it| &it.found);
        match self.host {
            Host::Source(language) => self.in_program(found, language, whole),
            Host::Markdown => markdown::fences(text, &self.lines)
                .into_iter()
                .flat_map(|fence| {
                    let language = Language::named(&fence.language);
                    let found = Literals::new(text, language, fence.lines.clone()).found;
                    let blocks = match language {
                        Some(language) => self.in_program(&found, language, fence.lines),
                        None => self.in_plain_text(&finder, &found, fence.lines),
                    };
                    let is_declared = fence.language == "maze";
                    blocks.into_iter().map(move |block| Block {
                        standing: if is_declared { block.standing } else { Standing::Guest },
                        heading: fence.heading.clone(),
                        ..block
                    })
                })
                .collect(),
            _ => {
                let is_plain = matches!(settings.layout, Some(Layout::Packed | Layout::Separated))
                    && self.host != Host::Json;
                let mut blocks = self.in_plain_text(
                    &finder,
                    if is_plain && !has_strings(found) { &[] } else { found },
                    whole,
                );
                blocks
                    .iter_mut()
                    .filter(|_| self.is_guest)
                    .for_each(|block| block.standing = Standing::Guest);
                blocks
            }
        }
    }

    /// A literal's own settings stand in the comments just above it.
    fn in_program(
        &self,
        found: &[Arc<Literal>],
        language: Language,
        region: Range<u32>,
    ) -> Vec<Block> {
        let is_comment = |&line: &u32| {
            let line = self.lines[line as usize];
            matches!(line.kind, Kind::Settings | Kind::Comment)
                || (language == Language::Python && line.lead == b'#')
        };
        let block = |literal: &Arc<Literal>| {
            let top = (region.start..literal.top)
                .rev()
                .take_while(is_comment)
                .last()
                .unwrap_or(literal.top);
            Block {
                body: literal.lines(),
                extent: top..literal.lines().end,
                literal: Some(literal.clone()),
                standing: Standing::Guest,
                language: Some(language),
                heading: None,
            }
        };
        found.iter().filter(|it| it.rows.len() > 1 && it.may_be_maze).map(block).collect()
    }

    /// The literals, if they have more rows than the plain lines outside them do.
    fn in_plain_text(
        &self,
        finder: &Finder,
        found: &[Arc<Literal>],
        region: Range<u32>,
    ) -> Vec<Block> {
        let has_grid = found.iter().any(|it| it.may_be_maze && it.rows.len() > 1);
        let found: Vec<&Arc<Literal>> = found
            .iter()
            .filter(|it| found.len() == 1 || (it.may_be_maze && (it.rows.len() > 1 || !has_grid)))
            .collect();
        if found.is_empty() && self.host != Host::Json {
            return plain::blocks(finder, region);
        }
        let plain_rows = |lines: Range<u32>| {
            let lines =
                self.lines.get(lines.start as usize..lines.end as usize).unwrap_or_default();
            lines
                .iter()
                .filter(|it| {
                    matches!(it.kind, Kind::Cells | Kind::Numbers) && it.width > 2 && !it.is_code
                })
                .count()
        };
        let starts = found.iter().map(|it| it.top).chain([region.end]);
        let ends = [region.start].into_iter().chain(found.iter().map(|it| it.lines().end));
        let outside: usize =
            ends.clone().zip(starts).map(|(end, start)| plain_rows(end..start)).sum();
        if self.host != Host::Json && found.iter().map(|it| it.rows.len()).sum::<usize>() <= outside
        {
            return plain::blocks(finder, region);
        }
        let block = |(literal, top): (&Arc<Literal>, u32)| Block {
            body: literal.lines(),
            extent: top.min(literal.top)..literal.lines().end,
            literal: Some(literal.clone()),
            standing: Standing::Pasted,
            ..Block::default()
        };
        let mut blocks: Vec<Block> = found.iter().copied().zip(ends).map(block).collect();
        blocks.iter_mut().rev().take(1).for_each(|last| last.extent.end = region.end);
        blocks
    }
}

fn has_strings(found: &[Arc<Literal>]) -> bool {
    found.iter().any(|it| it.form != Form::Lists && it.rows.len() > 1)
}

/// In the languages that maze programs are most often written in, and in pinyin.
pub fn speaks_of_mazes(text: &str) -> bool {
    let text = text.to_lowercase();
    let is_word = |(at, _): (usize, &str)| !text[..at].ends_with('a');
    text.match_indices("maze").any(is_word)
        || ["labyr", "labir", "laber", "migong", "迷宫", "迷宮", "迷路", "미로", "лабиринт"]
            .iter()
            .any(|it| text.contains(it))
}

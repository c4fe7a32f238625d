//! Prints a text with the solutions drawn into its mazes.

use std::sync::Arc;

use anstyle::{AnsiColor, Style};

use super::output;
use super::status::Result;
use crate::convert;
use crate::ide::{Snapshot, Solver};
use crate::notation::{Legend, Role};
use crate::render::text as views;
use crate::settings::{Config, Layout, Settings};
use crate::text::{Lines, Span, Text, apply};

/// `mazes` are of one text, and can be solved. `only_path` leaves their inner walls out.
pub fn print(mazes: &[Snapshot], solver: Solver, only_path: bool) -> Result<()> {
    let edits = |maze: &Snapshot| match only_path {
        true => views::path_only(maze.editor(), maze.drawing(solver).path),
        false => maze.editor().sketch(maze.drawing(solver)),
    };
    let Some(first) = mazes.first() else { return Ok(()) };
    let holds_marks = |maze: &Snapshot| maze.reading().grid.kind().holds_marks;
    let marked = apply(
        first.text(),
        &mazes.iter().filter(|it| holds_marks(it)).flat_map(edits).collect::<Vec<_>>(),
    );
    if mazes.iter().all(|maze| holds_marks(maze) && maze.reading().block.language.is_none()) {
        return print_text(&marked, |line| {
            let maze =
                mazes.get(mazes.partition_point(|it| it.reading().grid.shape.body.end <= line))?;
            maze.reading().grid.shape.body.contains(&line).then(|| &maze.reading().legend)
        });
    }
    // Of a program only the mazes are shown, and a layout with no place for marks as thin walls.
    for maze in mazes {
        if holds_marks(maze) {
            let body = &maze.reading().block.body;
            let lines = Span {
                start: marked.line_span(body.start).start,
                end: marked.line_span(body.end - 1).end,
            };
            print_text(&Text::new(marked.slice(lines) + "\n"), |_| Some(&maze.reading().legend))?;
        } else {
            let thin = Text::new(convert::write(maze.maze(), Layout::Thin)?.text);
            let forced = Settings { layout: Some(Layout::Thin), ..maze.reading().settings.clone() };
            print(
                &[Snapshot::new(Arc::new(thin), Arc::new(Config { forced, ..Config::default() }))],
                solver,
                only_path,
            )?;
        }
    }
    Ok(())
}

/// `legend_on` gives the legend of a line that holds a row.
fn print_text<'a>(marked: &Text, legend_on: impl Fn(u32) -> Option<&'a Legend>) -> Result<()> {
    if !output::has_colour() {
        return output::print_file(marked.as_str());
    }
    let style = |legend: Option<&Legend>, glyph: char| {
        let is = |role| {
            legend.is_some_and(|it| {
                it.glyph(role).starts_with(glyph)
                    && it.entry(it.glyph(role)).is_none_or(|it| it.role == role)
            })
        };
        match glyph {
            _ if is(Role::Start) || is(Role::Exit) => AnsiColor::BrightYellow.on_default().bold(),
            _ if is(Role::Path) => AnsiColor::BrightGreen.on_default().bold(),
            _ if is(Role::DeadEnd) => AnsiColor::Red.on_default(),
            _ => Style::new(),
        }
    };
    let lines = marked.line_count() - u32::from(marked.line_len(marked.line_count() - 1) == 0);
    output::write(|out| {
        for line in 0..lines {
            let legend = legend_on(line);
            let glyphs: Vec<(char, Style)> = output::for_terminal(&marked.line(line))
                .chars()
                .map(|it| (it, style(legend, it)))
                .collect();
            for run in glyphs.chunk_by(|a, b| a.1 == b.1) {
                write!(
                    out,
                    "{0}{1}{0:#}",
                    run[0].1,
                    run.iter().map(|it| it.0).collect::<String>()
                )?;
            }
            writeln!(out)?;
        }
        Ok(())
    })
}

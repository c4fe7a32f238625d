//! `solve --animate`: plays the stack solver's search in the terminal.

mod frame;

use std::io::{self, IsTerminal, Write, stdout};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use crossterm::style::Print;
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};
use signal_hook::consts::{SIGINT, SIGTERM};

use super::output;
use super::progress::with_spinner;
use super::status::Result;
use crate::maze::Maze;
use crate::messages::{Locale, Message, msg};
use crate::solve::Trace;
use frame::Stage;

const FRAME_TIME: Duration = Duration::from_millis(33);
/// At first, a search plays at this many steps a second, or fast enough to end in this time.
const EASY_SPEED: f64 = 8.0;
const LONGEST_SECONDS: f64 = 30.0;

/// Plays until the viewer quits. Ctrl-C ends the process, once the terminal is restored.
pub fn run(maze: &Maze, locale: Locale) -> Result<()> {
    if !stdout().is_terminal() {
        output::note(msg::animate_needs_terminal());
    } else if let Some(signal) = play(maze, locale).map_err(msg::cant_animate)? {
        std::process::exit(128 + signal);
    }
    Ok(())
}

/// Gives the signal that ended it, if one did.
fn play(maze: &Maze, locale: Locale) -> io::Result<Option<i32>> {
    let trace = with_spinner(msg::doing_searching(), || Trace::new(maze));
    let signal = Arc::new(AtomicUsize::new(0));
    let is_over = Arc::new(AtomicBool::new(false));
    for number in [SIGINT, SIGTERM] {
        signal_hook::flag::register_conditional_default(number, is_over.clone())?;
        signal_hook::flag::register_usize(number, signal.clone(), number as usize)?;
    }
    let mut stage = Stage::new(maze, &trace, locale, output::has_colour());
    let mut player = Player::new(trace.len());
    let mut screen = Screen::enter()?;
    let mut clock = Instant::now();
    while signal.load(Ordering::Relaxed) == 0 {
        screen.show(stage.lines(player.step(), &player.status(), terminal::size()?))?;
        if event::poll(FRAME_TIME)? {
            match event::read()? {
                Event::Key(key) if key.is_release() => {}
                Event::Key(KeyEvent { code: KeyCode::Char('c'), modifiers, .. })
                    if modifiers.contains(KeyModifiers::CONTROL) =>
                {
                    return Ok(Some(SIGINT));
                }
                Event::Key(KeyEvent { code: KeyCode::Char('q') | KeyCode::Esc, .. }) => {
                    is_over.store(true, Ordering::Relaxed);
                    return Ok(None);
                }
                Event::Key(key) => player.press(key.code),
                Event::Resize(..) => screen.shown.clear(),
                _ => {}
            }
        }
        player.advance(std::mem::replace(&mut clock, Instant::now()).elapsed());
    }
    Ok(Some(signal.load(Ordering::Relaxed) as i32))
}

struct Player {
    position: f64,
    end: f64,
    /// Steps a second.
    speed: f64,
    paused: bool,
}

impl Player {
    fn new(steps: u32) -> Self {
        let end = f64::from(steps);
        Self { position: 0.0, end, speed: EASY_SPEED.max(end / LONGEST_SECONDS), paused: false }
    }

    fn step(&self) -> u32 {
        self.position as u32
    }

    fn advance(&mut self, time: Duration) {
        if !self.paused {
            self.position = (self.position + self.speed * time.as_secs_f64()).min(self.end);
        }
    }

    fn press(&mut self, key: KeyCode) {
        match key {
            KeyCode::Char(' ') if self.position == self.end => {
                (self.position, self.paused) = (0.0, false);
            }
            KeyCode::Char(' ') => self.paused = !self.paused,
            KeyCode::Char('+' | '=') | KeyCode::Up => self.speed = (self.speed * 2.0).min(1e9),
            KeyCode::Char('-') | KeyCode::Down => self.speed = (self.speed / 2.0).max(1.0),
            KeyCode::Left => self.pause_at(self.position.floor() - 1.0),
            KeyCode::Right => self.pause_at(self.position.floor() + 1.0),
            KeyCode::Home => self.pause_at(0.0),
            KeyCode::End => self.pause_at(self.end),
            _ => {}
        }
    }

    fn pause_at(&mut self, position: f64) {
        (self.position, self.paused) = (position.clamp(0.0, self.end), true);
    }

    fn status(&self) -> Message {
        let Self { position, end, speed, paused } = *self;
        let space = match (position == end, paused) {
            (true, _) => "replay",
            (_, true) => "play",
            _ => "pause",
        };
        msg::player_keys(space, self.step(), end as u32, speed.round() as u32)
    }
}

/// The alternate screen in raw mode. Dropping it restores the terminal, in a panic too.
struct Screen {
    shown: Vec<String>,
}

impl Screen {
    fn enter() -> io::Result<Self> {
        terminal::enable_raw_mode()?;
        let screen = Self { shown: Vec::new() };
        execute!(
            stdout(),
            terminal::EnterAlternateScreen,
            terminal::DisableLineWrap,
            cursor::Hide
        )?;
        Ok(screen)
    }

    /// Overwrites only the lines that changed, in one write, so nothing flickers.
    fn show(&mut self, lines: Vec<String>) -> io::Result<()> {
        if lines == self.shown {
            return Ok(());
        }
        let mut bytes = Vec::new();
        queue!(bytes, terminal::BeginSynchronizedUpdate)?;
        for (row, line) in lines.iter().enumerate() {
            if self.shown.get(row) != Some(line) {
                let rest = Clear(ClearType::UntilNewLine);
                queue!(bytes, cursor::MoveTo(0, row as u16), Print(line), rest)?;
            }
        }
        queue!(bytes, terminal::EndSynchronizedUpdate)?;
        self.shown = lines;
        stdout().write_all(&bytes)?;
        stdout().flush()
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // Nothing more can be done for a terminal that has gone away.
        let _ = execute!(
            stdout(),
            cursor::Show,
            terminal::EnableLineWrap,
            terminal::LeaveAlternateScreen
        );
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_step_pause_and_replay() {
        let mut player = Player::new(20);
        let mut after = |key, seconds| {
            player.press(key);
            player.advance(Duration::from_secs(seconds));
            player.step()
        };
        assert_eq!(after(KeyCode::Char('-'), 1), 4);
        assert_eq!(after(KeyCode::Left, 1), 3);
        assert_eq!(after(KeyCode::Char(' '), 60), 20);
        assert_eq!(after(KeyCode::Right, 0), 20);
        assert_eq!(after(KeyCode::Char(' '), 2), 8);
    }
}

//! A progress bar on standard error, on a terminal only, once work has taken a second.

use std::io::{IsTerminal, stderr};
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::thread::{JoinHandle, spawn};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::language::say;
use crate::messages::{Fixed, Message, msg};

const PATIENCE: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);
const BAR: &str = "{msg} {wide_bar} {human_pos}/{human_len}";

/// Runs `work`, which tells the bar of each of its `total` parts and must print nothing.
/// With fewer than two parts, the bar is a spinner.
pub fn with_bar<T>(doing: Message, total: u64, work: impl FnOnce(&ProgressBar) -> T) -> T {
    let bar = ProgressBar::hidden();
    bar.set_length(total);
    let _ticker = stderr().is_terminal().then(|| Ticker::start(bar.clone(), doing));
    work(&bar)
}

/// Runs `work`, which must print nothing.
pub fn with_spinner<T>(doing: Message, work: impl FnOnce() -> T) -> T {
    with_bar(doing, 1, |_| work())
}

/// Draws the bar until it is dropped.
struct Ticker(Option<(Sender<()>, JoinHandle<()>)>);

impl Ticker {
    fn start(bar: ProgressBar, doing: Message) -> Self {
        let (running, stopped) = channel();
        let goes_on = move |time| stopped.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
        let thread = spawn(move || {
            if !goes_on(PATIENCE) {
                return;
            }
            let template = match bar.length() {
                Some(2..) => say(&msg::parts(Fixed(BAR), msg::time_left("{eta}"))),
                _ => "{spinner} {msg} ({elapsed})".to_owned(),
            };
            bar.set_style(ProgressStyle::with_template(&template).expect("the template is valid"));
            bar.set_message(say(&doing));
            bar.set_draw_target(ProgressDrawTarget::stderr());
            bar.tick();
            while goes_on(TICK) {
                bar.tick();
            }
            bar.finish_and_clear();
        });
        Self(Some((running, thread)))
    }
}

impl Drop for Ticker {
    fn drop(&mut self) {
        if let Some((running, thread)) = self.0.take() {
            drop(running);
            // A bar that failed to draw is no reason to fail the work.
            let _ = thread.join();
        }
    }
}

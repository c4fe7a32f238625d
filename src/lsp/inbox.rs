//! Messages that were read and wait their turn.
//!
//! A thread of its own reads, so that an editor which writes much before it reads is not kept
//! waiting. If the server is stuck, as when the editor no longer reads, the thread stops too.

use std::io::{self, BufReader, Read};

use tokio::sync::{mpsc, oneshot};

use super::framing::{Frame, read_frame};

/// The reader gets ahead by one or two stretches of this many bytes: thousands of keystrokes.
const STRETCH: u64 = 2 << 20;

enum Item {
    Frame(Frame),
    /// Dropping it tells the reader that the server has come this far.
    EndOfStretch(oneshot::Sender<()>),
}

pub struct Inbox(mpsc::UnboundedReceiver<Item>);

impl Inbox {
    pub fn read_from(input: impl Read + Send + 'static) -> io::Result<Self> {
        let (sender, items) = mpsc::unbounded_channel();
        std::thread::Builder::new().spawn(move || {
            let send = |item| drop(sender.send(item));
            let mut input = BufReader::with_capacity(1 << 16, input).take(u64::MAX);
            let mut last_stretch = None;
            while read_frame(&mut input, |frame| send(Item::Frame(frame))).unwrap_or(false) {
                if u64::MAX - input.limit() >= STRETCH {
                    input.set_limit(u64::MAX);
                    let (end, is_reached) = oneshot::channel();
                    send(Item::EndOfStretch(end));
                    last_stretch.replace(is_reached).map(oneshot::Receiver::blocking_recv);
                }
            }
        })?;
        Ok(Self(items))
    }

    /// With the function that fills it, for a host that hands over whole messages.
    #[cfg(target_family = "wasm")]
    pub fn filled_by_hand() -> (Self, impl Fn(Frame)) {
        let (sender, items) = mpsc::unbounded_channel();
        (Self(items), move |frame| drop(sender.send(Item::Frame(frame))))
    }

    /// The next message, or `None` at the end of the input. Calls `on_idle` before it waits.
    pub async fn next(&mut self, mut on_idle: impl FnMut()) -> Option<Frame> {
        loop {
            if self.0.is_empty() {
                on_idle();
            }
            match self.0.recv().await? {
                Item::Frame(frame) => return Some(frame),
                Item::EndOfStretch(end) => drop(end),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::{Sender, channel};
    use std::time::Duration;

    use super::*;

    /// Says `exit` for ever, and reports each time that it does.
    struct Flood(Sender<usize>);

    impl Read for Flood {
        fn read(&mut self, mut buffer: &mut [u8]) -> io::Result<usize> {
            let message = format!("Content-Length: 4000\r\n\r\n{:4000}", r#"{"method":"exit"}"#);
            self.0.send(message.len()).map_err(io::Error::other)?;
            io::Write::write(&mut buffer, message.as_bytes())
        }
    }

    #[test]
    fn reading_waits_for_a_server_that_is_stuck() {
        let (sender, reads) = channel();
        let mut inbox = Inbox::read_from(Flood(sender)).unwrap();
        let mut total = 0;
        while let Ok(bytes) = reads.recv_timeout(Duration::from_millis(200)) {
            total += bytes as u64;
            assert!(total < 3 * STRETCH);
        }
        let runtime = tokio::runtime::Builder::new_current_thread().build().unwrap();
        for _ in 0..3 * STRETCH / 4000 {
            assert!(matches!(runtime.block_on(inbox.next(|| ())), Some(Frame::Request(_))));
        }
    }
}

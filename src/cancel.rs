//! Stops long work that nobody waits for any more.
//!
//! Cancellation unwinds, so solvers keep plain signatures: they only call [`checkpoint`].

use std::cell::RefCell;
use std::panic::resume_unwind;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

thread_local! {
    static CURRENT: RefCell<Option<Token>> = const { RefCell::new(None) };
}

/// The payload with which cancelled work unwinds.
#[derive(Debug)]
pub struct Cancelled;

#[derive(Clone, Debug, Default)]
pub struct Token(Arc<AtomicBool>);

impl Token {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Runs `work`, which unwinds at its first [`checkpoint`] after [`Token::cancel`].
    pub fn run<T>(&self, work: impl FnOnce() -> T) -> T {
        struct Restore(Option<Token>);
        impl Drop for Restore {
            fn drop(&mut self) {
                CURRENT.set(self.0.take());
            }
        }
        let _restore = Restore(CURRENT.replace(Some(self.clone())));
        checkpoint();
        work()
    }
}

/// Long loops call this about once a millisecond.
pub fn checkpoint() {
    if CURRENT.with_borrow(|token| token.as_ref().is_some_and(|it| it.0.load(Ordering::Relaxed))) {
        resume_unwind(Box::new(Cancelled));
    }
}

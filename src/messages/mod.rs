//! All that a user reads. [`msg`] declares the messages, and a file in `catalogues` words them in
//! one language.

mod catalogue;
mod locale;
mod message;
pub mod msg;
mod system_error;
#[cfg(test)]
mod tests;

pub use locale::Locale;
pub use message::{Code, End, Fixed, Message, Number, Place, Text};

//! The system words its errors in English, so a catalogue may word the usual ones again.

use std::io::{Error, ErrorKind};

use super::{Message, msg};

impl From<Error> for Message {
    fn from(error: Error) -> Self {
        let kind = match error.kind() {
            ErrorKind::NotFound => "not-found",
            ErrorKind::PermissionDenied => "denied",
            ErrorKind::IsADirectory => "folder",
            ErrorKind::NotADirectory => "no-folder",
            ErrorKind::AlreadyExists => "exists",
            ErrorKind::StorageFull => "full",
            _ => "other",
        };
        error.downcast().unwrap_or_else(|error| msg::system_error(kind, error.to_string()))
    }
}

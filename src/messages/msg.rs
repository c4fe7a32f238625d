//! Every message, with the types of its arguments. `catalogues/en.ftl` has what each one says.

use super::Message;
use super::message::{Argument, Value};

/// Makes a function of each line, whose name is the message's id.
macro_rules! messages {
    ($($id:ident($($name:ident: $kind:ty),*);)*) => {
        $(pub fn $id($($name: impl Into<$kind>),*) -> Message {
            let arguments = [$((stringify!($name), Into::<$kind>::into($name).value())),*];
            Message(Value::Entry(stringify!($id), Box::new(arguments)))
        })*

    };
}

messages! {
    clauses(first: Message, next: Message);
    list(first: Message, next: Message);
}

//! What is to be said, before it is put into any language.

/// A sentence, a clause or a name. It becomes text in [`Locale::say`](super::Locale::say).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Message(pub(super) Value);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Value {
    Number(i64),
    Place(Place),
    Fixed(&'static str),
    Code(Box<str>),
    Text(Box<str>),
    /// An id in the catalogues, and its arguments by name.
    Entry(&'static str, Box<[(&'static str, Value)]>),
}

/// A type that a message's argument may have.
pub(super) trait Argument {
    fn value(self) -> Value;
}

/// A catalogue may select a plural form by it.
pub struct Number(i64);

/// A row and a column as they are shown: `(3,4)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place(pub i64, pub i64);

/// Our own text that is the same in every language, such as the name of a setting.
pub struct Fixed(pub &'static str);

/// Users' text, shown [in backticks](crate::text::quoted).
pub struct Code(Box<str>);

/// Text from outside, such as a file's name, shown [printable](crate::text::printable).
pub struct Text(Box<str>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Start,
    Exit,
}

impl End {
    pub const BOTH: [Self; 2] = [Self::Start, Self::Exit];

    /// The name of its setting.
    pub fn key(self) -> &'static str {
        ["start", "exit"][self as usize]
    }
}

impl std::fmt::Display for Place {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "({},{})", self.0, self.1)
    }
}

impl<T: TryInto<i64> + Copy> From<T> for Number {
    fn from(number: T) -> Self {
        Self(number.try_into().unwrap_or(i64::MAX))
    }
}

impl From<&'static str> for Fixed {
    fn from(text: &'static str) -> Self {
        Self(text)
    }
}

impl<T: AsRef<str>> From<T> for Code {
    fn from(text: T) -> Self {
        Self(text.as_ref().into())
    }
}

impl<T: AsRef<str>> From<T> for Text {
    fn from(text: T) -> Self {
        Self(text.as_ref().into())
    }
}

/// These may also stand for a whole message, as the items of a list do.
macro_rules! shown_as {
    ($($kind:ty => $value:expr,)*) => {$(
        impl Argument for $kind {
            fn value(self) -> Value {
                $value(self)
            }
        }

        impl From<$kind> for Message {
            fn from(argument: $kind) -> Self {
                Self(argument.value())
            }
        }
    )*};
}

shown_as! {
    Number => |Number(number)| Value::Number(number),
    Place => Value::Place,
    Fixed => |Fixed(text)| Value::Fixed(text),
    Code => |Code(text)| Value::Code(text),
    Text => |Text(text)| Value::Text(text),
}

impl Argument for Message {
    fn value(self) -> Value {
        self.0
    }
}

impl Argument for End {
    fn value(self) -> Value {
        Value::Fixed(self.key())
    }
}

impl Argument for bool {
    fn value(self) -> Value {
        Value::Fixed(if self { "yes" } else { "no" })
    }
}

impl Message {
    pub fn code(text: impl Into<Code>) -> Self {
        text.into().into()
    }

    pub fn text(text: impl Into<Text>) -> Self {
        text.into().into()
    }

    /// Items joined by a message such as [`msg::list`](super::msg::list). No items say nothing.
    pub fn join(items: impl IntoIterator<Item: Into<Self>>, pair: fn(Self, Self) -> Self) -> Self {
        items.into_iter().map(Into::into).reduce(pair).unwrap_or(Fixed("").into())
    }
}

impl From<&Self> for Message {
    fn from(message: &Self) -> Self {
        message.clone()
    }
}

//! The languages that have a catalogue.

use std::fmt;
use std::sync::OnceLock;

use super::Message;
use super::catalogue::Catalogue;

/// A language that messages can be worded in. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Locale(u8);

macro_rules! catalogues {
    ($($name:literal),*) => {
        impl Locale {
            pub const NAMES: &[&str] = &[$($name),*];
            pub(super) const SOURCES: &[&str] =
                &[$(include_str!(concat!("catalogues/", $name, ".ftl"))),*];
        }
    };
}

catalogues!("en", "zh");

impl Locale {
    /// By a tag such as `zh`, `zh-cn` or `zh_CN.UTF-8`. A language with no catalogue gets English.
    pub fn of(tag: &str) -> Self {
        let language = tag.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
        let place = Self::NAMES.iter().position(|name| name.eq_ignore_ascii_case(language));
        Self(place.unwrap_or(0) as u8)
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[usize::from(self.0)]
    }

    pub fn say(self, message: &Message) -> String {
        static OPENED: [OnceLock<Catalogue>; Locale::NAMES.len()] =
            [const { OnceLock::new() }; Locale::NAMES.len()];
        let at = usize::from(self.0);
        let open = || Catalogue::open(Self::NAMES[at], Self::SOURCES[at]);
        OPENED[at].get_or_init(open).word(&message.0).into_owned()
    }
}

/// In English, for tests and panics. What a user reads goes through [`Locale::say`].
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Locale::default().say(self))
    }
}

impl std::error::Error for Message {}

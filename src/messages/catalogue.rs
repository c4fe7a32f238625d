//! Words messages from one Fluent file.
//!
//! Parsing a whole file would delay the first diagnostics. So only the phrases at its top are
//! parsed at once, and each message when it is first said.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::{PoisonError, RwLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::{Entry, Pattern};
use fluent_syntax::parser::parse_runtime;
use memchr::memmem;

use super::message::Value;
use crate::text::{printable, quoted};

const IS_TESTED: &str = "the tests read every catalogue";

pub struct Catalogue {
    /// It holds the phrases, which messages may refer to.
    bundle: FluentBundle<FluentResource>,
    messages: &'static str,
    parsed: RwLock<BTreeMap<&'static str, &'static Pattern<&'static str>>>,
}

/// The phrases of a catalogue, and its messages, which begin at the first `##` heading.
pub fn parts(source: &str) -> (&str, &str) {
    source.split_at(memmem::find(source.as_bytes(), b"\n## ").expect(IS_TESTED))
}

impl Catalogue {
    pub fn open(language: &str, source: &'static str) -> Self {
        let (phrases, messages) = parts(source);
        let mut bundle = FluentBundle::new_concurrent(vec![language.parse().expect(IS_TESTED)]);
        // Terminals and logs would show the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(FluentResource::try_new(phrases.into()).expect(IS_TESTED));
        Self { bundle, messages, parsed: RwLock::default() }
    }

    pub fn word(&self, value: &Value) -> Cow<'_, str> {
        let (id, arguments) = match value {
            Value::Number(number) => return number.to_string().into(),
            Value::Place(place) => return place.to_string().into(),
            Value::Fixed(text) => return (*text).into(),
            Value::Code(text) => return quoted(text).into(),
            Value::Text(text) => return printable(text).into(),
            Value::Entry(id, arguments) => (id, arguments),
        };
        let argument = |(name, value): &(&'static str, Value)| match value {
            Value::Number(number) => (*name, FluentValue::from(number)),
            _ => (*name, self.word(value).into()),
        };
        let arguments: FluentArgs = arguments.iter().map(argument).collect();
        // Room for most messages, so that the text seldom moves as it grows.
        let (mut text, mut errors) = (String::with_capacity(128), Vec::new());
        self.bundle
            .write_pattern(&mut text, self.pattern(id), Some(&arguments), &mut errors)
            .expect("a string takes any text");
        debug_assert_eq!(errors, [], "{id}");
        text.into()
    }

    pub fn pattern(&self, id: &'static str) -> &'static Pattern<&'static str> {
        if let Some(known) = self.parsed.read().unwrap_or_else(PoisonError::into_inner).get(id) {
            return known;
        }
        let mut parsed = self.parsed.write().unwrap_or_else(PoisonError::into_inner);
        parsed.entry(id).or_insert_with(|| Box::leak(Box::new(self.parse(id).expect(IS_TESTED))))
    }

    /// An entry ends where the next line that is not indented begins.
    fn parse(&self, id: &str) -> Option<Pattern<&'static str>> {
        let start = memmem::find(self.messages.as_bytes(), ["\n", id, " ="].concat().as_bytes())?;
        let rest = &self.messages[start + 1..];
        let is_last = |&at: &usize| !rest[at + 1..].starts_with([' ', '\r', '\n']);
        let end = memchr::memchr_iter(b'\n', rest.as_bytes()).find(is_last)?;
        match parse_runtime(&rest[..=end]).ok()?.body.pop()? {
            Entry::Message(message) => message.value,
            _ => None,
        }
    }
}

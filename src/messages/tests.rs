//! Holds each catalogue to the messages that are declared, and those to the code that says them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::parser::parse;

use super::catalogue::{Catalogue, parts};
use super::msg::DECLARED;
use super::{Locale, Message, msg};

type Entries<'a> = BTreeMap<&'a str, Pattern<&'a str>>;

fn catalogues() -> impl Iterator<Item = (&'static str, &'static str)> {
    Locale::NAMES.iter().copied().zip(Locale::SOURCES.iter().copied())
}

fn entries(source: &str) -> Entries<'_> {
    let mut entries = Entries::new();
    for entry in parse(source).unwrap_or_else(|(_, errors)| panic!("{errors:?}")).body {
        if let Entry::Message(message) = entry {
            let id = message.id.name;
            assert!(entries.insert(id, message.value.expect(id)).is_none(), "{id} stands twice");
        }
    }
    entries
}

/// What a message needs, itself or through its phrases.
#[derive(Default)]
struct Needs<'a> {
    arguments: BTreeSet<&'a str>,
    phrases: BTreeSet<&'a str>,
}

impl<'a> Needs<'a> {
    fn add(&mut self, pattern: &Pattern<&'a str>, phrases: &Entries<'a>) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            let inline = match expression {
                Expression::Inline(inline) => inline,
                Expression::Select { selector, variants } => {
                    variants.iter().for_each(|variant| self.add(&variant.value, phrases));
                    selector
                }
            };
            match inline {
                InlineExpression::VariableReference { id } => drop(self.arguments.insert(id.name)),
                InlineExpression::MessageReference { id, attribute: None } => {
                    self.phrases.insert(id.name);
                    self.add(phrases.get(id.name).expect(id.name), phrases);
                }
                InlineExpression::StringLiteral { .. } => {}
                other => panic!("the catalogues define no {other:?}"),
            }
        }
    }
}

#[test]
fn each_catalogue_has_just_the_declared_messages_with_just_their_arguments() {
    let declared: BTreeSet<&str> = DECLARED.iter().map(|it| it.0).collect();
    for (language, source) in catalogues() {
        let (phrases, messages) = parts(source);
        let (phrases, messages) = (entries(phrases), entries(messages));
        let ids: BTreeSet<&str> = messages.keys().copied().collect();
        assert_eq!(&declared - &ids, BTreeSet::new(), "missing from {language}.ftl");
        assert_eq!(&ids - &declared, BTreeSet::new(), "in {language}.ftl, and not declared");

        let mut unused: BTreeSet<&str> = phrases.keys().copied().collect();
        for &(id, arguments) in DECLARED {
            let mut needs = Needs::default();
            needs.add(&messages[id], &phrases);
            assert_eq!(needs.arguments, arguments.iter().copied().collect(), "{language}: {id}");
            unused = &unused - &needs.phrases;
        }
        assert_eq!(unused, BTreeSet::new(), "unused phrases in {language}.ftl");
    }
}

#[test]
fn no_chinese_message_is_left_in_english() {
    let [english, chinese] = ["en", "zh"]
        .map(|wanted| entries(catalogues().find(|&(language, _)| language == wanted).unwrap().1));
    let has_words = |pattern: &Pattern<&str>| {
        pattern.elements.iter().any(|element| {
            matches!(element, PatternElement::TextElement { value } if value.contains(char::is_alphabetic))
        })
    };
    let copied = english.iter().filter(|&(id, it)| chinese.get(id) == Some(it) && has_words(it));
    // Its only word names the language of a code block.
    assert_eq!(copied.map(|(id, _)| *id).collect::<Vec<_>>(), ["maze_block"]);
}

#[test]
fn a_message_that_is_parsed_alone_is_as_in_its_file() {
    for (language, source) in catalogues() {
        let (catalogue, whole) = (Catalogue::open(language, source), entries(source));
        DECLARED.iter().for_each(|&(id, _)| assert_eq!(*catalogue.pattern(id), whole[id]));
    }
}

fn source_folder() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src"))
}

#[test]
fn each_message_is_said_somewhere() {
    let mut unused: BTreeSet<&str> = DECLARED.iter().map(|it| it.0).collect();
    let paths = ignore::Walk::new(source_folder()).map(|it| it.unwrap().into_path());
    for path in paths.filter(|it| it.is_file() && !it.ends_with("tests.rs")) {
        let code = fs::read_to_string(path).unwrap();
        for rest in code.split("#[cfg(test)]\nmod tests {").next().unwrap().split("msg::").skip(1) {
            unused.remove(rest.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap());
        }
    }
    assert_eq!(unused, BTreeSet::new());
}

#[test]
fn each_catalogue_is_listed() {
    let files = fs::read_dir(source_folder().join("messages/catalogues")).unwrap();
    let found: BTreeSet<_> =
        files.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    assert_eq!(found, Locale::NAMES.iter().map(|name| format!("{name}.ftl")).collect());
}

#[test]
fn a_tag_is_known_by_its_language() {
    let names = ["zh", "zh-cn", "zh_CN.UTF-8", "ZH-Hant", "en-GB", "zha", "C", ""];
    assert_eq!(
        names.map(|it| Locale::of(it).name()),
        ["zh", "zh", "zh", "zh", "en", "en", "en", "en"]
    );
}

#[test]
fn text_from_outside_stays_text() {
    let message = msg::about(Message::text("{ $first }\u{1b}"), Message::code("a`b"));
    assert_eq!(Locale::of("zh").say(&message), "{ $first }\\u{1b}：`` a`b ``");
}

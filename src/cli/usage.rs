//! What clap has to say, in the user's language. clap itself speaks only English.

use std::error::Error as _;

use clap::builder::StyledStr;
use clap::error::{ContextKind, ContextValue, Error, ErrorKind};

use super::language::say;
use super::output;
use super::status::{Result, Status};
use crate::messages::{Locale, Message, msg};

const CLAP_WORDS: [fn() -> Message; 12] = [
    msg::clap_usage,
    msg::clap_commands,
    msg::clap_arguments,
    msg::clap_options,
    msg::clap_values_heading,
    msg::clap_values,
    msg::clap_default,
    msg::clap_help,
    msg::clap_longer_help,
    msg::clap_shorter_help,
    msg::clap_help_command,
    msg::clap_version,
];

/// Prints the help, the version or the fault that ended the parsing.
pub fn show(error: &Error) -> Result<Status> {
    if !error.use_stderr() {
        let page = error.render();
        let page = if output::has_colour() { page } else { page.to_string().into() };
        return output::print(&reworded(&page)).map(|()| Status::Fine);
    }
    let similar =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue];
    let similar = similar.into_iter().find_map(|kind| texts(error, kind).pop());
    output::error(&fault(error).and(similar.map(msg::similar_argument)));
    if let Some(ContextValue::StyledStr(usage)) = error.get(ContextKind::Usage) {
        output::tell(&format!("\n{}", reworded(usage)));
    }
    output::tell(&format!("\n{}", say(&msg::try_help())));
    Ok(Status::Failed)
}

pub fn reworded(page: &StyledStr) -> String {
    let reword =
        |page: String, words: Message| page.replace(&Locale::default().say(&words), &say(&words));
    CLAP_WORDS.into_iter().map(|words| words()).fold(page.ansi().to_string(), reword)
}

fn fault(error: &Error) -> Message {
    let text = |kind| texts(error, kind).concat();
    let list = |kind| texts(error, kind).into_iter().map(Message::code).reduce(msg::list);
    let (argument, value) = (text(ContextKind::InvalidArg), text(ContextKind::InvalidValue));
    let command = text(ContextKind::InvalidSubcommand);
    let choices = || list(ContextKind::ValidValue).map(msg::argument_takes);
    let fault = match error.kind() {
        ErrorKind::UnknownArgument => Some(msg::unknown_argument(argument)),
        ErrorKind::InvalidSubcommand => Some(msg::unknown_command(command)),
        ErrorKind::MissingRequiredArgument => {
            list(ContextKind::InvalidArg).map(msg::missing_arguments)
        }
        ErrorKind::ArgumentConflict if argument == text(ContextKind::PriorArg) => {
            Some(msg::argument_twice(argument))
        }
        ErrorKind::ArgumentConflict => list(ContextKind::PriorArg)
            .map(|others| msg::arguments_conflict(argument + &command, others)),
        ErrorKind::InvalidValue if value.is_empty() => {
            Some(msg::argument_lacks_value(argument).and(choices()))
        }
        ErrorKind::InvalidValue | ErrorKind::TooManyValues => {
            Some(msg::bad_argument(value, argument).and(choices()))
        }
        ErrorKind::ValueValidation => error.source().map(|source| {
            // The only parsers that are not ours are those of numbers.
            let reason = source.downcast_ref::<Message>().cloned();
            let reason = reason.unwrap_or_else(|| msg::bad_number(source.to_string()));
            msg::about(msg::bad_argument(value, argument), reason)
        }),
        _ => None,
    };
    fault.unwrap_or_else(|| msg::wrong_usage(error.kind().to_string()))
}

fn texts(error: &Error, kind: ContextKind) -> Vec<String> {
    match error.get(kind) {
        Some(ContextValue::String(text)) => vec![text.clone()],
        Some(ContextValue::Strings(texts)) => texts.clone(),
        _ => Vec::new(),
    }
}

//! The values of flags that several commands share.

use clap::ValueEnum;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::language::say;
use crate::ide::Solver;
use crate::messages::msg;
use crate::settings::Layout;

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum TextOrJson {
    #[default]
    Text,
    Json,
}

impl ValueEnum for Solver {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Stack, Self::Shortest]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (name, help) = match self {
            Self::Stack => ("stack", msg::help_solver_stack()),
            Self::Shortest => ("shortest", msg::help_solver_shortest()),
        };
        Some(PossibleValue::new(name).help(say(&help)))
    }
}

pub fn layouts() -> impl TypedValueParser<Value = Layout> {
    let named = |name: String| Layout::ALL.into_iter().find(|layout| layout.name() == name);
    PossibleValuesParser::new(Layout::NAMES).map(move |name| named(name).unwrap_or_default())
}

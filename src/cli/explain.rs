//! `maze-lsp explain`

use anyhow::{Result, anyhow};

use super::{Status, output};
use crate::lint::{RULES, Rule, explain};
use crate::settings::{RULE_NAMES, nearest};
use crate::text::quoted;

#[derive(clap::Args)]
pub struct Args {
    /// A rule's name, such as missing-border
    rule: Option<String>,
}

pub fn run(Args { rule }: Args) -> Result<Status> {
    let page = match rule {
        Some(name) => explain(Rule::named(&name.to_lowercase()).ok_or_else(|| {
            let advice = match nearest(&name, RULE_NAMES.iter().copied()) {
                Some(meant) => format!("did you mean `{meant}`?"),
                None => "`maze-lsp explain` lists them".to_owned(),
            };
            anyhow!("there is no rule called {}; {advice}", quoted(&name))
        })?),
        None => RULES
            .iter()
            .map(|rule| format!("{:<17} {:<8} {}\n", rule.name, rule.level.name(), rule.summary))
            .collect(),
    };
    output::print(&page)?;
    Ok(Status::Fine)
}

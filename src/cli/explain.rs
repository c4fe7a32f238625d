//! `maze-lsp explain`

use std::path::PathBuf;

use anyhow::{Result, anyhow};

use super::input::{SetArgs, label_of};
use super::{Status, output};
use crate::ide::Snapshot;
use crate::lint::{RULES, Rule, explain};
use crate::settings::{RuleId, nearest};
use crate::text::quoted;

#[derive(clap::Args)]
pub struct Args {
    /// A rule's name, such as missing-border
    rule: Option<String>,
    /// Show how a file was read, the evidence, and the runner-up; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "rule")]
    reading: Option<PathBuf>,
    #[command(flatten)]
    settings: SetArgs,
}

pub fn run(Args { rule, reading, settings }: Args) -> Result<Status> {
    if let Some(file) = reading {
        let (_, mazes) = settings.loader().load_all(&file)?;
        let heading = |maze: &Snapshot| {
            if maze.maze_count() > 1 { label_of(maze) + "\n\n" } else { String::new() }
        };
        output::print(
            &mazes
                .iter()
                .map(|maze| heading(maze) + &maze.explain_reading())
                .collect::<Vec<_>>()
                .join("\n"),
        )?;
        return Ok(if mazes[0].maze_count() > 0 { Status::Fine } else { Status::Faulty });
    }
    let page = match rule {
        Some(name) => explain(
            Rule::of(RuleId::named(&name.to_lowercase()).ok_or_else(|| {
                let advice = match nearest(&name, RuleId::ALL.map(RuleId::name).into_iter()) {
                    Some(meant) => format!("did you mean `{meant}`?"),
                    None => "`maze-lsp explain` lists them".to_owned(),
                };
                anyhow!("there is no rule called {}; {advice}", quoted(&name))
            })?),
            Default::default(),
        ),
        None => RULES
            .iter()
            .map(|rule| {
                format!("{:<17} {:<8} {}\n", rule.id.name(), rule.level.name(), (rule.summary)())
            })
            .collect(),
    };
    output::print(&page)?;
    Ok(Status::Fine)
}

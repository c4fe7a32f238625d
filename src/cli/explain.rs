//! `maze-lsp explain`

use std::path::PathBuf;

use super::input::{SetArgs, label_of};
use super::language::{self, say};
use super::output;
use super::status::{Result, Status};
use crate::ide::Snapshot;
use crate::lint::{RULES, Rule, explain};
use crate::messages::msg;
use crate::settings::{RuleId, nearest};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = say(&msg::help_rule()))]
    rule: Option<String>,
    #[arg(long, value_name = "FILE", conflicts_with = "rule")]
    #[arg(help = say(&msg::help_reading()))]
    reading: Option<PathBuf>,
    #[command(flatten)]
    settings: SetArgs,
}

pub fn run(Args { rule, reading, settings }: Args) -> Result<Status> {
    if let Some(file) = reading {
        let (_, mazes) = settings.loader(Some(&file)).load_all(&file)?;
        let heading = |maze: &Snapshot| {
            if maze.maze_count() > 1 { maze.say(&label_of(maze)) + "\n\n" } else { String::new() }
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
    let line = |rule: &Rule| {
        format!("{:<17} {:<8} {}\n", rule.id.name(), rule.level.name(), say(&(rule.summary)()))
    };
    output::print(&match rule {
        Some(name) => explain(rule_named(&name)?, language::current()),
        None => RULES.map(line).concat(),
    })?;
    Ok(Status::Fine)
}

fn rule_named(name: &str) -> Result<&'static Rule> {
    RuleId::named(&name.to_lowercase()).map(Rule::of).ok_or_else(|| {
        let meant = nearest(name, RuleId::ALL.map(RuleId::name).into_iter());
        msg::no_such_rule(name)
            .and([meant.map_or_else(msg::explain_lists_rules, msg::did_you_mean)])
    })
}

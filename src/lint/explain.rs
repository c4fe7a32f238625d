//! The rules' documentation, for `maze-lsp explain` and `docs/rules.md`.

use super::{MAX_DIAGNOSTICS, RULES, Rule};
use crate::settings::Profile;

fn level(rule: &Rule) -> String {
    let raised = rule.profile.map(|(profile, level)| {
        let profile = if profile == Profile::Perfect { "perfect" } else { "micromouse" };
        format!("; {} with `profile={profile}`", level.name())
    });
    let raised = raised.unwrap_or_default();
    format!("{}{raised}", rule.level.name())
}

/// One rule, as Markdown.
pub fn explain(rule: &Rule) -> String {
    format!("## {}\n\n{} Level: {}.\n\n{}\n", rule.name, rule.summary, level(rule), rule.doc.trim())
}

/// The text of `docs/rules.md`.
pub fn manual() -> String {
    let mut page = format!(
        "<!-- Written from src/lint/rules by `UPDATE_DOCS=1 cargo test --test docs`. -->\n\
         # Rules\n\n\
         A rule's name is also a [setting](settings.md): `// maze: missing-border=off`. `maze-lsp explain RULE`\n\
         prints its section. A maze gets at most {MAX_DIAGNOSTICS} diagnostics, the gravest first, and fewer of a\n\
         rule that is only a hint; the last one says how many more there are. `check --fix` and\n\
         `source.fixAll` apply only the fixes marked safe, which leave the maze as it reads.\n\n\
         | Rule | Level | Meaning |\n|---|---|---|\n"
    );
    for rule in RULES {
        page += &format!("| [`{0}`](#{0}) | {1} | {2} |\n", rule.name, level(rule), rule.summary);
    }
    RULES.iter().fold(page, |page, rule| page + "\n" + &explain(rule))
}

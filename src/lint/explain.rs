//! The rules' documentation, for `maze-lsp explain` and `docs/rules.md`.

use super::{MAX_DIAGNOSTICS, RULES, Rule};
use crate::messages::{Fixed, Locale, Message, msg};
use crate::settings::Profile;

fn level(rule: &Rule) -> Message {
    let Some((profile, raised)) = rule.profile else { return Fixed(rule.level.name()).into() };
    let profile = if profile == Profile::Perfect { "perfect" } else { "micromouse" };
    msg::raised_level(rule.level.name(), raised.name(), profile)
}

/// One rule, as Markdown.
pub fn explain(rule: &Rule, locale: Locale) -> String {
    let lead = locale.say(&msg::sentences((rule.summary)(), msg::rule_level(level(rule))));
    let doc = locale.say(&(rule.doc)(msg::maze_block(rule.example)));
    format!("## {}\n\n{lead}\n\n{doc}\n", rule.id.name())
}

/// The text of `docs/rules.md`.
pub fn manual() -> String {
    let mut page = format!(
        "<!-- Written from src/lint/rules and en.ftl by `UPDATE_DOCS=1 cargo test --test docs`. -->\n\
         # Rules\n\n\
         A rule's name is also a [setting](settings.md): `// maze: missing-border=off`. `maze-lsp explain RULE`\n\
         prints its section. A maze gets at most {MAX_DIAGNOSTICS} diagnostics, the gravest first, and fewer of a\n\
         rule that is only a hint; the last one says how many more there are. `check --fix` and\n\
         `source.fixAll` apply only the fixes marked safe, which leave the maze as it reads.\n\n\
         | Rule | Level | Meaning |\n|---|---|---|\n"
    );
    let english = Locale::default();
    for rule in RULES {
        let (level, summary) = (english.say(&level(rule)), english.say(&(rule.summary)()));
        page += &format!("| [`{0}`](#{0}) | {level} | {summary} |\n", rule.id.name());
    }
    RULES.iter().fold(page, |page, rule| page + "\n" + &explain(rule, english))
}

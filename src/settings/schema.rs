//! The JSON schema of `maze.toml`.

use serde_json::{Map, Value, json};

use super::{KEYS, LEVELS, RuleId};
use crate::messages::Locale;

pub fn schema() -> Value {
    let keys = KEYS
        .iter()
        .map(|key| (key.name, property(&Locale::default().say(&(key.doc)()), key.choices)));
    let rules = RuleId::ALL
        .map(RuleId::name)
        .map(|rule| (rule, property(&format!("The level of the rule {rule}."), &LEVELS)));
    let definitions: Map<String, Value> =
        keys.chain(rules).map(|(name, property)| (name.to_owned(), property)).collect();
    let table_with = |extra: &str, property: Value| {
        let shared = definitions
            .keys()
            .map(|name| (name.clone(), json!({"$ref": format!("#/definitions/{name}")})));
        shared.chain([(extra.to_owned(), property)]).collect::<Map<_, _>>()
    };

    let files = json!({
        "description": "Globs, relative to this file. One without a slash matches in every folder.",
        "type": ["string", "array"],
        "items": {"type": "string"},
    });
    let overrides = json!({
        "description": "Settings for some files only. Later entries outrank earlier ones.",
        "type": "array",
        "items": {
            "type": "object",
            "required": ["files"],
            "properties": table_with("files", files),
            "additionalProperties": false,
        },
    });
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "maze.toml",
        "type": "object",
        "properties": table_with("overrides", overrides),
        "additionalProperties": false,
        "definitions": definitions,
    })
}

fn property(doc: &str, choices: &[&str]) -> Value {
    if choices.is_empty() {
        return json!({"description": doc, "type": ["string", "integer", "array"]});
    }
    let numbers = choices.iter().filter_map(|choice| choice.parse::<u32>().ok()).map(Value::from);
    let values: Vec<Value> = numbers.chain(choices.iter().map(|&choice| choice.into())).collect();
    json!({"description": doc, "enum": values})
}

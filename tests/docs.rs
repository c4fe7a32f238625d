//! Files that are written from the code. `UPDATE_DOCS=1 cargo test --test docs` writes them again.

use std::path::Path;

fn assert_is_current(path: &str, expected: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(&path, expected).unwrap();
    }
    let found = std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    assert!(found == expected, "{} is stale", path.display());
}

#[test]
fn the_rules_page() {
    assert_is_current("docs/rules.md", &maze_lsp::lint::manual());
}

#[test]
fn the_schema() {
    assert_is_current("editors/maze.schema.json", &format!("{:#}\n", maze_lsp::settings::schema()));
}

#[test]
fn the_settings_page_has_every_key() {
    let page = include_str!("../docs/settings.md");
    for key in maze_lsp::settings::KEYS {
        assert!(page.contains(&format!("`{}`", key.name)), "{}", key.name);
    }
}

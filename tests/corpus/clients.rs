use crate::shared_text;
use crate::support::main_job::do_the_main_job;

fn as_editor(name: &str) {
    do_the_main_job(serde_json::from_str(&shared_text(&format!("clients/{name}.json"))).unwrap());
}

#[test]
fn vscode() {
    as_editor("vscode");
}

#[test]
fn neovim() {
    as_editor("neovim");
}

#[test]
fn helix() {
    as_editor("helix");
}

#[test]
fn emacs() {
    as_editor("emacs");
}

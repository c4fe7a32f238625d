//! Usage: maze-lsp-bindgen MODULE FOLDER

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let argument = |place| std::env::args_os().nth(place).context("give a module and a folder");
    let mut bindgen = Bindgen::new();
    bindgen.input_path(argument(1)?).web(true)?.omit_default_module_path(true);
    bindgen.remove_name_section(true).generate(argument(2)?)
}

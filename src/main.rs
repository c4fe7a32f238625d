#[cfg(target_os = "linux")]
mod allocator;

fn main() -> std::process::ExitCode {
    maze_lsp::cli::run()
}

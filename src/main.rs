fn main() -> std::process::ExitCode {
    maze_lsp::cli::run()
}

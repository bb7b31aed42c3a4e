//! The `sudoku-sheets` command. It is a crate apart from the library, and so has only what that exports.

mod cli;

fn main() -> std::process::ExitCode {
    cli::main()
}

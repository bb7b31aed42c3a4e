//! The `sudoku-sheets` command.

fn main() -> std::process::ExitCode {
    sudoku_sheets::cli::main()
}

//! The command line: one file per command, and what they share.

mod arguments;
mod bench;
mod check;
mod completions;
mod console;
mod explain;
mod generate;
mod hint;
mod rate;
mod report_file;
mod reporter;
mod session;
mod solve;
mod steps_file;

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::batch::{Error, Input, Origin};
use crate::grid::Grid;

/// Solve, check, explain, rate and generate Sudoku puzzles kept in spreadsheets
#[derive(Parser)]
#[command(
    name = "sudoku-sheets",
    version,
    max_term_width = 100,
    arg_required_else_help = true,
    after_help = "\
A file given with no command is solved.

Exit code: 0 if every grid is solved, correct or incomplete; 1 if some grid is not; 2 for wrong
usage, or a file that could not be read or written or held no grid.

Examples:
  sudoku-sheets puzzles.xlsx
  sudoku-sheets check answers/ --against puzzles.xlsx --report report.xlsx
  sudoku-sheets hint puzzle.xlsx --reveal where
  sudoku-sheets generate -n 12 --level medium -o book.xlsx"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Args),
    Check(check::Args),
    Hint(hint::Args),
    Explain(explain::Args),
    Rate(rate::Args),
    Bench(bench::Args),
    Generate(generate::Args),
    Completions(completions::Args),
}

/// How a run ended, from best to worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    #[default]
    Success,
    Findings,
    Trouble,
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    // A library's panic on a damaged file becomes a one-line error, so it need not print another.
    if std::env::var_os("RUST_BACKTRACE").is_none() {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            if !crate::formats::is_guarded() {
                report(panic)
            }
        }));
    }
    // Once glibc has freed a block this large it stops handing smaller ones back to the kernel,
    // which saves a sixth of the time on a long list.
    drop(std::hint::black_box(Vec::<u8>::with_capacity(4 << 20)));
    let outcome = match Cli::parse_from(with_default_command(
        wild::args_os().map(undashed).collect(),
    ))
    .command
    {
        Command::Solve(args) => solve::run(args),
        Command::Check(args) => check::run(args),
        Command::Hint(args) => hint::run(args),
        Command::Explain(args) => explain::run(args),
        Command::Rate(args) => rate::run(args),
        Command::Bench(args) => bench::run(args),
        Command::Generate(args) => generate::run(args),
        Command::Completions(args) => completions::run(&args),
    };
    let exit = outcome.unwrap_or_else(|error: Error| {
        console::error(&error);
        Exit::Trouble
    });
    ExitCode::from(exit as u8)
}

/// A puzzle may have `-` for a blank, and must not pass for a flag.
fn undashed(argument: OsString) -> OsString {
    let puzzle =
        argument.to_str().filter(|text| text.starts_with('-') && text.parse::<Grid>().is_ok());
    puzzle.map(|text| text.replace('-', ".").into()).unwrap_or(argument)
}

/// Puts `solve` before arguments that name an input and no command, as when a file is dropped on the program.
fn with_default_command(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let is_command =
        |word: &OsString| word == "help" || Cli::command().find_subcommand(word).is_some();
    let is_input = |word: &OsString| {
        let path = Path::new(word);
        path.exists()
            || path.extension().is_some()
            || !matches!(Input::named(path).origin, Origin::File(_))
    };
    let is_flag = |word: &OsString| word.to_string_lossy().starts_with('-');
    if let [_, first, rest @ ..] = &arguments[..]
        && !is_command(first)
        && (is_input(first)
            || is_flag(first) && rest.iter().any(is_input) && !rest.iter().any(is_command))
    {
        arguments.insert(1, "solve".into());
    }
    arguments
}

//! The command line: one file per command, and what they share.

mod arguments;
mod bench;
mod check;
mod completions;
mod console;
mod exit;
mod explain;
mod export;
mod generate;
mod handing_back;
mod help;
mod hint;
mod inspect;
mod interrupt;
mod marking;
mod pencil;
mod puzzle_file;
mod rate;
mod reporter;
mod reset;
mod session;
mod shape_flags;
mod solve;
mod steps;
mod summary;
mod values;
mod voices;
mod window;

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::disk::{Input, Origin};
use crate::grid::Grid;
use exit::Exit;

#[derive(Parser)]
#[command(
    name = "sudoku-sheets",
    version,
    max_term_width = 100,
    arg_required_else_help = true,
    after_help = "
  sudoku-sheets puzzles.xlsx
  sudoku-sheets check answers/ --against puzzles.xlsx --report report.xlsx
  sudoku-sheets hint puzzle.xlsx --reveal where
  sudoku-sheets generate -n 12 --level medium -o book.xlsx"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,

    // It is read before parsing, by `voices`.
    #[arg(long, global = true, value_parser = ["en", "ja"], ignore_case = true, display_order = 900)]
    lang: Option<String>,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Args),
    Check(check::Args),
    Reset(reset::Args),
    Hint(hint::Args),
    Explain(explain::Args),
    Pencil(pencil::Args),
    Rate(rate::Args),
    Inspect(inspect::Args),
    Export(export::Args),
    Bench(bench::Args),
    Generate(generate::Args),
    Completions(completions::Args),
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
    keep_freed_memory();
    interrupt::clean_up_on_interrupt();
    let typed: Vec<OsString> = std::env::args_os().map(undashed).collect();
    voices::choose(&typed);
    let arguments = with_default_command(typed.clone());
    // A script names its command, and must never be kept waiting.
    let is_by_mouse = (typed.len() == 1 || arguments != typed) && window::will_vanish();
    let exit = run(arguments);
    if is_by_mouse {
        window::wait_until_read();
    }
    ExitCode::from(exit as u8)
}

fn run(arguments: Vec<OsString>) -> Exit {
    let command = || help::described(Cli::command(), voices::for_people());
    let cli =
        match command().try_get_matches_from(arguments).and_then(|it| Cli::from_arg_matches(&it)) {
            Ok(cli) => cli,
            Err(objection) => {
                match help::misuse(&objection, voices::for_people()) {
                    Some(misuse) => console::error(&misuse),
                    None => drop(objection.print()),
                }
                return if objection.use_stderr() { Exit::Trouble } else { Exit::Success };
            }
        };
    let ended = match cli.command {
        Command::Solve(args) => solve::run(args),
        Command::Check(args) => check::run(args),
        Command::Reset(args) => reset::run(args),
        Command::Hint(args) => hint::run(args),
        Command::Explain(args) => explain::run(args),
        Command::Pencil(args) => pencil::run(args),
        Command::Rate(args) => rate::run(args),
        Command::Inspect(args) => inspect::run(args),
        Command::Export(args) => export::run(args),
        Command::Bench(args) => bench::run(args),
        Command::Generate(args) => generate::run(args),
        Command::Completions(args) => completions::run(&args, command()),
    };
    ended.unwrap_or_else(|error| {
        console::error(&error);
        Exit::Trouble
    })
}

/// Once glibc has freed a block this large it stops handing smaller ones back to the kernel, which saves
/// a sixth of the time on a long list. `mallopt` would say so outright, but needs `unsafe`.
fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(4 << 20)));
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Voice;

    #[test]
    fn every_command_and_argument_has_its_help_in_words() {
        let (cli, voice) = (Cli::command(), Voice::LIBRARY);
        for command in cli.get_subcommands().chain([&cli]) {
            let name = command.get_name();
            assert!(voice.about_command(name).is_some(), "{name}");
            for argument in command.get_arguments() {
                let help = voice.about_argument(name, argument.get_id().as_str());
                let heading = argument.get_help_heading().map(|it| voice.help_heading(it));
                assert!(help.is_some() && heading != Some(None), "{name} {}", argument.get_id());
            }
        }
    }
}

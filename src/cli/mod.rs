//! The command line: arguments become a request, and its events go to the terminal.

mod commands;
mod console;
mod flags;
mod help;
mod interrupt;
mod language;
mod puzzle_flags;
mod serve;
mod values;
mod window;

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser};
use sudoku_sheets::front::{is_guarded, is_puzzle_text};
use sudoku_sheets::{Disk, Error, Exit, Grid, Request};

use commands::{Command, Work};
use console::Console;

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

    // It is read before parsing, by `language`.
    #[arg(long, global = true, value_parser = values::language(), ignore_case = true, display_order = 900)]
    lang: Option<String>,
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    // A library's panic on a damaged file becomes a one-line error, so it need not print another.
    if std::env::var_os("RUST_BACKTRACE").is_none() {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            if !is_guarded() {
                report(panic)
            }
        }));
    }
    keep_freed_memory();
    interrupt::clean_up_on_interrupt();
    let typed: Vec<OsString> = std::env::args_os().map(undashed).collect();
    language::choose(&typed);
    let arguments = with_default_command(typed.clone());
    // A script names its command, and must never be kept waiting.
    let is_by_mouse = (typed.len() == 1 || arguments != typed) && window::will_vanish();
    let exit = match parse(&arguments) {
        Ok(cli) => obey(cli.command).unwrap_or_else(|error| {
            console::failure(&error);
            Exit::Trouble
        }),
        Err(objection) => help::show(&objection),
    };
    if is_by_mouse {
        window::wait_until_read();
    }
    ExitCode::from(exit as u8)
}

/// The help takes time to fill in, and only a line that stops short needs it.
fn parse(arguments: &[OsString]) -> Result<Cli, clap::Error> {
    let matches = Cli::command().try_get_matches_from(arguments);
    let described = |_| help::described(Cli::command()).try_get_matches_from(arguments);
    Cli::from_arg_matches(&matches.or_else(described)?)
}

fn obey(command: Command) -> Result<Exit, Error> {
    match command {
        Command::Work(work) => run(*work),
        Command::Serve => serve::serve().map(|()| Exit::Success),
        Command::Completions { shell } => {
            let (mut script, mut command) = (Vec::new(), help::described(Cli::command()));
            clap_complete::generate(shell, &mut command, "sudoku-sheets", &mut script);
            let console = Console::new(false);
            let _ = console.print(&script, false);
            console.finish().map(|()| Exit::Success)
        }
    }
}

fn run(work: Work) -> Result<Exit, Error> {
    let mut request = Request::default();
    work.fill(&mut request)?;
    request.names_flags = true;
    request.language = language::for_people();
    request.record_language = Some(language::for_records());
    let console = Console::new(request.task.limits.deep);
    let summary = sudoku_sheets::run(&request, &Disk::new(|event| console.show(event)));
    let printed = console.finish();
    summary.and_then(|summary| printed.map(|()| summary.exit))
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
            || word == "-"
            || word.to_str().is_some_and(is_puzzle_text)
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

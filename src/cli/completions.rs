//! `completions`

use clap::CommandFactory;

use super::console::Console;
use super::{Cli, Exit};
use crate::batch::Error;

/// Print a completion script for a shell
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sudoku-sheets completions bash > ~/.local/share/bash-completion/completions/sudoku-sheets
  sudoku-sheets completions powershell >> $PROFILE")]
pub struct Args {
    /// The shell
    shell: clap_complete::Shell,
}

pub fn run(args: &Args) -> Result<Exit, Error> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "sudoku-sheets", &mut script);
    let mut console = Console::new();
    console.print(&script);
    console.finish().map(|()| Exit::Success)
}

//! `completions`

use super::console::Console;
use super::exit::Exit;
use crate::ops::Error;

#[derive(clap::Args)]
#[command(after_help = "
  sudoku-sheets completions bash > ~/.local/share/bash-completion/completions/sudoku-sheets
  sudoku-sheets completions powershell >> $PROFILE")]
pub struct Args {
    shell: clap_complete::Shell,
}

pub fn run(args: &Args, mut command: clap::Command) -> Result<Exit, Error> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "sudoku-sheets", &mut script);
    let mut console = Console::new();
    console.print(&script);
    console.finish().map(|()| Exit::Success)
}

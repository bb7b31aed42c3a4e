//! The `sudoku` crate as a filter, to time against.
//!
//! Build it at its best: `RUSTFLAGS="-C target-cpu=native" cargo build --release`.

use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::process::ExitCode;

use sudoku::{Sudoku, Symmetry};

const USAGE: &str =
    "usage: peer solve < PUZZLES\n       peer canonical < PUZZLES\n       peer generate COUNT";
const BUFFER_BYTES: usize = 1 << 16;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let mut output = BufWriter::with_capacity(BUFFER_BYTES, io::stdout().lock());
    let result = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["solve"] => solve(&mut output),
        ["canonical"] => canonical(&mut output),
        ["generate", count] => match count.parse() {
            Ok(count) => generate(count, &mut output),
            Err(_) => Err(io::Error::other(USAGE)),
        },
        _ => Err(io::Error::other(USAGE)),
    };
    match result.and_then(|()| output.flush()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::from(2)
        }
    }
}

/// Searches each line to its second solution, and prints as `solve --format line` does.
fn solve(output: &mut impl Write) -> io::Result<()> {
    let mut input = BufReader::with_capacity(BUFFER_BYTES, io::stdin().lock());
    let mut line = String::new();
    let mut solutions = [[0; 81]; 2];
    while input.read_line(&mut line)? > 0 {
        let text = line.trim_end();
        let puzzle = Sudoku::from_str_line(text);
        match puzzle.map(|puzzle| puzzle.solutions_up_to_buffer(&mut solutions, 2)) {
            Err(_) => writeln!(output, "{text}\tinvalid")?,
            Ok(0) => writeln!(output, "{text}\tunsolvable")?,
            Ok(count) => {
                output.write_all(&solutions[0].map(|digit| b'0' + digit))?;
                output.write_all(if count == 1 { b"\n" } else { b"\tmultiple\n" })?;
            }
        }
        line.clear();
    }
    Ok(())
}

/// Prints the crate's canonical form of each puzzle, which must have one solution.
fn canonical(output: &mut impl Write) -> io::Result<()> {
    for line in BufReader::with_capacity(BUFFER_BYTES, io::stdin().lock()).lines() {
        let form = Sudoku::from_str_line(&line?).ok().and_then(|puzzle| puzzle.canonicalized());
        let (form, _) = form.ok_or_else(|| io::Error::other("a puzzle has no canonical form"))?;
        writeln!(output, "{}", form.to_str_line())?;
    }
    Ok(())
}

/// Prints minimal puzzles with no symmetry.
fn generate(count: u64, output: &mut impl Write) -> io::Result<()> {
    for _ in 0..count {
        writeln!(output, "{}", Sudoku::generate_with_symmetry(Symmetry::None).to_str_line())?;
    }
    Ok(())
}

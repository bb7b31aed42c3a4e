//! The door for the add-in of LibreOffice: a request on each line of standard input, and its answer on a line of output.

use std::io::{self, Write};
use std::ops::ControlFlow;

use serde_json::json;
use sudoku_sheets::{Error, Memory, Request};

/// No request reaches a file: the host has none.
pub fn serve() -> Result<(), Error> {
    for line in io::stdin().lines() {
        let host = Memory::new(|_| ControlFlow::Continue(()));
        let answer = match serde_json::from_str::<Request>(&line?) {
            Ok(request) => match sudoku_sheets::run(&request, &host) {
                Ok(summary) => json!({"reaction": summary.reaction, "value": summary.value}),
                Err(error) => json!({"error": error.message(request.language)}),
            },
            Err(error) => json!({"error": error.to_string()}),
        };
        io::stdout().write_all(format!("{answer}\n").as_bytes())?;
    }
    Ok(())
}

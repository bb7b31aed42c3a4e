//! The OpenDocument reader. The input is `content.xml`.

#![no_main]

use sudoku_sheets::Job;
use sudoku_sheets_fuzz::{round_trip, zip};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let file = zip(&[
        ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"),
        ("content.xml", data),
    ]);
    round_trip(&file, Job::Solve, ["in.ods", "out.xlsx"]);
});

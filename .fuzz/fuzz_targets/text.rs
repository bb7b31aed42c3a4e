//! Encodings, CSV dialects, text blocks and lists, read and written back.

#![no_main]

use sudoku_sheets::Job;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    // Drawing a workbook is slow, so only some inputs take that way.
    let (job, output) = if data.len().is_multiple_of(128) {
        (Job::Check, "out.xlsx")
    } else {
        (Job::Solve, "out.csv")
    };
    sudoku_sheets_fuzz::round_trip(data, job, ["in.csv", output]);
});

//! The sheet and style patcher. The input is a sheet, styles and shared strings, with a zero byte between them.

#![no_main]

use sudoku_sheets::Job;
use sudoku_sheets_fuzz::{round_trip, workbook};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut parts = data.splitn(3, |&byte| byte == 0);
    let [sheet, styles, strings] =
        ["", "<styleSheet/>", "<sst/>"].map(|default| parts.next().unwrap_or(default.as_bytes()));
    let job = if data.len().is_multiple_of(2) { Job::Solve } else { Job::Check };
    round_trip(&workbook(sheet, styles, strings), job, ["in.xlsx", "out.xlsx"]);
});

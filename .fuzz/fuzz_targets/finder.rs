//! The grid finder. Each four bytes of the input stamp a pattern on a sheet.

#![no_main]

use std::collections::BTreeMap;

use sudoku_sheets::{Cell, Job};
use sudoku_sheets_fuzz::{round_trip, workbook};

const PUZZLE: &[u8] =
    b"530070000600195000098000060800060003400803001700020006060000280000419005000080079";
const STYLES: &str = r#"<styleSheet><fonts><font/><font><color rgb="0000FF"/></font></fonts>
<borders><border/><border><top style="thin"/><left style="thick"/></border></borders>
<cellXfs><xf/><xf fontId="1"/><xf borderId="1"/></cellXfs></styleSheet>"#;
/// The sheet's corners, and a place where the finder's buffer turns over.
const ORIGINS: [(u32, u32); 4] = [(0, 0), (490, 0), (1_048_535, 0), (0, 16_343)];

fn column_name(column: u32) -> String {
    let before = if column >= 26 { column_name(column / 26 - 1) } else { String::new() };
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut cells: BTreeMap<u32, BTreeMap<u32, (u8, u8)>> = BTreeMap::new();
    for &[pattern, row, column, value] in data.as_chunks().0.iter().take(64) {
        let origin = ORIGINS[usize::from(row >> 6)];
        let (top, left) = (origin.0 + u32::from(row % 33), origin.1 + u32::from(column % 33));
        for index in 0..81 {
            let number = match pattern % 5 {
                0 => Some(PUZZLE[(index + usize::from(value)) % 81] - b'0')
                    .filter(|&digit| digit != 0),
                1 => Some(PUZZLE[index] - b'0'),
                2 => (index < 9).then_some(index as u8 + value % 2),
                3 => (index % 9 == 0).then_some(value),
                _ => (index == 0).then_some(value % 12),
            };
            if let Some(number) = number {
                cells
                    .entry(top + index as u32 / 9)
                    .or_default()
                    .insert(left + index as u32 % 9, (number, pattern / 5 % 3));
            }
        }
    }
    let mut by_address = BTreeMap::new();
    let mut sheet = String::from("<worksheet><sheetData>");
    for (row, cells) in &cells {
        sheet += &format!("<row r=\"{}\">", row + 1);
        for (&column, (number, style)) in cells {
            let address = format!("{}{}", column_name(column), row + 1);
            sheet += &format!("<c r=\"{address}\" s=\"{style}\"><v>{number}</v></c>");
            by_address.insert(address, *number);
        }
        sheet += "</row>";
    }
    sheet += "</sheetData></worksheet>";

    let report = round_trip(
        &workbook(sheet.as_bytes(), STYLES.as_bytes(), b"<sst/>"),
        Job::Solve,
        ["in.xlsx", "out.xlsx"],
    );
    for outcome in report.into_iter().flat_map(|report| report.outcomes) {
        let range = outcome.location.range().unwrap();
        for (address, cell) in
            range.split(':').zip([Cell::new(0, 0).unwrap(), Cell::new(8, 8).unwrap()])
        {
            let digit =
                outcome.clues.get(cell).or(outcome.entries.get(cell)).map(|digit| digit.get());
            assert_eq!(
                digit,
                by_address.get(address).copied().filter(|number| (1..=9).contains(number))
            );
        }
    }
});

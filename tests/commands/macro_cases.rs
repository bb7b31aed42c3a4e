//! The verdicts, try counts and colours that the original macro gave.

use serde_json::json;

use crate::support::Scratch;
use crate::support::sheet::two_tone;
use rust_xlsxwriter::Format;

#[test]
fn every_case_holds_in_the_report_and_on_the_sheet() {
    let cases: Vec<Vec<&str>> = include_str!("../data/macro-cases.tsv")
        .lines()
        .skip(1)
        .map(|line| line.split('\t').collect())
        .collect();
    assert_eq!(cases.len(), 43);
    for case in cases {
        let [puzzle, verdict, tries, after, red, magenta] = case[..] else { panic!("{case:?}") };
        let scratch = Scratch::new();
        scratch.write("a.xlsx", two_tone(puzzle, puzzle, &Format::new(), &Format::new()));
        // An empty frame is no puzzle unless it is named.
        let range = if puzzle.bytes().all(|symbol| symbol == b'.') { "--range A1:I9" } else { "" };
        let record = scratch.json(&format!("solve a.xlsx --engine vba {range}")).record();

        let status = record["status"].as_str().unwrap();
        assert_eq!(
            if matches!(status, "solved" | "multiple") { "filled" } else { status },
            verdict,
            "{puzzle}"
        );
        assert_eq!(record["tries"], json!(tries.parse::<u64>().ok()), "{puzzle}");
        assert_eq!(record["red"], json!(red.split_whitespace().collect::<Vec<_>>()), "{puzzle}");

        let book = scratch.book("a.solved.xlsx");
        assert_eq!(book.grid(0, "A1"), after);
        assert_eq!(book.cell("C10").value, tries);
        let painted = |colour: &str| -> Vec<String> {
            let cells = book.cells(0).into_iter().filter(|(_, cell)| cell.font == colour);
            cells.map(|((row, column), _)| format!("r{row}c{column}")).collect()
        };
        assert_eq!(json!(painted("FFFF0000")), record["red"]);
        assert_eq!(json!(painted("FFFF00FF")), record["magenta"]);
        assert!(
            magenta.split_whitespace().all(|cell| painted("FFFF00FF").contains(&cell.into())),
            "{puzzle}"
        );
    }
}

//! `inspect`, and the results of `inspect` and `rate` on the user's own sheet.

use serde_json::{Value, json};
use sudoku_sheets::{Grid, solve};

use crate::support::conformance::assert_conforms;
use crate::support::sheet::{boxed, font, put, workbook};
use crate::support::{Scratch, csv, with};

/// Symmetric and easy, with spare clues.
pub const SOUND: &str =
    "6....3271..5....4..28...9......3.452....7....512.8......9...82..5....6..8632....4";
/// Symmetric, with 45 solutions.
pub const LOOSE: &str =
    "...32....3......1....9.1..25...6.27..3.....9..96.7...41..7.8....8......5....16...";
/// Rated 4.2.
pub const HARD: &str =
    ".28..5....41.6..3....4.31..7...16...1.......7...25...6..56.4....7..2.94....9..67.";

/// Transposed and relabelled.
pub fn disguised(puzzle: &str) -> String {
    let symbol = |at: usize| puzzle.as_bytes()[at % 9 * 9 + at / 9];
    (0..81)
        .map(symbol)
        .map(|it| if it == b'.' { '.' } else { char::from(b'1' + b'9' - it) })
        .collect()
}

pub fn clashing() -> String {
    with(HARD, 1, 1, '2')
}

/// An id, an author and a puzzle: sound, loose, hard, clashing, and the first in disguise.
pub fn submissions() -> Vec<[String; 3]> {
    let puzzles = [SOUND.into(), LOOSE.into(), HARD.into(), clashing(), disguised(SOUND)];
    let rows =
        (1..).zip(puzzles).map(|(id, puzzle)| [format!("S{id}"), format!("Setter {id}"), puzzle]);
    [["ID", "Author", "Puzzle"].map(String::from)].into_iter().chain(rows).collect()
}

pub fn with_submissions() -> Scratch {
    let (scratch, rows) = (Scratch::new(), submissions());
    scratch.write("subs.csv", rows.iter().map(|row| row.join(",") + "\n").collect::<String>());
    scratch.write(
        "subs.xlsx",
        workbook(|sheet| {
            sheet.write_row_matrix(0, 0, &rows).unwrap();
            sheet.set_print_area(0, 0, 5, 2).unwrap();
        }),
    );
    scratch
}

fn after(fix: &Value, puzzle: &str) -> Grid {
    let change = |puzzle: String, change: &Value| {
        let cell = change["cell"].as_str().unwrap().as_bytes();
        let symbol = change["digit"].as_u64().map_or('.', |digit| char::from(b'0' + digit as u8));
        with(&puzzle, usize::from(cell[1] - b'0'), usize::from(cell[3] - b'0'), symbol)
    };
    fix.as_array().unwrap().iter().fold(puzzle.into(), change).parse().unwrap()
}

#[test]
fn the_record_is_that_of_rate_and_more() {
    let scratch = with_submissions();
    let (run, rated) = (scratch.json("inspect subs.csv"), scratch.json("rate subs.csv").records());
    let records = run.records();
    for (inspected, rated) in records.iter().zip(&rated) {
        assert!(rated.as_object().unwrap().iter().all(|(key, value)| inspected[key] == *value));
    }
    assert_eq!(run.code, 1);
    assert_eq!(run.column("solution_count"), ["1", "45", "1", "0", "1"]);
    assert_eq!(
        (&records[0]["clue_count"], &records[0]["symmetry"]),
        (&json!(29), &json!(["rotational"]))
    );
    assert_eq!((&records[0]["minimal"], &records[1]["minimal"]), (&json!(false), &Value::Null));
    assert_eq!(records[0]["spare"].as_array().unwrap().len(), 6);
    for broken in [&records[1], &records[3]] {
        let (fixes, clues) =
            (broken["fixes"].as_array().unwrap(), broken["clues"].as_str().unwrap());
        assert!(!fixes.is_empty() && fixes.iter().all(|fix| solve(&after(fix, clues)).is_ok()));
    }
    assert_eq!(records[3]["fixes"][0], json!([{"cell": "r1c1", "digit": null}]));

    let capped = scratch.json(&format!("inspect {LOOSE} --count-to 3")).record();
    assert_eq!((&capped["solution_count"], &capped["count_is_exact"]), (&json!(3), &json!(false)));
    assert_eq!(capped["ambiguous"], records[1]["ambiguous"]);
}

#[test]
fn duplicates_point_to_the_first_in_the_whole_run() {
    let scratch = with_submissions();
    scratch.write("old.txt", format!("{}\n", disguised(HARD)));
    let records = scratch.json("inspect old.txt subs.xlsx subs.csv -j 4").records();
    let in_book =
        |range| json!({"file": "subs.xlsx", "sheet": "Sheet1", "range": range, "line": null});
    let in_text = json!({"file": "old.txt", "sheet": null, "range": null, "line": 1});
    let firsts: Vec<Value> = records.iter().map(|record| record["duplicate_of"].clone()).collect();
    let [new, first] = [Value::Null, in_book("C2")];
    assert_eq!(firsts[..6], [&new, &new, &new, &in_text, &new, &first].map(Value::clone));
    assert_eq!(firsts[6..], [first.clone(), in_book("C3"), in_text, in_book("C5"), first]);
    assert_eq!(records[1]["canonical"], records[5]["canonical"]);
}

#[test]
fn a_list_gains_columns_once_and_still_reads_the_same() {
    let scratch = with_submissions();
    for format in ["xlsx", "csv"] {
        scratch.run(&format!("inspect subs.{format} -o once.{format}"));
        let again = scratch.json(&format!("inspect once.{format} -o twice.{format}"));
        let is_only_about_colours = again.stderr.lines().all(|line| line.contains("colours"));
        assert!(is_only_about_colours, "{again:?}");
        assert_eq!(again.column("entries"), vec![".".repeat(81); 5]);
    }
    assert_eq!(scratch.text("once.csv"), scratch.text("twice.csv"));
    assert_conforms("twice", &scratch.book("twice.xlsx"));
    let text = scratch.text("once.csv");
    let in_text = text.lines().map(|line| line.split(',').map(String::from).collect()).collect();
    for rows in [scratch.book("twice.xlsx").rows(0), in_text] {
        assert!(rows.iter().zip(submissions()).all(|(row, own)| row[..3] == own));
        let under =
            |name: &str, row: usize| &rows[row][rows[0].iter().rposition(|it| it == name).unwrap()];
        assert_eq!((rows[0].len(), under("sudoku_rating", 3).as_str()), (17, "4.2"));
        assert_eq!(
            [under("sudoku_status", 2), under("sudoku_solution_count", 2)],
            ["multiple", "45"]
        );
        assert!(under("sudoku_fixes", 4).starts_with("r1c1=."));
        assert!(under("sudoku_duplicate_of", 5).ends_with('2'));
    }
}

#[test]
fn grids_gain_notes_in_free_cells_and_marks_that_come_off_again() {
    let scratch = Scratch::new();
    let framed = |cell| boxed(font(0), cell);
    scratch.write(
        "grids.xlsx",
        workbook(|sheet| {
            put(sheet, (0, 0), SOUND, framed);
            put(sheet, (0, 10), LOOSE, framed);
            sheet.write(3, 20, "mine").unwrap();
        }),
    );
    let ambiguous = scratch.json("inspect grids.xlsx -o once.xlsx").column("ambiguous");
    assert_eq!(scratch.json("inspect once.xlsx -o twice.xlsx").column("ambiguous"), ambiguous);
    let book = scratch.book("twice.xlsx");
    assert_eq!(book.rows(0), scratch.book("once.xlsx").rows(0));
    assert_eq!(
        [book.grid(0, "A1"), book.grid(0, "K1"), book.cell("U4").value],
        [SOUND, LOOSE, "mine"]
    );
    assert!(book.cell("W1").value.starts_with("A1:I9: easy, rated 1.2"));
    assert!(book.cell("X3").value.starts_with("45 solutions, which differ in K1, L1"));
    assert_eq!([book.cell("K1").fill, book.cell("N2").fill], ["FFFFEB7F", ""]);

    scratch.write("mended.xlsx", book.typed("L1", "7").to_bytes());
    assert_eq!(scratch.json("inspect mended.xlsx --in-place").column("status"), ["solved"; 2]);
    let book = scratch.book("mended.xlsx");
    assert_eq!([book.cell("K1").fill, book.cell("X8").value], ["", ""]);
}

#[test]
fn a_workbook_that_was_inspected_before_is_renewed_in_place() {
    let scratch = Scratch::new();
    scratch.copy("tests/data/inspected.xlsx");
    let run = scratch.json("inspect inspected.xlsx -o again.xlsx");
    assert_eq!((run.column("entries"), &*run.stderr), (vec![".".repeat(81); 7], ""));
    let [before, after] = ["inspected.xlsx", "again.xlsx"].map(|name| scratch.book(name));
    for sheet in [0, 1] {
        assert_eq!(before.rows(sheet)[0].len(), after.rows(sheet)[0].len());
    }
}

#[test]
fn notes_in_text_are_quoted_or_said_to_have_no_room() {
    let scratch = Scratch::new();
    scratch.write("grid.csv", csv(SOUND)).write("list.txt", format!("{SOUND}\n"));
    scratch.run("inspect grid.csv -o noted.csv");
    assert!(
        scratch
            .text("noted.csv")
            .starts_with("6,,,,,3,2,7,1,,\"sudoku-sheets: A1:I9: easy, rated 1.2")
    );
    assert_eq!(scratch.json("rate noted.csv").column("clues"), [SOUND]);

    scratch.run("inspect list.txt -o noted.txt");
    assert!(scratch.text("noted.txt").starts_with(&format!("{SOUND}\tsolved\t1.2\teasy\t")));
    assert_eq!(scratch.json("check noted.txt --dry-run").column("entries"), [".".repeat(81)]);

    scratch.run(&format!("export {SOUND} -o block.sdk"));
    assert!(scratch.run("rate block.sdk -o noted.sdk").stderr.contains(".xlsx"));
}

#[test]
fn rate_writes_where_inspect_does() {
    let scratch = with_submissions();
    for job in ["rate", "inspect"] {
        scratch.run(&format!("{job} subs.csv -o {job}.csv"));
        assert!(scratch.text(&format!("{job}.csv")).starts_with("ID,Author,Puzzle,sudoku_status,"));
        scratch.run(&format!("{job} subs.xlsx -o {job}.xlsx"));
        let copy = scratch.book(&format!("{job}.xlsx"));
        assert_eq!(copy.sheet_names(), ["Sheet1"]);
        assert_eq!(copy.rows(0)[3][..5], ["S3", "Setter 3", HARD, "solved", "4.2"]);
        // Several inputs have no one copy.
        scratch.run(&format!("{job} subs.csv subs.xlsx -o {job}-all.xlsx"));
        assert_eq!(scratch.book(&format!("{job}-all.xlsx")).sheet_names(), ["Report"]);
    }

    scratch.run("rate subs.csv subs.xlsx -o out/");
    assert_eq!(scratch.book("out/subs.rated.xlsx").sheet_names(), ["Sheet1"]);
    assert!(
        scratch
            .text("out/subs.rated.csv")
            .starts_with("ID,Author,Puzzle,sudoku_status,sudoku_rating")
    );
    // The name after the flag was forgotten.
    scratch.run("rate -o subs.xlsx both.xlsx").assert_refused(&["subs.xlsx"]);
}

//! `pencil`, and what the other commands make of pencil marks.

use serde_json::{Value, json};

use crate::support::book::{Book, children, list};
use crate::support::sheet::like_the_macro;
use crate::support::{PUZZLE, SOLUTION, Scratch, csv, with};

/// Its next steps are a skyscraper and then a digit.
const STUCK: &str =
    "1..3..586.5786.132638152947..6938751371245698895716324.645.187371.48.26558.6..419";

/// The grid as CSV, with other text in some cells, by row and column from 1.
fn marked(grid: &str, marks: &[(usize, usize, &str)]) -> String {
    let mut cells: Vec<_> = grid.chars().map(|cell| cell.to_string().replace('.', "")).collect();
    for &(row, column, text) in marks {
        cells[(row - 1) * 9 + column - 1] = text.into();
    }
    cells.chunks(9).map(|row| row.join(",") + "\n").collect()
}

/// A grid with boxes of this many rows and columns, as numbers, with some cells blank.
fn patterned(rows: usize, columns: usize) -> String {
    let size = rows * columns;
    let cell = |row: usize, column: usize| match (row * row + column * 7 + row * column) % 3 {
        0 => ".".into(),
        _ => ((row % rows * columns + row / rows + column) % size + 1).to_string(),
    };
    let line = |row| (0..size).map(|column| cell(row, column)).collect::<Vec<String>>().join(" ");
    (0..size).map(|row| line(row) + "\n").collect()
}

/// The font size of a cell.
fn size(book: &Book, address: &str) -> String {
    let styles = roxmltree::Document::parse(book.text("xl/styles.xml")).unwrap();
    let format = list(&styles, "cellXfs")[book.cell(address).style_id];
    let font =
        list(&styles, "fonts")[format.attribute("fontId").unwrap().parse::<usize>().unwrap()];
    let size = children(font).into_iter().find(|part| part.has_tag_name("sz")).unwrap();
    size.attribute("val").unwrap().into()
}

fn first_step(scratch: &Scratch, line: &str) -> Value {
    scratch.json(line).record()["steps"][0].clone()
}

#[test]
fn a_removal_that_is_made_is_not_repeated() {
    let scratch = Scratch::new();
    let step = first_step(scratch.write("a.csv", csv(STUCK)), "hint a.csv");
    assert_eq!(step["technique"], "skyscraper");
    assert_eq!(
        step["eliminations"],
        json!([{"cell": "r1c3", "digit": 9}, {"cell": "r7c1", "digit": 9}])
    );

    scratch.write("b.csv", marked(STUCK, &[(1, 3, "24"), (7, 1, "[2]")]));
    for job in ["hint", "explain"] {
        let step = first_step(&scratch, &format!("{job} b.csv"));
        assert_eq!(step["placements"].as_array().unwrap().len(), 1, "{step}");
        let ignored = first_step(&scratch, &format!("{job} b.csv --ignore-marks --order human"));
        assert_eq!(ignored["technique"], "skyscraper");
    }
}

#[test]
fn marks_that_lack_their_digit_are_named_and_change_no_status() {
    let scratch = Scratch::new();
    // The solution has 4 in C1, 6 in D1 and 2 in C2.
    scratch.write("a.csv", marked(PUZZLE, &[(1, 3, "12"), (1, 4, "2・6"), (2, 3, "27.2347")]));
    for (job, status) in [("check --dry-run", "incomplete"), ("hint", "solved")] {
        let run = scratch.json(&format!("{job} a.csv"));
        let record = run.record();
        assert_eq!((run.code, &record["status"]), (0, &json!(status)));
        assert_eq!(record["bad_marks"], json!(["r1c3"]));
        assert!(scratch.run(&format!("{job} a.csv")).stdout.contains("marks in C1 lack"));
        let ignored = scratch.json(&format!("{job} a.csv --ignore-marks")).record();
        assert_eq!([&ignored["bad_marks"], &ignored["findings"]], [&json!([]); 2]);
    }
    for step in scratch.json("explain a.csv").record()["steps"].as_array().unwrap() {
        let placed = &step["placements"][0];
        assert!(placed["cell"] != "r1c3" || placed["digit"] == 4, "{step}");
    }
}

#[test]
fn a_workbook_gets_small_grey_marks_that_read_back_as_marks() {
    let scratch = Scratch::new();
    let before = scratch.write("a.xlsx", like_the_macro(PUZZLE)).json("pencil a.xlsx").record();
    let book = scratch.book("a.pencilled.xlsx");
    let [several, lone] = ["C1", "E5"].map(|address| book.cell(address));
    assert_eq!([&several.value, &lone.value], ["1 2 4", "[5]"]);
    assert!(lone.font.contains("6B6B6B"), "{lone:?}");
    assert_eq!(size(&book, "E5"), "7");
    assert_eq!(before["candidates"][0], json!({"cell": "r1c3", "digits": [1, 2, 4]}));

    let after = scratch.json("pencil a.pencilled.xlsx -o again.xlsx").record();
    for key in ["clues", "entries", "candidates", "bad_marks"] {
        assert_eq!(after[key], before[key], "{key}");
    }
    assert_eq!(scratch.book("again.xlsx").style_counts(), book.style_counts());
}

#[test]
fn a_digit_typed_over_marks_is_an_entry_and_gets_its_look_back() {
    let scratch = Scratch::new();
    scratch.write("a.xlsx", like_the_macro(PUZZLE)).run("pencil a.xlsx");
    scratch.write("b.xlsx", scratch.book("a.pencilled.xlsx").typed("C1", "4").to_bytes());
    let record = scratch.json("pencil b.xlsx").record();
    assert_eq!(record["entries"], with(&".".repeat(81), 1, 3, '4'));
    let (own, now) = (scratch.book("a.xlsx"), scratch.book("b.pencilled.xlsx"));
    assert_eq!(now.cell("C1").font, own.cell("C1").font);
    assert_eq!(size(&now, "C1"), size(&own, "C1"));
    assert_eq!(now.cell("C2").value, "2 7");

    scratch.run("solve b.pencilled.xlsx -o c.xlsx");
    scratch.run("solve a.xlsx -o d.xlsx");
    assert_eq!(scratch.book("c.xlsx").grid(0, "A1"), SOLUTION);
    let [solved, plain] = ["c.xlsx", "d.xlsx"].map(|name| scratch.book(name));
    assert_eq!(solved.cell("E5").style_name, plain.cell("E5").style_name);
    assert_eq!(size(&solved, "E5"), size(&plain, "E5"));
}

#[test]
fn sound_removals_stay_and_bad_marks_are_renewed() {
    let scratch = Scratch::new();
    scratch.write("a.csv", marked(PUZZLE, &[(1, 3, "245"), (1, 4, "12")])).run("pencil a.csv");
    assert!(scratch.text("a.pencilled.csv").starts_with("5,3,2 4,2 6,7,"));
    scratch.run("pencil a.csv --ignore-marks");
    assert!(scratch.text("a.pencilled.csv").starts_with("5,3,1 2 4,2 6,7,"));
}

#[test]
fn every_kind_of_copy_reads_back_with_the_same_marks() {
    let scratch = Scratch::new();
    scratch.write("list.txt", format!("{PUZZLE}\n{STUCK}\n")).write("grid.csv", csv(PUZZLE));
    scratch.copy("tests/data/made/plain.ods").copy("tests/data/made/plain.xls");
    scratch.write("6.txt", patterned(2, 3)).write("16.txt", patterned(4, 4));
    for (line, copy) in [
        ("list.txt", "list.pencilled.txt"),
        ("list.txt -o b.csv", "b.csv"),
        ("list.txt -o c.xlsx", "c.xlsx"),
        ("grid.csv -o d.xlsx", "d.xlsx"),
        ("plain.ods -o e.ods", "e.ods"),
        ("plain.xls", "plain.xls.pencilled.xlsx"),
        ("6.txt", "6.pencilled.txt"),
        ("16.txt", "16.pencilled.txt"),
        ("16.txt -o f.xlsx", "f.xlsx"),
    ] {
        let written = scratch.json(&format!("pencil {line}"));
        let read = scratch.json(&format!("pencil {copy} --dry-run"));
        assert!(
            written.code < 2 && read.code == written.code,
            "{line}: {}{}",
            written.stderr,
            read.stderr
        );
        for key in ["clues", "entries", "candidates"] {
            assert_eq!(read.column(key), written.column(key), "{line}: {key}");
        }
    }
    assert!(scratch.text("list.pencilled.txt").starts_with("5\t3\t124\t"));
}

#[test]
fn a_list_that_keeps_its_strings_says_how_to_get_grids() {
    let scratch = Scratch::new();
    let run = scratch.write("a.csv", format!("name,puzzle\none,{PUZZLE}\n")).run("pencil a.csv");
    assert!(run.stderr.contains("-o NAME.txt"), "{}", run.stderr);
}

#[test]
fn marks_written_by_this_release_stay_readable() {
    let scratch = Scratch::new();
    let record = scratch
        .copy("tests/data/format-2-pencil.xlsx")
        .json("solve format-2-pencil.xlsx -o a.xlsx")
        .record();
    assert_eq!(record["entries"], with(&".".repeat(81), 1, 3, '4'));
    assert_eq!(size(&scratch.book("a.xlsx"), "E5"), "16");
}

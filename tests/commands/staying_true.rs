//! A workbook says after a run what it said before, and a copy in another format as much as it can.

use crate::support::book::Book;
use crate::support::{PUZZLE, Run, Scratch, csv};

const SHEET: &str = "xl/worksheets/sheet1.xml";

fn after(job: &str, name: &str, output: &str) -> (Run, Book, Scratch) {
    let scratch = Scratch::new();
    let run = scratch
        .copy(&format!("tests/data/faults/losing/{name}"))
        .run(&format!("{job} {name} -o {output}"));
    assert!(run.code < 2, "{run:?}");
    (run, scratch.book(output), scratch)
}

#[test]
fn in_manual_calculation_formulas_keep_their_results() {
    let (run, book, scratch) = after("solve", "manual-calc.xlsx", "o.xlsx");
    let results = |book: Book| {
        Vec::from_iter(
            book.cells(0).into_values().filter(|it| it.formula.is_some()).map(|it| it.value),
        )
    };
    assert!(
        run.stderr.contains("recalculate")
            && !book.text("xl/workbook.xml").contains("fullCalcOnLoad")
    );
    assert_eq!(results(book), results(scratch.book("manual-calc.xlsx")));
    let (run, book, _) = after("solve", "manual-calc.ods", "o.ods");
    assert!(
        run.stderr.contains("recalculate")
            && !book.text("content.xml").contains("sudoku-sheets: was")
    );
}

#[test]
fn no_old_result_stays_where_a_formula_may_read_the_grid() {
    for (name, column, rows) in [("missed-inputs.xlsx", 'M', 7), ("array-rest.xlsx", 'K', 9)] {
        let (_, book, scratch) = after("solve", name, "o.xlsx");
        for row in 1..=rows {
            assert_eq!(book.cell(&format!("{column}{row}")).value, "", "{name}, {row}");
        }
        assert_eq!(scratch.json("check o.xlsx").record()["status"], "correct");
    }
}

#[test]
fn labelled_numbers_under_the_grid_are_the_users() {
    let (_, book, _) = after("solve", "own-numbers.xlsx", "o.xlsx");
    assert_eq!(["C10", "H10"].map(|address| book.cell(address).value), ["1287", "25"]);
}

#[test]
fn every_table_grows_and_none_over_another_or_a_sort() {
    let (_, book, _) = after("solve", "side-sort.xlsx", "o.xlsx");
    assert!(book.text(SHEET).contains(r#"<sortState ref="K2:L3">"#));
    for (name, ranges) in
        [("two-tables.xlsx", ["A1:F4", "A7:F10"]), ("empty-neighbour.xlsx", ["A1:B4", "D2:E4"])]
    {
        let (_, book, _) = after("solve", name, "o.xlsx");
        let tables = book.parts.keys().filter(|part| part.contains("tables/"));
        let found = tables.map(|part| {
            book.text(part).split(" ref=\"").nth(1).unwrap().split('"').next().unwrap()
        });
        assert_eq!(Vec::from_iter(found), ranges);
    }
}

#[test]
fn a_mere_save_elsewhere_leaves_our_sheet_ours() {
    for (job, sheets) in [("check", 1), ("reset", 0)] {
        let (_, book, _) = after(job, "google-saved.xlsx", "o.xlsx");
        assert_eq!(book.sheet_names().len(), 1 + sheets);
        let (_, book, _) = after(job, "marks-saved.ods", "o.ods");
        assert_eq!(book.text("content.xml").matches("table:name=\"Sudoku marks").count(), sheets);
    }
}

#[test]
fn a_copy_in_another_format_keeps_types_and_formats_and_names_the_rest() {
    let (run, book, _) = after("solve", "copy-changes-types.xls", "o.xlsx");
    assert!(book.text(SHEET).contains(r#"t="b""#) && !run.stderr.contains("comments"));
    assert_eq!((&*book.cell("M2").value, book.cell("M2").is_number), ("120045", false));
    for name in ["formulas.xls", "formulas.ods"] {
        let (run, book, _) = after("solve", name, "o.xlsx");
        assert!(["9", "0%"].contains(&&*book.cell("K3").number_format), "{name}");
        assert!(run.stderr.lines().count() == 1 && run.stderr.contains("formulas"), "{run:?}");
    }
}

#[test]
fn what_would_be_cut_short_or_never_end_is_refused() {
    let scratch = Scratch::new();
    scratch.write("wide.csv", csv(PUZZLE) + &"a,".repeat(20_000)).write("names.txt", "Ann\nBen\n");
    scratch.write("words.txt", format!("{}\n", "no puzzle here ".repeat(1000)).repeat(1200));
    std::fs::File::create(scratch.path("huge.ttf")).unwrap().set_len(1500 << 20).unwrap();
    for (line, limit) in [
        ("check wide.csv", "16,384 columns"),
        ("solve words.txt", "no puzzle"),
        ("generate --regions huge.ttf", "map"),
        ("generate --font huge.ttf -o a.pdf", "font"),
        ("generate -n 1000000000 --roster names.txt -o sheets", "one class"),
        ("generate -n 1000000000 -o a.pdf", "at most"),
    ] {
        scratch.run(line).assert_refused(&[limit]);
    }
    assert_eq!(scratch.files().len(), 4);
}

#[test]
fn a_count_past_a_thousand_is_exact() {
    let scratch = Scratch::new();
    // With its first row given, a 6x6 has 28,200,960 / 6! solutions.
    let run = scratch
        .write("a.txt", format!("123456{}", ".".repeat(30)))
        .json("inspect a.txt --size 6 --count-to 50000");
    assert_eq!([run.column("solution_count"), run.column("count_is_exact")], [["39168"], ["true"]]);
    assert_eq!(
        scratch.json("inspect a.txt --size 6 --count-to 2500").column("solution_count"),
        ["2500"]
    );
}

//! What depends on the cells that we write stays right: formulas, tables, filters and formats.

use rust_xlsxwriter::{Format, Formula, Table, TableColumn, Workbook, Worksheet};

use crate::libreoffice::resave;
use crate::support::book::Book;
use crate::support::sheet::{boxed, put, workbook};
use crate::support::{PUZZLE, Run, SOLUTION, Scratch};

const SHEET: &str = "xl/worksheets/sheet1.xml";
const TABLE: &str = "xl/tables/table1.xml";

/// Runs a job on a file in `tests/data/workbooks`, with the output in `out.xlsx`.
fn run_on(job: &str, name: &str) -> (Scratch, Run) {
    let scratch = Scratch::new();
    let run = scratch
        .copy(&format!("tests/data/workbooks/{name}"))
        .json(&format!("{job} {name} -o out.xlsx"));
    (scratch, run)
}

fn put_puzzle(sheet: &mut Worksheet) {
    put(sheet, (0, 0), PUZZLE, |index| boxed(Format::new(), index));
}

/// Formulas down column K, each with its result before solving and after. An empty one stays as saved.
const FORMULAS: [(&str, &str, &str); 10] = [
    ("SUM(A1:I1)", "15", "45"),
    ("K1*2", "30", "90"),
    ("IF(C1=\"\",\"to do\",\"done\")", "to do", "done"),
    ("SUM(TopRow)", "15", "45"),
    ("'Sum''s'!A1+1", "16", "46"),
    ("SUM(INDIRECT(\"A1:I1\"))", "15", "45"),
    ("K1=45", "FALSE", "TRUE"),
    ("SUM(M1:O1)", "8", "12"),
    ("A1+B1", "8", ""),
    ("LEN(\"C1\")+K9", "10", ""),
];

fn with_formulas() -> Vec<u8> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    put_puzzle(sheet);
    for (row, (formula, saved, _)) in (0..).zip(FORMULAS) {
        sheet.write_formula(row, 10, Formula::new(formula).set_result(saved)).unwrap();
    }
    sheet.write_array_formula(0, 12, 0, 14, Formula::new("A1:C1*1").set_result("5")).unwrap();
    sheet.write_number(0, 13, 3).unwrap();
    let sums = workbook.add_worksheet().set_name("Sum's").unwrap();
    sums.write_formula(0, 0, Formula::new("SUM(Sheet1!A1:I1)").set_result("15")).unwrap();
    workbook.define_name("TopRow", "=Sheet1!$A$1:$I$1").unwrap();
    workbook.save_to_buffer().unwrap()
}

#[test]
fn only_the_formulas_that_depend_on_our_cells_lose_their_results() {
    let scratch = Scratch::new();
    scratch.write("a.xlsx", with_formulas()).run("solve a.xlsx");
    let solved = scratch.book("a.solved.xlsx");
    for (row, (formula, saved, new)) in (1..).zip(FORMULAS) {
        let cell = solved.cell(&format!("K{row}"));
        assert_eq!(
            (cell.formula.as_deref(), &*cell.value),
            (Some(formula), if new.is_empty() { saved } else { "" })
        );
    }
    scratch.run("check a.xlsx");
    assert_eq!(scratch.book("a.checked.xlsx").cell("K1").value, "15");
}

#[test]
fn a_shared_formula_is_followed_into_each_of_its_cells() {
    let book = Book::new(&workbook(|sheet| {
        put_puzzle(sheet);
        for (column, saved) in (10..).zip(["5", "3", "0"]) {
            sheet.write_formula(0, column, Formula::new("A1").set_result(saved)).unwrap();
        }
    }));
    let book = book
        .replace(SHEET, "<f>A1</f>", r#"<f t="shared" ref="K1:M1" si="0">A1</f>"#)
        .replace(SHEET, "<f>A1</f>", r#"<f t="shared" si="0"/>"#)
        .replace(SHEET, "<f>A1</f>", r#"<f t="shared" si="0"/>"#);
    let scratch = Scratch::new();
    scratch.write("a.xlsx", book.to_bytes()).run("solve a.xlsx");
    let solved = scratch.book("a.solved.xlsx");
    assert_eq!(["K1", "L1", "M1"].map(|cell| solved.cell(cell).value), ["5", "3", ""]);
}

#[test]
#[ignore = "needs LibreOffice"]
fn libreoffice_shows_the_new_results() {
    let scratch = Scratch::new();
    resave(scratch.write("a.xlsx", with_formulas()), "ods", &["a.xlsx".into()]);
    scratch.run("solve a.xlsx -o one.xlsx");
    scratch.run("solve saved/a.ods -o two.ods");
    resave(&scratch, "csv", &["one.xlsx".into(), "two.ods".into()]);
    for name in ["saved/one.csv", "saved/two.csv"] {
        let text = scratch.text(name);
        let shown: Vec<_> = text.lines().map(|line| line.split(',').nth(10).unwrap()).collect();
        assert_eq!(
            shown,
            FORMULAS.map(|(_, saved, new)| if new.is_empty() { saved } else { new }),
            "{name}"
        );
    }
}

/// A puzzle, and on a second sheet a grid of formulas that shows it.
pub fn with_a_mirror() -> Vec<u8> {
    let mut workbook = Workbook::new();
    put_puzzle(workbook.add_worksheet());
    let mirror = workbook.add_worksheet();
    for (index, symbol) in PUZZLE.chars().enumerate() {
        let cell = format!("Sheet1!{}{}", char::from(b'A' + index as u8 % 9), index / 9 + 1);
        let formula = Formula::new(format!("IF({cell}=\"\",\"-\",{cell})"))
            .set_result(symbol.to_string().replace('.', "-"));
        mirror
            .write_formula_with_format(
                index as u32 / 9,
                index as u16 % 9,
                formula,
                &boxed(Format::new(), index),
            )
            .unwrap();
    }
    workbook.save_to_buffer().unwrap()
}

#[test]
fn a_second_run_reads_the_same_grid_of_formulas() {
    let scratch = Scratch::new();
    scratch.write("a.xlsx", with_a_mirror());
    for line in ["solve a.xlsx -o b.xlsx", "solve b.xlsx -o c.xlsx", "solve c.xlsx --dry-run"] {
        let run = scratch.json(line);
        assert_eq!(
            (run.column("clues"), run.column("status")),
            (vec![PUZZLE.into(); 2], vec!["solved".into(); 2])
        );
    }
}

#[test]
fn a_table_takes_in_our_columns() {
    let (scratch, _) = run_on("solve", "table-list.xlsx");
    scratch.run("check out.xlsx -o again.xlsx");
    for (name, range, columns) in [("out.xlsx", "A1:F3", 6), ("again.xlsx", "A1:G3", 7)] {
        let book = scratch.book(name);
        assert_eq!(book.text(TABLE).matches(&format!("ref=\"{range}\"")).count(), 2);
        assert_eq!(book.rows(0)[0].len(), columns);
    }
}

/// A list in B3:C5, under a wide title.
fn list(dress: impl FnOnce(&mut Worksheet)) -> Vec<u8> {
    workbook(|sheet| {
        sheet.merge_range(0, 0, 0, 9, "Puzzles of the week", &Format::new()).unwrap();
        sheet
            .write_row_matrix(2, 1, [["name", "puzzle"], ["one", PUZZLE], ["two", PUZZLE]])
            .unwrap();
        dress(sheet);
    })
}

fn add_table(sheet: &mut Worksheet) {
    let columns = ["name", "puzzle"].map(|name| TableColumn::new().set_header(name));
    sheet.add_table(2, 1, 4, 2, &Table::new().set_columns(&columns)).unwrap();
}

#[test]
fn our_columns_go_next_to_a_table_or_filter() {
    let scratch = Scratch::new();
    scratch.write("table.xlsx", list(add_table)).run("solve table.xlsx");
    let book = scratch.book("table.solved.xlsx");
    assert!(book.cell("D4").value == SOLUTION && book.text(TABLE).contains("ref=\"B3:G5\""));

    scratch
        .write(
            "filter.xlsx",
            list(|sheet| {
                sheet.autofilter(2, 1, 4, 2).unwrap();
            }),
        )
        .run("solve filter.xlsx");
    let book = scratch.book("filter.solved.xlsx");
    assert!(
        book.cell("D4").value == SOLUTION && book.text(SHEET).contains("<autoFilter ref=\"B3:G5\"")
    );
    assert!(book.text("xl/workbook.xml").contains("!$B$3:$G$5<"));
}

#[test]
fn a_table_with_no_room_beside_it_gets_a_note() {
    let scratch = Scratch::new();
    let crowded = list(|sheet| add_table(sheet.write_string(4, 4, "keep me").unwrap()));
    let run = scratch.write("a.xlsx", crowded).json("solve a.xlsx");
    assert!(run.stderr.contains("extend it over them before sorting"), "{run:?}");
    let book = scratch.book("a.solved.xlsx");
    assert_eq!(book.text(TABLE), scratch.book("a.xlsx").text(TABLE));
    assert_eq!([book.cell("E5").value, book.cell("K4").value], ["keep me", SOLUTION]);
}

#[test]
fn a_tables_header_stays_as_it_was() {
    let (scratch, _) = run_on("solve", "table-header-case.xlsx");
    let (before, after) =
        (scratch.book("table-header-case.xlsx").rows(0), scratch.book("out.xlsx").rows(0));
    assert!(after[0].starts_with(&before[0]) && after[1].contains(&SOLUTION.into()), "{after:?}");
}

#[test]
fn figures_stay_off_dates_tables_and_what_formulas_read() {
    for (name, row) in
        [("date-time-under-grid.xlsx", 10), ("table-totals.xlsx", 11), ("whole-column.xlsx", 10)]
    {
        let (scratch, run) = run_on("solve", name);
        assert!(run.stderr.contains("\"Sudoku results\""), "{run:?}");
        let (before, after) = (scratch.book(name), scratch.book("out.xlsx"));
        let under = |book: &Book| {
            book.cells(0)
                .into_iter()
                .filter(|(at, cell)| at.0 == row && cell.formula.is_none())
                .collect::<Vec<_>>()
        };
        assert_eq!(under(&before), under(&after), "{name}");
        assert_eq!(after.rows(after.sheets().len() - 1)[2][2], "solved");
    }
}

#[test]
fn marks_come_before_conditional_formats_until_they_are_mended() {
    let (scratch, _) = run_on("check", "cond-format.xlsx");
    let rules = |book: &Book| book.text(SHEET).split_once("</sheetData>").unwrap().1.to_owned();
    let marked = rules(&scratch.book("out.xlsx"));
    assert!(marked.starts_with("<conditionalFormatting sqref=\"A1 C1 C9\">"), "{marked}");
    assert!(
        marked.contains("priority=\"1\" stopIfTrue=\"1\"")
            && marked.contains("priority=\"2\" operator")
    );

    scratch.run("check out.xlsx -o again.xlsx");
    assert_eq!(rules(&scratch.book("again.xlsx")), marked);
    scratch
        .write("mended.xlsx", scratch.book("out.xlsx").typed("C1", "4").to_bytes())
        .run("check mended.xlsx");
    assert_eq!(rules(&scratch.book("mended.checked.xlsx")).matches("<cfRule").count(), 1);
}

#[test]
fn red_and_magenta_differ_in_their_underline_which_goes_with_the_mark() {
    let (scratch, _) = run_on("check", "cond-format.xlsx");
    let book = scratch.book("out.xlsx");
    assert_eq!(["C1", "A1", "B1"].map(|cell| book.cell(cell).underline), ["double", "single", ""]);
    scratch.write("mended.xlsx", book.typed("C1", "4").to_bytes()).run("check mended.xlsx");
    let book = scratch.book("mended.checked.xlsx");
    assert_eq!(["C1", "A1"].map(|cell| book.cell(cell).underline), ["", ""]);
}

#[test]
fn answers_and_seconds_show_as_numbers() {
    let book = run_on("solve", "long-date.xlsx").0.book("out.xlsx");
    assert_eq!(book.cell("C1").number_format, "0");
    assert_eq!(book.cell("H10").number_format, "[<0.00001]0.0000000;[<0.01]0.00000;0.00");
}

#[test]
fn protection_and_a_signature_get_a_note() {
    let (scratch, run) = run_on("solve", "protected.xlsx");
    assert!(run.code == 0 && run.stderr.contains("sheet \"Puzzle\" is protected"), "{run:?}");
    assert!(scratch.book("out.xlsx").text(SHEET).contains("<sheetProtection"));

    // The signature is a stub that does not keep to Excel's rules, so its copy goes where that is not asked.
    let outputs = Scratch::new();
    let mut command = scratch.copy("tests/data/workbooks/signed-stub.xlsx").command(&[
        "solve",
        "signed-stub.xlsx",
        "-o",
    ]);
    command.arg(outputs.path("out.xlsx"));
    let run = scratch.finish(command, b"");
    assert!(run.code == 0 && run.stderr.contains("digital signature"), "{run:?}");
    assert_eq!(outputs.book("out.xlsx").grid(0, "A1"), SOLUTION);
}

#[test]
fn a_line_end_in_marked_rich_text_stays() {
    let (scratch, first) = run_on("check", "rich-newline.xlsx");
    let values =
        |name| scratch.book(name).cells(0).into_values().map(|cell| cell.value).collect::<Vec<_>>();
    assert_eq!(values("out.xlsx"), values("rich-newline.xlsx"));
    assert_eq!(scratch.json("check out.xlsx --dry-run").column("status"), first.column("status"));
}

#[test]
fn a_chart_on_the_results_sheet_stays() {
    let (scratch, _) = run_on("solve", "results-chart.xlsx");
    let (before, after) = (scratch.book("results-chart.xlsx"), scratch.book("out.xlsx"));
    let part = &before.sheets()[1].1;
    assert!(before.text(part).contains("<drawing") && before.text(part) == after.text(part));
    assert_eq!(after.sheet_names()[2], "Sudoku results 2");
}

#[test]
fn a_copy_keeps_hidden_sheets_dates_and_merges() {
    for name in ["dates.xls", "dates.ods"] {
        let book = run_on("solve", name).0.book("out.xlsx");
        assert!(
            book.text("xl/workbook.xml")
                .contains("name=\"Teacher notes\" sheetId=\"2\" state=\"hidden\"")
        );
        assert!(book.text(SHEET).contains("<mergeCell ref=\"A1:E1\""), "{name}");
        let dates = book
            .cells(0)
            .into_values()
            .filter(|cell| cell.number_format.to_lowercase().contains("yy"));
        assert_eq!(dates.map(|cell| cell.value).collect::<Vec<_>>(), ["46082"], "{name}");
    }
}

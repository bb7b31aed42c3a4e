use rust_xlsxwriter::Format;
use serde_json::json;

use crate::seeded;
use crate::support::sheet::{bare, boxed, font, like_the_macro, put, two_tone, workbook};
use crate::support::{PUZZLE, SOLUTION, Scratch, csv, with};

fn solved(book: Vec<u8>) -> (serde_json::Value, crate::support::book::Book) {
    let scratch = Scratch::new();
    let record = scratch.write("a.xlsx", &book).json("solve a.xlsx").record();
    assert_eq!(scratch.read("a.xlsx"), book);
    (record, scratch.book("a.solved.xlsx"))
}

#[test]
fn answers_are_blue_and_figures_go_under_the_grid() {
    let (record, book) = solved(two_tone(PUZZLE, PUZZLE, &Format::new(), &Format::new()));
    assert_eq!(
        (&record["status"], &record["solution"], &record["solutions"]),
        (&json!("solved"), &json!(SOLUTION), &json!(1))
    );
    assert_eq!(
        (&record["sheet"], &record["range"], &record["line"]),
        (&json!("Sheet1"), &json!("A1:I9"), &json!(null))
    );
    assert_eq!(book.grid(0, "A1"), SOLUTION);
    assert_eq!(
        (book.cell("C1").font.as_str(), book.cell("A1").font.as_str()),
        ("FF0000FF", "theme=1")
    );
    assert_eq!(book.cell("C1").border_id, book.cell("F1").border_id);
    assert_eq!(
        ["B10", "C10", "G10"].map(|address| book.cell(address).value),
        ["tries", "51", "seconds"]
    );
    assert!(book.cell("C10").is_number && book.cell("H10").value.parse::<f64>().unwrap() > 0.0);
}

#[test]
fn a_wrong_entry_is_replaced_and_a_right_one_is_untouched() {
    let before = two_tone(
        &with(&with(PUZZLE, 1, 3, '4'), 1, 4, '2'),
        PUZZLE,
        &Format::new(),
        &font(0x00aa00),
    );
    let (record, book) = solved(before.clone());
    assert_eq!((&record["clues"], &record["wrong"]), (&json!(PUZZLE), &json!(["r1c4"])));
    assert_eq!(book.cell("C1"), crate::support::book::Book::new(&before).cell("C1"));
    assert_eq!((book.cell("D1").value.as_str(), book.cell("D1").font.as_str()), ("6", "FF0000FF"));
}

#[test]
fn answers_on_a_dark_fill_are_light() {
    let dark = font(0xffffff).set_background_color(0x202020);
    assert_eq!(solved(two_tone(PUZZLE, PUZZLE, &dark, &dark)).1.cell("C1").font, "FF7FC8FF");
    // A solid fill that names no colour is black.
    let book = crate::support::book::Book::new(&two_tone(PUZZLE, PUZZLE, &dark, &dark));
    let unnamed = book.replace("xl/styles.xml", r#"<fgColor rgb="FF202020"/>"#, "");
    assert_eq!(solved(unnamed.to_bytes()).1.cell("C1").font, "FF7FC8FF");
}

#[test]
fn of_several_solutions_one_that_keeps_the_entries_is_written() {
    let clues = SOLUTION.replace(['1', '2'], ".");
    for entry in ['1', '2'] {
        let (record, book) =
            solved(two_tone(&with(&clues, 1, 8, entry), &clues, &Format::new(), &font(0x0000ff)));
        assert_eq!((&record["status"], &record["solutions"]), (&json!("multiple"), &json!(2)));
        assert_eq!(record["solution"], book.grid(0, "A1"));
        assert_eq!(book.cell("H1").value, entry.to_string());
    }
    let hopeless = with(&clues, 1, 8, '9');
    let (record, book) = solved(two_tone(&hopeless, &clues, &Format::new(), &font(0x0000ff)));
    assert_eq!(
        (&record["status"], &record["solution"], book.grid(0, "A1")),
        (&json!("multiple"), &json!(null), hopeless)
    );
}

#[test]
fn a_faulty_grid_keeps_its_digits() {
    for (symbol, status) in [('1', "unsolvable"), ('5', "conflict"), ('a', "invalid")] {
        let grid = with(PUZZLE, 1, 3, symbol);
        let (record, book) = solved(two_tone(&grid, PUZZLE, &Format::new(), &Format::new()));
        assert_eq!((&record["status"], book.grid(0, "A1")), (&json!(status), grid));
        assert_eq!(book.cell("C1").fill == "FFFFC7CE", record["bad"] == json!(["r1c3"]));
    }
}

#[test]
fn the_macros_figures_are_replaced_and_other_content_is_not() {
    let with_row = |cells: &[(u16, f64)]| {
        workbook(|sheet| {
            put(sheet, (0, 0), PUZZLE, bare);
            cells.iter().for_each(|&(column, number)| drop(sheet.write_number(9, column, number)));
        })
    };
    let (_, book) = solved(with_row(&[(2, 167.0), (7, 0.25)]));
    assert_eq!((book.cell("C10").value.as_str(), book.sheet_names().len()), ("51", 1));

    let (_, book) = solved(workbook(|sheet| {
        put(sheet, (0, 0), PUZZLE, bare);
        sheet.write(9, 1, "Score").unwrap().write(9, 2, 87).unwrap().write(9, 7, 15).unwrap();
    }));
    assert_eq!(book.rows(0)[9].concat(), "Score8715");

    let (_, book) = solved(with_row(&[(2, 1000.0)]));
    assert_eq!((book.cell("C10").value.as_str(), book.cell("H10").value.as_str()), ("1000", ""));
    assert_eq!(book.sheet_names(), ["Sheet1", "Sudoku results"]);
    assert_eq!(book.rows(1)[2][..4], ["Sheet1", "A1:I9", "solved", "51"]);
}

#[test]
fn formulas_and_merged_cells_are_not_overwritten() {
    let (record, book) = solved(workbook(|sheet| {
        put(sheet, (0, 0), PUZZLE, |index| boxed(Format::new(), index));
        sheet.write_formula(0, 2, "=K1*2").unwrap().write_formula(0, 3, "=0").unwrap();
        sheet.merge_range(1, 1, 1, 2, "", &Format::new()).unwrap();
    }));
    assert_eq!(record["status"], "solved");
    assert_eq!((book.cell("C1").formula.as_deref(), book.cell("D1").formula), (Some("K1*2"), None));
    assert_eq!(["D1", "B2", "C2"].map(|address| book.cell(address).value), ["6", "7", ""]);
    assert_eq!(book.grid(1, "G3"), SOLUTION);
    assert!(book.text("xl/workbook.xml").contains("fullCalcOnLoad=\"1\""));
}

#[test]
fn nothing_is_written_inside_a_neighbouring_grid() {
    // The lower grid's first row is blank, so the cells for the figures look free.
    let lower = format!(".........{}", &SOLUTION[9..]);
    let scratch = Scratch::new();
    scratch.write(
        "a.xlsx",
        workbook(|sheet| {
            [(0, PUZZLE), (9, &lower)]
                .into_iter()
                .for_each(|(top, grid)| put(sheet, (top, 0), grid, bare))
        }),
    );
    assert_eq!(scratch.json("solve a.xlsx").column("range"), ["A1:I9", "A10:I18"]);
    assert_eq!(scratch.book("a.solved.xlsx").grid(0, "A10"), SOLUTION);
    scratch.run("solve a.xlsx --range A1:I9");
    assert_eq!(scratch.book("a.solved.xlsx").grid(0, "A10"), lower);
}

#[test]
fn no_stats_leaves_the_figures_out() {
    let scratch = Scratch::new();
    scratch.write("a.xlsx", like_the_macro(PUZZLE)).run("solve a.xlsx --no-stats");
    assert_eq!(scratch.book("a.solved.xlsx").rows(0).len(), 9);
}

#[test]
fn an_engine_that_runs_out_of_tries_gives_up() {
    let run = Scratch::new().json(&format!("solve {} --engine vba --max-tries 20", seeded::HARD));
    assert_eq!(
        (run.code, &run.record()["status"], &run.record()["solution"]),
        (1, &json!("gave-up"), &json!(null))
    );
}

#[test]
fn the_human_report_draws_few_grids_and_counts_many() {
    let scratch = Scratch::new();
    let clash = with(PUZZLE, 3, 6, '9');
    let few = scratch.write("a.csv", csv(&clash)).run("solve a.csv");
    assert!(
        few.stdout.contains("B3 and F3 both hold 9 in row 3") && few.stdout.contains("│ .  9* 8 │"),
        "{few:?}"
    );
    assert!(
        few.code == 1 && few.stderr.contains("-o NAME.xlsx") && !few.stdout.contains('\x1b'),
        "{few:?}"
    );

    let many = scratch
        .write("b.txt", format!("{}{clash}\n", format!("{PUZZLE}\n").repeat(20)))
        .run("solve b.txt --dry-run");
    assert!(
        many.stdout.starts_with("b.txt, line 21: conflict\n")
            && many.stdout.ends_with("21 grids: 20 solved, 1 conflict\n"),
        "{many:?}"
    );
}

#[test]
fn the_extension_of_the_output_picks_its_format() {
    let scratch = Scratch::new();
    scratch
        .write("a.csv", format!("Title\n{}", csv(PUZZLE)))
        .write("b.xlsx", like_the_macro(PUZZLE));
    scratch.run("solve a.csv -o a.xlsx");
    let book = scratch.book("a.xlsx");
    assert_eq!(
        (
            book.cell("A1").value.as_str(),
            book.grid(0, "A2").as_str(),
            book.cell("C2").font.as_str()
        ),
        ("Title", SOLUTION, "FF0000FF")
    );
    assert_ne!(book.cell("A2").border_id, book.cell("B3").border_id);

    scratch.run("solve b.xlsx -o b.csv");
    scratch.run("solve b.xlsx -o b.txt");
    scratch.run(&format!("solve {PUZZLE} -o c.xlsx"));
    assert_eq!(
        (scratch.text("b.csv"), scratch.text("b.txt")),
        (csv(SOLUTION) + "\n", format!("{SOLUTION}\n"))
    );
    assert_eq!(scratch.book("c.xlsx").grid(0, "A1"), SOLUTION);
    scratch.run("solve b.xlsx -o b.pdf").assert_refused(&["b.pdf", ".xlsx"]);
}

#[test]
fn results_do_not_depend_on_the_threads() {
    let scratch = Scratch::new();
    scratch.write(
        "a.txt",
        seeded::variations(&seeded::mixed(1), 12_000, 2)
            .iter()
            .map(|grid| format!("{grid}\n"))
            .collect::<String>(),
    );
    let [one, four] =
        ["1", "4"].map(|threads| scratch.json(&format!("solve a.txt --dry-run -j {threads}")));
    assert_eq!(one.column("line"), (1..=12_000).map(|line| line.to_string()).collect::<Vec<_>>());
    for key in ["line", "status", "solution", "tries"] {
        assert_eq!(one.column(key), four.column(key));
    }
}

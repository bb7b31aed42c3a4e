//! A second run changes nothing but the seconds, and mended cells get their old look back.

use rust_xlsxwriter::{Color, Format};

use crate::support::book::Book;
use crate::support::sheet::{bare, font, like_the_macro, put, two_tone, workbook};
use crate::support::{PUZZLE, SOLUTION, Scratch, csv, with};

pub fn cases() -> Vec<Vec<u8>> {
    let mistaken = with(&with(&with(PUZZLE, 1, 3, '7'), 1, 4, '2'), 9, 1, '3');
    vec![
        like_the_macro(PUZZLE),
        like_the_macro(&mistaken),
        like_the_macro(&with(PUZZLE, 1, 1, '3')),
        like_the_macro(&with(&mistaken, 5, 5, 'a')),
        two_tone(&mistaken, PUZZLE, &font(0x0000ff), &Format::new()),
        two_tone(&mistaken, PUZZLE, &Format::new().set_background_color(0xffff00), &Format::new()),
        two_tone(
            &mistaken,
            PUZZLE,
            &Format::new(),
            &Format::new().set_background_color(Color::Theme(5, 3)),
        ),
        workbook(|sheet| [0, 9].into_iter().for_each(|top| put(sheet, (top, 0), PUZZLE, bare))),
        csv(PUZZLE).into(),
        format!("{PUZZLE}\n{mistaken}\n{}\n", &PUZZLE[1..]).into(),
        format!("puzzle,solution\n{PUZZLE},{mistaken}\n{PUZZLE},{SOLUTION}\n").into(),
    ]
}

#[test]
fn a_second_run_finds_the_same_and_adds_no_styles() {
    for (index, case) in cases().into_iter().enumerate() {
        for job in ["solve", "check"] {
            let scratch = Scratch::new();
            let first = scratch.write("in", &case).json(&format!("{job} in -o one.xlsx"));
            let second = scratch.json(&format!("{job} one.xlsx -o two.xlsx"));
            let keys = if job == "solve" {
                &["clues", "status", "tries"][..]
            } else {
                &["clues", "status", "entries", "red", "wrong", "bad"]
            };
            for key in keys {
                assert_eq!(first.column(key), second.column(key), "case {index}, {job}, {key}");
            }
            let (one, two) = (scratch.book("one.xlsx"), scratch.book("two.xlsx"));
            // A malformed line only gains its status field once it stands in a workbook.
            if !first.column("status").contains(&"invalid".into()) || case.starts_with(b"PK") {
                assert_eq!(
                    (one.style_counts(), one.sheet_names()),
                    (two.style_counts(), two.sheet_names()),
                    "case {index}, {job}"
                );
                let timeless = |book: &Book| {
                    book.cells(0)
                        .into_iter()
                        .filter(|(_, cell)| !cell.style_name.contains("seconds"))
                        .collect::<Vec<_>>()
                };
                assert_eq!(timeless(&one), timeless(&two), "case {index}, {job}");
            }
        }
    }
}

#[test]
fn the_answers_that_solve_wrote_are_entries() {
    let scratch = Scratch::new();
    scratch
        .write("a.xlsx", two_tone(PUZZLE, PUZZLE, &font(0x0000ff), &font(0x0000ff)))
        .run("solve a.xlsx");
    let record = scratch.json("check a.solved.xlsx").record();
    assert_eq!((&record["status"], &record["clues"]), (&"correct".into(), &PUZZLE.into()));
}

#[test]
fn a_mended_cell_and_its_partner_get_their_old_look_back() {
    let entry = Format::new()
        .set_font_color(Color::Theme(6, 4))
        .set_background_color(0xeeeeee)
        .set_italic();
    for wrong in ['7', '1', 'a'] {
        let scratch = Scratch::new();
        scratch.write(
            "a.xlsx",
            two_tone(
                &with(&with(PUZZLE, 1, 3, wrong), 9, 1, '3'),
                PUZZLE,
                &Format::new().set_bold(),
                &entry,
            ),
        );
        assert_eq!(scratch.run("check a.xlsx").code, 1);
        assert_ne!(
            scratch.book("a.checked.xlsx").cell("C1").style_id,
            scratch.book("a.xlsx").cell("C1").style_id
        );

        scratch.write("mended.xlsx", scratch.book("a.checked.xlsx").typed("C1", "4").to_bytes());
        assert_eq!(scratch.json("check mended.xlsx --in-place").record()["status"], "incomplete");
        assert_eq!(
            scratch.book("mended.xlsx").cells(0),
            scratch.book("a.xlsx").typed("C1", "4").cells(0)
        );
    }
}

#[test]
fn a_copy_marked_against_its_puzzle_remembers_the_clues() {
    let scratch = Scratch::new();
    scratch.write(
        "a.xlsx",
        two_tone(
            &with(&with(SOLUTION, 1, 1, '1'), 1, 3, '9'),
            PUZZLE,
            &Format::new(),
            &Format::new(),
        ),
    );
    scratch.run(&format!("check a.xlsx --against {PUZZLE}"));
    scratch.write(
        "b.xlsx",
        scratch.book("a.checked.xlsx").typed("A1", "5").typed("C1", "4").to_bytes(),
    );
    for _ in 0..2 {
        let record = scratch.json("check b.xlsx --in-place").record();
        assert_eq!((&record["status"], &record["clues"]), (&"correct".into(), &PUZZLE.into()));
        assert!(
            scratch
                .book("b.xlsx")
                .cells(0)
                .values()
                .all(|cell| cell.fill.is_empty() && cell.font == "theme=1")
        );
    }
}

#[test]
fn figures_that_no_longer_hold_are_cleared() {
    let scratch = Scratch::new();
    scratch.write("a.xlsx", like_the_macro(PUZZLE)).run("solve a.xlsx");
    scratch.write("b.xlsx", scratch.book("a.solved.xlsx").typed("A1", "3").to_bytes());
    assert_eq!(scratch.json("solve b.xlsx").record()["status"], "conflict");
    assert_eq!(scratch.book("b.solved.xlsx").rows(0)[9].concat(), "");
}

#[test]
fn our_sheet_is_known_by_its_marker_and_not_by_its_name() {
    let scratch = Scratch::new();
    let book = workbook(|sheet| {
        put(sheet.set_name("Sudoku results").unwrap(), (0, 0), PUZZLE, bare);
        sheet.write_formula(0, 2, "=K1").unwrap();
    });
    scratch.write("a.xlsx", book).run("solve a.xlsx");
    let solved = scratch.book("a.solved.xlsx");
    assert_eq!(solved.sheet_names(), ["Sudoku results", "Sudoku results 2"]);
    scratch.write(
        "b.xlsx",
        solved.replace("xl/workbook.xml", "name=\"Sudoku results 2\"", "name=\"Mine\"").to_bytes(),
    );
    assert_eq!(scratch.json("solve b.xlsx").column("sheet"), ["Sudoku results"]);
    assert_eq!(scratch.book("b.solved.xlsx").sheet_names(), ["Sudoku results", "Mine"]);
}

/// The workbook was written by the first release, and must stay readable as it is.
#[test]
fn marks_of_format_1_are_read() {
    let scratch = Scratch::new();
    scratch.copy("tests/data/format-1.xlsx");
    let run = scratch.json("check format-1.xlsx");
    assert_eq!(run.column("clues"), [PUZZLE; 3]);
    assert_eq!(run.column("status"), ["correct", "conflict", "correct"]);
    assert_eq!(
        (&run.records()[1]["altered"], &run.records()[1]["wrong"]),
        (&vec!["r9c9"].into(), &vec!["r1c3", "r1c4"].into())
    );
    let (before, after) = (scratch.book("format-1.xlsx"), scratch.book("format-1.checked.xlsx"));
    assert!([0, 1, 3].into_iter().all(|sheet| before.cells(sheet) == after.cells(sheet)));
}

#[test]
fn marks_of_format_2_are_read() {
    for (name, status) in [
        ("format-2-formulas.xlsx", "correct"),
        ("format-2-marks.xlsx", "conflict"),
        ("format-2.ods", "conflict"),
    ] {
        let scratch = Scratch::new();
        scratch.copy(&format!("tests/data/{name}"));
        let record = scratch.json(&format!("check {name}")).record();
        assert_eq!(
            (&record["clues"], &record["status"]),
            (&PUZZLE.into(), &status.into()),
            "{name}"
        );
    }
}

#[test]
fn a_results_sheet_with_the_users_notes_is_kept() {
    let scratch = Scratch::new();
    let book =
        workbook(|sheet| [0, 9].into_iter().for_each(|top| put(sheet, (top, 0), PUZZLE, bare)));
    scratch.write("a.xlsx", book).run("solve a.xlsx");
    let note = r#"<row r="9"><c r="A9" t="inlineStr"><is><t>Mine</t></is></c></row></sheetData>"#;
    scratch.write(
        "b.xlsx",
        scratch
            .book("a.solved.xlsx")
            .replace("xl/worksheets/sudokuResults.xml", "</sheetData>", note)
            .to_bytes(),
    );
    for _ in 0..2 {
        scratch.run("solve b.xlsx --in-place");
        assert_eq!(
            scratch.book("b.xlsx").sheet_names(),
            ["Sheet1", "Sudoku results", "Sudoku results 2"]
        );
        assert_eq!(scratch.book("b.xlsx").rows(1)[8], ["Mine"]);
    }
}

#[test]
fn answers_that_the_user_has_made_black_are_clues() {
    let scratch = Scratch::new();
    scratch
        .write("a.xlsx", two_tone(PUZZLE, PUZZLE, &Format::new(), &Format::new()))
        .run("solve a.xlsx");
    scratch.write(
        "b.xlsx",
        scratch.book("a.solved.xlsx").replace("xl/styles.xml", "FF0000FF", "FF000000").to_bytes(),
    );
    assert_eq!(scratch.json("check b.xlsx").record()["clues"], SOLUTION);
}

#[test]
fn the_remark_of_format_3_is_ours() {
    let scratch = Scratch::new();
    scratch.copy("tests/data/format-3-remark.xlsx");
    assert_eq!(scratch.book("format-3-remark.xlsx").cell("D10").value, "one of several");
    assert_eq!(scratch.json("solve format-3-remark.xlsx").record()["status"], "multiple");
    scratch.run("reset format-3-remark.xlsx -o a.xlsx");
    assert_eq!(scratch.book("a.xlsx").cell("D10").value, "");
}

#[test]
fn the_blanks_and_notes_of_the_third_format_are_taken_off() {
    let (scratch, zeros) = (Scratch::new(), PUZZLE.replace('.', "0"));
    scratch.copy("tests/data/format-3-blanks.xlsx").run("reset format-3-blanks.xlsx -o a.xlsx");
    scratch.copy("tests/data/format-3-blanks.csv").run("reset format-3-blanks.csv -o a.csv");
    assert_eq!(scratch.book("a.xlsx").rows(0).concat().concat(), zeros);
    assert_eq!(scratch.text("a.csv"), csv(&zeros));
}

//! Which digits are clues, and which are entries.

use rust_xlsxwriter::{Color, Format};

use crate::support::book::Book;
use crate::support::sheet::{boxed, font, put, two_tone, workbook};
use crate::support::{PUZZLE, SOLUTION, Scratch, with};

const SHEET: &str = "xl/worksheets/sheet1.xml";

fn clues(book: Vec<u8>, flags: &str) -> String {
    Scratch::new()
        .write("a.xlsx", book)
        .json(&format!("check a.xlsx --dry-run {flags}"))
        .column("clues")
        .concat()
}

/// The puzzle with its first blanks answered rightly.
fn answered(count: usize) -> String {
    let last = PUZZLE.match_indices('.').nth(count - 1).unwrap().0;
    format!("{}{}", &SOLUTION[..=last], &PUZZLE[last + 1..])
}

fn fill(colour: u32) -> Format {
    Format::new().set_background_color(colour)
}

#[test]
fn the_clues_are_found_whichever_side_is_coloured() {
    let plain = Format::new();
    let looks = [
        (plain.clone(), font(0x0000ff)),
        (font(0x808080), font(0x00aa00)),
        (plain.clone(), plain.clone().set_font_color(Color::Theme(4, 3))),
        (plain.clone(), fill(0xffff00)),
        (font(0x0070c0), plain.clone()),
        (font(0x0000ff), plain.clone()),
        (fill(0xffff00), plain.clone()),
        (plain.clone(), fill(0xc6efce)),
        (fill(0xe2efda), plain.clone()),
        (fill(0xffff00), font(0xff0000)),
        (font(0x0070c0), font(0xff0000)),
        (font(0x0070c0), font(0x0000ff)),
        (plain.clone(), font(0x999999)),
        (plain.clone().set_bold(), plain.clone()),
        (plain.clone(), plain.clone().set_bold()),
        (plain.clone(), plain.clone().set_italic()),
        (plain.clone().set_font_size(16), plain.clone()),
        (plain.clone(), plain.clone().set_font_size(16)),
        (plain.clone(), plain.clone().set_unlocked()),
        (fill(0xd9d9d9), plain.clone()),
    ];
    for (index, (clue, other)) in looks.iter().enumerate() {
        for shown in [
            answered(1),
            with(PUZZLE, 1, 3, '1'),
            answered(20),
            with(&answered(20), 1, 3, '1'),
            answered(33),
            with(SOLUTION, 1, 3, '1'),
        ] {
            assert_eq!(
                clues(two_tone(&shown, PUZZLE, clue, other), ""),
                PUZZLE,
                "look {index}, {shown}"
            );
        }
    }
}

#[test]
fn digits_that_look_alike_are_all_clues() {
    let shown = answered(5);
    for (clue, other) in [(font(0x0000ff), font(0x0000ff)), (Format::new(), font(0x111111))] {
        assert_eq!(clues(two_tone(&shown, PUZZLE, &clue, &other), ""), shown);
    }
}

#[test]
fn fills_that_shade_boxes_rows_or_columns_say_nothing() {
    let patterns: [fn(usize) -> bool; 3] = [
        |index| (index / 27 + index % 9 / 3) % 2 == 1,
        |index| index / 9 == 4,
        |index| index % 9 == 0,
    ];
    for is_shaded in patterns {
        let book = workbook(|sheet| {
            put(sheet, (0, 0), SOLUTION, |index| {
                boxed(if is_shaded(index) { fill(0xffcc66) } else { Format::new() }, index)
            })
        });
        assert_eq!(clues(book, ""), SOLUTION);
    }
}

#[test]
fn too_few_plain_digits_are_no_puzzle_unless_the_rest_is_the_macros_blue() {
    let few = format!("{}{}", &SOLUTION[..10], ".".repeat(71));
    assert_eq!(clues(two_tone(SOLUTION, &few, &Format::new(), &font(0x00aa00)), ""), SOLUTION);
    assert_eq!(clues(two_tone(SOLUTION, &few, &Format::new(), &font(0x0000ff)), ""), few);
}

#[test]
fn each_mode_of_the_flag_overrules() {
    let book = || {
        let format = |index| match index {
            2 => font(0x0000ff).set_bold(),
            3 => font(0xff8800).set_bold(),
            5 => fill(0xffff00).set_bold(),
            6 => Format::new(),
            _ => Format::new().set_bold(),
        };
        workbook(|sheet| put(sheet, (0, 0), &answered(4), format))
    };
    for (mode, first_row) in [
        ("blue", "53.6789"),
        ("coloured", "53..789"),
        ("filled", "53467.9"),
        ("not-bold", "534678."),
        ("none", "5346789"),
    ] {
        assert_eq!(&clues(book(), &format!("--entries {mode}"))[..7], first_row, "{mode}");
    }
}

#[test]
fn the_macros_red_and_magenta_are_marks_on_clues() {
    let format =
        |index| boxed(font([0xff00ff, 0, 0xff0000].get(index).copied().unwrap_or(0)), index);
    let scratch = Scratch::new();
    scratch.write("a.xlsx", workbook(|sheet| put(sheet, (0, 0), &answered(1), format)));
    assert_eq!(scratch.json("solve a.xlsx").record()["clues"], answered(1));
    let book = scratch.book("a.solved.xlsx");
    assert_eq!([book.cell("A1").font, book.cell("C1").font], ["", ""]);
}

#[test]
fn every_way_to_colour_a_font_is_read() {
    // Column A holds a 5 in each way; conditional formats, in row 11, are not evaluated.
    let scratch = Scratch::new();
    scratch.copy("tests/data/made/colours.xlsx").copy("tests/data/made/colours.ods");
    let coloured_rows = |line: &str| -> Vec<usize> {
        let entries = scratch.json(&format!("check {line} --dry-run")).column("entries").concat();
        (0..9).filter(|row| &entries[row * 9..][..1] == "5").map(|row| row + 1).collect()
    };
    assert_eq!(
        coloured_rows("colours.xlsx --range A1:I9 --entries coloured"),
        [1, 2, 3, 4, 5, 7, 8]
    );
    assert_eq!(coloured_rows("colours.xlsx --range A1:I9 --entries blue"), [1, 4, 7, 8]);
    assert_eq!(coloured_rows("colours.xlsx --range A9:I17 --entries blue"), [4]);
    assert_eq!(coloured_rows("colours.ods --range A1:I9 --entries coloured")[..3], [1, 2, 3]);
}

#[test]
fn a_cell_without_a_style_takes_its_rows_or_columns() {
    let in_row = workbook(|sheet| {
        put(sheet.set_row_format(0, &font(0x0000ff)).unwrap(), (0, 0), &answered(1), |_| {
            Format::new().set_bold()
        })
    });
    let in_column = workbook(|sheet| {
        put(sheet.set_column_format(2, &font(0x0000ff)).unwrap(), (0, 0), &answered(1), |_| {
            Format::new().set_bold()
        })
    });
    for bytes in [in_row, in_column] {
        let book = Book::new(&bytes);
        let styled = format!("<c r=\"C1\" s=\"{}\">", book.cell("C1").style_id);
        assert_eq!(clues(book.replace(SHEET, &styled, "<c r=\"C1\">").to_bytes(), ""), PUZZLE);
    }
}

#[test]
fn a_mark_shows_on_a_digit_that_is_coloured_by_rich_text_or_its_number_format() {
    let scratch = Scratch::new();
    let book = workbook(|sheet| {
        put(sheet, (0, 0), PUZZLE, |index| boxed(Format::new(), index));
        sheet.write_rich_string(0, 2, &[(&font(0x0000ff), "7"), (&Format::new(), " ")]).unwrap();
        sheet.write_number_with_format(0, 3, 3, &Format::new().set_num_format("[Blue]0")).unwrap();
    });
    let first = scratch.write("a.xlsx", book).json("check a.xlsx").record();
    assert_eq!((&first["clues"], &first["red"]), (&PUZZLE.into(), &vec!["r1c3", "r1c4"].into()));
    let marked = scratch.book("a.checked.xlsx");
    assert_eq!([marked.cell("C1").font, marked.cell("D1").font], ["FFFF0000", "FFFF0000"]);
    assert!(marked.text(SHEET).contains(">7 </t>"));
    assert_eq!(scratch.json("check a.checked.xlsx").record()["entries"], first["entries"]);
}

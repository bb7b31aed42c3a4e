//! Write-back loses nothing.

use fastrand::Rng;
use rust_xlsxwriter::{Format, Workbook};

use crate::support::book::Book;
use crate::support::sheet::{boxed, like_the_macro, put, workbook};
use crate::support::{PUZZLE, SOLUTION, Scratch};

const BOOKKEEPING: [&str; 4] =
    ["xl/worksheets/sheet1.xml", "xl/styles.xml", "xl/workbook.xml", "[Content_Types].xml"];

fn assert_rest_is_identical(before: &Book, after: &Book) {
    assert!(before.parts.keys().eq(after.parts.keys()));
    for (name, content) in
        before.parts.iter().filter(|(name, _)| !BOOKKEEPING[..3].contains(&name.as_str()))
    {
        assert!(*content == after.parts[name], "{name} changed");
    }
    let tail =
        |book: &Book| book.text(BOOKKEEPING[0]).split_once("</sheetData>").unwrap().1.to_owned();
    assert_eq!(tail(before), tail(after));
    assert_eq!(after.grid(0, "A1"), SOLUTION);
}

#[test]
fn charts_images_tables_and_the_like_are_kept() {
    let scratch = Scratch::new();
    // Its table of two rows and two columns is no 4x4.
    assert_eq!(scratch.copy("tests/data/made/rich.xlsx").run("solve rich.xlsx").code, 0);
    assert_rest_is_identical(&scratch.book("rich.xlsx"), &scratch.book("rich.solved.xlsx"));
}

#[test]
fn macros_are_kept_and_never_dropped_by_an_extension() {
    let scratch = Scratch::new();
    scratch.write("blob.bin", (0..=255).collect::<Vec<u8>>());
    let mut with_macros = Workbook::new();
    put(with_macros.add_worksheet(), (0, 0), PUZZLE, |index| boxed(Format::new(), index));
    with_macros
        .add_vba_project(scratch.path("blob.bin"))
        .unwrap()
        .save(scratch.path("a.xlsm"))
        .unwrap();
    scratch.run("solve a.xlsm");
    assert_rest_is_identical(&scratch.book("a.xlsm"), &scratch.book("a.solved.xlsm"));
    assert_eq!(scratch.book("a.solved.xlsm").parts["xl/vbaProject.bin"], scratch.read("blob.bin"));
    scratch.run("solve a.xlsm -o b.xlsx").assert_refused(&["macros"]);

    scratch.write("c.xlsx", like_the_macro(PUZZLE)).run("solve c.xlsx -o c.xlsm");
    assert!(scratch.book("c.xlsm").text(BOOKKEEPING[3]).contains("macroEnabled"));
}

#[test]
fn every_dialect_is_read_and_written() {
    for (name, output) in [
        ("plain.xlsx", "plain.solved.xlsx"),
        ("bad_style_id.xlsx", "bad_style_id.solved.xlsx"),
        ("far_cq.xlsx", "far_cq.solved.xlsx"),
        ("far_xfd.xlsx", "far_xfd.solved.xlsx"),
        ("no_r.xlsx", "no_r.solved.xlsx"),
        ("no_styles.xlsx", "no_styles.solved.xlsx"),
        ("prefixed.xlsx", "prefixed.solved.xlsx"),
        ("strict.xlsx", "strict.solved.xlsx"),
        ("plain.xls", "plain.xls.solved.xlsx"),
        ("xlsx_renamed.xls", "xlsx_renamed.xls.solved.xlsx"),
    ] {
        let scratch = Scratch::new();
        let run = scratch.copy(&format!("tests/data/made/{name}")).json(&format!("solve {name}"));
        assert_eq!(run.record()["clues"], PUZZLE, "{name}");
        assert!(!run.stderr.contains("colours"), "{name}");
        let book = scratch.book(output);
        assert_eq!(
            (book.grid(0, "A1").as_str(), book.cell("C1").font.as_str()),
            (SOLUTION, "FF0000FF"),
            "{name}"
        );
        assert_eq!(
            scratch.json(&format!("check {output} --dry-run")).record()["clues"],
            PUZZLE,
            "{name}"
        );
    }
    let scratch = Scratch::new();
    scratch.copy("tests/data/made/csv_renamed.xlsx").run("solve csv_renamed.xlsx");
    assert!(scratch.text("csv_renamed.xlsx.solved.csv").starts_with("5,3,4,6,7,8,9,1,2"));
}

#[test]
fn xlsb_is_read() {
    let record = |kind: u16, body: &[u8]| {
        let kind =
            if kind < 0x80 { vec![kind as u8] } else { vec![kind as u8 | 0x80, (kind >> 7) as u8] };
        [&kind, &[body.len() as u8][..], body].concat()
    };
    let wide = |text: &str| {
        [
            (text.len() as u32).to_le_bytes().to_vec(),
            text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        ]
        .concat()
    };
    let words =
        |words: &[u32]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<u8>>();
    let mut sheet =
        [record(129, &[]), record(148, &words(&[0, 8, 0, 8])), record(145, &[])].concat();
    for (index, symbol) in (0..).zip(PUZZLE.chars()) {
        if index % 9 == 0 {
            sheet.extend(record(0, &words(&[index / 9, 0, 0, 0, 0])));
        }
        sheet.extend(symbol.to_digit(10).into_iter().flat_map(|digit| {
            record(5, &[words(&[index % 9, 0]), f64::from(digit).to_le_bytes().into()].concat())
        }));
    }
    sheet.extend([record(146, &[]), record(130, &[])].concat());
    let workbook = [
        record(131, &[]),
        record(143, &[]),
        record(156, &[words(&[0, 1]), wide("rId1"), wide("Grid")].concat()),
        record(144, &[]),
        record(132, &[]),
    ];
    let mut book = Book::new(&like_the_macro(PUZZLE));
    let relationships = book.text("xl/_rels/workbook.xml.rels").replace("sheet1.xml", "sheet1.bin");
    book = book.replace("_rels/.rels", "workbook.xml", "workbook.bin");
    book.parts.retain(|name, _| !name.starts_with("xl/"));
    book.parts.extend([
        ("xl/workbook.bin".into(), workbook.concat()),
        ("xl/worksheets/sheet1.bin".into(), sheet),
        ("xl/_rels/workbook.bin.rels".into(), relationships.into()),
    ]);

    let scratch = Scratch::new();
    let run = scratch.write("a.xlsb", book.to_bytes()).json("solve a.xlsb");
    assert!(run.stderr.contains("colours"), "{run:?}");
    let record = run.record();
    assert_eq!((&record["sheet"], &record["clues"]), (&"Grid".into(), &PUZZLE.into()));
    assert_eq!(scratch.book("a.xlsb.solved.xlsx").grid(0, "A1"), SOLUTION);
}

#[test]
fn a_replaced_constant_formula_leaves_the_calculation_chain() {
    let scratch = Scratch::new();
    scratch.copy("tests/data/made/rich.xlsx");
    let book = scratch.book("rich.xlsx").replace(
        BOOKKEEPING[0],
        "<c r=\"C1\" s=\"3\"/>",
        "<c r=\"C1\" s=\"3\"><f>0</f><v>0</v></c>",
    );
    scratch
        .write(
            "a.xlsx",
            book.replace("xl/calcChain.xml", "<c ", "<c r=\"C1\" i=\"1\"/><c ").to_bytes(),
        )
        .run("solve a.xlsx");
    let solved = scratch.book("a.solved.xlsx");
    assert!(solved.cell("C1").value == "4" && !solved.parts.contains_key("xl/calcChain.xml"));
}

#[test]
fn absent_cells_take_the_style_of_their_row_or_column() {
    let scratch = Scratch::new();
    let book = workbook(|sheet| {
        put(sheet, (0, 0), PUZZLE, crate::support::sheet::bare);
        sheet
            .set_row_format(1, &Format::new().set_bold())
            .unwrap()
            .set_column_format(2, &Format::new().set_background_color(0xdddddd))
            .unwrap();
    });
    scratch.write("a.xlsx", book).run("solve a.xlsx");
    let solved = scratch.book("a.solved.xlsx");
    assert_eq!(
        (solved.cell("B2").bold, solved.cell("C1").fill.as_str(), solved.cell("D1").fill.as_str()),
        (true, "FFDDDDDD", "")
    );
}

#[test]
fn patching_any_workbook_changes_only_the_cells_it_meant_to() {
    let mut rng = Rng::with_seed(8);
    for _ in 0..40 {
        let (top, left) = (rng.u32(0..6), rng.u16(0..6));
        let formats = [
            Format::new(),
            Format::new().set_bold(),
            Format::new().set_background_color(0xdddddd),
            Format::new().set_num_format("0.00"),
        ];
        let choices: Vec<usize> = (0..81).map(|_| rng.usize(..formats.len())).collect();
        let before = workbook(|sheet| {
            for _ in 0..60 {
                let (row, column, format) =
                    (rng.u32(0..22), rng.u16(0..22), &formats[rng.usize(..formats.len())]);
                match rng.u8(..4) {
                    0 => sheet.write_string_with_format(row, column, " <a & \"b\"> ", format),
                    1 => sheet.write_number_with_format(row, column, 1000.5, format),
                    2 => {
                        sheet.write_formula_with_format(row, column, "=IF(A1>0,\"</c>\",1)", format)
                    }
                    _ => sheet.write_blank(row, column, format),
                }
                .unwrap();
            }
            for index in 0..81 {
                sheet.clear_cell(top + index / 9, left + index as u16 % 9);
            }
            put(sheet, (top, left), PUZZLE, |index| formats[choices[index]].clone());
        });
        let scratch = Scratch::new();
        let range = format!(
            "{}{}:{}{}",
            (b'A' + left as u8) as char,
            top + 1,
            (b'I' + left as u8) as char,
            top + 9
        );
        assert_eq!(
            scratch.write("a.xlsx", &before).run(&format!("solve a.xlsx --range {range}")).code,
            0
        );

        let (before, after) = (Book::new(&before).cells(0), scratch.book("a.solved.xlsx").cells(0));
        assert!(before.keys().all(|at| after.contains_key(at)));
        for (at, new) in after.iter().filter(|(at, new)| before.get(at) != Some(new)) {
            let (row, column) = (
                at.0.wrapping_sub(top + 1) as usize,
                at.1.wrapping_sub(u32::from(left) + 1) as usize,
            );
            let old = before.get(at).cloned().unwrap_or_default();
            assert!(
                old.value.is_empty() && old.formula.is_none() && old.fill == new.fill,
                "{at:?} was {old:?}"
            );
            match row {
                ..9 if column < 9 => assert_eq!(
                    (new.value.as_str(), new.bold),
                    (&SOLUTION[row * 9 + column..][..1], old.bold)
                ),
                _ => assert!(row == 9 && [1, 2, 6, 7].contains(&column), "{at:?} became {new:?}"),
            }
        }
    }
}

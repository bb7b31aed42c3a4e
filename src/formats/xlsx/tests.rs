//! The survey and calamine keep in step, however the cells are spelt.

use std::io::Cursor;

use fastrand::Rng;
use rust_xlsxwriter::{Format, Workbook};

use super::Xlsx;
use crate::formats::archive::Archive;
use crate::formats::repack::Repacker;
use crate::formats::{Fault, Reserved, SheetInfo, Source, Visitor};
use crate::sheet::SheetCell;

const TEXTS: [&str; 10] =
    ["5", "Puzzle 1", "問題", " 5", "5\u{a0}", "a&amp;b", "a_x000D_b", "a\r\nb", "a>b", ""];
const NUMBERS: [&str; 10] = ["0", "5", "12", "007", "0.000001", "5.", ".5", "1E3", "-1", ""];

impl Visitor for Vec<String> {
    fn begin(&mut self, _: &SheetInfo) -> Result<bool, Fault> {
        Ok(true)
    }

    fn row(&mut self, row: u32, cells: &[SheetCell<'_>]) -> Result<(), Fault> {
        self.extend(cells.iter().map(|cell| format!("{row} {cell:?}")));
        Ok(())
    }

    fn end(&mut self, _: Reserved) -> Result<(), Fault> {
        Ok(())
    }
}

/// Two sheets with these rows. Style 1 is a date, 2 a duration and 3 a red number; the strings are `TEXTS`.
fn workbook(head: &str, rows: &[u8]) -> Archive {
    let open = |bytes: Vec<u8>| Archive::open(Source::new(Cursor::new(bytes))).unwrap();
    let mut book = Workbook::new();
    book.add_worksheet();
    let sheet = book.add_worksheet();
    for (column, code) in (0..).zip(["yyyy-mm-dd", "[h]:mm", "[Red]0"]) {
        sheet.write_with_format(0, column, "x", &Format::new().set_num_format(code)).unwrap();
    }
    let (mut original, mut copy) = (open(book.save_to_buffer().unwrap()), Cursor::default());
    let sheet =
        [b"<worksheet>", head.as_bytes(), b"<sheetData>", rows, b"</sheetData></worksheet>"]
            .concat();
    let strings = TEXTS.map(|text| format!("<si><t>{text}</t></si>")).concat();
    let replaced = [
        ("xl/worksheets/sheet1.xml", sheet.clone()),
        ("xl/worksheets/sheet2.xml", sheet),
        ("xl/sharedStrings.xml", format!("<sst>{strings}</sst>").into()),
    ];
    let mut zip = Repacker::new(&mut copy);
    for index in 0..original.zip.len() {
        match replaced.iter().find(|(part, _)| original.find(part) == Some(index)) {
            Some((part, bytes)) => zip.write(part, bytes).unwrap(),
            None => zip.copy(&mut original, index).unwrap(),
        }
    }
    zip.finish(&original, false).unwrap();
    open(copy.into_inner())
}

fn cells_of(rows: &[u8], has_spare_thread: bool) -> Result<Vec<String>, Fault> {
    let (mut book, mut cells) = (Xlsx::open(workbook("", rows))?, Vec::new());
    book.has_spare_thread = has_spare_thread;
    book.visit(&mut cells).map(|()| cells)
}

fn random_cell(address: &str, rng: &mut Rng) -> String {
    let style = ["", " s=\"0\"", " s=\"1\"", " s=\"2\"", " s=\"3\"", " s=\"99\""][rng.usize(..6)];
    let pick = rng.usize(..10);
    let content = match rng.u8(..6) {
        0 => "/>".into(),
        1 => format!(" t=\"s\"><v>{pick}</v></c>"),
        2 => format!(" t=\"inlineStr\"><is><t>{}</t></is></c>", TEXTS[pick]),
        3 => format!(" t=\"n\"><v>{}</v></c>", NUMBERS[pick]),
        4 => format!("><f>A1</f><v>{}</v></c>", NUMBERS[pick]),
        _ => format!("><v>{}</v></c>", NUMBERS[pick]),
    };
    format!("<c r=\"{address}\"{style}{content}")
}

#[test]
fn cells_are_read_alike_on_any_number_of_threads() {
    let mut rng = Rng::with_seed(5);
    let row = |row| {
        let cells =
            ["A", "B", "Z", "AA", "XFD"].map(|at| random_cell(&format!("{at}{row}"), &mut rng));
        format!("<row r=\"{row}\">{}</row>", cells.concat())
    };
    let rows: String = (1..=2000).map(row).collect();
    // A second space makes every cell an unusual one, which the survey has no short cut for.
    let expected = cells_of(rows.replace("<c ", "<c  ").as_bytes(), false).unwrap();
    assert_eq!(expected.len(), 2 * 2000 * 5);
    for has_spare_thread in [false, true] {
        let cells = cells_of(rows.as_bytes(), has_spare_thread).unwrap();
        assert_eq!(cells.len(), expected.len());
        cells.iter().zip(&expected).for_each(|(cell, expected)| assert_eq!(cell, expected));
    }
}

#[test]
fn lines_of_no_extent_are_hidden_and_so_may_be_those_that_are_not_listed() {
    let head = r#"<sheetFormatPr zeroHeight="1" defaultColWidth="0"/>
        <cols><col min="3" max="16383" width="9"/><col min="1" max="1" width="0.0"/></cols>"#;
    let rows =
        br#"<row r="2" ht="0.5"/><row r="3" ht="0"/><row r="4" hidden="0"><c r="C4"/></row>"#;
    let mut told = crate::formats::tests::Told::default();
    Xlsx::open(workbook(head, rows)).unwrap().visit(&mut told).unwrap();
    assert_eq!(told.hidden_columns, [0, 1, 16383]);
    assert_eq!(told.hidden_rows[..4], [0, 2, 4, 5]);
}

#[test]
fn damage_among_usual_cells_is_refused() {
    let first = br#"<row r="1"><c r="A1"><v>1</v></c></row>"#;
    assert_eq!(cells_of(first, false).unwrap().len(), 2);
    let damaged: [&[u8]; 6] = [
        b"\xff<row r=\"2\"><c r=\"A2\"/></row>",
        b"<row r=\"2\" x=\"\xff\"><c r=\"A2\"/></row>",
        b"<row r=\"2\"><c r=\"A2\"/>\xff</row>",
        br#"<row r="2"><c r="A2"/><extLst><c r="B2"/></extLst></row>"#,
        br#"<row r="2"><c r="A2" t="s"><v>10</v></c></row>"#,
        br#"<row r="2"><c r="A2" t="n"><v>1.2.3</v></c></row>"#,
    ];
    for rest in damaged {
        let read = cells_of(&[first, rest].concat(), false);
        assert!(matches!(read, Err(Fault::Damaged(_))), "{}", rest.escape_ascii());
    }
}

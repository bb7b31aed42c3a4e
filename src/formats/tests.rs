//! Every reader hands over the same of one workbook, which LibreOffice has saved in each format.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::ops::Range;

use super::new_workbook::NewWorkbook;
use super::{Book, Document, Fault, Notes, Offset, Patch, Reserved, SheetInfo, Source, Visitor};
use crate::sheet::{
    Address, Axis, Edits, Formula, GridEdit, GridRange, Line, Look, Paint, Rgb, Role, SheetCell,
};

const FORMATS: [&str; 4] = ["xlsx", "ods", "fods", "xls"];

/// What a reader tells of the active sheet.
#[derive(Default)]
pub struct Told {
    pub active: Vec<String>,
    pub cells: BTreeMap<String, (Look, Formula)>,
    pub hidden_rows: Vec<u32>,
    pub hidden_columns: Vec<u32>,
    pub reserved: Reserved,
    last_row: Option<u32>,
}

impl Visitor for Told {
    fn begin(&mut self, sheet: &SheetInfo) -> Result<bool, Fault> {
        self.active.extend(sheet.active.then(|| sheet.name.clone()));
        Ok(sheet.active)
    }

    fn hide(&mut self, axis: Axis, lines: Range<u32>) {
        assert!(self.last_row.is_none_or(|row| axis == Axis::Rows && row < lines.start));
        let hidden =
            if axis == Axis::Rows { &mut self.hidden_rows } else { &mut self.hidden_columns };
        hidden.extend(lines);
    }

    fn row(&mut self, row: u32, cells: &[SheetCell<'_>]) -> Result<(), Fault> {
        assert!(
            self.last_row.replace(row) < Some(row)
                && cells.is_sorted_by(|a, b| a.column < b.column)
        );
        for &SheetCell { column, look, formula, .. } in cells {
            self.cells.insert(Address { row, column }.to_string(), (look, formula));
        }
        Ok(())
    }

    fn end(&mut self, reserved: Reserved) -> Result<(), Fault> {
        self.reserved = reserved;
        Ok(())
    }
}

fn open(bytes: Vec<u8>) -> Book {
    let Ok(Document::Book(book)) = Document::open(Source::new(Cursor::new(bytes))) else {
        panic!()
    };
    book
}

pub fn sample(format: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/data/looks/looks.{format}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

fn told(bytes: Vec<u8>) -> Told {
    let mut told = Told::default();
    open(bytes).visit(&mut told).unwrap();
    told
}

fn copy_of(bytes: Vec<u8>, is_large: bool) -> Vec<u8> {
    let (mut new, mut out) = (NewWorkbook::new(is_large), Cursor::new(Vec::new()));
    new.copy_book(&mut open(bytes), BTreeMap::new()).unwrap();
    new.save("xlsx", Notes::default(), &mut out).unwrap();
    out.into_inner()
}

/// Each format, and the copies that are made of those that cannot be patched.
fn samples_and_copies() -> impl Iterator<Item = (String, Told)> {
    let copies = [("xls", false), ("xls", true), ("fods", false)].map(|(format, is_large)| {
        (format!("{format} copy"), told(copy_of(sample(format), is_large)))
    });
    FORMATS.map(|format| (format.into(), told(sample(format)))).into_iter().chain(copies)
}

#[test]
fn fonts_fills_borders_and_locks_are_read_and_copied() {
    let plain = Look { size: 22, ..Look::default() };
    for (format, told) in samples_and_copies() {
        for (cell, expected) in [
            ("A1", plain),
            ("B1", Look { bold: true, font: Some(Rgb::BLUE), ..plain }),
            ("C1", Look { italic: true, size: 29, ..plain }),
            ("D1", Look { unlocked: true, ..plain }),
            ("E1", Look { fill: Some(Rgb::new(0xc6efce)), ..plain }),
            ("F1", Look { font: Some(Rgb::RED), ..plain }),
            ("B2", Look { top: Line::Thick, left: Line::Thin, ..plain }),
            ("A3", Look { size: 36, ..plain }),
        ] {
            let (look, _) = told.cells[cell];
            let font = look.font.filter(|&font| font != Rgb::BLACK);
            assert_eq!(
                Look { font, has_style: false, finish: 0, ..look },
                expected,
                "{format} {cell}"
            );
        }
    }
}

#[test]
fn styled_cells_and_formulas_are_told_from_plain_ones() {
    for format in FORMATS {
        let cells = told(sample(format)).cells;
        assert_eq!(
            ["A1", "B1", "C2"].map(|at| cells[at].0.has_style),
            [false, true, true],
            "{format}"
        );
        assert_eq!(["A1", "G1"].map(|at| cells[at].1), [Formula::None, Formula::Live], "{format}");
    }
}

#[test]
fn a_run_of_rich_text_gives_its_own_font() {
    for format in ["xlsx", "ods", "fods"] {
        let (Look { font, bold, italic, size, .. }, _) = told(sample(format)).cells["H1"];
        assert_eq!(
            (font, bold, italic, size),
            (Some(Rgb::new(0x008000)), true, true, 40),
            "{format}"
        );
    }
}

#[test]
fn empty_cells_of_an_xls_take_the_look_of_their_row_or_column() {
    let cells = told(sample("xls")).cells;
    assert!(cells["J1"].0.italic && cells["B3"].0.size == 36);
}

#[test]
fn hidden_lines_and_the_view_are_read_and_copied() {
    for (format, told) in samples_and_copies() {
        assert_eq!(told.active, ["Bob's & A.1"], "{format}");
        assert_eq!(
            (told.hidden_rows, told.hidden_columns),
            (vec![4, 5, 7], vec![11, 12]),
            "{format}"
        );
        assert!(told.reserved.right_to_left, "{format}");
    }
}

fn conditional_formats(told: &Told) -> Vec<(String, Vec<Offset>)> {
    let formats = told.reserved.conditional_formats.iter().map(|format| {
        (
            Vec::from_iter(format.areas.iter().map(ToString::to_string)).join(" "),
            format.offsets.clone(),
        )
    });
    formats.collect()
}

#[test]
fn only_the_users_rules_for_fonts_and_fills_are_handed_over() {
    for format in FORMATS {
        let mut formats = conditional_formats(&told(sample(format)));
        formats.sort();
        let expected = [("A20 C20:D21".into(), vec![]), ("C11:E14".into(), vec![Offset(-1, 11)])];
        assert_eq!(formats, expected, "{format}");
    }
}

#[test]
fn the_size_of_pencil_marks_is_not_the_users() {
    for format in ["xlsx", "ods"] {
        let (mut book, mut edits, mut out) =
            (open(sample(format)), Edits::default(), Cursor::default());
        book.visit(&mut Told::default()).unwrap();
        let mut edit = GridEdit::unchanged(GridRange::at(0, 0), crate::grid::Shape::classic());
        edit.paints[2] = Paint::of(Role::Pencil);
        edit.painted.insert(2);
        edits.grids.push(edit);
        let patch = Patch { sheets: [(2, edits)].into(), ..Patch::default() };
        book.write_patched(patch, None, &mut out).unwrap();
        let (look, _) = told(out.into_inner()).cells["C1"];
        assert_eq!((look.paint.role, look.size), (Some(Role::Pencil), 29), "{format}");
    }
}

#[test]
fn rules_within_styles_count_where_a_sheet_has_no_list_of_them() {
    let text = String::from_utf8(sample("fods")).unwrap().replace(":conditional-formats", ":other");
    let formats = conditional_formats(&told(text.into()));
    let (areas, _) = formats.iter().find(|(_, offsets)| offsets[..] == [Offset(-1, 11)]).unwrap();
    assert_eq!((formats.len(), &areas[..],), (2, "C11:C14 D11:D14 E11:E14"));
}

use std::io::Cursor;

use crate::formats::{Book, Document, Fault, Notes, Patch, Reserved, SheetInfo, Source, Visitor};
use crate::sheet::{
    Edits, GridRange, Mark, NoteLine, NoteLook, Overflow, Paint, SheetCell, Symbols,
};

const BOOKS: [&[u8]; 2] = [
    include_bytes!("../../../tests/data/made/plain.xlsx"),
    include_bytes!("../../../tests/data/made/plain.ods"),
];

/// The name of each sheet of ours, with the text of its first row.
#[derive(Default)]
struct OwnSheets(Vec<String>);

impl Visitor for OwnSheets {
    fn begin(&mut self, sheet: &SheetInfo) -> Result<bool, Fault> {
        self.0.extend(sheet.ours.then(|| sheet.name.clone()));
        Ok(sheet.ours)
    }

    fn row(&mut self, row: u32, cells: &[SheetCell<'_>]) -> Result<(), Fault> {
        if let (0, Some(sheet), Some(cell)) = (row, self.0.last_mut(), cells.last()) {
            *sheet += &format!(": {:.7}", cell.value.to_string());
        }
        Ok(())
    }

    fn end(&mut self, _: Reserved) -> Result<(), Fault> {
        Ok(())
    }
}

fn open(bytes: &[u8]) -> (Book, Vec<String>) {
    let Ok(Document::Book(mut book)) = Document::open(Source::new(Cursor::new(bytes.to_vec())))
    else {
        panic!("it is no workbook")
    };
    let mut sheets = OwnSheets::default();
    book.visit(&mut sheets).unwrap();
    (book, sheets.0)
}

fn patched(bytes: &[u8], patch: Patch) -> Vec<u8> {
    let mut out = Cursor::new(Vec::new());
    open(bytes).0.write_patched(patch, None, &mut out).unwrap();
    out.into_inner()
}

fn notes(text: &str) -> Patch {
    let look = NoteLook::Sample(Paint::new(None, Some(Mark::Wrong)));
    let lines = vec![NoteLine { label: "5".into(), text: text.into(), look }, NoteLine::default()];
    Patch { notes: Notes::Write(lines), ..Patch::default() }
}

fn results() -> Patch {
    let result = Overflow {
        range: "A1:I9".parse::<GridRange>().unwrap(),
        status: "solved",
        figures: None,
        solved: None,
        symbols: Symbols::default(),
    };
    let edits = Edits { overflow: vec![result], ..Edits::default() };
    Patch { sheets: [(0, edits)].into(), renews_results: true, ..Patch::default() }
}

#[test]
fn each_sheet_is_renewed_and_removed_apart_from_the_other() {
    for book in BOOKS {
        let both = patched(&patched(book, results()), notes("first"));
        assert_eq!(open(&both).1, ["Sudoku results: Results", "Sudoku marks: first"]);
        let one = patched(&both, Patch { removes_results: true, ..notes("second") });
        assert_eq!(open(&one).1, ["Sudoku marks: second"]);
        let none = patched(&one, Patch { notes: Notes::Remove, ..Patch::default() });
        assert!(open(&none).1.is_empty());
    }
}

#[test]
fn notes_that_the_user_has_changed_stay() {
    for book in BOOKS {
        let mut original = zip::ZipArchive::new(Cursor::new(patched(book, notes("ours")))).unwrap();
        let mut edited = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for index in 0..original.len() {
            let part = original.by_index(index).unwrap();
            let name = String::from_utf8_lossy(part.name_raw()).into_owned();
            if let Ok(text) = std::io::read_to_string(part) {
                edited.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
                std::io::Write::write_all(&mut edited, text.replace(">ours<", ">mine<").as_bytes())
                    .unwrap();
            }
        }
        let edited = edited.finish().unwrap().into_inner();
        assert_eq!(
            open(&patched(&edited, notes("new"))).1,
            ["Sudoku marks: mine", "Sudoku marks 2: new"]
        );
        let removal = Patch { notes: Notes::Remove, ..Patch::default() };
        assert_eq!(open(&patched(&edited, removal)).1, ["Sudoku marks: mine"]);
    }
}

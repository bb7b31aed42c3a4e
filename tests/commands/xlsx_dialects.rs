//! calamine reads a workbook and our patcher writes it. However it is spelt, both must mean the same cells.

use fastrand::Rng;
use rust_xlsxwriter::{Format, FormatPattern};

use crate::support::book::Book;
use crate::support::sheet::{bare, font, like_the_macro, put, two_tone, workbook};
use crate::support::{PUZZLE, SOLUTION, Scratch};

const SHEET: &str = "xl/worksheets/sheet1.xml";
const STYLES: &str = "xl/styles.xml";

fn column_name(column: usize) -> char {
    char::from(b'A' + column as u8)
}

/// A sheet with the puzzle at `top` and `left`, with each row and cell in one of the ways that XML allows.
fn spelt_at_random(top: usize, left: usize, rng: &mut Rng) -> String {
    let mut xml = String::new();
    let gap = |rng: &mut Rng| ["", "", "\n  ", "<!-- <c r=\"A1\"/> -->"][rng.usize(..4)];
    for row in top + 1..top + 10 {
        let is_numbered = row == top + 1 || rng.bool();
        let start = if is_numbered { format!("<x:row r=\"{row}\">") } else { "<x:row>".into() };
        xml += &(gap(rng).to_owned() + &start);
        let mut next = 0;
        for (column, symbol) in (left..).zip(PUZZLE[(row - top - 1) * 9..][..9].chars()) {
            let (kind, content) = match (symbol, rng.u8(..5)) {
                ('.', 0 | 1) => continue,
                ('.', 2) => ("", "<x:f>0</x:f>".into()),
                ('.', _) => ("", String::new()),
                (_, 0) => (" t='n'", format!("<x:v> {symbol}.0 </x:v>")),
                (_, 1) => (" t=\"inlineStr\"", format!("<x:is><x:t>{symbol}</x:t></x:is>")),
                (_, 2) => {
                    (" t=\"str\"", format!("<x:f>\"\"&amp;{symbol}</x:f><x:v>{symbol}</x:v>"))
                }
                _ => ("", format!("<x:v>{symbol}</x:v>")),
            };
            let address = match rng.u8(..3) {
                0 if column == next => String::new(),
                1 => format!("\n r='{}{row}'", column_name(column)),
                _ => format!(" r=\"{}{row}\"", column_name(column)),
            };
            if is_numbered && !address.is_empty() && rng.u8(..5) == 0 {
                xml += &format!("</x:row>{start}");
            }
            xml += &format!("{}<x:c{kind}{address}>{content}</x:c >", gap(rng));
            next = column + 1;
        }
        xml += "</x:row>";
    }
    let namespace = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
    let sheet = format!(
        "<x:worksheet xmlns:x=\"{namespace}\"><x:sheetData>{xml}</x:sheetData></x:worksheet>"
    );
    if rng.bool() { sheet } else { sheet.replace("x:", "").replace("xmlns:x", "xmlns") }
}

#[test]
fn the_reader_and_the_patcher_agree_on_every_cell() {
    let (mut rng, scratch) = (Rng::with_seed(11), Scratch::new());
    let mut book = Book::new(&workbook(|_| {}));
    let corners: Vec<_> = (0..60).map(|_| (rng.usize(..12), rng.usize(..12))).collect();
    for (index, &(top, left)) in corners.iter().enumerate() {
        book.parts.insert(SHEET.into(), spelt_at_random(top, left, &mut rng).into());
        scratch.write(&format!("in/{index:02}.xlsx"), book.to_bytes());
    }
    // Excel would not spell a sheet so, and the outputs go where they are not held to its rules.
    let outputs = Scratch::new();
    let mut command = scratch.command(&["solve", "in", "--format", "jsonl", "-o"]);
    command.arg(outputs.path(""));
    let run = scratch.finish(command, b"");
    assert_eq!(run.column("clues"), [PUZZLE; 60], "{run:?}");
    for (index, ((top, left), range)) in corners.into_iter().zip(run.column("range")).enumerate() {
        let corner = format!("{}{}", column_name(left), top + 1);
        assert!(range.starts_with(&format!("{corner}:")), "{index}: {range}");
        let solved = outputs.book(&outputs.files()[index]).grid(0, &corner);
        assert_eq!(solved.replace(".0", "").replace(' ', ""), SOLUTION, "{index}");
    }
}

#[test]
fn a_large_sheet_reads_and_patches_the_same_on_one_thread_and_on_two() {
    let scratch = Scratch::new();
    scratch.write(
        "a.xlsx",
        workbook(|sheet| (0..1400).for_each(|grid| put(sheet, (grid * 11, 0), PUZZLE, bare))),
    );
    assert!(scratch.book("a.xlsx").parts[SHEET].len() > 1 << 20);
    let [one, two] = [1, 2].map(|threads| {
        let run = scratch.json(&format!("check a.xlsx --threads {threads} -o {threads}.zip.xlsx"));
        assert_eq!(run.column("clues"), [PUZZLE; 1400]);
        scratch.book(&format!("{threads}.zip.xlsx")).parts
    });
    assert!(one == two);
}

/// The clues that are told from the entries in a workbook that shows the whole solution.
fn clues_of(book: &Book) -> String {
    let run = Scratch::new().write("a.xlsx", book.to_bytes()).json("check a.xlsx --dry-run");
    run.record()["clues"].as_str().unwrap().into()
}

#[test]
fn parts_are_found_under_any_name() {
    let mut book = Book::new(&like_the_macro(SOLUTION))
        .replace("xl/_rels/workbook.xml.rels", "styles.xml", "looks.xml")
        .replace("xl/_rels/workbook.xml.rels", "worksheets/", "../xl/./worksheets/");
    let styles = book.parts.remove(STYLES).unwrap();
    book.parts.insert("xl/looks.xml".into(), styles);
    assert_eq!(clues_of(&book), PUZZLE);
}

#[test]
fn faulty_hints_in_the_bookkeeping_do_no_harm() {
    let book = Book::new(&like_the_macro(SOLUTION));
    for dimension in ["1:9", "A1:", "$A$1:$I$9", "A1:I0"] {
        assert_eq!(clues_of(&book.clone().replace(SHEET, "A1:I9", dimension)), PUZZLE);
    }
    let module = r#"<sheet name="Module1" sheetId="9" state="veryHidden" r:id=""/><sheet "#;
    assert_eq!(clues_of(&book.replace("xl/workbook.xml", "<sheet ", module)), PUZZLE);
}

#[test]
fn colours_are_read_from_a_custom_palette_and_among_alternatives() {
    let book = Book::new(&two_tone(SOLUTION, PUZZLE, &Format::new(), &font(0x0000ff)));
    let palette = format!(
        "<colors><indexedColors>{}</indexedColors></colors></styleSheet>",
        r#"<rgbColor rgb="FF0000FF"/>"#.repeat(9)
    );
    let indexed = book.clone().replace(STYLES, r#"rgb="FF0000FF""#, r#"indexed="8""#);
    assert_eq!(clues_of(&indexed), SOLUTION);
    assert_eq!(clues_of(&indexed.replace(STYLES, "</styleSheet>", &palette)), PUZZLE);

    let choice =
        r#"<mc:AlternateContent xmlns:mc="mc"><mc:Choice><font/></mc:Choice><mc:Fallback><font>"#;
    let book = book.replace(STYLES, "</font>", "</font></mc:Fallback></mc:AlternateContent>");
    assert_eq!(clues_of(&book.replace(STYLES, "<font>", choice)), PUZZLE);
}

#[test]
fn a_tint_applies_to_any_colour_and_a_pattern_lies_on_its_background() {
    let blue = Book::new(&two_tone(SOLUTION, PUZZLE, &Format::new(), &font(0x0000ff)));
    let black = blue.replace(STYLES, r#"rgb="FF0000FF""#, r#"rgb="FF0000FF" tint="-1""#);
    assert_eq!(clues_of(&black), SOLUTION);

    let dotted = Format::new()
        .set_pattern(FormatPattern::Gray0625)
        .set_foreground_color(0x000000)
        .set_background_color(0xffff00);
    assert_eq!(clues_of(&Book::new(&two_tone(SOLUTION, PUZZLE, &Format::new(), &dotted))), PUZZLE);
}

#[test]
fn a_row_for_each_cell_and_escapes_in_a_result_are_read() {
    let scratch = Scratch::new();
    scratch
        .copy("tests/data/workbooks/row-per-cell.xlsx")
        .copy("tests/data/workbooks/str-escape.xlsx");
    assert_eq!(scratch.json("solve row-per-cell.xlsx").column("status"), ["solved"]);
    assert_eq!(scratch.json("solve str-escape.xlsx").column("status"), ["solved"; 3]);
}

#[test]
fn a_document_in_the_container_of_an_xls_is_passed_over() {
    let scratch = Scratch::new();
    let document =
        std::fs::read(crate::support::project("tests/data/workbooks/not-a-workbook.doc"));
    scratch.write("in/a.doc", document.unwrap()).write("in/b.xlsx", like_the_macro(PUZZLE));
    let run = scratch.json("solve in --dry-run");
    assert_eq!((run.code, run.column("status")), (0, vec!["solved".into()]), "{run:?}");
}

//! Damaged and oversized input gets a clear refusal, and never a panic.

use fastrand::Rng;

use crate::support::book::Book;
use crate::support::sheet::like_the_macro;
use crate::support::{PUZZLE, Scratch, csv, project};

const SHEET: &str = "xl/worksheets/sheet1.xml";

fn with_xml(part: &str, old: &str, new: &str) -> Vec<u8> {
    Book::new(&std::fs::read(project("tests/data/made/rich.xlsx")).unwrap())
        .replace(part, old, new)
        .to_bytes()
}

#[test]
fn input_past_a_limit_is_refused() {
    let deep = "<a>".repeat(1000) + &"</a>".repeat(1000);
    let mut oversized = like_the_macro(PUZZLE);
    let entry = oversized.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    oversized[entry + 24..entry + 28].copy_from_slice(&0xf000_0000_u32.to_le_bytes());
    for (bytes, limit) in [
        (oversized, "2,048 MiB unpacked"),
        (with_xml("xl/styles.xml", "<fonts", &format!("{deep}<fonts")), "128 levels"),
        (with_xml(SHEET, "<mergeCells", &format!("{deep}<mergeCells")), "128 levels"),
        (with_xml(SHEET, "<c r=\"A1\"", &format!("{}<c r=\"A1\"", " ".repeat(9 << 20))), "8 MiB"),
        (
            with_xml("xl/styles.xml", "<fonts", &format!("{}<fonts", "<a/>".repeat(1_000_001))),
            "XML elements",
        ),
        (
            with_xml(
                "xl/sharedStrings.xml",
                "<si>",
                &format!("{}<si>", "<si><t>a</t></si>".repeat(4_000_001)),
            ),
            "4,000,000 shared strings",
        ),
        (
            Book::new(&std::fs::read(project("tests/data/made/plain.ods")).unwrap())
                .replace(
                    "content.xml",
                    "<table:table-row ",
                    "<table:table-row table:number-rows-repeated=\"100000\" ",
                )
                .to_bytes(),
            "200,000 digits in repeated rows",
        ),
        ("1".repeat(2 << 20).into(), "1 MiB in one line"),
    ] {
        let scratch = Scratch::new();
        scratch
            .write("a.xlsx", bytes)
            .run("solve a.xlsx")
            .assert_refused(&["a.xlsx", "limit", limit]);
        assert_eq!(scratch.files(), ["a.xlsx"]);
    }
}

#[test]
fn malformed_attributes_in_the_styles_are_refused_and_not_rewritten() {
    for new in [r#"fontId"= "0applyFont="1""#, r#"fontId="0" fillId"#] {
        Scratch::new()
            .write("a.xlsx", with_xml("xl/styles.xml", r#"fontId="0""#, new))
            .run("solve a.xlsx")
            .assert_refused(&["a.xlsx", "damaged", "styles.xml"]);
    }
}

#[test]
fn a_damaged_sheet_is_refused_and_not_half_read() {
    for (old, new) in [
        ("</sheetData>", ""),
        ("</worksheet>", ""),
        ("<row r=\"2\"", "<row r=\"1\""),
        ("<row r=\"2\"", "<row r=\"2000000\""),
        ("<c r=\"B1\"", "<c r=\"A1\""),
        ("<c r=\"B1\"", "<c r=\"B7\""),
        ("t=\"s\"><v>0</v>", "t=\"s\"><v>99</v>"),
    ] {
        Scratch::new()
            .write("a.xlsx", with_xml(SHEET, old, new))
            .run("solve a.xlsx")
            .assert_refused(&["a.xlsx", "damaged", "sheet \"Puzzle\""]);
    }
}

fn mutated(bytes: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..rng.usize(1..4) {
        let start = rng.usize(..bytes.len());
        let end = (start + rng.usize(..12)).min(bytes.len());
        let pieces: [&[u8]; 9] =
            [b"", b"\"", b"<", b">", b"\n", b"99999999999", b",", b"\xff\x81", &[rng.u8(..)]];
        bytes.splice(start..end, pieces[rng.usize(..pieces.len())].iter().copied());
    }
    bytes
}

#[test]
fn mutated_files_never_panic() {
    let (mut rng, scratch) = (Rng::with_seed(1), Scratch::new());
    let made = |name: &str| std::fs::read(project(&format!("tests/data/made/{name}"))).unwrap();
    let texts = [
        csv(PUZZLE),
        format!("puzzle,n\n{PUZZLE},1\n{PUZZLE},2\n"),
        csv(PUZZLE).replace(",,", ",.,").replace(',', " "),
    ];
    let books = [
        (Book::new(&made("rich.xlsx")), SHEET),
        (Book::new(&made("colours.xlsx")), "xl/styles.xml"),
        (Book::new(&made("plain.ods")), "content.xml"),
    ];
    for round in 0..100 {
        for (index, text) in texts.iter().enumerate() {
            scratch.write(&format!("in/{round}-{index}.csv"), mutated(text.as_bytes(), &mut rng));
        }
        for (index, (book, part)) in books.iter().enumerate() {
            let mut book = book.clone();
            book.parts.insert((*part).into(), mutated(&book.parts[*part], &mut rng));
            scratch.write(&format!("in/{round}-{index}.bin"), book.to_bytes());
        }
    }
    // Garbage may go in, so the outputs go where they are not held to Excel's rules.
    let outputs = Scratch::new();
    let run = scratch.finish(
        scratch.command(&[
            "solve",
            "in",
            "--format",
            "jsonl",
            "-o",
            outputs.path("").to_str().unwrap(),
        ]),
        b"",
    );
    assert!(run.code == 2 && run.records().len() > 200, "{run:?}");
}

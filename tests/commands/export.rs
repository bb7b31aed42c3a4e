//! `export`, and the books that it and `generate` make.

use std::process::Command;

use crate::editing::{HARD, LOOSE, SOUND, disguised, with_submissions};
use crate::support::Scratch;

fn lines(scratch: &Scratch, name: &str) -> Vec<String> {
    scratch.text(name).lines().map(String::from).collect()
}

#[test]
fn broken_puzzles_are_named_and_left_out() {
    let scratch = with_submissions();
    let run = scratch.run("export subs.csv --unique -o kept.txt");
    assert_eq!((run.code, lines(&scratch, "kept.txt")), (1, vec![SOUND.into(), HARD.into()]));
    for words in [
        "subs.csv, line 3: left out: multiple",
        "subs.csv, line 5: left out: conflict",
        "left out 3 of 5 puzzles: 1 with several solutions, 1 with clues that clash, 1 duplicate",
    ] {
        assert!(run.stderr.contains(words), "{run:?}");
    }
    let run = scratch.run(&format!("export {LOOSE} -o none.pdf"));
    assert!(run.code == 1 && !scratch.path("none.pdf").exists(), "{run:?}");
    scratch.run("export subs.csv -o subs.csv").assert_refused(&["inputs"]);
}

#[test]
fn puzzles_are_selected_then_sorted_then_counted_off() {
    let (scratch, twin) = (Scratch::new(), disguised(SOUND));
    scratch.write("in.txt", [HARD, SOUND, &twin].join("\n"));
    for (flags, expected) in [
        ("", &[HARD, SOUND, &twin][..]),
        ("-n 2", &[HARD, SOUND]),
        ("--level easy --unique", &[SOUND]),
        ("--rating 4..", &[HARD]),
        ("--technique wings", &[HARD]),
        ("--clues 29..", &[SOUND, &twin]),
        ("--sort rating --unique", &[SOUND, HARD]),
        ("--sort score --unique -n 1", &[SOUND]),
        ("--sort clues", &[HARD, SOUND, &twin]),
    ] {
        assert_eq!(scratch.run(&format!("export in.txt {flags} -o out.txt")).code, 0);
        assert_eq!(lines(&scratch, "out.txt"), expected, "{flags}");
    }
}

#[test]
fn repairs_are_told_and_minimising_leaves_nothing_spare() {
    let scratch = with_submissions();
    let run = scratch.run("export subs.csv --repair -o mended.txt");
    assert!(
        run.code == 0 && run.stderr.contains("line 5: repaired (conflict): remove the 2 in r1c1")
    );
    let mended = scratch.json("inspect mended.txt");
    assert_eq!((mended.code, mended.column("symmetry")), (0, vec![r#"["rotational"]"#.into(); 5]));

    scratch.run("export subs.csv --repair --minimise --unique -o least.txt");
    assert_eq!(scratch.json("inspect least.txt").column("minimal"), ["true"; 3]);
}

#[test]
fn every_format_reads_back_and_credits_travel() {
    let scratch = with_submissions();
    for format in ["txt", "sdk", "csv", "tsv", "jsonl", "xlsx"] {
        scratch.run(&format!("export subs.xlsx --unique -o out.{format}"));
        let read = scratch.json(&format!("rate out.{format}"));
        assert_eq!(read.column("clues"), [SOUND, HARD], "{format}");
        assert_eq!(read.column("entries"), vec![".".repeat(81); 2], "{format}");
    }
    assert!(lines(&scratch, "out.csv")[2].starts_with("S3,,Setter 3,subs.xlsx,Sheet1,C4,"));
    assert!(scratch.book("out.xlsx").rows(0).concat().contains(&"Setter 3 · S3".into()));
    for list in ["out.csv", "out.tsv", "out.jsonl"] {
        scratch.run(&format!("export {list} -o grid.svg"));
        assert!(scratch.text("grid-2.svg").contains(">Setter 3 · S3<"), "{list}");
    }
    scratch.run(&format!("export {SOUND} -o grid.png"));
    assert!(scratch.read("grid.png").starts_with(b"\x89PNG"));
}

#[test]
fn a_mix_makes_a_graded_book_whose_report_says_where_each_puzzle_is() {
    let scratch = Scratch::new();
    scratch
        .run("generate --seed 1 --mix Hard=1,easy=5 --title A&B -o book.xlsx --report report.csv");
    let (read, book) = (scratch.json("rate book.xlsx"), scratch.book("book.xlsx"));
    assert_eq!(read.column("level"), ["easy", "easy", "easy", "easy", "easy", "hard"]);
    let reported: Vec<String> = lines(&scratch, "report.csv")[1..]
        .iter()
        .map(|row| row.split(',').nth(2).unwrap().into())
        .collect();
    assert_eq!(reported, read.column("range"));
    assert_eq!(
        ["A1", "S1", "A24", "A36"].map(|at| book.cell(at).value),
        ["Easy", "A&B", "Easy", "Hard"]
    );
    assert!(book.text("xl/worksheets/sheet1.xml").contains("<oddFooter>&amp;C&amp;P<"));
    for flags in ["--mix easy", "--mix easy=0", "--mix simple=1", "--mix easy=1 -n 2"] {
        assert_eq!(scratch.run(&format!("generate {flags}")).code, 2, "{flags}");
    }
}

#[test]
fn a_workbook_of_any_shape_reads_back_with_its_rules() {
    let scratch = Scratch::new();
    for shape in ["--size 4", "--size 6 --variant jigsaw", "--size 6 --variant diagonal"] {
        let made = scratch.json(&format!("generate --seed 2 -n 3 {shape} --title T -o made.xlsx"));
        scratch.run("export made.xlsx -o again.xlsx");
        let read = scratch.json("inspect again.xlsx");
        assert_eq!(read.records().len(), 3, "{made:?}");
        for key in ["clues", "solution", "variant", "regions"] {
            assert_eq!(read.column(key), made.column(key), "{shape}");
        }
    }
}

#[test]
fn text_that_cannot_be_drawn_stops_the_book() {
    let scratch = Scratch::new();
    // Unicode will never give this code a character.
    scratch.run("generate --title A\u{10fffe} -o book.pdf").assert_refused(&["U+10FFFE", "--font"]);
    scratch
        .write("bad.ttf", "no font")
        .run("generate --font bad.ttf -o a.png")
        .assert_refused(&["bad.ttf"]);
    assert_eq!(scratch.files(), ["bad.ttf"]);
}

#[test]
#[ignore = "needs pdftotext, pdffonts and an installed Japanese font"]
fn another_program_reads_the_pdf() {
    let scratch = with_submissions();
    scratch.run(
        "export subs.csv --unique --sort rating --title 憂鬱な数独 --author Hélène -o book.pdf",
    );
    let read = |program: &str, rest: &[&str]| {
        let output =
            Command::new(program).arg(scratch.path("book.pdf")).args(rest).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        String::from_utf8(output.stdout).unwrap()
    };
    let text = read("pdftotext", &["-raw", "-"]);
    let pages: Vec<&str> = text.split('\u{c}').collect();
    assert!(pages[0].starts_with("憂鬱な数独\nHélène"), "{text}");
    assert!(pages[3].starts_with("Hard") && pages[3].contains("Setter 3 · S3"), "{text}");
    let digits = |text: &str| text.replace(|symbol: char| !symbol.is_ascii_digit(), "");
    assert!(digits(pages[3]).contains(&digits(HARD)) && pages[4].starts_with("Solutions"));
    assert!(read("pdffonts", &[]).lines().skip(2).all(|font| font.contains("yes yes yes")));
}

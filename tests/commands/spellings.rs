//! The forms in which other programs keep puzzles, and tables with awkward fields.

use std::io::{Read, Write};

use serde_json::{Value, json};

use crate::support::{PUZZLE, Run, SOLUTION, Scratch, csv};

const FIRST: &str =
    "81..59.......1.......2.37..5.8.9..7.........296....3......6.....9.....1....7..23.";

fn run_on(name: &str, job: &str) -> (Scratch, Run) {
    let scratch = Scratch::new();
    let run = scratch.copy(&format!("tests/data/reading/{name}")).json(&format!("{job} {name}"));
    (scratch, run)
}

#[test]
fn each_form_gives_its_puzzles_and_a_copy_that_reads_back() {
    for (name, count) in
        [("three.opensudoku", 3), ("links.csv", 2), ("dotted-rows.txt", 1), ("space-blanks.txt", 1)]
    {
        let (scratch, run) = run_on(name, "solve");
        let said: String =
            run.stderr.lines().filter(|it| !it.starts_with("note: Excel will round")).collect();
        assert_eq!(
            (run.code, run.records().len(), run.column("clues")[0].as_str(), said.as_str()),
            (0, count, FIRST, ""),
            "{name}"
        );
        let copy = scratch.files().into_iter().find(|file| file != name).unwrap();
        assert_eq!(
            scratch.json(&format!("check {copy} --dry-run")).column("status"),
            vec!["correct"; count],
            "{name}"
        );
    }
}

#[test]
fn placed_digits_are_entries() {
    for name in ["plus-digits.txt", "hodoku-line.txt", "progress.sdx"] {
        let (scratch, run) = run_on(name, "solve --in-place");
        let record = run.record();
        assert_eq!(
            (&record["clues"], &record["entries"]),
            (&json!(FIRST), &json!(format!("..76..423{}", ".".repeat(72)))),
            "{name}"
        );
        let again = scratch.json(&format!("check {name} --dry-run")).record();
        assert_eq!(
            (&again["clues"], &again["status"]),
            (&json!(FIRST), &json!("correct")),
            "{name}"
        );
    }
    assert_eq!(run_on("candidates-729.txt", "solve").1.record()["clues"], FIRST);
}

#[test]
fn xml_is_never_given_fields() {
    let (scratch, _) = run_on("three.opensudoku", "solve");
    assert_eq!(scratch.files(), ["three.opensudoku", "three.opensudoku.solved.txt"]);
    scratch.run("solve three.opensudoku --in-place").assert_refused(&["--in-place"]);
    scratch.write(
        "one-line.opensudoku",
        scratch.text("three.opensudoku").replace("\n  ", "").replace('\n', ""),
    );
    assert_eq!(scratch.json("rate one-line.opensudoku").column("line"), ["1"; 3]);
}

#[test]
fn notes_and_ids_do_not_change_the_delimiter() {
    for name in ["semicolon-in-note.csv", "bracket-id.csv"] {
        let (scratch, run) = run_on(name, "solve -o out.csv");
        assert_eq!(run.column("status"), ["solved"; 2], "{name}");
        for (new, old) in scratch.text("out.csv").lines().zip(scratch.text(name).lines()) {
            assert_eq!(
                new.strip_prefix(old).map(|ours| ours.matches(',').count()),
                Some(4),
                "{new}"
            );
        }
    }
}

#[test]
fn an_answer_of_the_wrong_length_is_invalid() {
    assert_eq!(run_on("short-answer.csv", "check").1.column("status"), ["invalid", "wrong"]);
    for text in [
        format!("{PUZZLE},{}", &SOLUTION[..45]),
        format!("puzzle,answer\n{PUZZLE},53467"),
        format!("puzzle,answer\n{PUZZLE},I cannot solve this"),
    ] {
        assert_eq!(
            Scratch::new().write("a.csv", &text).json("check a.csv --dry-run").record()["status"],
            "invalid",
            "{text}"
        );
    }
    assert!(run_on("lost-zeros.csv", "solve").1.column("findings")[1].contains("leading zeros"));
}

#[test]
fn json_lines_stay_json_lines() {
    let (scratch, _) = run_on("two.jsonl", "solve --dry-run");
    let objects = || -> Vec<Value> {
        scratch.text("two.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    };
    let before = objects();
    for _ in 0..2 {
        assert_eq!(scratch.json("solve two.jsonl --in-place").column("line"), ["1", "2"]);
        assert_eq!(scratch.text("two.jsonl").matches("sudoku_").count(), 8);
        for (new, old) in objects().iter().zip(&before) {
            assert_eq!(
                (&new["sudoku_solution"], &new["sudoku_status"], &new["prediction"]),
                (&old["solutions"], &json!("solved"), &old["prediction"])
            );
        }
    }
}

#[test]
fn our_own_records_and_arrays_of_rows_are_read() {
    let scratch = Scratch::new();
    let first = scratch
        .pipe("solve - --format jsonl", format!("{PUZZLE},{}{}", &SOLUTION[..9], &PUZZLE[9..]));
    let again = scratch.pipe("solve - --format jsonl", &first.stdout);
    assert_eq!(
        (again.column("clues"), again.column("entries"), again.stderr),
        (first.column("clues"), first.column("entries"), String::new())
    );

    let rows: Vec<Vec<u32>> = PUZZLE
        .as_bytes()
        .chunks(9)
        .map(|row| row.iter().map(|&cell| char::from(cell).to_digit(10).unwrap_or(0)).collect())
        .collect();
    assert_eq!(
        scratch.pipe("solve -", json!({"id": "a\"b", "puzzle": rows}).to_string()).stdout,
        format!("{SOLUTION}\n")
    );
}

#[test]
fn gzipped_text_is_read_and_handed_back_gzipped() {
    let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packed.write_all(csv(PUZZLE).as_bytes()).unwrap();
    let (scratch, packed) = (Scratch::new(), packed.finish().unwrap());
    assert_eq!(scratch.pipe("solve -", &packed).stdout, format!("{SOLUTION}\n"));
    scratch.write("a.csv.gz", &packed).run("solve a.csv.gz --no-stats");
    let mut solved = String::new();
    flate2::read::MultiGzDecoder::new(&scratch.read("a.solved.csv.gz")[..])
        .read_to_string(&mut solved)
        .unwrap();
    assert_eq!(solved, csv(SOLUTION));
    scratch
        .write("cut.gz", &packed[..packed.len() / 2])
        .run("solve cut.gz")
        .assert_refused(&["cut.gz"]);
}

/// A line for each row, with `between` between its cells.
fn block(grid: &str, between: &str) -> String {
    let cells: Vec<String> = grid.chars().map(String::from).collect();
    cells.chunks(9).map(|row| row.join(between) + "\n").collect()
}

#[test]
fn digits_of_any_script_are_read_and_written_back() {
    for numerals in ["۱۲۳۴۵۶۷۸۹", "१२३४५६७८९", "一二三四五六七八九", "①②③④⑤⑥⑦⑧⑨"]
    {
        let numeral = |digit: u32| numerals.chars().nth(digit as usize - 1);
        let native = |grid: &str| -> String {
            grid.chars().map(|cell| cell.to_digit(10).and_then(numeral).unwrap_or(cell)).collect()
        };
        let scratch = Scratch::new();
        scratch.write("a.txt", format!("\u{200f}{}\n", native(PUZZLE))).run("solve a.txt");
        assert!(scratch.text("a.solved.txt").contains(&native(SOLUTION)), "{numerals}");
        assert_eq!(scratch.json("check a.solved.txt --dry-run").column("status"), ["correct"]);
        scratch.run("solve a.txt -o a.sdk");
        assert_eq!(scratch.text("a.sdk"), block(&native(SOLUTION), "") + "\n");
        for between in ["", " \u{200e}", ","] {
            let run = scratch.write("b.txt", block(&native(PUZZLE), between)).json("rate b.txt");
            assert_eq!(run.column("clues"), [PUZZLE], "{numerals} {between:?}");
        }
    }
}

#[test]
fn any_one_sign_may_fill_the_blanks() {
    // Its first row is blank, and so looks like a rule or a comment.
    let topless = (".".repeat(9) + &SOLUTION[9..]).replace('1', ".");
    let signs = ["+", "#", "o", "□", "·"];
    for (grid, sign) in signs.into_iter().flat_map(|sign| [(PUZZLE, sign), (&topless, sign)]) {
        let signed = grid.replace('.', sign);
        for text in [format!("{signed}\n"), block(&signed, ""), block(&signed, " ")] {
            let run = Scratch::new().write("a.txt", &text).json("solve a.txt");
            assert_eq!(run.column("clues"), [grid], "{text}");
        }
    }
    let slip = Scratch::new().write("a.txt", SOLUTION.replacen('7', "#", 1)).json("solve a.txt");
    assert_eq!(slip.column("status"), ["invalid"]);
}

#[test]
fn a_full_stop_may_follow_the_last_row() {
    for (blank, between) in [("0", " "), ("0", ""), (".", " "), ("0", ", ")] {
        let text = block(&PUZZLE.replace('.', blank), between).trim_end().to_owned() + ".";
        let run = Scratch::new().write("a.txt", &text).json("solve a.txt");
        assert_eq!(run.column("solution"), [SOLUTION], "{text}");
    }
}

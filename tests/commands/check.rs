use rust_xlsxwriter::Format;
use serde_json::{Value, json};

use crate::support::book::Book;
use crate::support::sheet::{font, like_the_macro, two_tone};
use crate::support::{PUZZLE, SOLUTION, Scratch, csv, with};

fn checked(shown: &str) -> (Value, Book) {
    let scratch = Scratch::new();
    let record = scratch.write("a.xlsx", like_the_macro(shown)).json("check a.xlsx").record();
    assert_eq!(scratch.book("a.checked.xlsx").grid(0, "A1"), shown);
    (record, scratch.book("a.checked.xlsx"))
}

fn lists(record: &Value) -> Value {
    json!([record["status"], record["red"], record["magenta"], record["wrong"], record["altered"]])
}

#[test]
fn a_grid_without_mistakes_is_correct_or_incomplete() {
    let scratch = Scratch::new();
    scratch
        .write("full.xlsx", like_the_macro(SOLUTION))
        .write("part.xlsx", like_the_macro(&with(PUZZLE, 1, 3, '4')));
    let run = scratch.json("check full.xlsx part.xlsx");
    assert_eq!((run.code, run.column("status")), (0, vec!["correct".into(), "incomplete".into()]));
    assert_eq!(
        (
            scratch.run("check part.xlsx --require-complete").code,
            scratch.run("check full.xlsx --require-complete").code
        ),
        (1, 0)
    );
}

#[test]
fn a_wrong_entry_that_clashes_with_nothing_turns_orange() {
    let (record, book) = checked(&with(PUZZLE, 1, 3, '1'));
    assert_eq!(lists(&record), json!(["wrong", [], [], ["r1c3"], []]));
    assert_eq!(
        (book.cell("C1").fill.as_str(), book.cell("C1").font.as_str()),
        ("FFFFA500", "FF0000FF")
    );
}

#[test]
fn red_falls_on_the_entry_and_not_on_the_clue_that_comes_after_it() {
    let (record, book) = checked(&with(PUZZLE, 1, 3, '7'));
    assert_eq!(lists(&record), json!(["conflict", ["r1c3"], ["r1c5"], ["r1c3"], []]));
    assert_eq!(
        [book.cell("C1").font, book.cell("E1").font, book.cell("C1").fill],
        ["FFFF0000", "FFFF00FF", ""]
    );
}

#[test]
fn red_falls_on_the_wrong_entry_and_not_on_the_right_one() {
    let (record, _) = checked(&with(&with(PUZZLE, 1, 3, '2'), 1, 9, '2'));
    assert_eq!(lists(&record), json!(["conflict", ["r1c3"], ["r1c9"], ["r1c3"], []]));
}

#[test]
fn any_valid_completion_of_an_open_puzzle_is_correct() {
    let clues = SOLUTION.replace(['1', '2'], ".");
    let swapped = SOLUTION.replace('1', "a").replace('2', "1").replace('a', "2");
    for answers in [SOLUTION, &swapped] {
        let record = Scratch::new()
            .write("a.xlsx", two_tone(answers, &clues, &Format::new(), &font(0x0000ff)))
            .json("check a.xlsx")
            .record();
        assert_eq!((&record["status"], &record["solutions"]), (&json!("correct"), &json!(2)));
    }
}

#[test]
fn a_full_grid_with_no_clash_is_wrong_against_its_puzzle() {
    let scratch = Scratch::new();
    let swapped = SOLUTION.replace('2', "a").replace('4', "2").replace('a', "4");
    scratch.write("a.csv", csv(&swapped)).write("puzzle.txt", PUZZLE);
    assert_eq!(scratch.json("check a.csv").record()["status"], "correct");
    let record = scratch.json("check a.csv --against puzzle.txt").record();
    assert_eq!((&record["status"], &record["red"]), (&json!("wrong"), &json!([])));
    assert_eq!(record["altered"], json!(["r5c1", "r6c5", "r7c7", "r8c4"]));
    assert_eq!(record["wrong"].as_array().unwrap().len(), 14);
    assert_eq!(scratch.book("a.csv.checked.xlsx").cell("A5").fill, "FFD9C2FF");
    assert_eq!(lists(&scratch.json("check a.csv.checked.xlsx").record()), lists(&record));
}

#[test]
fn an_erased_clue_is_altered() {
    let run = Scratch::new()
        .write("a.csv", csv(&with(SOLUTION, 1, 1, '.')))
        .run(&format!("check a.csv --against {PUZZLE}"));
    assert!(run.code == 1 && run.stdout.contains("The clue 5 in A1 was erased"), "{run:?}");
}

#[test]
fn a_file_may_hold_more_or_fewer_grids_than_there_are_puzzles() {
    let scratch = Scratch::new();
    let reversed = |grid: &str| grid.chars().rev().collect::<String>();
    scratch.write("puzzles.txt", format!("{PUZZLE}\n{}\n", reversed(PUZZLE)));
    scratch
        .write("two.csv", csv(SOLUTION) + "\n" + &csv(&reversed(SOLUTION)))
        .write("three.txt", format!("{SOLUTION}\n").repeat(3));
    let run = scratch.json("check three.txt two.csv --against puzzles.txt");
    assert_eq!((run.code, run.column("status")), (0, vec!["correct".into(); 5]));
    assert_eq!(run.column("number"), ["1", "1", "1", "1", "2"]);
    assert!(run.stderr.contains("three.txt: no grid for No. 2"), "{run:?}");
}

#[test]
fn a_mistake_without_entries_points_to_the_flags_that_help() {
    let run = Scratch::new().write("a.csv", csv(&with(PUZZLE, 1, 3, '3'))).run("check a.csv");
    assert!(run.stdout.contains("--against") && run.stdout.contains("--entries"), "{run:?}");
}

#[test]
fn a_folder_is_mirrored_and_one_corrupt_file_stops_nothing() {
    let scratch = Scratch::new();
    let (right, wrong) = (like_the_macro(SOLUTION), like_the_macro(&with(PUZZLE, 1, 3, '1')));
    scratch
        .write("in/a/sheet.xlsx", &right)
        .write("in/b/sheet.xlsx", &wrong)
        .write("in/broken.xlsx", &right[..900]);
    scratch
        .write("in/a/~$sheet.xlsx", "lock")
        .write("in/a/.~lock.sheet.xlsx#", "lock")
        .write("in/old.checked.xlsx", &wrong);
    scratch.write("in/notes.txt", "Bring a pencil.").write("in/photo.png", b"\x89PNG\0\0");
    let run = scratch.json("check in -o out");
    assert_eq!((run.code, run.column("status")), (2, vec!["correct".into(), "wrong".into()]));
    let kinds: Vec<&str> = run.stderr.lines().map(|line| line.split(':').next().unwrap()).collect();
    assert!(
        kinds == ["error", "warning", "warning"] && run.stderr.contains("broken.xlsx"),
        "{run:?}"
    );
    assert_eq!(
        scratch.files().iter().filter(|name| name.starts_with("out")).collect::<Vec<_>>(),
        ["out/a/sheet.checked.xlsx", "out/b/sheet.checked.xlsx"]
    );

    scratch.run("check in/a/sheet.xlsx in/b/sheet.xlsx -o named");
    assert!(
        scratch.path("named/a/sheet.checked.xlsx").exists()
            && scratch.path("named/b/sheet.checked.xlsx").exists()
    );
}

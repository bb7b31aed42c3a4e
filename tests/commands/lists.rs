//! One puzzle to a row, in files and pipes.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::json;

use crate::support::sheet::workbook;
use crate::support::{PUZZLE, SOLUTION, Scratch, csv, with};

/// The text without its seconds, which are the last field of each line.
fn timeless(text: &str) -> Vec<&str> {
    text.lines()
        .map(|line| line.trim_end_matches(|symbol: char| symbol.is_ascii_digit() || symbol == '.'))
        .collect()
}

#[test]
fn a_list_gains_four_fields_once() {
    let clash = with(PUZZLE, 1, 3, '5');
    for (name, before, after) in [
        (
            "a.txt",
            format!("# Mine\n{PUZZLE}\n{clash}\n"),
            format!("# Mine\n{PUZZLE}\t{SOLUTION}\tsolved\t51\t\n{clash}\t\tconflict\t\t\n"),
        ),
        (
            "a.sdm",
            format!("{PUZZLE} easy 1.2\n"),
            format!("{PUZZLE} easy 1.2\t{SOLUTION}\tsolved\t51\t\n"),
        ),
        ("a.csv", format!("{PUZZLE}\n"), format!("{PUZZLE},{SOLUTION},solved,51,\n")),
        (
            "a.csv",
            format!("Puzzle\n{PUZZLE}\n"),
            format!(
                "Puzzle,sudoku_solution,sudoku_status,sudoku_tries,sudoku_seconds\n{PUZZLE},{SOLUTION},solved,51,\n"
            ),
        ),
        (
            "a.csv",
            format!("id;QUIZZES;note\n1;{PUZZLE}\n2;\"{clash}\";\"a;b\"\n"),
            format!(
                "id;QUIZZES;note;sudoku_solution;sudoku_status;sudoku_tries;sudoku_seconds\n1;{PUZZLE};;{SOLUTION};solved;51;\n2;\"{clash}\";\"a;b\";;conflict;;\n"
            ),
        ),
    ] {
        let scratch = Scratch::new();
        scratch.write(name, before);
        for _ in 0..2 {
            assert_eq!(
                scratch.json(&format!("solve {name} --in-place")).column("clues")[0],
                PUZZLE
            );
            assert_eq!(timeless(&scratch.text(name)), timeless(&after));
        }
        assert_eq!(scratch.json(&format!("check {name} --dry-run")).column("status")[0], "correct");
    }
}

#[test]
fn the_second_field_holds_the_entries() {
    let wrong = with(SOLUTION, 1, 3, '1');
    let entries_alone: String = SOLUTION
        .chars()
        .zip(PUZZLE.chars())
        .map(|(answer, clue)| if clue == '.' { answer } else { '.' })
        .collect();
    for (text, status) in [
        (format!("{PUZZLE},{SOLUTION}"), "correct"),
        (format!("{}\t{wrong}", PUZZLE.replace('.', "0")), "conflict"),
        (format!("{PUZZLE} {entries_alone}"), "correct"),
        (format!("Solution,Puzzle\n{wrong},{PUZZLE}"), "conflict"),
        (format!("{PUZZLE},{}", with(SOLUTION, 1, 1, '.')), "wrong"),
    ] {
        let record = Scratch::new().write("a.csv", &text).json("check a.csv").record();
        assert_eq!(
            (&record["clues"], &record["status"]),
            (&json!(PUZZLE), &json!(status)),
            "{text}"
        );
    }
}

#[test]
fn a_checked_table_keeps_its_strings_and_shows_the_mistakes() {
    let scratch = Scratch::new();
    let (zeros, wrong) = (PUZZLE.replace('.', "0"), with(SOLUTION, 1, 3, '1'));
    scratch
        .write(
            "a.csv",
            format!("puzzle,solution,by\n{zeros},{SOLUTION},=1+1\n{zeros},{wrong},007\n"),
        )
        .run("check a.csv");
    let book = scratch.book("a.csv.checked.xlsx");
    assert_eq!(book.rows(0)[0], ["puzzle", "solution", "by", "sudoku_status", "sudoku_mistakes"]);
    assert_eq!(book.rows(0)[2], [&zeros, &wrong, "007", "conflict", "r1c3"]);
    assert!(book.cells(0).values().all(|cell| !cell.is_number && cell.formula.is_none()));
    assert_eq!((book.grid(1, "A1"), book.cells(1)[&(1, 3)].font.as_str()), (wrong, "FFFF0000"));
}

#[test]
fn strings_in_a_workbook_are_a_list_too() {
    let scratch = Scratch::new();
    let book = workbook(|sheet| {
        sheet
            .write_row(1, 1, ["PUZZLE", "note"])
            .unwrap()
            .write_row(2, 1, [PUZZLE, "easy"])
            .unwrap();
        sheet.write_number(3, 1, 5.3007e80).unwrap();
    });
    let run = scratch.write("a.xlsx", book).json("solve a.xlsx");
    assert_eq!(
        (run.column("range"), run.column("status")),
        (vec!["B3".into(), "B4".into()], vec!["solved".into(), "invalid".into()])
    );
    assert!(run.stdout.contains("rounded this puzzle to the number 5.3007E+80"));
    let rows = scratch.book("a.solved.xlsx").rows(0);
    assert_eq!(
        (rows[1][3].as_str(), &rows[2][1..6]),
        ("sudoku_solution", &[PUZZLE, "easy", SOLUTION, "solved", "51"].map(String::from)[..])
    );
}

#[test]
fn a_malformed_line_is_reported_by_its_number() {
    let text = format!(
        "{PUZZLE}\n\n{}\n{PUZZLE}.\n5.3E+80\n{}\n{}\nHard ones\n{PUZZLE}\n",
        &PUZZLE[1..],
        with(PUZZLE, 2, 2, 'o'),
        &PUZZLE[..30]
    );
    let run = Scratch::new().write("a.txt", text).json("solve a.txt");
    assert_eq!(
        (run.code, run.column("line")),
        (1, ["1", "3", "4", "5", "6", "7", "9"].map(String::from).into())
    );
    for (findings, cause) in run.column("findings")[1..6]
        .iter()
        .zip(["80 cells", "82 cells", "rounded", "r2c2", "30 cells"])
    {
        assert!(findings.contains(cause), "{findings}");
    }
    assert!(run.stderr.contains("line 8"), "{run:?}");
}

#[test]
fn a_pipe_gets_one_line_for_each_puzzle() {
    let (scratch, clash) = (Scratch::new(), with(PUZZLE, 1, 3, '5'));
    let input = format!("{PUZZLE}\n# comment\n\n{clash}\r\nnonsense\x1b[2J\n{}", &PUZZLE[1..]);
    let run = scratch.pipe("solve -", &input);
    assert_eq!(
        (run.code, run.stdout),
        (
            1,
            format!(
                "{SOLUTION}\n{clash}\tconflict\nnonsense\u{fffd}[2J\tinvalid\n{}\tinvalid\n",
                &PUZZLE[1..]
            )
        )
    );
    assert_eq!(scratch.pipe("check -", PUZZLE).stdout, format!("{PUZZLE}\tincomplete\n"));
    assert_eq!(
        scratch.pipe("rate -", format!("{PUZZLE}\n{clash}")).stdout,
        format!("{PUZZLE}\t1.2\n{clash}\tconflict\n")
    );
    assert_eq!(scratch.pipe("solve -", csv(PUZZLE)).stdout, format!("{SOLUTION}\n"));
    assert_eq!(
        scratch.pipe("solve -", crate::support::sheet::like_the_macro(PUZZLE)).stdout,
        format!("{SOLUTION}\n")
    );
    assert_eq!((scratch.pipe("solve -", "").code, scratch.files().len()), (0, 0));
}

#[test]
fn an_idle_pipe_is_answered_and_a_closed_one_ends_the_run_quietly() {
    let scratch = Scratch::new();
    let mut child = scratch
        .command(&["solve", "-"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    let block: String = (0..9).map(|row| format!("{}\n", &PUZZLE[row * 9..][..9])).collect();
    for (question, answer) in
        [(format!("{PUZZLE}\n"), SOLUTION), ("what\n".into(), "what\tinvalid"), (block, SOLUTION)]
    {
        stdin.write_all(question.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    drop(answers);
    let endless = format!("{PUZZLE}\n").repeat(1000);
    assert!((0..100_000).any(|_| stdin.write_all(endless.as_bytes()).is_err()));
    let output = child.wait_with_output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
}

#[test]
fn a_long_table_keeps_its_header_and_order_across_segments() {
    let scratch = Scratch::new();
    let rows: String =
        (0..9000).map(|id| format!("{id},{SOLUTION},\"two\nlines\",{PUZZLE}\n")).collect();
    let run =
        scratch.write("a.csv", format!("id,solution,note,puzzle\n{rows}")).json("solve a.csv");
    assert!(
        run.column("clues") == [PUZZLE; 9000]
            && run.column("line").last().unwrap() == "18000"
            && run.stderr.starts_with("note: Excel will round")
            && run.stderr.lines().count() == 1
    );
    let solved = scratch.text("a.solved.csv");
    assert_eq!(
        (
            solved.matches("sudoku_status").count(),
            solved.matches(&format!("{PUZZLE},{SOLUTION},solved,51,")).count()
        ),
        (1, 9000)
    );
}

#[test]
fn the_users_own_status_and_times_are_not_taken_for_ours() {
    let scratch = Scratch::new();
    let row = format!("{PUZZLE},{SOLUTION},solved,2,300");
    scratch.write("a.csv", &row).run("solve a.csv");
    assert!(scratch.text("a.solved.csv").starts_with(&format!("{row},{SOLUTION},solved,51,")));
}

#[test]
fn a_field_that_is_not_read_gets_a_warning() {
    let another: String = PUZZLE.replace('5', "1").replace('3', "2").replace(['6', '8', '9'], "4");
    for row in [format!("{PUZZLE},{SOLUTION},{SOLUTION}"), format!("{PUZZLE},{another}")] {
        let run = Scratch::new().write("a.csv", row).json("check a.csv --dry-run");
        assert!(run.code == 0 && run.stderr.contains("not read"), "{run:?}");
    }
}

#[test]
fn a_row_with_no_puzzle_or_a_cut_answer_is_invalid() {
    let text =
        format!("{PUZZLE},{SOLUTION}\n,{SOLUTION}\n{PUZZLE},{}\n{PUZZLE},\n", &SOLUTION[..40]);
    assert_eq!(
        Scratch::new().write("a.csv", text).json("check a.csv").column("status"),
        ["correct", "invalid", "invalid", "incomplete"]
    );
}

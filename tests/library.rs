//! The library's doors: one grid, a file's bytes, and a file.

use serde_json::{Value, to_value};
use sudoku_sheets::{
    ErrorKind, Grid, Job, Language, Options, Outcome, Output, Request, Status, process_bytes,
    process_file, solve,
};

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn read(path: &str) -> Vec<u8> {
    std::fs::read(std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

#[test]
fn a_plain_solve_gives_the_only_solution_or_says_why_not() {
    let solved = |text: &str| solve(&text.parse::<Grid>().unwrap()).map(|grid| grid.to_string());
    assert_eq!(&solved(PUZZLE).unwrap()[..18], "534678912672195348");
    assert_eq!(solved(&PUZZLE.replacen('.', "5", 1)), Err(Status::Conflict));
    assert_eq!(solved(&PUZZLE.replacen('.', "1", 1)), Err(Status::Unsolvable));
    assert_eq!(solve(&Grid::EMPTY), Err(Status::Multiple));
}

#[test]
fn bytes_give_the_records_and_the_copy_that_a_file_gives() {
    let comparable = |records: &[Outcome]| -> Vec<Value> {
        let mut records: Vec<_> = records.iter().map(|it| to_value(it).unwrap()).collect();
        for record in &mut records {
            (record["seconds"], record["file"]) = (Value::Null, Value::Null);
        }
        records
    };
    for (name, job, copy) in [
        ("puzzles.xlsx", Job::Solve, "puzzles.solved.xlsx"),
        ("answers.xlsx", Job::Check, "answers.checked.xlsx"),
        ("grid.csv", Job::Solve, "grid.solved.csv"),
        ("list.txt", Job::Solve, "list.solved.txt"),
    ] {
        let (folder, bytes) = (tempfile::tempdir().unwrap(), read(&format!("samples/{name}")));
        std::fs::write(folder.path().join(name), &bytes).unwrap();
        let (mut options, mut request) = (Options::new(job), Request::new(job));
        (options.task.stats, request.task.stats) = (false, false);
        let of_file = process_file(folder.path().join(name), &options).unwrap();
        let of_bytes = process_bytes(name, bytes, &request).unwrap();
        assert_eq!(comparable(&of_bytes.records), comparable(&of_file.outcomes));
        let made = of_bytes.copy.unwrap();
        assert_eq!(made.name, copy);
        assert!(made.bytes == std::fs::read(folder.path().join(copy)).unwrap(), "{name}");
    }
}

#[test]
fn a_request_chooses_the_format_the_encoding_and_the_language() {
    let mut request = Request::new(Job::Check);
    request.output = Output::Path("a.sdm".into());
    request.language = Language::Japanese;
    let clash = PUZZLE.replacen('.', "5", 1);
    let processed = process_bytes("a.txt", clash.clone(), &request).unwrap();
    assert!(processed.records[0].findings()[0].contains("r1c1とr1c3の5が重複"));
    let copy = processed.copy.unwrap();
    assert_eq!((&*copy.name, copy.bytes), ("a.sdm", format!("{clash}\n").into()));

    request.encoding = Some("utf-8".parse().unwrap());
    let error =
        process_bytes("a.txt", [b"# \xe9\n", PUZZLE.as_bytes()].concat(), &request).unwrap_err();
    assert_eq!(error.to_string(), "a.txt: it is damaged or truncated: the text is not UTF-8");
}

#[test]
fn errors_have_kinds_and_name_no_flags() {
    let request = Request::new(Job::Solve);
    let same_digits = "1,1,1,1,1,1,1,1,1\n".repeat(9);
    for (bytes, kind) in [
        (Vec::new(), ErrorKind::Unsupported),
        (read("tests/data/made/password.xlsx"), ErrorKind::Password),
        (read("tests/data/made/truncated.xlsx"), ErrorKind::Damaged),
        (vec![b'a'; 2 << 20], ErrorKind::TooLarge),
        (same_digits.into(), ErrorKind::NoGrid),
    ] {
        let error = process_bytes("a.xlsx", bytes, &request).unwrap_err();
        assert_eq!((error.kind(), error.path()), (kind, Some("a.xlsx".as_ref())));
        assert!(!error.to_string().contains("--"), "{error}");
        assert_ne!(error.message(Language::Japanese), error.to_string());
    }

    let folder = tempfile::tempdir().unwrap();
    let (path, mut options) = (folder.path().join("a.txt"), Options::new(Job::Check));
    assert_eq!(process_file(&path, &options).unwrap_err().kind(), ErrorKind::Io);
    std::fs::write(&path, PUZZLE).unwrap();
    for output in [Output::InPlace, Output::Path(path.clone())] {
        options.output = output;
        let error = process_file(&path, &options).unwrap_err();
        assert!(error.kind() == ErrorKind::Refused && !error.to_string().contains("--"), "{error}");
    }
}

/// The examples of the manual are these lines.
#[test]
fn the_manuals_examples_run() -> Result<(), Box<dyn std::error::Error>> {
    {
        use sudoku_sheets::generator::Order;
        use sudoku_sheets::logic::Level;

        let mut order = Order::new(2024);
        order.level = Some(Level::Hard);
        for puzzle in order.puzzles()?.take(3) {
            println!("{puzzle}");
        }
    }
    {
        use sudoku_sheets::generator::Order;
        use sudoku_sheets::logic::{Limits, Names, hint};
        use sudoku_sheets::{Variant, solve};

        let mut order = Order::new(2024);
        (order.size, order.variant) = (Some(6), Some(Variant::Jigsaw));
        for puzzle in order.puzzles()?.take(3) {
            let solution = solve(&puzzle)?;
            println!("{}", hint(&puzzle, &solution, &Limits::default())[0].text(&Names::default()));
        }
    }
    let here = String::from_utf8(read("tests/library.rs"))?;
    for page in ["generating", "shapes"] {
        let text = String::from_utf8(read(&format!("docs/{page}.md")))?;
        let example = text.split("```").find_map(|block| block.strip_prefix("rust")).unwrap();
        assert!(example.lines().all(|line| here.contains(line.trim())), "{page}");
    }
    Ok(())
}

//! `bench --command`, with our own `solve -` and small shell scripts as the other solvers.

use std::time::Duration;

use crate::support::{PUZZLE, Run, SOLUTION, Scratch, with};

const OURS: &str = concat!("'", env!("CARGO_BIN_EXE_sudoku-sheets"), "' solve - -j 1");

fn scratch() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("a.txt", format!("{PUZZLE}\n{}\n", with(SOLUTION, 1, 1, '.')));
    scratch
}

fn bench(scratch: &Scratch, flags: &str, commands: &[&str]) -> Run {
    let mut words = vec!["bench", "a.txt", "--repeat", "1"];
    words.extend(flags.split_whitespace());
    words.extend(commands.iter().flat_map(|&command| ["--command", command]));
    scratch.finish(scratch.command(&words), b"")
}

#[test]
fn a_command_gets_records_like_an_engine_with_its_start_up_apart() {
    let slow_starter = format!("sleep 0.05; {OURS}");
    let run = bench(&scratch(), "-j 1,2 --format jsonl", &[&slow_starter]);
    assert_eq!((run.code, run.stderr.as_str()), (0, ""));
    assert_eq!(run.column("engine"), ["fast", "fast", &slow_starter, &slow_starter]);
    assert_eq!(run.column("threads"), ["1", "2", "1", "2"]);
    assert_eq!(run.column("solved"), ["2"; 4]);
    assert_eq!(run.column("error"), ["null"; 4]);
    let records = run.records();
    assert!(records[0]["startup_seconds"].is_null() && records[2]["tries_mean"].is_null());
    assert!(records[2]["startup_seconds"].as_f64().unwrap() >= 0.05);
    assert!(records[2]["per_second"].as_f64().unwrap() > 0.0);
}

#[test]
fn a_solver_need_not_answer_a_puzzle_that_has_no_solution() {
    let scratch = Scratch::new();
    scratch
        .write("a.txt", [&with(PUZZLE, 1, 3, '1'), PUZZLE, &with(SOLUTION, 1, 1, '9')].join("\n"));
    let run = bench(&scratch, "--format jsonl", &[OURS]);
    assert_eq!((run.code, run.stderr.as_str()), (1, ""));
    assert_eq!(run.column("error"), ["null"; 2]);
    assert_eq!(["solved", "unsolvable", "conflict"].map(|key| run.column(key)), [["1"; 2]; 3]);
}

#[test]
fn a_solver_that_fails_is_reported_and_stops_no_other() {
    let failures = [
        ("tr . 1", "wrong-answer", format!("gave a wrong answer to {PUZZLE}")),
        ("cat", "wrong-answer", "printed 0 solutions for 2 puzzles".into()),
        ("yes", "wrong-answer", "printed far more than".into()),
        (
            "echo out of memory >&2; exit 3",
            "crash",
            "failed with exit code 3: out of memory".into(),
        ),
        ("kill -s KILL $$", "crash", "was ended by a signal".into()),
        ("./no-such-solver", "crash", "failed with exit code 127".into()),
    ];
    let commands: Vec<_> = failures.iter().map(|it| it.0).chain([OURS]).collect();
    let run = bench(&scratch(), "--format jsonl", &commands);
    assert_eq!(run.code, 1);
    let records = run.records();
    for ((command, error, message), record) in failures.iter().zip(&records[1..]) {
        assert!(record["error"] == *error && record["per_second"].is_null(), "{record}");
        assert!(run.stderr.contains(&format!("a.txt: `{command}` {message}")), "{run:?}");
    }
    assert_eq!((records.len(), records[7]["solved"].as_u64()), (8, Some(2)));
}

#[test]
fn a_solver_that_hangs_is_stopped_with_all_that_it_started() {
    let scratch = scratch();
    let hangs = ["(while :; do echo >> alive; sleep 0.02; done) & wait", "exec >&-; sleep 100"];
    let run = bench(&scratch, "--timeout 0.5 --format jsonl", &hangs);
    assert_eq!(run.code, 1);
    assert_eq!(run.column("error"), ["null", "timeout", "timeout"]);
    assert!(run.stderr.contains("was stopped after 500 ms"), "{run:?}");
    let signs_of_life = scratch.text("alive");
    std::thread::sleep(Duration::from_millis(200));
    assert_eq!(scratch.text("alive"), signs_of_life);
}

#[test]
fn commands_stand_in_the_tables_and_charts() {
    let scratch = scratch();
    let run = bench(&scratch, "--report t.xlsx", &[OURS, "cat"]);
    let row = |start: &str| run.stdout.lines().find(|it| it.trim().starts_with(start)).unwrap();
    assert!(row("Engine").contains("Start-up") && row(OURS).ends_with("s   2 solved"), "{run:?}");
    assert!(row("cat").ends_with("-   wrong answer"), "{run:?}");
    let book = scratch.book("t.xlsx");
    assert_eq!(["B7", "B8", "C8"].map(|at| book.cell(at).value), [OURS, "cat (wrong answer)", ""]);
    assert!(book.cell("C7").value.parse::<f64>().unwrap() > 0.0);
    assert!(book.text("xl/charts/chart1.xml").contains("Timings!$C$6:$C$8"));
}

#[test]
fn a_line_that_holds_no_puzzle_is_told_of() {
    let scratch = Scratch::new();
    scratch.write("a.txt", format!("{PUZZLE}\n123\n{PUZZLE}\n"));
    assert!(bench(&scratch, "", &[]).stderr.contains("passed over line 2"));
}

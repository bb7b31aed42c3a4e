//! `bench`

use serde_json::Value;

use crate::support::{PUZZLE, SOLUTION, Scratch, with};

/// A list of the puzzle, and of its solution with one and with two blanks.
fn scratch() -> Scratch {
    let one_blank = with(SOLUTION, 1, 1, '.');
    let two_blanks = with(&one_blank, 9, 9, '.');
    let scratch = Scratch::new();
    scratch.write("a.txt", format!("{PUZZLE}\n{one_blank}\n{two_blanks}\n"));
    scratch
}

fn numbers<const N: usize>(record: &Value, keys: [&str; N]) -> [f64; N] {
    keys.map(|key| record[key].as_f64().unwrap())
}

#[test]
fn there_is_a_record_for_each_input_engine_and_thread_count() {
    let run =
        scratch().json(&format!("bench a.txt {PUZZLE} --engine vba,fast,vba -j 2,1 --repeat 2"));
    assert_eq!((run.code, run.stderr.as_str()), (0, ""));
    assert_eq!(run.column("file"), [["a.txt"; 4], ["null"; 4]].concat());
    assert_eq!(run.column("engine"), ["vba", "vba", "fast", "fast"].repeat(2));
    assert_eq!(run.column("threads"), ["2", "1"].repeat(4));
    assert_eq!(run.column("solved"), [["3"; 4], ["1"; 4]].concat());
    for record in run.records() {
        let speeds = numbers(&record, ["per_second_min", "per_second", "per_second_max"]);
        let times = numbers(&record, ["seconds_median", "seconds_p99", "seconds_max"]);
        assert!(speeds[0] > 0.0 && speeds.is_sorted() && times.is_sorted(), "{record}");
        assert!(["cpu", "vector_level"].iter().all(|key| record[key].as_str().unwrap().len() > 2));
    }
}

#[test]
fn the_tries_are_those_that_solve_counts() {
    let scratch = scratch();
    for engine in ["fast", "vba", "vba-dict", "vba-array", "vba-history", "singles-dfs"] {
        let solved = scratch.json(&format!("solve {PUZZLE} --engine {engine}")).record();
        let [most] = numbers(&solved, ["tries"]);
        let timed = scratch.json(&format!("bench a.txt --repeat 1 --engine {engine}")).record();
        let [mean, rest @ ..] =
            numbers(&timed, ["tries_mean", "tries_median", "tries_p99", "tries_max"]);
        assert!((mean - (most + 3.0) / 3.0).abs() < 0.01, "{timed}");
        assert_eq!(rest, [2.0, most, most], "{engine}");
    }
}

#[test]
fn grids_that_are_not_solved_are_counted_and_make_the_exit_code_1() {
    let list = [PUZZLE, &".".repeat(81), &with(PUZZLE, 1, 3, '1'), &with(PUZZLE, 1, 3, '5')];
    let scratch = Scratch::new();
    scratch.write("mixed.txt", list.join("\n"));
    let counts =
        |record| numbers(record, ["solved", "multiple", "unsolvable", "conflict", "gave-up"]);

    let run = scratch.json("bench mixed.txt --engine fast,vba --repeat 1");
    let records = run.records();
    assert_eq!(run.code, 1);
    assert_eq!(records.iter().map(counts).collect::<Vec<_>>(), [[1.0, 1.0, 1.0, 1.0, 0.0]; 2]);

    let run = scratch.run(&format!("bench {PUZZLE} --engine fast,vba --repeat 1 --max-tries 5"));
    assert_eq!(run.code, 1);
    assert!(run.stdout.contains("1 solved") && run.stdout.contains("1 gave-up"), "{run:?}");
}

#[test]
fn a_bad_input_does_not_stop_the_rest() {
    let scratch = scratch();
    scratch.write("bad.txt", &PUZZLE[1..]);
    let run = scratch.json("bench missing.txt bad.txt a.txt --repeat 1");
    assert_eq!((run.code, run.column("file")), (2, vec!["a.txt".into()]));
    assert!(run.stderr.contains("missing.txt") && run.stderr.contains("bad.txt"), "{run:?}");
}

#[test]
fn an_invalid_grid_is_left_out_with_a_note() {
    let scratch = Scratch::new();
    scratch.write("a.txt", format!("{PUZZLE}\n{}\n{PUZZLE}\n", &PUZZLE[1..]));
    let run = scratch.json("bench a.txt --repeat 1");
    assert_eq!(numbers(&run.record(), ["grids", "solved", "left_out"]), [2.0, 2.0, 1.0]);
    assert_eq!(run.code, 1);
    assert!(run.stderr.contains("a.txt: left out 1 grid: puzzle 2 is invalid"), "{run:?}");
}

#[test]
fn a_file_with_no_grid_in_a_folder_is_passed_over() {
    let scratch = Scratch::new();
    scratch.write("sets/notes.txt", "Where the sets come from\n");
    assert_eq!(scratch.run("bench sets").code, 2);
    let run = scratch.write("sets/a.txt", PUZZLE).json("bench sets --repeat 1");
    assert_eq!((run.code, run.records().len()), (0, 1));
    assert!(run.stderr.contains("passed over") && run.stderr.contains("notes.txt"), "{run:?}");
}

#[test]
fn a_csv_report_is_the_csv_output_under_one_header() {
    let scratch = scratch();
    let run = scratch.pipe("bench a.txt - --repeat 1 --format csv --report t.csv", PUZZLE);
    let starts: Vec<_> = run.stdout.lines().map(|line| line.split(',').next().unwrap()).collect();
    assert_eq!(starts, ["file", "a.txt", "-"]);
    assert_eq!(scratch.text("t.csv"), run.stdout);
}

#[test]
fn a_workbook_report_holds_the_figures_and_charts_of_them() {
    let scratch = scratch();
    let run = scratch.json("bench a.txt --engine fast,vba -j 1,2 --repeat 1 --report t.xlsx");
    let book = scratch.book("t.xlsx");
    assert_eq!(["A7", "B7", "D5"].map(|at| book.cell(at).value), ["a.txt", "vba", "2 threads"]);
    let [printed] = numbers(&run.records()[3], ["per_second"]);
    assert!((book.cell("D7").value.parse::<f64>().unwrap() - printed).abs() < 0.01);
    assert!(book.text("xl/charts/chart1.xml").contains("Timings!$D$6:$D$7"));
    assert_eq!(book.parts.keys().filter(|part| part.starts_with("xl/charts/chart")).count(), 3);
}

#[test]
fn wrong_usage_is_refused_before_any_timing() {
    let scratch = scratch();
    scratch.write("b.csv", PUZZLE);
    scratch.run("bench a.txt --report t.pdf").assert_refused(&["t.pdf", ".xlsx or .csv"]);
    scratch.run("bench b.csv --report b.csv").assert_refused(&["one of the inputs"]);
    for flags in ["--repeat 0", "--threads 1,0", "--engine fast,slow", "--format line"] {
        let run = scratch.run(&format!("bench a.txt {flags}"));
        assert_eq!((run.code, run.stdout.as_str()), (2, ""), "{flags}");
    }
    assert_eq!(scratch.files(), ["a.txt", "b.csv"]);
}

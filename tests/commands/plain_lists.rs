//! Long plain lists take a short cut, which must change nothing that is said of them.

use fastrand::Rng;
use serde_json::Value;
use sudoku_sheets::Grid;

use crate::support::{SOLUTION, Scratch};
use crate::{naive, seeded};

/// Puzzles of every status, each with answers that are mostly right.
fn rows(seed: u64) -> Vec<(String, String)> {
    let mut rng = Rng::with_seed(seed);
    let with_answers = |puzzle: Grid| {
        let solution = naive::solutions(&puzzle, 2).pop();
        let mut answers = solution.map_or(SOLUTION.into(), |solution| solution.to_string());
        for _ in 0..rng.usize(..12).saturating_sub(8) {
            let cell = rng.usize(..81);
            answers.replace_range(cell..=cell, rng.choice(["1", "5", "9", ".", "0"]).unwrap());
        }
        (puzzle.to_string().replace('.', rng.choice([".", "0"]).unwrap()), answers)
    };
    seeded::ordinary(200, seed).into_iter().map(with_answers).collect()
}

/// Everything that a job says of a list, in each format and from a file as from a pipe.
fn reports(job: &str, name: &str, text: &str) -> Vec<String> {
    let scratch = Scratch::new();
    scratch.write(name, text);
    let mut runs = vec![scratch.pipe(&format!("{job} -"), text)];
    for format in ["line", "human", "jsonl"] {
        runs.push(scratch.run(&format!("{job} {name} --dry-run --format {format}")));
    }
    let timeless = |line: &str| match serde_json::from_str(line) {
        Ok(Value::Object(mut record)) => {
            record.remove("seconds");
            Value::Object(record).to_string()
        }
        _ => line.to_owned(),
    };
    let mut said = Vec::new();
    for run in runs {
        said.extend(run.stdout.lines().map(timeless));
        said.extend([run.stderr, run.code.to_string()]);
    }
    said
}

#[test]
fn the_short_cut_changes_no_report() {
    let layouts = [
        ("a.txt", "", None, "\n"),
        ("a.txt", "# Mine\r\n\r\n", None, "\r\n"),
        ("a.csv", "puzzle\n", None, "\n"),
        ("a.csv", "", Some(','), "\n"),
        ("a.csv", "\u{feff}quizzes;solutions\r\n", Some(';'), "\r\n"),
        ("a.csv", "solution,puzzle\n", Some(','), "\n"),
        ("a.csv", "puzzle,sudoku_solution\n", Some(','), "\n"),
        ("a.txt", "", Some('\t'), "\n"),
        ("a.txt", "", Some(' '), "\n"),
        ("a.txt", "", Some(':'), "\n"),
        ("a.txt", "", Some('|'), "\n"),
    ];
    for (seed, (name, head, separator, end)) in (0..).zip(layouts) {
        let line = |(puzzle, answers)| match separator {
            Some(separator) => format!("{puzzle}{separator}{answers}{end}"),
            None => format!("{puzzle}{end}"),
        };
        let text: String =
            [head.into()].into_iter().chain(rows(seed).into_iter().map(line)).collect();
        // Only rows that run to the very end are plain.
        let the_long_way = format!("{text}{end}");
        for job in ["solve", "check"] {
            let (short, long) = (reports(job, name, &text), reports(job, name, &the_long_way));
            assert!(short.len() > 600, "{job} {head:?} {separator:?}: {short:?}");
            assert_eq!(short.len(), long.len(), "{job} {head:?} {separator:?}");
            for (short, long) in short.iter().zip(&long) {
                assert_eq!(short, long, "{job} {head:?} {separator:?}");
            }
        }
    }
}

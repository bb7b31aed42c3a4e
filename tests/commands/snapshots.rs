//! What each command prints on the samples. Review a change with `INSTA_UPDATE=always cargo test snapshots`.

use crate::support::{PUZZLE, Scratch, csv, project, with};

/// Runs each line in a folder that holds the samples, and compares the transcript with the stored one.
fn assert_transcript(name: &str, lines: &[&str]) {
    let scratch = Scratch::new();
    for entry in walkdir::WalkDir::new(project("samples")).into_iter().flatten() {
        let name = entry.path().strip_prefix(project("samples")).unwrap().to_str().unwrap();
        if entry.file_type().is_file() && !name.contains(".solved.") && !name.contains(".checked.")
        {
            scratch.write(name, std::fs::read(entry.path()).unwrap());
        }
    }
    for made in ["password.xlsx", "truncated.xlsx", "plain.xls"] {
        scratch.copy(&format!("tests/data/made/{made}"));
    }
    scratch
        .write("empty.csv", "")
        .write("words.txt", "no puzzle here\n")
        .write("clash.csv", csv(&with(PUZZLE, 1, 3, '5')))
        .write("typo.csv", csv(&with(PUZZLE, 1, 3, 'a')))
        .write("ragged.txt", format!("{PUZZLE}\n{}\nsome words\n{PUZZLE}\n", &PUZZLE[1..]));
    let transcript = lines.iter().map(|line| {
        let run = scratch.run(line);
        format!("$ {line}\n{}{}[exit {}]\n\n", run.stdout, run.stderr, run.code)
    });
    let transcript: String = transcript.collect();
    let filters = vec![
        (r"[\d.]+ (µs|ms|s)\)", "TIME)"),
        (r#""seconds":[\d.]+"#, r#""seconds":TIME"#),
        (r",\d+\.\d{9},", ",TIME,"),
        (r"sudoku-sheets\.exe", "sudoku-sheets"),
        (r"(class|marked)\\+desk", "$1/desk"),
    ];
    insta::with_settings!({filters => filters, prepend_module_to_snapshot => false, omit_expression => true}, {
        insta::assert_snapshot!(name, transcript);
    });
}

#[test]
fn help() {
    assert_transcript(
        "help",
        &[
            "--help",
            "solve --help",
            "check --help",
            "hint --help",
            "explain --help",
            "rate --help",
            "bench --help",
            "generate --help",
            "completions --help",
        ],
    );
}

#[test]
fn solve() {
    assert_transcript(
        "solve",
        &[
            "solve macro.xlsx",
            "solve puzzles.xlsx",
            "solve list.txt",
            "solve grid.csv --engine vba",
            "solve grid.csv --engine vba --max-tries 5",
            "solve macro.xlsx puzzles.xlsx answers.xlsx grid.csv --format jsonl",
            "solve puzzles.xlsx list.txt --format csv",
            "solve list.txt --format line",
        ],
    );
}

#[test]
fn check() {
    assert_transcript(
        "check",
        &[
            "check answers.xlsx",
            "check answers.xlsx --format jsonl",
            "check answers.xlsx --format csv",
            "check answers.xlsx --format line",
            "check class --dry-run --format jsonl",
            "check class --against homework.xlsx -o marked --report report.xlsx",
            "check class --against homework.xlsx --dry-run --format jsonl",
        ],
    );
}

#[test]
fn steps() {
    assert_transcript(
        "steps",
        &[
            "hint macro.xlsx",
            "hint macro.xlsx --reveal where",
            "hint macro.xlsx --reveal technique --format jsonl",
            "hint macro.xlsx --technique x-wing",
            "hint answers.xlsx",
            "hint list.txt --format line",
            "explain macro.xlsx -o steps.xlsx",
            "explain grid.csv --format jsonl",
            "explain grid.csv --format csv",
        ],
    );
}

#[test]
fn rate() {
    assert_transcript(
        "rate",
        &[
            "rate macro.xlsx",
            "rate list.txt",
            "rate list.txt --format jsonl",
            "rate puzzles.xlsx --format csv",
            "rate list.txt --format line",
        ],
    );
}

#[test]
fn generate() {
    assert_transcript(
        "generate",
        &[
            "generate -n 5 --seed 1",
            "generate -n 2 --seed 2 --level hard --symmetry rotational --format jsonl",
            "generate -n 2 --seed 3 --clues 30..36 --format csv",
            "generate --seed 4 --technique x-wing --format human",
            "generate -n 3 --seed 5 --dig quick -o book.xlsx --report report.csv",
            "generate --clues 10",
            "generate --level easy --rating 7",
            "generate --seed 1 -o book.doc",
        ],
    );
}

#[test]
fn messages() {
    assert_transcript(
        "messages",
        &[
            "solve missing.xlsx",
            "solve empty.csv words.txt password.xlsx truncated.xlsx",
            "solve plain.xls --format line",
            "solve plain.xls --in-place",
            "solve clash.csv typo.csv",
            "solve ragged.txt",
            "solve macro.xlsx --sheet Nowhere",
            "solve macro.xlsx --range A1:C3",
            "solve macro.xlsx --range A1:I9 --range B2:J10",
            "solve macro.xlsx -o macro.xlsx",
            "solve macro.xlsx -o out.doc",
            "solve macro.xlsx grid.csv -o out.xlsx",
            "solve macro.xlsx --report puzzles.xlsx",
            "solve macro.xlsx --report report.doc",
            "solve macro.xlsx -o same.xlsx --report same.xlsx",
            "check grid.csv --in-place",
            "check answers.xlsx --against typo.csv",
            "hint macro.xlsx -o steps.csv",
            "hint macro.xlsx --technique nothing",
            "bench words.txt",
        ],
    );
}

#[test]
fn the_csv_columns_of_release_1_keep_their_positions() {
    const FIRST: &str = "file,sheet,range,line,clues,entries,status,solutions,solution,tries,seconds,red,magenta,wrong,altered,bad";
    const RATING: &str = "rating,level,score,hardest,techniques,";
    let scratch = Scratch::new();
    scratch.write("a.txt", PUZZLE);
    for (command, own, last) in [
        ("solve a.txt", "", ""),
        ("check a.txt", "", ""),
        ("hint a.txt", "steps,", ""),
        ("rate a.txt", RATING, ""),
        ("generate --seed 1", RATING, "seed,"),
    ] {
        let printed = scratch.run(&format!("{command} --format csv --report r.csv")).stdout;
        let header = format!("{FIRST},{own}hidden,reading,findings,");
        assert!(printed.starts_with(&format!("{header}{last}")), "{printed}");
        let of_report = format!("{header}cells_right,cells_wrong,cells_blank,mistakes,");
        assert!(scratch.text("r.csv").starts_with(&of_report), "{command}");
    }
}

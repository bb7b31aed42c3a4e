//! `generate`

use std::collections::HashSet;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use sudoku_sheets::logic::{Technique, rate};
use sudoku_sheets::{Cell, Grid};

use crate::naive;
use crate::support::Scratch;

/// Takes a row and a column to those of the cell's partner.
type Symmetry = fn(usize, usize) -> (usize, usize);

const SYMMETRIES: [(&str, Symmetry); 4] = [
    ("none", |row, column| (row, column)),
    ("rotational", |row, column| (8 - row, 8 - column)),
    ("mirror", |row, column| (row, 8 - column)),
    ("diagonal", |row, column| (column, row)),
];

fn partner(symmetry: Symmetry, cell: Cell) -> Cell {
    let (row, column) = symmetry(cell.row(), cell.column());
    Cell::new(row, column).unwrap()
}

fn is_unique(puzzle: &Grid) -> bool {
    naive::solutions(puzzle, 2).len() == 1
}

fn is_symmetric(puzzle: &Grid, symmetry: Symmetry) -> bool {
    Grid::cells()
        .filter(|&it| puzzle.get(it).is_some())
        .all(|cell| puzzle.get(partner(symmetry, cell)).is_some())
}

fn is_minimal(puzzle: &Grid, symmetry: Symmetry) -> bool {
    Grid::cells().filter(|&it| puzzle.get(it).is_some()).all(|cell| {
        let mut smaller = *puzzle;
        smaller.set(cell, None);
        smaller.set(partner(symmetry, cell), None);
        !is_unique(&smaller)
    })
}

/// The puzzles of an order, having proved that there are `count` and that each has one solution.
#[track_caller]
fn generate(count: usize, order: &str) -> Vec<Grid> {
    let run = Scratch::new().run(&format!("generate --seed 1 -n {count} {order}"));
    assert_eq!((run.code, &*run.stderr), (0, ""));
    let puzzles: Vec<Grid> = run.stdout.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(puzzles.iter().collect::<HashSet<_>>().len(), count);
    assert!(puzzles.iter().all(is_unique), "{order}");
    puzzles
}

#[test]
fn puzzles_are_minimal_and_symmetric() {
    for (name, symmetry) in SYMMETRIES {
        for puzzle in generate(20, &format!("--symmetry {name}")) {
            assert!(is_symmetric(&puzzle, symmetry), "{name} {puzzle}");
            assert!(is_minimal(&puzzle, symmetry), "{name} {puzzle}");
        }
    }
}

#[test]
fn a_quick_dig_leaves_more_clues() {
    let clues = |order| generate(20, order).iter().map(Grid::count).sum::<usize>();
    assert!(clues("--dig quick") > clues("--dig minimal") + 20 * 10);
}

#[test]
fn a_low_clue_count_is_minimal_and_a_high_one_stops_the_dig() {
    for puzzle in generate(5, "--clues 26..27") {
        assert!((26..=27).contains(&puzzle.count()) && is_minimal(&puzzle, SYMMETRIES[0].1));
    }
    for (name, symmetry) in SYMMETRIES {
        for clues in [40, 41, 80] {
            for puzzle in generate(3, &format!("--clues {clues} --symmetry {name}")) {
                assert!(puzzle.count() == clues && is_symmetric(&puzzle, symmetry), "{puzzle}");
            }
        }
    }
}

#[test]
fn puzzles_are_as_hard_as_ordered() {
    for level in ["easy", "medium", "hard", "expert", "master", "extreme"] {
        for puzzle in generate(3, &format!("--level {level}")) {
            assert_eq!(rate(&puzzle).level.name(), level);
        }
    }
    for (order, ratings) in [("3.0..4.4", 3.0..=4.4), ("2.3", 2.3..=2.3), ("7..", 7.0..=11.0)] {
        for puzzle in generate(3, &format!("--rating {order}")) {
            assert!(ratings.contains(&rate(&puzzle).rating.unwrap().as_f64()), "{puzzle}");
        }
    }
}

#[test]
fn the_path_uses_the_technique_ordered() {
    use Technique::{XWing, XyWing, XyzWing};
    for (name, members) in [("x-wing", &[XWing][..]), ("wings", &[XyWing, XyzWing])] {
        for puzzle in generate(3, &format!("--technique {name} --level hard")) {
            assert!(rate(&puzzle).counts.iter().any(|(used, _)| members.contains(used)));
        }
    }
}

#[test]
fn a_seed_fixes_the_series() {
    let first = "4...1..3....4....5.2..3.......9....3.875..4.61......8......8.....8..654...3....9.";
    assert_eq!(generate(1, "")[0].to_string(), first);
    for order in ["", "--level medium"] {
        let many = generate(150, &format!("{order} -j 1"));
        assert_eq!(generate(150, &format!("{order} -j 5")), many);
        assert_eq!(generate(5, order), many[..5]);
    }
}

#[test]
fn a_drawn_seed_is_reported_and_makes_the_same_again() {
    let scratch = Scratch::new();
    let run = scratch.json("generate");
    let seed = run.record()["seed"].as_u64().unwrap();
    assert!(seed < 1 << 53 && run.stderr.contains(&format!("--seed {seed} ")), "{run:?}");
    assert_eq!(scratch.json(&format!("generate --seed {seed}")).stdout, run.stdout);
    assert_ne!(scratch.json("generate").record()["clues"], run.record()["clues"]);
}

#[test]
fn records_agree_with_rate() {
    let scratch = Scratch::new();
    let mut record = scratch.json("generate --seed 4").record();
    assert_eq!(record.as_object_mut().unwrap().remove("seed").unwrap(), 4);
    let rated = scratch.json(&format!("rate {}", record["clues"].as_str().unwrap())).record();
    for key in ["entries", "status", "solutions", "solution", "rating", "level", "score", "hardest"]
    {
        assert_eq!(record[key], rated[key], "{key}");
    }
    assert!(["file", "sheet", "range", "line"].iter().all(|key| record[key].is_null()));
    let drawn = scratch.run("generate --seed 4 --format human").stdout;
    assert!(drawn.starts_with(&format!("No. 1: {}", record["level"].as_str().unwrap())));
}

#[test]
fn impossible_orders_and_files_are_refused() {
    let scratch = Scratch::new();
    for (order, words) in [
        ("--clues 16", "17 clues"),
        ("--clues 81", "80 clues"),
        ("--clues 30..25", "ends before"),
        ("--rating 4..3", "ends before"),
        ("--rating 1.3", "no step"),
        ("--rating 3.1", "no step"),
        ("--level easy --rating 3..4", "up to 1.5"),
        ("--level medium --technique fish", "x-wing"),
        ("--rating ..7 --technique nishio", "nishio"),
        ("-o book.doc", ".pdf"),
        ("-o book.xlsx -n 1001 --per-page 1", "1,000 pages"),
        ("-o a.csv --report a.csv", "same file"),
    ] {
        scratch.run(&format!("generate {order}")).assert_refused(&[words]);
    }
    for flag in ["-n 0", "--clues many", "--timeout 0", "--timeout nan", "--per-page 3"] {
        assert_eq!(scratch.run(&format!("generate {flag}")).code, 2, "{flag}");
    }
    assert!(scratch.files().is_empty());
}

#[test]
fn a_timeout_keeps_what_was_found() {
    let scratch = Scratch::new();
    let run = scratch.run("generate --seed 1 -n 1000000000 --timeout 1 -o some.txt");
    assert!(run.code == 1 && run.stderr.contains("time ran out"), "{run:?}");
    assert!(scratch.text("some.txt").starts_with(&generate(1, "")[0].to_string()));

    let before = scratch.text("some.txt");
    assert_eq!(scratch.run("generate --clues 17 --timeout 0.1 -o some.txt").code, 1);
    assert_eq!((scratch.text("some.txt"), scratch.files().len()), (before, 1));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let scratch = Scratch::new();
    let mut command = scratch.command(&["generate", "--seed", "1", "-n", "1000000000"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((line.len(), output.status.code(), output.stderr), (81, Some(0), Vec::new()));
}

#[test]
fn every_file_reads_back_as_the_same_puzzles_with_no_entries() {
    let scratch = Scratch::new();
    let puzzles: Vec<String> = generate(7, "").iter().map(Grid::to_string).collect();
    for name in ["new.txt", "new.sdm", "new.csv", "new.xlsx"] {
        let run = scratch.run(&format!("generate --seed 1 -n 7 -o {name} --report report.csv"));
        assert_eq!((run.code, &*run.stdout), (0, ""));
        let read = scratch.json(&format!("rate {name} --report rated.csv"));
        assert_eq!(read.column("clues"), puzzles);
        assert_eq!(read.column("entries"), vec![".".repeat(81); 7]);
        let places = |report| -> Vec<String> {
            let text = scratch.text(report);
            text.lines().map(|row| row.split(',').take(5).collect()).collect()
        };
        assert_eq!(places("report.csv"), places("rated.csv"));
    }
    let run = scratch.json("generate --seed 1 -n 7 -o new.jsonl --report report.xlsx");
    assert_eq!(scratch.text("new.jsonl"), run.stdout);
    assert_eq!(scratch.book("report.xlsx").rows(0)[7][2], "line 7");
}

#[test]
fn a_book_is_set_up_to_print_and_to_fill_in() {
    let scratch = Scratch::new();
    let first = scratch.json("generate --seed 1 -n 9 -o book.xlsx").records().remove(0);
    let book = scratch.book("book.xlsx");
    assert_eq!(book.sheet_names(), ["Puzzles", "Solutions"]);
    assert_eq!(book.cell("A1").value, format!("No. 1 · {}", first["level"].as_str().unwrap()));
    assert_eq!(book.grid(0, "A2"), first["clues"]);
    assert_eq!(book.grid(1, "A2"), first["solution"]);
    assert!(book.cell("A2").bold && book.cell("B2").font == "FF0000FF");
    let sheet = book.text("xl/worksheets/sheet1.xml");
    for part in ["<sheetProtection", "sqref=\"K13:S21\"", "<brk id=\"44\"", "paperSize=\"9\""] {
        assert!(sheet.contains(part), "{part}");
    }

    scratch.run("generate -o book.xlsx --no-solutions --paper letter");
    let book = scratch.book("book.xlsx");
    assert_eq!(book.sheet_names(), ["Puzzles"]);
    assert!(book.text("xl/worksheets/sheet1.xml").contains("paperSize=\"1\""));
}

#[test]
fn a_filled_in_book_goes_through_check_hint_and_solve() {
    for per_page in [1, 2, 4, 6] {
        let scratch = Scratch::new();
        let made = scratch.json(&format!("generate --seed 1 -n 7 --per-page {per_page} -o a.xlsx"));
        // The first puzzle's solution starts 456, and only the 4 is a clue.
        scratch
            .write("a.xlsx", scratch.book("a.xlsx").typed("B2", "5").typed("C2", "9").to_bytes());

        let checked = scratch.json("check a.xlsx");
        assert_eq!(checked.column("clues"), made.column("clues"));
        assert_eq!(checked.column("wrong")[..2], [r#"["r1c3"]"#, "[]"]);
        assert_eq!(scratch.json("hint a.xlsx").column("status")[..2], ["wrong", "solved"]);
        assert_eq!(scratch.json("solve a.xlsx").column("solution"), made.column("solution"));
        assert_eq!(scratch.json("check a.solved.xlsx").column("status"), ["correct"; 7]);

        scratch.run("generate -o a.xlsx").assert_refused(&["--force"]);
        assert_eq!(scratch.run("generate -o a.xlsx --force").code, 0);
    }
}

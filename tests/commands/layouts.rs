//! Grids with spacers, gaps and merged cells, puzzles one to a row, and the blocks beside them that are none.

use rust_xlsxwriter::{Format, Formula};
use serde_json::{Value, json};

use crate::support::sheet::{bare, boxed, put, workbook};
use crate::support::{PUZZLE, SOLUTION, Scratch, csv, project, with};

fn fixture(name: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.copy(&format!("tests/data/reading/{name}"));
    scratch
}

fn framed(index: usize) -> Format {
    boxed(Format::new(), index)
}

#[test]
fn helper_planes_and_phantoms_are_no_grids() {
    let expected = std::fs::read(project("tests/data/reading/expected.json")).unwrap();
    for file in serde_json::from_slice::<Vec<Value>>(&expected).unwrap() {
        let name = file["file"].as_str().unwrap();
        let run = fixture(name).json(&format!("solve {name}"));
        let grids = file["grids"].as_array().unwrap();
        for key in ["range", "clues"] {
            assert_eq!(
                json!(run.column(key)),
                json!(grids.iter().map(|grid| &grid[key]).collect::<Vec<_>>()),
                "{name}"
            );
        }
        assert!(grids.is_empty() || run.stderr.is_empty(), "{name}: {}", run.stderr);
    }
}

#[test]
fn a_register_is_left_alone() {
    let scratch = fixture("sparse-table.xlsx");
    let run = scratch.json("solve sparse-table.xlsx -o out.xlsx");
    assert_eq!((&run.record()["sheet"], run.stderr.as_str()), (&json!("Sheet"), ""));
    assert_eq!(scratch.book("out.xlsx").rows(1), scratch.book("sparse-table.xlsx").rows(1));
}

#[test]
fn blocks_that_formulas_derive_from_a_grid_are_not_read() {
    let moves: [fn(usize) -> usize; 3] = [
        |cell| cell,
        |cell| cell % 9 * 9 + cell / 9,
        |cell| cell / 27 * 27 + cell % 9 / 3 * 9 + cell / 9 % 3 * 3 + cell % 3,
    ];
    let book = workbook(|sheet| {
        put(sheet, (0, 0), SOLUTION, framed);
        for (left, source) in [10, 20, 30].into_iter().zip(moves) {
            for cell in 0..81 {
                let from = source(cell);
                let formula = Formula::new(rust_xlsxwriter::row_col_to_cell(
                    from as u32 / 9,
                    from as u16 % 9,
                ));
                let formula = formula.set_result(&SOLUTION[from..=from]);
                sheet
                    .write_formula_with_format(
                        cell as u32 / 9,
                        left + cell as u16 % 9,
                        formula,
                        &framed(cell),
                    )
                    .unwrap();
            }
        }
    });
    let run = Scratch::new().write("a.xlsx", book).json("check a.xlsx --dry-run");
    assert_eq!((run.column("range"), run.code), (vec!["A1:I9".to_owned()], 0));
}

#[test]
fn spacers_and_merged_cells_are_stepped_over_and_left_empty() {
    for (name, range) in [
        ("crcrlf.csv", "A1:I17"),
        ("one-empty-row.csv", "A1:I10"),
        ("spacer-every-column.csv", "A1:Q9"),
        ("merged-2x2.xlsx", "B2:S19"),
    ] {
        let scratch = fixture(name);
        for flag in [String::new(), format!("--range {range}")] {
            let record = scratch.json(&format!("solve {name} {flag} --dry-run")).record();
            assert_eq!(
                (&record["range"], &record["status"]),
                (&json!(range), &json!("solved")),
                "{name} {flag}"
            );
        }
        scratch.run(&format!("solve {name} --in-place"));
        let again = scratch.json(&format!("check {name} --dry-run")).record();
        assert_eq!(
            (&again["range"], &again["status"]),
            (&json!(range), &json!("correct")),
            "{name}"
        );
    }
}

#[test]
fn an_empty_line_may_be_anywhere_inside_a_grid() {
    for (at, empty) in (1..9).flat_map(|at| [(at, "\n"), (at, ",,,,,,,,\n"), (at, "\n\n")]) {
        let with_row = |grid: &str| {
            let lines: Vec<String> = csv(grid).lines().map(|line| format!("{line}\n")).collect();
            lines[..at].concat() + empty + &lines[at..].concat()
        };
        let with_column = |grid: &str| -> String {
            let spaced = |line: &str| {
                let mut fields: Vec<&str> = line.split(',').collect();
                fields.insert(at.min(fields.len()), "");
                fields.join(",") + "\n"
            };
            with_row(grid).lines().map(spaced).collect()
        };
        for dress in [&with_row as &dyn Fn(&str) -> String, &with_column] {
            let scratch = Scratch::new();
            let run =
                scratch.write("a.csv", dress(PUZZLE)).run("solve a.csv --no-stats --in-place");
            assert_eq!(scratch.text("a.csv"), dress(SOLUTION), "{run:?}");
        }
    }
}

/// A fifth of its cells hold a digit. `grid` lies at this row and column, with an empty line round it.
fn table_round(grid: &str, top: usize, left: usize, rng: &mut fastrand::Rng) -> String {
    let mut field = |row: usize, column: usize| match (
        (row + 1).wrapping_sub(top),
        (column + 1).wrapping_sub(left),
    ) {
        (row @ 1..=9, column @ 1..=9) => grid[row * 9 + column - 10..][..1].replace('.', ""),
        (0..=10, 0..=10) => String::new(),
        _ if rng.u8(..5) == 0 => rng.u8(1..=9).to_string(),
        _ => String::new(),
    };
    let line = |row| (0..40).map(|column| field(row, column)).collect::<Vec<_>>().join(",") + "\n";
    (0..120).map(line).collect()
}

#[test]
fn an_answer_with_mistakes_is_read_whole_amid_a_large_sparse_table() {
    let (scratch, mut rng) = (Scratch::new(), fastrand::Rng::with_seed(1));
    for round in 0..300 {
        let (top, left) = (rng.usize(..110), rng.usize(..17));
        let mut answer = SOLUTION.to_owned();
        for _ in 0..2 {
            let cell = rng.usize(..81);
            answer.replace_range(cell..=cell, &rng.u8(1..=9).to_string());
        }
        scratch.write("table.csv", table_round(&answer, top, left, &mut rng));
        let run = scratch.json("check table.csv --dry-run");
        assert_eq!(run.column("clues"), [answer], "round {round}: {}", run.stderr);
    }
}

#[test]
fn a_partly_filled_answer_is_not_traded_for_a_piece_of_it_and_some_stray_digits() {
    let run = fixture("answer-among-strays.csv").json("check answer-among-strays.csv --dry-run");
    assert_eq!(run.column("range"), ["A4:I12"]);
}

#[test]
fn a_puzzle_amid_a_large_sparse_table_is_read_or_named() {
    let (scratch, mut rng) = (Scratch::new(), fastrand::Rng::with_seed(2));
    for (top, left, range) in [(0, 0, "A1:I9"), (50, 0, "A51:I59"), (50, 10, "K51:S59")] {
        scratch.write("table.csv", table_round(PUZZLE, top, left, &mut rng));
        let run = scratch.json("solve table.csv --dry-run");
        match &run.column("range")[..] {
            [] => assert!(run.stderr.contains(&format!("--range {range}")), "{}", run.stderr),
            read => assert_eq!(read, [range]),
        }
    }
}

#[test]
fn a_grid_that_is_cut_short_is_in_doubt() {
    let scratch = fixture("cut-off.csv");
    scratch.run("solve cut-off.csv").assert_refused(&[
        "cut short",
        "2 of its rows",
        "--range A1:I9",
    ]);
    assert_eq!(scratch.files(), ["cut-off.csv"]);

    let eight_columns: String =
        csv(PUZZLE).lines().map(|line| format!("{}\n", line.rsplit_once(',').unwrap().0)).collect();
    scratch.write("a.csv", eight_columns).run("solve a.csv").assert_refused(&["cut short"]);
}

#[test]
fn a_sparse_grid_is_solved_if_it_is_outlined_or_named() {
    let sparse: String = PUZZLE
        .chars()
        .enumerate()
        .map(|(cell, symbol)| if cell % 5 < 2 { symbol } else { '.' })
        .collect();
    for (file, flag) in [
        (workbook(|sheet| put(sheet, (0, 0), &sparse, framed)), ""),
        (csv(&sparse.replace('.', "0")).into(), ""),
        (workbook(|sheet| put(sheet, (0, 0), &sparse, bare)), "--range A1:I9"),
        (csv(&sparse).into(), "--range A1:I9"),
    ] {
        let scratch = Scratch::new();
        let record = scratch.write("a", file).json(&format!("solve a --dry-run {flag}")).record();
        assert_eq!((&record["clues"], &record["status"]), (&json!(sparse), &json!("multiple")));
        if !flag.is_empty() {
            scratch.run("solve a").assert_refused(&[flag]);
        }
    }
}

#[test]
fn a_puzzle_may_take_81_columns_of_a_row() {
    let fields = |grid: &str, blank: &str| {
        grid.chars()
            .map(|symbol| symbol.to_string().replace('.', blank))
            .collect::<Vec<_>>()
            .join(",")
    };
    let names =
        |letter: &str| (0..81).map(|cell| format!("{letter}{cell}")).collect::<Vec<_>>().join(",");
    let (turned, wrong): (String, _) = (PUZZLE.chars().rev().collect(), with(SOLUTION, 1, 3, '1'));
    for (text, range, statuses) in [
        (format!("{}\n", fields(PUZZLE, "0")), "A1:CC1", &["incomplete"][..]),
        (
            format!("{}\n{}\n", fields(&turned, ""), fields(PUZZLE, "")),
            "A1:CC1",
            &["incomplete"; 2],
        ),
        (
            format!(
                "id,{}\n1,{}\n2,{}\n",
                names("c"),
                fields(PUZZLE, "0"),
                fields(&with(PUZZLE, 2, 2, 'o'), "0")
            ),
            "B2:CD2",
            &["incomplete", "invalid"],
        ),
        (
            format!(
                "{},{}\n{p},{}\n{p},{}\n",
                names("p"),
                names("s"),
                fields(SOLUTION, ""),
                fields(&wrong, ""),
                p = fields(PUZZLE, "0")
            ),
            "A2:CC2",
            &["correct", "conflict"],
        ),
    ] {
        let scratch = Scratch::new();
        let run = scratch.write("a.csv", &text).json("check a.csv --dry-run");
        assert_eq!(
            (run.column("range")[0].as_str(), run.column("status"), run.stderr.as_str()),
            (range, statuses.iter().map(ToString::to_string).collect(), "")
        );
        for _ in 0..2 {
            assert_eq!(scratch.json("solve a.csv --in-place").column("clues"), run.column("clues"));
            let solved = scratch.text("a.csv");
            assert!(
                solved.lines().zip(text.lines()).all(|(new, old)| new.starts_with(old)
                    && new.matches(',').count() == old.matches(',').count() + 4),
                "{solved}"
            );
            assert!(solved.contains(&format!(",{SOLUTION},solved,")));
        }
    }
}

#[test]
fn what_an_answer_replaces_is_listed() {
    let scratch = fixture("two-digit-typo.xlsx");
    assert_eq!(scratch.json("solve two-digit-typo.xlsx").record()["replaced"], json!(["r1c1"]));
    assert!(scratch.run("solve two-digit-typo.xlsx").stdout.contains("\"53\" in A1"));

    for (marks, is_named) in [("124", false), ("12", true)] {
        scratch.write("a.csv", csv(&with(PUZZLE, 1, 3, '#')).replace('#', marks));
        assert_eq!(scratch.json("solve a.csv --dry-run").record()["replaced"], json!(["r1c3"]));
        assert_eq!(scratch.json("check a.csv --dry-run").record()["replaced"], json!([]));
        assert_eq!(scratch.run("solve a.csv --dry-run").stdout.contains("in C1"), is_named);
    }
}

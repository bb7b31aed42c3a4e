//! CSV and text as people save them.

use crate::support::{PUZZLE, SOLUTION, Scratch, csv, with};

/// Asserts that `dress` applied to the puzzle is solved into `dress` applied to the solution.
#[track_caller]
fn assert_keeps_its_dialect(name: &str, dress: impl Fn(&str) -> Vec<u8>) {
    let scratch = Scratch::new();
    let run =
        scratch.write(name, dress(PUZZLE)).json(&format!("solve {name} --no-stats --in-place"));
    assert_eq!(run.record()["clues"], PUZZLE);
    assert_eq!(
        String::from_utf8_lossy(&scratch.read(name)),
        String::from_utf8_lossy(&dress(SOLUTION))
    );
    assert_eq!(scratch.read(name), dress(SOLUTION));
}

fn rows(grid: &str, row: impl Fn(usize, &str) -> String) -> String {
    (0..9).map(|index| row(index, &grid[index * 9..][..9])).collect()
}

fn joined(row: &str, separator: &str, blank: &str) -> String {
    row.chars()
        .map(|symbol| symbol.to_string().replace('.', blank))
        .collect::<Vec<_>>()
        .join(separator)
}

#[test]
fn csv_is_written_back_in_its_own_dialect() {
    let utf16 =
        |text: String, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    assert_keeps_its_dialect("a.csv", |grid| csv(grid).into());
    assert_keeps_its_dialect("a.csv", |grid| csv(grid).trim_end().into());
    assert_keeps_its_dialect("a.csv", |grid| {
        csv(grid).replace(',', ";").replace('\n', "\r\n").into()
    });
    assert_keeps_its_dialect("a.tsv", |grid| {
        csv(grid).replace(',', "\t").replace('\n', "\r").into()
    });
    assert_keeps_its_dialect("a.csv", |grid| {
        format!("sep=:\n{}", csv(grid).replace(',', ":")).into()
    });
    assert_keeps_its_dialect("a.csv", |grid| format!("\u{feff}{}", csv(grid)).into());
    assert_keeps_its_dialect("a.csv", |grid| {
        rows(grid, |_, row| format!("\"{}\"\n", joined(row, "\",\"", ""))).into()
    });
    assert_keeps_its_dialect("a.csv", |grid| {
        rows(grid, |_, row| joined(row, ", ", "0") + "\n").into()
    });
    assert_keeps_its_dialect("a.csv", |grid| {
        rows(grid, |_, row| joined(row, ",", "").trim_end_matches(',').to_owned() + "\n").into()
    });
    assert_keeps_its_dialect("a.csv", |grid| {
        rows(grid, |_, row| {
            joined(row, ";", "4,7,8")
                + "
"
        })
        .into()
    });
    assert_keeps_its_dialect("a.csv", |grid| {
        format!("\"My \"\"best\"\",\nso far\"\n\n{}\nend", csv(grid)).into()
    });
    assert_keeps_its_dialect("a.txt", |grid| {
        utf16(format!("\u{feff}{}", csv(grid).replace(',', "\t")), u16::to_le_bytes)
    });
    assert_keeps_its_dialect("a.csv", |grid| {
        utf16(format!("\u{feff}Ω\n{}", csv(grid)), u16::to_be_bytes)
    });
    assert_keeps_its_dialect("a.csv", |grid| {
        encoding_rs::SHIFT_JIS
            .encode(&format!("数独の問題\n{}", csv(grid).replacen('5', "５", 1)))
            .0
            .into()
    });
    assert_keeps_its_dialect("a.csv", |grid| {
        encoding_rs::WINDOWS_1252.encode(&format!("Rätsel für André\n{}", csv(grid))).0.into()
    });
}

#[test]
fn text_blocks_keep_their_layout() {
    let bands = |row: &str, bar: &str| [&row[..3], &row[3..6], &row[6..]].join(bar);
    let under = |index: usize, rule: &str| {
        if matches!(index, 2 | 5) { format!("\n{rule}\n") } else { "\n".into() }
    };
    assert_keeps_its_dialect("a.sdk", |grid| {
        format!("#AMe\n#B03-08-2006\n{}", rows(grid, |_, row| format!("{row}\n"))).into()
    });
    assert_keeps_its_dialect("a.txt", |grid| {
        format!("Grid 01\r\n{}", rows(grid, |_, row| row.replace('.', "0") + "\r\n")).into()
    });
    assert_keeps_its_dialect("a.ss", |grid| {
        rows(grid, |index, row| bands(row, "|") + &under(index, "-----------")).into()
    });
    assert_keeps_its_dialect("a.txt", |grid| {
        rows(grid, |index, row| bands(row, " ").replace('.', "-") + &under(index, "")).into()
    });
    assert_keeps_its_dialect("a.txt", |grid| {
        rows(grid, |index, row| {
            joined(&bands(row, "|"), " ", "_") + &under(index, "------+-------+------")
        })
        .into()
    });
    assert_keeps_its_dialect("a.txt", |grid| {
        rows(grid, |index, row| {
            joined(&bands(row, "│"), " ", "·") + &under(index, "──────┼───────┼──────")
        })
        .into()
    });
    assert_keeps_its_dialect("a.py", |grid| {
        format!(
            "board = [\n{}]\n",
            rows(grid, |_, row| format!("  [{}],\n", joined(row, ", ", "0")))
        )
        .into()
    });
    assert_keeps_its_dialect("a.md", |grid| {
        format!(
            "{}|\n{}|\n{}",
            "| Col ".repeat(9),
            "|---".repeat(9),
            rows(grid, |_, row| format!("| {} |\n", joined(row, " | ", ".")))
        )
        .into()
    });
}

#[test]
fn figures_go_under_a_csv_grid_once() {
    let scratch = Scratch::new();
    scratch.write("a.csv", format!("{}\n{}", csv(PUZZLE), csv(PUZZLE)));
    for tries in ["51", "0"] {
        assert_eq!(scratch.json("solve a.csv --in-place").column("range"), ["A1:I9", "A11:I19"]);
        let text = scratch.text("a.csv");
        let lines: Vec<Vec<&str>> = text.lines().map(|line| line.split(',').collect()).collect();
        assert!(lines.len() == 20 && lines.iter().all(|line| line.len() == 9), "{text}");
        assert_eq!(
            [lines[9][1], lines[9][2], lines[19][2], lines[19][6]],
            ["tries", tries, tries, "seconds"]
        );
    }
    scratch.write("b.csv", csv(PUZZLE) + "tries,5\n").run("solve b.csv");
    assert_eq!(scratch.text("b.solved.csv"), csv(SOLUTION) + "tries,5\n");
}

#[test]
fn a_blank_last_row_that_a_spreadsheet_left_out_is_filled() {
    let scratch = Scratch::new();
    scratch.write("a.csv", &csv(SOLUTION)[..18 * 8]).run("solve a.csv --no-stats");
    assert_eq!(scratch.text("a.solved.csv"), csv(SOLUTION));
}

#[test]
fn a_line_of_a_block_that_is_too_short_or_long_is_invalid() {
    for (row, cause) in
        [("6..195..", "too short"), ("6..195....", "too long"), ("6..l95...", "\"l\"")]
    {
        let text = rows(PUZZLE, |index, line| format!("{}\n", if index == 1 { row } else { line }));
        let run = Scratch::new().write("a.sdk", text).run("solve a.sdk --dry-run");
        assert!(
            run.code == 1 && run.stdout.contains("invalid") && run.stdout.contains(cause),
            "{run:?}"
        );
    }
}

#[test]
fn a_block_with_a_line_missing_is_reported_and_its_neighbours_are_read() {
    let block = rows(PUZZLE, |_, row| format!("{row}\n"));
    let run = Scratch::new()
        .write("a.txt", format!("Grid 1\n{block}Grid 2\n{}Grid 3\n{block}", &block[10..]))
        .json("solve a.txt --dry-run");
    assert_eq!(run.column("line"), ["2", "21"]);
    assert!(run.stderr.contains("line 1"), "{run:?}");
}

#[test]
fn a_bad_cell_is_named_by_its_address() {
    let run = Scratch::new()
        .write("a.csv", format!("\n{}", csv(&with(PUZZLE, 3, 4, '#')).replace('#', "10")))
        .run("solve a.csv");
    assert!(run.code == 1 && run.stdout.contains("D4 holds \"10\""), "{run:?}");
}

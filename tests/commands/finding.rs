//! Finding grids with no flags.

use fastrand::Rng;
use rust_xlsxwriter::{Format, Workbook, Worksheet};

use crate::seeded;
use crate::support::sheet::{bare, boxed, put, workbook};
use crate::support::{PUZZLE, SOLUTION, Scratch, csv, with};

fn ranges(fill: impl FnOnce(&mut Worksheet)) -> Vec<String> {
    Scratch::new().write("a.xlsx", workbook(fill)).json("check a.xlsx --dry-run").column("range")
}

fn table(
    sheet: &mut Worksheet,
    rows: u32,
    columns: u16,
    mut number: impl FnMut(u32, u32) -> Option<u32>,
) {
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        number(row, column.into())
            .inspect(|&number| drop(sheet.write_number(row + 1, column + 1, number)));
    }
}

/// Random puzzles, among them many with a blank row and column.
fn puzzles() -> Vec<sudoku_sheets::Grid> {
    let mut rng = Rng::with_seed(3);
    let dig = |full: &sudoku_sheets::Grid| {
        let mut grid = *full;
        let mut cells: Vec<_> = sudoku_sheets::Grid::cells().collect();
        rng.shuffle(&mut cells);
        if rng.bool() {
            cells.sort_by_key(|cell| cell.row() != 0 && cell.column() != 0);
        }
        for cell in cells {
            let mut fewer = grid;
            fewer.set(cell, None);
            if sudoku_sheets::Engine::Fast.search(&[fewer], 0)[0].solutions == 1 {
                grid = fewer;
            }
        }
        grid
    };
    let mut shuffler = Rng::with_seed(4);
    let solutions: Vec<_> =
        seeded::macro_cases().filter(|case| case.1 == "filled").map(|case| case.3).collect();
    (0..200)
        .map(|index| seeded::disguised(&solutions[index % solutions.len()], &mut shuffler))
        .collect::<Vec<_>>()
        .iter()
        .map(dig)
        .collect()
}

#[test]
fn stacks_with_a_clash_in_each_grid_are_found() {
    let mut rng = Rng::with_seed(6);
    let clashing = |grid: &sudoku_sheets::Grid| {
        let grid = seeded::disguised(grid, &mut rng).to_string();
        let (index, digit) = rng
            .choice(grid.char_indices().filter(|(_, symbol)| *symbol != '.').collect::<Vec<_>>())
            .unwrap();
        with(&grid, index / 9 + 1, (index + rng.usize(1..9)) % 9 + 1, digit)
    };
    let grids: Vec<String> = puzzles().iter().map(clashing).collect();
    for between in [",,,,,,,,\n", "\n", "Puzzle,2,,,,,,,\n", "2,,,,,,,,\n"] {
        let scratch = Scratch::new();
        for (number, stack) in (100..).zip(grids.chunks(4)) {
            scratch.write(
                &format!("in/{number}.csv"),
                stack
                    .iter()
                    .map(|grid| between.to_owned() + &csv(&grid.replace('.', "0")))
                    .collect::<String>(),
            );
        }
        let run = scratch.json("check in --dry-run");
        assert_eq!((run.stderr.as_str(), run.column("clues")), ("", grids.clone()), "{between:?}");
    }
}

#[test]
fn chequered_boxes_place_a_gapless_stack_that_would_also_fit_two_boxes_lower() {
    let stack = [
        "..........58.4...3.3.258....65.14.7..........3.1.6..9.....9..3.5..6....7..74...58",
        ".5..14.7..412.......6..8.........8....57..2......8..15.341...8...2..74.9...4...2.",
    ];
    let shade = |index: usize| match (index / 27 + index % 9 / 3) % 2 {
        0 => Format::new().set_background_color(0xdddddd),
        _ => Format::new(),
    };
    let found = ranges(|sheet| {
        put(sheet, (1, 1), stack[0], shade);
        put(sheet, (10, 1), stack[1], shade);
    });
    assert_eq!(found, ["B2:J10", "B11:J19"]);
}

#[test]
fn a_lone_digit_under_a_grid_may_start_the_next_of_a_stack() {
    let stack = [
        "7.....6..1...36.7...6.....2......3....9.2...636......94.....235.1...24...25..7.9.",
        ".......5.1...6.3....4...7...726459...89.1.4.....7...6.........95914..8.78........",
    ];
    let book = workbook(|sheet| put(sheet, (1, 2), &stack.concat(), bare));
    let run = Scratch::new().write("a.xlsx", book).json("check a.xlsx --dry-run");
    let found = run.column("range");
    assert!(found.iter().all(|range| range == "C2:K10" || range == "C11:K19"), "{found:?}");
    assert!(found.contains(&"C2:K10".into()) || run.stderr.contains("--range C2:K10"), "{run:?}");
}

#[test]
fn labels_that_would_fit_as_a_line_do_not_hide_a_grid_with_spacers() {
    let own_number =
        |(cell, symbol): (usize, char)| symbol.to_digit(10) == Some(cell as u32 / 9 + 1);
    let grid: String =
        PUZZLE.char_indices().map(|cell| if own_number(cell) { '.' } else { cell.1 }).collect();
    let found = ranges(|sheet| {
        let offset = |line: u16| 2 + line + line / 3;
        for (cell, symbol) in (0..).zip(grid.chars()) {
            let (row, column) = (offset(cell / 9).into(), offset(cell % 9));
            sheet.write_number(row, 1, cell / 9 + 1).unwrap();
            sheet.write_number(1, column, cell % 9 + 1).unwrap();
            symbol.to_digit(10).inspect(|&digit| drop(sheet.write_number(row, column, digit)));
        }
    });
    assert_eq!(found, ["C3:M13"]);
}

#[test]
fn sums_are_not_taken_for_the_last_column_in_place_of_an_empty_one() {
    let grid = ".4......871.6.8...258..7.6.............2...7..2....3.1...8...37.7.4......39..6.45";
    let book = workbook(|sheet| {
        put(sheet, (1, 1), grid, bare);
        for (row, cells) in (1..).zip(grid.as_bytes().chunks(9)) {
            let sum: u32 = cells.iter().filter_map(|&cell| char::from(cell).to_digit(10)).sum();
            sheet.write_number(row, 10, sum).unwrap();
        }
    });
    let run = Scratch::new().write("a.xlsx", book).json("check a.xlsx --dry-run");
    assert_eq!(run.column("range"), ["B2:J10"], "{}", run.stderr);
}

#[test]
fn four_grids_with_gaps_between_them_are_no_samurai() {
    let grids = [
        "9.1.4....6....3.....3...17..1.7..5...796............3.8..4269..1269.54...........",
        "19..8..3...6.2......51.9....7....52...........512..8.458.3..1....3....59....9..8.",
        ".....4..9..3..9...29.8..6.4.18.9......95......2.6.1...9.2.......5.24....7.19..2..",
        ".........79..3.6..18......36....9...35.4.....2..3.....8...2....97.5..2..5.378.9.6",
    ];
    let book = workbook(|sheet| {
        for (corner, grid) in [(1, 1), (1, 13), (13, 1), (13, 13)].into_iter().zip(grids) {
            put(sheet, corner, grid, |index| boxed(Format::new(), index));
        }
    });
    let run = Scratch::new().write("a.xlsx", book).json("check a.xlsx --dry-run");
    assert_eq!(run.column("clues"), grids, "{}", run.stderr);
}

#[test]
fn a_grid_with_a_line_too_many_or_too_few_is_in_doubt() {
    let zeros = csv(&PUZZLE.replace('.', "0"));
    let eight_rows: String = zeros.split_inclusive('\n').skip(1).collect();
    let long_row = zeros.replacen("4,0,0,8", "4,0,0,0,8", 1);
    for text in [eight_rows, long_row] {
        let scratch = Scratch::new();
        scratch.write("a.csv", &text).run("solve a.csv").assert_refused(&["--range"]);
        assert_eq!(scratch.files(), ["a.csv"], "{text}");
    }
}

#[test]
fn a_framed_grid_with_a_row_put_into_it_is_read() {
    for puzzle in puzzles().iter().take(20).map(ToString::to_string) {
        for split in (9..81).step_by(9) {
            let book = workbook(|sheet| {
                put(sheet, (1, 1), PUZZLE, |index| boxed(Format::new(), index));
                put(sheet, (1, 12), &puzzle[..split], |index| boxed(Format::new(), index));
                let below = (2 + split as u32 / 9, 12);
                put(sheet, below, &puzzle[split..], |index| boxed(Format::new(), index + split));
            });
            let run = Scratch::new().write("a.xlsx", book).json("check a.xlsx --dry-run");
            assert_eq!(run.column("clues"), [PUZZLE, &puzzle], "at {split}: {}", run.stderr);
        }
    }
}

#[test]
fn a_stray_line_in_an_unframed_grid_is_never_filled_with_a_guess() {
    let (scratch, mut rng) = (Scratch::new(), Rng::with_seed(7));
    for (number, puzzle) in puzzles().iter().enumerate() {
        let (puzzle, stray) = (seeded::disguised(puzzle, &mut rng).to_string(), rng.usize(1..9));
        let text = csv(&puzzle);
        let mut rows: Vec<Vec<&str>> = text.lines().map(|row| row.split(',').collect()).collect();
        match rng.bool() {
            true => rows.insert(stray, vec![""; 9]),
            false => rows.iter_mut().for_each(|row| row.insert(stray, "")),
        }
        let text: String = rows.iter().map(|row| row.join(",") + "\n").collect();
        scratch.write(&format!("in/{number}.csv"), text);
    }
    let run = scratch.json("solve in --dry-run");
    let statuses = run.column("status");
    assert!(statuses.len() >= 80 && statuses.iter().all(|it| it == "solved"), "{statuses:?}");
    let files = run.column("file");
    for name in (0..200).map(|number| format!("{number}.csv")) {
        let is_it = |path: &str| path.split([' ', '/', '\\', ':']).any(|part| part == name);
        let is_named = run.stderr.lines().any(|line| is_it(line) && line.contains("--range"));
        assert!(is_named || files.iter().any(|file| is_it(file)), "{name}: {}", run.stderr);
    }
}

#[test]
fn a_block_that_has_one_solution_only_without_its_empty_line_is_read_without_it() {
    let puzzle =
        ".78.65.4.......2....18.........1.5.9...9.7.24.....61...4...193...3...41.....8...6";
    let book = workbook(|sheet| {
        for (cell, symbol) in (0..).zip(puzzle.chars()) {
            let column = 1 + cell % 9 + u16::from(cell % 9 >= 5);
            symbol
                .to_digit(10)
                .inspect(|&digit| drop(sheet.write_number(3 + u32::from(cell / 9), column, digit)));
        }
    });
    let record = Scratch::new().write("a.xlsx", book).json("solve a.xlsx").record();
    assert_eq!(
        (record["clues"].as_str(), record["status"].as_str()),
        (Some(puzzle), Some("solved"))
    );
}

#[test]
fn two_equally_likely_places_are_named_and_not_guessed() {
    let scratch = Scratch::new();
    let open = format!("{}{}", &SOLUTION[..54], ".".repeat(27));
    scratch.write("a.xlsx", workbook(|sheet| put(sheet, (5, 2), &open, bare)));
    scratch.run("solve a.xlsx").assert_refused(&["--range C3:K11", "--range C6:K14"]);
    assert_eq!(scratch.files(), ["a.xlsx"]);
    assert_eq!(scratch.json("solve a.xlsx --range C6:K14").record()["clues"], open);
}

#[test]
fn a_tall_stack_is_found_whole_with_or_without_gaps() {
    let mut rng = Rng::with_seed(5);
    let grids: Vec<_> =
        puzzles().iter().cycle().take(700).map(|grid| seeded::disguised(grid, &mut rng)).collect();
    for gap in ["", "\n", ",,,,,,,,\n"] {
        let text: String = grids.iter().map(|grid| csv(&grid.to_string()) + gap).collect();
        let found =
            Scratch::new().write("a.csv", text).json("solve a.csv --dry-run").column("clues");
        assert_eq!(found, grids.iter().map(ToString::to_string).collect::<Vec<_>>(), "{gap:?}");
    }
}

#[test]
fn a_true_row_may_read_one_to_nine() {
    let relabel = |symbol: char| {
        SOLUTION
            .find(symbol)
            .filter(|_| symbol != '.')
            .map_or('.', |index| char::from(b'1' + index as u8))
    };
    for grid in [SOLUTION.to_owned(), format!("{}{}", &SOLUTION[..9], &PUZZLE[9..])] {
        assert_eq!(
            ranges(|sheet| put(
                sheet,
                (2, 1),
                &grid.chars().map(relabel).collect::<String>(),
                bare
            )),
            ["B3:J11"]
        );
    }
}

#[test]
fn a_puzzle_directly_above_its_solution_is_two_grids() {
    assert_eq!(
        ranges(|sheet| [(1, PUZZLE), (10, SOLUTION)].into_iter().for_each(|(top, grid)| put(
            sheet,
            (top, 1),
            grid,
            bare
        ))),
        ["B2:J10", "B11:J19"]
    );
}

#[test]
fn a_grid_with_clashes_and_typos_is_kept() {
    let faulty = with(&with(&with(&with(PUZZLE, 1, 3, '5'), 5, 5, '7'), 9, 1, 'l'), 2, 2, '6');
    assert_eq!(ranges(|sheet| put(sheet, (3, 3), &faulty, bare)), ["D4:L12"]);
    assert_eq!(
        ranges(|sheet| table(sheet, 9, 9, |row, column| Some((row + column) * 2 % 9 + 1))),
        ["B2:J10"],
        "an answer that forgot the boxes"
    );
}

#[test]
fn a_word_in_a_row_of_few_digits_is_a_typo_and_no_title() {
    let puzzle =
        "591...4......3...93.61.........5..28..5...3..67..1.........46.78...2......7...295";
    let book = workbook(|sheet| {
        put(sheet, (0, 0), puzzle, bare);
        sheet.write_string(1, 4, "three").unwrap();
    });
    let record = Scratch::new().write("a.xlsx", book).json("check a.xlsx --dry-run").record();
    assert_eq!(
        (record["range"].as_str(), record["status"].as_str()),
        (Some("A1:I9"), Some("invalid"))
    );
}

#[test]
fn a_filled_row_above_a_stray_one_is_not_left_out() {
    let shown = "815326497269741538347598162791.356.....2.7.....2.6.71.1..4.2.7.6.....35....6.....";
    let book = workbook(|sheet| {
        let format = |cell: usize| match shown.as_bytes()[cell] {
            b'.' => Format::new(),
            _ => boxed(Format::new(), cell),
        };
        put(sheet, (2, 1), &shown[..9], format);
        put(sheet, (4, 1), &shown[9..], |cell| format(cell + 9));
    });
    let run = Scratch::new().write("a.xlsx", book).json("check a.xlsx --dry-run");
    assert!(run.column("clues") == [shown] || run.stderr.contains("--range B3:J12"), "{run:?}");
}

#[test]
fn the_stripes_of_a_table_are_no_frame() {
    let stripe = Format::new().set_background_color(0xddebf7);
    let found = ranges(|sheet| {
        for (row, cells) in (2..).step_by(2).zip(["....", "5...", ".41.", "....", "2..1", "4..."]) {
            put(sheet, (row, 1), cells, |_| stripe.clone());
        }
    });
    assert_eq!(found, [""; 0]);
}

#[test]
fn look_alikes_are_passed_over() {
    let digit = |row: u32, column: u32| {
        char::from(SOLUTION.as_bytes()[(row * 9 + column) as usize]).to_digit(10).unwrap()
    };
    let none: [&str; 0] = [];
    assert_eq!(
        ranges(|sheet| put(sheet, (1, 1), &".".repeat(81), |index| boxed(Format::new(), index))),
        none,
        "an empty frame"
    );
    assert_eq!(
        ranges(|sheet| table(sheet, 9, 9, |row, column| Some(if digit(row, column) == 5 {
            5
        } else {
            0
        }))),
        none,
        "a plane"
    );
    assert_eq!(
        ranges(|sheet| table(sheet, 9, 9, |row, column| Some(digit(row, column) % 2))),
        none,
        "a mask"
    );
    assert_eq!(
        ranges(|sheet| table(sheet, 9, 9, |_, column| Some(column + 1))),
        none,
        "column numbers"
    );
    assert_eq!(
        ranges(|sheet| table(sheet, 9, 9, |row, column| Some((row + 1) * (column + 1)))),
        none,
        "a multiplication table"
    );
    assert_eq!(
        ranges(|sheet| table(sheet, 20, 9, |row, column| Some((row + column) % 9 + 1))),
        none,
        "a rota"
    );
    for (seed, density) in (0..4).zip([1, 2, 3, 6]) {
        let mut rng = Rng::with_seed(seed);
        let keypad = |row, column| row % 3 * 3 + column % 3 + 1;
        let mark = |row, column| {
            (keypad(row, column) == digit(row / 3, column / 3) || rng.u8(..20) < density)
                .then_some(keypad(row, column))
        };
        assert_eq!(ranges(|sheet| table(sheet, 27, 27, mark)), none, "a lattice, {density} in 20");
    }
    for (seed, (rows, columns, most, kept)) in (0..).zip([
        (9, 9, 9, 10),
        (9, 9, 5, 10),
        (9, 9, 100, 10),
        (300, 9, 9, 10),
        (300, 9, 9, 4),
        (60, 30, 9, 3),
        (2000, 9, 9, 3),
        (2000, 10, 9, 4),
        (200, 200, 9, 3),
        (40, 12, 20, 10),
    ]) {
        let mut rng = Rng::with_seed(seed);
        assert_eq!(
            ranges(|sheet| table(sheet, rows, columns, |_, _| (rng.u8(..10) < kept)
                .then(|| rng.u32(1..=most)))),
            none,
            "table {seed}"
        );
    }
}

#[test]
fn where_nothing_is_found_the_closest_block_is_named() {
    let scratch = Scratch::new();
    scratch.write("a.xlsx", workbook(|sheet| table(sheet, 9, 9, |_, _| Some(1))));
    scratch
        .run("solve a.xlsx")
        .assert_refused(&["a.xlsx", "no grid", "Sheet1", "B2:J10", "the same"]);
}

#[test]
fn sheets_can_be_named_and_hidden_ones_are_called_so() {
    let mut book = Workbook::new();
    put(book.add_worksheet().set_name("Open").unwrap(), (0, 0), PUZZLE, bare);
    put(book.add_worksheet().set_name("Key").unwrap().set_hidden(true), (0, 0), SOLUTION, bare);
    book.add_worksheet().write_string(0, 0, "Notes").unwrap();
    let scratch = Scratch::new();
    assert!(
        scratch
            .write("a.xlsx", book.save_to_buffer().unwrap())
            .run("solve a.xlsx")
            .stdout
            .contains("hidden sheet \"Key\"")
    );
    assert_eq!(scratch.json("solve a.xlsx --sheet key").column("sheet"), ["Key"]);
    assert_eq!(scratch.json("solve a.xlsx --range A1:I9").column("sheet"), ["Open", "Key"]);
    scratch.run("solve a.xlsx --sheet Gone").assert_refused(&["\"Gone\"", "\"Open\""]);
}

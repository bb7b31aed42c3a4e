//! The right verdict on sheets as people really type them.

use fastrand::Rng;
use rust_xlsxwriter::{Format, Workbook};
use serde_json::json;

use crate::support::sheet::{bare, boxed, font, put, two_tone, workbook};
use crate::support::{PUZZLE, SOLUTION, Scratch, csv, with};

fn fixtures(folder: &str, names: &[&str]) -> Scratch {
    let scratch = Scratch::new();
    names.iter().for_each(|name| _ = scratch.copy(&format!("tests/data/faults/{folder}/{name}")));
    scratch
}

fn key(cell: usize) -> String {
    format!("r{}c{}", cell / 9 + 1, cell % 9 + 1)
}

#[test]
fn each_grid_is_read_in_its_place() {
    for (name, ranges, statuses) in [
        ("framed-one-row-off.xlsx", "B14:J22", "solved"),
        ("stray-row-solved.xlsx", "A3:I12", "solved"),
        ("stray-row-multiple.xlsx", "B3:J12 B17:J25 B31:J39", "solved solved solved"),
        ("stray-row-framed-16.xlsx", "A3:P19", "solved"),
        ("filled-surround.xlsx", "B2:J10 N2:V10", "conflict solved"),
        ("one-column-off.xlsx", "B2:J10 M2:U10 X2:AF10", "solved conflict solved"),
        ("fits-two-places.xlsx", "B2:J10 M2:U10 X2:AF10", "solved conflict solved"),
        ("missed-10.xlsx", "A3:J12 A18:J27", "solved solved"),
        ("missed-framed-6.xlsx", "B6:G12 B15:G20", "solved solved"),
        ("8x8-sums-as-9x9.xlsx", "C2:J9", "solved"),
        ("beside-a-plane.xls", "C3:K11 M3:U11", "solved multiple"),
        ("hidden-line-inside.xlsx", "B2:K10", "solved"),
        ("native-digits.xlsx", "A1:I9", "solved"),
        ("plus-blanks.csv", "A1:I9", "solved"),
    ] {
        let run = fixtures("places", &[name]).json(&format!("solve {name}"));
        let found = ["range", "status"].map(|key| run.column(key).join(" "));
        assert_eq!(found, [ranges, statuses], "{name}: {}", run.stderr);
    }
}

#[test]
fn no_digit_is_written_into_a_table() {
    for name in ["league-table.xlsx", "timetable.xlsx", "locker-numbers.xlsx"] {
        let scratch = fixtures("places", &[name]);
        scratch.run(&format!("solve {name}")).assert_refused(&["no grid"]);
        assert_eq!(scratch.files(), [name]);
    }
}

#[test]
fn a_grid_in_doubt_shows_in_the_exit_code_beside_those_that_are_read() {
    let run = fixtures("places", &["4x4-bad-advice.xlsx"]).json("solve 4x4-bad-advice.xlsx");
    assert_eq!((run.column("range").len(), run.code), (2, 2));
    assert!(run.stderr.contains("--range D12:G15"), "{run:?}");
}

#[test]
fn an_answer_is_a_grid_however_wrong_it_is() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..50 {
        let nonsense: String = (0..81).map(|_| rng.char('1'..='9')).collect();
        let scratch = Scratch::new();
        let run =
            scratch.write("a.csv", csv(SOLUTION) + "\n" + &csv(&nonsense)).json("check a.csv");
        assert_eq!((run.column("clues"), run.code), (vec![SOLUTION.into(), nonsense.clone()], 1));

        let answer =
            PUZZLE.chars().zip(nonsense.chars()).map(|it| if it.0 == '.' { it.1 } else { it.0 });
        scratch.write("key.txt", PUZZLE).write("b.csv", csv(&answer.collect::<String>()));
        assert_eq!(scratch.json("check b.csv --against key.txt").record()["status"], "conflict");
    }
}

#[test]
fn answers_are_written_in_the_sheets_own_digits() {
    let scratch = fixtures("places", &["native-digits.xlsx"]);
    scratch.run("solve native-digits.xlsx -o a.xlsx");
    assert_eq!(scratch.book("a.xlsx").cell("B1").value, "۷");
}

#[test]
fn a_wrong_answer_is_named_whatever_look_sets_it_apart() {
    for (line, wrong) in
        [("hint bold.xlsx", "r4c9"), ("check grey.xlsx", "r4c9"), ("check cf.xlsx", "r5c1")]
    {
        let record = fixtures("answers", &[line.split(' ').nth(1).unwrap()]).json(line).record();
        assert_eq!(
            (&record["status"], &record["wrong"]),
            (&json!("wrong"), &json!([wrong])),
            "{line}"
        );
    }
    let scratch = fixtures("answers", &["daily.xls", "daily.xlsx"]);
    let first = scratch.json("check daily.xls -o copy.xlsx");
    assert_eq!(first.column("status")[..3], ["correct", "wrong", "wrong"]);
    for line in ["check copy.xlsx", "check daily.xlsx", "check daily.xlsx --entries not-bold"] {
        assert_eq!(scratch.json(line).column("clues"), first.column("clues"), "{line}");
    }
}

#[test]
fn reset_keeps_the_clues() {
    for (name, clues) in
        [("child-45-clues.xlsx", 45), ("child-6x6.xlsx", 20), ("typed-over.xlsx", 27)]
    {
        let scratch = fixtures("answers", &[name]);
        scratch.run(&format!("reset {name} -o a.xlsx"));
        let record = scratch.json("solve a.xlsx --entries none").record();
        assert_eq!(record["clues"].as_str().unwrap().replace('.', "").len(), clues, "{name}");
        assert_eq!(record["status"], "solved");
    }
}

#[test]
fn on_a_toss_up_reset_erases_nothing() {
    // Both are symmetric, have one solution, and are of much the same size.
    let coloured: String = (0..81)
        .map(|cell| {
            match [2, 3, 11, 69, 77, 78].contains(&cell) || PUZZLE.as_bytes()[cell] != b'.' {
                true => SOLUTION.as_bytes()[cell] as char,
                false => '.',
            }
        })
        .collect();
    let scratch = Scratch::new();
    scratch.write("a.xlsx", two_tone(SOLUTION, &coloured, &font(0x00a040), &Format::new()));
    let run = scratch.json("reset a.xlsx -o b.xlsx");
    assert_eq!(run.record()["reading"], "toss-up");
    assert_eq!(scratch.book("b.xlsx").grid(0, "A1"), SOLUTION);
}

#[test]
fn a_clue_that_was_typed_over_our_digit_is_named() {
    let record = fixtures("answers", &["clue-added.xlsx"]).json("solve clue-added.xlsx").record();
    assert_eq!(record["suspects"], json!(["r1c6"]));
}

#[test]
fn red_falls_on_the_slips_of_a_finished_grid() {
    let (mut rng, mut lines, mut slips) = (Rng::with_seed(2), String::new(), Vec::new());
    for round in 0..200 {
        let mut cells = rng.choose_multiple(0..81, 1 + round % 3);
        cells.sort();
        let mut grid = SOLUTION.as_bytes().to_vec();
        cells.iter().for_each(|&cell| grid[cell] = b'1' + (grid[cell] - b'1' + rng.u8(1..9)) % 9);
        lines += &format!("{}\n", String::from_utf8(grid).unwrap());
        slips.push(json!(cells.into_iter().map(key).collect::<Vec<_>>()));
    }
    let records = Scratch::new().write("a.txt", lines).json("check a.txt --dry-run").records();
    assert_eq!(Vec::from_iter(records.iter().map(|record| record["red"].clone())), slips);
}

#[test]
fn a_slip_that_clashes_with_nothing_is_among_the_suspects() {
    let scratch = Scratch::new();
    scratch.write("a.csv", csv(&with(PUZZLE, 1, 3, '1')));
    for job in ["check", "hint"] {
        let record = scratch.json(&format!("{job} a.csv")).record();
        assert_eq!(record["status"], "unsolvable");
        assert!(record["suspects"].as_array().unwrap().contains(&json!("r1c3")), "{record}");
        assert!(scratch.run(&format!("{job} a.csv")).stdout.contains("C1"));
    }
}

#[test]
fn hints_show_no_solution_and_grades_count_none() {
    for name in ["hidden-answer.xlsx", "white-answer.xlsx", "hiddencols-answer.xlsx", "book.xls"] {
        let scratch = fixtures("answers", &[name]);
        for job in ["hint", "check --dry-run"] {
            let run = scratch.json(&format!("{job} {name} --reveal where"));
            let has_blanks = |grid: &String| grid.contains('.');
            assert!(
                !run.records().is_empty()
                    && run.column("entries").concat().bytes().all(|it| it == b'.')
            );
            assert!(run.column("clues").iter().all(has_blanks), "{job} {name}");
        }
        scratch.run(&format!("check {name} --gradebook g.csv"));
        assert!(scratch.text("g.csv").contains(",0.0,"), "{name}");
    }
}

#[test]
fn a_solution_in_white_among_the_clues_is_left_unseen_and_whole() {
    let scratch = Scratch::new();
    scratch.write("a.xlsx", two_tone(SOLUTION, PUZZLE, &Format::new(), &font(0xffffff)));
    let record = scratch.json("hint a.xlsx").record();
    assert_eq!((&record["clues"], &record["entries"]), (&json!(PUZZLE), &json!(".".repeat(81))));
    scratch.run("reset a.xlsx -o b.xlsx");
    assert_eq!(scratch.book("b.xlsx").grid(0, "A1"), SOLUTION);
}

#[test]
fn a_pupils_own_sheet_counts_and_hint_starts_with_the_active_one() {
    let mut book = Workbook::new();
    let framed = |cell| boxed(Format::new(), cell);
    put(book.add_worksheet(), (0, 0), PUZZLE, framed);
    put(book.add_worksheet().set_name("My answers").unwrap(), (0, 0), SOLUTION, framed);
    let turned: String = PUZZLE.chars().rev().collect();
    put(book.add_worksheet().set_active(true), (0, 0), &turned, framed);
    let scratch = Scratch::new();
    scratch.write("a.xlsx", book.save_to_buffer().unwrap()).write("key.txt", PUZZLE);
    assert_eq!(scratch.json("hint a.xlsx").column("sheet"), ["Sheet3", "Sheet1"]);
    scratch.run("check a.xlsx --against key.txt --gradebook g.csv");
    assert!(scratch.text("g.csv").contains(",marked,51,0,"), "{}", scratch.text("g.csv"));
}

#[test]
fn check_can_keep_the_right_digits_to_itself() {
    let scratch = Scratch::new();
    scratch.write(
        "a.xlsx",
        two_tone(&with(PUZZLE, 1, 3, '1'), PUZZLE, &Format::new(), &font(0x0000ff)),
    );
    assert!(scratch.run("check a.xlsx").stdout.contains("should hold 4"));
    let record = scratch.json("check a.xlsx --reveal where").record();
    assert_eq!(
        (&record["findings"], &record["solution"]),
        (&json!(["The 1 in C1 is wrong"]), &json!(null))
    );
}

#[test]
fn explain_starts_from_the_clues_where_the_solution_is_stored_with_them() {
    let run = Scratch::new().write("a.csv", format!("{PUZZLE},{SOLUTION}\n")).json("explain a.csv");
    assert!(run.record()["steps"].as_array().unwrap().len() >= 51);
}

#[test]
fn the_sheet_says_so_while_its_solution_is_one_of_several() {
    let open = with(&with(&with(PUZZLE, 1, 1, '.'), 1, 2, '.'), 3, 3, '.');
    for flag in ["", "--no-stats"] {
        let scratch = Scratch::new();
        scratch
            .write("a.xlsx", workbook(|sheet| put(sheet, (0, 0), &open, bare)))
            .write("a.csv", csv(&open));
        for _ in 0..2 {
            assert_eq!(
                scratch.json(&format!("solve a.xlsx --in-place {flag}")).record()["status"],
                "multiple"
            );
            assert_eq!(scratch.book("a.xlsx").cell("D10").value, "one of several");
        }
        scratch.run(&format!("solve a.csv --in-place {flag}"));
        assert!(scratch.text("a.csv").contains(",one of several"));
        scratch.run(&format!("solve a.xlsx --entries none -o b.xlsx {flag}"));
        scratch.run("reset a.xlsx -o c.xlsx");
        assert_eq!(["b.xlsx", "c.xlsx"].map(|name| scratch.book(name).cell("D10").value), ["", ""]);
    }
}

#[test]
fn the_blocks_that_a_generator_sheet_shuffles_are_no_puzzles() {
    let mut book = Workbook::new();
    put(book.add_worksheet(), (0, 0), PUZZLE, bare);
    let maker = book.add_worksheet();
    for (left, step) in [(0, 1), (10, 2), (20, 3)] {
        for (cell, symbol) in (0..).zip(PUZZLE.chars()) {
            let digit = symbol.to_digit(10).map_or(0, |digit| (digit + step) % 9 + 1);
            let formula =
                rust_xlsxwriter::Formula::new("RANDBETWEEN(0,9)").set_result(digit.to_string());
            maker.write_formula(u32::from(cell / 9), left + cell % 9, formula).unwrap();
        }
    }
    let scratch = Scratch::new();
    scratch.write("a.xlsx", book.save_to_buffer().unwrap());
    for line in ["solve a.xlsx -o b.xlsx", "solve b.xlsx"] {
        assert_eq!(scratch.json(line).column("sheet"), ["Sheet1"]);
    }
}

#[test]
fn a_puzzle_typed_over_a_solved_one_and_half_answered_loses_no_digit() {
    let turned = |grid: &str| -> Vec<char> {
        (0..81).map(|at| grid.as_bytes()[at % 9 * 9 + at / 9].into()).collect()
    };
    let (clues, solution) = (turned(PUZZLE), turned(SOLUTION));
    let shown: String =
        (0..81).map(|at| if at % 3 > 0 { solution[at] } else { clues[at] }).collect();
    let scratch = Scratch::new();
    scratch.write("a.xlsx", two_tone(PUZZLE, PUZZLE, &Format::new(), &Format::new()));
    scratch.run("solve a.xlsx --in-place");
    let typed = shown.chars().enumerate().fold(scratch.book("a.xlsx"), |book, (at, digit)| {
        let address = format!("{}{}", char::from(b'A' + at as u8 % 9), at / 9 + 1);
        book.typed(&address, &digit.to_string().replace('.', ""))
    });
    scratch.write("a.xlsx", typed.to_bytes()).run("reset a.xlsx");
    assert_eq!(scratch.book("a.reset.xlsx").grid(0, "A1"), shown);
}

#[test]
fn a_small_answer_that_is_all_wrong_keeps_its_boxes_and_its_place_beside_labels() {
    let scratch = Scratch::new();
    let made = scratch.json("generate -n 20 --size 6 --seed 1");
    let mut rng = Rng::with_seed(1);
    for (clues, solution) in made.column("clues").iter().zip(made.column("solution")) {
        let book = workbook(|sheet| {
            for (top, is_wrong) in [(1, false), (11, true)] {
                for line in 1..=6 {
                    sheet.write(top, line, format!("Col {line}")).unwrap();
                    sheet.write(top + u32::from(line), 0, format!("Row {line}")).unwrap();
                }
                for (at, (clue, right)) in (0..).zip(clues.bytes().zip(solution.bytes())) {
                    let slip = if is_wrong && clue == b'.' { rng.u8(1..6) } else { 0 };
                    let look = font(if clue == b'.' { 0x0000ff } else { 0 });
                    let (digit, row) = ((right - b'1' + slip) % 6 + 1, top + 1 + u32::from(at / 6));
                    sheet.write_with_format(row, 1 + at % 6, digit, &look).unwrap();
                }
            }
        });
        let run = scratch.write("a.xlsx", book).json("check a.xlsx --dry-run");
        assert_eq!(run.column("solution"), [&*solution; 2], "{run:?}");
    }
}

#[test]
fn a_solution_that_cannot_be_seen_or_lies_beside_the_work_earns_no_marks() {
    let begun = with(PUZZLE, 1, 3, '4');
    let concealed = [
        Format::new().set_num_format(";;;"),
        Format::new().set_font_color(0x000001).set_background_color(0x000001),
    ];
    let mut books =
        Vec::from(concealed.map(|look| (two_tone(SOLUTION, PUZZLE, &Format::new(), &look), 0)));
    let beside = workbook(|sheet| {
        put(sheet, (0, 0), &begun, |at| font(if at == 2 { 0x0000ff } else { 0 }));
        put(sheet, (0, 12), SOLUTION, bare);
    });
    books.push((beside, 1));
    for (book, right) in books {
        let scratch = Scratch::new();
        scratch.write("a.xlsx", book).run("check a.xlsx --gradebook g.csv");
        assert!(scratch.text("g.csv").contains(&format!(",marked,{right},0,{},", 51 - right)));
        assert!(!scratch.json("check a.xlsx --reveal where").stdout.contains(SOLUTION));
    }
}

#[test]
fn a_blank_from_another_script_does_not_choose_that_of_the_answers() {
    let scratch = Scratch::new();
    let ringed = csv(&PUZZLE.replace('.', "0")).replace('0', "〇");
    scratch.write("a.csv", ringed).run("solve a.csv --no-stats");
    assert_eq!(scratch.text("a.solved.csv"), csv(SOLUTION));
}

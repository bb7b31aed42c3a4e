//! Killers, samurais, windokus and the other rules, from a drawing or a string to every command.

use rust_xlsxwriter::{Format, FormatBorder, Worksheet};
use serde_json::{Value, json};

use crate::support::sheet::{boxed, put, workbook};
use crate::support::{PUZZLE, Scratch, project, with};

const VARIANTS: [&str; 9] = [
    "windoku",
    "odd-even",
    "anti-knight",
    "anti-king",
    "killer",
    "killer,cage-repeats",
    "samurai",
    "diagonal,killer",
    "jigsaw,anti-king",
];

fn fault(name: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.copy(&format!("tests/data/faults/rules/{name}"));
    scratch
}

fn text<'a>(record: &'a Value, key: &str) -> &'a str {
    record[key].as_str().unwrap()
}

fn puzzles(records: &[Value]) -> Vec<[&Value; 4]> {
    records.iter().map(|it| ["variant", "regions", "rules", "clues"].map(|key| &it[key])).collect()
}

/// A new killer's record, and each cage's sum and cells.
fn killer(scratch: &Scratch) -> (Value, Vec<(u32, Vec<usize>)>) {
    let record = scratch.json("generate --variant killer --level medium --seed 4").record();
    let cage = |cage: &str| {
        let (sum, cells) = cage.split_once('r').unwrap();
        let index = |it: &str| usize::from((it.as_bytes()[0] - b'1') * 9 + it.as_bytes()[2] - b'1');
        (sum.parse().unwrap(), cells.split('r').map(index).collect())
    };
    let cages =
        text(&record, "rules").strip_prefix("cages=").unwrap().split('+').map(cage).collect();
    (record, cages)
}

fn cage_of(cages: &[(u32, Vec<usize>)], cell: usize) -> usize {
    cages.iter().position(|(_, cells)| cells.contains(&cell)).unwrap()
}

#[test]
fn drawn_rules_are_taken_unasked_and_kept_in_the_copy() {
    for (name, variant) in
        [("windoku", "windoku"), ("killer-comments", "killer"), ("x-lines", "diagonal")]
    {
        let scratch = fault(&format!("{name}.xlsx"));
        let solved = scratch.json(&format!("solve {name}.xlsx")).record();
        assert_eq!((text(&solved, "status"), text(&solved, "variant")), ("solved", variant));
        let checked = scratch.json(&format!("check {name}.solved.xlsx")).record();
        assert_eq!(
            (text(&checked, "status"), &checked["solution"]),
            ("correct", &solved["solution"])
        );
    }
}

#[test]
fn an_answer_that_breaks_the_windows_is_a_mistake() {
    let run = fault("windoku-wrong.xlsx").json("check windoku-wrong.xlsx");
    let key = std::fs::read_to_string(project("tests/data/faults/rules/windoku.key")).unwrap();
    assert_eq!((run.code, text(&run.record(), "status")), (1, "conflict"));
    assert!(key.contains(text(&run.record(), "solution")), "{run:?}");
}

#[test]
fn a_samurai_is_read_with_its_gaps_as_spaces_or_dots_or_left_out() {
    let scratch = Scratch::new();
    let made = scratch.json("generate --variant samurai --level easy --seed 1").record();
    let rows =
        Vec::from_iter(text(&made, "clues").as_bytes().chunks(21).map(String::from_utf8_lossy));
    for gap in [" ", ".", ""] {
        scratch.write("a.txt", rows.join("\n").replace(' ', gap));
        let read = scratch.json("solve a.txt --dry-run").record();
        assert_eq!(
            (&read["status"], &read["solution"]),
            (&json!("solved"), &made["solution"]),
            "{gap:?}"
        );
    }
    assert_eq!(fault("samurai.txt").json("solve samurai.txt").column("status"), ["solved"]);
}

#[test]
fn what_is_generated_reads_back_with_no_flag() {
    for variant in VARIANTS.into_iter().chain(["windmill", "sohei", "gattai-8"]) {
        let scratch = Scratch::new();
        for file in ["new.xlsx", "new.csv", "new.txt"] {
            let made = scratch.json(&format!(
                "generate -n 2 --seed 1 --level easy --variant {variant} -o {file}"
            ));
            let rated = scratch.json(&format!("rate {file}"));
            assert_eq!(puzzles(&rated.records()), puzzles(&made.records()), "{variant} {file}");
            assert_eq!(rated.column("level"), ["easy"; 2], "{variant} {file}");
        }
    }
}

#[test]
fn every_command_takes_every_rule() {
    for variant in VARIANTS {
        let scratch = Scratch::new();
        scratch.run(&format!("generate --seed 2 --level easy --variant {variant} -o a.txt"));
        for line in [
            "solve a.txt",
            "hint a.txt",
            "pencil a.txt",
            "inspect a.txt",
            "export a.txt -o a.pdf",
            "bench a.txt --repeat 1",
        ] {
            assert_eq!(scratch.run(line).code, 0, "{variant}: {line}");
        }
        let steps = scratch.json("explain a.txt").record()["steps"].clone();
        assert!(
            steps.as_array().unwrap().iter().all(|step| step["technique"] != "guess"),
            "{variant}"
        );
    }
}

#[test]
fn a_new_killer_has_no_clue_and_is_taught_by_the_rule_of_45() {
    let scratch = Scratch::new();
    let (made, cages) = killer(&scratch);
    let digit = |&cell: &usize| u32::from(text(&made, "solution").as_bytes()[cell] - b'0');
    assert_eq!(text(&made, "clues"), ".".repeat(81));
    assert!(cages.iter().all(|(sum, cells)| cells.iter().map(digit).sum::<u32>() == *sum));
    scratch.run("generate -n 3 --variant killer --level hard --seed 1 -o hard.txt");
    let told = scratch.json("explain hard.txt").stdout;
    assert!(
        ["cage-combination", "innie", "outie", "add up to 45"].iter().all(|it| told.contains(it))
    );
    assert!(!told.contains("\"guess\""));
}

#[test]
fn a_killer_is_read_from_each_kind_of_string() {
    let scratch = Scratch::new();
    let (made, cages) = killer(&scratch);
    let each = |of: &dyn Fn(usize, usize) -> String| {
        String::from_iter((0..81).map(|cell| of(cell, cage_of(&cages, cell))))
    };
    let jsudoku = each(&|_, cage| format!("{}:", cages[cage].0 * 256 + cage as u32));
    let sumocue = each(&|cell, cage| match cages[cage].1[0] {
        first if first == cell => format!("={}", cages[cage].0),
        first => format!("+{first}"),
    });
    let forum = each(&|cell, cage| {
        let (sum, cells) = &cages[cage];
        let apart = |one: usize, other: usize| {
            (one / 9).abs_diff(other / 9) + (one % 9).abs_diff(other % 9)
        };
        // Each cell points to the neighbour from which it was first reached.
        let mut reached = vec![cells[0]];
        while let Some(&next) = cells
            .iter()
            .find(|it| !reached.contains(it) && reached.iter().any(|&near| apart(near, **it) == 1))
        {
            reached.push(next);
        }
        match reached.iter().find(|&&near| apart(near, cell) == 1).filter(|_| cell != cells[0]) {
            Some(&near) => [(-9, "^"), (-1, "<"), (1, ">"), (9, "v")]
                .iter()
                .find(|it| it.0 == near as i32 - cell as i32)
                .unwrap()
                .1
                .into(),
            None => "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij"[*sum as usize..][..1].into(),
        }
    });
    scratch.run("generate --variant killer --level medium --seed 4 -o a.fpuzzles");
    let link = scratch.text("a.fpuzzles");
    assert!(link.starts_with("https://f-puzzles.com/?load="), "{link}");
    for string in [format!("3x3::k:{jsudoku}"), format!("SumoCueV1{sumocue}"), forum, link] {
        let read = scratch.pipe("solve - --format jsonl", &string).record();
        assert_eq!(
            (&read["rules"], &read["solution"]),
            (&made["rules"], &made["solution"]),
            "{string}"
        );
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_published_killer_is_read_and_solved() {
    let killers = std::fs::read(project("../shared/puzzles/killers-tarek.txt")).unwrap();
    assert_eq!(
        Scratch::new().pipe("solve - --format jsonl", killers).column("status"),
        ["solved"; 42]
    );
}

/// Dashed cages at A1, with each sum in its cage's first cell.
fn draw_cages(sheet: &mut Worksheet, cages: &[(u32, Vec<usize>)]) {
    for cell in 0..81 {
        let (sum, cells) = &cages[cage_of(cages, cell)];
        let line = |other: usize| {
            if cells.contains(&other) { FormatBorder::None } else { FormatBorder::Dashed }
        };
        let format = Format::new()
            .set_border_top(line(cell.wrapping_sub(9)))
            .set_border_bottom(line(cell + 9))
            .set_border_left(line(if cell % 9 == 0 { 99 } else { cell - 1 }))
            .set_border_right(line(if cell % 9 == 8 { 99 } else { cell + 1 }));
        let (row, column) = (cell as u32 / 9, cell as u16 % 9);
        sheet.write_with_format(row, column, (cell == cells[0]).then_some(*sum), &format).unwrap();
    }
}

#[test]
fn sums_in_the_cages_own_cells_stay_and_the_answer_goes_beside() {
    let scratch = Scratch::new();
    let (made, cages) = killer(&scratch);
    scratch.write("a.xlsx", workbook(|sheet| draw_cages(sheet, &cages)));
    scratch.run("solve a.xlsx");
    let solved = scratch.book("a.solved.xlsx");
    assert_eq!(solved.grid(0, "K1"), text(&made, "solution"));
    assert_eq!(solved.cell("A1").value, cages[0].0.to_string());
    assert_eq!(scratch.json("check a.solved.xlsx").column("status"), ["correct"]);
}

#[test]
fn a_cage_with_the_wrong_sum_is_marked() {
    let scratch = Scratch::new();
    let (made, cages) = killer(&scratch);
    // Swapping two digits throughout breaks no row, column or box.
    let swapped = text(&made, "solution").replace('1', "x").replace('2', "1").replace('x', "2");
    scratch.write(
        "a.xlsx",
        workbook(|sheet| {
            draw_cages(sheet, &cages);
            put(sheet, (0, 10), &swapped, |index| boxed(Format::new(), index));
        }),
    );
    let run = scratch.json("check a.xlsx");
    assert_eq!((run.code, text(&run.record(), "status")), (1, "conflict"));
    assert!(
        run.column("findings")[0].contains("cage") && run.record()["red"] != json!([]),
        "{run:?}"
    );
}

#[test]
fn a_rule_that_we_lack_or_cannot_make_out_gets_no_guess() {
    let open = (1..=9)
        .fold(PUZZLE.to_owned(), |grid, column| with(&with(&grid, 1, column, '.'), 2, column, '.'));
    let drawn = |title: &str, shaded: &[usize]| {
        workbook(|sheet| {
            sheet.write(0, 0, title).unwrap();
            let fill = |index| {
                if shaded.contains(&index) {
                    Format::new().set_background_color(0xcccccc)
                } else {
                    Format::new()
                }
            };
            put(sheet, (1, 0), &open, |index| boxed(fill(index), index));
        })
    };
    let scratch = Scratch::new();
    scratch
        .write("a.xlsx", drawn("Thermo Sudoku", &[]))
        .write("b.xlsx", drawn("Monday", &[0, 1, 2, 11, 12]));
    scratch.run("solve a.xlsx").assert_refused(&["thermometer", "A2:I10"]);
    scratch.run("solve b.xlsx").assert_refused(&["A2", "--variant"]);
    let json = json!({"size": 4, "grid": vec![[json!({}), json!({}), json!({}), json!({})]; 4], "arrow": [{"cells": ["R1C1"]}]});
    let run = scratch.write("c.json", json.to_string()).json("solve c.json --dry-run");
    assert!(run.code != 0 && (run.stdout + &run.stderr).contains("arrow"));
    assert_eq!(scratch.files(), ["a.xlsx", "b.xlsx", "c.json"]);
}

#[test]
fn a_class_s_killers_are_marked_by_their_key() {
    let scratch = Scratch::new();
    scratch.write("names.txt", "Red Fox\nGrey Owl\n");
    scratch.run("generate --variant killer --seed 1 --roster names.txt -o set --key key.xlsx");
    scratch.run("solve set --in-place --force");
    let run = scratch.json("check set --against key.xlsx --dry-run");
    assert_eq!(run.column("pupil"), ["Grey Owl", "Red Fox"]);
    assert_eq!(run.column("status"), ["correct"; 2]);
}

#[test]
fn killers_as_people_draw_them_are_read_or_refused_by_their_cause() {
    let scratch = Scratch::new();
    let read = |job: &str, name: &str| {
        scratch
            .copy(&format!("tests/data/faults/rules/{name}"))
            .json(&format!("{job} {name} --dry-run"))
    };
    for name in ["thick-cages.xlsx", "stray-note.xlsx"] {
        assert_eq!(read("solve", name).column("status"), ["solved"], "{name}");
    }
    assert_eq!(read("solve", "far-title.xlsx").column("variant"), ["anti-knight"]);
    assert_eq!(
        text(&read("reset", "mistyped-given.xlsx").record(), "clues").replace('.', "").len(),
        10
    );
    assert!(read("check", "mistyped-sum.xlsx").column("findings")[0].contains("406"));
    read("solve", "answers-among-sums.xlsx").assert_refused(&["killer", "beside"]);
}

#[test]
fn a_killer_s_pencil_marks_fit_its_cages() {
    let scratch = Scratch::new();
    let (_, cages) = killer(&scratch);
    scratch.write("a.xlsx", workbook(|sheet| draw_cages(sheet, &cages)));
    let marks = scratch.json("pencil a.xlsx").record()["candidates"].clone();
    let (sum, cells) = cages.iter().find(|(_, cells)| cells.len() == 2).unwrap();
    let fitting =
        Vec::from_iter((1..=9).filter(|it| (it + 1..it + 10).contains(sum) && 2 * it != *sum));
    assert_eq!(marks[cells[0]]["digits"], json!(fitting));
}

#[test]
fn half_done_killers_in_csv_are_known_by_their_digits() {
    let scratch = Scratch::new();
    scratch
        .copy("tests/data/faults/rules/half-done.csv")
        .copy("tests/data/faults/rules/half-done.key.xlsx");
    let run = scratch.json("check half-done.csv --against half-done.key.xlsx --dry-run");
    assert_eq!(
        (run.column("status"), run.column("number")),
        (vec!["incomplete".into(); 2], vec!["1".into(), "2".into()])
    );
}

#[test]
fn stored_books_lists_and_keys_keep_their_rules() {
    let scratch = Scratch::new();
    for name in ["format-3-rules.xlsx", "format-3-rules.txt", "format-3-rules.csv"] {
        let run =
            scratch.copy(&format!("tests/data/{name}")).json(&format!("solve {name} --dry-run"));
        assert_eq!(
            run.column("variant")[..5],
            ["killer", "samurai", "windoku", "odd-even", "anti-knight"],
            "{name}"
        );
        assert!(run.column("status").iter().all(|status| status == "solved"), "{name}");
    }
}

#[test]
fn the_cages_of_a_line_hold_though_its_variant_is_mistyped() {
    let scratch = Scratch::new();
    scratch.run("generate --variant killer --level easy --seed 1 -o a.txt");
    let line = scratch.text("a.txt");
    for name in ["\tkiler", ""] {
        let run =
            scratch.write("b.txt", line.replace("\tkiller", name)).json("solve b.txt --dry-run");
        assert_eq!(run.column("status"), ["solved"], "{name}");
    }
}

/// Standard input may be of any length, so its workbook is streamed, as a large file's is.
#[test]
fn a_streamed_sheet_has_every_cell_that_one_in_memory_has() {
    let scratch = Scratch::new();
    let ruled = scratch.copy("tests/data/format-3-rules.txt").text("format-3-rules.txt");
    let plain = format!("{PUZZLE}\n{}\n", PUZZLE.replacen('7', ".", 3));
    for (job, lines) in [("check", &ruled), ("pencil", &ruled), ("inspect", &plain)] {
        scratch.write("a.txt", lines).run(&format!("{job} a.txt -o {job}-held.xlsx"));
        scratch.pipe(&format!("{job} - -o {job}-streamed.xlsx"), lines);
        let [held, streamed] = ["held", "streamed"].map(|kind| {
            let book = scratch.book(&format!("{job}-{kind}.xlsx"));
            let cells = (0..book.sheets().len()).flat_map(|sheet| book.cells(sheet));
            Vec::from_iter(cells.map(|(at, cell)| (at, cell.value, cell.fill)))
        });
        assert!(held.len() > 2 * 81 && held == streamed, "{job}");
    }
}

#[test]
fn a_streamed_book_reads_back_whole() {
    let scratch = Scratch::new();
    let lines = scratch.copy("tests/data/format-3-rules.txt").text("format-3-rules.txt");
    scratch.run("generate -n 100 --seed 1 -o more.txt");
    scratch.write("a.txt", lines + &scratch.text("more.txt")).run("export a.txt -o a.xlsx");
    let [listed, drawn] = ["a.txt", "a.xlsx"].map(|name| {
        let mut solutions = scratch.json(&format!("solve {name} --dry-run")).column("solution");
        solutions.sort();
        solutions
    });
    assert!(listed.len() > 100 && listed == drawn);
}

#[test]
fn a_row_that_states_its_size_is_believed_though_its_puzzle_is_broken() {
    let rows = "puzzle,size\n4...6..........21......4..2.3.51....,6\n\
                ...24.1..1..1...,4\n....4...........,4\n......21....42..,4\n";
    let run = Scratch::new().write("a.csv", rows).json("solve a.csv --dry-run");
    assert_eq!(run.column("status"), ["solved", "conflict", "multiple", "solved"]);
}

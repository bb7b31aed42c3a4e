//! Other people's workbooks, which lie outside the repository.

use serde_json::Value;

use crate::support::{Run, Scratch, project};

fn copy(scratch: &Scratch, name: &str) {
    scratch.copy(&format!("../shared/real-files/{name}"));
}

fn digits(record: &Value) -> String {
    let [clues, entries] = ["clues", "entries"].map(|key| record[key].as_str().unwrap().chars());
    clues.zip(entries).map(|(clue, entry)| if clue == '.' { entry } else { clue }).collect()
}

#[test]
#[ignore = "needs ../shared"]
fn every_file_and_its_solved_copy_yield_the_expected_grids() {
    let files: Vec<Value> = serde_json::from_slice(
        &std::fs::read(project("../shared/real-files/expected.json")).unwrap(),
    )
    .unwrap();
    assert_eq!(files.len(), 23);
    for file in files {
        let (scratch, name) = (Scratch::new(), file["file"].as_str().unwrap());
        copy(&scratch, name);
        let run = scratch.json(&format!("solve {name}"));
        // Only the 9x9 grids are listed.
        let found: Vec<Value> = run.records().into_iter().filter(|it| it["size"] == 9).collect();
        let is_found = |grid: &Value| found.iter().any(|record| record["sheet"] == grid["sheet"]);
        let expected: Vec<&Value> = file["grids"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|grid| grid["optional"] != true || is_found(grid))
            .collect();
        assert!(
            found.len() == expected.len()
                || file["listed_in_part"] == true && found.len() > expected.len(),
            "{name}"
        );
        // Only the refusal of a file with no grid may name a block that was passed over.
        let mut notes = run.stderr.lines().filter(|line| !line.contains("no grid found"));
        assert!(!notes.any(|line| line.contains("--range")), "{run:?}");

        for (record, grid) in found.iter().zip(expected) {
            assert_eq!(
                (&record["sheet"], &record["clues"], &digits(record).into()),
                (&grid["sheet"], &grid["clues"], &grid["digits"]),
                "{name}"
            );
            assert!(grid["range"].is_null() || grid["range"] == record["range"], "{name}");
        }

        let Some(output) = scratch.files().into_iter().find(|name| name.contains(".solved."))
        else {
            assert!(run.records().is_empty());
            continue;
        };
        let again = scratch.json(&format!("solve {output}"));
        let has_colours = output.ends_with(".xlsx") || file["listed_in_part"] == true;
        for key in ["sheet", "range", "line", "status", "solution"]
            .into_iter()
            .chain(has_colours.then_some("clues"))
        {
            assert_eq!(run.column(key), again.column(key), "{name}, {key}");
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_macros_own_workbook_is_solved_on_both_sheets() {
    let scratch = Scratch::new();
    copy(&scratch, "blue-answers-japanese.xlsx");
    let run = scratch.json("solve blue-answers-japanese.xlsx -o out.xlsx");
    assert_eq!(run.column("status"), ["solved", "solved"]);
    assert_eq!(
        [0, 1].map(|sheet| scratch.book("out.xlsx").grid(sheet, "A1"))[..],
        run.column("solution")
    );
}

#[test]
#[ignore = "needs ../shared"]
fn typing_answers_never_gets_a_clue_overwritten() {
    let mut rng = fastrand::Rng::with_seed(1);
    for (name, corner, top, left) in
        [("blue-clues.xlsx", "E5", 5, b'E'), ("formula-blanks-tiled.xlsx", "A1", 1, b'A')]
    {
        let scratch = Scratch::new();
        copy(&scratch, name);
        let first = |run: Run, key| run.column(key).swap_remove(0);
        let [clues, solution] = ["clues", "solution"]
            .map(|key| first(scratch.json(&format!("solve {name} --dry-run")), key));
        for round in 0..90 {
            let mut book = scratch.book(name);
            if let Some(colour) = ["FF0000FF", "FFFF0000"].get(round % 3) {
                book = book.replace(
                    "xl/styles.xml",
                    "</fonts>",
                    &format!("<font><color rgb=\"{colour}\"/></font></fonts>"),
                );
                let [fonts, _, formats, _] = book.style_counts();
                book = book.replace(
                    "xl/styles.xml",
                    "</cellXfs>",
                    &format!("<xf fontId=\"{}\"/></cellXfs>", fonts - 1),
                );
                book = book
                    .replace("xl/styles.xml", &format!("<fonts count=\"{}\"", fonts - 1), "<fonts")
                    .replace("xl/styles.xml", &format!("<cellXfs count=\"{formats}\""), "<cellXfs");
            }
            let style = (round % 3 < 2).then(|| book.style_counts()[2] - 1);
            let mut blanks: Vec<usize> = clues.match_indices('.').map(|(index, _)| index).collect();
            rng.shuffle(&mut blanks);
            let (count, mistakes) = (rng.usize(1..=blanks.len()), rng.usize(..3));
            for (typed, &index) in blanks[..count].iter().enumerate() {
                let digit = if typed < mistakes {
                    rng.u8(1..=9).to_string()
                } else {
                    solution[index..=index].into()
                };
                book = book.typed_in_style(
                    &format!("{}{}", char::from(left + index as u8 % 9), top + index / 9),
                    &digit,
                    style,
                );
            }
            book.parts.remove("xl/calcChain.xml");
            let outputs = Scratch::new();
            scratch.write("typed.xlsx", book.to_bytes());
            scratch.finish(
                scratch.command(&[
                    "solve",
                    "typed.xlsx",
                    "-o",
                    outputs.path("out.xlsx").to_str().unwrap(),
                ]),
                b"",
            );
            assert_eq!(outputs.book("out.xlsx").grid(0, corner), solution, "{name}, round {round}");
        }
    }
}

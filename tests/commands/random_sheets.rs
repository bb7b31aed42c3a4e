//! On random sheets no grid is misplaced, missed in silence or wrongly written, and few are in doubt.

use std::collections::BTreeMap;

use fastrand::Rng;
use rust_xlsxwriter::Workbook;
use serde_json::Value;

use crate::support::layout::{LaidOut, Stock, lay_out};
use crate::support::{Run, Scratch};

const SHEETS_TO_A_BOOK: usize = 100;

/// What became of the grids.
#[derive(Debug, Default)]
struct Tally {
    grids: usize,
    in_doubt: usize,
    with_known_clues: usize,
    with_other_clues: usize,
    faults: Vec<String>,
}

fn shown(record: &Value) -> String {
    let [clues, entries] = ["clues", "entries"].map(|key| record[key].as_str().unwrap().chars());
    clues.zip(entries).map(|(clue, entry)| if clue == '.' { entry } else { clue }).collect()
}

fn by_place(run: &Run) -> BTreeMap<(String, String), Value> {
    run.column("sheet").into_iter().zip(run.column("range")).zip(run.records()).collect()
}

fn try_a_book(seed: u64, stock: &Stock, tally: &mut Tally) {
    let (mut book, mut rng, scratch) = (Workbook::new(), Rng::with_seed(seed), Scratch::new());
    let mut expected: BTreeMap<(String, String), LaidOut> = BTreeMap::new();
    for number in 1..=SHEETS_TO_A_BOOK {
        let grids = lay_out(book.add_worksheet(), stock, &mut rng).into_iter();
        expected.extend(grids.map(|grid| ((format!("Sheet{number}"), grid.range.clone()), grid)));
    }
    let bytes = book.save_to_buffer().unwrap();

    let run = scratch.write("a.xlsx", bytes).json("solve a.xlsx");
    let (found, again) = (by_place(&run), by_place(&scratch.json("check a.solved.xlsx --dry-run")));
    let mut fault = |what: &str, (sheet, range): &(String, String)| {
        tally.faults.push(format!("seed {seed}, {sheet}, {range}: {what}"));
    };
    for (place, record) in &found {
        match expected.get(place) {
            Some(grid) if grid.shown == shown(record) => {
                tally.with_known_clues += usize::from(grid.clues.is_some());
                tally.with_other_clues +=
                    usize::from(grid.clues.as_ref().is_some_and(|it| record["clues"] != **it));
            }
            _ => fault("misplaced", place),
        }
        if !again.contains_key(place) {
            fault("lost in the solved copy", place);
        }
    }
    again
        .keys()
        .filter(|it| !expected.contains_key(it))
        .for_each(|it| fault("misplaced in the solved copy", it));
    for (place @ (sheet, range), grid) in expected.iter().filter(|it| !found.contains_key(it.0)) {
        let advice = format!("--range {range}");
        let is_told = |line: &str| line.contains(&format!("\"{sheet}\"")) && line.contains(&advice);
        if !run.stderr.lines().any(is_told) {
            fault("missed in silence", place);
            continue;
        }
        assert_eq!(run.code, 2);
        tally.in_doubt += 1;

        let named =
            scratch.json(&format!("check a.xlsx --dry-run --sheet {sheet} {advice}")).record();
        if shown(&named) != grid.shown && !grid.has_stray_line {
            fault("the advice fails", place);
        }
    }
    tally.grids += expected.len();
}

#[test]
fn ten_thousand_random_sheets_are_read_rightly_or_doubted() {
    let books = std::env::var("LAYOUT_BOOKS").map_or(100, |count| count.parse().unwrap());
    let (stock, mut tally) = (Stock::new(), Tally::default());
    (0..books).for_each(|seed| try_a_book(seed, &stock, &mut tally));
    println!("{tally:#?}");
    assert!(tally.faults.is_empty());
    assert!(tally.in_doubt * 25 <= tally.grids);
    assert!(tally.with_other_clues * 100 <= tally.with_known_clues);
}

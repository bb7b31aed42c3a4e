//! `hint`, `explain` and `rate`.

use serde_json::json;

use crate::support::book::Book;
use crate::support::sheet::{bare, like_the_macro, put, workbook};
use crate::support::{PUZZLE, SOLUTION, Scratch, with};

/// The shaded cells of the first drawn grid, by row and column from 1.
fn shaded(book: &Book) -> Vec<(u32, u32)> {
    let cells = book.cells(0).into_iter();
    cells
        .filter(|((row, _), cell)| (5..14).contains(row) && !cell.fill.is_empty())
        .map(|((row, column), _)| (row - 4, column - 1))
        .collect()
}

#[test]
fn a_hint_starts_from_the_entries_and_speaks_in_the_sheets_addresses() {
    let scratch = Scratch::new();
    scratch
        .write("a.xlsx", workbook(|sheet| put(sheet, (10, 3), &with(SOLUTION, 2, 3, '.'), bare)));
    let steps = scratch.json("hint a.xlsx").record()["steps"].clone();
    assert_eq!(
        (&steps[0]["technique"], &steps[0]["placements"], &steps[1]),
        (&json!("full-house"), &json!([{"cell": "r2c3", "digit": 2}]), &json!(null))
    );
    assert!(steps[0]["text"].as_str().unwrap().contains("F12"));

    scratch.write("b.xlsx", like_the_macro(&with(SOLUTION, 9, 1, '.')));
    assert_eq!(
        scratch.json("hint b.xlsx").record()["steps"][0]["placements"],
        json!([{"cell": "r9c1", "digit": 3}])
    );
    assert_eq!(scratch.files(), ["a.xlsx", "b.xlsx"]);
}

#[test]
fn a_wrong_entry_stops_a_hint_without_giving_its_answer_away() {
    let scratch = Scratch::new();
    scratch.write("a.xlsx", like_the_macro(&with(PUZZLE, 1, 3, '1')));
    for job in ["hint", "explain"] {
        let run = scratch.json(&format!("{job} a.xlsx"));
        assert_eq!(
            (run.code, &run.record()["status"], &run.record()["steps"]),
            (1, &json!("wrong"), &json!([]))
        );
        assert_eq!(run.record()["findings"], json!(["The 1 in C1 is wrong"]));
    }
}

#[test]
fn reveal_gives_away_no_more_than_asked() {
    let record = |reveal| Scratch::new().json(&format!("hint {PUZZLE} --reveal {reveal}")).record();
    let (place, technique) = (record("where"), record("technique"));
    assert_eq!(
        (&place["steps"][0]["technique"], &technique["steps"][0]["technique"]),
        (&json!(null), &json!("hidden-single"))
    );
    for record in [place, technique] {
        assert_eq!(
            (&record["solution"], &record["steps"][0]["placements"]),
            (&json!(null), &json!([]))
        );
        assert!(
            !record["steps"][0]["text"]
                .as_str()
                .unwrap()
                .contains(|symbol: char| symbol.is_ascii_digit())
        );
    }
}

#[test]
fn a_grid_without_steps_is_drawn_with_its_mistakes() {
    let cases = [
        (with(PUZZLE, 1, 3, '1'), true, vec![(1, 3)], "The 1 in C1 is wrong."),
        (with(PUZZLE, 1, 3, '7'), false, vec![(1, 3), (1, 5)], "C1 and E1 both hold 7 in row 1."),
        (SOLUTION.into(), true, vec![], "The grid is full and right."),
    ];
    for (shown, has_entries, marked, sentence) in cases {
        let input = match has_entries {
            true => like_the_macro(&shown),
            false => workbook(|sheet| put(sheet, (0, 0), &shown, bare)),
        };
        let scratch = Scratch::new();
        scratch.write("a.xlsx", input).run("hint a.xlsx -o hint.xlsx");
        let book = scratch.book("hint.xlsx");
        assert_eq!((book.grid(0, "B5"), shaded(&book)), (shown, marked));
        assert!(book.cell("L5").value.contains(sentence), "{:?}", book.cell("L5"));
    }
}

#[test]
fn a_partial_hint_is_drawn_with_only_its_area() {
    let position = with(SOLUTION, 1, 1, '.');
    let area: Vec<_> = (1..=3).flat_map(|row| (1..=3).map(move |column| (row, column))).collect();
    for (reveal, sentence) in [
        ("where", "Look at the top-left box."),
        ("technique", "Look at the top-left box: full house."),
    ] {
        let scratch = Scratch::new();
        scratch.run(&format!("hint {position} --reveal {reveal} -o hint.xlsx"));
        let book = scratch.book("hint.xlsx");
        assert_eq!((&book.grid(0, "B5"), &shaded(&book)), (&position, &area));
        assert_eq!([book.cell("A3").value, book.cell("L5").value], ["Step 1", sentence]);
        assert_eq!(book.cell("B5").fill, book.cell("C5").fill);
    }
}

#[test]
fn a_hint_can_be_asked_for_one_technique() {
    let scratch = Scratch::new();
    assert_eq!(
        scratch.json(&format!("hint {PUZZLE} --technique naked-single")).record()["steps"][0]["technique"],
        "naked-single"
    );
    assert!(
        scratch
            .run(&format!("hint {} --technique x-wing", with(SOLUTION, 1, 1, '.')))
            .stdout
            .contains("does not apply")
    );
    let refusal = scratch.run(&format!("hint {PUZZLE} --technique magic"));
    assert!(refusal.code == 2 && refusal.stderr.contains("\"magic\" is not a technique"));
}

#[test]
fn an_explanation_reaches_the_solution_and_can_be_drawn() {
    let scratch = Scratch::new();
    let run = scratch.copy("samples/puzzles.xlsx").json("explain puzzles.xlsx -o steps.xlsx");
    for record in run.records() {
        let mut grid = record["clues"].as_str().unwrap().to_owned();
        for placement in record["steps"]
            .as_array()
            .unwrap()
            .iter()
            .flat_map(|step| step["placements"].as_array().unwrap())
        {
            let cell = placement["cell"].as_str().unwrap().as_bytes();
            grid = with(
                &grid,
                usize::from(cell[1] - b'0'),
                usize::from(cell[3] - b'0'),
                placement["digit"].to_string().remove(0),
            );
        }
        assert_eq!(record["solution"], grid);
    }
    assert_eq!(scratch.book("steps.xlsx").sheet_names().len(), 6);
    scratch.run("solve steps.xlsx").assert_refused(&["no grid"]);
    scratch.run("hint puzzles.xlsx -o hints/");
    assert_eq!(scratch.book("hints/puzzles.xlsx.hint.xlsx").sheet_names().len(), 6);
}

#[test]
fn only_a_puzzle_with_one_solution_is_rated() {
    let scratch = Scratch::new();
    let run = scratch
        .write("a.txt", format!("{PUZZLE}\n{}\n", SOLUTION.replace(['1', '2'], ".")))
        .json("rate a.txt --report r.xlsx");
    let [proper, open] = &run.records()[..] else { panic!("{run:?}") };
    assert_eq!(
        json!([proper["rating"], proper["level"], proper["score"], proper["hardest"]]),
        json!([1.2, "easy", 5100, "hidden-single"])
    );
    assert_eq!(
        proper["techniques"]
            .as_object()
            .unwrap()
            .values()
            .map(|count| count.as_u64().unwrap())
            .sum::<u64>(),
        51
    );
    assert_eq!(
        (run.code, json!([open["status"], open["rating"], open["level"]])),
        (1, json!(["multiple", null, null]))
    );
    assert_eq!(scratch.book("r.xlsx").rows(0)[1][3..7], ["solved", "1.2", "easy", "5100"]);
}

//! The human order, and puzzles and positions for a technique.

use serde_json::{Value, json};

use crate::support::{PUZZLE, Scratch};

fn techniques(record: &Value) -> Vec<&str> {
    let steps = record["steps"].as_array().unwrap();
    steps.iter().map(|step| step["technique"].as_str().unwrap()).collect()
}

#[test]
fn a_hint_names_the_pattern_where_the_rating_sees_a_loop() {
    let grid = "1..3..586.5786.132638152947..6938751371245698895716324.645.187371.48.26558.6..419";
    let steps = |line: &str| Scratch::new().json(&format!("{line} {grid}")).record();
    assert_eq!(techniques(&steps("hint --next")), ["skyscraper"]);
    assert_eq!(techniques(&steps("hint"))[0], "skyscraper");
    assert_eq!(techniques(&steps("hint")).len(), 2);
    assert_eq!(techniques(&steps("explain"))[0], "skyscraper");
    assert_eq!(
        steps("explain --order rating")["steps"][0],
        steps("hint --order rating")["steps"][0]
    );
    assert!(!techniques(&steps("explain --order rating")).contains(&"skyscraper"));
    assert_eq!(techniques(&steps("hint --order rating --technique Skyscrapers")), ["skyscraper"]);
}

#[test]
fn a_naked_single_comes_before_any_harder_step() {
    let grid = "...51.....7...8....2.3.687.8.9..5.675.....2...3.7..4.8....6..4.2...........4.2..3";
    let steps =
        |order: &str| Scratch::new().json(&format!("explain {grid} --order {order}")).record();
    assert!(techniques(&steps("rating")).contains(&"direct-hidden-pair"));
    assert!(techniques(&steps("human")).iter().all(|name| !name.starts_with("direct")));
}

#[test]
fn a_single_names_the_digits_that_force_it() {
    let text = |name: &str| {
        Scratch::new().json(&format!("hint {PUZZLE} --technique {name}")).record()["steps"][0]["text"].clone()
    };
    assert_eq!(
        text("hidden-single"),
        "In the top-middle box, 8 can only go in r1c6. The 8s in r3c3 and r5c4 rule out every other empty cell."
    );
    assert_eq!(
        text("sole-candidate"),
        "r5c5 can only be 5: every other digit is ruled out there. It sees 1 in r8c5, 2 in r6c5, 3 in r5c6, \
         4 in r5c1, 6 in r4c5, 7 in r1c5, 8 in r9c5 and 9 in r2c5."
    );
}

#[test]
fn a_puzzle_for_a_named_pattern_needs_it_in_the_human_order() {
    let scratch = Scratch::new();
    for (asked, name) in [("kite", "two-string-kite"), ("w-wing --level master", "w-wing")] {
        let puzzles = scratch.run(&format!("generate -n 2 --seed 1 --technique {asked}")).stdout;
        let records = scratch.write("a.txt", puzzles).json("explain a.txt --order human").records();
        assert_eq!(records.len(), 2);
        assert!(records.iter().all(|record| techniques(record).contains(&name)));
    }
    scratch.run("generate --technique skyscraper --level medium").assert_refused(&["too hard"]);
}

#[test]
fn a_position_to_practise_has_the_technique_as_its_next_step() {
    let scratch = Scratch::new();
    for (name, order) in [
        ("full-house", "human"),
        ("hidden-pair", "human"),
        ("skyscraper", "human"),
        ("xy-wing", "human"),
        ("direct-pointing", "rating"),
    ] {
        let grids = scratch.run(&format!("generate -n 2 --seed 1 --practice --technique {name}"));
        let run = scratch
            .write("a.txt", grids.stdout)
            .json(&format!("hint a.txt --next --order {order}"));
        let firsts: Vec<_> = run.records().iter().map(|record| json!(techniques(record))).collect();
        assert_eq!(firsts, [json!([name]), json!([name])]);
    }
    scratch.run("generate --practice --technique avoidable-rectangle").assert_refused(&["entries"]);
    assert_eq!(scratch.run("generate --practice").code, 2);
}

#[test]
fn a_hint_can_be_for_one_cell_or_list_every_open_step() {
    let scratch = Scratch::new();
    for order in ["--level hard", "--size 6 --variant jigsaw", "--variant diagonal"] {
        scratch.run(&format!("generate {order} --seed 3 -o a.xlsx --no-solutions"));
        let solved = scratch.json("solve a.xlsx --dry-run");
        let [clues, solution] = ["clues", "solution"].map(|key| solved.column(key).remove(0));
        let size = clues.len().isqrt();
        let name = |cell: usize| format!("r{}c{}", cell / size + 1, cell % size + 1);
        let steps = |flags: &str| {
            scratch.json(&format!("hint a.xlsx {flags}")).record()["steps"]
                .as_array()
                .unwrap()
                .clone()
        };
        let is_true = |it: &serde_json::Value| {
            let cell = (0..size * size).find(|&cell| it["cell"] == name(cell)).unwrap();
            it["digit"] == solution.as_bytes()[cell] - b'0'
        };
        let open = steps("--all");
        assert!(open.len() > 3 && open[0] == steps("--next")[0], "{order}");
        for step in &open {
            assert!(step["placements"].as_array().unwrap().iter().all(is_true));
            assert!(!step["eliminations"].as_array().unwrap().iter().any(is_true));
        }
        for (cell, _) in clues.match_indices('.').step_by(9) {
            let path = steps(&format!("--cell {}", name(cell)));
            let last = &path.last().unwrap()["placements"][0];
            assert!(last["cell"] == name(cell) && is_true(last));
            assert_eq!(
                path.len() == 1,
                open.iter().any(|it| it["placements"][0] == *last),
                "{order}"
            );
        }
    }
}

//! Looks and views that only some formats hold, and what a copy keeps of them.

use crate::support::{PUZZLE, SOLUTION, Scratch};

#[test]
fn the_colours_of_an_xls_tell_its_clues_from_its_answers_and_so_do_its_copys() {
    let scratch = Scratch::new();
    let run = scratch.copy("tests/data/looks/daily.xls").json("check daily.xls");
    assert!(!run.stderr.contains("colours"), "{run:?}");
    assert_eq!(run.column("reading")[0], "coloured-entries");
    assert_eq!(run.column("clues")[0].replace('.', "").len(), 28);
    let again = scratch.json("check daily.xls.checked.xlsx --dry-run");
    for key in ["clues", "status"] {
        assert_eq!(again.column(key), run.column(key));
    }
}

#[test]
fn answers_replace_the_formulas_of_an_xls_since_its_copy_has_none() {
    let scratch = Scratch::new();
    let run = scratch.copy("tests/data/looks/formulas.xls").json("solve formulas.xls");
    assert_eq!(run.record()["clues"], PUZZLE);
    assert_eq!(scratch.book("formulas.xls.solved.xlsx").grid(0, "A1"), SOLUTION);
}

#[test]
fn a_right_to_left_sheet_is_drawn_and_described_as_it_is_seen() {
    let scratch = Scratch::new();
    scratch.copy("tests/data/looks/right-to-left.xlsx");
    let plain = scratch.book("right-to-left.xlsx").replace(
        "xl/worksheets/sheet1.xml",
        "rightToLeft=\"1\"",
        "",
    );
    scratch.write("plain.xlsx", plain.to_bytes());
    let [mirrored, plain] =
        ["right-to-left", "plain"].map(|name| scratch.run(&format!("explain {name}.xlsx")).stdout);
    let count = |text: &str, side| text.matches(&format!("top-{side} box")).count();
    assert_ne!(count(&plain, "left"), count(&plain, "right"));
    assert_eq!(
        ["right", "left"].map(|it| count(&mirrored, it)),
        ["left", "right"].map(|it| count(&plain, it))
    );

    let first_rows = ["right-to-left", "plain"].map(|name| {
        let drawn = scratch.run(&format!("solve {name}.xlsx --dry-run")).stdout;
        let (_, row) = drawn.lines().find_map(|line| line.split_once('│')).unwrap();
        row.replace([' ', '*', '!'], "").trim_matches('│').to_owned()
    });
    assert_eq!(first_rows[0], first_rows[1].chars().rev().collect::<String>());
}

//! `--deep`

use crate::support::{PUZZLE, Scratch};

const AI_ESCARGOT: &str =
    "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";

fn scratch() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("a.txt", format!("{AI_ESCARGOT}\n{PUZZLE}\n"));
    scratch
}

#[test]
fn only_the_hardest_puzzles_are_rated_otherwise() {
    let [usual, deep] = ["rate a.txt", "rate a.txt --deep"].map(|line| scratch().json(line));
    assert_eq!((deep.code, deep.stderr.as_str()), (0, ""));
    assert_eq!(usual.records()[1], deep.records()[1]);
    let figures = |run: &crate::support::Run| {
        ["rating", "pearl", "diamond", "hardest"].map(|key| run.column(key).remove(0))
    };
    assert_eq!(figures(&usual), ["null", "1.2", "1.2", "guess"]);
    assert_eq!(figures(&deep), ["10.5", "1.2", "1.2", "nested-chain"]);
}

#[test]
fn reports_for_people_point_to_the_flag_where_it_would_help() {
    let scratch = scratch();
    let points = |line: &str| scratch.run(line).stdout.matches("--deep").count();
    assert_eq!(points("rate a.txt --report r.xlsx"), 1);
    assert_eq!(points(&format!("explain {AI_ESCARGOT}")), 1);
    assert_eq!(points(&format!("explain {AI_ESCARGOT} --max-loop 4")), 0);
    assert_eq!(points(&format!("rate {PUZZLE}")), 0);
    assert_eq!(points("rate a.txt --format line"), 0);
    let book = scratch.book("r.xlsx");
    let parts = book.parts.keys().filter(|part| part.ends_with(".xml"));
    assert_eq!(parts.map(|part| book.text(part).matches("--deep").count()).sum::<usize>(), 1);
}

#[test]
fn an_explanation_has_inner_chains_and_no_guess() {
    let run = Scratch::new().run(&format!("explain {AI_ESCARGOT} --deep"));
    assert_eq!((run.code, run.stderr.as_str()), (0, ""));
    assert!(!run.stdout.contains("uess") && !run.stdout.contains("--deep"));
    let step = run.stdout.split_once("Nested forcing chain").unwrap().1;
    insta::with_settings!({prepend_module_to_snapshot => false, omit_expression => true}, {
        insta::assert_snapshot!("nested", step.split_once("Remove").unwrap().0);
    });
}

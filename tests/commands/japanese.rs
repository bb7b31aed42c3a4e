//! `--lang`, and the system's language.

use crate::support::{PUZZLE, Run, Scratch, with};

fn on_a_japanese_system(scratch: &Scratch, line: &str) -> Run {
    let mut command = scratch.command(&line.split(' ').collect::<Vec<_>>());
    match cfg!(target_os = "linux") {
        true => command
            .env_remove("SUDOKU_SHEETS_LANG")
            .env_remove("LANGUAGE")
            .env("LC_ALL", "ja_JP.UTF-8"),
        false => command.env("SUDOKU_SHEETS_LANG", "ja"),
    };
    scratch.finish(command, b"")
}

#[test]
fn people_get_the_systems_language_and_programs_get_english() {
    let scratch = Scratch::new();
    scratch.write("a.txt", with(PUZZLE, 1, 3, '5')).write("b.txt", PUZZLE);
    let said = |line| on_a_japanese_system(&scratch, line).stdout;
    assert!(said("check a.txt").contains("r1c1とr1c3の5が重複しています。"));
    assert!(said("check a.txt --lang en").contains("r1c1 and r1c3 both hold 5 in row 1."));
    for line in
        ["check a.txt --format jsonl", "check a.txt --format csv", "hint b.txt --format line"]
    {
        assert_eq!(said(line), scratch.run(line).stdout);
    }
    let record = scratch.json("--lang=ja check a.txt").record();
    assert!(
        record["status"] == "conflict" && record["findings"][0].as_str().unwrap().contains("重複")
    );
    let line = "hint b.txt --format line";
    assert_eq!(scratch.run(&format!("{line} --lang ja")).stdout, scratch.run(line).stdout);
}

#[test]
fn no_english_is_left_in_help_errors_or_reports() {
    let scratch = Scratch::new();
    scratch.copy("samples/answers.xlsx").copy("samples/puzzles.xlsx").copy("samples/list.txt");
    let overview = scratch.run("--help").stdout;
    let commands =
        overview.split("Commands:\n").nth(1).unwrap().lines().take_while(|it| !it.is_empty());
    let commands = commands
        .filter(|line| !line.starts_with("   "))
        .filter_map(|line| line.split_whitespace().next());
    let helps: Vec<String> =
        commands.filter(|&it| it != "help").map(|it| format!("{it} --help")).collect();
    assert!(helps.len() >= 8);
    let others = [
        "--help",
        "solve",
        "solve missing.xlsx",
        "solve puzzles.xlsx --engine slow",
        "solve puzzles.xlsx --rang A1",
        "solve puzzles.xlsx --range A1",
        "solve puzzles.xlsx --in-place -o a.xlsx",
        "solve puzzles.xlsx",
        "check answers.xlsx --report report.xlsx",
        "explain puzzles.xlsx",
        "rate list.txt",
        "generate --format human",
        "bench list.txt --repeat 1",
    ];
    for line in helps.iter().map(String::as_str).chain(others) {
        let Run { stdout, stderr, .. } = scratch.run(&format!("{line} --lang ja"));
        let said = stdout + &stderr;
        let prose: Vec<&str> = said.lines().filter(|it| !it.contains("sudoku-sheets ")).collect();
        let is_english = |word: &&str| {
            [
                "the",
                "a",
                "is",
                "of",
                "and",
                "to",
                "in",
                "Usage:",
                "Options:",
                "[default:",
                "[possible",
            ]
            .contains(word)
        };
        let english = prose.iter().find(|it| it.split(' ').any(|word| is_english(&word)));
        assert!(!said.is_ascii() && english.is_none(), "{line}: {english:?}");
    }
    assert!(scratch.book("report.xlsx").text("xl/worksheets/sheet1.xml").contains("凡例"));
}

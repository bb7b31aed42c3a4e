//! One rule for every output: no run loses a byte that a person typed, or that cannot be made again.

use std::collections::BTreeMap;
use std::fs;

use fastrand::Rng;

use crate::support::sheet::{like_the_macro, workbook};
use crate::support::{PUZZLE, SOLUTION, Scratch, csv, with};

/// Each writes `OUT`, with one of these extensions, and is a kind of output of its own.
const COMMANDS: [(&str, &[&str]); 11] = [
    ("solve grid.csv -o OUT", &["csv", "xlsx", "txt"]),
    ("check grid.csv --dry-run --report OUT", &["csv", "xlsx"]),
    ("check grid.csv --dry-run --gradebook OUT", &["csv", "xlsx"]),
    ("check pairs.csv --dry-run --summary OUT", &["csv", "xlsx"]),
    ("explain grid.csv -o OUT", &["xlsx"]),
    ("bench list.txt --repeat 1 --report OUT", &["csv"]),
    ("generate -o OUT", &["csv", "xlsx", "txt", "pdf"]),
    ("export list.txt -o OUT", &["csv", "xlsx", "txt", "pdf"]),
    ("export grid.csv -o OUT", &["txt"]),
    ("generate --seed 1 --roster names.txt -o sheets --key OUT", &["csv", "xlsx"]),
    ("generate --seed 2 --roster names.txt -o other --key OUT", &["csv", "xlsx"]),
];

fn with_inputs() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("grid.csv", csv(PUZZLE)).write("names.txt", "Ann\nBen\n");
    scratch.write("list.txt", with(PUZZLE, 1, 3, '4') + "\n");
    scratch.write("pairs.csv", format!("puzzle,answer\n{PUZZLE},{SOLUTION}\n"));
    scratch
}

fn contents(scratch: &Scratch) -> BTreeMap<String, Vec<u8>> {
    scratch.files().into_iter().map(|name| (name.clone(), scratch.read(&name))).collect()
}

fn somebodys(extension: &str, rng: &mut Rng) -> Vec<u8> {
    match (extension, rng.u8(..3)) {
        ("xlsx", 0) => like_the_macro(PUZZLE),
        ("xlsx", 1) => workbook(|sheet| _ = sheet.write(0, 0, "my notes")),
        (_, 0) => csv(PUZZLE).into(),
        (_, 1) => b"Name,Form\nAnn,4b\n".into(),
        _ => (0..rng.usize(1..500)).map(|_| rng.u8(..)).collect(),
    }
}

#[test]
fn no_command_loses_a_byte_of_any_kind_of_file() {
    let mut rng = Rng::with_seed(1);
    for (index, (command, extensions)) in COMMANDS.into_iter().enumerate() {
        for extension in extensions {
            let (name, scratch) = (format!("out.{extension}"), with_inputs());
            let others = COMMANDS.iter().enumerate().filter(|(_, it)| it.1.contains(extension));
            for maker in others.map(Some).chain([None; 3]) {
                let _ = fs::remove_file(scratch.path(&name));
                match maker {
                    Some((_, (maker, _))) => _ = scratch.run(&maker.replace("OUT", &name)),
                    None => _ = scratch.write(&name, somebodys(extension, &mut rng)),
                }
                let mut old = scratch.read(&name);
                let is_rerun = maker.is_some_and(|(at, _)| at == index);
                if is_rerun && !name.ends_with("xlsx") {
                    // An edit in place, which leaves the length as it was.
                    *old.last_mut().unwrap() = b' ';
                    scratch.write(&name, &old);
                } else if is_rerun {
                    old = scratch.book(&name).to_bytes();
                    scratch.write(&name, &old);
                } else if rng.bool() {
                    // As after a journey by mail.
                    fs::remove_file(scratch.path(&name)).unwrap();
                    scratch.write(&name, &old);
                }
                let run = scratch.run(&command.replace("OUT", &name));
                let is_kept = contents(&scratch).values().any(|bytes| *bytes == old);
                assert!(is_kept, "{command} over {maker:?} as .{extension}: {run:?}");
                if maker.is_some_and(|(at, it)| at != index && it.0.contains("--key")) {
                    assert!(run.code == 2 && scratch.read(&name) == old, "{command}: {run:?}");
                }
                let backups = scratch.files().into_iter().filter(|it| it.ends_with(".bak"));
                backups.for_each(|name| fs::remove_file(scratch.path(&name)).unwrap());
            }
        }
    }
}

#[cfg(unix)]
#[test]
fn a_script_that_reruns_succeeds_and_leaves_no_litter() {
    let named = COMMANDS.iter().flat_map(|(command, extensions)| {
        extensions.iter().map(|extension| command.replace("OUT", &format!("out.{extension}")))
    });
    for line in
        named.chain(["solve grid.csv", "check grid.csv", "generate -n 3 -o p.png"].map(Into::into))
    {
        let scratch = with_inputs();
        let first = (scratch.run(&line).code, scratch.files());
        assert_eq!((scratch.run(&line).code, scratch.files()), first, "{line}");
        assert_eq!(first.0, 0, "{line}");
    }
}

#[test]
fn a_key_and_whatever_is_read_are_refused_even_by_force() {
    let scratch = with_inputs();
    scratch.run("generate --roster names.txt -o sheets --key key.xlsx");
    scratch.write("map.txt", "aabbaabbccddccdd").write("font.pdf", "x");
    let before = contents(&scratch);
    for (line, cause) in [
        ("generate -o key.xlsx", "key"),
        ("solve grid.csv --report key.xlsx", "key"),
        ("generate --regions map.txt -o map.txt", "input"),
        ("generate --font font.pdf -o font.pdf", "input"),
        ("generate --roster grid.csv -o sheets --key grid.csv", ""),
    ] {
        scratch.run(&format!("{line} --force")).assert_refused(&[cause]);
        assert!(contents(&scratch) == before, "{line}");
    }
}

#[test]
fn a_run_that_reads_no_input_writes_nothing() {
    let scratch = with_inputs();
    scratch.run("check grid.csv --report r.csv --gradebook g.csv");
    let before = contents(&scratch);
    for line in
        ["check typo.csv --report r.csv --gradebook g.csv", "export typo.csv -o new/all.txt"]
    {
        scratch.run(line).assert_refused(&["typo.csv"]);
        assert!(contents(&scratch) == before && !scratch.path("new").exists(), "{line}");
    }
}

#[test]
fn in_place_keeps_the_original_only_where_it_erases_work() {
    for (shown, line, is_kept) in [
        (PUZZLE.into(), "solve", false),
        (with(PUZZLE, 1, 3, '4'), "solve", false),
        (with(PUZZLE, 1, 3, '2'), "check", false),
        (with(PUZZLE, 1, 3, '2'), "solve", true),
        (with(PUZZLE, 1, 3, '4'), "reset", true),
        (with(PUZZLE, 1, 3, '4'), "reset --force", false),
    ] {
        let (scratch, book) = (Scratch::new(), like_the_macro(&shown));
        scratch.write("a.xlsx", &book).run(&format!("{line} a.xlsx --in-place"));
        assert_eq!(contents(&scratch).get("a.xlsx.bak"), is_kept.then_some(&book), "{line}");
    }
}

/// Whether every sheet in the folder is one of the key's, and none is missing.
fn is_one_set(scratch: &Scratch, pupils: usize) -> bool {
    let run = scratch.json("check sheets --against key.csv --dry-run");
    run.column("status") == vec!["incomplete"; pupils]
}

fn roster(pupils: usize) -> String {
    (0..pupils).map(|pupil| format!("Pupil {pupil}\n")).collect()
}

const HAND_OUT: [&str; 9] =
    ["generate", "--size", "4", "--roster", "names.txt", "-o", "sheets", "--key", "key.csv"];

#[test]
fn of_two_runs_that_race_one_whole_set_is_left() {
    for flags in [&[][..], &["--force"]] {
        let scratch = Scratch::new();
        scratch.write("names.txt", roster(20));
        let start = |_| {
            scratch
                .command(&[&HAND_OUT, flags].concat())
                .stderr(std::process::Stdio::null())
                .spawn()
                .unwrap()
        };
        let ended = [0; 3].map(start).map(|mut child| child.wait().unwrap().success());
        assert_eq!(ended.iter().filter(|&&it| it).count(), if flags.is_empty() { 1 } else { 3 });
        assert!(is_one_set(&scratch, 20));
    }
}

#[test]
fn a_set_that_cannot_land_whole_changes_nothing_and_one_that_does_leaves_no_old_sheet() {
    let (scratch, line) = (Scratch::new(), HAND_OUT.join(" ") + " --force");
    scratch.write("names.txt", roster(5)).run(&line);
    scratch.write("names.txt", roster(6));
    fs::create_dir(scratch.path("sheets/Pupil 5.xlsx")).unwrap();
    let before = contents(&scratch);
    assert_eq!(scratch.run(&line).code, 2);
    assert!(contents(&scratch) == before);

    assert_eq!(scratch.write("names.txt", roster(3)).run(&line).code, 0);
    assert!(is_one_set(&scratch, 3) && scratch.read("key.csv.bak") == before["key.csv"]);
}

#[cfg(unix)]
#[test]
fn an_interrupted_handout_leaves_the_old_set_or_the_new() {
    let scratch = Scratch::new();
    scratch.write("names.txt", roster(60)).run(&HAND_OUT.join(" "));
    for drafts in [1, 30, 61, 70] {
        let mut command = scratch.command(&[&HAND_OUT[..], &["--force"]].concat());
        let mut child = command.stderr(std::process::Stdio::null()).spawn().unwrap();
        let hidden = || scratch.files().iter().filter(|name| name.ends_with(".tmp")).count();
        while hidden() < drafts && child.try_wait().unwrap().is_none() {}
        if child.try_wait().unwrap().is_none() {
            let interrupt = format!("kill -INT {}", child.id());
            std::process::Command::new("sh").args(["-c", &interrupt]).status().unwrap();
        }
        child.wait().unwrap();
        assert!(is_one_set(&scratch, 60) && hidden() == 0, "{drafts}");
    }
}

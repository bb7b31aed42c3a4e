//! A class over several weeks: whose work a file is, and what the gradebook keeps.

use std::collections::BTreeMap;

use crate::support::{Scratch, csv};

type Row = BTreeMap<String, String>;

fn table(scratch: &Scratch, name: &str) -> Vec<Row> {
    let text = scratch.text(name);
    let mut reader = csv::Reader::from_reader(text.trim_start_matches('\u{feff}').as_bytes());
    reader.deserialize().map(Result::unwrap).collect()
}

fn fixtures(names: &[&str]) -> Scratch {
    let scratch = Scratch::new();
    names.iter().for_each(|name| _ = scratch.copy(&format!("tests/data/faults/class/{name}")));
    scratch
}

/// Each row as its name and its percentage, or else its status.
fn results(rows: &[Row]) -> Vec<String> {
    let result = |row: &Row| if row["percent"].is_empty() { "status" } else { "percent" };
    rows.iter().map(|row| format!("{} {}", row["name"], row[result(row)])).collect()
}

fn marked(zip: &str) -> Vec<Row> {
    let scratch = fixtures(&["key.csv", zip]);
    scratch.run(&format!("check {zip} --against key.csv --gradebook g.csv"));
    table(&scratch, "g.csv")
}

#[test]
fn the_platform_says_whose_work_it_is() {
    for zip in ["moodle-copy.zip", "canvas.zip"] {
        let rows = marked(zip);
        assert_eq!(results(&rows[..2]), ["Red Fox 17.5", "Barn Owl 0.0"], "{zip}");
        assert!(rows[1]["notes"].contains("the puzzles of Red Fox"), "{zip}");
    }
    assert_eq!(results(&marked("moodle-swap.zip")[..2]), ["Red Fox missing", "Barn Owl 0.0"]);
    for zip in ["canvas.zip", "teams.zip"] {
        assert!(results(&marked(zip)).contains(&"Brown Hare unreadable".into()), "{zip}");
    }
    let fox = &marked("teams.zip")[0];
    assert!(fox["status"] == "marked" && fox["notes"].contains("Version 2"), "{fox:?}");
}

#[test]
fn names_match_in_any_form_and_every_zip_opens() {
    assert!(marked("mac-nfd.zip")[..4].iter().all(|row| row["status"] != "missing"));
    assert_ne!(marked("windows-cp850.zip")[2]["status"], "missing");
    assert_eq!(marked("deflate64.zip")[0]["status"], "marked");
    for (zip, names) in [
        ("windows-cp437.zip", &["Hélène", "Jürgen", "Núñez"][..]),
        ("moodle-nokey.zip", &["Barn Owl", "Red Fox"]),
        ("dup.zip", &["homework", "homework (2)", "homework (3)"]),
    ] {
        let scratch = fixtures(&[zip]);
        scratch.run(&format!("check {zip} --gradebook g.csv"));
        let mut found =
            Vec::from_iter(table(&scratch, "g.csv").iter().map(|it| it["name"].clone()));
        found.sort();
        assert_eq!(found, names);
        assert_eq!(
            scratch.text("g.csv").starts_with('\u{feff}'),
            !scratch.text("g.csv").is_ascii()
        );
    }
}

#[test]
fn a_key_among_the_returns_is_no_ones_work() {
    let scratch = fixtures(&["withkey.zip", "withkey-key.xlsx"]);
    scratch.run("check withkey.zip --against withkey-key.xlsx --gradebook named.csv");
    scratch.run("check withkey.zip --gradebook found.csv");
    let named = results(&table(&scratch, "named.csv"));
    assert!(named.iter().any(|it| it.ends_with("missing")), "{named:?}");
    assert_eq!(named, results(&table(&scratch, "found.csv")));
    assert!(!scratch.files().iter().any(|file| file.contains("/key")));
}

#[test]
fn rosters_are_read_as_they_are_exported() {
    let key_of = |roster: &str| {
        let scratch = fixtures(&[&format!("rosters/{roster}")]);
        let run = scratch.run(&format!("generate --roster {roster} -o out --key key.csv"));
        assert_eq!(run.code, 0, "{run:?}");
        table(&scratch, "key.csv")
    };
    for (roster, names) in [
        ("canvas.csv", &["Fox, Red", "Owl, Barn"][..]),
        ("classroom.csv", &["Red Fox", "Barn Owl"]),
        ("ja-gakusei.csv", &["赤井　花", "白石　空"]),
        ("ja-kanji.csv", &["赤井　花", "白石　空"]),
        ("ja-myoji.csv", &["赤井 花", "白石 花", "青木 空"]),
    ] {
        let key = key_of(roster);
        assert_eq!(Vec::from_iter(key.iter().map(|row| &row["name"])), names);
        assert!(key.iter().all(|row| row["level"] == "easy"));
    }
    let key = key_of("levels.csv");
    let set = key[..3].iter().map(|row| (row["puzzle"].len(), &*row["level"]));
    assert_eq!(Vec::from_iter(set), [(36, "easy"), (81, "easy"), (81, "medium")]);

    let scratch = fixtures(&["rosters/no-names.csv"]);
    let order = "generate --roster no-names.csv -o out";
    scratch.run(order).assert_refused(&["--name-column", "email"]);
    assert_eq!(scratch.run(&format!("{order} --name-column email")).code, 0);
}

#[test]
fn two_classes_share_a_folder_and_a_class_prints() {
    let scratch = Scratch::new();
    scratch.write("a.txt", "Fox\nOwl\n").write("b.txt", "Fox\nHare\n");
    scratch.run("generate --roster a.txt -o out --key a.csv");
    scratch.run("generate --roster b.txt -o out --key b.csv");
    let clues = |file: &str| scratch.json(&format!("rate {file}")).column("clues");
    assert_eq!(clues("out/Fox.xlsx")[0], clues("a.csv")[0]);
    assert_eq!(scratch.json("rate out").records().len(), 4);

    assert_eq!(scratch.run("generate --roster a.txt -o class.pdf").code, 0);
    assert!(["class.pdf", "class.key.pdf"].iter().all(|it| scratch.read(it).starts_with(b"%PDF")));
    assert_eq!(clues("class.key.xlsx").len(), 2);
}

#[test]
fn numbered_worksheets_of_every_size_read_back_without_their_key() {
    let scratch = Scratch::new();
    scratch.write("names.csv", "name,size\nA,4\nB,6\nC,8\nD,9\nE,12\n");
    scratch.run("generate --roster names.csv -n 3 -o out --key key.csv --seed 5");
    assert_eq!(
        scratch.json("rate out").column("clues"),
        scratch.json("rate key.csv").column("clues")
    );
}

/// The puzzle with so many blanks filled in rightly and then so many wrongly, and its row's counts.
fn attempt(row: &Row, right: usize, wrong: usize) -> (String, [usize; 3]) {
    let (mut cells, mut counts) = (row["puzzle"].clone().into_bytes(), [0; 3]);
    let blanks = cells.iter_mut().zip(row["solution"].bytes()).filter(|(cell, _)| **cell == b'.');
    for (index, (cell, digit)) in blanks.enumerate() {
        let kind = usize::from(index >= right) + usize::from(index >= right + wrong);
        *cell = [digit, b'1' + (digit - b'0') % 9, b'.'][kind];
        counts[kind] += 1;
    }
    (csv(str::from_utf8(&cells).unwrap()), counts)
}

#[test]
fn three_weeks_of_thirty_pupils_agree_with_a_count_of_our_own() {
    let (scratch, mut rng) = (Scratch::new(), fastrand::Rng::with_seed(26));
    let surname =
        |index: u8| format!("{}{}son", char::from(b'A' + index / 6), char::from(b'a' + index % 6));
    let names: Vec<String> = (0..30).map(|index| format!("Zoë {}", surname(index))).collect();
    scratch.write("names.txt", names.join("\n"));
    let mut expected = BTreeMap::new();
    let mut overdue = Vec::new();
    for week in ["Week1", "Week2", "Week3"] {
        let seed = rng.u32(..);
        scratch.run(&format!(
            "generate --roster names.txt -o {week} --key {week}.csv --title {week} --seed {seed}"
        ));
        let key = table(&scratch, &format!("{week}.csv"));
        for (index, (name, row)) in names.iter().zip(&key).enumerate() {
            let path = |folder: &str, file: &str| {
                format!("{week}-{folder}/{name}_{index}_assignsubmission_file/{file}")
            };
            let (work, counts) = attempt(row, rng.usize(5..45), rng.usize(..6));
            let outcome = match rng.usize(..10) {
                0 => Err("missing"),
                1 => {
                    scratch.write(&path("back", "photo.jpg"), b"\xff\xd8\xff\xe0\0\x10JFIF\0");
                    Err("unreadable")
                }
                2 => {
                    scratch.write(&path("back", "work.xlsx"), b"PK\x03\x04 cut short");
                    Err("unreadable")
                }
                3 => {
                    scratch
                        .write(&path("back", "work.csv"), csv(&key[(index + 1) % 30]["solution"]));
                    Ok(attempt(row, 0, 0).1)
                }
                late_or_mended @ (4 | 5) => {
                    if late_or_mended == 5 {
                        scratch.write(&path("back", "work.csv"), attempt(row, 3, 9).0);
                    }
                    scratch.write(&path("late", "work.csv"), work);
                    Ok(counts)
                }
                _ => {
                    scratch.write(&path("back", "work.csv"), work);
                    Ok(counts)
                }
            };
            let cells =
                |[right, wrong, blank]: [usize; 3]| format!("marked {right} {wrong} {blank}");
            expected
                .insert((week.to_owned(), name.clone()), outcome.map_or_else(Into::into, cells));
        }
        // Late work comes after the next week's, and an old download is then run again by mistake.
        let mark = |folder: &str| format!("check {week}-{folder} --against {week}.csv --dry-run");
        let due = std::mem::replace(&mut overdue, vec![mark("late"), mark("back")]);
        let last = if week == "Week3" { &overdue[..] } else { &[] };
        for line in [&[mark("back")], &due[..], last].concat() {
            ["csv", "xlsx"]
                .iter()
                .for_each(|it| _ = scratch.run(&format!("{line} --gradebook g.{it}")));
        }
    }
    let rows = table(&scratch, "g.csv");
    let entry = |row: &Row| {
        let cells = ["status", "right", "wrong", "blank"].map(|it| &*row[it]).join(" ");
        ((row["assignment"].clone(), row["name"].clone()), cells.trim().to_owned())
    };
    assert_eq!((rows.len(), BTreeMap::from_iter(rows.iter().map(entry))), (90, expected));

    let term = scratch.book("g.xlsx").rows(1);
    assert_eq!(term[0], ["name", "mean", "Week1", "Week2", "Week3"]);
    for (index, row) in rows.iter().enumerate() {
        let shown = &term[1 + index % 30][2 + index / 30];
        match row["percent"].parse::<f64>() {
            Ok(percent) => assert!((shown.parse::<f64>().unwrap() - percent).abs() < 0.06),
            Err(_) => assert_eq!(*shown, row["status"]),
        }
    }
}

#[test]
fn what_the_teacher_has_added_stays() {
    let scratch = fixtures(&["key.csv", "moodle-swap.zip", "moodle-copy.zip"]);
    let mark = |zip: &str, book: &str| {
        scratch.run(&format!("check {zip} --against key.csv --gradebook {book}"))
    };
    mark("moodle-swap.zip", "g.csv");
    let lines = scratch.text("g.csv");
    let ends = ["effort", "=1+1", "\"tried, hard\""].into_iter().chain(std::iter::repeat(""));
    scratch.write(
        "g.csv",
        String::from_iter(lines.lines().zip(ends).map(|(line, end)| format!("{line},{end}\r\n"))),
    );
    mark("moodle-copy.zip", "g.csv");
    let rows = table(&scratch, "g.csv");
    assert_eq!(
        [&rows[0]["percent"], &rows[0]["effort"], &rows[1]["effort"]],
        ["17.5", "=1+1", "tried, hard"]
    );

    let before = scratch.read("g.csv");
    assert_eq!(mark("mistyped.zip", "g.csv").code, 2);
    assert_eq!(scratch.read("g.csv"), before);

    mark("moodle-swap.zip", "g.xlsx");
    scratch.write("g.xlsx", scratch.book("g.xlsx").typed("I2", "42").to_bytes());
    mark("moodle-copy.zip", "g.xlsx");
    let row = &scratch.book("g.xlsx").rows(0)[1];
    assert!(row[2] == "marked" && row.contains(&"42".into()), "{row:?}");
}

#[test]
fn a_mark_changed_in_the_table_reaches_the_overview_and_one_typed_there_stays() {
    let scratch = fixtures(&["key.csv", "moodle-copy.zip"]);
    let mark =
        || scratch.run("check moodle-copy.zip --against key.csv --gradebook g.xlsx --dry-run");
    mark();
    let book = scratch.book("g.xlsx").typed("G2", "50");
    let cell = book
        .text("xl/worksheets/sheet2.xml")
        .split("<c ")
        .find(|it| it.starts_with("r=\"C3\""))
        .unwrap()
        .to_owned();
    scratch.write(
        "g.xlsx",
        book.replace("xl/worksheets/sheet2.xml", &cell, &cell.replace("<v>0", "<v>33")).to_bytes(),
    );
    for _ in 0..2 {
        mark();
        let term = scratch.book("g.xlsx").rows(1);
        assert_eq!([&term[1][2], &term[2][2]], ["50", "33"]);
    }
}

#[test]
fn another_weeks_small_puzzles_match_nothing_and_namesakes_are_told_apart() {
    let scratch = Scratch::new();
    let names = (0..24).map(|index| format!("{}\n", ["髙橋", "Fox", "Owl"][index % 3]));
    let roster = format!("氏名\n{}", String::from_iter(names));
    let mut bytes = encoding_rs::SHIFT_JIS.encode(&roster).0.into_owned();
    // The other code that the first kanji has.
    bytes[5..7].copy_from_slice(b"\xee\xe0");
    scratch.write("names.csv", bytes);
    for week in [1, 2] {
        scratch.run(&format!("generate --roster names.csv --size 4 -n 2 -o w{week} --seed {week}"));
    }
    scratch.run("solve w2 -o back --no-stats");
    let run = scratch.run("check back/*.xlsx --against w1.key.xlsx --dry-run --gradebook g.csv");
    assert!(run.stderr.contains("another week"), "{run:?}");
    let rows = table(&scratch, "g.csv");
    assert!(rows.iter().all(|row| row["percent"].is_empty()), "{rows:?}");
    assert_eq!([&rows[0]["name"], &rows[3]["name"]], ["髙橋 (1)", "髙橋 (2)"]);
}

/// Teachers keep gradebooks and keys, so these files are never made anew.
#[test]
fn stored_gradebooks_are_taken_up_whole() {
    for name in [
        "format-2-gradebook.csv",
        "format-2-gradebook.xlsx",
        "format-3-gradebook.csv",
        "format-3-gradebook.xlsx",
    ] {
        let scratch = fixtures(&["key.csv", "moodle-copy.zip", "teams.zip"]);
        scratch.copy(&format!("tests/data/{name}")).copy("tests/data/format-3-key.xlsx");
        let cells = || -> Vec<Vec<String>> {
            let fields = |row: Row| {
                ["name", "status", "right", "wrong", "blank"].map(|it| row[it].clone()).into()
            };
            match name.ends_with("csv") {
                true => table(&scratch, name).into_iter().map(fields).collect(),
                false => (scratch.book(name).rows(0)[1..].iter())
                    .map(|row| row.iter().take(6).filter(|it| !it.is_empty()).cloned().collect())
                    .collect(),
            }
        };
        let before = cells();
        scratch.write(
            "Fox.csv",
            csv(&scratch.json("solve format-3-key.xlsx --dry-run").column("solution")[0]),
        );
        scratch.run(&format!("check Fox.csv --against format-3-key.xlsx --gradebook {name}"));
        let after = cells();
        assert_eq!(
            (&after[..before.len()], after.len()),
            (&before[..], before.len() + 2),
            "{name}"
        );
        assert!(after[before.len()].contains(&"marked".into()), "{name}");
        // The week that it holds already gains no rows.
        scratch.run(&format!("check teams.zip --against key.csv --gradebook {name}"));
        assert_eq!(cells().len(), after.len(), "{name}");
    }
}

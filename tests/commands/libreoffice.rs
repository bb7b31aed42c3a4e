//! Our output after a save in LibreOffice.

use std::process::Command;

use crate::second_run::cases;
use crate::support::sheet::{font, two_tone};
use crate::support::{PUZZLE, Scratch, with};

/// Opens the files in LibreOffice and saves them in the folder `saved`.
pub fn resave(scratch: &Scratch, format: &str, names: &[String]) {
    let profile = format!("-env:UserInstallation=file://{}", scratch.path(".profile").display());
    let mut command = Command::new("soffice");
    command
        .args(["--headless", &profile, "--convert-to", format, "--outdir", "saved"])
        .args(names)
        .current_dir(scratch.path(""));
    assert!(command.output().expect("LibreOffice is installed").status.success());
}

#[test]
#[ignore = "needs LibreOffice"]
fn clues_entries_and_statuses_survive_a_save() {
    let scratch = Scratch::new();
    let mut names = Vec::new();
    for (index, case) in cases().into_iter().enumerate() {
        for job in ["solve", "check"] {
            names.push(format!("{job}-{index}.xlsx"));
            scratch.write("in", &case).run(&format!("{job} in -o {job}-{index}.xlsx"));
        }
    }
    scratch.copy("tests/data/format-1.xlsx");
    names.push("format-1.xlsx".into());
    resave(&scratch, "xlsx", &names);
    resave(&scratch, "ods", &names);
    for name in &names {
        let ods = name.replace("xlsx", "ods");
        let reading = |name: &str| {
            let run = scratch.json(&format!("check {name} -o through.xlsx"));
            ["sheet", "range", "clues", "entries", "status"].map(|key| run.column(key))
        };
        let ours = reading(name);
        assert_eq!(ours, reading(&format!("saved/{ods}")), "{ods}");
        assert_eq!(ours[2], scratch.json("check through.xlsx --dry-run").column("clues"), "{ods}");

        let [ours, theirs] = ["", "saved/"]
            .map(|folder| scratch.json(&format!("solve {folder}{name} -o again/{folder}{name}")));
        for key in ["sheet", "range", "clues", "entries", "status"] {
            assert_eq!(ours.column(key), theirs.column(key), "{name}, {key}");
        }
        assert_eq!(
            scratch.book(&format!("again/{name}")).sheet_names(),
            scratch.book(&format!("again/saved/{name}")).sheet_names(),
            "{name}"
        );
    }
}

#[test]
#[ignore = "needs LibreOffice"]
fn a_cell_mended_after_a_save_gets_its_old_colour_back() {
    let scratch = Scratch::new();
    scratch
        .write(
            "a.xlsx",
            two_tone(
                &with(&with(PUZZLE, 1, 3, '7'), 1, 4, '2'),
                PUZZLE,
                &font(0x333333),
                &font(0x00aa00),
            ),
        )
        .run("check a.xlsx");
    resave(&scratch, "xlsx", &["a.checked.xlsx".into()]);
    scratch.write(
        "b.xlsx",
        scratch.book("saved/a.checked.xlsx").typed("C1", "4").typed("D1", "6").to_bytes(),
    );
    assert_eq!(scratch.json("check b.xlsx").record()["status"], "incomplete");
    let book = scratch.book("b.checked.xlsx");
    assert_eq!(
        [book.cell("C1").font, book.cell("E1").font, book.cell("D1").fill],
        ["FF00AA00", "FF333333", ""]
    );
}

#[test]
#[ignore = "needs LibreOffice"]
fn the_samples_read_the_same_as_ods() {
    let scratch = Scratch::new();
    scratch.copy("samples/answers.xlsx").copy("samples/puzzles.xlsx");
    resave(&scratch, "ods", &["answers.xlsx".into(), "puzzles.xlsx".into()]);
    let [xlsx, ods] = ["answers.xlsx puzzles.xlsx", "saved/answers.ods saved/puzzles.ods"]
        .map(|files| scratch.json(&format!("check {files}")));
    for key in ["sheet", "range", "clues", "entries", "red"] {
        assert_eq!(xlsx.column(key), ods.column(key), "{key}");
    }
}

//! `--report`, and the records on standard output.

use crate::support::sheet::{bare, like_the_macro, put, workbook};
use crate::support::{PUZZLE, SOLUTION, Scratch, with};

fn class() -> Scratch {
    let scratch = Scratch::new();
    scratch
        .write("in/a.xlsx", like_the_macro(SOLUTION))
        .write("in/b.xlsx", like_the_macro(&with(&with(PUZZLE, 1, 3, '1'), 1, 4, '6')));
    scratch.write("in/c.xlsx", "");
    scratch
}

#[test]
fn the_workbook_has_a_row_for_each_grid_and_each_unread_file() {
    let scratch = class();
    assert_eq!(scratch.run("check in -o marked --report reports/all.xlsx").code, 2);
    let book = scratch.book("reports/all.xlsx");
    let rows: Vec<String> =
        book.rows(0).iter().map(|row| row.join("|").replace('\\', "/")).collect();
    assert_eq!(rows[0], "File|Sheet|Range|Status|Right|Wrong|Blank|Mistakes|Notes");
    assert_eq!(rows[1], "in/a.xlsx|Sheet1|A1:I9|correct|51|0|0||");
    assert_eq!(rows[2], "in/b.xlsx|Sheet1|A1:I9|wrong|1|1|49|C1|C1 holds 1 and should hold 4");
    assert_eq!(rows[3], "in/c.xlsx|||error|||||the file is empty");
    assert_eq!(rows[5], "Total|||2 grids|52|1|49||");
    assert!(rows[7].starts_with("Legend") && book.cell("D2").fill != book.cell("D3").fill);

    let sheet = book.text("xl/worksheets/sheet1.xml");
    assert!(
        sheet.contains("state=\"frozen\"")
            && sheet.contains("<autoFilter ref=\"A1:I4\"")
            && sheet.contains("Sheet1'!A1:I9"),
        "{sheet}"
    );
    let links = book.text("xl/worksheets/_rels/sheet1.xml.rels").replace('\\', "/");
    assert!(links.contains("Target=\"../marked/b.checked.xlsx\""), "{links}");
}

#[test]
fn the_csv_report_has_the_same_rows() {
    let scratch = class();
    scratch.run("solve in --report in/all.csv --dry-run");
    let again = scratch.run("solve in --report in/all.csv --dry-run");
    let text = scratch.text("in/all.csv");
    let rows: Vec<Vec<&str>> = text.lines().map(|line| line.split(',').collect()).collect();
    let column = |name| {
        rows[1..]
            .iter()
            .map(|row| row[rows[0].iter().position(|key| *key == name).unwrap()])
            .collect::<Vec<_>>()
    };
    assert_eq!(
        (column("status"), column("tries")),
        (vec!["solved", "solved", "error"], vec!["51", "51", ""]),
        "{again:?}"
    );
}

#[test]
fn text_from_files_stays_text() {
    let scratch = Scratch::new();
    let book = workbook(|sheet| {
        put(sheet.set_name("=1+1 <b> & 'x\u{9b}").unwrap(), (0, 0), PUZZLE, bare);
        sheet.write_string(0, 2, "\x1b[2J=cmd").unwrap().write_string(9, 2, "taken").unwrap();
    });
    scratch.write("=2+2.xlsx", book);
    let mut outputs = ["human", "jsonl", "csv", "line"]
        .map(|format| scratch.run(&format!("check =2+2.xlsx --format {format}")).stdout)
        .to_vec();
    scratch.run("check =2+2.xlsx --report r.csv");
    outputs.push(scratch.text("r.csv"));
    assert!(outputs.iter().all(|text| !text.contains(['\x1b', '\u{9b}'])), "{outputs:?}");
    assert!(outputs[2].contains("\n'=2+2.xlsx,'=1+1") && outputs[4].contains("\n'=2+2.xlsx,'=1+1"));
    assert_eq!(scratch.json("check =2+2.xlsx").record()["sheet"], "=1+1 <b> & 'x\u{9b}");

    scratch.run("check =2+2.xlsx --report r.xlsx");
    let report = scratch.book("r.xlsx");
    assert!(
        report.cell("A2").value == "=2+2.xlsx"
            && report.cells(0).values().all(|cell| cell.formula.is_none())
    );
}

#[test]
fn colour_is_used_only_where_it_is_wanted() {
    let scratch = class();
    let stdout = |variables: &[&str]| {
        let mut command = scratch.command(&["check", "in/b.xlsx"]);
        command.env_remove("NO_COLOR").envs(variables.iter().map(|name| (name, "1")));
        let run = scratch.finish(command, b"");
        assert_eq!(run.stderr, "", "no progress bar in a pipe");
        run.stdout
    };
    assert!(stdout(&["CLICOLOR_FORCE"]).contains('\x1b'));
    assert_eq!(stdout(&["CLICOLOR_FORCE", "NO_COLOR"]), stdout(&[]));
    assert!(!stdout(&[]).contains('\x1b') && stdout(&[]).contains("1?"));
}

#[test]
fn links_escape_what_would_end_a_path() {
    let names = [("a#1", "a%231"), ("b%23 x", "b%2523%20x"), ("c?", "c%3F")];
    for (name, target) in names.into_iter().filter(|(name, _)| cfg!(unix) || !name.contains('?')) {
        let scratch = Scratch::new();
        scratch.write(&format!("in/{name}.xlsx"), crate::support::sheet::like_the_macro(PUZZLE));
        assert_eq!(scratch.run("check in --report r.xlsx").code, 0);
        let book = scratch.book("r.xlsx");
        let links = book.text("xl/worksheets/_rels/sheet1.xml.rels");
        assert!(links.contains(&format!("Target=\"in/{target}.checked.xlsx\"")), "{links}");
    }
}

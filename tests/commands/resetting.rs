//! `reset` gives back the original, after any sequence of our commands.

use fastrand::Rng;
use rust_xlsxwriter::{Format, Table, TableColumn};

use crate::libreoffice::resave;
use crate::support::book::CellView;
use crate::support::sheet::{bare, boxed, font, like_the_macro, put, workbook};
use crate::support::{PUZZLE, SOLUTION, Scratch, csv, with};

const JOBS: [&str; 6] = ["solve", "check", "pencil", "rate", "inspect", "reset"];

fn workbooks() -> Vec<Vec<u8>> {
    let tables = |widths: [u16; 2]| {
        workbook(|sheet| {
            for (top, width) in [0, 5].into_iter().zip(widths) {
                let headed = |name: &&str| TableColumn::new().set_header(*name);
                let columns: Vec<_> =
                    ["puzzle", "id", "notes"].iter().take(width.into()).map(headed).collect();
                sheet
                    .add_table(top, 0, top + 2, width - 1, &Table::new().set_columns(&columns))
                    .unwrap();
                for row in top + 1..top + 3 {
                    sheet.write(row, 0, PUZZLE).unwrap().write(row, 1, row).unwrap();
                }
            }
        })
    };
    vec![
        like_the_macro(PUZZLE),
        like_the_macro(&with(PUZZLE, 1, 1, '3')),
        like_the_macro(&with(&with(PUZZLE, 1, 1, '.'), 2, 4, '.').replace('9', ".")),
        workbook(|sheet| {
            put(sheet, (2, 1), &PUZZLE.replace('.', "0"), |at| boxed(font(0x333333), at))
        }),
        workbook(|sheet| put(sheet, (0, 0), &PUZZLE.replace('.', "_"), bare)),
        workbook(|sheet| {
            let shaded = Format::new().set_background_color(0xddeeff);
            [(0, 0), (9, 0), (0, 11)]
                .into_iter()
                .for_each(|at| put(sheet, at, PUZZLE, |it| boxed(shaded.clone(), it)));
            sheet.write(20, 0, "Week 3").unwrap();
        }),
        tables([2, 2]),
        tables([2, 3]),
    ]
}

/// All that is seen of a workbook: its sheets, the ranges of its tables, and each cell that is not bare.
fn seen(scratch: &Scratch, name: &str) -> Vec<String> {
    let book = scratch.book(name);
    let shown = |(place, cell): (_, CellView)| {
        let CellView { value, is_number, font, fill, bold, underline, .. } = cell;
        let font = font.replace("FF000000", "").replace("theme=1", "");
        let is_bare = value.is_empty() && font.is_empty() && fill.is_empty();
        let is_number = is_number && !value.is_empty();
        (!is_bare)
            .then(|| format!("{place:?} {value} {is_number} {font} {fill} {bold} {underline}"))
    };
    let tables = book.parts.keys().filter(|part| part.contains("tables/table"));
    let ranges = tables.map(|part| book.text(part).split(" ref=").nth(1).unwrap()[..7].to_owned());
    book.sheet_names()
        .into_iter()
        .chain(ranges)
        .chain(book.cells(0).into_iter().filter_map(shown))
        .collect()
}

#[track_caller]
fn assert_alike(before: &[String], after: &[String], story: &str) {
    let only = |one: &[String], other: &[String]| {
        Vec::from_iter(one.iter().filter(|it| !other.contains(it)).take(3).cloned())
    };
    assert_eq!(only(before, after), only(after, before), "{story}");
}

#[test]
fn any_sequence_on_a_workbook_ends_in_the_original() {
    let mut rng = Rng::with_seed(1);
    for (index, book) in workbooks().iter().enumerate() {
        for _ in 0..12 {
            let scratch = Scratch::new();
            let before = seen(scratch.write("a.xlsx", book), "a.xlsx");
            let jobs: Vec<_> =
                (0..rng.usize(1..6)).map(|_| JOBS[rng.usize(..6)]).chain(["reset"]).collect();
            for job in &jobs {
                let run = scratch.run(&format!("{job} a.xlsx --in-place"));
                assert!(
                    run.code < 2 && !run.stderr.contains("could not take"),
                    "{index} {jobs:?}: {run:?}"
                );
            }
            assert_alike(&before, &seen(&scratch, "a.xlsx"), &format!("{index} {jobs:?}"));
        }
    }
}

/// The twin of each workbook goes through the same saves and no command.
#[test]
#[ignore = "needs LibreOffice"]
fn so_it_does_with_saves_in_libreoffice_between() {
    let (mut rng, scratch) = (Rng::with_seed(2), Scratch::new());
    let books = workbooks();
    let mut stories = vec![String::new(); 3 * books.len()];
    let names = |extension: &str| -> Vec<String> {
        let pair = |index| ["ours", "twin"].map(|kind| format!("{kind}{index}.{extension}"));
        (0..3 * books.len()).flat_map(pair).collect()
    };
    for (index, name) in names("xlsx").iter().enumerate() {
        scratch.write(name, &books[index / 2 % books.len()]);
    }
    let mut format = "xlsx";
    for (round, next) in ["xlsx", "ods", "ods", "xlsx", "xlsx"].into_iter().enumerate() {
        for (index, story) in stories.iter_mut().enumerate() {
            let jobs: Vec<_> = (0..rng.usize(..3)).map(|_| JOBS[rng.usize(..5)]).collect();
            for job in if round == 4 { vec!["reset"] } else { jobs } {
                *story += &format!(" {job}.{format}");
                let run = scratch.run(&format!("{job} ours{index}.{format} --in-place --force"));
                assert!(run.code < 2, "{index}{story}: {run:?}");
            }
        }
        resave(&scratch, next, &names(format));
        for name in names(next) {
            scratch.write(&name, scratch.read(&format!("saved/{name}")));
        }
        format = next;
    }
    for (index, story) in stories.iter().enumerate() {
        let [before, after] =
            ["twin", "ours"].map(|kind| seen(&scratch, &format!("{kind}{index}.xlsx")));
        assert_alike(&before, &after, &format!("{index}{story}"));
    }
}

#[test]
fn any_sequence_on_text_ends_in_the_same_bytes() {
    let (zeros, harder) = (csv(&PUZZLE.replace('.', "0")), with(PUZZLE, 1, 1, '.'));
    let on_grids = ["pencil", "rate", "inspect", "reset"];
    let on_lists = ["solve", "rate", "inspect", "reset"];
    let mut rng = Rng::with_seed(3);
    for (name, text, jobs) in [
        ("a.csv", csv(PUZZLE), on_grids),
        ("a.csv", zeros.clone(), on_grids),
        ("a.csv", zeros.trim_end().replace('\n', "\r\n"), on_grids),
        ("a.csv", format!("{zeros}\n{}", zeros.replace('0', ".")), on_grids),
        ("a.csv", format!("id,puzzle\n1,{PUZZLE}\n2,{harder}\n"), on_lists),
        ("a.txt", format!("{PUZZLE}\n{harder}\n{}\n", SOLUTION.replace(['1', '2'], ".")), on_lists),
        ("a.txt", format!("{} # one\n{harder} # two\n", PUZZLE.replace('.', "0")), on_lists),
        ("a.jsonl", format!("{{\"id\": 1, \"puzzle\": \"{PUZZLE}\"}}\n"), on_lists),
    ] {
        for _ in 0..15 {
            let scratch = Scratch::new();
            scratch.write(name, &text);
            let jobs: Vec<_> =
                (0..rng.usize(1..5)).map(|_| jobs[rng.usize(..4)]).chain(["reset"]).collect();
            for job in &jobs {
                let run = scratch.run(&format!("{job} {name} --in-place"));
                assert!(run.code < 2, "{jobs:?}: {run:?}");
            }
            assert_eq!(scratch.text(name), text, "{jobs:?}");
        }
    }
}

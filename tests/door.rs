//! Requests as another front would send them: as JSON, against a host in memory.

use std::ops::ControlFlow;
use std::sync::Mutex;

use serde_json::{Value, json, to_value};
use sudoku_sheets::generator::{Order, disguises};
use sudoku_sheets::inspect::{canonical, minimised, repaired};
use sudoku_sheets::{
    Board, Error, ErrorKind, Exit, Grid, Memory, Request, Status, Summary, Variant, run, solve,
};

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SIX: &str = ".251431.....25.436436.515143.236251.";

struct Ran {
    summary: Summary,
    events: Vec<Value>,
    files: Vec<(String, Vec<u8>)>,
}

impl Ran {
    fn all(&self, kind: &str) -> Vec<&Value> {
        self.events.iter().filter_map(|event| event.get(kind)).collect()
    }

    fn records(&self) -> Vec<&Value> {
        self.all("records").into_iter().flat_map(|batch| batch.as_array().unwrap()).collect()
    }
}

fn send(request: Value, files: &[(String, Vec<u8>)]) -> Result<Ran, Error> {
    let events = Mutex::new(Vec::new());
    let host = Memory::new(|event| {
        events.lock().unwrap().push(to_value(event).unwrap());
        ControlFlow::Continue(())
    });
    files.iter().for_each(|(name, bytes)| host.add(name, bytes.clone()));
    let summary = run(&serde_json::from_value(request).unwrap(), &host)?;
    let files = summary.written.iter().map(|path| host.get(path).unwrap());
    let files = files.map(|file| (file.name.replace('\\', "/"), file.bytes)).collect();
    Ok(Ran { summary, files, events: events.into_inner().unwrap() })
}

fn text(name: &str, content: &str) -> [(String, Vec<u8>); 1] {
    [(name.into(), content.into())]
}

/// The puzzle at B2, with its blanks listed too.
fn cells() -> Vec<Value> {
    let cell = |(index, symbol): (usize, char)| json!({"row": 1 + index / 9, "column": 1 + index % 9, "text": symbol.to_string().replace('.', "")});
    PUZZLE.chars().enumerate().map(cell).collect()
}

#[test]
fn a_request_survives_json_and_an_unknown_field_is_refused() {
    let whole = to_value(Request::default()).unwrap();
    assert_eq!(to_value(serde_json::from_value::<Request>(whole.clone()).unwrap()).unwrap(), whole);
    assert_eq!(to_value(serde_json::from_str::<Request>("{}").unwrap()).unwrap(), whole);
    assert!(serde_json::from_str::<Request>(r#"{"dryrun": true}"#).is_err());
}

#[test]
fn cells_get_edits_by_which_a_later_run_tells_answers_from_clues() {
    let on = |job: &str, cells: &[Value]| {
        let inputs = json!([{"cells": {"sheet": "Monday", "cells": cells}}]);
        send(json!({"task": {"job": job, "stats": false}, "inputs": inputs, "records": true}), &[])
            .unwrap()
    };
    let mut cells = cells();
    let solved = on("solve", &cells);
    let edits = solved.all("edits")[0];
    assert!(solved.files.is_empty() && edits["sheet"] == "Monday");
    let changes = edits["changes"].as_array().unwrap();
    assert_eq!(changes.len(), 51);
    for change in changes {
        let is_there =
            |cell: &&mut Value| ["row", "column"].iter().all(|key| cell[key] == change[key]);
        let cell = cells.iter_mut().find(is_there).unwrap();
        assert_eq!((&cell["text"], &change["font"]), (&json!(""), &json!(0xff)));
        cell["text"] = change["value"].as_f64().unwrap().to_string().into();
        (cell["font"], cell["style"]) = (change["font"].clone(), change["style"].clone());
    }
    let checked = on("check", &cells);
    let record = checked.records()[0];
    assert_eq!(
        [&record["status"], &record["clues"], &record["range"]],
        ["correct", PUZZLE, "B2:J10"]
    );
}

#[test]
fn a_board_of_any_shape_is_an_input_and_a_damaged_one_is_refused() {
    let clues: Vec<u32> = SIX.chars().map(|symbol| symbol.to_digit(10).unwrap_or(0)).collect();
    let on = |clues: &[u32]| {
        let inputs = json!([{"board": {"shape": {"size": 6}, "clues": clues}}]);
        send(json!({"inputs": inputs, "records": true}), &[]).unwrap()
    };
    assert_eq!(on(&clues).records()[0]["solution"], "625143143625251436436251514362362514");
    for damaged in [on(&clues[1..]), on(&[7; 36])] {
        assert_eq!((damaged.summary.exit, damaged.all("failed").len()), (Exit::Trouble, 1));
    }
}

#[test]
fn no_grid_is_left_out_of_the_outcomes() {
    let request = json!({"inputs": [{"file": "a.txt"}], "records": true});
    let ran = send(request, &text("a.txt", &format!("{SIX}\n{PUZZLE}\n"))).unwrap();
    assert_eq!(Vec::from_iter(ran.records().iter().map(|it| &it["clues"])), [SIX, PUZZLE]);
    assert_eq!((ran.summary.counts[&Status::Solved], &*ran.files[0].0), (2, "a.solved.txt"));
}

#[test]
fn a_class_is_dealt_its_sheets_and_marked_by_their_key() {
    let class = json!({"pupils": [{"name": "Pupil A"}, {"name": "Pupil B"}], "key": "key.csv"});
    let terms = json!({"order": {"seed": 1, "size": 6}, "class": class});
    let dealt =
        send(json!({"operation": {"generate": terms}, "output": {"path": "out"}}), &[]).unwrap();
    let request =
        json!({"inputs": [{"file": "out/Pupil B.xlsx"}], "output": {"path": "back/b.xlsx"}});
    let files = [send(request, &dealt.files).unwrap().files, dealt.files].concat();
    let key = files.iter().find(|(name, _)| name == "key.csv").unwrap();
    let files = [files.clone(), vec![("back/copy of key.csv".into(), key.1.clone())]].concat();
    let request = json!({
        "task": {"job": "check"}, "inputs": [{"file": "back"}], "against": [{"file": "key.csv"}], "output": "none"
    });
    let rows = send(request, &files).unwrap().summary.grades.unwrap().rows;
    let marks = Vec::from_iter(rows.iter().map(|row| (&*row.name, row.percent)));
    assert_eq!(marks, [("Pupil A", None), ("Pupil B", Some(100.0))]);
}

#[test]
fn an_export_keeps_the_regions_of_a_jigsaw() {
    let mut order = Order::new(3);
    (order.size, order.variant) = (Some(6), Some(Variant::Jigsaw));
    let jigsaw = order.puzzles().unwrap().next().unwrap();
    let mut request = Request::to(sudoku_sheets::Selection::default());
    (request.inputs, request.output) =
        (vec![(&jigsaw).into()], sudoku_sheets::Output::Path("a.txt".into()));
    let list = send(to_value(request).unwrap(), &[]).unwrap().files;
    let solved = send(json!({"inputs": [{"file": "a.txt"}], "records": true}), &list).unwrap();
    assert_eq!(solved.records()[0]["solution"], solve(&jigsaw).unwrap().to_string());
}

#[test]
fn no_input_is_overwritten_unasked() {
    let request = json!({"inputs": [{"file": "a.txt"}], "output": {"path": "./a.txt"}});
    let refusal: Box<dyn std::error::Error> =
        send(request, &text("a.txt", PUZZLE)).err().unwrap().into();
    assert_eq!(refusal.downcast_ref::<Error>().unwrap().kind(), ErrorKind::Refused);
}

#[test]
fn an_editors_tools_take_a_grid_or_a_board() {
    let (grid, six): (Grid, Board) = (PUZZLE.parse().unwrap(), SIX.parse().unwrap());
    for disguised in disguises(&grid, 5, 1).into_iter().skip(1) {
        assert!(
            disguised != grid
                && canonical(&disguised) == canonical(&grid)
                && solve(&disguised).is_ok()
        );
    }
    let least = minimised(&six);
    assert!(least.count() < six.count() && solve(&least) == solve(&six));
    let broken: Grid = PUZZLE.replacen("53..7....6..195", "...............", 1).parse().unwrap();
    assert_eq!(solve(&broken), Err(Status::Multiple));
    assert!(solve(&repaired(&broken).unwrap()).is_ok() && repaired(&six).is_none());
}

#[test]
fn the_portions_of_a_run_come_to_the_whole() {
    let puzzles = Order::new(1).puzzles().unwrap().take(10).map(|it| format!("x,{it}\n"));
    let list = format!("id,puzzle\n{}", String::from_iter(puzzles).repeat(1500));
    for (name, text) in [("long.csv", &*list), ("short.csv", &list[..10 + 84 * 3])] {
        let copy = |portion| {
            let request =
                json!({"inputs": [{"file": name}], "task": {"stats": false}, "portion": portion});
            let reply = send(request, &[(name.into(), text.into())]).unwrap();
            reply
                .files
                .into_iter()
                .filter(|it| it.0 != name)
                .flat_map(|it| it.1)
                .collect::<Vec<u8>>()
        };
        let parts = [0, 1, 2].map(|index| copy(Some((index, 3))));
        assert_eq!(parts.iter().all(|part| !part.is_empty()), name == "long.csv");
        assert!(parts.concat() == copy(None));
    }
}

#[test]
fn ranges_of_attempts_come_to_the_series() {
    for size in [6, 9] {
        let made = |attempts: Option<std::ops::Range<u64>>| {
            let terms = json!({"order": {"seed": 1, "size": size, "level": "easy"}, "count": 100, "attempts": attempts});
            let request = json!({"operation": {"generate": terms}, "output": {"path": "a.txt"}});
            send(request, &[]).unwrap().files.remove(0).1
        };
        assert!(made(None).starts_with(&[made(Some(0..21)), made(Some(21..50))].concat()));
    }
}

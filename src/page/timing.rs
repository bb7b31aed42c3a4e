//! Timing the engines on a file's puzzles.

use std::sync::atomic::{AtomicU64, Ordering};

use serde::{Deserialize, Serialize};

use super::said::Answer;
use super::worker::{Download, POOL, Upload, report_share};
use crate::grid::{Board, Grid};
use crate::jobs::timing::{Timing, Trial};
use crate::jobs::{Job, Status};
use crate::ops::{Opened, Request, read_puzzles_sparing};
use crate::render::timing::{Setting, Timed};
use crate::render::timing_book;
use crate::solver::{DEFAULT_MAX_TRIES, Engine, vector_level};
use crate::words::{Failure, PageProblem, Voice};

const REPEATS: u32 = 5;

#[derive(Deserialize)]
pub struct Wanted {
    upload: Upload,
    engines: Vec<String>,
}

#[derive(Serialize)]
pub struct Timings {
    grids: usize,
    timings: Vec<Row>,
    report: Download,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Row {
    engine: String,
    per_second: f64,
    slowest: f64,
    fastest: f64,
    mean_tries: f64,
    most_tries: f64,
    gave_up: u64,
}

fn row(timing: &Timing) -> Row {
    let speed = timing.speeds[0].per_second.unwrap_or_default();
    let tries = timing.tries.unwrap_or_default();
    let gave_up = timing.statuses().find(|&(status, _)| status == Status::GaveUp);
    Row {
        engine: timing.solver.clone(),
        per_second: speed.median,
        slowest: speed.min,
        fastest: speed.max,
        mean_tries: tries.mean,
        most_tries: tries.max,
        gave_up: gave_up.map_or(0, |(_, count)| count),
    }
}

pub fn time(Wanted { upload, engines }: Wanted, voice: Voice) -> Answer<Timings> {
    let engines: Vec<Engine> = engines.iter().map(|name| name.parse()).collect::<Result<_, _>>()?;
    let request = Request::new(Job::Solve);
    let boards = read_puzzles_sparing(
        Opened::of_bytes(&upload.name, upload.bytes()?, &request)?,
        &request,
        Err,
    )?;
    let puzzles: Vec<Grid> = boards.iter().filter_map(Board::as_grid).copied().collect();
    if puzzles.is_empty() {
        return Err(PageProblem::OnlyClassic.into());
    }

    let pools = std::slice::from_ref(&*POOL);
    let trial = Trial {
        engines: &engines,
        programs: &[],
        pools,
        repeats: REPEATS,
        max_tries: DEFAULT_MAX_TRIES,
    };
    let (done, total) = (AtomicU64::new(0), puzzles.len() as u64 * trial.passes());
    let progress = |grids| report_share(done.fetch_add(grids, Ordering::Relaxed), total);
    let timings = trial.run(&puzzles, &progress).map_err(Failure::WrongAnswer)?;

    let rows = timings.iter().map(row).collect();
    let setting =
        Setting { cpu: "WebAssembly".into(), vector_level: vector_level(), repeats: REPEATS };
    let (grids, left_out) = (puzzles.len() as u64, (boards.len() - puzzles.len()) as u64);
    let timed = Timed { file: Some(upload.name), grids, left_out, timings };
    let report = timing_book::draw(&[timed], &setting, voice)?;
    let report = Download::of_workbook("timings.xlsx", report)?;
    Ok(Timings { grids: puzzles.len(), timings: rows, report })
}

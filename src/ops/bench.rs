//! The operation that times solvers.

use std::collections::BTreeMap;

use web_time::Duration;

use super::inputs::Inputs;
use super::listed::ListedInput;
use super::outputs::Outputs;
use super::pipeline::{Settings, visit_puzzles};
use super::session::Session;
use super::{Bench, Error, Event, Exit, Measure, Summary, TextFormat, shielded};
use crate::grid::{Board, Grid, RuleSet, Shape};
use crate::jobs::Job;
use crate::jobs::program::Program;
use crate::jobs::timing::{Timeable, Timing, Trial};
use crate::render::timing::{Conditions, Timed};
use crate::render::{TimingView, encode, timing_book};
use crate::solver::{Engine, vector_level};
use crate::words::{Failure, Purpose, Remark, Say, Untimed, Voice, Warning, printable};

pub fn run(session: &Session<'_>, terms: &Bench) -> Result<Summary, Error> {
    let (request, host, voice) = (session.request, session.host, session.voice());
    let (settings, path) = (session.settings(Job::Solve)?, request.report.as_deref());
    let inputs = Inputs::list(session, &request.inputs, &[], path.as_slice(), false)?;
    // Refused before the timing rather than after it.
    let outputs = Outputs::new(session, &inputs);
    let report = path.map(|path| outputs.claim_table(path, Purpose::Timings)).transpose()?;
    let threads = if terms.threads.is_empty() { vec![1] } else { distinct(&terms.threads) };
    let pools: Vec<_> =
        threads.into_iter().map(|count| session.pool(count)).collect::<Result<_, _>>()?;
    let timeout = Duration::try_from_secs_f64(terms.timeout).unwrap_or(Duration::MAX);
    let run = |command: &str, inputs: &[String]| host.run_solver(command, inputs, timeout);
    let programs: Vec<_> = distinct(&terms.commands)
        .into_iter()
        .map(|command| Program { command, timeout, run: &run })
        .collect();
    let (engines, repeats) = (&distinct(&terms.engines), terms.repeats.max(1));
    let trial = Trial {
        engines,
        programs: &programs,
        pools: &pools,
        repeats,
        max_tries: request.task.max_tries,
    };
    let conditions = Conditions { cpu: host.processor(), vector_level: vector_level(), repeats };

    let mut all = Vec::new();
    for input in &inputs.all {
        match time(session, input, &settings, &trial) {
            Ok(kinds) => {
                for timed in kinds {
                    let text = request
                        .print
                        .map(|format| rendered(&timed, &conditions, format, all.is_empty(), voice));
                    session.print(&text.unwrap_or_default(), false);
                    for Timing { solver, counts, .. } in &timed.timings {
                        if let Err(mishap) = counts {
                            session.warn(
                                timed.file.as_deref(),
                                Untimed::Solver { command: solver.clone(), mishap: mishap.clone() },
                            );
                        }
                    }
                    all.push(timed);
                }
            }
            Err(failure) if input.is_bystander(&failure) => {
                session.warn(input.name().as_deref(), Warning::FilePassedOver(failure))
            }
            Err(failure) => session.fail(input.error(failure, voice)),
        }
        if session.is_stopped() || session.is_unread() && report.is_none() {
            return Ok(Summary::default());
        }
    }
    if all.is_empty() && !session.has_failure() {
        return Err(Error::general(Failure::NoGridAnywhere));
    }
    if let Some(file) = report.filter(|_| !all.is_empty()) {
        let rows =
            |(index, timed)| rendered(timed, &conditions, TextFormat::Csv, index == 0, voice);
        let path = file.save_table(
            || all.iter().enumerate().flat_map(rows).collect(),
            || timing_book::draw(&all, &conditions, voice),
        )?;
        if request.print == Some(TextFormat::Human) {
            let wrote = Remark::Wrote(path.to_string_lossy().into()).say(voice);
            session.print(format!("\n{}\n", printable(&wrote)).as_bytes(), false);
        }
    }
    let is_fine = |it: &Timing| it.counts.is_ok() && it.statuses().all(|(it, _)| it.is_success());
    let is_fine = all.iter().all(|timed| timed.left_out == 0 && timed.timings.iter().all(is_fine));
    let exit = if is_fine { Exit::Success } else { Exit::Findings };
    Ok(Summary { exit, timings: all.iter().flat_map(Timed::views).collect(), ..Summary::default() })
}

fn distinct<T: Clone + PartialEq>(items: &[T]) -> Vec<T> {
    let is_first = |&(index, item): &(usize, &T)| !items[..index].contains(item);
    items.iter().enumerate().filter(is_first).map(|(_, item)| item.clone()).collect()
}

fn time(
    session: &Session<'_>,
    input: &ListedInput,
    settings: &Settings,
    trial: &Trial<'_>,
) -> Result<Vec<Timed>, Failure> {
    let (mut puzzles, mut shaped) = (Vec::<Grid>::new(), BTreeMap::<RuleSet, Vec<Board>>::new());
    let (mut first_invalid, mut invalid) = (None, 0);
    let spare = |failure| {
        first_invalid.get_or_insert(failure);
        invalid += 1;
        Ok(())
    };
    let passed_over = shielded(|| {
        visit_puzzles(input.open(session.host, settings)?, settings, spare, |grid| {
            match grid.clues.as_grid() {
                Some(&puzzle) => puzzles.push(puzzle),
                None => shaped.entry(grid.shape().rule_set()).or_default().push(grid.clues.clone()),
            }
        })
    })?;
    passed_over.into_iter().for_each(|it| session.warn(input.name().as_deref(), it));
    let others = shaped.values().map(Vec::len).sum::<usize>() as u64;
    let fast = Trial { engines: &[Engine::Fast], programs: &[], ..*trial };
    shaped.retain(|_, _| trial.engines.contains(&Engine::Fast));
    if puzzles.is_empty() && shaped.is_empty() {
        return Err(first_invalid.unwrap_or(Failure::NoClassicToTime));
    }
    let has_other_solvers = trial.engines != fast.engines || !trial.programs.is_empty();
    let notes = [
        first_invalid.map(|first| Untimed::Invalid { grids: invalid, first }),
        (others > 0 && has_other_solvers).then_some(Untimed::OtherShapes { grids: others }),
    ];
    notes.into_iter().flatten().for_each(|note| session.warn(input.name().as_deref(), note));

    let left_out = invalid + if shaped.is_empty() { others } else { 0 };
    let timed = |rules, grids: usize, timings| Timed {
        file: input.name().map(Into::into),
        rules,
        grids: grids as u64,
        left_out,
        timings,
    };
    let mut kinds = Vec::new();
    if !puzzles.is_empty() {
        kinds.push(timed(
            Shape::classic().rule_set(),
            puzzles.len(),
            timings_of(&puzzles, trial, session)?,
        ));
    }
    for (rules, boards) in shaped {
        kinds.push(timed(rules, boards.len(), timings_of(&boards, &fast, session)?));
    }
    Ok(kinds)
}

fn timings_of(
    puzzles: &[impl Timeable],
    trial: &Trial<'_>,
    session: &Session<'_>,
) -> Result<Vec<Timing>, Failure> {
    let grids = puzzles.len() as u64;
    let progress = session.meter(Some(grids * trial.passes()), Measure::Work);
    let hear = |timing: &Timing| session.tell(Event::Timed(TimingView::of(timing, grids)));
    trial.run(puzzles, &progress, hear).map_err(|wrong| Failure::WrongAnswer(wrong.into()))
}

/// One input's part of the report, under the heading if it is the first.
fn rendered(
    timed: &Timed,
    conditions: &Conditions,
    format: TextFormat,
    is_first: bool,
    voice: Voice,
) -> Vec<u8> {
    let (mut out, mut records) = (Vec::new(), timed.records(conditions).peekable());
    match format {
        TextFormat::Jsonl => encode::push_json_lines(records, &mut out),
        TextFormat::Csv => {
            if let Some(first) = records.peek().filter(|_| is_first) {
                encode::push_csv_header(first.0.iter().map(|(key, _)| *key), &mut out);
            }
            encode::push_csv_rows(records, &mut out);
        }
        TextFormat::Human | TextFormat::Line => {
            if is_first {
                out.extend(format!("{}\n", conditions.sentence(voice)).bytes());
            }
            out.extend(timed.in_words(voice).bytes());
        }
    }
    out
}

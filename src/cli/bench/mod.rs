//! `bench`

mod shell;

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{NonEmptyStringValueParser, PossibleValuesParser, TypedValueParser};
use clap::{ValueEnum, ValueHint};

use crate::cli::arguments::{Format, ReadingArgs, engine_parser, thread_parser};
use crate::cli::console::{self, Console, Progress};
use crate::cli::exit::Exit;
use crate::cli::values::seconds;
use crate::cli::voices;
use crate::disk::{Input, Inputs, Outputs, ReportFormat, SafeFile};
use crate::formats::drawing;
use crate::grid::{Board, Grid};
use crate::jobs::Job;
use crate::jobs::program::Program;
use crate::jobs::timing::{Timing, Trial};
use crate::ops::{Error, Request, read_puzzles_sparing, shielded, thread_pool};
use crate::render::timing::{Setting, Timed};
use crate::render::{encode, timing_book};
use crate::solver::{DEFAULT_MAX_TRIES, Engine, vector_level};
use crate::words::{Failure, Remark, Say, Untimed, Usage, printable};
use shell::ShellCommand;

#[derive(clap::Args)]
#[command(after_help = "
  sudoku-sheets bench puzzles.txt
  sudoku-sheets bench puzzles.txt --threads 1,2,4 --repeat 10 --format csv
  sudoku-sheets bench easy.txt hard.xlsx --engine fast,vba,vba-dict --report timings.xlsx
  sudoku-sheets bench puzzles.txt --command \"qqwing --solve --one-line\"")]
pub struct Args {
    #[arg(long, value_name = "A,B", value_delimiter = ',', default_value = "fast", value_parser = engine_parser())]
    engine: Vec<Engine>,
    #[arg(long, value_name = "COMMAND", value_hint = ValueHint::CommandString, value_parser = NonEmptyStringValueParser::new())]
    command: Vec<String>,
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    timeout: Duration,
    #[arg(short = 'j', long, value_name = "1,2", value_delimiter = ',', default_value = "1", value_parser = thread_parser())]
    threads: Vec<usize>,
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    repeat: u32,
    #[arg(long, value_name = "N", default_value_t = DEFAULT_MAX_TRIES)]
    max_tries: u64,
    #[arg(long, default_value = "human", value_parser = format_parser())]
    format: Format,
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    report: Option<PathBuf>,
    #[command(flatten)]
    reading: ReadingArgs,
}

/// A timing has no `line` form.
fn format_parser() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(["human", "jsonl", "csv"])
        .try_map(|name| Format::from_str(&name, false))
}

pub fn run(args: Args) -> Result<Exit, Error> {
    let options = args.reading.options(Job::Solve)?;
    let inputs = Inputs::expand(&args.reading.inputs, &options, args.report.as_deref().as_slice())?;
    // Refused before the timing rather than after it.
    let outputs = Outputs::new(&inputs, false, console::announcer());
    let report = args.report.map(|path| ReportFormat::claim(&path, &outputs)).transpose()?;
    let (request, voice) = (options.request(), voices::for_people());
    let engines = distinct(&args.engine);
    let pools: Vec<_> = distinct(&args.threads)
        .into_iter()
        .map(thread_pool)
        .collect::<Result<_, _>>()
        .map_err(Error::general)?;
    let command = |line| ShellCommand { line, timeout: args.timeout };
    let commands: Vec<_> = distinct(&args.command).into_iter().map(command).collect();
    let programs: Vec<_> = commands.iter().map(|it| it as &dyn Program).collect();
    let trial = Trial {
        engines: &engines,
        programs: &programs,
        pools: &pools,
        repeats: args.repeat,
        max_tries: args.max_tries,
    };
    let setting = Setting { cpu: cpu_name(), vector_level: vector_level(), repeats: args.repeat };

    let (mut console, mut all, mut exit) = (Console::new(), Vec::new(), Exit::Success);
    for input in inputs.all() {
        match time(input, &request, &trial) {
            Ok(timed) => {
                console.print(&rendered(&timed, &setting, args.format, all.is_empty()));
                warn_of_mishaps(&timed);
                all.push(timed);
            }
            Err(error) if input.is_bystander(&error.failure) => {
                console::warning(None, &Remark::PassedOver(&error.say(voice)));
            }
            Err(error) => {
                console::error(&error);
                exit = Exit::Trouble;
            }
        }
        if !console.is_open() && report.is_none() {
            break;
        }
    }
    if all.is_empty() && exit == Exit::Success {
        return Err(Error::general(Failure::NoGridAnywhere));
    }
    if let Some((format, file)) = report.filter(|_| !all.is_empty()) {
        let path = write_report(file, format, &all, &setting)?;
        if args.format == Format::Human {
            let wrote = Remark::Wrote(&path.to_string_lossy()).say(voice);
            console.print(format!("\n{}\n", printable(&wrote)).as_bytes());
        }
    }
    console.finish()?;
    let is_fine = |it: &Timing| it.counts.is_ok() && it.statuses().all(|(it, _)| it.is_success());
    let is_fine = |timed: &Timed| timed.left_out == 0 && timed.timings.iter().all(is_fine);
    Ok(if all.iter().all(is_fine) { exit } else { exit.max(Exit::Findings) })
}

fn distinct<T: Clone + PartialEq>(items: &[T]) -> Vec<T> {
    let is_first = |&(index, item): &(usize, &T)| !items[..index].contains(item);
    items.iter().enumerate().filter(is_first).map(|(_, item)| item.clone()).collect()
}

fn time(input: &Input, request: &Request, trial: &Trial<'_>) -> Result<Timed, Error> {
    let (puzzles, left_out) = read(input, request)?;
    let grids = puzzles.len() as u64;
    let progress = Progress::new(Some(grids * trial.passes()), "[{wide_bar}] {percent}%");
    let timings = trial.run(&puzzles, &|grids| progress.advance(grids));
    progress.clear();

    let timings = timings.map_err(|wrong| input.error(Failure::WrongAnswer(wrong), request))?;
    Ok(Timed { file: input.name().map(Into::into), grids, left_out, timings })
}

/// At least one puzzle, and the number of grids that are left out with a note.
fn read(input: &Input, request: &Request) -> Result<(Vec<Grid>, u64), Error> {
    let (mut first_invalid, mut invalid) = (None, 0);
    let spare = |failure| {
        first_invalid.get_or_insert(failure);
        invalid += 1;
        Ok(())
    };
    let boards = shielded(|| read_puzzles_sparing(input.open(request)?, request, spare));
    let boards = boards.map_err(|failure| input.error(failure, request))?;
    let puzzles: Vec<Grid> = boards.iter().filter_map(Board::as_grid).copied().collect();
    if puzzles.is_empty() {
        return Err(input.error(first_invalid.unwrap_or(Usage::NoClassicToTime.into()), request));
    }
    let shaped = (boards.len() - puzzles.len()) as u64;
    let notes = [
        first_invalid.as_ref().map(|first| Untimed::Invalid { grids: invalid, first }),
        (shaped > 0).then_some(Untimed::OtherShapes { grids: shaped }),
    ];
    notes.iter().flatten().for_each(|note| console::warning(input.name().as_deref(), note));
    Ok((puzzles, invalid + shaped))
}

fn warn_of_mishaps(timed: &Timed) {
    for Timing { solver, counts, .. } in &timed.timings {
        if let Err(mishap) = counts {
            console::warning(timed.file.as_deref(), &Untimed::Solver { command: solver, mishap });
        }
    }
}

/// One input's part of the report, under the heading if it is the first.
fn rendered(timed: &Timed, setting: &Setting, format: Format, is_first: bool) -> Vec<u8> {
    let mut out = Vec::new();
    let (mut records, voice) = (timed.records(setting).peekable(), voices::for_people());
    match format {
        Format::Jsonl => encode::push_json_lines(records, &mut out),
        Format::Csv => {
            if let Some(first) = records.peek().filter(|_| is_first) {
                encode::push_csv_header(first.0.iter().map(|(key, _)| *key), &mut out);
            }
            encode::push_csv_rows(records, &mut out);
        }
        Format::Human | Format::Line => {
            if is_first {
                out.extend(format!("{}\n", setting.sentence(voice)).bytes());
            }
            out.extend(timed.in_words(voice).bytes());
        }
    }
    out
}

fn write_report(
    mut file: SafeFile,
    format: ReportFormat,
    all: &[Timed],
    setting: &Setting,
) -> Result<PathBuf, Error> {
    file.write(|out| {
        if format == ReportFormat::Workbook {
            return Ok(drawing::save(timing_book::draw(all, setting, voices::for_people())?, out)?);
        }
        for (index, timed) in all.iter().enumerate() {
            out.write_all(&rendered(timed, setting, Format::Csv, index == 0))?;
        }
        Ok(())
    })?;
    file.commit()
}

/// The processor's brand, or failing that its architecture.
fn cpu_name() -> String {
    let brand = cpu_brand().map(|brand| brand.trim().to_owned());
    brand.filter(|brand| !brand.is_empty()).unwrap_or_else(|| std::env::consts::ARCH.into())
}

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
fn cpu_brand() -> Option<String> {
    Some(raw_cpuid::CpuId::new().get_processor_brand_string()?.as_str().into())
}

#[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
fn cpu_brand() -> Option<String> {
    match std::env::consts::OS {
        "windows" => std::env::var("PROCESSOR_IDENTIFIER").ok(),
        "macos" => {
            let mut sysctl = std::process::Command::new("/usr/sbin/sysctl");
            let output = sysctl.args(["-n", "machdep.cpu.brand_string"]).output().ok()?;
            String::from_utf8(output.stdout).ok()
        }
        _ => std::fs::read_to_string("/proc/cpuinfo").ok()?.lines().find_map(|line| {
            let (key, value) = line.split_once(':')?;
            matches!(key.trim(), "model name" | "Model").then(|| value.into())
        }),
    }
}

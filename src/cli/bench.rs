//! `bench`

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ValueEnum, ValueHint};

use super::arguments::{Format, ReadingArgs, engine_parser, thread_parser};
use super::console::{self, Console, Progress};
use super::exit::Exit;
use super::voices;
use crate::files::{Input, Inputs, Outputs, ReportFormat, SafeFile};
use crate::formats::drawing;
use crate::grid::{Board, Grid};
use crate::jobs::Job;
use crate::jobs::timing::{Timing, Trial};
use crate::pipeline::{Error, Request, thread_pool};
use crate::report::timing::{Setting, Timed};
use crate::report::{encode, timing_book};
use crate::solver::{DEFAULT_MAX_TRIES, Engine, vector_level};
use crate::words::{Failure, Remark, Say, printable};

#[derive(clap::Args)]
#[command(after_help = "
  sudoku-sheets bench puzzles.txt
  sudoku-sheets bench puzzles.txt --threads 1,2,4 --repeat 10 --format csv
  sudoku-sheets bench easy.txt hard.xlsx --engine fast,vba,vba-dict --report timings.xlsx")]
pub struct Args {
    #[arg(long, value_name = "A,B", value_delimiter = ',', default_value = "fast", value_parser = engine_parser())]
    engine: Vec<Engine>,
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
    let inputs = Inputs::expand(&args.reading.inputs, &options, args.report.as_deref().as_slice());
    // Refused before the timing rather than after it.
    let outputs = Outputs::new(&inputs, false);
    let report = args.report.map(|path| ReportFormat::claim(&path, &outputs)).transpose()?;
    let (request, voice) = (options.request(), voices::for_people());
    let engines = distinct(&args.engine);
    let pools: Vec<_> = distinct(&args.threads)
        .into_iter()
        .map(thread_pool)
        .collect::<Result<_, _>>()
        .map_err(Error::general)?;
    let trial = Trial { pools: &pools, repeats: args.repeat, max_tries: args.max_tries };
    let setting = Setting { cpu: cpu_name(), vector_level: vector_level(), repeats: args.repeat };

    let (mut console, mut all, mut exit) = (Console::new(), Vec::new(), Exit::Success);
    for input in inputs.all() {
        match time(input, &request, &engines, &trial) {
            Ok(timed) => {
                console.print(&rendered(&timed, &setting, args.format, all.is_empty()));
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
    let mut statuses = all.iter().flat_map(|timed| &timed.timings).flat_map(Timing::statuses);
    Ok(if statuses.all(|(status, _)| status.is_success()) {
        exit
    } else {
        exit.max(Exit::Findings)
    })
}

fn distinct<T: Copy + PartialEq>(items: &[T]) -> Vec<T> {
    let is_first = |&(index, item): &(usize, &T)| !items[..index].contains(item);
    items.iter().enumerate().filter(is_first).map(|(_, &item)| item).collect()
}

fn time(
    input: &Input,
    request: &Request,
    engines: &[Engine],
    trial: &Trial<'_>,
) -> Result<Timed, Error> {
    let boards = input.read_puzzles(request)?;
    let puzzles: Vec<Grid> = boards.iter().filter_map(Board::as_grid).copied().collect();
    let searches = (puzzles.len() * engines.len()) as u64 * trial.passes();
    let progress = Progress::new(Some(searches), "[{wide_bar}] {percent}%");
    let timings = trial.run(engines, &puzzles, &|grids| progress.advance(grids));
    progress.clear();

    let timings = timings.map_err(|wrong| input.error(Failure::WrongAnswer(wrong), request))?;
    Ok(Timed { file: input.name().map(Into::into), timings })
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

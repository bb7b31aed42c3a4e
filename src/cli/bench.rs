//! `bench`

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ValueEnum, ValueHint};

use super::arguments::{Format, Reading, engine_parser, thread_parser};
use super::console::{self, Console, Progress};
use super::{Exit, report_file};
use crate::batch::{Error, Input, Inputs, Options, read_puzzles, thread_pool, write_whole};
use crate::formats::{Fault, drawing};
use crate::jobs::Job;
use crate::jobs::timing::{Timing, Trial};
use crate::render::timing::{Setting, Timed};
use crate::render::words::printable;
use crate::render::{record, timing_book};
use crate::solver::{DEFAULT_MAX_TRIES, Engine, vector_level};

/// Time the engines on your puzzles, verifying every solution
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sudoku-sheets bench puzzles.txt
  sudoku-sheets bench puzzles.txt --threads 1,2,4 --repeat 10 --format csv
  sudoku-sheets bench easy.txt hard.xlsx --engine fast,vba,vba-dict --report timings.xlsx")]
pub struct Args {
    /// The engines to time
    #[arg(long, value_name = "A,B", value_delimiter = ',', default_value = "fast", value_parser = engine_parser())]
    engine: Vec<Engine>,
    /// The thread counts to time
    #[arg(short = 'j', long, value_name = "1,2", value_delimiter = ',', default_value = "1", value_parser = thread_parser())]
    threads: Vec<usize>,
    /// How often to time each input
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    repeat: u32,
    /// Give up after N tries, on engines other than fast
    #[arg(long, value_name = "N", default_value_t = DEFAULT_MAX_TRIES)]
    max_tries: u64,
    /// The report on standard output
    #[arg(long, default_value = "human", value_parser = format_parser())]
    format: Format,
    /// Also write the figures to this .xlsx file, with charts, or .csv file
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    report: Option<PathBuf>,
    #[command(flatten)]
    reading: Reading,
}

/// A timing has no `line` form.
fn format_parser() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(["human", "jsonl", "csv"])
        .try_map(|name| Format::from_str(&name, false))
}

pub fn run(args: Args) -> Result<Exit, Error> {
    let options = args.reading.options(Job::Solve)?;
    let report = args.report.as_deref();
    let inputs = Inputs::expand(&args.reading.inputs, &options, report.as_slice());
    if let Some(path) = report {
        // Refused before the timing rather than after it.
        report_file::admit(path, &inputs)?;
        report_file::is_workbook(path)?;
    }
    let engines = distinct(&args.engine);
    let pools: Vec<_> =
        distinct(&args.threads).into_iter().map(thread_pool).collect::<Result<_, _>>()?;
    let trial = Trial { pools: &pools, repeats: args.repeat, max_tries: args.max_tries };
    let setting = Setting { cpu: cpu_name(), vector_level: vector_level(), repeats: args.repeat };

    let (mut console, mut all, mut exit) = (Console::new(), Vec::new(), Exit::Success);
    for input in inputs.all() {
        match time(input, &options, &engines, &trial) {
            Ok(timed) => {
                console.print(&rendered(&timed, &setting, args.format, all.is_empty()));
                all.push(timed);
            }
            Err(error) if input.is_bystander(error.cause()) => {
                console::warning(&format_args!("passed over {error}"));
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
        return Err(Error::usage("no grid found in any file"));
    }
    if let Some(path) = report.filter(|_| !all.is_empty()) {
        write_report(path, &all, &setting)?;
        if args.format == Format::Human {
            console.print(format!("\nWrote {}\n", printable(&path.to_string_lossy())).as_bytes());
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
    options: &Options,
    engines: &[Engine],
    trial: &Trial<'_>,
) -> Result<Timed, Error> {
    let puzzles = read_puzzles(input, options)?;
    let searches = (puzzles.len() * engines.len()) as u64 * trial.passes();
    let progress = Progress::new(Some(searches), "[{wide_bar}] {percent}%");
    let timings = trial.run(engines, &puzzles, &|grids| progress.advance(grids));
    progress.clear();

    let timings =
        timings.map_err(|wrong| Error::about(input, Fault::Refused(wrong.to_string())))?;
    Ok(Timed { file: input.name().map(Into::into), timings })
}

/// One input's part of the report, under the heading if it is the first.
fn rendered(timed: &Timed, setting: &Setting, format: Format, is_first: bool) -> Vec<u8> {
    let mut out = Vec::new();
    let records = timed.records(setting);
    match format {
        Format::Jsonl => records.for_each(|row| record::push_json_line(&row, &mut out)),
        Format::Csv => records.for_each(|row| {
            if is_first && out.is_empty() {
                record::push_csv_header(&row, &mut out);
            }
            record::push_csv_row(&row, &mut out);
        }),
        Format::Human | Format::Line => {
            if is_first {
                out.extend(format!("{}\n", setting.sentence()).bytes());
            }
            out.extend(timed.in_words().bytes());
        }
    }
    out
}

fn write_report(path: &Path, all: &[Timed], setting: &Setting) -> Result<(), Error> {
    let is_workbook = report_file::is_workbook(path)?;
    write_whole(path, |out| {
        if is_workbook {
            let workbook = timing_book::draw(all, setting)?;
            return drawing::save(workbook, out);
        }
        for (index, timed) in all.iter().enumerate() {
            out.write_all(&rendered(timed, setting, Format::Csv, index == 0))?;
        }
        Ok(())
    })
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

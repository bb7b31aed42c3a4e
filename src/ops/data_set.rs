//! A job on each row of a table in memory, with the results by column.

use std::ops::Range;
use std::sync::OnceLock;

use super::session::Session;
use super::{Error, Host, Measure, Request};
use crate::find::{Guide, Sample, found_in};
use crate::generator::disguise::Disguiser;
use crate::grid::Grid;
use crate::jobs::{Briefing, Job, Routine, Status, Task};
use crate::logic::Reporter;
use crate::render::{Context, Datum, Records, record};
use crate::sheet::{Address, Body, Found, Location, Place, PlainRows};
use crate::solver::suits_lanes;
use crate::threads::{GO_ON, map_all};
use crate::words::Voice;

/// A puzzle of another shape may take a thousand times as long, and a stop waits for its chunk.
const SHAPED_CHUNK: usize = 4;
/// The keys that say nothing of a row in memory.
const OF_FILES: [&str; 10] =
    ["file", "sheet", "range", "line", "hidden", "reading", "column", "fields", "pupil", "number"];

/// One column of a table in memory.
pub trait Samples: Send + Sync {
    /// The number of rows.
    fn count(&self) -> usize;
    /// Past the last row it is missing.
    fn get(&self, row: usize) -> Sample<'_>;
}

/// Puzzles in memory. Any column but the first may be empty.
pub struct DataSet {
    /// Each gives one record, whatever it holds.
    pub puzzles: Box<dyn Samples>,
    /// Their answers.
    pub answers: Box<dyn Samples>,
    /// Their `variant`, `regions` and `rules`, as records have them.
    pub rules: [Box<dyn Samples>; 3],
    /// How many disguised copies are to take the place of each puzzle, and their seed.
    pub disguises: Option<(usize, u64)>,
}

/// Records, to be read a key at a time. The work runs on the current `rayon` pool.
pub struct Columns {
    chunks: Vec<Chunk>,
    source: Option<Source>,
}

struct Source {
    set: DataSet,
    task: Task,
    guide: Guide,
    voice: Voice,
}

/// Rows that were simply solved get their records only if more than a status or solution is wanted of them.
struct Chunk {
    rows: Range<usize>,
    solved: Vec<Routine>,
    records: OnceLock<Records>,
}

impl DataSet {
    /// Does the request's task on each row. If the host stops it, the later rows are missing.
    ///
    /// # Errors
    ///
    /// If the request's settings do not fit each other.
    pub fn run(self, request: &Request, host: &dyn Host) -> Result<Columns, Error> {
        let session = Session::new(request, host);
        let count = self.puzzles.count().saturating_mul(self.disguises.map_or(1, |it| it.0));
        crate::formats::Limit::Rows.check(count).map_err(Error::general)?;
        let guide = session.settings(request.task.job)?.guide;
        let source =
            Source { set: self, task: request.task.clone(), guide, voice: session.record_voice() };
        let most = if suits_lanes(source.found(0).digits.shape()) {
            source.task.chunk_size()
        } else {
            SHAPED_CHUNK
        };
        let size = count.div_ceil(rayon::current_num_threads()).clamp(most.div_ceil(8), most);
        let progress = session.meter(Some(count as u64), Measure::Puzzles);
        let watch = |_| {
            progress(0);
            session.flow()
        };
        let chunks = map_all((0..count).step_by(size), |start| {
            let rows = Some(start..count.min(start + size)).filter(|_| !session.is_stopped())?;
            let (solved, records) = match source.solved(rows.clone()) {
                Some(solved) => (solved, OnceLock::new()),
                None => (Vec::new(), source.records(rows.clone(), &watch).into()),
            };
            progress(rows.len() as u64);
            Some(Chunk { rows, solved, records })
        });
        Ok(Columns {
            chunks: chunks.into_iter().map_while(|it| it).collect(),
            source: Some(source),
        })
    }
}

fn location_of(row: usize) -> Location {
    Location::new(Place::Row(Address { row: row as u32, column: 0 }))
}

impl Source {
    fn found(&self, row: usize) -> Found {
        let DataSet { puzzles, answers, rules, disguises } = &self.set;
        let at = row / disguises.map_or(1, |it| it.0.max(1));
        let rules = rules.each_ref().map(|column| column.get(at));
        let mut found =
            found_in(location_of(row), puzzles.get(at), answers.get(at), rules, &self.guide);
        if let Some((_, seed)) = disguises.filter(|_| !matches!(found.body, Body::Malformed(_))) {
            found.digits = Disguiser::new(seed, row as u64).of(&found.digits, &found.digits).0;
            found.body = Body::Puzzle;
            found.notation.iter_mut().for_each(|notation| notation.marks.clear());
        }
        found
    }

    /// `None` unless all are bare classic 9x9s that have a solution.
    fn solved(&self, rows: Range<usize>) -> Option<Vec<Routine>> {
        let DataSet { puzzles, answers, rules, disguises } = &self.set;
        let is_bare =
            disguises.is_none() && rules.iter().chain([answers]).all(|it| it.count() == 0);
        (is_bare
            && self.task.job == Job::Solve
            && self.task.can_skim()
            && self.guide.leaves_9x9_classic())
        .then_some(())?;
        let mut grids: Vec<Grid> = Vec::with_capacity(rows.len());
        for row in rows.clone() {
            grids.push(puzzles.get(row).plain()?);
        }
        let plain =
            PlainRows { first: location_of(rows.start), puzzles: grids, answers: Vec::new() };
        let judged = self.task.skim(&plain, 0..rows.len(), &[Status::Solved, Status::Multiple]);
        judged.verdicts.is_empty().then_some(judged.routine)
    }

    fn records(&self, rows: Range<usize>, watch: &Reporter<'_>) -> Records {
        let found = Vec::from_iter(rows.map(|row| self.found(row)));
        let verdicts = self.task.run(&found, Briefing { watch, ..Briefing::NONE });
        Records::new(verdicts, &Context { voice: self.voice, ..Context::default() })
    }
}

impl Columns {
    /// Of the records that a [`run`](crate::run) has given.
    pub fn of(all: Vec<Records>) -> Self {
        let chunks = all.into_iter().scan(0, |end, records| {
            let start = std::mem::replace(end, *end + records.verdicts().len());
            Some(Chunk { rows: start..*end, solved: Vec::new(), records: records.into() })
        });
        Self { chunks: chunks.collect(), source: None }
    }

    /// The number of rows.
    pub fn count(&self) -> usize {
        self.chunks.last().map_or(0, |chunk| chunk.rows.end)
    }

    /// Those that each row has.
    pub fn keys(&self) -> Vec<&'static str> {
        match &self.source {
            Some(source) => {
                record::keys(source.task.job).filter(|key| !OF_FILES.contains(key)).collect()
            }
            None => {
                let first =
                    self.chunks.iter().find_map(|chunk| self.records(chunk).verdicts().first());
                record::keys(first.map_or(Job::Solve, |it| it.job)).collect()
            }
        }
    }

    fn records<'a>(&self, chunk: &'a Chunk) -> &'a Records {
        let source = || self.source.as_ref().expect("only a data set has rows with no record");
        chunk.records.get_or_init(|| source().records(chunk.rows.clone(), &|_| GO_ON))
    }

    /// That of each row.
    pub fn statuses(&self) -> impl Iterator<Item = Status> {
        self.chunks.iter().flat_map(|chunk| {
            let judged = chunk
                .records
                .get()
                .filter(|_| chunk.solved.is_empty())
                .into_iter()
                .flat_map(Records::verdicts);
            chunk.solved.iter().map(|it| it.status).chain(judged.map(|it| it.status))
        })
    }

    /// A key's values, as a JSON array. A data set's grids keep their own symbols.
    pub fn json(&self, key: &str) -> Vec<u8> {
        let pieces = map_all(&self.chunks, |chunk| {
            let mut out = Vec::new();
            if key == "solution" && !chunk.solved.is_empty() {
                chunk.solved.iter().for_each(|it| {
                    [&b"\""[..], &it.digits.to_ascii(), b"\","]
                        .iter()
                        .for_each(|it| out.extend_from_slice(it))
                });
                return out;
            }
            let records = self.records(chunk);
            for (verdict, datum) in records.verdicts().iter().zip(records.column(key)) {
                let datum = match datum {
                    Datum::Board(board) if self.source.is_some() => {
                        Datum::text(verdict.grid.symbols().spell(board))
                    }
                    other => other,
                };
                serde_json::to_writer(&mut out, &datum).expect("memory takes any write");
                out.push(b',');
            }
            out
        });
        let mut all = b"[".to_vec();
        pieces.iter().for_each(|piece| all.extend_from_slice(piece));
        all.pop_if(|last| *last == b',');
        all.push(b']');
        all
    }

    /// Writes the digits of a key's grids, in an equal share of `out` for each row. It passes over a row with no grid of that size.
    pub fn digits(&self, key: &str, mut out: &mut [u8]) {
        let Some(cells) = out.len().checked_div(self.count()).filter(|&it| it > 0) else { return };
        let shares = self
            .chunks
            .iter()
            .filter_map(|chunk| Some((chunk, out.split_off_mut(..chunk.rows.len() * cells)?)));
        map_all(shares, |(chunk, share)| {
            let rows = share.chunks_exact_mut(cells);
            if key == "solution" && !chunk.solved.is_empty() && cells == 81 {
                return rows
                    .zip(&chunk.solved)
                    .for_each(|(row, it)| row.copy_from_slice(it.digits.values()));
            }
            for (row, datum) in rows.zip(self.records(chunk).column(key)) {
                if let Datum::Board(board) = datum
                    && board.values().len() == cells
                {
                    row.copy_from_slice(board.values());
                }
            }
        });
    }

    /// A row's grid, drawn with its marks, unless it could not be read.
    pub fn svg(&self, row: usize) -> Option<String> {
        let chunk = self.chunks.iter().find(|chunk| chunk.rows.contains(&row))?;
        crate::render::book::sketch(&self.records(chunk).verdicts()[row - chunk.rows.start])
    }
}

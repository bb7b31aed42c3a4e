//! A request from the page, run on the files that come with it.
//!
//! Results can stay here, so that the page asks for only the grids on the screen. Every errand is
//! complete in itself, and a worker that has been restarted just runs it again.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Mutex;

use serde::{Deserialize, Serialize};
use sudoku_sheets::logic::{Difficulty, Level};
use sudoku_sheets::view::{OutcomeView, TimingView};
use sudoku_sheets::{
    AnswerKey, Error, ErrorKind, Event, GridPlace, Input, Memory, Message, Operation, Records,
    Request, Share, Status, Summary,
};
use wasm_bindgen::JsValue;
use web_time::{Duration, Instant};

use crate::refusal;
use crate::worker::{Download, Upload, report, to_js};

const BETWEEN_REPORTS: Duration = Duration::from_millis(100);
/// The name under which the text of a run comes back.
const PRINTED: &str = "-";

#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct Errand {
    request: Request,
    /// The files that the request names.
    uploads: Vec<Upload>,
    /// The puzzles to check against, which are read once for all the errands that share them.
    against: Vec<Upload>,
    /// Where to keep the result, and text that changes whenever the result would.
    keep: Option<(u32, String)>,
    /// Which grids to show at the end.
    show: Option<Slice>,
    /// What to list of all the grids.
    lists: Option<Listing>,
    /// Whether to report every grid as it comes.
    streams: bool,
    /// Whether to hand over what was written.
    downloads: bool,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Slice {
    status: Option<Status>,
    only_duplicates: bool,
    skip: usize,
    take: usize,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Listing {
    Places,
    /// The classic puzzles that only a deep rating gives a number to.
    Hardest,
}

/// What the page hears before an errand ends.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum News {
    Share(Share),
    Activity(Message),
    Views(Vec<OutcomeView>),
    Timed(TimingView),
}

/// Something to tell the user.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Notice {
    /// The file or pupil that it concerns.
    about: Option<String>,
    message: Message,
    is_note: bool,
    failure: Option<ErrorKind>,
    /// Where a grid in doubt may be.
    places: Vec<GridPlace>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reply<'a> {
    summary: &'a Summary,
    notices: &'a [Notice],
    /// Whether some grid holds answers, or all are full.
    is_answered: bool,
    is_key: bool,
    places: Vec<GridPlace>,
    hardest: Vec<(&'a [u8], &'a Difficulty)>,
    views: Vec<OutcomeView>,
    /// The files that were written, and under the name `-` any text.
    downloads: &'a [Download],
}

struct Done {
    summary: Summary,
    notices: Vec<Notice>,
    records: Vec<Records>,
    downloads: Vec<Download>,
}

thread_local! {
    static KEPT: RefCell<HashMap<u32, (String, Done)>> = RefCell::default();
    static KEY: RefCell<(Vec<u32>, AnswerKey)> = RefCell::default();
}

impl From<Error> for Notice {
    fn from(error: Error) -> Self {
        let about = error.path().map(|path| path.to_string_lossy().into());
        Self {
            about,
            message: error.cause(),
            is_note: false,
            failure: Some(error.kind()),
            places: error.places(),
        }
    }
}

pub fn run(mut errand: Errand) -> Result<JsValue, JsValue> {
    let keep = errand.keep.take();
    let kept = keep.as_ref().and_then(|(slot, stamp)| {
        KEPT.with_borrow_mut(|all| all.remove(slot)).filter(|(old, _)| old == stamp)
    });
    let done = kept.map_or_else(|| errand.work(), |(_, done)| Ok(done)).map_err(refusal)?;
    let listed = |wanted| done.records.iter().filter(move |_| errand.lists == Some(wanted));
    let place =
        |(sheet, range): (Option<&str>, _)| GridPlace { sheet: sheet.map(Into::into), range };
    let rated = listed(Listing::Hardest).flat_map(Records::difficulties);
    let hardest =
        rated.filter(|(clues, it)| clues.as_grid().is_some() && it.level == Level::Extreme);
    let reply = to_js(&Reply {
        is_key: done.records.iter().any(Records::are_of_a_key),
        places: listed(Listing::Places).flat_map(Records::places).map(place).collect(),
        hardest: hardest.map(|(clues, difficulty)| (clues.values(), difficulty)).collect(),
        summary: &done.summary,
        notices: &done.notices,
        is_answered: done.records.iter().any(Records::has_entries)
            || !done.records.is_empty() && done.records.iter().all(Records::are_full),
        views: errand.show.map(|slice| slice.of(&done.records)).unwrap_or_default(),
        downloads: if errand.downloads { &done.downloads } else { &[] },
    });
    KEPT.with_borrow_mut(|all| all.extend(keep.map(|(slot, stamp)| (slot, (stamp, done)))));
    reply
}

pub fn forget(slots: Vec<u32>) -> Result<(), Error> {
    KEPT.with_borrow_mut(|all| all.retain(|slot, _| !slots.contains(slot)));
    Ok(())
}

impl Errand {
    fn work(&mut self) -> Result<Done, Error> {
        self.request.key = self.key()?;
        let (streams, heard) = (self.streams, Mutex::new(Heard::new()));
        let host = Memory::new(|event| {
            heard.lock().map(|mut heard| heard.take(event, streams)).ok();
            ControlFlow::Continue(())
        });
        for upload in &self.uploads {
            host.add_saved(&upload.name, upload.bytes()?, upload.time);
        }
        let summary = sudoku_sheets::run(&self.request, &host)?;
        let written = summary.written.iter().filter_map(|path| host.get(path));
        let mut downloads: Vec<Download> = written.map(Download::from).collect();
        let Heard { notices, records, text, .. } =
            heard.into_inner().unwrap_or_else(|it| it.into_inner());
        downloads
            .extend(self.request.print.map(|_| Download { name: PRINTED.into(), bytes: text }));
        Ok(Done { summary, notices, records, downloads })
    }

    fn key(&self) -> Result<AnswerKey, Error> {
        let ids: Vec<u32> = self.against.iter().map(|upload| upload.id).collect();
        if ids.is_empty() {
            return Ok(AnswerKey::default());
        }
        if KEY.with_borrow(|(kept, _)| *kept != ids) {
            // They are apart from the answers, which may have the same names.
            let (host, mut request) =
                (Memory::new(|_| ControlFlow::Continue(())), Request::to(Operation::Key));
            for upload in &self.against {
                host.add(&upload.name, upload.bytes()?);
                request.against.push(Input::from(Path::new(&upload.name)));
            }
            KEY.set((ids, sudoku_sheets::run(&request, &host)?.key));
        }
        Ok(KEY.with_borrow(|(_, key)| key.clone()))
    }
}

/// The events of a run so far.
struct Heard {
    notices: Vec<Notice>,
    records: Vec<Records>,
    text: Vec<u8>,
    last_report: Instant,
}

impl Heard {
    fn new() -> Self {
        Self {
            notices: Vec::new(),
            records: Vec::new(),
            text: Vec::new(),
            last_report: Instant::now(),
        }
    }

    fn take(&mut self, event: Event<'_>, streams: bool) {
        let notice = |about: Option<&str>, message, is_note| Notice {
            about: about.map(Into::into),
            message,
            is_note,
            failure: None,
            places: Vec::new(),
        };
        match event {
            Event::Records(records) if streams => {
                report(&News::Views(records.into_outcomes().map(|it| it.view()).collect()));
            }
            Event::Records(records) => self.records.push(records),
            Event::Text { bytes, .. } => self.text.extend(bytes),
            Event::Note(message) => self.notices.push(notice(None, message, true)),
            Event::Warning { about, message } => self.notices.push(notice(about, message, false)),
            Event::Failed(error) => self.notices.push(error.into()),
            Event::Timed(timing) => report(&News::Timed(timing)),
            Event::Progress(share) => self.report_at_times(News::Share(share)),
            Event::Activity(message) => self.report_at_times(News::Activity(message)),
            _ => {}
        }
    }

    fn report_at_times(&mut self, news: News) {
        if self.last_report.elapsed() >= BETWEEN_REPORTS {
            self.last_report = Instant::now();
            report(&news);
        }
    }
}

impl Slice {
    fn of(&self, all: &[Records]) -> Vec<OutcomeView> {
        let is_wanted = |(status, is_duplicate)| {
            self.status.is_none_or(|wanted| wanted == status)
                && (is_duplicate || !self.only_duplicates)
        };
        let wanted = all.iter().flat_map(|records| {
            let indices = records.statuses().enumerate().filter(|&(_, it)| is_wanted(it));
            indices.map(move |(index, _)| (records, index))
        });
        let some = wanted.skip(self.skip).take(self.take);
        some.filter_map(|(records, index)| Some(records.get(index)?.view())).collect()
    }
}

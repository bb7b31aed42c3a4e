//! Standard output, standard error and the progress bar.

use std::io::{self, IsTerminal, Write};

use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use anstyle::AnsiColor;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::voices;
use crate::disk::Announce;
use crate::ops::Error;
use crate::words::{Remark, Say, printable};

/// A run shorter than this shows no bar.
const BAR_DELAY: Duration = Duration::from_millis(400);

pub fn error(error: &impl Say) {
    complain(AnsiColor::Red, Remark::Error, &error.say(voices::for_people()));
}

/// `file` is the one that it concerns.
pub fn warning(file: Option<&str>, message: &dyn Say) {
    let message = message.say(voices::for_people());
    let file = file.map(|file| format!("{file}: ")).unwrap_or_default();
    complain(AnsiColor::Yellow, Remark::Warning, &(file + &message));
}

pub fn note(message: &dyn Say) {
    complain(AnsiColor::Cyan, Remark::Note, &message.say(voices::for_people()));
}

/// Passes on what is said of files as they are written.
pub fn announcer() -> Announce {
    Arc::new(|remark| note(remark))
}

fn complain(colour: AnsiColor, kind: Remark<'_>, message: &str) {
    let kind = kind.say(voices::for_people());
    let style = colour.on_default().bold();
    // With standard error closed there is no one left to tell.
    let _ = writeln!(anstream::stderr(), "{style}{kind}:{style:#} {}", printable(message));
}

/// A bar on standard error, which appears only on a terminal and once the run has proved long.
#[derive(Clone)]
pub struct Progress {
    bar: ProgressBar,
    /// `None` where the bar is never shown.
    start: Option<Instant>,
    shown: Arc<OnceLock<()>>,
}

impl Progress {
    /// `template` is indicatif's.
    pub fn new(total: Option<u64>, template: &str) -> Self {
        let style =
            ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden())
            .with_style(style.progress_chars("=> "));
        Self { bar, start: io::stderr().is_terminal().then(Instant::now), shown: Arc::default() }
    }

    pub fn advance(&self, amount: u64) {
        let Some(start) = self.start else { return };
        if start.elapsed() > BAR_DELAY {
            self.shown.get_or_init(|| self.bar.set_draw_target(ProgressDrawTarget::stderr()));
        }
        self.bar.inc(amount);
    }

    /// Shows what is going on, where the template has a place for it.
    pub fn remark(&self, message: &dyn Say) {
        if self.start.is_some() {
            self.bar.set_message(message.say(voices::for_people()));
            self.advance(0);
        }
    }

    /// Takes the bar off the screen while `print` writes there.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }

    pub fn clear(&self) {
        self.bar.finish_and_clear();
    }
}

/// Standard output, which remembers its first failure and is silent after it.
pub struct Console {
    failure: Option<io::Error>,
}

impl Console {
    pub fn new() -> Self {
        Self { failure: None }
    }

    /// Writes the bytes as they are, and flushes them.
    pub fn print(&mut self, bytes: &[u8]) {
        self.write(io::stdout().lock(), bytes);
    }

    /// Writes text with colours, which are dropped where they are not wanted.
    pub fn print_styled(&mut self, text: &[u8]) {
        let stream = anstream::stdout();
        if stream.current_choice() == anstream::ColorChoice::Never {
            self.print(&anstream::adapter::strip_bytes(text).into_vec());
        } else {
            self.write(stream, text);
        }
    }

    fn write(&mut self, mut stream: impl Write, bytes: &[u8]) {
        if self.is_open() && !bytes.is_empty() {
            self.failure = stream.write_all(bytes).and_then(|()| stream.flush()).err();
        }
    }

    pub fn is_open(&self) -> bool {
        self.failure.is_none()
    }

    /// A reader that has gone away is no failure.
    pub fn finish(self) -> Result<(), Error> {
        let failure = self.failure.filter(|error| error.kind() != io::ErrorKind::BrokenPipe);
        let name = Remark::StandardOutput.say(voices::for_people());
        failure.map_or(Ok(()), |error| Err(Error::at(name, error)))
    }
}

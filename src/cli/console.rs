//! Standard output, standard error and the progress bar.

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use anstyle::AnsiColor;
use indicatif::{ProgressBar, ProgressStyle};
use sudoku_sheets::front::printable;
use sudoku_sheets::{Error, Event, Measure, Share};

use super::language::{for_people, say};

/// A run shorter than this shows no bar.
const BAR_DELAY: Duration = Duration::from_millis(400);

pub fn failure(failure: &Error) {
    error(&failure.message(for_people()));
}

pub fn error(message: &str) {
    complain(AnsiColor::Red, &say!("remark-error"), message);
}

fn complain(colour: AnsiColor, kind: &str, message: &str) {
    let style = colour.on_default().bold();
    // With standard error closed there is no one left to tell.
    let _ = writeln!(anstream::stderr(), "{style}{kind}:{style:#} {}", printable(message));
}

/// Shows the events of one run.
pub struct Console {
    /// The first of standard output, which is silent after it.
    failure: OnceLock<io::Error>,
    /// `None` where no bar is ever shown.
    start: Option<Instant>,
    bar: OnceLock<ProgressBar>,
    /// Whether one puzzle may take seconds, so that the time left cannot be told from the bytes.
    is_deep: bool,
}

impl Console {
    pub fn new(is_deep: bool) -> Self {
        let start = io::stderr().is_terminal().then(Instant::now);
        Self { failure: OnceLock::new(), start, bar: OnceLock::new(), is_deep }
    }

    pub fn show(&self, event: Event<'_>) -> ControlFlow<()> {
        match event {
            Event::Text { bytes, is_styled } => return self.aside(|| self.print(bytes, is_styled)),
            Event::Note(message) => self.aside(|| {
                complain(AnsiColor::Cyan, &say!("remark-note"), &message.text(for_people()));
            }),
            Event::Warning { about, message } => self.aside(|| {
                let about = about.map(|it| format!("{it}: ")).unwrap_or_default();
                let message = about + &message.text(for_people());
                complain(AnsiColor::Yellow, &say!("remark-warning"), &message);
            }),
            Event::Failed(error) => self.aside(|| failure(&error)),
            Event::Progress(share) => {
                if let Some(bar) = self.bar(Some(share)) {
                    share.total.inspect(|&total| bar.set_length(total));
                    bar.set_position(share.done);
                }
            }
            Event::Activity(message) => {
                self.bar(None).inspect(|bar| bar.set_message(message.text(for_people())));
            }
            _ => {}
        }
        ControlFlow::Continue(())
    }

    /// It appears only on a terminal, and once the run has proved long.
    fn bar(&self, share: Option<Share>) -> Option<&ProgressBar> {
        let elapsed = self.start.map(|start| start.elapsed()).filter(|&it| it > BAR_DELAY)?;
        Some(self.bar.get_or_init(|| {
            let template = match share.filter(|_| !self.is_deep).map(|it| (it.measure, it.total)) {
                None => "{spinner} {elapsed} [{bar:20}] {wide_msg}".into(),
                Some((Measure::Bytes, None)) => say!("remark-bytes-read"),
                Some((Measure::Bytes, _)) => say!("remark-time-left"),
                Some((Measure::Puzzles, _)) => say!("remark-puzzles-made"),
                Some(_) => "[{wide_bar}] {percent}%".into(),
            };
            let style = ProgressStyle::with_template(&template);
            let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
            ProgressBar::no_length().with_style(style.progress_chars("=> ")).with_elapsed(elapsed)
        }))
    }

    /// Takes the bar off the screen while `print` writes there.
    fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        match self.bar.get() {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }

    /// Colours are dropped where they are not wanted. It breaks once standard output has failed.
    pub fn print(&self, bytes: &[u8], is_styled: bool) -> ControlFlow<()> {
        let write = |stream: &mut dyn Write, bytes| stream.write_all(bytes).and(stream.flush());
        let written = match is_styled.then(anstream::stdout) {
            _ if self.failure.get().is_some() => return ControlFlow::Break(()),
            None => write(&mut io::stdout().lock(), bytes),
            Some(stream) if stream.current_choice() == anstream::ColorChoice::Never => {
                write(&mut io::stdout().lock(), &anstream::adapter::strip_bytes(bytes).into_vec())
            }
            Some(mut stream) => write(&mut stream, bytes),
        };
        match written.map_err(|error| self.failure.set(error)) {
            Ok(()) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        }
    }

    /// A reader that has gone away is no failure.
    pub fn finish(self) -> Result<(), Error> {
        self.bar.get().inspect(|bar| bar.finish_and_clear());
        match self.failure.into_inner().filter(|it| it.kind() != io::ErrorKind::BrokenPipe) {
            Some(error) => Err(Error::from(error).about(say!("remark-standard-output"))),
            None => Ok(()),
        }
    }
}

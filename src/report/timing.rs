//! Timings as text for people, and as records.

use unicode_width::UnicodeWidthStr;

use super::{Datum, Fields};
use crate::jobs::timing::{STATUSES, Summary, Timing};
use crate::words::{Caption, Label, Noun, Say, Voice, duration, grouped, printable};

/// The names of [`Summary::figures`].
pub const FIGURES: [Label; 4] = [Label::Mean, Label::Median, Label::Percentile, Label::Maximum];

/// What the timings of a run have in common.
pub struct Setting {
    pub cpu: String,
    pub vector_level: &'static str,
    pub repeats: u32,
}

impl Setting {
    pub fn sentence(&self, voice: Voice) -> String {
        let repeats = Caption::Repeats(self.repeats).say(voice);
        format!("{}, {}; {repeats}", printable(&self.cpu), self.vector_level)
    }
}

/// The timings of one input, an engine each.
pub struct Timed {
    /// `None` for a puzzle on the command line.
    pub file: Option<String>,
    pub timings: Vec<Timing>,
}

impl Timed {
    pub fn name(&self, voice: Voice) -> String {
        printable(self.file.as_deref().unwrap_or(voice.the_puzzle())).into()
    }

    /// One for each engine and thread count.
    pub fn records<'a>(&'a self, setting: &'a Setting) -> impl Iterator<Item = Fields<'a>> {
        self.timings.iter().flat_map(move |timing| {
            timing.speeds.iter().map(move |speed| self.record(timing, speed, setting))
        })
    }

    fn record<'a>(
        &'a self,
        timing: &Timing,
        (threads, speed): &(usize, Summary),
        setting: &'a Setting,
    ) -> Fields<'a> {
        let (tries, seconds) = (timing.tries, timing.seconds);
        let mut record = vec![
            ("file", Datum::maybe(self.file.as_deref(), Datum::text)),
            ("engine", Datum::text(timing.engine.name())),
            ("threads", Datum::Count(*threads as u64)),
            ("grids", Datum::Count(timing.grids())),
            ("repeats", Datum::Count(setting.repeats.into())),
            ("per_second", Datum::Decimal(speed.median, 2)),
            ("per_second_min", Datum::Decimal(speed.min, 2)),
            ("per_second_max", Datum::Decimal(speed.max, 2)),
            ("spread", Datum::Decimal(speed.spread(), 4)),
            ("tries_mean", Datum::Decimal(tries.mean, 2)),
            ("tries_median", Datum::Decimal(tries.median, 1)),
            ("tries_p99", Datum::Count(tries.p99 as u64)),
            ("tries_max", Datum::Count(tries.max as u64)),
            ("seconds_mean", Datum::Seconds(seconds.mean)),
            ("seconds_median", Datum::Seconds(seconds.median)),
            ("seconds_p99", Datum::Seconds(seconds.p99)),
            ("seconds_max", Datum::Seconds(seconds.max)),
        ];
        let keys = STATUSES.into_iter().map(|status| status.name());
        record.extend(keys.zip(timing.counts.map(Datum::Count)));
        record.push(("cpu", Datum::text(&setting.cpu)));
        record.push(("vector_level", Datum::text(setting.vector_level)));
        Fields(record)
    }

    /// A table of speeds, then one of tries and one of times.
    pub fn in_words(&self, voice: Voice) -> String {
        let grids = voice.counted(self.timings.first().map_or(0, Timing::grids), Noun::GRID);
        let mut text = format!("\n{}: {grids}\n\n", self.name(voice));
        let headings = [Label::Threads, Label::Speed, Label::Spread].map(|it| voice.label(it));
        text += &row(voice.label(Label::Engine), headings, voice.label(Label::Grids));
        for timing in &self.timings {
            let statuses: Vec<String> = timing
                .statuses()
                .map(|(status, count)| voice.tallied(count, &status.say(voice)))
                .collect();
            for (threads, speed) in &timing.speeds {
                let spread = format!("{:.1}%", speed.spread() * 100.0);
                let cells = [threads.to_string(), amount(speed.median), spread];
                text += &row(timing.engine.name(), cells, &voice.series(&statuses));
            }
        }
        text += &self.per_grid(Label::Tries, voice, |timing| timing.tries.figures().map(amount));
        text + &self
            .per_grid(Label::TimeSingly, voice, |timing| timing.seconds.figures().map(duration))
    }

    fn per_grid(
        &self,
        title: Label,
        voice: Voice,
        cells: impl Fn(&Timing) -> [String; 4],
    ) -> String {
        let rows = self.timings.iter().map(|timing| row(timing.engine.name(), cells(timing), ""));
        format!(
            "\n{}{}",
            row(voice.label(title), FIGURES.map(|it| voice.label(it)), ""),
            rows.collect::<String>()
        )
    }
}

fn row<const N: usize>(label: &str, cells: [impl AsRef<str>; N], remark: &str) -> String {
    let padding = |text: &str, width: usize| " ".repeat(width.saturating_sub(text.width()));
    let cell = |text: &str| format!(" {}{text}", padding(text, 11));
    let cells: String = cells.iter().map(|text| cell(text.as_ref())).collect();
    format!("  {label}{}{cells}   {remark}", padding(label, 12)).trim_end().to_owned() + "\n"
}

/// A whole number, but for small ones, where the fraction matters.
fn amount(number: f64) -> String {
    if number < 100.0 && number.fract() != 0.0 {
        format!("{number:.1}")
    } else {
        grouped(number.round() as u64)
    }
}

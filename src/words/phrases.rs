//! The pieces that many sentences share: lists, counts and times.

use super::voice::phrase;
use std::borrow::Cow;
use std::fmt::Display;

use super::Voice;

pub fn steers_terminal(symbol: char) -> bool {
    symbol.is_control()
        || matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// The text with anything that could steer a terminal or break a line shown as a visible sign.
pub fn printable(text: &str) -> Cow<'_, str> {
    let sign = |symbol: char| match symbol {
        _ if !steers_terminal(symbol) => symbol,
        '\t' | '\n' | '\r' => ' ',
        _ => '\u{fffd}',
    };
    if text.contains(steers_terminal) { text.chars().map(sign).collect() } else { text.into() }
}

/// Something that can be counted.
#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantArray)]
#[strum(prefix = "count-", serialize_all = "kebab-case")]
pub enum Noun {
    Attempt,
    Cell,
    Clue,
    Entry,
    File,
    Grid,
    Page,
    Puzzle,
    Repeat,
    Solution,
    Step,
    Thread,
    Try,
}

impl Voice {
    /// Such as "1 grid" or "12,000 grids".
    pub fn counted(self, count: u64, noun: Noun) -> String {
        self.language.format(noun.into(), &[("count", count)].into_iter().collect())
    }

    pub fn between_sentences(self) -> &'static str {
        phrase!(self, "between-sentences")
    }

    /// Between sentences that share a line, and lack their full stops.
    pub fn between_statements(self) -> &'static str {
        phrase!(self, "between-statements")
    }

    pub fn between_clauses(self) -> &'static str {
        phrase!(self, "between-clauses")
    }

    /// Such as "1, 2 and 3".
    pub fn all_of(self, items: impl IntoIterator<Item: Display>) -> String {
        self.list(items, phrase!(self, "all-of"))
    }

    /// Such as "1, 2 or 3".
    pub fn one_of(self, items: impl IntoIterator<Item: Display>) -> String {
        self.list(items, phrase!(self, "one-of"))
    }

    /// Such as "1, 2, 3".
    pub fn series(self, items: impl IntoIterator<Item: Display>) -> String {
        self.list(items, self.comma())
    }

    fn list(self, items: impl IntoIterator<Item: Display>, before_last: &str) -> String {
        let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
        let (last, comma) = (items.pop().unwrap_or_default(), self.comma());
        if items.is_empty() { last } else { format!("{}{before_last}{last}", items.join(comma)) }
    }

    fn comma(self) -> &'static str {
        phrase!(self, "comma")
    }

    pub fn full_stop(self) -> &'static str {
        phrase!(self, "full-stop")
    }
}

pub fn duration(seconds: f64) -> String {
    let (amount, unit) = match seconds {
        ..1e-3 => (seconds * 1e6, "µs"),
        ..1.0 => (seconds * 1e3, "ms"),
        _ => (seconds, "s"),
    };
    format!("{amount:.*} {unit}", if amount < 10.0 { 2 } else { usize::from(amount < 100.0) })
}

//! The pieces that many sentences share: lists, counts and times.

use std::borrow::Cow;
use std::fmt::Display;

use super::{Language, Voice};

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

/// Something that can be counted: its singular, its plural, and the Japanese that follows a number.
#[derive(Clone, Copy)]
pub struct Noun(pub(super) &'static str, pub(super) &'static str, pub(super) &'static str);

impl Noun {
    pub const ATTEMPT: Self = Self("attempt", "attempts", "回の試行");
    pub const CELL: Self = Self("cell", "cells", "マス");
    pub const CLUE: Self = Self("clue", "clues", "個のヒント数字");
    pub const ENTRY: Self = Self("entry", "entries", "個の解答");
    pub const FILE: Self = Self("file", "files", "ファイル");
    pub const GRID: Self = Self("grid", "grids", "問");
    pub const PAGE: Self = Self("page", "pages", "ページ");
    pub const PUZZLE: Self = Self("puzzle", "puzzles", "問");
    pub const REPEAT: Self = Self("repeat", "repeats", "回");
    pub const STEP: Self = Self("step", "steps", "手");
    pub const THREAD: Self = Self("thread", "threads", "スレッド");
    pub const TRY: Self = Self("try", "tries", "回の試行");
}

impl Voice {
    /// Such as "1 grid" or "12,000 grids".
    pub fn counted(self, count: u64, Noun(one, many, japanese): Noun) -> String {
        match self.language {
            Language::English => {
                format!("{} {}", grouped(count), if count == 1 { one } else { many })
            }
            Language::Japanese => format!("{}{japanese}", grouped(count)),
        }
    }

    /// Such as "1, 2 and 3".
    pub fn all_of(self, items: impl IntoIterator<Item: Display>) -> String {
        self.list(items, self.pick(" and ", "と"))
    }

    /// Such as "1, 2 or 3".
    pub fn one_of(self, items: impl IntoIterator<Item: Display>) -> String {
        self.list(items, self.pick(" or ", "か"))
    }

    /// Such as "1, 2, 3".
    pub fn series(self, items: impl IntoIterator<Item: Display>) -> String {
        self.list(items, self.pick(", ", "、"))
    }

    fn list(self, items: impl IntoIterator<Item: Display>, before_last: &str) -> String {
        let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
        let (last, comma) = (items.pop().unwrap_or_default(), self.pick(", ", "、"));
        if items.is_empty() { last } else { format!("{}{before_last}{last}", items.join(comma)) }
    }

    pub fn full_stop(self) -> &'static str {
        self.pick(".", "。")
    }
}

pub fn grouped(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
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

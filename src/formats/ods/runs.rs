//! Rows, columns and cells are stored as runs of equals. To change one, its run is split.

use std::collections::VecDeque;

use super::outline::repeats;
use crate::formats::xml::{Element, local};

pub const ROWS: &str = "table:number-rows-repeated";
pub const COLUMNS: &str = "table:number-columns-repeated";

pub struct Runs {
    /// The attribute that counts the repeats.
    count: &'static str,
    /// What lies beyond the last run.
    blank: Element,
    passed: Vec<Element>,
    ahead: VecDeque<Element>,
    /// The index of the first of `ahead`.
    next: u32,
}

impl Runs {
    pub fn new(runs: Vec<Element>, first: u32, count: &'static str, blank: Element) -> Self {
        Self {
            count,
            blank,
            passed: Vec::with_capacity(2 * runs.len()),
            ahead: runs.into(),
            next: first,
        }
    }

    /// The element for `index` alone. Indices must ascend.
    pub fn isolate(&mut self, index: u32) -> &mut Element {
        while self.next < index {
            self.pass(index - self.next);
        }
        self.pass(1);
        let last = self.passed.len() - 1;
        &mut self.passed[last]
    }

    /// Passes the next run, or its first `most` if it is longer.
    fn pass(&mut self, most: u32) {
        let key = local(self.count);
        let (mut run, length) = match self.ahead.pop_front() {
            Some(run) => {
                let length = repeats(run.get(key));
                (run, length)
            }
            None => (self.blank.clone(), most),
        };
        if length > most {
            self.ahead.push_front(self.with_length(run.clone(), length - most));
        }
        if length > 1 {
            run = self.with_length(run, length.min(most));
        }
        self.passed.push(run);
        self.next += length.min(most);
    }

    fn with_length(&self, mut run: Element, length: u32) -> Element {
        run.replace(self.count, (length > 1).then(|| length.to_string()).as_deref());
        run
    }

    pub fn finish(mut self) -> Vec<Element> {
        self.passed.extend(self.ahead);
        self.passed
    }
}

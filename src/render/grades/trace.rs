//! The gradebook's column `record`, by which a later run knows a row and what has been marked in it.
//!
//! `#SET.WHO NOTES PUZZLE…`, with all numbers in hex. `NOTES` is the length and checksum of our own
//! notes, then perhaps the row's percent in tenths as the last run left it. A
//! puzzle is `NUMBER.RIGHT.WRONG.BLANK/VERSION.…/POSITION.CELL.…/…`. Teachers keep these, so it must stay readable.

use std::collections::BTreeMap;
use std::fmt;

use super::hand_in::Submission;
use crate::jobs::Score;

#[derive(Default)]
pub struct Trace {
    pub identity: (u32, u32),
    notes: (usize, u32),
    pub tenths: Option<usize>,
    pub attempts: BTreeMap<usize, Submission>,
}

impl Trace {
    pub fn new(identity: (u32, u32), notes: &str, attempts: BTreeMap<usize, Submission>) -> Self {
        Self {
            identity,
            notes: (notes.len(), crc32fast::hash(notes.as_bytes())),
            tenths: None,
            attempts,
        }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let numbers = |text: &str| -> Option<Vec<usize>> {
            text.split('.').map(|number| usize::from_str_radix(number, 16).ok()).collect()
        };
        let mut words = text.strip_prefix('#')?.split(' ');
        let ([set, who], notes) =
            (numbers(words.next()?)?.try_into().ok()?, numbers(words.next()?)?);
        let (&[length, sum], tenths) = (notes.first_chunk()?, notes.get(2).copied());
        let attempt = |word: &str| {
            let mut lists = word.split('/').map(numbers);
            let [number, right, wrong, blank] = lists.next()??.try_into().ok()?;
            let versions = lists.next()??.into_iter().map(|version| version as u32).collect();
            let grid = |list: Option<Vec<usize>>| {
                list?.split_first().map(|(&at, cells)| (at, cells.into()))
            };
            let (score, grids) =
                (Score { right, wrong, blank }, lists.map(grid).collect::<Option<_>>()?);
            Some((number, Submission { score, versions, grids, advice: None }))
        };
        let attempts = words.map(attempt).collect::<Option<_>>()?;
        Some(Self {
            identity: (set as u32, who as u32),
            notes: (length, sum as u32),
            tenths,
            attempts,
        })
    }

    /// What is left of a cell of notes once our own are taken off either end.
    pub fn teachers_part<'a>(&self, notes: &'a str) -> &'a str {
        let (length, sum) = self.notes;
        let is_ours = |text: &str| crc32fast::hash(text.as_bytes()) == sum;
        let after = notes.split_at_checked(length).filter(|it| is_ours(it.0)).map(|it| it.1);
        let before = notes.len().checked_sub(length).and_then(|at| notes.split_at_checked(at));
        let before = before.filter(|it| is_ours(it.1)).map(|it| it.0);
        after.or(before).unwrap_or(notes).trim_matches([' ', ';'])
    }
}

impl fmt::Display for Trace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { identity: (set, who), notes: (length, sum), tenths, attempts } = self;
        write!(f, "#{set:x}.{who:x} {length:x}.{sum:x}")?;
        tenths.iter().try_for_each(|tenths| write!(f, ".{tenths:x}"))?;
        for (number, Submission { score: Score { right, wrong, blank }, versions, grids, .. }) in
            attempts
        {
            let versions: Vec<String> =
                versions.iter().map(|version| format!("{version:x}")).collect();
            write!(f, " {number:x}.{right:x}.{wrong:x}.{blank:x}/{}", versions.join("."))?;
            for (position, cells) in grids {
                write!(f, "/{position:x}")?;
                cells.iter().try_for_each(|cell| write!(f, ".{cell:x}"))?;
            }
        }
        Ok(())
    }
}

//! The puzzles that answers are marked against, and whose each is.

use std::fmt;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::index::{Index, MOST_LACKED};
use super::names::{Searchable, told_apart};
use super::sender::{Sender, labels};
use crate::find::ExpectedPuzzles;
use crate::generator::disguise::Shuffle;
use crate::grid::{Board, Shape};
use std::collections::BTreeSet;

/// The puzzles that answers are marked against. The default has none, and it is cheap to clone.
///
/// Collect one from boards, or take it from the [`Summary`](crate::Summary) of a run that has read one.
#[derive(Clone, Default)]
pub struct AnswerKey(Arc<KeyContents>);

#[derive(Default)]
struct KeyContents {
    /// What a gradebook calls it.
    title: String,
    assignments: Vec<Assignment>,
    puzzles: Vec<KeyPuzzle>,

    /// Made at the first grid that is not where the order has it.
    indexes: OnceLock<Vec<Index>>,
}

/// Puzzles that were set together: a pupil's, or those of one file.
#[derive(Clone, Debug)]
pub struct Assignment {
    pub owner: Option<String>,
    /// The owner's name as it is shown, with a number if they have a namesake.
    pub label: String,
    /// The name of the file that held them.
    pub file: String,
    /// Their positions in the key.
    pub puzzles: Range<usize>,
    /// The owner's name, and the stem of the file that held them.
    aliases: [Searchable; 2],
}

#[derive(Clone, Debug)]
pub struct KeyPuzzle {
    pub clues: Board,
    /// How it was disguised, if it was.
    pub shuffle: Option<Box<Shuffle>>,
}

impl AnswerKey {
    /// Takes each assignment's owner, file name and puzzles.
    pub(crate) fn new(
        title: String,
        all: impl IntoIterator<Item = (Option<String>, String, Vec<KeyPuzzle>)>,
    ) -> Self {
        let mut contents = KeyContents { title, ..KeyContents::default() };
        for (owner, file, mut puzzles) in
            all.into_iter().filter(|(.., puzzles)| !puzzles.is_empty())
        {
            let start = contents.puzzles.len();
            contents.puzzles.append(&mut puzzles);
            let stem = file.rsplit_once('.').map_or(&*file, |(stem, _)| stem);
            let aliases = [owner.as_deref().unwrap_or_default(), stem].map(Searchable::new);
            let puzzles = start..contents.puzzles.len();
            contents.assignments.push(Assignment {
                label: String::new(),
                owner,
                file,
                puzzles,
                aliases,
            });
        }
        let owners: Vec<String> =
            contents.assignments.iter().map(|it| it.owner.clone().unwrap_or_default()).collect();
        for (assignment, label) in contents.assignments.iter_mut().zip(told_apart(&owners)) {
            assignment.label = label;
        }

        Self(Arc::new(contents))
    }

    /// Whether it has no puzzle, so that each grid's clues are read off the grid.
    pub fn is_empty(&self) -> bool {
        self.0.puzzles.is_empty()
    }

    pub(crate) fn assignments(&self) -> &[Assignment] {
        &self.0.assignments
    }

    pub(crate) fn puzzles(&self) -> &[KeyPuzzle] {
        &self.0.puzzles
    }

    /// Whether it says whose each puzzle is.
    pub(crate) fn has_owners(&self) -> bool {
        self.assignments().first().is_some_and(|first| first.owner.is_some())
    }

    /// The position of the assignment that the puzzle at this position belongs to.
    pub(crate) fn assignment_of(&self, puzzle: usize) -> usize {
        self.assignments().partition_point(|assignment| assignment.puzzles.end <= puzzle)
    }

    /// That of the puzzle at this position within its assignment, from 1.
    pub(crate) fn number_of(&self, puzzle: usize) -> usize {
        puzzle - self.assignments()[self.assignment_of(puzzle)].puzzles.start + 1
    }

    pub(crate) fn title(&self) -> &str {
        &self.0.title
    }

    /// Of all its puzzles, however its rows are sorted. It is 0 for an empty key.
    pub(crate) fn checksum(&self) -> u32 {
        checksum(self.puzzles())
    }

    /// Of one assignment's puzzles and their owner.
    pub(crate) fn checksum_of(&self, assignment: usize) -> u32 {
        let Assignment { puzzles, aliases, .. } = &self.assignments()[assignment];
        checksum(&self.puzzles()[puzzles.clone()]) ^ aliases[1].checksum()
    }

    /// The positions of the assignments whose owners' names pass the test.
    fn pupils_where(&self, test: impl Fn(&Searchable) -> bool) -> Vec<usize> {
        (0..self.assignments().len())
            .filter(|&at| test(&self.assignments()[at].aliases[0]))
            .collect()
    }

    /// The pupils whom a platform or a folder names in a file's path: one, or namesakes.
    pub(crate) fn senders_of(&self, path: &str) -> Vec<usize> {
        let by_platform = Sender::of(path).map(|sender| self.pupils_where(|it| sender.is(it)));
        let by_label = labels(path)
            .map(Searchable::new)
            .map(|label| self.pupils_where(|pupil| pupil.has_the_words_of(&label)));
        by_platform
            .into_iter()
            .chain(by_label)
            .find(|pupils| !pupils.is_empty())
            .unwrap_or_default()
    }

    /// The assignment that a path is most plainly named after.
    pub(crate) fn assignment_named_in(&self, path: &str) -> Option<usize> {
        let parts = Searchable::last_parts(path);
        let named = self.assignments().iter().enumerate().rev();
        let named = named.filter_map(|(position, it)| Some((it.mention_in(&parts)?, position)));
        named.max_by_key(|&(mention, _)| mention).map(|(_, position)| position)
    }

    /// The positions of the puzzles of which these digits lack at most so many clues.
    pub(crate) fn kept_by(&self, values: &[u8], most_lacking: usize) -> Vec<usize> {
        let is_kept = |&position: &usize| {
            let clues = self.puzzles()[position].clues.values();
            let lacked =
                clues.iter().zip(values).map(|(&clue, &it)| u16::from((clue != 0) & (clue != it)));
            clues.len() == values.len() && usize::from(lacked.sum::<u16>()) <= most_lacking
        };
        if most_lacking > MOST_LACKED {
            return (0..self.puzzles().len()).filter(is_kept).collect();
        }
        let near = self.index_for(values.len()).map(|it| it.candidates(values, most_lacking));
        near.into_iter().flatten().filter(is_kept).collect()
    }

    /// What helps to find the grids that answer it.
    pub(crate) fn expected(&self) -> ExpectedPuzzles {
        let has_size =
            |size: &usize| self.puzzles().iter().any(|it| it.clues.shape().size() == *size);
        let (sizes, key) = (Shape::SIZES.iter().copied().filter(has_size).collect(), self.clone());
        let recognise = move |values: &[u8]| {
            // Each clue in its place is one chance in the number of digits, and any of the puzzles would do.
            let odds = |position: usize| {
                let agreement =
                    |(cell, clue): (usize, u8)| if values[cell] == clue { 1.0 } else { -2.0 };
                let clues = &key.puzzles()[position].clues;
                clues.digits().map(agreement).sum::<f64>() * (clues.shape().size() as f64).log2()
            };
            let best = key.kept_by(values, MOST_LACKED).into_iter().map(odds).fold(0.0, f64::max);
            (best - (key.puzzles().len() as f64).log2()).max(0.0)
        };
        let has_killers = self.puzzles().iter().any(|it| !it.clues.shape().sums().is_empty());
        ExpectedPuzzles {
            sizes,
            has_killers,
            recognise: (!self.is_empty()).then(|| Arc::new(recognise) as _),
        }
    }

    /// That of the puzzles with so many cells, gaps included.
    fn index_for(&self, cells: usize) -> Option<&Index> {
        let clues = || self.puzzles().iter().map(|puzzle| &puzzle.clues).enumerate();
        let all = || {
            let sizes = BTreeSet::from_iter(clues().map(|(_, it)| it.values().len()));
            sizes.into_iter().map(|cells| Index::new(cells, clues())).collect()
        };
        self.0.indexes.get_or_init(all).iter().find(|index| index.cells == cells)
    }
}

fn checksum(puzzles: &[KeyPuzzle]) -> u32 {
    let of_rules =
        |shape: &Shape| shape.rules_text().map_or(0, |text| crc32fast::hash(text.as_bytes()));
    puzzles
        .iter()
        .map(|it| crc32fast::hash(it.clues.values()) ^ of_rules(it.clues.shape()))
        .fold(0, u32::wrapping_add)
}

impl Assignment {
    /// How plainly the parts of a path name it: the later the part and the longer the name, the more.
    pub fn mention_in(&self, parts: &[Searchable]) -> Option<(usize, usize)> {
        let mention = |(depth, part): (usize, &Searchable)| {
            let found = self.aliases.iter().filter(|alias| part.mentions(alias));
            Some((depth, found.map(Searchable::len).max()?))
        };
        parts.iter().enumerate().rev().find_map(mention)
    }
}

impl FromIterator<Board> for AnswerKey {
    fn from_iter<I: IntoIterator<Item = Board>>(boards: I) -> Self {
        let puzzles = boards.into_iter().map(|clues| KeyPuzzle { clues, shuffle: None });
        Self::new(String::new(), [(None, String::new(), puzzles.collect())])
    }
}

impl fmt::Debug for AnswerKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("AnswerKey").field("puzzles", &self.puzzles().len()).finish()
    }
}

/// The puzzle of a key that a grid answers.
#[derive(Clone, Debug)]
pub struct Match {
    pub(super) key: AnswerKey,
    /// In the key.
    pub position: usize,
}

impl Match {
    pub fn puzzle(&self) -> &KeyPuzzle {
        &self.key.puzzles()[self.position]
    }

    pub fn assignment(&self) -> &Assignment {
        &self.key.assignments()[self.key.assignment_of(self.position)]
    }

    /// Within its assignment, from 1.
    pub fn number(&self) -> usize {
        self.key.number_of(self.position)
    }
}

//! Finds the puzzles whose clues a grid shows, among many, without a look at each.
//!
//! A puzzle is filed under each third of its clues. A grid that lacks no more than two of them
//! shows one third whole, so only the branches of a trie that it agrees with need be followed.

use std::ops::Range;

use crate::grid::Board;

/// The most clues that a grid may lack and still be sure to find its puzzle.
pub const MOST_LACKED: usize = 2;
/// So many clues of a third tell it from nearly all others.
const DEPTH: usize = 6;
/// So few puzzles are quicker to go through than to part further.
const LEAF: usize = 8;

/// A cell and its digit. Where a third has no more clues, the digit is 0.
type Clue = (u16, u8);

/// The puzzles of one size, by each of their thirds.
#[derive(Debug)]
pub struct Index {
    pub cells: usize,
    tries: [Trie; MOST_LACKED + 1],
}

impl Index {
    pub fn new<'a>(cells: usize, puzzles: impl Iterator<Item = (usize, &'a Board)>) -> Self {
        let mut thirds: [Vec<Entry>; MOST_LACKED + 1] = Default::default();
        for (position, board) in puzzles.filter(|(_, clues)| clues.values().len() == cells) {
            let all = Vec::from_iter(board.digits().map(|(cell, digit)| (cell as u16, digit)));
            let start = |third: usize| third * all.len() / (MOST_LACKED + 1);
            for (third, entries) in thirds.iter_mut().enumerate() {
                let own = &all[start(third)..start(third + 1)];
                let clues = std::array::from_fn(|at| own.get(at).copied().unwrap_or_default());
                entries.push(Entry { clues, position: position as u32 });
            }
        }
        Self { cells, tries: thirds.map(Trie::new) }
    }

    /// In order, the positions of all puzzles of which `shown` lacks at most `limit` clues, and of a
    /// few others. The limit may not pass [`MOST_LACKED`].
    pub fn candidates(&self, shown: &[u8], limit: usize) -> Vec<usize> {
        let mut found = Vec::new();
        for trie in &self.tries[..=limit] {
            trie.follow(&trie.root, shown, &mut found);
        }
        found.sort_unstable();
        found.dedup();
        found
    }
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    clues: [Clue; DEPTH],
    position: u32,
}

#[derive(Debug)]
enum Branch {
    Entries(Range<u32>),
    Forks(Range<u32>),
}

#[derive(Debug)]
struct Trie {
    entries: Vec<Entry>,
    /// The clue that leads to each branch. Those of one fork lie side by side.
    signs: Vec<Clue>,
    branches: Vec<Branch>,
    root: Branch,
}

impl Trie {
    fn new(mut entries: Vec<Entry>) -> Self {
        entries.sort_unstable();
        let (signs, branches) = Default::default();
        let mut trie = Self { entries, signs, branches, root: Branch::Forks(0..0) };
        trie.root = trie.grow(0..trie.entries.len() as u32, 0);
        trie
    }

    fn grow(&mut self, range: Range<u32>, depth: usize) -> Branch {
        if range.len() <= LEAF || depth == DEPTH {
            return Branch::Entries(range);
        }
        let (first, mut start) = (self.branches.len(), range.start);
        for alike in part(&self.entries, &range).chunk_by(|a, b| a.clues[depth] == b.clues[depth]) {
            self.signs.push(alike[0].clues[depth]);
            self.branches.push(Branch::Entries(start..start + alike.len() as u32));
            start += alike.len() as u32;
        }
        let forks = first..self.branches.len();
        for fork in forks.clone() {
            if let Branch::Entries(range) = &self.branches[fork] {
                self.branches[fork] = self.grow(range.clone(), depth + 1);
            }
        }
        Branch::Forks(forks.start as u32..forks.end as u32)
    }

    fn follow(&self, branch: &Branch, shown: &[u8], found: &mut Vec<usize>) {
        let is_shown = |&(cell, digit): &Clue| (shown[usize::from(cell)] == digit) | (digit == 0);
        match branch {
            Branch::Entries(range) => {
                let is_whole =
                    |it: &&Entry| it.clues.iter().fold(true, |all, it| all & is_shown(it));
                let whole = part(&self.entries, range).iter().filter(is_whole);
                found.extend(whole.map(|entry| entry.position as usize));
            }
            Branch::Forks(range) => {
                for (sign, next) in part(&self.signs, range).iter().zip(part(&self.branches, range))
                {
                    if is_shown(sign) {
                        self.follow(next, shown, found);
                    }
                }
            }
        }
    }
}

fn part<'a, T>(all: &'a [T], range: &Range<u32>) -> &'a [T] {
    &all[range.start as usize..range.end as usize]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Shape;

    #[test]
    fn it_finds_what_a_plain_count_finds_and_few_others() {
        let (shape, mut random) = (Shape::of_size(4).unwrap(), fastrand::Rng::with_seed(1));
        let mut board = |blanks: u8| {
            let values: Vec<u8> =
                (0..16).map(|_| random.u8(..5 + blanks).saturating_sub(blanks)).collect();
            Board::from_values(&shape, &values).unwrap()
        };
        let puzzles: Vec<Board> = (0..2000).map(|at| board([2, 4, 12][at % 3])).collect();
        let index = Index::new(4 * 4, puzzles.iter().enumerate());
        for limit in (0..=MOST_LACKED).cycle().take(30) {
            let shown = board(0);
            let is_near = |&at: &usize| puzzles[at].disagreements(&shown).len() <= limit;
            let (near, mut found) = (
                Vec::from_iter((0..2000).filter(is_near)),
                index.candidates(shown.values(), limit),
            );
            assert!(!near.is_empty() && found.len() < 1000);
            found.retain(is_near);
            assert_eq!(found, near);
        }
    }
}

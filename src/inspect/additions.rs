//! The fewest clues to add to a puzzle with several solutions.

use super::pattern::{Motion, closure};
use super::probe::Probe;
use super::sightings::{Choice, Clue, Sightings};
use super::solutions::all_solutions;
use super::spare::trimmed;
use crate::grid::{Board, Cells, digits_of};
use crate::solver::{MAX_DEAD_ENDS, Solutions};

/// Up to this many solutions are listed, and the search among them is exact.
const MOST_LISTED: usize = 2_000;
const MOST_STEPS: u32 = 2_000_000;
/// Of more than one clue. Single clues are all found.
const ENOUGH: usize = 32;
/// The solutions towards which clues are added one by one, when nothing better can be done.
const TARGETS: usize = 4;

/// Ways to add the fewest clues. With `motions`, also the fewest that keep those symmetries.
/// With a `target`, all are that solution's.
pub fn additions(
    puzzle: &Board,
    target: Option<&Board>,
    motions: &[Motion],
    probe: &mut Probe,
) -> Vec<Board> {
    let is_towards =
        |board: &Board| target.is_none_or(|target| board.disagreements(target).is_empty());
    let mut found = Vec::new();
    if let Some(solutions) = all_solutions(puzzle, MOST_LISTED) {
        let listed = Listed::new(puzzle, solutions);
        found = listed.fewest(&[], &is_towards);
        if !found.is_empty() && !motions.is_empty() {
            found.extend(listed.fewest(motions, &is_towards));
        }
    } else if puzzle.clues_lacking() <= 2 {
        found = one_or_two(puzzle, target, probe);
    }
    if found.is_empty() { one_by_one(puzzle, target, Cells::EMPTY) } else { found }
}

/// The ways to add one clue, or else some ways to add two, to a puzzle with very many solutions.
///
/// Each search that fails leaves a solution behind, and clues that two of those share need no search.
fn one_or_two(puzzle: &Board, target: Option<&Board>, probe: &mut Probe) -> Vec<Board> {
    let is_towards = |&(cell, digit): &Clue| target.is_none_or(|it| it.digit(cell) == Some(digit));
    let of_cell = |cell| digits_of(puzzle.allowed(cell)).map(move |digit| (cell, digit));
    let mut clues = Vec::from_iter(puzzle.blanks().iter().flat_map(of_cell).filter(is_towards));
    let with = |added: &[Clue]| {
        let mut board = puzzle.clone();
        added.iter().for_each(|&(cell, digit)| board.put(cell, Some(digit)));
        board
    };
    let (mut known, mut found) = (Sightings::new(puzzle.shape()), Vec::new());
    let mut search_next = |boards: &mut dyn Iterator<Item = Board>, found: &mut Vec<Board>| {
        let mut solutions = Vec::new();
        let searched = probe.search_next(boards);
        let is_over = searched.is_empty();
        for (board, search) in searched {
            found.extend((search.solutions == 1).then_some(board));
            solutions.extend(search.solution);
        }
        (!is_over).then_some(solutions)
    };
    let mut singles = clues.iter().map(|&clue| with(&[clue]));
    while let Some(solutions) = search_next(&mut singles, &mut found) {
        known.extend(&solutions);
    }
    if !found.is_empty() {
        return found;
    }
    clues.retain(|&clue| known.has(clue));
    let clues = &clues;
    let after = |at: usize| clues[at + 1..].iter().filter(move |later| later.0 != clues[at].0);
    let mut pairs = (0..clues.len()).flat_map(|at| after(at).map(move |&later| [clues[at], later]));
    let clash = |[one, other]: &[Clue; 2]| {
        one.1 == other.1 && puzzle.shape().peers(one.0).contains(other.0)
    };
    while found.len() < ENOUGH {
        let open = pairs.by_ref().filter(|pair| !clash(pair) && !known.has_twice(*pair));
        let Some(solutions) = search_next(&mut open.map(|pair| with(&pair)), &mut found) else {
            break;
        };
        known.extend(&solutions);
    }
    found
}

/// Adds clues until one solution is left, in the `preferred` cells first, and takes back those that
/// turn out spare. No clue of a result can go, though other clues might do with fewer.
pub fn one_by_one(puzzle: &Board, target: Option<&Board>, preferred: Cells) -> Vec<Board> {
    let towards = |target: Board| {
        let mut board = puzzle.or(&target.only(preferred));
        let is_other = |found: &Result<Board, _>| found.as_ref().ok() != Some(&target);
        while let Some(other) = Solutions::within(&board, MAX_DEAD_ENDS).find(is_other) {
            let differing = other.map_or(board.blanks(), |other| other.disagreements(&target));
            let cell = differing.iter().max_by_key(|&cell| board.allowed(cell).count_ones())?;
            board.put(cell, target.digit(cell));
        }
        Some(trimmed(&board, (board.filled() - puzzle.filled() - preferred).iter()))
    };
    if let Some(target) = target {
        return Vec::from_iter(towards(target.clone()));
    }
    let targets = if puzzle.shape().size() <= 9 { TARGETS } else { 1 };
    Solutions::within(puzzle, MAX_DEAD_ENDS).flatten().take(targets).filter_map(towards).collect()
}

/// All the solutions of a puzzle.
struct Listed<'a> {
    puzzle: &'a Board,
    solutions: Vec<Board>,
    having: Sightings,
}

/// A search for clues that leave only the target.
struct Hunt {
    target: usize,
    /// For each cell, those that must be clues along with it.
    orbits: Vec<Cells>,
    steps_left: u32,
    found: Vec<Board>,
}

impl<'a> Listed<'a> {
    fn new(puzzle: &'a Board, solutions: Vec<Board>) -> Self {
        let mut having = Sightings::new(puzzle.shape());
        having.extend(&solutions);
        Self { puzzle, solutions, having }
    }

    /// The puzzle with the fewest clues added that keep these symmetries, in several ways.
    fn fewest(&self, motions: &[Motion], is_wanted: &dyn Fn(&Board) -> bool) -> Vec<Board> {
        let shape = self.puzzle.shape();
        let orbit = |cell| closure(Cells::from_iter([cell]), motions, shape);
        let orbits = (0..shape.cell_count()).map(orbit).collect();
        let mut hunt = Hunt { target: 0, orbits, steps_left: MOST_STEPS, found: Vec::new() };
        let mut all: Choice = vec![0; self.solutions.len().div_ceil(64)];
        for index in 0..self.solutions.len() {
            all[index / 64] |= 1 << (index % 64);
        }
        for most in 1..=self.puzzle.blanks().len() {
            for target in (0..self.solutions.len()).filter(|&it| is_wanted(&self.solutions[it])) {
                hunt.target = target;
                self.narrow(&mut hunt, &all, Cells::EMPTY, most);
            }
            if !hunt.found.is_empty() || hunt.steps_left == 0 {
                break;
            }
        }
        hunt.found
    }

    /// Some clue must lie where the target differs from each rival, so it tries those of one rival.
    fn narrow(&self, hunt: &mut Hunt, left: &Choice, chosen: Cells, most: usize) {
        if hunt.steps_left == 0 || most > 1 && hunt.found.len() >= ENOUGH {
            return;
        }
        hunt.steps_left -= 1;
        let (index, target) = (hunt.target, &self.solutions[hunt.target]);
        let mut rivals = members(left).filter(|&rival| rival != index).peekable();
        if rivals.peek().is_none() {
            return hunt.found.push(self.puzzle.or(&target.only(chosen)));
        }
        if chosen.len() == most {
            return;
        }
        // The nearest of a few rivals leaves the fewest cells to try.
        let differences = rivals.take(16).map(|rival| target.disagreements(&self.solutions[rival]));
        let mut fewer = left.clone();
        for cell in differences.min_by_key(Cells::len).unwrap_or_default().iter() {
            let orbit = hunt.orbits[cell];
            if (chosen | orbit).len() <= most {
                fewer.copy_from_slice(left);
                for cell in orbit.iter() {
                    let having = self.having.of((cell, target.values()[cell]));
                    for (word, having) in fewer.iter_mut().zip(having) {
                        *word &= having;
                    }
                }
                self.narrow(hunt, &fewer, chosen | orbit, most);
            }
        }
    }
}

fn members(subset: &Choice) -> impl Iterator<Item = usize> + '_ {
    subset.iter().enumerate().flat_map(|(word, &bits)| {
        let rest = std::iter::successors(Some(bits), |bits| Some(bits & bits.wrapping_sub(1)));
        rest.take_while(|&bits| bits != 0)
            .map(move |bits| word * 64 + bits.trailing_zeros() as usize)
    })
}

//! Attempts: each a random solution, less every clue that the order lets go.

use std::ops::Range;

use super::cages::killer;
use super::fill::random_solution;
use super::jigsaw::with_random_regions;
use super::order::ShapedOrder;
use crate::generator::climb::climb;
use crate::generator::order::Dig;
use crate::generator::random::Random;
use crate::grid::{Board, Cells, Variant};
use crate::logic::shaped::Reasoner;
use crate::rules::Rule;
use crate::solver::{Solutions, are_unique_in_lanes, only_solution};

/// The puzzle and the solution of each attempt that meets the order.
pub fn puzzles(order: &ShapedOrder, attempts: Range<u64>) -> Vec<(Board, Board)> {
    let terms = &order.terms;
    let starts = attempts.filter_map(|attempt| {
        let mut random = terms.random(attempt, true);
        Some((solution(order, &mut random)?, random))
    });
    if order.own.has(Variant::Killer) {
        return starts
            .filter_map(|(it, mut random)| Some((killer(&it, order, &mut random)?, it)))
            .collect();
    }
    if let Some(pattern) = &terms.pattern {
        let climbed = |(solution, mut random): (Board, Random)| {
            let (cells, reasoner) =
                (pattern.cells_in(solution.shape()), Reasoner::new(solution.shape()));
            let accepts = |it: &Board| order.accepts(it, &reasoner);
            let puzzle = climb(&solution, cells, terms.seeks_hard(), &mut random, accepts)?;
            only_solution(&puzzle).map(|solution| (puzzle, solution))
        };
        return starts.filter_map(climbed).collect();
    }
    let mut diggers = Vec::from_iter(starts.map(|(it, random)| Digger::new(order, it, random)));
    dig(order, diggers.iter_mut().collect());
    diggers.retain(|it| order.accepts(&it.puzzle, &it.reasoner));
    diggers.into_iter().map(|it| (it.puzzle, it.solution)).collect()
}

fn solution(order: &ShapedOrder, random: &mut Random) -> Option<Board> {
    let mut solution = random_solution(&order.base, random)?;
    if order.own.has(Variant::Jigsaw) {
        solution = with_random_regions(solution, random)?;
    }
    if order.own.has(Variant::OddEven) { with_even_cells(&solution) } else { Some(solution) }
}

/// Removes clues from all the boards in step, so that their searches share the solver's lanes.
fn dig(order: &ShapedOrder, mut busy: Vec<&mut Digger>) {
    let ceiling = order.hardest_allowed();
    while !busy.is_empty() {
        busy.retain_mut(|digger| digger.remove_next());
        let searched = busy.iter().filter(|_| ceiling.is_none());
        let queries = Vec::from_iter(searched.map(|it| (&it.puzzle, it.pivot())));
        let mut answers = are_unique_in_lanes(&queries).into_iter();
        for digger in &mut busy {
            let Digger { puzzle, solution, reasoner, removed, .. } = &**digger;
            let can_go = answers.next().flatten().unwrap_or_else(|| match ceiling {
                Some(hardest) => reasoner.fills(puzzle, Cells::from_iter(*removed), hardest),
                None => {
                    let clues = solution.only(Cells::from_iter(*removed));
                    clues.digits().all(|clue| is_forced(puzzle, clue))
                }
            });
            if !can_go {
                digger.restore(order.terms.dig);
            }
        }
    }
}

struct Digger {
    puzzle: Board,
    solution: Board,
    reasoner: Reasoner,
    /// How many more clues may go.
    spare: usize,
    /// Each cell that is still to be settled with its partner, which may be itself. The next is last.
    untried: Vec<[usize; 2]>,
    removed: [usize; 2],
}

impl Digger {
    fn new(order: &ShapedOrder, solution: Board, mut random: Random) -> Self {
        let (terms, shape) = (&order.terms, solution.shape());
        let floor = order.usual_clues().map_or(*terms.clues.start(), |range| random.among(range));
        let pairs = shape.all().iter().map(|cell| [cell, terms.symmetry.partner_in(shape, cell)]);
        let mut untried = Vec::from_iter(pairs.filter(|[cell, partner]| cell <= partner));
        random.shuffle(&mut untried);
        untried.reverse();
        let (spare, reasoner) = (solution.count().saturating_sub(floor), Reasoner::new(shape));
        Self { puzzle: solution.clone(), solution, reasoner, spare, untried, removed: [0; 2] }
    }

    /// Returns false if the dig has ended.
    fn remove_next(&mut self) -> bool {
        while let Some(pair) = self.untried.pop() {
            if let Some(spare) = self.spare.checked_sub(clues_in(pair)) {
                (self.spare, self.removed) = (spare, pair);
                pair.into_iter().for_each(|cell| self.puzzle.put(cell, None));
                return true;
            }
        }
        false
    }

    /// Any second solution must differ from a lone clue that was removed.
    fn pivot(&self) -> Option<(usize, u8)> {
        let [cell, partner] = self.removed;
        (cell == partner).then(|| (cell, self.solution.values()[cell]))
    }

    fn restore(&mut self, dig: Dig) {
        self.removed.into_iter().for_each(|cell| self.puzzle.put(cell, self.solution.digit(cell)));
        self.spare += clues_in(self.removed);
        if dig == Dig::Quick {
            self.untried.clear();
        }
    }
}

fn clues_in([cell, partner]: [usize; 2]) -> usize {
    1 + usize::from(cell != partner)
}

/// Every even digit's cell is marked, as newspapers have it.
fn with_even_cells(solution: &Board) -> Option<Board> {
    let even = solution.digits().filter(|(_, digit)| digit % 2 == 0).map(|(cell, _)| cell);
    let rule = Rule::Parity { even: solution.shape().listed(even.collect()), odd: Vec::new() };
    Board::from_values(&solution.shape().and([rule]).ok()?, solution.values())
}

/// Whether a search proves that no solution has another digit there.
fn is_forced(puzzle: &Board, (cell, digit): (usize, u8)) -> bool {
    // To prove a 25x25 minimal would take hours, so a clue stays unless it is plainly spare.
    let dead_ends = match (puzzle.shape().size(), puzzle.shape().boxes()) {
        (25.., _) => 100,
        (16.., None) => 500,
        _ => 20_000,
    };
    Solutions::without(puzzle, cell, digit, dead_ends).next().is_none()
}

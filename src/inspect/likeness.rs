//! Telling that a puzzle is an earlier one with clues added or removed, in any disguise.
//!
//! The two then have one solution in disguise. Each cell of that gets a colour which no shuffle changes, from the
//! cycles that it lies on between pairs of rows and of columns. So the clues can be compared by their colours.

use std::collections::HashMap;
use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use crate::grid::{Board, mix};

/// Of the puzzle with fewer clues, the other may lack one in so many.
const CLUES_PER_LOSS: u32 = 8;
/// No more puzzles with one solution are remembered.
const MOST_OF_ONE_SOLUTION: u64 = 1000;

#[derive(Clone, Copy, Debug)]
pub struct Likeness {
    solution: u64,
    /// A bit for each of the first cells in the order of their colours, set if it is a clue.
    clues: [u64; 2],
}

impl Likeness {
    /// One for each way in which the solution is its own disguise, and none where chance would make many puzzles alike.
    pub fn of(clues: &Board, solution: &Board) -> Vec<Self> {
        let shape = clues.shape();
        if shape.size() < 6 || clues.count() < shape.size() || clues.is_full() {
            return Vec::new();
        }
        let by_colour =
            (shape.size() >= 8 && !shape.overlaps()).then(|| rankings(solution)).flatten();
        // A solution that is small, or very regular, is known only as it lies.
        let rankings = by_colour.unwrap_or_else(|| {
            let first_place =
                |digit| solution.values().iter().position(|&it| it == digit).unwrap_or(0) as u64;
            vec![solution.digits().map(|(cell, digit)| (first_place(digit), cell)).collect()]
        });
        rankings.into_iter().map(|cells| Self::ranked(clues, cells)).collect()
    }

    fn ranked(clues: &Board, cells: Ranking) -> Self {
        let shape = clues.shape();
        let mut likeness =
            Self { solution: FxBuildHasher.hash_one(shape.variant()), clues: [0; 2] };
        for (rank, (colour, cell)) in cells.into_iter().enumerate() {
            likeness.solution = mix(likeness.solution.wrapping_add(1) ^ colour);
            if let Some(word) = likeness.clues.get_mut(rank / 64) {
                *word |= u64::from(clues.digit(cell).is_some()) << (rank % 64);
            }
        }
        likeness
    }
}

/// The colours and their cells, in the order of the colours.
type Ranking = Vec<(u64, usize)>;

/// Where cells tie, each of the first few is singled out in turn. `None` if they still tie then.
fn rankings(solution: &Board) -> Option<Vec<Ranking>> {
    let ranked = |colours: &[u64]| {
        let mut cells = Ranking::from_iter(colours.iter().copied().zip(0..));
        cells.sort_unstable_by_key(|&(colour, _)| colour);
        let tie = cells.windows(2).find(|pair| pair[0].0 == pair[1].0).map(|pair| pair[0].0);
        tie.map_or(Ok(cells), Err)
    };
    let colours = refined(&of_cycles(solution), solution);
    let tied = match ranked(&colours) {
        Ok(only) => return Some(vec![only]),
        Err(tied) => tied,
    };
    let singled_out = |cell: usize| {
        let mut colours = colours.clone();
        colours[cell] = mix(tied);
        ranked(&(0..3).fold(colours, |colours, _| refined(&colours, solution))).ok()
    };
    let all = Vec::from_iter(
        (0..colours.len()).filter(|&cell| colours[cell] == tied).filter_map(singled_out),
    );
    Some(all).filter(|all| !all.is_empty())
}

fn of_cycles(solution: &Board) -> Vec<u64> {
    // With the size known, the loops are unrolled and take half the time.
    match solution.as_grid() {
        Some(grid) => cycle_colours(9, grid.values()),
        None => cycle_colours(solution.shape().size(), solution.values()),
    }
}

#[inline(always)]
fn cycle_colours(size: usize, values: &[u8]) -> Vec<u64> {
    let mut colours = vec![0_u64; size * size];
    let weights: [u64; 32] = std::array::from_fn(|kind| mix(kind as u64));
    for (line_step, step) in [(size, 1), (1, size)] {
        let mut sums = vec![0_u64; size * size];
        for (one, other) in (0..size).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let cells = |at: usize| [one, other].map(|line| line * line_step + at * step);
            // A cycle goes from each digit to the one that faces it.
            let mut facing = [0; 32];
            (0..size)
                .map(cells)
                .for_each(|[from, to]| facing[usize::from(values[from] % 32)] = values[to]);
            for [from, to] in (0..size).map(cells) {
                // When it comes back tells its length. Only one can take over half of the digits.
                let (mut reached, mut returns) = (values[to], 0);
                for _ in 2..=size / 2 {
                    reached = facing[usize::from(reached % 32)];
                    returns = 2 * returns + usize::from(reached == values[from]);
                }
                for cell in [from, to] {
                    sums[cell] = sums[cell].wrapping_add(weights[returns % 31]);
                }
            }
        }
        colours
            .iter_mut()
            .zip(sums)
            .for_each(|(colour, sum)| *colour = colour.wrapping_add(mix(sum)));
    }
    colours
}

/// Each cell takes in the colours of its row, column, region and digit.
fn refined(colours: &[u64], solution: &Board) -> Vec<u64> {
    let (shape, size, values) = (solution.shape(), solution.shape().size(), solution.values());
    let lines = (0..size).flat_map(|row| (0..size).map(move |column| (row, column)));
    let groups = Vec::from_iter(
        lines
            .zip(shape.regions().iter().zip(values))
            .map(|((row, column), (&region, &digit))| [row, column, region.into(), digit.into()]),
    );
    let mut totals = [[0_u64; 32]; 4];
    for (&groups, colour) in groups.iter().zip(colours.iter().copied().map(mix)) {
        for (totals, at) in totals.iter_mut().zip(groups) {
            totals[at] = totals[at].wrapping_add(colour);
        }
    }
    totals.iter_mut().flat_map(|totals| &mut totals[..=size]).for_each(|it| *it = mix(*it));
    let refined = |(groups, &colour): (&[usize; 4], &u64)| {
        let [row, column, region, digit] = [0, 1, 2, 3].map(|kind| totals[kind][groups[kind]]);
        mix(colour ^ row.wrapping_add(column) ^ region.rotate_left(21) ^ digit.rotate_left(42))
    };
    groups.iter().zip(colours).map(refined).collect()
}

/// Puzzles by their likeness, each with a number. Those of one solution have keys that follow each other.
#[derive(Debug, Default)]
pub struct Lookalikes(HashMap<u64, ([u64; 2], usize)>);

impl Lookalikes {
    fn of_solution(&self, likeness: Likeness) -> impl Iterator<Item = &([u64; 2], usize)> {
        (0..MOST_OF_ONE_SOLUTION)
            .map_while(move |slot| self.0.get(&likeness.solution.wrapping_add(slot)))
    }

    pub fn add(&mut self, likeness: Likeness, number: usize) {
        let slot = self.of_solution(likeness).count() as u64;
        self.0.insert(likeness.solution.wrapping_add(slot), (likeness.clues, number));
    }

    /// The number of the first that is like it.
    pub fn find(&self, likeness: Likeness) -> Option<usize> {
        let (count, own) =
            (|[one, other]: [u64; 2]| one.count_ones() + other.count_ones(), likeness.clues);
        let is_alike = |(clues, _): &&([u64; 2], usize)| {
            let fewer = count(own).min(count(*clues));
            (fewer - count([own[0] & clues[0], own[1] & clues[1]])) * CLUES_PER_LOSS <= fewer
        };
        self.of_solution(likeness).find(is_alike).map(|it| it.1)
    }
}

//! A random map of regions, together with a solution.
//!
//! Many maps have no solution, and on a large board even a search cannot tell. So the map grows out
//! of a solved board's boxes: regions trade cells that hold the same digit, and it stays solved.

use super::fill::one_try;
use crate::generator::random::Random;
use crate::grid::{Board, Cells, Shape, bits};
use crate::rules::Rule;

/// The trades that are tried in a round, for each cell of the board.
const TRADES_PER_CELL: usize = 8;
const MOST_TRADERS: usize = 4;
/// One solution allows few trades, so each round starts from a new one if that is quickly found.
const ROUNDS: usize = 4;

/// A solution in irregular regions, each in one piece. `None` if too many are still boxes.
pub fn with_random_regions(mut solution: Board, random: &mut Random) -> Option<Board> {
    let boxes = solution.shape().clone();
    let mut map = Map::of(&boxes);
    for _ in 0..ROUNDS {
        map.follow(&solution);
        for _ in 0..TRADES_PER_CELL * boxes.cell_count() {
            map.trade(solution.values(), random);
        }
        let shape = boxes.and([Rule::Regions(map.regions.clone())]).ok()?;
        solution =
            one_try(&shape, random).or_else(|| Board::from_values(&shape, solution.values()))?;
    }
    let is_box = |&region: &u8| boxes.units().iter().any(|unit| unit.cells == map.cells(region));
    let regular = (0..boxes.size() as u8).filter(is_box).count();
    (solution.shape().boxes().is_none() && regular <= boxes.size() / 4).then_some(solution)
}

struct Map {
    regions: Vec<u8>,
    /// The cells beside each cell.
    beside: Vec<Vec<usize>>,
    /// For each region, its cell with each digit.
    members: Vec<Vec<usize>>,
}

impl Map {
    fn of(boxes: &Shape) -> Self {
        let beside = |cell| boxes.neighbours(cell).into_iter().flatten().collect();
        Self {
            regions: boxes.regions().to_vec(),
            beside: (0..boxes.cell_count()).map(beside).collect(),
            members: vec![vec![0; boxes.size()]; boxes.size()],
        }
    }

    fn follow(&mut self, solution: &Board) {
        for cell in 0..self.regions.len() {
            self.assign(cell, solution.values()[cell], self.regions[cell]);
        }
    }

    fn assign(&mut self, cell: usize, digit: u8, region: u8) {
        self.regions[cell] = region;
        self.members[usize::from(region)][usize::from(digit) - 1] = cell;
    }

    /// A cell joins a neighbouring region, whose own cell with that digit moves on in turn, until
    /// one joins the first region. Nothing changes unless every region stays in one piece.
    fn trade(&mut self, values: &[u8], random: &mut Random) -> Option<()> {
        let mut cell = random.below(self.regions.len());
        let (digit, mut count) = (values[cell], 1);
        let mut traders = [(cell, self.regions[cell]); MOST_TRADERS];
        loop {
            let beside = self.beside[cell].iter().map(|&next| self.regions[next]);
            let mut foreign = beside.filter(|&it| it != self.regions[cell]);
            let region = foreign.nth(random.below(foreign.clone().count()))?;
            if region == traders[0].1 {
                break;
            }
            if count == MOST_TRADERS || traders.iter().any(|it| it.1 == region) {
                return None;
            }
            cell = self.members[usize::from(region)][usize::from(digit) - 1];
            traders[count] = (cell, region);
            count += 1;
        }
        let traders = &traders[..count];
        for (&(cell, _), &(_, next)) in traders.iter().zip(traders.iter().cycle().skip(1)) {
            self.assign(cell, digit, next);
        }
        if !traders.iter().all(|&(_, region)| self.is_in_one_piece(region, values)) {
            traders.iter().for_each(|&(cell, region)| self.assign(cell, digit, region));
        }
        Some(())
    }

    fn cells(&self, region: u8) -> Cells {
        (0..self.regions.len()).filter(|&cell| self.regions[cell] == region).collect()
    }

    /// A region has each digit once, so a set of digits stands for some of its cells.
    fn is_in_one_piece(&self, region: u8, values: &[u8]) -> bool {
        let members = &self.members[usize::from(region)];
        let (mut reached, mut visited) = (1, 0);
        while let Some(index) = bits(reached & !visited).next() {
            visited |= 1 << index;
            for &cell in &self.beside[members[index]] {
                reached |= u32::from(self.regions[cell] == region) << (values[cell] - 1);
            }
        }
        reached.count_ones() as usize == members.len()
    }
}

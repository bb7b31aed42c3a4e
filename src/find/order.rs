//! Evidence from the digits alone: how much more orderly they are than a table's would be by chance.

use crate::grid::Shape;

/// One in a million, in bits.
pub const LONG_ODDS: f64 = 20.0;
/// One in a thousand million: enough wherever the block lies.
const OVERWHELMING_ODDS: f64 = 30.0;
/// What it costs to suppose that a grid has mistakes at all.
const ANY_MISTAKE: f64 = 3.0;
/// What it costs to suppose a table whose rows never repeat, as in rankings, or neither rows nor columns, as in a rota.
const A_RANKING: f64 = 6.0;
const A_ROTA: f64 = 8.0;

/// The fewest clues that a puzzle with one solution is known to have.
pub fn fewest_clues(size: usize) -> usize {
    match size {
        ..=4 => 4,
        5..=6 => 8,
        7..=8 => 14,
        9 => 17,
        10 => 22,
        11..=12 => 30,
        13..=16 => 55,
        _ => 150,
    }
}

/// Whether about a third or more as many digits are above 9 as should be in a grid of this size.
pub fn has_share_beyond_nine(beyond_nine: usize, digits: usize, size: usize) -> bool {
    3 * (beyond_nine + 1) * size >= digits * size.saturating_sub(9)
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Orderliness {
    size: usize,
    pub digits: usize,
    /// How many different digits occur.
    pub kinds: usize,
    beyond_nine: usize,
    /// The pairs of equal digits that share a row, a column, or only a box.
    in_rows: usize,
    in_columns: usize,
    in_boxes: usize,
    /// Whether one wrong digit would explain all of them.
    pub is_one_slip: bool,
}

impl Orderliness {
    /// `values` are in reading order, with 0 for a blank.
    pub fn of(values: &[u8], shape: &Shape) -> Self {
        let size = shape.size();
        let count_above = |least: u8| values.iter().filter(|&&value| value > least).count();
        let mut order = Self {
            size,
            digits: count_above(0),
            kinds: values.iter().fold(0u32, |seen, value| seen | 1 << value >> 1).count_ones()
                as usize,
            beyond_nine: if size > 9 { count_above(9) } else { 0 },
            is_one_slip: true,
            ..Self::default()
        };
        if shape.has_plain_repeat(values) {
            order.count_clashes(values, shape);
        }
        order
    }

    fn count_clashes(&mut self, values: &[u8], shape: &Shape) {
        #[derive(Clone, Copy)]
        struct Placed {
            row: u8,
            column: u8,
            region: u8,
            clashes: u8,
            /// The last one before it with the same digit.
            previous: Option<u16>,
        }
        let size = self.size;
        let mut placed: Vec<Placed> = Vec::with_capacity(self.digits);
        let mut latest = [None; 26];
        let rows = values.chunks(size).zip(shape.regions().chunks(size));
        for (row, (values, regions)) in (0..).zip(rows) {
            for (column, (&value, &region)) in (0..).zip(values.iter().zip(regions)) {
                if value == 0 {
                    continue;
                }
                let previous = latest[usize::from(value)].replace(placed.len() as u16);
                let (mut next, mut clashes) = (previous, 0u8);
                while let Some(other) = next.map(|index| &mut placed[usize::from(index)]) {
                    next = other.previous;
                    let count = match () {
                        () if other.row == row => &mut self.in_rows,
                        () if other.column == column => &mut self.in_columns,
                        () if other.region == region => &mut self.in_boxes,
                        () => continue,
                    };
                    *count += 1;
                    (other.clashes, clashes) = (other.clashes + 1, clashes + 1);
                }
                placed.push(Placed { row, column, region, clashes, previous });
            }
        }
        let worst = placed.iter().map(|digit| usize::from(digit.clashes)).max();
        self.is_one_slip = worst.unwrap_or(0) == self.clashes();
    }

    /// The pairs of digits that clash.
    pub fn clashes(&self) -> usize {
        self.in_rows + self.in_columns + self.in_boxes
    }

    /// The clashes that random digits would have, if each cell had this many peers.
    fn by_chance_among(&self, peers: f64) -> f64 {
        let (digits, size) = (self.digits as f64, self.size as f64);
        digits * (digits - 1.0) / 2.0 * peers / (size * size - 1.0) / size
    }

    fn by_chance(&self) -> f64 {
        let size = self.size as f64;
        self.by_chance_among(2.0 * (size - 1.0) + (size.sqrt() - 1.0).powi(2))
    }

    /// Whether it has at most this share of the clashes that random digits would have, give or take two.
    pub fn is_within(&self, share: f64) -> bool {
        self.clashes() as f64 <= share * self.by_chance() + 2.0
    }

    /// How much likelier so few clashes are in a Sudoku than in random digits, in bits. It is never less than 0,
    /// since an answer may be as wrong as random digits are.
    pub fn odds(&self) -> f64 {
        odds(self.clashes(), self.by_chance())
    }

    /// The same, against the kind of table that explains the digits best.
    pub fn odds_against_tables(&self) -> f64 {
        let in_lines = self.by_chance_among(self.size as f64 - 1.0);
        let but_for = |lines: f64| odds(self.clashes(), self.by_chance() - lines * in_lines);
        match [self.in_rows, self.in_columns].iter().filter(|&&clashes| clashes == 0).count() {
            0 => self.odds(),
            1 => self.odds().min(but_for(1.0) + A_RANKING),
            _ => self.odds().min(but_for(1.0) + A_RANKING).min(but_for(2.0) + A_ROTA),
        }
    }

    pub fn has_enough_digits(&self) -> bool {
        self.digits >= fewest_clues(self.size)
    }

    /// As a puzzle is, even with a slip or a few mistakes.
    pub fn is_orderly(&self) -> bool {
        self.has_enough_digits()
            && self.has_variety()
            && (self.is_one_slip || self.is_within(0.25) && self.odds() >= ANY_MISTAKE)
    }

    /// As a grid that is mostly filled in is, and no table.
    pub fn is_overwhelming(&self) -> bool {
        self.is_within(0.25) && self.odds() >= OVERWHELMING_ODDS
    }

    /// Planes of counts, of one digit or of flags use few of the digits.
    pub fn has_variety(&self) -> bool {
        let most = (self.size * 7).div_ceil(9).min(self.size - 1);
        let digits_to_a_kind = if self.clashes() == 0 { 3 } else { 2 };
        self.kinds >= (self.digits / digits_to_a_kind).clamp(2, most)
            && has_share_beyond_nine(self.beyond_nine, self.digits, self.size)
    }

    /// Whether only the boxes clash, and more than a slip would make them.
    pub fn suggests_other_regions(&self) -> bool {
        self.in_rows + self.in_columns == 0 && self.in_boxes >= 2 && !self.is_one_slip
    }
}

/// Clashes follow a Poisson law, whose mean is `by_chance` or, in a Sudoku with mistakes, what is seen.
fn odds(clashes: usize, by_chance: f64) -> f64 {
    let seen = clashes as f64;
    match clashes {
        0 => by_chance / std::f64::consts::LN_2,
        _ if seen >= by_chance => 0.0,
        _ => {
            let nats = by_chance - seen + seen * (seen / by_chance).ln();
            (nats / std::f64::consts::LN_2 - ANY_MISTAKE).max(0.0)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Board;

    const PUZZLE: &str =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

    fn order(value: impl Fn(u8, u8) -> u8) -> Orderliness {
        let values: Vec<u8> = (0..81).map(|cell| value(cell / 9, cell % 9)).collect();
        Orderliness::of(&values, Shape::classic())
    }

    fn of_text(text: &str) -> Orderliness {
        Orderliness::of(Board::parse(Shape::classic(), text).unwrap().values(), Shape::classic())
    }

    #[test]
    fn a_puzzle_is_orderly_even_with_a_slip() {
        let (clean, slipped) = (of_text(PUZZLE), of_text(&PUZZLE.replacen('.', "5", 1)));
        assert_eq!((clean.clashes(), clean.odds().round()), (0, 17.0));
        assert!(slipped.clashes() == 1 && slipped.is_one_slip && slipped.is_orderly());
        assert!(!clean.is_overwhelming());
    }

    #[test]
    fn the_odds_are_no_longer_than_chance_bears_out() {
        let mut rng = fastrand::Rng::with_seed(1);
        for density in [20, 30, 50, 100] {
            let mut table = || -> Vec<u8> {
                (0..81).map(|_| if rng.u8(..100) < density { rng.u8(1..=9) } else { 0 }).collect()
            };
            let orderly =
                (0..2560).filter(|_| Orderliness::of(&table(), Shape::classic()).odds() >= 7.0);
            assert!(orderly.count() <= 20, "at {density} in 100");
        }
    }

    #[test]
    fn planes_lack_variety_and_a_rota_is_little_like_a_sudoku() {
        assert!(!order(|row, column| (row * column) % 3).has_variety());
        assert!(order(|row, column| (column + row / 3) % 9 + 1).odds_against_tables() < 7.0);
        let latin = order(|row, column| (row + column) % 9 + 1);
        assert!(latin.suggests_other_regions() && latin.odds_against_tables() <= A_ROTA);
    }
}

//! The one form that all disguises of a 9x9 share.
//!
//! There are 3,359,232 ways to arrange a grid. The search builds the least string a row at a time,
//! and keeps only the arrangements that tie for the least so far. Columns that have been blank in
//! every row taken cannot yet be told apart, so their order is left open until a digit decides it.
//! That keeps the ties of an ordinary puzzle to a handful.

#[cfg(test)]
mod tests;

use crate::grid::Grid;

type Rows = [[u8; 9]; 9];

/// Stands for a digit with no label yet. It will get a label above all that have been given.
const NEW: u8 = 15;

/// The least string, blanks lowest, under relabelling the digits, transposing, and permuting bands,
/// stacks, and the rows and columns within them.
pub fn canonical(grid: &Grid) -> Grid {
    let values = grid.values();
    let rows: Rows = std::array::from_fn(|row| std::array::from_fn(|at| values[row * 9 + at]));
    let columns: Rows = std::array::from_fn(|column| rows.map(|row| row[column]));
    let sides = [rows, columns];
    let starts = [0, 1].map(Arrangement::open);
    let least = if grid.has_clash() {
        // A row that repeats a digit cannot be ranked by sorting, so each order of columns is tried.
        let orders = starts.into_iter().flat_map(Arrangement::every_column_order);
        orders.map(|start| search(&sides, &[start], Arrangement::labelled_key)).min()
    } else {
        Some(search(&sides, &starts, Arrangement::sorted_key))
    };
    let mut form = [0; 81];
    for (cells, row) in form.chunks_mut(9).zip(least.unwrap_or_default()) {
        cells.copy_from_slice(&row);
    }
    Grid::from_values(form)
}

/// The least rows that these arrangements lead to. `key` ranks a next row at its best.
fn search(
    sides: &[Rows; 2],
    starts: &[Arrangement],
    key: impl Fn(&Arrangement, &[u8; 9]) -> u64,
) -> Rows {
    let (mut tied, mut next) = (Vec::with_capacity(32), Vec::with_capacity(32));
    let mut best = Vec::with_capacity(32);
    tied.extend_from_slice(starts);
    std::array::from_fn(|_| {
        let mut least = u64::MAX;
        for (index, arrangement) in tied.iter().enumerate() {
            let mut rows = arrangement.next_rows();
            while rows != 0 {
                let row = rows.trailing_zeros() as usize;
                rows &= rows - 1;
                let key = key(arrangement, &sides[arrangement.side()][row]);
                if key < least {
                    least = key;
                    best.clear();
                }
                if key == least {
                    best.push((index, row));
                }
            }
        }
        let mut written = [0; 9];
        next.clear();
        for &(index, row) in &best {
            let (first, digits) = (next.len(), &sides[tied[index].side()][row]);
            tied[index].push_best_orders(digits, &mut next);
            for arrangement in &mut next[first..] {
                arrangement.taken |= 1 << row;
                written = arrangement.label(digits);
            }
        }
        std::mem::swap(&mut tied, &mut next);
        written
    })
}

#[derive(Clone, Copy)]
struct Stack {
    columns: [u8; 3],
    /// How many of its first columns have been blank so far, and so may still change places.
    open: u8,
}

/// The choices behind the rows written so far.
#[derive(Clone, Copy)]
struct Arrangement {
    is_transposed: bool,
    /// A bit for each row that has been written.
    taken: u16,
    stacks: [Stack; 3],
    /// How many of the first stacks have been blank so far.
    open_stacks: u8,
    /// For a blank and for each digit.
    labels: [u8; 10],
    last_label: u8,
}

impl Arrangement {
    fn open(side: u8) -> Self {
        let stacks = [0, 3, 6].map(|at| Stack { columns: [at, at + 1, at + 2], open: 3 });
        let labels = std::array::from_fn(|digit| if digit == 0 { 0 } else { NEW });
        Self { is_transposed: side == 1, taken: 0, stacks, open_stacks: 3, labels, last_label: 0 }
    }

    /// All 1,296, each with nothing left open.
    fn every_column_order(self) -> Vec<Self> {
        let mut orders = Vec::new();
        self.push_best_orders(&[1; 9], &mut orders);
        orders
    }

    fn side(&self) -> usize {
        self.is_transposed.into()
    }

    /// The rest of a band that has been begun, or else every row that is left.
    fn next_rows(&self) -> u16 {
        let is_begun = |band: &u16| self.taken & band != 0 && self.taken & band != *band;
        [0o007, 0o070, 0o700].into_iter().find(is_begun).unwrap_or(0o777) & !self.taken
    }

    fn labels_in(&self, stack: &Stack, digits: &[u8; 9]) -> [u8; 3] {
        stack.columns.map(|column| self.labels[usize::from(digits[usize::from(column)])])
    }

    /// The row with all that is open in its best order, at four bits to a cell.
    fn sorted_key(&self, digits: &[u8; 9]) -> u64 {
        let stacks = self.stacks.each_ref().map(|stack| {
            packed(sort_first(stack.open, self.labels_in(stack, digits).map(u64::from)), 4)
        });
        packed(sort_first(self.open_stacks, stacks), 12)
    }

    /// The row as it would be written, for an arrangement with nothing open.
    fn labelled_key(&self, digits: &[u8; 9]) -> u64 {
        { *self }.label(digits).into_iter().fold(0, |key, label| key << 4 | u64::from(label))
    }

    /// Appends each order of what is open that makes the row least.
    ///
    /// New digits read the same in any order but get other labels, so all their orders are kept.
    fn push_best_orders(mut self, digits: &[u8; 9], out: &mut Vec<Self>) {
        let first = out.len();
        if self.stacks.iter().all(|stack| stack.open < 2) {
            return out.push(self);
        }
        // The place in the low bits comes through the sort, and says where each one went.
        let with_places = |keys: [u64; 3]| [keys[0] << 2, keys[1] << 2 | 1, keys[2] << 2 | 2];
        let mut stack_keys = [0; 3];
        for (index, stack_key) in stack_keys.iter_mut().enumerate() {
            let stack = self.stacks[index];
            let labels = self.labels_in(&stack, digits).map(u64::from);
            let sorted = sort_first(stack.open, with_places(labels));
            self.stacks[index].columns = sorted.map(|key| stack.columns[key as usize & 3]);
            *stack_key = packed(sorted.map(|key| key >> 2), 4);
        }
        let sorted = sort_first(self.open_stacks, with_places(stack_keys));
        self.stacks = sorted.map(|key| self.stacks[key as usize & 3]);
        let stack_keys = sorted.map(|key| key >> 2);

        let was = self;
        let column_keys = stack_keys.map(|key| [key >> 8, key >> 4 & 15, key & 15]);
        self.open_stacks = blanks_first(self.open_stacks, stack_keys);
        for (stack, keys) in self.stacks.iter_mut().zip(column_keys) {
            stack.open = blanks_first(stack.open, keys);
        }
        out.push(self);
        for (index, keys) in column_keys.into_iter().enumerate() {
            permute_ties(out, first, was.stacks[index].open, keys, |it, one, other| {
                it.stacks[index].columns.swap(one, other);
            });
        }
        permute_ties(out, first, was.open_stacks, stack_keys, |it, one, other| {
            it.stacks.swap(one, other);
        });
    }

    /// The row as it is written, with a label for each new digit.
    fn label(&mut self, digits: &[u8; 9]) -> [u8; 9] {
        std::array::from_fn(|at| {
            let digit = digits[usize::from(self.stacks[at / 3].columns[at % 3])];
            let label = &mut self.labels[usize::from(digit)];
            self.last_label += u8::from(*label == NEW);
            *label = self.last_label.min(*label);
            *label
        })
    }
}

fn packed([a, b, c]: [u64; 3], bits: u32) -> u64 {
    (a << bits | b) << bits | c
}

fn sort_first(count: u8, [a, b, c]: [u64; 3]) -> [u64; 3] {
    let (low, high) = (a.min(b), a.max(b));
    match count {
        2 => [low, high, c],
        3 => [low.min(c), high.min(c).max(low), high.max(c)],
        _ => [a, b, c],
    }
}

/// How many of the first `count` sorted keys are blank.
fn blanks_first(count: u8, keys: [u64; 3]) -> u8 {
    keys.iter().take(count.into()).filter(|&&key| key == 0).count() as u8
}

/// Multiplies the arrangements from `first` on by every order of those among the first `count` keys
/// that are equal and not blank.
fn permute_ties(
    out: &mut Vec<Arrangement>,
    first: usize,
    count: u8,
    keys: [u64; 3],
    swap: impl Fn(&mut Arrangement, usize, usize),
) {
    for later in 1..usize::from(count) {
        let end = out.len();
        for earlier in (0..later).filter(|&at| keys[at] == keys[later] && keys[at] != 0) {
            for index in first..end {
                let mut swapped = out[index];
                swap(&mut swapped, earlier, later);
                out.push(swapped);
            }
        }
    }
}

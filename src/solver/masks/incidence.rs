//! A shape's units and peers as lists, which are quicker to walk than sets.

use std::cell::RefCell;
use std::rc::Rc;

use super::equation::{SumEquation, mutual_peers};
use crate::grid::{Cells, Shape};
use crate::rules::Balance;
use crate::solver::overlap::UnitOverlap;

/// A larger balance tells too little for its time, unless its cells all differ.
const MOST_LOOSE_CELLS: usize = 5;

/// Some of the constraints of one kind. Bit `n` stands for those numbered `n`, `n + 128` and so on.
pub type Flags = u128;

/// The constraints that a bit stands for, of so many.
pub fn flagged(bit: u32, count: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(bit as usize), |index| Some(index + Flags::BITS as usize))
        .take_while(move |&index| index < count)
}

fn flag(index: usize) -> Flags {
    1 << (index % Flags::BITS as usize)
}

/// The constraints that a cell is in, or that are due for a look.
#[derive(Clone, Copy, Default)]
pub struct Concerns {
    pub units: Flags,
    pub equations: Flags,
}

/// Which cells each constraint has, and which constraints each cell is in.
#[derive(Clone)]
pub struct Incidence {
    pub shape: Shape,
    /// The candidates on an empty board. A gap has one, so that it counts as solved.
    pub allowed: Vec<u32>,
    pub concerns: Vec<Concerns>,
    pub equations: Vec<SumEquation>,
    pub overlaps: Vec<UnitOverlap>,
    units: Vec<u16>,
    peers: Vec<u16>,
    first_peers: Vec<usize>,
}

impl Incidence {
    /// Boards of one shape tend to come in runs, so each thread keeps the latest.
    pub fn of(shape: &Shape) -> Rc<Self> {
        thread_local!(static LATEST: RefCell<Option<Rc<Incidence>>> = const { RefCell::new(None) });
        LATEST.with_borrow_mut(|latest| {
            latest.take_if(|known| known.shape != *shape);
            latest.get_or_insert_with(|| Rc::new(Self::new(shape))).clone()
        })
    }

    fn new(shape: &Shape) -> Self {
        let cells = 0..shape.cell_count();
        let allowed = |cell| if shape.has(cell) { shape.allowed(cell) } else { 1 };
        let mut lists = Self {
            shape: shape.clone(),
            allowed: cells.clone().map(allowed).collect(),
            concerns: vec![Concerns::default(); cells.len()],
            equations: Vec::new(),
            overlaps: UnitOverlap::among(
                &Vec::from_iter(shape.units().iter().map(|it| it.cells)),
                0,
            ),
            units: Vec::with_capacity(shape.units().len() * shape.size()),
            peers: Vec::with_capacity(cells.len() * 3 * shape.size()),
            first_peers: vec![0; cells.len() + 1],
        };
        for (index, unit) in shape.units().iter().enumerate() {
            for cell in unit.cells.iter() {
                lists.units.push(cell as u16);
                lists.concerns[cell].units |= flag(index);
            }
        }
        for cell in cells {
            lists.peers.extend(shape.peers(cell).iter().map(|peer| peer as u16));
            lists.first_peers[cell + 1] = lists.peers.len();
        }
        // A search would try every order of the digits before it saw that they are too few.
        if shape.groups().iter().any(|group| group.cells.len() > shape.size()) {
            lists.allowed.fill(0);
        }
        let cages = shape
            .sums()
            .iter()
            .map(|it| SumEquation::new(shape, it.cells, Cells::EMPTY, it.total as i32));
        lists.with_equations(cages)
    }

    /// With those of the shape's balances that are worth their time.
    pub fn balanced(&self) -> Self {
        let shape = &self.shape;
        let pays = |it: &&Balance| {
            let cells = it.innies | it.outies;
            let is_one_sided = it.innies.is_empty() || it.outies.is_empty();
            cells.iter().nth(MOST_LOOSE_CELLS).is_none()
                || is_one_sided && mutual_peers(shape, cells) == cells
        };
        let equation = |it: &Balance| {
            SumEquation::new(shape, it.innies, it.outies, it.whole as i32 - it.caged as i32)
        };
        self.clone().with_equations(shape.balances().iter().filter(pays).map(equation))
    }

    /// Small equations go first, since they tell the most for the least work.
    fn with_equations(mut self, equations: impl Iterator<Item = SumEquation>) -> Self {
        self.equations.extend(equations);
        self.equations.sort_by_key(|it| (it.cells.len(), it.parts.len()));
        self.concerns.iter_mut().for_each(|it| it.equations = 0);
        for (index, equation) in self.equations.iter().enumerate() {
            for &cell in &equation.cells {
                self.concerns[usize::from(cell)].equations |= flag(index);
            }
        }
        self
    }

    /// Every constraint.
    pub fn all(&self) -> Concerns {
        let first = |count: usize| Flags::MAX.unbounded_shl(count as u32) ^ Flags::MAX;
        Concerns { units: first(self.shape.units().len()), equations: first(self.equations.len()) }
    }

    #[inline]
    pub fn unit(&self, index: usize) -> &[u16] {
        &self.units[index * self.shape.size()..][..self.shape.size()]
    }

    #[inline]
    pub fn peers(&self, cell: usize) -> &[u16] {
        &self.peers[self.first_peers[cell]..self.first_peers[cell + 1]]
    }
}

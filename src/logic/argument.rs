//! Why a step holds, as plain data. `words` turns it into sentences.

use super::candidate::{Candidate, CandidateSet};
use super::cube::Group;
use super::link::{Fact, Link};
use super::pattern::{Escape, Lock, Subset, SwapLoop};
use super::technique::Technique;
use crate::grid::{Cell, CellSet, Digit, DigitSet, House};

#[derive(Clone, Debug)]
pub enum Argument {
    FullHouse {
        house: House,
        single: Candidate,
    },
    HiddenSingle {
        house: House,
        single: Candidate,
    },
    NakedSingle {
        single: Candidate,
    },
    /// `cells` are the digit's places in the lock.
    Lock {
        lock: Lock,
        cells: CellSet,
    },
    /// A lock that leaves a hidden single in `house`.
    DirectLock {
        lock: Lock,
        cells: CellSet,
        house: House,
        single: Candidate,
    },
    Subset(Subset),
    DirectSubset {
        subset: Subset,
        single: Candidate,
    },
    /// Each pincer comes with the digit of the pivot that makes it `z`.
    Wing {
        pivot: Cell,
        digits: DigitSet,
        pincers: [(Cell, DigitSet); 2],
        z: Digit,
    },
    SwapLoop(SwapLoop, Escape),
    Grave {
        surplus: CandidateSet,
        exit: GraveExit,
    },
    /// Each failure is a way to fill the base, and the cell that it empties unless it repeats a digit.
    Aligned {
        base: Vec<Cell>,
        removed: CandidateSet,
        failures: Vec<(Vec<Digit>, Option<Cell>)>,
    },
    /// The path ends at the node where it starts. `onlookers` are what a continuous loop removes.
    Loop {
        technique: Technique,
        path: Vec<Link>,
        onlookers: CandidateSet,
    },
    /// The path starts with a supposition, and ends with the opposite of its earlier fact `clash`.
    Contradiction {
        path: Vec<Link>,
        clash: Fact,
    },
    /// A path from each open node of the group, or without one from a node's being on and off.
    Cases {
        group: Option<Group>,
        paths: Vec<Vec<Link>>,
        conclusion: Fact,
    },
    /// A contradiction or cases, with the inner chains to which its links refer.
    Nested {
        outer: Box<Argument>,
        lemmas: Vec<Argument>,
    },
    Guess {
        single: Candidate,
        max_loop: Option<usize>,
    },
}

/// What follows once one of a grave's surplus candidates is known to be true.
#[derive(Clone, Copy, Debug)]
pub enum GraveExit {
    OneCell,
    OneDigit(DigitSet),
    /// The two cells with a surplus are this digit's only places in the house.
    SharedDigit(House, DigitSet),
    /// The surplus and these other cells of the house make a naked subset of these digits.
    Naked(House, CellSet, DigitSet),
}

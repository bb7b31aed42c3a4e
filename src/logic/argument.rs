//! Why a step holds, as plain data. `words` turns it into sentences.

use super::area::StepArea;
use super::candidate::{Candidate9, CandidateSet};
use super::chain::{AlmostLockedSet, StrongLink};
use super::cube::Group;
use super::link::{Fact, Link};
use super::pattern::{Escape, Lock, Subset, SwapLoop};
use super::technique::Technique;
use crate::grid::{Cell9, CellSet9, Digit9, DigitSet, House};

#[derive(Clone, Debug)]
pub enum Argument {
    FullHouse {
        house: House,
        single: Candidate9,
    },
    /// `forcing` hold the digit and see the house's other empty cells, but for those `given_up`.
    HiddenSingle {
        house: House,
        single: Candidate9,
        forcing: CellSet9,
        given_up: CellSet9,
    },
    /// The other digits are each `seen` in a filled cell, or else `given_up`.
    NakedSingle {
        single: Candidate9,
        seen: Vec<Candidate9>,
        given_up: DigitSet,
    },
    /// `cells` are the digit's places in the lock.
    Lock {
        lock: Lock,
        cells: CellSet9,
    },
    /// A lock that leaves a hidden single in `house`.
    DirectLock {
        lock: Lock,
        cells: CellSet9,
        house: House,
        single: Candidate9,
    },
    Subset(Subset),
    DirectSubset {
        subset: Subset,
        single: Candidate9,
    },
    /// Each pincer comes with the digit of the pivot that makes it `z`.
    Wing {
        pivot: Cell9,
        digits: DigitSet,
        pincers: [(Cell9, DigitSet); 2],
        z: Digit9,
    },
    SwapLoop(SwapLoop, Escape),
    Grave {
        surplus: CandidateSet,
        exit: GraveExit,
    },
    /// Each failure is a way to fill the base, and the cell that it empties unless it repeats a digit.
    Aligned {
        base: Vec<Cell9>,
        removed: CandidateSet,
        failures: Vec<(Vec<Digit9>, Option<Cell9>)>,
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
    Turbot([StrongLink; 2]),
    /// The second link lies in a box, from its places in the first arm to those in the second.
    EmptyRectangle {
        links: [StrongLink; 2],
        arms: [House; 2],
    },
    WWing([StrongLink; 3]),
    RemotePair {
        path: Vec<Cell9>,
        pair: DigitSet,
        halves: [CellSet9; 2],
    },
    /// Of each two colours, one is true.
    Colouring {
        digit: Digit9,
        colours: Vec<CellSet9>,
        rule: ColourRule,
    },
    FinnedFish {
        digit: Digit9,
        base: StepArea,
        cover: StepArea,
        fins: CellSet9,
    },
    Rectangle(SwapLoop, RectangleRule),
    /// Each side is a house, its helping cells and their digits.
    SueDeCoq {
        shared: CellSet9,
        digits: DigitSet,
        sides: [(House, CellSet9, DigitSet); 2],
    },
    Alternating {
        links: Vec<StrongLink>,
        is_loop: bool,
    },
    /// `joints` are restricted between each set and the next. `held` are the digits removed.
    SetChain {
        sets: Vec<AlmostLockedSet>,
        joints: Vec<DigitSet>,
        held: DigitSet,
    },
    /// Each digit of the stem has a petal, and each petal has the `held` digits.
    Blossom {
        stem: Cell9,
        petals: Vec<(Digit9, AlmostLockedSet)>,
        held: DigitSet,
    },
    Guess {
        single: Candidate9,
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
    Naked(House, CellSet9, DigitSet),
}

/// What colours prove. A clash is two cells that see each other.
#[derive(Clone, Copy, Debug)]
pub enum ColourRule {
    /// What sees both colours is false.
    Trap,
    /// The first colour clashes with itself.
    Wrap { clash: CellSet9 },
    /// The first colour clashes with the third, so what sees the second and the fourth is false.
    Bridge { clash: CellSet9 },
    /// The first colour clashes with the third and with the fourth.
    SeesBoth { clashes: [CellSet9; 2] },
}

impl ColourRule {
    pub fn clashes(&self) -> &[CellSet9] {
        match self {
            Self::Trap => &[],
            Self::Wrap { clash } | Self::Bridge { clash } => std::slice::from_ref(clash),
            Self::SeesBoth { clashes } => clashes,
        }
    }
}

/// The ways out that only a rectangle has.
#[derive(Clone, Copy, Debug)]
pub enum RectangleRule {
    /// In both lines the digit keeps to the rectangle, whose exits are opposite corners.
    Crossed { digit: Digit9, lines: [House; 2] },
    /// In the corner's row and column the digit keeps to the rectangle.
    Hidden { digit: Digit9, corner: Cell9, opposite: Cell9 },
    /// The corners that are not exits are filled.
    Avoidable,
}

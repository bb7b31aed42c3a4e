//! Looks at each placement again once all the grids round it are known.

use std::ops::Range;

use super::edges::{Side, loose_digits};
use super::evidence::Evidence;
use super::placement::{Placement, Recognised};
use super::region::{CellFate, Region};
use super::ruling::{Proviso, Ruling};
use super::window::Window;
use crate::find::doubt::Flaw;
use crate::find::order::GOOD_ODDS;
use crate::sheet::{Address, Area};

/// How many grids either way a helper plane is compared with.
const NEAREST_GRIDS: usize = 64;
/// So many unexplained digits within three lines of a side are a table's.
const CROWD: usize = 4;

pub struct Review<'a> {
    region: &'a Region<'a>,
    placements: &'a [Placement],
    /// The rows whose grids are all known.
    rows: Range<u32>,
    has_leftovers: std::cell::OnceCell<bool>,
}

impl<'a> Review<'a> {
    pub fn new(region: &'a Region<'a>, placements: &'a [Placement], rows: Range<u32>) -> Self {
        Self { region, placements, rows, has_leftovers: std::cell::OnceCell::new() }
    }

    /// The last word on the window of the placement at `index`, which was `so_far`.
    pub fn verdict(&self, index: usize, evidence: &Evidence, so_far: Ruling) -> Ruling {
        if so_far == Ruling::Puzzle(Proviso::None)
            && !evidence.is_computed()
            && evidence.order.is_orderly()
            && evidence.contents.marks == 0
        {
            return so_far;
        }
        let nearest =
            index.saturating_sub(NEAREST_GRIDS)..self.placements.len().min(index + NEAREST_GRIDS);
        let mut others = nearest
            .clone()
            .filter(|&other| other != index)
            .filter_map(|other| self.placements[other].puzzle());
        if others.clone().any(|puzzle| is_derived(evidence, puzzle)) {
            return Ruling::NoPuzzle(Flaw::HelperPlane);
        }
        let window = Window::new(self.region, evidence.range);
        let loose = Side::ALL.map(|side| loose_digits(&window, side, 1..=3));
        let crowded = loose.iter().filter(|&&digits| digits >= CROWD).count();
        let is_strong = || evidence.order.is_overwhelming() || evidence.is_proven();
        match so_far {
            Ruling::InDoubt(_) | Ruling::Puzzle(Proviso::StandsApart)
                if crowded >= 2 && !is_strong() =>
            {
                Ruling::NoPuzzle(Flaw::PartOfLarger)
            }
            Ruling::Puzzle(Proviso::NotInTable) if crowded >= if is_strong() { 3 } else { 2 } => {
                Ruling::InDoubt(Flaw::PartOfLarger)
            }
            Ruling::Puzzle(Proviso::StandsApart)
                if loose.iter().any(|&digits| digits > 0)
                    || self.is_beside_doubt(nearest, evidence) =>
            {
                Ruling::InDoubt(Flaw::Ragged)
            }
            Ruling::Puzzle(Proviso::NoBetterGrid)
                if others.any(|other| other.order.is_orderly()) =>
            {
                match evidence.contents.blanks {
                    0 => Ruling::InDoubt(Flaw::HelperPlane),
                    _ => Ruling::NoPuzzle(Flaw::HelperPlane),
                }
            }
            Ruling::Puzzle(Proviso::FillsSheet) if !self.fills_sheet(evidence) => {
                match evidence.size() {
                    9.. => Ruling::NoPuzzle(Flaw::FewDigits(evidence.order.digits)),
                    6.. if evidence.is_proven() => Ruling::InDoubt(Flaw::SmallAmongOthers),
                    _ => Ruling::NoPuzzle(Flaw::SmallAmongOthers),
                }
            }
            _ => so_far,
        }
    }

    /// A block in doubt does not explain its digits well enough to vouch for its neighbour.
    fn is_beside_doubt(&self, nearest: Range<usize>, evidence: &Evidence) -> bool {
        let Area { first, last } = evidence.range.area();
        let near = Area {
            first: Address {
                row: first.row.saturating_sub(3),
                column: first.column.saturating_sub(3),
            },
            last: Address { row: last.row + 3, column: last.column + 3 },
        };
        self.placements[nearest].iter().any(|other| {
            matches!(other.finding, Recognised::InDoubt(..)) && other.extent.overlaps(near)
        })
    }

    /// Whether the sheet holds nothing but titles and grids of the same size that are no more convincing.
    fn fills_sheet(&self, evidence: &Evidence) -> bool {
        let is_alike = |placement: &Placement| match &placement.finding {
            Recognised::Puzzle(other, _) => {
                other.size() == evidence.size()
                    && (evidence.order.has_enough_digits() || !other.order.has_enough_digits())
            }
            _ => false,
        };
        self.placements.iter().all(is_alike)
            && !*self.has_leftovers.get_or_init(|| self.count_leftovers())
    }

    fn count_leftovers(&self) -> bool {
        let (mut words, mut others) = (0, 0);
        for row in self.region.buffer.rows().filter(|row| self.rows.contains(&row.index)) {
            let is_loose = |column| self.region.standing(row.index, column) == CellFate::Loose;
            let loose =
                || row.spots.iter().filter(|spot| !spot.is_empty() && is_loose(spot.column));
            let (in_words, in_all) = (loose().filter(|spot| spot.is_word).count(), loose().count());
            // A title may have its number beside it.
            words += in_words;
            others += (in_all - in_words).saturating_sub(usize::from(in_words > 0));
        }
        others > 0 || words > 4 + 2 * self.placements.len()
    }
}

/// Whether `block` is worked out from `puzzle`: its digits moved about by formulas, or something for each of its blanks.
fn is_derived(block: &Evidence, puzzle: &Evidence) -> bool {
    let (ours, theirs) = (&block.contents.values, &puzzle.contents.values);
    if ours.len() != theirs.len() || !puzzle.order.is_orderly() {
        return false;
    }
    let sorted = |values: &[u8]| {
        let mut values = values.to_vec();
        values.sort_unstable();
        values
    };
    if block.is_computed()
        && !puzzle.is_computed()
        && block.order.digits == puzzle.order.digits
        && sorted(ours) == sorted(theirs)
    {
        return true;
    }
    let fills_its_blanks = (block.order.digits + block.contents.marks) * 10
        >= (theirs.len() - puzzle.order.digits) * 9;
    let is_disorderly =
        block.order.clashes() > 0 && block.order.odds() < GOOD_ODDS && !block.order.is_one_slip;
    (is_disorderly || fills_its_blanks && block.contents.marks > 0)
        && puzzle.order.digits < theirs.len()
        && ours.iter().zip(theirs).all(|(&ours, &theirs)| ours == 0 || theirs == 0)
}

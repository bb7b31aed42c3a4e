//! Naked subsets, hidden subsets and fish: one rule on different planes of the cube.
//!
//! A plane is nine parallel groups, whose slots form nine crossing groups. If the open nodes of
//! n parallel groups lie in only n slots, they hold the truths of those n crossing groups, and
//! the other parallel groups lose those slots.

use super::sieve::has_subset;
use crate::grid::{DigitSet, HouseKind};
use crate::logic::area::StepArea;
use crate::logic::argument::Argument;
use crate::logic::cube::{Cube, Node, Slots};
use crate::logic::houses::Houses;
use crate::logic::inquiry::{GO_ON, Inquiry, Sought};
use crate::logic::pattern::{Plane, Subset, crosswise};
use crate::logic::position::{Effect, Position};
use crate::logic::reason::Reason;
use crate::logic::technique::Technique;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Family {
    Naked,
    Hidden,
    Fish,
}

/// Where to look: in houses for naked and hidden subsets, and among digits for fish.
#[derive(Clone, Copy)]
pub(super) struct Planes {
    houses: Houses,
    digits: DigitSet,
}

impl Planes {
    pub const ALL: Self = Self { houses: Houses::ALL, digits: DigitSet::ALL };

    /// Those of the family that could have something new, and `room` open groups.
    #[inline]
    pub fn changed(position: &Position, inquiry: &Inquiry, family: Family, room: usize) -> Self {
        if family == Family::Fish {
            let rows = |digit| {
                let open = Plane::Lines(HouseKind::Row, digit).open(position.cube());
                open.iter().filter(|slots| !slots.is_empty()).count()
            };
            let digits = inquiry.changes.digits.iter().filter(|&digit| rows(digit) >= room);
            return Self { digits: digits.collect(), ..Self::ALL };
        }
        let houses = position.houses_with_room(room).meeting(inquiry.changes.cells);
        Self { houses, ..Self::ALL }
    }
}

pub(super) fn find(
    position: &Position,
    inquiry: &mut Inquiry,
    family: Family,
    size: usize,
    technique: Technique,
) -> Sought {
    // One who asks for a subset by name wants it even where its complement is simpler.
    let room = if inquiry.is_selective() { size + 1 } else { family.room(size) };
    let planes = Planes::changed(position, inquiry, family, room);
    each_subset(position.cube(), planes, family, size, room, |subset| {
        let removed = subset.victims(position.cube()).map(Node::candidate).collect();
        inquiry.offer(technique, Effect::Remove(removed), || reason(subset, position.cube()))
    })
}

impl Family {
    /// The open groups that a plane needs. With fewer, the complement is the simpler subset.
    pub fn room(self, size: usize) -> usize {
        2 * size + usize::from(self == Self::Hidden)
    }
}

/// Visits the subsets that rule something out, on planes with at least `room` open groups.
pub(super) fn each_subset(
    cube: &Cube,
    planes: Planes,
    family: Family,
    size: usize,
    room: usize,
    mut visit: impl FnMut(Subset) -> Sought,
) -> Sought {
    if family == Family::Fish {
        for kind in [HouseKind::Column, HouseKind::Row] {
            // Fish go by their lines first and by digit second, so across planes.
            let mut fish = Vec::new();
            for digit in planes.digits.iter() {
                scan(cube, Plane::Lines(kind, digit), size, room, &mut |subset| {
                    fish.push(subset);
                    GO_ON
                })?;
            }
            fish.sort_by_key(|subset| subset.members);
            fish.into_iter().try_for_each(&mut visit)?;
        }
        return GO_ON;
    }
    for house in planes.houses.iter() {
        match family {
            Family::Naked => scan(cube, Plane::Cells(house), size, room, &mut visit)?,
            _ => scan(cube, Plane::Digits(house), size, room, &mut visit)?,
        }
    }
    GO_ON
}

/// The one routine behind all three families.
#[inline(always)]
fn scan(
    cube: &Cube,
    plane: Plane,
    size: usize,
    room: usize,
    visit: &mut impl FnMut(Subset) -> Sought,
) -> Sought {
    let open = plane.open(cube);
    let has_any = match size {
        2 => has_subset::<2>(&open),
        3 => has_subset::<3>(&open),
        _ => has_subset::<4>(&open),
    };
    if has_any { search(&open, plane, size, room, visit) } else { GO_ON }
}

fn search(
    open: &[Slots; 9],
    plane: Plane,
    size: usize,
    room: usize,
    visit: &mut impl FnMut(Subset) -> Sought,
) -> Sought {
    if open.iter().filter(|slots| !slots.is_empty()).count() < room {
        return GO_ON;
    }
    let eligible = Slots::matching(|member| (2..=size).contains(&open[member].len()));
    each_combination(open, eligible, size, size, &mut |members, options| {
        let touched = Slots::matching(|member| !(open[member] & options).is_empty());
        if options.len() == size && touched != members {
            visit(Subset { plane, members, options })?;
        }
        GO_ON
    })
}

/// Visits each choice of `count` of the `eligible` sets whose union has at most `width` slots,
/// with that union, by ascending bitmask.
#[inline]
pub(super) fn each_combination(
    sets: &[Slots; 9],
    eligible: Slots,
    count: usize,
    width: usize,
    visit: &mut impl FnMut(Slots, Slots) -> Sought,
) -> Sought {
    fn extend(
        sets: &[Slots; 9],
        eligible: Slots,
        (count, width): (usize, usize),
        (chosen, union): (Slots, Slots),
        visit: &mut impl FnMut(Slots, Slots) -> Sought,
    ) -> Sought {
        let mut lower = Slots::EMPTY;
        for highest in eligible.iter() {
            let wider = (chosen | Slots::of(highest), union | sets[highest]);
            if wider.1.len() <= width {
                if count == 1 {
                    visit(wider.0, wider.1)?;
                } else if lower.len() >= count - 1 {
                    extend(sets, lower, (count - 1, width), wider, visit)?;
                }
                lower = lower | Slots::of(highest);
            }
        }
        GO_ON
    }
    if count == 0 {
        return visit(Slots::EMPTY, Slots::EMPTY);
    }
    if eligible.len() < count {
        return GO_ON;
    }
    extend(sets, eligible, (count, width), (Slots::EMPTY, Slots::EMPTY), visit)
}

fn reason(subset: Subset, cube: &Cube) -> Reason {
    let (area, crossing) = match subset.plane {
        Plane::Cells(house) | Plane::Digits(house) => {
            (StepArea::from(house), StepArea::from(house))
        }
        Plane::Lines(kind, _) => {
            (StepArea::new(kind, subset.members), StepArea::new(crosswise(kind), subset.options))
        }
    };
    Reason::new(area, subset.pattern(cube), Argument::Subset(subset))
        .within(area.houses().chain(crossing.houses()))
}

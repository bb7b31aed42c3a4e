//! Naked subsets, hidden subsets and fish: one rule on different planes of the cube.
//!
//! A plane is nine parallel groups, whose slots form nine crossing groups. If the open nodes of
//! n parallel groups lie in only n slots, they hold the truths of those n crossing groups, and
//! the other parallel groups lose those slots.

use super::SCAN_ORDER;
use crate::grid::{CellSet, Digit, House, HouseKind};
use crate::logic::area::Area;
use crate::logic::board::{Board, Effect};
use crate::logic::candidate::CandidateSet;
use crate::logic::cube::{Cube, Group, Node, Slots};
use crate::logic::names::all_of;
use crate::logic::search::{Changes, Flow, GO_ON, Search};
use crate::logic::step::Reason;
use crate::logic::{Names, Technique};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Family {
    Naked,
    Hidden,
    Fish,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Plane {
    /// The cells of a house, whose slots are digits.
    Cells(House),
    /// The digits of a house, whose slots are cells.
    Digits(House),
    /// One digit's rows or columns, whose slots are the crossing lines.
    Lines(HouseKind, Digit),
}

impl Plane {
    #[inline]
    fn group(self, member: usize) -> Group {
        match self {
            Self::Cells(house) => Group::of_cell(house.cell(member)),
            Self::Digits(house) => Group::of_house(house, Digit::from_index(member)),
            Self::Lines(kind, digit) => Group::of_house(House::new(kind, member), digit),
        }
    }
}

/// Some groups of a plane, and the equally many slots in which their open nodes lie.
#[derive(Clone, Copy, Debug)]
pub(super) struct Subset {
    pub plane: Plane,
    pub members: Slots,
    pub options: Slots,
}

pub(super) fn find(
    board: &Board,
    search: &mut Search,
    family: Family,
    size: usize,
    technique: Technique,
) -> Flow {
    // One who asks for a subset by name wants it even where its complement is simpler.
    let room = if search.is_selective() { size + 1 } else { family.room(size) };
    each_subset(board.cube(), search.changes(board), family, size, room, |subset| {
        let removed = subset.victims(board.cube()).map(Node::candidate).collect();
        search.offer(technique, Effect::Remove(removed), || subset.reason(board.cube()))
    })
}

impl Family {
    /// The open groups that a plane needs. With fewer, the complement is the simpler subset.
    pub fn room(self, size: usize) -> usize {
        2 * size + usize::from(self == Self::Hidden)
    }
}

/// Visits the subsets that rule something out, on changed planes with at least `room` open groups.
pub(super) fn each_subset(
    cube: &Cube,
    changes: Changes,
    family: Family,
    size: usize,
    room: usize,
    mut visit: impl FnMut(Subset) -> Flow,
) -> Flow {
    if family == Family::Fish {
        for kind in [HouseKind::Column, HouseKind::Row] {
            // Fish go by their lines first and by digit second, so across planes.
            let mut fish = Vec::new();
            for digit in changes.digits.iter() {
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
    for kind in SCAN_ORDER {
        for house in House::of_kind(kind).filter(|it| !(it.cells() & changes.cells).is_empty()) {
            match family {
                Family::Naked => scan(cube, Plane::Cells(house), size, room, &mut visit)?,
                _ => scan(cube, Plane::Digits(house), size, room, &mut visit)?,
            }
        }
    }
    GO_ON
}

/// The one routine behind all three families.
#[inline]
fn scan(
    cube: &Cube,
    plane: Plane,
    size: usize,
    room: usize,
    visit: &mut impl FnMut(Subset) -> Flow,
) -> Flow {
    let open: [Slots; 9] = std::array::from_fn(|member| cube.open(plane.group(member)));
    if open.iter().filter(|slots| !slots.is_empty()).count() < room {
        return GO_ON;
    }
    let eligible = Slots::matching(|member| (2..=size).contains(&open[member].len()));
    each_combination(&open, eligible, size, size, &mut |members, options| {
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
    visit: &mut impl FnMut(Slots, Slots) -> Flow,
) -> Flow {
    fn extend(
        sets: &[Slots; 9],
        eligible: Slots,
        (count, width): (usize, usize),
        (chosen, union): (Slots, Slots),
        visit: &mut impl FnMut(Slots, Slots) -> Flow,
    ) -> Flow {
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

impl Subset {
    /// The open nodes of some of the plane's groups in some of their slots.
    fn nodes(self, cube: &Cube, members: Slots, slots: Slots) -> impl Iterator<Item = Node> {
        let groups = members.iter().map(move |member| self.plane.group(member));
        groups.flat_map(move |group| group.nodes(cube.open(group) & slots))
    }

    /// The nodes that the subset rules out.
    pub fn victims(self, cube: &Cube) -> impl Iterator<Item = Node> {
        self.nodes(cube, Slots::ALL - self.members, self.options)
    }

    /// The nodes of an earlier cube that had to go for the subset to appear.
    pub fn obstacles(self, earlier: &Cube) -> impl Iterator<Item = Node> {
        self.nodes(earlier, self.members, Slots::ALL - self.options)
    }

    pub fn pattern(self, cube: &Cube) -> CandidateSet {
        self.nodes(cube, self.members, self.options).map(Node::candidate).collect()
    }

    /// `row 1, 2 and 5 can only go in A1 and B1`.
    pub fn words(self, names: &Names) -> String {
        let cells = |house: House, slots: Slots| {
            names.all_of(slots.iter().map(|slot| house.cell(slot)).collect::<CellSet>())
        };
        match self.plane {
            Plane::Cells(house) => format!(
                "{}, {} can only hold {}",
                names.house(house),
                cells(house, self.members),
                all_of(self.options.digits()),
            ),
            Plane::Digits(house) => format!(
                "{}, {} can only go in {}",
                names.house(house),
                all_of(self.members.digits()),
                cells(house, self.options),
            ),
            Plane::Lines(kind, digit) => format!(
                "{}, {digit} can only go in {}",
                Area::new(kind, self.members).words(names),
                Area::new(crosswise(kind), self.options).words(names),
            ),
        }
    }

    fn reason(self, cube: &Cube) -> Reason {
        let (area, consequence) = match self.plane {
            Plane::Cells(house) => (Area::from(house), "those digits can go nowhere else in it"),
            Plane::Digits(house) => (Area::from(house), "no other digit fits there"),
            Plane::Lines(kind, _) => (
                Area::new(kind, self.members),
                match kind {
                    HouseKind::Row => "no other row can have it in those columns",
                    _ => "no other column can have it in those rows",
                },
            ),
        };
        let words = move |names: &Names| format!("In {}, so {consequence}.", self.words(names));
        let reason = Reason::new(area, self.pattern(cube), words).within(area.houses());
        match self.plane {
            Plane::Lines(kind, _) => {
                reason.within(Area::new(crosswise(kind), self.options).houses())
            }
            _ => reason,
        }
    }
}

fn crosswise(kind: HouseKind) -> HouseKind {
    if kind == HouseKind::Row { HouseKind::Column } else { HouseKind::Row }
}

//! The suppositions from which a forcing chain may start.

use super::case::Case;
use crate::logic::cube::{Cube, Group, Node, Slots};
use crate::logic::link::{Fact, FactSet};
use crate::logic::techniques::chains::branch::Power;
use crate::logic::techniques::chains::forcing::Kind;

/// Where a forcing chain starts. They are ordered as they win a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Start {
    pub kind: Kind,
    /// The node supposed, or the first of the alternatives.
    pub node: Node,
    /// For a group, where it comes in the node's seats. For a contradiction, 0 for on and 1 for off.
    choice: u8,
}

impl Start {
    /// Every start of a dynamic chain.
    pub fn all(cube: &Cube, open: &[Node], power: Power) -> Vec<Self> {
        let mut starts = Vec::with_capacity(5 * open.len());
        for &node in open {
            let sizes = node.seats().map(|(group, _)| cube.open(group).len());
            if sizes[0] < 2 {
                continue;
            }
            starts.push(Self { kind: Kind::Contradiction, node, choice: 0 });
            // Unless patterns or inner chains may appear, only a strong link leads on from an off node.
            if power == Power::Plus || sizes.contains(&2) {
                starts.push(Self { kind: Kind::Contradiction, node, choice: 1 });
                if sizes[0] >= 3 {
                    starts.push(Self { kind: Kind::Double, node, choice: 0 });
                }
            }
            for (&(group, slot), seat) in node.seats().iter().zip(0..) {
                if cube.open(group).lowest() == slot.lowest() && sizes[usize::from(seat)] >= 2 {
                    starts.push(Self::of_seat(node, seat));
                }
            }
        }
        starts
    }

    pub fn of_group(cube: &Cube, group: Group) -> Self {
        let node = group.node(cube.open(group).lowest());
        Self::of_seat(node, node.seats().iter().take_while(|seat| seat.0 != group).count() as u8)
    }

    fn of_seat(node: Node, seat: u8) -> Self {
        Self { kind: if seat == 0 { Kind::Cell } else { Kind::Region }, node, choice: seat }
    }

    /// The group whose nodes are the alternatives.
    pub fn group(self) -> Option<Group> {
        matches!(self.kind, Kind::Cell | Kind::Region)
            .then(|| self.node.seats()[usize::from(self.choice)].0)
    }

    #[inline]
    pub fn suppositions(self, cube: &Cube) -> impl Iterator<Item = Fact> + Clone + use<> {
        let both = [Fact::on(self.node), Fact::off(self.node)];
        let (group, _) = self.node.seats()[usize::from(self.choice)];
        let slots = match self.kind {
            Kind::Double => Slots::from_bits(0b11),
            Kind::Contradiction => Slots::of(self.choice.into()),
            Kind::Cell | Kind::Region => cube.open(group),
        };
        let is_group = self.group().is_some();
        slots.iter().map(move |slot| if is_group { Fact::on(group.node(slot)) } else { both[slot] })
    }

    /// The facts that follow in every case, if there are any.
    #[inline]
    pub fn common<'a>(self, cube: &Cube, case: impl Fn(Fact) -> &'a Case) -> Option<FactSet> {
        let mut known = self.suppositions(cube).map(|supposed| &case(supposed).branch.known);
        let mut common = *known.next()?;
        known.all(|known| common.intersect(known)).then_some(common)
    }
}

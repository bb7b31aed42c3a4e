//! Growing a case with the help of inner chains, whose own cases grow in the same way.

use std::cell::OnceCell;

use super::case::{Case, Nesting};
use super::loops::adopt_loops;
use super::reach;
use super::stall::Stall;
use super::start::Start;
use super::survey::{survey, victims};
use crate::grid::Cell9;
use crate::logic::cube::{Cube, Group, Node};
use crate::logic::link::{Cause, Fact, Through};
use crate::logic::techniques::chains::branch::{Grower, Power};

/// A kind of inner chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Helper {
    Loops,
    /// Cell and region chains.
    Groups,
    Dynamic,
    /// Dynamic-plus chains that have loops inside them.
    Nested,
}

/// The nodes that can be part of a chain. One that a case has turned on is alone in all its groups.
pub(super) fn open_nodes(cube: &Cube) -> Vec<Node> {
    let mut open = Vec::with_capacity(256);
    let is_alone = |node: Node| node.seats().iter().all(|&(group, slot)| cube.open(group) == slot);
    for cell in Cell9::all().map(Group::of_cell) {
        if !(cube.open(cell).is_single() && cube.nodes(cell).all(is_alone)) {
            open.extend(cube.nodes(cell));
        }
    }
    open
}

/// Grows the cases of one position.
pub(super) struct Nest<'a> {
    root: &'a Cube,
    grower: Grower<'a>,
    /// In the order tried.
    helpers: &'static [Helper],
}

impl<'a> Nest<'a> {
    pub fn new(root: &'a Cube, open: &[Node], power: Power, helpers: &'static [Helper]) -> Self {
        Self { root, grower: Grower::new(root, open, Through::All, power), helpers }
    }

    pub fn grow(&self, supposed: Fact, detail: Nesting) -> Case {
        let mut case = Case::new(self.grower.grow(supposed, usize::MAX));
        self.deepen(&mut case, 0, detail);
        case
    }

    pub fn on_demand(&self, detail: Nesting) -> OnDemand<'_> {
        let cases = std::iter::repeat_with(OnceCell::new).take(Fact::COUNT).collect();
        OnDemand { nest: self, detail, cases }
    }

    /// Goes on with a case in which the first `spent` helpers find nothing.
    pub fn deepen(&self, case: &mut Case, mut spent: usize, detail: Nesting) {
        while !case.branch.clashes && spent < self.helpers.len() {
            let work = self.grower.remains(&case.branch);
            let (open, before) = (open_nodes(&work), case.branch.entries.len());
            let mut stall = Stall { case, detail, root: self.root, work: &work, open: &open };
            let is_helped = self.helpers[spent..].iter().any(|&helper| {
                help(&mut stall, helper);
                stall.case.branch.entries.len() > before
            });
            if !is_helped {
                return;
            }
            self.grower.resume(&mut case.branch, work, before);
            spent = 0;
        }
    }
}

/// Cases that are grown when first asked for.
pub(super) struct OnDemand<'a> {
    nest: &'a Nest<'a>,
    detail: Nesting,
    /// By the fact supposed.
    cases: Vec<OnceCell<Box<Case>>>,
}

impl OnDemand<'_> {
    #[inline]
    pub fn get(&self, supposed: Fact) -> &Case {
        self.cases[supposed.index()].get_or_init(|| self.nest.grow(supposed, self.detail).into())
    }
}

fn help(stall: &mut Stall, helper: Helper) {
    let Stall { work, open, detail, .. } = *stall;
    match helper {
        Helper::Loops => {
            let victims = reach::loop_victims(work, open);
            if detail == Nesting::Sketch {
                stall.sketch(victims.into_iter());
            } else if !victims.is_empty() {
                adopt_loops(stall);
            }
        }
        Helper::Groups => {
            let (mut starts, victims): (Vec<_>, Vec<_>) = reach::group_victims(work, open)
                .into_iter()
                .map(|(group, victim)| (Start::of_group(work, group), victim))
                // The scale passes over a group whose first node is one of two in its cell.
                .filter(|(start, _)| work.open(Group::of_cell(start.node.cell())).len() > 2)
                .unzip();
            if detail == Nesting::Sketch {
                stall.sketch(victims.into_iter());
            } else if !starts.is_empty() {
                starts.dedup();
                adopt_chains(stall, &starts, Power::Static, &[]);
            }
        }
        Helper::Dynamic => {
            adopt_chains(stall, &Start::all(work, open, Power::Dynamic), Power::Dynamic, &[]);
        }
        Helper::Nested => {
            adopt_chains(
                stall,
                &Start::all(work, open, Power::Plus),
                Power::Plus,
                &[Helper::Loops],
            );
        }
    }
}

/// Gives the case the simplest forcing chain for each node that one rules out.
fn adopt_chains(stall: &mut Stall, starts: &[Start], power: Power, helpers: &'static [Helper]) {
    let Stall { work, open, detail, .. } = *stall;
    let inner = Nest::new(work, open, power, helpers);
    let cases = inner.on_demand(detail);
    let case = |supposed| cases.get(supposed);
    let mut walk = Vec::new();
    for finding in survey(work, starts, case) {
        let victims = victims(work, finding.conclusion);
        if !stall.needs(victims.clone()) {
            continue;
        }
        let mut ends = finding.ends(work, case);
        ends.sort_by_key(|(_, end)| !end.is_on());
        walk.clear();
        ends.into_iter().for_each(|(case, end)| case.walk_back(end, &mut walk));
        let mut parents = stall.taken_from(walk.iter().filter_map(|link| match link.cause {
            Cause::Supposed => finding.start.group(),
            _ => link.strong_group(),
        }));
        // The scale does not count what the chain's own helpers need, but a reader must be shown it.
        if detail == Nesting::Told && power == Power::Plus && !parents.is_empty() {
            parents = stall.taken_from(Cell9::all().map(Group::of_cell));
        }
        let argument = || finding.reason(work, case).argument;
        stall.adopt(victims, parents, finding.complexity as usize, &walk, argument);
    }
}

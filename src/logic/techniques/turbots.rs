//! Two strong links of one digit, joined by a weak link: one of the two free ends is true.

use crate::grid::{CellSet9, Digit9, House, HouseKind};
use crate::logic::argument::Argument;
use crate::logic::candidate::CandidateSet;
use crate::logic::chain::{Cluster, StrongLink, Within};
use crate::logic::inquiry::{GO_ON, Inquiry, Sought};
use crate::logic::position::{Effect, Position, shared_houses};
use crate::logic::reason::Reason;
use crate::logic::technique::Technique;

/// Skyscrapers, two-string kites, or turbot fish, which include those two.
pub fn find(position: &Position, inquiry: &mut Inquiry, technique: Technique) -> Sought {
    for digit in inquiry.changes.digits.iter() {
        let links = StrongLink::conjugates(position, digit);
        for (index, &first) in links.iter().enumerate() {
            for &second in links[index + 1..].iter().filter(|it| first.to.excludes(it.from)) {
                if technique == Technique::TurbotFish || name([first, second]) == technique {
                    offer(position, inquiry, technique, [first, second], Argument::Turbot)?;
                }
            }
        }
    }
    GO_ON
}

fn name([first, second]: [StrongLink; 2]) -> Technique {
    use HouseKind::{Box, Column, Row};
    let share = |one: Cluster, other: Cluster, kind| {
        shared_houses(one.cells | other.cells).any(|house| house.kind() == kind)
    };
    // With level tops as well as a level base, it is an X-wing.
    let stands_on =
        |kind| share(first.to, second.from, kind) && !share(first.from, second.to, kind);
    match [first, second].map(|link| link.house().map_or(Box, House::kind)) {
        [Row, Row] if stands_on(Column) => Technique::Skyscraper,
        [Column, Column] if stands_on(Row) => Technique::Skyscraper,
        [Row, Column] | [Column, Row] if share(first.to, second.from, Box) => {
            Technique::TwoStringKite
        }
        _ => Technique::TurbotFish,
    }
}

/// The second link lies in a box, in which the digit keeps to one row and one column.
pub fn empty_rectangle(position: &Position, inquiry: &mut Inquiry) -> Sought {
    for digit in inquiry.changes.digits.iter() {
        let links = StrongLink::conjugates(position, digit);
        for the_box in House::of_kind(HouseKind::Box) {
            for arms in crosses(position, digit, the_box) {
                let cluster = |cells| Cluster { digit, cells: cells & position.places(digit) };
                let from = cluster(the_box.cells() & (arms[0].cells() - arms[1].cells()));
                let to = cluster(the_box.cells() & arms[1].cells());
                let in_box = StrongLink { from, to, within: Within::House(the_box) };
                let meets_arm = |link: &&StrongLink| {
                    link.house().is_some_and(|line| line.kind() == arms[1].kind())
                        && !(link.to.cells & arms[0].cells()).is_empty()
                        && ((link.from.cells | link.to.cells) & the_box.cells()).is_empty()
                };
                for &link in links.iter().filter(meets_arm) {
                    offer(position, inquiry, Technique::EmptyRectangle, [link, in_box], |links| {
                        Argument::EmptyRectangle { links, arms }
                    })?;
                }
            }
        }
    }
    GO_ON
}

/// The pairs of lines, either way round, that between them hold the digit's places in the box.
fn crosses(position: &Position, digit: Digit9, the_box: House) -> impl Iterator<Item = [House; 2]> {
    let places = position.places(digit) & the_box.cells();
    let holds = move |cells: CellSet9| (places - cells).is_empty();
    let crosses = the_box.cells().iter().map(|centre| centre.houses());
    crosses
        .filter(move |[_, row, column]| {
            holds(row.cells() | column.cells()) && !holds(row.cells()) && !holds(column.cells())
        })
        .flat_map(|[_, row, column]| [[row, column], [column, row]])
}

fn offer(
    position: &Position,
    inquiry: &mut Inquiry,
    technique: Technique,
    links @ [first, second]: [StrongLink; 2],
    argument: impl Fn([StrongLink; 2]) -> Argument,
) -> Sought {
    let [one, other] = links.map(|link| link.from.cells | link.to.cells);
    if !(one & other).is_empty() {
        return GO_ON;
    }
    let digit = first.from.digit;
    let removed = position.seeing(digit, first.from.cells | second.to.cells) - one - other;
    inquiry.offer(technique, Effect::Remove(CandidateSet::of(digit, removed)), || {
        Reason::linking(&links, false, argument(links)).into_one_pattern()
    })
}

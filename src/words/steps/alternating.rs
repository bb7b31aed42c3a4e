//! Alternating chains, a link to a line.

use super::narrator::Narrator;
use crate::grid::DigitSet;
use crate::logic::chain::{Cluster, StrongLink, Within};
use crate::words::voice::phrase;
use crate::words::voice::say;

impl Narrator<'_> {
    /// `A1 or B1 is 5`.
    fn holds(self, cluster: Cluster) -> String {
        let (cells, digit) = (self.any_cell(cluster.cells), self.digit(cluster.digit));
        say!(self.voice, "step-holds", cells, digit)
    }

    /// `A1 and B1 are not 5`.
    fn lacks(self, cluster: Cluster) -> String {
        let (cells, digit) = (self.all_cells(cluster.cells), self.digit(cluster.digit));
        say!(self.voice, "step-lacks", cells, count = cluster.cells.len(), digit)
    }

    fn strong_link(self, link: StrongLink) -> String {
        let cause = match link.within {
            Within::Cell => phrase!(self.voice, "step-strong-link-cell").into(),
            Within::House(house) => say!(
                self.voice,
                "step-strong-link-house",
                count = link.to.cells.len(),
                house = self.house(house)
            ),
            Within::Set(set) => say!(
                self.voice,
                "step-strong-link-set",
                cells = self.all_cells(set.cells),
                digits = self.all_digits(set.digits - DigitSet::of(link.from.digit))
            ),
        };
        let fact = self.holds(link.to);
        say!(self.voice, "step-strong-link", fact, cause)
    }

    fn weak_link(self, from: Cluster, to: Cluster) -> String {
        let cause = if from.digit == to.digit {
            let count = to.cells.len();
            let cells = self.all_cells(from.cells);
            say!(self.voice, "step-weak-link-as-seen", count, cells)
        } else {
            say!(self.voice, "step-weak-link-as-filled", it = self.digit(from.digit))
        };
        let fact = self.lacks(to);
        say!(self.voice, "step-weak-link", fact, cause)
    }

    pub fn alternating(self, links: &[StrongLink], is_loop: bool) -> String {
        let (voice, start, end) = (self.voice, links[0].from, links[links.len() - 1].to);
        let mut lines = vec![say!(voice, "step-alternating-suppose", it = self.lacks(start))];
        for (index, &link) in links.iter().enumerate() {
            lines.push(self.strong_link(link));
            if let Some(next) = links.get(index + 1).or(links.first().filter(|_| is_loop)) {
                lines.push(self.weak_link(link.to, next.from));
            }
        }
        let (first, last) = (self.holds(start), self.holds(end));
        if is_loop {
            lines.push(phrase!(voice, "step-alternating-closes-loop").into());
            if links.iter().any(|link| matches!(link.within, Within::Set(_))) {
                lines.push(phrase!(voice, "step-alternating-loop-of-sets").into());
            }
        } else if start == end {
            lines.push(say!(voice, "step-alternating-contradicts-start", first));
        } else {
            lines.push(say!(voice, "step-alternating-either-end", first, last));
        }
        lines.join("\n")
    }
}

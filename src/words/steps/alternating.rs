//! Alternating chains, a link to a line.

use super::narrator::Narrator;
use crate::grid::DigitSet;
use crate::logic::chain::{Cluster, StrongLink, Within};
use crate::words::voice::say;

impl Narrator<'_> {
    /// `A1 or B1 is 5`.
    fn holds(self, cluster: Cluster) -> String {
        let (cells, digit) = (self.any_cell(cluster.cells), self.digit(cluster.digit));
        say!(self.voice, "{cells} is {digit}", "{cells}が{digit}")
    }

    /// `A1 and B1 are not 5`.
    fn lacks(self, cluster: Cluster) -> String {
        let (cells, digit) = (self.all_cells(cluster.cells), self.digit(cluster.digit));
        let verb = if cluster.single().is_some() { "is" } else { "are" };
        say!(self.voice, "{cells} {verb} not {digit}", "{cells}は{digit}ではない")
    }

    fn strong_link(self, link: StrongLink) -> String {
        let cause = match link.within {
            Within::Cell => self.voice.pick("its last candidate", "最後の候補なので").into(),
            Within::House(house) => say!(
                self.voice,
                "the last place{s} in {house}",
                "{house}でほかに場所がないので{s}",
                s = if link.to.single().is_some() { "" } else { self.voice.pick("s", "") },
                house = self.house(house),
            ),
            Within::Set(set) => say!(
                self.voice,
                "as {cells} are left with {digits}",
                "{cells}には{digits}しか残らないので",
                cells = self.all_cells(set.cells),
                digits = self.all_digits(set.digits - DigitSet::of(link.from.digit)),
            ),
        };
        let fact = self.holds(link.to);
        say!(self.voice, "Then {fact}, {cause} (strong link).", "{cause}、{fact}です（強リンク）。")
    }

    fn weak_link(self, from: Cluster, to: Cluster) -> String {
        let cause = if from.digit == to.digit {
            let subject = if to.single().is_some() { "it sees" } else { "they see" };
            let cells = self.all_cells(from.cells);
            say!(self.voice, "as {subject} {cells}", "{cells}から見えるので")
        } else {
            say!(self.voice, "as it is {it}", "{it}が入るので", it = self.digit(from.digit))
        };
        let fact = self.lacks(to);
        say!(
            self.voice,
            "Then {fact}, {cause} (weak link).",
            "{cause}、{fact}ことになります（弱リンク）。"
        )
    }

    pub fn alternating(self, links: &[StrongLink], is_loop: bool) -> String {
        let (voice, start, end) = (self.voice, links[0].from, links[links.len() - 1].to);
        let mut lines =
            vec![say!(voice, "Suppose {it}.", "{it}と仮定します。", it = self.lacks(start))];
        for (index, &link) in links.iter().enumerate() {
            lines.push(self.strong_link(link));
            if let Some(next) = links.get(index + 1).or(links.first().filter(|_| is_loop)) {
                lines.push(self.weak_link(link.to, next.from));
            }
        }
        let (first, last) = (self.holds(start), self.holds(end));
        if is_loop {
            lines.push(voice.pick(
                "That closes a loop, so one end of each weak link is true, and a candidate that clashes with both ends is false.",
                "これでループが閉じるので、どの弱リンクも片方の端が成り立ちます。その両端と両立しない候補は消せます。",
            ).into());
            if links.iter().any(|link| matches!(link.within, Within::Set(_))) {
                lines.push(voice.pick(
                    "Cells that were left with as many digits also hold those that the loop does not use.",
                    "数字が絞られたマスの組には、ループが使わない残りの数字も必ず入ります。",
                ).into());
            }
        } else if start == end {
            lines.push(say!(
                voice,
                "That contradicts the start, so {first}.",
                "これは仮定と矛盾するので、{first}です。"
            ));
        } else {
            lines.push(say!(
                voice,
                "So either {first} or {last}, and a candidate that clashes with both is false.",
                "よって「{first}」か「{last}」のどちらかが成り立ち、その両方と両立しない候補は消せます。"
            ));
        }
        lines.join("\n")
    }
}

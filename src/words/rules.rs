//! Which rules a grid was taken to have.

use super::voice::{Say, Voice, say};
use crate::grid::{RuleSet, Variant};

/// Such as `6x6 with 2x3 boxes`, `diagonal 9x9` or `jigsaw 8x8`.
impl Say for RuleSet {
    fn say(&self, voice: Voice) -> String {
        let side = self.size;
        let kind = match self.variant {
            Variant::Classic => format!("{side}x{side}"),
            Variant::Diagonal => {
                say!(voice, "diagonal {side}x{side}", "{side}x{side}の対角線ナンプレ")
            }
            Variant::Jigsaw => {
                say!(voice, "jigsaw {side}x{side}", "{side}x{side}のジグソーナンプレ")
            }
        };
        match self.boxes {
            Some((rows, columns)) if rows != columns => say!(
                voice,
                "{kind} with {rows}x{columns} boxes",
                "{kind}（ブロックは{rows}行{columns}列）"
            ),
            _ => kind,
        }
    }
}

impl Voice {
    /// Such as `Read as 6x6 with 2x3 boxes (12) and jigsaw 9x9 (1)`.
    pub fn read_as(self, counts: impl Iterator<Item = (RuleSet, u64)>) -> String {
        let kinds = counts.map(|(rules, count)| {
            let (rules, count) = (rules.say(self), super::phrases::grouped(count));
            say!(self, "{rules} ({count})", "{rules} {count}問")
        });
        say!(self, "Read as {kinds}", "適用したルール: {kinds}", kinds = self.all_of(kinds))
    }
}

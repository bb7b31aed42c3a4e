//! Loops and forcing chains: suppose that a node is true or false, and follow the links.
//!
//! Two nodes of a group have a weak link: if one is true, the other is false. If they are the
//! group's only open nodes the link is also strong: if one is false, the other is true.

mod branch;
mod flood;
pub(super) mod forcing;
mod link;
pub(super) mod loops;
mod trace;

use std::ops::Range;

use crate::logic::cube::{Group, Node, Slots};

/// Which of a node's four groups may link it to others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Through {
    Cell,
    Houses,
    All,
}

impl Through {
    /// Where those groups come in [`Node::seats`].
    #[inline]
    fn range(self) -> Range<usize> {
        match self {
            Self::Cell => 0..1,
            Self::Houses => 1..4,
            Self::All => 0..4,
        }
    }

    #[inline]
    fn seats(self, node: Node) -> &'static [(Group, Slots)] {
        &node.seats()[self.range()]
    }
}

/// The tenths added to the rating of a chain that rests on `complexity` facts.
fn length_bonus(complexity: usize) -> usize {
    const THRESHOLDS: [usize; 20] =
        [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512, 768, 1024, 1536, 2048, 3072];
    THRESHOLDS.iter().take_while(|&threshold| complexity > threshold + 2).count()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_bonus_rises_past_each_threshold() {
        let bonuses = [4, 6, 7, 8, 9, 10, 11, 14, 15, 130, 131].map(super::length_bonus);
        assert_eq!(bonuses, [0, 0, 1, 1, 2, 2, 3, 3, 4, 10, 11]);
    }
}

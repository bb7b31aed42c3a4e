//! The catalogue of techniques: their names, ratings and scores.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::Rating;

struct Facts {
    name: &'static str,
    title: &'static str,
    tenths: RangeInclusive<u8>,
    first_score: u32,
    later_score: u32,
}

macro_rules! catalogue {
    ($($variant:ident $name:literal $title:literal, $tenths:expr, $first:literal / $later:literal;)*) => {
        /// A way to place a digit or remove candidates. They are ordered as they are tried.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = concat!($title, ", named `", $name, "`.")] $variant,)*
        }

        impl Technique {
            /// Every technique, in the order tried.
            pub const ALL: &[Self] = &[$(Self::$variant),*];
        }

        static FACTS: &[Facts] = &[$(Facts {
            name: $name,
            title: $title,
            tenths: $tenths,
            first_score: $first,
            later_score: $later,
        }),*];
    };
}

// Name, title, ratings in tenths, and the score of the first / each later use.
catalogue! {
    FullHouse "full-house" "Full house", 10..=10, 100 / 100;
    HiddenSingle "hidden-single" "Hidden single", 12..=15, 100 / 100;
    DirectPointing "direct-pointing" "Direct pointing", 17..=17, 350 / 200;
    DirectClaiming "direct-claiming" "Direct claiming", 19..=19, 350 / 200;
    DirectHiddenPair "direct-hidden-pair" "Direct hidden pair", 20..=20, 500 / 300;
    NakedSingle "naked-single" "Naked single", 23..=23, 100 / 100;
    DirectHiddenTriple "direct-hidden-triple" "Direct hidden triple", 25..=25, 700 / 450;
    Pointing "pointing" "Pointing", 26..=26, 350 / 200;
    Claiming "claiming" "Claiming", 28..=28, 350 / 200;
    NakedPair "naked-pair" "Naked pair", 30..=30, 750 / 500;
    XWing "x-wing" "X-wing", 32..=32, 2800 / 1600;
    HiddenPair "hidden-pair" "Hidden pair", 34..=34, 1500 / 1200;
    NakedTriple "naked-triple" "Naked triple", 36..=36, 2000 / 1400;
    Swordfish "swordfish" "Swordfish", 38..=38, 8000 / 6000;
    HiddenTriple "hidden-triple" "Hidden triple", 40..=40, 2400 / 1600;
    XyWing "xy-wing" "XY-wing", 42..=42, 3000 / 1800;
    XyzWing "xyz-wing" "XYZ-wing", 44..=44, 3400 / 2000;
    UniqueRectangle "unique-rectangle" "Unique rectangle", 45..=48, 3400 / 2000;
    UniqueLoop "unique-loop" "Unique loop", 46..=53, 4000 / 2100;
    NakedQuad "naked-quad" "Naked quad", 50..=50, 5000 / 4000;
    Jellyfish "jellyfish" "Jellyfish", 52..=52, 10000 / 8000;
    HiddenQuad "hidden-quad" "Hidden quad", 54..=54, 7000 / 5000;
    Bug "bug" "Bivalue universal grave", 56..=62, 4000 / 2100;
    AlignedPair "aligned-pair-exclusion" "Aligned pair exclusion", 62..=62, 6000 / 4000;
    ContinuousLoop "continuous-loop" "Continuous loop", 65..=87, 4200 / 2100;
    WeakLoop "weak-loop" "Weak loop", 66..=87, 4200 / 2100;
    StrongLoop "strong-loop" "Strong loop", 66..=87, 4200 / 2100;
    AlignedTriple "aligned-triple-exclusion" "Aligned triple exclusion", 75..=75, 9000 / 6000;
    Nishio "nishio" "Nishio", 75..=90, 9000 / 6000;
    CellChain "cell-chain" "Cell forcing chain", 80..=100, 10000 / 7000;
    RegionChain "region-chain" "Region forcing chain", 80..=100, 10000 / 7000;
    DynamicChain "dynamic-chain" "Dynamic forcing chain", 85..=105, 12000 / 9000;
    DynamicPlusChain "dynamic-plus-chain" "Dynamic-plus forcing chain", 90..=110, 15000 / 12000;
    Guess "guess" "Guess", 255..=255, 50000 / 50000;
}

/// Names that stand for several techniques.
const FAMILIES: &[(&str, &[Technique])] = {
    use Technique::*;
    &[
        ("singles", &[FullHouse, HiddenSingle, NakedSingle]),
        ("locked-candidates", &[Pointing, Claiming]),
        ("naked-subsets", &[NakedPair, NakedTriple, NakedQuad]),
        ("hidden-subsets", &[HiddenPair, HiddenTriple, HiddenQuad]),
        ("subsets", &[NakedPair, HiddenPair, NakedTriple, HiddenTriple, NakedQuad, HiddenQuad]),
        ("fish", &[XWing, Swordfish, Jellyfish]),
        ("wings", &[XyWing, XyzWing]),
        ("uniqueness", &[UniqueRectangle, UniqueLoop, Bug]),
        ("aligned-exclusion", &[AlignedPair, AlignedTriple]),
        ("loops", &[ContinuousLoop, WeakLoop, StrongLoop]),
        ("forcing-chains", &[Nishio, CellChain, RegionChain, DynamicChain, DynamicPlusChain]),
    ]
};

impl Technique {
    /// The stable name, such as `hidden-single`.
    pub fn name(self) -> &'static str {
        self.facts().name
    }

    /// The name for people, such as `Hidden single`.
    pub fn title(self) -> &'static str {
        self.facts().title
    }

    /// The technique of this name, or the members of the family of this name.
    pub(crate) fn matching(name: &str) -> Result<Vec<Self>, ParseTechniqueError> {
        if let Some((_, members)) = FAMILIES.iter().find(|(family, _)| same_name(family, name)) {
            return Ok(members.to_vec());
        }
        let technique = name.parse().map_err(|e| ParseTechniqueError { families: true, ..e })?;
        Ok(vec![technique])
    }

    /// Bounds on the rating of one such step. Those of a guess lie above every real rating.
    pub(crate) fn rating_range(self) -> RangeInclusive<Rating> {
        self.base_rating()..=Rating::from_tenths(*self.facts().tenths.end())
    }

    pub(super) fn base_rating(self) -> Rating {
        Rating::from_tenths(*self.facts().tenths.start())
    }

    /// What this many uses add to a puzzle's score.
    pub(super) fn score(self, uses: u32) -> u32 {
        let Facts { first_score, later_score, .. } = self.facts();
        uses.checked_sub(1).map_or(0, |later| first_score + later * later_score)
    }

    fn facts(self) -> &'static Facts {
        &FACTS[self as usize]
    }
}

/// Compares names without regard to case, separators or a plural.
fn same_name(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|name| name.to_lowercase().replace([' ', '-', '_'], ""));
    one.strip_suffix('s').unwrap_or(&one) == other.strip_suffix('s').unwrap_or(&other)
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Technique {
    type Err = ParseTechniqueError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |each: &Self| same_name(each.name(), text) || same_name(each.title(), text);
        let technique = Self::ALL.iter().copied().find(named);
        technique.ok_or_else(|| ParseTechniqueError { text: text.to_owned(), families: false })
    }
}

/// Some text is not the name of a technique. The message lists the names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseTechniqueError {
    text: String,
    families: bool,
}

impl fmt::Display for ParseTechniqueError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = Technique::ALL.iter().map(|technique| technique.name()).collect();
        write!(f, "{:?} is not a technique: choose from {}", self.text, names.join(", "))?;
        if self.families {
            let names: Vec<_> = FAMILIES.iter().map(|&(name, _)| name).collect();
            write!(f, "; or a family: {}", names.join(", "))?;
        }
        Ok(())
    }
}

impl std::error::Error for ParseTechniqueError {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn families_and_single_names_both_match() {
        let locked = vec![Technique::Pointing, Technique::Claiming];
        assert_eq!(Technique::matching("Locked Candidates"), Ok(locked));
        assert_eq!(Technique::matching("xwing"), Ok(vec![Technique::XWing]));
        let message = Technique::matching("shark").unwrap_err().to_string();
        assert!(message.contains("swordfish") && message.contains("locked-candidates"));
    }
}

//! Ratings, and the levels into which they fall.

use crate::names::{ParseError, named, serde_as_text};
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// How hard a step or a puzzle is on the Sudoku Explainer scale. Prints as `2.6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Rating(u8);

serde_as_text!(Rating);

impl Rating {
    /// Below every rating that is given.
    pub const MIN: Self = Self(0);
    /// Above every rating that is given.
    pub const MAX: Self = Self(u8::MAX);

    pub(crate) const fn from_tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    /// The rating as a number.
    pub fn as_f64(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    pub(super) const fn plus_tenths(self, tenths: usize) -> Self {
        Self(self.0.saturating_add(tenths as u8))
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

impl FromStr for Rating {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let tenths = text.trim().parse::<f64>().map_or(f64::NAN, |number| number * 10.0);
        if (0.0..=255.0).contains(&tenths) && (tenths - tenths.round()).abs() < 1e-6 {
            Ok(Self(tenths.round() as u8))
        } else {
            Err(ParseError::Rating(text.into()))
        }
    }
}

named! {
    /// A band of ratings with an everyday name.
    #[non_exhaustive]
    pub enum Level {
        /// Up to 1.5: hidden singles are enough.
        Easy,
        /// Up to 2.5: no pencil marks are needed.
        Medium,
        /// Up to 4.4: locked candidates, subsets, fish and wings.
        Hard,
        /// Up to 6.2: uniqueness arguments, quads and aligned pairs.
        Expert,
        /// Up to 7.5: loops.
        Master,
        /// Above 7.5: chains that branch.
        Extreme,
    }
}

impl Level {
    /// The level in which a rating falls.
    pub fn of(rating: Rating) -> Self {
        let level = Self::ALL.iter().find(|level| level.rating_range().contains(&rating));
        level.copied().unwrap_or(Self::Extreme)
    }

    /// The ratings that fall in this level.
    pub const fn rating_range(self) -> RangeInclusive<Rating> {
        let (lowest, highest) = match self {
            Self::Easy => (0, 15),
            Self::Medium => (16, 25),
            Self::Hard => (26, 44),
            Self::Expert => (45, 62),
            Self::Master => (63, 75),
            Self::Extreme => (76, Rating::MAX.0),
        };
        Rating(lowest)..=Rating(highest)
    }
}

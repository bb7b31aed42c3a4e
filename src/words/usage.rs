//! Requests that make no sense.

use super::{Say, ShapeUsage, Voice, say};
use crate::generator::ImpossibleOrder;
use crate::names::ParseError;
use crate::sheet::GridRange;

#[derive(Debug)]
pub enum Usage {
    Shape(ShapeUsage),
    RangesOverlap(GridRange, GridRange),
    Technique(ParseError),
    Order(ImpossibleOrder),
    NotACount,
    NotSeconds,
    NoClassicToTime,
    NotClues,
    NotAMix,
}

impl Say for Usage {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::Shape(usage) => usage.say(voice),
            Self::RangesOverlap(one, other) => {
                say!(voice, "usage-ranges-overlap", one, other)
            }
            Self::Technique(error) => error.say(voice),
            Self::Order(objection) => objection.say(voice),
            Self::NotACount => {
                say!(voice, "usage-not-acount")
            }
            Self::NoClassicToTime => say!(voice, "usage-no-classic-to-time"),
            Self::NotSeconds => {
                say!(voice, "usage-not-seconds")
            }
            Self::NotAMix => say!(voice, "usage-not-amix"),
            Self::NotClues => say!(voice, "usage-not-clues"),
        }
    }
}

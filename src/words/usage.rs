//! Requests that make no sense.

use super::{Say, ShapeUsage, Voice, say};
use crate::generator::ImpossibleOrder;
use crate::logic::ParseTechniqueError;
use crate::sheet::GridRange;

#[derive(Debug)]
pub enum Usage {
    Shape(ShapeUsage),
    RangesOverlap(GridRange, GridRange),
    Technique(ParseTechniqueError),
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
                say!(
                    voice,
                    "--range {one} and --range {other} overlap",
                    "--range {one} と --range {other} が重なっています"
                )
            }
            Self::Technique(error) => error.say(voice),
            Self::Order(objection) => objection.say(voice),
            Self::NotACount => {
                say!(voice, "give a whole number from 1 up", "1以上の整数を指定してください")
            }
            Self::NoClassicToTime => say!(
                voice,
                "no classic 9x9 found, and only those are timed",
                "標準の 9×9 がありません。測れるのはそれだけです"
            ),
            Self::NotSeconds => {
                say!(voice, "give a number of seconds above 0", "0より大きい秒数を指定してください")
            }
            Self::NotAMix => say!(
                voice,
                "give levels and counts, such as easy=10,hard=5",
                "easy=10,hard=5 のようにレベルと数を指定してください"
            ),
            Self::NotClues => say!(
                voice,
                "give a number such as 30, or a range such as 24..28",
                "30 のような数か、24..28 のような範囲を指定してください"
            ),
        }
    }
}

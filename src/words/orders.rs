//! Why no puzzle can meet an order.

use super::voice::phrase;
use std::ops::RangeInclusive;

use super::voice::{Say, Voice, errors, say};
use crate::generator::{ImpossibleOrder, Objection};
use crate::logic::shaped::Ladder;
use crate::logic::{Level, Rating, Technique};

errors!(ImpossibleOrder);

impl Say for ImpossibleOrder {
    fn say(&self, voice: Voice) -> String {
        match &self.0 {
            Objection::Shape(error) => error.say(voice),
            Objection::FewerCluesThan(fewest) => {
                say!(voice, "impossible-order-fewer-clues-than", fewest)
            }
            Objection::MoreCluesThan(0) => say!(voice, "impossible-order-no-clues"),
            Objection::MoreCluesThan(most) => {
                say!(voice, "impossible-order-more-clues-than", most)
            }
            Objection::CluesBackwards => say!(voice, "impossible-order-clues-backwards"),
            Objection::RatingsBackwards => {
                say!(voice, "impossible-order-ratings-backwards")
            }
            Objection::NoStepRated(asked)
                if Technique::NestedChain.rating_range().contains(asked.start()) =>
            {
                say!(voice, "impossible-order-only-rated-deeply", asked = ratings(asked, voice))
            }
            Objection::NoStepRated(asked) => {
                say!(voice, "impossible-order-no-step-rated", asked = ratings(asked, voice))
            }
            Objection::OutsideLevel(level, asked) => say!(
                voice,
                "impossible-order-outside-level",
                name = level,
                own = ratings(&level.rating_range(), voice),
                asked = ratings(asked, voice)
            ),
            Objection::AboveRating(technique, ceiling) => {
                say!(voice, "impossible-order-above-rating", technique, ceiling)
            }
            Objection::NoPractice(None) => {
                phrase!(voice, "impossible-order-nothing-to-practise").into()
            }
            Objection::NoPractice(Some(Technique::AvoidableRectangle)) => {
                phrase!(voice, "impossible-order-no-practice-avoidable-rectangle").into()
            }
            Objection::NoPractice(Some(technique)) => {
                say!(voice, "impossible-order-no-practice", technique)
            }
            Objection::PracticeOnlyClassic => {
                phrase!(voice, "impossible-order-practice-only-classic").into()
            }
            Objection::AboveLevel(technique, level) => {
                say!(voice, "impossible-order-above-level", technique, level)
            }
            Objection::NoScale => say!(voice, "impossible-order-no-scale"),
            Objection::OnlyClassic(technique) => say!(
                voice,
                "impossible-order-only-classic",
                technique,
                others = voice.all_of(Ladder::Plain.techniques())
            ),
            Objection::OnlyKiller(technique) => {
                say!(voice, "impossible-order-only-killer", technique)
            }
            Objection::NoSymmetry(symmetry) => {
                say!(voice, "impossible-order-no-symmetry", symmetry = symmetry.name())
            }
            Objection::TooSmallForExpert => {
                say!(voice, "impossible-order-too-small-for-expert", level = Level::Expert)
            }
            Objection::PatternSize(cells, wanted) => {
                say!(voice, "impossible-order-pattern-size", cells, wanted)
            }
            Objection::PatternForKiller => say!(voice, "impossible-order-pattern-for-killer"),
            Objection::EmptyTwins { are_rows, lines: [one, other] } => {
                say!(voice, "impossible-order-empty-twins", are_rows = *are_rows, one, other)
            }
            Objection::MapHasNoSolution => say!(voice, "impossible-order-map-has-no-solution"),
            Objection::AlwaysEasy => {
                say!(voice, "impossible-order-always-easy")
            }
        }
    }
}

fn ratings(ratings: &RangeInclusive<Rating>, voice: Voice) -> String {
    match (*ratings.start(), *ratings.end()) {
        (lowest, highest) if lowest == highest => lowest.to_string(),
        (lowest, Rating::MAX) => say!(voice, "ratings-from", lowest),
        (lowest, highest) if lowest == Rating::from_tenths(0) => {
            say!(voice, "ratings-up-to", highest)
        }
        (lowest, highest) => say!(voice, "ratings-between", lowest, highest),
    }
}

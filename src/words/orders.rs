//! Why no puzzle can meet an order.

use std::ops::RangeInclusive;

use super::voice::{Say, Voice, errors, say};
use crate::generator::{ImpossibleOrder, Objection};
use crate::logic::shaped::techniques;
use crate::logic::{Level, Rating, Technique};

errors!(ImpossibleOrder);

impl Say for ImpossibleOrder {
    fn say(&self, voice: Voice) -> String {
        match &self.0 {
            Objection::FewerCluesThan(fewest) => say!(
                voice,
                "no puzzle with fewer than {fewest} clues has exactly one solution",
                "ヒント数字が{fewest}個より少ない問題は、解が1つに決まりません"
            ),
            Objection::MoreCluesThan(most) => {
                say!(voice, "a puzzle has at most {most} clues", "ヒント数字は{most}個までです")
            }
            Objection::CluesBackwards => say!(
                voice,
                "the range of clues ends before it starts",
                "ヒント数字の個数の範囲が逆順です"
            ),
            Objection::RatingsBackwards => {
                say!(voice, "the range of ratings ends before it starts", "難易度の範囲が逆順です")
            }
            Objection::NoStepRated(asked) if Technique::NestedChain.rating_range().contains(asked.start()) => say!(
                voice,
                "new puzzles are not rated deeply, so none is rated {asked}",
                "新しく作る問題は深くは測らないので、難易度が{asked}にはなりません",
                asked = ratings(asked, voice),
            ),
            Objection::NoStepRated(asked) => say!(
                voice,
                "no step is rated {asked}, so no puzzle is",
                "難易度が{asked}の手はないので、そのような問題もありません",
                asked = ratings(asked, voice),
            ),
            Objection::OutsideLevel(level, asked) => say!(
                voice,
                "{name} puzzles are rated {own}, not {asked}",
                "{name}の問題の難易度は{own}で、{asked}にはなりません",
                name = level.say(voice),
                own = ratings(&level.rating_range(), voice),
                asked = ratings(asked, voice),
            ),
            Objection::AboveRating(technique, ceiling) => say!(
                voice,
                "{technique} is too hard for a puzzle that is rated {ceiling} at most",
                "{technique}は、難易度{ceiling}以下の問題には難しすぎます"
            ),
            Objection::NoPractice(None) => voice.pick("name a technique to practise", "練習する手筋を指定してください").into(),
            Objection::NoPractice(Some(Technique::AvoidableRectangle)) => voice.pick(
                "an avoidable rectangle rests on entries, and a position to practise on has only clues",
                "アボイダブルレクタングルには解答が必要ですが、練習用の盤面にはヒント数字しかありません",
            ).into(),
            Objection::NoPractice(Some(technique)) => say!(voice, "{technique} cannot be practised", "{technique}は練習できません"),
            Objection::PracticeOnlyClassic => voice.pick("positions to practise on are made only for the classic 9x9", "練習用の盤面を作れるのは通常の9x9だけです").into(),
            Objection::AboveLevel(technique, level) => say!(
                voice,
                "{technique} is too hard for {level} puzzles",
                "{technique}は、{level}の問題には難しすぎます",
                level = level.say(voice),
            ),
            Objection::NoScale => say!(
                voice,
                "only the classic 9x9 has ratings; ask for a level instead",
                "難易度の数値があるのは通常の9x9だけです。代わりにレベルを指定してください"
            ),
            Objection::OnlyClassic(technique) => say!(
                voice,
                "{technique} is used only on the classic 9x9; other shapes have {others}",
                "{technique}を使うのは通常の9x9だけです。ほかの盤面で使えるのは{others}です",
                others = voice.all_of(techniques()),
            ),
            Objection::TooSmallForExpert => say!(
                voice,
                "no puzzle smaller than 8x8 needs the techniques of the {level} level",
                "8x8より小さい問題では、{level}の手筋は必要になりません",
                level = Level::Expert.say(voice),
            ),
            Objection::MapHasNoSolution => say!(voice, "no grid can be filled in with these regions", "この領域の形では、盤面を埋められません"),
            Objection::AlwaysEasy => {
                say!(voice, "every 4x4 puzzle is easy", "4x4の問題は、どれも最も易しいレベルです")
            }
        }
    }
}

fn ratings(ratings: &RangeInclusive<Rating>, voice: Voice) -> String {
    match (*ratings.start(), *ratings.end()) {
        (lowest, highest) if lowest == highest => lowest.to_string(),
        (lowest, Rating::MAX) => say!(voice, "{lowest} or more", "{lowest}以上"),
        (lowest, highest) if lowest == Rating::from_tenths(0) => {
            say!(voice, "up to {highest}", "{highest}以下")
        }
        (lowest, highest) => say!(voice, "{lowest} to {highest}", "{lowest}から{highest}"),
    }
}

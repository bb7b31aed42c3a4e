//! What `export` says of the puzzles that it leaves out or mends.

use std::cmp::Reverse;

use super::{Noun, Say, Voice, grouped, say};
use crate::generator::editing::Fix;
use crate::jobs::{ReadGrid, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeftOut {
    Broken(Status),
    Empty,
    Full,
    Clues,
    Level,
    Rating,
    Technique,
    Duplicate,
    /// The format has no place for its rules.
    Rules,
    /// Beyond the number that is wanted.
    Surplus,
}

impl Say for LeftOut {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::Broken(Status::Multiple) => say!(voice, "with several solutions", "複数解"),
            Self::Broken(Status::Conflict) => {
                say!(voice, "with clues that clash", "ヒント数字の重複")
            }
            Self::Broken(Status::Unsolvable) => say!(voice, "with no solution", "解なし"),
            Self::Broken(Status::Invalid) => say!(voice, "unreadable", "入力ミス"),
            Self::Broken(_) => say!(voice, "too hard to prove", "解を確かめられないもの"),
            Self::Empty => say!(voice, "with no clue", "ヒント数字なし"),
            Self::Full => say!(voice, "with no blank", "空欄なし"),
            Self::Clues => say!(voice, "with another number of clues", "ヒント数字の数が範囲外"),
            Self::Level => say!(voice, "of another level", "別のレベル"),
            Self::Rating => say!(voice, "of another rating", "難度が範囲外"),
            Self::Technique => say!(voice, "without the technique", "手筋を使わないもの"),
            Self::Duplicate => say!(voice, "duplicate", "既出の問題と同じもの"),
            Self::Rules => voice
                .pick("with rules that the format cannot hold", "この形式に書けないルール")
                .into(),
            Self::Surplus => say!(voice, "beyond the number wanted", "指定の数を超えた分"),
        }
    }
}

/// A broken puzzle, which has been left out or, with a fix, repaired.
#[derive(Clone, Debug)]
pub struct Notice {
    pub file: Option<String>,
    pub grid: ReadGrid,
    pub status: Status,
    pub fix: Option<Fix>,
}

impl Say for Notice {
    fn say(&self, voice: Voice) -> String {
        let place = self.grid.location.say_in(self.file.as_deref(), voice);
        let defect = match (self.grid.malformed(), self.grid.bad().iter().next()) {
            (Some(malformed), _) => malformed.say_in(self.grid.shape(), voice),
            (None, Some(cell)) => say!(
                voice,
                "{cell} is neither a digit nor a blank",
                "{cell}が数字でも空欄でもありません",
                cell = self.grid.names().cell_at(cell)
            ),
            (None, None) => self.status.say(voice),
        };
        match &self.fix {
            Some(fix) => say!(
                voice,
                "{place}: repaired ({defect}): {fix}",
                "{place}: {defect}だったので修正しました: {fix}",
                fix = self.grid.say_fix(fix, voice)
            ),
            None => say!(voice, "{place}: left out: {defect}", "{place}: 除外しました: {defect}"),
        }
    }
}

/// What became of all the puzzles.
#[derive(Clone, Debug, Default)]
pub struct Account {
    pub kept: u64,
    pub repaired: u64,
    pub left_out: Vec<(LeftOut, u64)>,
    /// Whether some diagonal or jigsaw puzzle went into a format that has only digits.
    pub has_lost_rules: bool,
}

impl Account {
    pub fn leave_out(&mut self, reason: LeftOut, count: u64) {
        match self.left_out.iter_mut().find(|(known, _)| *known == reason) {
            Some((_, total)) => *total += count,
            None => self.left_out.extend((count > 0).then_some((reason, count))),
        }
    }

    pub fn has_broken(&self) -> bool {
        self.left_out.iter().any(|(reason, _)| matches!(reason, LeftOut::Broken(_)))
    }

    /// A sentence for each thing that the user should know.
    pub fn sentences(&self, voice: Voice) -> Vec<String> {
        let mut reasons = self.left_out.clone();
        reasons.sort_by_key(|&(_, count)| Reverse(count));
        let left: u64 = reasons.iter().map(|(_, count)| count).sum();
        let left_out = (left > 0).then(|| {
            let plural = |reason, count| {
                if reason == LeftOut::Duplicate && count > 1 { voice.pick("s", "") } else { "" }
            };
            let each = |&(reason, count): &(LeftOut, u64)| {
                voice.tallied(count, &(reason.say(voice) + plural(reason, count)))
            };
            say!(
                voice,
                "left out {left} of {all}: {reasons}",
                "{all}のうち{left}問を除外しました: {reasons}",
                left = grouped(left),
                all = voice.counted(left + self.kept, Noun::PUZZLE),
                reasons = voice.series(reasons.iter().map(each)),
            )
        });
        let repaired = (self.repaired > 0).then(|| {
            say!(
                voice,
                "repaired {count}",
                "{count}を修正しました",
                count = voice.counted(self.repaired, Noun::PUZZLE)
            )
        });
        let rules = self.has_lost_rules.then(|| {
            say!(
                voice,
                "this format holds only digits, so it does not say which puzzles are diagonal or jigsaw; a book does",
                "この形式には数字しか入らないため、対角線やジグソーのルールは残りません。本には残ります"
            )
        });
        let nothing = (self.kept == 0).then(|| {
            say!(
                voice,
                "no puzzle is left, so nothing is written",
                "問題が残らなかったので、何も書き込みません"
            )
        });
        [repaired, left_out, rules, nothing].into_iter().flatten().collect()
    }
}

/// A sentence that is already in the reader's language.
impl Say for String {
    fn say(&self, _: Voice) -> String {
        self.clone()
    }
}

impl Voice {
    pub fn sort_for_sections(self) -> String {
        say!(
            self,
            "the levels are mixed; --sort rating gives each a section of its own",
            "レベルが混ざっています。--sort rating でレベルごとの章に分かれます"
        )
    }

    pub fn more_notices(self, count: u64) -> String {
        say!(
            self,
            "and {count} more; inspect lists every broken puzzle",
            "ほか{count}問。不備のある問題はすべて inspect で確認できます",
            count = grouped(count)
        )
    }
}

//! What `inspect` says of a puzzle.

use super::{Noun, Say, Voice, grouped, say};
use crate::generator::editing::{Change, Motion};
use crate::grid::Cells;
use crate::jobs::{ReadGrid, Verdict, Whereabouts};

/// A longer list of cells is cut short in a sentence.
const MOST_CELLS: usize = 12;

impl Say for Motion {
    fn say(&self, voice: Voice) -> String {
        let japanese = match self {
            Self::HalfTurn => "点対称",
            Self::QuarterTurn => "90度回転対称",
            Self::LeftRight => "左右対称",
            Self::TopBottom => "上下対称",
            Self::Diagonal => "対角線対称",
            Self::AntiDiagonal => "逆対角線対称",
        };
        voice.pick(self.name(), japanese).into()
    }
}

impl Whereabouts {
    /// As seen from a grid in `file`, whose name need not be repeated.
    pub fn say_from(&self, file: Option<&str>, voice: Voice) -> String {
        self.location.say_in(self.file.as_deref().filter(|&own| Some(own) != file), voice)
    }
}

impl ReadGrid {
    /// Such as "put 4 in C5 and remove the 7 in D2".
    pub fn say_fix(&self, fix: &[Change], voice: Voice) -> String {
        let names = self.names();
        let change = |change: &Change| {
            let cell = names.cell_at(change.cell);
            let digits = [self.clues.get(change.cell), change.digit];
            match digits.map(|digit| digit.map(|digit| names.symbol(digit))) {
                [Some(old), Some(new)] => {
                    say!(voice, "change the {old} in {cell} to {new}", "{cell}の{old}を{new}に変更")
                }
                [None, Some(new)] => say!(voice, "put {new} in {cell}", "{cell}に{new}を追加"),
                [old, None] => say!(
                    voice,
                    "remove the {old} in {cell}",
                    "{cell}の{old}を削除",
                    old = old.unwrap_or_default()
                ),
            }
        };
        voice.all_of(fix.iter().map(change))
    }

    fn say_cells(&self, cells: Cells, voice: Voice) -> String {
        let names = self.names();
        let named = cells.iter().take(MOST_CELLS).map(|cell| names.cell_at(cell));
        match cells.len().saturating_sub(MOST_CELLS) {
            0 => voice.all_of(named),
            more => say!(
                voice,
                "{first} and {more} more",
                "{first}ほか{more}マス",
                first = voice.series(named)
            ),
        }
    }
}

impl Verdict {
    /// Such as "24 clues, no symmetry, minimal".
    pub fn say_pattern(&self, voice: Voice) -> Option<String> {
        let inspection = self.inspection()?;
        let symmetry = match voice.all_of(inspection.symmetry.iter().map(|it| it.say(voice))) {
            _ if inspection.symmetry.is_empty() => say!(voice, "no symmetry", "対称性なし"),
            names => say!(voice, "{names} symmetry", "{names}"),
        };
        let minimal = inspection.spare.map(|spare| match spare.len() {
            0 => say!(voice, "minimal", "余分なし"),
            count => say!(voice, "{count} spare", "うち{count}個は省略可"),
        });
        let clues = voice.counted(self.grid.clues.count() as u64, Noun::CLUE);
        Some(voice.series([clues, symmetry].into_iter().chain(minimal)))
    }

    pub fn say_spare_clues(&self, voice: Voice) -> Option<String> {
        let spare = self.inspection()?.spare.filter(|spare| !spare.is_empty())?;
        let cells = self.grid.say_cells(spare, voice);
        Some(say!(
            voice,
            "Spare, each taken alone: {cells}",
            "1つだけなら省略できるヒント数字: {cells}"
        ))
    }

    /// What an editor must act on: that it is a duplicate, its solutions, and its fixes.
    pub fn say_defects(&self, file: Option<&str>, voice: Voice) -> Vec<String> {
        let Some(inspection) = self.inspection() else { return Vec::new() };
        let duplicate = inspection.duplicate_of.as_ref().map(|first| {
            say!(
                voice,
                "A duplicate of {first}",
                "{first}と同じ問題です",
                first = first.say_from(file, voice)
            )
        });
        let census = inspection.census;
        let solutions = (!census.ambiguous.is_empty()).then(|| {
            let (count, cells) =
                (grouped(census.count.max(2)), self.grid.say_cells(census.ambiguous, voice));
            match census.is_exact {
                true => say!(
                    voice,
                    "{count} solutions, which differ in {cells}",
                    "解は{count}通りで、{cells}が決まりません"
                ),
                false => say!(
                    voice,
                    "{count} solutions or more, which differ in {cells}",
                    "解は{count}通り以上で、{cells}が決まりません"
                ),
            }
        });
        let fixes = inspection.fixes.iter().enumerate().map(|(index, fix)| {
            let fix = self.grid.say_fix(fix, voice);
            if index == 0 {
                say!(voice, "To mend it, {fix}", "修正案: {fix}")
            } else {
                say!(voice, "Or {fix}", "別案: {fix}")
            }
        });
        duplicate.into_iter().chain(solutions).chain(fixes).collect()
    }

    pub fn say_canonical(&self, voice: Voice) -> Option<String> {
        let form = self.inspection()?.canonical.as_ref()?;
        Some(say!(voice, "Canonical form: {form}", "標準形: {form}"))
    }
}

impl Voice {
    /// The end of a summary, such as "; 3 are duplicates".
    pub fn duplicates_among_them(self, count: u64) -> String {
        let (number, are) =
            (grouped(count), if count == 1 { "is a duplicate" } else { "are duplicates" });
        let english = format!("; {number} {are}");
        if count == 0 {
            String::new()
        } else {
            say!(self, "{english}", "。うち{number}問は既出の問題と同じです")
        }
    }
}

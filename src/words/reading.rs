//! Places, and what the finder and the readers have to say of them.

use super::{Say, Voice, errors, printable, say};
use crate::find::{Doubt, Flaw};
use crate::formats::text::ParseEncodingError;
use crate::grid::Shape;
use crate::jobs::{Entries, Reading};
use crate::sheet::{Location, Malformation, Malformed, ParseRangeError};

errors!(ParseRangeError, ParseEncodingError);

impl Location {
    /// Such as `book.xlsx, sheet "Week 1", B2:J10`.
    pub(crate) fn say_in(&self, file: Option<&str>, voice: Voice) -> String {
        let sheet = self.sheet().map(|sheet| match self.is_hidden() {
            true => say!(voice, "hidden sheet \"{sheet}\"", "非表示のシート「{sheet}」"),
            false => say!(voice, "sheet \"{sheet}\"", "シート「{sheet}」"),
        });
        let file = file.filter(|&file| file != "-").map(Into::into);
        match [file, sheet, self.say_spot(voice)] {
            [None, None, None] => voice.the_puzzle().into(),
            pieces => printable(&voice.series(pieces.into_iter().flatten())).into(),
        }
    }

    /// Such as `B2:J10` or `line 7`.
    pub(crate) fn say_spot(&self, voice: Voice) -> Option<String> {
        self.range().or(self.line().map(|line| say!(voice, "line {line}", "{line}行目")))
    }
}

impl Voice {
    /// What a puzzle that came from no file is called.
    pub fn the_puzzle(self) -> &'static str {
        self.pick("The puzzle", "この問題")
    }

    pub fn not_a_digit(self, size: usize) -> String {
        say!(
            self,
            "which is neither a digit from 1 to {size} nor a blank",
            "1から{size}の数字でも空欄でもありません"
        )
    }
}

impl Say for Reading {
    fn say(&self, voice: Voice) -> String {
        let (english, japanese) = match (self, voice.names_flags) {
            (Self::AllClues, _) => (
                "the digits look alike, so all are clues",
                "見た目が同じなので、すべてヒント数字です",
            ),
            (Self::Undecided, true) => (
                "the colours do not say which digits are answers, so all are clues (see --entries)",
                "色からは解答を見分けられないので、すべてヒント数字とします（--entries を参照）",
            ),
            (Self::Undecided, false) => (
                "the colours do not say which digits are answers, so all are clues",
                "色からは解答を見分けられないので、すべてヒント数字とします",
            ),
            (Self::ColouredEntries, _) => {
                ("the coloured digits are the entries", "色付きの数字が解答です")
            }
            (Self::FilledEntries, _) => {
                ("the digits on a coloured fill are the entries", "塗られたマスの数字が解答です")
            }
            (Self::ColouredClues, _) => {
                ("the coloured digits are the clues", "色付きの数字がヒント数字です")
            }
            (Self::FilledClues, _) => (
                "the digits on a coloured fill are the clues",
                "塗られたマスの数字がヒント数字です",
            ),
            (Self::Recorded, _) => (
                "the styles of an earlier run say which is which",
                "前回付けたスタイルで見分けました",
            ),
            (Self::Chosen(Entries::None), true) => {
                ("all are clues, as --entries says", "--entries の指定どおり、すべてヒント数字です")
            }
            (Self::Chosen(_), true) => {
                ("--entries says which is which", "--entries の指定で見分けました")
            }
            (Self::Chosen(_), false) => ("you said which is which", "指定どおりに見分けました"),
            (Self::SecondField, _) => ("the second field holds the entries", "2つ目の欄が解答です"),
            (Self::Against, true) => {
                ("the clues come from --against", "ヒント数字は --against から取りました")
            }
            (Self::Against, false) => {
                ("the clues come from the puzzles given", "ヒント数字は指定の問題から取りました")
            }
        };
        voice.pick(english, japanese).into()
    }
}

impl Malformed {
    pub(super) fn say_in(&self, shape: &Shape, voice: Voice) -> String {
        let cause = match &self.cause {
            Malformation::Rounded(number) => say!(
                voice,
                "a spreadsheet has rounded this puzzle to the number {number}; its digits are lost, so enter it again in a cell formatted as text",
                "表計算ソフトがこの問題を数値 {number} に丸めたため、数字が失われています。書式を「文字列」にしたセルに入力し直してください"
            ),
            Malformation::Length(length) => say!(
                voice,
                "it has {length} cells, and a puzzle has {cells}",
                "{length}マスありますが、問題は{cells}マスです",
                cells = shape.cell_count()
            ),
            Malformation::Symbols(symbols) => {
                let each = symbols.iter().map(|&(cell, symbol)| {
                    let (cell, why) = (shape.cell_key(cell), voice.not_a_digit(shape.size()));
                    say!(voice, "{cell} holds \"{symbol}\", {why}", "{cell}の「{symbol}」は{why}")
                });
                each.collect::<Vec<_>>().join(voice.pick("; ", "。"))
            }
            Malformation::AnswersOnly => {
                say!(
                    voice,
                    "the row has answers and no puzzle",
                    "この行には解答だけがあり、問題がありません"
                )
            }
            Malformation::OtherText(length) => say!(
                voice,
                "it has {length} characters, and a puzzle has 81 digits and blanks",
                "{length}文字ありますが、問題は数字と空欄で81文字です"
            ),
        };
        match self.is_in_answers {
            true => say!(voice, "in its answers, {cause}", "解答の欄で、{cause}"),
            false => cause,
        }
    }
}

/// Something that the finder said, and of which sheet.
#[derive(Clone, Debug)]
pub struct SheetDoubt {
    pub sheet: Option<String>,
    pub doubt: Doubt,
}

impl Say for SheetDoubt {
    fn say(&self, voice: Voice) -> String {
        let doubt = self.doubt.say(voice);
        match &self.sheet {
            Some(sheet) => {
                say!(voice, "on sheet \"{sheet}\", {doubt}", "シート「{sheet}」の{doubt}")
            }
            None => doubt,
        }
    }
}

impl Say for Doubt {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::Ambiguous(ranges) => {
                let flag = if voice.names_flags { "--range " } else { "" };
                let each: Vec<_> = ranges.iter().map(|range| format!("{flag}{range}")).collect();
                say!(
                    voice,
                    "a grid fits more than one place equally well; say which with {places}",
                    "盤面の位置を1つに決められません。{places} のどれかを指定してください",
                    places = each.join(voice.pick(" or ", "、"))
                )
            }
            Self::Ragged(range) => say!(
                voice,
                "the cells do not end where the grid read at {range} does; it may have a row or column too many or too few",
                "{range} を盤面として読みましたが、セルの端と合いません。行か列に過不足があるかもしれません"
            ),
            Self::Rejected { range, flaw, line, .. } => {
                let place = line.map_or(range.to_string(), |line| {
                    say!(voice, "the block at line {line}", "{line}行目からのまとまり")
                });
                let remedy = match voice.names_flags {
                    true => {
                        say!(voice, "--range {range} reads it anyway", "--range {range} で読めます")
                    }
                    false => say!(
                        voice,
                        "name {range} to read it anyway",
                        "{range} を指定すれば読めます"
                    ),
                };
                let flaw = flaw.say(voice);
                say!(voice, "{place}, where {flaw}; {remedy}", "{place}（{flaw}。{remedy}）")
            }
        }
    }
}

impl Say for Flaw {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::FewDigits(digits) => {
                say!(
                    voice,
                    "there are only {digits} digits and no frame",
                    "数字が{digits}個だけで、枠もありません"
                )
            }
            Self::FewKinds(1) => say!(voice, "every digit is the same", "数字がすべて同じです"),
            Self::FewKinds(kinds) => {
                say!(
                    voice,
                    "only {kinds} different digits occur",
                    "数字が{kinds}種類しかありません"
                )
            }
            Self::Clashes(clashes, digits) => {
                say!(
                    voice,
                    "{clashes} of {digits} digits clash",
                    "{digits}個中{clashes}個の数字が重複しています"
                )
            }
            Self::BadCells(cells) => say!(
                voice,
                "{cells} cells are missing, or neither digits nor blanks",
                "{cells}マスが欠けているか、数字でも空欄でもありません"
            ),
            Self::Narrow => {
                say!(voice, "too many rows or columns are empty", "空の行や列が多すぎます")
            }
            Self::PartOfLarger => {
                say!(
                    voice,
                    "the digits seem part of something larger",
                    "もっと大きな表の一部のようです"
                )
            }
        }
    }
}

impl Say for ParseRangeError {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::Notation => {
                say!(
                    voice,
                    "expected two corners such as B2:J10",
                    "B2:J10 のように2つの角を指定してください"
                )
            }
            Self::Size(rows, columns) => say!(
                voice,
                "it is {rows} rows by {columns} columns, but a grid is 9 by 9 (or 11, with spacers between its boxes)",
                "{rows}行{columns}列ですが、盤面は9行9列（ブロックの間に余白があれば11）です"
            ),
        }
    }
}

impl Say for ParseEncodingError {
    fn say(&self, voice: Voice) -> String {
        say!(
            voice,
            "no encoding is named {name:?}; try utf-8, shift_jis or windows-1252",
            "{name:?} という文字コードはありません。utf-8、shift_jis、windows-1252 などを指定してください",
            name = self.0
        )
    }
}

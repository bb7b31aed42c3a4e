//! Places, and what the finder and the readers have to say of them.

use super::{Say, Voice, errors, printable, say};
use crate::find::Unsupported;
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
            (Self::Unmatched, _) => ("it is not marked", "採点していません"),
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
            Malformation::LostZeros(length) => say!(
                voice,
                "it has {length} cells, and a puzzle has {cells}; a program that took it for a number may have dropped its leading zeros",
                "{length}マスありますが、問題は{cells}マスです。数値として扱われ、先頭の0が失われたのかもしれません",
                cells = shape.cell_count()
            ),
            Malformation::Samurai => Unsupported::Samurai.say(voice),
            Malformation::UnsupportedSize(size) => Unsupported::Size(*size).say(voice),
            Malformation::NoRegions => Unsupported::NoRegions.say(voice),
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
                "it has {length} characters, and a puzzle has {cells} digits and blanks",
                "{length}文字ありますが、問題は数字と空欄で{cells}文字です",
                cells = shape.cell_count()
            ),
        };
        match self.is_in_answers {
            true => say!(voice, "in its answers, {cause}", "解答の欄で、{cause}"),
            false => cause,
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
                "it is {rows} rows by {columns} columns, but a grid takes from 4 to 64 of each, and most are 9 by 9",
                "{rows}行{columns}列ですが、盤面は縦横とも4から64まで（ふつうは9行9列）です"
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

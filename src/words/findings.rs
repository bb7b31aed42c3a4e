//! What is wrong with a grid, in sentences without their full stops.

use super::{Noun, Voice, printable, say};
use crate::grid::Shape;
use crate::jobs::{Finding, Verdict};
use crate::logic::Names;
use crate::sheet::{BadValue, Malformation, Value};

impl Verdict {
    pub fn say_findings(&self, voice: Voice) -> Vec<String> {
        let findings = self.findings();
        if findings.is_empty() {
            return Vec::new();
        }
        let (names, shape) = (self.grid.names(), self.grid.shape());
        findings.iter().map(|each| printable(&each.say(&names, shape, voice)).into()).collect()
    }
}

impl Finding<'_> {
    pub fn say(&self, names: &Names, shape: &Shape, voice: Voice) -> String {
        let (at, symbol) = (|cell| names.cell_at(cell), |digit| names.symbol(digit));
        match *self {
            Self::Malformed(malformed) => {
                let mut cause = malformed.say_in(shape, voice);
                let starts_with_cell =
                    matches!(malformed.cause, Malformation::Symbols(_)) && !malformed.is_in_answers;
                if let Some(first) = cause.get_mut(..1).filter(|_| !starts_with_cell) {
                    first.make_ascii_uppercase();
                }
                cause
            }
            Self::BadCell(cell, value) => bad_cell(&at(cell), value, shape.size(), voice),
            Self::Clash { cells, digit, ref unit } => {
                let (digit, unit) = (symbol(digit), names.say_unit(unit, voice));
                match (cells.len(), names.say_cells(cells, voice)) {
                    (2, cells) => say!(
                        voice,
                        "{cells} both hold {digit} in {unit}",
                        "{unit}で、{cells}の{digit}が重複しています"
                    ),
                    (_, cells) => say!(
                        voice,
                        "{cells} all hold {digit} in {unit}",
                        "{unit}で、{cells}の{digit}が重複しています"
                    ),
                }
            }
            Self::ClueErased { cell, clue } => {
                let (cell, clue) = (at(cell), symbol(clue));
                say!(
                    voice,
                    "The clue {clue} in {cell} was erased",
                    "{cell}のヒント数字{clue}が消されています"
                )
            }
            Self::ClueChanged { cell, clue, to } => {
                let (cell, clue, to) = (at(cell), symbol(clue), symbol(to));
                say!(
                    voice,
                    "The clue {clue} in {cell} was changed to {to}",
                    "{cell}のヒント数字{clue}が{to}に変えられています"
                )
            }
            Self::Replaced { cell, digit, right } => {
                let (cell, digit, right) = (at(cell), symbol(digit), symbol(right));
                say!(
                    voice,
                    "{cell} held {digit}, which is replaced by {right}",
                    "{cell}の{digit}を{right}に直しました"
                )
            }
            Self::Overwritten(ref held) => {
                let each = held.iter().map(|&(cell, text)| {
                    say!(voice, "\"{text}\" in {cell}", "{cell}の「{text}」", cell = at(cell))
                });
                say!(
                    voice,
                    "Read as pencil marks and replaced: {cells}",
                    "{cells}は候補のメモとして読み、解答で置き換えました",
                    cells = voice.all_of(each)
                )
            }
            Self::Corrected { cell, digit, right } => {
                let (cell, digit, right) = (at(cell), symbol(digit), symbol(right));
                say!(
                    voice,
                    "{cell} holds {digit} and should hold {right}",
                    "{cell}は{digit}ではなく{right}です"
                )
            }
            Self::Wrong { cell, digit } => {
                let (cell, digit) = (at(cell), symbol(digit));
                say!(voice, "The {digit} in {cell} is wrong", "{cell}の{digit}は誤りです")
            }
            Self::NothingTakenOff => say!(
                voice,
                "No entries were told from the clues, so every digit stays; name the puzzles{against}",
                "ヒント数字と解答を見分けられなかったので、数字はすべて残しました。問題を{against}指定してください",
                against = voice.with_flag("--against"),
            ),
            Self::Unmatched => say!(
                voice,
                "It matches none of the puzzles: it is another one, or many of its clues were altered",
                "どの問題とも一致しません。別の問題か、多くのヒント数字が変えられています"
            ),
            Self::BadMarks(cells) => say!(
                voice,
                "The pencil marks in {cells} lack the right digit",
                "{cells}の候補には、正しい数字がありません",
                cells = names.say_cells(cells, voice),
            ),
            Self::SeveralSolutions => say!(
                voice,
                "The clues allow more than one solution",
                "この問題には解が複数あります"
            ),
            Self::OneOfSeveralShown => say!(
                voice,
                "The clues allow more than one solution, and this is one of them",
                "この問題には解が複数あり、これはその1つです"
            ),
            Self::LeftAsItWas => say!(
                voice,
                "The clues allow more than one solution, and none keeps the entries, so no digit is changed",
                "この問題には解が複数ありますが、解答と合うものがないので、数字は変えていません"
            ),
            Self::NoneKeepsEntries => say!(
                voice,
                "The clues allow more than one solution, and none keeps these entries",
                "この問題には解が複数ありますが、この解答と合うものはありません"
            ),
            Self::NoSolution => {
                say!(
                    voice,
                    "No digits clash, yet the clues have no solution",
                    "数字の重複はありませんが、この問題には解がありません"
                )
            }
            Self::GaveUp { tries } => say!(
                voice,
                "The engine gave up after {tries}; raise {limit} or use the fast engine",
                "{tries}で打ち切りました。{limit} を増やすか、fast エンジンを使ってください",
                tries = voice.counted(tries, Noun::TRY),
                limit = voice.flag_or("--max-tries", "the limit", "上限"),
            ),
            Self::TooMuchWork => say!(
                voice,
                "The search reached its bound on work before it could tell how many solutions there are",
                "解の数が分かる前に、探索量の上限に達しました"
            ),
            Self::EntriesMayBeClues => say!(
                voice,
                "If the entries are clues too, {remedy}",
                "解答とした数字もヒント数字なら、{remedy}",
                remedy = voice.add_flag_or(
                    "--entries none",
                    "have every digit read as a clue",
                    "すべての数字をヒント数字として読ませてください"
                ),
            ),
            Self::ClueMayBeMistyped => say!(
                voice,
                "If the plain digits are the clues, one of them may be mistyped: {remedy}",
                "色のない数字がヒント数字なら、どれかが打ち間違いかもしれません。{remedy}",
                remedy = voice.add_flag_or(
                    "--entries coloured",
                    "have the coloured digits read as entries",
                    "色付きの数字を解答として読ませてください"
                ),
            ),
        }
    }
}

fn bad_cell(cell: &str, value: &BadValue, size: usize, voice: Voice) -> String {
    let held = match value {
        BadValue::Number(number) => Value::Number(*number).to_string(),
        BadValue::Text(text) => say!(voice, "\"{text}\"", "「{text}」"),
        BadValue::Uncomputed => {
            say!(voice, "a formula with no saved result", "結果が保存されていない数式")
        }
        BadValue::LineTooShort => {
            return say!(
                voice,
                "{cell} holds nothing, as its line is too short",
                "行が短すぎて、{cell}がありません"
            );
        }
        BadValue::LineTooLong => {
            return say!(
                voice,
                "{cell} holds more than one cell, as its line is too long",
                "行が長すぎて、{cell}の後にもマスがあります"
            );
        }
    };
    say!(
        voice,
        "{cell} holds {held}, {why}",
        "{cell}の{held}は{why}",
        why = voice.not_a_digit(size)
    )
}

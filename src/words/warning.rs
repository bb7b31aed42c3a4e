//! What the user should know of an input that was dealt with all the same.

use super::{Failure, Say, SheetDoubt, Voice, say};
use crate::find::{ColumnRemark, Doubt};
use crate::formats::Caveat;

#[derive(Debug)]
pub enum Warning {
    /// A block that was not read, or a grid that may have been read askew.
    Doubt(SheetDoubt),
    /// A file in a folder that is no file of puzzles.
    FilePassedOver(Failure),
    LinesPassedOver {
        first: u64,
        more: usize,
    },
    Columns(ColumnRemark),
    UnreadColours,
    ConflictsUnseen,
    OnResultsSheet,
    NoRoomForNotes,
    NoCellsForMarks,
    Written(Caveat),
}

impl Say for Warning {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::Doubt(block @ SheetDoubt { doubt: Doubt::Rejected { .. }, .. }) => {
                say!(
                    voice,
                    "passed over {block}",
                    "{block}を読み飛ばしました",
                    block = block.say(voice)
                )
            }
            Self::Doubt(doubt) => doubt.say(voice),
            Self::NoRoomForNotes => say!(
                voice,
                "plain text has no room for the results beside a grid; a copy in .xlsx has",
                "テキストでは盤面の横に結果を書けません。.xlsx のコピーなら書けます"
            ),
            Self::Written(caveat) => caveat.say(voice),
            Self::FilePassedOver(cause) => {
                say!(
                    voice,
                    "passed over: {cause}",
                    "読み飛ばしました: {cause}",
                    cause = cause.say(voice)
                )
            }
            Self::LinesPassedOver { first, more: 0 } => {
                say!(
                    voice,
                    "passed over line {first}, which holds no puzzle",
                    "問題のない{first}行目を読み飛ばしました"
                )
            }
            Self::LinesPassedOver { first, more } => say!(
                voice,
                "passed over line {first} and {more} more that hold no puzzle",
                "問題のない{first}行目とほか{more}行を読み飛ばしました"
            ),
            Self::Columns(remark) => remark.say(voice),
            Self::UnreadColours => say!(
                voice,
                "the colours of .xls and .xlsb are not read, so every digit counts as a clue; save it as .xlsx to have them read",
                ".xls と .xlsb の色は読めないので、すべてヒント数字とします。色も読むには .xlsx で保存してください"
            ),
            Self::ConflictsUnseen => say!(
                voice,
                "CSV and text cannot show colours; {remedy} to see the conflicts marked",
                "CSV やテキストには色を付けられません。重複の印を見るには、{remedy}",
                remedy = voice.add_flag_or(
                    "-o NAME.xlsx",
                    "ask for a workbook",
                    "ブックで受け取ってください"
                ),
            ),
            Self::NoCellsForMarks => say!(
                voice,
                "a puzzle that is written as one string has no cells to hold pencil marks; {remedy} to get such puzzles as grids",
                "1つの文字列で書かれた問題には、候補を書くマスがありません。盤面の形で受け取るには、{remedy}",
                remedy = voice.add_flag_or(
                    "-o NAME.txt",
                    "ask for a text file",
                    "テキストファイルを選んでください"
                ),
            ),
            Self::OnResultsSheet => say!(
                voice,
                "some answers or figures had no room beside their grid, so they are on the sheet \"Sudoku results\"",
                "盤面のそばに書けなかった解答や数値は、シート「Sudoku results」にあります"
            ),
        }
    }
}

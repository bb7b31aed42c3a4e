//! Why an input could not be dealt with.

use super::{BookError, Refusal, Say, SheetDoubt, Usage, Voice, say};
use crate::find::{ColumnRemark, Doubt};
use crate::formats::Fault;
use crate::jobs::ReadGrid;
use crate::jobs::timing::WrongAnswer;

#[derive(Debug)]
pub enum Failure {
    File(Fault),
    Refused(Refusal),
    Usage(Usage),
    Book(BookError),
    NotWritten(Box<Failure>),
    /// With the block that came closest.
    NoGrid(Option<Box<SheetDoubt>>),
    NoGridAnywhere,
    InDoubt(Box<SheetDoubt>),
    IsFolder,
    EmptyFolder,
    NoMatch,
    NoSuchSheet {
        asked: String,
        sheets: Vec<String>,
    },
    /// With its number, from 1, in a file that must hold only sound puzzles.
    InvalidPuzzle(usize, Box<ReadGrid>),
    Columns(ColumnRemark),
    NoNames,
    /// With the most that a roster may have.
    TooManyNames(usize),
    WrongAnswer(WrongAnswer),
    NoThreads(usize, rayon::ThreadPoolBuildError),
}

impl Failure {
    pub fn not_written(cause: impl Into<Self>) -> Self {
        Self::NotWritten(Box::new(cause.into()))
    }
}

impl<T: Into<Fault>> From<T> for Failure {
    fn from(fault: T) -> Self {
        Self::File(fault.into())
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<BookError> for Failure {
    fn from(error: BookError) -> Self {
        Self::Book(error)
    }
}

impl From<Usage> for Failure {
    fn from(usage: Usage) -> Self {
        Self::Usage(usage)
    }
}

impl Say for Failure {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::File(fault) => fault.say(voice),
            Self::Refused(refusal) => refusal.say(voice),
            Self::Usage(usage) => usage.say(voice),
            Self::Book(error) => error.say(voice),
            Self::NotWritten(cause) => {
                say!(
                    voice,
                    "not written: {cause}",
                    "書き込みませんでした: {cause}",
                    cause = cause.say(voice)
                )
            }
            Self::NoGrid(Some(closest)) if !matches!(closest.doubt, Doubt::Rejected { .. }) => {
                closest.say(voice)
            }
            Self::NoGrid(Some(closest)) => say!(
                voice,
                "no grid found; the closest is {closest}",
                "盤面が見つかりません。いちばん近いのは{closest}です",
                closest = closest.say(voice)
            ),
            Self::NoGrid(None) => say!(
                voice,
                "no grid found; it has no block of digits and no 81-character puzzle",
                "盤面が見つかりません。数字のまとまりも、81文字の問題もありません"
            ),
            Self::NoGridAnywhere => {
                say!(voice, "no grid found in any file", "どのファイルにも盤面が見つかりません")
            }
            Self::InDoubt(doubt) => doubt.say(voice),
            Self::IsFolder => say!(
                voice,
                "it is a folder, and a file is needed here",
                "フォルダーではなく、ファイルを指定してください"
            ),
            Self::NoMatch => say!(
                voice,
                "no such file or folder, and no file matches it",
                "一致するファイルがありません"
            ),
            Self::EmptyFolder => say!(
                voice,
                "the folder holds no file to read",
                "フォルダーに読めるファイルがありません"
            ),
            Self::NoSuchSheet { asked, sheets } => say!(
                voice,
                "there is no sheet \"{asked}\"; its sheets are \"{sheets}\"",
                "シート「{asked}」はありません。あるのは「{sheets}」です",
                sheets = sheets.join(voice.pick("\", \"", "」「"))
            ),
            Self::InvalidPuzzle(number, grid) => {
                let cause = match grid.malformed() {
                    Some(malformed) => malformed.say_in(grid.shape(), voice),
                    None => say!(
                        voice,
                        "{cell} is a bad cell",
                        "{cell}が数字でも空欄でもありません",
                        cell = grid.names().cell_at(grid.bad().iter().next().unwrap_or(0))
                    ),
                };
                say!(
                    voice,
                    "puzzle {number} is invalid: {cause}",
                    "{number}問目を読めません: {cause}"
                )
            }
            Self::Columns(remark) => remark.say(voice),
            Self::NoNames => say!(
                voice,
                "no names found; give one name to a line, or a table with a column \"Name\"",
                "名前が見つかりません。1行に1人ずつ書くか、「氏名」の列がある表にしてください"
            ),
            Self::TooManyNames(most) => say!(
                voice,
                "it lists more than {most} names, which is more than a roster may have",
                "名前が{most}件を超えており、名簿としては多すぎます"
            ),
            Self::WrongAnswer(WrongAnswer { engine, puzzle }) => say!(
                voice,
                "the {engine} engine gave a wrong answer to {puzzle}",
                "{engine} エンジンが {puzzle} に誤った解を返しました"
            ),
            Self::NoThreads(threads, error) => {
                say!(
                    voice,
                    "cannot start {threads} threads: {error}",
                    "{threads}スレッドを起動できません: {error}"
                )
            }
        }
    }
}

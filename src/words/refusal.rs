//! Why a file is not to be written.

use super::{Say, Voice, say};
use crate::grid::RuleSet;

/// What a file is written for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// An input's copy, with answers or marks.
    Copy,
    Report,
    Steps,
    /// New puzzles.
    Puzzles,
    /// A gradebook, a summary or a key, whose name a teacher may well have used already.
    Grades,
}

#[derive(Debug)]
pub enum Refusal {
    IsInput,
    /// With the name of the lock file.
    OpenElsewhere(String),
    NotRegularFile,
    ReadOnly,
    ChangedWhileRead,
    SavedElsewhere(Purpose),
    AmongInputs,
    HoldsGrids,
    SameAsReport,
    SameAsAnother,
    SameAsNamed,
    IsStandardOutput,
    NeedsFolder,
    RosterNeedsFolder,
    KeyOfOtherPuzzles,
    InPlaceWithoutFile,
    InPlaceMarksInText,
    InPlacePencilInText,
    InPlaceForeignFormat,
    InPlaceMarkup,
    /// With the name of the copy.
    OdsFromAnother(String),
    WouldLoseMacros(String),
    /// With the name of the copy.
    UnknownCopyFormat(String),
    UnknownReportFormat,
    UnknownStepsFormat,
    UnknownPuzzlesFormat,
    NoPlaceForRules(RuleSet),
    TooManySteps,
    /// The format that was asked for would hold the grids alone.
    NoPlaceForResults,
}

impl Say for Refusal {
    fn say(&self, voice: Voice) -> String {
        let in_place = voice.flag_or("--in-place", "writing in place", "上書き");
        let not_ours = voice.pick(
            "and is not as this program wrote it, so it is not replaced",
            "このプログラムが書いたままのファイルでもないので、置き換えません",
        );
        match self {
            Self::IsInput => say!(
                voice,
                "it is one of the inputs, which only {in_place} replaces",
                "入力ファイルの1つです。置き換えるには {in_place} を指定してください"
            ),
            Self::OpenElsewhere(lock) => say!(
                voice,
                "it is open in Excel or LibreOffice (the lock file {lock} is there); close it first",
                "Excel か LibreOffice で開かれています（ロックファイル {lock} があります）。先に閉じてください"
            ),
            Self::NotRegularFile => {
                say!(voice, "it is not a regular file", "通常のファイルではありません")
            }
            Self::ReadOnly => say!(voice, "it is read-only", "読み取り専用です"),
            Self::ChangedWhileRead => say!(
                voice,
                "it changed while it was being read, so it is not replaced",
                "読み込み中に変更されたので、置き換えません"
            ),
            Self::SavedElsewhere(Purpose::Copy) => say!(
                voice,
                "another program has saved it since it was written, so it may hold your changes; run on that file itself, or {force} to replace it",
                "書き込んだ後に別のプログラムで保存されており、変更が入っているかもしれません。そのファイル自体を処理するか、置き換えるなら {force}",
                force = voice.add_flag_or("--force", "force the run", "強制実行してください"),
            ),
            Self::SavedElsewhere(Purpose::Puzzles) => say!(
                voice,
                "another program has saved it, so it may hold answers; {force} replaces it",
                "別のプログラムで保存されており、解答が入っているかもしれません。{force} で置き換えられます",
                force = voice.flag_or("--force", "forcing the run", "強制実行"),
            ),
            Self::SavedElsewhere(Purpose::Grades) => say!(
                voice,
                "it is not as this program wrote it, so it may hold your own work; choose another name, or {force} replaces it",
                "このプログラムが書いたままのファイルではなく、あなたの記録が入っているかもしれません。別の名前にするか、{force} で置き換えてください",
                force = voice.flag_or("--force", "forcing the run", "強制実行"),
            ),
            Self::KeyOfOtherPuzzles => say!(
                voice,
                "it is the key to other puzzles, which could not be marked without it; choose another name, or {force} replaces it",
                "別の問題の解答キーです。これがないと、配った問題を採点できません。別の名前にするか、{force} で置き換えてください",
                force = voice.flag_or("--force", "forcing the run", "強制実行"),
            ),
            Self::RosterNeedsFolder => say!(
                voice,
                "a roster makes a file for each name, so a folder is needed here",
                "名簿の1人ごとにファイルを作るので、フォルダーを指定してください"
            ),
            Self::SavedElsewhere(_) => say!(
                voice,
                "another program has saved it, so it may hold your changes",
                "別のプログラムで保存されており、変更が入っているかもしれません"
            ),
            Self::AmongInputs => say!(
                voice,
                "it lies in a folder of inputs {not_ours}",
                "入力フォルダーの中にあり、{not_ours}"
            ),
            Self::HoldsGrids => say!(
                voice,
                "it holds Sudoku grids {not_ours}",
                "数独の盤面が入っており、{not_ours}"
            ),
            Self::SameAsReport => say!(
                voice,
                "{output} and {report} name the same file",
                "{output} と {report} が同じファイルです",
                output = voice.flag_or("-o", "the output", "出力"),
                report = voice.flag_or("--report", "the report", "レポート"),
            ),
            Self::SameAsAnother => {
                say!(
                    voice,
                    "another input of this run has the same output",
                    "別の入力と出力先が同じです"
                )
            }
            Self::SameAsNamed => {
                say!(voice, "another output of this run has that name", "別の出力と同じ名前です")
            }
            Self::IsStandardOutput => say!(
                voice,
                "standard output goes to this file too; send it elsewhere",
                "標準出力もこのファイルに向いています。別のファイルに向けてください"
            ),
            Self::NeedsFolder => say!(
                voice,
                "several inputs need a folder {after}, not a file",
                "入力が複数あるときは、{after}ファイルではなくフォルダーを指定してください",
                after = voice.flag_or(voice.pick("after -o", "-o に"), "to write in", "出力先に"),
            ),
            Self::InPlaceWithoutFile => {
                say!(voice, "{in_place} needs a file", "{in_place} にはファイルが必要です")
            }
            Self::InPlacePencilInText => say!(
                voice,
                "{in_place} cannot fit pencil marks into this text; leave it out to get the grids laid out afresh",
                "{in_place} ではこのテキストに候補を書き込めません。指定しなければ、盤面を並べ直したコピーができます"
            ),
            Self::InPlaceMarksInText => say!(
                voice,
                "{in_place} cannot show marks in CSV or text; leave it out to get a new .xlsx",
                "{in_place} では CSV やテキストに印を付けられません。指定しなければ新しい .xlsx ができます"
            ),
            Self::InPlaceMarkup => say!(
                voice,
                "{in_place} cannot add answers to XML or JSON; leave it out to get them as a list",
                "{in_place} では XML や JSON に解答を足せません。指定しなければ解答の一覧ができます"
            ),
            Self::InPlaceForeignFormat => say!(
                voice,
                "{in_place} cannot write .xls, .xlsb or .fods back; leave it out to get a new .xlsx",
                "{in_place} では .xls、.xlsb、.fods に書き戻せません。指定しなければ新しい .xlsx ができます"
            ),
            Self::OdsFromAnother(name) => say!(
                voice,
                "cannot write {name}: only an .ods is written as .ods; end the name in .xlsx, which LibreOffice opens too",
                "{name} には書けません: .ods で書けるのは .ods の入力だけです。LibreOffice でも開ける .xlsx にしてください"
            ),
            Self::WouldLoseMacros(name) => say!(
                voice,
                "cannot write {name}: that would lose the macros; name it .xlsm",
                "{name} には書けません: マクロが失われるので、.xlsm にしてください"
            ),
            Self::UnknownCopyFormat(name) => say!(
                voice,
                "cannot write {name}: the extension must be {known}",
                "{name} には書けません: 拡張子は {known} にしてください",
                known =
                    voice.one_of([".xlsx", ".xlsm", ".csv", ".tsv", ".txt", ".sdm", ".sdk", ".ss"])
            ),
            Self::UnknownReportFormat => {
                say!(
                    voice,
                    "a report must end in .xlsx or .csv",
                    "レポートの拡張子は .xlsx か .csv にしてください"
                )
            }
            Self::UnknownStepsFormat => say!(
                voice,
                "steps are drawn in a workbook, so the name must end in .xlsx",
                "手順はブックに描くので、拡張子は .xlsx にしてください"
            ),
            Self::UnknownPuzzlesFormat => say!(
                voice,
                "the name must end in {known}",
                "拡張子は {known} にしてください",
                known = voice.one_of([
                    ".pdf", ".xlsx", ".svg", ".png", ".csv", ".tsv", ".jsonl", ".txt", ".sdm",
                    ".sdk"
                ])
            ),
            Self::NoPlaceForResults => say!(
                voice,
                "a copy with the results must be .xlsx, or in the format of the input",
                "結果を付けたコピーは、.xlsx か入力と同じ形式にしてください"
            ),
            Self::NoPlaceForRules(rules) => say!(
                voice,
                "this format has no place for the rules of a {rules}; use .xlsx, .csv or .txt",
                "この形式には{rules}のルールを書けません。.xlsx、.csv、.txt のどれかを使ってください",
                rules = rules.say(voice),
            ),
            Self::TooManySteps => say!(
                voice,
                "too many steps to draw in one workbook",
                "手順が多すぎて、1つのブックに描けません"
            ),
        }
    }
}

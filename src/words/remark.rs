//! What the command says of its own run.

use super::{Noun, Say, Voice, grouped, say};

pub enum Remark<'a> {
    Error,
    Warning,
    Note,
    StandardInput,
    StandardOutput,
    /// At the end of the report.
    Wrote(&'a str),
    WroteMany {
        files: u64,
        first: &'a str,
    },
    /// On standard error.
    Saved(&'a str),
    SavedPuzzles {
        puzzles: u64,
        file: &'a str,
    },
    PassedOver(&'a str),
    Seed(u64),
    KeptOld {
        old: &'a str,
        kept: &'a str,
    },
    ExcelRounds(&'a str),
    PressEnter,
    TimeRanOut {
        found: u64,
        wanted: u64,
        attempts: u64,
    },
    /// These three are templates of the progress bar.
    TimeLeft,
    BytesRead,
    PuzzlesMade,
}

impl Say for Remark<'_> {
    fn say(&self, voice: Voice) -> String {
        match *self {
            Self::Error => say!(voice, "error", "エラー"),
            Self::Warning => say!(voice, "warning", "警告"),
            Self::Note => say!(voice, "note", "メモ"),
            Self::StandardInput => say!(voice, "standard input", "標準入力"),
            Self::StandardOutput => say!(voice, "standard output", "標準出力"),
            Self::Wrote(file) => say!(voice, "Wrote {file}", "{file} に書き込みました"),
            Self::WroteMany { files, first } => say!(
                voice,
                "Wrote {files}, such as {first}",
                "{first} など{files}に書き込みました",
                files = voice.counted(files, Noun::FILE)
            ),
            Self::Saved(file) => say!(voice, "wrote {file}", "{file} に書き込みました"),
            Self::SavedPuzzles { puzzles, file } => say!(
                voice,
                "wrote {puzzles} to {file}",
                "{puzzles}を {file} に書き込みました",
                puzzles = voice.counted(puzzles, Noun::PUZZLE)
            ),
            Self::PassedOver(what) => say!(voice, "passed over {what}", "読み飛ばしました: {what}"),
            Self::KeptOld { old, kept } => say!(
                voice,
                "{old} held someone's work, which is kept as {kept}",
                "元の {old} は {kept} として残しました"
            ),
            Self::ExcelRounds(file) => say!(
                voice,
                "Excel will round the 81-digit strings in {file} when it opens it; write an .xlsx for Excel",
                "{file} を Excel で開くと、81桁の数字列が丸められます。Excel で使うなら .xlsx に書いてください"
            ),
            Self::PressEnter => say!(
                voice,
                "Press Enter to close this window.",
                "Enter キーを押すと、このウィンドウを閉じます。"
            ),
            Self::Seed(seed) => say!(
                voice,
                "--seed {seed} makes these puzzles again",
                "--seed {seed} で同じ問題をもう一度作れます"
            ),
            Self::TimeRanOut { found, wanted, attempts } => say!(
                voice,
                "time ran out: found {found} of {wanted} in {attempts}; loosen the order or give a longer --timeout",
                "時間切れです: {attempts}で{wanted}問中{found}問が見つかりました。条件を緩めるか、--timeout を長くしてください",
                found = grouped(found),
                wanted = grouped(wanted),
                attempts = voice.counted(attempts, Noun::ATTEMPT),
            ),
            Self::TimeLeft => say!(
                voice,
                "[{{wide_bar}}] {{percent}}%, {{eta}} left",
                "[{{wide_bar}}] {{percent}}%、残り {{eta}}"
            ),
            Self::BytesRead => {
                say!(voice, "{{spinner}} {{bytes}} read", "{{spinner}} {{bytes}} 読み込み済み")
            }
            Self::PuzzlesMade => say!(
                voice,
                "[{{wide_bar}}] {{pos}} of {{len}}, {{elapsed}}",
                "[{{wide_bar}}] {{len}}問中{{pos}}問、{{elapsed}}"
            ),
        }
    }
}

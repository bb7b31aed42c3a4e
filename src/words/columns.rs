//! What is said of a list's columns.

use super::{Say, Voice, say};
use crate::find::ColumnRemark;

impl Say for ColumnRemark {
    fn say(&self, voice: Voice) -> String {
        let quoted = |name: &String| say!(voice, "\"{name}\"", "「{name}」");
        match self {
            Self::Unknown { asked, known } => say!(
                voice,
                "there is no column {asked}; its columns are {known}",
                "列{asked}はありません。あるのは{known}です",
                asked = quoted(asked),
                known = voice.all_of(known.iter().map(quoted)),
            ),
            Self::Unread { read, unread } => say!(
                voice,
                "the grids in {read} are read, and those in {unread} are not read; choose the columns{flags}",
                "{read}の盤面を読み、{unread}は読んでいません。列は{flags}選べます",
                read = voice.all_of(read.iter().map(quoted)),
                unread = voice.all_of(unread.iter().map(quoted)),
                flags = voice.with_flag(&voice.all_of(["--answer-column", "--puzzle-column"])),
            ),
        }
    }
}

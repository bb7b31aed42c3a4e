//! What is said of a list's columns.

use super::{Say, Voice, say};
use crate::find::ColumnRemark;

impl Say for ColumnRemark {
    fn say(&self, voice: Voice) -> String {
        let quoted = |name: &String| say!(voice, "column-remark", name);
        match self {
            Self::Unknown { asked, known } => say!(
                voice,
                "column-remark-unknown",
                asked = quoted(asked),
                known = voice.all_of(known.iter().map(quoted))
            ),
            Self::Unread { read, unread } => say!(
                voice,
                "column-remark-unread",
                read = voice.all_of(read.iter().map(quoted)),
                unread = voice.all_of(unread.iter().map(quoted)),
                flags = voice.names_flags
            ),
        }
    }
}

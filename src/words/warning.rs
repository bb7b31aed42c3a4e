//! What the user should know of an input that was dealt with all the same.

use super::{Failure, Say, SheetDoubt, Voice, say};
use crate::find::ColumnRemark;
use crate::formats::Caveat;

#[derive(Debug)]
pub enum Warning {
    /// A puzzle of a kind that is not read, or a grid that may have been read askew.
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
    NoRoomInCells,
    NoRoomForNotes,
    NoCellsForMarks,
    Written(Caveat),
}

impl Say for Warning {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::Doubt(doubt) => doubt.say(voice),
            Self::NoRoomForNotes => say!(voice, "warning-no-room-for-notes"),
            Self::Written(caveat) => caveat.say(voice),
            Self::FilePassedOver(cause) => {
                say!(voice, "warning-file-passed-over", cause)
            }
            Self::LinesPassedOver { first, more: 0 } => {
                say!(voice, "warning-line-passed-over", first = first.to_string())
            }
            Self::LinesPassedOver { first, more } => {
                say!(voice, "warning-lines-passed-over", first = first.to_string(), more)
            }
            Self::Columns(remark) => remark.say(voice),
            Self::UnreadColours => say!(voice, "warning-unread-colours"),
            Self::ConflictsUnseen => {
                say!(voice, "warning-conflicts-unseen", flags = voice.names_flags)
            }
            Self::NoCellsForMarks => {
                say!(voice, "warning-no-cells-for-marks", flags = voice.names_flags)
            }
            Self::NoRoomInCells => say!(voice, "warning-no-room-in-cells"),
            Self::OnResultsSheet => say!(voice, "warning-on-results-sheet"),
        }
    }
}

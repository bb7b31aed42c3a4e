//! One sink for each kind of copy. It turns verdicts into edits, and those into the copy's bytes.

mod cells;
mod drawn;
mod sink;
mod text;
mod workbook;

pub use cells::EditedCells;
pub use drawn::{CopiedText, DrawnBook};
pub use sink::{Destination, NoCopy, Plan, Sink, WantedCopy, WriteSeek};
pub use text::{Export, PatchedText};
pub use workbook::{CopiedBook, PatchedBook};

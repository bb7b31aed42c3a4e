//! Which language the command speaks.

use crate::words::{Language, Voice};

/// For help, messages, the human report and the labels of sheets.
pub fn for_people() -> Voice {
    Voice { language: Language::English, names_flags: true }
}

/// For the sentences in JSON Lines and CSV.
pub fn for_records() -> Voice {
    for_people()
}

//! Which language the command speaks.

use std::ffi::OsString;
use std::sync::OnceLock;

use crate::words::{Language, Voice};

/// It stands in for the system's language.
const VARIABLE: &str = "SUDOKU_SHEETS_LANG";

/// What `--lang` asked for.
static ASKED: OnceLock<Language> = OnceLock::new();

/// Finds `--lang` ahead of the parser, whose help and errors need it.
pub fn choose(arguments: &[OsString]) {
    let words: Vec<_> =
        arguments.iter().map(|it| it.to_string_lossy()).take_while(|it| it != "--").collect();
    let value =
        words.iter().enumerate().find_map(|(index, word)| match word.strip_prefix("--lang")? {
            "" => words.get(index + 1).map(AsRef::as_ref),
            rest => rest.strip_prefix('='),
        });
    if let Some(language) = value.and_then(language_of) {
        ASKED.get_or_init(|| language);
    }
}

/// Takes `ja`, `ja-JP` or `ja_JP.UTF-8`.
fn language_of(tag: &str) -> Option<Language> {
    match tag.split(['-', '_', '.']).next()?.to_ascii_lowercase().as_str() {
        "en" => Some(Language::English),
        "ja" => Some(Language::Japanese),
        _ => None,
    }
}

/// For help, messages, the human report and the labels of sheets.
pub fn for_people() -> Voice {
    static SYSTEM: OnceLock<Language> = OnceLock::new();
    let of_system = || {
        let tag = std::env::var(VARIABLE).ok().or_else(sys_locale::get_locale);
        tag.as_deref().and_then(language_of).unwrap_or_default()
    };
    Voice {
        language: *ASKED.get().unwrap_or_else(|| SYSTEM.get_or_init(of_system)),
        names_flags: true,
    }
}

/// For the sentences in JSON Lines and CSV, which must not depend on the machine.
pub fn for_records() -> Voice {
    Voice { language: ASKED.get().copied().unwrap_or_default(), names_flags: true }
}

//! Which language the command speaks.

use std::ffi::OsString;
use std::sync::OnceLock;

use sudoku_sheets::Language;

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
    if let Some(language) = value.and_then(|tag| tag.parse().ok()) {
        ASKED.get_or_init(|| language);
    }
}

/// For help, messages, the human report and the labels of sheets.
pub fn for_people() -> Language {
    static SYSTEM: OnceLock<Language> = OnceLock::new();
    let of_system = || {
        let tag = std::env::var(VARIABLE).ok().or_else(sys_locale::get_locale);
        tag.and_then(|tag| tag.parse().ok()).unwrap_or_default()
    };
    *ASKED.get().unwrap_or_else(|| SYSTEM.get_or_init(of_system))
}

/// For the sentences in JSON Lines and CSV, which must not depend on the machine.
pub fn for_records() -> Language {
    ASKED.get().copied().unwrap_or_default()
}

/// The message with this id. Each argument is a variable of its name.
macro_rules! say {
    ($id:literal $(, $name:ident)*) => {
        $crate::cli::language::for_people()
            .message($id, &[$((stringify!($name), &$name[..])),*])
            .unwrap_or_default()
    };
}

pub(super) use say;

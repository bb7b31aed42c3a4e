//! Whom a sentence is for.

/// A language that people can read our sentences in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// British English.
    #[default]
    English,
    /// Japanese.
    Japanese,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Voice {
    pub language: Language,
    /// Whether the reader has a command line, and so can be told which flag to add.
    pub names_flags: bool,
}

impl Voice {
    /// For `Display` and the rest of the library's interface.
    pub const LIBRARY: Self = Self { language: Language::English, names_flags: false };

    /// Chooses between two fixed phrases.
    pub const fn pick(self, english: &'static str, japanese: &'static str) -> &'static str {
        match self.language {
            Language::English => english,
            Language::Japanese => japanese,
        }
    }
}

impl Voice {
    /// The flag, or for a reader with no command line a phrase in its place.
    pub(super) const fn flag_or(
        self,
        flag: &'static str,
        english: &'static str,
        japanese: &'static str,
    ) -> &'static str {
        if self.names_flags { flag } else { self.pick(english, japanese) }
    }

    /// Such as "add --force", or other advice for a reader with no command line.
    pub(super) fn add_flag_or(
        self,
        flag: &str,
        english: &'static str,
        japanese: &'static str,
    ) -> String {
        match self.names_flags {
            true => say!(self, "add {flag}", "{flag} を付けてください"),
            false => self.pick(english, japanese).into(),
        }
    }

    /// Such as " with --against", or nothing.
    pub(super) fn with_flag(self, flag: &str) -> String {
        if self.names_flags { say!(self, " with {flag}", " {flag} で") } else { String::new() }
    }
}

/// Data that can be put into words.
pub trait Say {
    fn say(&self, voice: Voice) -> String;
}

/// Formats a sentence in the voice's language. It cannot be written without all its translations.
macro_rules! say {
    ($voice:expr, $english:literal, $japanese:literal $(, $name:ident = $value:expr)* $(,)?) => {
        match $voice.language {
            $crate::words::Language::English => format!($english $(, $name = $value)*),
            $crate::words::Language::Japanese => format!($japanese $(, $name = $value)*),
        }
    };
}

/// Gives error types their `Display`, which is what they [`Say`] in the library's voice.
macro_rules! errors {
    ($($type:ty),+ $(,)?) => {$(
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(&$crate::words::Say::say(self, $crate::words::Voice::LIBRARY))
            }
        }

        impl std::error::Error for $type {}
    )+};
}

pub(super) use {errors, say};

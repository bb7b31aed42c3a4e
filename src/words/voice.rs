//! Whom a sentence is for, and how data becomes one.

use std::borrow::Cow;

use fluent_bundle::FluentValue;

use super::language::Language;
use crate::grid::{Board, Cell, Grid};
use crate::logic::{Rating, Technique};
use crate::sheet::{Area, GridRange};
use crate::solver::Engine;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Voice {
    pub language: Language,
    /// Whether the reader has a command line, and so can be told which flag to add.
    pub names_flags: bool,
}

impl Voice {
    /// For `Display` and the rest of the library's interface.
    pub const LIBRARY: Self = Self { language: Language::English, names_flags: false };

    /// The message `KIND-NAME`, for one of an enum's values.
    pub(super) fn named(self, kind: &str, name: &'static str) -> &'static str {
        let text = self.language.plain(&[kind, "-", name].concat());
        debug_assert!(text.is_some(), "{kind}-{name}");
        text.unwrap_or(name)
    }
}

/// Data that can be put into words.
pub trait Say {
    fn say(&self, voice: Voice) -> String;

    /// As the argument of another message.
    fn argument(&self, voice: Voice) -> FluentValue<'_> {
        self.say(voice).into()
    }
}

/// Implements [`Say`] for types that are the same in every language, given how each is an argument.
macro_rules! said_as_shown {
    ($($type:ty),+ => |$it:ident| $argument:expr) => {$(
        impl Say for $type {
            fn say(&self, _: Voice) -> String {
                self.to_string()
            }

            fn argument(&self, _: Voice) -> FluentValue<'_> {
                let $it = self;
                $argument.into()
            }
        }
    )+};
}

said_as_shown!(str, String, Cow<'_, str> => |text| AsRef::<str>::as_ref(text));
// A number chooses among plurals, and is shown with its thousands apart.
said_as_shown!(u8, u16, u32, u64, usize => |number| *number);
said_as_shown!(bool => |truth| if *truth { "yes" } else { "no" });
said_as_shown!(
    char, i32, Area, Board, Cell, Engine, Grid, GridRange, Rating, Technique => |it| it.to_string()
);

impl<T: Say + ?Sized> Say for &T {
    fn say(&self, voice: Voice) -> String {
        T::say(self, voice)
    }

    fn argument(&self, voice: Voice) -> FluentValue<'_> {
        T::argument(self, voice)
    }
}

impl<T: Say + ?Sized> Say for Box<T> {
    fn say(&self, voice: Voice) -> String {
        T::say(self, voice)
    }
}

/// The message with this id. Each argument is `name = value`, or a variable of that name.
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($voice:expr, $id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $voice.language.format($id, &fluent_bundle::FluentArgs::from_iter::<[(&str, fluent_bundle::FluentValue<'_>); _]>([$((
            stringify!($name),
            $crate::words::Say::argument(&say!(@value $name $($value)?), $voice),
        )),*]))
    };
}

/// A message without arguments, which is looked up only once.
macro_rules! phrase {
    ($voice:expr, $id:literal) => {{
        use std::sync::OnceLock;
        static SAID: [OnceLock<String>; $crate::words::language::LANGUAGE_COUNT] =
            [const { OnceLock::new() }; _];
        let language = $voice.language;
        SAID[language.index()].get_or_init(|| language.format($id, &Default::default())).as_str()
    }};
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

pub(super) use {errors, phrase, say};

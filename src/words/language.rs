//! The languages, each of which is one Fluent catalogue in `locales`.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use rustc_hash::FxHashMap;

use crate::names::{ParseError, serde_as_text};

/// Each language's tag, and the chapters of its catalogue by the first word of their ids.
const LOCALES: &[(&str, &[(&str, &str)])] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));
pub const LANGUAGE_COUNT: usize = LOCALES.len();

type Chapter = FluentBundle<FluentResource>;

/// A language that people can read our sentences in. It prints as its tag, such as `ja`, and parses
/// from that or a longer one, such as `ja-JP` or `ja_JP.UTF-8`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Language(u8);

#[expect(non_upper_case_globals, reason = "they stand where an enum's variants would")]
impl Language {
    /// British English, the default.
    pub const English: Self = Self::tagged("en");
    /// Japanese.
    pub const Japanese: Self = Self::tagged("ja");
}

impl Language {
    const fn tagged(tag: &str) -> Self {
        let mut index = 0;
        while !LOCALES[index].0.eq_ignore_ascii_case(tag) {
            index += 1;
        }
        Self(index as u8)
    }

    /// Every language, in the order of their tags.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..LANGUAGE_COUNT as u8).map(Self)
    }

    /// Such as `en`.
    pub fn tag(self) -> &'static str {
        LOCALES[self.index()].0
    }

    /// A message of the catalogue with its arguments filled in, or `None` if none has this id.
    /// Front ends keep their own words there too.
    pub fn message(self, id: &str, arguments: &[(&str, &str)]) -> Option<String> {
        let arguments = arguments.iter().copied().collect();
        self.chapter(id)?.has_message(id).then(|| self.format(id, &arguments))
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    /// A test holds the code and the catalogues together, so a fault here is only shown.
    pub(super) fn format(self, id: &str, arguments: &FluentArgs<'_>) -> String {
        let Some((bundle, pattern)) =
            self.chapter(id).and_then(|it| Some((it, it.get_message(id)?.value()?)))
        else {
            return id.into();
        };
        let (mut text, mut faults) = (String::with_capacity(96), Vec::new());
        let _ = bundle.write_pattern(&mut text, pattern, Some(arguments), &mut faults);
        debug_assert!(faults.is_empty(), "{id}: {faults:?}");
        text
    }

    /// A message that is nothing but text.
    pub(super) fn plain(self, id: &str) -> Option<&'static str> {
        let bundle = self.chapter(id)?;
        match bundle.format_pattern(bundle.get_message(id)?.value()?, None, &mut Vec::new()) {
            Cow::Borrowed(text) => Some(text),
            Cow::Owned(_) => None,
        }
    }

    fn chapter(self, id: &str) -> Option<&'static Chapter> {
        type Chapters = FxHashMap<&'static str, (&'static str, OnceLock<Box<Chapter>>)>;
        static ALL: [OnceLock<Chapters>; LANGUAGE_COUNT] = [const { OnceLock::new() }; _];
        let unparsed =
            LOCALES[self.index()].1.iter().map(|&(word, text)| (word, (text, OnceLock::new())));
        let word = &id[..id.bytes().position(|byte| byte == b'-').unwrap_or(id.len())];
        let (text, parsed) = ALL[self.index()].get_or_init(|| unparsed.collect()).get(word)?;
        Some(parsed.get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(Vec::from_iter(self.tag().parse().ok()));
            let resource = FluentResource::try_new(text.to_string());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
            // The marks that isolate right-to-left text would show in terminals and cells.
            bundle.set_use_isolating(false);
            bundle.set_formatter(Some(|value, _| match value {
                FluentValue::Number(number) => Some(grouped(number.value as u64)),
                _ => None,
            }));
            bundle.into()
        }))
    }
}

/// Such as `12,000`.
pub fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// The words of a list such as `name, pupil` in every language, since a file may be in any.
pub fn words_of_any_language(id: &str) -> Vec<&'static str> {
    let lists = Language::all().filter_map(|language| language.plain(id));
    lists.flat_map(|list| list.split(',').map(str::trim)).collect()
}

impl Default for Language {
    fn default() -> Self {
        Self::English
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.tag())
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Language({self})")
    }
}

impl FromStr for Language {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let tag = text.split(['-', '_', '.']).next().unwrap_or(text);
        Self::all().find(|it| it.tag().eq_ignore_ascii_case(tag)).ok_or_else(|| ParseError::Name {
            text: text.into(),
            choices: Self::all().map(Self::tag).collect(),
        })
    }
}

serde_as_text!(Language);

//! Words that wait for their reader's language.

use std::fmt;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::{Language, Say, Voice};
use crate::logic::{Level, Technique};

/// Something to tell the user, in whichever language they come to want. It prints in English, and
/// serialises to an object with its text under each language's tag.
#[derive(Clone)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "Record<string, string>"))]
pub struct Message(Arc<dyn Fn(Language) -> String + Send + Sync>);

impl Message {
    pub(crate) fn of(data: impl Say + Send + Sync + 'static, names_flags: bool) -> Self {
        Self::later(move |voice| data.say(voice), names_flags)
    }

    pub(crate) fn later(
        say: impl Fn(Voice) -> String + Send + Sync + 'static,
        names_flags: bool,
    ) -> Self {
        Self(Arc::new(move |language| say(Voice { language, names_flags })))
    }

    /// Of data that is only lent, and so is said now in every language, for a reader with no command line.
    pub(crate) fn now(say: impl Fn(Voice) -> String) -> Self {
        let texts: Vec<String> = voices().map(say).collect();
        Self(Arc::new(move |language| texts[language.index()].clone()))
    }

    /// As [`Message::now`], of a list that is equally long in every language.
    pub(crate) fn each<I: IntoIterator<Item = String>>(say: impl Fn(Voice) -> I) -> Vec<Self> {
        let lists: Vec<Vec<String>> =
            voices().map(|voice| say(voice).into_iter().collect()).collect();
        let nth = |index: usize| Self::now(|voice| lists[voice.language.index()][index].clone());
        (0..lists[0].len()).map(nth).collect()
    }

    /// The words in one language.
    pub fn text(&self, language: Language) -> String {
        self.0(language)
    }
}

impl From<Level> for Message {
    fn from(level: Level) -> Self {
        Self::of(level, false)
    }
}

/// Its title.
impl From<Technique> for Message {
    fn from(technique: Technique) -> Self {
        Self::later(move |voice| technique.say_title(voice).into(), false)
    }
}

fn voices() -> impl Iterator<Item = Voice> {
    Language::all().map(|language| Voice { language, names_flags: false })
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text(Language::English))
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text(Language::English).fmt(f)
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_map(Language::all().map(|language| (language, self.text(language))))
    }
}

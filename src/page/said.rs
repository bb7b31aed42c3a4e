//! Sentences in every language at once, so that the page can switch without asking again.

use serde::Serialize;

use crate::words::{Language, Say, Voice};

#[derive(Clone, Debug, Serialize)]
pub struct Said {
    en: String,
    ja: String,
}

/// A call's output, or the reason that the user is given.
pub type Answer<T> = Result<T, Said>;

const VOICES: [Voice; 2] = [
    Voice { language: Language::English, names_flags: false },
    Voice { language: Language::Japanese, names_flags: false },
];

impl Said {
    pub fn by(say: impl Fn(Voice) -> String) -> Self {
        let [en, ja] = VOICES.map(say);
        Self { en, ja }
    }

    /// Of words that lack their full stop.
    pub fn sentence(say: impl Fn(Voice) -> String) -> Self {
        Self::by(|voice| say(voice) + voice.full_stop())
    }

    /// Of a list that is equally long in every language.
    pub fn each(say: impl Fn(Voice) -> Vec<String>) -> Vec<Self> {
        let [en, ja] = VOICES.map(say);
        en.into_iter().zip(ja).map(|(en, ja)| Self { en, ja }).collect()
    }

    /// With a full stop after it.
    pub fn ended(self) -> Self {
        Self::sentence(|voice| self.in_voice(voice).into())
    }

    /// With the name of the file that it concerns.
    pub fn about(&self, file: &str) -> Self {
        Self::by(|voice| format!("{file}: {}", self.in_voice(voice)))
    }

    pub fn in_voice(&self, voice: Voice) -> &str {
        if voice.language == Language::Japanese { &self.ja } else { &self.en }
    }
}

impl<T: Say> From<T> for Said {
    fn from(thing: T) -> Self {
        Self::by(|voice| thing.say(voice))
    }
}

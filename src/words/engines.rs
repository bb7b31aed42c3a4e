//! Why a name is no engine's.

use super::{Say, Voice, errors, say};
use crate::solver::{Engine, ParseEngineError};

errors!(ParseEngineError);

impl Say for ParseEngineError {
    fn say(&self, voice: Voice) -> String {
        let (name, names) = (&self.0, voice.series(Engine::ALL));
        say!(
            voice,
            "no engine is named {name:?}; choose from {names}",
            "{name:?}というエンジンはありません。{names}から選んでください"
        )
    }
}

//! Command lines that cannot be parsed. In English the parser has its own words for them.

use super::{Say, Voice, say};

#[derive(Debug)]
pub enum Misuse {
    NeedsValue(String),
    NoSuchChoice {
        argument: String,
        value: String,
        choices: String,
    },
    BadValue {
        argument: String,
        value: String,
        cause: Option<String>,
    },
    /// `similar` may be empty.
    Unknown {
        word: String,
        similar: String,
    },
    Conflict(String, String),
    Missing(String),
    Other,
}

impl Say for Misuse {
    fn say(&self, voice: Voice) -> String {
        let cause = match self {
            Self::NeedsValue(argument) => {
                say!(voice, "{argument} needs a value", "{argument} には値が必要です")
            }
            Self::NoSuchChoice { argument, value, choices } => say!(
                voice,
                "{argument} cannot be '{value}'; choose from {choices}",
                "{argument} に「{value}」は使えません。{choices} から選んでください"
            ),
            Self::BadValue { argument, value, cause } => say!(
                voice,
                "{argument} cannot be '{value}'{cause}",
                "{argument} に「{value}」は使えません{cause}",
                cause = cause.as_ref().map(|cause| format!(": {cause}")).unwrap_or_default()
            ),
            Self::Unknown { word, similar } if similar.is_empty() => {
                say!(voice, "'{word}' is not known", "「{word}」は使えません")
            }
            Self::Unknown { word, similar } => say!(
                voice,
                "'{word}' is not known, but {similar} is",
                "「{word}」は使えません。似たものに {similar} があります"
            ),
            Self::Conflict(one, other) if one == other => {
                say!(voice, "{one} is given twice", "{one} は1回しか指定できません")
            }
            Self::Conflict(one, other) => say!(
                voice,
                "{one} cannot be used with {other}",
                "{one} と {other} は同時に指定できません"
            ),
            Self::Missing(argument) => {
                say!(voice, "{argument} is needed", "{argument} を指定してください")
            }
            Self::Other => {
                say!(voice, "the command line cannot be read", "コマンドラインを解釈できません")
            }
        };
        say!(voice, "{cause}; see --help", "{cause}（使い方は --help を参照）")
    }
}

impl Voice {
    /// What follows an argument's help.
    pub fn about_values(self, default: &str, choices: &[&str]) -> String {
        let default = (!default.is_empty())
            .then(|| say!(self, " [default: {default}]", " [既定: {default}]"));
        let choices = Some(choices.join(", ")).filter(|choices| !choices.is_empty());
        let choices =
            choices.map(|all| say!(self, " [possible values: {all}]", " [選択肢: {all}]"));
        default.into_iter().chain(choices).collect()
    }
}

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
                say!(voice, "misuse-needs-value", argument)
            }
            Self::NoSuchChoice { argument, value, choices } => {
                say!(voice, "misuse-no-such-choice", argument, value, choices)
            }
            Self::BadValue { argument, value, cause } => say!(
                voice,
                "misuse-bad-value",
                argument,
                value,
                cause = cause.as_ref().map(|cause| format!(": {cause}")).unwrap_or_default()
            ),
            Self::Unknown { word, similar } if similar.is_empty() => {
                say!(voice, "misuse-unknown", word)
            }
            Self::Unknown { word, similar } => {
                say!(voice, "misuse-unknown-but-similar", word, similar)
            }
            Self::Conflict(one, other) if one == other => {
                say!(voice, "misuse-given-twice", one)
            }
            Self::Conflict(one, other) => say!(voice, "misuse-conflict", one, other),
            Self::Missing(argument) => {
                say!(voice, "misuse-missing", argument)
            }
            Self::Other => {
                say!(voice, "misuse-other")
            }
        };
        say!(voice, "misuse", cause)
    }
}

impl Voice {
    /// What follows an argument's help.
    pub fn about_values(self, default: &str, choices: &[&str]) -> String {
        let default = (!default.is_empty()).then(|| say!(self, "help-default", default));
        let choices = Some(choices.join(", ")).filter(|choices| !choices.is_empty());
        let choices = choices.map(|all| say!(self, "help-choices", all));
        default.into_iter().chain(choices).collect()
    }
}

//! The messages of a chat with a model, as a puzzle and its answer.

use super::record::{Home, JsonField, JsonRecord, REPLY};
use super::values::{elements, members, text_of};

const SPEAKER_KEYS: [&str; 2] = ["role", "from"];
const CONTENT_KEYS: [&str; 4] = ["content", "value", "text", "parts"];
const MODELS: [&str; 5] = ["assistant", "gpt", "model", "ai", "bot"];

/// The last message that sets a puzzle and the last reply to it, since worked examples come first.
/// `None` for an array that is no chat, or has no grid.
pub fn record<'a>(array: &'a str, messages: &[&'a str]) -> Option<JsonRecord<'a>> {
    let is_spoken = |message: &&str| value_under(message, &SPEAKER_KEYS).is_some();
    if !messages.iter().all(is_spoken) {
        return None;
    }
    let (mut reply, mut prompt) = (None, None);
    for message in messages.iter().rev().filter_map(|json| message(json)) {
        if message.name == REPLY {
            // Thanks and farewells may follow the answer.
            let is_better =
                |last: &JsonField<'_>| last.grid().is_none() && message.grid().is_some();
            reply = if reply.as_ref().is_none_or(is_better) { Some(message) } else { reply };
        } else if message.grid().is_some() {
            prompt = Some(message);
            break;
        }
    }
    let fields: Vec<JsonField<'a>> = prompt.into_iter().chain(reply).collect();
    let grid = Some(fields.first()?.grid()?);
    Some(JsonRecord { fields, home: Home::Bare(array), grid })
}

fn message(json: &str) -> Option<JsonField<'_>> {
    let speaker = value_under(json, &SPEAKER_KEYS)?;
    let content = value_under(json, &CONTENT_KEYS)?;
    let is_reply = MODELS.iter().any(|model| model.eq_ignore_ascii_case(&text_of(speaker)));
    let mut field = JsonField::new(if is_reply { REPLY } else { "" }, content);
    if content.starts_with('[') {
        let part = |part| text_of(value_under(part, &CONTENT_KEYS).unwrap_or(part));
        field.text = elements(content).into_iter().map(part).collect::<Vec<_>>().join("\n").into();
    }
    Some(field)
}

fn value_under<'a>(json: &'a str, keys: &[&str]) -> Option<&'a str> {
    let members = json.starts_with('{').then(|| members(json))?;
    members.into_iter().find(|member| keys.contains(&&*member.name())).map(|member| member.value)
}

//! The result that a formula had before we changed a cell that it reads.
//!
//! A program computes a formula with no saved result on opening, so we take the stale one away. An
//! XML comment in the cell keeps it for our own next run, which then sees the sheet as this one did.

use crate::sheet::{Date, Value};

const START: &str = "<!--sudoku-sheets: was ";

pub fn to_comment(value: &Value<'_>) -> String {
    let json = match value {
        Value::Uncomputed => return String::new(),
        Value::Number(number) | Value::Date(Date { number, .. }) => {
            serde_json::json!(number).to_string()
        }
        // A comment may hold no `--`, and should not look like a tag.
        other => ['-', '<', '>', '\u{fffe}', '\u{ffff}']
            .into_iter()
            .fold(serde_json::json!(other.to_string()).to_string(), |json, symbol| {
                json.replace(symbol, &format!("\\u{:04x}", u32::from(symbol)))
            }),
    };
    format!("{START}{json}-->")
}

pub fn from_comment(comment: &str) -> Option<Value<'static>> {
    match serde_json::from_str(comment.trim().strip_prefix(START)?.strip_suffix("-->")?).ok()? {
        serde_json::Value::String(text) if text.is_empty() => Some(Value::Empty),
        serde_json::Value::String(text) => Some(Value::Text(text.into())),
        other => other.as_f64().map(Value::Number),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_result_comes_back_from_its_comment() {
        for value in [Value::Empty, Value::Number(-2.5), Value::Text("a --> </row> \"b\"\n".into())]
        {
            let comment = to_comment(&value);
            assert_eq!(comment.matches("--").count(), 2);
            assert_eq!(from_comment(&comment), Some(value));
        }
    }
}

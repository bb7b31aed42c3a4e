//! Tells JSON from other text that starts with a bracket.

use serde_json::value::RawValue;

use super::cursor::is_remark;
use super::record::Home;
use super::records::of_value;
use crate::formats::text::fields::lines;

/// How many opening brackets a first puzzle is looked for behind.
const MOST_BRACKETS: usize = 8;

/// Whether a file that starts so is meant as JSON, even if it breaks further on.
pub fn is_json(start: &str) -> bool {
    let mut rest = start.trim_start_matches('\u{feff}');
    for depth in 0..MOST_BRACKETS {
        rest = rest.trim_start();
        while is_remark(rest.as_bytes()) {
            rest = rest.trim_start_matches(|symbol| symbol != '\n' && symbol != '\r').trim_start();
        }
        if let Some(inner) = rest.strip_prefix('{') {
            return first_value(inner)
                .is_some_and(|(key, after)| key.starts_with('"') && after.starts_with(':'))
                || first_value(rest).is_some();
        }
        if depth == 0 && !rest.starts_with('[') {
            return false;
        }
        if let Some((value, after)) = first_value(rest).filter(|it| it.0.starts_with(['[', '"']))
            && let [first, more @ ..] = &of_value(value, 0)[..]
        {
            let is_lone_grid = depth == 0
                && more.is_empty()
                && matches!(first.home, Home::Bare(it) if it == value);
            let size = first.grid.as_ref().map_or(0, |grid| grid.size());
            return depth > 0 || is_alone(after) && !(is_lone_grid && is_block(value, size));
        }
        let Some(inner) = rest.strip_prefix('[') else { return false };
        rest = inner;
    }
    false
}

/// The value, and what follows it on its line.
fn first_value(text: &str) -> Option<(&str, &str)> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
    let value = values.next()?.ok()?.get();
    Some((value, lines(&text[values.byte_offset()..]).next().map_or("", |(line, _)| line.trim())))
}

/// Anything else makes the value a field of CSV, or a word of text.
fn is_alone(after: &str) -> bool {
    after.is_empty() || after.starts_with(['[', '{'])
}

/// A grid with a line for each row and a symbol for each blank is text, so that its answers go into its cells.
fn is_block(value: &str, size: usize) -> bool {
    (size..2 * size).contains(&lines(value).count())
        && !value.contains("null")
        && !value.contains("\"\"")
        && !value.contains("\" \"")
}

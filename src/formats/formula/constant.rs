//! Formulas that only spell out a value, which an answer may replace.

use crate::sheet::Value;

/// The value of a formula such as `=0` or `=""`.
pub fn constant_of(formula: &str) -> Option<Value<'static>> {
    let text = formula.trim().trim_start_matches('=');
    match text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some("") => Some(Value::Empty),
        Some(inner) => (!inner.contains('"')).then(|| Value::Text(inner.to_owned().into())),
        None => text.parse().ok().filter(|number: &f64| number.is_finite()).map(Value::Number),
    }
}

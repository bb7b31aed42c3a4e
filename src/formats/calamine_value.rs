//! calamine's values as ours.

use calamine::{Data, DataRef};

use crate::sheet::Value;

#[inline]
pub fn value_of<'a>(data: &DataRef<'a>) -> Value<'a> {
    match *data {
        DataRef::Empty => Value::Empty,
        DataRef::Float(number) => Value::Number(number),
        DataRef::SharedString(text) => Value::Text(text.into()),
        _ => owned_value_of(data.clone().into()),
    }
}

pub fn owned_value_of(data: Data) -> Value<'static> {
    match data {
        Data::Empty => Value::Empty,
        Data::Int(number) => Value::Number(number as f64),
        Data::Float(number) => Value::Number(number),
        Data::DateTime(date) => Value::Number(date.as_f64()),
        Data::Bool(truth) => Value::Text(if truth { "TRUE" } else { "FALSE" }.into()),
        Data::String(text) => Value::Text(text.into()),
        other => Value::Text(other.to_string().into()),
    }
}

//! calamine's values as ours.

use calamine::{Data, DataRef, ExcelDateTime, ExcelDateTimeType};

use super::iso_date;
use crate::sheet::{Date, Value};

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
        Data::DateTime(date) => Value::Date(Date {
            number: date.as_f64(),
            is_duration: date.is_duration(),
            // calamine keeps the epoch to itself.
            counts_from_1904: date
                == ExcelDateTime::new(date.as_f64(), ExcelDateTimeType::DateTime, true),
        }),
        Data::DateTimeIso(text) => {
            iso_date::parse(&text).map_or(Value::Text(text.into()), Value::Date)
        }
        Data::Bool(truth) => Value::Text(if truth { "TRUE" } else { "FALSE" }.into()),
        Data::String(text) => Value::Text(text.into()),
        other => Value::Text(other.to_string().into()),
    }
}

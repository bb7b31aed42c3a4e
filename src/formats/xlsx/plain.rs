//! The values that can be read in only one way, and so need not be asked of calamine.

use memchr::memmem;

use super::row::RawCell;
use super::tag::whole_number;
use crate::sheet::Value;

/// Longer text is left to calamine, so that cells on their way take little memory.
const MOST_TEXT_BYTES: usize = 256;
/// calamine holds every shared string too, so only the first are kept twice.
const MOST_KEPT_BYTES: usize = 4 << 20;

/// The plain texts among the first shared strings.
#[derive(Default)]
pub struct PlainStrings {
    by_position: Vec<Option<Box<str>>>,
    kept_bytes: usize,
    is_closed: bool,
}

impl PlainStrings {
    /// Takes the next `si` element.
    pub fn push(&mut self, item: &[u8]) {
        // After a comment or a stranger form, calamine might count the strings differently.
        self.is_closed = self.is_closed
            || self.kept_bytes > MOST_KEPT_BYTES
            || !item.starts_with(b"<si>")
            || !item.ends_with(b"</si>")
            || memmem::find(item, b"<!").or(memmem::find(item, b"<?")).is_some();
        if !self.is_closed {
            let text = text_between(b"<si><t>", item, b"</t></si>").map(Box::<str>::from);
            self.kept_bytes += size_of_val(&text) + text.as_deref().map_or(0, str::len);
            self.by_position.push(text);
        }
    }

    /// The cell's value if it is plain. A number may yet be a date, by its style.
    #[inline]
    pub fn value_of(&self, cell: &RawCell<'_>) -> Option<Value<'_>> {
        match (cell.kind, cell.value, cell.inline) {
            _ if !cell.is_usual => None,
            (_, None, None) => Some(Value::Empty),
            (b"", Some(&[digit @ b'0'..=b'9']), _) => Some(Value::Number((digit - b'0').into())),
            _ => self.longer_value_of(cell),
        }
    }

    fn longer_value_of(&self, cell: &RawCell<'_>) -> Option<Value<'_>> {
        Some(match cell.kind {
            b"" => Value::Number(str::from_utf8(cell.value?).ok()?.parse().ok()?),
            b"s" => {
                let position = whole_number(cell.value?)? as usize;
                Value::Text(self.by_position.get(position)?.as_deref()?.into())
            }
            _ => {
                Value::Text(text_between(b"<is><t>", cell.inline?, b"</t></is>")?.to_owned().into())
            }
        })
    }
}

/// The text, unless it has markup, an escape, or space that a reader might change.
fn text_between<'a>(start: &[u8], element: &'a [u8], end: &[u8]) -> Option<&'a str> {
    let bytes = element.strip_prefix(start)?.strip_suffix(end)?;
    let is_plain = (1..=MOST_TEXT_BYTES).contains(&bytes.len())
        && !bytes.iter().any(|byte| matches!(byte, ..b' ' | b'<' | b'&'))
        && !bytes.windows(2).any(|pair| pair.eq_ignore_ascii_case(b"_x"));
    let text = str::from_utf8(bytes).ok().filter(|_| is_plain)?;
    (!text.starts_with('\u{feff}') && text.trim() == text).then_some(text)
}

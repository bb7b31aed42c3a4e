//! The `_x000D_` escapes with which a workbook holds characters that XML cannot.

use std::fmt::Write;

/// The character for the escape at the start of `text`, if there is one.
fn escaped(text: &str) -> Option<char> {
    let code = text.get(..7)?.strip_prefix("_x")?.strip_suffix('_')?;
    char::from_u32(u32::from_str_radix(code, 16).ok()?)
}

pub fn decode(mut text: &str) -> String {
    let mut decoded = String::new();
    while let Some(start) = text.find("_x") {
        let symbol = escaped(&text[start..]);
        decoded.push_str(&text[..start]);
        decoded.push(symbol.unwrap_or('_'));
        text = &text[start + if symbol.is_some() { 7 } else { 1 }..];
    }
    decoded + text
}

pub fn encode(text: &str) -> String {
    let mut encoded = String::with_capacity(text.len());
    for (at, symbol) in text.char_indices() {
        let is_illegal = symbol.is_control() || matches!(symbol, '\u{fffe}' | '\u{ffff}');
        if is_illegal && !matches!(symbol, '\n' | '\t') || escaped(&text[at..]).is_some() {
            let _ = write!(encoded, "_x{:04X}_", u32::from(symbol));
        } else {
            encoded.push(symbol);
        }
    }
    encoded
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_comes_back_as_it_was() {
        let text = "1\r\n2 _x000D_ _x \u{7}é";
        assert_eq!(encode(text), "1_x000D_\n2 _x005F_x000D_ _x _x0007_é");
        assert_eq!(decode(&encode(text)), text);
    }
}

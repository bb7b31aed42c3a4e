//! What a number format does to a digit.

use crate::sheet::SECONDS_DECIMALS;

pub fn seconds_code() -> String {
    let sections = SECONDS_DECIMALS.map(|(below, decimals)| {
        let condition = if below.is_finite() { format!("[<{below}]") } else { String::new() };
        format!("{condition}0.{}", "0".repeat(decimals))
    });
    sections.join(";")
}

/// Whether a format hides a digit altogether, as `;;;` does.
pub fn shows_nothing(code: &str) -> bool {
    let positive = code.split(';').next().unwrap_or_default();
    !code.is_empty() && positive.trim_matches([' ', '"', '\\']).is_empty()
}

/// Whether a format, by its id and any code of its own, shows a digit as anything but that digit.
pub fn disguises_digits(id: u32, code: Option<&str>) -> bool {
    let Some(code) = code else { return !matches!(id, 0..=4 | 37..=40 | 49) };
    let mut symbols = code.split(';').next().unwrap_or_default().chars();
    let mut shown = String::new();
    while let Some(symbol) = symbols.next() {
        match symbol {
            // Padding as wide as the next character.
            '_' => drop(symbols.next()),
            ' ' | '\\' | '"' => {}
            '[' => {
                // A colour shows nothing; a condition, a currency, a locale or a count of hours may.
                let tag: String = symbols.by_ref().take_while(|&symbol| symbol != ']').collect();
                if tag.len() < 3 || tag.starts_with(['<', '>', '=', '$']) || tag.starts_with("DB") {
                    return true;
                }
            }
            _ => shown.push(symbol.to_ascii_lowercase()),
        }
    }
    let (whole, decimals) = shown.split_once('.').unwrap_or((&shown, ""));
    let is_number = whole.ends_with(['0', '#', '?'])
        && whole[..whole.len() - 1].chars().all(|symbol| "#?,".contains(symbol))
        && decimals.chars().all(|symbol| "0#?".contains(symbol));
    !(is_number || shown == "general" || shown == "@")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_plain_numbers_leave_a_digit_as_it_is() {
        for code in ["General", "0", "#", "0;;", "#,##0.00_);(0)", "[Blue]0\\ ", "@", "?"] {
            assert!(!disguises_digits(164, Some(code)), "{code}");
        }
        for code in [
            "[$-F800]dddd\\,\\ mmmm",
            "mm:ss.0",
            ";;;",
            "0%",
            "0,",
            "0.0E+0",
            "# ?/?",
            "\"0 marks\"",
            "[<5]\"low\";0",
            "[h]",
            "00",
            "[DBNum1]General",
            "\"\"",
        ] {
            assert!(disguises_digits(164, Some(code)), "{code}");
        }
        assert!(disguises_digits(14, None) && !disguises_digits(1, None));
    }
}

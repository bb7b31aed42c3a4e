//! A cell style's number format, typeface and alignment, as Excel would have them.

use super::aspect::{PARAGRAPH_PROPERTIES, underline_of};
use super::styles::{CELL_PROPERTIES, Styles, TEXT_PROPERTIES};
use crate::formats::finish::{Anchor, Finish, NumberFormat};
use crate::formats::xml::Element;
use crate::sheet::Underline;

/// Excel shows no more decimals.
const MOST_DIGITS: usize = 30;

pub fn finish_of(style: &Element, styles: &Styles) -> Finish {
    let anchor = |group, name| match &*styles.property(style, group, name)? {
        "start" | "left" | "top" => Some(Anchor::Start),
        "center" | "middle" => Some(Anchor::Middle),
        "end" | "right" | "bottom" => Some(Anchor::End),
        _ => None,
    };
    let text = |name| styles.property(style, TEXT_PROPERTIES, name);
    let name = styles.lineage(style).find_map(|style| style.get("data-style-name"));
    let code = name.and_then(|name| code_of(styles.get("", &name)?, styles));
    Finish {
        number: code.map_or(NumberFormat::General, NumberFormat::Code),
        // LibreOffice numbers the second declaration of a font.
        typeface: text("font-name").map(|name| name.trim_end_matches(char::is_numeric).into()),
        underlines: match underline_of(style, styles) {
            Underline::None => 0,
            Underline::Double => 2,
            _ => 1,
        },
        is_struck: text("text-line-through-style").is_some_and(|line| line != "none"),
        across: anchor(PARAGRAPH_PROPERTIES, "text-align"),
        down: anchor(CELL_PROPERTIES, "vertical-align"),
        wraps: styles
            .property(style, CELL_PROPERTIES, "wrap-option")
            .is_some_and(|it| it == "wrap"),
    }
}

/// The format's conditions come first, and then the format itself for all other values.
fn code_of(format: &Element, styles: &Styles) -> Option<String> {
    let maps = format.children.iter().filter(|child| child.name() == "map");
    let conditional = |map: &Element| {
        let condition = map.get("condition")?.replace("value()", "").replace("!=", "<>");
        let is_plain = condition.chars().all(|it| it.is_ascii_digit() || "<>=.-".contains(it));
        let section = section_of(styles.get("", &map.get("apply-style-name")?)?);
        is_plain.then_some((condition, section))
    };
    let (conditions, mut sections): (Vec<_>, Vec<_>) =
        maps.map(conditional).collect::<Option<_>>()?;
    let by_sign = [&[][..], &[">=0"], &[">0", "<0"], &[">0", "<0", "=0"]];
    if !by_sign.iter().any(|usual| conditions == *usual) {
        sections.truncate(2);
        sections
            .iter_mut()
            .zip(conditions)
            .for_each(|(it, test)| it.insert_str(0, &format!("[{test}]")));
    }
    sections.push(section_of(format));
    Some(sections.join(";"))
        .filter(|code| (1..=255).contains(&code.len()) && format.name() != "boolean-style")
}

fn section_of(format: &Element) -> String {
    let colour = format.child(TEXT_PROPERTIES).and_then(|text| text.get("color"));
    let colour = match colour.as_deref().map(str::to_lowercase).as_deref() {
        Some("#ff0000") => "[Red]",
        Some("#0000ff") => "[Blue]",
        Some("#00ff00") => "[Green]",
        _ => "",
    };
    let mut is_elapsed = format.is("truncate-on-overflow", "false");
    let piece = |part: &Element| {
        let unit = |short: &str, long: &str| {
            String::from(if part.is("style", "long") { long } else { short })
        };
        let code = match part.name() {
            "number"
                if part.get("decimal-places").is_none()
                    && !part.is_true("grouping")
                    && count(part, "min-integer-digits") < 2 =>
            {
                "General".into()
            }
            "number" => {
                let factor = part.number::<f64>("display-factor").unwrap_or(1.0);
                digits_of(part) + &",".repeat((factor.log10() / 3.0).round().min(5.0) as usize)
            }
            "fill-character" => format!("*{}", part.text().chars().next().unwrap_or(' ')),
            "era" => unit("g", "ggg"),
            "year" if format.child("era").is_some() => unit("e", "ee"),
            "scientific-number" => format!(
                "{}E+{}",
                digits_of(part),
                "0".repeat(count(part, "min-exponent-digits").max(1))
            ),
            "fraction" => {
                let places = "?".repeat(count(part, "min-denominator-digits").max(1));
                let fixed = part.number::<u32>("denominator-value").map(|it| it.to_string());
                format!("# {places}/{}", fixed.as_ref().unwrap_or(&places))
            }
            "text" if format.name() == "percentage-style" && part.text().trim() == "%" => {
                part.text()
            }
            "text" | "currency-symbol" => literal(&part.text()),
            "text-content" => "@".into(),
            "year" => unit("yy", "yyyy"),
            "month" if part.is_true("textual") => unit("mmm", "mmmm"),
            "month" | "minutes" => unit("m", "mm"),
            "day" => unit("d", "dd"),
            "day-of-week" => unit("ddd", "dddd"),
            "hours" => unit("h", "hh"),
            "seconds" => unit("s", "ss") + &decimals_of(part),
            "am-pm" => "AM/PM".into(),
            _ => String::new(),
        };
        let is_time = matches!(part.name(), "hours" | "minutes");
        if is_time && std::mem::take(&mut is_elapsed) { format!("[{code}]") } else { code }
    };
    // Excel's numbers for the languages in which months, days and eras are named.
    let locale = match format.get("language").as_deref().filter(|_| format.name() == "date-style") {
        _ if format.child("era").is_some() => "[$-411]",
        Some("ja") => "[$-411]",
        Some("de") => "[$-407]",
        Some("fr") => "[$-40C]",
        Some("es") => "[$-C0A]",
        _ => "",
    };
    [colour.into(), locale.into()].into_iter().chain(format.children.iter().map(piece)).collect()
}

fn count(part: &Element, name: &str) -> usize {
    part.number(name).unwrap_or(0).min(MOST_DIGITS)
}

fn digits_of(part: &Element) -> String {
    let is_grouped = part.is_true("grouping");
    let width = if is_grouped { 4 } else { count(part, "exponent-interval").max(1) };
    let mut whole = format!("{:#>width$}", "0".repeat(count(part, "min-integer-digits")));
    let digits = whole.len();
    if is_grouped {
        whole.insert(digits - 3, ',');
    } else {
        // They stand so many digits before the end, as the dash of a telephone number does.
        let mut embedded: Vec<&Element> = part.children.iter().collect();
        embedded.sort_by_key(|text| count(text, "position"));
        for text in embedded {
            whole
                .insert_str(digits.saturating_sub(count(text, "position")), &literal(&text.text()));
        }
    }
    whole + &decimals_of(part)
}

fn decimals_of(part: &Element) -> String {
    let most = count(part, "decimal-places");
    let least = part.number("min-decimal-places").unwrap_or(most).min(most);
    if most == 0 { String::new() } else { format!(".{:#<most$}", "0".repeat(least)) }
}

fn literal(text: &str) -> String {
    match text.chars().all(|symbol| " -/:()$".contains(symbol)) {
        true => text.into(),
        false => format!("\"{}\"", text.replace('"', "")),
    }
}

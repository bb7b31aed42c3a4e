//! Picks out of a formula's text what it reads.

use crate::sheet::{Address, Area, MAX_COLUMNS, MAX_ROWS};

#[derive(Debug, PartialEq)]
pub struct Reference<'a> {
    /// `Sheet`, or `First:Last` for a run of sheets.
    pub sheets: Option<String>,
    pub target: Referent<'a>,
}

#[derive(Debug, PartialEq)]
pub enum Referent<'a> {
    /// With whether every coordinate has its `$`.
    Cells(Area, bool),
    /// A defined name, or a table with what stands in the brackets after it.
    Name(&'a str, &'a str),
    /// A function, which may be a defined name too.
    Call(&'a str),
    /// Cells that only computing the formula would show, or that we cannot follow it to.
    Unknown,
}

/// The references in a formula as Excel stores it.
pub fn references(mut rest: &str) -> Vec<Reference<'_>> {
    let mut found = Vec::new();
    let mut sheets = None;
    // The first corner of a range such as `Sheet!A1:Sheet!B2`.
    let mut corner = None;
    while let Some(symbol) = rest.chars().next() {
        let length = match symbol {
            '"' | '\'' => quoted_length(rest),
            // The number of another workbook starts a sheet's name.
            '[' => bracketed_length(rest) + word_length(&rest[bracketed_length(rest)..]),
            _ => word_length(rest).max(symbol.len_utf8()),
        };
        let token;
        (token, rest) = rest.split_at(length);
        if let Some(after) =
            rest.strip_prefix('!').filter(|_| symbol == '\'' || symbol == '[' || is_in_word(symbol))
        {
            match token.split_once(':').filter(|_| sheets.is_some()) {
                Some((first, _)) => corner = area_of(first),
                None => sheets = Some(unquoted(token)),
            }
            rest = after;
            continue;
        }
        let (sheets, corner) = (sheets.take(), corner.take());
        if is_in_word(symbol) {
            let brackets;
            (brackets, rest) =
                rest.split_at(if rest.starts_with('[') { bracketed_length(rest) } else { 0 });
            let target = target_of(token, brackets, rest, corner);
            found.extend(target.map(|target| Reference { sheets, target }));
        } else if matches!(symbol, '[' | '\'') {
            // A column of the formula's own table, or a label.
            found.push(Reference { sheets: None, target: Referent::Unknown });
        }
    }
    found
}

/// What a word stands for, given the text after it.
fn target_of<'a>(
    word: &'a str,
    brackets: &'a str,
    rest: &str,
    corner: Option<Area>,
) -> Option<Referent<'a>> {
    let is_fixed = |end: &str| end.matches('$').count() == 1 + usize::from(cell_of(end).is_some());
    Some(match (area_of(word), rest.strip_prefix('(')) {
        (Some(area), None) => Referent::Cells(
            corner.map_or(area, |corner| corner.union(area)),
            word.split(':').all(is_fixed),
        ),
        // A range between names or results takes in all that lies between them.
        _ if word.contains(':') || corner.is_some() => Referent::Unknown,
        (_, Some(arguments)) if reads_beyond(word, arguments) => Referent::Unknown,
        (_, Some(_)) => Referent::Call(word),
        _ if word.starts_with(|first: char| first.is_ascii_digit()) => return None,
        _ => Referent::Name(word, brackets),
    })
}

/// Whether a function may read cells that its arguments do not name.
fn reads_beyond(function: &str, text: &str) -> bool {
    let is_among = |names: &[&str]| names.iter().any(|name| function.eq_ignore_ascii_case(name));
    // These stretch their third argument to the shape of another.
    let model = match () {
        () if is_among(&["SUMIF", "AVERAGEIF"]) => 0,
        () if is_among(&["LOOKUP"]) => 1,
        () => return is_among(&["INDIRECT", "OFFSET", "EVALUATE"]),
    };
    let shape = |argument: &str| {
        let area = area_of(argument.rsplit('!').next()?).filter(|_| !argument.contains('('));
        area.map(|area| (area.height(), area.width()))
    };
    let table = |argument: &str| Some(argument.split_once('[')?.0.to_owned());
    arguments_of(text).is_none_or(|arguments| {
        let Some((stretched, model)) = arguments.get(2).zip(arguments.get(model)) else {
            return false;
        };
        !(shape(model).is_some_and(|model| shape(stretched) == Some(model))
            || table(model).is_some_and(|model| table(stretched) == Some(model)))
    })
}

/// For the text after a call's opening bracket. `None` if it does not close soon.
fn arguments_of(text: &str) -> Option<Vec<&str>> {
    const LONGEST: usize = 1000;
    let (mut arguments, mut start, mut at, mut depth) = (Vec::new(), 0, 0, 0);
    while at < LONGEST {
        let symbol = text[at..].chars().next()?;
        if depth == 0 && matches!(symbol, ',' | ';' | ')') {
            arguments.push(text[start..at].trim());
            start = at + 1;
        }
        match symbol {
            ')' if depth == 0 => return Some(arguments),
            '(' | '{' => depth += 1,
            ')' | '}' => depth -= 1,
            _ => {}
        }
        at += match symbol {
            '"' | '\'' => quoted_length(&text[at..]),
            '[' => bracketed_length(&text[at..]),
            _ => symbol.len_utf8(),
        };
    }
    None
}

fn cell_of(text: &str) -> Option<Address> {
    Address::parse(text.as_bytes()).filter(|address| address.row < MAX_ROWS)
}

/// Reads `A1`, `A1:B2`, `A:B` or `1:2`.
fn area_of(text: &str) -> Option<Area> {
    let is_range = text.contains(':');
    let end = |end: &str| {
        if let Some(cell) = cell_of(end) {
            return Some(Area::of(cell));
        }
        let end = Some(end.trim_start_matches('$')).filter(|end| is_range && !end.is_empty())?;
        let (first, last) = match end.parse::<u32>() {
            Ok(number) => {
                let row = number.checked_sub(1)?;
                (Address { row, column: 0 }, Address { row, column: MAX_COLUMNS - 1 })
            }
            Err(_) => {
                let first = cell_of(&format!("{end}1"))?;
                (first, Address { row: MAX_ROWS - 1, ..first })
            }
        };
        Some(Area { first, last })
    };
    text.split(':').map(end).reduce(|all, next| Some(all?.union(next?)))?
}

fn is_in_word(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || !symbol.is_ascii() || "_.$:\\?".contains(symbol)
}

fn word_length(text: &str) -> usize {
    text.find(|symbol| !is_in_word(symbol)).unwrap_or(text.len())
}

/// For text that starts with a quotation mark, which stands for itself when doubled.
fn quoted_length(text: &str) -> usize {
    let (quote, mut length) = (&text[..1], 0);
    while text[length..].starts_with(quote) {
        let Some(end) = text[length + 1..].find(quote) else { return text.len() };
        length += end + 2;
    }
    length
}

fn bracketed_length(text: &str) -> usize {
    let (mut depth, mut is_escaped) = (0, false);
    let end = text.find(|symbol| {
        match symbol {
            '[' if !is_escaped => depth += 1,
            ']' if !is_escaped => depth -= 1,
            _ => {}
        }
        is_escaped = !is_escaped && symbol == '\'';
        depth == 0
    });
    end.map_or(text.len(), |end| end + 1)
}

fn unquoted(name: &str) -> String {
    let inside = name.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\''));
    inside.unwrap_or(name).replace("''", "'")
}

/// An OpenDocument formula with its references, such as `[$Sheet.A1:.B2]`, spelt as Excel does.
pub fn from_open_formula(mut rest: &str) -> String {
    let mut formula = String::new();
    while let Some(start) = rest.find(['"', '[']) {
        formula.push_str(&rest[..start]);
        rest = &rest[start..];
        if rest.starts_with('"') {
            rest = &rest[quoted_length(rest)..];
            formula.push_str("\"\"");
            continue;
        }
        let inside = split_unquoted(&rest[1..], ']').next().unwrap_or_default();
        rest = rest.get(inside.len() + 2..).unwrap_or_default();
        let (mut sheets, mut cells) = (Vec::new(), Vec::new());
        for end in split_unquoted(inside, ':') {
            let cell = split_unquoted(end, '.').last().unwrap_or_default();
            let sheet = end[..end.len() - cell.len()].trim_end_matches('.').trim_start_matches('$');
            sheets.extend(Some(unquoted(sheet)).filter(|sheet| !sheet.is_empty()));
            cells.push(cell);
        }
        sheets.dedup();
        if !sheets.is_empty() {
            formula += &format!("'{}'!", sheets.join(":").replace('\'', "''"));
        }
        formula += &cells.join(":");
    }
    formula + rest
}

fn split_unquoted(text: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    text.split(move |symbol| {
        is_quoted ^= symbol == '\'';
        symbol == separator && !is_quoted
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(formula: &str) -> String {
        let read =
            references(formula).into_iter().filter(|it| !matches!(it.target, Referent::Call(_)));
        let words = read.map(|Reference { sheets, target }| {
            let sheets = sheets.map(|sheets| sheets + "!").unwrap_or_default();
            match target {
                Referent::Cells(area, is_fixed) => {
                    format!("{sheets}{area}{}", if is_fixed { "$" } else { "" })
                }
                Referent::Name(name, brackets) => format!("{sheets}<{name}{brackets}>"),
                _ => "?".into(),
            }
        });
        words.collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn references_are_told_from_text_numbers_and_functions() {
        for (formula, expected) in [
            (r#"LOG10(A1)+1E5&"B2 ""C3"""&$D$4:$E$5"#, "A1 D4:E5$"),
            ("SUM(C:C,$2:$3)", "C1:C1048576 A2:XFD3$"),
            ("'It''s'!A1+数独!B2+One:Three!C3", "It's!A1 数独!B2 One:Three!C3"),
            ("SUM(S!A1:S!B2)+[1]S!C3+#REF!", "S!A1:B2 [1]S!C3"),
            ("List[[#This Row],[a']b]]+S!Total", "<List[[#This Row],[a']b]]> S!<Total>"),
            ("SUM(A1:INDEX(B:B,3))+offset(C1,1,1)", "? B1:B1048576 ? C1"),
            ("SUM(First:Last)+SUM(INDEX(A1,1):B2)+[@a]", "? A1 ? ?"),
            (r#"SUMIF(A1:A3,",",B4:B6)+SUMIF(T[a],1,T[b])"#, "A1:A3 B4:B6 <T[a]> <T[b]>"),
            ("SUMIF(A1:A3,1)+SUMIF(A1:A3,1,B1)", "A1:A3 ? A1:A3 B1"),
            ("\"A1", ""),
            ("'é[", "?"),
        ] {
            assert_eq!(read(formula), expected, "{formula}");
        }
    }

    #[test]
    fn open_document_references_are_respelt() {
        let formula = r#"=SUM([.A1:.I1];[$'a.b]'.$C$2];[One.A1:Two.B2];"[.Z9]";[.C:.C])"#;
        assert_eq!(read(&from_open_formula(formula)), "A1:I1 a.b]!C2$ One:Two!A1:B2 C1:C1048576");
    }
}

//! Picks the names out of a class list as teachers keep them.

use crate::words::words_of_any_language;
use std::collections::HashSet;
use std::sync::LazyLock;

use crate::sheet::narrow;

/// The headers of a column of whole names, of given names and of family names. The earlier one wins.
static HEADERS: LazyLock<[Vec<&str>; 3]> = LazyLock::new(|| {
    let full = ["header-roster-name", "header-roster-pupil"].map(words_of_any_language);
    let [given, family] =
        ["header-roster-given-name", "header-roster-family-name"].map(words_of_any_language);
    [full.concat(), given, family]
});
/// A header is looked for this far down.
const MOST_TITLE_ROWS: usize = 20;
/// What stands under the names in a column of them, and is none.
static FOOTERS: LazyLock<Vec<&str>> =
    LazyLock::new(|| words_of_any_language("header-roster-footer"));

/// Whether a row holds a header that [`names_in`] knows.
pub fn is_header(row: &[String]) -> bool {
    !named_columns(row).is_empty()
}

/// The names in a table's rows, in order.
pub fn names_in(rows: &[Vec<String>]) -> Vec<String> {
    let rows: Vec<Vec<String>> = (rows.iter())
        .map(|row| row.iter().map(|text| tidied(text)).collect::<Vec<_>>())
        .filter(|row| row.iter().any(|text| !text.is_empty()))
        .collect();
    // A line such as "Name: ____" can stand above the true header, which is then the fuller.
    let headers = rows.iter().take(MOST_TITLE_ROWS).enumerate().filter(|(_, row)| is_header(row));
    let (body, columns) = match headers.rev().max_by_key(|(_, row)| width(row)) {
        Some((at, header)) => (&rows[at + 1..], named_columns(header)),
        None if rows.len() == 1
            && width(&rows[0]) > 2
            && rows[0].iter().all(|it| is_namelike(it)) =>
        {
            return rows[0].clone();
        }
        None => {
            let body = below_titles(&rows);
            (body, likely_columns(body))
        }
    };
    let name = |row: &Vec<String>| {
        let parts =
            columns.iter().filter_map(|&column| row.get(column)).filter(|it| !it.is_empty());
        parts.map(|part| unnumbered(part)).collect::<Vec<_>>().join(" ")
    };
    let is_name = |name: &String| {
        let squeezed = squeezed(name);
        !name.is_empty() && !FOOTERS.iter().chain(&HEADERS[0]).any(|word| *word == squeezed)
    };
    body.iter().filter(|row| !is_header(row)).map(name).filter(is_name).collect()
}

/// Without any spaces to spare.
fn tidied(text: &str) -> String {
    let words =
        text.split([' ', '\t', '\r', '\n', '\u{a0}', '\u{feff}']).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ").trim().into()
}

fn squeezed(text: &str) -> String {
    narrow(text).to_lowercase().chars().filter(|symbol| symbol.is_alphanumeric()).collect()
}

/// Without the `1.` or `-` of a typed list.
fn unnumbered(text: &str) -> &str {
    let after_number = text.trim_start_matches(char::is_numeric);
    let rest = match after_number.len() < text.len() {
        true => after_number.strip_prefix(['.', ')', '．', '、', ' ', '\u{3000}']),
        false => {
            text.strip_prefix("- ").or(text.strip_prefix("* ")).or(text.strip_prefix(['•', '・']))
        }
    };
    rest.map(str::trim_start).filter(|rest| rest.starts_with(char::is_alphabetic)).unwrap_or(text)
}

fn width(row: &[String]) -> usize {
    row.iter().filter(|text| !text.is_empty()).count()
}

/// The columns that a header gives the name in, in the order in which it is said.
fn named_columns(row: &[String]) -> Vec<usize> {
    let headers: Vec<String> = row.iter().map(|text| squeezed(text)).collect();
    let find =
        |known: &[&str]| known.iter().find_map(|name| headers.iter().position(|it| it == name));
    match (find(&HEADERS[0]), find(&HEADERS[1]), find(&HEADERS[2])) {
        (_, Some(given), Some(family)) if headers[family].is_ascii() => vec![given, family],
        (_, Some(given), Some(family)) => vec![family, given],
        // Beside "Surname", "Name" is the first name.
        (Some(name), None, Some(family)) if headers[name] == "name" => vec![name, family],
        (full, given, family) => Vec::from_iter(full.or(given).or(family)),
    }
}

fn is_namelike(text: &str) -> bool {
    let letters = text.chars().filter(|symbol| symbol.is_alphabetic()).count();
    !text.contains('@') && letters > text.chars().filter(|symbol| symbol.is_numeric()).count()
}

/// In a table without a header, a title is a first row that is narrower than most, or ends in a colon.
fn below_titles(rows: &[Vec<String>]) -> &[Vec<String>] {
    let is_table = rows.iter().filter(|row| width(row) > 1).count() * 2 > rows.len();
    let is_title =
        |row: &&Vec<String>| width(row) == 1 && (is_table || row.concat().ends_with([':', '：']));
    &rows[rows.iter().take_while(is_title).count()..]
}

/// The first column of words that mostly differ, and the next too if the two hold half a name each.
fn likely_columns(rows: &[Vec<String>]) -> Vec<usize> {
    let column =
        |at: usize| rows.iter().filter_map(move |row| row.get(at)).filter(|it| !it.is_empty());
    let is_most = |count: usize| count * 2 > rows.len();
    let holds_names = |&at: &usize| {
        let names: HashSet<_> = column(at).filter(|text| is_namelike(text)).collect();
        is_most(names.len()) && names.iter().any(|name| name.len() > 1)
    };
    let mut all = 0..rows.iter().map(Vec::len).max().unwrap_or(0);
    let Some(first) = all.clone().find(holds_names) else {
        return Vec::from_iter(all.find(|&at| is_most(column(at).count())));
    };
    let is_halved =
        is_most(column(first).filter(|text| !text.contains(char::is_whitespace)).count());
    if is_halved && holds_names(&(first + 1)) { vec![first, first + 1] } else { vec![first] }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(table: &str) -> Vec<String> {
        let row = |line: &str| line.split('|').map(String::from).collect();
        names_in(&table.lines().map(row).collect::<Vec<_>>())
    }

    #[test]
    fn lists_of_many_layouts_give_the_same_names() {
        for table in [
            "Red Fox\n\n  Barn  Owl ",
            "Class 3B:\n1. Red Fox\n2) Barn Owl",
            "Class 3B\n\nNo.|NAME|Email\n1|Red Fox|a@b\n2|Barn Owl|c@d\n|Total|2",
            "Surname|First name|Form\nFox|Red|3B\nOwl|Barn|3B",
            "Name|Surname\nRed|Fox\nBarn|Owl",
            "Class list\n7|Red Fox|Maths\n8|Barn Owl|Art",
            "3B|Red|Fox\n3B|Barn|Owl",
            "Student|ID\n Points Possible|\nRed Fox|1\nStudent|ID\nBarn Owl|2",
        ] {
            assert_eq!(names(table), ["Red Fox", "Barn Owl"], "{table}");
        }
        assert_eq!(names("番号|氏\u{3000}名\n1|赤\u{3000}狐"), ["赤\u{3000}狐"]);
        assert_eq!(names("名|姓\n狐|赤"), ["赤 狐"]);
        assert_eq!(names("Fox|Owl|Hare"), ["Fox", "Owl", "Hare"]);
        assert_eq!(names("101\n102"), ["101", "102"]);
        assert_eq!(names("Fox|F\nOwl|M"), ["Fox", "Owl"]);
    }
}

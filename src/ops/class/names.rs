//! Picks the names out of a class list as teachers keep them.

use std::collections::HashSet;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

use crate::grid::Shape;

use crate::ops::Pupil;
use crate::sheet::{column_name, narrow};
use crate::words::{Failure, level_called, words_of_any_language};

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

/// The headers of levels, of sizes, and of whatever else is no name.
static OTHERS: LazyLock<[Vec<&str>; 3]> = LazyLock::new(|| {
    ["header-roster-level", "header-roster-size", "header-roster-other"].map(words_of_any_language)
});

/// Whether a row holds a header of names.
pub fn is_header(row: &[String]) -> bool {
    !named_columns(row).is_empty()
}

/// A class list, with a row for each pupil.
pub struct RosterTable {
    header: Vec<String>,
    rows: Vec<(String, Vec<String>)>,
}

impl RosterTable {
    /// `chosen` is the column of the names, by its header, letter or number.
    pub fn of(rows: &[Vec<String>], chosen: Option<&str>) -> Result<Self, Failure> {
        let mut rows: Vec<Vec<String>> = (rows.iter())
            .map(|row| row.iter().map(|text| tidied(text)).collect::<Vec<_>>())
            .filter(|row| row.iter().any(|text| !text.is_empty()))
            .collect();
        if let [only] = &rows[..]
            && !is_header(only)
            && width(only) > 2
            && only.iter().all(|it| is_namelike(it))
        {
            rows = only.iter().map(|name| vec![name.clone()]).collect();
        }
        let is_chosen = |text: &String| {
            chosen.is_some_and(|it| squeezed(it) == squeezed(text) && is_namelike(it))
        };
        let top = || rows.iter().take(MOST_TITLE_ROWS).enumerate();
        // A line such as "Name: ____" can stand above the true header, which is then the fuller.
        let headers = top().filter(|(_, row)| is_header(row) || row.iter().any(is_chosen));
        let untitled = below_titles(&rows);
        let unknown = has_unknown_header(untitled).then(|| rows.len() - untitled.len());
        let at = headers.rev().max_by_key(|(_, row)| width(row)).map(|(at, _)| at).or(unknown);
        let (header, body) =
            at.map_or((Vec::new(), untitled), |at| (rows[at].clone(), &rows[at + 1..]));
        let all = 0..rows.iter().map(Vec::len).max().unwrap_or(0);
        let columns = match chosen {
            Some(chosen) => {
                let is_at = |&at: &usize| {
                    column_name(at as u32).eq_ignore_ascii_case(chosen)
                        || chosen.parse() == Ok(at + 1)
                };
                Vec::from_iter(header.iter().position(is_chosen).or(all.clone().find(is_at)))
            }
            None if at.is_some() => named_columns(&header),
            None => likely_columns(body),
        };
        if columns.is_empty() && !body.is_empty() {
            let name = |at: usize| header.get(at).filter(|it| !it.is_empty()).cloned();
            return Err(Failure::NoNameColumn(
                all.map(|at| name(at).unwrap_or_else(|| column_name(at as u32))).collect(),
            ));
        }
        let named = |row: &Vec<String>| {
            let parts =
                columns.iter().filter_map(|&column| row.get(column)).filter(|it| !it.is_empty());
            (parts.map(|part| unnumbered(part)).collect::<Vec<_>>().join(" "), row.clone())
        };
        let is_name = |(name, _): &(String, _)| {
            let squeezed = squeezed(name);
            !name.is_empty() && !FOOTERS.iter().chain(&HEADERS[0]).any(|word| *word == squeezed)
        };
        let mut rows: Vec<(String, Vec<String>)> =
            body.iter().filter(|row| !is_header(row)).map(named).filter(is_name).collect();
        // A line of totals has figures where the names are, and lacks what stands before them.
        let is_total = |(name, row): &(String, Vec<String>)| {
            name.contains(char::is_numeric) && row[0].is_empty()
        };
        let totals = rows.iter().rev().take_while(|it| is_total(it)).count();
        if rows.first().is_some_and(|(_, row)| !row[0].is_empty()) {
            rows.truncate(rows.len() - totals);
        }
        Ok(Self { header, rows })
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    /// `pass_over` hears the heading of a column that only sounds as if it were about puzzles.
    pub fn pupils(&self, mut pass_over: impl FnMut(&str)) -> Result<Vec<Pupil>, Failure> {
        let levels = self.column(true, |text| level_called(&squeezed(text)), &mut pass_over)?;
        let sizes = self.column(false, size_of, &mut pass_over)?;
        let pupil = |(((name, _), level), size): ((&(String, _), _), _)| Pupil {
            name: name.clone(),
            level,
            size,
        };
        Ok(self.rows.iter().zip(levels).zip(sizes).map(pupil).collect())
    }

    /// Each pupil's level, or else their size.
    fn column<T>(
        &self,
        is_level: bool,
        read: fn(&str) -> Option<T>,
        pass_over: &mut impl FnMut(&str),
    ) -> Result<Vec<Option<T>>, Failure> {
        let at = self
            .header
            .iter()
            .position(|it| OTHERS[usize::from(!is_level)].contains(&&*heading(it)));
        let cell = |row: &[String]| row.get(at?).filter(|text| !text.is_empty()).cloned();
        let values: Vec<Option<T>> = self.rows.iter().map(|(_, row)| read(&cell(row)?)).collect();
        let mut unread = self.rows.iter().zip(&values).filter(|(_, value)| value.is_none());
        match unread.find_map(|((name, row), _)| Some((name.clone(), cell(row)?))) {
            Some((name, value)) if values.iter().any(Option::is_some) => {
                return Err(Failure::RosterValue { name, value, is_level });
            }
            Some(_) => at.into_iter().for_each(|at| pass_over(&self.header[at])),
            None => {}
        }
        Ok(values)
    }
}

/// Takes `6` or `6x6`.
fn size_of(text: &str) -> Option<usize> {
    let text = narrow(text);
    let mut sides = text.split(['x', 'X', '×', '*']).map(|side| side.trim().parse().ok());
    let first = sides.next()??;
    (sides.all(|side| side == Some(first)) && Shape::SIZES.contains(&first)).then_some(first)
}

/// Whether the first row heads the others, though none of its words is one for a name.
fn has_unknown_header(rows: &[Vec<String>]) -> bool {
    let [first, rest @ ..] = rows else { return false };
    let is_data = |text: &String| !text.is_empty() && !is_namelike(text);
    let heads_data = |(at, text): (usize, &String)| {
        rest.len() > 1
            && is_namelike(text)
            && rest.iter().all(|row| row.get(at).is_some_and(is_data))
    };
    first.iter().any(|text| OTHERS.iter().any(|words| words.contains(&&*heading(text))))
        || width(first) > 1 && first.iter().enumerate().any(heads_data)
}

/// A header without what stands in brackets after it, unless that says it is a reading of the name.
fn heading(text: &str) -> String {
    let is_reading =
        ["かな", "カナ", "がな", "ガナ", "よみ", "ローマ"].iter().any(|it| text.contains(it));
    squeezed(if is_reading { text } else { text.split(['(', '（', '[']).next().unwrap_or(text) })
}

/// Without any spaces to spare.
fn tidied(text: &str) -> String {
    let words =
        text.split([' ', '\t', '\r', '\n', '\u{a0}', '\u{feff}']).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ").trim().nfc().collect()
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
    let headers: Vec<String> = row.iter().map(|text| heading(text)).collect();
    let find =
        |known: &[&str]| known.iter().find_map(|name| headers.iter().position(|it| it == name));
    match (find(&HEADERS[0]), find(&HEADERS[1]), find(&HEADERS[2])) {
        (_, Some(given), Some(family)) if headers[family].is_ascii() => vec![given, family],
        (_, Some(given), Some(family)) => vec![family, given],
        // Beside "Surname", "Name" is the first name.
        (Some(name), None, Some(family)) if headers[name] == "name" => vec![name, family],
        (Some(name), None, Some(family)) if matches!(&*headers[name], "名前" | "なまえ") => {
            vec![family, name]
        }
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
    let all = 0..rows.iter().map(Vec::len).max().unwrap_or(0);
    let Some(first) = all.clone().find(holds_names) else {
        // A single column of numbers or addresses can only be meant as the names.
        return Vec::from_iter((all.len() == 1).then_some(0));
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
        let table = RosterTable::of(&table.lines().map(row).collect::<Vec<_>>(), None).unwrap();
        table.rows.into_iter().map(|(name, _)| name).collect()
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

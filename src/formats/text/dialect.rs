//! How a text file separates its fields and lines.

use std::sync::Arc;

use super::fields::lines;
use super::json_lines;
use super::line::{LineKind, LineReading, RowWidths};
use crate::sheet::{Medium, Value, is_puzzle_text, read_puzzle};

/// How much of a file is looked at.
const SAMPLE_LINES: usize = 500;
/// Pencil marks hold commas, so the comma comes last.
const DELIMITERS: [u8; 4] = *b"\t;|,";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dialect {
    pub form: Form,
    pub line_end: &'static str,
    pub widths: RowWidths,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Form {
    FreeText,
    Delimited(u8),
    /// An object on each line. Its keys are the table's header.
    JsonLines(Arc<[String]>),
    /// XML or JSON with puzzles in its strings, to which no fields can be added.
    Markup,
}

impl Dialect {
    pub fn of(text: &str) -> Self {
        let (sample, ends): (Vec<&str>, Vec<&str>) =
            lines(text.trim_start_matches('\u{feff}')).take(SAMPLE_LINES).unzip();
        let line_end =
            ["\r\n", "\r"].into_iter().find(|end| ends.first() == Some(end)).unwrap_or("\n");
        let form = form_of(&sample);
        let widths = if form == Form::FreeText {
            RowWidths::of(sample.into_iter())
        } else {
            RowWidths::default()
        };
        Self { form, line_end, widths }
    }

    /// `None` for all but CSV.
    pub fn delimiter(&self) -> Option<u8> {
        if let Form::Delimited(delimiter) = self.form { Some(delimiter) } else { None }
    }

    pub fn medium(&self) -> Medium {
        match self.form {
            Form::Delimited(_) | Form::JsonLines(_) => Medium::Delimited,
            Form::FreeText | Form::Markup => Medium::FreeText,
        }
    }

    pub fn classify<'a>(&self, line: &'a str) -> LineReading<'a> {
        match self.form {
            Form::JsonLines(_) => LineReading { kind: LineKind::Listed, tokens: Vec::new() },
            _ => LineReading::of(line, self.delimiter(), self.widths),
        }
    }
}

fn form_of(sample: &[&str]) -> Form {
    if let Some(delimiter) = sample.first().and_then(|line| declared_delimiter(line)) {
        return Form::Delimited(delimiter);
    }
    if let Some(keys) = json_lines::keys(sample) {
        return Form::JsonLines(keys.into());
    }
    let start: String = sample
        .iter()
        .flat_map(|line| line.chars())
        .filter(|symbol| !symbol.is_whitespace())
        .take(2)
        .collect();
    let is_listed =
        |line: &&str| LineReading::of(line, None, RowWidths::default()).kind == LineKind::Listed;
    if (start.starts_with('<') && sample[0].contains('>')
        || ["{\"", "[{", "[\""].contains(&start.as_str()))
        && sample.iter().any(is_listed)
    {
        return Form::Markup;
    }
    let support =
        |delimiter: u8| sample.iter().map(|line| support_for(line, delimiter)).sum::<i32>();
    let best = DELIMITERS
        .into_iter()
        .rev()
        .map(|delimiter| (support(delimiter), delimiter))
        .max_by_key(|&(support, _)| support);
    best.filter(|&(support, _)| support >= 3)
        .map_or(Form::FreeText, |(_, delimiter)| Form::Delimited(delimiter))
}

/// The delimiter that a first line such as `sep=;` declares.
pub fn declared_delimiter(line: &str) -> Option<u8> {
    match line.trim_start_matches('\u{feff}').trim_matches('"').as_bytes().split_at_checked(4)? {
        (start, &[delimiter])
            if start.eq_ignore_ascii_case(b"sep=") && !delimiter.is_ascii_alphanumeric() =>
        {
            Some(delimiter)
        }
        _ => None,
    }
}

/// How strongly one line speaks for the delimiter: 3 is enough by itself.
fn support_for(line: &str, delimiter: u8) -> i32 {
    // A frame of plus signs belongs to a drawing, and none to a Markdown table.
    if delimiter == b'|' && line.contains("---") && line.contains('+') {
        return -9;
    }
    if !line.as_bytes().contains(&delimiter) {
        return 0;
    }
    let LineReading { kind, tokens } = LineReading::of(line, Some(delimiter), RowWidths::default());
    // A puzzle with words after it is a line of free text, whatever signs come later.
    let first_long = tokens.iter().find(|field| field.text.len() >= 70);
    let is_free_list = first_long.is_some_and(|field| {
        field.text.split_whitespace().any(is_puzzle_text)
            && !read_puzzle(&Value::Text(field.text.clone()), None)
                .is_some_and(|string| string.is_sound())
    });
    // The brackets round an array's row are no part of its first and last cells.
    let is_array = line.trim_start().starts_with(['[', '{', '('])
        && line.trim_end_matches([',', ';', ' ']).ends_with([']', '}', ')'])
        && tokens[0].text.matches(['[', '{', '(']).count()
            > tokens[0].text.matches([']', '}', ')']).count();
    let holds_single_cells = tokens.iter().all(|field| field.text.trim().len() <= 1);
    match (kind, tokens.len()) {
        _ if is_free_list && first_long.is_some_and(|field| field.text.contains(' ')) => -3,
        (LineKind::Listed, 2..) => 3,
        _ if is_array => 0,
        (_, 54..) => 3,
        (_, 9..) => 2,
        (_, 5..) if delimiter != b'|' => 1,
        (_, 4) if delimiter != b'|' && holds_single_cells => 1,
        _ => 0,
    }
}

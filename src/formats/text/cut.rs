//! Where text can be cut so that no grid lies across the cut.

use super::dialect::Dialect;
use super::fields::line_length;
use super::line::{LineKind, LineReading};
use crate::grid::Shape;

/// How many lines from the end a list's line, and the last few blocks, are looked for.
const LIST_REACH: usize = 64;
const BLOCKS_REACH: usize = 200;

/// How hard to look.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    /// Only after a line of a list.
    Low,
    /// Also after a whole number of blocks.
    High,
    /// Anywhere that is likely to be harmless.
    Forced,
}

/// The length of the complete lines.
pub fn complete_lines(bytes: &[u8]) -> usize {
    // A carriage return at the very end may be the first half of a line end.
    let bytes = bytes.strip_suffix(b"\r").unwrap_or(bytes);
    memchr::memrchr2(b'\n', b'\r', bytes).map_or(0, |last| last + 1)
}

/// The length of the longest start of `bytes` that can be read by itself.
pub fn safe_length(
    bytes: &[u8],
    dialect: &Dialect,
    urgency: Urgency,
    in_list: bool,
) -> Option<usize> {
    let bytes = &bytes[..complete_lines(bytes)];
    let outside_quotes = |&end: &usize| {
        urgency == Urgency::Forced
            || dialect.delimiter().is_none()
            || memchr::memchr_iter(b'"', &bytes[..end]).count().is_multiple_of(2)
    };
    if dialect.has_prose {
        return after_last_record(bytes)
            .or((urgency == Urgency::Forced).then_some(bytes.len()))
            .filter(|&end| end > 0);
    }
    let after_list = after_list_line(bytes, dialect, in_list).filter(outside_quotes);
    match urgency {
        Urgency::Low => after_list,
        _ => after_list.or_else(|| {
            after_like_blocks(bytes, dialect)
                .or_else(|| after_whole_blocks(bytes, dialect, urgency))
                .filter(outside_quotes)
        }),
    }
}

/// The last line end outside quotes.
fn after_last_record(bytes: &[u8]) -> Option<usize> {
    let mut is_quoted = !memchr::memchr_iter(b'"', bytes).count().is_multiple_of(2);
    memchr::memrchr3_iter(b'"', b'\n', b'\r', bytes).find_map(|at| {
        is_quoted ^= bytes[at] == b'"';
        (bytes[at] != b'"' && !is_quoted).then_some(at + 1)
    })
}

/// Whether a line of a list comes early on.
pub fn starts_list(bytes: &[u8], dialect: &Dialect) -> bool {
    lines_from_start(bytes, dialect).take(LIST_REACH).any(|line| line.kind == LineKind::Listed)
}

/// What matters of a line here.
#[derive(Clone, Copy)]
struct Outline {
    kind: LineKind,
    cells: usize,
    /// Where the next line starts.
    end: usize,
}

/// The encoding may not be known yet, but what tells lines apart is ASCII.
fn outline(line: &[u8], end: usize, dialect: &Dialect) -> Outline {
    let text = String::from_utf8_lossy(line);
    let LineReading { kind, tokens } = dialect.classify(&text);
    Outline { kind, cells: tokens.len(), end }
}

fn lines_from_start(bytes: &[u8], dialect: &Dialect) -> impl Iterator<Item = Outline> {
    let mut start = 0;
    std::iter::from_fn(move || {
        let (end, ending) = (start < bytes.len()).then(|| line_length(bytes, start))?;
        let line = &bytes[std::mem::replace(&mut start, end + ending)..end];
        Some(outline(line, start, dialect))
    })
}

fn lines_from_end(bytes: &[u8], dialect: &Dialect) -> impl Iterator<Item = Outline> {
    let mut end = bytes.len();
    std::iter::from_fn(move || {
        let line = bytes[..end].strip_suffix(b"\r\n").unwrap_or(&bytes[..end.checked_sub(1)?]);
        let start = memchr::memrchr2(b'\n', b'\r', line).map_or(0, |last| last + 1);
        Some(outline(&line[start..], std::mem::replace(&mut end, start), dialect))
    })
}

/// The end of the last list line, or of the words and blanks that follow it.
fn after_list_line(bytes: &[u8], dialect: &Dialect, in_list: bool) -> Option<usize> {
    let (mut has_passed_row, mut seen) = (false, 0);
    for line in lines_from_end(bytes, dialect).take(LIST_REACH) {
        match line.kind {
            LineKind::Listed => return Some(if has_passed_row { line.end } else { bytes.len() }),
            LineKind::Row => has_passed_row |= line.cells >= 4,
            _ => {}
        }
        seen += 1;
    }
    (in_list && !has_passed_row && (1..LIST_REACH).contains(&seen)).then_some(bytes.len())
}

/// The end of the last of three equal runs of rows, each about as tall as it is wide and with a gap or a title after it.
fn after_like_blocks(bytes: &[u8], dialect: &Dialect) -> Option<usize> {
    let lines: Vec<Outline> = lines_from_end(bytes, dialect)
        .take(BLOCKS_REACH)
        .filter(|line| line.kind != LineKind::Rule)
        .collect();
    let chunks: Vec<&[Outline]> =
        lines.chunk_by(|a, b| (a.kind == LineKind::Row) == (b.kind == LineKind::Row)).collect();
    chunks.windows(7).find_map(|chunks| {
        let (after, rows) = (chunks[0], chunks[1]);
        let is_block = rows[0].kind == LineKind::Row
            && rows.len() >= 4
            && (rows.len() >= 9 || rows.len() == rows[0].cells);
        // The first line after a block may hold our figures, or be where they will go.
        (is_block && [chunks[3].len(), chunks[5].len()] == [rows.len(); 2])
            .then(|| after[after.len() - 1].end)
    })
}

/// Counts rows from the start, for blocks with no gaps between them or with gaps inside.
fn after_whole_blocks(bytes: &[u8], dialect: &Dialect, urgency: Urgency) -> Option<usize> {
    let (mut rows, mut size) = (0, 9);
    let (mut safe, mut harmless) = (None, None);
    for line in lines_from_start(bytes, dialect) {
        if rows == 0 && line.kind == LineKind::Row {
            size =
                if Shape::SIZES.contains(&line.cells) && line.cells != 10 { line.cells } else { 9 };
        }
        // Inside a block, a line of empty fields is one of its rows.
        let is_row = line.kind == LineKind::Row
            || line.kind == LineKind::Blank
                && line.cells >= size
                && !(rows == size || rows == 0 && safe.is_some());
        rows += usize::from(is_row);
        let is_whole = rows > 0 && rows % size == 0;
        match line.kind {
            _ if rows == size && line.end == bytes.len() => safe = Some(line.end),
            _ if is_row => harmless = if is_whole { Some(line.end) } else { harmless },
            LineKind::Rule => {}
            _ if is_whole => (safe, rows) = (Some(line.end), 0),
            LineKind::Words | LineKind::Listed => (harmless, rows) = (Some(line.end), 0),
            _ => {}
        }
    }
    match urgency {
        Urgency::Forced => safe.max(harmless).or(Some(bytes.len())).filter(|&end| end > 0),
        _ => safe,
    }
}

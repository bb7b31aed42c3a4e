//! Where text can be cut so that no grid lies across the cut.

use super::records::line_length;

/// How hard to look.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    /// Only after a line of a list.
    Low,
    /// Also after a whole number of nine-row blocks.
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
pub fn safe_length(bytes: &[u8], urgency: Urgency, in_list: bool) -> Option<usize> {
    let bytes = &bytes[..complete_lines(bytes)];
    let outside_quotes = |&end: &usize| {
        urgency == Urgency::Forced
            || memchr::memchr_iter(b'"', &bytes[..end]).count().is_multiple_of(2)
    };
    let after_list = after_list_line(bytes, in_list).filter(outside_quotes);
    match urgency {
        Urgency::Low => after_list,
        _ => after_list.or_else(|| after_blocks(bytes, urgency).filter(outside_quotes)),
    }
}

/// Whether some line near the start is one of a list.
pub fn starts_list(bytes: &[u8]) -> bool {
    let lines = bytes.split(|byte| matches!(byte, b'\n' | b'\r'));
    lines.take(2000).any(|line| kind_of(line) == LineKind::Listed)
}

#[derive(PartialEq)]
enum LineKind {
    Listed,
    GridRow,
    Rule,
    Blank,
    Words,
}

fn kind_of(line: &[u8]) -> LineKind {
    let is_symbol = |byte: &u8| byte.is_ascii_digit() || b"._-*?xX".contains(byte);
    let count = |test: fn(&u8) -> bool| line.iter().filter(|byte| test(byte)).count();
    let has_cells =
        count(|byte| byte.is_ascii_digit() || b".,;\t".contains(byte) || !byte.is_ascii());
    let has_long_run = line
        .split(|byte| !is_symbol(byte))
        .any(|run| run.len() >= 70 && run.iter().any(u8::is_ascii_digit));
    match has_cells {
        _ if has_long_run && count(|byte| b",;\t".contains(byte)) < 40 => LineKind::Listed,
        _ if line.trim_ascii().is_empty() && !line.contains(&b'\t') => LineKind::Blank,
        _ if count(|byte| byte.is_ascii_alphabetic() && !byte.eq_ignore_ascii_case(&b'x')) > 2 => {
            LineKind::Words
        }
        0 if count(|byte| b"_-*?xX".contains(byte)) != 9 || line.contains(&b'+') => LineKind::Rule,
        _ => LineKind::GridRow,
    }
}

/// The end of the last list line, or of the words and blanks that follow it.
fn after_list_line(bytes: &[u8], in_list: bool) -> Option<usize> {
    let mut end = bytes.len();
    let mut passed_grid_row = false;
    for _ in 0..64 {
        if end == 0 {
            return (in_list && !passed_grid_row && !bytes.is_empty()).then_some(bytes.len());
        }
        let line = bytes[..end].strip_suffix(b"\r\n").unwrap_or(&bytes[..end - 1]);
        let start = memchr::memrchr2(b'\n', b'\r', line).map_or(0, |last| last + 1);
        match kind_of(&line[start..]) {
            LineKind::Listed => return Some(if passed_grid_row { end } else { bytes.len() }),
            LineKind::GridRow => passed_grid_row |= line.len() - start >= 7,
            _ => {}
        }
        end = start;
    }
    None
}

fn after_blocks(bytes: &[u8], urgency: Urgency) -> Option<usize> {
    let (mut start, mut rows) = (0, 0);
    let (mut safe, mut harmless) = (None, None);
    while start < bytes.len() {
        let (end, ending) = line_length(bytes, start);
        let kind = kind_of(&bytes[start..end]);
        start = end + ending;
        rows += usize::from(kind == LineKind::GridRow);
        let is_whole = rows > 0 && rows % 9 == 0;
        match kind {
            LineKind::GridRow | LineKind::Rule if rows == 9 && start == bytes.len() => {
                safe = Some(start)
            }
            LineKind::GridRow if is_whole => harmless = Some(start),
            LineKind::Blank | LineKind::Words | LineKind::Listed if is_whole => {
                (safe, rows) = (Some(start), 0)
            }
            LineKind::Words | LineKind::Listed => (harmless, rows) = (Some(start), 0),
            _ => {}
        }
    }
    if urgency == Urgency::Forced {
        safe.max(harmless).or(Some(bytes.len())).filter(|&end| end > 0)
    } else {
        safe
    }
}

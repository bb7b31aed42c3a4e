//! Reads text in segments of bounded size.

use std::io::{self, Read};

use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::Duration;

use super::cut::{Urgency, complete_lines, safe_length, starts_list};
use super::dialect::Dialect;
use super::encoding::{Encoding, Utf16Decoder};
use super::fields::count_line_ends;
use super::json::{JsonCursor, JsonTable, JsonWalk, Piece, Sequel, Stop, is_json};
use super::segment::{FAR_ROW, Segment};
use crate::formats::{Damage, Fault, Limit};

/// Enough puzzles to keep the solver's lanes full, and few enough to stay in the cache.
const SEGMENT_BYTES: usize = 384 << 10;
/// Nine-row blocks are cut less readily, since a cut hides a grid's neighbours from the finder.
const BLOCK_SEGMENT_BYTES: usize = 4 << 20;
const MOST_SEGMENT_BYTES: usize = 8 << 20;
/// How long a pipe must be silent before a list, and then a block, is taken as it stands.
const LIST_PATIENCE: Duration = Duration::from_millis(3);
const BLOCK_PATIENCE: Duration = Duration::from_millis(200);

enum Supply {
    File(Box<dyn Read + Send>),
    /// A thread reads the pipe, so that silence can be told from a slow read.
    Pipe(Receiver<io::Result<Vec<u8>>>),
}

pub struct TextReader {
    supply: Supply,
    /// Set once the first bytes have been seen.
    started: bool,
    /// As the user named it, or once some text has shown it.
    encoding: Option<Encoding>,
    is_encoding_named: bool,
    utf16: Option<Utf16Decoder>,
    pending: Vec<u8>,
    /// The bytes at the end of `pending` that follow its last line end.
    open_line: usize,
    ended: bool,
    line: u64,
    /// The bytes of that line that earlier segments have taken, as they do in JSON.
    column: usize,
    /// Both are taken from the first segment.
    dialect: Option<Dialect>,
    in_list: bool,
    /// Set once the text has shown itself to be JSON.
    cursor: Option<Box<JsonCursor>>,
}

/// The start of the pending bytes that makes a segment.
struct Cut {
    length: usize,
    /// In JSON, where the stream then stands and where its values are.
    json: Option<(JsonCursor, Vec<Piece>)>,
}

impl TextReader {
    pub fn of_file(file: impl Read + Send + 'static) -> Self {
        Self::new(Supply::File(Box::new(file)))
    }

    pub fn of_stream(mut stream: impl Read + Send + 'static) -> io::Result<Self> {
        let (sender, receiver) = sync_channel(8);
        std::thread::Builder::new().spawn(move || {
            let mut buffer = vec![0; 1 << 17];
            loop {
                let read = match stream.read(&mut buffer) {
                    Ok(0) => break,
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                    read => read.map(|length| buffer[..length].to_vec()),
                };
                let failed = read.is_err();
                if sender.send(read).is_err() || failed {
                    break;
                }
            }
        })?;
        Ok(Self::new(Supply::Pipe(receiver)))
    }

    /// Reads in this encoding, if one is given, and not in the one that it would detect.
    pub fn in_encoding(self, encoding: Option<Encoding>) -> Self {
        Self { encoding, is_encoding_named: encoding.is_some(), ..self }
    }

    fn new(supply: Supply) -> Self {
        Self {
            supply,
            started: false,
            encoding: None,
            is_encoding_named: false,
            utf16: None,
            pending: Vec::new(),
            open_line: 0,
            ended: false,
            line: 1,
            column: 0,
            dialect: None,
            in_list: false,
            cursor: None,
        }
    }

    /// Reads more, waiting at most `patience` on a pipe. Says whether the wait ran out.
    fn read_more(&mut self, patience: Option<Duration>) -> Result<bool, Fault> {
        let old_length = self.pending.len();
        self.pending.reserve(SEGMENT_BYTES + (1 << 17));
        match &mut self.supply {
            Supply::File(file) => {
                self.ended =
                    file.take(SEGMENT_BYTES as u64).read_to_end(&mut self.pending)? < SEGMENT_BYTES
            }
            Supply::Pipe(pipe) => match patience.map_or_else(
                || pipe.recv().map_err(Into::into),
                |patience| pipe.recv_timeout(patience),
            ) {
                Ok(bytes) => self.pending.extend_from_slice(&bytes?),
                Err(RecvTimeoutError::Timeout) => return Ok(true),
                Err(RecvTimeoutError::Disconnected) => self.ended = true,
            },
        }
        if !std::mem::replace(&mut self.started, true) {
            self.encoding = Encoding::utf16_of(&self.pending).or(self.encoding);
            self.utf16 = self.encoding.and_then(Utf16Decoder::new);
        }
        if let Some(decoder) = &mut self.utf16 {
            let raw = self.pending.split_off(old_length);
            decoder.push(&raw, self.ended, &mut self.pending)?;
        }
        let new = &self.pending[old_length..];
        if self.dialect.is_none()
            && (memchr::memchr(0, new).is_some() || self.pending.starts_with(b"%PDF"))
        {
            return Err(Fault::Foreign);
        }
        if self.cursor.is_some() {
            return Ok(false);
        }
        let first_end = memchr::memchr2(b'\n', b'\r', new);
        Limit::LineBytes.check(self.open_line + first_end.unwrap_or(new.len()))?;
        self.open_line = if first_end.is_some() {
            new.len() - complete_lines(new).max(first_end.unwrap_or(0))
        } else {
            self.open_line + new.len()
        };
        Ok(false)
    }

    /// The next cut, once enough has been read.
    fn next_cut(&mut self) -> Result<Cut, Fault> {
        let mut silences = 0;
        let mut next_look = SEGMENT_BYTES;
        loop {
            let length = self.pending.len();
            let urgency = match length {
                MOST_SEGMENT_BYTES.. => Urgency::Forced,
                _ if length >= BLOCK_SEGMENT_BYTES || silences >= 2 => Urgency::High,
                _ => Urgency::Low,
            };
            if length >= next_look || silences > 0 || self.ended {
                // JSON that cannot be cut yet is parsed again from its start.
                next_look =
                    length + SEGMENT_BYTES.max(self.cursor.as_ref().map_or(0, |_| length / 2));
                if let Some(cut) = self.cut(urgency)? {
                    return Ok(cut);
                }
            }
            let patience =
                [LIST_PATIENCE, BLOCK_PATIENCE].get(silences).copied().filter(|_| length > 0);
            silences = if self.read_more(patience)? { silences + 1 } else { 0 };
        }
    }

    fn cut(&mut self, urgency: Urgency) -> Result<Option<Cut>, Fault> {
        let start =
            || String::from_utf8_lossy(&self.pending[..self.pending.len().min(SEGMENT_BYTES)]);
        if self.dialect.is_none() && self.cursor.is_none() && is_json(&start()) {
            self.cursor = Some(Box::default());
        }
        let length = match (&self.cursor, &self.dialect) {
            (Some(cursor), _) => return self.cut_json(cursor, urgency),
            _ if self.ended => Some(self.pending.len()),
            (_, Some(dialect)) => safe_length(&self.pending, dialect, urgency, self.in_list),
            (_, None) => safe_length(&self.pending, &Dialect::of(&start()), urgency, self.in_list),
        };
        Ok(length.map(|length| Cut { length, json: None }))
    }

    fn cut_json(&self, cursor: &JsonCursor, urgency: Urgency) -> Result<Option<Cut>, Fault> {
        let sequel = if self.ended { Sequel::End } else { Sequel::More };
        // The first segment gives the keys, so it waits for a puzzle.
        let lacks_keys = |walk: &JsonWalk<'_>| {
            self.dialect.is_none()
                && std::str::from_utf8(&self.pending[..walk.length])
                    .is_ok_and(|text| !JsonTable { text, pieces: &walk.pieces }.has_grid())
        };
        let (walk, stop) = match cursor.walk(&self.pending, sequel, 2 * SEGMENT_BYTES) {
            (walk, Stop::Enough) if lacks_keys(&walk) => {
                cursor.walk(&self.pending, sequel, usize::MAX)
            }
            walked => walked,
        };
        let may_wait = !self.ended && matches!(stop, Stop::Unfinished);
        match stop {
            Stop::Limit(limit) => Err(limit.into()),
            Stop::Broken { at, cause } if walk.pieces.is_empty() => {
                Err(self.broken_json(at, cause).into())
            }
            _ if may_wait
                && (walk.length == 0 || urgency != Urgency::Forced && lacks_keys(&walk)) =>
            {
                Ok(None)
            }
            _ => Ok(Some(Cut { length: walk.length, json: Some(walk.into_parts()) })),
        }
    }

    fn broken_json(&self, at: usize, cause: String) -> Damage {
        // Text that ends early breaks after its last symbol.
        let before = &self.pending[..at.min(self.pending.trim_ascii_end().len())];
        Damage::Json {
            line: self.line + count_line_ends(before),
            column: self.column_after(before) + 1,
            cause,
        }
    }

    fn column_after(&self, bytes: &[u8]) -> usize {
        let last_end = memchr::memrchr2(b'\n', b'\r', bytes);
        last_end.map_or(self.column + bytes.len(), |end| bytes.len() - end - 1)
    }

    fn next_segment(&mut self) -> Result<Option<Segment>, Fault> {
        let Cut { length, json } = self.next_cut()?;
        if length == 0 {
            return Ok(None);
        }
        let rest = self.pending.split_off(length);
        let bytes = std::mem::replace(&mut self.pending, rest);
        let line = self.line;
        (self.line, self.column) = (line + count_line_ends(&bytes), self.column_after(&bytes));

        let (text, encoding) = match self.encoding {
            Some(named) if self.is_encoding_named || self.utf16.is_some() => {
                (named.decode(bytes)?, named)
            }
            _ => Encoding::detect(bytes, &mut self.encoding),
        };
        let is_first = self.dialect.is_none();
        let is_last = self.ended
            && self.pending.is_empty()
            && json.as_ref().is_none_or(|(after, _)| after.is_closed());
        let (mut first_row, mut pieces) = ((line - 1).min(FAR_ROW.into()) as u32, Vec::new());
        if let Some((after, walked)) = json {
            pieces = match self.cursor.replace(after.into()) {
                // Decoding has moved the values.
                Some(before) if text.len() != length => {
                    let sequel = if is_last { Sequel::End } else { Sequel::Cut };
                    before.walk(text.as_bytes(), sequel, usize::MAX).0.pieces
                }
                _ => walked,
            };
            first_row = if is_first { 0 } else { FAR_ROW };
            self.dialect.get_or_insert_with(|| {
                Dialect::of_json(JsonTable { text: &text, pieces: &pieces }.keys())
            });
        }
        let dialect = self.dialect.get_or_insert_with(|| Dialect::of(&text)).clone();
        self.in_list |= is_first && self.cursor.is_none() && starts_list(text.as_bytes(), &dialect);
        Ok(Some(Segment { text, encoding, dialect, line, first_row, is_last, pieces }))
    }
}

impl Iterator for TextReader {
    type Item = Result<Segment, Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        let segment = self.next_segment();
        if segment.is_err() {
            (self.ended, self.cursor) = (true, None);
            self.pending.clear();
        }
        segment.transpose()
    }
}

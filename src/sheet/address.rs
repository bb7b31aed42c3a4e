//! Positions on a sheet, in A1 notation.

use std::fmt;

pub const MAX_ROWS: u32 = 1_048_576;
pub const MAX_COLUMNS: u32 = 16_384;

/// A cell of a sheet, counted from 0. Orders by row, then column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Address {
    pub row: u32,
    pub column: u32,
}

impl Address {
    /// Reads `B2` or `$b$2`.
    pub fn parse(text: &[u8]) -> Option<Self> {
        let (mut row, mut column) = (0u32, 0u32);
        for &byte in text {
            match byte {
                b'0'..=b'9' => row = row.checked_mul(10)?.checked_add(u32::from(byte - b'0'))?,
                b'A'..=b'Z' | b'a'..=b'z' if row == 0 && column <= MAX_COLUMNS => {
                    column = column * 26 + u32::from(byte & 31);
                }
                b'$' => {}
                _ => return None,
            }
        }
        (column <= MAX_COLUMNS)
            .then_some(Self { row: row.checked_sub(1)?, column: column.checked_sub(1)? })
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", column_name(self.column), u64::from(self.row) + 1)
    }
}

pub fn column_name(column: u32) -> String {
    let mut letters = Vec::new();
    push_column_name(column, &mut letters);
    letters.into_iter().map(char::from).collect()
}

#[inline]
pub fn push_column_name(column: u32, out: &mut Vec<u8>) {
    if column >= 26 {
        push_column_name(column / 26 - 1, out);
    }
    out.push(b'A' + (column % 26) as u8);
}

/// A rectangle of cells, corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub first: Address,
    pub last: Address,
}

impl Area {
    pub const SHEET: Self = Self {
        first: Address { row: 0, column: 0 },
        last: Address { row: MAX_ROWS - 1, column: MAX_COLUMNS - 1 },
    };

    pub fn of(address: Address) -> Self {
        Self { first: address, last: address }
    }

    /// Whether it has every cell of `other`.
    pub(crate) fn includes(self, other: Self) -> bool {
        self.union(other) == self
    }

    /// From its top, left, bottom and right.
    pub(crate) fn of_corners([top, left, bottom, right]: [u32; 4]) -> Self {
        let corner = |row, column| Self::of(Address { row, column });
        corner(top, left).union(corner(bottom, right))
    }

    /// Reads `B2:J10` or `B2`.
    pub fn parse(text: &[u8]) -> Option<Self> {
        let mut corners =
            text.splitn(2, |&byte| byte == b':').map(|corner| Address::parse(corner).map(Self::of));
        let first = corners.next()??;
        Some(first.union(corners.next().unwrap_or(Some(first))?))
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            first: Address {
                row: self.first.row.min(other.first.row),
                column: self.first.column.min(other.first.column),
            },
            last: Address {
                row: self.last.row.max(other.last.row),
                column: self.last.column.max(other.last.column),
            },
        }
    }

    pub fn height(self) -> u32 {
        self.last.row - self.first.row + 1
    }

    pub fn width(self) -> u32 {
        self.last.column - self.first.column + 1
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.first.row <= other.last.row
            && other.first.row <= self.last.row
            && self.first.column <= other.last.column
            && other.first.column <= self.last.column
    }

    pub fn contains(self, address: Address) -> bool {
        self.overlaps(Self::of(address))
    }
}

impl fmt::Display for Area {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.first == self.last {
            self.first.fmt(f)
        } else {
            write!(f, "{}:{}", self.first, self.last)
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Rows,
    Columns,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::Rows, Self::Columns];

    pub fn other(self) -> Self {
        if self == Self::Rows { Self::Columns } else { Self::Rows }
    }

    /// The row and the column, given a line of this axis and one of the other.
    #[inline]
    pub fn place<T>(self, line: T, across: T) -> (T, T) {
        if self == Self::Rows { (line, across) } else { (across, line) }
    }
}

//! The cells of a sheet of ours, free of any format.

use crate::formats::Fault;
use crate::sheet::{Line, NewValue, Paint};

/// The default style, dressed so.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellStyle {
    pub bold: bool,
    /// Set left and wrapped, where other cells are centred.
    pub is_prose: bool,
    /// Top, bottom, left and right.
    pub lines: Option<[Line; 4]>,
    pub paint: Paint,
}

/// Takes a row's index, and its cells by column.
pub type WriteRow<'a> =
    &'a mut dyn FnMut(u32, Vec<(u32, Option<CellStyle>, NewValue<'_>)>) -> Result<(), Fault>;

//! Cells and edits free of any file format, and finding the grids among them.

mod address;
mod edit;
mod finder;
mod found;
mod list;
mod look;
mod puzzle_string;
mod scan;
mod value;

pub use address::{Address, Area, GridRange, MAX_COLUMNS, MAX_ROWS, ParseRangeError, column_name};
pub use edit::{
    CellEdit, Change, Drawing, Edits, Figures, FiguresEdit, GridEdit, NewValue, Overflow, RowEdit,
};
pub use finder::Doubt;
pub use found::{Block, Body, Found, Location, Malformed, Place};
pub use list::{Field, ListLayout, ListReader, own_fields_start};
pub use look::{Figure, Line, Look, Mark, Paint, Rgb, Role};
pub use puzzle_string::is_puzzle_text;
pub use scan::{Findings, Medium, Scanner, Search};
pub use value::{Content, Formula, SheetCell, Value, narrow};

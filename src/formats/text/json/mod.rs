//! JSON and JSON Lines as a table: a puzzle's record to a row, and a key to a column.

mod chat;
mod detect;
mod outline;
mod record;
mod records;
mod table;
mod values;
mod write;

pub use detect::is_json;
pub use outline::{Ending, Outline, Piece, Stop};
pub use table::{Keys, Table};

//! Cells to grids and lists.

mod blocks;
mod doubt;
mod list;
mod scan;
mod text;

pub use doubt::{Doubt, Flaw};
use list::ListReader;
pub use scan::{FoundGrids, Scanner};
pub use text::{ListStart, TextScanner};

//! The sheets that we add to a user's workbook, in any format, and renew on later runs.

mod inspector;
mod layout;
mod notes;
mod plan;
mod results;
#[cfg(test)]
mod tests;

pub use inspector::Inspector;
pub use layout::CellStyle;
pub use plan::{OldSheet, OwnContent, SheetStep, is_renewed_marker, marker_by_name, steps};

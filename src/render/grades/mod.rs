//! What marking comes to: the gradebook, the accuracy of a data set's answers, and a marked copy's own words.

mod accuracy;
mod feedback;
mod gradebook;
mod gradebook_sheets;
pub mod key_book;
mod wrong_cells;

pub use accuracy::Accuracy;
pub use feedback::feedback;
pub use gradebook::{Grade, Gradebook, Grades};

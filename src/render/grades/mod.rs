//! What marking comes to: the gradebook, the accuracy of a data set's answers, and a marked copy's own words.

mod accuracy;
mod feedback;
mod gradebook;
mod gradebook_sheets;
mod hand_in;
pub mod key_book;
mod marks_table;
mod overview;
mod term;
mod trace;
mod wrong_cells;

pub use accuracy::Accuracy;
pub use feedback::feedback;
pub use gradebook::{Grade, Gradebook, Grades};
pub use term::Term;

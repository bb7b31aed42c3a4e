//! XML, as events and as a tree.

mod events;
mod tree;

pub use events::{DECLARATION, attribute, escape, local, plain_text, walk};
pub use tree::{Element, Tree};

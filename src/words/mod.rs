//! Every sentence that a person reads, in each language. No code looks at one.

mod book;
mod engines;
mod formats;
mod orders;
mod phrases;
mod places;
mod shapes;
mod steps;
mod techniques;
mod voice;

pub use phrases::{Noun, duration, grouped, printable, steers_terminal};
pub use voice::{Language, Say, Voice};
use voice::{errors, say};

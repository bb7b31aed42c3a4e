//! The buttons and formulas of a spreadsheet program. Its add-in only carries cells here, and changes back.

mod button;
mod errand;
mod formulas;
mod hint;
mod new_puzzle;
mod terms;
mod watch;

pub use button::press;
pub use formulas::evaluate;
pub use terms::{Button, Call, Function, Next, Press, Reaction, Watching};

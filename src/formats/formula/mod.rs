//! What we need to know of formulas, in any format. None is ever computed.

mod collect;
mod constant;
mod dependents;
pub mod former_result;
mod references;

pub use collect::Formulas;
pub use constant::constant_of;
pub use dependents::{Dependents, Stale, Watched, covers};
pub use references::{Referent, from_open_formula, references};

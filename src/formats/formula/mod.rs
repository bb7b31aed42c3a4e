//! What we need to know of formulas, in any format. None is ever computed.

mod constant;

pub use constant::constant_of;

//! Loops and forcing chains: suppose that a node is true or false, and follow the links.
//!
//! Two nodes of a group have a weak link: if one is true, the other is false. If they are the
//! group's only open nodes the link is also strong: if one is false, the other is true.

pub(in crate::logic) mod branch;
mod circuits;
pub(in crate::logic) mod flood;
mod floors;
pub(in crate::logic) mod forcing;
pub(in crate::logic) mod graph;
pub(in crate::logic) mod lanes;
pub(in crate::logic) mod length;
pub(in crate::logic) mod loops;
mod templates;
pub(in crate::logic) mod trace;

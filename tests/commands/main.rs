//! Drives the real binary in scratch folders. There is a module for each command and each concern.

#[path = "../naive/mod.rs"]
mod naive;
mod support;

//! What calamine leaves out of an .xls: looks, hidden lines, and which cells are formulas.
//!
//! The layouts are those of [MS-XLS] for Excel 97 and later, and of Excel 5 where they differ.
//! A record that makes no sense is passed over, since the values can be read without it.

mod book;
mod conditional;
mod records;
mod sheet;
mod styles;
#[cfg(test)]
mod tests;

pub use book::Formatting;

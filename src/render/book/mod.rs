//! Puzzle books. One plan of pages is drawn as a PDF or a workbook, and one puzzle as SVG or PNG.

mod canvas;
mod contents;
mod credits;
mod figure;
mod fonts;
mod format;
mod front;
mod lattice;
mod pages;
mod palette;
mod paper;
mod pdf;
mod pdf_font;
mod plan;
mod png;
mod sketch;
mod svg;
#[cfg(test)]
mod tests;
pub mod xlsx;

pub use contents::{Design, Entry, Volume};
pub use credits::Credits;
pub use fonts::{FontFile, Fonts};
pub use format::BookFormat;
pub use paper::Paper;
pub use pdf::pdf;
pub use sketch::sketch;

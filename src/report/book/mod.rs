//! Puzzle books. One plan of pages is drawn as a PDF or a workbook, and one puzzle as SVG or PNG.

mod canvas;
mod contents;
mod error;
mod figure;
mod fonts;
mod front;
mod pages;
mod pdf;
mod pdf_font;
mod plan;
mod png;
mod svg;
#[cfg(test)]
mod tests;
pub mod xlsx;

pub use self::png::png;
pub use contents::{Book, Credits, Design, Entry, Paper};
pub use error::BookError;
pub use fonts::{FontFile, Fonts};
pub use pdf::pdf;
pub use svg::svg;

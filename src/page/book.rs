//! Puzzles as a book, as pictures or as a list.

use serde::Deserialize;

use super::download::Archive;
use super::make::Made;
use super::said::Answer;
use super::worker::{Download, Upload, report_share};

use crate::render::book::{Book, BookFormat, Design, Entry, FontFile, Fonts, Paper};
use crate::words::Voice;

#[derive(Deserialize)]
#[serde(remote = "Paper", rename_all = "lowercase")]
enum PaperName {
    A4,
    Letter,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Layout {
    title: String,
    author: String,
    per_page: Option<usize>,
    #[serde(with = "PaperName")]
    paper: Paper,
    solutions: bool,
    font: Option<Upload>,
}

impl Layout {
    pub fn design(&self, voice: Voice) -> Design {
        let given = |text: &str| Some(text.trim().to_owned()).filter(|text| !text.is_empty());
        Design {
            title: given(&self.title),
            author: given(&self.author),
            paper: self.paper,
            per_page: self.per_page,
            has_solutions: self.solutions,
            ..Design::new(voice)
        }
    }

    fn fonts(&self) -> Answer<Fonts> {
        let mut fonts = Fonts::default();
        if let Some(font) = &self.font {
            let (name, bytes) = (font.name.clone(), font.bytes()?.into());
            fonts.fallbacks.push(FontFile { name, bytes, index: 0 });
        }
        Ok(fonts)
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Wanted {
    made: Vec<Made>,
    layout: Layout,
    is_graded: bool,
    /// An extension.
    format: String,
}

pub fn book(Wanted { made, layout, is_graded, format }: Wanted, voice: Voice) -> Answer<Download> {
    let entries: Vec<Entry> = made.into_iter().map(Made::into_entry).collect::<Answer<_>>()?;
    let design = Design { is_graded, ..layout.design(voice) };
    let (book, fonts) = (Book { design: &design, entries: &entries }, layout.fonts()?);
    let Some(kind) = BookFormat::of_extension(&format) else {
        let lines = entries.iter().flat_map(|entry| format!("{}\n", entry.clues).into_bytes());
        return Ok(Download { name: "puzzles.txt".into(), bytes: lines.collect() });
    };
    let count = kind.file_count(book);
    if count == 1 {
        return Ok(Download { name: format!("book.{format}"), bytes: kind.draw(book, 0, &fonts)? });
    }
    let mut archive = Archive::new();
    for index in 0..count {
        report_share(index as u64, count as u64);
        archive.add(&format!("puzzle-{}.{format}", index + 1), &kind.draw(book, index, &fonts)?)?;
    }
    Ok(archive.finish("puzzles.zip")?)
}

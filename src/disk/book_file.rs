//! A book on its way to a file, or to a picture file for each puzzle.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::system_fonts::add_fallbacks;
use super::{Naming, Outputs, SafeFile};
use crate::ops::Error;
use crate::render::book::{Book, BookFormat, Design, Entry, FontFile, Fonts};
use crate::words::Purpose;

pub struct BookFile {
    file: SafeFile,
    pub format: BookFormat,
    design: Design,
    fonts: Fonts,
    pub entries: Vec<Entry>,
}

impl BookFile {
    /// Fails now, and not after a long search, if the title cannot be drawn in these fonts.
    pub fn new(
        file: SafeFile,
        format: BookFormat,
        design: Design,
        fonts: &[PathBuf],
    ) -> Result<Self, Error> {
        let mut book = Self { file, format, design, fonts: Fonts::default(), entries: Vec::new() };
        for path in fonts {
            let bytes = std::fs::read(path).map_err(|error| Error::at(path, error))?;
            let name = path.to_string_lossy().into();
            book.fonts.chosen.push(FontFile { name, bytes: bytes.into(), index: 0 });
        }
        book.find_fonts()?;
        Ok(book)
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    pub fn book(&self) -> Book<'_> {
        Book { design: &self.design, entries: &self.entries }
    }

    fn find_fonts(&mut self) -> Result<(), Error> {
        if !self.format.embeds_fonts() {
            return Ok(());
        }
        let texts = self.book().user_texts();
        add_fallbacks(&mut self.fonts, &texts)
            .map_err(|cause| Error::not_written(self.path(), cause))
    }

    /// Several pictures are numbered after the name that was given, which is itself not written.
    pub fn finish(mut self, outputs: &Outputs<'_>) -> Result<Vec<PathBuf>, Error> {
        self.find_fonts()?;
        let (book, path) =
            (Book { design: &self.design, entries: &self.entries }, self.path().to_owned());
        let count = self.format.file_count(book);
        let draw = |index| self.format.draw(book, index, &self.fonts);
        let drawn: Result<Vec<Vec<u8>>, _> = (0..count).into_par_iter().map(draw).collect();
        let drawn = drawn.map_err(|cause| Error::not_written(&path, cause))?;
        let claim =
            |number| outputs.claim(&numbered(&path, number, count), Purpose::Puzzles, Naming::User);
        let files = if count == 1 {
            vec![self.file]
        } else {
            (1..=count).map(claim).collect::<Result<_, _>>()?
        };
        let write = |(mut file, bytes): (SafeFile, Vec<u8>)| {
            file.write(|out| Ok(out.write_all(&bytes)?))?;
            file.commit()
        };
        files.into_iter().zip(drawn).map(write).collect()
    }
}

/// Such as `grid-07.png`.
fn numbered(path: &Path, number: usize, count: usize) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number:0width$}.", width = count.to_string().len()));
    name.push(path.extension().unwrap_or_default());
    path.with_file_name(name)
}

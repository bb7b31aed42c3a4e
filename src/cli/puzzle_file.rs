//! The file of puzzles that `generate` and `export` write, and the flags that design a book.

use std::path::{Path, PathBuf};

use clap::ValueHint;

use super::{console, values, voices};
use crate::disk::{BookFile, Naming, Outputs, SafeFile, extension_of};
use crate::ops::Error;
use crate::ops::collect::Item;
use crate::render::ListFormat;
use crate::render::book::{BookFormat, Design, Paper};
use crate::words::{Purpose, Refusal, Remark};

#[derive(clap::Args)]
#[command(next_help_heading = "Book")]
pub struct BookArgs {
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    #[arg(long, value_name = "TEXT")]
    author: Option<String>,
    #[arg(long, value_name = "N", value_parser = values::per_page())]
    per_page: Option<usize>,
    #[arg(long, default_value = "a4", ignore_case = true, value_parser = values::paper())]
    paper: Paper,
    #[arg(long)]
    no_solutions: bool,
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    font: Vec<PathBuf>,
    #[arg(long)]
    pub force: bool,
}

impl BookArgs {
    pub fn design(&self) -> Design {
        let given = |text: &Option<String>| text.clone().filter(|text| !text.trim().is_empty());
        Design {
            title: given(&self.title),
            author: given(&self.author),
            paper: self.paper,
            per_page: self.per_page,
            has_solutions: !self.no_solutions,
            ..Design::new(voices::for_people())
        }
    }
}

pub enum PuzzleFile {
    Book(Box<BookFile>),
    List(SafeFile, ListFormat),
}

impl PuzzleFile {
    /// In the format that the name asks for.
    pub fn create(
        path: &Path,
        outputs: &Outputs<'_>,
        args: &BookArgs,
        is_graded: bool,
    ) -> Result<Self, Error> {
        let mut file = outputs.claim(path, Purpose::Puzzles, Naming::User)?;
        let extension = extension_of(path);
        let (list, book) =
            (ListFormat::of_extension(&extension), BookFormat::of_extension(&extension));
        if list.is_some() || book.is_some() {
            // Writing nothing proves that the place can be written.
            file.write(|_| Ok(()))?;
        }
        match (list, book) {
            (Some(format), _) => Ok(Self::List(file, format)),
            (_, Some(format)) => {
                let design = Design { is_graded, ..args.design() };
                Ok(Self::Book(BookFile::new(file, format, design, &args.font)?.into()))
            }
            _ => Err(Error::not_written(path, Refusal::UnknownPuzzlesFormat)),
        }
    }

    pub fn path(&self) -> &Path {
        match self {
            Self::Book(book) => book.path(),
            Self::List(file, _) => file.path(),
        }
    }

    pub fn list_format(&self) -> Option<ListFormat> {
        if let Self::List(_, format) = self { Some(*format) } else { None }
    }

    /// A book takes the entries, and a list the text.
    pub fn add(&mut self, items: impl IntoIterator<Item = Item>) -> Result<(), Error> {
        for item in items {
            match (&mut *self, item) {
                (Self::Book(book), Item::Entry(entry)) => book.entries.push(*entry),
                (Self::List(file, _), Item::Text(text)) => {
                    file.write(|out| Ok(out.write_all(&text)?))?
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Whether it is a book of pages whose levels cannot have a section each.
    pub fn mixes_levels(&self) -> bool {
        matches!(self, Self::Book(file) if file.format.file_count(file.book()) == 1 && file.book().mixes_levels())
    }

    /// Saves it, and says so.
    pub fn finish(self, puzzles: u64, outputs: &Outputs<'_>) -> Result<(), Error> {
        let paths = match self {
            Self::Book(book) => book.finish(outputs)?,
            Self::List(file, _) => vec![file.commit()?],
        };
        let ends = [paths.first(), paths.last().filter(|_| paths.len() > 1)];
        let names: Vec<_> = ends.into_iter().flatten().map(|path| path.to_string_lossy()).collect();
        console::note(&Remark::SavedPuzzles { puzzles, file: &names.join(" … ") });
        Ok(())
    }
}

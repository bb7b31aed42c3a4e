//! `generate --roster`: a workbook for each pupil, and the key.

use std::path::{Path, PathBuf};

use clap::ValueHint;

use crate::cli::console;
use crate::disk::{HandoutFiles, Outputs, read_names};
use crate::grid::Board;
use crate::ops::Error;
use crate::ops::class::Handout;
use crate::render::book::Design;
use crate::words::ClassRemark;

#[derive(clap::Args)]
#[command(next_help_heading = "Class")]
pub struct ClassArgs {
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, requires = "output", conflicts_with_all = ["format", "report"])]
    pub roster: Option<PathBuf>,
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, requires = "roster")]
    key: Option<PathBuf>,
    #[arg(long, requires = "roster")]
    disguise: bool,
}

pub struct Class<'a> {
    handout: Handout,
    files: HandoutFiles,
    folder: &'a Path,
}

impl ClassArgs {
    /// `None` without a roster.
    pub fn open<'a>(
        &self,
        folder: Option<&'a Path>,
        outputs: &Outputs<'_>,
    ) -> Result<Option<Class<'a>>, Error> {
        let Some((roster, folder)) = self.roster.as_deref().zip(folder) else { return Ok(None) };
        let handout = Handout::new(read_names(roster)?, self.disguise);
        let files = HandoutFiles::claim(&handout, folder, self.key.as_deref(), outputs)?;
        Ok(Some(Class { handout, files, folder }))
    }
}

impl Class<'_> {
    /// How many puzzles must be made for each one on a sheet.
    pub fn demand(&self) -> u64 {
        self.handout.demand() as u64
    }

    pub fn hand_out(mut self, puzzles: &[Board], seed: u64, design: &Design) -> Result<(), Error> {
        self.handout.deal(puzzles, seed);
        let Handout { names, files, .. } = &self.handout;
        let is_key_exposed = self.files.holds_key_among_sheets();
        let key = self.files.save(&self.handout, design)?;
        console::note(&ClassRemark::HandedOut { names, folder: &self.folder.to_string_lossy() });
        console::note(&ClassRemark::Key(&key.to_string_lossy()));
        for (pupil, (name, file)) in names.iter().zip(files).enumerate() {
            if names[..pupil].contains(name) {
                console::warning(None, &ClassRemark::SharedName { name, file });
            }
        }
        if is_key_exposed {
            console::warning(None, &ClassRemark::KeyAmongSheets);
        }
        Ok(())
    }
}

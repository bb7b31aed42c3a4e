//! An open workbook, and the reading of its sheets.

use calamine::XlsxError;

use super::dialect;
use super::looks::Looks;
use super::package::{Package, Sheet};
use super::read_sheet::{Calamine, batches, send_rows};
use super::rich_text::RichStrings;
use super::styles::Styles;
use super::surveys::Surveys;
use super::table::Table;
use crate::formats::archive::Archive;
use crate::formats::formula::Watched;
use crate::formats::own_sheet::{Inspector, OldSheet};
use crate::formats::read_ahead::read_ahead;
use crate::formats::{Fault, Reserved, Visitor};

/// A smaller sheet is not worth a thread.
const THREADED_BYTES: u64 = 256 << 10;
/// calamine has no limits of its own, so it starts on a larger sheet only once the survey has passed it.
const UNSURVEYED_BYTES: u64 = 48 << 20;
/// How many batches calamine may have ready: about what it reads during a survey.
const LEAD: usize = 64;

pub struct Xlsx {
    pub(super) archive: Archive,
    pub(super) package: Package,
    pub(super) styles: Styles,
    pub(super) strings: RichStrings,
    pub has_spare_thread: bool,
    /// Empty until the workbook has been visited.
    pub(super) surveys: Surveys,
    pub(super) old_sheets: Vec<OldSheet>,
}

struct Reader {
    book: Calamine,
    /// What calamine calls each sheet.
    names: Vec<String>,
    /// calamine gives its styles only along with a sheet.
    looks: Option<Looks>,
}

impl Xlsx {
    pub fn open(mut archive: Archive) -> Result<Self, Fault> {
        let package = Package::read(&mut archive)?;
        let styles = Styles::read(&mut archive, &package)?;
        let strings =
            match package.related("sharedStrings").filter(|part| archive.find(part).is_some()) {
                Some(part) => RichStrings::read(archive.stream(&part)?)
                    .map_err(|fault| fault.in_part(&part))?,
                None => RichStrings::default(),
            };
        Ok(Self {
            archive,
            package,
            styles,
            strings,
            has_spare_thread: false,
            surveys: Surveys::default(),
            old_sheets: Vec::new(),
        })
    }

    pub fn has_macros(&self) -> bool {
        self.package.related("vbaProject").is_some()
    }

    pub fn visit(&mut self, visitor: &mut dyn Visitor) -> Result<(), Fault> {
        let (book, names) = dialect::open(&mut self.archive, &self.package, &self.styles)?;
        let mut reader = Reader { book, names, looks: None };
        for position in 0..self.package.sheets.len() {
            let Sheet { info, marker, .. } = self.package.sheets[position].clone();
            let mut inspected = Ok(());
            if let Some(marker) = marker {
                let mut inspector = Inspector::default();
                inspected = self.read(position, &mut reader, &mut inspector);
                let has_additions = inspected.is_err()
                    || inspector.has_additions(&marker)
                    || self.surveys.sheets[position].0.tail.has_additions;
                self.old_sheets.push(OldSheet { index: info.index, marker, has_additions });
            }
            if visitor.begin(&info)? {
                inspected
                    .and_then(|()| self.read(position, &mut reader, visitor))
                    .map_err(|fault| fault.in_sheet(&info.name))?;
            }
        }
        Ok(())
    }

    fn read(
        &mut self,
        position: usize,
        reader: &mut Reader,
        visitor: &mut dyn Visitor,
    ) -> Result<(), Fault> {
        let size = self.archive.size(&self.package.sheets[position].part)?;
        let lead = if self.has_spare_thread && size > THREADED_BYTES { LEAD } else { 0 };
        if lead == 0 || size > UNSURVEYED_BYTES {
            self.survey(position)?;
        }
        let cells = match reader.book.worksheet_cells_reader(&reader.names[position]) {
            Err(XlsxError::NotAWorksheet(_)) => return visitor.end(Reserved::default()),
            opened => opened.map_err(Fault::reported)?,
        };
        let looks = reader.looks.get_or_insert_with(|| Looks::new(cells.styles(), &self.styles));
        read_ahead(batches(cells), lead, |batches| {
            self.survey(position)?;
            let (survey, tables) = &self.surveys.sheets[position];
            send_rows(batches, &survey.details, looks, visitor)?;
            let headers = tables.iter().filter_map(Table::header);
            let sheet = self.package.sheets[position].info.index;
            visitor.end(Reserved {
                merges: survey.tail.merges.clone(),
                spills: survey.spills.iter().copied().chain(headers).collect(),
                watched: Watched { dependents: self.surveys.dependents.clone(), sheet },
            })
        })
    }

    /// Surveys all the sheets once, since any may read this one's cells, and fails if this one is at fault.
    fn survey(&mut self, position: usize) -> Result<(), Fault> {
        if self.surveys.sheets.is_empty() {
            self.surveys =
                Surveys::of(&mut self.archive, &self.package, &self.strings, &self.styles.palette);
        }
        self.surveys.faults.remove(&position).map_or(Ok(()), Err)
    }
}

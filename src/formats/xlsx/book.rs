//! An open workbook, and the reading of its sheets.

use calamine::XlsxError;

use super::added_sheet::Inspector;
use super::dialect;
use super::looks::Looks;
use super::package::{Package, Sheet};
use super::read_sheet::{Calamine, batches, send_rows};
use super::rich_text::RichStrings;
use super::styles::Styles;
use super::survey::Survey;
use crate::formats::archive::Archive;
use crate::formats::read_ahead::read_ahead;
use crate::formats::{Fault, Visitor};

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
    /// Whether a formula such as `=0` has been read, which an answer may replace.
    pub(super) has_constant_formulas: bool,
    pub(super) results_have_additions: bool,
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
            has_constant_formulas: false,
            results_have_additions: false,
        })
    }

    pub fn has_macros(&self) -> bool {
        self.package.related("vbaProject").is_some()
    }

    pub fn visit(&mut self, visitor: &mut dyn Visitor) -> Result<(), Fault> {
        let (book, names) = dialect::open(&mut self.archive, &self.package, &self.styles)?;
        let mut reader = Reader { book, names, looks: None };
        for position in 0..self.package.sheets.len() {
            let Sheet { info, is_results, .. } = self.package.sheets[position].clone();
            if is_results {
                let mut inspector = Inspector::default();
                let read = self.read(position, &mut reader, &mut inspector);
                self.results_have_additions = read.is_err() || inspector.has_additions;
            }
            if visitor.begin(&info)? {
                self.read(position, &mut reader, visitor)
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
        let early =
            (lead == 0 || size > UNSURVEYED_BYTES).then(|| self.survey(position)).transpose()?;
        let cells = match reader.book.worksheet_cells_reader(&reader.names[position]) {
            Err(XlsxError::NotAWorksheet(_)) => {
                return visitor.end(self.survey(position)?.reserved);
            }
            opened => opened.map_err(Fault::reported)?,
        };
        let looks = reader.looks.get_or_insert_with(|| Looks::new(cells.styles(), &self.styles));
        read_ahead(batches(cells), lead, |batches| {
            let survey = early.map_or_else(|| self.survey(position), Ok)?;
            send_rows(batches, &survey.details, looks, visitor)?;
            visitor.end(survey.reserved)
        })
    }

    fn survey(&mut self, position: usize) -> Result<Survey, Fault> {
        let source = self.archive.stream(&self.package.sheets[position].part)?;
        let survey = Survey::of(source, &self.strings, &self.styles.palette)?;
        self.has_constant_formulas |= survey.has_constant_formulas;
        Ok(survey)
    }
}

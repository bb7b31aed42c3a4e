//! A gradebook or a summary, as a workbook or CSV.

use std::path::{Path, PathBuf};

use rust_xlsxwriter::{Workbook, XlsxError};

use super::{Outputs, ReportFormat, SafeFile};
use crate::formats::drawing;
use crate::ops::Error;
use crate::words::Purpose;

pub struct GradesFile {
    format: ReportFormat,
    file: SafeFile,
}

impl GradesFile {
    pub fn claim(path: &Path, outputs: &Outputs<'_>) -> Result<Self, Error> {
        let (format, file) = ReportFormat::claim_for(Purpose::Grades, path, outputs)?;
        Ok(Self { format, file })
    }

    /// Makes only the form that the file's name asks for.
    pub fn save(
        mut self,
        csv: impl FnOnce() -> Vec<u8>,
        workbook: impl FnOnce() -> Result<Workbook, XlsxError>,
    ) -> Result<PathBuf, Error> {
        self.file.write(|out| match self.format {
            ReportFormat::Csv => Ok(out.write_all(&csv())?),
            ReportFormat::Workbook => Ok(drawing::save(workbook()?, out)?),
        })?;
        self.file.commit()
    }
}

//! The surveys of all a workbook's sheets, and how their formulas hang together.

use std::collections::HashMap;
use std::sync::Arc;

use super::colour::Palette;
use super::package::Package;
use super::rich_text::RichStrings;
use super::survey::Survey;
use super::table::Table;
use crate::formats::Fault;
use crate::formats::archive::Archive;
use crate::formats::formula::{Dependents, Formulas};

#[derive(Default)]
pub struct Surveys {
    /// In the order of the package's sheets.
    pub sheets: Vec<(Survey, Vec<Table>)>,
    /// By position. A sheet's fault matters only if that sheet is wanted.
    pub faults: HashMap<usize, Fault>,
    pub dependents: Arc<Dependents>,
}

impl Surveys {
    pub fn of(
        archive: &mut Archive,
        package: &Package,
        strings: &RichStrings,
        palette: &Palette,
    ) -> Self {
        let mut formulas =
            Formulas::new(package.sheets.iter().map(|sheet| (sheet.info.index, &*sheet.info.name)));
        for (sheet, name, formula) in package.names() {
            formulas.define(sheet, &name, formula);
        }
        let mut surveys = Self::default();
        for sheet in &package.sheets {
            let tables = Package::tables(archive, sheet);
            for table in &tables {
                formulas.define_table(
                    &table.name(),
                    sheet.info.index,
                    table.area,
                    &table.columns(),
                );
            }
            surveys.sheets.push((Survey::default(), tables));
        }
        for (position, sheet) in package.sheets.iter().enumerate() {
            let add = |area, formula: &str| formulas.add(sheet.info.index, area, formula);
            match archive.stream(&sheet.part).and_then(|xml| Survey::of(xml, strings, palette, add))
            {
                Ok(survey) => surveys.sheets[position].0 = survey,
                Err(fault) => drop(surveys.faults.insert(position, fault)),
            }
        }
        Self { dependents: Arc::new(formulas.finish()), ..surveys }
    }
}

//! The surveys of all a workbook's sheets, and how their formulas hang together.

use std::collections::HashMap;
use std::sync::Arc;

use super::package::Package;
use super::survey::{Lookups, Survey, SurveyedRows};
use super::table::SheetTable;
use crate::formats::archive::Archive;
use crate::formats::formula::{Dependents, Formulas, Watched};
use crate::formats::{Fault, Reserved};

#[derive(Default)]
pub struct Surveys {
    /// In the order of the package's sheets.
    pub sheets: Vec<(Survey, Vec<SheetTable>)>,
    /// By position. A sheet's fault matters only if that sheet is wanted.
    faults: HashMap<usize, Fault>,
    pub dependents: Arc<Dependents>,
}

impl Surveys {
    /// Gives `on_batch` the cells of the sheet at `position`, and fails if that sheet is at fault.
    /// The first call surveys all the sheets, since any may read this one's cells.
    pub fn go_through(
        &mut self,
        archive: &mut Archive,
        package: &Package,
        lookups: Lookups<'_>,
        position: usize,
        on_batch: &mut dyn FnMut(SurveyedRows),
    ) -> Result<(), Fault> {
        if self.sheets.is_empty() {
            *self = Self::of(archive, package, lookups, position, on_batch);
        } else if !self.faults.contains_key(&position) {
            let xml = archive.stream(&package.sheets[position].part)?;
            Survey::of(xml, lookups, 0, |_, _| Ok(()), on_batch)?;
        }
        self.faults.remove(&position).map_or(Ok(()), Err)
    }

    /// For the sheet at `position` among the worksheets, which is `sheet` among all.
    pub fn reserved(&self, position: usize, sheet: usize) -> Reserved {
        let (survey, tables) = &self.sheets[position];
        let headers = tables.iter().filter_map(SheetTable::header);
        Reserved {
            merges: survey.tail.merges.clone(),
            spills: survey.spills.iter().copied().chain(headers).collect(),
            watched: Watched { dependents: self.dependents.clone(), sheet },
            conditional_formats: survey.tail.conditional_formats.clone(),
            right_to_left: survey.is_right_to_left,
            ..Reserved::default()
        }
    }

    fn of(
        archive: &mut Archive,
        package: &Package,
        lookups: Lookups<'_>,
        wanted: usize,
        on_batch: &mut dyn FnMut(SurveyedRows),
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
            let on_batch = if position == wanted { &mut *on_batch } else { &mut drop };
            match archive.stream(&sheet.part).and_then(|xml| {
                Survey::of(xml, lookups, surveys.sheets[position].1.len(), add, on_batch)
            }) {
                Ok(survey) => surveys.sheets[position].0 = survey,
                Err(fault) => drop(surveys.faults.insert(position, fault)),
            }
        }
        Self { dependents: Arc::new(formulas.finish()), ..surveys }
    }
}

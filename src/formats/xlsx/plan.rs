//! Decides which parts of a package change.

use std::sync::{Arc, LazyLock};

use super::added_sheet;
use super::package::{Package, Sheet};
use super::restyle::Restyler;
use super::surveys::Surveys;
use super::table::SheetTable;
use crate::formats::archive::Archive;
use crate::formats::formula::Stale;
use crate::formats::list_range::{ListRange, Resized, fit};
use crate::formats::own_sheet::{self, OldSheet, SheetStep};
use crate::formats::{Caveat, Fault, OWN_SHEET_MARKER, Patch};
use crate::sheet::{Address, Area, Edits};

/// What becomes of a part that is not simply copied.
pub enum Fate<'a> {
    Replaced(Vec<u8>),
    Patched(SheetPlan<'a>),
    Dropped,
}

pub struct SheetPlan<'a> {
    pub name: String,
    pub edits: &'a Edits,
    /// The formulas whose saved results no longer hold.
    pub stale: Stale,
    pub table_headers: Vec<Area>,
    /// The new last column of the sheet's filter.
    pub filter_end: Option<u32>,
    pub merges: &'a [Area],
    pub heights: &'a [f32],
    /// Whether there are conditional formats that could hide our marks.
    pub shields_marks: bool,
}

impl SheetPlan<'_> {
    /// Such a cell must go on agreeing with its table's definition.
    #[inline]
    pub fn is_table_header(&self, row: u32, column: u32) -> bool {
        self.table_headers.iter().any(|header| header.contains(Address { row, column }))
    }
}

pub struct Planner<'a> {
    pub package: &'a mut Package,
    pub archive: &'a Archive,
    pub surveys: Surveys,
    pub old_sheets: Vec<OldSheet>,
    pub caveats: &'a mut Vec<Caveat>,
}

/// The parts to change, by name.
pub type PackagePlan<'a> = Vec<(String, Fate<'a>)>;

impl Planner<'_> {
    /// Makes the package's own changes, and gives those of the other parts.
    pub fn plan<'p>(
        mut self,
        patch: &'p mut Patch,
        restyler: &mut Restyler,
    ) -> Result<PackagePlan<'p>, Fault> {
        static NO_EDITS: LazyLock<Edits> = LazyLock::new(Edits::default);
        let mut plan = PackagePlan::new();
        let filter_ends = self.fit_list_ranges(patch, &mut plan);
        let patch = &*patch;
        let (rewritten, removed) = self.renew_own_sheets(patch, restyler, &mut plan)?;
        let changed =
            patch.changed_cells().chain(rewritten.iter().map(|&sheet| (sheet, Area::SHEET)));
        let mut stale = Arc::unwrap_or_clone(self.surveys.dependents).stale(changed);

        if !stale.is_empty() || patch.sheets.values().any(Edits::writes_values) {
            // Its owner has chosen to wait for no calculation, and a cell with no result would show 0.
            if !self.package.is_calculated_by_hand() {
                self.package.recalculate_on_load();
            } else if !std::mem::take(&mut stale).is_empty() {
                self.caveats.push(Caveat::NeedsRecalculating);
            }
            // The calculation chain may not name a cell that has lost its formula; Excel rebuilds a missing one.
            if self.surveys.sheets.iter().any(|(survey, _)| survey.has_constant_formulas) {
                plan.extend(
                    self.package.remove_part("calcChain").map(|part| (part, Fate::Dropped)),
                );
            }
        }
        for (position, sheet) in self.package.sheets.iter().enumerate() {
            let (index, name) = (sheet.info.index, sheet.info.name.clone());
            let edits = patch.sheets.get(&index).unwrap_or(&NO_EDITS);
            let (survey, tables) =
                self.surveys.sheets.get(position).map(|(survey, tables)| (survey, tables)).unzip();
            let tail = survey.filter(|_| !edits.is_empty()).map(|survey| &survey.tail);
            self.caveats.extend(tail.and_then(|tail| tail.protection.caveat(&name, edits)));
            let sheet_plan = SheetPlan {
                name,
                edits,
                stale: stale
                    .remove(&index)
                    .filter(|_| survey.is_some_and(|survey| survey.is_complete))
                    .unwrap_or_default(),
                table_headers: tables
                    .into_iter()
                    .flatten()
                    .filter_map(SheetTable::header)
                    .collect(),
                filter_end: filter_ends.get(position).copied().flatten(),
                merges: patch.merges.get(&index).map_or(&[], Vec::as_slice),
                heights: patch.heights.get(&index).map_or(&[], Vec::as_slice),
                shields_marks: tail.is_some_and(|tail| tail.has_conditional_formats),
            };
            let is_laid_out = sheet_plan.merges.is_empty() && sheet_plan.heights.is_empty();
            if !(edits.is_empty() && sheet_plan.stale.is_empty() && is_laid_out) {
                plan.push((sheet.part.clone(), Fate::Patched(sheet_plan)));
            }
        }
        for sheet in removed.iter().rev() {
            let parts =
                self.package.remove_sheet(sheet).into_iter().chain(sheet.empty_drawing.clone());
            plan.extend(
                parts
                    .filter(|part| self.archive.find(part).is_some())
                    .map(|part| (part, Fate::Dropped)),
            );
        }

        if !plan.is_empty() && self.package.is_signed {
            self.caveats.push(Caveat::BrokenSignature);
        }
        Ok(plan)
    }

    /// Has the tables and filters take in our columns, or let go of them. Gives, by position, the last
    /// column of each filter that changes.
    fn fit_list_ranges(
        &mut self,
        patch: &mut Patch,
        plan: &mut PackagePlan<'_>,
    ) -> Vec<Option<u32>> {
        let Surveys { sheets: surveys, dependents, .. } = &mut self.surveys;
        let sheets = self.package.sheets.clone().into_iter().zip(surveys);
        let filter_ends = sheets.map(|(Sheet { info, .. }, (survey, tables))| {
            let filter = |area| ListRange { area, needs_header: false, is_elastic: true };
            let ranges =
                tables.iter().map(SheetTable::list_range).chain(survey.tail.filter.map(filter));
            let (ranges, edits) = (Vec::from_iter(ranges), patch.sheets.get_mut(&info.index)?);
            let fitting =
                fit(edits, &ranges, &survey.occupancy, |it| dependents.needs(info.index, it));
            let mut filter_end = None;
            for Resized { position, area, gained } in fitting.resized {
                match tables.get_mut(position) {
                    Some(table) => {
                        let xml = table.resize(area, &gained);
                        plan.push((table.part.clone(), Fate::Replaced(xml.into())))
                    }
                    None => {
                        self.package.set_filter_name(&info, area);
                        filter_end = Some(area.last.column);
                    }
                }
            }
            self.caveats
                .extend(fitting.leaves_some_out.then_some(Caveat::ColumnsOutsideTable(info.name)));
            filter_end
        });
        filter_ends.collect()
    }

    /// Gives the indices of the sheets that are rewritten, and in order those that are to be removed.
    fn renew_own_sheets(
        &mut self,
        patch: &Patch,
        restyler: &mut Restyler,
        plan: &mut PackagePlan<'_>,
    ) -> Result<(Vec<usize>, Vec<Sheet>), Fault> {
        let sheets = self.package.sheets.clone();
        let infos: Vec<_> = sheets.iter().map(|sheet| sheet.info.clone()).collect();
        let at = |index: usize| sheets.iter().filter(move |sheet| sheet.info.index == index);
        let is_needed = |index| {
            self.surveys.dependents.reads_sheet(index)
                || at(index).any(|sheet| self.package.names_refer_to(&sheet.info))
        };
        let (mut rewritten, mut removed) = (Vec::new(), Vec::new());
        for step in own_sheet::steps(&infos, &self.old_sheets, patch, is_needed) {
            let (part, content) = match step {
                SheetStep::Add(content) => {
                    self.caveats.extend(
                        self.package
                            .has_protected_structure()
                            .then_some(Caveat::ProtectedStructure),
                    );
                    (Some(self.package.add_sheet(self.archive, &content)), content)
                }
                SheetStep::Rewrite(old, content) => {
                    self.package.set_marker(old, &content.marker());
                    rewritten.push(old.index);
                    (at(old.index).next().map(|sheet| sheet.part.clone()), content)
                }
                SheetStep::Remove(old) => {
                    removed.extend(at(old.index).cloned());
                    continue;
                }
                SheetStep::Release(old) => {
                    self.package.set_marker(old, OWN_SHEET_MARKER);
                    continue;
                }
            };
            let xml = added_sheet::build(&content, &self.package.namespace(), restyler)?;
            plan.extend(part.map(|part| (part, Fate::Replaced(xml))));
        }
        self.caveats.dedup();
        removed.sort_by_key(|sheet| sheet.info.index);
        Ok((rewritten, removed))
    }
}

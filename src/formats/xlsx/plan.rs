//! Decides which parts of a package change.

use std::collections::BTreeMap;

use super::added_sheet;
use super::package::Package;
use super::restyle::Restyler;
use crate::formats::Fault;
use crate::formats::archive::Archive;
use crate::sheet::Edits;

#[derive(Default)]
pub struct Patch {
    /// By the sheet's position in the workbook.
    pub sheets: BTreeMap<usize, Edits>,
    /// Whether a results sheet of an earlier run is now out of date.
    pub renews_results: bool,
    /// Whether the copy takes the original's place. It then holds the user's work, and is not signed anew as ours.
    pub is_in_place: bool,
    /// Whether a large sheet may be compressed on a second thread.
    pub has_spare_thread: bool,
}

/// What becomes of a part that is not simply copied.
pub enum Fate<'a> {
    Replaced(Vec<u8>),
    /// With the name of the sheet.
    Patched(String, &'a Edits),
    Dropped,
}

/// The parts to change, by name.
pub type Plan<'a> = Vec<(String, Fate<'a>)>;

pub fn edited_sheets<'a>(package: &Package, patch: &'a Patch) -> Plan<'a> {
    let edited = package.sheets.iter().filter_map(|sheet| {
        let edits = patch.sheets.get(&sheet.info.index).filter(|edits| !edits.is_empty())?;
        Some((sheet.part.clone(), Fate::Patched(sheet.info.name.clone(), edits)))
    });
    edited.collect()
}

/// The part and content of the results sheet, if it is to be written. One that the user has added to is left to them.
pub fn results_sheet(
    package: &mut Package,
    archive: &Archive,
    patch: &Patch,
    has_additions: bool,
    restyler: &mut Restyler,
) -> Result<Option<(String, Vec<u8>)>, Fault> {
    let mut old = package.sheets.iter().find(|sheet| sheet.is_results).cloned();
    let is_taken = |index: usize| has_additions || patch.sheets.contains_key(&index);
    if old.take_if(|old| patch.renews_results && is_taken(old.info.index)).is_some() {
        package.release_results_sheet();
    }
    let results: Vec<_> = package
        .sheets
        .iter()
        .filter_map(|sheet| Some((sheet.info.name.as_str(), patch.sheets.get(&sheet.info.index)?)))
        .flat_map(|(name, edits)| edits.overflow.iter().map(move |overflow| (name, overflow)))
        .collect();
    if results.is_empty() && !(patch.renews_results && old.is_some()) {
        return Ok(None);
    }
    let xml = added_sheet::build(results.into_iter(), &package.namespace(), restyler)?;
    let part =
        old.map_or_else(|| package.add_results_sheet(archive, added_sheet::NAME), |old| old.part);
    Ok(Some((part, xml)))
}

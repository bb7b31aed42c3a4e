//! Writes a copy of the package in which only the edited parts differ.

use std::collections::HashMap;
use std::io::{Seek, Write};

use super::book::Xlsx;
use super::patch_sheet;
use super::plan::{self, Fate, Patch};
use super::restyle::Restyler;
use crate::formats::Fault;
use crate::formats::repack::Repacker;
use crate::sheet::Edits;

impl Xlsx {
    /// `extension` is that of the file being written, if it differs from the one that was read.
    pub fn write_patched(
        self,
        patch: &Patch,
        extension: Option<&str>,
        out: impl Write + Seek,
    ) -> Result<(), Fault> {
        let Self { mut archive, mut package, styles, strings, .. } = self;
        let mut restyler = Restyler::new(styles);
        package.begin_changes();
        if let Some(extension) = extension {
            package.match_extension(extension);
        }
        let mut plan = plan::edited_sheets(&package, patch);
        let results = plan::results_sheet(
            &mut package,
            &archive,
            patch,
            self.results_have_additions,
            &mut restyler,
        )?;
        plan.extend(results.map(|(part, xml)| (part, Fate::Replaced(xml))));
        if patch.sheets.values().any(Edits::writes_values) {
            package.recalculate_on_load();
            // The calculation chain may not name a cell that has lost its formula; Excel rebuilds a missing one.
            if self.has_constant_formulas {
                plan.extend(package.remove_part("calcChain").map(|part| (part, Fate::Dropped)));
            }
        }
        let old_styles = package.related("styles").and_then(|part| archive.find(&part));
        let styles_part = match package.related("styles") {
            None if !plan.is_empty() => Some(package.add_part(&archive, "styles", "styles").0),
            known => known,
        };
        let bookkeeping = package.changed_parts().into_iter();
        plan.extend(bookkeeping.map(|(part, xml)| (part, Fate::Replaced(xml.into()))));

        let mut added = archive.zip.len()..;
        let mut fates: HashMap<usize, _> = plan
            .into_iter()
            .filter_map(|fate| Some((archive.find(&fate.0).or_else(|| added.next())?, fate)))
            .collect();
        let mut zip = Repacker::new(out);
        for index in (0..added.start).filter(|&index| Some(index) != old_styles) {
            match fates.remove(&index) {
                None => zip.copy(&mut archive, index)?,
                Some((_, Fate::Dropped)) => {}
                Some((part, Fate::Replaced(bytes))) => zip.write(&part, bytes)?,
                Some((part, Fate::Patched(name, edits))) => {
                    let size = archive.size(&part)?;
                    patch_sheet::patch(archive.stream(&part)?, edits, &strings, &mut restyler)
                        .and_then(|chunks| {
                            zip.write_chunks(&part, size, patch.has_spare_thread, chunks)
                        })
                        .map_err(|fault| fault.in_sheet(&name))?;
                }
            }
        }
        // The styles go last, since patching the sheets is what adds to them.
        match (old_styles.filter(|_| !restyler.changed()), styles_part) {
            (Some(index), _) => zip.copy(&mut archive, index)?,
            (None, Some(part)) => zip.write(&part, restyler.to_xml())?,
            (None, None) => {}
        }
        zip.finish(&archive, patch.is_in_place)
    }
}

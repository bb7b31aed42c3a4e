//! Writes a copy of the package in which only the edited parts differ.

use std::collections::HashMap;

use super::book::{THREADED_BYTES, Xlsx};
use super::patch_sheet;
use super::plan::{Fate, Planner};
use super::restyle::Restyler;
use crate::formats::WriteSeek;
use crate::formats::repack::Repacker;
use crate::formats::unpack_ahead::unpack_ahead;
use crate::formats::{Caveat, Fault, Patch};

impl Xlsx {
    /// `extension` is that of the file being written, if it differs from the one that was read.
    pub fn write_patched(
        self,
        mut patch: Patch,
        extension: Option<&str>,
        out: &mut dyn WriteSeek,
    ) -> Result<Vec<Caveat>, Fault> {
        let Self { mut archive, mut package, styles, strings, surveys, old_sheets, .. } = self;
        let Patch { is_in_place, threads, .. } = patch;
        let mut restyler = Restyler::new(styles);
        package.begin_changes();
        if let Some(extension) = extension {
            package.match_extension(extension);
        }
        let mut caveats = Vec::new();
        let planner = Planner {
            package: &mut package,
            archive: &archive,
            surveys,
            old_sheets,
            caveats: &mut caveats,
        };
        let mut plan = planner.plan(&mut patch, &mut restyler)?;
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
                Some((part, Fate::Patched(sheet))) => {
                    let size = archive.size(&part)?;
                    let has_spare_thread = threads > 1 && size > THREADED_BYTES;
                    unpack_ahead(archive.stream(&part)?, has_spare_thread, |xml| {
                        let chunks = patch_sheet::patch(xml, &sheet, &strings, &mut restyler)?;
                        zip.write_chunks(&part, size, threads, chunks)
                    })
                    .map_err(|fault| fault.in_sheet(&sheet.name))?;
                }
            }
        }
        // The styles go last, since patching the sheets is what adds to them.
        match (old_styles.filter(|_| !restyler.changed()), styles_part) {
            (Some(index), _) => zip.copy(&mut archive, index)?,
            (None, Some(part)) => zip.write(&part, restyler.to_xml())?,
            (None, None) => {}
        }
        zip.finish(&archive, is_in_place)?;
        Ok(caveats)
    }
}

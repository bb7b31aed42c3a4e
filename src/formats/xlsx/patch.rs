//! Writes a copy of the package in which only the edited parts differ.

use std::collections::{BTreeMap, HashMap};
use std::io::{Seek, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::relay::relayed;
use super::restyle::Restyler;
use super::{Xlsx, added_sheet, patch_sheet, read_sheet};
use crate::formats::latch::Latch;
use crate::formats::{Fault, SIGNATURE};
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
enum Fate<'a> {
    Replaced(Vec<u8>),
    Patched(&'a str, &'a Edits),
    Dropped,
}

impl Xlsx {
    /// `extension` is that of the file being written, if it differs from the one that was read.
    pub fn write_patched(
        self,
        patch: &Patch,
        extension: Option<&str>,
        out: impl Write + Seek + Send,
    ) -> Result<(), Fault> {
        let Self { mut archive, mut package, mut styles, strings, has_constant_formulas } = self;
        let mut fates: Vec<(String, Fate<'_>)> = Vec::new();
        let sheets: Vec<(String, String, &Edits)> = package
            .sheets
            .iter()
            .filter_map(|sheet| {
                Some((
                    sheet.part.clone(),
                    sheet.info.name.clone(),
                    patch.sheets.get(&sheet.info.index)?,
                ))
            })
            .collect();

        package.begin_changes();
        extension.inspect(|extension| package.match_extension(extension));
        let results = package.sheets.iter().find(|sheet| sheet.is_results);
        let mut old_results = results.map(|sheet| (sheet.info.index, sheet.part.clone()));
        if let Some((index, part)) = old_results.as_ref().filter(|_| patch.renews_results) {
            let mut inspector = added_sheet::Inspector::default();
            read_sheet::read(archive.stream(part)?, &styles, &strings, &mut inspector)?;
            if inspector.has_additions || patch.sheets.contains_key(index) {
                package.release_results_sheet();
                old_results = None;
            }
        }
        let old_results = old_results.map(|(_, part)| part);
        let mut restyler = Restyler::new(&mut styles);
        let has_overflow = sheets.iter().any(|(.., edits)| !edits.overflow.is_empty());
        let writes_results = has_overflow || patch.renews_results && old_results.is_some();
        if writes_results {
            let part = old_results
                .unwrap_or_else(|| package.add_results_sheet(&archive, added_sheet::NAME));
            let results = sheets.iter().flat_map(|(_, name, edits)| {
                edits.overflow.iter().map(move |overflow| (name.as_str(), overflow))
            });
            fates.push((
                part,
                Fate::Replaced(added_sheet::build(results, &package.namespace(), &mut restyler)?),
            ));
        }
        let writes_values = sheets.iter().any(|(.., edits)| edits.writes_values());
        if writes_values {
            package.recalculate_on_load();
        }
        // The calculation chain may not name a cell that has lost its formula; Excel rebuilds a missing one.
        if writes_values && has_constant_formulas || writes_results && !has_overflow {
            fates.extend(package.remove_part("calcChain").map(|part| (part, Fate::Dropped)));
        }
        let edited = sheets.iter().filter(|(.., edits)| !edits.is_empty());
        fates.extend(edited.map(|(part, name, edits)| (part.clone(), Fate::Patched(name, edits))));
        let old_styles = package.related("styles").and_then(|part| archive.find(&part));
        let styles_part = match package.related("styles") {
            None if !fates.is_empty() => Some(package.add_part(&archive, "styles", "styles").0),
            known => known,
        };
        fates.extend(
            package
                .changed_parts()
                .into_iter()
                .map(|(part, xml)| (part, Fate::Replaced(xml.into_bytes()))),
        );

        let (kept, added): (Vec<_>, Vec<_>) =
            fates.into_iter().partition(|(part, _)| archive.find(part).is_some());
        let mut fates: HashMap<usize, (String, Fate<'_>)> =
            kept.into_iter().filter_map(|fate| Some((archive.find(&fate.0)?, fate))).collect();
        let mut zip = ZipWriter::new(Latch::new(out));
        for index in (0..archive.zip.len()).filter(|&index| Some(index) != old_styles) {
            match fates.remove(&index) {
                None => zip.raw_copy_file(archive.zip.by_index_raw(index)?)?,
                Some((_, Fate::Dropped)) => {}
                Some((part, Fate::Replaced(bytes))) => write_part(&mut zip, &part, &bytes)?,
                Some((part, Fate::Patched(name, edits))) => {
                    let size = archive.zip.by_index_raw(index)?.size();
                    zip.start_file(&part, options().large_file(size > 1 << 30))?;
                    let source = archive.stream(&part)?;
                    let work = |out: &mut dyn Write| {
                        patch_sheet::patch(source, edits, &strings, &mut restyler, out)
                    };
                    let patched = if patch.has_spare_thread && size > 1 << 20 {
                        relayed(&mut zip, work)
                    } else {
                        work(&mut zip)
                    };
                    patched.map_err(|fault| fault.in_sheet(name))?;
                }
            }
        }
        for (part, fate) in added {
            if let Fate::Replaced(bytes) = fate {
                write_part(&mut zip, &part, &bytes)?;
            }
        }
        // The styles go last, since patching the sheets is what adds to them.
        match (old_styles.filter(|_| !restyler.changed()), styles_part) {
            (Some(index), _) => zip.raw_copy_file(archive.zip.by_index_raw(index)?)?,
            (None, Some(part)) => write_part(&mut zip, &part, styles.tree.to_string().as_bytes())?,
            (None, None) => {}
        }
        let comment = archive.zip.comment();
        let theirs = comment.strip_suffix(SIGNATURE.as_bytes()).unwrap_or(comment).trim_ascii_end();
        let signed =
            [theirs, if theirs.is_empty() { b"" } else { b"\n" }, SIGNATURE.as_bytes()].concat();
        zip.set_raw_comment(if patch.is_in_place { comment.into() } else { signed.into() })?;
        Ok(zip.finish()?.finish()?)
    }
}

fn options() -> SimpleFileOptions {
    SimpleFileOptions::default().compression_level(Some(2))
}

fn write_part(
    zip: &mut ZipWriter<impl Write + Seek>,
    part: &str,
    bytes: &[u8],
) -> Result<(), Fault> {
    zip.start_file(part, options())?;
    Ok(zip.write_all(bytes)?)
}

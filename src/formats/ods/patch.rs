//! Writes a copy of the package in which only the edited rows and the styles differ.

use std::borrow::Cow;
use std::sync::Arc;

use super::book::{CONTENT, Ods, STYLES};
use super::outline::Outline;
use super::own_table;
use super::patch_sheet::{SheetPatcher, range_address};
use super::restyle::Restyler;
use super::splice::{Splice, with_styles};
use crate::formats::WriteSeek;
use crate::formats::archive::Archive;
use crate::formats::formula::Stale;
use crate::formats::list_range::{ListRange, Resized, fit};
use crate::formats::own_sheet::{self, SheetStep};
use crate::formats::repack::{CHUNK_BYTES, Repacker};
use crate::formats::xml::DECLARATION;
use crate::formats::{Caveat, Fault, Limit, OWN_SHEET_MARKER, Patch};
use crate::sheet::{Area, Edits};

const MANIFEST: &str = "META-INF/manifest.xml";
impl Ods {
    pub fn write_patched(
        mut self,
        mut patch: Patch,
        out: &mut dyn WriteSeek,
    ) -> Result<Vec<Caveat>, Fault> {
        let mut archive = self.archive.take().ok_or(Fault::Foreign)?;
        let (mut splices, mut caveats) = (Vec::new(), Vec::new());
        self.fit_databases(&mut patch, &mut splices, &mut caveats)?;
        let mut restyler = Restyler::new(std::mem::take(&mut self.styles));
        let replaced = self.renew_own_sheets(&patch, &mut restyler, &mut splices, &mut caveats)?;
        let changed =
            patch.changed_cells().chain(replaced.iter().map(|&sheet| (sheet, Area::SHEET)));
        let mut stale = Arc::unwrap_or_clone(self.dependents).stale(changed);
        if self.is_calculated_by_hand && !std::mem::take(&mut stale).is_empty() {
            caveats.push(Caveat::NeedsRecalculating);
        }
        let (no_edits, none_stale) = (Edits::default(), Stale::default());
        for sheet in self.sheets.iter().filter(|sheet| !replaced.contains(&sheet.index)) {
            let (table, edits) = (
                &self.outline.tables[sheet.index],
                patch.sheets.get(&sheet.index).unwrap_or(&no_edits),
            );
            caveats.extend(table.protection.caveat(&sheet.name, edits));
            SheetPatcher {
                table,
                document: &self.content,
                restyler: &mut restyler,
                splices: &mut splices,
            }
            .patch(edits, stale.get(&sheet.index).unwrap_or(&none_stale))
            .map_err(|fault| fault.in_sheet(&sheet.name))?;
        }

        let (mut content, mut parts) = (None::<(_, usize)>, Vec::new());
        if !splices.is_empty() {
            caveats.extend(
                archive.find("META-INF/documentsignatures.xml").map(|_| Caveat::BrokenSignature),
            );
            let pieces = with_styles(
                &self.content,
                &self.outline,
                "automatic-styles",
                &restyler.new_automatic,
                splices,
            );
            let size: usize = pieces.iter().map(|piece| piece.len()).sum();
            Limit::OdsContentBytes.check(size)?;
            content = Some((pieces, size));
            parts.extend(named_styles(&mut archive, &restyler.new_named)?);
        }
        let mut zip = Repacker::new(out);
        for index in 0..archive.zip.len() {
            if let Some((pieces, size)) = content.take_if(|_| archive.find(CONTENT) == Some(index))
            {
                let chunks = in_chunks(pieces).map(Ok);
                zip.write_chunks(CONTENT, size as u64, patch.threads, chunks)?;
                continue;
            }
            match parts
                .iter()
                .position(|(part, _)| archive.find(part) == Some(index))
                .map(|position| parts.remove(position))
            {
                Some((part, text)) => zip.write(part, text)?,
                None => zip.copy(&mut archive, index)?,
            }
        }
        parts.into_iter().try_for_each(|(part, text)| zip.write(part, text))?;
        zip.finish(&archive, patch.is_in_place)?;
        Ok(caveats)
    }

    /// Has the database ranges, which sorts and filters work on, take in our columns or let go of them.
    fn fit_databases(
        &self,
        patch: &mut Patch,
        splices: &mut Vec<Splice>,
        caveats: &mut Vec<Caveat>,
    ) -> Result<(), Fault> {
        let Some(span) = self.outline.parts.get("database-ranges") else { return Ok(()) };
        let mut databases = span.parse(&self.content)?;
        let mut has_changed = false;
        for (&sheet, edits) in &mut patch.sheets {
            let (Some(table), Some(occupancy)) =
                (self.outline.tables.get(sheet), self.occupancies.get(&sheet))
            else {
                continue;
            };
            let here = self.databases.iter().zip(&mut databases.children).filter_map(
                |(place, database)| {
                    let (_, area) = place.filter(|(index, _)| *index == sheet)?;
                    Some((ListRange { area, needs_header: false, is_elastic: true }, database))
                },
            );
            let (ranges, mut elements): (Vec<_>, Vec<_>) = here.unzip();
            let fitting = fit(edits, &ranges, occupancy, |area| self.dependents.needs(sheet, area));
            caveats.extend(
                fitting.leaves_some_out.then(|| Caveat::ColumnsOutsideTable(table.name.clone())),
            );
            for Resized { position, area, .. } in fitting.resized {
                let address = range_address(&table.name, area);
                elements[position].replace("table:target-range-address", Some(&address));
                has_changed = true;
            }
        }
        splices.extend(has_changed.then(|| (span.bytes.clone(), databases.to_string())));
        Ok(())
    }

    /// Gives the positions of the sheets that are rewritten or removed.
    fn renew_own_sheets(
        &self,
        patch: &Patch,
        restyler: &mut Restyler,
        splices: &mut Vec<Splice>,
        caveats: &mut Vec<Caveat>,
    ) -> Result<Vec<usize>, Fault> {
        let tables = &self.outline.tables;
        let names = self
            .outline
            .parts
            .get("named-expressions")
            .map_or("", |names| names.text(&self.content));
        let is_needed = |index: usize| {
            self.dependents.reads_sheet(index) || names.contains(&tables[index].name)
        };
        let mut replaced = Vec::new();
        for step in own_sheet::steps(&self.sheets, &self.old_sheets, patch, is_needed) {
            match step {
                SheetStep::Add(content) => {
                    caveats.extend(
                        self.outline.has_protected_structure.then_some(Caveat::ProtectedStructure),
                    );
                    let name = content.free_name(self.sheets.iter().map(|sheet| &sheet.name));
                    let end = self.sheets.last().map_or(0, |last| tables[last.index].bytes.end);
                    splices.push((end..end, own_table::build(&name, &content, restyler)?));
                }
                SheetStep::Rewrite(old, content) => {
                    let table = &tables[old.index];
                    splices.push((
                        table.bytes.clone(),
                        own_table::build(&table.name, &content, restyler)?,
                    ));
                    replaced.push(old.index);
                }
                SheetStep::Remove(old) => {
                    splices.push((tables[old.index].bytes.clone(), String::new()));
                    replaced.push(old.index);
                }
                SheetStep::Release(old) => {
                    let names = tables[old.index].parts.get("named-expressions");
                    splices.extend(names.map(|names| {
                        (
                            names.bytes.clone(),
                            names.text(&self.content).replace(&old.marker, OWN_SHEET_MARKER),
                        )
                    }));
                }
            }
        }
        caveats.dedup();
        Ok(replaced)
    }
}

/// Joins the pieces into chunks that are worth packing.
fn in_chunks(pieces: Vec<Cow<'_, str>>) -> impl Iterator<Item = Vec<u8>> {
    let mut pieces = pieces.into_iter();
    std::iter::from_fn(move || {
        let mut chunk = Vec::with_capacity(CHUNK_BYTES * 9 / 8);
        while let Some(piece) = (chunk.len() < CHUNK_BYTES).then(|| pieces.next()).flatten() {
            chunk.extend_from_slice(piece.as_bytes());
        }
        Some(chunk).filter(|chunk| !chunk.is_empty())
    })
}

/// The parts that change for the document to gain these named styles.
fn named_styles(archive: &mut Archive, styles: &str) -> Result<Vec<(&'static str, String)>, Fault> {
    let mut parts = Vec::new();
    if styles.is_empty() {
        return Ok(parts);
    }
    let document = if archive.find(STYLES).is_some() {
        archive.text(STYLES, Limit::PartBytes)?
    } else {
        if let Ok(mut manifest) = archive.tree(MANIFEST) {
            let (root, prefix) = (manifest.root.clone(), manifest.root.prefix());
            let [path, kind] = ["full-path", "media-type"].map(|name| format!("{prefix}{name}"));
            manifest
                .root
                .children
                .push(root.make("file-entry", &[(&path, STYLES), (&kind, "text/xml")]));
            parts.push((MANIFEST, manifest.to_string()));
        }
        format!(
            "{DECLARATION}<office:document-styles office:version=\"1.2\"></office:document-styles>"
        )
    };
    parts.push((
        STYLES,
        with_styles(&document, &Outline::of(&document)?, "styles", styles, Vec::new()).concat(),
    ));
    Ok(parts)
}

//! Writes a copy of the package in which only the edited rows and the styles differ.

use std::collections::BTreeSet;
use std::io::{Seek, Write};
use std::sync::Arc;

use super::book::{CONTENT, Ods, STYLES};
use super::outline::Outline;
use super::patch_sheet::{SheetPatcher, Splice, range_address};
use super::restyle::Restyler;
use super::results_table;
use crate::formats::archive::Archive;
use crate::formats::list_range::{Growth, ListRange, fit};
use crate::formats::repack::Repacker;
use crate::formats::xml::DECLARATION;
use crate::formats::{
    Caveat, Fault, Limit, OWN_SHEET_MARKER, Patch, RESULTS_MARKER, results_sheet,
};
use crate::sheet::{Area, Edits};

const MANIFEST: &str = "META-INF/manifest.xml";
/// The prefixes that we write, and the ends of their namespaces.
const NAMESPACES: [(&str, &str); 6] = [
    ("office", "office"),
    ("style", "style"),
    ("table", "table"),
    ("text", "text"),
    ("number", "datastyle"),
    ("fo", "xsl-fo-compatible"),
];

impl Ods {
    pub fn write_patched(
        mut self,
        mut patch: Patch,
        out: impl Write + Seek,
    ) -> Result<Vec<Caveat>, Fault> {
        let mut archive = self.archive.take().ok_or(Fault::Foreign)?;
        let (mut splices, mut caveats) = (Vec::new(), Vec::new());
        self.grow_databases(&mut patch, &mut splices, &mut caveats)?;
        let old_results = self.results_to_rewrite(&patch, &mut splices);
        let mut restyler = Restyler::new(std::mem::take(&mut self.styles));

        let results = results_sheet::gather(&self.sheets, &patch);
        let writes_results = !results.is_empty() || patch.renews_results && old_results.is_some();
        if writes_results {
            let (name, bytes) = match old_results.map(|index| &self.outline.tables[index]) {
                Some(old) => (old.name.clone(), old.bytes.clone()),
                None => {
                    caveats.extend(
                        self.outline.has_protected_structure.then_some(Caveat::ProtectedStructure),
                    );
                    let end = self
                        .sheets
                        .last()
                        .map_or(0, |last| self.outline.tables[last.index].bytes.end);
                    (
                        results_sheet::free_name(self.sheets.iter().map(|sheet| &sheet.name)),
                        end..end,
                    )
                }
            };
            splices.push((bytes, results_table::build(&name, &results, &mut restyler)?));
        }

        let rewritten = old_results.filter(|_| writes_results).map(|index| (index, Area::SHEET));
        let stale =
            Arc::unwrap_or_clone(self.dependents).stale(patch.changed_cells().chain(rewritten));
        let (no_edits, none_stale) = (Edits::default(), BTreeSet::new());
        for sheet in self
            .sheets
            .iter()
            .filter(|sheet| rewritten.is_none_or(|(index, _)| index != sheet.index))
        {
            let (table, edits) = (
                &self.outline.tables[sheet.index],
                patch.sheets.get(&sheet.index).unwrap_or(&no_edits),
            );
            if table.is_protected && !edits.is_empty() {
                caveats.push(Caveat::ProtectedSheet(sheet.name.clone()));
            }
            SheetPatcher {
                table,
                document: &self.content,
                restyler: &mut restyler,
                splices: &mut splices,
            }
            .patch(edits, stale.get(&sheet.index).unwrap_or(&none_stale))
            .map_err(|fault| fault.in_sheet(&sheet.name))?;
        }

        let mut parts = Vec::new();
        if !splices.is_empty() {
            caveats.extend(
                archive.find("META-INF/documentsignatures.xml").map(|_| Caveat::BrokenSignature),
            );
            let content = with_styles(
                &self.content,
                &self.outline,
                "automatic-styles",
                &restyler.new_automatic,
                splices,
            );
            parts.push((CONTENT, content));
            parts.extend(named_styles(&mut archive, &restyler.new_named)?);
        }
        let mut zip = Repacker::new(out);
        for index in 0..archive.zip.len() {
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

    /// Takes each list's new columns into its database range, which is what a sort or filter works on.
    fn grow_databases(
        &self,
        patch: &mut Patch,
        splices: &mut Vec<Splice>,
        caveats: &mut Vec<Caveat>,
    ) -> Result<(), Fault> {
        let Some(span) = self.outline.parts.get("database-ranges") else { return Ok(()) };
        let mut databases = span.parse(&self.content)?;
        let mut has_grown = false;
        for (&sheet, edits) in &mut patch.sheets {
            let (Some(table), Some(ends)) =
                (self.outline.tables.get(sheet), self.column_ends.get(&sheet))
            else {
                continue;
            };
            let here = self.databases.iter().zip(&mut databases.children).filter_map(
                |(place, database)| {
                    let (_, area) = place.filter(|(index, _)| *index == sheet)?;
                    Some((ListRange { area, needs_header: false, can_grow: true }, database))
                },
            );
            let (ranges, mut elements): (Vec<_>, Vec<_>) = here.unzip();
            match fit(edits, &ranges, ends) {
                Growth::Needless => {}
                Growth::Impossible => caveats.push(Caveat::ColumnsOutsideTable(table.name.clone())),
                Growth::Grown(position, _, area) => {
                    elements[position].replace(
                        "table:target-range-address",
                        Some(&range_address(&table.name, area)),
                    );
                    has_grown = true;
                }
            }
        }
        splices.extend(has_grown.then(|| (span.bytes.clone(), databases.to_string())));
        Ok(())
    }

    /// The results sheet of an earlier run. One that the user has added to is left to them.
    fn results_to_rewrite(&self, patch: &Patch, splices: &mut Vec<Splice>) -> Option<usize> {
        let (index, table) = self.results.map(|index| (index, &self.outline.tables[index]))?;
        if !patch.renews_results || !patch.sheets.contains_key(&index) && !self.has_additions(table)
        {
            return Some(index);
        }
        let names = table.parts.get("named-expressions")?;
        splices.push((
            names.bytes.clone(),
            names.text(&self.content).replace(RESULTS_MARKER, OWN_SHEET_MARKER),
        ));
        None
    }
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
        with_styles(&document, &Outline::of(&document)?, "styles", styles, Vec::new()),
    ));
    Ok(parts)
}

/// The document with `styles` at the end of its list of this name, our prefixes declared, and the splices made.
fn with_styles(
    document: &str,
    outline: &Outline,
    list: &str,
    styles: &str,
    mut splices: Vec<Splice>,
) -> String {
    let root = &document[outline.root_tag.clone()];
    let name_end =
        outline.root_tag.start + root.find([' ', '\t', '\r', '\n', '/', '>']).unwrap_or(0);
    for (prefix, name) in
        NAMESPACES.into_iter().filter(|(prefix, _)| !root.contains(&format!("xmlns:{prefix}=")))
    {
        splices.push((
            name_end..name_end,
            format!(" xmlns:{prefix}=\"urn:oasis:names:tc:opendocument:xmlns:{name}:1.0\""),
        ));
    }
    let whole_list = format!("<office:{list}>{styles}</office:{list}>");
    splices.push(
        match outline
            .parts
            .get(list)
            .map(|span| (span.bytes.clone(), span.text(document).rfind("</")))
        {
            Some((bytes, Some(end_tag))) => {
                (bytes.start + end_tag..bytes.start + end_tag, styles.to_owned())
            }
            Some((bytes, None)) => (bytes, whole_list),
            None => {
                let after_fonts = outline
                    .parts
                    .get("font-face-decls")
                    .map_or(outline.root_tag.end, |fonts| fonts.bytes.end);
                let at = outline.body.unwrap_or(after_fonts);
                if let Some(name) =
                    root.strip_suffix("/>").map(|_| &document[outline.root_tag.start + 1..name_end])
                {
                    (at - 2..at, format!(">{whole_list}</{name}>"))
                } else {
                    (at..at, whole_list)
                }
            }
        },
    );
    splices.sort_by_key(|(bytes, _)| (bytes.start, bytes.end));
    let (mut spliced, mut copied) = (String::with_capacity(document.len()), 0);
    for (bytes, text) in splices {
        spliced += &document[copied..bytes.start];
        spliced += &text;
        copied = bytes.end;
    }
    spliced + &document[copied..]
}

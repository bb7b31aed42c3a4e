//! Opens a workbook in calamine, whatever program wrote it.
//!
//! calamine looks for parts under Excel's names, and knows Excel's way of writing styles. Any other
//! workbook is handed to it as a copy in that form.

use std::fmt::Write;
use std::io::BufReader;

use calamine::Reader;

use super::colour::{Colour, ColourTable};
use super::package::Package;
use super::read_sheet::Calamine;
use super::sheet_head::SheetHead;
use super::styles::{Styles, chosen};
use crate::formats::archive::Archive;
use crate::formats::repack::Repacker;
use crate::formats::source::spool;
use crate::formats::xml::Element;
use crate::formats::{Fault, Source, guarded};

const USUAL_PARTS: [(&str, &str); 3] = [
    ("styles", "xl/styles.xml"),
    ("sharedStrings", "xl/sharedStrings.xml"),
    ("theme", "xl/theme/theme1.xml"),
];
const RELATIONSHIPS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/// Also gives the name by which calamine knows each of the package's sheets.
pub fn open(
    archive: &mut Archive,
    package: &Package,
    styles: &Styles,
) -> Result<(Calamine, Vec<String>), Fault> {
    let open = |source| guarded(|| Calamine::new(BufReader::new(source)).map_err(Fault::reported));
    let mut stylesheet = styles.tree.root.clone();
    let is_usual = !simplify(&mut stylesheet, &styles.palette)
        && package.is_laid_out_as_usual()
        && USUAL_PARTS.iter().all(|(kind, usual)| {
            package.related(kind).and_then(|part| archive.find(&part)) == archive.find(usual)
        })
        && package.sheets.iter().all(|sheet| !has_odd_dimension(archive, &sheet.part));
    if is_usual && let Ok(book) = open(archive.source.clone()) {
        let known = book.sheets_metadata();
        let names =
            package.sheets.iter().map(|sheet| Some(known.get(sheet.info.index)?.name.clone()));
        if let Some(names) = names.collect() {
            return Ok((book, names));
        }
    }
    let names: Vec<_> = package.sheets.iter().map(|sheet| sheet.info.index.to_string()).collect();
    Ok((open(usual_copy(archive, package, &stylesheet, &names)?)?, names))
}

fn has_odd_dimension(archive: &mut Archive, part: &str) -> bool {
    archive.stream(part).and_then(SheetHead::read).is_ok_and(|(head, _)| head.has_odd_dimension())
}

fn usual_copy(
    archive: &mut Archive,
    package: &Package,
    stylesheet: &Element,
    names: &[String],
) -> Result<Source, Fault> {
    let mut copy = spool();
    let mut zip = Repacker::new(&mut copy);
    let (mut sheets, mut links) = (String::new(), String::new());
    for (sheet, name) in package.sheets.iter().zip(names) {
        let _ = write!(sheets, r#"<sheet name="{name}" id="{name}"/>"#);
        let _ = write!(links, r#"<Relationship Id="{name}" Type="worksheet" Target="{name}"/>"#);
        let part = format!("xl/{name}");
        if has_odd_dimension(archive, &sheet.part) {
            let (_, mut rows) = SheetHead::read(archive.stream(&sheet.part)?)?;
            let rows = std::iter::from_fn(|| rows.next().map(|row| row.map(Vec::from)).transpose());
            let [start, end] = ["<sheetData>", "</sheetData>"].map(|tag| [Ok(tag.into())]);
            zip.write_chunks(&part, 0, 1, start.into_iter().chain(rows).chain(end))?;
        } else if let Some(index) = archive.find(&sheet.part) {
            zip.copy_as(archive, index, &part)?;
        }
    }
    let epoch = u8::from(package.counts_from_1904());
    let main = format!(
        r#"<Relationship Type="{RELATIONSHIPS}/officeDocument" Target="xl/workbook.xml"/>"#
    );
    zip.write("_rels/.rels", format!("<Relationships>{main}</Relationships>"))?;
    zip.write("xl/_rels/workbook.xml.rels", format!("<Relationships>{links}</Relationships>"))?;
    zip.write(
        "xl/workbook.xml",
        format!(r#"<workbook><workbookPr date1904="{epoch}"/>{sheets}</workbook>"#),
    )?;
    for (kind, usual) in USUAL_PARTS {
        match package.related(kind).and_then(|part| archive.find(&part)) {
            _ if kind == "styles" => zip.write(usual, stylesheet.to_string())?,
            Some(index) => zip.copy_as(archive, index, usual)?,
            None => {}
        }
    }
    zip.finish(archive, false)?;
    Ok(Source::new(copy))
}

/// Rewrites what calamine would misread in a stylesheet, and says whether there was any.
fn simplify(element: &mut Element, palette: &ColourTable) -> bool {
    let simpler = match element.name() {
        "AlternateContent" => chosen(element).cloned(),
        "start" => Some(element.renamed("left")),
        "end" => Some(element.renamed("right")),
        "gradientFill" => {
            element.children.last().and_then(|stop| stop.child("color")).map(|colour| {
                element
                    .make("patternFill", &[("patternType", "solid")])
                    .with(colour.renamed("fgColor"))
            })
        }
        name if element.get("indexed").is_some() => {
            let colour = Colour::of(Some(element));
            let custom = palette.resolve(&colour).filter(|_| palette.is_custom(&colour));
            custom.and_then(|rgb| Colour::from(rgb).to_element(element, name))
        }
        _ => None,
    };
    let mut has_changed = simpler.is_some();
    if let Some(simpler) = simpler {
        *element = simpler;
    }
    for child in &mut element.children {
        has_changed |= simplify(child, palette);
    }
    has_changed
}

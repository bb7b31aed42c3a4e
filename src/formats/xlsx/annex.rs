//! What it takes, beyond values and looks, to write a workbook's cells again.

use super::book::Xlsx;
use super::escapes::decode;
use super::package::{has_kind, relationships_part, resolve};
use super::sheet_head::SheetHead;
use super::styles::Styles;
use super::survey::{Lookups, Survey};
use crate::formats::Fault;
use crate::formats::archive::Archive;
use crate::formats::finish::{Anchor, Finish, NumberFormat};
use crate::formats::kept::Annex;
use crate::formats::xml::Element;
use crate::sheet::Address;

impl Xlsx {
    /// The finish of each style, and the annex of each worksheet.
    pub fn annexes(&mut self) -> Result<(Vec<Finish>, Vec<Annex>), Fault> {
        let Self { archive, package, styles, strings, .. } = self;
        let mut annexes = Vec::new();
        for sheet in &package.sheets {
            let (head, _) = SheetHead::read(archive.stream(&sheet.part)?)?;
            let comments = comments(archive, &sheet.part).unwrap_or_default();
            let mut annex = Annex { widths: head.widths(), comments, ..Annex::default() };
            let on_formula = |area: crate::sheet::Area, text: &str| {
                annex.formulas.extend((!text.is_empty()).then(|| (area.first, text.into())));
                Ok(())
            };
            let lookups = Lookups { rich: strings, styles };
            Survey::of(archive.stream(&sheet.part)?, lookups, 0, on_formula, &mut drop)?;
            annexes.push(annex);
        }
        let formats = styles.tree.root.list("cellXfs").iter();
        Ok((formats.map(|format| finish_of(format, styles)).collect(), annexes))
    }
}

fn finish_of(format: &Element, styles: &Styles) -> Finish {
    let font = |name| styles.part_of(format, "fonts", "fontId")?.child(name);
    let alignment = format.child("alignment");
    let anchor = |axis| match &*alignment?.get(axis)? {
        "left" | "top" => Some(Anchor::Start),
        "center" => Some(Anchor::Middle),
        "right" => Some(Anchor::End),
        _ => None,
    };
    let lines =
        |line: &Element| u8::from(!line.is("val", "none")) + u8::from(line.is("val", "double"));
    Finish {
        number: match styles.number_format(format) {
            Some(code) => NumberFormat::Code(code.into()),
            None => NumberFormat::BuiltIn(format.number("numFmtId").unwrap_or(0)),
        },
        typeface: font("name").and_then(|name| name.get("val")).map(Into::into),
        underlines: font("u").map_or(0, lines),
        is_struck: font("strike").is_some_and(Element::is_on),
        across: anchor("horizontal"),
        down: anchor("vertical"),
        wraps: alignment.is_some_and(|it| it.is_true("wrapText")),
    }
}

/// Excel gives a threaded comment a plain twin, which is what is read.
fn comments(archive: &mut Archive, sheet: &str) -> Option<Vec<(Address, String)>> {
    let links = archive.tree(&relationships_part(sheet)).ok()?.root.children;
    let link = links.iter().find(|link| has_kind(link, "comments"))?;
    let tree = archive.tree(&resolve(sheet, &link.get("Target")?)).ok()?;
    let read = |comment: &Element| {
        let pieces = comment.list("text").iter().filter_map(|piece| match piece.name() {
            "t" => Some(piece),
            "r" => piece.child("t"),
            _ => None,
        });
        let text: String = pieces.map(|piece| decode(&piece.text())).collect();
        Some((Address::parse(comment.get("ref")?.as_bytes())?, text))
    };
    Some(tree.root.list("commentList").iter().filter_map(read).collect())
}

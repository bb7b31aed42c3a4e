//! The workbook's own bookkeeping: its sheets, relationships and content types.

use std::collections::{HashMap, HashSet};

use super::escapes::decode;
use super::table::SheetTable;
use crate::formats::archive::Archive;
use crate::formats::own_sheet::is_renewed_marker;
use crate::formats::xml::{Element, Tree};
use crate::formats::{Damage, Fault, OWN_SHEET_MARKER, SheetInfo};

pub const CONTENT_TYPES: &str = "[Content_Types].xml";

#[derive(Clone)]
pub struct Sheet {
    pub info: SheetInfo,
    pub part: String,
    /// The name that marks it as a sheet of ours that later runs renew.
    pub marker: Option<String>,
    /// On such a sheet, the part of a drawing that has nothing in it.
    pub empty_drawing: Option<String>,
}

pub struct Package {
    /// The worksheets, without chart and macro sheets.
    pub sheets: Vec<Sheet>,
    pub is_signed: bool,
    pub(super) workbook_part: String,
    pub(super) workbook: Tree,
    pub(super) relationships: Tree,
    pub(super) content_types: Tree,
    /// The three trees as read, so that an unchanged one is copied byte for byte.
    pub(super) as_read: Option<[String; 3]>,
}

pub fn relationships_part(part: &str) -> String {
    let (folder, name) = part.split_at(part.rfind('/').map_or(0, |slash| slash + 1));
    format!("{folder}_rels/{name}.rels")
}

/// The part that `target` names, as seen from the part `source`.
pub fn resolve(source: &str, target: &str) -> String {
    let mut path: Vec<&str> =
        if target.starts_with('/') { Vec::new() } else { source.split('/').collect() };
    path.pop();
    for step in target.split(['/', '\\']) {
        match step {
            "" | "." => {}
            ".." => drop(path.pop()),
            _ => path.push(step),
        }
    }
    path.join("/")
}

pub fn has_kind(relationship: &Element, kind: &str) -> bool {
    relationship.get("Type").is_some_and(|address| address.rsplit('/').next() == Some(kind))
}

impl Package {
    pub fn read(archive: &mut Archive) -> Result<Self, Fault> {
        archive.find(CONTENT_TYPES).and(archive.find("_rels/.rels")).ok_or(Fault::Foreign)?;
        let root = archive.tree("_rels/.rels")?.root;
        let main =
            root.children.iter().find(|relationship| has_kind(relationship, "officeDocument"));
        let workbook_part =
            resolve("", &main.and_then(|main| main.get("Target")).ok_or(Fault::Foreign)?);
        let workbook = archive.tree(&workbook_part)?;
        if workbook.root.name() != "workbook" {
            return Err(Fault::Foreign);
        }
        let relationships = archive.tree(&relationships_part(&workbook_part))?;
        let content_types = archive.tree(CONTENT_TYPES)?;
        let mut package = Self {
            sheets: Vec::new(),
            is_signed: root.children.iter().any(|link| has_kind(link, "origin")),
            workbook_part,
            workbook,
            relationships,
            content_types,
            as_read: None,
        };
        package.sheets = package.list_sheets()?;
        Ok(package)
    }

    fn list_sheets(&self) -> Result<Vec<Sheet>, Fault> {
        let markers: HashMap<usize, String> = self
            .names()
            .filter(|(_, name, _)| name == OWN_SHEET_MARKER || is_renewed_marker(name))
            .filter_map(|(sheet, name, _)| Some((sheet?, name)))
            .collect();
        let by_id: HashMap<_, _> = self
            .relationships
            .root
            .children
            .iter()
            .filter_map(|relationship| Some((relationship.get("Id")?, relationship)))
            .collect();
        let mut sheets = Vec::new();
        let mut parts = HashSet::new();
        for (index, sheet) in self.workbook.root.list("sheets").iter().enumerate() {
            let Some(relationship) = sheet
                .get("id")
                .and_then(|id| by_id.get(&id))
                .filter(|found| has_kind(found, "worksheet"))
            else {
                continue;
            };
            let part =
                resolve(&self.workbook_part, &relationship.get("Target").unwrap_or_default());
            if !parts.insert(part.to_lowercase()) {
                return Err(Damage::SharedPart(part).into());
            }
            let marker = markers.get(&index).filter(|name| is_renewed_marker(name)).cloned();
            let info = SheetInfo {
                index,
                name: decode(&sheet.get("name").unwrap_or_default()),
                hidden: sheet.get("state").is_some_and(|state| state != "visible"),
                ours: markers.contains_key(&index),
                active: false,
            };
            sheets.push(Sheet { info, part, marker, empty_drawing: None });
        }
        let view = self.workbook.root.list("bookViews").first();
        let active = view.and_then(|view| view.number("activeTab"));
        SheetInfo::activate(sheets.iter_mut().map(|sheet| &mut sheet.info), active);
        Ok(sheets)
    }

    /// The part that the workbook relates to under this kind, such as `styles`.
    pub fn related(&self, kind: &str) -> Option<String> {
        let relationship = self
            .relationships
            .root
            .children
            .iter()
            .find(|relationship| has_kind(relationship, kind))?;
        Some(resolve(&self.workbook_part, &relationship.get("Target")?))
    }

    /// Whether the workbook lies in `xl`, its sheets differ in name, and their targets need no resolving.
    pub fn is_laid_out_as_usual(&self) -> bool {
        let names: HashSet<_> = self.sheets.iter().map(|sheet| &sheet.info.name).collect();
        let links =
            self.relationships.root.children.iter().filter(|link| has_kind(link, "worksheet"));
        let is_plain = |target: &str| {
            !target.contains("./") && !target.contains("//") && !target.contains(['\\', '&'])
        };
        self.workbook_part == "xl/workbook.xml"
            && names.len() == self.sheets.len()
            && links.filter_map(|link| link.get("Target")).all(|target| is_plain(&target))
    }

    pub fn counts_from_1904(&self) -> bool {
        let properties = self.workbook.root.child("workbookPr");
        properties.is_some_and(|properties| properties.is_true("date1904"))
    }

    /// The tables of a sheet. One that cannot be read is left as it is.
    pub fn tables(archive: &mut Archive, sheet: &Sheet) -> Vec<SheetTable> {
        let links = archive.tree(&relationships_part(&sheet.part)).map(|tree| tree.root.children);
        let tables =
            links.iter().flatten().filter(|link| has_kind(link, "table")).filter_map(|link| {
                let part = resolve(&sheet.part, &link.get("Target")?);
                SheetTable::new(archive.tree(&part).ok()?, part)
            });
        tables.collect()
    }

    /// The part of the sheet's drawing, if that has nothing in it.
    pub fn empty_drawing(archive: &mut Archive, sheet: &Sheet) -> Option<String> {
        let links = archive.tree(&relationships_part(&sheet.part)).ok()?.root.children;
        let link = links.iter().find(|link| has_kind(link, "drawing"))?;
        let part = resolve(&sheet.part, &link.get("Target")?);
        archive.tree(&part).ok()?.root.children.is_empty().then_some(part)
    }

    pub fn is_calculated_by_hand(&self) -> bool {
        self.workbook.root.child("calcPr").is_some_and(|it| it.is("calcMode", "manual"))
    }

    /// Each defined name with the sheet to which it belongs, and its formula.
    pub fn names(&self) -> impl Iterator<Item = (Option<usize>, String, String)> {
        let names = self.workbook.root.list("definedNames").iter();
        names.filter_map(|name| {
            Some((name.number("localSheetId"), name.get("name")?.into(), name.text()))
        })
    }

    pub fn has_protected_structure(&self) -> bool {
        let protection = self.workbook.root.child("workbookProtection");
        protection.is_some_and(|protection| protection.is_true("lockStructure"))
    }

    /// The spreadsheet namespace, which differs between strict and transitional workbooks.
    pub fn namespace(&self) -> String {
        let root = &self.workbook.root;
        let declaration = format!("xmlns:{}", root.prefix());
        root.attributes()
            .find(|(key, _)| *key == declaration.trim_end_matches(':'))
            .map(|(_, value)| value.into_owned())
            .unwrap_or_default()
    }
}

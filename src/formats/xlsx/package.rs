//! The workbook's own bookkeeping: its sheets, relationships and content types.

use std::collections::{HashMap, HashSet};

use super::escapes::decode;
use super::table::Table;
use crate::formats::archive::Archive;
use crate::formats::xml::{Element, Tree};
use crate::formats::{Damage, Fault, OWN_SHEET_MARKER, RESULTS_MARKER, SheetInfo, results_sheet};
use crate::sheet::{Area, column_name};

const CONTENT_TYPES: &str = "[Content_Types].xml";
const WORKBOOK_ORDER: [&str; 10] = [
    "fileVersion",
    "fileSharing",
    "workbookPr",
    "workbookProtection",
    "bookViews",
    "sheets",
    "functionGroups",
    "externalReferences",
    "definedNames",
    "calcPr",
];

#[derive(Clone)]
pub struct Sheet {
    pub info: SheetInfo,
    pub part: String,
    pub is_results: bool,
}

pub struct Package {
    /// The worksheets, without chart and macro sheets.
    pub sheets: Vec<Sheet>,
    pub is_signed: bool,
    workbook_part: String,
    workbook: Tree,
    relationships: Tree,
    content_types: Tree,
    /// The three trees as read, so that an unchanged one is copied byte for byte.
    as_read: Option<[String; 3]>,
}

fn relationships_part(part: &str) -> String {
    let (folder, name) = part.split_at(part.rfind('/').map_or(0, |slash| slash + 1));
    format!("{folder}_rels/{name}.rels")
}

/// The part that `target` names, as seen from the part `source`.
fn resolve(source: &str, target: &str) -> String {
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

fn has_kind(relationship: &Element, kind: &str) -> bool {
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
        let marked = |marker: &str| -> Vec<usize> {
            let names = self.workbook.root.list("definedNames").iter();
            names
                .filter(|name| name.is("name", marker))
                .filter_map(|name| name.number("localSheetId"))
                .collect()
        };
        let (own, results) = (marked(OWN_SHEET_MARKER), marked(RESULTS_MARKER));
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
            let is_results = results.contains(&index);
            let info = SheetInfo {
                index,
                name: decode(&sheet.get("name").unwrap_or_default()),
                hidden: sheet.get("state").is_some_and(|state| state != "visible"),
                ours: is_results || own.contains(&index),
            };
            sheets.push(Sheet { info, part, is_results });
        }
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
        properties.is_some_and(|properties| {
            properties.is("date1904", "1") || properties.is("date1904", "true")
        })
    }

    /// The tables of a sheet. One that cannot be read is left as it is.
    pub fn tables(archive: &mut Archive, sheet: &Sheet) -> Vec<Table> {
        let links = archive.tree(&relationships_part(&sheet.part)).map(|tree| tree.root.children);
        let tables =
            links.iter().flatten().filter(|link| has_kind(link, "table")).filter_map(|link| {
                let part = resolve(&sheet.part, &link.get("Target")?);
                Table::new(archive.tree(&part).ok()?, part)
            });
        tables.collect()
    }

    /// Each defined name with the sheet to which it belongs, and its formula.
    pub fn names(&self) -> impl Iterator<Item = (Option<usize>, String, String)> {
        let names = self.workbook.root.list("definedNames").iter();
        names.filter_map(|name| {
            Some((name.number("localSheetId"), name.get("name")?.into(), name.text()))
        })
    }

    /// Excel keeps the range of a sheet's filter in a hidden name too.
    pub fn set_filter_name(&mut self, sheet: &SheetInfo, Area { first, last }: Area) {
        let [first, last] =
            [first, last].map(|end| format!("${}${}", column_name(end.column), end.row + 1));
        let range = format!("'{}'!{first}:{last}", sheet.name.replace('\'', "''"));
        for name in self
            .workbook
            .root
            .child_mut("definedNames")
            .into_iter()
            .flat_map(|names| &mut names.children)
        {
            if name.is("name", "_xlnm._FilterDatabase")
                && name.number("localSheetId") == Some(sheet.index)
            {
                *name = name.clone().with_text(&range);
            }
        }
    }

    pub fn has_protected_structure(&self) -> bool {
        let protection = self.workbook.root.child("workbookProtection");
        protection.is_some_and(|protection| {
            protection.is("lockStructure", "1") || protection.is("lockStructure", "true")
        })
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

    fn relationship_namespace(&self) -> &'static str {
        match self.namespace().contains("purl.oclc.org") {
            true => "http://purl.oclc.org/ooxml/officeDocument/relationships",
            false => "http://schemas.openxmlformats.org/officeDocument/2006/relationships",
        }
    }

    fn trees(&self) -> [String; 3] {
        [&self.content_types, &self.workbook, &self.relationships].map(Tree::to_string)
    }

    /// Notes the trees as they are, for [`Package::changed_parts`].
    pub fn begin_changes(&mut self) {
        self.as_read = Some(self.trees());
    }

    pub fn changed_parts(&self) -> Vec<(String, String)> {
        let names = [
            CONTENT_TYPES.to_owned(),
            self.workbook_part.clone(),
            relationships_part(&self.workbook_part),
        ];
        let parts = names.into_iter().zip(self.trees()).zip(self.as_read.iter().flatten());
        parts.filter(|((_, now), before)| now != *before).map(|(part, _)| part).collect()
    }

    /// Registers a new part of this kind, and gives its name and relationship id.
    pub fn add_part(&mut self, archive: &Archive, kind: &str, stem: &str) -> (String, String) {
        let suffixes =
            || std::iter::once(String::new()).chain((2..).map(|number| number.to_string()));
        let is_free =
            |target: &String| archive.find(&resolve(&self.workbook_part, target)).is_none();
        let target = suffixes()
            .map(|suffix| format!("{stem}{suffix}.xml"))
            .find(is_free)
            .unwrap_or_default();
        let part = resolve(&self.workbook_part, &target);
        let address = format!("{}/{kind}", self.relationship_namespace());

        let relationships = &mut self.relationships.root;
        let is_unused = |id: &String| {
            !relationships.children.iter().any(|relationship| relationship.is("Id", id))
        };
        let id = (relationships.children.len() + 1..)
            .map(|number| format!("rId{number}"))
            .find(is_unused)
            .unwrap_or_default();
        relationships.children.push(
            relationships
                .make("Relationship", &[("Id", &id), ("Type", &address), ("Target", &target)]),
        );
        self.set_content_type(
            &part,
            &format!("application/vnd.openxmlformats-officedocument.spreadsheetml.{kind}+xml"),
        );
        (part, id)
    }

    /// Forgets the part of this kind, and gives its name.
    pub fn remove_part(&mut self, kind: &str) -> Option<String> {
        let part = self.related(kind)?;
        self.relationships.root.children.retain(|relationship| !has_kind(relationship, kind));
        self.content_types.root.children.retain(|entry| !overrides(entry, &part));
        Some(part)
    }

    fn set_content_type(&mut self, part: &str, content_type: &str) {
        let types = &mut self.content_types.root;
        match types.children.iter_mut().find(|entry| overrides(entry, part)) {
            Some(entry) if entry.is("ContentType", content_type) => {}
            Some(entry) => entry.set("ContentType", content_type),
            None => types.children.push(types.make(
                "Override",
                &[("PartName", &format!("/{part}")), ("ContentType", content_type)],
            )),
        }
    }

    /// Excel refuses a workbook whose content type does not match its extension.
    pub fn match_extension(&mut self, extension: &str) {
        let content_type = match extension {
            "xlsx" => "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml",
            "xlsm" => "application/vnd.ms-excel.sheet.macroEnabled.main+xml",
            _ => return,
        };
        self.set_content_type(&self.workbook_part.clone(), content_type);
    }

    /// Formulas that depend on changed cells hold stale values until they are computed again.
    pub fn recalculate_on_load(&mut self) {
        self.workbook.root.ensure("calcPr", &WORKBOOK_ORDER).set("fullCalcOnLoad", 1);
    }

    /// Leaves the results sheet to the user: still no input, but no longer rewritten.
    pub fn release_results_sheet(&mut self) {
        let names = self
            .workbook
            .root
            .child_mut("definedNames")
            .into_iter()
            .flat_map(|names| &mut names.children);
        names
            .filter(|name| name.is("name", RESULTS_MARKER))
            .for_each(|name| name.set("name", OWN_SHEET_MARKER));
    }

    /// Adds the results sheet after all others, and gives its part.
    pub fn add_results_sheet(&mut self, archive: &Archive) -> String {
        let (part, id) = self.add_part(archive, "worksheet", "worksheets/sudokuResults");
        let namespace = self.relationship_namespace();
        let sheets = self.workbook.root.ensure("sheets", &WORKBOOK_ORDER);
        let name =
            results_sheet::free_name(sheets.children.iter().filter_map(|sheet| sheet.get("name")));
        let last_id = sheets
            .children
            .iter()
            .filter_map(|sheet| sheet.number::<u32>("sheetId"))
            .max()
            .unwrap_or(0);
        let (index, sheet_id) =
            (sheets.children.len().to_string(), last_id.saturating_add(1).to_string());
        sheets.children.push(sheets.make(
            "sheet",
            &[("xmlns:r", namespace), ("name", &name), ("sheetId", &sheet_id), ("r:id", &id)],
        ));

        let names = self.workbook.root.ensure("definedNames", &WORKBOOK_ORDER);
        names.children.push(
            names
                .make("definedName", &[("name", RESULTS_MARKER), ("localSheetId", &index)])
                .with_text(&format!("'{name}'!$A$1")),
        );
        part
    }
}

fn overrides(entry: &Element, part: &str) -> bool {
    entry
        .get("PartName")
        .is_some_and(|name| name.trim_start_matches('/').eq_ignore_ascii_case(part))
}

//! Changes to the workbook's own bookkeeping.

use super::package::{CONTENT_TYPES, Package, Sheet, has_kind, relationships_part, resolve};
use crate::formats::SheetInfo;
use crate::formats::archive::Archive;
use crate::formats::own_sheet::{OldSheet, OwnContent};
use crate::formats::xml::{Element, Tree};
use crate::sheet::{Area, column_name};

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

impl Package {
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

    /// Excel keeps the range of a sheet's filter in a hidden name too.
    pub fn set_filter_name(&mut self, sheet: &SheetInfo, Area { first, last }: Area) {
        let [first, last] =
            [first, last].map(|end| format!("${}${}", column_name(end.column), end.row + 1));
        let range = format!("'{}'!{first}:{last}", sheet.name.replace('\'', "''"));
        for name in self.names_mut() {
            if name.is("name", "_xlnm._FilterDatabase")
                && name.number("localSheetId") == Some(sheet.index)
            {
                *name = name.clone().with_text(&range);
            }
        }
    }

    fn names_mut(&mut self) -> impl Iterator<Item = &mut Element> {
        self.workbook
            .root
            .child_mut("definedNames")
            .into_iter()
            .flat_map(|names| &mut names.children)
    }

    pub fn set_marker(&mut self, old: &OldSheet, marker: &str) {
        let is_its = |name: &&mut Element| {
            name.is("name", &old.marker) && name.number("localSheetId") == Some(old.index)
        };
        if let Some(name) = self.names_mut().find(is_its) {
            return name.set("name", marker);
        }
        let sheet = self.sheets.iter().find(|sheet| sheet.info.index == old.index);
        let name = sheet.map(|sheet| sheet.info.name.clone()).unwrap_or_default();
        self.add_marker(old.index, &name, marker);
    }

    fn add_marker(&mut self, index: usize, sheet: &str, marker: &str) {
        let names = self.workbook.root.ensure("definedNames", &WORKBOOK_ORDER);
        let name =
            names.make("definedName", &[("name", marker), ("localSheetId", &index.to_string())]);
        names.children.push(name.with_text(&format!("'{sheet}'!$A$1")));
    }

    /// Whether a name that is not the sheet's own refers to it.
    pub fn names_refer_to(&self, sheet: &SheetInfo) -> bool {
        self.names()
            .any(|(scope, _, formula)| scope != Some(sheet.index) && formula.contains(&sheet.name))
    }

    /// Later sheets move up by one, in the XML but not in [`Package::sheets`]. Gives the parts that go with it.
    pub fn remove_sheet(&mut self, Sheet { info, part, empty_drawing, .. }: &Sheet) -> [String; 2] {
        let root = &mut self.workbook.root;
        let entry = root.ensure("sheets", &WORKBOOK_ORDER).children.remove(info.index);
        self.relationships.root.children.retain(|link| link.get("Id") != entry.get("id"));
        for part in empty_drawing.iter().chain([part]) {
            self.content_types.root.children.retain(|entry| !overrides(entry, part));
        }
        if let Some(names) = root.child_mut("definedNames") {
            names.children.retain(|name| name.number("localSheetId") != Some(info.index));
        }
        root.children.retain(|child| child.name() != "definedNames" || !child.children.is_empty());
        let shown = self
            .sheets
            .iter()
            .find(|sheet| !sheet.info.hidden && !sheet.info.ours)
            .map_or(0, |sheet| sheet.info.index);
        for element in root.children.iter_mut().flat_map(|list| &mut list.children) {
            for key in ["localSheetId", "activeTab", "firstSheet"] {
                if let Some(index) =
                    element.number::<usize>(key).filter(|&index| index >= info.index)
                {
                    let index = if index == info.index { shown } else { index };
                    element.set(key, index - usize::from(index > info.index));
                }
            }
        }
        [part.clone(), relationships_part(part)]
    }

    /// Adds a sheet of ours after all others, and gives its part.
    pub fn add_sheet(&mut self, archive: &Archive, content: &OwnContent<'_>) -> String {
        let stem = match content {
            OwnContent::Results(_) => "sudokuResults",
            OwnContent::Notes(_) => "sudokuMarks",
        };
        let (part, id) = self.add_part(archive, "worksheet", &format!("worksheets/{stem}"));
        let namespace = self.relationship_namespace();
        let sheets = self.workbook.root.ensure("sheets", &WORKBOOK_ORDER);
        let name = content.free_name(sheets.children.iter().filter_map(|sheet| sheet.get("name")));
        let last_id = sheets
            .children
            .iter()
            .filter_map(|sheet| sheet.number::<u32>("sheetId"))
            .max()
            .unwrap_or(0);
        let (index, sheet_id) = (sheets.children.len(), last_id.saturating_add(1).to_string());
        sheets.children.push(sheets.make(
            "sheet",
            &[("xmlns:r", namespace), ("name", &name), ("sheetId", &sheet_id), ("r:id", &id)],
        ));

        self.add_marker(index, &name, &content.marker());
        part
    }
}

fn overrides(entry: &Element, part: &str) -> bool {
    entry
        .get("PartName")
        .is_some_and(|name| name.trim_start_matches('/').eq_ignore_ascii_case(part))
}

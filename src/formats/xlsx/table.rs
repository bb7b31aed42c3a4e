//! A table's definition, which must agree with its cells.

use super::escapes::decode;
use crate::formats::list_range::ListRange;
use crate::formats::xml::{Element, Tree};
use crate::sheet::{Address, Area, Field};

pub struct SheetTable {
    pub part: String,
    pub tree: Tree,
    pub area: Area,
}

impl SheetTable {
    pub fn new(tree: Tree, part: String) -> Option<Self> {
        Some(Self { area: area_of(&tree.root)?, part, tree })
    }

    pub fn name(&self) -> String {
        self.tree.root.get("displayName").unwrap_or_default().into()
    }

    pub fn columns(&self) -> Vec<String> {
        let columns = self.tree.root.list("tableColumns").iter();
        columns.map(|column| decode(&column.get("name").unwrap_or_default())).collect()
    }

    /// The cells that must hold the columns' names.
    pub fn header(&self) -> Option<Area> {
        let last = Address { row: self.area.first.row, ..self.area.last };
        (!self.tree.root.is("headerRowCount", "0")).then_some(Area { last, ..self.area })
    }

    pub fn list_range(&self) -> ListRange {
        // The columns of a table that a query or an XML map fills are defined there too.
        let can_grow = self.tree.root.get("tableType").is_none_or(|kind| kind == "worksheet");
        ListRange { area: self.area, needs_header: self.header().is_some(), can_grow }
    }

    /// The definition with a column for each field.
    pub fn grown(&self, fields: &[Field]) -> String {
        let mut tree = self.tree.clone();
        widen(&mut tree.root, self.area.last.column + fields.len() as u32);
        let columns =
            tree.root.ensure("tableColumns", &["autoFilter", "sortState", "tableColumns"]);
        let last_id = columns.children.iter().filter_map(|column| column.number::<u64>("id")).max();
        for (field, id) in fields.iter().zip(last_id.unwrap_or(0).saturating_add(1)..) {
            let column =
                columns.make("tableColumn", &[("id", &id.to_string()), ("name", field.name())]);
            columns.children.push(column);
        }
        columns.set("count", columns.children.len());
        tree.to_string()
    }
}

pub fn area_of(element: &Element) -> Option<Area> {
    Area::parse(element.get("ref")?.as_bytes())
}

/// Takes a table, filter or sort, and those inside it, as far right as `column`.
pub fn widen(element: &mut Element, column: u32) {
    if let ("table" | "autoFilter" | "sortState", Some(mut area)) =
        (element.name(), area_of(element))
    {
        area.last.column = column;
        element.set("ref", area);
        for child in &mut element.children {
            widen(child, column);
        }
    }
}

//! A table's definition, which must agree with its cells.

use super::escapes::decode;
use crate::formats::list_range::ListRange;
use crate::formats::xml::{Element, Tree};
use crate::sheet::{Address, Area};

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
        let is_elastic = self.tree.root.get("tableType").is_none_or(|kind| kind == "worksheet");
        ListRange { area: self.area, needs_header: self.header().is_some(), is_elastic }
    }

    /// Gives the definition for this area, which has gained columns of these names or lost its last ones.
    pub fn resize(&mut self, area: Area, gained: &[String]) -> String {
        let mut tree = self.tree.clone();
        end_at(&mut tree.root, area.last.column);
        let columns =
            tree.root.ensure("tableColumns", &["autoFilter", "sortState", "tableColumns"]);
        let last_id = columns.children.iter().filter_map(|column| column.number::<u64>("id")).max();
        for (name, id) in gained.iter().zip(last_id.unwrap_or(0).saturating_add(1)..) {
            let column = columns.make("tableColumn", &[("id", &id.to_string()), ("name", name)]);
            columns.children.push(column);
        }
        columns.children.truncate(area.width() as usize);
        columns.set("count", columns.children.len());
        // The headings that it gains or loses are ours to write.
        self.area.last.column = self.area.last.column.min(area.last.column);
        tree.to_string()
    }
}

pub fn area_of(element: &Element) -> Option<Area> {
    Area::parse(element.get("ref")?.as_bytes())
}

/// Makes `column` the last of a table, filter or sort, and of those inside it.
pub fn end_at(element: &mut Element, column: u32) {
    if let ("table" | "autoFilter" | "sortState", Some(mut area)) =
        (element.name(), area_of(element))
    {
        area.last.column = column.max(area.first.column);
        element.set("ref", area);
        element.children.retain_mut(|child| {
            end_at(child, column);
            match child.name() {
                "filterColumn" => child.number("colId") < Some(area.width()),
                "sortCondition" => area_of(child).is_none_or(|by| by.first.column <= column),
                name => name != "sortState" || !child.children.is_empty(),
            }
        });
    }
}

//! A sheet of ours as OpenDocument.

use std::collections::HashMap;

use super::patch_sheet::{cell_address, set_value};
use super::restyle::Restyler;
use super::runs::{COLUMNS, ROWS, Runs};
use crate::formats::Fault;
use crate::formats::own_sheet::OwnContent;
use crate::formats::xml::Element;
use crate::sheet::Address;

pub fn build(
    name: &str,
    content: &OwnContent<'_>,
    restyler: &mut Restyler,
) -> Result<String, Fault> {
    let mut table = Element::new("table:table", &[("table:name", name)]);
    for (columns, width) in content.column_widths() {
        let (style, count) = (restyler.column(width), columns.len().to_string());
        table
            .children
            .push(table.make("table-column", &[("table:style-name", &style), (COLUMNS, &count)]));
    }
    let blank = table.make("table-cell", &[]);
    let mut rows = Runs::new(Vec::new(), 0, ROWS, table.make("table-row", &[]).with(blank.clone()));
    let mut styles = HashMap::new();
    content.lay_out(&mut |row, cells| {
        let mut runs = Runs::new(Vec::new(), 0, COLUMNS, blank.clone());
        for (column, style, value) in cells {
            let cell = runs.isolate(column);
            if let Some(style) = style {
                cell.set(
                    "table:style-name",
                    styles.entry(style).or_insert_with(|| restyler.fresh(style)),
                );
            }
            set_value(cell, value);
        }
        rows.isolate(row).children = runs.finish();
        Ok(())
    })?;
    table.children.extend(rows.finish());
    let corner = cell_address(name, Address::default());
    let marker = table.make(
        "named-range",
        &[
            ("table:name", &content.marker()),
            ("table:base-cell-address", &corner),
            ("table:cell-range-address", &corner),
        ],
    );
    let names = table.make("named-expressions", &[]).with(marker);
    Ok(table.with(names).to_string())
}

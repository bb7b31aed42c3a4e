//! A sheet of ours as SpreadsheetML.

use std::collections::HashMap;
use std::fmt::Write;

use super::restyle::Restyler;
use super::sheet_xml::SheetXml;
use crate::formats::Fault;
use crate::formats::own_sheet::OwnContent;
use crate::formats::xml::DECLARATION;
use crate::sheet::Address;

pub fn build(
    content: &OwnContent<'_>,
    namespace: &str,
    restyler: &mut Restyler,
) -> Result<Vec<u8>, Fault> {
    let mut head = format!(
        r#"{DECLARATION}<worksheet xmlns="{namespace}"><sheetPr><pageSetUpPr fitToPage="1"/></sheetPr><cols>"#
    );
    for (columns, width) in content.column_widths() {
        let (min, max) = (columns.start + 1, columns.end);
        let _ = write!(head, r#"<col min="{min}" max="{max}" width="{width}" customWidth="1"/>"#);
    }
    let mut xml = SheetXml::new("");
    xml.bytes = (head + "</cols><sheetData>").into();
    let mut ids = HashMap::from([(None, 0)]);
    content.lay_out(&mut |row, cells| {
        xml.open_row(row);
        xml.bytes.push(b'>');
        for (column, style, value) in cells {
            if let Some(new) = style.filter(|_| !ids.contains_key(&style)) {
                ids.insert(style, restyler.fresh(new)?);
            }
            xml.cell(Address { row, column }, ids[&style], &value);
        }
        xml.close("row");
        Ok(())
    })?;
    xml.bytes.extend_from_slice(br#"</sheetData><pageSetup fitToHeight="0"/></worksheet>"#);
    Ok(xml.bytes)
}

//! Rewrites the rows and columns of a sheet that its edits touch.

use std::collections::BTreeMap;

use std::ops::Range;

use super::cell::{columns_of, formula_kind, is_cell, run_colour, value_of};
use super::outline::{Span, TableSpan, numbered, repeats};
use super::read_sheet::{ColumnStyles, own_style};
use super::restyle::Restyler;
use super::runs::{COLUMNS, ROWS, Runs};
use super::splice::Splice;
use super::styles::CELL;
use crate::formats::conditional::is_shield;
use crate::formats::formula::{Stale, covers, former_result};
use crate::formats::patch::SHIELD_FORMULA;
use crate::formats::xml::Element;
use crate::formats::{Damage, Fault};
use crate::sheet::{
    Address, Area, CellEdit, Change, Edits, Formula, MAX_COLUMNS, MAX_ROWS, NewValue,
};

const USUAL_ROW_BYTES: usize = 2048;

const VALUE_ATTRIBUTES: [&str; 7] = [
    "value-type",
    "value",
    "currency",
    "date-value",
    "time-value",
    "boolean-value",
    "string-value",
];

pub struct SheetPatcher<'a> {
    pub table: &'a TableSpan,
    pub document: &'a str,
    pub restyler: &'a mut Restyler,
    pub splices: &'a mut Vec<Splice>,
}

fn blank_cell() -> Element {
    Element::new("table:table-cell", &[])
}

fn joined(elements: Vec<Element>) -> String {
    let mut text = String::with_capacity(USUAL_ROW_BYTES);
    elements.iter().for_each(|element| element.push_to(&mut text));
    text.shrink_to_fit();
    text
}

impl SheetPatcher<'_> {
    pub fn patch(&mut self, edits: &Edits, stale: &Stale) -> Result<(), Fault> {
        let column_styles = ColumnStyles::of(self.table, self.document)?;
        let conditions = self.table.parts.get("conditional-formats").filter(|_| !edits.is_empty());
        let mut marked = BTreeMap::new();
        let mut changes = edits.by_row().peekable();
        let mut spans = numbered(&self.table.rows, MAX_ROWS).peekable();
        while let Some((rows, span)) = spans.next() {
            let end = if spans.peek().is_some() { rows.end } else { MAX_ROWS };
            let stale = stale.in_rows(rows.clone());
            let is_changed = changes.peek().is_some_and(|(row, _)| *row < end) || !stale.is_empty();
            if !is_changed && conditions.is_none() {
                continue;
            }
            let mut row = span.parse(self.document)?;
            if !stale.is_empty() {
                drop_stale_results(&mut row, &rows, &stale);
            }
            let blank = Element::new("table:table-row", &[]).with(blank_cell());
            let mut runs = Runs::new(vec![row], rows.start, ROWS, blank);
            while let Some((index, cells)) = changes.next_if(|(row, _)| *row < end) {
                self.change_row(runs.isolate(index), &cells, &column_styles);
            }
            let runs = runs.finish();
            if conditions.is_some() {
                self.find_marks(&runs, rows.start, &column_styles, &mut marked);
            }
            if is_changed {
                self.splices.push((span.bytes.clone(), joined(runs)));
            }
        }
        if changes.peek().is_some() {
            return Err(Damage::NoPlaceForRows.into());
        }
        self.fit_columns(edits)?;
        conditions.map_or(Ok(()), |conditions| self.shield(conditions, marked))
    }

    fn change_row(
        &mut self,
        row: &mut Element,
        edits: &[CellEdit<'_>],
        column_styles: &ColumnStyles,
    ) {
        let row_style = row.get("default-cell-style-name").map(String::from);
        row.children.retain(is_cell);
        let mut cells = Runs::new(std::mem::take(&mut row.children), 0, COLUMNS, blank_cell());
        for CellEdit { column, change } in edits {
            let cell = cells.isolate(*column);
            let base = own_style(cell, row_style.as_deref())
                .unwrap_or(column_styles.get(*column).into())
                .into_owned();
            self.change_cell(cell, &base, change);
        }
        row.children = cells.finish();
    }

    fn change_cell(&mut self, cell: &mut Element, base: &str, change: &Change<'_>) {
        if change.value.is_some() && formula_kind(cell) == Formula::Live {
            return;
        }
        let recolours =
            change.value.is_none() && change.paint.mark.is_some() || change.drops_font_colour;
        let run = run_colour(cell, &self.restyler.styles).filter(|_| recolours);
        let style = self.restyler.derive(base, run, change);
        if style != base {
            cell.replace("table:style-name", Some(&style));
        }
        if let Some(value) = change.value {
            cell.replace("table:formula", None);
            set_value(cell, value);
        } else if run.is_some() {
            let paragraphs = cell.children.iter_mut().filter(|child| child.name() == "p");
            for run in paragraphs.flat_map(|paragraph| &mut paragraph.children) {
                run.replace("text:style-name", None);
            }
        }
    }

    /// Declares every column that is written, and makes room in those that a list gains.
    fn fit_columns(&mut self, edits: &Edits) -> Result<(), Fault> {
        let mut widths: BTreeMap<u32, Option<u32>> = edits
            .column_widths()
            .into_iter()
            .map(|(column, width)| (column, Some(width)))
            .collect();
        let declared =
            numbered(&self.table.columns, MAX_COLUMNS).last().map_or(0, |(columns, _)| columns.end);
        if let Some(extent) = edits.extent().filter(|extent| extent.last.column >= declared) {
            widths.entry(extent.last.column).or_default();
        }
        let mut widths = widths.into_iter().peekable();
        for (columns, span) in numbered(&self.table.columns, MAX_COLUMNS) {
            let is_here = |(column, _): &(u32, _)| *column < columns.end || columns.end == declared;
            if !widths.peek().is_some_and(is_here) {
                continue;
            }
            let blank = Element::new("table:table-column", &[]);
            let mut runs =
                Runs::new(vec![span.parse(self.document)?], columns.start, COLUMNS, blank);
            while let Some((column, width)) = widths.next_if(is_here) {
                let column = runs.isolate(column);
                if let Some(width) = width {
                    column.replace("table:style-name", Some(&self.restyler.column(width.into())));
                }
            }
            self.splices.push((span.bytes.clone(), joined(runs.finish())));
        }
        Ok(())
    }

    /// Adds the marked cells of these rows to `marked`, by the named style that shows their mark.
    fn find_marks(
        &self,
        rows: &[Element],
        mut top: u32,
        column_styles: &ColumnStyles,
        marked: &mut BTreeMap<String, Vec<Area>>,
    ) {
        for row in rows {
            let bottom = top + repeats(row.get("number-rows-repeated")) - 1;
            let row_style = row.get("default-cell-style-name");
            for (cell, columns) in
                row.children.iter().zip(columns_of(row)).filter(|(_, columns)| !columns.is_empty())
            {
                let style = own_style(cell, row_style.as_deref())
                    .unwrap_or(column_styles.get(columns.start).into());
                let Some(element) = self
                    .restyler
                    .styles
                    .get(CELL, &style)
                    .filter(|_| self.restyler.paint_of(&style).is_marking())
                else {
                    continue;
                };
                let title = element
                    .get("display-name")
                    .map(String::from)
                    .or_else(|| self.restyler.parent_title(element));
                let first = Address { row: top, column: columns.start };
                let last = Address { row: bottom, column: columns.end - 1 };
                marked.entry(title.unwrap_or_default()).or_default().push(Area { first, last });
            }
            top = bottom + 1;
        }
    }

    /// Gives the marked cells a first conditional format that shows their mark, in place of that of an earlier run.
    fn shield(&mut self, span: &Span, marked: BTreeMap<String, Vec<Area>>) -> Result<(), Fault> {
        let mut formats = span.parse(self.document)?;
        formats.children.retain_mut(|format| {
            format
                .children
                .retain(|condition| !condition.get("value").is_some_and(|test| is_shield(&test)));
            !format.children.is_empty()
        });
        let (prefix, sheet) = (formats.prefix().to_owned(), &self.table.name);
        for (style, areas) in marked {
            let mut condition = formats.make("condition", &[]);
            condition.set(&format!("{prefix}apply-style-name"), style);
            condition.set(&format!("{prefix}value"), format!("formula-is({SHIELD_FORMULA})"));
            condition
                .set(&format!("{prefix}base-cell-address"), cell_address(sheet, areas[0].first));
            let ranges: Vec<String> =
                areas.into_iter().map(|area| range_address(sheet, area)).collect();
            let format = formats.make(
                "conditional-format",
                &[(&format!("{prefix}target-range-address"), &ranges.join(" "))],
            );
            formats.children.insert(0, format.with(condition));
        }
        self.splices.push((span.bytes.clone(), formats.to_string()));
        Ok(())
    }
}

pub fn cell_address(sheet: &str, cell: Address) -> String {
    format!("'{}'.{cell}", sheet.replace('\'', "''"))
}

pub fn range_address(sheet: &str, area: Area) -> String {
    format!("{}:{}", cell_address(sheet, area.first), cell_address(sheet, area.last))
}

fn drop_stale_results(row: &mut Element, rows: &Range<u32>, stale: &[Area]) {
    for (columns, cell) in columns_of(row).into_iter().zip(&mut row.children) {
        let first = Address { row: rows.start, column: columns.start };
        let last = Address { row: rows.end - 1, column: columns.end.saturating_sub(1) };
        if !columns.is_empty() && covers(stale, Area { first, last }) {
            let comment = former_result::to_comment(&value_of(cell));
            set_value(cell, NewValue::Empty);
            cell.set_source_before_children(comment);
        }
    }
}

/// Comments and drawings in the cell stay.
pub fn set_value(cell: &mut Element, value: NewValue<'_>) {
    for name in VALUE_ATTRIBUTES {
        cell.replace(name, None);
    }
    cell.remove("p");
    let mut text = Vec::new();
    value.push_to(&mut text);
    let text = String::from_utf8_lossy(&text);
    match value {
        NewValue::Empty => return,
        NewValue::Count(_) | NewValue::Seconds(_) | NewValue::Tenths(_) => {
            cell.replace("office:value-type", Some("float"));
            cell.replace("office:value", Some(&text));
        }
        _ => cell.set("office:value-type", "string"),
    }
    cell.children.reserve_exact(1);
    cell.children.push(Element::new("text:p", &[]).with_text(&text));
}

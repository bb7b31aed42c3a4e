//! What stands before a sheet's rows: its dimension, its view and its columns.

use std::collections::BTreeMap;
use std::io::Read;

use super::slicer::Slicer;
use super::tag::Tag;
use crate::formats::hidden_lines::{HiddenLines, HiddenRun};
use crate::formats::xml::{Element, Tree};
use crate::formats::{Damage, Fault};
use crate::sheet::{Area, Axis, MAX_COLUMNS, MAX_ROWS};

const ORDER: [&str; 5] = ["sheetPr", "dimension", "sheetViews", "sheetFormatPr", "cols"];

pub struct SheetHead {
    tree: Tree,
    end_tag: String,
    column_styles: Vec<Option<u32>>,
}

impl SheetHead {
    /// Reads a sheet up to its first row.
    pub fn read<R: Read>(source: R) -> Result<(Self, Slicer<R>), Fault> {
        let (rows, head, has_rows) = Slicer::open(source, "sheetData", "row")?;
        let tags = std::iter::successors(Tag::next(head.as_bytes(), 0), |tag| {
            Tag::next(head.as_bytes(), tag.span.end)
        });
        let root = { tags }.find(|tag| !tag.is_comment()).ok_or(Damage::NoXml)?;
        let end_tag = format!(
            "</{}{}>",
            String::from_utf8_lossy(root.prefix()),
            String::from_utf8_lossy(root.name())
        );
        let (tree, end_tag) = if has_rows {
            (Tree::parse(&format!("{head} {end_tag}"))?, end_tag)
        } else {
            (Tree::parse(&head)?, String::new())
        };

        let mut column_styles = Vec::new();
        for column in tree.root.list("cols").iter().take(MAX_COLUMNS as usize) {
            let bound = |name| column.number::<u32>(name).unwrap_or(0).min(MAX_COLUMNS) as usize;
            if let Some(style) = column.number::<u32>("style").filter(|&style| style != 0) {
                column_styles.resize(column_styles.len().max(bound("max")), None);
                column_styles
                    .get_mut(bound("min").saturating_sub(1)..bound("max"))
                    .unwrap_or_default()
                    .fill(Some(style));
            }
        }
        Ok((Self { tree, end_tag, column_styles }, rows))
    }

    #[inline]
    pub fn column_style(&self, column: u32) -> Option<u32> {
        self.column_styles.get(column as usize).copied().flatten()
    }

    pub fn hidden_columns(&self) -> Vec<HiddenRun> {
        let is_zero = |element: &Element, width| {
            element.number(width).is_some_and(|digits: f64| digits < 0.2)
        };
        let listed = self.tree.root.list("cols").iter().filter_map(|column| {
            let columns = column.number::<u32>("min")?.saturating_sub(1)..column.number("max")?;
            Some((columns, column.is_true("hidden") || is_zero(column, "width")))
        });
        let defaults = self.tree.root.child("sheetFormatPr");
        HiddenLines::new(Axis::Columns, defaults.is_some_and(|it| is_zero(it, "defaultColWidth")))
            .all(listed.collect(), MAX_COLUMNS)
    }

    /// Those that are set, in digits and by column.
    pub fn widths(&self) -> BTreeMap<u32, f64> {
        let listed = self.tree.root.list("cols").iter().filter_map(|column| {
            let (first, end) =
                (column.number::<u32>("min")?.saturating_sub(1), column.number::<u32>("max")?);
            let width = column.number("width").filter(|&width: &f64| width > 1.0)?;
            // A run that goes on to the sheet's end is its default.
            Some((first..end.min(first + 256).min(MAX_COLUMNS)).map(move |column| (column, width)))
        });
        listed.flatten().collect()
    }

    pub fn hides_unlisted_rows(&self) -> bool {
        self.tree.root.child("sheetFormatPr").is_some_and(|it| it.is_true("zeroHeight"))
    }

    pub fn is_right_to_left(&self) -> bool {
        self.tree.root.list("sheetViews").first().is_some_and(|view| view.is_true("rightToLeft"))
    }

    /// A start tag to put before the sheet's tail, which makes that a document of its own.
    pub fn start_tag(&self) -> String {
        self.end_tag.replacen('/', "", 1)
    }

    pub fn has_rows_element(&self) -> bool {
        !self.end_tag.is_empty()
    }

    /// Whether the dimension, which is only a hint, is no plain range.
    pub fn has_odd_dimension(&self) -> bool {
        self.tree.root.child("dimension").is_some_and(|dimension| {
            let text = dimension.get("ref").unwrap_or_default();
            text.contains('$')
                || Area::parse(text.as_bytes()).is_none_or(|area| area.last.row >= MAX_ROWS)
        })
    }

    pub fn extend_dimension(&mut self, area: Area) {
        if let Some(dimension) = self.tree.root.child_mut("dimension") {
            let old = dimension.get("ref").and_then(|old| Area::parse(old.as_bytes()));
            dimension.set("ref", old.map_or(area, |old| old.union(area)));
        }
    }

    /// Gives a column a width, unless the sheet has settings for it.
    pub fn suggest_width(&mut self, column: u32, width: u32) {
        let (number, text) = (column + 1, (column + 1).to_string());
        let columns = self.tree.root.ensure("cols", &ORDER);
        let position =
            columns.children.iter().position(|other| other.number::<u32>("max") >= Some(number));
        if position
            .is_none_or(|position| columns.children[position].number::<u32>("min") > Some(number))
        {
            let element = columns.make(
                "col",
                &[
                    ("min", &text),
                    ("max", &text),
                    ("width", &width.to_string()),
                    ("customWidth", "1"),
                ],
            );
            columns.children.insert(position.unwrap_or(columns.children.len()), element);
        }
    }

    pub fn to_xml(&self) -> String {
        let xml = self.tree.to_string();
        xml.strip_suffix(&self.end_tag).unwrap_or(&xml).trim_end().to_owned()
    }
}

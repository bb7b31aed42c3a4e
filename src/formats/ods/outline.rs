//! Where the sheets, rows and styles lie in a document's text. Each is parsed only when it is needed.

use std::ops::Range;

use quick_xml::events::{BytesStart, Event};

use crate::formats::Fault;
use crate::formats::patch::Protection;
use crate::formats::xml::{Element, Tree, attribute, local, walk};
use crate::sheet::MAX_ROWS;

/// Elements that only hold others.
const GROUPS: [&str; 11] = [
    "document",
    "document-content",
    "document-styles",
    "body",
    "spreadsheet",
    "table-columns",
    "table-column-group",
    "table-header-columns",
    "table-rows",
    "table-row-group",
    "table-header-rows",
];

/// An element, with all that is in it.
#[derive(Clone)]
pub struct Span {
    pub bytes: Range<usize>,
    /// How many rows or columns it stands for.
    pub repeats: u32,
}

impl Span {
    pub fn text<'a>(&self, document: &'a str) -> &'a str {
        &document[self.bytes.clone()]
    }

    pub fn parse(&self, document: &str) -> Result<Element, Fault> {
        Ok(Tree::parse(self.text(document))?.root)
    }
}

/// Elements by name.
#[derive(Default)]
pub struct NamedSpans(pub Vec<(String, Span)>);

impl NamedSpans {
    pub fn get(&self, name: &str) -> Option<&Span> {
        self.0.iter().find(|(known, _)| known == name).map(|(_, span)| span)
    }

    /// The children of the element with this name, if there is one.
    pub fn children(&self, name: &str, document: &str) -> Result<Vec<Element>, Fault> {
        self.get(name).map_or(Ok(Vec::new()), |span| Ok(span.parse(document)?.children))
    }
}

#[derive(Default)]
pub struct TableSpan {
    pub name: String,
    pub style: String,
    pub protection: Protection,
    pub bytes: Range<usize>,
    pub columns: Vec<Span>,
    pub rows: Vec<Span>,
    pub parts: NamedSpans,
}

#[derive(Default)]
pub struct Outline {
    pub root_tag: Range<usize>,
    /// Where the body starts, if it is a spreadsheet's.
    pub body: Option<usize>,
    pub has_protected_structure: bool,
    pub tables: Vec<TableSpan>,
    pub parts: NamedSpans,
}

pub fn repeats(count: Option<impl AsRef<str>>) -> u32 {
    count.and_then(|count| count.as_ref().parse().ok()).unwrap_or(1).clamp(1, MAX_ROWS)
}

impl Outline {
    pub fn of(document: &str) -> Result<Self, Fault> {
        let (mut outline, mut table) = (Self::default(), None::<TableSpan>);
        // The element that is being passed over, and how deep inside it the walk is.
        let (mut open, mut depth) = (None::<(BytesStart<'_>, usize)>, 0);
        let (mut end, mut body) =
            (document.len() - document.trim_start_matches('\u{feff}').len(), 0);
        walk(document, |event, source| {
            let start = end;
            end += source.len();
            if let (None, Event::Start(tag) | Event::Empty(tag)) = (&open, &event) {
                let is_on = |name| attribute(tag, name).is_some_and(|value| value == "true");
                let text = |name| attribute(tag, name).unwrap_or_default().into_owned();
                match local(tag.name().0) {
                    _ if outline.root_tag.is_empty() => outline.root_tag = start..end,
                    "body" => body = start,
                    "spreadsheet" => {
                        outline.body = Some(body);
                        outline.has_protected_structure = is_on("structure-protected");
                    }
                    "table" if table.is_none() => {
                        let (name, style) = (text("name"), text("style-name"));
                        let protection =
                            Protection::of(is_on("protected"), !text("protection-key").is_empty());
                        table = Some(TableSpan {
                            name,
                            style,
                            protection,
                            bytes: start..end,
                            ..TableSpan::default()
                        });
                    }
                    name if GROUPS.contains(&name) => {}
                    _ => open = Some((tag.clone(), start)),
                }
            }
            let closes = match &event {
                Event::End(tag) => local(tag.name().0),
                Event::Empty(tag) => local(tag.name().0),
                Event::Start(_) if open.is_some() => {
                    depth += 1;
                    return Ok(());
                }
                _ => return Ok(()),
            };
            if open.is_none() {
                let closed = table.take_if(|_| closes == "table");
                outline.tables.extend(
                    closed.map(|table| TableSpan { bytes: table.bytes.start..end, ..table }),
                );
                return Ok(());
            }
            depth -= usize::from(matches!(event, Event::End(_)));
            if let Some((tag, start)) = open.take_if(|_| depth == 0) {
                let span =
                    |count| Span { bytes: start..end, repeats: repeats(attribute(&tag, count)) };
                match (&mut table, closes) {
                    (Some(table), "table-row") => table.rows.push(span("number-rows-repeated")),
                    (Some(table), "table-column") => {
                        table.columns.push(span("number-columns-repeated"))
                    }
                    (Some(table), name) => table.parts.0.push((name.into(), span(""))),
                    (None, name) => outline.parts.0.push((name.into(), span(""))),
                }
            }
            Ok(())
        })?;
        Ok(outline)
    }
}

/// Each row or column element with the first row or column that it stands for, as far as `end`.
pub fn numbered(spans: &[Span], end: u32) -> impl Iterator<Item = (Range<u32>, &Span)> {
    spans.iter().scan(0, move |next, span| {
        let first = *next;
        *next = (first + span.repeats).min(end);
        (first < end).then_some((first..*next, span))
    })
}

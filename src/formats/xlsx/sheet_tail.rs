//! What stands after a sheet's rows: its filter, merges and conditional formats.

use quick_xml::events::Event;

use super::conditional;
use super::table::end_at;
use crate::formats::patch::{Protection, SHIELD_FORMULA};
use crate::formats::xml::{Element, Tree, attribute, local, walk};
use crate::formats::{ConditionalFormat, Fault};
use crate::sheet::{Address, Area};

const ORDER: [&str; 11] = [
    "sheetCalcPr",
    "sheetProtection",
    "protectedRanges",
    "scenarios",
    "autoFilter",
    "sortState",
    "dataConsolidate",
    "customSheetViews",
    "mergeCells",
    "phoneticPr",
    "conditionalFormatting",
];
/// What programs write on any sheet that they save.
const ROUTINE: [&str; 6] =
    ["sheetCalcPr", "phoneticPr", "printOptions", "pageMargins", "pageSetup", "headerFooter"];
/// Excel takes only so many ranges in one conditional format.
const MOST_RANGES: usize = 500;

#[derive(Default)]
pub struct TailFacts {
    pub merges: Vec<Area>,
    pub filter: Option<Area>,
    pub protection: Protection,
    pub has_conditional_formats: bool,
    /// Only those that may set cells apart.
    pub conditional_formats: Vec<ConditionalFormat>,
    /// Whether a user has put something there, such as a chart or a comment.
    pub has_additions: bool,
    /// It may be empty: Google Sheets gives one to every sheet.
    pub has_drawing: bool,
}

impl TailFacts {
    /// `tail` has the sheet's start tag before it.
    pub fn of(tail: &str, effects: &[Option<u64>]) -> Result<Self, Fault> {
        let (mut facts, mut depth) = (Self::default(), 0);
        let (mut end, mut format_start) = (0, None);
        walk(tail, |event, source| {
            let start = end;
            end += source.len();
            if matches!(&event, Event::End(tag) if local(tag.name().0) == "conditionalFormatting") {
                let xml = format_start.take().and_then(|start| tail.get(start..end));
                facts
                    .conditional_formats
                    .extend(xml.and_then(|xml| conditional::read(xml, effects)));
            }
            if let Event::Start(tag) | Event::Empty(tag) = &event {
                let area = || attribute(tag, "ref").and_then(|area| Area::parse(area.as_bytes()));
                let name = local(tag.name().0);
                facts.has_additions |= depth == 1 && !ROUTINE.contains(&name) && name != "drawing";
                match name {
                    "drawing" => facts.has_drawing = true,
                    "mergeCell" => facts.merges.extend(area()),
                    "autoFilter" if depth == 1 => facts.filter = area(),
                    "conditionalFormatting" => format_start = Some(start),
                    "cfRule" => facts.has_conditional_formats = true,
                    "sheetProtection" => {
                        let is_on =
                            matches!(attribute(tag, "sheet").as_deref(), Some("1" | "true"));
                        let has_password =
                            attribute(tag, "password").or(attribute(tag, "hashValue")).is_some();
                        facts.protection = Protection::of(is_on, has_password);
                    }
                    _ => {}
                }
            }
            depth += i32::from(matches!(event, Event::Start(_)))
                - i32::from(matches!(event, Event::End(_)));
            Ok(())
        })?;
        Ok(facts)
    }
}

pub struct SheetTail {
    start_tag: String,
    root: Element,
}

impl SheetTail {
    pub fn parse(start_tag: String, tail: &str) -> Result<Self, Fault> {
        // The space keeps an element with no children from closing itself.
        let start_tag = start_tag + " ";
        Ok(Self { root: Tree::parse(&format!("{start_tag}{tail}"))?.root, start_tag })
    }

    pub fn to_xml(&self) -> String {
        self.root.to_string().split_off(self.start_tag.len())
    }

    /// The sheet's own `sortState` is its last sort, whatever the filter.
    pub fn end_filter_at(&mut self, column: u32) {
        self.root.child_mut("autoFilter").into_iter().for_each(|filter| end_at(filter, column));
    }

    pub fn merge(&mut self, areas: &[Area]) {
        let merges = self.root.ensure("mergeCells", &ORDER);
        for area in areas {
            merges.children.push(merges.make("mergeCell", &[("ref", &area.to_string())]));
        }
    }

    /// Gives the marked cells a first rule that changes nothing and stops the others, in place of
    /// that of an earlier run. `plain_format` gives the id of an empty format.
    pub fn shield(&mut self, marked: &[Address], plain_format: impl FnOnce() -> usize) {
        let is_format = |child: &Element| child.name() == "conditionalFormatting";
        let is_ours = |rule: &Element| {
            rule.child("formula").is_some_and(|formula| formula.text() == SHIELD_FORMULA)
        };
        self.root.children.retain_mut(|child| {
            !is_format(child) || {
                child.children.retain(|rule| !is_ours(rule));
                !child.children.is_empty()
            }
        });
        if marked.is_empty() {
            return;
        }
        let mut rules = Vec::new();
        collect_rules(&mut self.root, &mut rules);
        rules.sort_by_key(|rule| rule.number::<i64>("priority"));
        for (rule, priority) in rules.into_iter().zip(marked.len().div_ceil(MOST_RANGES) + 1..) {
            rule.set("priority", priority);
        }

        let (root, format) = (&self.root, plain_format().to_string());
        let shields = marked.chunks(MOST_RANGES).zip(1..).map(|(cells, priority): (_, usize)| {
            let cells: Vec<String> = cells.iter().map(Address::to_string).collect();
            let rule = root.make(
                "cfRule",
                &[
                    ("type", "expression"),
                    ("dxfId", &format),
                    ("priority", &priority.to_string()),
                    ("stopIfTrue", "1"),
                ],
            );
            let rule = rule.with(root.make("formula", &[]).with_text(SHIELD_FORMULA));
            root.make("conditionalFormatting", &[("sqref", &cells.join(" "))]).with(rule)
        });
        let shields: Vec<Element> = shields.collect();
        let earlier = |child: &Element| ORDER.contains(&child.name()) && !is_format(child);
        let position = root.children.iter().rposition(earlier).map_or(0, |last| last + 1);
        self.root.children.splice(position..position, shields);
    }
}

/// Newer kinds of rule stand deep in an extension, and share the priorities.
fn collect_rules<'a>(element: &'a mut Element, rules: &mut Vec<&'a mut Element>) {
    if element.name() == "cfRule" && element.get("priority").is_some() {
        rules.push(element);
    } else {
        for child in &mut element.children {
            collect_rules(child, rules);
        }
    }
}

//! Gathers a workbook's formulas, following its names and tables to the cells that each reads.

use std::collections::{HashMap, HashSet};

use super::dependents::{Dependents, Precedents, reading};
use super::references::{Reference, Referent, references};
use crate::formats::Limit;
use crate::sheet::Area;

/// A name in lower case, with the sheet to which it belongs.
type Name = (Option<usize>, String);

enum Definition {
    Formula(String),
    Table { sheet: usize, area: Area, columns: Vec<String> },
}

/// Sheets, names and tables must all be known before the first formula is added.
pub struct Formulas {
    sheets: HashMap<String, usize>,
    names: HashMap<Name, Definition>,
    cells: Vec<(usize, Area)>,
    readings: Vec<Precedents>,
    unpredictable: Vec<usize>,
    /// The references met so far, inside names too.
    references: usize,
}

impl Formulas {
    pub fn new<'a>(sheets: impl Iterator<Item = (usize, &'a str)>) -> Self {
        Self {
            sheets: sheets.map(|(index, name)| (name.to_lowercase(), index)).collect(),
            names: HashMap::new(),
            cells: Vec::new(),
            readings: Vec::new(),
            unpredictable: Vec::new(),
            references: 0,
        }
    }

    pub fn define(&mut self, sheet: Option<usize>, name: &str, formula: String) {
        self.names.insert((sheet, name.to_lowercase()), Definition::Formula(formula));
    }

    pub fn define_table(&mut self, name: &str, sheet: usize, area: Area, columns: &[String]) {
        let columns = columns.iter().map(|column| column.to_lowercase()).collect();
        self.names.insert((None, name.to_lowercase()), Definition::Table { sheet, area, columns });
        self.readings.push(reading([sheet; 2], area, None));
    }

    /// The sheet and cells that a plain reference names.
    pub fn locate(&self, reference: &str) -> Option<(usize, Area)> {
        match references(reference).pop()? {
            Reference { sheets: Some(sheets), target: Referent::Cells(area, _) } => {
                Some((self.run_of(&sheets)?[0], area))
            }
            _ => None,
        }
    }

    /// Adds the formula that fills `area`. One with no text, such as a data table, may read anything.
    pub fn add(&mut self, sheet: usize, area: Area, formula: &str) -> Result<(), Limit> {
        let id = self.cells.len();
        self.cells.push((sheet, area));
        let mut is_unpredictable = formula.is_empty();
        let (mut waiting, mut seen) = (vec![(formula, false)], HashSet::new());
        while let Some((text, is_in_name)) = waiting.pop() {
            for Reference { sheets, target } in references(text) {
                self.references += usize::from(!matches!(target, Referent::Call(_)));
                // Excel calls the workbook itself `[0]`.
                let sheets = sheets.as_deref().map_or("", |it| it.trim_start_matches("[0]"));
                let run = if sheets.is_empty() { Some([sheet; 2]) } else { self.run_of(sheets) };
                let Some(run) = run else {
                    // What lies in another file, or has been deleted, does not change with our cells.
                    is_unpredictable |= !sheets.contains(['[', '#']) && sheets != "REF";
                    continue;
                };
                let target = match target {
                    Referent::Call(name) if !self.names.is_empty() => Referent::Name(name, ""),
                    other => other,
                };
                match target {
                    // In a name, such a reference moves with the cell that uses it.
                    Referent::Cells(_, false) if is_in_name => is_unpredictable = true,
                    Referent::Cells(area, _) => self.readings.push(reading(run, area, Some(id))),
                    Referent::Unknown => is_unpredictable = true,
                    Referent::Call(_) => {}
                    Referent::Name(name, brackets) => {
                        let known = [Some(run[0]), None].into_iter().find_map(|scope| {
                            self.names.get_key_value(&(scope, name.to_lowercase()))
                        });
                        match known {
                            Some((name, Definition::Formula(text))) if seen.insert(name) => {
                                waiting.push((text, true))
                            }
                            Some((_, Definition::Table { sheet, area, columns })) => {
                                let area = named_columns(*area, columns, brackets);
                                self.readings.push(reading([*sheet; 2], area, Some(id)));
                            }
                            _ => {}
                        }
                    }
                }
            }
        }
        self.unpredictable.extend(is_unpredictable.then_some(id));
        Limit::References.check(self.references)
    }

    /// The first and last sheet of `Sheet` or `First:Last`. `None` for those of another workbook.
    fn run_of(&self, sheets: &str) -> Option<[usize; 2]> {
        let (first, last) = sheets.split_once(':').unwrap_or((sheets, sheets));
        let [first, last] = [first, last].map(|name| self.sheets.get(&name.to_lowercase()));
        Some([*first?, *last?])
    }

    pub fn finish(self) -> Dependents {
        Dependents::new(self.cells, self.readings, self.unpredictable)
    }
}

/// The part of a table that brackets such as `[[#This Row],[from]:[to]]` name, in all its rows.
fn named_columns(mut area: Area, columns: &[String], brackets: &str) -> Area {
    // A name with an escaped sign in it is not looked for.
    let brackets = if brackets.contains('\'') { String::new() } else { brackets.to_lowercase() };
    let position = |name| columns.iter().position(|column| column == name);
    let named: Vec<usize> = brackets.split(['[', ']']).filter_map(position).collect();
    if let (Some(&first), Some(&last)) = (named.iter().min(), named.iter().max()) {
        area.last.column = area.first.column + last as u32;
        area.first.column += first as u32;
    }
    area
}

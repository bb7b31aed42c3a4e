//! .xls and .xlsb, through calamine, which gives their values. `xls` adds the looks of the first.

use std::io::{BufReader, Read};

use calamine::{Data, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsb};

use super::archive::Archive;
use super::calamine_value::owned_value_of;
use super::finish::Finish;
use super::xls::Formatting;
use super::{Fault, Feature, Limit, Reserved, SheetInfo, Source, Visitor, guarded};
use crate::sheet::{Address, Area, MAX_COLUMNS, MAX_ROWS, SheetCell, TextKind};

/// Where an .xls keeps its sheets, the newer name first.
const STREAMS: [&str; 2] = ["Workbook", "Book"];

pub enum Legacy {
    Xls(Box<Xls<BufReader<Source>>>, Option<Box<Formatting>>),
    Xlsb(Box<Xlsb<BufReader<Source>>>, Vec<Feature>),
}

impl Legacy {
    pub fn open_xls(source: Source) -> Result<Self, Fault> {
        Limit::XlsBytes.check(source.length()?)?;
        guarded(|| {
            // Encrypted workbooks and other programs' documents come in the same container.
            let container = cfb::CompoundFile::open(BufReader::new(source.clone())).ok();
            if let Some(container) = &container {
                if container.exists("EncryptedPackage") {
                    return Err(Fault::Password);
                } else if !STREAMS.iter().any(|name| container.exists(name)) {
                    return Err(Fault::Foreign);
                }
            }
            let mut options = XlsOptions::default();
            options.max_cells = Limit::XlsCells.most();
            match Xls::new_with_options(BufReader::new(source), options) {
                Ok(book) => Ok(Self::Xls(Box::new(book), container.and_then(read_formatting))),
                Err(XlsError::Password) => Err(Fault::Password),
                Err(XlsError::CellLimitExceeded { .. }) => Err(Limit::XlsCells.into()),
                Err(error) => Err(Fault::UnreadableXls(error)),
            }
        })
    }

    pub fn open_xlsb(archive: Archive) -> Result<Self, Fault> {
        let signs = [
            ("calcchain", Feature::Formulas),
            ("comments", Feature::Comments),
            ("drawings/drawing", Feature::Drawings),
            ("vbaproject", Feature::Macros),
        ];
        let found = signs.into_iter().filter(|(sign, _)| archive.has_part_with(sign));
        let features = found.map(|(_, feature)| feature).chain([Feature::Looks]).collect();
        let book = guarded(|| Xlsb::new(BufReader::new(archive.source)).map_err(Fault::reported))?;
        Ok(Self::Xlsb(Box::new(book), features))
    }

    pub fn finishes(&self) -> Vec<Finish> {
        self.formatting().map(|it| it.finishes.clone()).unwrap_or_default()
    }

    pub fn features(&self) -> Vec<Feature> {
        match self {
            Self::Xls(_, Some(formatting)) => formatting.features(),
            Self::Xls(_, None) => vec![Feature::Looks],
            Self::Xlsb(_, features) => features.clone(),
        }
    }

    /// Whether its looks are read, and not only its values.
    pub fn has_looks(&self) -> bool {
        self.formatting().is_some()
    }

    fn formatting(&self) -> Option<&Formatting> {
        match self {
            Self::Xls(_, formatting) => formatting.as_deref(),
            Self::Xlsb(..) => None,
        }
    }

    fn sheets(&self) -> Vec<SheetInfo> {
        let all = match self {
            Self::Xls(book, _) => book.sheets_metadata(),
            Self::Xlsb(book, _) => book.sheets_metadata(),
        };
        let worksheets = all.iter().enumerate().filter(|(_, it)| it.typ == SheetType::WorkSheet);
        let info = |(index, sheet): (usize, &calamine::Sheet)| SheetInfo {
            index,
            name: sheet.name.clone(),
            hidden: sheet.visible != SheetVisible::Visible,
            ours: false,
            active: false,
        };
        let mut sheets: Vec<SheetInfo> = worksheets.map(info).collect();
        SheetInfo::activate(sheets.iter_mut(), self.formatting().and_then(|it| it.active));
        sheets
    }

    pub fn visit(&mut self, visitor: &mut dyn Visitor) -> Result<(), Fault> {
        let mut spare_blanks = Limit::XlsCells.most();
        for info in self.sheets() {
            if !visitor.begin(&info)? {
                continue;
            }
            let mut cells =
                guarded(|| self.cells(&info.name)).map_err(|fault| fault.in_sheet(&info.name))?;
            cells.retain(|&((row, column), _)| row < MAX_ROWS && column < MAX_COLUMNS);
            cells.sort_by_key(|(position, _)| *position);
            cells.dedup_by_key(|(position, _)| *position);
            let cell = |((_, column), data): &Positioned| SheetCell {
                column: *column,
                value: owned_value_of(data.clone()),
                kind: match data {
                    Data::Bool(truth) => TextKind::Truth(*truth),
                    Data::Error(_) => TextKind::Error,
                    _ => TextKind::Plain,
                },
                ..SheetCell::default()
            };
            let mut rows = (cells.chunk_by(|a, b| a.0.0 == b.0.0))
                .map(|row| (row[0].0.0, row.iter().map(cell).collect::<Vec<_>>()));
            let reserved = match self.formatting() {
                Some(it) => it.sheet(info.index).send(rows, &mut spare_blanks, visitor)?,
                None => {
                    rows.try_for_each(|(row, cells)| visitor.row(row, &cells))?;
                    Reserved::default()
                }
            };
            let merges = guarded(|| Ok(self.merges(&info.name)))?;
            visitor.end(Reserved { merges, ..reserved })?;
        }
        Ok(())
    }

    /// The cells can be read without them, so a failure here is none.
    fn merges(&mut self, sheet: &str) -> Vec<Area> {
        let merges = match self {
            Self::Xls(book, _) => book.merge_cells_by_sheet_name(sheet).ok(),
            Self::Xlsb(book, _) => book.merge_cells_by_sheet_name(sheet).ok(),
        };
        let corner = |(row, column)| Area::of(Address { row, column });
        let areas =
            merges.into_iter().flatten().map(|merge| corner(merge.start).union(corner(merge.end)));
        areas.filter(|area| area.first != area.last && Area::SHEET.contains(area.last)).collect()
    }

    fn cells(&mut self, sheet: &str) -> Result<Vec<Positioned>, Fault> {
        match self {
            Self::Xls(book, _) => {
                let range = book.worksheet_range(sheet).map_err(Fault::reported)?;
                let (top, left) = range.start().unwrap_or_default();
                Ok(range
                    .used_cells()
                    .map(|(row, column, data)| {
                        ((top + row as u32, left + column as u32), data.clone())
                    })
                    .collect())
            }
            Self::Xlsb(book, _) => {
                let mut reader = book.worksheet_cells_reader(sheet).map_err(Fault::reported)?;
                let mut cells = Vec::new();
                while let Some(cell) = reader.next_cell().map_err(Fault::reported)? {
                    cells.push((cell.get_position(), cell.get_value().clone().into()));
                    Limit::XlsbCells.check(cells.len())?;
                }
                Ok(cells)
            }
        }
    }
}

/// The values can be read without it, so a failure here is none.
fn read_formatting(mut container: cfb::CompoundFile<BufReader<Source>>) -> Option<Box<Formatting>> {
    let read = || {
        let name = STREAMS.into_iter().find(|name| container.exists(name)).ok_or(Fault::Foreign)?;
        let mut stream = Vec::new();
        container
            .open_stream(name)?
            .take(Limit::XlsBytes.most() as u64)
            .read_to_end(&mut stream)?;
        Ok(stream)
    };
    Formatting::read(guarded(read).ok()?).map(Box::new)
}

type Positioned = ((u32, u32), Data);

//! .xls and .xlsb, through calamine, which gives their values and no styles.

use std::io::BufReader;

use calamine::{Data, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsb};

use super::calamine_value::owned_value_of;
use super::{Fault, Limit, Reserved, SheetInfo, Source, Visitor, guarded};
use crate::sheet::{Address, Area, MAX_COLUMNS, MAX_ROWS, SheetCell};

pub enum Legacy {
    Xls(Box<Xls<BufReader<Source>>>),
    Xlsb(Box<Xlsb<BufReader<Source>>>),
}

impl Legacy {
    pub fn open_xls(source: Source) -> Result<Self, Fault> {
        Limit::XlsBytes.check(source.length()?)?;
        guarded(|| {
            // Encrypted workbooks and other programs' documents come in the same container.
            if let Ok(container) = cfb::CompoundFile::open(BufReader::new(source.clone())) {
                if container.exists("EncryptedPackage") {
                    return Err(Fault::Password);
                } else if !container.exists("Workbook") && !container.exists("Book") {
                    return Err(Fault::Foreign);
                }
            }
            let mut options = XlsOptions::default();
            options.max_cells = Limit::XlsCells.most();
            match Xls::new_with_options(BufReader::new(source), options) {
                Ok(book) => Ok(Self::Xls(Box::new(book))),
                Err(XlsError::Password) => Err(Fault::Password),
                Err(XlsError::CellLimitExceeded { .. }) => Err(Limit::XlsCells.into()),
                Err(error) => Err(Fault::UnreadableXls(error)),
            }
        })
    }

    pub fn open_xlsb(source: Source) -> Result<Self, Fault> {
        let book = guarded(|| Xlsb::new(BufReader::new(source)).map_err(Fault::reported))?;
        Ok(Self::Xlsb(Box::new(book)))
    }

    pub fn visit(&mut self, visitor: &mut dyn Visitor) -> Result<(), Fault> {
        let sheets = match self {
            Self::Xls(book) => book.sheets_metadata().to_vec(),
            Self::Xlsb(book) => book.sheets_metadata().to_vec(),
        };
        for (index, sheet) in
            sheets.into_iter().enumerate().filter(|(_, sheet)| sheet.typ == SheetType::WorkSheet)
        {
            let info = SheetInfo {
                index,
                name: sheet.name,
                hidden: sheet.visible != SheetVisible::Visible,
                ours: false,
            };
            if !visitor.begin(&info)? {
                continue;
            }
            let mut cells =
                guarded(|| self.cells(&info.name)).map_err(|fault| fault.in_sheet(&info.name))?;
            cells.retain(|&((row, column), _)| row < MAX_ROWS && column < MAX_COLUMNS);
            cells.sort_by_key(|(position, _)| *position);
            cells.dedup_by_key(|(position, _)| *position);
            for row in cells.chunk_by(|a, b| a.0.0 == b.0.0) {
                let cell = |((_, column), data): &Positioned| SheetCell {
                    column: *column,
                    value: owned_value_of(data.clone()),
                    ..SheetCell::default()
                };
                visitor.row(row[0].0.0, &row.iter().map(cell).collect::<Vec<_>>())?;
            }
            let merges = guarded(|| Ok(self.merges(&info.name)))?;
            visitor.end(Reserved { merges, ..Reserved::default() })?;
        }
        Ok(())
    }

    /// The cells can be read without them, so a failure here is none.
    fn merges(&mut self, sheet: &str) -> Vec<Area> {
        let merges = match self {
            Self::Xls(book) => book.merge_cells_by_sheet_name(sheet).ok(),
            Self::Xlsb(book) => book.merge_cells_by_sheet_name(sheet).ok(),
        };
        let corner = |(row, column)| Area::of(Address { row, column });
        let areas =
            merges.into_iter().flatten().map(|merge| corner(merge.start).union(corner(merge.end)));
        areas.filter(|area| area.first != area.last && Area::SHEET.contains(area.last)).collect()
    }

    fn cells(&mut self, sheet: &str) -> Result<Vec<Positioned>, Fault> {
        match self {
            Self::Xls(book) => {
                let range = book.worksheet_range(sheet).map_err(Fault::reported)?;
                let (top, left) = range.start().unwrap_or_default();
                Ok(range
                    .used_cells()
                    .map(|(row, column, data)| {
                        ((top + row as u32, left + column as u32), data.clone())
                    })
                    .collect())
            }
            Self::Xlsb(book) => {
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

type Positioned = ((u32, u32), Data);

//! What a job wants written, free of any file format.

use std::collections::BTreeMap;

use super::{
    Address, Annotation, Area, Axis, BadValue, Field, Figure, GridColumns, GridRange, Line,
    ListLayout, Mark, NoteColumns, Paint, Role, Symbols, push_whole,
};
use crate::grid::{Board, Cells, Shape};

/// How many digits wide the columns are in which a grid is drawn.
const FRAMED_WIDTH: u32 = 5;

#[derive(Clone, Copy, Debug)]
pub struct Figures {
    pub tries: u64,
    pub seconds: f64,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct FiguresEdit {
    /// Written under the grid; `None` clears the cells in `cells`.
    pub figures: Option<Figures>,
    /// Whether to say that the solution is one of several.
    pub has_remark: bool,
    /// The cells of the row under the grid to touch.
    pub cells: GridColumns,
}

/// The changes to one grid and the row under it.
#[derive(Clone, Debug)]
pub struct GridEdit {
    pub range: GridRange,
    /// The digits to write; a blank leaves its cell alone.
    pub digits: Board,
    /// The pencil marks to write, by cell.
    pub pencil_marks: Vec<(usize, String)>,
    pub symbols: Symbols,
    /// The paint of the cells in `painted`: by cell, or once for all after [`GridEdit::compact`].
    pub paints: Vec<Paint>,
    pub painted: Cells,
    /// Cells that the macro marked: their font colour is not the user's. Boxed, since few grids have any.
    pub macro_marks: Option<Box<Cells>>,
    pub figures: FiguresEdit,
    /// Lines to put beside the grid, at most one for each of its rows.
    pub notes: Vec<String>,
    /// What goes under the grid in the place of the remark, to record its blanks.
    pub blank_note: Option<Box<str>>,
    /// Whether the cells that it writes get the lines of a grid.
    pub is_framed: bool,
}

/// The fields that one row of a list gains.
#[derive(Clone, Debug)]
pub struct RowEdit {
    pub row: u32,
    /// Where the puzzle stands.
    pub column: u32,
    pub status: &'static str,
    /// Boxed, since a workbook's edits are all held at once and `check` has none.
    pub solution: Option<Box<Board>>,
    pub symbols: Symbols,
    pub figures: Option<Figures>,
    /// From `check`, which leaves the solution and figures of an earlier `solve` alone.
    pub mistakes: Option<Box<str>>,
    /// From `rate` and `inspect`, which write these fields and no others.
    pub annotations: Option<Box<[(Field, Annotation)]>>,
}

impl RowEdit {
    /// The new value of a field, or `None` to leave it alone.
    pub fn value(&self, field: Field) -> Option<NewValue<'_>> {
        if let Some(annotations) = &self.annotations {
            return annotations
                .iter()
                .find(|(own, _)| *own == field)
                .map(|(_, value)| value.into());
        }
        let or_empty = |value: Option<NewValue<'static>>| Some(value.unwrap_or(NewValue::Empty));
        match (field, &self.mistakes) {
            (Field::Status, _) => Some(NewValue::Text(self.status)),
            (Field::Mistakes, Some(text)) => {
                Some(if text.is_empty() { NewValue::Empty } else { NewValue::Text(text) })
            }
            (Field::Mistakes, None) | (_, Some(_)) => None,
            (Field::Solution, None) => {
                let board = |solution| NewValue::Board(solution, &self.symbols);
                Some(self.solution.as_deref().map_or(NewValue::Empty, board))
            }
            (Field::Tries, None) => {
                or_empty(self.figures.map(|figures| NewValue::Count(figures.tries)))
            }
            (Field::Seconds, None) => {
                or_empty(self.figures.map(|figures| NewValue::Seconds(figures.seconds)))
            }
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NewValue<'a> {
    Empty,
    Count(u64),
    Seconds(f64),
    Tenths(u8),
    Text(&'a str),
    /// As one string, in these symbols.
    Board(&'a Board, &'a Symbols),
}

impl<'a> From<&'a Annotation> for NewValue<'a> {
    fn from(annotation: &'a Annotation) -> Self {
        match annotation {
            Annotation::Empty => Self::Empty,
            Annotation::Count(count) => Self::Count(*count),
            Annotation::Tenths(tenths) => Self::Tenths(*tenths),
            Annotation::Text(text) => Self::Text(text),
        }
    }
}

impl<'a> NewValue<'a> {
    /// A digit as a file with these symbols writes it: a number where it is one.
    #[inline]
    pub fn of_digit(digit: u8, symbols: &'a Symbols) -> Self {
        match symbols.listed(digit) {
            Some(symbol) => symbol.parse().map_or(Self::Text(symbol), Self::Count),
            None => Self::Count(digit.into()),
        }
    }

    /// Appends the value as plain text, unescaped.
    #[inline]
    pub fn push_to(self, out: &mut Vec<u8>) {
        let mut digits = itoa::Buffer::new();
        match self {
            Self::Empty => {}
            Self::Count(count) => push_whole(count, out),
            Self::Tenths(tenths) => out.extend(format!("{}.{}", tenths / 10, tenths % 10).bytes()),
            Self::Text(text) => out.extend_from_slice(text.as_bytes()),
            Self::Board(board, symbols) => symbols.push_board(board, out),
            Self::Seconds(seconds) => {
                const BILLION: u64 = 1_000_000_000;
                let nanoseconds = ((seconds * 1e9) as u64).max(1);
                out.extend_from_slice(digits.format(nanoseconds / BILLION).as_bytes());
                out.push(b'.');
                out.extend_from_slice(
                    &digits.format(BILLION + nanoseconds % BILLION).as_bytes()[1..],
                );
            }
        }
    }
}

/// What becomes of a cell.
#[derive(Clone, Copy, Debug)]
pub struct Change<'a> {
    /// `None` keeps the value.
    pub value: Option<NewValue<'a>>,
    pub paint: Paint,
    pub drops_font_colour: bool,
    /// For a bare cell that becomes part of a grid: its lines at the top, bottom, left and right.
    pub frame: Option<[Line; 4]>,
}

#[derive(Clone, Copy, Debug)]
pub struct CellEdit<'a> {
    pub column: u32,
    pub change: Change<'a>,
}

/// Results that have no room beside their grid, and go on a sheet of their own.
#[derive(Clone, Debug)]
pub struct Overflow {
    pub range: GridRange,
    pub status: &'static str,
    pub figures: Option<Figures>,
    /// The clues and their solution, when some answer has no room.
    pub solved: Option<Box<[Board; 2]>>,
    pub symbols: Symbols,
}

/// A grid to draw afresh, for one that has no cells of its own to colour.
#[derive(Clone, Debug)]
pub struct Drawing {
    pub caption: String,
    pub clues: Board,
    pub entries: Board,
    pub bad: Vec<(usize, BadValue)>,
    /// What goes over the drawing, as if it lay at A1; `None` for a caption alone.
    pub edit: Option<GridEdit>,
}

/// The changes to one sheet, each list in reading order.
#[derive(Debug, Default)]
pub struct Edits {
    pub grids: Vec<GridEdit>,
    pub rows: Vec<RowEdit>,
    pub overflow: Vec<Overflow>,
    /// The cells that lose our paint, and what they then hold.
    pub restored: Vec<(Address, Annotation)>,
    /// Other cells of ours, which get this text or are cleared: headings, and the notes that `reset` removes.
    pub remarks: Vec<(Address, Option<String>)>,
    pub list: ListLayout,
    pub is_reset: bool,
}

impl Edits {
    pub fn is_empty(&self) -> bool {
        self.grids.is_empty()
            && self.rows.is_empty()
            && self.restored.is_empty()
            && self.remarks.is_empty()
    }

    /// Several columns of answers in one row share its fields: the first fault's status, and all the mistakes.
    #[inline]
    pub fn push_row(&mut self, edit: RowEdit) {
        let Some(last) = self.rows.last_mut().filter(|last| last.row == edit.row) else {
            return self.rows.push(edit);
        };
        match (last.mistakes.as_deref(), edit.mistakes.as_deref()) {
            (_, None | Some("")) => {}
            (None | Some(""), _) => *last = edit,
            (Some(earlier), Some(later)) => {
                last.mistakes = Some(format!("{earlier} / {later}").into())
            }
        }
    }

    pub fn append(&mut self, mut later: Self) {
        self.grids.append(&mut later.grids);
        let mut rows = later.rows.into_iter();
        if let Some(first) = rows.next() {
            self.push_row(first);
        }
        self.rows.extend(rows);
        self.restored.append(&mut later.restored);
        self.restored.sort_by_key(|(address, _)| address.row);
        self.overflow.append(&mut later.overflow);
        self.remarks.append(&mut later.remarks);
        self.is_reset |= later.is_reset;

        let earlier = self.list;
        self.list = ListLayout {
            header_row: earlier.header_row.or(later.list.header_row),
            own: std::array::from_fn(|index| earlier.own[index].or(later.list.own[index])),
            free_column: earlier.free_column.max(later.list.free_column),
            ..later.list
        };
    }

    /// Moves every change up by `rows`.
    pub fn shift_up(&mut self, rows: u32) {
        self.grids.iter_mut().for_each(|edit| edit.range.top -= rows);
        self.overflow.iter_mut().for_each(|overflow| overflow.range.top -= rows);
        self.rows.iter_mut().for_each(|edit| edit.row -= rows);
        self.restored.iter_mut().for_each(|(address, _)| address.row -= rows);
        self.remarks.iter_mut().for_each(|(address, _)| address.row -= rows);
        self.list.header_row = self.list.header_row.and_then(|row| row.checked_sub(rows));
    }

    pub fn writes_values(&self) -> bool {
        !self.rows.is_empty()
            || self.note_columns().any(|column| column.is_some())
            || !self.restored.is_empty()
            || !self.remarks.is_empty()
            || self.grids.iter().any(|edit| {
                !edit.digits.is_empty()
                    || !edit.pencil_marks.is_empty()
                    || !edit.figures.cells.is_empty()
            })
    }

    /// The smallest area that holds every changed cell.
    pub fn extent(&self) -> Option<Area> {
        let grids = self.grids.iter().map(|edit| match edit.figures.figures {
            None if !edit.figures.has_remark => edit.range.area(),
            _ => edit.range.area().union(Area::of(edit.range.under(0))),
        });
        let last_field = self.field_columns().into_iter().map(|(_, column)| column).max();
        let fields = self
            .rows
            .last()
            .zip(last_field)
            .map(|(edit, column)| Area::of(Address { row: edit.row, column }));
        let notes = self.grids.iter().zip(self.note_columns()).filter_map(|(edit, column)| {
            Some(Area::of(Address { row: edit.range.bottom(), column: column? }))
        });
        grids.chain(fields).chain(notes).reduce(Area::union)
    }

    /// The list fields to write, each with its column.
    pub fn field_columns(&self) -> Vec<(Field, u32)> {
        let wanted = Field::ALL
            .into_iter()
            .filter(|&field| self.rows.first().is_some_and(|edit| edit.value(field).is_some()));
        self.list.columns(wanted)
    }

    /// For each grid, the column of its notes, if it has any.
    pub fn note_columns(&self) -> impl Iterator<Item = Option<u32>> {
        let after_fields = self.field_columns().into_iter().map(|(_, column)| column + 1);
        let mut columns = NoteColumns::after(after_fields.fold(self.list.free_column, u32::max));
        self.grids
            .iter()
            .map(move |edit| (!edit.notes.is_empty()).then(|| columns.next(edit.range))?)
    }

    /// The columns that are written for the first time or hold notes, each with a fitting width in digits.
    pub fn column_widths(&self) -> BTreeMap<u32, u32> {
        let mut fields = self.field_columns();
        fields.retain(|&(field, _)| self.list.own[field as usize].is_none());
        let fields = fields.into_iter().map(|(field, column)| (column, self.width_of(field)));
        let framed = self.grids.iter().filter(|edit| edit.is_framed);
        fields
            .chain(
                framed
                    .flat_map(|edit| edit.range.span(Axis::Columns))
                    .map(|column| (column, FRAMED_WIDTH)),
            )
            .chain(self.note_columns().flatten().map(|column| (column, NoteColumns::WIDTH)))
            .collect()
    }

    /// How many digits wide a field's column should be.
    fn width_of(&self, field: Field) -> u32 {
        let size = self
            .rows
            .iter()
            .find_map(|edit| edit.solution.as_ref())
            .map_or(9, |board| board.shape().size() as u32);
        match field {
            Field::Solution => (size * size + 9).clamp(17, 90),
            Field::Spare | Field::Ambiguous | Field::Fixes | Field::DuplicateOf => 32,
            Field::Hardest
            | Field::ClueCount
            | Field::SolutionCount
            | Field::Symmetry
            | Field::Canonical => 22,
            _ => 17,
        }
    }

    /// The changed rows in order, each with its changes from the left.
    pub fn by_row(&self) -> impl Iterator<Item = (u32, Vec<CellEdit<'_>>)> {
        let fields = self.field_columns();
        let mut header = self.list.header_row.filter(|_| !self.rows.is_empty());
        let mut rows = self.rows.iter().peekable();
        let mut restored = self.restored.iter().peekable();
        let mut remarks = self.remarks.iter().peekable();
        let mut waiting = self.grids.iter().zip(self.note_columns()).peekable();
        let mut active: Vec<(&GridEdit, Option<u32>)> = Vec::new();
        let mut row = 0;
        std::iter::from_fn(move || {
            loop {
                active.retain(|(edit, _)| edit.range.bottom() + 1 >= row);
                if active.is_empty() {
                    let starts = [
                        header,
                        restored.peek().map(|(address, _)| address.row),
                        remarks.peek().map(|(address, _)| address.row),
                        rows.peek().map(|edit| edit.row),
                        waiting.peek().map(|(edit, _)| edit.range.top),
                    ];
                    row = starts.into_iter().flatten().min()?.max(row);
                }
                active.extend(std::iter::from_fn(|| {
                    waiting.next_if(|(edit, _)| edit.range.top <= row)
                }));

                let mut cells = Vec::with_capacity(9 * active.len());
                for &(edit, note_column) in &active {
                    edit.push_row(row, &mut cells);
                    cells.extend(note_column.and_then(|column| edit.note(row, column)));
                }
                while let Some((address, text)) = remarks.next_if(|(address, _)| address.row <= row)
                {
                    cells.push(note_edit(address.column, text.as_deref()));
                }
                while let Some((address, value)) =
                    restored.next_if(|(address, _)| address.row <= row)
                {
                    let value = Some(value.into());
                    let change =
                        Change { value, paint: Paint::NONE, drops_font_colour: false, frame: None };
                    cells.push(CellEdit { column: address.column, change });
                }
                if header.take_if(|header| *header <= row).is_some() {
                    cells.extend(fields.iter().map(|&(field, column)| {
                        field_edit(field, column, NewValue::Text(field.name()), None)
                    }));
                }
                if let Some(edit) = rows.next_if(|edit| edit.row <= row) {
                    let mark =
                        edit.mistakes.as_ref().filter(|text| !text.is_empty()).map(|_| Mark::Wrong);
                    cells.extend(fields.iter().filter_map(|&(field, column)| {
                        Some(field_edit(
                            field,
                            column,
                            edit.value(field)?,
                            mark.filter(|_| field == Field::Status),
                        ))
                    }));
                }
                cells.sort_by_key(|cell| cell.column);
                cells.dedup_by_key(|cell| cell.column);
                row += 1;
                if !cells.is_empty() {
                    return Some((row - 1, cells));
                }
            }
        })
    }
}

fn field_edit(field: Field, column: u32, value: NewValue<'_>, mark: Option<Mark>) -> CellEdit<'_> {
    let paint = Paint::new(Some(Role::Field(field)), mark);
    CellEdit {
        column,
        change: Change { value: Some(value), paint, drops_font_colour: false, frame: None },
    }
}

fn note_edit(column: u32, text: Option<&str>) -> CellEdit<'_> {
    let value = Some(text.map_or(NewValue::Empty, NewValue::Text));
    let paint = if text.is_some() { Paint::of(Role::Note) } else { Paint::NONE };
    CellEdit { column, change: Change { value, paint, drops_font_colour: false, frame: None } }
}

impl GridEdit {
    pub fn unchanged(range: GridRange, shape: &Shape) -> Self {
        Self {
            pencil_marks: Vec::new(),
            range,
            digits: Board::empty(shape),
            symbols: Symbols::default(),
            paints: vec![Paint::NONE; shape.cell_count()],
            painted: Cells::EMPTY,
            macro_marks: None,
            figures: FiguresEdit::default(),
            notes: Vec::new(),
            blank_note: None,
            is_framed: false,
        }
    }

    /// The rows after the last note are cleared, since an earlier run may have had more to say.
    fn note(&self, row: u32, column: u32) -> Option<CellEdit<'_>> {
        Some(note_edit(column, self.notes.get(self.range.index_of_row(row)?).map(String::as_str)))
    }

    /// Includes the cells that were left out because they had their paint already.
    pub fn paint_afresh(&mut self) {
        self.painted |= self.digits.shape().all().filter(|cell| self.paints[cell] != Paint::NONE);
    }

    /// Keeps one paint where all the painted cells share it, as answers do. A workbook's edits are all held at once.
    pub fn compact(&mut self) {
        let mut paints = self.painted.iter().map(|cell| self.paints[cell]);
        let first = paints.next().unwrap_or(Paint::NONE);
        if paints.all(|paint| paint == first) {
            self.paints = vec![first];
        }
    }

    fn push_row<'a>(&'a self, row: u32, cells: &mut Vec<CellEdit<'a>>) {
        if row > self.range.bottom() {
            return self.push_figures(cells);
        }
        let (Some(index), size) = (self.range.index_of_row(row), self.range.width()) else {
            return;
        };
        // Which cells are painted cannot be foreseen, so they are picked without a branch.
        let first = index * size;
        let painted = GridColumns::matching(size, |column| self.painted.contains(first + column));
        for column in painted.iter() {
            let cell = first + column;
            let change = Change {
                value: match self.digits.digit(cell) {
                    Some(digit) => Some(NewValue::of_digit(digit, &self.symbols)),
                    None => self.pencilled(cell),
                },
                paint: *self.paints.get(cell).unwrap_or(&self.paints[0]),
                drops_font_colour: self
                    .macro_marks
                    .as_ref()
                    .is_some_and(|marks| marks.contains(cell)),
                frame: self.is_framed.then(|| Line::round(self.digits.shape().region_edges(cell))),
            };
            cells.push(CellEdit { column: self.range.column(column), change });
        }
    }

    fn pencilled(&self, cell: usize) -> Option<NewValue<'_>> {
        self.pencil_marks.iter().find(|marks| marks.0 == cell).map(|marks| NewValue::Text(&marks.1))
    }

    fn push_figures<'a>(&'a self, cells: &mut Vec<CellEdit<'a>>) {
        let FiguresEdit { figures, has_remark, cells: touched } = self.figures;
        let tries = figures.map(|figures| NewValue::Count(figures.tries));
        let seconds = figures.map(|figures| NewValue::Seconds(figures.seconds));
        let label = |text| figures.map(|_| NewValue::Text(text));
        let [tries_column, seconds_column] = Figure::columns(self.digits.shape().size());
        let remark = (
            Figure::remark_column(self.digits.shape().size()),
            Figure::Remark,
            has_remark.then_some(Figure::REMARK).or(self.blank_note.as_deref()).map(NewValue::Text),
        );
        // Of two changes to one cell the first holds, and under a small grid the remark shares the cell of a label.
        let is_due = remark.2.is_some() || remark.0 != tries_column - 1;
        for (index, figure, value) in is_due.then_some(remark).into_iter().chain([
            (tries_column - 1, Figure::Label, label(Figure::TRIES_LABEL)),
            (tries_column, Figure::Tries, tries),
            (seconds_column - 1, Figure::Label, label(Figure::SECONDS_LABEL)),
            (seconds_column, Figure::Seconds, seconds),
        ]) {
            if touched.contains(index) {
                let value = Some(value.unwrap_or(NewValue::Empty));
                let change = Change {
                    value,
                    paint: Paint::of(Role::Figure(figure)),
                    drops_font_colour: false,
                    frame: None,
                };
                cells.push(CellEdit { column: self.range.column(index), change });
            }
        }
    }
}

//! Lists: one puzzle to a row as a string, perhaps with its answers and a header.

use super::columns::{ColumnRemark, row_of};
use super::guide::Guide;
use super::header::Header;
use super::listed::{RowRules, found_of, is_plausible};
use crate::grid::Shape;
use crate::sheet::{
    Address, Alphabet, ColumnNames, ColumnRole, Expected, Found, ListLayout, ListRow, Location,
    Malformation, Place, ProseGrids, PuzzleString, SheetCell, Symbol, Value, own_solution,
    read_field, read_puzzle,
};

/// A field beside a puzzle with this many digits in a row was meant as its answers.
const SHORTEST_CUT_ANSWER: usize = 30;

/// A prompt with this many digits sets a 9x9, even if it cannot be read.
const FEWEST_DIGITS_IN_PROMPT: usize = 17;

/// A string and its column.
type InColumn = (u32, PuzzleString);

/// Picks the puzzles out of a sheet's rows.
#[derive(Clone, Debug, Default)]
pub struct ListReader {
    pub layout: ListLayout,
    /// The last row of text, which is the header if a puzzle comes next.
    heading: Option<Header>,
    /// The symbols, if a line before the puzzles lists them.
    alphabet: Option<Alphabet>,
    columns: Option<Columns>,
    names: ColumnNames,
    roles: Vec<(u32, ColumnRole)>,
    /// Whether the header is the keys of JSON.
    has_keys: bool,
    /// The columns of answers that the user chose. Each gives a grid of its own.
    chosen_answers: Vec<u32>,
    pub remark: Option<ColumnRemark>,
}

/// What is known of a list once it has had a puzzle.
#[derive(Clone, Copy, Debug, Default)]
struct Columns {
    size: usize,
    puzzles: u32,
    /// Whether the header names the puzzles' column.
    is_named: bool,
    /// Whether the user has.
    is_chosen: bool,
    /// The column of the answers, once there have been some.
    answers: Option<u32>,
    /// The column that the header calls so.
    named_answers: Option<u32>,
    /// In a report of ours, the column of the solutions, which are not the answers.
    ignored: Option<u32>,
    rules: RowRules,
}

impl ListReader {
    /// The size of the list's first puzzle, once there has been one.
    pub fn size(&self) -> Option<usize> {
        self.columns.map(|columns| columns.size)
    }

    /// Takes the keys of JSON for the header.
    pub fn read_keys(&mut self, row: u32, cells: &[SheetCell<'_>]) {
        (self.heading, self.has_keys) = (Some(Header::of_keys(row, cells)), true);
    }

    /// Adds the grids in this row, and says whether it has any. `tabular` is false where a row's cells are mere words.
    pub fn read(
        &mut self,
        row: u32,
        cells: &[SheetCell<'_>],
        tabular: bool,
        guide: &Guide,
        out: &mut Vec<Found>,
    ) -> bool {
        if self.columns.is_none() {
            self.look_for_start(row, cells, tabular, guide);
        }
        let Some(columns) = self.columns else { return false };
        if matches!(self.remark, Some(ColumnRemark::Unknown { .. })) {
            return true;
        }
        let rules = columns.rules.or_unnamed(cells);
        let (columns, guide) = (Columns { rules, ..columns }, &*rules.guide_for(cells, guide));
        let before = out.len();
        match self.chosen_answers.is_empty() {
            true => out.extend(self.read_likely(row, cells, columns, tabular, guide)),
            false => self.read_chosen(row, cells, columns, guide, out),
        }
        out.len() > before
    }

    fn read_chosen(
        &mut self,
        row: u32,
        cells: &[SheetCell<'_>],
        columns: Columns,
        guide: &Guide,
        out: &mut Vec<Found>,
    ) {
        let cell_in = |column| cells.iter().find(|cell| cell.column == column);
        let Some(puzzle) =
            cell_in(columns.puzzles).and_then(|cell| self.string_in(cell, true, guide))
        else {
            return;
        };
        let (puzzle, own) = ((columns.puzzles, puzzle), self.layout.own_columns(cells));
        let is_taken = |column| {
            column == puzzle.0
                || self.chosen_answers.contains(&column)
                || own.contains(&Some(column))
                || columns.rules.takes(column)
        };
        let others = row_of(cells, &self.names, is_taken);
        for &column in &self.chosen_answers {
            let columns = Columns { answers: Some(column), ..columns };
            let answers =
                cell_in(column).and_then(|cell| columns.meant_answers(cell, &puzzle, true));
            let answers =
                answers.map(|(_, answers)| in_symbols_of(&puzzle.1, answers, cells, column));
            let is_shared = self.chosen_answers.len() > 1;
            let mut location = Location::new(Place::Row(Address { row, column: puzzle.0 }));
            location.row =
                Some(ListRow { answers: Some(column), is_shared, own, ..others.clone() }.into());
            out.push(found_of(location, puzzle.1.clone(), answers, None, guide));
        }
    }

    /// Takes the first string for the puzzle and the second for its answers, unless they show otherwise.
    fn read_likely(
        &mut self,
        row: u32,
        cells: &[SheetCell<'_>],
        columns: Columns,
        tabular: bool,
        guide: &Guide,
    ) -> Option<Found> {
        let rules = columns.rules;
        let own = self.layout.own_columns(cells);
        let others = cells.iter().filter(|cell| {
            !own.contains(&Some(cell.column))
                && Some(cell.column) != columns.ignored
                && !rules.takes(cell.column)
        });
        let mut strings: Vec<InColumn> = others
            .clone()
            .filter_map(|cell| Some((cell.column, self.string_in(cell, tabular, guide)?)))
            .collect();
        let named = strings.iter().position(|it| columns.is_named && it.0 == columns.puzzles);
        let at = named.or((!columns.is_chosen && !strings.is_empty()).then_some(0))?;
        let mut first = strings.remove(at);
        if strings.iter().any(|(column, _)| Some(*column) != columns.answers) {
            self.rank_answers(&mut strings, &first, cells, columns);
        }
        // Under a header the answers keep their column, so that a key beside them never stands in for a missing one.
        let lacks_answers = tabular
            && self.layout.header_row.is_some()
            && strings.first().is_some_and(|(column, _)| Some(*column) != columns.answers)
            && columns.answers.is_some_and(|column| {
                let is_named = self.role_of(column).is_some_and(ColumnRole::answers);
                column != first.0 && (is_named || cells.iter().any(|it| it.column == column))
            });
        let mut strings = strings.into_iter();
        let mut second = if lacks_answers { None } else { strings.next() };
        let mut unread: Vec<u32> = strings.map(|(column, _)| column).collect();
        if let Some(second) = &mut second
            && columns.are_reversed(&first, second)
        {
            std::mem::swap(&mut first, second);
        }
        let is_another_puzzle = |(_, second): &mut InColumn| are_unrelated(&first.1, second);
        unread.splice(..0, second.take_if(is_another_puzzle).map(|(column, _)| column));
        let is_unread = !unread.is_empty();
        if is_unread && self.remark.is_none() {
            let name = |column| String::from(self.names.of(column));
            let read = [first.0].into_iter().chain(second.as_ref().map(|(column, _)| *column));
            self.remark = Some(ColumnRemark::Unread {
                read: read.map(name).collect(),
                unread: unread.into_iter().map(name).collect(),
            });
        }
        let size = first.1.size();
        match &second {
            Some((column, _)) => {
                if let Some(known) = &mut self.columns {
                    known.answers.get_or_insert(*column);
                }
            }
            None if tabular && Some(first.0) == columns.answers => {
                first.1 = PuzzleString::malformed(size, "", Malformation::AnswersOnly);
            }
            None if is_unread && !lacks_answers => {}
            None => {
                let mut meant =
                    others.filter(|cell| !lacks_answers || Some(cell.column) == columns.answers);
                second = meant.find_map(|cell| columns.meant_answers(cell, &first, tabular));
            }
        }
        let mut location = Location::new(Place::Row(Address { row, column: first.0 }));
        if tabular && cells.len() > 1 {
            let answers = second
                .as_ref()
                .map(|(column, _)| *column)
                .or(columns.named_answers.filter(|_| !lacks_answers))
                .or(columns.answers);
            let is_taken = |column| {
                [Some(first.0), answers, columns.ignored]
                    .iter()
                    .chain(&own)
                    .any(|it| *it == Some(column))
                    || rules.takes(column)
            };
            location.row =
                Some(ListRow { answers, own, ..row_of(cells, &self.names, is_taken) }.into());
        }
        let ours = own_solution(cells, own, first.1.alphabet());
        let answers = match second {
            Some((column, answers)) => Some(in_symbols_of(&first.1, answers, cells, column)),
            None if columns.answers.is_some() || self.role_of(first.0).is_some() => None,
            None => answers_after(&first, cells),
        };
        Some(found_of(location, first.1, answers, ours, guide))
    }

    fn role_of(&self, column: u32) -> Option<ColumnRole> {
        self.roles.iter().find(|(named, _)| *named == column).map(|&(_, role)| role)
    }

    /// Leaves the strings that may be the puzzle's answers, the likeliest first.
    fn rank_answers(
        &self,
        strings: &mut Vec<InColumn>,
        (at, puzzle): &InColumn,
        cells: &[SheetCell<'_>],
        columns: Columns,
    ) {
        let is_for_answers = |column| {
            Some(column) == columns.answers || self.role_of(column).is_some_and(ColumnRole::answers)
        };
        let is_in_prose = |column| {
            let cell = cells.iter().find(|cell| cell.column == column);
            cell.is_some_and(|cell| read_puzzle(&cell.value, None).is_none_or(|it| !it.is_sound()))
        };
        strings.retain(|(column, string)| {
            // A prompt may give the puzzle once more.
            let is_repeat = string.values() == puzzle.values()
                && (column < at || self.role_of(*column).is_some() || is_in_prose(*column));
            let is_code = self.role_of(*column) == Some(ColumnRole::Id)
                || string.is_sound() && string.size() < puzzle.size();
            is_for_answers(*column) || !(is_repeat || is_code || string.is_mask())
        });
        if strings.len() > 1 {
            strings.sort_by_key(|(column, string)| {
                let is_aside = !is_for_answers(*column)
                    && (string.is_sound() && is_in_prose(*column)
                        || self.has_keys && self.names.of(*column).contains('.'));
                (Some(*column) != columns.answers, is_aside)
            });
        }
    }

    fn string_in(
        &self,
        cell: &SheetCell<'_>,
        tabular: bool,
        guide: &Guide,
    ) -> Option<PuzzleString> {
        let columns = self.columns.as_ref()?;
        let is_in_column =
            cell.column == columns.puzzles || tabular && Some(cell.column) == columns.answers;
        let expected = Expected { size: columns.size, alphabet: self.alphabet.as_ref() };
        let expected = is_in_column.then_some(expected);
        let pick = |grids: ProseGrids| {
            let sets_puzzle = cell.column == columns.puzzles
                || self.role_of(cell.column).is_some_and(ColumnRole::sets_puzzle);
            if sets_puzzle { grids.puzzle() } else { grids.answer() }
        };
        let string = match tabular {
            true => read_field(&cell.value, expected, pick)?,
            false => read_puzzle(&cell.value, expected)?,
        };
        let cells = string.values().len();
        let is_usual = cells == columns.size * columns.size
            || string.shape().is_some()
            || string.is_in_digits_to_nine();
        if is_usual || is_plausible(&string, guide) {
            return Some(string);
        }
        // A line of a 9x9 list that is cut short may happen to have the length of a smaller puzzle.
        is_in_column.then(|| {
            PuzzleString::malformed(
                columns.size,
                &cell.value.to_string(),
                Malformation::Length(cells),
            )
        })
    }

    fn look_for_start(&mut self, row: u32, cells: &[SheetCell<'_>], tabular: bool, guide: &Guide) {
        // Most rows of most sheets hold small numbers and nothing else.
        let is_short = |cell: &SheetCell<'_>| match &cell.value {
            Value::Text(text) => text.len() < 4,
            Value::Number(number) => *number < 1e15,
            _ => true,
        };
        let is_named =
            self.heading.as_ref().is_some_and(|heading| heading.puzzle_column().is_some());
        let starts_list = |cell: &SheetCell<'_>| {
            let listed = self
                .alphabet
                .as_ref()
                .map(|alphabet| Expected { size: alphabet.size(), alphabet: Some(alphabet) });
            let rules =
                self.heading.as_ref().map(RowRules::named_in).unwrap_or_default().or_unnamed(cells);
            let guide = &*rules.guide_for(cells, guide);
            // A title may quote the puzzle of a grid, so prose needs a header or a string beside it.
            let takes_prose = tabular
                && (self.heading.as_ref().is_some_and(|it| it.heads_list(cell.column, tabular))
                    || cells.iter().any(|it| read_puzzle(&it.value, None).is_some()));
            let string =
                read_puzzle(&cell.value, listed).filter(PuzzleString::is_sound).or_else(|| {
                    match takes_prose {
                        true => read_field(&cell.value, None, ProseGrids::puzzle),
                        false => read_puzzle(&cell.value, None),
                    }
                })?;
            // Ids and codes can look like a small puzzle written with zeros.
            let may_be_code = string.values().len() < 64
                && cells.len() > 1
                && !(is_named
                    || guide.size().is_some()
                    || cell.value.text().is_some_and(|text| text.contains(['.', '\n'])));
            (string.is_in_digits_to_nine()
                || string.shape().is_some()
                || !may_be_code && is_plausible(&string, guide))
            .then(|| (cell.column, string.size()))
        };
        if let Some((column, size)) =
            cells.iter().filter(|cell| !is_short(cell)).find_map(starts_list)
        {
            self.start(column, size, tabular, guide);
            self.follow_roles(cells, tabular, guide);
            self.choose_columns(cells, tabular, guide);
        } else if cells.iter().any(|cell| cell.value != Value::Empty) && !self.has_keys {
            self.alphabet = listed_symbols(cells).or(self.alphabet.take());
            self.heading = Header::of(row, cells);
        }
    }

    fn start(&mut self, column: u32, size: usize, tabular: bool, guide: &Guide) {
        let mut columns = Columns { size, puzzles: column, ..Columns::default() };
        if let Some(header) = self.heading.take().filter(|header| {
            header.heads_list(column, tabular) || guide.columns.is_named_in(&header.typed)
        }) {
            header.lay_out(&mut self.layout);
            let named = header.puzzle_column();
            columns.is_named = named.is_some();
            columns.puzzles = named.filter(|&named| named >= column).unwrap_or(column);
            (columns.named_answers, columns.ignored) = header.answer_columns();
            columns.rules = RowRules::named_in(&header);
            self.roles = header.roles();
            self.names = header.typed;
        }
        self.columns = Some(columns);
    }

    /// Where several names could mean the puzzle, or only a prompt's does, the first row shows which holds it.
    fn follow_roles(&mut self, cells: &[SheetCell<'_>], tabular: bool, guide: &Guide) {
        let Some(mut columns) = self.columns else { return };
        let reader = &*self;
        let named = |role| cells.iter().filter(move |it| reader.role_of(it.column) == Some(role));
        let setters = || named(ColumnRole::Puzzle).chain(named(ColumnRole::Prompt));
        let has_blanks = |cell: &&SheetCell<'_>| {
            self.string_in(cell, tabular, guide)
                .is_some_and(|it| it.is_sound() && it.values().contains(&0))
        };
        let has_digits = |cell: &&SheetCell<'_>| {
            cell.value.to_string().matches(char::is_numeric).count() >= FEWEST_DIGITS_IN_PROMPT
        };
        // The order of keys says nothing.
        let keyed = cells.iter().filter(|it| self.has_keys && self.role_of(it.column).is_none());
        if let Some(cell) = setters().chain(keyed).find(has_blanks) {
            columns.size =
                self.string_in(cell, tabular, guide).map_or(columns.size, |it| it.size());
            (columns.puzzles, columns.is_named) = (cell.column, true);
        } else if self.role_of(columns.puzzles).is_none_or(ColumnRole::answers)
            && !cells.iter().any(|cell| has_blanks(&cell))
            && let Some(cell) = setters().find(has_digits)
        {
            // Answers alone would pass for a finished puzzle.
            columns.answers = Some(columns.puzzles);
            (columns.puzzles, columns.is_named) = (cell.column, true);
        }
        // A first reply with no grid in it must not hand its place to a key further right.
        let mut others = cells.iter().filter(|cell| !setters().any(|it| it.column == cell.column));
        let has_grid = |cell: &SheetCell<'_>| self.string_in(cell, tabular, guide).is_some();
        let key = others.find(|cell| cell.column != columns.puzzles && has_grid(cell));
        let is_prose = |cell: &SheetCell<'_>| match cell.value.text().map(str::trim) {
            Some(text) => {
                text.contains(' ') || text.contains(char::is_alphabetic) && !has_grid(cell)
            }
            None => cell.value == Value::Empty,
        };
        let has_key = key.is_some_and(|key| self.role_of(key.column) == Some(ColumnRole::Answers));
        let reply = self.roles.iter().find(|&&(column, role)| {
            let is_before_key = has_key && key.is_some_and(|key| column < key.column);
            (role == ColumnRole::Reply || role == ColumnRole::Answers && is_before_key)
                && ![Some(columns.puzzles), columns.ignored].contains(&Some(column))
                && key.is_none_or(|key| column <= key.column)
                && cells.iter().filter(|cell| cell.column == column).all(is_prose)
        });
        columns.answers = columns.answers.or(reply.map(|&(column, _)| column));
        self.columns = Some(columns);
    }

    /// Lets the user's choice overrule what the header and the first row suggest.
    fn choose_columns(&mut self, cells: &[SheetCell<'_>], tabular: bool, guide: &Guide) {
        let width = cells.last().map_or(0, |cell| cell.column + 1);
        let (puzzle, answers) = match guide.columns.resolve(&self.names, width) {
            Ok(chosen) => chosen,
            Err(unknown) => return self.remark = Some(unknown),
        };
        let Some(mut columns) = self.columns.filter(|_| puzzle.is_some() || !answers.is_empty())
        else {
            return;
        };
        let others = cells.iter().filter(|cell| !answers.contains(&cell.column));
        let strings =
            others.filter_map(|cell| Some((cell.column, self.string_in(cell, tabular, guide)?)));
        let sparsest = strings.min_by_key(|(_, string)| string.count()).map(|(column, _)| column);
        let likely = if columns.is_named { None } else { sparsest };
        columns.puzzles = puzzle.or(likely).unwrap_or(columns.puzzles);
        (columns.is_named, columns.is_chosen) = (true, true);
        (self.columns, self.chosen_answers) = (Some(columns), answers);
    }

    /// Whether this row of text is there to say what the list holds.
    pub fn is_heading(cells: &[SheetCell<'_>]) -> bool {
        Header::of(0, cells).is_some_and(|header| header.puzzle_column().is_some())
            || listed_symbols(cells).is_some()
    }
}

impl Columns {
    /// Whether the answers come before their puzzle.
    fn are_reversed(&self, first: &InColumn, second: &InColumn) -> bool {
        let (digits, first, second) = (second.1.count(), first.1.values(), second.1.values());
        !self.is_named
            && !first.contains(&0)
            && first.len() == second.len()
            && digits * 2 < second.len()
            && first.iter().zip(second).all(|(&first, &second)| second == 0 || second == first)
    }

    /// A field that was meant as the puzzle's answers, even if it is nothing like a grid.
    fn meant_answers(
        &self,
        cell: &SheetCell<'_>,
        (at, puzzle): &InColumn,
        tabular: bool,
    ) -> Option<InColumn> {
        let text = (cell.column != *at).then(|| cell.value.to_string())?;
        let (length, digits) =
            (text.trim().chars().count(), text.bytes().filter(u8::is_ascii_digit).count());
        let is_meant = match Some(cell.column) {
            column if tabular && column == self.answers => length > 0,
            column if tabular && column == self.named_answers => length > 4,
            _ => cell.column == at + 1 && digits >= SHORTEST_CUT_ANSWER && digits == length,
        };
        let size = puzzle.size();
        let cause = if digits == length {
            Malformation::Length(length)
        } else {
            Malformation::OtherText(length)
        };
        let expected = Some(Expected { size, alphabet: puzzle.alphabet() });
        let read = || read_field(&cell.value, expected, ProseGrids::answer);
        is_meant.then(|| {
            (cell.column, read().unwrap_or_else(|| PuzzleString::malformed(size, &text, cause)))
        })
    }
}

/// The last grid in a text that sets the puzzle and then answers it.
fn answers_after((column, puzzle): &InColumn, cells: &[SheetCell<'_>]) -> Option<PuzzleString> {
    let text = cells.iter().find(|cell| cell.column == *column)?.value.text()?;
    let expected = Expected { size: puzzle.size(), alphabet: puzzle.alphabet() };
    let grids =
        (text.len() > 2 * puzzle.values().len()).then(|| ProseGrids::of(text, Some(expected)))?;
    grids.answer().filter(|last| last.size() == puzzle.size() && last.count() > puzzle.count())
}

/// The answers, read again if they did not by themselves show the puzzle's size and symbols.
fn in_symbols_of(
    puzzle: &PuzzleString,
    answers: PuzzleString,
    cells: &[SheetCell<'_>],
    column: u32,
) -> PuzzleString {
    let (size, length) = (puzzle.size(), answers.values().len());
    if length == puzzle.values().len() && answers.alphabet() == puzzle.alphabet() {
        return answers;
    }
    let value = cells.iter().find(|cell| cell.column == column).map(|cell| &cell.value);
    let expected = Some(Expected { size, alphabet: puzzle.alphabet() });
    let again = value.and_then(|value| read_field(value, expected, ProseGrids::answer));
    again
        .filter(|again| again.values().len() == puzzle.values().len())
        .unwrap_or_else(|| PuzzleString::malformed(size, "", Malformation::Length(length)))
}

/// Whether the second is a puzzle of its own: as sparse as one, and at odds with the first.
fn are_unrelated(first: &PuzzleString, second: &PuzzleString) -> bool {
    if !first.is_sound() || !second.is_sound() || second.count() * 2 >= second.values().len() {
        return false;
    }
    let shared = first
        .values()
        .iter()
        .zip(second.values())
        .filter(|&(&first, &second)| first != 0 && second != 0);
    let differing = shared.clone().filter(|(first, second)| first != second).count();
    differing >= 3 && differing * 2 > shared.count()
}

/// The alphabet that a row spells out, in one cell or in several, as `0123456789ABCDEF` does.
fn listed_symbols(cells: &[SheetCell<'_>]) -> Option<Alphabet> {
    let symbols: Vec<Symbol> = match cells {
        [only] => only
            .value
            .text()?
            .split_whitespace()
            .flat_map(str::chars)
            .map(Symbol::of_char)
            .collect::<Option<_>>()?,
        _ if Shape::SIZES.contains(&cells.len()) => {
            cells.iter().map(|cell| Symbol::of_text(cell.value.text()?)).collect::<Option<_>>()?
        }
        _ => return None,
    };
    // A word such as "Easy" has no letter twice either, but mixes its cases.
    let cases = [char::is_ascii_lowercase, char::is_ascii_uppercase]
        .map(|is| symbols.iter().any(|symbol| symbol.text().chars().all(|letter| is(&letter))));
    let is_word =
        cases == [true; 2] || symbols.len() < 9 && !symbols.is_sorted() && cases != [false; 2];
    Alphabet::listed(&symbols).filter(|_| !is_word)
}

//! Random sheets as people lay them out: grids of every size and look, with titles, sums, strays and tables.

use std::collections::BTreeMap;

use fastrand::Rng;
use rust_xlsxwriter::{Format, FormatBorder, Worksheet, cell_range};

use super::Scratch;

const SYMBOLS: &str = ".123456789ABCDEFGHIJKLMNOP";
/// Each size with the rows of its boxes, how often it is drawn, and how many puzzles are made for it.
const SIZES: [(usize, usize, u32, u32); 8] = [
    (9, 3, 50, 150),
    (4, 2, 11, 40),
    (6, 2, 14, 60),
    (8, 2, 8, 20),
    (10, 2, 6, 6),
    (12, 3, 5, 4),
    (16, 4, 5, 2),
    (25, 5, 1, 0),
];

/// Puzzles and their solutions, by size.
pub struct Stock(BTreeMap<usize, Vec<[Vec<u8>; 2]>>);

impl Stock {
    pub fn new() -> Self {
        let values =
            |text: &String| text.chars().map(|it| SYMBOLS.find(it).unwrap() as u8).collect();
        let of_size = |(size, _, _, count): (usize, usize, u32, u32)| {
            if count == 0 {
                let full: Vec<u8> =
                    (0..625).map(|at| ((at / 25 % 5 * 5 + at / 125 + at) % 25 + 1) as u8).collect();
                let kept = |(at, &digit): (usize, &u8)| {
                    if (at * at + at / 25) % 5 == 0 { 0 } else { digit }
                };
                return (size, vec![[full.iter().enumerate().map(kept).collect(), full]]);
            }
            let run = Scratch::new().json(&format!("generate --size {size} -n {count} --seed 1"));
            let pairs = run.column("clues").into_iter().zip(run.column("solution"));
            (size, pairs.map(|(clues, solution)| [values(&clues), values(&solution)]).collect())
        };
        Self(SIZES.map(of_size).into())
    }

    /// One of them, with its digits renamed and its lines shuffled.
    fn draw(&self, size: usize, box_rows: usize, rng: &mut Rng) -> [Vec<u8>; 2] {
        let mut shuffled = |count: usize| {
            let mut all: Vec<usize> = (0..count).collect();
            rng.shuffle(&mut all);
            all
        };
        let [rows, columns] = [box_rows, size / box_rows].map(|side| {
            let bands = shuffled(size / side).into_iter();
            bands
                .flat_map(|band| shuffled(side).into_iter().map(move |line| band * side + line))
                .collect::<Vec<_>>()
        });
        let names = shuffled(size);
        let renamed = |digit: u8| digit.checked_sub(1).map_or(0, |it| names[it as usize] as u8 + 1);
        let moved = |grid: &Vec<u8>| {
            (0..size * size)
                .map(|at| renamed(grid[rows[at / size] * size + columns[at % size]]))
                .collect()
        };
        rng.choice(&self.0[&size]).unwrap().each_ref().map(moved)
    }
}

/// A grid as it was put on a sheet.
#[derive(Debug)]
pub struct LaidOut {
    pub range: String,
    /// As records spell them.
    pub shown: String,
    /// Where a look sets them apart, and they have one solution.
    pub clues: Option<String>,
    /// Whether a stray line lies in it, which may be mistaken for a blank one.
    pub has_stray_line: bool,
}

/// What is written on a sheet, by row and column.
type Cells = BTreeMap<(u32, u32), (String, Format)>;

/// The choices that hold for a whole sheet.
struct Habits {
    size: usize,
    box_rows: usize,
    dress: u8,
    look: u8,
    zeros: bool,
    is_spaced: bool,
    labels: Option<u8>,
    sums: [bool; 2],
    /// Its form, and how many rows above the grid and its labels it is.
    title: Option<(u8, u32)>,
    is_answered: bool,
    /// The most answers in a hundred that are typed at random.
    most_wrong: u8,
}

pub fn lay_out(sheet: &mut Worksheet, stock: &Stock, rng: &mut Rng) -> Vec<LaidOut> {
    let mut pick = rng.u32(..100);
    let is_picked =
        |it: &&(usize, usize, u32, u32)| pick.checked_sub(it.2).map(|rest| pick = rest).is_none();
    let &(size, box_rows, ..) = SIZES.iter().find(is_picked).unwrap();
    let most = if size > 12 { 2 } else { 3 };
    let (across, down) = (rng.u32(1..=most).min(rng.u32(1..=most)), rng.u32(1..=most));
    let is_gapless = across == 1 && size == 9 && rng.u8(..10) == 0;
    let mut sometimes = |one_in: u8| !is_gapless && rng.u8(..one_in) == 0;
    let (is_spaced, has_labels, has_title, has_sums) =
        (sometimes(10), sometimes(5), sometimes(2), sometimes(4));
    let habits = Habits {
        size,
        box_rows,
        dress: rng.u8(..8),
        look: rng.u8(..12),
        zeros: rng.u8(..6) == 0,
        is_spaced,
        labels: has_labels.then(|| rng.u8(..3)),
        sums: [has_sums, has_sums && rng.u8(..4) > 0],
        title: has_title.then(|| (rng.u8(..4), rng.u32(1..=2))),
        is_answered: rng.bool(),
        most_wrong: 100,
    };
    // Random digits in one look with no gap are a table to anyone, and four digits spread out are strays.
    let is_bare = habits.dress >= 4 && !habits.zeros;
    let habits = Habits {
        most_wrong: if is_gapless && habits.look >= 9 { 10 } else { 100 },
        is_spaced: is_spaced && !(size == 4 && is_bare),
        ..habits
    };
    let lead = u32::from(has_labels);
    let above = lead + habits.title.map_or(0, |(_, distance)| distance);
    let gaps = [0, 1].map(|_| if is_gapless { 0 } else { u32::from(has_sums) + rng.u32(1..=3) });
    let (mut cells, mut laid_out, mut grids) = (Cells::new(), Vec::new(), Vec::new());
    let (mut top, first_left, mut right) = (above + rng.u32(..4), lead + rng.u32(..4), 0);
    for _ in 0..down {
        let (mut left, mut bottom) = (first_left, 0);
        for _ in 0..across {
            let (shown, clues, is_proper) = habits.digits(stock, rng);
            // Nothing could tell a stray from a blank line beside it, or from a blank edge of the same boxes.
            let is_used = |axis: usize, line: usize| {
                (0..size).any(|at| shown[[line * size + at, at * size + line][axis]] != 0)
            };
            let stray = (!is_spaced && !is_gapless && rng.u8(..25) == 0)
                .then(|| (rng.usize(..2), rng.usize(1..size)));
            let stray = stray.filter(|&(axis, line)| {
                let side = [box_rows, size / box_rows][axis];
                let is_inner = (line > side || is_used(axis, 0))
                    && (line < size - side || is_used(axis, size - 1));
                is_inner && is_used(axis, line - 1) && is_used(axis, line)
            });
            let lines = [0, 1].map(|axis| habits.lines([top, left][axis], axis, stray));
            habits.write(&mut cells, &lines, &shown, &clues, laid_out.len() + 1);
            let [last_row, last_column] = lines.each_ref().map(|lines| lines[size - 1]);
            let spelled = |grid: &[u8]| {
                grid.iter().map(|&it| SYMBOLS.as_bytes()[it as usize] as char).collect()
            };
            laid_out.push(LaidOut {
                range: cell_range(top, left as u16, last_row, last_column as u16),
                shown: spelled(&shown),
                clues: (is_proper && (habits.look < 9 || shown == clues)).then(|| spelled(&clues)),
                has_stray_line: stray.is_some(),
            });
            grids.push((
                top.saturating_sub(above)..last_row + 2,
                left.saturating_sub(lead + 1)..last_column + 2,
            ));
            (left, bottom, right) =
                (last_column + 1 + gaps[1] + lead, bottom.max(last_row), right.max(last_column));
        }
        top = bottom + 1 + gaps[0] + above;
    }
    for _ in 0..rng.usize(..6).saturating_sub(2) {
        let at = (rng.u32(..top + 2), rng.u32(..right + 5));
        if grids.iter().all(|(rows, columns)| !rows.contains(&at.0) || !columns.contains(&at.1)) {
            cells.entry(at).or_insert((rng.u8(1..=9).to_string(), Format::new()));
        }
    }
    if rng.u8(..8) == 0 {
        let corner = if rng.bool() {
            (rng.u32(..6), right + rng.u32(4..7))
        } else {
            (top + rng.u32(1..4), rng.u32(..4))
        };
        cells.extend(
            table(rng)
                .into_iter()
                .map(|((row, column), cell)| ((corner.0 + row, corner.1 + column), cell)),
        );
    }
    write(sheet, &cells);
    laid_out
}

pub fn write(sheet: &mut Worksheet, cells: &Cells) {
    for (&(row, column), (text, format)) in cells {
        match text.parse::<f64>() {
            Ok(number) => sheet.write_number_with_format(row, column as u16, number, format),
            Err(_) => sheet.write_string_with_format(row, column as u16, text, format),
        }
        .unwrap();
    }
}

impl Habits {
    fn lines(&self, start: u32, axis: usize, stray: Option<(usize, usize)>) -> Vec<u32> {
        let side = [self.box_rows, self.size / self.box_rows][axis];
        let is_past_stray = |line| stray.is_some_and(|(on, at)| on == axis && line >= at);
        let offset = |line| {
            line + usize::from(self.is_spaced) * (line / side) + usize::from(is_past_stray(line))
        };
        (0..self.size).map(|line| start + offset(line) as u32).collect()
    }

    /// What the grid shows, its clues, and whether those have one solution.
    fn digits(&self, stock: &Stock, rng: &mut Rng) -> (Vec<u8>, Vec<u8>, bool) {
        let [mut clues, solution] = stock.draw(self.size, self.box_rows, rng);
        let is_proper =
            self.size > 16 || clues.iter().filter(|&&it| it != 0).count() <= 4 || rng.u8(..10) > 0;
        if !is_proper {
            let filled = (0..clues.len()).filter(|&at| clues[at] != 0);
            rng.choose_multiple(filled, 1 + self.size / 9).into_iter().for_each(|at| clues[at] = 0);
        }
        let filled = if self.is_answered { [100, 100, rng.u8(10..100)][rng.usize(..3)] } else { 0 };
        let wrong = [0, 0, 0, 0, 3, 3, 10, 30, 100][rng.usize(..9)].min(self.most_wrong);
        let mut answer = |(&clue, &right): (&u8, &u8)| match clue {
            0 if rng.u8(..100) >= filled => 0,
            0 if rng.u8(..100) < wrong => rng.u8(1..=self.size as u8),
            _ => right,
        };
        (clues.iter().zip(&solution).map(&mut answer).collect(), clues, is_proper)
    }

    fn format(&self, row: usize, column: usize, is_clue: bool) -> Format {
        let (plain, box_columns) = (Format::new(), self.size / self.box_rows);
        let format = match (self.look, is_clue) {
            (0, false) => plain.set_font_color(0x0000ff),
            (1, false) => plain.set_font_color(0x00a040),
            (2, false) => plain.set_font_color(0x808080),
            (3, true) => plain.set_bold(),
            (4, false) => plain.set_italic(),
            (5, true) => plain.set_font_size(16),
            (6, false) => plain.set_unlocked(),
            (7, true) => plain.set_background_color(0xd9d9d9),
            (8, false) => plain.set_background_color(0xfff2cc),
            _ => plain,
        };
        let (sides, inner) = match self.dress {
            0 | 1 => ([self.box_rows, box_columns], FormatBorder::Thin),
            2 => ([self.size; 2], FormatBorder::None),
            3 => return format.set_border(FormatBorder::Thin),
            4 if (row / self.box_rows + column / box_columns).is_multiple_of(2)
                && !(7..9).contains(&self.look) =>
            {
                return format.set_background_color(0xdde8f5);
            }
            _ => return format,
        };
        let line = |line: usize, side: usize| {
            if line.is_multiple_of(side) { FormatBorder::Medium } else { inner }
        };
        format
            .set_border_top(line(row, sides[0]))
            .set_border_bottom(line(row + 1, sides[0]))
            .set_border_left(line(column, sides[1]))
            .set_border_right(line(column + 1, sides[1]))
    }

    fn write(
        &self,
        cells: &mut Cells,
        [rows, columns]: &[Vec<u32>; 2],
        shown: &[u8],
        clues: &[u8],
        number: usize,
    ) {
        let size = self.size;
        for (at, &digit) in shown.iter().enumerate() {
            let text = if digit > 0 || self.zeros { digit.to_string() } else { String::new() };
            let format = self.format(at / size, at % size, clues[at] != 0);
            cells.insert((rows[at / size], columns[at % size]), (text, format));
        }
        let mut put = |row: u32, column: u32, text: String| {
            cells.insert((row, column), (text, Format::new()))
        };
        for line in 0..size {
            if let Some(kind) = self.labels {
                let label = if kind == 2 {
                    char::from(b'A' + line as u8).into()
                } else {
                    (line + kind as usize).to_string()
                };
                put(rows[0] - 1, columns[line], label.clone());
                put(rows[line], columns[0] - 1, label);
            }
            let sum = |cell: &dyn Fn(usize) -> usize| {
                (0..size).map(|it| u32::from(shown[cell(it)])).sum::<u32>().to_string()
            };
            if self.sums[0] {
                put(rows[line], columns[size - 1] + 1, sum(&|it| line * size + it));
            }
            if self.sums[1] {
                put(rows[size - 1] + 1, columns[line], sum(&|it| it * size + line));
            }
        }
        if let Some((form, distance)) = self.title {
            let row = rows[0] - u32::from(self.labels.is_some()) - distance;
            let texts = [
                vec![format!("No. {number}")],
                vec![format!("Puzzle {number}")],
                vec!["Puzzle".into(), number.to_string()],
                vec![number.to_string()],
            ];
            (columns[0]..)
                .zip(&texts[form as usize])
                .for_each(|(column, text)| drop(put(row, column, text.clone())));
        }
    }
}

/// A league, a timetable, a mark book or a seating plan, with its headings.
pub fn table(rng: &mut Rng) -> Cells {
    let (kind, side) = (rng.u8(..4), [4, 5, 6, 8, 9, 9, 10, 12][rng.usize(..8)]);
    let format =
        if rng.bool() { Format::new().set_border(FormatBorder::Thin) } else { Format::new() };
    let [mut columns, mut names] = [(); 2].map(|()| Vec::from_iter(0..side));
    // The first two columns stay, so that a timetable is no Sudoku by chance.
    rng.shuffle(&mut columns[2..]);
    rng.shuffle(&mut names);
    let (mut cells, kept) = (Cells::new(), rng.u8(20..=100));
    for line in 1..=side {
        let heading = if kind == 0 { line.to_string() } else { format!("Period {line}") };
        cells.insert((0, line), (heading, Format::new()));
        cells.insert((line, 0), (format!("Team {line}"), Format::new()));
    }
    for (row, column) in (0..side * side).map(|at| (at / side, at % side)) {
        let number = match kind {
            0 => (row != column && rng.u8(..100) < kept).then(|| rng.u32(..5)),
            1 => Some(names[((row + columns[column as usize]) % side) as usize] + 1),
            2 => Some(rng.u32(1..=side)),
            _ => (rng.u8(..100) < kept / 2).then(|| rng.u32(1..=side)),
        };
        cells.insert(
            (row + 1, column + 1),
            (number.map(|it| it.to_string()).unwrap_or_default(), format.clone()),
        );
    }
    cells
}

//! Random sheets that hold no puzzle of any size get no record and no write.

use fastrand::Rng;
use rust_xlsxwriter::{Format, FormatBorder, Workbook, Worksheet};

use crate::support::{Scratch, layout};

const SIZES: [u32; 8] = [4, 6, 8, 9, 10, 12, 16, 25];

/// A table's cells as text, empty for a blank.
type Cells = Vec<Vec<String>>;

/// What goes in a cell of a table, given its row and column.
fn values(rng: &mut Rng, columns: u32) -> Box<dyn FnMut(u32, u32) -> String> {
    let (most, kind) =
        ([1, 3, 4, 5, 6, 8, 9, 9, 9, 9, 10, 12, 16, 25, 100][rng.usize(..15)], rng.u8(..12));
    let mut rng = rng.fork();
    let mut ranks: Vec<u32> = (1..=columns).collect();
    Box::new(move |row, column| match kind {
        0 => (row * columns + column).to_string(),
        1 => ((row + 1) * (column + 1)).to_string(),
        2 => char::from(b'A' + rng.u8(..most.min(26) as u8)).into(),
        3 => format!("{}.{}", rng.u32(..most), rng.u32(..100)),
        4 => rng.u32(1..=most).min(rng.u32(1..=most)).to_string(),
        5 if columns >= 8 => {
            if column == 0 {
                rng.shuffle(&mut ranks);
            }
            ranks[column as usize].to_string()
        }
        _ => rng.u32(1..=most).to_string(),
    })
}

/// A register, a mark book, a plane of counts or the like, and whether it has headings.
fn table(rng: &mut Rng) -> (Cells, bool) {
    let side = |rng: &mut Rng| if rng.u8(..8) == 0 { rng.u32(3..40) } else { rng.u32(3..18) };
    let (rows, columns) = match rng.u8(..4) {
        0 => [SIZES[rng.usize(..SIZES.len())]; 2].into(),
        _ => (side(rng), side(rng)),
    };
    let (kept, blank) = (
        [5, 10, 15, 20, 25, 30, 40, 60, 100][rng.usize(..9)],
        ["", "", "", "0", "-"][rng.usize(..5)],
    );
    let mut value = values(rng, columns);
    let mut cell = |row, column| {
        Some(value(row, column)).filter(|_| rng.u8(..100) < kept).unwrap_or(blank.into())
    };
    let mut cells: Cells =
        (0..rows).map(|row| (0..columns).map(|column| cell(row, column)).collect()).collect();

    // A few digits with no clash and no headings, in a block of just the right size, are a puzzle to anyone.
    let could_be_a_grid =
        SIZES.iter().any(|&size| rows.abs_diff(size).max(columns.abs_diff(size)) <= size / 4 + 1);
    let (heads_columns, heads_rows) = (could_be_a_grid || rng.bool(), rng.bool());
    if heads_columns {
        cells.insert(0, (1..=columns).map(|week| format!("Wk {week}")).collect());
    }
    if heads_rows {
        cells
            .iter_mut()
            .zip(0..)
            .for_each(|(row, number)| row.insert(0, format!("Pupil {number}")));
    }
    (cells, heads_columns || heads_rows)
}

fn put(sheet: &mut Worksheet, cells: &Cells, rng: &mut Rng) {
    let (top, left, dress) = (rng.u32(..3), rng.u16(..3), rng.u8(..4));
    let formats = [
        Format::new(),
        Format::new().set_border(FormatBorder::Thin),
        Format::new().set_background_color(0xddebf7),
    ];
    for (row, cells) in (top..).zip(cells) {
        let format = &formats[match dress {
            0 => 1,
            1 if row % 2 == 0 => 2,
            _ => 0,
        }];
        for (column, text) in (left..).zip(cells) {
            match text.parse::<f64>() {
                Ok(number) => sheet.write_number_with_format(row, column, number, format),
                Err(_) => sheet.write_string_with_format(row, column, text, format),
            }
            .unwrap();
        }
    }
}

/// One table, or two with a gap between.
fn sheet(rng: &mut Rng) -> Cells {
    let (mut cells, _) = table(rng);
    if rng.u8(..6) == 0 {
        cells.extend(vec![Vec::new(); rng.usize(1..4)]);
        cells.extend(table(rng).0);
    }
    cells
}

#[test]
fn ten_thousand_tables_get_no_record_and_no_write() {
    let rounds = std::env::var("LAYOUT_SEEDS").map_or(1, |count| count.parse().unwrap());
    for seed in 0..rounds {
        let (scratch, mut rng) = (Scratch::new(), Rng::with_seed(seed));
        for number in 0..10 {
            let mut book = Workbook::new();
            for _ in 0..300 {
                put(book.add_worksheet(), &sheet(&mut rng), &mut rng);
            }
            for _ in 0..100 {
                layout::write(book.add_worksheet(), &layout::table(&mut rng));
            }
            scratch.write(&format!("in/{number}.xlsx"), book.save_to_buffer().unwrap());
        }
        for number in 0..7000 {
            let text: String = sheet(&mut rng).iter().map(|row| row.join(",") + "\n").collect();
            scratch.write(&format!("in/{number}.csv"), text);
        }
        let run = scratch.json("solve in");
        let places: Vec<_> = run
            .records()
            .iter()
            .map(|record| ["file", "sheet", "range", "clues"].map(|key| record[key].to_string()))
            .collect();

        assert!(places.is_empty(), "seed {seed}: {places:?}");
        assert_eq!(scratch.files().len(), 7010);
    }
}

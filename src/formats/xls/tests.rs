//! Records that LibreOffice does not write, and damaged ones.

use std::io::{Cursor, Read};

use super::Formatting;
use crate::formats::tests::{Told, sample};
use crate::sheet::{Line, Look, Paint, Rgb, Role};

fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

fn substream(version: u16, records: &[(u16, Vec<u8>)]) -> Vec<u8> {
    let all = [&[(0x0809, words(&[version, 0]))], records, &[(0x000a, Vec::new())]].concat();
    all.into_iter().flat_map(|(kind, it)| [words(&[kind, it.len() as u16]), it].concat()).collect()
}

/// A workbook with one sheet.
fn stream(version: u16, styles: &[(u16, Vec<u8>)], sheet: &[(u16, Vec<u8>)]) -> Vec<u8> {
    let head = |start| substream(version, &[styles, &[(0x0085, words(&[start, 0]))]].concat());
    [head(head(0).len() as u16), substream(version, sheet)].concat()
}

fn told(stream: Vec<u8>, index: usize, mut spare_blanks: usize) -> Option<Told> {
    let (formatting, mut told) = (Formatting::read(stream)?, Told::default());
    told.reserved =
        formatting.sheet(index).send(std::iter::empty(), &mut spare_blanks, &mut told).ok()?;
    Some(told)
}

/// That of the first format.
fn look(version: u16, styles: &[(u16, Vec<u8>)]) -> Look {
    told(stream(version, styles, &[(0x0201, words(&[0, 0, 0]))]), 0, 1).unwrap().cells["A1"].0
}

/// Ten points, in the palette's blue.
fn font() -> (u16, Vec<u8>) {
    (0x0031, words(&[200, 0, 12, 400]))
}

#[test]
fn excel_5_packs_its_formats_in_its_own_way() {
    // Solid yellow, with a medium line below and a thin one on the left.
    let format = (0x00e0, words(&[0, 0, 1, 0, 13, 1 | 2 << 6, 1 << 3, 0]));
    let Look { font, fill, top, bottom, left, .. } = look(0x0500, &[font(), format]);
    assert_eq!((font, fill), (Some(Rgb::BLUE), Some(Rgb::new(0xffff00))));
    assert_eq!([top, bottom, left], [Line::None, Line::Thick, Line::Thin]);
}

#[test]
fn a_true_colour_counts_where_its_format_says_that_it_has_one() {
    let extension = [0x087d, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0x0d, 20, 2, 0, 0x3412, 0xff56, 0, 0, 0, 0];
    for (flag, colour) in [(1 << 9, Rgb::new(0x123456)), (0, Rgb::BLUE)] {
        let format = (0x00e0, words(&[0, 0, 1, 0, 0, 0, 0, 0, flag, 0]));
        assert_eq!(look(0x0600, &[font(), format, (0x087d, words(&extension))]).font, Some(colour));
    }
}

#[test]
fn our_paint_is_not_the_users_look() {
    let name = "Sudoku answer (font none)";
    let style = [words(&[7, name.len() as u16]), vec![0], name.into()].concat();
    let format = (0x00e0, words(&[0, 0, 7 << 4, 0, 0, 0, 0, 0, 0, 0]));
    let look = look(0x0600, &[font(), format, (0x0293, style)]);
    assert_eq!((look.font, look.paint), (None, Paint::of(Role::Answer)));
}

#[test]
fn styled_blanks_are_limited_and_a_charts_cells_are_not_the_sheets() {
    let styles = [font(), (0x00e0, vec![0; 20])];
    let chart = [(0x0809, vec![]), (0x0203, words(&[0, 0, 0])), (0x000a, vec![])];
    let sheet = [&chart[..], &[(0x00be, words(&[1, 0, 0, 0, 0, 2]))]].concat();
    let cells = told(stream(0x0600, &styles, &sheet), 0, 2).unwrap().cells;
    assert_eq!(Vec::from_iter(cells.keys()), ["A2", "B2"]);
}

#[test]
fn damaged_records_are_passed_over() {
    let (mut whole, mut rng) = (Vec::new(), fastrand::Rng::with_seed(3));
    let mut container = cfb::CompoundFile::open(Cursor::new(sample("xls"))).unwrap();
    container.open_stream("Workbook").unwrap().read_to_end(&mut whole).unwrap();
    let is_read = |_: &usize| {
        let mut stream = whole.clone();
        for _ in 0..20 {
            stream[rng.usize(..whole.len())] = [0, 0xff, rng.u8(..)][rng.usize(..3)];
        }
        told(stream, 2, 1000).is_some_and(|told| !told.cells.is_empty())
    };
    assert!((0..3000).filter(is_read).count() > 300);
}

//! One grid with its caption.

use super::canvas::{Align, Canvas, Ink, Pen, Rectangle};
use super::contents::{Entry, Volume};
use super::fonts::Typeset;
use crate::grid::Board;
use crate::logic::Level;

/// The height of a digit in ems, by which it is centred in its cell.
const DIGIT_HEIGHT: f32 = 0.727;

/// The room that a grid's caption takes above it, for type of this size.
pub fn caption_height(type_size: f32) -> f32 {
    type_size * 1.6
}

/// Draws the clues in bold, and the rest of `shown` lighter.
pub fn grid(canvas: &mut Canvas<'_>, area: Rectangle, clues: &Board, shown: &Board) {
    let (shape, size) = (clues.shape(), clues.shape().size());
    let side = area.width / size as f32;
    let corner = |row: usize, column: usize| {
        (area.left + column as f32 * side, area.top + row as f32 * side)
    };
    for cell in shape.shaded().iter() {
        let (left, top) = corner(cell / size, cell % size);
        canvas.fill(Rectangle::square(left, top, side), Ink::SHADE);
    }

    let (thin, thick) = ((side / 56.0).clamp(0.3, 0.8), (area.width / 120.0).clamp(1.4, 2.8));
    for line in 1..size {
        canvas.line(corner(line, 0), corner(line, size), thin, Ink::GREY);
        canvas.line(corner(0, line), corner(size, line), thin, Ink::GREY);
    }
    let regions = shape.regions();
    for (line, is_level) in (0..=size).flat_map(|line| [(line, true), (line, false)]) {
        let place = |line, along| if is_level { (line, along) } else { (along, line) };
        let region = |(row, column): (usize, usize)| regions[row * size + column];
        let is_border = |along| {
            line % size == 0 || region(place(line - 1, along)) != region(place(line, along))
        };
        let mut start = 0;
        for run in (0..size).map(is_border).collect::<Vec<_>>().chunk_by(PartialEq::eq) {
            if run[0] {
                let [from, to] = [start, start + run.len()].map(|along| place(line, along));
                canvas.line(corner(from.0, from.1), corner(to.0, to.1), thick, Ink::BLACK);
            }
            start += run.len();
        }
    }

    let type_size = side * if size > 9 { 0.54 } else { 0.62 };
    for (cell, digit) in shown.digits() {
        let pen = match clues.digit(cell) {
            Some(_) => Pen::bold(type_size, Ink::BLACK),
            None => Pen::regular(type_size, Ink::GREY),
        };
        let (left, top) = corner(cell / size, cell % size);
        let at = (left + side / 2.0, top + (side + type_size * DIGIT_HEIGHT) / 2.0);
        canvas.text(&digit.to_string(), at, pen.aligned(Align::Centre));
    }
}

/// Numbers the rows and columns along the edge of `area`, if the book has that, and gives the room that is left.
pub fn line_numbers(
    canvas: &mut Canvas<'_>,
    area: Rectangle,
    book: &Volume<'_>,
    entry: &Entry,
) -> Rectangle {
    if !book.design.numbers_lines() {
        return area;
    }
    let (size, type_size) = (entry.clues.shape().size(), (area.width / 32.0).clamp(5.5, 11.0));
    let margin = type_size * 1.7;
    let inner = Rectangle::square(area.left + margin, area.top + margin, area.width - margin);
    let pen = Pen::regular(type_size, Ink::GREY).aligned(Align::Centre);
    for line in 0..size {
        let (number, along) =
            ((line + 1).to_string(), (line as f32 + 0.5) * inner.width / size as f32);
        canvas.text(&number, (inner.left + along, inner.top - type_size * 0.55), pen);
        let baseline = inner.top + along + type_size * DIGIT_HEIGHT / 2.0;
        canvas.text(&number, (area.left + margin * 0.42, baseline), pen);
    }
    inner
}

/// Above the grid: its number on the left, and its level on the right.
pub fn caption(
    canvas: &mut Canvas<'_>,
    area: Rectangle,
    book: &Volume<'_>,
    index: usize,
    type_size: f32,
) {
    let (entry, voice) = (&book.entries[index], book.design.voice);
    let (baseline, ink) = (area.top - type_size * 0.6, Ink::of_level(Some(entry.level)));
    let (number, pen) = (voice.puzzle_number(index + 1), Pen::bold(type_size, Ink::BLACK));
    if book.design.is_key {
        return canvas.fitted(&entry.credits.title, (area.left, baseline), pen, area.width);
    }
    canvas.text(&number, (area.left, baseline), pen);
    if let Some(rule) = voice.variant_label(entry.clues.shape().variant()) {
        let left = area.left + canvas.measure(&number, pen) + type_size * 0.6;
        canvas.text(rule, (left, baseline), Pen::regular(type_size * 0.8, Ink::GREY));
    }
    let left = level_meter(canvas, (area.right(), baseline), entry.level, type_size * 0.5);
    let pen = Pen::bold(type_size * 0.8, ink).aligned(Align::Right);
    canvas.text(&voice.level_heading(entry.level), (left - type_size * 0.45, baseline), pen);
}

/// A square for each level, filled up to this one, ending at `right`. Returns where it starts.
pub fn level_meter(
    canvas: &mut Canvas<'_>,
    (right, bottom): (f32, f32),
    level: Level,
    side: f32,
) -> f32 {
    let pitch = side * 1.3;
    let left = right - side - pitch * (Level::ALL.len() - 1) as f32;
    for (step, &each) in Level::ALL.iter().enumerate() {
        let ink = if each <= level { Ink::of_level(Some(level)) } else { Ink::PALE };
        canvas.fill(Rectangle::square(left + step as f32 * pitch, bottom - side * 1.08, side), ink);
    }
    left
}

/// Under the grid: the puzzle's title, author and id, within `room`.
pub fn credits(canvas: &mut Canvas<'_>, area: Rectangle, entry: &Entry, type_size: f32, room: f32) {
    let at = (area.left, area.bottom() + type_size * 1.5);
    canvas.fitted(&entry.credits.line(), at, Pen::regular(type_size, Ink::BLACK), room);
}

/// One puzzle as a picture of its own, under the book's title if there is one.
pub fn picture<'a>(book: &Volume<'_>, index: usize, typeset: &'a Typeset<'a>) -> Canvas<'a> {
    const MARGIN: f32 = 12.0;
    let entry = &book.entries[index];
    let side = (entry.clues.shape().size() as f32 * 24.0).max(336.0);
    let (head, type_size) = (book.design.running_head(), side / 24.0);
    let head_height = if head.is_empty() { 0.0 } else { type_size * 2.0 };
    let foot_height = if entry.credits.line().is_empty() { 0.0 } else { type_size * 1.2 };
    let area = Rectangle::square(MARGIN, MARGIN + head_height + caption_height(type_size), side);
    let size = (side + 2.0 * MARGIN, (area.bottom() + foot_height + MARGIN).ceil());
    let mut canvas = Canvas::new(size, typeset);
    canvas.fill(Rectangle { left: 0.0, top: 0.0, width: size.0, height: size.1 }, Ink::WHITE);
    let pen = Pen::bold(type_size * 1.1, Ink::NAVY);
    canvas.fitted(&head, (MARGIN, MARGIN + pen.size), pen, side);
    caption(&mut canvas, area, book, index, type_size);
    grid(&mut canvas, area, &entry.clues, &entry.clues);
    credits(&mut canvas, area, entry, type_size * 0.72, side);
    canvas
}

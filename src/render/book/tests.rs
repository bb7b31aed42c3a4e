use super::canvas::Stroke;
use super::fonts::Typeset;
use super::pages::Pages;
use super::pdf::pdf;
use super::png::png;
use super::svg::svg;
use super::*;
use crate::grid::{Board, Shape};
use crate::inspect::minimised;
use crate::logic::Level;
use crate::solver::search_boards;
use crate::words::{BookError, Language, Voice};

fn entry(shape: &Shape, level: Level) -> Entry {
    let solution = search_boards(&[&Board::empty(shape)]).pop().unwrap().solution.unwrap();
    let clues = match shape.size() {
        ..=9 => minimised(&solution),
        _ => solution.only(shape.all().filter(|cell| cell * 7 % 11 < 6)),
    };
    Entry { clues, solution, level, credits: Credits::default() }
}

/// Five puzzles of each level, of assorted shapes.
fn graded() -> Vec<Entry> {
    let jigsaw = Shape::jigsaw(&"aaababbbcccdcddd".chars().collect::<Vec<_>>());
    let shapes =
        [Shape::of_size(9), Shape::of_size(9), Shape::of_size(6), Shape::diagonal(3, 3), jigsaw];
    let entries = shapes.map(|shape| entry(&shape.unwrap(), Level::Easy));
    Level::ALL
        .iter()
        .flat_map(|&level| entries.clone().map(|entry| Entry { level, ..entry }))
        .collect()
}

fn titled(title: &str, language: Language) -> Design {
    let voice = Voice { language, ..Voice::LIBRARY };
    Design { title: Some(title.into()), is_graded: true, ..Design::new(voice) }
}

/// The text on each page, each piece of which is seen to lie within the page's margins.
fn texts(book: Volume<'_>) -> Vec<Vec<String>> {
    let (fonts, pages) = (Fonts::default(), Pages::new(book));
    let typeset = Typeset::new(&fonts).unwrap();
    let of_page = |page| {
        let canvas = pages.draw(page, &typeset);
        let text_of = |mark: &Stroke| {
            let Stroke::Text { text, at: (x, y), pen } = mark else { return None };
            let width = canvas.measure(text, *pen);
            let left = pen.start(*x, width);
            assert!(
                left > 35.0 && left + width < canvas.width - 35.0 && *y < canvas.height - 20.0,
                "{text}"
            );
            Some(text.clone())
        };
        canvas.marks.iter().filter_map(text_of).collect()
    };
    (0..pages.count()).map(of_page).collect()
}

#[test]
fn each_level_starts_a_page_and_the_pointers_are_true() {
    let (design, entries) = (titled("Winter", Language::English), graded());
    let pages = texts(Volume { design: &design, entries: &entries });
    let headings: Vec<&str> = pages.iter().map(|page| &*page[0]).collect();
    assert_eq!(headings[..6], ["Winter", "Contents", "Easy", "Easy", "Medium", "Medium"]);
    assert_eq!(headings[13..], ["Extreme", "Solutions", "Solutions", "Solutions"]);
    assert!(pages[1].windows(3).any(|line| line == ["Medium", "Nos. 6 to 10", "5"]));
    let has = |page: usize, text: &str| pages[page - 1].iter().any(|it| it == text);
    assert!(has(7, "No. 13") && has(7, "Solution on page 16") && has(16, "No. 13"));
}

#[test]
fn levels_out_of_order_share_one_section() {
    let (design, mut entries) = (Design::new(Voice::LIBRARY), graded());
    entries[29].level = Level::Easy;
    let pages = texts(Volume { design: &Design { is_graded: true, ..design }, entries: &entries });
    assert!(pages[..8].iter().all(|page| page[0] == "Puzzles") && pages[8][0] == "Solutions");
}

#[test]
fn long_text_stays_on_the_page() {
    let mut entries = graded();
    entries[0].credits.title = "A very\nlong title ".repeat(30);
    for title in ["W".repeat(300), "Word ".repeat(90), "すうどく。".repeat(40)] {
        let design = Design { author: Some(title.clone()), ..titled(&title, Language::Japanese) };
        let pages = texts(Volume { design: &design, entries: &entries[..6] });
        assert!(
            pages[2]
                .iter()
                .any(|text| text.starts_with("A very long title A") && text.ends_with('…'))
        );
    }
}

#[test]
fn our_own_labels_need_no_further_font() {
    let (entries, design) = (graded(), titled("数独パズル", Language::Japanese));
    for entries in [&entries[..], &[entries[0].clone(), entries[5].clone(), entries[1].clone()]] {
        assert!(
            pdf(&[Volume { design: &design, entries }], &Fonts::default())
                .unwrap()
                .starts_with(b"%PDF")
        );
    }
}

#[test]
fn text_that_cannot_be_drawn_is_an_error() {
    let entries = [entry(&Shape::of_size(4).unwrap(), Level::Easy)];
    let error = |title, fonts: &Fonts| {
        let book = Volume { design: &titled(title, Language::English), entries: &entries };
        assert_eq!(pdf(&[book], fonts).err(), png(book, 0, fonts).err());
        pdf(&[book], fonts).err()
    };
    let mut fonts = Fonts::default();
    assert_eq!(error("Hélène Ωμέγα Судоку", &fonts), None);
    assert_eq!(error("A 鬱", &fonts), Some(BookError::MissingGlyph('鬱', "A 鬱".into())));
    assert_eq!(error("سودوكو", &fonts), Some(BookError::ComplexScript("سودوكو".into())));
    fonts.chosen.push(FontFile { name: "a.ttf".into(), bytes: b"no font".into(), index: 0 });
    assert_eq!(error("A", &fonts), Some(BookError::BadFont("a.ttf".into())));
}

#[test]
fn an_svg_keeps_the_users_text_as_text() {
    let entries = [entry(&Shape::of_size(4).unwrap(), Level::Easy)];
    let book = Volume { design: &titled("<b>&\u{1}鬱", Language::English), entries: &entries };
    let svg = String::from_utf8(svg(book, 0, &Fonts::default()).unwrap()).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let texts: Vec<_> = document
        .descendants()
        .filter(|it| it.has_tag_name("text"))
        .flat_map(|it| it.text())
        .collect();
    assert_eq!(
        (&texts[..3], texts.len()),
        (&["<b>&鬱", "No. 1", "Easy"][..], 3 + entries[0].clues.count())
    );
}

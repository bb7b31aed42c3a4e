use super::canvas::Stroke;
use super::fonts::Typeset;
use super::fonts::Weight;
use super::pages::Pages;
use super::pdf::pdf;
use super::*;
use crate::generator::{Order, order_of};
use crate::grid::Variant;
use crate::grid::{Board, Shape};
use crate::inspect::minimised;
use crate::jobs::{Job, Task};
use crate::logic::Level;
use crate::solver::search_boards;
use crate::words::{BookError, Language, Voice};

fn entry(shape: &Shape, level: Level) -> Entry {
    let solution = search_boards(&[&Board::empty(shape)]).pop().unwrap().solution.unwrap();
    let clues = match shape.size() {
        ..=9 => minimised(&solution),
        _ => solution.only(shape.all().filter(|cell| cell * 7 % 11 < 6)),
    };
    Entry { clues, solution, level, credits: Credits::default(), symbols: Default::default() }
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

/// The text on each page, all of which is seen to be as a press wants it.
fn texts(book: Volume<'_>) -> Vec<Vec<String>> {
    let (fonts, pages) = (Fonts::default(), Pages::new(book));
    let typeset = Typeset::new(&fonts).unwrap();
    let of_page = |page| {
        let canvas = pages.draw(page, &typeset);
        let room = pages.within_margins(page);
        let holds = |left: f32, top: f32, right: f32, bottom: f32| {
            left >= room.left - 0.01
                && top >= room.top - 0.01
                && right <= room.right() + 0.01
                && bottom <= room.bottom() + 0.01
        };
        let text_of = |mark: &Stroke| {
            let is_sound = match mark {
                Stroke::Text { text, at: (x, y), pen } => {
                    let width = canvas.measure(text, *pen);
                    let left = pen.start(*x, width);
                    holds(left, y - pen.size * 0.9, left + width, y + pen.size * 0.25)
                        && pen.size > 6.99
                }
                Stroke::Line { from, to, width, .. } => {
                    *width >= 0.75
                        && holds(
                            from.0 - width / 2.0,
                            from.1 - width / 2.0,
                            to.0 + width / 2.0,
                            to.1 + width / 2.0,
                        )
                }
                Stroke::Fill(area, _) => holds(area.left, area.top, area.right(), area.bottom()),
                Stroke::Polygon(corners, _) => corners.iter().all(|&(x, y)| holds(x, y, x, y)),
            };
            assert!(is_sound, "{} page {page}: {mark:?}", book.design.paper);
            if let Stroke::Text { text, .. } = mark { Some(text.clone()) } else { None }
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
fn every_rule_fits_every_paper_and_is_on_its_page() {
    let new = |variant| {
        let order = Order { level: Some(Level::Easy), ..order_of(variant, 3, 3) };
        let clues = order.puzzles().unwrap().next().unwrap();
        Entry::of(&Task::new(Job::Rate).judge(&clues, &clues.cleared())).unwrap()
    };
    let entries =
        [Vec::from_iter(Variant::ALL[..10].iter().copied().map(new)), graded().split_off(5)]
            .concat();
    for paper in ["a4", "a5", "b5", "legal", "6x9in", "5x8in", "11x8.5in"] {
        for (language, is_black) in [(Language::English, false), (Language::Japanese, true)] {
            let design = Design {
                paper: paper.parse().unwrap(),
                is_black,
                first_number: 101,
                ..titled("Winter", language)
            };
            let (book, rule) = (
                Volume { design: &design, entries: &entries },
                design.voice.further_rules(Variant::Killer).next().unwrap(),
            );
            let pages = texts(book);
            let page =
                pages.iter().find(|page| page.contains(&design.voice.puzzle_number(108))).unwrap();
            assert!(page.concat().replace(' ', "").contains(&rule.replace(' ', "")), "{paper}");
            assert!(pdf(&[book], &Fonts::default()).is_ok());
        }
    }
}

#[test]
fn margins_are_mirrored_and_the_gutter_grows() {
    let design = Design {
        paper: "6x9in".parse().unwrap(),
        per_page: Some(1),
        has_solutions: false,
        ..Design::new(Voice::LIBRARY)
    };
    let entries = vec![entry(&Shape::of_size(4).unwrap(), Level::Easy); 828];
    for (count, inches) in [(150, 0.375), (151, 0.5), (301, 0.625), (501, 0.75), (828, 0.875)] {
        let pages = Pages::new(Volume { design: &design, entries: &entries[..count] });
        let [odd, even] = [0, 1].map(|page| pages.within_margins(page));
        assert_eq!((odd.left, even.left), (432.0 - even.right(), 432.0 - odd.right()));
        assert!(odd.left >= inches * 72.0 && odd.left > even.left && even.left >= 18.0, "{count}");
    }
}

#[test]
fn a_variable_font_is_set_as_regular_and_bold() {
    let (mut fonts, bytes) =
        (Fonts::default(), include_bytes!("../../../tests/data/made/variable-thin.ttf"));
    fonts.chosen.push(FontFile { name: "a.ttf".into(), bytes: bytes.into(), index: 0 });
    let typeset = Typeset::new(&fonts).unwrap();
    let stem = |weight| {
        let glyph = typeset.glyphs("l", weight).unwrap()[0];
        typeset.fonts[glyph.font].1.glyph_bounding_box(glyph.id).unwrap().width()
    };
    assert_eq!([stem(Weight::Regular), stem(Weight::Bold)], [80, 140]);
    let (design, entries) = (titled("l", Language::English), graded());
    let book = pdf(&[Volume { design: &design, entries: &entries }], &fonts).unwrap();
    assert!(
        ["Stems-Regular", "Stems-Bold"]
            .iter()
            .all(|name| String::from_utf8_lossy(&book).contains(name))
    );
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
        let drawn = [BookFormat::Pdf, BookFormat::Png].map(|it| it.draw(book, 0, fonts).is_ok());
        assert_eq!(drawn[0], drawn[1]);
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
    let svg = String::from_utf8(BookFormat::Svg.draw(book, 0, &Fonts::default()).unwrap()).unwrap();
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

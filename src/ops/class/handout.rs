//! Deals puzzles out to a class, and draws each pupil's workbook and the key.

use crate::threads::map_all;

use crate::generator::disguise::{Guise, Shuffle, guises};
use crate::grid::Board;
use crate::jobs::marking::names::file_stems;
use crate::logic::rate;
use crate::render::book::{BookFormat, Credits, Design, Entry, Fonts, Volume};
use crate::render::grades::key_book::{self, KeyRow};
use crate::solver::only_solution;
use crate::words::Failure;
use rust_xlsxwriter::{Workbook, XlsxError};

pub struct Handout {
    pub names: Vec<String>,
    /// The name of each pupil's file.
    pub files: Vec<String>,
    is_disguised: bool,
    /// Pupil by pupil, and equally many for each.
    rows: Vec<KeyRow>,
}

impl Handout {
    pub fn new(names: Vec<String>, is_disguised: bool) -> Self {
        let files = file_stems(&names).into_iter().map(|stem| stem + ".xlsx").collect();
        Self { names, files, is_disguised, rows: Vec::new() }
    }

    /// How many puzzles must be made for each one on a sheet.
    pub fn demand(&self) -> usize {
        if self.is_disguised { 1 } else { self.names.len() }
    }

    /// Takes [`Handout::demand`] sound puzzles for everyone's first, as many for the second, and so on.
    pub fn deal(&mut self, puzzles: &[Board], seed: u64) {
        let versions = |(index, clues): (usize, &Board)| -> Vec<KeyRow> {
            let Some(solution) = only_solution(clues) else { return Vec::new() };
            let rated = rate(clues);
            let row = |pupil: usize, clues, solution, shuffle: Option<Shuffle>| KeyRow {
                name: self.names[pupil].clone(),
                file: self.files[pupil].clone(),
                number: index / self.demand() + 1,
                entry: Entry { clues, solution, level: rated.level, credits: Credits::default() },
                rating: rated.rating,
                shuffle,
            };
            if !self.is_disguised {
                return vec![row(index % self.demand(), clues.clone(), solution, None)];
            }
            let all = guises(clues, &solution, self.names.len(), seed.wrapping_add(index as u64));
            let disguised = |(pupil, Guise { clues, solution, shuffle })| {
                row(pupil, clues, solution, Some(shuffle))
            };
            all.into_iter().enumerate().map(disguised).collect()
        };
        let dealt = map_all(puzzles.iter().enumerate(), versions).into_iter().flatten();
        let mut dealt: Vec<(usize, KeyRow)> = (0..self.names.len()).cycle().zip(dealt).collect();
        dealt.sort_by_key(|&(pupil, _)| pupil);
        self.rows = dealt.into_iter().map(|(_, row)| row).collect();
    }

    /// The clues of every puzzle, in the key's order.
    pub fn puzzles(&self) -> impl Iterator<Item = &Board> {
        self.rows.iter().map(|row| &row.entry.clues)
    }

    /// The workbook of the pupil at this place in the list.
    pub fn worksheet(&self, pupil: usize, design: &Design) -> Result<Vec<u8>, Failure> {
        let each = self.rows.len() / self.names.len();
        let entries: Vec<Entry> =
            self.rows[pupil * each..][..each].iter().map(|row| row.entry.clone()).collect();
        let design = Design {
            owner: Some(self.names[pupil].clone()),
            has_solutions: false,
            per_page: design
                .per_page
                .or((each <= 2).then_some(each).filter(|_| entries[0].clues.shape().size() <= 12)),
            ..design.clone()
        };
        BookFormat::Workbook.draw(
            Volume { design: &design, entries: &entries },
            0,
            &Fonts::default(),
        )
    }

    pub fn key_csv(&self) -> Vec<u8> {
        key_book::csv(&self.rows)
    }

    pub fn key_workbook(&self, design: &Design) -> Result<Workbook, XlsxError> {
        key_book::workbook(&self.rows, design)
    }
}

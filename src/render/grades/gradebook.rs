//! A row for each pupil or, without a key, for each file.

use std::collections::{BTreeMap, BTreeSet};

use super::wrong_cells::WrongCells;
use crate::jobs::marking::{AnswerKey, Assignment};
use crate::jobs::{Reading, Score, Verdict};
use crate::render::Datum;
use crate::render::table::Table;
use crate::words::{GradeNote, Standing};

const HEADERS: [&str; 7] = ["name", "file", "status", "right", "wrong", "blank", "percent"];

/// Takes a run's files in order.
pub struct Gradebook {
    key: AnswerKey,
    hand_ins: Vec<HandIn>,
    passed_over: Vec<String>,
    wrong_cells: WrongCells,
}

/// What one file held.
#[derive(Default)]
struct HandIn {
    file: String,
    grids: usize,
    unmatched: usize,
    not_counted: usize,
    total: Score,
    /// By the puzzle's position in the key. Of two attempts in one file, the fuller counts.
    answered: BTreeMap<usize, Score>,
    problems: Vec<String>,
}

pub struct Grade {
    pub name: String,
    pub files: Vec<String>,
    pub standing: Standing,
    /// `None` if there was nothing to mark.
    pub score: Option<Score>,
    pub notes: Vec<GradeNote>,
}

pub struct Grades {
    pub rows: Vec<Grade>,
    pub has_pupils: bool,
    /// The files that were not read because of their names.
    pub passed_over: Vec<String>,
    pub(super) wrong_cells: WrongCells,
}

impl Gradebook {
    /// `passed_over` are the files that are not read because of their names.
    pub fn new(key: AnswerKey, passed_over: Vec<String>) -> Self {
        Self { key, hand_ins: Vec::new(), passed_over, wrong_cells: WrongCells::default() }
    }

    fn hand_in<'a>(all: &'a mut Vec<HandIn>, file: &str) -> &'a mut HandIn {
        let last = all.pop_if(|last| last.file == file);
        all.push(last.unwrap_or_else(|| HandIn { file: file.into(), ..HandIn::default() }));
        all.last_mut().expect("one has just been added")
    }

    pub fn add<'a>(&mut self, file: &str, verdicts: impl IntoIterator<Item = &'a Verdict>) {
        let hand_in = Self::hand_in(&mut self.hand_ins, file);
        for verdict in verdicts {
            if verdict.grid.location.is_no_work {
                hand_in.not_counted += 1;
                continue;
            }
            hand_in.grids += 1;
            if verdict.grid.reading == Reading::Unmatched {
                hand_in.unmatched += 1;
                continue;
            }
            let score = verdict.credit();
            hand_in.total = hand_in.total.plus(score);
            if let Some(matched) = &verdict.grid.matched {
                let kept = hand_in.answered.entry(matched.position).or_insert(score);
                *kept = if score.blank < kept.blank { score } else { *kept };
            }
            self.wrong_cells.count(verdict, hand_in.grids);
        }
    }

    /// Takes a file, or a part of one, that could not be marked.
    pub fn add_problem(&mut self, file: &str, cause: String) {
        Self::hand_in(&mut self.hand_ins, file).problems.push(cause);
    }

    pub fn finish(self) -> Grades {
        let has_pupils = self.key.has_owners();
        let rows = if has_pupils { self.by_pupil() } else { self.by_file() };
        Grades { rows, has_pupils, passed_over: self.passed_over, wrong_cells: self.wrong_cells }
    }

    /// The puzzles of an assignment that a file has no grid for: their cells as blanks, and a note.
    fn left_out(&self, assignment: &Assignment, hand_in: &HandIn) -> (Score, Option<GradeNote>) {
        let missing = assignment.puzzles.clone().filter(|it| !hand_in.answered.contains_key(it));
        let blank = missing.clone().map(|it| self.key.puzzles()[it].clues.blanks().len()).sum();
        let numbers: Vec<usize> = missing.map(|it| it - assignment.puzzles.start + 1).collect();
        (
            Score { blank, ..Score::default() },
            (!numbers.is_empty()).then_some(GradeNote::NoGridFor(numbers)),
        )
    }

    fn assignments_in(&self, hand_in: &HandIn) -> BTreeSet<usize> {
        hand_in.answered.keys().map(|&position| self.key.assignment_of(position)).collect()
    }

    fn by_file(&self) -> Vec<Grade> {
        let all = self.key.assignments();
        // Where no file answers even half of them, the puzzles were a stock to choose from.
        let was_set_whole = |assignment: &Assignment| {
            let answered = |it: &HandIn| it.answered.range(assignment.puzzles.clone()).count();
            self.hand_ins.iter().any(|it| answered(it) * 2 >= assignment.puzzles.len())
        };
        let whole: Vec<bool> = all.iter().map(was_set_whole).collect();
        let grade = |hand_in: &HandIn| {
            let mut grade = Grade::of_unmarked(stem(&hand_in.file), hand_in);
            if hand_in.grids > 0 {
                let mut total = hand_in.total;
                let set = if all.len() == 1 { [0].into() } else { self.assignments_in(hand_in) };
                for assignment in set.into_iter().filter(|&at| whole[at]) {
                    let (blanks, note) = self.left_out(&all[assignment], hand_in);
                    total = total.plus(blanks);
                    grade.notes.extend(note);
                }
                (grade.standing, grade.score) = (Standing::Marked, Some(total));
            }
            grade
        };
        self.hand_ins.iter().map(grade).collect()
    }

    fn by_pupil(&self) -> Vec<Grade> {
        let mut handed_in = vec![Vec::new(); self.key.assignments().len()];
        let mut strays = Vec::new();
        for hand_in in &self.hand_ins {
            let mut owners = self.assignments_in(hand_in);
            if owners.is_empty() {
                owners.extend(self.key.assignment_named_in(&hand_in.file));
            }
            owners.iter().for_each(|&owner| handed_in[owner].push(hand_in));
            strays.extend(owners.is_empty().then(|| Grade::of_unmarked("", hand_in)));
        }
        let pupils = handed_in.iter().enumerate();
        let mut rows: Vec<Grade> = pupils.map(|(pupil, files)| self.pupil(pupil, files)).collect();
        if rows.iter().any(|row| row.score.is_none()) {
            for file in &self.passed_over {
                let row = self.key.assignment_named_in(file).map(|pupil| &mut rows[pupil]);
                if let Some(row) = row.filter(|row| row.score.is_none()) {
                    row.notes.push(GradeNote::PassedOver(file.clone()));
                }
            }
        }
        rows.extend(strays);
        rows
    }

    fn pupil(&self, pupil: usize, files: &[&HandIn]) -> Grade {
        let assignment = &self.key.assignments()[pupil];
        let name = assignment.owner.as_deref().unwrap_or_default();
        let theirs = |hand_in: &HandIn| -> Vec<(usize, Score)> {
            let answered = hand_in.answered.range(assignment.puzzles.clone());
            answered.map(|(&position, &score)| (position, score)).collect()
        };
        let mut marked: Vec<&HandIn> =
            files.iter().copied().filter(|it| !theirs(it).is_empty()).collect();
        if marked.is_empty() {
            let missing = Grade {
                standing: Standing::Missing,
                files: Vec::new(),
                ..Grade::of_unmarked(name, &HandIn::default())
            };
            return files.first().map_or(missing, |first| Grade::of_unmarked(name, first));
        }
        // A puzzle that came back twice is marked in the file that bears the pupil's name, or else the better.
        if marked.len() > 1 {
            marked.sort_by_cached_key(|hand_in| {
                let is_named = self.key.assignment_named_in(&hand_in.file) == Some(pupil);
                let right: usize = theirs(hand_in).iter().map(|(_, score)| score.right).sum();
                std::cmp::Reverse((is_named, right))
            });
        }
        let attempts: Vec<(usize, Score)> = marked.iter().rev().flat_map(|it| theirs(it)).collect();
        let together = HandIn { answered: attempts.iter().copied().collect(), ..HandIn::default() };
        let is_duplicate = together.answered.len() < attempts.len();
        let (blanks, no_grid) = self.left_out(assignment, &together);
        let mut notes =
            Vec::from_iter(is_duplicate.then(|| GradeNote::CameTwice(marked[0].file.clone())));
        notes.extend(no_grid.into_iter().chain(marked.iter().flat_map(|it| it.notes())));
        for hand_in in &marked {
            let named = self.key.assignment_named_in(&hand_in.file).filter(|&it| it != pupil);
            let other = named.and_then(|named| self.key.assignments()[named].owner.clone());
            notes.extend(other.filter(|other| other != name).map(GradeNote::UnderTheNameOf));
        }
        Grade {
            name: name.into(),
            files: marked.iter().map(|hand_in| hand_in.file.clone()).collect(),
            standing: if is_duplicate { Standing::Duplicate } else { Standing::Marked },
            score: Some(together.answered.into_values().fold(blanks, Score::plus)),
            notes,
        }
    }
}

fn stem(path: &str) -> &str {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

impl HandIn {
    fn notes(&self) -> impl Iterator<Item = GradeNote> {
        let unmatched = (self.unmatched > 0).then_some(GradeNote::Unmatched(self.unmatched));
        let not_counted = (self.not_counted > 0).then_some(GradeNote::NotCounted(self.not_counted));
        unmatched
            .into_iter()
            .chain(not_counted)
            .chain(self.problems.iter().cloned().map(GradeNote::Problem))
    }
}

impl Grade {
    fn of_unmarked(name: &str, hand_in: &HandIn) -> Self {
        let (files, notes) = (vec![hand_in.file.clone()], hand_in.notes().collect());
        Self { name: name.into(), files, standing: Standing::Unreadable, score: None, notes }
    }

    /// The share of the cells that are right.
    pub fn percent(&self) -> Option<f64> {
        self.score.map(|score| 100.0 * score.right as f64 / score.cells().max(1) as f64)
    }
}

impl Grades {
    pub(super) fn table(&self) -> Table<'_> {
        let rows = self.rows.iter().map(|grade| {
            let count = |of: fn(Score) -> usize| {
                Datum::maybe(grade.score, |it| Datum::Count(of(it) as u64))
            };
            vec![
                Datum::text(&grade.name),
                Datum::list(&grade.files, Datum::text),
                Datum::text(grade.standing.name()),
                count(|score| score.right),
                count(|score| score.wrong),
                count(|score| score.blank),
                Datum::maybe(grade.percent(), |percent| Datum::Decimal(percent, 1)),
            ]
        });
        Table { headers: HEADERS.into(), rows: rows.collect() }
    }

    pub fn to_csv(&self) -> Vec<u8> {
        self.table().into_csv()
    }

    /// Of those that have been marked.
    pub fn mean_percent(&self) -> Option<f64> {
        let percents: Vec<f64> = self.rows.iter().filter_map(Grade::percent).collect();
        (!percents.is_empty()).then(|| percents.iter().sum::<f64>() / percents.len() as f64)
    }

    /// The standings that occur, with their counts.
    pub fn standings(&self) -> impl Iterator<Item = (Standing, usize)> {
        let count =
            |standing| (standing, self.rows.iter().filter(|it| it.standing == standing).count());
        Standing::ALL.iter().copied().map(count).filter(|&(_, count)| count > 0)
    }
}

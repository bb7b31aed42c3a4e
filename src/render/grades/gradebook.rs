//! A run's marks: a row for each pupil or, without a key, for each file.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use super::hand_in::{HandIn, Submission};
use super::wrong_cells::WrongCells;
use crate::jobs::marking::names::Searchable;
use crate::jobs::marking::sender::Sender;
use crate::jobs::marking::{AnswerKey, Assignment};
use crate::jobs::{Score, Verdict};
use crate::words::{Advice, GradeNote, Standing, words_of_any_language};

/// Takes a run's files in order.
pub struct Gradebook {
    key: AnswerKey,
    hand_ins: Vec<HandIn>,
    passed_over: Vec<String>,
    /// Those of the grids that no key describes.
    wrong_cells: WrongCells,
}

pub struct Grade {
    pub name: String,
    pub files: Vec<String>,
    pub standing: Standing,
    /// By the puzzle's number, or under 0 for all of a file.
    pub attempts: BTreeMap<usize, Submission>,
    /// How many blanks each puzzle has that was set, by its number, unless `attempts` counts it under 0.
    pub due: BTreeMap<usize, usize>,
    /// A score that the gradebook has already, and that stands.
    pub standing_score: Option<Score>,
    pub remarks: Vec<GradeNote>,
    /// Checksums of what was set, and of whom this is about. They tie the row to its later versions.
    pub identity: (u32, u32),
}

pub struct Grades {
    pub rows: Vec<Grade>,
    pub key: AnswerKey,
    /// The files that were not read because of their names.
    pub passed_over: Vec<String>,
    pub seem_of_another_key: bool,
    pub(super) wrong_cells: WrongCells,
}

impl Gradebook {
    /// `passed_over` are the files that are not read because of their names.
    pub fn new(key: AnswerKey, passed_over: Vec<String>) -> Self {
        Self { key, hand_ins: Vec::new(), passed_over, wrong_cells: WrongCells::default() }
    }

    /// Grids that were typed in have no file, and each stands alone.
    fn hand_in<'a>(all: &'a mut Vec<HandIn>, file: &str) -> &'a mut HandIn {
        let last = all.pop_if(|last| last.file == file && !file.is_empty());
        all.push(last.unwrap_or_else(|| HandIn { file: file.into(), ..HandIn::default() }));
        all.last_mut().expect("one has just been added")
    }

    /// `time` is when the file was saved.
    pub fn add(&mut self, file: &str, time: u128, verdicts: &[Verdict]) {
        let hand_in = Self::hand_in(&mut self.hand_ins, file);
        hand_in.time = time;
        for verdict in verdicts {
            if hand_in.add(verdict) && self.key.is_empty() {
                self.wrong_cells.count(
                    &verdict.grid.clues,
                    None,
                    hand_in.grids,
                    verdict.mistakes().iter(),
                );
            }
        }
    }

    /// Takes a file, or a part of one, that could not be marked.
    pub fn add_problem(&mut self, file: &str, cause: String) {
        Self::hand_in(&mut self.hand_ins, file).problems.push(cause);
    }

    pub fn finish(self) -> Grades {
        let rows = if self.key.has_owners() { self.by_pupil() } else { self.by_file() };
        let with_grids = self.hand_ins.iter().filter(|it| it.grids > 0);
        let seem_of_another_key = with_grids.clone().filter(|it| it.unmatched == it.grids).count()
            * 2
            > with_grids.count();
        let Self { key, passed_over, wrong_cells, .. } = self;
        Grades { rows, key, passed_over, seem_of_another_key, wrong_cells }
    }

    fn due(&self, assignment: &Assignment) -> impl Iterator<Item = (usize, usize)> {
        let puzzles = &self.key.puzzles()[assignment.puzzles.clone()];
        (1..).zip(puzzles.iter().map(|puzzle| puzzle.clues.blanks().len()))
    }

    fn by_file(&self) -> Vec<Grade> {
        let all = self.key.assignments();
        // Where no file answers even half of them, the puzzles were a stock to choose from.
        let was_set_whole = |assignment: &Assignment| {
            let answered = |it: &HandIn| it.answered.range(assignment.puzzles.clone()).count();
            self.hand_ins.iter().any(|it| answered(it) * 2 >= assignment.puzzles.len())
        };
        let (whole, set): (Vec<bool>, _) =
            (all.iter().map(was_set_whole).collect(), self.key.checksum());
        let grade = |(name, mut versions): (String, Vec<&HandIn>)| {
            versions.sort_by_cached_key(|it| Reverse((it.grids > 0, it.lateness())));
            let hand_in = versions[0];
            let mut grade = Grade::of_unmarked(&name, hand_in);
            grade.identity = (
                if all.is_empty() { hand_in.puzzles } else { set },
                Searchable::new(&name).checksum(),
            );
            grade
                .remarks
                .extend((versions.len() > 1).then(|| GradeNote::Latest(hand_in.file.clone())));
            if hand_in.grids > 0 {
                let mut total = hand_in.total.clone();
                let set = if all.len() == 1 { vec![0] } else { hand_in.assignments(&self.key) };
                for assignment in set.into_iter().filter(|&at| whole[at]).map(|at| &all[at]) {
                    let is_lacking = |it: &(usize, _)| {
                        !hand_in.answered.contains_key(&(assignment.puzzles.start + it.0 - 1))
                    };
                    let (numbers, blanks): (Vec<_>, Vec<_>) =
                        self.due(assignment).filter(is_lacking).unzip();
                    total.score.blank += blanks.iter().sum::<usize>();
                    grade
                        .remarks
                        .extend((!numbers.is_empty()).then_some(GradeNote::NoGridFor(numbers)));
                }
                (grade.standing, grade.attempts) = (Standing::Marked, [(0, total)].into());
            }
            grade
        };
        self.by_name().into_iter().map(grade).collect()
    }

    /// The files of each person, where only their paths tell who that is.
    fn by_name(&self) -> Vec<(String, Vec<&HandIn>)> {
        static COMMON: LazyLock<Vec<&str>> =
            LazyLock::new(|| words_of_any_language("header-common-file"));
        // How many folders have a file of each name, and how many files each title after a name.
        let (mut folders, mut titles) = (HashMap::<_, Vec<_>>::new(), HashMap::<_, usize>::new());
        for (folder, stem) in self.hand_ins.iter().map(|it| folder_and_stem(&it.file)) {
            let known = folders.entry(stem).or_default();
            known.extend((known.len() < 2 && !known.contains(&folder)).then_some(folder));
            *titles.entry(stem.split_once(" - ").map(|it| it.1)).or_default() += 1;
        }
        let (mut groups, mut places) = (Vec::<(String, Vec<_>)>::new(), HashMap::new());
        let mut files = HashMap::<String, Vec<&str>>::new();
        for hand_in in &self.hand_ins {
            let (folder, stem) = folder_and_stem(&hand_in.file);
            let word = stem.trim_matches(|it: char| !it.is_alphabetic()).to_lowercase();
            let is_common = folders[stem].len() > 1
                || COMMON.contains(&&*word) && !stem.ends_with(char::is_numeric);
            let is_folder = !folder.is_empty() && !folder.contains('.');
            let (name, is_certain) = match (Sender::of(&hand_in.file), stem.split_once(" - ")) {
                (Some(sender), _) => (sender.name, true),
                (_, Some((name, title))) if titles[&Some(title)] > 1 => (name.into(), true),
                _ if is_common && is_folder => (folder.into(), false),
                _ => (stem.into(), false),
            };
            // Other files of one name may be other people's, unless one is the mended copy of the other.
            let original = hand_in.file.split(".checked").next().unwrap_or_default();
            let namesakes = files.entry(name.clone()).or_default();
            let is_its = |it: &&str| {
                is_certain
                    || it.starts_with(original)
                        && (original != hand_in.file || it.len() == original.len())
                    || original.starts_with(&format!("{it}."))
            };
            let nth = namesakes.iter().position(is_its).unwrap_or_else(|| {
                namesakes.push(original);
                namesakes.len() - 1
            });
            let name = if nth == 0 { name } else { format!("{name} ({})", nth + 1) };
            let place = *places.entry(name.clone()).or_insert(groups.len());
            groups.extend((place == groups.len()).then(|| (name, Vec::new())));
            groups[place].1.push(hand_in);
        }
        groups
    }

    /// A file is its sender's, or else that of the pupil whose puzzles it has, or else whose name.
    fn by_pupil(&self) -> Vec<Grade> {
        let (key, set) = (&self.key, self.key.checksum());
        let (mut handed_in, mut strays) = (vec![Vec::new(); key.assignments().len()], Vec::new());
        for hand_in in &self.hand_ins {
            let sender = hand_in.sender(key);
            let mut owners = sender.map_or_else(|| hand_in.assignments(key), |sender| vec![sender]);
            if owners.is_empty() {
                owners.extend(key.assignment_named_in(&hand_in.file));
                let identity = (set, crc32fast::hash(folder_and_stem(&hand_in.file).1.as_bytes()));
                strays.extend(
                    owners
                        .is_empty()
                        .then(|| Grade { identity, ..Grade::of_unmarked("", hand_in) }),
                );
            }
            owners.iter().for_each(|&owner| handed_in[owner].push((hand_in, sender.is_some())));
        }
        let grade = |(pupil, files): (usize, Vec<_>)| Grade {
            identity: (set, key.checksum_of(pupil)),
            ..self.pupil(pupil, files)
        };
        let mut rows: Vec<Grade> = handed_in.into_iter().enumerate().map(grade).collect();
        for file in &self.passed_over {
            let row = key.assignment_named_in(file).map(|pupil| &mut rows[pupil]);
            if let Some(row) = row.filter(|row| row.standing == Standing::Missing) {
                row.remarks.push(GradeNote::PassedOver(file.clone()));
            }
        }
        rows.extend(strays);
        rows
    }

    /// Each file comes with whether the pupil is known to have sent it.
    fn pupil(&self, pupil: usize, mut files: Vec<(&HandIn, bool)>) -> Grade {
        let (key, assignment) = (&self.key, &self.key.assignments()[pupil]);
        let name = &assignment.label;
        let owner = |other: usize| {
            Some(key.assignments()[other].label.clone())
                .filter(|_| key.assignments()[other].owner != assignment.owner)
        };
        let named = |it: &HandIn| key.assignment_named_in(&it.file);
        // What was typed in from paper is surely theirs too.
        let sureness = |&(it, is_sent): &(&HandIn, bool)| match is_sent || it.file.is_empty() {
            true => 2,
            false => u8::from(named(it) == Some(pupil)),
        };
        files.sort_by_cached_key(|file| Reverse((sureness(file).min(1), file.0.lateness())));
        let mut grade = Grade::of_unmarked(name, &HandIn::default());
        (grade.files, grade.standing, grade.due) =
            (Vec::new(), Standing::Missing, self.due(assignment).collect());
        let mut counted = None;
        for file @ &(hand_in, is_sent) in &files {
            let mut is_repeat = false;
            for (position, attempt) in hand_in.answered.range(assignment.puzzles.clone()) {
                let number = position - assignment.puzzles.start + 1;
                is_repeat |= grade.attempts.contains_key(&number);
                grade.attempts.entry(number).or_insert_with(|| attempt.clone());
                counted = counted.or(Some(hand_in));
            }
            grade.standing = match (grade.standing, counted.filter(|_| is_repeat)) {
                (_, Some(first)) if sureness(file) == 0 => {
                    grade.remarks.push(GradeNote::CameTwice(first.file.clone()));
                    Standing::Duplicate
                }
                (standing, Some(first)) => {
                    grade.remarks.push(GradeNote::Latest(first.file.clone()));
                    standing
                }
                (Standing::Missing | Standing::Unreadable, _) if hand_in.answered.is_empty() => {
                    Standing::Unreadable
                }
                (Standing::Missing | Standing::Unreadable, _) => Standing::Marked,
                (standing, _) => standing,
            };
            let others = hand_in.assignments(key).into_iter().filter(|_| is_sent).filter_map(owner);
            grade.remarks.extend(hand_in.notes().chain(others.map(GradeNote::PuzzlesOf)));
            let other = named(hand_in).and_then(owner).filter(|_| !is_sent);
            grade.remarks.extend(other.map(GradeNote::UnderTheNameOf));
            grade.files.extend(Some(hand_in.file.clone()).filter(|file| !file.is_empty()));
        }
        let mut said = Vec::new();
        grade.remarks.retain(|note| {
            !said.contains(note) && {
                said.push(note.clone());
                true
            }
        });
        grade
    }
}

/// The stem is without the word that a marked copy has gained.
fn folder_and_stem(path: &str) -> (&str, &str) {
    let mut parts = path.rsplit(['/', '\\']);
    let name = parts.next().unwrap_or(path);
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    (parts.next().unwrap_or_default(), stem.trim_end_matches(".checked"))
}

impl Grade {
    fn of_unmarked(name: &str, hand_in: &HandIn) -> Self {
        let (attempts, due, standing_score, identity) = Default::default();
        let (files, remarks) = (vec![hand_in.file.clone()], hand_in.notes().collect());
        let standing = Standing::Unreadable;
        Self {
            name: name.into(),
            files,
            standing,
            attempts,
            due,
            standing_score,
            remarks,
            identity,
        }
    }

    fn lacking(&self) -> impl Iterator<Item = (&usize, &usize)> {
        self.due.iter().filter(|(number, _)| !self.attempts.contains_key(number))
    }

    pub fn is_marked(&self) -> bool {
        matches!(self.standing, Standing::Marked | Standing::Duplicate)
    }

    /// `None` if there was nothing to mark. A puzzle with no grid counts as blanks.
    pub fn score(&self) -> Option<Score> {
        let blanks =
            Score { blank: self.lacking().map(|(_, blanks)| blanks).sum(), ..Score::default() };
        let summed = || self.attempts.values().map(|it| it.score).fold(blanks, Score::plus);
        self.standing_score.or_else(|| self.is_marked().then(summed))
    }

    /// The share of the cells that are right.
    pub fn percent(&self) -> Option<f64> {
        self.score().map(|score| 100.0 * score.right as f64 / score.cells().max(1) as f64)
    }

    pub fn notes(&self) -> Vec<GradeNote> {
        let numbers: Vec<usize> = self.lacking().map(|(&number, _)| number).collect();
        let is_due = self.is_marked() && self.standing_score.is_none() && !numbers.is_empty();
        self.remarks
            .iter()
            .cloned()
            .chain(is_due.then_some(GradeNote::NoGridFor(numbers)))
            .collect()
    }

    pub fn advice(&self) -> Option<Advice> {
        Advice::first_of(self.attempts.values().map(|attempt| attempt.advice.clone()))
    }
}

impl Grades {
    /// Of those that have been marked.
    pub fn mean_percent(&self) -> Option<f64> {
        mean(self.rows.iter().filter_map(Grade::percent))
    }

    /// The standings that occur, with their counts.
    pub fn standings(&self) -> impl Iterator<Item = (Standing, usize)> {
        let count =
            |standing| (standing, self.rows.iter().filter(|it| it.standing == standing).count());
        Standing::ALL.iter().copied().map(count).filter(|&(_, count)| count > 0)
    }
}

pub(super) fn mean(numbers: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = numbers.fold((0.0, 0.0), |(sum, count), number| (sum + number, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

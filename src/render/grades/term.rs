//! Adds a run's marks to those that the gradebook has already.

use std::collections::{HashMap, HashSet};

use super::gradebook::{Grade, Grades};
use super::marks_table::{Heading, MarksTable};
use super::overview::Overview;
use super::trace::Trace;
use crate::formats::kept::KeptSheet;
use crate::jobs::Score;
use crate::jobs::marking::KeyPuzzle;
use crate::jobs::marking::names::Searchable;
use crate::render::Datum;
use crate::words::{GradeNote, Label, Say, Standing, Voice};

/// A whole gradebook.
pub struct Term {
    pub(super) marks: MarksTable,
    pub(super) overview: Overview,
    /// The teacher's own sheets.
    pub(super) others: Vec<KeptSheet>,
    /// That of the latest run.
    pub assignment: String,
}

impl Term {
    /// `None` if the sheets are no gradebook's. No sheets at all are a new one.
    pub fn of(mut sheets: Vec<KeptSheet>) -> Option<Self> {
        let old = match sheets.iter().position(|sheet| MarksTable::header_of(sheet).is_some()) {
            Some(position) => sheets.remove(position),
            None => sheets.is_empty().then(KeptSheet::default)?,
        };
        let marks = MarksTable::new(old);
        let overview = sheets.iter().position(Overview::is_on).map(|at| sheets.remove(at));
        let redrawn = [Label::Chart, Label::OftenWrong].map(Label::in_any_language).concat();
        sheets.retain(|sheet| !sheet.is_ours && !redrawn.contains(&&*sheet.name));
        let overview = Overview::new(overview.unwrap_or_default(), &marks);
        Some(Self { marks, overview, others: sheets, assignment: String::new() })
    }

    /// Enters the grades, and gives each what the gradebook then says of it. `title` names a new assignment.
    ///
    /// With `force`, a version that was marked before takes the place of a later one.
    pub fn add(&mut self, grades: &mut Grades, title: &str, force: bool, voice: Voice) {
        let sets: HashSet<u32> =
            grades.rows.iter().map(|it| it.identity.0).filter(|&it| it != 0).collect();
        let traces: Vec<(u32, Trace)> =
            self.marks.rows().filter_map(|row| Some((row, self.marks.trace(row)?))).collect();
        let assignment_in = |row: u32| self.marks.text(row, Heading::Assignment);
        let known = traces.iter().find(|(_, trace)| sets.contains(&trace.identity.0));
        let known = known.map(|&(row, _)| assignment_in(row));
        let is_of_it = |(row, trace): &(u32, Trace)| {
            sets.contains(&trace.identity.0)
                || grades.key.is_empty() && Some(assignment_in(*row)) == known
        };
        let mut rows: HashMap<u32, u32> =
            traces.into_iter().filter(is_of_it).map(|(row, it)| (it.identity.1, row)).collect();
        let is_new = known.is_none();
        self.assignment = known.unwrap_or_else(|| self.free_name(title));
        if is_new {
            rows = self.rows_from_before_records(grades, voice);
        }
        for grade in &mut grades.rows {
            let row = rows.get(&grade.identity.1).copied();
            let row = row.unwrap_or_else(|| self.marks.add_row());
            self.enter(grade, row, force, voice);
        }
        for row in self.marks.rows() {
            if self.marks.text(row, Heading::Assignment).is_empty()
                && self.marks.standing(row).is_some()
            {
                self.marks.set(row, Heading::Assignment, Datum::text(voice.label(Label::Earlier)));
            }
        }
        self.note_percents();
        self.count_wrong_cells(grades);
    }

    /// By these, the next run tells a mark that is typed over on the overview from one that is changed here.
    fn note_percents(&mut self) {
        for row in self.marks.rows() {
            let tenths =
                self.marks.number(row, Heading::Percent).map(|it| (it * 10.0).round() as usize);
            if let Some(mut trace) = self.marks.trace(row).filter(|it| it.tenths != tenths) {
                trace.tenths = tenths;
                self.marks.set(row, Heading::Record, Datum::text(trace.to_string()));
            }
        }
    }

    fn free_name(&self, title: &str) -> String {
        let taken: HashSet<String> =
            self.marks.rows().map(|row| self.marks.text(row, Heading::Assignment)).collect();
        let numbered = (2..).map(|number| format!("{title} ({number})"));
        std::iter::once(title.to_owned())
            .chain(numbered)
            .find(|it| !taken.contains(it))
            .unwrap_or_default()
    }

    /// The rows of a gradebook of format 2, by whom each is about, if they are of these very puzzles.
    /// Only their names and numbers can tell.
    fn rows_from_before_records(&self, grades: &Grades, voice: Voice) -> HashMap<u32, u32> {
        let marks = &self.marks;
        let is_old = |&row: &u32| {
            let assignment = marks.text(row, Heading::Assignment);
            marks.trace(row).is_none()
                && marks.standing(row).is_some()
                && (assignment.is_empty() || assignment == voice.label(Label::Earlier))
        };
        let mut by_name: HashMap<u32, Vec<u32>> = HashMap::new();
        for row in marks.rows().rev().filter(is_old) {
            by_name
                .entry(Searchable::new(&marks.text(row, Heading::Name)).checksum())
                .or_default()
                .push(row);
        }
        let owners: HashMap<&str, &Option<String>> =
            grades.key.assignments().iter().map(|it| (&*it.label, &it.owner)).collect();
        let owner = |grade: &Grade| {
            owners.get(&*grade.name).map_or(grade.named().map(Into::into), |&it| it.clone())
        };
        let row_of = |grade| {
            Some((grade, by_name.get_mut(&Searchable::new(&owner(grade)?).checksum())?.pop()?))
        };
        let pairs: Vec<(&Grade, u32)> = grades.rows.iter().filter_map(row_of).collect();
        let scored: Vec<(&Grade, Score)> =
            pairs.iter().filter_map(|&(grade, row)| Some((grade, marks.score(row)?))).collect();
        let cells = |grade: &Grade| grade.score().map_or(grade.due.values().sum(), Score::cells);
        // An altered clue counts as a cell more.
        let fits = scored.iter().filter(|(grade, old)| cells(grade) == old.cells()).count();
        let again = || scored.iter().filter_map(|&(grade, old)| Some(grade.score()? == old));
        let is_same_work = again().count() <= 1
            || again().filter(|&is_same| is_same).count() * 2 >= again().count();
        let are_its = fits * 5 >= scored.len() * 4 && !scored.is_empty() && is_same_work;
        pairs.into_iter().filter(|_| are_its).map(|(grade, row)| (grade.identity.1, row)).collect()
    }

    fn enter(&mut self, grade: &mut Grade, row: u32, force: bool, voice: Voice) {
        let (trace, marks) = (self.marks.trace(row), &mut self.marks);
        let has_marks = marks.number(row, Heading::Percent).is_some() || marks.score(row).is_some();
        let is_new = row >= marks.first_new_row;
        let old = trace.as_ref().map(|trace| trace.attempts.clone()).unwrap_or_default();
        let mut has_news = is_new
            || !has_marks
                && grade.standing != Standing::Missing
                && Some(grade.standing) != marks.standing(row);
        let (came, mut keeps_some) = (std::mem::replace(&mut grade.attempts, old), false);
        for (number, attempt) in &mut grade.attempts {
            keeps_some |= !came.contains_key(number) && !attempt.is_untouched();
        }
        for (number, mut attempt) in came {
            let Some(known) = grade.attempts.get_mut(&number) else {
                has_news |= !(has_marks && attempt.is_untouched());
                grade.attempts.insert(number, attempt);
                continue;
            };
            let is_earlier =
                known.versions.contains(&attempt.versions[0]) || attempt.is_untouched();
            if known.versions.last() == attempt.versions.last() {
                known.advice = attempt.advice;
            } else if is_earlier && !force {
                grade.remarks.push(GradeNote::LaterStands);
            } else {
                attempt.versions.splice(..0, known.versions.drain(..));
                (*known, has_news) = (attempt, true);
            }
        }
        grade.remarks.dedup();
        let old_files = marks.text(row, Heading::File);
        let old_files = old_files
            .split("; ")
            .filter(|it| !it.is_empty() && !grade.files.iter().any(|new| new == it));
        let old_files: Vec<String> = old_files.map(Into::into).collect();
        if has_news {
            grade.files.extend(old_files.into_iter().filter(|_| keeps_some));
            return self.write(grade, row, &trace.unwrap_or_default(), voice);
        }
        if trace.is_none() {
            marks.set(row, Heading::Assignment, Datum::text(self.assignment.clone()));
            let trace = Trace::new(grade.identity, "", Default::default());
            marks.set(row, Heading::Record, Datum::text(trace.to_string()));
        }
        grade.standing_score = marks.score(row).filter(|&score| Some(score) != grade.score());
        let standing = marks.standing(row).filter(|&it| !has_marks || it == Standing::Duplicate);
        grade.standing =
            standing.unwrap_or(if has_marks { Standing::Marked } else { grade.standing });
    }

    fn write(&mut self, grade: &Grade, row: u32, old: &Trace, voice: Voice) {
        let marks = &mut self.marks;
        let notes: Vec<String> = grade.notes().iter().map(|note| note.say(voice)).collect();
        let (ours, typed) = (notes.join("; "), marks.text(row, Heading::Notes));
        let notes = [&*ours, old.teachers_part(&typed)].into_iter().filter(|it| !it.is_empty());
        let count =
            |of: fn(Score) -> usize| Datum::maybe(grade.score(), |it| Datum::Count(of(it) as u64));
        let trace = Trace::new(grade.identity, &ours, grade.attempts.clone());
        for (heading, datum) in [
            (Heading::File, Datum::text(grade.files.join("; "))),
            (Heading::Status, Datum::text(grade.standing.name())),
            (Heading::Right, count(|score| score.right)),
            (Heading::Wrong, count(|score| score.wrong)),
            (Heading::Blank, count(|score| score.blank)),
            (Heading::Percent, Datum::maybe(grade.percent(), |percent| Datum::Decimal(percent, 1))),
            (Heading::Assignment, Datum::text(self.assignment.clone())),
            (Heading::Notes, Datum::text(Vec::from_iter(notes).join("; "))),
            (Heading::LookAgain, Datum::maybe(grade.advice(), |it| Datum::text(it.say(voice)))),
            (Heading::Record, Datum::text(trace.to_string())),
        ] {
            marks.set(row, heading, datum);
        }
        // The teacher may have put the name right.
        if marks.text(row, Heading::Name).is_empty() {
            marks.set(row, Heading::Name, Datum::text(grade.name.clone()));
        }
    }

    /// Over all that has been marked against the key, in this run or before.
    fn count_wrong_cells(&self, Grades { key, wrong_cells, .. }: &mut Grades) {
        let puzzle = |position: usize| {
            let puzzle = key.puzzles().get(position)?;
            Some((&puzzle.clues, puzzle.shuffle.as_deref(), key.number_of(position)))
        };

        for (position, KeyPuzzle { clues, shuffle }) in
            key.puzzles().iter().enumerate().filter(|it| it.1.shuffle.is_some())
        {
            let counted = wrong_cells.meet(clues, shuffle.as_deref(), key.number_of(position));
            if let Some(counted) = counted.filter(|it| it.whose.is_empty()) {
                counted.whose = key.assignments()[key.assignment_of(position)].label.clone();
            }
        }
        let set = key.checksum();
        let traces = self.marks.rows().filter_map(|row| self.marks.trace(row));
        let attempts =
            traces.filter(|it| it.identity.0 == set).flat_map(|it| it.attempts.into_values());
        for (position, cells) in attempts.flat_map(|attempt| attempt.grids) {
            if let Some((clues, shuffle, number)) = puzzle(position) {
                wrong_cells.count(clues, shuffle, number, cells.into_iter());
            }
        }
    }

    pub fn to_csv(&self) -> Vec<u8> {
        self.marks.to_csv()
    }
}

impl Grade {
    /// `None` for a file that is no one's.
    fn named(&self) -> Option<&str> {
        Some(&*self.name).filter(|name| !name.is_empty())
    }
}

//! Finds the records in JSON of any layout, and puts each puzzle together with its answers.

use std::borrow::Cow;

use super::chat;
use super::record::{Entry, Home, Record, WRAPPED, is_ours};
use super::values::{Member, elements, members, spelled_grid};
use crate::formats::Limit;
use crate::sheet::{ColumnRole, PuzzleString};

/// How many keys back an answer's puzzle is looked for.
const REACH: usize = 64;

/// What a value comes to.
enum Holding<'a> {
    /// One field, which may be a grid.
    Flat(Entry<'a>),
    Records(Vec<Record<'a>>),
}

/// A value that stands by itself always gives a row, so that no line of JSON Lines goes unanswered.
pub fn of_top_value(json: &str) -> Vec<Record<'_>> {
    let records = of_value(json, 0);
    if records.is_empty() { vec![without_grid(json)] } else { records }
}

pub fn of_value(json: &str, depth: usize) -> Vec<Record<'_>> {
    match holding("".into(), json, depth) {
        Holding::Flat(entry) => {
            Vec::from_iter(entry.grid().map(|it| Record::bare(entry, Some(it))))
        }
        Holding::Records(records) => records,
    }
}

fn without_grid(json: &str) -> Record<'_> {
    if !json.starts_with('{') {
        return Record::bare(Entry::new("", json), None);
    }
    let members = members(json);
    let entries = members.iter().map(|member| Entry::new(member.name(), member.value)).collect();
    Record { entries, home: Home::Object(json, members), grid: None }
}

fn holding<'a>(name: Cow<'a, str>, json: &'a str, depth: usize) -> Holding<'a> {
    let records = match json.as_bytes()[0] {
        b'[' | b'{' if Limit::JsonDepth.check(depth).is_err() => {
            vec![Record::line(json, Some("recursion limit exceeded"))]
        }
        b'{' => of_object(json, depth + 1),
        b'[' => {
            let elements = elements(json);
            match spelled_grid(&elements) {
                // Zeros and ones only say which cells are clues.
                Some(mask) if !mask.contains(|cell| !".1".contains(cell)) => {
                    return Holding::Flat(Entry { name, json, text: "".into() });
                }
                Some(cells) => return Holding::Flat(Entry { name, json, text: cells.into() }),
                None => match chat::record(json, &elements) {
                    Some(chat) => vec![chat],
                    None => paired(of_elements(&elements, depth + 1)),
                },
            }
        }
        _ => Vec::new(),
    };
    if records.is_empty() {
        Holding::Flat(Entry::new(name, json))
    } else {
        Holding::Records(records)
    }
}

/// An element that is like the puzzles round it gives a row too, and so is reported.
pub fn of_elements<'a>(elements: &[&'a str], depth: usize) -> Vec<Record<'a>> {
    let each: Vec<Vec<Record<'a>>> = elements.iter().map(|it| of_value(it, depth)).collect();
    let is_usual = ['{', '[', '"'].map(|kind| {
        let alike = || elements.iter().zip(&each).filter(|(json, _)| json.starts_with(kind));
        let puzzles = alike().filter(|(_, records)| records.len() == 1).count();
        (puzzles > 0 && kind == '{' || puzzles * 2 > alike().count()).then_some(kind)
    });
    let mut all = Vec::with_capacity(each.len());
    for (json, records) in elements.iter().zip(each) {
        let is_faulty = records.is_empty() && is_usual.contains(&json.chars().next());
        all.extend(records.into_iter().chain(is_faulty.then(|| without_grid(json))));
    }
    all
}

/// An array may be one record, as in `[id, puzzle, solution]`.
fn paired(records: Vec<Record<'_>>) -> Vec<Record<'_>> {
    match <[Record<'_>; 2]>::try_from(records) {
        Ok([first, second])
            if first.is_bare() && second.is_bare() && kinship(&first, &second).is_some() =>
        {
            let is_reversed = digits(&first) > digits(&second);
            let (mut puzzle, answers) = if is_reversed { (second, first) } else { (first, second) };
            puzzle.absorb("answer", answers);
            vec![puzzle]
        }
        Ok(both) => both.into(),
        Err(records) => records,
    }
}

fn of_object(json: &str, depth: usize) -> Vec<Record<'_>> {
    let members = members(json);
    if let Some(wrapped) = members.iter().find(|member| member.name() == WRAPPED) {
        let mut records = of_value(wrapped.value, depth);
        if records.len() > 1 {
            return records;
        }
        let mut record = records.pop().unwrap_or_else(|| without_grid(wrapped.value));
        let others = members.iter().filter(|member| member.name() != WRAPPED);
        record.entries.extend(others.map(|member| Entry::new(member.name(), member.value)));
        return vec![Record { home: Home::Wrapper(json, members), ..record }];
    }
    let (mut entries, nested) = sorted(&members, depth);
    let is_named = |entry: &&Entry<'_>| entry.role().is_some_and(ColumnRole::sets_puzzle);
    if let grid @ Some(_) = entries.iter().filter(is_named).find_map(Entry::grid) {
        return around(Record { entries, home: Home::Object(json, members), grid }, nested);
    }
    let mut groups = grouped(&mut entries, nested);
    if let [Group { key, records, .. }] = &mut groups[..]
        && let [record] = &mut records[..]
    {
        // The object's other keys speak of its only puzzle.
        let is_home = matches!(record.home, Home::Bare(_));
        record.name_puzzle(key.clone());
        entries.retain(|entry| {
            (is_home || !is_ours(&entry.name))
                && record.entries.iter().all(|it| it.name != entry.name)
        });
        record.entries.append(&mut entries);
        if is_home {
            record.home = Home::Object(json, members);
        }
    }
    groups.into_iter().flat_map(|group| group.records).collect()
}

/// Some members of an object that is too large to be one record.
pub fn of_members<'a>(members: &[Member<'a>]) -> Vec<Record<'a>> {
    let (mut entries, nested) = sorted(members, 0);
    grouped(&mut entries, nested).into_iter().flat_map(|group| group.records).collect()
}

/// The records under one key, or under several that belong together row by row.
struct Group<'a> {
    key: Cow<'a, str>,
    records: Vec<Record<'a>>,
}

fn sorted<'a>(members: &[Member<'a>], depth: usize) -> (Vec<Entry<'a>>, Vec<Group<'a>>) {
    let (mut entries, mut nested) = (Vec::with_capacity(members.len()), Vec::new());
    for member in members {
        match holding(member.name(), member.value, depth) {
            Holding::Flat(entry) => entries.push(entry),
            Holding::Records(records) => nested.push(Group { key: member.name(), records }),
        }
    }
    (entries, nested)
}

/// The record takes in what is nested in it and is about its puzzle. Other puzzles stand alone.
fn around<'a>(mut record: Record<'a>, nested: Vec<Group<'a>>) -> Vec<Record<'a>> {
    let mut all = Vec::new();
    for mut group in nested {
        let is_about = |other: &Record<'_>| {
            group.answers() || kinship(&record, other).is_some() || values(&record) == values(other)
        };
        match &group.records[..] {
            [only] if is_about(only) => record.absorb(&group.key, group.records.remove(0)),
            // Several tries at one puzzle.
            tries if tries.iter().all(|it| it.is_bare() && kinship(&record, it).is_some()) => {
                for (attempt, number) in group.records.into_iter().zip(1..) {
                    record.absorb(&format!("{}.{number}", group.key), attempt);
                }
            }
            _ => all.append(&mut group.records),
        }
    }
    all.push(record);
    all
}

/// Takes the grids out of `entries`, and joins each list of answers to its list of puzzles.
fn grouped<'a>(entries: &mut Vec<Entry<'a>>, mut loose: Vec<Group<'a>>) -> Vec<Group<'a>> {
    let grids: Vec<Option<PuzzleString>> = entries.iter().map(Entry::grid).collect();
    let nested = loose.iter().filter_map(|group| group.records[0].grid.as_ref());
    let largest = grids.iter().flatten().chain(nested).map(PuzzleString::size).max().unwrap_or(0);
    for (entry, grid) in std::mem::take(entries).into_iter().zip(grids) {
        // Ids and codes can look like a small puzzle written with zeros.
        let may_be_code = |grid: &PuzzleString| {
            grid.size() < largest.min(9) && entry.text.chars().all(char::is_alphanumeric)
        };
        match grid.filter(|grid| !may_be_code(grid) && entry.role() != Some(ColumnRole::Id)) {
            None => entries.push(entry),
            grid => {
                let key = entry.name.clone();
                loose.push(Group { key, records: vec![Record::bare(entry, grid)] })
            }
        }
    }
    loose.sort_by_key(|group| group.records[0].home.text().as_ptr());
    let mut groups: Vec<Group<'a>> = Vec::new();
    for group in loose {
        let recent = groups.len().saturating_sub(REACH);
        let kin = groups[recent..].iter_mut().filter_map(|it| Some((it.kinship(&group)?, it)));
        match kin.max_by_key(|&(kinship, _)| kinship) {
            Some((_, earlier)) => earlier.join(group),
            None => groups.push(group),
        }
    }
    groups
}

impl Group<'_> {
    fn answers(&self) -> bool {
        ColumnRole::of(&self.key).is_some_and(ColumnRole::answers)
    }

    fn kinship(&self, other: &Self) -> Option<Kinship> {
        let by_name = || (self.answers() || other.answers()).then_some(Kinship::Possible);
        (self.records.len() == other.records.len())
            .then(|| kinship(&self.records[0], &other.records[0]).or_else(by_name))?
    }

    fn join(&mut self, mut other: Self) {
        let rank = |group: &Self| (group.answers(), digits(&group.records[0]));
        if rank(self) > rank(&other) {
            std::mem::swap(self, &mut other);
        }
        for (record, answers) in self.records.iter_mut().zip(other.records) {
            record.absorb(&other.key, answers);
        }
    }
}

/// How surely one grid answers another.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kinship {
    /// It is full, as a wrong answer may be.
    Possible,
    /// It keeps most of the clues.
    Sure,
}

fn kinship(one: &Record<'_>, other: &Record<'_>) -> Option<Kinship> {
    let mut grids = [one.grid.as_ref()?, other.grid.as_ref()?];
    grids.sort_by_key(|grid| grid.count());
    let [puzzle, answers] = grids;
    let (clues, filled) = (puzzle.count(), answers.count());
    if clues == 0 || clues == filled || puzzle.size() != answers.size() {
        return None;
    }
    let cells = puzzle.values().iter().zip(answers.values());
    let kept = cells.filter(|&(&clue, &answer)| clue != 0 && clue == answer).count();
    let is_full = filled == answers.values().len();
    if kept * 4 >= clues * 3 { Some(Kinship::Sure) } else { is_full.then_some(Kinship::Possible) }
}

fn digits(record: &Record<'_>) -> usize {
    record.grid.as_ref().map_or(0, PuzzleString::count)
}

fn values<'a>(record: &'a Record<'_>) -> Option<&'a [u8]> {
    record.grid.as_ref().map(PuzzleString::values)
}

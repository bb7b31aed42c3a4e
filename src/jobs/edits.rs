//! Turns the outcomes of `solve` and `check` into changes to a sheet.

use super::reading::{misleading, with_role};
use super::{Job, Outcome, Task, colours};
use crate::grid::{Cell, CellSet, Grid};
use crate::sheet::{
    Block, Body, Drawing, Edits, Figure, Figures, FiguresEdit, Found, GridEdit, GridRange, Mark,
    Overflow, Paint, Place, Role, RowEdit,
};

/// The changes to the cells and rows where the grids were found.
pub fn in_place(found: &[Found], outcomes: &[Outcome], task: &Task) -> Edits {
    let mut edits = Edits::default();
    for (found, outcome) in found.iter().zip(outcomes) {
        match (found.location.place, &found.body) {
            (Place::Block(range), Body::Block(block)) => {
                edit_block(range, &found.digits, block, outcome, task, &mut edits)
            }
            (place, _) => edits.rows.push(row_edit(place.start().row, outcome, task)),
        }
    }
    edits
}

#[inline]
pub fn row_edit(row: u32, outcome: &Outcome, task: &Task) -> RowEdit {
    let mistakes = (task.job == Job::Check).then(|| {
        outcome.mistakes().iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join(" ").into()
    });
    RowEdit {
        row,
        status: outcome.status.name(),
        solution: outcome.solution,
        figures: figures(outcome, task),
        mistakes,
    }
}

/// The grid drawn afresh, with everything that the job puts on it.
pub fn drawing(outcome: &Outcome, task: &Task) -> Drawing {
    if let Some(malformed) = outcome.malformed() {
        return Drawing {
            caption: malformed.text.clone(),
            clues: Grid::EMPTY,
            entries: Grid::EMPTY,
            bad: Vec::new(),
            edit: None,
        };
    }
    let mut edit =
        painted(GridRange::at(0, 0), outcome, task, answers(outcome, task), |_| Paint::NONE);
    edit.figures = FiguresEdit {
        figures: figures(outcome, task),
        cells: [figures(outcome, task).is_some(); 9],
    };
    let place = outcome.location.line().map(|line| format!("Line {line}: "));
    let unquoted = |(cell, text): &(Cell, String)| {
        (
            *cell,
            text.strip_prefix('"')
                .and_then(|text| text.strip_suffix('"'))
                .unwrap_or("#N/A")
                .to_owned(),
        )
    };
    Drawing {
        caption: format!("{}{}", place.unwrap_or_default(), outcome.status),
        clues: outcome.shown().only(outcome.clues.filled()),
        entries: outcome.entries,
        bad: outcome.bad_cells().iter().map(unquoted).collect(),
        edit: Some(edit),
    }
}

fn figures(outcome: &Outcome, task: &Task) -> Option<Figures> {
    Some(Figures { tries: outcome.tries.filter(|_| task.stats)?, seconds: outcome.seconds? })
}

/// The digits that `solve` writes.
fn answers(outcome: &Outcome, task: &Task) -> Grid {
    let solution = outcome.solution.filter(|_| task.job == Job::Solve);
    solution.map_or(Grid::EMPTY, |solution| solution.only(solution.disagreements(&outcome.shown())))
}

/// The mark that a cell gets from the job.
pub fn mark(outcome: &Outcome, job: Job, cell: Cell) -> Option<Mark> {
    let wrong = if job == Job::Solve { CellSet::EMPTY } else { outcome.wrong };
    let marks = [
        (outcome.bad, Mark::Bad),
        (outcome.red, Mark::Red),
        (outcome.magenta, Mark::Magenta),
        (wrong, Mark::Wrong),
    ];
    marks.into_iter().find(|(cells, _)| cells.contains(cell)).map(|(_, mark)| mark)
}

fn role(outcome: &Outcome, cell: Cell) -> Option<Role> {
    match outcome.clues.get(cell) {
        Some(clue) if outcome.altered.contains(cell) => Some(Role::Altered(clue)),
        Some(_) => Some(Role::Clue),
        None => outcome.entries.get(cell).map(|_| Role::Entry),
    }
}

/// The answers and marks, on cells whose paint is now `current`.
fn painted(
    range: GridRange,
    outcome: &Outcome,
    task: &Task,
    digits: Grid,
    current: impl Fn(Cell) -> Paint,
) -> GridEdit {
    let mut edit = GridEdit {
        range,
        digits,
        paints: [Paint::NONE; 81],
        painted: digits.filled(),
        macro_marks: CellSet::EMPTY,
        figures: FiguresEdit::default(),
    };
    let marked = outcome.mistakes() | outcome.magenta;
    for cell in Cell::all() {
        let current = current(cell);
        let mark = marked.contains(cell).then(|| mark(outcome, task.job, cell)).flatten();
        let is_altered = outcome.altered.contains(cell);
        let role = match (digits.get(cell), current.role) {
            // A clue that `solve` has put back is plain again.
            (Some(_), _) => (!is_altered).then_some(Role::Answer),
            (None, Some(Role::Answer)) if !is_altered => Some(Role::Answer),
            (None, _) if mark.is_some() || is_altered => role(outcome, cell),
            (None, _) => None,
        };
        edit.paints[cell.index()] = Paint { role, mark };
        if edit.paints[cell.index()] != current {
            edit.painted.insert(cell);
        }
    }
    edit
}

fn edit_block(
    range: GridRange,
    digits: &Grid,
    block: &Block,
    outcome: &Outcome,
    task: &Task,
    edits: &mut Edits,
) {
    let answers = answers(outcome, task);
    let blocked = answers.filled() & block.locked;
    let answers = if blocked.is_empty() { answers } else { answers.only(!blocked) };
    let mut edit = painted(range, outcome, task, answers, |cell| block.look(cell).paint);
    edit.macro_marks = colours::macro_marks(digits, block);
    edit.painted |= edit.macro_marks;

    // Where colours alone would tell a later run something else, an invisible style records the role.
    let pool = !(answers.filled() | with_role(block, Role::Answer) | outcome.altered);
    for cell in misleading(outcome, digits, block, pool).iter() {
        edit.paints[cell.index()].role = role(outcome, cell);
        edit.painted.remove(cell);
        if edit.paints[cell.index()] != block.look(cell).paint || edit.macro_marks.contains(cell) {
            edit.painted.insert(cell);
        }
    }

    let figures = figures(outcome, task);
    let has_room =
        block.free_under[Figure::TRIES_COLUMN] && block.free_under[Figure::SECONDS_COLUMN];
    if figures.is_some() && has_room {
        edit.figures = FiguresEdit { figures, cells: block.free_under };
    } else if task.job == Job::Solve && task.stats {
        edit.figures.cells = block.ours_under;
    }
    if !blocked.is_empty() || figures.is_some() && !has_room {
        let solved = outcome
            .solution
            .filter(|_| !blocked.is_empty())
            .map(|solution| Box::new([outcome.clues, solution]));
        edits.overflow.push(Overflow {
            range,
            status: outcome.status.name(),
            figures: figures.filter(|_| !has_room),
            solved,
        });
    }
    if !edit.painted.is_empty()
        || edit.paints != [Paint::NONE; 81]
        || edit.figures.cells != [false; 9]
    {
        edits.grids.push(edit);
    }
}

//! Timing someone else's solver: a program that reads puzzle lines and prints solutions.

use web_time::Duration;

use crate::grid::Grid;

/// A short input is fed again and again, but never beyond this many lines.
const MOST_LINES: usize = 1 << 20;

/// Runs a copy of a command on each input, all at once. Gives how each ended, and the wall time of them all.
type Launcher<'a> = dyn Fn(&str, &[String]) -> Result<(Vec<SolverRun>, Duration), Mishap> + 'a;

pub struct Program<'a> {
    pub command: String,
    /// The longest that one run may take.
    pub timeout: Duration,
    pub run: &'a Launcher<'a>,
}

/// How one run of someone else's solver ended.
#[derive(Clone, Debug)]
pub struct SolverRun {
    /// Its standard output.
    pub printed: Vec<u8>,
    /// `None` if a signal ended it.
    pub code: Option<i32>,
    /// Its last line of errors.
    pub complaint: String,
}

/// Why a solver has no figures.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mishap {
    /// With the system's reason.
    CannotRun(String),
    /// It failed.
    Crashed {
        /// `None` if a signal ended it.
        code: Option<i32>,
        /// Its last line of errors.
        complaint: String,
    },
    /// It was stopped after this long.
    TimedOut(Duration),
    /// It printed far more than any answers could take.
    Flooded,
    /// It did not solve this puzzle.
    WrongAnswer(Grid),
    /// It printed too many solutions or too few.
    Miscounted {
        /// How many it printed.
        answers: usize,
        /// How many it should have.
        solvable: usize,
    },
}

impl From<std::io::Error> for Mishap {
    fn from(error: std::io::Error) -> Self {
        Self::CannotRun(error.to_string())
    }
}

impl Mishap {
    /// The stable name of its kind.
    pub fn name(&self) -> &'static str {
        match self {
            Self::CannotRun(_) | Self::Crashed { .. } => "crash",
            Self::TimedOut(_) => "timeout",
            Self::Flooded | Self::WrongAnswer(_) | Self::Miscounted { .. } => "wrong-answer",
        }
    }
}

/// A puzzle, and whether it has a solution.
pub type Question = (Grid, bool);

/// The wall time that the program takes with nothing to solve, at which it may well complain.
pub fn start_up(program: &Program<'_>, copies: usize) -> Result<Duration, Mishap> {
    Ok((program.run)(&program.command, &vec![String::new(); copies])?.1)
}

/// One program on one input, shared among some copies of it.
pub struct Course<'a> {
    pub program: &'a Program<'a>,
    pub questions: &'a [Question],
    pub copies: usize,
    pub start_up: Duration,
}

impl Course<'_> {
    /// How many times over the input must be fed for the solving to last `shortest`, and to stand
    /// out from the start-up. Finding out is also the warm-up.
    pub fn laps(&self, shortest: Duration) -> Result<usize, Mishap> {
        let spare = self.program.timeout.saturating_sub(self.start_up);
        let wanted = shortest.max(self.start_up).min(spare / 4);
        let (mut laps, most) = (1, MOST_LINES / self.questions.len());
        loop {
            let solving = self.solving_time(laps)?;
            if solving >= wanted || laps >= most {
                return Ok(laps);
            }
            let factor = (1.5 * wanted.div_duration_f64(solving)).clamp(2.0, 16.0);
            laps = most.min(laps * factor as usize);
        }
    }

    pub fn puzzles_per_second(&self, laps: usize) -> Result<f64, Mishap> {
        Ok((laps * self.questions.len()) as f64 / self.solving_time(laps)?.as_secs_f64())
    }

    /// The wall time less the start-up, if every answer is right.
    fn solving_time(&self, laps: usize) -> Result<Duration, Mishap> {
        // Dealt out in turn, so that a hard stretch of the input falls on every copy alike.
        let all = self.questions.iter().cycle().take(laps * self.questions.len());
        let share = |copy| all.clone().skip(copy).step_by(self.copies).copied().collect();
        let mut shares: Vec<Vec<Question>> = (0..self.copies).map(share).collect();
        shares.retain(|share| !share.is_empty());
        let lines = |share: &Vec<Question>| share.iter().map(|it| format!("{}\n", it.0)).collect();
        let (endings, elapsed) = (self.program.run)(
            &self.program.command,
            &shares.iter().map(lines).collect::<Vec<_>>(),
        )?;
        shares.iter().zip(endings).try_for_each(|(share, ending)| verify(share, ending))?;
        // A start-up varies, so it may seem to have taken all of a short run.
        Ok(elapsed.saturating_sub(self.start_up).max(elapsed / 16))
    }
}

fn verify(
    questions: &[Question],
    SolverRun { printed, code, complaint }: SolverRun,
) -> Result<(), Mishap> {
    let marked = mark(questions, &printed);
    // Many solvers exit with 1 to say that some puzzle has no solution, or several.
    match code {
        Some(0) => marked,
        Some(1) if marked.is_ok() => marked,
        _ => Err(Mishap::Crashed { code, complaint }),
    }
}

/// Whatever is printed for a puzzle without a solution is passed over, unless it claims to be one.
fn mark(questions: &[Question], printed: &[u8]) -> Result<(), Mishap> {
    let is_echo = |answer: &Grid| answer.has_clash() && questions.contains(&(*answer, false));
    let answers = printed.split(|&byte| byte == b'\n').filter_map(answer);
    let answers: Vec<_> = answers.filter(|answer| !is_echo(answer)).collect();
    let solvable: Vec<_> = questions.iter().filter(|it| it.1).map(|it| it.0).collect();
    if answers.len() != solvable.len() {
        return Err(Mishap::Miscounted { answers: answers.len(), solvable: solvable.len() });
    }
    let wrong = solvable.iter().zip(answers).find(|(puzzle, answer)| !answer.solves(puzzle));
    wrong.map_or(Ok(()), |(&puzzle, _)| Err(Mishap::WrongAnswer(puzzle)))
}

/// The last full grid in a line, which may also hold the puzzle, a count or a time.
fn answer(line: &[u8]) -> Option<Grid> {
    let mut numbers = line.rsplit(|byte| !byte.is_ascii_digit());
    let digits = numbers.find(|digits| digits.len() == 81 && !digits.contains(&b'0'))?;
    str::from_utf8(digits).ok()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOLUTION: &str =
        "123456789456789123789123456231564897564897231897231564312645978645978312978312645";

    fn question(blanks: usize) -> Question {
        (format!("{}{}", ".".repeat(blanks), &SOLUTION[blanks..]).parse().unwrap(), true)
    }

    #[test]
    fn a_solution_is_found_among_whatever_else_is_printed() {
        let (puzzle, clashing) = (question(3).0, "1".repeat(81));
        let zeros = puzzle.to_string().replace('.', "0");
        let questions = [question(3), (clashing.parse().unwrap(), false), question(3)];
        for printed in [
            format!("{SOLUTION}\nPuzzle is not possible.\n{SOLUTION}"),
            format!("3\r\n{zeros},{SOLUTION}\r\n{zeros},{SOLUTION}\r\n"),
            format!("{puzzle}:1:{SOLUTION}\n{clashing}\tconflict\n{SOLUTION} {zeros} 12 ms\n"),
        ] {
            assert_eq!(mark(&questions, printed.as_bytes()), Ok(()), "{printed}");
        }
    }

    #[test]
    fn a_false_missing_or_extra_solution_is_caught() {
        let marked = |printed: String| mark(&[question(2)], printed.as_bytes());
        let swapped = format!("21{}", &SOLUTION[2..]);
        assert_eq!(marked(swapped), Err(Mishap::WrongAnswer(question(2).0)));
        let miscounted = |answers| Err(Mishap::Miscounted { answers, solvable: 1 });
        assert_eq!(marked(question(2).0.to_string()), miscounted(0));
        assert_eq!(marked(format!("{SOLUTION}\n{SOLUTION}\n")), miscounted(2));
    }
}

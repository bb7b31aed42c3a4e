//! What is said of a class and its marks.

use super::{Noun, Say, Voice, grouped, say};
use crate::jobs::{Reading, Score, Status, Verdict};

/// How a row of the gradebook stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Marked,
    Missing,
    Unreadable,
    Duplicate,
}

impl Standing {
    pub const ALL: [Self; 4] = [Self::Marked, Self::Missing, Self::Unreadable, Self::Duplicate];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Marked => "marked",
            Self::Missing => "missing",
            Self::Unreadable => "unreadable",
            Self::Duplicate => "duplicate",
        }
    }
}

impl Say for Standing {
    fn say(&self, voice: Voice) -> String {
        let japanese = match self {
            Self::Marked => "採点済み（marked）",
            Self::Missing => "未提出（missing）",
            Self::Unreadable => "読めません（unreadable）",
            Self::Duplicate => "重複提出（duplicate）",
        };
        voice.pick(self.name(), japanese).into()
    }
}

/// What a teacher should know of a row of the gradebook, or of the class.
#[derive(Clone, Debug)]
pub enum GradeNote {
    /// With the numbers of the puzzles.
    NoGridFor(Vec<usize>),
    /// With the number of grids.
    Unmatched(usize),
    /// Why the file could not be read, as it was said.
    Problem(String),
    /// With the file that counts.
    CameTwice(String),
    UnderTheNameOf(String),
    /// A file that seems to be the pupil's.
    PassedOver(String),
    NothingFrom(Vec<String>),
    ManyPassedOver {
        files: usize,
        first: String,
    },
}

impl GradeNote {
    /// Whether it says more than the run has said of each file.
    pub fn is_news(&self) -> bool {
        !matches!(self, Self::Unmatched(_) | Self::Problem(_))
    }

    pub fn of_passed_over(files: &[String]) -> Option<Self> {
        Some(Self::ManyPassedOver { files: files.len(), first: files.first()?.clone() })
    }
}

/// A longer list of numbers or names is cut short.
const MOST_LISTED: usize = 10;

impl Say for GradeNote {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::NoGridFor(numbers) => say!(
                voice,
                "no grid for {puzzles}",
                "{puzzles}の盤面がありません",
                puzzles = voice.some_of(numbers.iter().map(|&number| voice.puzzle_number(number)))
            ),
            Self::Unmatched(grids) => say!(
                voice,
                "no puzzle matches {grids}",
                "{grids}がどの問題とも一致しません",
                grids = voice.counted(*grids as u64, Noun::GRID)
            ),
            Self::Problem(cause) => cause.clone(),
            Self::CameTwice(file) => say!(
                voice,
                "came back more than once; the marks are those of {file}",
                "複数回提出されています。点数は {file} のものです"
            ),
            Self::NothingFrom(names) => say!(
                voice,
                "nothing came back from {names}",
                "{names}が未提出です",
                names = voice.some_of(names.iter())
            ),
            Self::UnderTheNameOf(other) => {
                say!(
                    voice,
                    "came back in a file named after {other}",
                    "{other}の名前のファイルで提出されています"
                )
            }
            Self::PassedOver(file) => {
                say!(
                    voice,
                    "{file} was passed over for its name",
                    "{file} は名前のために読み飛ばしました"
                )
            }
            Self::ManyPassedOver { files: 1, first } => say!(
                voice,
                "Passed over 1 file for its name: {first}",
                "名前のために1ファイルを読み飛ばしました: {first}"
            ),
            Self::ManyPassedOver { files, first } => say!(
                voice,
                "Passed over {files} for their names, such as {first}",
                "名前のために {first} など{files}を読み飛ばしました",
                files = voice.counted(*files as u64, Noun::FILE)
            ),
        }
    }
}

/// What `generate --roster` says of its work.
pub enum ClassRemark<'a> {
    HandedOut { names: &'a [String], folder: &'a str },
    Key(&'a str),
    SharedName { name: &'a str, file: &'a str },
    KeyAmongSheets,
}

impl Say for ClassRemark<'_> {
    fn say(&self, voice: Voice) -> String {
        match *self {
            Self::HandedOut { names, folder } => say!(
                voice,
                "wrote {files} to {folder}, for {names}",
                "{names}の{files}を {folder} に書き込みました",
                files = voice.counted(names.len() as u64, Noun::FILE),
                names = voice.some_of(names.iter()),
            ),
            Self::Key(file) => say!(
                voice,
                "wrote the key to {file}; keep it, and mark with --against",
                "解答キーを {file} に書き込みました。保管して、採点のときに --against で指定してください"
            ),
            Self::SharedName { name, file } => say!(
                voice,
                "\"{name}\" is on the list more than once; the later one gets {file}",
                "「{name}」が名簿に複数あります。後の人のファイルは {file} です"
            ),
            Self::KeyAmongSheets => say!(
                voice,
                "the key lies among the pupils' files; do not hand it out with them",
                "解答キーが配布用のファイルと同じフォルダーにあります。一緒に配らないでください"
            ),
        }
    }
}

impl Voice {
    /// Such as "1, 2 and 3", or the first few and how many more there are.
    pub fn some_of(self, items: impl ExactSizeIterator<Item: std::fmt::Display>) -> String {
        match items.len().saturating_sub(MOST_LISTED) {
            0 => self.all_of(items),
            more => say!(
                self,
                "{first} and {more} more",
                "{first}ほか{more}件",
                first = self.series(items.take(MOST_LISTED)),
                more = grouped(more as u64)
            ),
        }
    }

    /// Such as "28 marked, 2 missing; 91.5% right on average".
    pub fn standings(
        self,
        counts: impl Iterator<Item = (Standing, usize)>,
        mean: Option<f64>,
    ) -> String {
        let counts =
            self.series(counts.map(|(it, count)| self.tallied(count as u64, &it.say(self))));
        match mean {
            Some(mean) => say!(
                self,
                "{counts}; {mean:.1}% right on average",
                "{counts}。平均正答率 {mean:.1}%"
            ),
            None => counts,
        }
    }

    pub fn puzzle_or_later(self, number: usize, is_open_ended: bool) -> String {
        let puzzle = self.puzzle_number(number);
        if is_open_ended { say!(self, "{puzzle} and later", "{puzzle}以降") } else { puzzle }
    }

    fn score(self, score: Score) -> String {
        let (right, cells) = (score.right, score.cells());
        say!(self, "{right} of {cells} right", "{cells}マス中{right}マス正解")
    }

    /// Such as "In all: 1 of 2 grids correct, 97 of 104 right".
    pub fn total_for_owner(self, verdicts: &[Verdict]) -> String {
        let correct = verdicts.iter().filter(|verdict| verdict.status == Status::Correct).count();
        let scores = verdicts.iter().map(|verdict| verdict.credit());
        say!(
            self,
            "In all: {correct} of {grids} grids correct, {cells}",
            "全体: {grids}問中{correct}問正解、{cells}",
            grids = verdicts.len(),
            cells = self.score(scores.fold(Score::default(), Score::plus))
        )
    }
}

impl Verdict {
    /// Such as "Not yet: 48 of 51 right".
    pub fn say_to_owner(&self, voice: Voice) -> String {
        let verdict = match self.status {
            _ if self.grid.reading == Reading::Unmatched => {
                return voice.pick("Not marked", "採点していません").into();
            }
            Status::Correct => voice.pick("Correct", "正解です"),
            Status::Incomplete => voice.pick("Right so far", "ここまで正解です"),
            Status::Wrong | Status::Conflict | Status::Invalid => {
                voice.pick("Has mistakes", "誤りがあります")
            }
            _ => return voice.pick("Could not be marked", "採点できません").into(),
        };
        match self.credit() {
            // Nothing told the answers from the clues.
            Score { right: 0, wrong: 0, .. } if self.grid.reading != Reading::Against => {
                verdict.into()
            }
            score => say!(
                voice,
                "{verdict}, {score}",
                "{verdict}（{score}）",
                score = voice.score(score)
            ),
        }
    }

    /// Such as "No. 2 (Puzzles, K3:S11)".
    pub fn say_place_for_owner(&self, voice: Voice) -> String {
        let location = &self.grid.location;
        let spot = location.say_spot(voice);
        let place = voice.series([location.sheet(), spot.as_deref()].into_iter().flatten());
        match self.grid.matched.as_ref().map(|matched| voice.puzzle_number(matched.number())) {
            Some(number) => say!(voice, "{number} ({place})", "{number}（{place}）"),
            None => place,
        }
    }
}

//! What reports say of a grid, besides its findings.

use super::{Language, Noun, Say, Voice, duration, grouped, say};
use crate::grid::Shape;
use crate::jobs::{NoSteps, Reading, Reveal, Status, Verdict};
use crate::logic::{BoardStep, Difficulty, Names};
use crate::sheet::{Figures, Mark};

/// A status keeps its name in every language, since scripts and stored lists use it.
impl Say for Status {
    fn say(&self, voice: Voice) -> String {
        let gloss = match self {
            Self::Solved => "解決",
            Self::Correct => "正解",
            Self::Incomplete => "途中",
            Self::Multiple => "複数解",
            Self::Wrong => "誤答",
            Self::Conflict => "重複",
            Self::Unsolvable => "解なし",
            Self::Invalid => "入力ミス",
            Self::GaveUp => "打ち切り",
        };
        match voice.language {
            Language::English => self.name().into(),
            Language::Japanese => format!("{gloss}（{self}）"),
        }
    }
}

impl Status {
    pub(crate) fn meaning(self, voice: Voice) -> &'static str {
        match self {
            Self::Solved => voice.pick("The clues have one solution", "解がちょうど1つあります"),
            Self::Correct => voice.pick("Full and right", "すべて埋まり、正解です"),
            Self::Incomplete => voice.pick(
                "Blanks remain and nothing is wrong",
                "空欄が残っていますが、誤りはありません",
            ),
            Self::Multiple => {
                voice.pick("The clues have two or more solutions", "解が2つ以上あります")
            }
            Self::Wrong => voice.pick(
                "Nothing clashes, but an entry is wrong or a clue was altered",
                "重複はありませんが、誤答があるか、ヒント数字が変えられています",
            ),
            Self::Conflict => voice.pick("Some digits clash", "重複する数字があります"),
            Self::Unsolvable => voice.pick(
                "The clues do not clash, yet have no solution",
                "重複はありませんが、解がありません",
            ),
            Self::Invalid => voice.pick(
                "A cell is neither a digit nor a blank",
                "数字でも空欄でもないマスがあります",
            ),
            Self::GaveUp => voice.pick("The engine ran out of tries", "試行回数の上限に達しました"),
        }
    }
}

impl Say for NoSteps {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::Full => say!(voice, "The grid is full and right", "すべて埋まり、正解です"),
            Self::TechniqueDoesNotApply => {
                say!(voice, "That technique does not apply here", "その手筋はここでは使えません")
            }
        }
    }
}

impl Say for Figures {
    fn say(&self, voice: Voice) -> String {
        let (tries, time) = (voice.counted(self.tries, Noun::TRY), duration(self.seconds));
        say!(voice, " ({tries}, {time})", "（{tries}、{time}）")
    }
}

impl Difficulty {
    /// The rating as a number, or the words for one off the scale.
    pub(crate) fn say_rating(&self, voice: Voice) -> String {
        let beyond = voice.pick("harder than 9.x", "9.x 超");
        self.rating.map_or(beyond.into(), |rating| rating.to_string())
    }

    /// What follows the level, such as ", rated 2.6 (pointing), score 5,100".
    pub(crate) fn say_figures(&self, shape: &Shape, voice: Voice) -> String {
        let rating = self.say_rating(voice);
        let rated = shape.is_classic().then(|| say!(voice, ", rated {rating}", "、難度 {rating}"));
        let hardest = self.hardest.map(|hardest| hardest.in_sentence(voice));
        say!(
            voice,
            "{rated}{hardest}, score {score}",
            "{rated}{hardest}、スコア {score}",
            rated = rated.unwrap_or_default(),
            hardest =
                hardest.map(|name| say!(voice, " ({name})", "（{name}）")).unwrap_or_default(),
            score = grouped(self.score.into()),
        )
    }
}

impl BoardStep {
    /// The step, or as much of it as the user wants to know.
    pub(crate) fn reveal(&self, names: &Names, reveal: Reveal, voice: Voice) -> String {
        let area = || self.say_area(names, voice);
        match reveal {
            Reveal::Where => {
                say!(voice, "Look at {area}.", "{area}に注目してください。", area = area())
            }
            Reveal::Technique => say!(
                voice,
                "Look at {area}: {technique}.",
                "{area}に注目してください。手筋は{technique}です。",
                area = area(),
                technique = self.technique().in_sentence(voice),
            ),
            Reveal::All => self.say(names, voice),
        }
    }
}

impl Verdict {
    /// Such as "30 clues and 51 entries: the coloured digits are the entries".
    pub fn say_reading(&self, voice: Voice) -> String {
        let grid = &self.grid;
        let clues = voice.counted(grid.clues.count() as u64, Noun::CLUE);
        let entries = voice.counted(grid.entries.count() as u64, Noun::ENTRY);
        let counts = match grid.reading {
            Reading::Unmatched => grid.reading.say(voice),
            Reading::AllClues if grid.location.sheet().is_none() => clues,
            Reading::AllClues => format!("{clues}: {}", grid.reading.say(voice)),
            reading => format!("{}: {}", voice.all_of([clues, entries]), reading.say(voice)),
        };
        voice.series(self.say_rules(voice).into_iter().chain([counts]))
    }

    /// The rules that were taken, unless they are those of the classic 9x9.
    pub fn say_rules(&self, voice: Voice) -> Option<String> {
        let shape = self.grid.shape();
        (!shape.is_classic()).then(|| shape.rule_set().say(voice))
    }

    /// Such as "12 cells to go".
    pub fn say_cells_left(&self, voice: Voice) -> String {
        let cells = voice.counted(self.grid.shown().blanks().len() as u64, Noun::CELL);
        say!(voice, "{cells} to go", "残り{cells}")
    }

    pub fn say_nothing_wrong(&self, voice: Voice) -> String {
        let left = self.say_cells_left(voice);
        say!(voice, "Nothing is wrong so far, with {left}", "ここまで誤りはなく、{left}です")
    }

    /// What stands beside a grid that is drawn afresh.
    pub fn say_caption(&self, voice: Voice) -> String {
        let status = self.status.say(voice);
        match self.grid.location.line() {
            Some(line) => say!(voice, "Line {line}: {status}", "{line}行目: {status}"),
            None => status,
        }
    }
}

impl Voice {
    /// Of one grid, or of some among many.
    pub fn no_entries(self, is_about_many: bool) -> String {
        let start = match is_about_many {
            true => self.pick("In some grids: no", "一部の盤面で、"),
            false => self.pick("No", ""),
        };
        say!(
            self,
            "{start} entries were told from the clues, so the mistake may be in either; name the puzzles{against}, or the answers' look{entries}",
            "{start}ヒント数字と解答を見分けられなかったので、誤りがどちらにあるかは分かりません。問題を{against}指定するか、解答の見た目を{entries}指定してください",
            against = self.with_flag("--against"),
            entries = self.with_flag("--entries"),
        )
    }

    /// What a sign in the terminal's picture means. `None` stands for an altered clue.
    pub fn sign_meaning(self, mark: Option<Mark>) -> &'static str {
        match mark {
            Some(Mark::Bad) => self.pick("not a digit", "数字でない"),
            Some(Mark::Red) => self.pick("repeats a digit", "重複"),
            Some(Mark::Magenta) => self.pick("is repeated", "重複の相手"),
            Some(Mark::Ambiguous) => self.pick("differs between solutions", "解によって異なる"),
            Some(Mark::Wrong) => self.pick("wrong", "誤答"),
            None => self.pick("altered clue", "変えられたヒント数字"),
        }
    }

    /// Such as "12 solved".
    pub fn tallied(self, count: u64, kind: &str) -> String {
        say!(self, "{count} {kind}", "{kind} {count}", count = grouped(count))
    }

    /// Such as "14 grids in 2 files".
    pub fn grids_in_files(self, grids: u64, files: u64) -> String {
        let grids = self.counted(grids, Noun::GRID);
        match files {
            ..2 => grids,
            _ => say!(
                self,
                "{grids} in {files}",
                "{files}、{grids}",
                files = self.counted(files, Noun::FILE)
            ),
        }
    }
}

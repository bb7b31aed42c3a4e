//! What `bench` says of other people's solvers, and of grids that it leaves out.

use super::{Failure, Noun, Say, Voice, duration, say};
use crate::jobs::program::Mishap;

/// Something that `bench` did not time.
pub enum Untimed<'a> {
    Solver {
        command: &'a str,
        mishap: &'a Mishap,
    },
    /// With what is wrong with the first.
    Invalid {
        grids: u64,
        first: &'a Failure,
    },
    OtherShapes {
        grids: u64,
    },
}

impl Say for Untimed<'_> {
    fn say(&self, voice: Voice) -> String {
        let counted = |grids| voice.counted(grids, Noun::GRID);
        match *self {
            Self::Solver { command, mishap } => {
                say!(voice, "`{command}` {it}", "`{command}` {it}", it = mishap.say(voice))
            }
            Self::Invalid { grids, first } => say!(
                voice,
                "left out {grids}: {first}{more}",
                "{grids}を除きました: {first}{more}",
                more = if grids > 1 { voice.pick(", and so on", "、など") } else { "" },
                grids = counted(grids),
                first = first.say(voice),
            ),
            Self::OtherShapes { grids } => say!(
                voice,
                "left out {grids}: only the classic 9x9 is timed",
                "{grids}を除きました: 測れるのは標準の 9×9 だけです",
                grids = counted(grids),
            ),
        }
    }
}

/// It follows the solver's name.
impl Say for Mishap {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::CannotRun(why) => {
                say!(voice, "could not be run: {why}", "を実行できません: {why}")
            }
            Self::Crashed { code, complaint } => {
                let ending = match code {
                    Some(code) => say!(
                        voice,
                        "failed with exit code {code}",
                        "は終了コード {code} で失敗しました"
                    ),
                    None => say!(voice, "was ended by a signal", "はシグナルで終了しました"),
                };
                if complaint.is_empty() { ending } else { format!("{ending}: {complaint}") }
            }
            Self::TimedOut(limit) => say!(
                voice,
                "was stopped after {limit}; if it is only slow, give a longer --timeout",
                "を {limit} で打ち切りました。遅いだけなら、--timeout を長くしてください",
                limit = duration(limit.as_secs_f64()),
            ),
            Self::Flooded => {
                say!(voice, "printed far more than its solutions", "の出力が、解に比べて多すぎます")
            }
            Self::WrongAnswer(puzzle) => {
                say!(voice, "gave a wrong answer to {puzzle}", "は {puzzle} に誤った解を返しました")
            }
            Self::Miscounted { answers, solvable } => say!(
                voice,
                "printed {answers} for {solvable} that can be solved; each must be 81 digits on one line",
                "は、解のある{solvable}に対して{answers}を出力しました。解は1行に81桁で出力してください",
                answers = voice.counted(*answers as u64, Noun("solution", "solutions", "個の解")),
                solvable = voice.counted(*solvable as u64, Noun::PUZZLE),
            ),
        }
    }
}

impl Mishap {
    /// A word or two, for a table.
    pub fn in_brief(&self, voice: Voice) -> &'static str {
        match self {
            Self::CannotRun(_) | Self::Crashed { .. } => voice.pick("crashed", "異常終了"),
            Self::TimedOut(_) => voice.pick("timed out", "時間切れ"),
            Self::Flooded | Self::WrongAnswer(_) | Self::Miscounted { .. } => {
                voice.pick("wrong answer", "誤答")
            }
        }
    }
}

//! The headings, legends and captions of the sheets and tables that we draw.

use super::{Noun, Say, Voice, say};
use crate::logic::{Level, Rating};

macro_rules! labels {
    ($($name:ident $english:literal $japanese:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Label {
            $($name,)*
        }

        impl Voice {
            pub fn label(self, label: Label) -> &'static str {
                match label {
                    $(Label::$name => self.pick($english, $japanese),)*
                }
            }
        }
    };
}

labels! {
    // The report
    Report "Report" "レポート",
    File "File" "ファイル",
    Sheet "Sheet" "シート",
    Range "Range" "範囲",
    Status "Status" "状態",
    Right "Right" "正答",
    Wrong "Wrong" "誤答",
    Blank "Blank" "空欄",
    Mistakes "Mistakes" "誤りのあるマス",
    Tries "Tries" "試行回数",
    Seconds "Seconds" "秒",
    Rating "Rating" "難度",
    Level "Level" "レベル",
    Score "Score" "スコア",
    Hardest "Hardest" "最難の手筋",
    Techniques "Techniques" "手筋",
    Notes "Notes" "備考",
    Total "Total" "合計",
    Hidden " (hidden)" "（非表示）",
    PageFooter "&CPage &P of &N" "&C&P / &N ページ",
    Legend "Legend" "凡例",
    MeansError "The file could not be read or written" "ファイルを読み書きできませんでした",
    Blue "blue" "青",
    MeansBlue "In the marked copies: an answer" "印を付けたコピーで、書き込んだ解答",
    Red "red" "赤",
    MeansRed "Repeats a digit in its row, column or box" "行、列、ブロックの中で重複している数字",
    Magenta "magenta" "マゼンタ",
    MeansMagenta "The digit that a red one repeats" "赤の数字と重複している相手",
    Orange "orange" "オレンジ",
    MeansOrange "Clashes with nothing, but is wrong" "重複はないが、誤っている数字",
    Violet "violet" "紫",
    MeansViolet "A clue that was changed or erased" "変えられたか消されたヒント数字",
    Pink "pink" "ピンク",
    MeansPink "Neither a digit nor a blank" "数字でも空欄でもないマス",

    // Marking a class
    Pupil "Pupil" "氏名",
    Column "Answer column" "解答の列",
    Key "Key" "解答キー",
    Gradebook "Gradebook" "成績表",
    Chart "Chart" "グラフ",
    MarksTitle "Cells right, wrong and blank" "正答・誤答・空欄の割合",
    SpreadTitle "How many got each share right" "正答率の分布",
    OftenWrong "Often wrong" "間違いの多いマス",
    Puzzle "Puzzle" "問題",
    Cell "Cell" "マス",
    TimesWrong "Times wrong" "誤答の数",
    MeansHeat "How often each cell was wrong. Clues are grey." "マスごとの誤答の数。灰色はヒント数字です。",
    Summary "Summary" "集計",
    AccuracyTitle "Share of the unknowns that are right" "空きマスの正答率",

    // Steps
    MoreGrids "More grids" "その他の盤面",
    AsItStands "The grid as it stands" "現在の盤面",
    LegendOfStep
        "Clues are black and answers blue. A green cell takes its digit in this step, and a pink cell \
         loses its red marks. Yellow cells form the pattern or force the digit, pale blue shades the \
         rows, columns and boxes that it uses, and an orange cell holds a contradiction. Green marks \
         are in the pattern, or true in a chain; its colours or sets 2, 3 and 4 are blue, brown and \
         teal. Purple marks are ruled out along the way, but not removed."
        "黒はヒント数字、青は解答です。緑のマスはこの手で数字が入り、ピンクのマスは赤い候補が消えます。\
         黄色のマスが手筋の形か決め手の数字、水色はそれに使う行・列・ブロック、オレンジは矛盾が起きるマスです。\
         緑の候補は形の一部か連鎖で真になるもので、色や組の2、3、4は青、茶、青緑です。\
         紫の候補は途中で除かれるだけで消えないものです。",
    LegendOfArea
        "Clues are black and answers blue. Pale blue shows where to look."
        "黒はヒント数字、青は解答です。水色が注目する場所です。",
    LegendOfGrid "Clues are black and answers blue." "黒はヒント数字、青は解答です。",
    LegendOfMistakes
        "Clues are black and answers blue. A pink cell holds a mistake, and a yellow cell a digit that a mistake repeats."
        "黒はヒント数字、青は解答です。ピンクのマスが誤り、黄色のマスはそれと重複する数字です。",

    // Inspections
    ClueCount "Clues" "ヒント数字",
    Symmetry "Symmetry" "対称性",
    Spare "Spare clues" "省略できる数字",
    SolutionCount "Solutions" "解の数",
    Ambiguous "Ambiguous" "決まらないマス",
    Fixes "Fixes" "修正案",
    DuplicateOf "Duplicate of" "同じ問題",
    Canonical "Canonical form" "標準形",

    // Timings
    Timings "Timings" "計測結果",
    Input "Input" "入力",
    Engine "Engine" "エンジン",
    Threads "Threads" "スレッド",
    Speed "Puzzles/s" "問/秒",
    Spread "Spread" "ばらつき",
    Grids "Grids" "盤面",
    TimeSingly "Time, singly" "1問の時間",
    Mean "Mean" "平均",
    Median "Median" "中央値",
    Percentile "99%" "99％値",
    Maximum "Maximum" "最大",
    SpeedTitle "Puzzles a second" "1秒あたりの問題数",
    TriesTitle "Tries per grid" "1問あたりの試行回数",
    StartUp "Start-up" "起動時間",
    StartUpTitle "Milliseconds to start, not counted in the speed" "起動にかかるミリ秒（速さには含みません）",
    TimeTitle "Microseconds per grid, timed singly" "1問ずつ測った時間（マイクロ秒）",
    StatusTitle "Grids by status" "状態別の問題数",
}

/// A label with something filled in.
pub enum Caption {
    StepNumber(usize),
    RatingsOf(Level),
    SpreadOn { threads: usize },
    Repeats(u32),
}

impl Say for Caption {
    fn say(&self, voice: Voice) -> String {
        match *self {
            Self::StepNumber(number) => say!(voice, "Step {number}", "手順{number}"),
            Self::RatingsOf(level) => match level.rating_range().into_inner() {
                (lowest, Rating::MAX) => {
                    say!(voice, "Rated {lowest} or more", "難度 {lowest} 以上")
                }
                (_, highest) => say!(voice, "Rated up to {highest}", "難度 {highest} 以下"),
            },
            Self::SpreadOn { threads } => {
                say!(voice, "Spread on {threads}", "ばらつき（{threads}）")
            }
            Self::Repeats(repeats) => say!(
                voice,
                "{repeats} after a warm-up",
                "ウォームアップの後に{repeats}",
                repeats = voice.counted(repeats.into(), Noun::REPEAT)
            ),
        }
    }
}

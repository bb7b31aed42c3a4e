//! What only the page has to refuse.

use super::{Say, Voice, say};

pub enum PageProblem {
    TooLarge,
    /// The board that the browser kept is no board.
    DamagedBoard,
    OnlyClassic,
    Seed,
}

impl Say for PageProblem {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::TooLarge => say!(
                voice,
                "the file is too large for this browser",
                "このブラウザーで開くには大きすぎるファイルです"
            ),
            Self::DamagedBoard => say!(
                voice,
                "the saved board is damaged; start a new grid",
                "保存されていた盤面が壊れています。新しい盤面を作ってください"
            ),
            Self::OnlyClassic => say!(
                voice,
                "the macro and its rivals know only the classic 9x9",
                "マクロと比較用のエンジンは、標準の9x9にだけ対応しています"
            ),
            Self::Seed => say!(
                voice,
                "a seed is a whole number of up to 19 digits",
                "シードは19桁までの整数で指定してください"
            ),
        }
    }
}

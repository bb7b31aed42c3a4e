//! What the name of a column, or a key, says that it holds.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnRole {
    Puzzle,
    Answers,
    /// A text that may set a puzzle.
    Prompt,
    /// A text that may answer one.
    Reply,
    Id,
}

impl ColumnRole {
    /// In any letter case.
    pub fn of(name: &str) -> Option<Self> {
        let roles = [Self::Puzzle, Self::Answers, Self::Prompt, Self::Reply, Self::Id];
        let is_named = |role: &Self| role.names().iter().any(|it| it.eq_ignore_ascii_case(name));
        roles.into_iter().find(is_named)
    }

    #[rustfmt::skip]
    pub fn names(self) -> &'static [&'static str] {
        match self {
            Self::Puzzle => &[
                "puzzle", "puzzles", "quiz", "quizzes", "question", "problem", "clues", "givens",
                "sudoku", "grid", "問題", "盤面",
            ],
            Self::Answers => {
                &["entries", "answer", "answers", "solution", "solutions", "解答", "答え"]
            }
            Self::Prompt => &[
                "prompt", "input", "inputs", "instruction", "query", "messages", "conversation",
                "conversations",
            ],
            Self::Reply => &["response", "reply", "output", "completion", "prediction", "assistant"],
            Self::Id => &["id", "_id", "puzzle_id", "uuid", "hash", "seed"],
        }
    }

    pub fn answers(self) -> bool {
        matches!(self, Self::Answers | Self::Reply)
    }

    pub fn sets_puzzle(self) -> bool {
        matches!(self, Self::Puzzle | Self::Prompt)
    }
}

//! What lets one function take a puzzle of any shape.

use std::borrow::Cow;

use super::{Board, Grid};

/// Digits and blanks: a [`Board`] of any shape, or a [`Grid`], which is the classic 9x9 as a small
/// value that is `Copy`. A function that takes one gives its result in the same type.
pub trait Puzzle: Convert {}

impl Puzzle for Board {}
impl Puzzle for Grid {}

pub trait Convert: Sized {
    fn board(&self) -> Cow<'_, Board>;

    /// The board has the shape of one that [`Convert::board`] gave.
    fn of_board(board: Board) -> Self;
}

impl Convert for Board {
    fn board(&self) -> Cow<'_, Board> {
        Cow::Borrowed(self)
    }

    fn of_board(board: Board) -> Self {
        board
    }
}

impl Convert for Grid {
    #[inline]
    fn board(&self) -> Cow<'_, Board> {
        Cow::Owned((*self).into())
    }

    fn of_board(board: Board) -> Self {
        board.as_grid().copied().unwrap_or_default()
    }
}

//! The sheet on which a marked copy speaks to its owner.

use super::Paint;

/// One row of it: a short label, and a sentence beside it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NoteLine {
    pub label: String,
    pub text: String,
    pub look: NoteLook,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum NoteLook {
    #[default]
    Plain,
    Heading,
    /// The label looks as a cell with this paint does.
    Sample(Paint),
}

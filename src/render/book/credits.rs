//! Finding a puzzle's id, title and author among the fields of its row.

use crate::sheet::{ColumnNames, ListRow, Location};

/// What a setter sent along with a puzzle. Any of it may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct Credits {
    /// What the puzzle is known by.
    pub id: String,
    /// Its title.
    pub title: String,
    /// Who made it.
    pub author: String,
}
use crate::words::words_of_any_language;
use std::sync::LazyLock;

/// The headers of ids, titles, authors and names, each from the likeliest down. A name is the puzzle's
/// if the author has a column of their own, and otherwise the author's.
static HEADERS: LazyLock<[Vec<&str>; 4]> = LazyLock::new(|| {
    ["header-credit-id", "header-credit-title", "header-credit-author", "header-credit-name"]
        .map(words_of_any_language)
});

impl Credits {
    /// The headers that our own lists have for them.
    pub(crate) const KEYS: [&str; 3] = ["id", "title", "author"];

    /// As a row in which [`Credits::of`] finds them again.
    pub(crate) fn as_row(&self) -> ListRow {
        let others =
            (0..).zip([&self.id, &self.title, &self.author].map(|text| text.as_str().into()));
        ListRow {
            names: ColumnNames::new((0..).zip(Self::KEYS.map(String::from))),
            others: others.collect(),
            ..ListRow::default()
        }
    }

    pub(crate) fn of(location: &Location) -> Self {
        if location.row.is_none() {
            return Self::default();
        }
        let plain = |header: &str| {
            header.trim().trim_end_matches(['.', ':']).replace(['_', '-'], " ").to_lowercase()
        };
        let fields: Vec<(String, &str)> =
            location.fields().map(|(header, text)| (plain(&header), text)).collect();
        let under = |headers: &[&str]| {
            let found = headers
                .iter()
                .find_map(|wanted| fields.iter().find(|(header, _)| header == wanted));
            found.map(|(_, text)| text.trim().to_owned())
        };
        let [ids, titles, authors, names] = &*HEADERS;
        let (title, author) = match under(authors) {
            Some(author) => (under(titles).or_else(|| under(names)), Some(author)),
            None => (under(titles), under(names)),
        };
        let [id, title, author] = [under(ids), title, author].map(Option::unwrap_or_default);
        Self { id, title, author }
    }
}

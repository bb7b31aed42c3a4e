//! Finding a puzzle's id, title and author among the fields of its row.

use crate::render::book::Credits;
use crate::sheet::Location;
use crate::words::words_of_any_language;
use std::sync::LazyLock;

/// The headers of ids, titles, authors and names, each from the likeliest down. A name is the puzzle's
/// if the author has a column of their own, and otherwise the author's.
static HEADERS: LazyLock<[Vec<&str>; 4]> = LazyLock::new(|| {
    ["header-credit-id", "header-credit-title", "header-credit-author", "header-credit-name"]
        .map(words_of_any_language)
});

pub fn credits(location: &Location) -> Credits {
    let plain = |header: &str| {
        header.trim().trim_end_matches(['.', ':']).replace(['_', '-'], " ").to_lowercase()
    };
    let fields: Vec<(String, &str)> =
        location.fields().map(|(header, text)| (plain(&header), text)).collect();
    let under = |headers: &[&str]| {
        let found =
            headers.iter().find_map(|wanted| fields.iter().find(|(header, _)| header == wanted));
        found.map(|(_, text)| text.trim().to_owned())
    };
    let [ids, titles, authors, names] = &*HEADERS;
    let (title, author) = match under(authors) {
        Some(author) => (under(titles).or_else(|| under(names)), Some(author)),
        None => (under(titles), under(names)),
    };
    let [id, title, author] = [under(ids), title, author].map(Option::unwrap_or_default);
    Credits { id, title, author }
}

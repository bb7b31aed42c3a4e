//! Finding a puzzle's id, title and author among the fields of its row.

use crate::report::book::Credits;
use crate::sheet::Location;

/// Each from the likeliest header down.
const IDS: &[&str] = &[
    "id",
    "puzzle id",
    "submission id",
    "ref",
    "reference",
    "code",
    "number",
    "no",
    "#",
    "番号",
    "問題番号",
];
const TITLES: &[&str] = &["title", "puzzle title", "puzzle name", "タイトル", "題名", "作品名"];
const AUTHORS: &[&str] = &[
    "author",
    "author name",
    "setter",
    "constructor",
    "creator",
    "compiler",
    "submitter",
    "submitted by",
    "by",
    "作者",
    "作者名",
    "著者",
    "投稿者",
    "ペンネーム",
];
/// The puzzle's if the author has a column of their own, and otherwise the author's.
const NAMES: &[&str] = &["name", "名前", "氏名"];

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
    let (title, author) = match under(AUTHORS) {
        Some(author) => (under(TITLES).or_else(|| under(NAMES)), Some(author)),
        None => (under(TITLES), under(NAMES)),
    };
    let [id, title, author] = [under(IDS), title, author].map(Option::unwrap_or_default);
    Credits { id, title, author }
}

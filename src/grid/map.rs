//! A map of regions as people type one.

/// The labels in a map of regions: its words if there is one for each cell, and otherwise its characters.
pub fn region_labels(map: &str) -> Vec<String> {
    let rows = map.trim_start_matches('\u{feff}').lines();
    let words = rows.flat_map(|row| {
        row.split(|symbol: char| symbol.is_whitespace() || ",;|/\"".contains(symbol))
    });
    let words: Vec<&str> =
        words.filter(|word| !word.chars().all(|symbol| "-+=".contains(symbol))).collect();
    let is_one_each =
        words.len() > 25 || words.len() == 16 && words.iter().all(|word| word.len() != 16);
    match is_one_each && words.iter().map(|word| word.chars().count()).any(|length| length != 3) {
        true => words.into_iter().map(Into::into).collect(),
        false => words.into_iter().flat_map(str::chars).map(Into::into).collect(),
    }
}

#[cfg(test)]
mod tests {
    use crate::grid::{Shape, Variant};

    #[test]
    fn a_map_may_be_a_string_rows_or_a_table() {
        let table = "10,10,10,2\n10,3,2,2\n3,3,4,2\n3,4,4,4\n";
        let shapes = [
            "aaabacbbccdbcddd",
            "aaab/acbb/ccdb/cddd",
            "aa|ab\r\nac|bb\r\n--+--\r\ncc|db\r\ncd|dd",
            table,
        ]
        .map(|map| Shape::of_map(map).unwrap());
        assert!(
            shapes.iter().all(|shape| *shape == shapes[0] && shape.variant() == Variant::Jigsaw)
        );
    }
}

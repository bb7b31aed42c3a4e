//! Holds `web/core/types.ts` to the Rust types. With `UPDATE_TYPES=1` the test writes it.

use std::collections::BTreeMap;
use std::fmt::Write;

use sudoku_sheets::generator::Symmetry;
use sudoku_sheets::view::Palette;
use sudoku_sheets::{Engine, Entries, Shape, SortKey, Status, Variant};
use ts_rs::{Config, TS, TypeVisitor};

use crate::errand::{Errand, News, Reply};
use crate::{Choices, NewPlace};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/web/core/types.ts");

/// By name.
struct Declarations(BTreeMap<String, String>, Config);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_none() {
            return;
        }
        let text = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.1));
        match self.0.insert(T::ident(&self.1), text.clone()) {
            None => T::visit_dependencies(self),
            Some(other) => assert_eq!(other, text, "two types have one name"),
        }
    }
}

#[test]
fn the_page_has_the_types_of_the_library() {
    let mut all = Declarations(BTreeMap::new(), Config::new().with_large_int("number"));
    <(Errand, News, Reply<'static>, Choices, NewPlace, Palette)>::visit_generics(&mut all);
    let mut text = String::from("// Made from the Rust types by ../../types.rs. Do not edit.\n\n");
    text.extend(all.0.into_values().map(|declaration| declaration + "\n"));
    let constants = serde_json::json!({
        "ENGINES: readonly Engine[]": Engine::ALL,
        "ENTRY_RULES: readonly Entries[]": Entries::ALL,
        "PALETTE: Palette": Palette::default(),
        "SIZES: readonly number[]": Shape::SIZES,
        "SORT_KEYS: readonly SortKey[]": SortKey::ALL,
        "STATUSES: readonly Status[]": Status::ALL,
        "SYMMETRIES: readonly Symmetry[]": Symmetry::ALL,
        "VARIANTS: readonly Variant[]": Variant::ALL,
    });
    for (name, value) in constants.as_object().unwrap() {
        writeln!(text, "export const {name} = {value};").unwrap();
    }
    let text: String = text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(PATH, &text).unwrap();
    }
    let stored = std::fs::read_to_string(PATH).unwrap().replace("\r\n", "\n");
    assert!(stored == text, "run this test with UPDATE_TYPES=1");
}

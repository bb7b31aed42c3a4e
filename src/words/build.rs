//! Lists the files in `locales`, so that a language needs nothing but its own.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    const FOLDER: &str = "src/words/locales";
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut locales = Vec::new();
    for entry in fs::read_dir(Path::new(&env::var("CARGO_MANIFEST_DIR")?).join(FOLDER))? {
        let path = entry?.path();
        if let Some(tag) = path.file_name().and_then(|it| it.to_str()?.strip_suffix(".ftl")) {
            locales.push(format!("({tag:?}, include_str!({path:?}))"));
        }
    }
    locales.sort();
    let list = Path::new(&env::var("OUT_DIR")?).join("locales.rs");
    Ok(fs::write(list, format!("&[{}]", locales.join(",")))?)
}

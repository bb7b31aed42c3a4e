//! Lists the catalogues in `locales`, so that a language needs nothing but its own file.
//!
//! Each is cut into chapters by the first word of its messages' ids, since to parse a whole one would
//! take a sixth of a short run.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn chapters(catalogue: &str) -> BTreeMap<&str, String> {
    let (mut all, mut word) = (BTreeMap::<_, String>::new(), "");
    for line in catalogue.lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            word = line.split(['-', ' ', '=']).next().unwrap_or(line);
        }
        all.entry(word).or_default().extend([line, "\n"]);
    }
    // The page reads its own.
    all.remove("page");
    all
}

fn main() -> Result<(), Box<dyn Error>> {
    const FOLDER: &str = "src/words/locales";
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut locales = Vec::new();
    for entry in fs::read_dir(FOLDER)? {
        let path = entry?.path();
        if let Some(tag) = path.file_name().and_then(|it| it.to_str()?.strip_suffix(".ftl")) {
            let catalogue = fs::read_to_string(&path)?;
            locales.push(format!("({tag:?}, &{:?})", Vec::from_iter(chapters(&catalogue))));
        }
    }
    locales.sort();
    let list = Path::new(&env::var("OUT_DIR")?).join("locales.rs");
    Ok(fs::write(list, format!("&[{}]", locales.join(",")))?)
}

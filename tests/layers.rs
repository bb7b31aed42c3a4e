//! No import runs back up the table in `docs/architecture.md`, and only the command line prints.

use std::path::Path;

const LAYERS: [(&str, &str); 9] = [
    ("grid", ""),
    ("solver", "grid"),
    ("logic", "grid"),
    ("generator", "grid solver logic"),
    ("sheet", "grid"),
    ("formats", "grid sheet"),
    ("jobs", "grid solver logic generator sheet"),
    ("batch", "grid solver logic generator sheet formats jobs words"),
    ("render", "grid solver logic generator sheet formats jobs words"),
];

#[test]
fn each_layer_uses_only_those_below_it() {
    for (layer, allowed) in LAYERS {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer);
        for entry in walkdir::WalkDir::new(folder)
            .into_iter()
            .map(Result::unwrap)
            .filter(|entry| entry.file_type().is_file())
        {
            let source = std::fs::read_to_string(entry.path()).unwrap();
            let code: Vec<&str> = source
                .lines()
                .take_while(|line| *line != "mod tests {")
                .filter(|line| !line.trim_start().starts_with("//"))
                .collect();
            let code = code.join("\n");
            for rest in code.split("crate::").skip(1) {
                let used = rest.split(|symbol: char| !symbol.is_alphanumeric()).next().unwrap();
                assert!(
                    used == layer || allowed.split_whitespace().any(|name| name == used),
                    "{entry:?} uses {used:?}"
                );
            }
            assert!(
                !["print!(", "println!(", "process::exit"].iter().any(|call| code.contains(call)),
                "{entry:?}"
            );
        }
    }
}

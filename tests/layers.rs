//! The source keeps to the table in `docs/architecture.md`, and no files import each other in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::visit::Visit;

const CORE: &str = "rules grid solver logic generator inspect sheet find";

/// Each folder, and those that it may use.
fn layers() -> [(&'static str, String); 16] {
    let upto_jobs = format!("{CORE} threads formats jobs");
    [
        ("rules", "grid".into()),
        ("grid", "rules".into()),
        ("solver", "rules grid".into()),
        ("logic", "rules grid".into()),
        ("generator", "rules grid solver logic threads".into()),
        ("inspect", "rules grid solver logic".into()),
        ("sheet", "rules grid".into()),
        ("find", "rules grid sheet solver".into()),
        ("threads", String::new()),
        ("formats", "rules grid sheet threads".into()),
        ("jobs", format!("{CORE} threads")),
        ("words", upto_jobs.clone()),
        ("render", format!("{upto_jobs} words")),
        ("ops", format!("{upto_jobs} words render")),
        ("disk", format!("{upto_jobs} words render ops")),
        // It is another crate, and so has only what the library exports.
        ("cli", String::new()),
    ]
}

/// A module or an item, from the crate's root.
type Name = Vec<String>;

/// What a source file refers to, outside its tests.
#[derive(Default)]
struct File {
    module: Name,
    /// Every path in a private `use` or in the code, as written.
    paths: Vec<Name>,
    /// The paths behind the names that it imports or re-exports.
    imports: BTreeMap<String, Name>,
    /// The types that other files can name.
    types: Vec<String>,
    macros: Vec<String>,
    literals: Vec<String>,
}

fn is_for_tests(attributes: &[syn::Attribute]) -> bool {
    let is_cfg_test =
        |list: &syn::MetaList| list.path.is_ident("cfg") && list.tokens.to_string() == "test";
    attributes.iter().any(|it| it.meta.require_list().is_ok_and(is_cfg_test))
}

impl File {
    fn add_use(&mut self, mut path: Name, tree: &syn::UseTree, is_private: bool) {
        let (ident, alias) = match tree {
            syn::UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.add_use(path, &step.tree, is_private);
            }
            syn::UseTree::Group(group) => {
                return group
                    .items
                    .iter()
                    .for_each(|it| self.add_use(path.clone(), it, is_private));
            }
            syn::UseTree::Glob(_) => return self.paths.push(path),
            syn::UseTree::Name(name) => (&name.ident, &name.ident),
            syn::UseTree::Rename(rename) => (&rename.ident, &rename.rename),
        };
        path.extend((ident != "self").then(|| ident.to_string()));
        self.imports.insert(alias.to_string(), path.clone());
        self.paths.extend(is_private.then_some(path));
    }
}

impl Visit<'_> for File {
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        if !is_for_tests(&module.attrs) {
            syn::visit::visit_item_mod(self, module);
        }
    }

    fn visit_item(&mut self, item: &syn::Item) {
        let (visibility, name) = match item {
            syn::Item::Struct(it) => (&it.vis, &it.ident),
            syn::Item::Enum(it) => (&it.vis, &it.ident),
            syn::Item::Trait(it) => (&it.vis, &it.ident),
            syn::Item::Type(it) => (&it.vis, &it.ident),
            _ => return syn::visit::visit_item(self, item),
        };
        self.types
            .extend((!matches!(visibility, syn::Visibility::Inherited)).then(|| name.to_string()));
        syn::visit::visit_item(self, item);
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        if !is_for_tests(&item.attrs) {
            self.add_use(Vec::new(), &item.tree, matches!(item.vis, syn::Visibility::Inherited));
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.paths.push(path.segments.iter().map(|it| it.ident.to_string()).collect());
        }
        syn::visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.macros.extend(call.path.get_ident().map(ToString::to_string));
        self.literals.push(call.tokens.to_string());
    }

    fn visit_lit_str(&mut self, literal: &syn::LitStr) {
        self.literals.push(literal.token().to_string());
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_attribute(&mut self, _: &syn::Attribute) {}
}

struct Source(BTreeMap<Name, File>);

impl Source {
    fn read() -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
        let is_rust = |entry: &walkdir::DirEntry| !entry.path().join("Cargo.toml").exists();
        let mut files = BTreeMap::new();
        for entry in walkdir::WalkDir::new(&root).into_iter().filter_entry(is_rust) {
            let path = entry.unwrap().into_path();
            if path.parent().is_none_or(|folder| !folder.starts_with(&root) || folder == root) {
                continue;
            }
            let stem = path.strip_prefix(&root).unwrap().with_extension("");
            let mut module: Name = stem.iter().map(|it| it.to_str().unwrap().into()).collect();
            module.pop_if(|last| last == "mod");
            let is_test =
                module.iter().any(|it| ["tests", "cases", "soundness", "build"].contains(&&**it));
            if path.extension().is_some_and(|it| it == "rs") && !is_test {
                let mut file = File { module: module.clone(), ..File::default() };
                file.visit_file(
                    &syn::parse_file(&std::fs::read_to_string(&path).unwrap())
                        .unwrap_or_else(|error| panic!("{path:?}: {error}")),
                );
                files.insert(module, file);
            }
        }
        assert!(files.len() > 100);
        Self(files)
    }

    /// The file that defines what `path` names in `from`, through any re-exports. `None` outside the crate.
    fn home(&self, from: &Name, path: &[String]) -> Option<Name> {
        let mut at = from.clone();
        for (index, step) in path.iter().enumerate() {
            let child = [&at[..], std::slice::from_ref(step)].concat();
            match step.as_str() {
                "crate" => at.clear(),
                "super" => drop(at.pop()),
                "self" => {}
                // A module may share its name with a function that is re-exported from it.
                _ if self.0.contains_key(&child) => at = child,
                _ if index == 0 => return None,
                _ => {
                    let Some(import) = self.0.get(&at)?.imports.get(step) else { break };
                    return if import.len() == 1 { Some(at) } else { self.home(&at, import) };
                }
            }
        }
        Some(at)
    }

    fn uses(&self, file: &File) -> BTreeSet<Name> {
        let homes = file.paths.iter().filter_map(|path| self.home(&file.module, path));
        homes.filter(|home| *home != file.module && !home.is_empty()).collect()
    }
}

#[test]
fn each_layer_uses_only_those_below_it() {
    let (source, layers) = (Source::read(), layers());
    for (module, file) in &source.0 {
        let (layer, allowed) =
            layers.iter().find(|(layer, _)| *layer == module[0]).expect(&module[0]);
        for used in source.uses(file) {
            let is_allowed = used[0] == *layer || allowed.split(' ').any(|name| name == used[0]);
            assert!(is_allowed, "{module:?} uses {used:?}");
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let source = Source::read();
    let uses: BTreeMap<&Name, _> =
        source.0.iter().map(|(name, it)| (name, source.uses(it))).collect();
    let mut circles = BTreeSet::new();
    for &start in uses.keys() {
        let mut ways = std::collections::VecDeque::from([vec![start]]);
        let mut seen = BTreeSet::new();
        while let Some(way) = ways.pop_front() {
            let next = &uses[way[way.len() - 1]];
            if next.contains(start) {
                circles.insert(way.iter().map(|it| it.join("/")).collect::<BTreeSet<_>>());
                break;
            }
            let new = next.iter().filter(|it| uses.contains_key(it) && seen.insert(*it));
            ways.extend(new.map(|it| [&way[..], &[it]].concat()));
        }
    }
    assert!(circles.is_empty(), "{circles:#?}");
}

/// A format has its own of some things that every format has, such as styles.
#[test]
fn one_name_has_one_meaning() {
    let (source, mut homes) = (Source::read(), BTreeMap::<_, BTreeSet<_>>::new());
    for (module, file) in &source.0 {
        let home = module.join("/").replace("formats/ods", "formats/xlsx");
        file.types.iter().for_each(|name| homes.entry(name).or_default().extend([home.clone()]));
    }
    homes.retain(|_, homes| homes.len() > 1);
    assert!(homes.is_empty(), "{homes:#?}");
}

#[test]
fn only_the_edge_prints_exits_or_knows_of_files() {
    for (module, file) in &Source::read().0 {
        let names = |wanted: &[&str]| {
            file.paths
                .iter()
                .any(|path| path.windows(2).any(|two| wanted.contains(&&*two.join("::"))))
        };
        let prints = file.macros.iter().any(|name| name.contains("print") || name == "dbg");
        let is_a_process = prints || names(&["process::exit", "io::stdout", "io::stderr"]);
        assert!(module[0] == "cli" || !is_a_process, "{module:?}");
        let needs_a_system =
            names(&["std::fs", "time::Instant", "time::SystemTime", "tempfile::tempfile"]);
        assert!(["cli", "disk"].contains(&&*module[0]) || !needs_a_system, "{module:?}");
    }
}

#[test]
fn only_words_names_flags_or_speaks_japanese() {
    let is_kana = |symbol| ('ぁ'..='ゖ').contains(&symbol);
    for (module, file) in Source::read().0.iter().filter(|(module, _)| module[0] != "words") {
        for text in &file.literals {
            let has_flag =
                text.split(" --").skip(1).any(|rest| rest.starts_with(char::is_lowercase));
            assert!(
                !text.contains(is_kana) || module[0] != "cli" && !text.contains("ます"),
                "{module:?}: {text}"
            );
            assert!(!has_flag || module[0] == "cli", "{module:?}: {text}");
        }
    }
}

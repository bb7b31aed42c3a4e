//! The catalogues have the same messages with the same arguments, and those are what the code asks for.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};
use sudoku_sheets::Language;

type Names = BTreeSet<String>;

/// What a message, or an attribute of one, is made of.
#[derive(Debug, Default)]
struct Parts {
    text: String,
    shown: Names,
    /// The arguments that choose among its variants.
    choosing: Names,
    messages: Names,
}

impl Parts {
    fn add(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable { expression } => self.add_expression(expression),
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        use InlineExpression::{MessageReference, VariableReference};
        match expression {
            Expression::Inline(VariableReference { id }) => self.shown.extend([id.name.into()]),
            Expression::Inline(MessageReference { id, .. }) => {
                self.messages.extend([id.name.into()])
            }
            Expression::Inline(_) => {}
            Expression::Select { selector, variants } => {
                let VariableReference { id } = selector else { panic!("{selector:?}") };
                self.choosing.insert(id.name.into());
                variants.iter().for_each(|variant| self.add(&variant.value));
            }
        }
    }

    fn arguments(&self) -> Names {
        &self.shown | &self.choosing
    }
}

fn source(path: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(path)
}

fn catalogue(language: Language) -> BTreeMap<String, Parts> {
    let text = std::fs::read_to_string(source(&format!("words/locales/{language}.ftl"))).unwrap();
    let resource = fluent_syntax::parser::parse(&*text).map_err(|(_, faults)| faults).unwrap();
    let mut all = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        let attributes =
            message.attributes.iter().map(|it| (format!("{id}.{}", it.id.name), &it.value));
        for (id, pattern) in message.value.iter().map(|it| (id.into(), it)).chain(attributes) {
            let mut parts = Parts::default();
            parts.add(pattern);
            assert!(all.insert(id.clone(), parts).is_none(), "{language} has {id} twice");
        }
    }
    all
}

#[test]
fn every_language_has_the_messages_and_arguments_of_english() {
    let english = catalogue(Language::English);
    for language in Language::all() {
        let other = catalogue(language);
        let [ours, theirs] = [&english, &other].map(|it| BTreeSet::from_iter(it.keys()));
        assert_eq!(&ours ^ &theirs, BTreeSet::new(), "{language}");
        // One language may spell out what another only chooses by.
        let differs = |one: &Parts, other: &Parts| !one.shown.is_subset(&other.arguments());
        let unlike =
            english.iter().filter(|(id, it)| differs(it, &other[*id]) || differs(&other[*id], it));
        assert_eq!(Vec::from_iter(unlike.map(|(id, _)| id)), [""; 0], "{language}");
    }
}

#[test]
fn a_message_refers_only_to_those_of_its_own_chapter() {
    for (id, parts) in Language::all().flat_map(catalogue) {
        assert!(
            parts.messages.iter().all(|other| other.split('-').next() == id.split('-').next()),
            "{id}"
        );
    }
}

#[test]
fn the_japanese_is_japanese() {
    let is_japanese = |symbol| matches!(symbol, '\u{3000}'..='\u{9fff}' | '\u{ff01}'..='\u{ff5e}');
    let japanese = catalogue(Language::Japanese);
    let untranslated = catalogue(Language::English).into_iter().filter(|(id, english)| {
        let words = english.text.split(' ').filter(|word| word.len() > 2).count();
        english.text.contains(is_japanese) || words > 1 && !japanese[id].text.contains(is_japanese)
    });
    assert_eq!(Vec::from_iter(untranslated.map(|(id, _)| id)), [""; 0]);
}

#[derive(Default)]
struct Code {
    /// The id and the arguments of each `say!` and `phrase!`.
    calls: Vec<(String, Names)>,
    literals: Names,
}

impl Code {
    fn read() -> Self {
        let mut code = Self::default();
        let files = walkdir::WalkDir::new(source(""))
            .into_iter()
            .filter_entry(|it| it.file_name() != "page");
        for path in files
            .map(|it| it.unwrap().into_path())
            .filter(|it| it.extension() == Some("rs".as_ref()))
        {
            code.add(std::fs::read_to_string(path).unwrap().parse().unwrap());
        }
        code
    }

    fn add(&mut self, tokens: TokenStream) {
        let text = |token: &TokenTree| {
            syn::parse2::<syn::LitStr>(token.clone().into()).ok().map(|it| it.value())
        };
        let tokens = Vec::from_iter(tokens);
        for (index, token) in tokens.iter().enumerate() {
            self.literals.extend(text(token));
            let TokenTree::Group(group) = token else { continue };
            let callee: String =
                tokens[index.saturating_sub(2)..index].iter().map(ToString::to_string).collect();
            if callee == "say!" || callee == "phrase!" {
                let inner = Vec::from_iter(group.stream());
                let parts = inner.split(|it| it.to_string() == ",").filter_map(<[_]>::first);
                let mut parts = parts.skip_while(|it| text(it).is_none());
                let id = parts.next().and_then(text);
                self.calls.extend(id.map(|id| (id, parts.map(ToString::to_string).collect())));
            }
            self.add(group.stream());
        }
    }
}

#[test]
fn the_code_gives_each_message_its_arguments_and_no_more() {
    let (code, catalogues) = (Code::read(), Vec::from_iter(Language::all().map(catalogue)));
    assert!(code.calls.len() > 500, "{}", code.calls.len());
    let taken = |id: &String| -> Option<Names> {
        let each: Option<Vec<_>> = catalogues.iter().map(|it| it.get(id)).collect();
        Some(each?.into_iter().flat_map(Parts::arguments).collect())
    };
    let unmet = code.calls.iter().filter(|(id, given)| taken(id).as_ref() != Some(given));
    assert_eq!(Vec::from_iter(unmet.map(|call| (call, taken(&call.0)))), []);
}

#[test]
fn every_message_is_used() {
    let (code, english) = (Code::read(), catalogue(Language::English));
    // A message of an enum's value or of a flag is asked for by its kind. The page's are type-checked.
    let is_of_kind =
        |id: &str| id.match_indices('-').any(|(end, _)| code.literals.contains(&id[..end]));
    let is_used = |id: &&String| {
        code.literals.contains(*id)
            || id.starts_with("page-")
            || id.starts_with("count-") && code.literals.contains("count-")
            || is_of_kind(id) && english[*id].arguments().is_empty()
            || english.values().any(|it| it.messages.contains(*id))
    };
    assert_eq!(Vec::from_iter(english.keys().filter(|id| !is_used(id))), [""; 0]);
}

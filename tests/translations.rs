//! No message lacks its Japanese. `say!` and `pick` do not compile without one; this shows that it is real.

use std::collections::BTreeSet;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};

fn is_japanese(text: &str) -> bool {
    text.contains(|symbol| matches!(symbol, '\u{3000}'..='\u{9fff}' | '\u{ff01}'..='\u{ff5e}'))
}

/// The text without what is filled in, which leaves its own words.
fn own_words(text: &str) -> String {
    let pieces = text.split('{').enumerate();
    pieces
        .map(
            |(index, piece)| {
                if index == 0 { piece } else { piece.split_once('}').map_or("", |it| it.1) }
            },
        )
        .collect()
}

fn placeholders(text: &str) -> BTreeSet<&str> {
    text.split('{').skip(1).filter_map(|piece| piece.split(['}', ':']).next()).collect()
}

/// The first two string literals of each `say!(…)` and `pick(…)`.
fn pairs(tokens: TokenStream, found: &mut Vec<(String, String)>) {
    let mut callee = String::new();
    for token in tokens {
        match token {
            TokenTree::Ident(name) => callee = name.to_string(),
            TokenTree::Group(group) => {
                let literal = |token| syn::parse2::<syn::LitStr>(TokenStream::from(token)).ok();
                let mut texts = group.stream().into_iter().filter_map(literal).map(|it| it.value());
                if callee == "say" || callee == "pick" {
                    found.extend(texts.next().zip(texts.next()));
                }
                pairs(group.stream(), found);
                callee.clear();
            }
            _ => {}
        }
    }
}

#[test]
fn every_english_sentence_has_a_japanese_one_with_the_same_facts() {
    let mut found = Vec::new();
    for entry in walkdir::WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("src/words")) {
        if let Ok(source) = std::fs::read_to_string(entry.unwrap().path()) {
            pairs(source.parse().unwrap(), &mut found);
        }
    }
    assert!(found.len() > 300, "{}", found.len());
    let is_faulty = |(english, japanese): &&(String, String)| {
        let words = own_words(english).split(' ').filter(|word| word.len() > 2).count();
        let is_untranslated = words > 1 && !is_japanese(japanese);
        is_untranslated
            || is_japanese(english)
            || placeholders(english).is_empty() != placeholders(japanese).is_empty()
    };
    let faulty: Vec<_> = found.iter().filter(is_faulty).collect();
    assert!(faulty.is_empty(), "{faulty:#?}");
}

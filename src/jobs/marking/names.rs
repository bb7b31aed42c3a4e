//! From a pupil's name to a file's, and back.

use std::collections::HashSet;

use unicode_normalization::UnicodeNormalization;

/// Leaves room for a number, `.checked.xlsx` and a learning platform's prefix in any file system's limit.
const LONGEST_STEM_BYTES: usize = 120;
const DEVICES: [&str; 4] = ["con", "prn", "aux", "nul"];

/// For each name a file stem that every system accepts. No two differ in case alone.
///
/// None is one that `is_in_use`.
pub fn file_stems(names: &[String], is_in_use: impl Fn(&str) -> bool) -> Vec<String> {
    let mut taken = HashSet::new();
    let plain: Vec<String> = names.iter().map(|name| legal_stem(name)).collect();
    let wanted: HashSet<String> = plain.iter().map(|stem| stem.to_lowercase()).collect();
    let mut unique = |stem: String| {
        let numbered = (2..).map(|number| format!("{stem} ({number})"));
        let unwanted = numbered.filter(|stem| !wanted.contains(&stem.to_lowercase()));
        let mut stems = std::iter::once(stem.clone()).chain(unwanted);
        stems.find(|stem| !is_in_use(stem) && taken.insert(stem.to_lowercase())).unwrap_or_default()
    };
    plain.into_iter().map(&mut unique).collect()
}

fn legal_stem(name: &str) -> String {
    let is_illegal = |symbol: char| symbol.is_control() || r#"<>:"/\|?*"#.contains(symbol);
    let mut stem = name.replace(is_illegal, "_");
    stem.truncate((0..=LONGEST_STEM_BYTES).rfind(|&end| stem.is_char_boundary(end)).unwrap_or(0));
    // A leading dot or `~$` hides a file from a run on its folder, as `.checked.` does.
    let stem = stem.trim_start_matches(['.', '~', ' ']).trim_end_matches(['.', ' ']);
    let stem = stem.replace(". ", " ").replace('.', " ");
    let lower = stem.to_lowercase();
    let is_port = matches!(
        lower.as_bytes(),
        [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']
    );
    if stem.is_empty() || is_port || DEVICES.contains(&&*lower) { stem + "_" } else { stem }
}

/// A name as lower-case words without accents, whatever stood between them and whatever its Unicode form.
#[derive(Clone, Debug)]
pub struct Searchable {
    /// With a space before and after each.
    words: String,
    /// Its words without any letter that is not ASCII.
    ascii: Vec<String>,
}

impl Searchable {
    pub fn new(name: &str) -> Self {
        let lower = name.nfkc().collect::<String>().to_lowercase();
        let ascii = |word: &str| word.chars().filter(char::is_ascii_alphabetic).collect();
        let is_accent = |symbol: &char| matches!(symbol, '\u{300}'..='\u{36f}' | '\'' | '’');
        let mut words = String::from(" ");
        for symbol in lower.nfd().filter(|it| !is_accent(it)).nfc() {
            // Chinese and Japanese names are written with or without a space, so each character is a word.
            let stands_alone = symbol >= '\u{2e80}';
            if (stands_alone || !symbol.is_alphanumeric()) && !words.ends_with(' ') {
                words.push(' ');
            }
            if symbol.is_alphanumeric() {
                words.push(symbol);
                words.extend(stands_alone.then_some(' '));
            }
        }
        words.extend((!words.ends_with(' ')).then_some(' '));
        Self { words, ascii: lower.split_whitespace().map(ascii).collect() }
    }

    /// The file's folder, which a learning platform names after the pupil, and then its own name.
    pub fn last_parts(path: &str) -> [Self; 2] {
        let mut parts = path.rsplit(['/', '\\']);
        let file = parts.next().unwrap_or_default();
        [parts.next().unwrap_or_default(), file].map(Self::new)
    }

    pub fn mentions(&self, name: &Self) -> bool {
        name.len() > 1 && self.words.contains(&name.words)
    }

    /// In any order, since some put the family name first.
    pub fn has_the_words_of(&self, other: &Self) -> bool {
        self.len() > 1 && self.len() == other.len() && self.sorted() == other.sorted()
    }

    fn sorted(&self) -> Vec<&str> {
        let mut words: Vec<&str> = self.words.split(' ').collect();
        words.sort_unstable();
        words
    }

    /// The same for names that have the same words. Gradebooks store it.
    pub fn checksum(&self) -> u32 {
        crc32fast::hash(self.sorted().join(" ").as_bytes())
    }

    /// Whether its words, from any one of them round to the one before, run together into this.
    pub fn squeezes_to(&self, squeezed: &str) -> bool {
        let squeezed = Self::new(squeezed).words.replace(' ', "");
        let plain: Vec<String> = self.words.split_whitespace().map(Into::into).collect();
        let runs_to = |words: &[String]| {
            (0..words.len()).any(|at| words[at..].concat() + &words[..at].concat() == squeezed)
        };
        !squeezed.is_empty() && (runs_to(&plain) || runs_to(&self.ascii))
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }
}

/// Namesakes are numbered in their order, such as `Fox (1)` and `Fox (2)`.
pub fn told_apart(names: &[String]) -> Vec<String> {
    let mut bearers: std::collections::HashMap<&str, (usize, usize)> = Default::default();
    names.iter().for_each(|name| bearers.entry(name).or_default().0 += 1);
    let mut label = |name| match bearers.entry(name).or_default() {
        (1, _) => name.to_owned(),
        (_, passed) => {
            *passed += 1;
            format!("{name} ({passed})")
        }
    };
    names.iter().map(|name| label(name.as_str())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_gets_a_legal_stem_of_its_own() {
        let names = [
            "Fox",
            "fox",
            "Fox (2)",
            "a/b:c?",
            "CON",
            "../up",
            "J. R. Owl",
            "~$x",
            "...",
            "x.checked.y",
        ];
        let stems = [
            "Fox",
            "fox (3)",
            "Fox (2)",
            "a_b_c_",
            "CON_",
            "_up",
            "J R Owl",
            "$x",
            "_",
            "x checked y",
        ];
        assert_eq!(file_stems(&names.map(String::from), |_| false), stems);
        assert_eq!(file_stems(&["狐".repeat(100)], |_| false), ["狐".repeat(40)]);
    }

    #[test]
    fn a_name_is_found_only_as_whole_words() {
        let mentions = |file, name| Searchable::new(file).mentions(&Searchable::new(name));
        assert!(
            mentions("12_34_red_FOX-1.xlsx", "Red Fox")
                && mentions("3組_赤狐の答え.csv", "赤\u{3000}狐")
        );
        assert!(
            !mentions("Foxglove.xlsx", "Fox")
                && !mentions("Pupil 12.xlsx", "Pupil 1")
                && !mentions("a", "")
        );
    }
}

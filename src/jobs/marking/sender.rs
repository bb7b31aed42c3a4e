//! Who handed a file in, and which of their versions it is, as learning platforms put it in the path.

use super::names::Searchable;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sender {
    pub name: String,
    /// Higher for a later hand-in, or 0.
    pub version: u64,
    /// Canvas runs the family name and the given name together, without their accented letters.
    pub is_squeezed: bool,
}

impl Sender {
    pub fn of(path: &str) -> Option<Self> {
        let parts: Vec<&str> = path.split(['/', '\\']).collect();
        parts
            .iter()
            .rev()
            .find_map(|part| moodle(part).or_else(|| canvas(part)))
            .or_else(|| teams(&parts))
    }

    pub fn is(&self, pupil: &Searchable) -> bool {
        match self.is_squeezed {
            true => pupil.squeezes_to(&self.name),
            false => pupil.has_the_words_of(&Searchable::new(&self.name)),
        }
    }
}

/// `NAME_123_assignsubmission_file`, as a folder or before the file's own name.
fn moodle(part: &str) -> Option<Sender> {
    let (name, id) = part.split_once("_assignsubmission_")?.0.rsplit_once('_')?;
    id.parse::<u64>().ok().map(|_| Sender { name: name.into(), version: 0, is_squeezed: false })
}

/// `familygiven_LATE_USER_FILE_own name`, where the numbers of files rise with time.
fn canvas(part: &str) -> Option<Sender> {
    let mut pieces = part.split('_').filter(|piece| !piece.eq_ignore_ascii_case("late"));
    let name = pieces
        .next()
        .filter(|it| !it.contains(|it: char| it.is_uppercase() || it.is_numeric() || it == ' '))?;
    let (_, version) = pieces.next()?.parse::<u64>().ok().zip(pieces.next()?.parse().ok())?;
    pieces.next().map(|_| Sender { name: name.into(), version, is_squeezed: true })
}

/// `Submitted files/NAME/ASSIGNMENT/Version 2/FILE`, or the same in `Working files` with no version.
fn teams(parts: &[&str]) -> Option<Sender> {
    let version = |part: &str| {
        let number = part.strip_prefix("Version").or(part.strip_prefix("バージョン"))?;
        number.trim().parse::<u64>().ok()
    };
    let (name, version) = match parts {
        [.., name, _, folder, _] if let Some(version) = version(folder) => (name, version),
        [.., "Submitted files" | "Working files", name, _, _] => (name, 0),
        _ => return None,
    };
    Some(Sender { name: (*name).into(), version, is_squeezed: false })
}

/// What may be a pupil's whole name: that which Google Classroom puts before a title, and the nearest folders.
pub fn labels(path: &str) -> impl Iterator<Item = &str> {
    let mut parts = path.rsplit(['/', '\\']);
    let prefix = parts.next().and_then(|file| file.split_once(" - ")).map(|(name, _)| name);
    parts.take(3).chain(prefix)
}

/// Higher for what a file's own name shows to be later: a mended copy of ours, or `NAME (2)`, `NAME-2` or `NAME v2`.
pub fn revision(path: &str) -> (usize, u32) {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path).to_lowercase();
    let stem = name.rsplit_once('.').map_or(&*name, |(stem, _)| stem).trim_end_matches(')');
    let rest = stem.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
    let number =
        stem[rest.len()..].parse().ok().filter(|&it| it < 100 && rest.ends_with(['(', '-', 'v']));
    (name.matches(".checked").count(), number.unwrap_or(0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_platform_names_the_pupil() {
        for (path, version) in [
            ("a.zip/José Müller_12_assignsubmission_file/Red Fox.xlsx", 0),
            ("Müller, Jose\u{301}_12_assignsubmission_file_work.xlsx", 0),
            ("mllerjos_LATE_12_902_Red Fox.xlsx", 902),
            ("mullerjose_12_7_a.csv", 7),
            ("Submitted files\\Jose Muller\\Week 1\\Version 2\\a.xlsx", 2),
        ] {
            let sender = Sender::of(path).unwrap();
            assert!(
                sender.is(&Searchable::new("José Müller")) && sender.version == version,
                "{path}"
            );
            assert!(!sender.is(&Searchable::new("José")), "{path}");
        }
        assert_eq!(Sender::of("class/week_1_2.xlsx"), None);
    }
}

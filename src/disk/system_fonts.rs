//! Finding an installed font for the characters that ours lack.

use std::cell::LazyCell;

use fontdb::{Database, FaceInfo, Style, Weight};

use crate::render::book::{FontFile, Fonts};
use crate::words::BookError;

/// Sans-serif families that suit our own. The Japanese come first, as Chinese ones draw some of the
/// same characters in other shapes.
const PREFERRED: [&str; 10] = [
    "Noto Sans CJK JP",
    "Noto Sans JP",
    "Yu Gothic",
    "Hiragino Sans",
    "Meiryo",
    "MS PGothic",
    "IPAexGothic",
    "Noto Sans",
    "Segoe UI",
    "DejaVu Sans",
];

/// Adds installed fonts until all the texts can be drawn. They are looked for only if one cannot.
pub fn add_fallbacks(fonts: &mut Fonts, texts: &[String]) -> Result<(), BookError> {
    let installed = LazyCell::new(|| {
        let mut database = Database::new();
        database.load_system_fonts();
        database
    });
    loop {
        let checked = fonts.check(texts);
        let Err(BookError::MissingGlyph(symbol, _)) = checked else { return checked };
        let mut found = Vec::from_iter(
            [Weight::NORMAL, Weight::BOLD]
                .map(|weight| best(&installed, symbol, weight))
                .into_iter()
                .flatten(),
        );
        found.dedup_by_key(|face| face.id);
        let before = fonts.fallbacks.len();
        fonts.fallbacks.extend(found.into_iter().filter_map(|face| {
            let name = face.post_script_name.clone();
            installed.with_face_data(face.id, |bytes, index| FontFile {
                name,
                bytes: bytes.to_vec().into(),
                index,
            })
        }));
        if fonts.fallbacks.len() == before {
            return checked;
        }
    }
}

fn best(installed: &Database, symbol: char, weight: Weight) -> Option<&FaceInfo> {
    let mut faces: Vec<&FaceInfo> =
        installed.faces().filter(|face| face.style == Style::Normal).collect();
    faces.sort_by_cached_key(|face| {
        let is_family = |wanted: &&str| face.families.iter().any(|(name, _)| name == wanted);
        let rank = PREFERRED.iter().position(is_family).unwrap_or(PREFERRED.len());
        (rank, face.weight.0.abs_diff(weight.0), face.post_script_name.clone())
    });
    faces.into_iter().find(|face| {
        installed.with_face_data(face.id, |bytes, index| FontFile::could_draw(bytes, index, symbol))
            == Some(true)
    })
}

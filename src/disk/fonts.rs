//! Finding an installed font for the characters that ours lack.

use std::sync::OnceLock;

use fontdb::{Database, FaceInfo, Style, Weight};

use crate::render::book::FontFile;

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

/// They are looked for only when one is first needed.
#[derive(Default)]
pub struct InstalledFonts(OnceLock<Database>);

impl InstalledFonts {
    pub fn having(&self, symbol: char) -> Vec<FontFile> {
        let installed = self.0.get_or_init(|| {
            let mut database = Database::new();
            database.load_system_fonts();
            database
        });
        let weights = [Weight::NORMAL, Weight::BOLD].into_iter();
        let mut found: Vec<_> =
            weights.filter_map(|weight| best(installed, symbol, weight)).collect();
        found.dedup_by_key(|face| face.id);
        let file = |face: &FaceInfo| {
            installed.with_face_data(face.id, |bytes, index| FontFile {
                name: face.post_script_name.clone(),
                bytes: bytes.to_vec().into(),
                index,
            })
        };
        found.into_iter().filter_map(file).collect()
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

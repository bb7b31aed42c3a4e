//! A zip among the inputs stands for the files in it, as a folder does.

use std::fs::File;
use std::path::PathBuf;

use super::input::member_path;
use super::{Input, Origin};
use crate::formats::{Member, Source, guarded, unzip};

/// The files in a zip, or `None` for any other input. A damaged zip is left to fail when it is read.
pub fn members(input: &Input) -> Option<Vec<Input>> {
    let zip: PathBuf = input.path().filter(|_| input.extension() == "zip")?.into();
    let members = guarded(|| unzip(Source::new(File::open(&zip)?))).ok()??;
    let input = |member: Member| Input {
        size: Some(member.size),
        walked: true,
        relative: input.relative.with_extension("").join(member_path(&member)),
        origin: Origin::Zipped(zip.clone(), member),
    };
    Some(members.into_iter().map(input).collect())
}

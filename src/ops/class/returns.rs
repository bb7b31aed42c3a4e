//! What lies among the files that a class hands back, besides its work.

use std::collections::HashMap;

use crate::formats::{Source, is_signed, opening_text};
use crate::ops::inputs::Inputs;
use crate::ops::listed::{ListedInput, Origin};
use crate::ops::pipeline::{Holding, is_workbook_extension};
use crate::ops::session::Session;
use crate::ops::{Contents, Host};
use crate::render::grades::key_book;
use crate::threads::map_all;
use crate::words::Remark;

/// Takes the keys out of the inputs. If there is one, and none was named, it is the one to mark against.
pub fn set_keys_aside(session: &Session<'_>, inputs: &mut Inputs) {
    let host = session.host;
    let is_key = |input: &ListedInput| {
        let text = source_of(input, host).map(opening_text).unwrap_or_default();
        key_book::may_be_in(&text) && input.holding(host) == Holding::Key
    };
    let mut are_keys = map_all(&inputs.all, is_key).into_iter();
    let keys: Vec<_> = inputs.all.extract_if(.., |_| are_keys.next() == Some(true)).collect();
    let is_wanted = inputs.against.is_empty() && session.request.key.is_empty();
    for name in keys.iter().filter_map(ListedInput::name).map(String::from) {
        match is_wanted {
            true if keys.len() == 1 => session.note(Remark::KeyFound(name)),
            true => session.warn(None, Remark::OneOfSeveralKeys(name)),
            false => session.note(Remark::KeyPassedOver(name)),
        }
    }
    if is_wanted && keys.len() == 1 {
        inputs.against = keys;
    }
}

fn source_of(input: &ListedInput, host: &dyn Host) -> Option<Source> {
    match &input.origin {
        Origin::Zipped(_, member) => member.open().ok(),
        Origin::File(path) if input.size.is_some() => match host.open(path).ok()? {
            Contents::File(file) => Some(Source::new(file)),
            Contents::Stream(_) => None,
        },
        _ => None,
    }
}

/// Takes in the marked copies that pupils have mended and handed in again. On disk, one takes the place of
/// the file beside it that it was made from, whose copy it would otherwise be.
pub fn take_mended_copies(host: &dyn Host, inputs: &mut Inputs) {
    let originals: HashMap<String, u128> = inputs
        .all
        .iter()
        .filter_map(|it| Some((it.path()?.to_string_lossy().into(), it.time)))
        .collect();
    let originals_of = |name: &str| {
        let bare =
            name.rsplit_once(".checked.").map(|(stem, end)| [format!("{stem}.{end}"), stem.into()]);
        bare.into_iter().flatten().filter(|name| originals.contains_key(name)).collect::<Vec<_>>()
    };
    for copy in std::mem::take(&mut inputs.marked_copies) {
        let name = copy.name().unwrap_or_default().into_owned();
        let source = source_of(&copy, host).filter(|_| is_workbook_extension(&copy.extension()));
        let is_saved = source.is_some_and(|it| !is_signed(it));
        let replaced = originals_of(&name);
        if copy.path().is_none() || is_saved && replaced.iter().all(|it| originals[it] <= copy.time)
        {
            inputs.all.retain(|it| {
                it.path().is_none_or(|it| !replaced.iter().any(|old| it == old.as_str()))
            });
            inputs.passed_over.retain(|it| *it != name);
            inputs.read.extend(copy.path().map(|path| host.real_path(path)));
            inputs.all.push(copy);
        }
    }
}

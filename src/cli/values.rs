//! Parsers for the values of the flags of `generate` and `export`.

use std::ops::RangeInclusive;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::voices::for_people;
use crate::generator::{Dig, Symmetry};
use crate::logic::{Level, Rating, Technique};
use crate::ops::collect::SortKey;
use crate::render::book::Paper;
use crate::words::{Say, Usage};

/// One technique, or the members of a family.
#[derive(Clone)]
pub struct AnyOf(pub Vec<Technique>);

fn objection(cause: impl Say) -> String {
    cause.say(for_people())
}

pub fn techniques(name: &str) -> Result<AnyOf, String> {
    Technique::matching(name).map(AnyOf).map_err(objection)
}

pub fn count(text: &str) -> Result<u64, String> {
    text.parse().ok().filter(|&count| count > 0).ok_or_else(|| objection(Usage::NotACount))
}

/// Such as `easy=10`.
pub fn share(text: &str) -> Result<(Level, u64), String> {
    let (level, number) = text.split_once('=').ok_or_else(|| objection(Usage::NotAMix))?;
    Ok((level.trim().to_lowercase().parse().map_err(objection)?, count(number.trim())?))
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    let duration = |seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
    seconds.map(duration).ok_or_else(|| objection(Usage::NotSeconds))
}

pub fn clues(text: &str) -> Result<RangeInclusive<usize>, String> {
    range(text, 0..=usize::MAX).map_err(|_| objection(Usage::NotClues))
}

pub fn ratings(text: &str) -> Result<RangeInclusive<Rating>, String> {
    range(text, Rating::from_tenths(0)..=Rating::MAX).map_err(objection)
}

/// One value, or two around `..`. An end that is left out comes from `widest`.
fn range<T>(text: &str, widest: RangeInclusive<T>) -> Result<RangeInclusive<T>, T::Err>
where
    T: std::str::FromStr + Copy,
{
    let Some((start, end)) = text.split_once("..=").or_else(|| text.split_once("..")) else {
        return text.parse().map(|value| value..=value);
    };
    let bound = |text: &str, open: &T| if text.is_empty() { Ok(*open) } else { text.parse() };
    Ok(bound(start, widest.start())?..=bound(end, widest.end())?)
}

pub fn level() -> impl TypedValueParser<Value = Level> {
    one_of(Level::ALL.iter().map(|&level| (level.name(), level)).collect())
}

pub fn symmetry() -> impl TypedValueParser<Value = Symmetry> {
    one_of(vec![
        ("none", Symmetry::None),
        ("rotational", Symmetry::Rotational),
        ("mirror", Symmetry::Mirror),
        ("diagonal", Symmetry::Diagonal),
    ])
}

pub fn dig() -> impl TypedValueParser<Value = Dig> {
    one_of(vec![("minimal", Dig::Minimal), ("quick", Dig::Quick)])
}

pub fn sort_key() -> impl TypedValueParser<Value = SortKey> {
    one_of(vec![("rating", SortKey::Rating), ("clues", SortKey::Clues), ("score", SortKey::Score)])
}

pub fn per_page() -> impl TypedValueParser<Value = usize> {
    one_of(vec![("1", 1), ("2", 2), ("4", 4), ("6", 6)])
}

pub fn paper() -> impl TypedValueParser<Value = Paper> {
    one_of(vec![("a4", Paper::A4), ("letter", Paper::Letter)])
}

/// Names the values here, so that the library's types need not know of clap.
fn one_of<T>(choices: Vec<(&'static str, T)>) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(choices.iter().map(|&(name, _)| name)).try_map(move |given| {
        let choice = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(&given));
        choice
            .map(|&(_, value)| value)
            .ok_or(clap::Error::new(clap::error::ErrorKind::InvalidValue))
    })
}

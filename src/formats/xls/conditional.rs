//! Reads a conditional format from its record and those of its rules.

use memchr::memmem;

use super::records::RecordBytes;
use crate::formats::conditional::{ConditionalFormat, Offset, effect_of};
use crate::formats::patch::SHIELD_FORMULA;
use crate::sheet::{Address, Area};

const CHANGES_FONT_OR_FILL: u32 = 1 << 26 | 1 << 29;

pub fn read(format: RecordBytes<'_>, rules: &[RecordBytes<'_>]) -> Option<ConditionalFormat> {
    let area = |range: RecordBytes<'_>| {
        let corner = |at| {
            Some(Area::of(Address {
                row: range.word(at)?.into(),
                column: range.word(at + 4)?.into(),
            }))
        };
        Some(corner(0)?.union(corner(2)?))
    };
    let areas = format.after(14).items(8).take(format.word(12)?.into()).filter_map(area);
    ConditionalFormat::of(areas.collect(), rules.iter().filter_map(|&rule| read_rule(rule)))
}

fn read_rule(rule: RecordBytes<'_>) -> Option<(u64, Vec<Offset>)> {
    let formula_bytes = usize::from(rule.word(2)?) + usize::from(rule.word(4)?);
    let rest = rule.after(6).0;
    let (look, formulas) = rest.split_at(rest.len().checked_sub(formula_bytes)?);
    let counts = RecordBytes(look).long(0)? & CHANGES_FONT_OR_FILL != 0 && !is_shield(formulas);
    counts.then(|| (effect_of(look), offsets_in(RecordBytes(formulas))))
}

/// Our rule is known by the string in it, whose letters may take two bytes each.
fn is_shield(formula: &[u8]) -> bool {
    let narrow: Vec<u8> = formula.iter().copied().filter(|&byte| byte != 0).collect();
    SHIELD_FORMULA
        .split('"')
        .nth(1)
        .is_some_and(|it| memmem::find(&narrow, it.as_bytes()).is_some())
}

/// The relative references to single cells, as far as the formula's tokens are known.
fn offsets_in(mut tokens: RecordBytes<'_>) -> Vec<Offset> {
    let mut offsets = Vec::new();
    while let Some(length) = token_length(tokens) {
        // The top two bits of the column say that it and the row are relative.
        if let [0x2c | 0x4c | 0x6c, low, high, column, 0xc0..=0xff, ..] = *tokens.0 {
            offsets.push(Offset(i16::from_le_bytes([low, high]).into(), (column as i8).into()));
        }
        tokens = tokens.after(length);
    }
    offsets
}

fn token_length(tokens: RecordBytes<'_>) -> Option<usize> {
    // An operand's token comes in three classes, which differ in two bits.
    let token =
        tokens.byte(0).map(|token| if token < 0x20 { token } else { token & 0x1f | 0x20 })?;
    Some(match token {
        // Operators.
        0x03..=0x16 => 1,
        // A string.
        0x17 => 3 + (usize::from(tokens.byte(1)?) << (tokens.byte(2)? & 1)),
        // An error or a truth value.
        0x1c | 0x1d => 2,
        // A whole number or a function.
        0x1e | 0x21 => 3,
        // A jump or space, or a function with its count of arguments.
        0x19 | 0x22 => 4,
        // A name or a cell.
        0x23 | 0x24 | 0x2c => 5,
        // A fraction or an area.
        0x1f | 0x25 | 0x2d => 9,
        _ => return None,
    })
}

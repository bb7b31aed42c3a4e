//! Whole numbers as text.

/// Appends the number in decimal. Digits and style ids are short, and go without a call to copy them.
#[inline(always)]
pub fn push_whole(number: u64, out: &mut Vec<u8>) {
    let digit = |value: u64| b'0' + value as u8;
    match number {
        0..10 => out.push(digit(number)),
        10..100 => out.extend([digit(number / 10), digit(number % 10)]),
        _ => out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes()),
    }
}

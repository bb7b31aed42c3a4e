//! Which symbols a puzzle uses for its digits.

use super::{Script, Symbols, Value, narrow};
use crate::grid::Digit9;

const LARGEST_NUMBER: u8 = 64;
/// The code after that of `Z`, for a byte that is no symbol.
const NO_CODE: usize = b'Z' as usize + 1;
const CODES: usize = NO_CODE + 1;

/// Which bytes of a string are symbols cannot be foreseen, so a table spares a branch.
const CODE_OF_BYTE: [u8; 256] = {
    let (mut codes, mut byte) = ([NO_CODE as u8; 256], 0);
    while byte < 128 {
        if let Some(symbol) = Symbol::of_char(byte as u8 as char) {
            codes[byte] = symbol.0.to_ascii_uppercase();
        }
        byte += 1;
    }
    codes
};

/// A whole number up to 64 or a single letter: what may stand for a digit in a puzzle of some size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Symbol(u8);

impl Symbol {
    const ZERO: Self = Self(0);
    const X: Self = Self(b'X');

    pub fn of_digit(digit: Digit9) -> Self {
        Self(digit.get())
    }

    pub fn of_number(number: f64) -> Option<Self> {
        let whole = number as u8;
        (f64::from(whole) == number && whole <= LARGEST_NUMBER).then_some(Self(whole))
    }

    pub const fn of_char(symbol: char) -> Option<Self> {
        match symbol {
            '0'..='9' => Some(Self(symbol as u8 - b'0')),
            'A'..='Z' | 'a'..='z' => Some(Self(symbol as u8)),
            _ => None,
        }
    }

    pub fn of_text(text: &str) -> Option<Self> {
        let text = narrow(text);
        match text.as_bytes() {
            [only] => Self::of_char(char::from(*only)),
            [b'0'..=b'9', ..] => Value::Text(text).number().and_then(Self::of_number),
            _ => None,
        }
    }

    pub fn number(self) -> Option<u8> {
        (self.0 <= LARGEST_NUMBER).then_some(self.0)
    }

    pub fn is_letter(self) -> bool {
        self.0 > LARGEST_NUMBER
    }

    /// The same for both cases of a letter.
    fn code(self) -> usize {
        usize::from(self.0.to_ascii_uppercase())
    }

    /// A bit that no other symbol of an alphabet has.
    pub fn bit(self) -> u64 {
        1 << (if self.is_letter() { self.code() - 32 } else { self.code() } % 64)
    }

    /// Whether this comes straight after `other`, as `A` does after 9.
    pub fn follows(self, other: Self) -> bool {
        self.code() == other.code() + 1 || other.0 == 9 && self.code() == usize::from(b'A')
    }

    pub fn text(self) -> String {
        self.number().map_or_else(|| char::from(self.0).into(), |number| number.to_string())
    }
}

/// How often each symbol occurs in what may be a puzzle.
pub struct SymbolCounts {
    counts: [u16; CODES],
    lower_case: usize,
}

impl FromIterator<Symbol> for SymbolCounts {
    fn from_iter<I: IntoIterator<Item = Symbol>>(symbols: I) -> Self {
        let mut counts = Self { counts: [0; CODES], lower_case: 0 };
        for symbol in symbols {
            counts.counts[symbol.code()] = counts.counts[symbol.code()].saturating_add(1);
            counts.lower_case += usize::from(symbol.0.is_ascii_lowercase() && symbol.0 != b'x');
        }
        counts
    }
}

impl SymbolCounts {
    /// Of a text with a character for each symbol.
    pub fn of_string(text: &str) -> Self {
        let mut counts = [0_u16; CODES];
        for byte in text.bytes() {
            let count = &mut counts[usize::from(CODE_OF_BYTE[usize::from(byte)])];
            *count = count.saturating_add(1);
        }
        let is_lower = |byte: &u8| byte.is_ascii_lowercase() & (*byte != b'x');
        Self { counts, lower_case: text.bytes().filter(is_lower).count() }
    }

    fn count(&self, symbol: Symbol) -> usize {
        self.counts[symbol.code()].into()
    }

    fn total(&self, codes: std::ops::RangeInclusive<u8>) -> usize {
        let (first, last) = (usize::from(*codes.start()), usize::from(*codes.end()));
        self.counts.get(first..=last).into_iter().flatten().map(|&count| usize::from(count)).sum()
    }

    /// The symbols that occur, but for the blanks `0` and `x`.
    pub fn kinds(&self) -> impl Iterator<Item = Symbol> {
        (1..NO_CODE as u8).map(Symbol).filter(|&kind| self.count(kind) > 0 && kind != Symbol::X)
    }
}

/// The symbol of each digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alphabet {
    size: usize,
    symbols: [Symbol; 25],
    /// By a symbol's code: its digit, or 0.
    digits: [u8; CODES],
}

impl Alphabet {
    fn new(size: usize, symbols: impl IntoIterator<Item = Symbol>) -> Self {
        let mut alphabet = Self { size, symbols: [Symbol::ZERO; 25], digits: [0; CODES] };
        for (index, symbol) in symbols.into_iter().take(size).enumerate() {
            alphabet.symbols[index] = symbol;
            alphabet.digits[symbol.code()] = index as u8 + 1;
        }
        alphabet
    }

    /// The numbers from 1.
    pub fn numbers(size: usize) -> Self {
        Self::new(size, (1..).map(Symbol))
    }

    /// The alphabet that a line spells out, if it holds as many different symbols as a puzzle has.
    pub fn listed(symbols: &[Symbol]) -> Option<Self> {
        let alphabet = crate::grid::Shape::SIZES
            .contains(&symbols.len())
            .then(|| Self::new(symbols.len(), symbols.iter().copied()))?;
        let is_once = |(digit, symbol): (u8, &Symbol)| alphabet.digit(*symbol) == Some(digit);
        (1..).zip(symbols).all(is_once).then_some(alphabet)
    }

    /// The alphabet that explains these symbols best. In a string, each digit has one character.
    pub fn infer(size: usize, counts: &SymbolCounts, is_string: bool) -> Self {
        let letters = counts.total(b'A'..=b'Z') - counts.count(Symbol::X);
        let (digits, teens) = (counts.total(1..=9), counts.total(10..=size as u8));
        let first_letter = if counts.lower_case * 2 > letters { b'a' } else { b'A' };
        let in_case = |letter: Symbol| Symbol(letter.0 - b'A' + first_letter);
        let from_a = (first_letter..first_letter + 26).map(Symbol);
        if letters > 2 * (digits + teens) + counts.total(b'A'..=b'Z') / 2 {
            let used: Vec<Symbol> = counts.kinds().filter(|kind| kind.is_letter()).collect();
            return match used.len() == size && size < 24 {
                true => Self::new(size, used.into_iter().map(in_case)),
                false => Self::new(size, from_a),
            };
        }
        let counting_from = |first: u8| match size > 9 && (is_string || letters > teens) {
            true => Self::new(size, (first..=9).map(Symbol).chain(from_a.clone())),
            false => Self::new(size, (first..).map(Symbol)),
        };
        // Zeros are blanks, unless there are no more than of any digit and they stand in for the last.
        let from_one = counting_from(1);
        let zero_is_digit = size > 9
            && (1..=size + 2).contains(&counts.count(Symbol::ZERO))
            && counts.count(from_one.symbols[size - 1]) == 0;
        if zero_is_digit { counting_from(0) } else { from_one }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    /// Whether its symbols are single digits, so that `12` is two pencil marks.
    pub fn is_up_to_nine(&self) -> bool {
        self.size <= 9 && self.symbols[0] == Symbol(1)
    }

    pub fn is_all_letters(&self) -> bool {
        self.symbols[..self.size].iter().all(|symbol| symbol.is_letter())
    }

    #[inline]
    pub fn digit(&self, symbol: Symbol) -> Option<u8> {
        Some(self.digits[symbol.code()]).filter(|&digit| digit != 0)
    }

    /// 0 for a byte that stands for no digit.
    #[inline]
    pub fn digit_of_byte(&self, byte: u8) -> u8 {
        self.digits[usize::from(CODE_OF_BYTE[usize::from(byte)])]
    }

    /// Whether it has every symbol that occurs.
    pub fn covers(&self, counts: &SymbolCounts) -> bool {
        counts.kinds().all(|kind| self.digit(kind).is_some())
    }

    /// The pencil marks in such text as `1, 10, 12` or `[B]`.
    pub fn marks(&self, text: &str) -> Option<u32> {
        let text = narrow(text);
        let pieces = text.split(is_mark_separator).filter(|piece| !piece.is_empty());
        let mut bits = pieces.map(|piece| Some(1 << (self.digit(Symbol::of_text(piece)?)? - 1)));
        bits.try_fold(0, |marks, bit| Some(marks | bit?))
    }

    /// How to write answers.
    pub fn symbols(&self, is_string: bool) -> Symbols {
        let default = |digit: u8| match digit {
            10.. if is_string => Symbol(b'A' + digit - 10),
            _ => Symbol(digit),
        };
        let symbols = &self.symbols[..self.size];
        match (1..).zip(symbols).all(|(digit, &symbol)| symbol == default(digit)) {
            true => Symbols::default(),
            false => Symbols::of(symbols.iter().map(|symbol| symbol.text()).collect()),
        }
    }
}

impl Script {
    /// How to write answers in this script. The alphabet's letters stay as they are.
    pub fn symbols(self, alphabet: &Alphabet) -> Symbols {
        let text = |symbol: &Symbol| symbol.number().map_or(symbol.text(), |it| self.spell(it));
        Symbols::of(alphabet.symbols[..alphabet.size].iter().map(text).collect())
    }
}

fn is_mark_separator(symbol: char) -> bool {
    symbol.is_whitespace() || ",;/[](){}".contains(symbol)
}

/// Whether the text is several symbols, or one in brackets, as pencil marks are in a puzzle of any size.
pub fn is_symbol_list(text: &str) -> bool {
    let text = text.trim();
    text.len() < 100
        && text.starts_with(['[', '(', '{']) == text.ends_with([']', ')', '}'])
        && text.trim_end_matches([',', ';', '/']).contains(is_mark_separator)
        && text
            .split(is_mark_separator)
            .all(|piece| piece.is_empty() || Symbol::of_text(piece).is_some())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spelled(size: usize, text: &str) -> String {
        let counts = text.split(' ').filter_map(Symbol::of_text).collect();
        let symbols = Alphabet::infer(size, &counts, false).symbols(false);
        format!("{} {}", symbols.text(1), symbols.text(size as u8))
    }

    #[test]
    fn the_symbols_that_occur_name_the_alphabet() {
        assert_eq!(spelled(16, "1 12 16 0 0"), "1 16");
        assert_eq!(spelled(16, "1 12 15 0 0"), "0 15");
        assert_eq!(spelled(16, "1 9 a g 0"), "1 g");
        assert_eq!(spelled(16, "1 9 A F 0"), "0 F");
        assert_eq!(spelled(16, &format!("1 9 A F{}", " 0".repeat(100))), "1 G");
        assert_eq!(spelled(16, "A C P K"), "A P");
        assert_eq!(spelled(9, "a c i b x x"), "a i");
        assert_eq!(spelled(4, "W O R D"), "D W");
        assert_eq!(spelled(9, "1 2 3 4 5 l"), "1 9");
    }

    #[test]
    fn marks_of_a_large_puzzle_are_parted() {
        let alphabet = Alphabet::numbers(16);
        assert_eq!(alphabet.marks("1, 12"), Some(1 | 1 << 11));
        assert_eq!(alphabet.marks("1 17"), None);
        assert!(is_symbol_list("[B]") && !is_symbol_list("12") && !is_symbol_list("Week 1"));
    }
}

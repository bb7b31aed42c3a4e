//! The ways in which the world writes its digits.

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

/// A family of numerals other than ASCII's, such as the Persian digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Script(Numerals);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Numerals {
    /// The ten that start with this zero.
    Decimal(char),
    /// Those in this string, from zero.
    Listed(&'static &'static str),
}

/// The numerals that Unicode does not count as decimal digits.
const LISTED: &[&str] = &[
    "〇一二三四五六七八九",
    "⓪①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳㉑㉒㉓㉔㉕",
    "⓿❶❷❸❹❺❻❼❽❾❿⓫⓬⓭⓮⓯⓰⓱⓲⓳⓴",
    "🄋➀➁➂➃➄➅➆➇➈➉",
    "🄌➊➋➌➍➎➏➐➑➒➓",
];

impl Script {
    /// The script of a cell's numeral. `None` for ASCII, and for text that is no numeral.
    pub fn of(text: &str) -> Option<Self> {
        let mut symbols = text.trim_matches(is_unseen).chars();
        let (script, _) = Self::read(symbols.next()?)?;
        symbols.all(|symbol| Self::read(symbol).is_some_and(|it| it.0 == script)).then_some(script)
    }

    /// The script of a puzzle's string, unless most of its digits are ASCII.
    pub(super) fn of_most(text: &str) -> Option<Self> {
        let mut foreign = text.chars().filter_map(Self::read).filter(|&(_, number)| number != 0);
        let (script, _) = foreign.next()?;
        (foreign.count() >= text.matches(|symbol| matches!(symbol, '1'..='9')).count())
            .then_some(script)
    }

    /// The script of a numeral that is not ASCII, and its number.
    pub(super) fn read(symbol: char) -> Option<(Self, u32)> {
        if symbol.is_ascii() {
            return None;
        }
        if is_decimal(symbol) {
            // Unicode keeps them in runs from 0 to 9, and some runs touch.
            let number = ('\0'..symbol).rev().take_while(|&it| is_decimal(it)).count() as u32 % 10;
            return Some((
                Self(Numerals::Decimal(char::from_u32(symbol as u32 - number)?)),
                number,
            ));
        }
        LISTED.iter().find_map(|numerals| {
            let number = numerals[..numerals.find(symbol)?].chars().count();
            Some((Self(Numerals::Listed(numerals)), number as u32))
        })
    }

    /// Digit by digit, where the script has no one numeral for the number.
    pub(super) fn spell(self, number: u8) -> String {
        let numeral = match self.0 {
            Numerals::Decimal(zero) => (zero..).take(10).nth(number.into()),
            Numerals::Listed(numerals) => numerals.chars().nth(number.into()),
        };
        numeral.map_or_else(|| self.spell(number / 10) + &self.spell(number % 10), String::from)
    }
}

fn is_decimal(symbol: char) -> bool {
    symbol.general_category() == GeneralCategory::DecimalNumber
}

/// Such as a direction mark or a zero-width space.
pub fn is_invisible(symbol: char) -> bool {
    !symbol.is_ascii() && symbol.general_category() == GeneralCategory::Format
}

pub(super) fn is_unseen(symbol: char) -> bool {
    symbol.is_whitespace() || is_invisible(symbol)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_numeral_names_the_script_of_the_answers() {
        for (five, nine, twelve) in [
            ("۵", "۹", "۱۲"),
            ("\u{200f}٥ ", "٩", "١٢"),
            ("५", "९", "१२"),
            ("๕", "๙", "๑๒"),
            ("𝟝", "𝟡", "𝟙𝟚"),
            ("五", "九", "一二"),
            ("⑤", "⑨", "⑫"),
        ] {
            let script = Script::of(five).unwrap();
            assert_eq!([script.spell(9), script.spell(12)], [nine, twelve]);
            assert_eq!(Script::of(twelve), Some(script));
        }
        assert_eq!(["5", "", "五月", "½", "۵5"].map(Script::of), [None; 5]);
    }
}

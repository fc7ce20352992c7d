//! Kinds of character, as Python tells them apart.

use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};

pub fn is_space(letter: char) -> bool {
    letter.is_whitespace() || ('\x1c'..='\x1f').contains(&letter)
}

pub fn ends_line(letter: char) -> bool {
    matches!(letter, '\n'..='\r' | '\x1c'..='\x1e' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

pub fn is_alphabetic(letter: char) -> bool {
    letter.is_ascii_alphabetic()
        || (!letter.is_ascii() && letter.general_category_group() == GeneralCategoryGroup::Letter)
}

pub fn has_case(letter: char) -> bool {
    letter.is_lowercase() || letter.is_uppercase()
}

pub fn is_printable(letter: char) -> bool {
    use GeneralCategoryGroup::{Other, Separator};
    (' '..='~').contains(&letter) || !matches!(letter.general_category_group(), Other | Separator)
}

pub fn is_decimal(letter: char) -> bool {
    letter.is_ascii_digit()
        || (!letter.is_ascii() && letter.general_category() == GeneralCategory::DecimalNumber)
}

/// A digit of any script as its ASCII twin. Unicode keeps each script's ten together, in order.
pub fn plain_digit(letter: char) -> char {
    if letter.is_ascii() || !is_decimal(letter) {
        return letter;
    }
    let before = ('0'..letter).rev().take_while(|&earlier| is_decimal(earlier)).count();
    char::from(b'0' + (before % 10) as u8)
}

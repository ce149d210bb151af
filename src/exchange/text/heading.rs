//! The lines that open a block: its name, and its size and type.

use super::token::{Run, Token};
use crate::rules::limits;

const SIZES: [&str; 9] =
    ["fine", "diminutive", "tiny", "small", "medium", "large", "huge", "gargantuan", "colossal"];

pub fn is_size(token: Token) -> bool {
    token.is_any(&SIZES)
}

/// Whether a line could be a name, and is neither a sentence nor a row of numbers.
pub fn is_name(text: &str) -> bool {
    let text = text.trim();
    let sentence = text.ends_with(['.', '!', '?', ':']) && text.split(' ').count() > 3;
    text.len() <= 2 * limits::NAME && text.contains(char::is_alphabetic) && !text.contains(';') && !sentence
}

/// A name without the head count that adventures put after it: "Guard (4)".
pub fn without_head_count(tokens: &[Token]) -> String {
    let last = tokens.before(tokens.len()).inside();
    let counted = last.len() == 1 && last.at(0).number().is_some();
    tokens.up_to(tokens.len() - usize::from(counted)).spell()
}

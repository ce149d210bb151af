//! Seeded damage to JSON and to text.

use crate::generator::Table;
use serde_json::Value;

const EXTREMES: [i64; 12] =
    [0, 1, -1, 999, -999, 1000, 99_999, -99_999, 100_000, i32::MAX as i64, i32::MIN as i64, u32::MAX as i64];

/// Replaces one number with an extreme one.
pub fn exaggerate(table: &mut Table, value: &mut Value) {
    if let Some(number) = table.pick(numbers(value)) {
        *number = table.pick(EXTREMES).into();
    }
}

fn numbers(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Array(items) => items.iter_mut().flat_map(numbers).collect(),
        Value::Object(fields) => fields.values_mut().flat_map(numbers).collect(),
        Value::Number(_) => vec![value],
        _ => vec![],
    }
}

/// Cuts a text short, or drops, repeats or replaces some of it.
pub fn garble(table: &mut Table, text: &str) -> String {
    let mut chars: Vec<char> = text.chars().collect();
    let at = table.dice.roll(chars.len() as u32) as usize - 1;
    let end = chars.len().min(at + table.dice.roll(40) as usize);
    match table.dice.roll(4) {
        1 => chars.truncate(at),
        2 => drop(chars.drain(at..end)),
        3 => drop(chars.splice(at..at, chars[at..end].to_vec())),
        _ => chars[at] = table.pick("0-\"\n火".chars().filter(|&other| other != chars[at])).unwrap(),
    }
    chars.into_iter().collect()
}

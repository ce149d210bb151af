//! Stat blocks as pasted text.
//!
//! A `page` is cleaned, its `own_lines` put in order, cut into `token`s, rid of `shorthand` and parted into `blocks`. Each layout finds where its blocks start:
//! `table` (the 3.5 SRD), `labelled` (Pathfinder and late 3.5), `paragraph` (adventures), `fourth` (4e), the
//! Character Builder's `summary`, and `loose` for the rest, which goes by the `labels` of its `fields`. The layouts
//! share the grammar of the `heading`, of `numbers`, `scores`, `guards` and `qualities`, of 3e `healing` and 4e
//! `traits`, of what `stops` a regeneration, and of 3e `attacks` and `armour` and 4e `powers`.

mod armour;
mod attacks;
mod blocks;
mod challenge;
mod dice;
mod elsewhere;
mod fields;
mod fourth;
mod guards;
mod heading;
mod healing;
mod labelled;
mod labels;
mod loose;
mod numbers;
mod own_lines;
mod page;
mod paragraph;
mod powers;
mod qualities;
mod rows;
mod scores;
mod sections;
mod shorthand;
mod stops;
mod summary;
mod table;
mod table_head;
mod token;
mod traits;

pub(super) use guards::damage_type;
pub(super) use page::opens_with_markup;
pub(super) use powers::spelled;
pub(super) use qualities::is_conditional;

use super::reading::Stated;
use super::{Haul, ImportError, Reading, limits};
use crate::rules::condition::Rider;
use crate::rules::{Stat, System};
use blocks::Start;
use page::Page;

pub(super) fn check_size(bytes: usize) -> Result<(), ImportError> {
    if bytes > limits::TEXT_BYTES { Err(ImportError::TooLarge { bytes: limits::TEXT_BYTES }) } else { Ok(()) }
}

/// Reads every stat block in a text, and names what was not used. So many lines of the paste were `skipped` above it.
pub(super) fn read(input: &str, skipped: usize) -> Result<Haul, ImportError> {
    check_size(input.len())?;
    let input = input.replace("\r\n", "\n").replace(['\r', '\u{b}', '\u{c}', '\u{2028}', '\u{2029}'], "\n");
    let clean = own_lines::in_order(&page::clean(&input));
    blocks::read(&Page::new(&input, &clean, skipped))
}

/// Reads text that is known to be one creature's fields, from its name down.
pub(super) fn read_one(block: &str, system: System) -> Result<Vec<Reading>, ImportError> {
    let clean = own_lines::in_order(&page::clean(block));
    let page = Page::new(block, &clean, 0);
    loose::read(&page, 0..page.len(), 0, system)
}

/// Reads the guards in a file's field of free text, such as "Resist fire 10, cold 5".
pub(super) fn read_guards(reading: &mut Reading, text: &str) {
    guards::read(reading, &token::split(text));
}

/// Reads a file's damage reduction from free text, such as "DR 5/magic".
pub(super) fn read_reduction(reading: &mut Reading, text: &str) {
    qualities::read_reduction(reading, &token::split(text));
}

/// Reads any of a creature's qualities from free text, such as "DR 5/magic, immune to fire".
pub(super) fn read_qualities(reading: &mut Reading, text: &str) {
    let (tokens, mut found) = (token::split(text), Reading::new(reading.system, reading.draft.side));
    guards::read(reading, &tokens);
    if reading.system == Some(System::Scores) {
        qualities::read_reduction(&mut found, &tokens);
        healing::read(&mut found, &tokens, &healing::Prose::of(&[]));
    } else {
        read_listed_traits(&mut found, text);
        reading.draft.insubstantial |= found.draft.insubstantial;
    }
    reading.fill_from(found);
}

/// Whether text opens a field of a stat block, as "XP 3" and "Initiative:" do.
pub(super) fn opens_field(text: &str) -> bool {
    text.contains(|c: char| c == ':' || c.is_ascii_digit()) && labels::at(&token::split(text), 0).is_some()
}

/// Reads saves from free text, such as "+3/+4/+5".
pub(super) fn read_saves(reading: &mut Reading, text: &str) {
    scores::read_saves(reading, &token::split(&format!("Saves {text}")));
}

/// The number of dice in text such as "3d8+6 (19 hp)", if it has any, and the hit points in its brackets.
pub(super) fn hit_dice(text: &str) -> (Option<Stated>, Option<Stated>) {
    let tokens = token::split(text);
    (
        numbers::opens_with_dice(&tokens).then(|| numbers::hit_dice(&tokens)),
        numbers::average_hit_points(&tokens),
    )
}

/// The speed in text such as "6 squares, fly 8", in the system's unit.
pub(super) fn speed(text: &str, system: System) -> Stated {
    numbers::speed(&token::split(text), system)
}

/// Sets a 3e file's regeneration or fast healing, going by what the file says of it.
pub(super) fn read_healing(reading: &mut Reading, stat: Stat, amount: Stated, description: &str) {
    healing::set(reading, stat, &[amount], Vec::new(), &[&token::split(description)]);
}

/// Reads a 4e file's numbers from free text, such as "Regeneration 5 (while bloodied)".
pub(super) fn read_listed_traits(reading: &mut Reading, text: &str) {
    let tokens = token::split(text);
    traits::read_listed(reading, &tokens);
    traits::read_stops(reading, &tokens);
}

/// Reads a 4e file's trait, if it is one that the sheet has.
pub(super) fn read_trait(reading: &mut Reading, name: &str, text: &str) {
    let tokens = token::split(text);
    traits::read_titled(reading, &token::split(name), &tokens);
    traits::read_stops(reading, &tokens);
}

/// Reads one line of attacks that has no label, such as "2 claws +9 (1d6+6)". The abilities should be read first.
pub(super) fn read_attack_line(reading: &mut Reading, line: &str) {
    let line = page::clean(line);
    match reading.system {
        Some(System::Points) => powers::typed::read(reading, &token::split(&line)),
        _ => attacks::read_typed(reading, &token::split(&line)),
    }
}

/// Reads what follows a hit, and gives any words on it that no field holds.
pub(super) fn read_riders(system: System, line: &str) -> Option<(Vec<Rider>, String)> {
    match system {
        System::Scores => attacks::rider(&token::split(line)).map(|(rider, text)| (vec![rider], text)),
        System::Points => Some(powers::read_riders(line)).filter(|(riders, _)| !riders.is_empty()),
    }
}

/// Reads evasion and immunity to critical hits from the names of a 3e file's qualities, and from its description.
pub(super) fn read_armour(reading: &mut Reading, qualities: &str) {
    armour::read_qualities(reading, &token::split(qualities), &[]);
}

/// Reads whether a Pathfinder creature takes critical hits from the names of its type and subtypes.
pub(super) fn read_pathfinder_type(reading: &mut Reading, names: &str) {
    armour::read_pathfinder_type(reading, &token::split(names));
}

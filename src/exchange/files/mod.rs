//! Other programs' files: Character Builder (`builder`) and Adventure Tools (`monster`) in `xml`, and
//! Foundry actors of the `d35e` and `dnd4e` systems in `json`.

mod builder;
mod d35e;
mod dnd4e;
mod json;
mod monster;
mod xml;

use super::{ImportError, Reading, limits};

/// The creatures in XML or JSON, or `None` if the input is neither.
pub(super) fn read(input: &str) -> Option<Result<Vec<Reading>, ImportError>> {
    // Pasted text may open with a bracket too, as a Markdown link does.
    let object = input.strip_prefix('[').unwrap_or(input).trim_start().strip_prefix('{');
    if object.is_some_and(|rest| rest.trim_start().starts_with(['"', '}'])) {
        Some(read_actors(input))
    } else {
        input.starts_with('<').then(|| read_xml(input))
    }
}

fn read_xml(input: &str) -> Result<Vec<Reading>, ImportError> {
    let document = xml::parse(input)?;
    let root = xml::Element::root(&document);
    match root.tag() {
        "D20Character" => Ok(vec![builder::read(root)]),
        "Monster" => Ok(vec![monster::read(root)]),
        _ => Err(ImportError::OtherXml),
    }
}

/// Reads one actor, a list of them, or a compendium with one on each line.
fn read_actors(input: &str) -> Result<Vec<Reading>, ImportError> {
    let mut readings = Vec::new();
    for actor in json::parse(input)? {
        let actor = json::Json(&actor);
        readings.extend(d35e::read(actor).or_else(|| dnd4e::read(actor)));
        limits::room_for(readings.len())?;
    }
    if readings.is_empty() { Err(ImportError::OtherJson) } else { Ok(readings) }
}

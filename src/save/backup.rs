//! Writing a backup: one JSON file, with one journal entry a line.

use super::head::{json, part_names};
use super::index::{Snapshot, TEXT};
use super::{Bestiary, Book, SaveError, VERSION, Vault};
use crate::campaign::summary;
use crate::rules::{System, Word};

pub(super) const FORMAT: &str = "woundbook-backup";

/// A backup of every campaign and bestiary in the vault, but for deleted campaigns.
/// Also returns the name of each that could not be read, and so is not in it.
pub fn back_up(vault: &Vault, time: u32) -> (String, Vec<String>) {
    let mut left_out = Vec::new();
    let mut campaigns = Vec::new();
    for listing in vault.campaigns() {
        match listing.label {
            Ok(label) if label.deleted.is_some() => {}
            label => match campaign(vault, &listing.volume) {
                Ok(text) => campaigns.push(text),
                Err(_) => left_out.push(label.map_or("an unreadable campaign".into(), |label| label.name)),
            },
        }
    }
    let mut bestiaries = Vec::new();
    for &system in System::ALL {
        match Bestiary::load(vault, system) {
            Ok(bestiary) if bestiary.beasts.is_empty() && bestiary.prepared.is_empty() => {}
            Ok(bestiary) => bestiaries.push(serde_json::to_string_pretty(&bestiary).unwrap_or_default()),
            Err(_) => left_out.push(format!("the {} bestiary", system.key())),
        }
    }
    let text = format!(
        "{{\n\"format\": \"{FORMAT}\",\n\"version\": {VERSION},\n\"made\": {time},\n\"campaigns\": [{}],\n\"bestiaries\": [{}]\n}}\n",
        campaigns.join(", "),
        bestiaries.join(", ")
    );
    (text, left_out)
}

fn campaign(vault: &Vault, volume: &str) -> Result<String, SaveError> {
    let mut book = Book::open(vault, volume)?;
    let origin = Snapshot { n: book.origin(), state: book.state_at(book.origin())? };
    // A note that is already lost must not keep the whole campaign out of its backup.
    let texts: Vec<String> =
        part_names(vault, volume, TEXT).iter().filter_map(|id| book.text(id).ok()).collect();
    let (label, state) = (book.label(), book.state());
    let roster =
        state.roster.iter().map(|member| format!("{}: {}", member.name(), summary(member, &state.rules)));
    let fields = [
        ("name", json(&label.name)),
        ("lineage", json(&label.lineage)),
        ("played", json(&label.played)),
        ("cursor", json(&label.cursor)),
        ("roster", serde_json::to_string_pretty(&roster.collect::<Vec<_>>())?),
        ("texts", serde_json::to_string_pretty(&texts)?),
        ("origin", json(&origin)),
    ];
    let mut text = String::from("{\n");
    fields.iter().for_each(|(key, value)| text += &format!("\"{key}\": {value},\n"));
    text += "\"entries\": [";
    let mut separator = "\n";
    for page in book.stored_lines() {
        for line in page?.lines() {
            text.extend([separator, line]);
            separator = ",\n";
        }
    }
    Ok(text + "\n]\n}")
}

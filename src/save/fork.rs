//! A campaign or a bestiary that went one way in the store and another way in the mirror.
//!
//! That happens when play goes on from an old save while the mirror is out of reach, or in two tabs at once while
//! the store is full. The higher revision alone would then cost one side its play.

use super::head::{self, Label, is_head};
use super::{Bestiary, Book, MemoryStore, Pairs, Vault, Writes, bestiary};
use crate::rules::wording::suffixed;

const OTHER: &str = " (other copy)";

/// Run it before [`super::reconcile`]. The side that was played last stays, and the other becomes a deleted
/// campaign under a volume that starts with `fresh`. Returns the name of each campaign that was parted.
/// The two sides of a bestiary are merged.
pub fn part_forks(vault: &Vault, mirror: &Pairs, fresh: &str, now: u32) -> Vec<String> {
    let differs =
        |(key, text): &&(String, String)| is_head(key) && vault.get(key).is_some_and(|ours| ours != *text);
    let volumes = mirror.iter().filter(differs).filter_map(|(key, _)| head::volume_of(key));
    let part = |(index, volume)| {
        let theirs = mirror.iter().filter(|(key, _)| head::volume_of(key) == Some(volume)).cloned();
        let theirs = Vault::new(theirs.collect::<MemoryStore>());
        if bestiary::is_bestiary(volume) {
            join([vault, &theirs], volume);
            return None;
        }
        part([vault, &theirs], volume, &format!("{fresh}{index}"), now)
    };
    volumes.enumerate().filter_map(part).collect()
}

/// Gives a bestiary all that either side has, unless one side is only an earlier state of the other.
fn join([ours, theirs]: [&Vault; 2], volume: &str) -> Option<()> {
    let (ours_head, theirs_head) = (head::read(ours, volume).ok()?, head::read(theirs, volume).ok()?);
    let follows = |(ahead, _): &(Label, String), (behind, body): &(Label, String)| {
        ahead.revision > behind.revision && ahead.forebears.contains(&head::digest(body))
    };
    if follows(&ours_head, &theirs_head) || follows(&theirs_head, &ours_head) {
        return None;
    }
    let other = Bestiary::load(theirs, theirs_head.0.system).ok()?;
    Bestiary::change(ours, other.system, &|bestiary| bestiary.merge(&other)).ok()?;
    ours.relabel(volume, &|label| label.revision = label.revision.max(theirs_head.0.revision)).ok()
}

fn part([ours, theirs]: [&Vault; 2], volume: &str, fresh: &str, now: u32) -> Option<String> {
    let mut ahead = (ours, Book::open(ours, volume).ok()?);
    let mut behind = (theirs, Book::open(theirs, volume).ok()?);
    if behind.1.label().revision > ahead.1.label().revision {
        std::mem::swap(&mut ahead, &mut behind);
    }
    let last = behind.1.last()?;
    if ahead.1.entries(last.number, last.number + 1).is_ok_and(|found| found.first() == Some(last)) {
        return None;
    }
    let revision = ahead.1.label().revision;
    let (stays, goes) =
        if behind.1.label().played > ahead.1.label().played { (behind, ahead) } else { (ahead, behind) };
    let mut writes = copy(goes.0, volume, fresh, &|label| {
        label.name = suffixed(&label.name, OTHER);
        (label.lineage, label.deleted) = (fresh.into(), Some(now));
    })?;
    writes.extend(copy(stays.0, volume, volume, &|label| label.revision = revision)?);
    ours.commit(writes);
    Some(stays.1.label().name.clone())
}

/// The writes that store a volume under the name `to`, with a changed label.
fn copy(vault: &Vault, volume: &str, to: &str, change: &dyn Fn(&mut Label)) -> Option<Writes> {
    let (mut label, body) = head::read(vault, volume).ok()?;
    change(&mut label);
    let prefix = head::part_key(volume, "");
    let moved =
        |(key, text): (String, String)| Some((head::part_key(to, key.strip_prefix(&prefix)?), Some(text)));
    Some(vault.raw(Some(volume)).into_iter().filter_map(moved).chain([label.next_head(to, &body)]).collect())
}

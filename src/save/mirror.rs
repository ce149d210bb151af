//! Bringing the store and its mirror back into step.

use super::head::{self, head_key};
use super::{Pairs, SaveError, Vault, Writes};

const SET_ASIDE: char = 'x';

/// Whether a stored value is as it was written. One from a newer version is not ours to judge.
pub fn is_sound(text: &str) -> bool {
    head::unseal(text) != Err(SaveError::Damaged)
}

/// The revision of a head, 0 if it cannot be read, and none if a newer version wrote it.
fn revision(head: Option<&str>) -> Option<u32> {
    match head.map(head::parse) {
        Some(Err(SaveError::Newer(_))) => None,
        Some(Ok((label, _))) => Some(label.revision),
        _ => Some(0),
    }
}

/// Whether any of the mirror's `heads` is later than the store's, or stands in for one that is lost.
pub fn mirror_is_ahead(vault: &Vault, heads: &Pairs) -> bool {
    let ahead =
        |(key, text): &(String, String)| revision(Some(text)).zip(revision(vault.get(key).as_deref()));
    heads.iter().filter_map(ahead).any(|(mirror, store)| mirror > store)
}

/// For each volume the higher revision wins, and each side gets the parts that it lacks.
/// `mirror` is in the order of its keys. Returns the names of the volumes that the store got anything back for.
pub fn reconcile(vault: &Vault, mirror: &Pairs) -> Vec<String> {
    let mirrored = |key: &str| {
        let at = mirror.binary_search_by_key(&key, |(other, _)| other).ok()?;
        mirror.get(at).map(|(_, text)| text.as_str())
    };
    let mut keys = vault.keys();
    keys.extend(mirror.iter().map(|(key, _)| key.clone()).filter(|key| vault.get(key).is_none()));
    let mut volumes: Vec<&str> = Vec::new();
    for volume in keys.iter().filter_map(|key| head::volume_of(key)) {
        volumes.extend((!volumes.contains(&volume)).then_some(volume));
    }

    let mut recovered = Vec::new();
    for volume in volumes {
        let head = head_key(volume);
        let Some((ours, theirs)) = revision(vault.get(&head).as_deref()).zip(revision(mirrored(&head)))
        else {
            continue;
        };
        let (mut to_store, mut to_mirror) = (Writes::new(), Writes::new());
        for key in keys.iter().filter(|key| head::volume_of(key) == Some(volume)) {
            let (stored, copy) = (vault.get(key), mirrored(key));
            if stored.as_deref() == copy {
                continue;
            }
            // The heads are of this version, so a part that claims a newer one has a garbled seal.
            let readable = |text: &str| head::unseal(text).is_ok();
            let sound = stored.as_deref().is_some_and(readable);
            if copy.is_some_and(readable) && (!sound || (*key == head && theirs > ours)) {
                if let Some(unreadable) = stored.filter(|_| *key == head && !sound) {
                    // What could not be read is set aside, not written over.
                    vault.put_part(volume, SET_ASIDE, &unreadable, &mut to_store);
                }
                to_store.push((key.clone(), copy.map(Into::into)));
            } else if sound {
                to_mirror.push((key.clone(), stored));
            }
        }
        vault.keep(&to_store);
        vault.send_to_mirror(&to_mirror);
        if !to_store.is_empty() {
            recovered.extend(head::read(vault, volume).map(|(label, _)| label.name));
        }
    }
    recovered
}

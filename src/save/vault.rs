//! A store that keeps in memory whatever it cannot write yet, and tells the mirror of every write.

use super::head::{self, is_head};
use super::mirror::revision;
use super::{Deflate, SaveError, Store, pack};
use std::cell::RefCell;
use std::rc::Rc;

/// Keys with their new text. A key with none is removed.
pub type Writes = Vec<(String, Option<String>)>;
/// Keys with their text.
pub type Pairs = Vec<(String, String)>;

#[derive(Clone)]
pub struct Vault(Rc<Inner>);

struct Inner {
    store: Box<dyn Store>,
    mirror: Box<dyn Fn(&Writes)>,
    deflate: Deflate,
    unsaved: RefCell<Writes>,
}

impl Vault {
    /// A vault with no mirror.
    pub fn new(store: impl Store + 'static) -> Self {
        Self::mirrored(store, |_| {}, pack::deflated)
    }

    pub fn mirrored(
        store: impl Store + 'static,
        mirror: impl Fn(&Writes) + 'static,
        deflate: Deflate,
    ) -> Self {
        Self(Rc::new(Inner {
            store: Box::new(store),
            mirror: Box::new(mirror),
            deflate,
            unsaved: RefCell::default(),
        }))
    }

    pub fn get(&self, key: &str) -> Option<String> {
        match self.0.unsaved.borrow().iter().find(|(unsaved, _)| unsaved == key) {
            Some((_, text)) => text.clone(),
            None => self.0.store.get(key),
        }
    }

    pub(super) fn starts_with(&self, key: &str, start: &str) -> bool {
        match self.is_saved() {
            true => self.0.store.starts_with(key, start),
            false => self.get(key).is_some_and(|text| text.starts_with(start)),
        }
    }

    pub fn keys(&self) -> Vec<String> {
        let unsaved = self.0.unsaved.borrow();
        let mut keys = self.0.store.keys();
        keys.retain(|key| {
            head::volume_of(key).is_some() && !unsaved.iter().any(|(unsaved, _)| unsaved == key)
        });
        keys.extend(unsaved.iter().filter(|(_, text)| text.is_some()).map(|(key, _)| key.clone()));
        keys
    }

    /// The stored text of one volume, or of all of them.
    pub fn raw(&self, volume: Option<&str>) -> Pairs {
        let wanted = self.keys().into_iter().filter(|key| volume.is_none() || head::volume_of(key) == volume);
        wanted.filter_map(|key| self.get(&key).map(|text| (key, text))).collect()
    }

    /// Whether the store has taken every write.
    pub fn is_saved(&self) -> bool {
        self.0.unsaved.borrow().is_empty()
    }

    /// Whether the store has taken every write to one volume.
    pub fn has_saved(&self, volume: &str) -> bool {
        self.0.unsaved.borrow().iter().all(|(key, _)| head::volume_of(key) != Some(volume))
    }

    /// Forgets the waiting writes that another tab has since stored, or gone beyond.
    pub fn yield_to_store(&self) {
        let overtaken = |(key, text): &(String, Option<String>)| {
            let (waiting, stored) = (text.as_ref().filter(|_| is_head(key))?, self.0.store.get(key)?);
            // A newer version's head has no revision that we can read, and is never written over.
            let later = revision(Some(&stored)).is_none_or(|stored| Some(stored) > revision(Some(waiting)));
            head::volume_of(key).filter(|_| later || stored == *waiting).map(String::from)
        };
        let mut unsaved = self.0.unsaved.borrow_mut();
        let volumes: Vec<String> = unsaved.iter().filter_map(overtaken).collect();
        unsaved.retain(|(key, _)| !volumes.iter().any(|volume| head::volume_of(key) == Some(volume)));
    }

    /// Writes to the store and to the mirror. What the store refuses is tried again at each later commit.
    pub fn commit(&self, writes: Writes) {
        self.keep(&writes);
        self.send_to_mirror(&writes);
    }

    pub(super) fn send_to_mirror(&self, writes: &Writes) {
        if !writes.is_empty() {
            (self.0.mirror)(writes);
        }
    }

    /// Writes to the store alone: parts, then heads, then removals.
    pub(super) fn keep(&self, writes: &Writes) {
        let mut unsaved = self.0.unsaved.borrow_mut();
        unsaved.retain(|(key, _)| !writes.iter().any(|(newer, _)| newer == key));
        unsaved.extend(writes.iter().cloned());
        // A volume that cannot be written holds up its own later steps, and no other volume's.
        let mut stuck: Vec<String> = Vec::new();
        for step in [(true, false), (true, true), (false, false), (false, true)] {
            unsaved.retain(|(key, text)| {
                if (text.is_some(), is_head(key)) != step {
                    return true;
                }
                let volume = head::volume_of(key).unwrap_or_default();
                let failed = stuck.iter().any(|other| other == volume)
                    || self.0.store.set(key, text.as_deref()).is_err();
                stuck.extend(failed.then(|| volume.to_owned()));
                failed
            });
        }
    }

    /// Adds a part to `writes` unless it is already stored. Returns its name.
    pub(super) fn put_part(&self, volume: &str, kind: char, plain: &str, writes: &mut Writes) -> String {
        let name = format!("{kind}{}", head::digest(plain));
        let key = head::part_key(volume, &name);
        if self.get(&key).is_none_or(|text| head::unseal(&text).is_err()) {
            writes.push((key, Some(head::seal(&pack::pack(plain, self.0.deflate)))));
        }
        name
    }

    pub(super) fn part(&self, volume: &str, name: &str) -> Result<String, SaveError> {
        pack::unpack(head::unseal(&self.get(&head::part_key(volume, name)).ok_or(SaveError::Missing)?)?)
    }
}

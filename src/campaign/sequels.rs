//! What a journal's corrections have made of its entries.

use super::{Action, Entry, Event, Omission};
use std::borrow::Cow;
use std::collections::BTreeMap;

crate::words! {
    pub enum Fate {
        Stands = "stands", "";
        Corrected = "corrected", "Corrected";
        Struck = "struck", "Struck";
        Lapsed = "lapsed", "No longer possible";
        Retold = "retold", "Follows from a correction";
        /// It now comes out differently, but keeps its first wording.
        Outdated = "outdated", "As first played, before a correction";
        /// It is itself a correction, or the seam of a merge.
        Correction = "correction", "";
        Unmerged = "unmerged", "Could not be merged";
        Once = "once", "Played on both copies, and counted once";
        Undone = "undone", "Undone on one copy";
    }
}

impl Fate {
    /// Whether a merge has left it out.
    pub fn is_unmerged(self) -> bool {
        matches!(self, Self::Unmerged | Self::Once | Self::Undone)
    }

    /// Whether it is out of play until the GM puts it back.
    pub fn is_struck(self) -> bool {
        self == Self::Struck || self.is_unmerged()
    }

    /// Whether it is shown, and does nothing.
    pub fn is_void(self) -> bool {
        self == Self::Lapsed || self.is_struck()
    }
}

/// An entry as it was stored, and as it now reads.
pub struct Told<'a> {
    pub stored: &'a Entry,
    /// One that is struck or has lapsed reads as it last stood.
    pub entry: Cow<'a, Entry>,
    pub fate: Fate,
}

impl Told<'_> {
    /// The action as it now stands. A correction plays no part in a replay.
    pub fn action(&self) -> Option<&Action> {
        (!self.fate.is_struck() && self.fate != Fate::Correction).then_some(&self.entry.action)
    }
}

/// What a correction did to an entry that it replayed.
#[derive(Clone, Debug)]
enum Sequel {
    Lapsed,
    Retold(Box<Entry>),
    Outdated,
}

/// The corrections of one entry.
#[derive(Clone, Debug)]
struct Corrected {
    /// Whether the latest of them struck it.
    struck: bool,
    /// The latest action that it was given, and what that did.
    outcome: Option<(Action, Vec<Event>)>,
}

/// A journal's corrections, learnt newest first.
///
/// A correction speaks for every entry that it replayed, and so outranks the corrections among those.
#[derive(Clone, Debug, Default)]
pub struct Sequels {
    /// The first entry that the corrections met so far have replayed.
    first: Option<u32>,
    latest: Option<u32>,
    replayed: BTreeMap<u32, Sequel>,
    corrected: BTreeMap<u32, Corrected>,
}

impl Sequels {
    /// Those of some entries, which are in the journal's order.
    pub fn of(entries: &[Entry]) -> Self {
        let mut sequels = Self::default();
        entries.iter().rev().for_each(|entry| sequels.meet(entry));
        sequels
    }

    pub fn meet(&mut self, entry: &Entry) {
        let (Some(correction), Some(rewrite)) = (entry.correction(), entry.rewrite()) else { return };
        if self.first.is_none_or(|first| entry.number < first) {
            let lapsed = rewrite.lapsed.iter().map(|&number| (number, Sequel::Lapsed));
            let outdated = rewrite.outdated.iter().map(|&number| (number, Sequel::Outdated));
            let retold =
                rewrite.retold.iter().map(|entry| (entry.number, Sequel::Retold(entry.clone().into())));
            self.replayed.extend(lapsed.chain(outdated).chain(retold));
        }
        self.latest.get_or_insert(entry.number);
        self.first = Some(first_to_replay(self.first.unwrap_or(entry.number), entry));
        let latest = Corrected { struck: correction.action.is_none(), outcome: None };
        let corrected = self.corrected.entry(correction.entry).or_insert(latest);
        if corrected.outcome.is_none() {
            corrected.outcome = correction.action.clone().map(|action| (action, rewrite.outcome.clone()));
        }
    }

    /// The number of the latest correction.
    pub(super) fn latest(&self) -> Option<u32> {
        self.latest
    }

    /// What the corrections met so far have made of an entry.
    pub fn tell<'a>(&'a self, stored: &'a Entry) -> Told<'a> {
        let own = self.own(stored);
        if let Some(left_out) = own.left_out().filter(|_| stored.correction().is_none()) {
            let fate = match left_out.why {
                Omission::Impossible => Fate::Unmerged,
                Omission::Once => Fate::Once,
                Omission::Undone => Fate::Undone,
            };
            let entry = Entry { action: stored.action.clone(), events: left_out.events.clone(), ..*stored };
            return Told { stored, entry: Cow::Owned(entry), fate };
        }
        let fate = match self.corrected.get(&stored.number) {
            Some(Corrected { struck: true, .. }) => Fate::Struck,
            _ if own.action != stored.action => Fate::Corrected,
            _ if stored.correction().is_some() || stored.is_seam() => Fate::Correction,
            _ => Fate::Stands,
        };
        let (fate, entry) = match self.replayed.get(&stored.number) {
            Some(Sequel::Retold(retold)) if fate == Fate::Corrected || **retold == *stored => {
                (fate, Cow::Borrowed(&**retold))
            }
            Some(Sequel::Retold(retold)) => (Fate::Retold, Cow::Borrowed(&**retold)),
            Some(Sequel::Lapsed) => (Fate::Lapsed, own),
            Some(Sequel::Outdated) => (Fate::Outdated, own),
            None => (fate, own),
        };
        Told { stored, entry, fate }
    }

    /// An entry as its own corrections have it, before those of any other.
    pub(super) fn own<'a>(&self, stored: &'a Entry) -> Cow<'a, Entry> {
        match self.corrected.get(&stored.number).and_then(|corrected| corrected.outcome.clone()) {
            Some((action, events)) => Cow::Owned(Entry { action, events, ..*stored }),
            None => Cow::Borrowed(stored),
        }
    }
}

/// Where a replay must begin, given that it covers `entry`: a correction on the way reaches further back.
pub fn first_to_replay(first: u32, entry: &Entry) -> u32 {
    entry.correction().map_or(first, |correction| first.min(correction.entry))
}

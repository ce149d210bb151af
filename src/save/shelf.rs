//! The campaigns in a vault: listing, renaming, deleting and bringing back.

use super::head::{self, Label};
use super::{SaveError, Vault, bestiary};
use crate::rules::System;

/// How long a deleted campaign can be brought back.
pub const KEPT_DAYS: u32 = 30;
const DAY: u32 = 24 * 60 * 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub volume: String,
    pub label: Result<Label, SaveError>,
}

impl Listing {
    pub fn is_playable(&self) -> bool {
        self.label.as_ref().is_ok_and(|label| label.deleted.is_none())
    }
}

impl Label {
    /// The days for which a deleted campaign is still kept, a part day counting as one.
    pub fn days_left(&self, now: u32) -> Option<u32> {
        self.deleted.map(|deleted| KEPT_DAYS.saturating_sub(now.saturating_sub(deleted) / DAY))
    }
}

impl Vault {
    /// Every campaign, readable or not, the latest played first.
    pub fn campaigns(&self) -> Vec<Listing> {
        let mut all: Vec<Listing> = Vec::new();
        for key in self.keys() {
            let Some(volume) = head::volume_of(&key).filter(|volume| !bestiary::is_bestiary(volume)) else {
                continue;
            };
            if all.iter().all(|listing| listing.volume != volume) {
                let listing = Listing {
                    volume: volume.into(),
                    label: head::read(self, volume).map(|(label, _)| label),
                };
                let played = |listing: &Listing| listing.label.as_ref().map_or(0, |label| label.played);
                all.insert(all.partition_point(|other| played(other) > played(&listing)), listing);
            }
        }
        all
    }

    /// A campaign's name, if that much of it can be read.
    pub fn name_of(&self, volume: &str) -> Option<String> {
        head::guess_label(&self.get(&head::head_key(volume))?).map(|label| label.name)
    }

    /// A short text that changes whenever any campaign or bestiary does.
    pub fn fingerprint(&self) -> String {
        let heads = self.keys().into_iter().filter(|key| head::is_head(key)).filter_map(|key| self.get(&key));
        heads.fold(0, |sum, text| sum ^ head::hash(&text)).to_string()
    }

    /// Changes a campaign's label: its name, or when it was deleted.
    pub fn relabel(&self, volume: &str, change: &dyn Fn(&mut Label)) -> Result<(), SaveError> {
        let (mut label, body) = head::read(self, volume)?;
        change(&mut label);
        self.commit(vec![label.next_head(volume, &body)]);
        Ok(())
    }

    /// Removes every key of a volume, for good.
    pub fn erase(&self, volume: &str) {
        let keys = self.keys().into_iter().filter(|key| head::volume_of(key) == Some(volume));
        self.commit(keys.map(|key| (key, None)).collect());
        // The room that this made may be enough for what was waiting.
        self.commit(Vec::new());
    }

    /// Erases the campaigns that were deleted too long ago.
    pub fn sweep(&self, now: u32) {
        for listing in self.campaigns() {
            if listing.label.is_ok_and(|label| label.days_left(now) == Some(0)) {
                self.erase(&listing.volume);
            }
        }
    }

    /// The stored text that a backup needs: one campaign with its edition's bestiary, or everything.
    pub fn raw_for_backup(&self, only: Option<(&str, System)>) -> super::Pairs {
        match only {
            Some((volume, system)) => {
                [self.raw(Some(volume)), self.raw(Some(&bestiary::volume(system)))].concat()
            }
            None => self.raw(None),
        }
    }
}

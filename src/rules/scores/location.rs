//! Where a wound can land, and which rolls suffer for it.

use super::{Roll, Rules};
use crate::rules::vocabulary::is_default;
use crate::rules::{Refusal, Word, limits};
use serde::{Deserialize, Serialize};

/// A row of the location table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Location {
    /// What wounds know the row by. It stays when the row is renamed.
    pub key: String,
    pub name: String,
    /// The face of the d6 that chooses it.
    pub die: Option<i32>,
    pub rolls: Vec<Roll>,
    /// A removed row takes no new wounds. It is kept for those that it has.
    #[serde(skip_serializing_if = "is_default")]
    pub removed: bool,
}

crate::words! {
    pub enum Flank {
        Left = "left", "left";
        Right = "right", "right";
    }
}

/// A location's key, and which of the pair if the GM said so.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub key: String,
    pub flank: Option<Flank>,
}

pub(super) fn standard_table() -> Vec<Location> {
    use Roll::*;
    let table: [(&str, Option<i32>, &[Roll]); 7] = [
        (
            "Hand",
            Some(1),
            &[
                Melee,
                Ranged,
                Climb,
                Craft,
                DisableDevice,
                EscapeArtist,
                Forgery,
                Heal,
                OpenLock,
                SleightOfHand,
                UseRope,
            ],
        ),
        ("Arm", Some(2), &[Melee, Ranged, Strength, Climb, Swim]),
        ("Head", Some(3), Roll::ALL),
        (
            "Eye",
            Some(4),
            &[
                Ranged,
                Initiative,
                Reflex,
                Dexterity,
                Appraise,
                Craft,
                DecipherScript,
                DisableDevice,
                Forgery,
                OpenLock,
                Search,
                SenseMotive,
                Spellcraft,
                Spot,
                Survival,
            ],
        ),
        ("Ear", Some(5), &[Initiative, Listen]),
        ("Leg", Some(6), &[Reflex, Dexterity, Balance, Climb, Jump, MoveSilently, Ride, Swim, Tumble]),
        ("Torso", None, &[Fortitude, Strength, Constitution, Climb, Concentration, Jump, Swim, Tumble]),
    ];
    let row = |(name, die, rolls): (&str, Option<i32>, &[Roll])| Location {
        key: name.to_ascii_lowercase(),
        name: name.into(),
        die,
        rolls: rolls.to_vec(),
        removed: false,
    };
    table.into_iter().map(row).collect()
}

impl Rules {
    pub fn location(&self, key: &str) -> Option<&Location> {
        self.locations.iter().find(|location| location.key == key)
    }

    /// The locations that can take a new wound.
    pub fn open_locations(&self) -> impl Iterator<Item = &Location> + Clone {
        self.locations.iter().filter(|location| !location.removed)
    }

    /// A face that has no row goes to the first row that has no face, or else to the first row.
    pub fn location_by_die(&self, face: i32) -> Option<&Location> {
        let with = |die: Option<i32>| self.open_locations().find(|location| location.die == die);
        with(Some(face)).or_else(|| with(None)).or_else(|| self.open_locations().next())
    }

    /// A key for a new row, which no row has had. It comes from the row's name, so that copies of a campaign that are
    /// played apart give one key only to one location.
    pub fn fresh_key(&self, name: &str) -> String {
        let mut key = format!("added-{}", name.to_ascii_lowercase());
        while self.location(&key).is_some() {
            key.push('+');
        }
        key
    }

    /// The rows that store a change to one. A new name makes a new location, and the old one is kept for its wounds,
    /// so that they and their entries still read as they were told.
    pub fn rows_for(&self, new: &Location) -> Vec<Location> {
        let named = |row: &&Location| row.name.eq_ignore_ascii_case(&new.name);
        let Some(old) = self.location(&new.key).filter(|old| !named(old)) else { return vec![new.clone()] };
        let retired = Location { removed: true, ..old.clone() };
        if new.removed {
            return vec![retired];
        }
        let earlier = self.locations.iter().filter(|row| row.removed).find(named);
        let key = earlier.map_or_else(|| self.fresh_key(&new.name), |row| row.key.clone());
        vec![Location { key, ..new.clone() }, retired]
    }

    /// "left leg", or "head".
    pub fn place_name(&self, Place { key, flank }: &Place) -> String {
        let name = self.location(key).map_or(key, |location| &location.name).to_ascii_lowercase();
        flank.map_or(name.clone(), |flank| format!("{} {name}", flank.label()))
    }

    pub(in crate::rules) fn set_location(&mut self, new: &Location) -> Result<(), Refusal> {
        let invalid = |reason: &str| Err(Refusal::Invalid(reason.into()));
        let mut others = self.open_locations().filter(|location| location.key != new.key);
        if new.name.trim().is_empty() {
            return invalid("Give the location a name.");
        }
        Refusal::at_most("characters in a name", new.name.chars().count(), limits::NAME)?;
        new.die.map(|face| Refusal::within("A d6", face, 1..=6)).transpose()?;
        match others.clone().count() {
            0 if new.removed => return invalid("Keep at least one location."),
            count => Refusal::at_most("locations", count + 1, limits::LOCATIONS)?,
        }
        if !new.removed && others.any(|location| location.name.eq_ignore_ascii_case(&new.name)) {
            return invalid("Another location has that name.");
        }
        drop(others);
        // A face belongs to one row.
        let taken = |location: &&mut Location| !new.removed && location.die == new.die;
        self.locations.iter_mut().filter(taken).for_each(|location| location.die = None);
        match self.locations.iter_mut().find(|location| location.key == new.key) {
            Some(old) => *old = new.clone(),
            None => self.locations.push(new.clone()),
        }
        Ok(())
    }
}

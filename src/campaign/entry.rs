//! A line of the journal, and its lasting identity.

use super::{Action, Event, State, Who};
use crate::rules::vocabulary::is_default;
use crate::rules::{CreatureId, Dice};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// How many ids of one kind an entry can make. They then start with the digits of its own, which deflate stores once.
const IDS: u64 = 1_000;
const IDS_IN_FORMAT_1: u64 = 1_024;
/// The ids made from these are above all those of format 1, and stay exact in JavaScript, below 2⁵³.
const DRAWN: Range<u64> = 1 << 23..1 << 43;

/// An entry's lasting identity. Its ids and dice derive from it, wherever in whichever journal the entry stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Stamp {
    /// Drawn at random. An entry of format 1 has its number here.
    pub id: u64,
    /// Only an entry of format 1 has a seed for its dice. The others use their id.
    #[serde(default, skip_serializing_if = "is_default")]
    pub seed: Option<u32>,
}

impl Stamp {
    pub fn new(random: u64) -> Self {
        Self { id: DRAWN.start + random % (DRAWN.end - DRAWN.start), seed: None }
    }

    /// What tells an entry from any other, in every copy of the campaign. In format 1 it takes the seed to do that,
    /// and an entry whose ids a merge has moved has this as its id.
    pub fn identity(self) -> u64 {
        match self.seed {
            Some(seed) if self.id < DRAWN.start => {
                Self { id: self.id << 32 | u64::from(seed), seed: None }.part(0).id
            }
            _ => self.id,
        }
    }

    /// The id of the entry that made an id, and its position there, supposing that entry to be of format 1.
    pub(super) fn maker_in_format_1(id: u64) -> (u64, usize) {
        (id / IDS_IN_FORMAT_1, (id % IDS_IN_FORMAT_1) as usize)
    }

    /// For the `index`th of several actions in one entry, so that no two of them make the same id.
    pub(super) fn part(self, index: usize) -> Self {
        Self::new(self.id.wrapping_add(index as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15))
    }

    /// The id of the `index`th thing of its kind that the entry makes.
    pub fn id<T: From<u64>>(self, index: usize) -> T {
        self.id.wrapping_mul(self.ids()).wrapping_add(index as u64).into()
    }

    /// Which of its ids this is, if it made it.
    pub(super) fn index_of(self, id: u64) -> Option<usize> {
        let (first, ids) = (self.id::<u64>(0), self.ids());
        Some(id.wrapping_sub(first)).filter(|&index| index < ids).map(|index| index as usize)
    }

    fn ids(self) -> u64 {
        if self.seed.is_some() { IDS_IN_FORMAT_1 } else { IDS }
    }

    /// The dice for one purpose of one creature.
    pub fn dice(self, creature: CreatureId, purpose: u64, detail: u64) -> Dice {
        Dice::keyed(&[self.seed.map_or(self.id, u64::from), creature.0, purpose, detail])
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// Its position in this journal.
    #[serde(rename = "n")]
    pub number: u32,
    /// Seconds since 1970.
    pub time: u32,
    /// With `seed`, its [`Stamp`].
    #[serde(default)]
    pub id: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub seed: Option<u32>,
    /// The day on which it began.
    pub day: u32,
    /// The round in which it ended, or 0 outside an encounter.
    #[serde(default, skip_serializing_if = "is_default")]
    pub round: u32,
    pub action: Action,
    pub events: Vec<Event>,
}

/// A creature that left the roster.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Departure {
    pub who: Who,
    pub day: u32,
}

impl Entry {
    /// Records an action that was decided on `state`, and applies its events to it.
    pub fn record(
        state: &mut State,
        number: u32,
        Stamp { id, seed }: Stamp,
        time: u32,
        action: Action,
        events: Vec<Event>,
    ) -> Self {
        let day = state.day;
        state.evolve_all(&events);
        Self { number, time, id, seed, day, round: state.round(), action, events }
    }

    pub fn departures(&self) -> impl Iterator<Item = Departure> {
        self.events.iter().filter_map(|event| match event {
            Event::Left(who) => Some(Departure { who: who.clone(), day: self.day }),
            _ => None,
        })
    }

    pub fn stamp(&self) -> Stamp {
        Stamp { id: self.id, seed: self.seed }
    }
}

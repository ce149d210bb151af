//! A line of the journal.

use super::{Action, Event, State};
use crate::rules::vocabulary::is_default;
use crate::rules::{Dice, Id};
use serde::{Deserialize, Serialize};

/// More ids than one entry can make.
const IDS: u32 = 1024;

/// What an entry's ids and dice derive from. Both stay the same in every replay.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stamp {
    pub number: u32,
    pub seed: u32,
}

impl Stamp {
    pub fn id(self, index: usize) -> Id {
        Id(self.number.wrapping_mul(IDS).wrapping_add(index as u32))
    }

    /// The dice for one purpose of one creature.
    pub fn dice(self, creature: Id, purpose: u32, detail: u32) -> Dice {
        Dice::keyed(&[self.seed, creature.0, purpose, detail])
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    #[serde(rename = "n")]
    pub number: u32,
    /// Seconds since 1970.
    pub time: u32,
    pub seed: u32,
    /// The day on which it began.
    pub day: u32,
    /// The round in which it ended, or 0 outside an encounter.
    #[serde(default, skip_serializing_if = "is_default")]
    pub round: u32,
    pub action: Action,
    pub events: Vec<Event>,
}

impl Entry {
    /// Records an action that was decided on `state`, and applies its events to it.
    pub fn record(state: &mut State, stamp: Stamp, time: u32, action: Action, events: Vec<Event>) -> Self {
        let day = state.day;
        events.iter().for_each(|event| state.evolve(event));
        Self { number: stamp.number, time, seed: stamp.seed, day, round: state.round(), action, events }
    }

    pub fn stamp(&self) -> Stamp {
        Stamp { number: self.number, seed: self.seed }
    }
}

//! Reading a journal from its start, a page at a time, as its corrections have it.

use super::Figure;
use super::so_far::SoFar;
use super::what_if::WhatIf;
use crate::campaign::{Correction, Entry, Event, State, corrections, replay};
use crate::rules::{Amendment, Refusal};
use std::collections::BTreeMap;
use std::ops::Range;

/// It needs two passes over the journal, since a correction comes after the entry that it corrects:
/// [`Self::note_corrections`] on every page, and then [`Self::read`] on every page, oldest first.
pub struct Hindsight {
    /// The last correction of each corrected entry.
    corrections: BTreeMap<u32, Correction>,
    /// The entries whose stored events a correction may have overtaken.
    overtaken: Range<u32>,
    played: State,
    so_far: SoFar,
    what_if: Option<WhatIf>,
}

impl Hindsight {
    /// `origin` stood before the first entry. With no `trial` there is no what-if.
    pub fn new(origin: State, trial: &[Amendment]) -> Result<Self, Refusal> {
        let what_if = if trial.is_empty() { None } else { Some(WhatIf::new(&origin, trial)?) };
        Ok(Self {
            corrections: BTreeMap::new(),
            overtaken: 0..0,
            played: origin,
            so_far: SoFar::default(),
            what_if,
        })
    }

    pub fn note_corrections(&mut self, entries: &[Entry]) {
        for correction in corrections(entries) {
            self.corrections.insert(correction.entry, correction.clone());
        }
        if let Some(last) = entries.iter().rfind(|entry| entry.correction().is_some()) {
            self.overtaken = self.corrections.keys().next().copied().unwrap_or(0)..last.number;
        }
    }

    pub fn read(&mut self, entries: &[Entry]) {
        for entry in entries {
            let correction = self.corrections.get(&entry.number);
            let mut redone: Option<Vec<Event>> = None;
            // What no correction reaches stands as it was stored, even if a rule has been mended since.
            let events = if self.overtaken.contains(&entry.number) {
                let (state, entry) = (self.played.clone(), std::slice::from_ref(entry));
                self.played = replay(state, entry, correction, &|_| None, &mut |_, _, outcome| {
                    redone = outcome.ok().map(<[Event]>::to_vec);
                });
                redone.as_deref()
            } else {
                entry.events.iter().for_each(|event| self.played.evolve(event));
                Some(entry.events.as_slice())
            };
            self.so_far.read(events.unwrap_or_default(), &self.played);
            if let Some(what_if) = &mut self.what_if {
                what_if.read(entry, correction, events, &self.played.rules);
            }
        }
    }

    /// Wounds by grade and location, or wound points by cause: a figure for each character who has had any.
    pub fn so_far(&self) -> Vec<Figure> {
        self.so_far.figures(&self.played)
    }

    /// Where everyone would stand now under the trial rules, and the turning points on the way.
    pub fn what_if(&self) -> Vec<Figure> {
        self.what_if.as_ref().map(|what_if| what_if.figures(&self.played)).unwrap_or_default()
    }
}

//! Reading a journal from its start, a page at a time, as its corrections have it.

use super::Figure;
use super::so_far::SoFar;
use super::what_if::WhatIf;
use crate::campaign::{Correction, Entry, Event, State, replay};
use crate::rules::{Amendment, Refusal};
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

/// How many entries wait in memory, in case a correction of them is still to come.
const WAITING: usize = 2_000;

/// By corrected entry: the number of the entry that last corrected it, and that correction.
type Corrections = BTreeMap<u32, (u32, Correction)>;

pub struct Hindsight {
    corrections: Corrections,
    /// The entries before this number have stored events that a correction may have overtaken.
    overtaken: u32,
    played: State,
    so_far: SoFar,
    what_if: Option<WhatIf>,
}

/// Hands each page of a journal to its argument, oldest first.
pub type Pages<'a, E> = &'a mut dyn FnMut(&mut dyn FnMut(Rc<Vec<Entry>>)) -> Result<(), E>;

impl Hindsight {
    /// `origin` stood before the first entry. With no `trial` there is no what-if.
    ///
    /// A correction comes after the entry that it corrects, so reading lags behind the pages. Only a correction that
    /// reaches back past that lag makes it ask for the pages a second time.
    pub fn of<E: From<Refusal>>(origin: &State, trial: &[Amendment], pages: Pages<E>) -> Result<Self, E> {
        let mut hindsight = Self::new(origin, trial, Corrections::new())?;
        let mut waiting: VecDeque<Rc<Vec<Entry>>> = VecDeque::new();
        let (mut unread, mut too_late) = (0, false);
        pages(&mut |page| {
            for (number, correction) in
                page.iter().filter_map(|entry| Some((entry.number, entry.correction()?)))
            {
                too_late |= correction.entry < unread;
                hindsight.corrections.insert(correction.entry, (number, correction.clone()));
            }
            waiting.push_back(page);
            while waiting.iter().skip(1).map(|page| page.len()).sum::<usize>() >= WAITING {
                let Some(page) = waiting.pop_front().filter(|_| !too_late) else { continue };
                hindsight.read(&page);
                unread = page.last().map_or(unread, |last| last.number + 1);
            }
        })?;
        if too_late {
            hindsight = Self::new(origin, trial, hindsight.corrections)?;
            pages(&mut |page| hindsight.read(&page))?;
        } else {
            waiting.iter().for_each(|page| hindsight.read(page));
        }
        Ok(hindsight)
    }

    fn new(origin: &State, trial: &[Amendment], corrections: Corrections) -> Result<Self, Refusal> {
        let what_if = if trial.is_empty() { None } else { Some(WhatIf::new(origin, trial)?) };
        Ok(Self { corrections, overtaken: 0, played: origin.clone(), so_far: SoFar::default(), what_if })
    }

    fn read(&mut self, entries: &[Entry]) {
        for entry in entries {
            let (corrected_by, correction) =
                self.corrections.get(&entry.number).map(|(by, it)| (*by, it)).unzip();
            self.overtaken = self.overtaken.max(corrected_by.unwrap_or(0));
            let mut redone: Option<Vec<Event>> = None;
            // What no correction reaches stands as it was stored, even if a rule has been mended since.
            let events = if entry.number < self.overtaken {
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

//! Changing a past entry, and what that does to the entries after it.

use super::{Action, Entry, Event, Refusal, Replay, Rewrite, Sequels, Stamp, State};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// The most entries whose new wording one correction stores.
pub const RETOLD: usize = 200;

/// What a past entry should have been. With no action, it is struck.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Correction {
    pub entry: u32,
    pub action: Option<Action>,
    /// The entry's identity. After an undo, another entry can have its number.
    #[serde(default)]
    pub stamp: Stamp,
}

/// A correction, worked out but not yet made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Revised {
    pub rewrite: Rewrite,
    /// What this correction is the first to make impossible.
    pub lost: Vec<Lost>,
}

/// An entry that can no longer happen as it did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lost {
    pub entry: Entry,
    /// Whether none of it can.
    pub wholly: bool,
    pub reasons: Vec<Refusal>,
}

impl Entry {
    pub fn correction(&self) -> Option<&Correction> {
        if let Action::Correct(correction) = &self.action { Some(correction) } else { None }
    }

    pub fn rewrite(&self) -> Option<&Rewrite> {
        self.events
            .iter()
            .find_map(|event| if let Event::Rewritten(rewrite) = event { Some(&**rewrite) } else { None })
    }
}

/// Works out a correction. `entries` run from [`super::first_to_replay`] to the present, and `state` stood before them.
pub fn revise(state: State, entries: &[Entry], correction: &Correction) -> Result<Revised, Refusal> {
    match entries.iter().find(|entry| entry.number == correction.entry) {
        Some(entry) if entry.stamp() != correction.stamp => return Err(Refusal::Stale),
        Some(entry) if entry.correction().is_none() && !entry.is_seam() => {}
        _ => return Err(Refusal::NotCorrectable),
    }
    let sequels = Sequels::of(entries);
    let last_correction = entries.iter().rfind(|entry| entry.rewrite().is_some()).map(|entry| entry.number);
    let mut replay = Replay::new(state);
    let (mut outcome, mut lapsed, mut lost) = (Vec::new(), Vec::new(), Vec::new());
    let (mut retold, mut outdated, mut redated) = (VecDeque::new(), Vec::new(), None);
    for stored in entries {
        if let Some(rewrite) = stored.rewrite().filter(|_| Some(stored.number) == last_correction) {
            replay.meet(&rewrite.state);
        }
        let (told, is_corrected) = (sequels.tell(stored), stored.number == correction.entry);
        let played = told.events(&replay.played);
        let action = if is_corrected { correction.action.as_ref() } else { told.action() };
        let now = replay.outcome(&told, &played, action);
        let day = replay.changed.day;
        replay.pass(stored, &played, &now.events);
        let Some(action) = action else { continue };
        let reads_true = |entry: &Entry| {
            (entry.day, entry.round) == (day, replay.changed.round()) && entry.events == now.events
        };
        let as_now = || Entry {
            day,
            round: replay.changed.round(),
            action: action.clone(),
            events: now.events.clone(),
            ..*stored
        };
        if is_corrected {
            // The GM's own change is refused, where a later entry would only be left out.
            if now.lapsed || (told.action().is_some() && !now.lost.is_empty()) {
                return Err(now.lost.into_iter().next().unwrap_or(Refusal::StillImpossible));
            }
            // The outcome tells it, but for a date that has moved.
            redated = Some(as_now()).filter(|entry| entry.date() != stored.date());
            outcome = now.events;
            continue;
        }
        if now.lapsed {
            lapsed.push(stored.number);
        } else if !reads_true(&sequels.own(stored)) {
            retold.push_back(as_now());
            outdated.extend(retold.drain(..retold.len().saturating_sub(RETOLD)).map(|entry| entry.number));
        }
        if !now.lost.is_empty() {
            lost.push(Lost { entry: told.entry.clone().into_owned(), wholly: now.lapsed, reasons: now.lost });
        }
    }
    retold.extend(redated);
    replay.changed.validate()?;
    Ok(Revised {
        rewrite: Rewrite { state: replay.changed, outcome, lapsed, retold: retold.into(), outdated },
        lost,
    })
}

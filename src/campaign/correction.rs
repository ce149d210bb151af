//! Changing a past entry, and what that does to the entries after it.

use super::{Action, Entry, Event, Refusal, Replay, Rewrite, Sequels, Stamp, State};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::sync::Arc;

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
    pub entry: Arc<Entry>,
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
    let mut reviser = Reviser::new(state, Sequels::of(entries), correction.clone());
    entries.iter().try_for_each(|entry| reviser.take(entry))?;
    reviser.finish()
}

/// A correction that is being worked out, an entry at a time.
pub struct Reviser {
    correction: Correction,
    sequels: Sequels,
    replay: Replay,
    /// What the corrected entry now does, once the replay has come to it.
    outcome: Option<Vec<Event>>,
    /// That entry, if its date has moved. Its outcome tells all else.
    redated: Option<Entry>,
    retold: VecDeque<Entry>,
    outdated: Vec<u32>,
    lapsed: Vec<u32>,
    lost: Vec<Lost>,
}

impl Reviser {
    /// `sequels` are those of all the entries that it is going to take, and `state` stood before the first.
    pub fn new(state: State, sequels: Sequels, correction: Correction) -> Self {
        Self {
            correction,
            sequels,
            replay: Replay::new(state),
            outcome: None,
            redated: None,
            retold: VecDeque::new(),
            outdated: Vec::new(),
            lapsed: Vec::new(),
            lost: Vec::new(),
        }
    }

    pub fn take(&mut self, stored: &Entry) -> Result<(), Refusal> {
        let Self { correction, sequels, replay, retold, .. } = self;
        let is_corrected = stored.number == correction.entry;
        if is_corrected && stored.stamp() != correction.stamp {
            return Err(Refusal::Stale);
        } else if is_corrected && (stored.correction().is_some() || stored.is_seam()) {
            return Err(Refusal::NotCorrectable);
        }
        if let Some(rewrite) = stored.rewrite().filter(|_| Some(stored.number) == sequels.latest()) {
            replay.meet(&rewrite.state);
        }
        let told = sequels.tell(stored);
        let played = told.events(&replay.played);
        let action = if is_corrected { correction.action.as_ref() } else { told.action() };
        let now = replay.outcome(&told, &played, action);
        let day = replay.changed.day;
        replay.pass(stored, &played, &now.events);
        if is_corrected {
            self.outcome = Some(now.events.clone());
        }
        let Some(action) = action else { return Ok(()) };
        let round = replay.changed.round();
        let reads_true =
            |entry: &Entry| (entry.day, entry.round) == (day, round) && entry.events == now.events;
        let as_now = || Entry { day, round, action: action.clone(), events: now.events.clone(), ..*stored };
        if is_corrected {
            // The GM's own change is refused, where a later entry would only be left out.
            if now.lapsed || (told.action().is_some() && !now.lost.is_empty()) {
                return Err(now.lost.into_iter().next().unwrap_or(Refusal::StillImpossible));
            }
            self.redated = Some(as_now()).filter(|entry| entry.date() != stored.date());
            return Ok(());
        }
        if now.lapsed {
            self.lapsed.push(stored.number);
        } else if !reads_true(&sequels.own(stored)) {
            retold.push_back(as_now());
            let too_old = retold.drain(..retold.len().saturating_sub(RETOLD));
            self.outdated.extend(too_old.map(|entry| entry.number));
        }
        if !now.lost.is_empty() {
            self.lost.push(Lost {
                entry: told.entry.clone().into_owned().into(),
                wholly: now.lapsed,
                reasons: now.lost,
            });
        }
        Ok(())
    }

    pub fn finish(self) -> Result<Revised, Refusal> {
        let Self { replay, outcome, redated, retold, outdated, lapsed, lost, .. } = self;
        let (state, outcome) = (replay.changed, outcome.ok_or(Refusal::NotCorrectable)?);
        state.validate()?;
        let retold = retold.into_iter().chain(redated).collect();
        Ok(Revised { rewrite: Rewrite { state, outcome, lapsed, retold, outdated }, lost })
    }
}

//! Deciding past actions again: for a correction, or for a what-if.

use super::{Action, Entry, Event, Refusal, Rewrite, State, foresee};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// What a past entry should have been. With no action, it is struck.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Correction {
    pub entry: u32,
    pub action: Option<Action>,
}

/// A correction, worked out but not yet made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Revised {
    pub rewrite: Rewrite,
    /// The entries that this correction is the first to make impossible, each with the reason.
    pub lost: Vec<(Entry, Refusal)>,
}

/// What an action does when it is decided again.
pub type Outcome<'a> = Result<&'a [Event], Refusal>;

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

/// Which entries can no longer happen, learnt from a journal's corrections, newest first.
///
/// A correction speaks for every entry that it replayed, and so outranks the corrections among those.
#[derive(Clone, Debug, Default)]
pub struct Lapses {
    /// The first entry that the corrections met so far have replayed.
    first: Option<u32>,
    numbers: BTreeSet<u32>,
}

impl Lapses {
    pub fn meet(&mut self, entry: &Entry) {
        let Some(rewrite) = entry.rewrite() else { return };
        if self.first.is_none_or(|first| entry.number < first) {
            self.numbers.extend(&rewrite.lapsed);
        }
        self.first = Some(first_to_replay(self.first.unwrap_or(entry.number), entry));
    }

    pub fn contains(&self, number: u32) -> bool {
        self.numbers.contains(&number)
    }
}

/// The corrections among some entries, oldest first.
pub fn corrections(entries: &[Entry]) -> impl Iterator<Item = &Correction> {
    entries.iter().filter_map(Entry::correction)
}

/// Where a replay must begin, given that it covers `entry`: a correction on the way reaches further back.
pub fn first_to_replay(first: u32, entry: &Entry) -> u32 {
    entry.correction().map_or(first, |correction| first.min(correction.entry))
}

/// Decides `entries` again from `state`, as `corrections` have them. A later correction outranks an earlier one.
///
/// `adapt` may change an action first. `visit` sees each entry that is not struck, with the state before it and its
/// outcome. An action that is now refused is left out.
pub fn replay<'a>(
    mut state: State,
    entries: &[Entry],
    corrections: impl IntoIterator<Item = &'a Correction>,
    adapt: &dyn Fn(&Action) -> Option<Action>,
    visit: &mut dyn FnMut(&Entry, &State, Outcome),
) -> State {
    let mut corrected: BTreeMap<u32, Option<&Action>> = BTreeMap::new();
    for correction in corrections {
        corrected.insert(correction.entry, correction.action.as_ref());
    }
    for entry in entries.iter().filter(|entry| entry.correction().is_none()) {
        let Some(action) = corrected.get(&entry.number).copied().unwrap_or(Some(&entry.action)) else {
            continue;
        };
        match foresee(&state, adapt(action).as_ref().unwrap_or(action), entry.stamp()) {
            Ok((events, after)) => {
                visit(entry, &state, Ok(&events));
                state = after;
            }
            Err(refusal) => visit(entry, &state, Err(refusal)),
        }
    }
    state
}

/// Works out a correction. `entries` run from [`first_to_replay`] to the present, and `state` stood before them.
pub fn revise(state: State, entries: &[Entry], correction: &Correction) -> Result<Revised, Refusal> {
    if !entries.iter().any(|entry| entry.number == correction.entry && entry.correction().is_none()) {
        return Err(Refusal::NotCorrectable);
    }
    let mut known = Lapses::default();
    entries.iter().rev().for_each(|entry| known.meet(entry));
    let (mut outcome, mut lapsed, mut lost) = (Ok(Vec::new()), Vec::new(), Vec::new());
    let all = corrections(entries).chain([correction]);
    let state = replay(state, entries, all, &|_| None, &mut |entry, _, result| match result {
        result if entry.number == correction.entry => outcome = result.map(<[Event]>::to_vec),
        Ok(_) => {}
        Err(refusal) => {
            lapsed.push(entry.number);
            if !known.contains(entry.number) {
                lost.push((entry.clone(), refusal));
            }
        }
    });
    Ok(Revised { rewrite: Rewrite { state, outcome: outcome?, lapsed }, lost })
}

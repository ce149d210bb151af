//! Deciding past actions again: for a correction, or for a what-if.

use super::{Action, Correction, Entry, Event, Refusal, State, foresee};
use std::collections::BTreeMap;

/// What an action does when it is decided again.
pub type Outcome<'a> = Result<&'a [Event], Refusal>;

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

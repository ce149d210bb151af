//! Carrying a correction over into the merged journal.

use super::clocks::{length, shorter};
use super::weaver::{Weaver, in_words};
use super::{Branch, Omission};
use crate::campaign::{Action, Correction, Entry, Event, Refusal, Revised, first_to_replay, revise};

impl Weaver<'_> {
    /// Makes a correction again, on the entry wherever that now stands.
    pub(super) fn correct(&mut self, entry: &Entry, correction: &Correction, branch: &Branch) {
        let original = branch.numbered(correction.entry);
        let Some((original, target)) =
            original.and_then(|it| Some((it, self.merged(it.stamp().identity())?)))
        else {
            return self.leave_out(entry, Omission::Impossible, Refusal::NotCorrectable.to_string());
        };
        let mut correction = Correction { entry: target.number, stamp: target.stamp(), ..correction.clone() };
        let moved = Entry { action: Action::Correct(correction.clone().into()), ..entry.clone() };
        if entry.left_out().is_some() {
            return self.push(Entry { number: self.next, ..moved });
        }
        // It must not put back what this merge, or an earlier one, has counted once or found undone.
        let omission = target.left_out().map(|it| it.why).filter(|_| original.left_out().is_none());
        if let Some(why @ (Omission::Once | Omission::Undone)) = omission {
            return self.leave_out(&moved, why, String::new());
        }
        if let (Some(action), Some(&overlap)) =
            (&correction.action, self.shortened.get(&target.stamp().identity()))
        {
            correction.action = shorter(action, action.days().or(length(original)), overlap);
        }
        match self.revise(&correction) {
            Ok(Revised { rewrite, lost }) => {
                for lost in lost {
                    let reason = in_words(&lost.reasons);
                    self.name(&lost.entry, lost.entry.number, Omission::Impossible, lost.wholly, reason);
                }
                self.record(
                    entry,
                    Action::Correct(correction.into()),
                    vec![Event::Rewritten(rewrite.into())],
                );
            }
            Err(refusal) => self.leave_out(&moved, Omission::Impossible, refusal.to_string()),
        }
    }

    fn revise(&self, correction: &Correction) -> Result<Revised, Refusal> {
        let reach =
            |first, entry: &Entry| if entry.number < first { first } else { first_to_replay(first, entry) };
        let first = self.entries.iter().rev().fold(correction.entry, reach).max(self.first);
        let entries = self.entries.get((first - self.first) as usize..).unwrap_or_default();
        revise(self.state_at(first), entries, correction)
    }
}

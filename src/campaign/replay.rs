//! Playing a journal again from a changed past: for a correction, or for a what-if.
//!
//! Each entry is decided twice by today's rules, once on the state that it really met and once on the changed one.
//! Where the two agree about a creature, the change has not reached it, and it keeps its stored events. So a rule that
//! was mended since never rewrites an old blow.

use super::clerk::Clerk;
use super::facts::Facts;
use super::{Action, Entry, Event, Fate, Member, Refusal, State, Told, massively_damaged};
use crate::rules::CreatureId;
use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

/// A campaign as it was played, and as it would have been, side by side.
pub struct Replay {
    pub played: State,
    pub changed: State,
    /// In each of the two, those whose latest blow of massive damage is none there.
    excused: [BTreeSet<CreatureId>; 2],
}

/// What an entry comes to in the changed campaign.
#[derive(Default)]
pub struct Outcome {
    pub events: Vec<Event>,
    /// Why each part that could happen before no longer can.
    pub lost: Vec<Refusal>,
    /// Whether nothing of it can happen.
    pub lapsed: bool,
}

/// An action decided again: what it does, and why the rest of it cannot happen.
#[derive(Default)]
struct Redone {
    events: Vec<Event>,
    dropped: Vec<Refusal>,
}

fn redo(state: &State, action: Option<&Action>, entry: &Entry, facts: Facts) -> Redone {
    let Some(action) = action else { return Redone::default() };
    let mut clerk = Clerk::new(state, entry.stamp());
    clerk.facts = Some(facts);
    match clerk.carry_out(action) {
        Ok(()) => Redone { events: clerk.events, dropped: clerk.dropped },
        Err(refusal) => Redone { events: Vec::new(), dropped: vec![refusal] },
    }
}

impl Told<'_> {
    /// What the entry did on `state`, as its corrections have it.
    pub fn events(&self, state: &State) -> Cow<'_, [Event]> {
        match self.fate {
            Fate::Outdated => redo(state, self.action(), self.stored, self.facts()).events.into(),
            Fate::Stands | Fate::Corrected | Fate::Retold => Cow::Borrowed(&self.entry.events),
            _ => Cow::Borrowed(&[]),
        }
    }

    pub(super) fn facts(&self) -> Facts {
        let mut facts = Facts::of(self.stored, &self.entry);
        // The turn that a merge left out was passed from another place in the order.
        facts.turn = facts.turn.filter(|_| !self.fate.is_unmerged());
        facts
    }
}

impl Replay {
    pub fn new(state: State) -> Self {
        Self { played: state.clone(), changed: state, excused: Default::default() }
    }

    /// What an entry that did `played` comes to as `action`, or with none if it is struck. Neither state moves yet.
    pub fn outcome(&self, told: &Told, played: &[Event], action: Option<&Action>) -> Outcome {
        let mut facts = told.facts();
        let is_another_wait = matches!(action, Some(wait @ Action::Wait(_)) if *wait != told.entry.action);
        if is_another_wait || action.and_then(Action::days) != told.entry.action.days() {
            (facts.days, facts.rounds) = (None, None);
        }
        facts.charges = facts.charges.filter(|_| action == Some(&told.entry.action));
        let followed = action.and_then(|action| self.with_counters_followed(action));
        self.outcome_by(told, played, followed.as_ref().or(action), facts)
    }

    /// As [`Self::outcome`], where the changed campaign holds to these `facts`.
    pub(super) fn outcome_by(
        &self,
        told: &Told,
        played: &[Event],
        action: Option<&Action>,
        facts: Facts,
    ) -> Outcome {
        let as_played = |lapsed: bool| Outcome { events: played.to_vec(), lost: Vec::new(), lapsed };
        let [excused_then, excused_now] = &self.excused;
        if action == told.action() && self.played == self.changed && excused_then == excused_now {
            return as_played(told.fate == Fate::Lapsed);
        }
        let now = redo(&self.changed, action, told.stored, Facts { excused: excused_now.clone(), ..facts });
        if now.events == played && now.dropped.is_empty() {
            return as_played(false);
        }
        let facts_then = Facts { excused: excused_then.clone(), ..told.facts() };
        let then = redo(&self.played, told.action(), told.stored, facts_then);
        let events = if action.is_some() { spliced(played, &then.events, now.events) } else { Vec::new() };
        let lapsed = events.is_empty() && !now.dropped.is_empty();
        let lost = now.dropped.into_iter().filter(|refusal| !then.dropped.contains(refusal));
        let lost = lost.map(|refusal| self.with_name(refusal, played)).collect();
        Outcome { events, lost, lapsed }
    }

    /// Says who is missing, where that is one of those whom the entry reached as it was `played`.
    fn with_name(&self, refusal: Refusal, played: &[Event]) -> Refusal {
        let gone = |member: &&Arc<Member>| {
            self.changed.member(member.id).is_none() && played.iter().any(|event| event.involves(member.id))
        };
        match (&refusal, self.played.roster.iter().find(gone)) {
            (Refusal::NoSuchCreature, Some(member)) => Refusal::Gone(member.name().into()),
            _ => refusal,
        }
    }

    /// Moves both states past an entry, which did `played` in the one and does `changed` in the other.
    pub fn pass(&mut self, stored: &Entry, played: &[Event], changed: &[Event]) {
        let called_on = [&stored.events, played, changed].into_iter().flat_map(massively_damaged);
        for (excused, events) in self.excused.iter_mut().zip([played, changed]) {
            excused.extend(called_on.clone());
            massively_damaged(events).for_each(|id| _ = excused.remove(&id));
        }
        self.played.evolve_all(played);
        self.changed.evolve_all(changed);
    }

    /// Takes the state that an earlier correction stored. Entries that it had no room to retell were decided again
    /// on the way here, perhaps by rules mended since, so whatever the change has not reached is put as it really was.
    pub(super) fn meet(&mut self, real: &State) {
        let Self { played, changed, .. } = self;
        if played == changed {
            *changed = real.clone();
        } else if played != real {
            let unreached = |id: CreatureId| played.member(id) == changed.member(id);
            let kept = changed.roster.iter().filter_map(|member| match unreached(member.id) {
                true => real.member(member.id),
                false => Some(member),
            });
            let missing = real
                .roster
                .iter()
                .filter(|member| played.member(member.id).is_none() && unreached(member.id));
            changed.roster = kept.chain(missing).cloned().collect();
            if played.day == changed.day {
                changed.day = real.day;
            }
            if played.encounter == changed.encounter {
                changed.encounter.clone_from(&real.encounter);
            }
        }
        *played = real.clone();
    }
}

/// By the creature that they happen to. Those of the table as a whole have none.
type BySubject<'a> = BTreeMap<Option<CreatureId>, VecDeque<&'a Event>>;

fn by_subject(events: &[Event]) -> BySubject<'_> {
    let mut all = BySubject::new();
    events.iter().for_each(|event| all.entry(event.subject()).or_default().push_back(event));
    all
}

/// The events of `now`, but with the `stored` ones for each subject that comes out as it did `then`.
fn spliced(stored: &[Event], then: &[Event], now: Vec<Event>) -> Vec<Event> {
    if then == now {
        return stored.to_vec();
    }
    let (before, after, mut kept) = (by_subject(then), by_subject(&now), by_subject(stored));
    let unreached = |subject: &Option<CreatureId>| before.get(subject) == after.get(subject);
    kept.retain(|subject, _| unreached(subject));
    let mut events = Vec::new();
    for event in &now {
        match unreached(&event.subject()) {
            true => events.extend(kept.get_mut(&event.subject()).and_then(VecDeque::pop_front).cloned()),
            false => events.push(event.clone()),
        }
    }
    events.extend(kept.into_values().flatten().cloned());
    events
}

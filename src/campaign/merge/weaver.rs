//! Writing the merged journal, an entry at a time.

use super::clocks::{Clock, Clocks, Fight, Span, fight_after, length, shorter};
use super::edits::{NotesKeeper, has_taken, reconcile};
use super::{Branch, Casualty, LeftOut, Omission, Report, Twice};
use crate::campaign::{Action, Entry, Event, Fate, Refusal, Replay, State, Told};
use crate::rules::CreatureId;
use crate::rules::number::count;
use crate::rules::wording::list;
use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

/// The state is kept before one in so many entries, for a correction to start from.
const BETWEEN_STATES: usize = 256;

pub(super) struct Weaver<'a> {
    /// The branch being read, as it was played, beside the merged campaign.
    pub replay: Replay,
    pub entries: Vec<Entry>,
    pub next: u32,
    pub report: Report,
    twice: Twice,
    keeper: NotesKeeper<'a>,
    pub first: u32,
    states: Vec<State>,
    /// Each merged entry's number, by its identity.
    numbers: BTreeMap<u64, u32>,
    /// The encounter under way in the merged campaign.
    fight: Option<Fight>,
    /// The days that were taken off a rest, by its identity.
    pub shortened: BTreeMap<u64, u32>,
    /// Once the follower is being read, those whom its own entries have touched since its last rest.
    touched: Option<BTreeSet<CreatureId>>,
}

impl<'a> Weaver<'a> {
    pub fn new(state: &State, leader: &Branch, twice: Twice, keeper: NotesKeeper<'a>) -> Self {
        Self {
            replay: Replay::new(state.clone()),
            entries: Vec::new(),
            next: leader.first,
            report: Report::default(),
            twice,
            keeper,
            first: leader.first,
            states: vec![state.clone()],
            numbers: BTreeMap::new(),
            fight: state.encounter.as_ref().map(|_| 0),
            shortened: BTreeMap::new(),
            touched: None,
        }
    }

    /// The leader's entries keep their numbers, and up to the first that the other has undone, everything else.
    pub fn lead(&mut self, leader: &Branch, other: &Branch) {
        let mut is_intact = true;
        for entry in &leader.entries {
            let is_undone = entry.left_out().is_none() && other.has_undone(entry);
            is_intact &= !is_undone;
            match entry {
                _ if is_intact => self.push(entry.clone()),
                _ if is_undone => self.leave_out(entry, Omission::Undone, String::new()),
                _ => self.carry_over(entry, leader, true),
            }
            self.replay.played.evolve_all(&entry.events);
        }
    }

    pub fn follow(&mut self, follower: &Branch, leader: &Branch, clocks: &Clocks, leaders: &Clocks) {
        self.replay.played = self.state_at(self.first);
        self.touched = Some(BTreeSet::new());
        let passed = leaders.beyond(clocks);
        // The follower's encounter, under the name that it has in the merged campaign.
        let mut fight = self.replay.played.encounter.as_ref().map(|_| 0);
        for entry in &follower.entries {
            let identity = entry.stamp().identity();
            let span = clocks.spans.get(&identity).map(|span| match (span.clock, fight) {
                (Clock::Turns(_), Some(fight)) => Span { clock: Clock::Turns(fight), ..span.clone() },
                _ => span.clone(),
            });
            if leader.has(identity) || entry.is_seam() {
                // It is there already, or tells of an order that no longer holds.
            } else if entry.left_out().is_none() && leader.has_undone(entry) {
                self.leave_out(entry, Omission::Undone, String::new());
            } else if (follower.twin_in(leader, entry).is_some() || has_taken(&entry.action, &self.replay))
                && !follower.replaces_own_play(leader, entry)
            {
                self.leave_out(entry, Omission::Once, String::new());
            } else if let Some((span, overlap @ 1..)) = span.as_ref().map(|span| (span, passed.overlap(span)))
            {
                self.count_once(entry, follower, span, overlap, fight == self.fight);
            } else {
                self.carry_over(entry, follower, fight == self.fight);
            }
            self.replay.played.evolve_all(&entry.events);
            let began = fight_after(entry, None).is_some();
            fight = match self.replay.played.encounter {
                None => None,
                // Both copies have started it.
                Some(_) if began && !self.stands(identity) => self.fight,
                Some(_) => fight_after(entry, fight).or(self.fight),
            };
        }
    }

    /// Takes in an entry of which both branches have passed `overlap` ticks.
    fn count_once(&mut self, entry: &Entry, branch: &Branch, span: &Span, overlap: u32, is_same_fight: bool) {
        let (on_both, twice) = match span.clock {
            Clock::Turns(_) => (&mut self.report.turns_on_both, self.twice.turns),
            Clock::Days | Clock::Breathers(_) => (&mut self.report.rests_on_both, self.twice.rests),
        };
        *on_both += 1;
        if twice {
            return self.carry_over(entry, branch, is_same_fight);
        }
        if !matches!(span.clock, Clock::Turns(_)) {
            self.warn_of_unhealed(entry);
        }
        let Some(action) = shorter(&entry.action, length(entry), overlap) else {
            return self.leave_out(entry, Omission::Once, String::new());
        };
        self.shortened.insert(entry.stamp().identity(), overlap);
        let reason = format!("The other copy has already passed {} of it.", count(overlap as i32, "day"));
        self.name(entry, self.next, Omission::Once, false, reason);
        self.decide_again(entry, action, is_same_fight);
    }

    fn carry_over(&mut self, entry: &Entry, branch: &Branch, is_same_fight: bool) {
        match entry.correction() {
            Some(correction) => self.correct(entry, correction, branch),
            None if entry.left_out().is_some() => self.push(Entry { number: self.next, ..entry.clone() }),
            None if entry.is_seam() => self.record(entry, entry.action.clone(), Vec::new()),
            None if !is_same_fight && self.fight.is_some() && concerns_the_order(&entry.action) => {
                self.leave_out(entry, Omission::Impossible, "Its encounter is over.".into());
            }
            None => {
                let followed = self.replay.with_counters_followed(&entry.action);
                let mut action = followed.unwrap_or_else(|| entry.action.clone());
                let replaced = reconcile(&mut action, &self.replay, self.keeper);
                for (name, words) in replaced.into_iter().filter(|_| self.touched.is_some()) {
                    self.report.warnings.push(format!("{name} was changed on both copies, and entry {} replaces this: “{words}” Strike that entry to have it back.", self.next));
                }
                self.decide_again(entry, action, is_same_fight)
            }
        }
    }

    /// The leader's rest comes before all that the follower played, and so heals none of that.
    fn warn_of_unhealed(&mut self, rest: &Entry) {
        let touched = self.touched.replace(BTreeSet::new()).unwrap_or_default();
        let healed = |id| rest.events.iter().filter_map(Event::touch).any(|touch| touch.who.id == id);
        let hurt =
            touched.into_iter().filter(|&id| healed(id)).filter_map(|id| self.replay.changed.member(id));
        let names: Vec<String> =
            hurt.filter(|it| it.creature.needs_rest()).map(|it| it.name().into()).collect();
        if !names.is_empty() {
            let names = list(&names);
            self.report.warnings.push(format!(
                "A rest that counts once now comes before some of what happened to {names}, and does not heal that."
            ));
        }
    }

    fn decide_again(&mut self, entry: &Entry, action: Action, is_same_fight: bool) {
        let Replay { played, changed, .. } = &self.replay;
        let told = Told { stored: entry, entry: Cow::Borrowed(entry), fate: Fate::Stands };
        let mut facts = told.facts();
        // Whose turn came next is a fact only from the same place in the same encounter.
        let place = |state: &State| state.encounter.as_ref().map(|it| (it.round, it.turn));
        facts.turn = facts.turn.filter(|turn| {
            place(played) == place(changed) && turn.who.iter().any(|who| changed.member(who.id).is_some())
        });
        facts.ended &= is_same_fight;
        facts.days = if action == entry.action { facts.days } else { action.days() };
        let outcome = self.replay.outcome_by(&told, &entry.events, Some(&action), facts);
        if outcome.lapsed || (outcome.events.is_empty() && !entry.events.is_empty()) {
            return self.leave_out(entry, Omission::Impossible, in_words(&outcome.lost));
        }
        // Events that were kept from an older rule can be out of place here, and a backup must be able to hold them.
        if let Err(refusal) = changed.clone().follow(&outcome.events) {
            return self.leave_out(entry, Omission::Impossible, refusal.to_string());
        }
        if !outcome.lost.is_empty() {
            // It is named by the part that is lost, where that is all that happened to someone.
            let reached: BTreeSet<_> = outcome.events.iter().map(Event::subject).collect();
            let lost: Vec<Event> =
                entry.events.iter().filter(|it| !reached.contains(&it.subject())).cloned().collect();
            let part = Entry { events: lost, action: entry.action.clone(), ..*entry };
            let is_told =
                !part.lines(&self.replay.played.rules).is_empty() && !matches!(action, Action::Rest(_));
            self.name(
                if is_told { &part } else { entry },
                self.next,
                Omission::Impossible,
                false,
                in_words(&outcome.lost),
            );
        }
        if let Some(touched) = &mut self.touched {
            touched.extend(outcome.events.iter().filter_map(Event::touch).map(|touch| touch.who.id));
        }
        self.record(entry, action, outcome.events);
    }

    /// The merged campaign before the entry with this number.
    pub fn state_at(&self, number: u32) -> State {
        let at = (number - self.first) as usize;
        let mut state = self.states.get(at / BETWEEN_STATES).unwrap_or(&self.replay.changed).clone();
        let since = self.entries.iter().take(at).skip(at - at % BETWEEN_STATES);
        since.for_each(|entry| state.evolve_all(&entry.events));
        state
    }

    pub fn merged(&self, identity: u64) -> Option<&Entry> {
        self.entries.get((self.numbers.get(&identity)? - self.first) as usize)
    }

    fn stands(&self, identity: u64) -> bool {
        self.merged(identity).is_some_and(|entry| entry.left_out().is_none())
    }

    pub fn leave_out(&mut self, entry: &Entry, why: Omission, reason: String) {
        self.name(entry, self.next, why, true, reason);
        // What a correction stores is large, and true of its own journal alone.
        let events = if entry.correction().is_some() { Vec::new() } else { entry.events.clone() };
        let events = vec![Event::LeftOut(LeftOut { why, events }.into())];
        self.push(Entry { number: self.next, action: entry.action.clone(), events, ..*entry });
    }

    pub fn name(&mut self, entry: &Entry, number: u32, why: Omission, wholly: bool, reason: String) {
        let lines = entry.lines(&self.replay.played.rules);
        let words = lines.into_iter().take(1 + usize::from(entry.correction().is_some())).collect::<Vec<_>>();
        self.report.casualties.push(Casualty { entry: number, why, wholly, words: words.join(" "), reason });
    }

    pub fn record(&mut self, entry: &Entry, action: Action, events: Vec<Event>) {
        let mut state = self.replay.changed.clone();
        self.push(Entry::record(&mut state, self.next, entry.stamp(), entry.time, action, events));
    }

    pub fn push(&mut self, entry: Entry) {
        self.replay.changed.evolve_all(&entry.events);
        let is_fighting = self.replay.changed.encounter.is_some();
        self.fight = is_fighting.then(|| fight_after(&entry, self.fight).unwrap_or(0));
        self.numbers.insert(entry.stamp().identity(), self.next);
        self.entries.push(entry);
        self.next = self.next.saturating_add(1);
        if self.entries.len().is_multiple_of(BETWEEN_STATES) {
            self.states.push(self.replay.changed.clone());
        }
    }
}

fn concerns_the_order(action: &Action) -> bool {
    use Action::{End, Hold, Move, Next, Roll, SetInitiative, StepIn};
    matches!(
        action,
        Next(_) | Hold { .. } | StepIn { .. } | SetInitiative { .. } | Move { .. } | End(_) | Roll(_)
    )
}

pub(super) fn in_words(refusals: &[Refusal]) -> String {
    let one = |refusal: &Refusal| match refusal {
        Refusal::InEncounter => "An encounter is under way.".into(),
        refusal => refusal.to_string(),
    };
    refusals.iter().map(one).collect::<Vec<_>>().join(" ")
}

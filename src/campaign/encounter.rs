//! The order of an encounter, and whose turn it is.

use super::{Event, Member, Purpose, Roll, Roster, State, Swung};
use crate::rules::vocabulary::is_default;
use crate::rules::{CreatureId, SlotId};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::sync::Arc;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Encounter {
    pub round: u32,
    /// How many turns have started. Durations tell "this turn" from "next turn" by it.
    pub turns: u32,
    /// The slot whose turn it is.
    pub turn: SlotId,
    pub order: Vec<Slot>,
    /// The dying who have already made the roll that is next due from them.
    #[serde(skip_serializing_if = "is_default")]
    pub rolled: Vec<CreatureId>,
    /// The slots that have had their turn in this round, or whose place has gone by.
    pub done: BTreeSet<SlotId>,
    /// The slots whose turn was put off, and has not ended yet.
    #[serde(skip_serializing_if = "is_default")]
    pub unfinished: BTreeSet<SlotId>,
    /// The table's dice for rolls that are due.
    #[serde(skip_serializing_if = "is_default")]
    pub dice: Vec<Roll>,
    /// The creature whose readied blow is next.
    #[serde(skip_serializing_if = "is_default")]
    pub striker: Option<CreatureId>,
    /// Who made each attack so far in this turn, where several share it.
    #[serde(skip_serializing_if = "is_default")]
    pub attackers: Vec<CreatureId>,
}

/// A place in the order. It outlasts its creatures, so that what was tied to it still ends there.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Slot {
    pub id: SlotId,
    /// More than one where like foes act together.
    pub members: Vec<CreatureId>,
    pub initiative: i32,
    /// The bonus at the time, which breaks ties.
    pub bonus: i32,
    /// The count of turns when its latest began.
    #[serde(skip_serializing_if = "is_default")]
    pub began: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub hold: Option<Hold>,
}

/// A creature, with its slot during an encounter.
pub type Placed<'a> = (&'a Arc<Member>, Option<&'a Slot>);

crate::words! {
    pub enum Hold {
        Delay = "delay", "Delays";
        Ready = "ready", "Readies";
    }
}

impl Encounter {
    pub fn current(&self) -> Option<&Slot> {
        self.order.iter().find(|slot| slot.id == self.turn)
    }

    /// Of a creature with several places, the one that is holding, or else acting, or else first.
    pub fn slot_of(&self, creature: CreatureId) -> Option<&Slot> {
        let own = self.order.iter().filter(|slot| slot.members.contains(&creature));
        own.min_by_key(|slot| (slot.hold.is_none(), slot.id != self.turn))
    }

    /// Where in the order things now happen: a readied action is taken at a place of its own, before the turn under way.
    pub(super) fn acting_place(&self) -> SlotId {
        let earlier = self.order.iter().take(self.position(self.turn)).rev();
        let mut strikers = earlier.filter(|slot| self.striker.is_some_and(|id| slot.members.contains(&id)));
        strikers.next().map_or(self.turn, |slot| slot.id)
    }

    pub fn has_turn(&self, creature: CreatureId) -> bool {
        self.current().is_some_and(|slot| slot.members.contains(&creature))
    }

    pub(super) fn position(&self, slot: SlotId) -> usize {
        self.order.iter().position(|other| other.id == slot).unwrap_or(0)
    }

    /// The slots that have yet to have their turn in this round, in order.
    pub fn waiting(&self) -> impl Iterator<Item = &Slot> {
        self.order.iter().filter(|slot| !self.done.contains(&slot.id))
    }

    pub(super) fn evolve(&mut self, event: &Event, roster: &Roster) {
        match *event {
            Event::Ordered(ref order) => self.reorder(order),
            Event::Turn { slot, round, .. } => {
                if round != self.round {
                    self.done.clear();
                }
                let lives =
                    |&id: &CreatureId| roster.member(id).is_some_and(|member| !member.creature.is_dead());
                let is_placed = self.order.iter().any(|other| other.id == slot);
                let ahead = self.waiting().take_while(|other| is_placed && other.id != slot);
                let skipped: Vec<SlotId> =
                    ahead.filter(|other| !other.members.iter().any(lives)).map(|other| other.id).collect();
                self.done.extend(skipped);
                self.round = round;
                self.begin(slot);
                self.give_turn(slot);
            }
            Event::Resumed { slot, .. } => self.give_turn(slot),
            Event::Held { slot, hold, .. } => {
                self.change(slot, &|slot| slot.hold = Some(hold));
                self.unfinished.extend((hold == Hold::Delay).then_some(slot));
            }
            Event::Released { slot, .. } => self.change(slot, &|slot| slot.hold = None),
            Event::Interrupted { slot, striker } => {
                self.striker = Some(striker);
                self.change(slot, &|slot| slot.hold = None);
                if !self.done.contains(&slot) {
                    self.begin(slot);
                }
            }
            Event::Struck => self.striker = None,
            Event::Swung(Swung { row: 0, by: Some(ref by), .. }) => {
                let is_shared = self.current().is_some_and(|slot| slot.members.len() > 1);
                self.attackers.extend((is_shared && self.has_turn(by.id)).then_some(by.id));
            }
            Event::RolledAhead { creature, rolled } => {
                self.rolled.retain(|&other| other != creature);
                if rolled {
                    self.rolled.push(creature);
                    self.drop_dying_die(creature);
                }
            }
            Event::DieKept { ref who, purpose, die } => {
                self.dice.retain(|roll| !roll.is_for(who.id, purpose));
                self.dice.push(Roll { creature: who.id, purpose, die });
            }
            Event::DiceUsed { creature, recharges } => {
                self.dice.retain(|roll| !roll.is_among(creature, recharges))
            }
            _ => {}
        }
    }

    /// A die typed for a dying roll that is no longer due must not count for a later one.
    pub(super) fn drop_dying_die(&mut self, creature: CreatureId) {
        self.dice.retain(|roll| !roll.is_for(creature, Purpose::Dying));
    }

    /// A new slot whose place has gone by waits for the next round.
    fn reorder(&mut self, order: &[Slot]) {
        let old: BTreeSet<SlotId> = self.order.iter().map(|slot| slot.id).collect();
        let to_come =
            |slot: &Slot| old.contains(&slot.id) && (slot.id == self.turn || !self.done.contains(&slot.id));
        let gone_by = order.iter().position(to_come).unwrap_or(order.len());
        self.done.extend(order.iter().take(gone_by).map(|slot| slot.id));
        self.order = order.to_vec();
    }

    fn begin(&mut self, slot: SlotId) {
        let turns = self.turns.saturating_add(1);
        self.turns = turns;
        self.change(slot, &|slot| slot.began = turns);
        self.done.insert(slot);
    }

    fn give_turn(&mut self, slot: SlotId) {
        (self.turn, self.striker) = (slot, None);
        self.attackers.clear();
        self.change(slot, &|slot| slot.hold = None);
        self.done.insert(slot);
        self.unfinished.remove(&slot);
    }

    fn change(&mut self, id: SlotId, change: &dyn Fn(&mut Slot)) {
        self.order.iter_mut().filter(|slot| slot.id == id).for_each(change);
    }
}

/// The runs of an order that are listed as one: like minions who share a turn, or else one creature.
pub fn flocks<'a, 'b>(order: &'a [Placed<'b>]) -> impl Iterator<Item = &'a [Placed<'b>]> {
    order.chunk_by(|a, b| a.0.flocks_with(b.0) && a.1.map(|slot| slot.id) == b.1.map(|slot| slot.id))
}

impl State {
    /// Those of a slot who are still on the roster, dead or not.
    pub fn members_of<'a>(&'a self, slot: &'a Slot) -> impl Iterator<Item = &'a Arc<Member>> {
        slot.members.iter().filter_map(|&id| self.member(id))
    }

    /// Those of a slot who take its turn. The dying keep theirs.
    pub fn living_of(&self, slot: &Slot) -> Vec<Arc<Member>> {
        self.members_of(slot).filter(|member| !member.creature.is_dead()).cloned().collect()
    }

    /// How many places a creature has before this slot in the order.
    pub fn place_of(&self, id: CreatureId, slot: &Slot) -> usize {
        let order = self.encounter.iter().flat_map(|encounter| &encounter.order);
        order.take_while(|other| other.id != slot.id).filter(|other| other.members.contains(&id)).count()
    }

    /// Whether all of a slot are out of the fight.
    pub fn is_down(&self, slot: &Slot) -> bool {
        self.members_of(slot).all(|member| member.creature.status().is_down())
    }

    /// Whether the turn under way can be delayed or readied. That of the fallen cannot.
    pub fn can_hold(&self) -> bool {
        self.encounter.as_ref().and_then(|it| it.current()).is_some_and(|slot| !self.is_down(slot))
    }

    /// Whose blow is next: one who has taken a readied action, or else the creature whose turn it is.
    pub fn attacker(&self) -> Option<&Arc<Member>> {
        self.encounter.as_ref()?.striker.and_then(|id| self.member(id)).or_else(|| self.acting())
    }

    /// The creature whose turn it is, or the first still living of those who share it.
    pub fn acting(&self) -> Option<&Arc<Member>> {
        let slot = self.encounter.as_ref()?.current()?;
        self.members_of(slot).min_by_key(|member| member.creature.is_dead())
    }

    /// Everyone, as the table lists them: by the order of the encounter, or else the party first.
    pub fn in_order(&self) -> Vec<Placed<'_>> {
        let mut all = Vec::new();
        match &self.encounter {
            Some(encounter) => {
                for slot in &encounter.order {
                    all.extend(self.members_of(slot).map(|member| (member, Some(slot))));
                }
            }
            None => {
                let foes = self.roster.iter().filter(|member| member.is_foe());
                all.extend(self.party().chain(foes).map(|member| (member, None)));
            }
        }
        all
    }
}

//! Passing the turn. In each round every place in the order has one, however the order is changed meanwhile.

use super::clerk::Clerk;
use super::{Event, Hold, Refusal, Roll, Slot, Who};
use crate::rules::condition::Until;
use crate::rules::{CreatureId, System};

impl Clerk {
    pub(super) fn next(&mut self, rolls: &[Roll]) -> Result<(), Refusal> {
        self.end_turn(&self.current()?, rolls)?;
        self.pass_on(rolls)
    }

    /// One who delays has not ended its turn yet. One who readies has.
    pub(super) fn hold(&mut self, hold: Hold, rolls: &[Roll]) -> Result<(), Refusal> {
        let slot = self.current()?;
        let holders = self.facts.as_ref().map_or(&[][..], |facts| &facts.held);
        let refusal = match holders.first() {
            Some(first) if !holders.iter().any(|who| slot.members.contains(&who.id)) => {
                Some(Refusal::NotTheirTurn(first.name.to_string()))
            }
            _ => self.state.is_down(&slot).then_some(Refusal::CannotHold),
        };
        if let Some(refusal) = refusal {
            self.leave_out(refusal)?;
            return self.next(rolls);
        }
        self.emit(Event::Held { slot: slot.id, hold, who: self.names(&slot) });
        match (hold, self.state.system()) {
            (Hold::Ready, _) => self.end_turn(&slot, rolls)?,
            (Hold::Delay, System::Points) => self.expire_own_side(&slot)?,
            (Hold::Delay, System::Scores) => {}
        }
        self.pass_on(rolls)
    }

    /// A readied action interrupts the turn under way. A delayed turn follows it.
    /// Either, if it was held over from the round before, is that creature's turn in this round.
    pub(super) fn step_in(&mut self, id: CreatureId, rolls: &[Roll]) -> Result<(), Refusal> {
        let (encounter, current) = (self.encounter()?, self.current()?);
        let held = encounter.slot_of(id).ok_or(Refusal::NoSuchCreature)?;
        let took_the_turn = self.facts.as_ref().is_some_and(|facts| facts.turn.is_some());
        let hold = match held.hold {
            _ if held.id == current.id => return Err(Refusal::NotHolding),
            _ if took_the_turn => Hold::Delay,
            Some(hold) if !self.state.is_down(held) => hold,
            _ => return Err(Refusal::NotHolding),
        };
        let held_over = !encounter.done.contains(&held.id);
        if hold == Hold::Delay {
            self.end_turn(&current, rolls)?;
        }
        let slot = self.move_beside(id, &current, hold == Hold::Ready)?;
        let who = self.names_or_facts(&slot);
        match hold {
            Hold::Delay if held_over => {
                self.make_saves(&slot, rolls)?;
                self.emit(Event::Turn { slot: slot.id, round: encounter.round, who });
                self.start_turn(&slot, rolls)
            }
            Hold::Delay => {
                self.emit(Event::Resumed { slot: slot.id, who });
                self.expire(
                    &|_, condition| matches!(condition.until, Until::Acts(id) if slot.members.contains(&id)),
                )
            }
            Hold::Ready => {
                self.emit(Event::Interrupted { slot: slot.id, striker: id });
                if held_over {
                    self.start_turn(&slot, rolls)?;
                    let begun = self.encounter()?.order.iter().find(|other| other.id == slot.id).cloned();
                    self.end_turn(&begun.unwrap_or(slot), rolls)?;
                }
                Ok(())
            }
        }
    }

    /// One who goes down loses what it has delayed or readied.
    pub(super) fn release_the_fallen(&mut self) {
        let Ok(encounter) = self.encounter() else { return };
        for slot in encounter.order.iter().filter(|slot| slot.hold.is_some()) {
            if self.state.is_down(slot) {
                self.emit(Event::Released { slot: slot.id, who: self.names(slot) });
            }
        }
    }

    /// Removing the creature whose turn it is passes the turn on, or ends an encounter that has nobody left.
    pub(super) fn pass_on_from(&mut self, removed: &[CreatureId]) -> Result<(), Refusal> {
        let Ok(slot) = self.current() else { return Ok(()) };
        let passes = match &self.facts {
            Some(facts) if facts.ended => return self.end(&[]),
            Some(facts) => facts.turn.is_some() || self.state.members_of(&slot).next().is_none(),
            None => removed.iter().any(|id| slot.members.contains(id)) && self.names(&slot).is_empty(),
        };
        match passes {
            true if self.state.roster.iter().all(|member| member.creature.is_dead()) => self.end(&[]),
            true => self.next(&[]),
            false => Ok(()),
        }
    }

    /// Gives the turn to the first slot that has not had one in this round, or else starts the next round.
    /// The dead are skipped, but what was tied to their turn ends at their place.
    pub(super) fn pass_on(&mut self, rolls: &[Roll]) -> Result<(), Refusal> {
        let encounter = self.encounter()?;
        let known = self.facts.as_ref().and_then(|facts| facts.turn.as_ref()).and_then(|turn| {
            let theirs = encounter
                .order
                .iter()
                .filter(|slot| turn.who.iter().any(|who| slot.members.contains(&who.id)));
            theirs.min_by_key(|slot| slot.id != turn.slot).map(|slot| (slot, turn.round))
        });
        if known.is_some_and(|(slot, round)| (slot.id, round) == (encounter.turn, encounter.round)) {
            return Err(Refusal::AlreadyActing);
        }
        let this_round = encounter.waiting().map(|slot| (slot, encounter.round));
        let next_round = encounter.order.iter().map(|slot| (slot, encounter.round.saturating_add(1)));
        let mut next = known;
        for (slot, round) in this_round.chain(next_round) {
            if known.is_some_and(|(known, its_round)| {
                round > its_round || (slot.id, round) == (known.id, its_round)
            }) {
                break;
            }
            if self.names(slot).is_empty() {
                self.skip(slot, round)?;
            } else if known.is_none() {
                next = Some((slot, round));
                break;
            }
        }
        let (slot, round) = next.ok_or(Refusal::NobodyLeft)?;
        if encounter.unfinished.contains(&slot.id) {
            self.end_turn(slot, rolls)?;
        }
        self.emit(Event::Turn { slot: slot.id, round, who: self.names_or_facts(slot) });
        self.start_turn(slot, rolls)
    }

    fn current(&self) -> Result<Slot, Refusal> {
        self.encounter()?.current().cloned().ok_or(Refusal::NoEncounter)
    }

    fn names(&self, slot: &Slot) -> Vec<Who> {
        self.state.living_of(slot).iter().map(|member| member.who()).collect()
    }

    /// A replay can give the turn to one who is now dead.
    fn names_or_facts(&self, slot: &Slot) -> Vec<Who> {
        match (self.names(slot), self.facts.as_ref().and_then(|facts| facts.turn.as_ref())) {
            (names, Some(turn)) if names.is_empty() => turn.who.clone(),
            (names, _) => names,
        }
    }
}

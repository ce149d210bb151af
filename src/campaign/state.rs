//! A campaign as it stands after some entries.

use super::{Encounter, Event, Owed, Roster, Swung, Who};
use crate::rules::condition::{Condition, Template, Until};
use crate::rules::vocabulary::is_default;
use crate::rules::{Creature, CreatureId, HouseRules, Status, System};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Copies share whatever they have not changed, so a copy for each preview costs little.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    pub rules: Arc<HouseRules>,
    pub day: u32,
    pub roster: Roster,
    #[serde(default, skip_serializing_if = "is_default")]
    pub encounter: Option<Arc<Encounter>>,
    /// The GM's own conditions.
    #[serde(default, skip_serializing_if = "is_default")]
    pub kept: Arc<Vec<Template>>,
    /// It is a player's own book, with one character and no order of play.
    #[serde(default, skip_serializing_if = "is_default")]
    pub solo: bool,
}

/// A creature on the roster.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub id: CreatureId,
    pub creature: Creature,
    /// Format 1 kept conditions here. Its migration moves them onto the creature.
    #[serde(default, rename = "conditions", skip_serializing)]
    pub(crate) old_conditions: Vec<Condition>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub owed: Vec<Owed>,
    /// Kept out of the players' view.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hidden: bool,
}

impl Member {
    pub(super) fn new(id: CreatureId, creature: Creature, hidden: bool) -> Arc<Self> {
        Arc::new(Self { id, creature, old_conditions: Vec::new(), owed: Vec::new(), hidden })
    }

    pub fn name(&self) -> &str {
        &self.creature.sheet.name
    }

    pub fn conditions(&self) -> &[Condition] {
        &self.creature.conditions
    }

    pub fn who(&self) -> Who {
        Who { id: self.id, name: self.name().into() }
    }

    pub fn is_foe(&self) -> bool {
        self.creature.sheet.is_foe()
    }
}

impl State {
    pub fn new(system: System) -> Self {
        Self {
            rules: Arc::new(HouseRules::new(system)),
            day: 1,
            roster: Roster::default(),
            encounter: None,
            kept: Arc::default(),
            solo: false,
        }
    }

    /// A player's own book, before it has its character.
    pub fn solo(system: System) -> Self {
        Self { solo: true, ..Self::new(system) }
    }

    pub fn system(&self) -> System {
        self.rules.system()
    }

    pub fn member(&self, id: CreatureId) -> Option<&Arc<Member>> {
        self.roster.member(id)
    }

    pub fn party(&self) -> impl Iterator<Item = &Arc<Member>> + Clone {
        self.roster.iter().filter(|member| !member.is_foe())
    }

    /// Those of the party who are in a state to make a Heal check.
    pub fn healers(&self) -> impl DoubleEndedIterator<Item = &Arc<Member>> {
        self.roster.iter().filter(|member| !member.is_foe() && !member.creature.status().is_down())
    }

    /// The best of them for this patient, who is the last choice. A tie goes to the least hurt.
    pub fn best_healer(&self, patient: Option<CreatureId>) -> Option<&Arc<Member>> {
        self.healers().rev().max_by_key(|member| {
            (
                Some(member.id) != patient,
                self.rules.heal_bonus(&member.creature),
                std::cmp::Reverse(member.creature.look()),
            )
        })
    }

    /// Each save that the living owe.
    pub fn owed(&self) -> impl Iterator<Item = (&Arc<Member>, &Owed)> {
        let living = self.roster.iter().filter(|member| !member.creature.is_dead());
        living.flat_map(|member| member.owed.iter().map(move |owed| (member, owed)))
    }

    /// The round under way, or 0 outside an encounter.
    pub fn round(&self) -> u32 {
        self.encounter.as_ref().map_or(0, |encounter| encounter.round)
    }

    pub fn evolve_all(&mut self, events: &[Event]) {
        events.iter().for_each(|event| self.evolve(event));
    }

    /// Applies an event. No rule is decided here.
    pub fn evolve(&mut self, event: &Event) {
        match event {
            Event::Joined(member) => self.roster.push(member.clone()),
            Event::Left(Who { id, .. }) => self.roster.remove(*id),
            Event::Updated { who, creature } => {
                self.change(who.id, &|member| member.creature.clone_from(creature))
            }
            Event::Ruled(rules) => self.rules = rules.clone(),
            Event::NewRound => self.begin_round(),
            Event::Touched(touch) => self.change(touch.who.id, &|member| {
                touch.effects.iter().for_each(|effect| member.creature.evolve(effect));
            }),
            Event::Hidden { who: Who { id, .. }, hidden } => {
                self.change(*id, &|member| member.hidden = *hidden)
            }
            Event::Imposed { who: Who { id, .. }, condition, .. } => {
                self.change(*id, &|member| member.creature.conditions.push(condition.clone()));
            }
            Event::Lifted { who: Who { id, .. }, condition, .. } => {
                self.change(*id, &|member| member.creature.conditions.retain(|other| other.id != *condition));
            }
            Event::Retied { creature: id, condition, slot } => self.change(*id, &|member| {
                for other in member.creature.conditions.iter_mut().filter(|other| other.id == *condition) {
                    if let Until::Round { slot: place, .. } = &mut other.until {
                        *place = Some(*slot);
                    }
                }
            }),
            Event::Amended(amendment) => {
                // It was checked when it was decided.
                let _ = Arc::make_mut(&mut self.rules).amend(amendment);
            }
            Event::Dawn(day) => self.day = *day,
            Event::Began => self.encounter = Some(Arc::default()),
            Event::Ended => {
                self.count_down(self.round().saturating_sub(1));
                self.encounter = None;
            }
            Event::Passed(rounds) => self.count_down(*rounds),
            Event::Recounted { who, condition } => self.change(who.id, &|member| {
                let same = member.creature.conditions.iter_mut().filter(|other| other.id == condition.id);
                same.for_each(|other| other.clone_from(condition));
            }),
            Event::Kept(template) => {
                let kept = Arc::make_mut(&mut self.kept);
                kept.retain(|other| other.name != template.name);
                kept.push(template.clone());
            }
            Event::Forgotten(name) => Arc::make_mut(&mut self.kept).retain(|other| other.name != *name),
            Event::FellDue { who, owed } => self.change(who.id, &|member| member.owed.push(owed.clone())),
            Event::Settled { who, owed, .. } => {
                self.change(who.id, &|member| member.owed.retain(|other| other.id != *owed))
            }
            Event::Rewritten(rewrite) => *self = rewrite.state.clone(),
            Event::Ordered(_)
            | Event::Turn { .. }
            | Event::Resumed { .. }
            | Event::Held { .. }
            | Event::Released { .. }
            | Event::Interrupted { .. }
            | Event::Struck
            | Event::Swung(Swung { row: 0, .. })
            | Event::DieKept { .. }
            | Event::DiceUsed { .. }
            | Event::RolledAhead { .. } => {
                self.encounter
                    .iter_mut()
                    .for_each(|encounter| Arc::make_mut(encounter).evolve(event, &self.roster));
            }
            Event::Placed { .. }
            | Event::Saved { .. }
            | Event::Stopped(_)
            | Event::Swung(_)
            | Event::Tested { .. }
            | Event::Unaffected { .. }
            | Event::LosesLevel(_)
            | Event::Waited(_)
            | Event::LeftOut(_)
            | Event::Charged { .. } => {}
        }
    }

    /// This state as it would be after `events`.
    pub fn after(&self, events: &[Event]) -> Self {
        let mut state = self.clone();
        state.evolve_all(events);
        state
    }

    fn is_dying(&self, id: CreatureId) -> bool {
        self.member(id).is_some_and(|member| member.creature.status() == Status::Dying)
    }

    fn change(&mut self, id: CreatureId, change: &dyn Fn(&mut Member)) {
        let has_dice = self.encounter.as_ref().is_some_and(|encounter| !encounter.dice.is_empty());
        let was_dying = has_dice && self.is_dying(id);
        if let Some(member) = self.roster.position(id).and_then(|index| self.roster.get_mut(index)) {
            change(Arc::make_mut(member));
        }
        if was_dying && !self.is_dying(id) {
            self.encounter.iter_mut().for_each(|encounter| Arc::make_mut(encounter).drop_dying_die(id));
        }
    }
}

//! Giving creatures a condition, and tying its duration to the moment.

use super::clerk::Clerk;
use super::{Event, Hold, Member, Refusal, Unaffected};
use crate::rules::condition::{Condition, Duration, Flag, Influence, Ongoing, Template, Until};
use crate::rules::total::Number;
use crate::rules::vocabulary::is_default;
use crate::rules::{self, ConditionId, CreatureId, Stat, System, limits, scores};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A condition for some creatures.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Imposition {
    pub targets: Vec<CreatureId>,
    pub name: String,
    pub duration: Duration,
    pub ongoing: Option<Ongoing>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub influence: Arc<Influence>,
    /// Who casts it, or whose mark it is. With none, whoever is acting.
    #[serde(default, skip_serializing_if = "is_default")]
    pub source: Option<CreatureId>,
    /// The caster level. With none, the source's level, or else each target's own.
    #[serde(default, skip_serializing_if = "is_default")]
    pub level: Option<i32>,
}

impl Imposition {
    pub fn of(template: &Template, targets: Vec<CreatureId>) -> Self {
        let Template { name, duration, ongoing, influence } = template.clone();
        Self { targets, name, duration, ongoing, influence, source: None, level: None }
    }

    pub fn template(&self) -> Template {
        Template {
            name: self.name.trim().into(),
            duration: self.duration,
            ongoing: self.ongoing,
            influence: self.influence.clone(),
        }
    }
}

impl Clerk {
    pub(super) fn impose(&mut self, imposition: &Imposition) -> Result<(), Refusal> {
        if imposition.targets.is_empty() {
            return Err(Refusal::Nobody);
        }
        rules::Refusal::at_most("targets", imposition.targets.len(), limits::CREATURES)?;
        let template = imposition.template();
        template.validate(self.state.system())?;
        imposition
            .level
            .map(|level| rules::Refusal::within("A caster level", level, 1..=limits::CHECK))
            .transpose()?;
        let source = imposition.source.or(self.state.attacker().map(|member| member.id));
        for &id in &imposition.targets {
            // A player's own book holds no foe whose mark it could be.
            let needs_marker = template.influence.flags.contains(&Flag::Marked) && !self.state.solo;
            let imposed = match source.filter(|&marker| marker != id).and_then(|id| self.state.member(id)) {
                None if needs_marker => Err(Refusal::NoMarker),
                _ => self.give(id, self.stamp.id(0), &template, source, imposition.level),
            };
            self.part(imposed)?;
        }
        Ok(())
    }

    /// Gives one creature a condition that follows from something else that this entry does. It is never refused, for
    /// that would hold up the turn that brings it.
    pub(super) fn inflict(
        &mut self,
        id: CreatureId,
        template: &Template,
        source: Option<CreatureId>,
    ) -> Result<(), Refusal> {
        let member = self.member(id)?;
        let free = |id: &ConditionId| {
            member.conditions().iter().all(|it| it.id != *id) && member.owed.iter().all(|it| it.id != *id)
        };
        let fresh = (1..).map(|index| self.stamp.id(index)).find(free).unwrap_or_default();
        let duration = match template.duration {
            Duration::Start(whose) if self.state.member(whose).is_none() => Duration::OwnStart,
            Duration::End(whose) if self.state.member(whose).is_none() => Duration::OwnEnd,
            duration => duration,
        };
        if member.creature.is_dead() {
            Ok(())
        } else if member.conditions().len() >= limits::CONDITIONS {
            self.emit(Event::Unaffected { who: member.who(), by: template.label(), why: Unaffected::Full });
            Ok(())
        } else {
            self.give(id, fresh, &Template { duration, ..template.clone() }, source, None)
        }
    }

    fn give(
        &mut self,
        bearer: CreatureId,
        id: ConditionId,
        template: &Template,
        source: Option<CreatureId>,
        level: Option<i32>,
    ) -> Result<(), Refusal> {
        let member = self.living(bearer)?;
        // A correction can name one target twice.
        if member.conditions().iter().any(|condition| condition.id == id) {
            return Ok(());
        }
        rules::Refusal::at_most(
            "conditions on a creature",
            member.conditions().len() + 1,
            limits::CONDITIONS,
        )?;
        let source = source.and_then(|id| self.state.member(id)).cloned();
        let Template { name, ongoing, influence, .. } = template.clone();
        let mut condition =
            Condition { id, name, until: Until::Removed, ongoing, by: None, influence, marker: None };
        if condition.has(Flag::Marked) {
            condition.marker = source.as_ref().map(|marker| marker.id).filter(|&marker| marker != bearer);
        }
        condition.until =
            self.tie(template.duration, &member, &condition, source.as_deref().unwrap_or(&member), level)?;
        if condition.is_mark() && self.state.system() == System::Points {
            let mut marks = member.conditions().iter().filter(|old| old.is_mark());
            marks.try_for_each(|old| self.end_condition(&member, old, false))?;
        }
        let own_side =
            source.is_some_and(|source| is_from_own_side(&source, &member, &condition, self.state.system()));
        condition.by = own_side.then_some(member.creature.sheet.side);
        let anchor = condition.until.anchor().and_then(|id| self.state.member(id));
        let whose = anchor.map(|anchor| anchor.name().to_owned()).unwrap_or_default();
        self.change_conditions(
            bearer,
            Event::Imposed { who: member.who(), condition, whose, round: Some(self.state.round()) },
        )
    }

    /// Ties a duration to this moment. A turn that is being delayed is that creature's next one.
    fn tie(
        &self,
        duration: Duration,
        bearer: &Member,
        condition: &Condition,
        source: &Member,
        level: Option<i32>,
    ) -> Result<Until, Refusal> {
        let encounter = self.state.encounter.as_ref();
        // Finding a slot takes a walk through the order, and mostly nobody is delaying.
        let with_delays = encounter.filter(|encounter| !encounter.unfinished.is_empty());
        let delayed = |id: CreatureId| with_delays?.slot_of(id).filter(|slot| slot.hold == Some(Hold::Delay));
        let start = |id: CreatureId| if delayed(id).is_some() { Until::Acts(id) } else { Until::Start(id) };
        let end = |creature: CreatureId| {
            let turns = encounter.map_or(0, |encounter| encounter.turns);
            Until::End {
                creature,
                since: delayed(creature).map_or(turns, |slot| slot.began.saturating_sub(1)),
            }
        };
        let rounds = |rounds: i32| Until::Round {
            round: self.state.round().max(1).saturating_add(rounds.clamp(1, limits::ROUNDS) as u32),
            slot: encounter.map(|encounter| encounter.acting_place()),
        };
        Ok(match duration {
            Duration::Start(id) => start(self.member(id)?.id),
            Duration::End(id) => end(self.member(id)?.id),
            Duration::OwnStart => start(bearer.id),
            Duration::OwnEnd => end(bearer.id),
            Duration::SourceStart => start(source.id),
            Duration::SourceEnd => end(source.id),
            Duration::Rounds(count) => rounds(count),
            Duration::PerLevel(count) => {
                rounds(count.saturating_mul(level.unwrap_or(source.creature.sheet.level())))
            }
            Duration::Rage => {
                let mut raging = bearer.creature.clone();
                raging.conditions.push(condition.clone());
                rounds(scores::rage_rounds(self.state.rules.total(&raging, Number::Stat(Stat::Con)).known()))
            }
            Duration::Save => Until::Save,
            Duration::Encounter => Until::Encounter,
            Duration::Night => Until::Night,
            Duration::Removed => Until::Removed,
        })
    }
}

/// A condition comes from its source's side, but nobody dazes or burns themselves.
fn is_from_own_side(source: &Member, bearer: &Member, condition: &Condition, system: System) -> bool {
    let standard = rules::condition::preset(system, &condition.name)
        .is_some_and(|it| it.group == rules::condition::Group::Condition);
    let harms = standard || condition.ongoing.is_some();
    matches!(condition.until, Until::End { .. })
        && source.is_foe() == bearer.is_foe()
        && !(harms && source.id == bearer.id)
}

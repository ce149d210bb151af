//! Riders and follow-ons taking effect, and the saves that are owed for them.

use super::clerk::Clerk;
use super::{DieKey, DieUse, Event, Refusal, TypedDie, Unaffected};
use crate::rules::condition::{Condition, Rider, Save};
use crate::rules::total::Number;
use crate::rules::vocabulary::is_default;
use crate::rules::{self, ConditionId, CreatureId, Deed, limits, scores};
use serde::{Deserialize, Serialize};

/// A follow-on that waits for its save. No time passes until it is settled.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Owed {
    /// The id and the name of the condition that ended.
    pub id: ConditionId,
    pub name: String,
    pub rider: Rider,
}

/// A rider that comes by itself: a poison, a trap's ability damage, the save against massive damage.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Suffering {
    /// Each is a row of the dice.
    pub targets: Vec<CreatureId>,
    pub name: String,
    pub rider: Rider,
    #[serde(default, skip_serializing_if = "is_default")]
    pub dice: Vec<TypedDie>,
}

impl Suffering {
    pub fn massive_damage(target: CreatureId) -> Self {
        let rider = Rider { save: Some(Save::MASSIVE_DAMAGE), kills: true, ..Rider::default() };
        Self { targets: vec![target], name: "Massive damage".into(), rider, dice: Vec::new() }
    }

    fn is_massive_damage(&self) -> bool {
        self.name == Self::massive_damage(CreatureId::default()).name && self.rider.kills
    }
}

/// Those whom these events call on to save against massive damage, once for each such blow.
pub fn massively_damaged(events: &[Event]) -> impl Iterator<Item = CreatureId> + Clone {
    let reminded = scores::Effect::Reminded(scores::Reminder::MassiveDamage).into();
    let touches = events.iter().filter_map(Event::touch);
    touches.filter(move |touch| touch.effects.contains(&reminded)).map(|touch| touch.who.id)
}

/// Where a rider comes from.
#[derive(Clone, Copy)]
pub(super) struct Cause<'a> {
    pub name: &'a str,
    pub source: Option<CreatureId>,
    /// The row of its dice, and its position among that row's riders.
    pub row: usize,
    pub index: u8,
    /// A critical hit doubles the ability damage, drain and negative levels that allow no save.
    pub critical: bool,
}

impl Clerk {
    pub(super) fn suffer_all(&mut self, suffering: &Suffering) -> Result<(), Refusal> {
        let Suffering { targets, name, rider, dice } = suffering;
        if targets.is_empty() {
            return Err(Refusal::Nobody);
        }
        rules::Refusal::at_most("targets", targets.len(), limits::CREATURES)?;
        rules::Refusal::at_most("characters in a name", name.chars().count(), limits::NAME)?;
        rider.validate(self.state.system())?;
        self.typed.clone_from(dice);
        let source = self.state.attacker().map(|member| member.id);
        for (row, &id) in targets.iter().enumerate() {
            let cause = Cause { name, source, row, index: 0, critical: false };
            let is_excused = self.facts.as_ref().is_some_and(|facts| facts.excused.contains(&id));
            let suffered =
                self.living(id).and_then(|member| match is_excused && suffering.is_massive_damage() {
                    true => Err(Refusal::NoMassiveDamage(member.name().into())),
                    false => self.suffer(id, rider, cause),
                });
            self.part(suffered)?;
        }
        Ok(())
    }

    /// One with a save waits for it. Any other happens at once.
    pub(super) fn follow_on(
        &mut self,
        id: CreatureId,
        ended: &Condition,
        rider: &Rider,
    ) -> Result<(), Refusal> {
        let Ok(member) = self.living(id) else { return Ok(()) };
        if rider.save.is_some() {
            let owed = Owed { id: ended.id, name: ended.name.clone(), rider: rider.clone() };
            self.emit(Event::FellDue { who: member.who(), owed });
            return Ok(());
        }
        self.suffer(id, rider, self.own_cause(ended))
    }

    /// For what follows a condition, for which no die was typed. Its row is past those of any action.
    pub(super) fn own_cause<'a>(&self, condition: &'a Condition) -> Cause<'a> {
        let source = condition.marker.or(condition.until.anchor());
        Cause {
            name: &condition.name,
            source,
            row: limits::CREATURES + self.thrown.len(),
            index: 0,
            critical: false,
        }
    }

    /// Rolls the save that is owed, unless the GM has `waived` it.
    pub(super) fn settle_owed(
        &mut self,
        id: CreatureId,
        owed: ConditionId,
        dice: &[TypedDie],
        waived: bool,
    ) -> Result<(), Refusal> {
        let member = self.member(id)?;
        let owed = member.owed.iter().find(|other| other.id == owed).ok_or(Refusal::NotDue)?;
        let waived = waived || member.creature.is_dead();
        self.emit(Event::Settled { who: member.who(), owed: owed.id, name: owed.name.clone(), waived });
        self.typed = dice.to_vec();
        let cause = Cause { name: &owed.name, source: None, row: 0, index: 0, critical: false };
        if waived { Ok(()) } else { self.suffer(id, &owed.rider, cause) }
    }

    pub(super) fn suffer(&mut self, id: CreatureId, rider: &Rider, cause: Cause) -> Result<(), Refusal> {
        let member = self.member(id)?;
        let key = |what: DieUse| DieKey { row: cause.row, what };
        // Poison, like ability damage and negative levels, passes by a creature with no Constitution.
        let unliving = member.creature.lacks_constitution();
        let passed_by = |by: &str| Event::Unaffected {
            who: member.who(),
            by: by.into(),
            why: Unaffected::NoConstitution,
        };
        if member.creature.is_dead() {
            return Ok(());
        }
        if unliving && rider.secondary.is_some() {
            self.emit(passed_by("poison"));
            return Ok(());
        }
        if let Some(poison) = rider.poison() {
            self.inflict(id, &poison, cause.source)?;
        }
        if let Some(save) = rider.save {
            let label = format!("{}: {}", member.name(), save.in_words());
            let die = self.throw(key(DieUse::RiderSave { rider: cause.index }), label, "d20")?;
            let bonus = self.state.rules.total(&member.creature, Number::Stat(save.against)).value();
            self.emit(Event::Tested { who: member.who(), name: cause.name.into(), save, die, bonus });
            if save.is_made(die, bonus) {
                return Ok(());
            }
        }
        let times = if cause.critical && rider.save.is_none() { 2 } else { 1 };
        if let Some(part) = &rider.damage {
            let amount = self.throw(
                key(DieUse::RiderDamage { rider: cause.index }),
                format!("{}: damage", cause.name),
                &part.dice,
            )?;
            self.befall(id, part.aftereffect(self.state.system(), amount))?;
        }
        for (index, sap) in (0..).zip(&rider.saps) {
            if unliving {
                self.emit(passed_by(&scores::sap_name(sap.ability, sap.drain)));
                continue;
            }
            let mut points = 0;
            for time in 0..times {
                let label = format!("{}: {}", member.name(), scores::sap_name(sap.ability, sap.drain));
                points += self
                    .throw(key(DieUse::Sap { rider: cause.index, sap: index, time }), label, &sap.dice)?
                    .max(1);
            }
            let deed = scores::Deed::Sap {
                ability: sap.ability,
                points: points.min(limits::CHECK),
                drain: sap.drain,
            };
            self.befall_the_living(id, deed.into())?;
        }
        for _ in 0..rider.negative_levels * i32::from(times) {
            if unliving {
                self.emit(passed_by("negative levels"));
                break;
            }
            self.inflict(id, &rider.negative_level(), cause.source)?;
        }
        if let Some(template) = &rider.condition {
            self.inflict(id, template, cause.source)?;
        }
        if rider.level_loss {
            self.emit(Event::LosesLevel(member.who()));
        }
        if rider.kills { self.befall_the_living(id, Deed::Perish) } else { Ok(()) }
    }

    fn befall_the_living(&mut self, id: CreatureId, deed: Deed) -> Result<(), Refusal> {
        if self.living(id).is_ok() { self.befall(id, deed) } else { Ok(()) }
    }
}

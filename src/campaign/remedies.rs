//! Healing that would otherwise take many entries: a wand, a round of treatment, a restoration.

use super::clerk::{Clerk, Die};
use super::{DieKey, DieUse, Event, Healer, Refusal, State, TypedDie};
use crate::rules::condition::{Flag, Template};
use crate::rules::scores::{self, CURES, Cure, Restoration};
use crate::rules::vocabulary::is_default;
use crate::rules::{self, Body, CreatureId, Deed, Expression, Moment, System, limits};
use serde::{Deserialize, Serialize};

/// One charge after another, until the patient is whole.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wand {
    pub patient: CreatureId,
    /// What one charge heals.
    pub dice: String,
    /// Who holds it, and their counter of its charges. With none, the charges are only told.
    #[serde(default, skip_serializing_if = "is_default")]
    pub charges: Option<Charges>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Charges {
    pub holder: CreatureId,
    pub counter: String,
}

crate::words! {
    pub enum WandStop {
        Whole = "whole", "";
        AsPlayed = "as-played", "";
        Empty = "empty", "The wand is empty.";
        WouldLast = "would-last", "The next charge would close an uncorrected wound.";
    }
}

/// One Heal check for each wound that needs one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Treatment {
    pub patients: Vec<CreatureId>,
    pub healer: Healer,
    #[serde(default, skip_serializing_if = "is_default")]
    pub dice: Vec<TypedDie>,
}

/// A counter on a sheet of the party that could be a wand's charges.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HeldWand {
    pub charges: Charges,
    holder: String,
    left: i32,
}

impl HeldWand {
    /// "Sister Maud’s Wand of cure light wounds: 31 left".
    pub fn in_words(&self) -> String {
        format!("{}’s {}: {} left", self.holder, self.charges.counter, self.left)
    }

    /// Whether its name says that it heals. A wand of fireballs must never be spent unasked.
    pub fn is_ready_to_heal(&self) -> bool {
        let name = self.charges.counter.to_lowercase();
        let healing = name.contains("wand") && ["cure", "heal", "clw"].iter().any(|word| name.contains(word));
        self.left > 0 && (healing || name.trim() == "wand")
    }

    /// The cure that its name gives, or else the lightest.
    pub fn cure(&self) -> Cure {
        let name = self.charges.counter.to_lowercase();
        CURES.into_iter().find(|cure| name.contains(&cure.name.to_lowercase())).unwrap_or(CURES[0])
    }
}

impl State {
    pub fn wands(&self) -> Vec<HeldWand> {
        let mut wands = Vec::new();
        for member in self.party() {
            wands.extend(member.creature.sheet.counters.iter().map(|counter| HeldWand {
                charges: Charges { holder: member.id, counter: counter.name.clone() },
                holder: member.name().into(),
                left: member.creature.uses_left(counter),
            }));
        }
        wands
    }
}

impl Clerk {
    pub(super) fn use_wand(&mut self, Wand { patient, dice, charges }: &Wand) -> Result<(), Refusal> {
        let (member, dice) = (self.living(*patient)?, Expression::parse(dice).map_err(rules::Refusal::from)?);
        let holder = charges.as_ref().map(|charges| self.member(charges.holder)).transpose()?;
        let left = match holder.as_ref().zip(charges.as_ref()) {
            Some((holder, charges)) => holder
                .creature
                .uses_left(holder.creature.counter(&charges.counter).ok_or(rules::Refusal::NoSuchCounter)?),
            None => limits::USES,
        };
        let mut ours = self.stamp.dice(*patient, Die::Wand as u64, 0);
        let (mut creature, mut used, mut healed) = (member.creature.clone(), 0, 0);
        // A replay uses the charges that were used, whatever the patient now needs.
        let known = self.facts.as_ref().and_then(|facts| facts.charges);
        let stop = loop {
            let must_go_on = known.is_some_and(|known| used < known);
            if !creature.needs_healing() && !must_go_on {
                break WandStop::Whole;
            }
            if used == left {
                break WandStop::Empty;
            }
            let amount = dice.roll(&mut ours).total().max(1);
            let effects =
                rules::decide(&self.state.rules, &creature, &Deed::Heal(amount), Moment::default())?;
            if effects.iter().any(|effect| effect.lasting().is_some()) && !must_go_on {
                break WandStop::WouldLast;
            }
            if known == Some(used) {
                break WandStop::AsPlayed;
            }
            (creature, used, healed) = (creature.after(&effects), used + 1, healed + amount);
        };
        if used == 0 {
            return Err(Refusal::WandUnused(stop));
        }
        let touch = self.weigh(*patient, Deed::Heal(healed.min(limits::AMOUNT)), holder.as_deref(), 0)?;
        self.emit(Event::Touched(touch));
        self.emit(Event::Charged { who: member.who(), used, stop });
        match charges {
            Some(charges) => {
                self.befall(charges.holder, Deed::Spend { counter: charges.counter.clone(), uses: used })
            }
            None => Ok(()),
        }
    }

    pub(super) fn treat_all(
        &mut self,
        Treatment { patients, healer, dice }: &Treatment,
    ) -> Result<(), Refusal> {
        rules::Refusal::at_most("targets", patients.len(), limits::CREATURES)?;
        self.typed.clone_from(dice);
        let by = if let Healer::Member(id) = *healer { Some(self.member(id)?) } else { None };

        for &id in patients {
            let Some(patient) = self.part(self.living(id))? else { continue };
            let (Body::Scores(body), rules::HouseRules::Scores(house)) =
                (&patient.creature.body, &*self.state.rules.clone())
            else {
                continue;
            };
            let untreated = body.wounds.iter().filter(|wound| wound.treatment_dc().is_some());
            let mut treated = self.facts.iter().flat_map(|facts| &facts.treated);
            if treated.any(|&(bearer, wound)| bearer == id && untreated.clone().all(|it| it.id != wound)) {
                let refusal = rules::Refusal::NeedsNoTreatment;
                self.leave_out(Refusal::Creature { name: patient.name().into(), refusal })?;
            }
            for wound in untreated {
                let label = format!("{}: {}", patient.name(), wound.mark().name(house));
                let total = self.throw(DieKey { row: 0, what: DieUse::Treatment(wound.id) }, label, "d20")?
                    + self.healer_bonus(*healer)?;
                let touch =
                    self.weigh(id, scores::Deed::Treat { wound: wound.id, total }.into(), by.as_deref(), 0)?;
                self.emit(Event::Touched(touch));
            }
        }
        if self.thrown.is_empty() { Err(rules::Refusal::NeedsNoTreatment.into()) } else { Ok(()) }
    }

    /// Each spell also relieves fatigue. The least of them only turns exhaustion into it.
    pub(super) fn restore(&mut self, id: CreatureId, spell: Restoration) -> Result<(), Refusal> {
        let touch = self.weigh(id, scores::Deed::Restore(spell).into(), None, 0)?;
        self.emit(Event::Touched(touch));
        let (member, lesser) = (self.member(id)?, matches!(spell, Restoration::Lesser { .. }));
        for condition in member.conditions() {
            if condition.is_tiredness() || (!lesser && condition.has(Flag::NegativeLevel)) {
                self.end_condition(&member, condition, true)?;
            }
        }
        match lesser && member.conditions().iter().any(|condition| condition.is_named("Exhausted")) {
            true => self.inflict(id, &Template::named(System::Scores, "Fatigued"), None),
            false => Ok(()),
        }
    }
}

//! Counters: spell slots, a wand's charges, rages, action points, a power.

use super::ledger::{Ledger, Tracked};
use super::{Creature, Effect, Refusal, Renames, System, is_invisible, limits};
use serde::{Deserialize, Serialize};

/// A name and a number of uses. Its name is unique on its sheet.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counter {
    pub name: String,
    pub uses: i32,
    pub refill: Refill,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refill {
    ShortRest,
    #[default]
    Night,
    /// On a d6 of this or more as its turn starts, and after any rest.
    Recharge(i32),
    Never,
}

/// The uses that are gone from a counter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spent {
    pub counter: String,
    pub uses: i32,
}

impl Refill {
    pub fn all_in(system: System) -> Vec<Self> {
        match system {
            System::Scores => vec![Self::Night, Self::Never],
            System::Points => [Self::ShortRest, Self::Night, Self::Never]
                .into_iter()
                .chain((2..=6).rev().map(Self::Recharge))
                .collect(),
        }
    }

    pub fn in_words(self) -> String {
        match self {
            Self::ShortRest => "After a short rest".into(),
            Self::Night => "After a night".into(),
            Self::Recharge(6) => "Recharge 6".into(),
            Self::Recharge(least) => format!("Recharge {least}–6"),
            Self::Never => "Never refills".into(),
        }
    }
}

impl Counter {
    pub fn action_points(uses: i32) -> Self {
        Self { name: "Action points".into(), uses, refill: Refill::Night }
    }

    pub fn validate_all(counters: &[Self], system: System) -> Result<(), Refusal> {
        Refusal::at_most("counters", counters.len(), limits::COUNTERS)?;
        for (index, counter) in counters.iter().enumerate() {
            Refusal::at_most("characters in a name", counter.name.chars().count(), limits::NAME)?;
            Refusal::within("A counter’s uses", counter.uses, 1..=limits::USES)?;
            if counter.name.chars().all(is_invisible) {
                return Err(Refusal::Invalid("Give the counter a name.".into()));
            }
            if counters.iter().take(index).any(|other| other.name == counter.name) {
                return Err(Refusal::Invalid(format!("Two counters are named “{}”.", counter.name)));
            }
            if !Refill::all_in(system).contains(&counter.refill) {
                return Err(Refusal::OtherSystem);
            }
        }
        Ok(())
    }

    fn left(&self, spent: &[Spent]) -> i32 {
        let gone = spent.iter().find(|spent| spent.counter == self.name).map_or(0, |spent| spent.uses);
        (self.uses - gone).max(0)
    }
}

impl Creature {
    pub fn counter(&self, name: &str) -> Option<&Counter> {
        self.sheet.counters.iter().find(|counter| counter.name == name)
    }

    pub fn uses_left(&self, counter: &Counter) -> i32 {
        counter.left(&self.spent)
    }

    /// The counter that goes by that name, and how many are left.
    pub fn action_points(&self) -> Option<(&Counter, i32)> {
        let named = |counter: &&Counter| counter.name.to_lowercase().starts_with("action point");
        self.sheet.counters.iter().find(named).map(|counter| (counter, self.uses_left(counter)))
    }

    pub(super) fn count(&mut self, counter: &str, left: i32) {
        let uses = self.counter(counter).map_or(0, |counter| counter.uses.saturating_sub(left));
        self.spent.retain(|spent| spent.counter != counter);
        self.spent.extend((uses > 0).then(|| Spent { counter: counter.into(), uses }));
    }
}

impl<B: Tracked> Ledger<'_, B> {
    /// Uses a counter so many times, or with a negative number gives uses back.
    pub(super) fn spend(&mut self, creature: &Creature, name: &str, uses: i32) -> Result<(), Refusal> {
        let counter = creature.counter(name).ok_or(Refusal::NoSuchCounter)?;
        let from = creature.uses_left(counter);
        match from.saturating_sub(uses) {
            ..0 => Err(Refusal::NoUsesLeft(name.into())),
            to => {
                self.set_uses(counter, from, to.min(counter.uses));
                Ok(())
            }
        }
    }

    pub(super) fn recharge(&mut self, creature: &Creature, name: &str, die: i32) -> Result<(), Refusal> {
        let counter = creature.counter(name).ok_or(Refusal::NoSuchCounter)?;
        if matches!(counter.refill, Refill::Recharge(least) if Refusal::within("A d6", die, 1..=6)? >= least)
        {
            self.set_uses(counter, creature.uses_left(counter), counter.uses);
        }
        Ok(())
    }

    pub(super) fn refill(&mut self, creature: &Creature, overnight: bool) {
        for counter in creature.sheet.counters.iter().filter(|counter| counter.refill != Refill::Never) {
            if overnight || counter.refill != Refill::Night {
                self.set_uses(counter, creature.uses_left(counter), counter.uses);
            }
        }
    }

    /// A counter that an edit adds is full, unless it is an old one under another name.
    pub(super) fn start_new_counters(&mut self, before: &Creature) {
        let renames = Renames::between(&before.sheet, self.sheet);
        for new in self.sheet.counters.iter().filter(|new| before.counter(&new.name).is_none()) {
            let renamed = renames.old_counter(&new.name).and_then(|old| before.counter(old));
            self.set_uses(new, before.uses_left(new), renamed.map_or(new.uses, |old| before.uses_left(old)));
        }
    }

    fn set_uses(&mut self, counter: &Counter, from: i32, to: i32) {
        if from != to {
            self.note(Effect::Counted { counter: counter.name.clone(), from, to });
        }
    }
}

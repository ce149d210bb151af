//! Changes to a draft's attacks that touch its full attacks or its counters too.

use super::{Attack, ToHit};
use crate::rules::{Counter, Refill, SheetDraft};

impl SheetDraft {
    /// Takes an attack out, with the counter that only it used.
    pub fn remove_attack(&mut self, index: usize) {
        self.set_attack_counter(index, "");
        self.arsenal.remove(index);
    }

    /// Makes an attack use one of the draft's counters, or none. The one named after it goes once it is unused.
    pub fn set_attack_counter(&mut self, index: usize, counter: &str) {
        let Some(attack) = self.arsenal.attacks.get_mut(index) else { return };
        let old = std::mem::replace(&mut attack.counter, counter.into());
        if old == attack.name && self.arsenal.attacks.iter().all(|attack| attack.counter != old) {
            self.counters.retain(|counter| counter.name != old);
        }
    }

    /// Gives an attack a counter of its own, named after it.
    pub fn set_attack_refill(&mut self, index: usize, refill: Refill) {
        let Some(name) = self.arsenal.attacks.get(index).map(|attack| attack.name.clone()) else { return };
        match self.counters.iter_mut().find(|counter| counter.name == name) {
            Some(counter) => counter.refill = refill,
            None => self.counters.push(Counter { name: name.clone(), uses: 1, refill }),
        }
        self.set_attack_counter(index, &name);
    }

    /// Renames an attack, and the counter that only it uses if that was named after it.
    pub fn rename_attack(&mut self, index: usize, name: &str) {
        let Some(Attack { name: old, counter, .. }) = self.arsenal.attacks.get(index).cloned() else {
            return;
        };
        let users = self.arsenal.attacks.iter().filter(|attack| attack.counter == counter).count();
        let is_free = !name.trim().is_empty() && self.counters.iter().all(|counter| counter.name != name);
        let is_own = users == 1 && (counter == old || old.trim().is_empty());
        let own = self.counters.iter_mut().find(|known| known.name == counter).filter(|_| is_own && is_free);
        let Some(attack) = self.arsenal.attacks.get_mut(index) else { return };
        attack.name = name.into();
        if let Some(own) = own {
            (own.name, attack.counter) = (name.into(), name.into());
        }
    }

    /// Renames a counter, and its attacks follow. While it is typed, a name may be blank or another counter's. Its
    /// attacks then stay with the last name that was its own, which `known_as` keeps from one key to the next.
    pub fn rename_counter(&mut self, index: usize, name: &str, known_as: &mut String) {
        let bearers = |all: &[Counter], name: &str| all.iter().filter(|counter| counter.name == name).count();
        let is_own = |all: &[Counter], name: &str| !name.trim().is_empty() && bearers(all, name) == 1;
        if let Some(old) = self.counters.get(index).filter(|old| is_own(&self.counters, &old.name)) {
            known_as.clone_from(&old.name);
        }
        let Some(counter) = self.counters.get_mut(index) else { return };
        // No rest refills a wand, so one that is being named starts with that choice.
        let old = std::mem::replace(&mut counter.name, name.into()).to_lowercase();
        if "wan".starts_with(&old) && name.to_lowercase().starts_with("wand") {
            counter.refill = Refill::Never;
        }
        if is_own(&self.counters, name) && !known_as.is_empty() && bearers(&self.counters, known_as) == 0 {
            let users = self.arsenal.attacks.iter_mut().filter(|attack| attack.counter == *known_as);
            users.for_each(|attack| attack.counter = name.into());
        }
    }

    /// An attack that gains or loses so much by itself does so in each full attack too.
    pub fn shift_steps(&mut self, index: usize, by: i32) {
        let steps = self.arsenal.full_attacks.iter_mut().flat_map(|full| &mut full.steps);
        steps.filter(|step| step.attack == index).for_each(|step| step.bonus = step.bonus.saturating_add(by));
    }

    /// The first attack whose counter the draft lacks.
    pub(in crate::rules) fn uncounted_attack(&self) -> Option<&Attack> {
        let lacks =
            |name: &String| !name.is_empty() && self.counters.iter().all(|counter| counter.name != *name);
        self.arsenal.attacks.iter().find(|attack| lacks(&attack.counter))
    }
}

impl Attack {
    /// One that is at will uses none, not even a counter that has no name yet.
    pub fn uses(&self, counter: &Counter) -> bool {
        !self.counter.is_empty() && self.counter == counter.name
    }
}

impl ToHit {
    /// Its bonus, or its DC.
    pub fn number(&mut self) -> Option<&mut i32> {
        match self {
            Self::Roll { bonus, .. } => Some(bonus),
            Self::Save(save) => Some(&mut save.dc),
            Self::Automatic => None,
        }
    }
}

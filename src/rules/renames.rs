//! Attacks and counters go by their names, so a new name has to be told from a new item.

use super::attack::{Arsenal, Attack};
use super::{Counter, Sheet};

/// Each old name, with its new one.
type Names = Vec<(String, String)>;

/// The new names that a later sheet has for an earlier one's attacks and counters.
#[derive(Debug, Default)]
pub struct Renames {
    attacks: Names,
    counters: Names,
}

/// An item is renamed if it is in its place and `alike`, its old name is gone, and its new name is new.
fn renamed<T>([before, now]: [&[T]; 2], name: fn(&T) -> &String, alike: fn(&T, &T) -> bool) -> Names {
    let lacks = |items: &[T], item: &T| items.iter().all(|other| name(other) != name(item));
    let pairs = before.iter().zip(now).filter(|(old, new)| name(old) != name(new) && alike(old, new));
    let pairs = pairs.filter(|(old, new)| lacks(now, old) && lacks(before, new));
    pairs.map(|(old, new)| (name(old).clone(), name(new).clone())).collect()
}

fn follow(names: &Names, name: &mut String) {
    names.iter().find(|(old, _)| old == name).inspect(|(_, new)| name.clone_from(new));
}

impl Renames {
    pub fn between(before: &Sheet, now: &Sheet) -> Self {
        Self {
            attacks: renamed(
                [&before.arsenal.attacks, &now.arsenal.attacks],
                |attack| &attack.name,
                |old, new| old.to_hit == new.to_hit || old.damage == new.damage,
            ),
            counters: renamed(
                [&before.counters, &now.counters],
                |counter| &counter.name,
                |old, new| (old.uses, old.refill) == (new.uses, new.refill),
            ),
        }
    }

    pub fn has_counters(&self) -> bool {
        !self.counters.is_empty()
    }

    pub fn old_counter(&self, name: &str) -> Option<&String> {
        self.counters.iter().find(|(_, new)| new == name).map(|(old, _)| old)
    }

    pub fn follow_counter(&self, name: &mut String) {
        follow(&self.counters, name);
    }

    pub fn follow_in_counters(&self, counters: &mut [Counter]) {
        counters.iter_mut().for_each(|counter| self.follow_counter(&mut counter.name));
    }

    pub fn follow_in_arsenal(&self, arsenal: &mut Arsenal) {
        for Attack { name, counter, .. } in &mut arsenal.attacks {
            follow(&self.attacks, name);
            self.follow_counter(counter);
        }
    }

    pub fn follow_in_sheet(&self, sheet: &mut Sheet) {
        self.follow_in_arsenal(&mut sheet.arsenal);
        self.follow_in_counters(&mut sheet.counters);
    }
}

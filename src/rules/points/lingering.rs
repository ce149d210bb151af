//! The effects that linger as wound points fall, and the numbers with them counted.

use super::{Body, Rules};
use crate::rules::{Creature, Sheet, Stat, Switch, Word};

crate::words! {
    pub enum Lingering {
        Saves = "saves", "−1 to saving throws";
        Speed = "speed", "−1 speed";
        Attack = "attack", "−1 to attack rolls";
        Damage = "damage", "−1 to damage rolls";
        Defences = "defences", "−1 to all defences";
        Slowed = "slowed", "Slowed";
        Dazed = "dazed", "Dazed";
        Weakened = "weakened", "Weakened";
        Immobilized = "immobilized", "Immobilized";
        Stunned = "stunned", "Stunned";
    }
}

impl Lingering {
    /// What the base game makes of it, where its name does not say.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Slowed => "Speed is at most 2.",
            Self::Dazed => "One action a turn, none out of turn. Grants combat advantage, and cannot flank.",
            Self::Weakened => "Its attacks deal half damage.",
            Self::Immobilized => "Moves only by teleport or force.",
            Self::Stunned => "No actions. Grants combat advantage, and cannot flank.",
            _ => "",
        }
    }
}

impl Body {
    /// An unwounded creature has no lingering effects, however low its score.
    pub fn suffers(&self, rules: &Rules, sheet: &Sheet, effect: Lingering) -> bool {
        self.all_lost() > 0 && self.wound_points(sheet) <= rules.threshold(effect)
    }

    /// The effects in force, the last to begin coming last.
    pub fn lingering(&self, rules: &Rules, sheet: &Sheet) -> Vec<Lingering> {
        // Most rows of a roster are unwounded, and are spared the sorting of the ladder.
        if self.all_lost() == 0 {
            return Vec::new();
        }
        rules.ladder().into_iter().filter(|&effect| self.suffers(rules, sheet, effect)).collect()
    }

    /// Whether the next point lost would bring this effect on.
    pub fn is_next(&self, rules: &Rules, sheet: &Sheet, effect: Lingering) -> bool {
        !self.suffers(rules, sheet, effect) && self.wound_points(sheet) - 1 <= rules.threshold(effect)
    }

    /// −1 while it suffers this effect.
    pub fn penalty(&self, rules: &Rules, sheet: &Sheet, effect: Lingering) -> i32 {
        -i32::from(self.suffers(rules, sheet, effect))
    }

    /// Each modifier on a saving throw, by name.
    pub fn save_modifiers(&self, rules: &Rules, sheet: &Sheet, death_save: bool) -> Vec<(&'static str, i32)> {
        let spared = death_save && rules.death_save_penalty == Switch::Off;
        let wounds = if spared { 0 } else { self.penalty(rules, sheet, Lingering::Saves) };
        let modifiers = [
            (sheet.rank.key(), sheet.rank.save_bonus()),
            ("bonus", sheet.amount(Stat::SaveBonus)),
            ("wounds", wounds),
        ];
        modifiers.into_iter().filter(|&(_, modifier)| modifier != 0).collect()
    }

    pub fn save_modifier(&self, rules: &Rules, sheet: &Sheet, death_save: bool) -> i32 {
        self.save_modifiers(rules, sheet, death_save).iter().map(|(_, modifier)| modifier).sum()
    }

    /// A defence or the speed with wounds counted, and each reason for a difference from the sheet.
    pub fn counted(
        &self,
        rules: &Rules,
        creature: &Creature,
        stat: Stat,
    ) -> Option<(i32, Vec<&'static str>)> {
        let sheet = &creature.sheet;
        let mut value = sheet.stats.get(stat)?;
        let mut reasons = Vec::new();
        let mut count = |applies: bool, reason: &'static str, change: fn(i32) -> i32| {
            if applies {
                value = change(value);
                reasons.push(reason);
            }
        };
        let mut linger = |effect: Lingering, change: fn(i32) -> i32| {
            count(self.suffers(rules, sheet, effect), effect.label(), change);
        };
        if stat == Stat::Speed {
            linger(Lingering::Speed, |speed| (speed - 1).max(0));
            linger(Lingering::Slowed, |speed| speed.min(2));
            linger(Lingering::Immobilized, |_| 0);
        } else {
            linger(Lingering::Defences, |defence| defence - 1);
            count(creature.status().is_down(), "−5 while unconscious", |defence| defence - 5);
        }
        Some((value, reasons))
    }
}

//! One attack or full attack as the journal holds it.

use super::{DieUse, Event, Member, TypedDie, Who};
use crate::rules::attack::{Attack, Circumstance, Exchange, Volley};
use crate::rules::scores::Aim;
use crate::rules::vocabulary::is_default;
use crate::rules::{self, CreatureId, Effect, Landing, Stat};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// It carries its own attacks, so that a later edit of the sheet never changes it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Assault {
    /// A trap, or a spell of nobody on the roster, has no attacker. It can only call for saves.
    pub by: Option<CreatureId>,
    pub attacks: Vec<Attack>,
    /// Each is a row of the dice.
    pub swings: Vec<Swing>,
    /// Where the worst wound lands. A d6 places any other.
    #[serde(skip_serializing_if = "is_default")]
    pub aim: Option<Aim>,
    #[serde(skip_serializing_if = "is_default")]
    pub dice: Vec<TypedDie>,
    /// Raised to roll our dice again.
    #[serde(skip_serializing_if = "is_default")]
    pub rerolls: u32,
}

/// One attack on one target.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Swing {
    /// Its position among the assault's attacks.
    #[serde(skip_serializing_if = "is_default")]
    pub attack: usize,
    pub bonus: i32,
    pub target: CreatureId,
    #[serde(skip_serializing_if = "is_default")]
    pub circumstance: Circumstance,
    /// The GM's word on the outcome. A made save is a miss.
    #[serde(skip_serializing_if = "is_default")]
    pub overrule: Option<Landing>,
    /// These three are as in a 3e blow.
    #[serde(skip_serializing_if = "is_default")]
    pub bypass: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub overcome: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub wound: Option<bool>,
    /// Its damage is nonlethal in 3e, and knocks out in 4e.
    #[serde(skip_serializing_if = "is_default")]
    pub merciful: bool,
    /// How many rows before it the GM took out again. Our dice for it fall as if they were still there.
    #[serde(skip_serializing_if = "is_default")]
    pub skipped: usize,
}

/// How one swing's d20 came out. Its blow, if it has one, is the next event.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Swung {
    pub row: usize,
    pub by: Option<Who>,
    pub who: Who,
    pub name: String,
    /// An attack that hits with no roll has no die, and is against nothing.
    pub die: Option<i32>,
    pub bonus: i32,
    pub against: Option<Stat>,
    /// The defence, or the DC where the die is the target's `save`.
    pub needs: Option<i32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub save: bool,
    /// The die that was to confirm a threat.
    #[serde(default, skip_serializing_if = "is_default")]
    pub confirm: Option<i32>,
    /// None only in a rehearsal, where the GM has yet to say.
    pub landing: Option<Landing>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub overruled: bool,
}

impl Assault {
    /// Every step of a volley on each of the targets.
    pub fn new(by: impl Into<Option<CreatureId>>, volley: &Volley, targets: &[CreatureId]) -> Self {
        let attacks =
            volley.attacks.iter().map(|attack| Attack { text: String::new(), ..attack.clone() }).collect();
        let swings = targets.iter().flat_map(|&target| {
            volley.steps.iter().map(move |step| Swing {
                attack: step.attack,
                bonus: step.bonus,
                target,
                ..Swing::default()
            })
        });
        Self { by: by.into(), attacks, swings: swings.collect(), ..Self::default() }
    }

    /// The row whose damage dice a row uses, if its attack has an area: the same step against the first target.
    pub(super) fn shared_row(&self, row: usize) -> Option<usize> {
        let swing = self.swings.get(row)?;
        self.attacks.get(swing.attack).filter(|attack| attack.has_an_area())?;
        let on_its_target =
            self.swings.iter().take(row).rev().take_while(|other| other.target == swing.target);
        let repeats = on_its_target.filter(|other| other.attack == swing.attack).count();
        (0..)
            .zip(&self.swings)
            .filter(|(_, other)| other.attack == swing.attack)
            .map(|(row, _)| row)
            .nth(repeats)
    }

    /// One swing as the rules see it, with its attacker and its target as they stand.
    pub(super) fn exchange<'a>(
        &'a self,
        rules: &'a rules::HouseRules,
        swing: &Swing,
        attacker: &'a Member,
        target: &'a Member,
    ) -> Option<Exchange<'a>> {
        let attack = self.attacks.get(swing.attack)?;
        let includes = |id: CreatureId| match attack.has_an_area() {
            true => self.swings.iter().any(|other| other.target == id),
            false => swing.target == id,
        };
        let ignores_mark =
            attacker.conditions().iter().filter_map(|it| it.marker).any(|marker| !includes(marker));
        let (attacker, target) = (&attacker.creature, &target.creature);
        Some(Exchange { rules, attack, attacker, target, circumstance: swing.circumstance, ignores_mark })
    }
}

/// Takes some rows out of an attack. Every die stays with its row, the table's and ours alike. An area's damage
/// stays in the first rows, whoever's those are.
pub fn take_out_rows(
    swings: &mut Vec<Swing>,
    dice: &mut Vec<TypedDie>,
    attacks: &[Attack],
    goes: &dyn Fn(usize, &Swing) -> bool,
) {
    let mut moved_to = Vec::new();
    for (row, swing) in std::mem::take(swings).into_iter().enumerate() {
        let new = Some(swings.len()).filter(|_| !goes(row, &swing));
        swings.extend(new.map(|new| Swing { skipped: swing.skipped.saturating_add(row - new), ..swing }));
        moved_to.push(new);
    }
    let is_an_area = attacks.iter().all(Attack::has_an_area);
    dice.retain_mut(|TypedDie { key, .. }| {
        let shared = is_an_area && matches!(key.what, DieUse::Damage { .. } | DieUse::Extra { .. });
        shared || moved_to.get(key.row).copied().flatten().map(|row| key.row = row).is_some()
    });
}

/// The row of the wound that the GM places: the worst, and of equals the first. The rows are an assault's, or else
/// each blow is one.
pub fn worst_wound(events: &[Event]) -> Option<usize> {
    let (mut swung_row, mut blows, mut worst) = (None, 0, None);
    for event in events {
        match event {
            Event::Swung(swung) => swung_row = Some(swung.row),
            Event::Touched(touch) => {
                let wound = touch.effects.iter().find_map(Effect::wound);
                worst = worst.max(wound.map(|wound| (wound.grade, Reverse(swung_row.unwrap_or(blows)))));
                blows += 1;
            }
            _ => {}
        }
    }
    worst.map(|(_, row)| row.0)
}

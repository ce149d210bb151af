use super::{Grade, HealOrder, Mark, Wound};
use crate::rules::Id;
use serde::{Deserialize, Serialize};

/// The consequences that only Wound Scores has. Numbers in pairs are the value before and the value after.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    /// Hit points lost, and the wound that the debt belongs to.
    Lost(i32, i32, Option<Id>),
    /// Hit points regained, and the order in which they paid the debts.
    Regained(i32, i32, HealOrder),
    Nonlethal(i32, i32),
    Rage(i32, i32),
    ConDamage(i32, i32),
    /// The hit points lost, the highest grade that they reach, and that grade's score or else the Painful score.
    Compared(i32, Option<Grade>, i32),
    /// The d6 that located the wound.
    Located(i32),
    Wounded(Wound),
    /// Superficial debts, so many hit points of them, become a wound's.
    Ascribed(Id, i32),
    Corrected(Mark),
    /// A wound closed, and the lasting penalty that it leaves, or 0.
    Closed(Mark, i32),
    /// A lasting penalty is gone, or the GM deleted a wound.
    Removed(Mark),
    Amended(Wound),
    /// The d100 of the dying.
    Rolled(i32),
    Reminded(Reminder),
}

crate::words! {
    pub enum Reminder {
        MassiveDamage = "massive-damage", "Massive damage: Fortitude DC 15 or die.";
        Blindness = "blindness", "Both eyes are badly hurt: consider blindness.";
        Deafness = "deafness", "Both ears are badly hurt: consider deafness.";
    }
}

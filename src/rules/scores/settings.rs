//! The house rules of Wound Scores. The first value of each is the default.

use super::Location;
use super::wound::modifier;
use crate::rules::Switch;
use serde::{Deserialize, Serialize};

crate::words! {
    pub enum PainfulFrom {
        Bonus = "bonus", "Constitution bonus, if any";
        Modifier = "modifier", "Signed Constitution modifier";
        Score = "score", "Whole Constitution score";
    }
}

crate::words! {
    pub enum Stacking {
        All = "all", "All add up";
        Worst = "worst", "Only the worst counts";
    }
}

crate::words! {
    pub enum Relief {
        Closed = "closed", "When it closes";
        Corrected = "corrected", "When it is corrected";
    }
}

crate::words! {
    pub enum HealOrder {
        Newest = "newest", "The newest loss";
        Oldest = "oldest", "The oldest loss";
    }
}

crate::words! {
    pub enum HealSpell {
        Open = "open", "Open wounds";
        All = "all", "Lasting penalties too";
    }
}

crate::words! {
    pub enum Revision {
        Revised = "3.5", "3.5";
        Original = "3.0", "3.0";
    }
}

impl PainfulFrom {
    /// What a Constitution score adds to the level.
    pub fn added(self, constitution: i32) -> i32 {
        match self {
            Self::Bonus => modifier(constitution).max(0),
            Self::Modifier => modifier(constitution),
            Self::Score => constitution,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub painful_from: PainfulFrom,
    pub stacking: Stacking,
    pub relief: Relief,
    pub pain: Switch,
    pub heal_order: HealOrder,
    pub heal_spell: HealSpell,
    pub revision: Revision,
    pub locations: Vec<Location>,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            painful_from: PainfulFrom::Bonus,
            stacking: Stacking::All,
            relief: Relief::Closed,
            pain: Switch::Off,
            heal_order: HealOrder::Newest,
            heal_spell: HealSpell::Open,
            revision: Revision::Revised,
            locations: super::location::standard_table(),
        }
    }
}

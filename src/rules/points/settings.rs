//! The house rules of Wound Points.

use super::Lingering;
use crate::rules::{Refusal, Switch, Word};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// The wound points at which a lingering effect can be set to begin.
pub const THRESHOLDS: RangeInclusive<i32> = -99..=99;

crate::words! {
    pub enum Epic {
        Full = "full", "All its damage";
        One = "one", "1 point";
    }
}

crate::words! {
    pub enum Antidote {
        Restores = "restores", "Restores the poison points";
        Stops = "stops", "Makes them ordinary";
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub overflow: Switch,
    pub epic: Epic,
    pub critical_points: i32,
    pub instant_death: Switch,
    pub death_save_penalty: Switch,
    pub care_dc: i32,
    pub antidote: Antidote,
    /// The wound points left at which each lingering effect begins.
    ladder: [i32; 10],
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            overflow: Switch::Off,
            epic: Epic::Full,
            critical_points: 1,
            instant_death: Switch::On,
            death_save_penalty: Switch::On,
            care_dc: 15,
            antidote: Antidote::Restores,
            ladder: [9, 8, 7, 6, 5, 4, 3, 2, 1, 0],
        }
    }
}

impl Rules {
    pub fn threshold(&self, effect: Lingering) -> i32 {
        self.ladder[effect.index()]
    }

    /// The lingering effects in the order that they begin.
    pub fn ladder(&self) -> Vec<Lingering> {
        // The library's sort would add more to the first download than ten rungs deserve.
        let mut rungs = Vec::new();
        for &effect in Lingering::ALL {
            let at = rungs.partition_point(|&other| self.threshold(other) >= self.threshold(effect));
            rungs.insert(at, effect);
        }
        rungs
    }

    pub(in crate::rules) fn set_threshold(&mut self, effect: Lingering, left: i32) -> Result<(), Refusal> {
        self.ladder[effect.index()] = Refusal::within("A threshold", left, THRESHOLDS)?;
        Ok(())
    }
}

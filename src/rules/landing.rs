//! How well a blow lands.

use super::{System, Word, points, scores};

crate::words! {
    /// A blow is exactly one of these, so a miss is never a critical hit.
    #[derive(Default)]
    pub enum Landing {
        /// In 3e, the target made its save for half.
        Miss = "miss", "Miss";
        #[default]
        Hit = "hit", "Hit";
        /// In 4e, a natural 20.
        Critical = "critical", "Critical";
    }
}

impl Landing {
    /// What can come of an attack roll, or of a target's `save`, each with its word.
    pub fn outcomes(save: bool) -> Vec<(Self, &'static str)> {
        match save {
            true => vec![(Self::Miss, "Saves"), (Self::Hit, "Fails")],
            false => Self::ALL.iter().map(|&landing| (landing, landing.label())).collect(),
        }
    }

    fn of(miss: bool, critical: bool) -> Self {
        match (miss, critical) {
            (true, _) => Self::Miss,
            (false, true) => Self::Critical,
            (false, false) => Self::Hit,
        }
    }
}

impl scores::Blow {
    pub fn landing(&self) -> Landing {
        Landing::of(self.half, self.critical)
    }

    /// Damage that was saved against is damage that allows a save, and so makes no wound unless the GM says so.
    pub fn land(&mut self, landing: Landing) {
        (self.half, self.critical) = (landing == Landing::Miss, landing == Landing::Critical);
        if self.half && self.source == scores::Source::Attack {
            self.source = scores::Source::Save;
        }
    }
}

impl points::Blow {
    pub fn landing(&self) -> Landing {
        Landing::of(self.miss, self.nat20)
    }

    /// Each part follows its dice to their highest roll or back, unless the GM has given it another number since.
    pub fn land(&mut self, landing: Landing) {
        let old = self.landing();
        for (part, typed) in self.parts.iter_mut().zip(&self.typed) {
            if part.amount == typed.damage(System::Points, old) {
                part.amount = typed.damage(System::Points, landing);
            }
        }
        (self.miss, self.nat20) = (landing == Landing::Miss, landing == Landing::Critical);
    }
}

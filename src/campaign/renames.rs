//! An action names the counter that it uses. In a changed past, that counter can have another name.

use super::{Action, Replay};
use crate::rules::{CreatureId, Deed, Renames};

impl Replay {
    /// The action with the changed campaign's names for its counters, unless it has those already.
    pub(super) fn with_counters_followed(&self, action: &Action) -> Option<Action> {
        let followed = match action {
            Action::Attack(assault) => {
                let (renames, mut assault) = (self.renames_of(assault.by?)?, assault.clone());
                assault.attacks.iter_mut().for_each(|attack| renames.follow_counter(&mut attack.counter));
                Action::Attack(assault)
            }
            Action::Act { deeds, by } if deeds.iter().any(|(_, deed)| matches!(deed, Deed::Spend { .. })) => {
                let mut deeds = deeds.clone();
                for (id, deed) in &mut deeds {
                    if let (Deed::Spend { counter, .. }, Some(renames)) = (deed, self.renames_of(*id)) {
                        renames.follow_counter(counter);
                    }
                }
                Action::Act { deeds, by: *by }
            }
            Action::Wand(wand) => {
                let (mut wand, mut charges) = (wand.clone(), wand.charges.clone()?);
                self.renames_of(charges.holder)?.follow_counter(&mut charges.counter);
                wand.charges = Some(charges);
                Action::Wand(wand)
            }
            _ => return None,
        };
        (followed != *action).then_some(followed)
    }

    fn renames_of(&self, id: CreatureId) -> Option<Renames> {
        let (played, changed) = (self.played.member(id)?, self.changed.member(id)?);
        Some(Renames::between(&played.creature.sheet, &changed.creature.sheet)).filter(Renames::has_counters)
    }
}

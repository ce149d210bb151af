//! Changes to the bestiary. It is in no campaign's journal, so the header's Undo leaves it alone.

use super::{Desk, Dialog, Notice, Notices, use_desk, use_notices};
use crate::browser::shell;
use crate::rules::number::count;
use crate::rules::{System, Word};
use crate::save::{Bestiary, SaveError, SheetWithTexts};
use leptos::prelude::*;
use std::cell::RefCell;

#[derive(Clone, Debug, thiserror::Error)]
#[error("The bestiary was left as it is. {0}")]
pub struct BestiaryError(#[from] SaveError);

/// One edition's bestiary. It stays that edition's when another campaign opens.
#[derive(Clone, Copy)]
pub struct BestiaryStore {
    desk: Desk,
    notices: Notices,
    system: System,
}

/// A creature that the bestiary was given, under the name that it has there.
#[derive(Clone)]
pub struct Kept {
    pub foe: SheetWithTexts,
    pub is_new: bool,
}

/// The bestiary of the open campaign's edition.
pub fn use_bestiary() -> BestiaryStore {
    BestiaryStore { desk: use_desk(), notices: use_notices(), system: use_desk().system() }
}

impl BestiaryStore {
    /// It follows the bestiary as that changes.
    pub fn load(self) -> Result<Bestiary, SaveError> {
        self.desk.shelf.track();
        Bestiary::load(&self.desk.vault(), self.system)
    }

    /// Stores a change, and gives what the change gave.
    pub fn change<T: Default>(self, change: impl Fn(&mut Bestiary) -> T) -> Result<T, BestiaryError> {
        let given = RefCell::default();
        let stored = Bestiary::change(&self.desk.vault(), self.system, &|bestiary| {
            _ = given.replace(change(bestiary))
        });
        self.desk.shelf_changed();
        shell::persist();
        if stored == Err(SaveError::NoRoom) {
            self.notices.tell(Notice::passing("Storage is full.").opening("Make room", Dialog::Storage));
        }
        Ok(stored.map(|_| given.into_inner())?)
    }

    pub fn keep(self, foes: &[SheetWithTexts]) -> Result<Vec<Kept>, BestiaryError> {
        self.change(|bestiary| {
            let keep = |mut foe: SheetWithTexts| {
                let before = bestiary.beasts.len();
                foe.sheet.name = bestiary.add(foe.clone());
                Kept { foe, is_new: bestiary.beasts.len() > before }
            };
            foes.iter().cloned().map(keep).collect()
        })
    }

    /// Says what was kept, and offers to take back those that are new.
    pub fn tell(self, words: &str, mut kept: Vec<Kept>) {
        kept.retain(|kept| kept.is_new);
        let notice = Notice::passing(words);
        self.notices.tell(if kept.is_empty() {
            notice
        } else {
            notice.offering("Take back", move || self.take_back(&kept))
        });
    }

    /// One that has since been edited, or put in an encounter, is the GM's own work, and stays.
    fn take_back(self, kept: &[Kept]) {
        let taken = self.change(|bestiary| {
            let before = bestiary.beasts.len();
            for Kept { foe, .. } in kept {
                let is_it = |name: &str| name == foe.sheet.name;
                if bestiary.find(&foe.sheet.name) == Some(foe) && bestiary.losers(&is_it).next().is_none() {
                    bestiary.remove(&is_it);
                }
            }
            before - bestiary.beasts.len()
        });
        let took = |taken| {
            format!("Took {} out of the {} bestiary.", count(taken as i32, "creature"), self.system.key())
        };
        self.notices.tell(Notice::passing(match taken {
            Ok(taken) if taken == kept.len() => took(taken),
            Ok(taken) => format!(
                "{} {} had since been changed, removed or put in an encounter.",
                took(taken),
                kept.len() - taken
            ),
            Err(error) => error.to_string(),
        }));
    }
}

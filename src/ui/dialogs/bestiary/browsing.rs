//! Where the GM is in the Bestiary tab, and the last change, which can be undone.

use crate::browser::page;
use crate::rules::{SheetDraft, System};
use crate::save::{Bestiary, FoeIndex, Prepared, Search, SheetWithTexts};
use crate::ui::dialogs::editor::{Muster, SheetForm, first_few};
use crate::ui::kit::focus_first;
use crate::ui::state::{BestiaryStore, KnownFoes, use_bestiary, use_desk};
use leptos::prelude::*;
use std::sync::Arc;

#[derive(Clone)]
pub enum Page {
    List,
    Foe {
        name: String,
    },
    /// A new one is not stored yet.
    Encounter {
        stored: Option<Prepared>,
    },
    Removal,
    /// Reading one foe's stat block again, or with no name all of them.
    Again {
        name: Option<String>,
    },
}

pub struct Change {
    pub words: String,
    before: Bestiary,
    after: Bestiary,
}

#[derive(Clone, Copy)]
pub struct Browsing {
    store: BestiaryStore,
    pub(super) system: System,
    pub(super) foes: KnownFoes,
    pub(super) index: Memo<FoeIndex>,
    /// The positions of the built-in monsters that have a namesake among the GM's own.
    pub(super) replaced: Memo<Vec<usize>>,
    pub(super) page: RwSignal<Page>,
    pub(super) search: RwSignal<Search>,
    /// How many of the built-in monsters that it finds are drawn.
    pub(super) built_in_drawn: RwSignal<usize>,
    pub(super) muster: Muster,
    /// What is typed on each of the two forms.
    pub(super) foe: SheetForm,
    pub(super) encounter: RwSignal<Prepared>,
    pub(super) refusal: RwSignal<String>,
    pub(super) last_change: RwSignal<Option<Arc<Change>>>,
}

impl Browsing {
    pub fn new() -> Self {
        let foes = KnownFoes::new();
        let replaced = Memo::new(move |_| {
            let Some(built_in) = foes.built_in() else { return Vec::new() };
            let namesake = |foe: &SheetWithTexts| built_in.bestiary.position(&foe.sheet.name).ok();
            foes.with_own(|own| own.beasts.iter().filter_map(namesake).collect())
        });
        Self {
            store: use_bestiary(),
            system: use_desk().system(),
            foes,
            index: Memo::new(move |_| foes.with_own(FoeIndex::of)),
            replaced,
            page: RwSignal::new(Page::List),
            search: RwSignal::default(),
            built_in_drawn: first_few(),
            muster: Muster::new(),
            foe: SheetForm::of(SheetDraft::default()),
            encounter: RwSignal::default(),
            refusal: RwSignal::default(),
            last_change: RwSignal::default(),
        }
    }

    /// Whether a form is open, with something in it that is not stored.
    pub fn is_changed(self) -> bool {
        match self.page.get() {
            Page::List | Page::Removal | Page::Again { .. } => false,
            Page::Foe { .. } => self.foe.is_changed(),
            Page::Encounter { stored } => *self.encounter.read() != stored.unwrap_or_default(),
        }
    }

    pub(super) fn show(self, page: Page) {
        self.page.set(page);
        self.refusal.set(String::new());
        self.last_change.set(None);
        focus_first();
    }

    pub(super) fn refuse(self, reason: impl ToString) {
        self.refusal.set(reason.to_string());
        page::reveal_soon(".bestiary .stack > .refusal:not(:empty)");
    }

    /// Stores a change and goes back to the list, which says these `words` and offers to undo it.
    pub(super) fn change(self, words: String, change: impl Fn(&mut Bestiary)) -> bool {
        let changed = self.store.change(|bestiary| {
            let before = bestiary.clone();
            change(bestiary);
            (before != *bestiary)
                .then(|| Arc::new(Change { words: words.clone(), before, after: bestiary.clone() }))
        });
        match &changed {
            Ok(change) => {
                self.show(Page::List);
                self.last_change.set(change.clone());
                page::reveal_soon(".bestiary .last-change");
            }
            Err(error) => self.refuse(error),
        }
        changed.is_ok()
    }

    /// Removes the foes of some names, and says which encounters lose any.
    pub(super) fn remove_foes(self, words: &str, is_removed: &dyn Fn(&str) -> bool) {
        let losers: Vec<String> =
            self.foes.with_own(|own| own.losers(is_removed).map(|it| it.name.clone()).collect());
        let also = match &losers[..] {
            [] => String::new(),
            [only] => format!(", also from {only}"),
            _ => format!(", also from {} encounters", losers.len()),
        };
        self.remove(&format!("{words}{also}"), |bestiary| bestiary.remove(is_removed));
    }

    pub(super) fn remove(self, what: &str, remove: impl Fn(&mut Bestiary)) {
        if self.change(format!("Removed {what}."), remove) {
            page::focus_soon("dialog .last-change button");
        }
    }

    pub(super) fn undo(self) {
        let Some(change) = self.last_change.get_untracked() else { return };
        match self.store.change(|now| now.take_back(&change.before, &change.after)) {
            Ok(true) => self.show(Page::List),
            Ok(false) => self.refuse("Another tab has changed it since, so this cannot be undone."),
            Err(error) => self.refuse(error),
        }
    }
}

//! Opening, making, renaming and deleting campaigns.

use super::{Desk, Notice, Route};
use crate::browser::storage::{preference, set_preference};
use crate::browser::{page, shell};
use crate::campaign::{State, sample};
use crate::rules::System;
use crate::save::{Book, Label, Listing, SaveError};
use crate::ui::kit::*;

/// The preference that names the campaign to open at the start.
const OPEN: &str = "open";

impl Desk {
    /// Every campaign. It follows the list as that changes.
    pub fn campaigns(&self) -> Vec<Listing> {
        self.shelf.track();
        self.vault.campaigns()
    }

    /// Says that campaigns or bestiaries were written to the vault directly.
    pub fn shelf_changed(&self) {
        self.shelf.update(|count| *count += 1);
        refresh(self.saved, self.vault.is_saved());
    }

    pub fn open_campaign(&self, volume: &str) -> Result<(), SaveError> {
        self.take_up(Some(Book::open(&self.vault, volume)?));
        Ok(())
    }

    /// Opens the campaign that was open last, or else the one that was played last.
    pub(super) fn reopen(&self) -> Result<(), SaveError> {
        let wanted = preference(OPEN);
        let book = wanted.as_ref().map(|volume| Book::open(&self.vault, volume));
        match book {
            Some(Ok(book)) if book.label().deleted.is_none() => self.take_up(Some(book)),
            Some(Err(error)) if !self.vault.raw(wanted.as_deref()).is_empty() => return Err(error),
            _ => match self.vault.campaigns().into_iter().find(Listing::is_playable) {
                Some(listing) => self.open_campaign(&listing.volume)?,
                None => self.take_up(None),
            },
        }
        Ok(())
    }

    pub(super) fn take_up(&self, book: Option<Book>) {
        if !self.watching.get() {
            set_preference(OPEN, book.as_ref().map(Book::volume));
        }
        self.book.replace(book);
        self.publish();
    }

    pub fn create_campaign(&self, name: &str, state: State) {
        let volume = page::fresh_name();
        match Book::create(
            &self.vault,
            &volume,
            Label::new(state.system(), name, &volume, page::now()),
            state,
        ) {
            Ok(book) => self.take_up(Some(book)),
            Err(error) => self.tell(Notice::passing(&error.to_string())),
        }
        self.shelf_changed();
        self.go(Route::Table);
        shell::persist();
    }

    pub fn try_sample(&self, system: System) {
        let (name, state) = sample(system);
        self.create_campaign(name, state);
    }

    /// Changes a campaign's name, or whether it is deleted.
    pub fn relabel(&self, volume: &str, change: &dyn Fn(&mut Label)) {
        if let Err(reason) = self
            .vault
            .relabel(volume, change)
            .map_err(|error| error.to_string())
            .and_then(|()| self.catch_up())
        {
            self.tell(Notice::passing(&reason));
        }
        self.shelf_changed();
    }

    /// Loads the open campaign again if it has been written from elsewhere.
    pub fn catch_up(&self) -> Result<(), String> {
        let stale =
            self.book.borrow().as_ref().filter(|book| book.is_stale()).map(|book| book.volume().to_owned());
        let Some(volume) = stale else { return Ok(()) };
        let book = Book::open(&self.vault, &volume).map_err(|error| self.mend(&error))?;
        if book.label().deleted.is_some() {
            self.book.replace(None);
            self.reopen().unwrap_or_else(|_| self.take_up(None));
        } else {
            self.book.replace(Some(book));
            self.publish();
        }
        Ok(())
    }
}

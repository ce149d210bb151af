//! Reading entries and past states back.

use super::Book;
use crate::campaign::{Entry, Stamp, State};
use crate::format::VERSION;
use crate::save::SaveError;
use crate::save::head::WITHDRAWN;
use crate::save::index::{self, Snapshot};
use std::rc::Rc;

/// How many sealed pages stay unpacked in memory.
const CACHED_PAGES: usize = 16;

/// A sealed page, unpacked.
pub(super) struct Page {
    name: String,
    entries: Rc<Vec<Entry>>,
}

impl Book {
    /// The state before the entry with this number.
    pub fn state_at(&mut self, number: u32) -> Result<State, SaveError> {
        let first = self.index.page_of(number);
        let mut state = match &self.base {
            Some(base) if base.n == first => base.state.clone(),
            _ => {
                let listed = self
                    .index
                    .snapshots
                    .iter()
                    .rfind(|listed| listed.n <= first)
                    .ok_or(SaveError::Damaged)?;
                let Snapshot { n, mut state } = Snapshot::read(&self.vault.part(&self.id, &listed.name)?)?;
                self.fold(&mut state, n, first)?;
                self.base = Some(Snapshot { n: first, state: state.clone() });
                state
            }
        };
        self.fold(&mut state, first, number)?;
        Ok(state)
    }

    fn fold(&mut self, state: &mut State, from: u32, to: u32) -> Result<(), SaveError> {
        self.visit(from, to, &mut |entry| state.evolve_all(&entry.events))
    }

    /// The entries numbered `from` up to but not including `to`.
    pub fn entries(&mut self, from: u32, to: u32) -> Result<Vec<Entry>, SaveError> {
        let mut entries = Vec::new();
        self.visit(from, to, &mut |entry| entries.push(entry.clone()))?;
        Ok(entries)
    }

    pub(in crate::save) fn visit(
        &mut self,
        mut from: u32,
        to: u32,
        visit: &mut dyn FnMut(&Entry),
    ) -> Result<(), SaveError> {
        while from < to {
            let page = self.page(from)?;
            page.iter().filter(|entry| (from..to).contains(&entry.number)).for_each(&mut *visit);
            from = page
                .last()
                .map(|last| last.number.saturating_add(1))
                .filter(|&next| next > from)
                .ok_or(SaveError::Damaged)?;
        }
        Ok(())
    }

    /// The identities of the first of the undone entries, as far as they can be read.
    pub(super) fn undone_lately(&mut self) -> Vec<u64> {
        let (mut undone, end) = (Vec::new(), self.end().min(self.cursor().saturating_add(WITHDRAWN as u32)));
        let _ = self.visit(self.cursor(), end, &mut |entry| undone.push(entry.stamp().identity()));
        undone
    }

    pub(in crate::save) fn stamp_of(&mut self, number: u32) -> Result<Stamp, SaveError> {
        let page = self.page(number)?;
        page.iter().find(|entry| entry.number == number).map(Entry::stamp).ok_or(SaveError::Damaged)
    }

    /// The page that has the entry with this number.
    pub fn page(&mut self, number: u32) -> Result<Rc<Vec<Entry>>, SaveError> {
        let Some(listed) = self.index.page(number) else { return Ok(self.tail.clone()) };
        if let Some(page) = self.cached.iter().find(|page| page.name == listed.name) {
            return Ok(page.entries.clone());
        }
        let lines = self.vault.part(&self.id, &listed.name)?;
        let entries = Rc::new(index::entries(&lines, listed.n, self.header.system)?);
        self.remember(listed.name.clone(), entries.clone());
        Ok(entries)
    }

    pub(super) fn remember(&mut self, name: String, entries: Rc<Vec<Entry>>) {
        self.cached.insert(0, Page { name, entries });
        self.cached.truncate(CACHED_PAGES);
    }

    /// Every entry in today's format, one a line, a page at a time.
    pub(in crate::save) fn stored_lines(&self) -> impl Iterator<Item = Result<String, SaveError>> {
        let pages = self.index.pages.iter().map(|page| self.vault.part(&self.id, &page.name));
        pages.map(|lines| index::current_lines(lines?, self.header.system)).chain([Ok(self.tail_lines())])
    }

    /// The entries of the head in today's format.
    pub(super) fn tail_lines(&self) -> String {
        if self.lines.version == VERSION {
            self.lines.text.clone()
        } else {
            self.tail.iter().map(index::line).collect()
        }
    }
}

//! Finding where two journals part, and going over from one journal to another.

use super::Book;
use crate::campaign::{Branch, Entry};
use crate::format::VERSION;
use crate::save::aside::Aside;
use crate::save::head::Head;
use crate::save::index::{Sealing, Snapshot};
use crate::save::loan::Loan;
use crate::save::part::{Kind, Part};
use crate::save::{SaveError, Vault, Writes};
use std::collections::BTreeSet;

impl Book {
    /// The number of the first entry that the two do not have alike, undone ones included.
    pub(in crate::save) fn parting(&mut self, other: &mut Self) -> Result<u32, SaveError> {
        let (mut at, end) = (self.origin().max(other.origin()), self.end().min(other.end()));
        while at < end {
            let pages = self.index.page(at).zip(other.index.page(at));
            if pages.is_some_and(|(ours, theirs)| ours.name == theirs.name) {
                at = self.index.pages.iter().map(|page| page.n).find(|&n| n > at).unwrap_or(self.index.tail);
                continue;
            }
            let (ours, theirs, from) = (self.page(at)?, other.page(at)?, at);
            let [ours, theirs] =
                [&ours, &theirs].map(|page| page.iter().filter(|entry| entry.number >= from));
            for (ours, theirs) in ours.zip(theirs) {
                if ours != theirs {
                    return Ok(at);
                }
                at += 1;
            }
            if at == from {
                return Err(SaveError::Damaged);
            }
        }
        Ok(at.min(end))
    }

    /// Its journal from `first` on. `later` are the last of its played entries, which have been read already.
    pub(in crate::save) fn branch(&mut self, first: u32, mut later: Vec<Entry>) -> Result<Branch, SaveError> {
        later.splice(..0, self.entries(first, self.cursor() - later.len() as u32)?);
        let mut undone = self.header.withdrawn.clone();
        self.visit(self.cursor(), self.end(), &mut |entry| undone.push(entry.stamp().identity()))?;
        Ok(Branch::new(first, later, undone))
    }

    /// Gives the campaign a journal with `entries` from the number `first` on, and sets the present one aside.
    /// The `other` copy supplies its texts, and whichever pages it has already.
    pub(in crate::save) fn take_merged(
        &mut self,
        mut first: u32,
        mut entries: &[Entry],
        other: &Self,
    ) -> Result<(), SaveError> {
        // Whatever stays as it is keeps its pages, in whichever format they are.
        while let [entry, later @ ..] = entries
            && first < self.cursor()
            && self.page(first)?.iter().find(|ours| ours.number == first) == Some(entry)
        {
            (first, entries) = (first + 1, later);
        }
        let start = self.index.page_of(first);
        let (start, kept) =
            (Snapshot { n: start, state: self.state_at(start)? }, self.entries(start, first)?);
        let mut header = self.header.clone();
        header.withdraw(other.header.withdrawn.iter().copied());
        header.withdraw(self.undone_lately());
        header.cursor = first.saturating_add(entries.len() as u32);
        header.played = header.played.max(other.header.played);

        let (id, lender_id) = (self.id.clone(), other.id.clone());
        let both = Vault::new(Loan { vault: self.vault.clone(), id, lender: other.vault.clone(), lender_id });
        let mut sealing = Sealing::new(&both, &self.id, &self.index);
        sealing.reopen(&start)?;
        let text = sealing.add_entries(start.state, &mut kept.iter().chain(entries))?;
        let (index, mut writes) = sealing.finish(&mut header);
        // The present journal still needs its parts. They are retired when it is set aside.
        writes.retain(|(_, text)| text.is_some());
        self.vault.commit(writes);
        let names = index.names().cloned().chain(other.vault.part_names(&other.id, Kind::Text));
        let lacking = names.filter(|name| self.vault.get(&self.id.part_key(name)).is_none());
        let copy = |name: String| (self.id.part_key(&name), other.vault.get(&other.id.part_key(&name)));
        self.vault.commit(lacking.map(copy).collect());

        let (mut merged, aside, mut writes) =
            self.go_over_to(Head { header, body: Part { version: VERSION, text } })?;
        merged.header.asides.undo.push(aside);
        merged.header.asides.play_on(merged.header.cursor);
        writes.extend(
            merged.header.take_expired().into_iter().map(|part| (self.id.part_key(&part.name), None)),
        );
        merged.write_head(writes);
        *self = merged;
        Ok(())
    }

    /// The journal that an undo, or else a redo, would lead to from here.
    pub(in crate::save) fn aside(&self, undo: bool) -> Option<&Aside> {
        let asides = &self.header.asides;
        if undo { &asides.undo } else { &asides.redo }.last().filter(|aside| aside.at == self.cursor())
    }

    /// Whether an undo would take back a whole merge.
    pub fn is_just_merged(&self) -> bool {
        self.aside(true).is_some()
    }

    /// Undoes or redoes a merge, if one is next. Says whether one was.
    pub(super) fn step_aside(&mut self, undo: bool) -> Result<bool, SaveError> {
        let Some(aside) = self.aside(undo) else { return Ok(false) };
        let head = Head::parse(&self.vault.part(&self.id, &aside.head)?.text)?;
        let (mut book, back, writes) = self.go_over_to(head)?;
        let asides = &mut book.header.asides;
        let (from, to) =
            if undo { (&mut asides.undo, &mut asides.redo) } else { (&mut asides.redo, &mut asides.undo) };
        from.pop();
        to.push(back);
        book.writer = self.writer.take();
        book.write_head(writes);
        *self = book;
        Ok(true)
    }

    /// This campaign with the journal of another head, the way back, and the write that this needs. Nothing is stored.
    fn go_over_to(&self, Head { header: other, body }: Head) -> Result<(Self, Aside, Writes), SaveError> {
        let mut header = self.header.clone();
        (header.index, header.cursor, header.played) = (other.index, other.cursor, other.played);
        header.withdrawn = other.withdrawn;
        let mut book = Self::of_head(&self.vault, &self.id, Head { header, body })?;
        book.lines = Part { version: VERSION, text: book.tail_lines() };

        let (sealed, mut writes) =
            (self.vault.get(&self.id.head_key()).ok_or(SaveError::Missing)?, Writes::new());
        let head = self.vault.put_part(&self.id, Kind::Aside, &sealed, &mut writes)?;
        let index = book.header.index.clone();
        let needed: BTreeSet<&String> = book.index.names().chain([&index]).collect();
        book.header.retired.retain(|part| !needed.contains(&part.name));
        // Snapshots come and go as pages are added, so those that both have are named too.
        let own = self.index.names().chain([&self.header.index]);
        let parts: Vec<String> =
            own.filter(|name| !Kind::Page.has(name) || !needed.contains(name)).cloned().collect();
        parts
            .iter()
            .chain([&head])
            .filter(|name| !needed.contains(name))
            .for_each(|name| book.header.retire(name));
        let aside = Aside { at: book.cursor(), head, parts };
        Ok((book, aside, writes))
    }
}

//! Replaying the journal for a correction. It goes a page at a time, so that a screen can paint on the way.

use super::Book;
use crate::campaign::{Correction, Entry, Refusal, Revised, Reviser, Sequels, first_to_replay};
use crate::save::SaveError;
use std::ops::Range;
use std::rc::Rc;

/// What a correction would change, or why it cannot be made.
pub type Verdict = Result<Revised, Refusal>;

/// The played entries that a replay needs. A correction among them reaches further back.
struct Stretch {
    /// The numbers of those that have been gathered.
    gathered: Range<u32>,
    needed: u32,
    /// Newest first.
    pages: Vec<Rc<Vec<Entry>>>,
}

impl Stretch {
    fn new(book: &Book, needed: u32) -> Self {
        Self { gathered: book.cursor()..book.cursor(), needed, pages: Vec::new() }
    }

    fn is_whole(&self) -> bool {
        self.gathered.start <= self.needed
    }

    /// Gathers one more page, and shows its entries to `meet`, newest first.
    fn go_back(&mut self, book: &mut Book, meet: &mut dyn FnMut(&Entry)) -> Result<(), SaveError> {
        let from = self.gathered.start;
        let page = book.page(from - 1)?;
        for entry in page.iter().rev().filter(|entry| entry.number < from) {
            if !self.is_whole() {
                self.gathered.start = entry.number;
                self.needed = first_to_replay(self.needed, entry).max(book.origin());
                meet(entry);
            }
        }
        self.pages.push(page);
        if self.gathered.start < from { Ok(()) } else { Err(SaveError::Damaged) }
    }

    fn within<'a>(&self, page: &'a [Entry]) -> impl Iterator<Item = &'a Entry> {
        page.iter().filter(|entry| self.gathered.contains(&entry.number))
    }
}

/// The correction that a book was last asked about, and how far it has come with it.
pub(super) struct Revision {
    correction: Correction,
    /// That of the journal which it is true of.
    seal: String,
    stage: Stage,
}

enum Stage {
    Gathering(Stretch, Sequels),
    Replaying(Stretch, Box<Reviser>),
    Done(Box<Verdict>),
}

impl Book {
    /// Works out what a correction would change, without making it.
    pub fn revise(&mut self, correction: &Correction) -> Result<Verdict, SaveError> {
        loop {
            if let Some(verdict) = self.revise_further(correction)? {
                return Ok(verdict);
            }
        }
    }

    /// Does one more page of [`Self::revise`], and gives its verdict once there is one. The book keeps the work, so
    /// a correction that has been previewed is made with no second replay.
    pub fn revise_further(&mut self, correction: &Correction) -> Result<Option<Verdict>, SaveError> {
        if !(self.origin()..self.cursor()).contains(&correction.entry) {
            return Ok(Some(Err(Refusal::NotCorrectable)));
        }
        let known = self.revision.take().filter(|it| it.seal == self.seal && it.correction == *correction);
        let mut revision = known.unwrap_or_else(|| Revision {
            correction: correction.clone(),
            seal: self.seal.clone(),
            stage: Stage::Gathering(Stretch::new(self, correction.entry), Sequels::default()),
        });
        revision.stage = self.next_stage(revision.stage, correction)?;
        let verdict = if let Stage::Done(verdict) = &revision.stage { Some(*verdict.clone()) } else { None };
        self.revision = Some(revision);
        Ok(verdict)
    }

    /// Frees what a correction that is given up has gathered.
    pub fn drop_revision(&mut self) {
        self.revision = None;
    }

    fn next_stage(&mut self, stage: Stage, correction: &Correction) -> Result<Stage, SaveError> {
        Ok(match stage {
            Stage::Gathering(stretch, sequels) if stretch.is_whole() => {
                let reviser =
                    Reviser::new(self.state_at(stretch.gathered.start)?, sequels, correction.clone());
                Stage::Replaying(stretch, reviser.into())
            }
            Stage::Gathering(mut stretch, mut sequels) => {
                stretch.go_back(self, &mut |entry| sequels.meet(entry))?;
                Stage::Gathering(stretch, sequels)
            }
            Stage::Replaying(mut stretch, mut reviser) => {
                let Some(page) = stretch.pages.pop() else { return Ok(Stage::Done(reviser.finish().into())) };
                let taken = stretch.within(&page).try_for_each(|entry| reviser.take(entry));
                match taken {
                    Ok(()) => Stage::Replaying(stretch, reviser),
                    Err(refusal) => Stage::Done(Err(refusal).into()),
                }
            }
            done @ Stage::Done(_) => done,
        })
    }

    /// The played entries from this number on, or from as far back as the corrections among them reach.
    /// Returns the number of the first.
    pub(in crate::save) fn for_replay(&mut self, needed: u32) -> Result<(u32, Vec<Entry>), SaveError> {
        let mut stretch = Stretch::new(self, needed);
        while !stretch.is_whole() {
            stretch.go_back(self, &mut |_| {})?;
        }
        let entries = stretch.pages.iter().rev().flat_map(|page| stretch.within(page)).cloned().collect();
        Ok((stretch.gathered.start, entries))
    }
}

//! An open campaign. Its journal is its save: each action is stored before it returns.

use super::head::{self, Label, head_key};
use super::index::{self, Index, PAGE, PAGE_BYTES, Snapshot, TEXT};
use super::{SaveError, Vault, Writes};
use crate::campaign::{self, Action, Correction, Entry, Event, Refusal, Revised, Stamp, State};
use crate::rules::TextId;
use std::rc::Rc;

/// How many sealed pages stay unpacked in memory.
const CACHED_PAGES: usize = 16;

pub struct Book {
    vault: Vault,
    volume: String,
    label: Label,
    index: Index,
    /// The entries in the head, and their lines.
    tail: Rc<Vec<Entry>>,
    lines: String,
    /// The first line of the head as this book last saw it.
    seal: String,
    state: State,
    last: Option<Entry>,
    /// The state at the start of the page that was last folded.
    base: Option<Snapshot>,
    pages: Vec<(String, Rc<Vec<Entry>>)>,
}

impl Book {
    /// Stores a new campaign that starts from `state`.
    pub fn create(vault: &Vault, volume: &str, label: Label, state: State) -> Result<Self, SaveError> {
        Ok(Self::import(vault, volume, label.clone(), Snapshot { n: label.cursor, state }, &[], &[]))
    }

    /// Stores a whole journal at once, with the texts that its sheets name. Open it anew to honour an earlier cursor.
    pub(super) fn import(
        vault: &Vault,
        volume: &str,
        mut label: Label,
        origin: Snapshot,
        entries: &[Entry],
        texts: &[String],
    ) -> Self {
        let mut writes = Writes::new();
        let mut index = Index { tail: origin.n, ..Index::default() };
        let (mut state, mut lines, mut snapshots) = (origin.state.clone(), String::new(), vec![origin]);
        for entry in entries {
            entry.events.iter().for_each(|event| state.evolve(event));
            lines += &index::line(entry);
            if lines.len() >= PAGE_BYTES {
                index.pages.push((
                    index.tail,
                    vault.put_part(volume, PAGE, &std::mem::take(&mut lines), &mut writes),
                ));
                index.tail = entry.number + 1;
                snapshots.push(Snapshot { n: index.tail, state: state.clone() });
                snapshots.retain(|snapshot| index.keeps(snapshot.n));
            }
        }
        snapshots.iter().for_each(|snapshot| index.add_snapshot(vault, volume, snapshot, &mut writes));
        texts.iter().for_each(|text| drop(vault.put_part(volume, TEXT, text, &mut writes)));
        label.index = index.replace(vault, volume, (&Index::default(), ""), &mut writes);
        let tail = entries.iter().filter(|entry| entry.number >= index.tail).cloned().collect();
        let mut book = Self::new(vault, volume, label, index, tail, lines);
        (book.state, book.last) = (state, entries.last().cloned());
        book.write_head(writes);
        book
    }

    /// Folds the stored events onto a snapshot. No rule runs, so a mended rule never changes an old campaign.
    pub fn open(vault: &Vault, volume: &str) -> Result<Self, SaveError> {
        let text = vault.get(&head_key(volume)).ok_or(SaveError::Missing)?;
        let (label, lines) = head::parse(&text)?;
        let index: Index = serde_json::from_str(&vault.part(volume, &label.index)?)?;
        let tail = index::entries(lines, index.tail)?;
        let mut book = Self::new(vault, volume, label, index, tail, lines.into());
        book.seal = first_line(&text);
        if !(book.origin()..=book.end()).contains(&book.cursor()) {
            return Err(SaveError::Damaged);
        }
        book.stand_at(book.cursor())?;
        Ok(book)
    }

    fn new(vault: &Vault, volume: &str, label: Label, index: Index, tail: Vec<Entry>, lines: String) -> Self {
        Self {
            vault: vault.clone(),
            volume: volume.into(),
            tail: Rc::new(tail),
            seal: String::new(),
            state: State::new(label.system),
            last: None,
            base: None,
            pages: Vec::new(),
            lines,
            label,
            index,
        }
    }

    /// Takes the state as it was before the entry with this number.
    fn stand_at(&mut self, cursor: u32) -> Result<(), SaveError> {
        // A page that cannot be read costs only the wording of its entry, where a snapshot has the state.
        let last =
            self.entries(cursor.saturating_sub(1).max(self.origin()), cursor).unwrap_or_default().pop();
        (self.state, self.last, self.label.cursor) = (self.state_at(cursor)?, last, cursor);
        Ok(())
    }

    /// Whether another tab has written since this book last read or wrote.
    pub fn is_stale(&self) -> bool {
        self.vault.get(&head_key(&self.volume)).is_none_or(|text| !text.starts_with(&self.seal))
    }

    pub fn volume(&self) -> &str {
        &self.volume
    }

    pub fn label(&self) -> &Label {
        &self.label
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// The entry just before the cursor.
    pub fn last(&self) -> Option<&Entry> {
        self.last.as_ref()
    }

    /// The number of the first entry.
    pub fn origin(&self) -> u32 {
        self.index.origin()
    }

    /// The number that the next entry will have.
    pub fn cursor(&self) -> u32 {
        self.label.cursor
    }

    /// The number after the last entry, undone ones included.
    pub fn end(&self) -> u32 {
        self.index.tail.saturating_add(self.tail.len() as u32)
    }

    pub fn stamp(&self, seed: u32) -> Stamp {
        Stamp { number: self.cursor(), seed }
    }

    /// Decides an action, and stores it unless it is refused.
    pub fn act(&mut self, action: Action, seed: u32, time: u32) -> Result<Result<(), Refusal>, SaveError> {
        let events = match &action {
            Action::Correct(correction) => {
                self.revise(correction)?.map(|revised| vec![Event::Rewritten(Box::new(revised.rewrite))])
            }
            action => campaign::decide(&self.state, action, self.stamp(seed)),
        };
        let mut writes = Writes::new();
        let old_index = if events.is_ok() { self.drop_undone(&mut writes)? } else { None };
        Ok(events.map(|events| self.append(action, events, (seed, time), old_index, writes)))
    }

    /// As [`Self::act`], for deeds alone and with nothing undone, so that it never reads the save back.
    pub fn play_on(
        &mut self,
        action: Action,
        seed: u32,
        time: u32,
    ) -> Result<Result<(), Refusal>, SaveError> {
        if self.cursor() != self.end() || self.is_stale() {
            return Err(SaveError::Missing);
        }
        let events =
            campaign::foresee_deeds(&self.state, &action, self.stamp(seed)).map(|(events, _)| events);
        Ok(events.map(|events| self.append(action, events, (seed, time), None, Writes::new())))
    }

    fn append(
        &mut self,
        action: Action,
        events: Vec<Event>,
        (seed, time): (u32, u32),
        mut old_index: Option<Index>,
        mut writes: Writes,
    ) {
        let stamp = self.stamp(seed);
        let entry = Entry::record(&mut self.state, stamp, time, action, events);
        self.lines += &index::line(&entry);
        self.last = Some(entry.clone());
        Rc::make_mut(&mut self.tail).push(entry);
        (self.label.cursor, self.label.played) = (self.end(), time);
        if self.lines.len() >= PAGE_BYTES {
            old_index.get_or_insert_with(|| self.index.clone());
            let name = self.vault.put_part(&self.volume, PAGE, &std::mem::take(&mut self.lines), &mut writes);
            self.index.pages.push((self.index.tail, name.clone()));
            self.index.tail = self.cursor();
            let page = std::mem::take(&mut self.tail);
            self.remember(name, page);
            let snapshot = Snapshot { n: self.cursor(), state: self.state.clone() };
            self.index.add_snapshot(&self.vault, &self.volume, &snapshot, &mut writes);
        }
        if let Some(old) = old_index {
            self.label.index =
                self.index.replace(&self.vault, &self.volume, (&old, &self.label.index), &mut writes);
        }
        self.write_head(writes);
    }

    /// Forgets what was undone. Where that reopens a sealed page, returns the index as it was.
    fn drop_undone(&mut self, writes: &mut Writes) -> Result<Option<Index>, SaveError> {
        let (cursor, first) = (self.cursor(), self.index.page_of(self.cursor()));
        if cursor == self.end() {
            return Ok(None);
        }
        let snapshot = Snapshot { n: first, state: self.state_at(first)? };
        let kept = self.entries(first, cursor)?;
        self.lines = kept.iter().map(index::line).collect();
        self.tail = Rc::new(kept);
        if first == self.index.tail {
            return Ok(None);
        }
        let old = self.index.clone();
        self.index.pages.retain(|(number, _)| *number < first);
        self.index.snapshots.retain(|(number, _)| *number <= first);
        self.index.tail = first;
        self.index.add_snapshot(&self.vault, &self.volume, &snapshot, writes);
        Ok(Some(old))
    }

    /// Moves the cursor back one entry. Says whether there was one.
    pub fn undo(&mut self) -> Result<bool, SaveError> {
        self.move_to(self.cursor().checked_sub(1))
    }

    pub fn redo(&mut self) -> Result<bool, SaveError> {
        self.move_to(self.cursor().checked_add(1))
    }

    fn move_to(&mut self, cursor: Option<u32>) -> Result<bool, SaveError> {
        let Some(cursor) = cursor.filter(|cursor| (self.origin()..=self.end()).contains(cursor)) else {
            return Ok(false);
        };
        self.stand_at(cursor)?;
        self.write_head(Writes::new());
        Ok(true)
    }

    fn write_head(&mut self, mut writes: Writes) {
        let head = self.label.next_head(&self.volume, &self.lines);
        self.seal = first_line(head.1.as_deref().unwrap_or_default());
        writes.push(head);
        self.vault.commit(writes);
    }

    /// Works out what a correction would change, without making it.
    pub fn revise(&mut self, correction: &Correction) -> Result<Result<Revised, Refusal>, SaveError> {
        if !(self.origin()..self.cursor()).contains(&correction.entry) {
            return Ok(Err(Refusal::NotCorrectable));
        }
        let (mut first, mut entries) = (self.cursor(), Vec::new());
        let mut needed = correction.entry;
        while needed < first {
            let earlier = self.entries(needed, first)?;
            first = needed;
            needed = earlier.iter().fold(first, campaign::first_to_replay).max(self.origin());
            entries.splice(..0, earlier);
        }
        Ok(campaign::revise(self.state_at(first)?, &entries, correction))
    }

    /// The state before the entry with this number.
    pub fn state_at(&mut self, number: u32) -> Result<State, SaveError> {
        let first = self.index.page_of(number);
        let mut state = match &self.base {
            Some(base) if base.n == first => base.state.clone(),
            _ => {
                let (_, name) =
                    self.index.snapshots.iter().rfind(|(at, _)| *at <= first).ok_or(SaveError::Damaged)?;
                let Snapshot { n, mut state } = serde_json::from_str(&self.vault.part(&self.volume, name)?)?;
                self.fold(&mut state, n, first)?;
                self.base = Some(Snapshot { n: first, state: state.clone() });
                state
            }
        };
        self.fold(&mut state, first, number)?;
        Ok(state)
    }

    fn fold(&mut self, state: &mut State, from: u32, to: u32) -> Result<(), SaveError> {
        self.visit(from, to, &mut |entry| entry.events.iter().for_each(|event| state.evolve(event)))
    }

    /// The entries numbered `from` up to but not including `to`.
    pub fn entries(&mut self, from: u32, to: u32) -> Result<Vec<Entry>, SaveError> {
        let mut entries = Vec::new();
        self.visit(from, to, &mut |entry| entries.push(entry.clone()))?;
        Ok(entries)
    }

    fn visit(&mut self, mut from: u32, to: u32, visit: &mut dyn FnMut(&Entry)) -> Result<(), SaveError> {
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

    /// The page that has the entry with this number.
    pub fn page(&mut self, number: u32) -> Result<Rc<Vec<Entry>>, SaveError> {
        let first = self.index.page_of(number);
        let Some((_, name)) = self.index.pages.iter().rfind(|(at, _)| *at == first) else {
            return Ok(self.tail.clone());
        };
        if let Some((_, page)) = self.pages.iter().find(|(cached, _)| cached == name) {
            return Ok(page.clone());
        }
        let page = Rc::new(index::entries(&self.vault.part(&self.volume, name)?, first)?);
        self.remember(name.clone(), page.clone());
        Ok(page)
    }

    fn remember(&mut self, name: String, page: Rc<Vec<Entry>>) {
        self.pages.insert(0, (name, page));
        self.pages.truncate(CACHED_PAGES);
    }

    /// Every entry as it is stored, one a line, a page at a time.
    pub(super) fn stored_lines(&self) -> impl Iterator<Item = Result<String, SaveError>> {
        self.index
            .pages
            .iter()
            .map(|(_, name)| self.vault.part(&self.volume, name))
            .chain([Ok(self.lines.clone())])
    }

    /// Stores a creature's notes or stat block once, however many sheets name it.
    pub fn keep_text(&self, text: &str) -> TextId {
        let mut writes = Writes::new();
        let id = if text.trim().is_empty() {
            TextId::new()
        } else {
            self.vault.put_part(&self.volume, TEXT, text, &mut writes)
        };
        self.vault.commit(writes);
        id
    }

    pub fn text(&self, id: &str) -> Result<String, SaveError> {
        if id.is_empty() { Ok(String::new()) } else { self.vault.part(&self.volume, id) }
    }
}

fn first_line(text: &str) -> String {
    text.lines().next().unwrap_or_default().into()
}

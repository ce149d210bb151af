//! An open campaign. Its journal is its save: each action is stored before it returns.

mod reading;
mod writing;

use super::head::{self, Label, head_key};
use super::index::{self, Index, PAGE, PAGE_BYTES, Snapshot, TEXT};
use super::{SaveError, Vault, Writes};
use crate::campaign::{Entry, Stamp, State};
use crate::rules::TextId;
use std::rc::Rc;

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
    pub fn create(vault: &Vault, volume: &str, label: Label, state: State) -> Self {
        Self::import(vault, volume, label.clone(), Snapshot { n: label.cursor, state }, &[], &[])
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
        !self.vault.starts_with(&head_key(&self.volume), &self.seal)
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

//! An open campaign. Its journal is its save: each action is stored before it returns.

mod merging;
mod reading;
mod revising;
mod writing;

use super::head::{Head, Header};
use super::index::{self, Index, Sealing, Snapshot};
use super::part::{Kind, Part};
use super::seal::json;
use super::writers::Writer;
use super::{SaveError, SaveId, Vault, Writes};
use crate::campaign::{Entry, State};
use crate::format::VERSION;
use reading::Page;
use revising::Revision;
use std::rc::Rc;

pub struct Book {
    vault: Vault,
    id: SaveId,
    header: Header,
    index: Index,
    /// The entries in the head.
    tail: Rc<Vec<Entry>>,
    /// Their lines. Those of an older format are made anew at the first write, so that opening stays quick.
    lines: Part,
    /// The first line of the head as this book last saw it.
    seal: String,
    state: State,
    last: Option<Entry>,
    /// The state at the start of the page that was last folded.
    base: Option<Snapshot>,
    cached: Vec<Page>,
    revision: Option<Revision>,
    /// Who makes the next write.
    writer: Option<Writer>,
}

impl Book {
    /// Stores a new campaign that starts from `state`.
    pub fn create(vault: &Vault, id: &SaveId, mut header: Header, state: State) -> Self {
        let (origin, mut writes) = (Snapshot { n: header.cursor, state }, Writes::new());
        let name = vault.put_small_part(id, Kind::Snapshot, &json(&origin), &mut writes);
        let snapshots = vec![index::Listed { n: origin.n, name }];
        let index = Index { pages: Vec::new(), snapshots, tail: origin.n };
        header.index = vault.put_small_part(id, Kind::Index, &json(&index), &mut writes);
        let body = Part { version: VERSION, text: String::new() };
        let mut book = Self::new(vault, id, Head { header, body }, index, Vec::new());
        book.state = origin.state;
        book.write_head(writes);
        book
    }

    /// Stores a whole journal at once, with the texts that its sheets name.
    pub(super) fn import(
        vault: &Vault,
        id: &SaveId,
        mut header: Header,
        origin: Snapshot,
        entries: &[Entry],
        texts: &[String],
    ) -> Result<Self, SaveError> {
        let empty = Index { tail: origin.n, ..Index::default() };
        let mut sealing = Sealing::new(vault, id, &empty);
        sealing.add_snapshot(&origin)?;
        let lines = sealing.add_entries(origin.state, &mut entries.iter())?;
        let (_, mut writes) = sealing.finish(&mut header);
        for text in texts {
            vault.put_part(id, Kind::Text, text, &mut writes)?;
        }
        writes.push((id.head_key(), Some(header.seal_next(&lines))));
        vault.commit(writes);
        Self::open(vault, id)
    }

    /// Folds the stored events onto a snapshot. No rule runs, so a mended rule never changes an old campaign.
    pub fn open(vault: &Vault, id: &SaveId) -> Result<Self, SaveError> {
        let sealed = vault.get(&id.head_key()).ok_or(SaveError::Missing)?;
        let book = Self::of_head(vault, id, Head::parse(&sealed)?)?;
        Ok(Self { seal: first_line(&sealed), ..book })
    }

    fn of_head(vault: &Vault, id: &SaveId, head: Head) -> Result<Self, SaveError> {
        let index: Index = serde_json::from_str(&vault.part(id, &head.header.index)?.text)?;
        let tail = index::entries(&head.body, index.tail, head.header.system)?;
        let mut book = Self::new(vault, id, head, index, tail);
        if !(book.origin()..=book.end()).contains(&book.cursor()) {
            return Err(SaveError::Damaged);
        }
        book.stand_at(book.cursor())?;
        Ok(book)
    }

    fn new(vault: &Vault, id: &SaveId, Head { header, body }: Head, index: Index, tail: Vec<Entry>) -> Self {
        Self {
            vault: vault.clone(),
            id: id.clone(),
            tail: Rc::new(tail),
            lines: body,
            seal: String::new(),
            state: State::new(header.system),
            last: None,
            base: None,
            cached: Vec::new(),
            revision: None,
            writer: None,
            header,
            index,
        }
    }

    /// Takes the state as it was before the entry with this number.
    fn stand_at(&mut self, cursor: u32) -> Result<(), SaveError> {
        // A page that cannot be read costs only the wording of its entry, where a snapshot has the state.
        let last =
            self.entries(cursor.saturating_sub(1).max(self.origin()), cursor).unwrap_or_default().pop();
        (self.state, self.last, self.header.cursor) = (self.state_at(cursor)?, last, cursor);
        Ok(())
    }

    /// Whether another tab has written since this book last read or wrote.
    pub fn is_stale(&self) -> bool {
        !self.vault.starts_with(&self.id.head_key(), &self.seal)
    }

    pub fn id(&self) -> &SaveId {
        &self.id
    }

    pub(super) fn vault(&self) -> &Vault {
        &self.vault
    }

    pub(super) fn seal(&self) -> &str {
        &self.seal
    }

    /// The names of its sealed pages.
    pub(super) fn pages(&self) -> impl Iterator<Item = &String> {
        self.index.pages.iter().map(|page| &page.name)
    }

    pub fn can_undo(&self) -> bool {
        self.cursor() > self.origin() || self.aside(true).is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.cursor() < self.end() || self.aside(false).is_some()
    }

    pub fn header(&self) -> &Header {
        &self.header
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
        self.header.cursor
    }

    /// The number after the last entry, undone ones included.
    pub fn end(&self) -> u32 {
        self.index.tail.saturating_add(self.tail.len() as u32)
    }
}

fn first_line(text: &str) -> String {
    text.lines().next().unwrap_or_default().into()
}

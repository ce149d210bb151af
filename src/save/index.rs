//! A campaign's sealed pages and snapshots, and the list of them.

use super::part::{Kind, Part};
use super::seal::json;
use super::{Header, SaveError, SaveId, Vault, Writes};
use crate::campaign::{Entry, State};
use crate::format::{Migrate, VERSION};
use crate::rules::System;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// A page is sealed once it holds this many bytes.
pub(super) const PAGE_BYTES: usize = 24 << 10;
/// A snapshot is kept for so many of the latest pages, and for one in so many of the rest.
const RECENT: usize = 12;
const SPARSE: usize = 64;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Index {
    pub pages: Vec<Listed>,
    /// The first is the state before any entry.
    pub snapshots: Vec<Listed>,
    /// The number of the first entry that is in the head.
    pub tail: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Listed {
    /// The number of a page's first entry, or of the first entry after a snapshot.
    pub n: u32,
    pub name: String,
}

/// A state, and the number of the first entry after it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Snapshot {
    pub n: u32,
    pub state: State,
}

impl Snapshot {
    pub fn read(part: &Part) -> Result<Self, SaveError> {
        let mut snapshot: Self = serde_json::from_str(&part.text)?;
        snapshot.state.migrate(part.version, snapshot.state.system());
        Ok(snapshot)
    }
}

impl Index {
    pub fn origin(&self) -> u32 {
        self.snapshots.first().map_or(self.tail, |snapshot| snapshot.n)
    }

    /// The sealed page that has this entry. With none, the head has it.
    pub fn page(&self, number: u32) -> Option<&Listed> {
        self.pages.iter().rfind(|page| page.n <= number).filter(|_| number < self.tail)
    }

    /// The number of the first entry of the page that has this one.
    pub fn page_of(&self, number: u32) -> u32 {
        self.page(number).map_or(self.tail, |page| page.n)
    }

    /// Whether the snapshot before this entry is one to keep.
    pub fn keeps(&self, number: u32) -> bool {
        let page = self.pages.partition_point(|page| page.n < number);
        page.is_multiple_of(SPARSE) || page + RECENT >= self.pages.len()
    }

    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.pages.iter().chain(&self.snapshots).map(|listed| &listed.name)
    }
}

/// A change to a campaign's sealed parts. Nothing is stored until its writes are committed.
pub(super) struct Sealing<'a> {
    vault: &'a Vault,
    id: &'a SaveId,
    old: &'a Index,
    pub index: Index,
    pub writes: Writes,
}

impl<'a> Sealing<'a> {
    pub fn new(vault: &'a Vault, id: &'a SaveId, old: &'a Index) -> Self {
        Self { vault, id, old, index: old.clone(), writes: Writes::new() }
    }

    /// Seals the entries of the head, up to but not including `end`.
    pub fn add_page(&mut self, lines: &str, end: u32) -> Result<(), SaveError> {
        let name = self.vault.put_part(self.id, Kind::Page, lines, &mut self.writes)?;
        self.index.pages.push(Listed { n: self.index.tail, name });
        self.index.tail = end;
        Ok(())
    }

    /// Seals as many pages as the entries fill, which start from `state`. Returns the lines that are left for the head.
    pub fn add_entries(
        &mut self,
        mut state: State,
        entries: &mut dyn Iterator<Item = &Entry>,
    ) -> Result<String, SaveError> {
        let (mut lines, mut snapshots) = (String::new(), Vec::new());
        for entry in entries {
            state.evolve_all(&entry.events);
            lines += &line(entry);
            if lines.len() >= PAGE_BYTES {
                self.add_page(&std::mem::take(&mut lines), entry.number + 1)?;
                snapshots.push(Snapshot { n: self.index.tail, state: state.clone() });
                snapshots.retain(|snapshot| self.index.keeps(snapshot.n));
            }
        }
        snapshots.iter().try_for_each(|snapshot| self.add_snapshot(snapshot))?;
        Ok(lines)
    }

    pub fn add_snapshot(&mut self, snapshot: &Snapshot) -> Result<(), SaveError> {
        if self.index.snapshots.last().is_none_or(|last| last.n < snapshot.n) {
            let name = self.vault.put_part(self.id, Kind::Snapshot, &json(snapshot), &mut self.writes)?;
            self.index.snapshots.push(Listed { n: snapshot.n, name });
        }
        Ok(())
    }

    /// Drops the page that starts at this snapshot, and all after it, so that the head starts there.
    pub fn reopen(&mut self, snapshot: &Snapshot) -> Result<(), SaveError> {
        self.index.pages.retain(|page| page.n < snapshot.n);
        self.index.snapshots.retain(|kept| kept.n <= snapshot.n);
        self.index.tail = snapshot.n;
        self.add_snapshot(snapshot)
    }

    /// Names the new index in the header. Retires what only the old one needed, and removes what was retired long ago.
    pub fn finish(self, header: &mut Header) -> (Index, Writes) {
        let Self { vault, id, old, mut index, mut writes } = self;
        let snapshots = std::mem::take(&mut index.snapshots);
        index.snapshots = snapshots.into_iter().filter(|snapshot| index.keeps(snapshot.n)).collect();
        let name = vault.put_small_part(id, Kind::Index, &json(&index), &mut writes);
        let needed: BTreeSet<&String> = index.names().chain([&name]).collect();
        header.retired.retain(|part| !needed.contains(&part.name));
        writes.extend(header.take_expired().into_iter().map(|part| (id.part_key(&part.name), None)));
        let old_name = std::mem::replace(&mut header.index, name.clone());
        old.names()
            .chain([&old_name])
            .filter(|name| !needed.contains(name))
            .for_each(|name| header.retire(name));
        (index, writes)
    }
}

/// Reads one entry a line, which must be numbered from `first` on.
pub(super) fn entries(lines: &Part, first: u32, system: System) -> Result<Vec<Entry>, SaveError> {
    let entries = read_lines(lines, system)?;
    if is_numbered(&entries, first) { Ok(entries) } else { Err(SaveError::Damaged) }
}

/// The same entries in today's format.
pub(super) fn current_lines(lines: Part, system: System) -> Result<String, SaveError> {
    if lines.version == VERSION {
        return Ok(lines.text);
    }
    Ok(read_lines(&lines, system)?.iter().map(line).collect())
}

fn read_lines(lines: &Part, system: System) -> Result<Vec<Entry>, SaveError> {
    let mut entries: Vec<Entry> = lines.text.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
    entries.iter_mut().for_each(|entry| entry.migrate(lines.version, system));
    Ok(entries)
}

pub(super) fn is_numbered(entries: &[Entry], first: u32) -> bool {
    entries.iter().zip(u64::from(first)..).all(|(entry, number)| u64::from(entry.number) == number)
}

pub(super) fn line(entry: &Entry) -> String {
    json(entry) + "\n"
}

//! Merging another copy of a campaign into the one on this device. It is worked out first, and stored on the GM's word.

use super::{Book, SaveError, SaveId, Vault, Writes};
use crate::campaign::{self, Relation, Report, Twice, combine_notes, differences};
use crate::rules::TextId;
use serde::{Deserialize, Serialize};

/// What a merge would do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Merge {
    pub id: SaveId,
    pub relation: Relation,
    pub report: Report,
    /// How the table would change, as rows of: what, before, after.
    pub changes: Vec<[String; 3]>,
    /// The first line of the head that it was worked out from.
    seal: String,
    writes: Writes,
}

impl Merge {
    /// The journals start alike, and first differ at the entry `parting`.
    pub(super) fn of(here: &Book, there: &mut Book, parting: u32, twice: Twice) -> Result<Self, SaveError> {
        let draft = here.vault().draft();
        let mut book = Book::open(&draft, here.id())?;
        let mut first = parting.min(book.cursor()).min(there.cursor());
        let (ours, theirs) = (book.for_replay(first)?, there.for_replay(first)?);
        // A correction that reaches back does so through entries that both have.
        first = first.min(ours.0).min(theirs.0);
        let (ours, theirs) = (book.branch(first, ours.1)?, there.branch(first, theirs.1)?);
        let relation = ours.relation_to(&theirs);
        let (entries, report) = match relation {
            Relation::Same | Relation::Behind => (None, Report::default()),
            Relation::Ahead => (Some(theirs.into_entries()), Report::default()),
            Relation::Diverged => {
                let state = book.state_at(first)?;
                let keeper = |names: [&TextId; 3]| {
                    let [seen, others, own] =
                        names.map(|name| book.text(name).or_else(|_| there.text(name)).ok());
                    Some(book.keep_text(&combine_notes([&seen?, &others?, &own?])?))
                };
                let (entries, report) = campaign::merge(&state, ours, theirs, twice, &keeper);
                (Some(entries), report)
            }
        };
        if let Some(entries) = entries {
            book.take_merged(first, &entries, there)?;
        }
        Ok(Self {
            id: here.id().clone(),
            relation,
            report,
            changes: differences(here.state(), book.state()),
            seal: here.seal().into(),
            writes: draft.into_waiting(),
        })
    }

    /// Whether the other copy has anything for this one.
    pub fn has_news(&self) -> bool {
        matches!(self.relation, Relation::Ahead | Relation::Diverged)
    }

    pub(super) fn store(&self, vault: &Vault) -> Result<(), SaveError> {
        if !vault.starts_with(&self.id.head_key(), &self.seal) {
            return Err(SaveError::PlayedSince);
        }
        vault.commit(self.writes.clone());
        Ok(())
    }
}

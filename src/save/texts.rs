//! A creature's notes and stat block. A campaign stores each text once, and its sheets only name them.

use super::part::Kind;
use super::{Book, SaveError, Writes};
use crate::campaign::{combine_edits, combine_notes};
use crate::rules::vocabulary::is_default;
use crate::rules::{Field, Refusal, Sheet, SheetDraft, System, TextId, limits};
use serde::{Deserialize, Serialize};

/// A sheet together with its long texts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SheetWithTexts {
    pub sheet: Sheet,
    #[serde(skip_serializing_if = "is_default")]
    pub notes: String,
    #[serde(skip_serializing_if = "is_default")]
    pub block: String,
}

impl SheetWithTexts {
    /// The valid sheet of a draft, with the draft's texts.
    pub fn of(sheet: Sheet, draft: &SheetDraft) -> Self {
        Self {
            sheet,
            notes: draft.get(Field::Notes).trim().into(),
            block: draft.get(Field::Block).trim_end().into(),
        }
    }

    pub fn draft(&self, system: System) -> SheetDraft {
        let mut draft = SheetDraft::of(&self.sheet, system);
        draft.set(Field::Notes, &self.notes);
        draft.set(Field::Block, &self.block);
        draft
    }

    /// Changes each field, attack, trait, counter and line of the notes in which `new` differs from `old`. Returns whether that has
    /// replaced a change which was made here since `old`.
    pub fn take_changes(&mut self, old: &Self, new: &Self) -> bool {
        let mut changes = old.sheet.changes_to(&new.sheet);
        let mut replaces = !combine_edits(&mut changes, &old.sheet, &self.sheet).is_empty();
        changes.iter().for_each(|change| self.sheet.apply(change));
        let notes = combine_notes([&old.notes, &self.notes, &new.notes]);
        replaces |= notes.is_none();
        self.notes = notes.unwrap_or_else(|| new.notes.clone());
        if old.block != new.block {
            replaces |= self.block != old.block && self.block != new.block;
            self.block.clone_from(&new.block);
        }
        replaces
    }

    /// Refuses what no form would have made.
    pub(super) fn validate(&self, system: System) -> Result<(), SaveError> {
        let longest = self.notes.chars().count().max(self.block.chars().count());
        let valid = self
            .sheet
            .validate(system)
            .and_then(|()| Refusal::at_most("characters in a text", longest, limits::TEXT));
        let name = || self.sheet.name.chars().take(limits::NAME).collect();
        valid.map_err(|refusal| SaveError::InvalidFoe { name: name(), refusal })
    }
}

impl Book {
    /// Stores a text once, however many sheets name it.
    pub fn keep_text(&self, text: &str) -> TextId {
        if text.trim().is_empty() {
            return TextId::new();
        }
        let mut writes = Writes::new();
        let name = self.vault().put_small_part(self.id(), Kind::Text, text, &mut writes);
        self.vault().commit(writes);
        name
    }

    pub fn text(&self, name: &str) -> Result<String, SaveError> {
        if name.is_empty() { Ok(String::new()) } else { Ok(self.vault().part(self.id(), name)?.text) }
    }

    /// Stores the texts, and returns the sheet that names them.
    pub fn keep_texts(&self, new: &SheetWithTexts) -> Sheet {
        Sheet { notes: self.keep_text(&new.notes), block: self.keep_text(&new.block), ..new.sheet.clone() }
    }

    /// A sheet of this campaign, together with the texts that it names.
    pub fn with_texts(&self, sheet: &Sheet) -> Result<SheetWithTexts, SaveError> {
        Ok(SheetWithTexts {
            notes: self.text(&sheet.notes)?,
            block: self.text(&sheet.block)?,
            sheet: bare(sheet),
        })
    }

    /// A sheet as a form shows it: a text that cannot be read is blank.
    pub fn for_editing(&self, sheet: &Sheet) -> SheetWithTexts {
        let readable = |name| self.text(name).unwrap_or_default();
        SheetWithTexts { notes: readable(&sheet.notes), block: readable(&sheet.block), sheet: bare(sheet) }
    }

    /// The sheet that `old` becomes when its form, first `shown`, is `saved`. A text that was not touched keeps its
    /// name, so one that could not be read is still there when a sound copy turns up.
    pub fn edited(&self, old: &Sheet, shown: &SheetWithTexts, saved: &SheetWithTexts) -> Sheet {
        let keep = |name: &TextId, shown: &str, saved: &str| {
            if shown == saved { name.clone() } else { self.keep_text(saved) }
        };
        Sheet {
            notes: keep(&old.notes, &shown.notes, &saved.notes),
            block: keep(&old.block, &shown.block, &saved.block),
            ..saved.sheet.clone()
        }
    }
}

fn bare(sheet: &Sheet) -> Sheet {
    Sheet { notes: TextId::new(), block: TextId::new(), ..sheet.clone() }
}

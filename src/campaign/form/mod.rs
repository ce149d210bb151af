//! What a correction can change in an action, as a form: its fields, and the action that they come to.

mod actions;
mod attacks;
mod conditions;
mod deeds;
mod filler;

use super::clerk::Clerk;
use super::{Action, Entry, Event, Roll, State, Thrown};
use crate::rules::InputError;
use filler::Filler;
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CorrectionForm {
    /// The state that the entry met. It names the creatures and the locations.
    before: State,
    original: Action,
    thrown: Vec<Thrown>,
    edits: BTreeMap<FieldKey, String>,
}

/// Names a field for as long as the form is open.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FieldKey {
    /// Which deed, creature or roll of the action it belongs to. With none, it stands for all of them.
    item: Option<usize>,
    name: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormField {
    pub key: FieldKey,
    /// The target that it belongs to, where there are several. Empty for what they share.
    pub group: String,
    pub label: String,
    pub control: Control,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Control {
    /// `blank` says what leaving it empty means, where that is allowed.
    Number {
        text: String,
        blank: Option<&'static str>,
        error: Option<InputError>,
    },
    Text(String),
    /// A tap sets the field to `flipped`.
    Switch {
        on: bool,
        flipped: String,
    },
    /// The chosen value, and each value with its label.
    Choice {
        chosen: String,
        options: Vec<(String, String)>,
    },
}

impl CorrectionForm {
    /// The dice that the app rolled for the entry are written out, so that they can be changed.
    pub fn new(before: State, entry: &Entry) -> Self {
        let mut original = entry.action.clone();
        let mut clerk = Clerk::new(&before, entry.stamp());
        clerk.facts = Some(super::facts::Facts::of(entry, entry));
        let possible = clerk.carry_out(&entry.action).is_ok();
        match &mut original {
            Action::Next(rolls) | Action::Hold { rolls, .. } | Action::StepIn { rolls, .. } if possible => {
                let asks = clerk.asks.iter();
                *rolls = asks
                    .map(|ask| Roll { creature: ask.who.id, purpose: ask.purpose, die: ask.die })
                    .collect();
            }
            Action::Start { typed, .. } => {
                let placed = |event: &Event| match event {
                    Event::Placed { who, initiative } => Some((who.id, *initiative)),
                    _ => None,
                };
                *typed = entry.events.iter().filter_map(placed).collect();
            }
            _ => {}
        }
        Self { before, original, thrown: clerk.thrown, edits: BTreeMap::new() }
    }

    pub fn set(&mut self, key: &FieldKey, value: String) {
        self.edits.insert(key.clone(), value);
    }

    pub fn is_edited(&self) -> bool {
        !self.edits.is_empty()
    }

    /// What several targets share comes first, and then what is each one's own.
    pub fn fields(&self) -> Vec<FormField> {
        let mut fields = self.filled().1;
        fields.sort_by_key(|field| !field.group.is_empty());
        fields
    }

    /// The action as the fields have it, unless one of them cannot be read.
    pub fn action(&self) -> Result<Action, InputError> {
        let (action, fields) = self.filled();
        let error =
            |field: FormField| if let Control::Number { error, .. } = field.control { error } else { None };
        fields.into_iter().find_map(error).map_or(Ok(action), Err)
    }

    /// Every edit is made on the original, so that a switch turned back leaves no trace.
    fn filled(&self) -> (Action, Vec<FormField>) {
        let mut action = self.original.clone();
        let mut filler = Filler::new(&self.before, &self.edits, &self.thrown);
        filler.action(&mut action);
        (action, filler.fields)
    }
}

//! A reading as a row of texts. It crosses from the worker so, which spares the page a reader for each of its types.

use super::Reading;
use crate::rules::{Fault, Field, Rank, Side, Stat, Word};

fn fields() -> impl Iterator<Item = Field> {
    use Field::{About, Block, Bypass, Immune, Name, Notes, Resist, Vulnerable};
    [Name, About, Immune, Resist, Vulnerable, Bypass, Notes, Block]
        .into_iter()
        .chain(Stat::ALL.iter().map(|&stat| Field::Stat(stat)))
}

impl Reading {
    /// The side, the rank and whether it is woundable, then each field's text and its doubts.
    pub fn to_cells(&self) -> Vec<String> {
        let draft = &self.draft;
        let woundable = if draft.woundable { "yes" } else { "" };
        let mut cells: Vec<String> = [draft.side.key(), draft.rank.key(), woundable].map(Into::into).into();
        for field in fields() {
            let doubts = self.doubts.iter().filter(|doubt| doubt.field == field);
            let reasons: Vec<&str> = doubts.map(|doubt| doubt.reason.as_str()).collect();
            cells.extend([draft.get(field).into(), reasons.join(" ")]);
        }
        cells
    }

    /// The reading again, without its edition, and with one doubt at most for each field.
    pub fn from_cells(cells: &[String]) -> Self {
        let mut cells = cells.iter();
        let mut next = || cells.next().map_or("", String::as_str);
        let mut reading = Self::new(None, Side::from_key(next()).unwrap_or_default());
        reading.draft.rank = Rank::from_key(next()).unwrap_or_default();
        reading.draft.woundable = !next().is_empty();
        for field in fields() {
            reading.draft.set(field, next());
            let reason = next();
            reading.doubts.extend((!reason.is_empty()).then(|| Fault { field, reason: reason.into() }));
        }
        reading
    }
}

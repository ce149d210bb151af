//! A sheet as it was typed or imported, and the check that makes a valid one of it.

use super::attack::Arsenal;
use super::field::FieldError;
use super::typed_lists::{read_guard, read_stops};
use super::vocabulary::{Word, is_default};
use super::{
    Counter, Evasion, Fault, Field, Guard, InputError, NONABILITY, Rank, Sheet, Side, Stat, System,
    is_invisible, is_nonability, limits, number,
};
use serde::{Deserialize, Serialize};

/// An unchecked sheet. A field without text is open.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SheetDraft {
    fields: Vec<(Field, String)>,
    pub side: Side,
    #[serde(skip_serializing_if = "is_default")]
    pub rank: Rank,
    #[serde(skip_serializing_if = "is_default")]
    pub woundable: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub insubstantial: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub counters: Vec<Counter>,
    #[serde(skip_serializing_if = "is_default")]
    pub arsenal: Arsenal,
    #[serde(skip_serializing_if = "is_default")]
    pub evasion: Evasion,
    #[serde(skip_serializing_if = "is_default")]
    pub no_criticals: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub has_vitals: bool,
}

impl SheetDraft {
    /// The draft of a sheet. Its notes and stat block are stored elsewhere, and left open here.
    pub fn of(sheet: &Sheet, system: System) -> Self {
        let mut draft = Self {
            side: sheet.side,
            rank: sheet.rank,
            woundable: sheet.woundable,
            insubstantial: sheet.insubstantial,
            counters: sheet.counters.clone(),
            arsenal: sheet.arsenal.clone(),
            evasion: sheet.evasion,
            no_criticals: sheet.no_criticals,
            has_vitals: sheet.has_vitals,
            fields: vec![],
        };
        draft.set(Field::Name, &sheet.name);
        draft.set(Field::About, &sheet.about);
        draft.set(Field::Bypass, &sheet.bypass);
        draft.set(Field::Stops, &sheet.stops.iter().map(|kind| kind.key()).collect::<Vec<_>>().join(", "));
        draft.set(Field::Challenge, &sheet.challenge.map(String::from).unwrap_or_default());
        if system == System::Scores {
            draft.set(Field::Stat(Stat::Con), NONABILITY);
        }
        for (stat, value) in sheet.stats.iter() {
            draft.set(Field::Stat(stat), &value.to_string());
        }
        sheet.guards.iter().for_each(|&guard| draft.add_guard(guard));
        draft
    }

    pub fn get(&self, field: Field) -> &str {
        self.fields.iter().find(|(known, _)| *known == field).map_or("", |(_, text)| text)
    }

    pub fn set(&mut self, field: Field, text: &str) {
        self.fields.retain(|(known, _)| *known != field);
        if !text.is_empty() {
            self.fields.push((field, text.to_owned()));
        }
    }

    /// Appends a guard to the list that it belongs in.
    pub fn add_guard(&mut self, guard: Guard) {
        let (field, amount) = match guard {
            Guard::Immune(_) => (Field::Immune, 0),
            Guard::Resist { amount, .. } => (Field::Resist, amount),
            Guard::Vulnerable { amount, .. } => (Field::Vulnerable, amount),
        };
        let mut list = self.get(field).to_owned();
        list += if list.is_empty() { "" } else { ", " };
        list += guard.against().key();
        if amount != 0 {
            list += &format!(" {amount}");
        }
        self.set(field, &list);
    }

    /// Each list of guards that has any: "Resist fire 10, cold 5".
    pub fn guards_in_words(&self) -> Vec<String> {
        let lists = Field::GUARDS.into_iter().filter(|&list| !self.get(list).is_empty());
        lists.map(|list| format!("{} {}", list.label(), self.get(list))).collect()
    }

    /// The valid sheet, without its notes and stat block, or every fault.
    pub fn check(&self, system: System) -> Result<Sheet, Vec<Fault>> {
        let (sheet, faults) = self.read(system);
        if faults.is_empty() { Ok(sheet) } else { Err(faults) }
    }

    /// As much of a sheet as can be read so far, and the faults of the rest.
    pub fn read(&self, system: System) -> (Sheet, Vec<Fault>) {
        let (sheet, mut faults) = self.read_fields(system);
        if !sheet.name.is_empty() && sheet.name.chars().all(is_invisible) {
            faults.insert(0, Fault { field: Field::Name, reason: FieldError::NoName.to_string() });
        }
        if let Some(attack) = self.uncounted_attack() {
            let reason = format!(
                "“{}” uses the counter “{}”, which is gone. Choose its usage.",
                attack.name, attack.counter
            );
            faults.push(Fault { field: Field::Attacks, reason });
        }
        (sheet, faults)
    }

    /// What holds of every sheet, stored ones too: those may have a name that shows nothing.
    pub(super) fn read_fields(&self, system: System) -> (Sheet, Vec<Fault>) {
        let mut faults = Vec::new();
        let mut fault =
            |field: Field, error: FieldError| faults.push(Fault { field, reason: error.to_string() });
        let text = |field: Field| self.get(field).trim().to_owned();
        let scores = system == System::Scores;
        let rank = if scores { Rank::Standard } else { self.rank };
        let mut sheet = Sheet {
            name: text(Field::Name),
            about: text(Field::About),
            side: if rank == Rank::Minion { Side::Foe } else { self.side },
            rank,
            bypass: if scores { text(Field::Bypass) } else { String::new() },
            woundable: scores && self.woundable,
            insubstantial: !scores && self.insubstantial,
            counters: self.counters.clone(),
            arsenal: self.arsenal.clone(),
            evasion: if scores { self.evasion } else { Evasion::None },
            no_criticals: scores && self.no_criticals,
            has_vitals: scores && self.has_vitals,
            ..Sheet::default()
        };
        sheet.arsenal.traits.retain(|it| !it.name.trim().is_empty() || !it.text.trim().is_empty());
        if sheet.name.is_empty() {
            fault(Field::Name, FieldError::NoName);
        }
        for (field, limit) in [
            (Field::Name, limits::NAME),
            (Field::About, limits::LINE),
            (Field::Bypass, limits::LINE),
            (Field::Notes, limits::TEXT),
            (Field::Block, limits::TEXT),
        ] {
            if self.get(field).trim().chars().count() > limit {
                fault(field, InputError::TooLong(limit).into());
            }
        }
        for &stat in Stat::ALL.iter().filter(|stat| stat.exists_in(system)) {
            match self.stat(stat, system) {
                Ok(value) => sheet.stats.set(stat, value),
                Err(reason) => fault(Field::Stat(stat), reason),
            }
        }
        for field in Field::GUARDS {
            for item in self.get(field).split([',', ';']).map(str::trim).filter(|item| !item.is_empty()) {
                match read_guard(field, item, system) {
                    Ok(guard) if sheet.guards.contains(&guard) => {}
                    Ok(guard) => sheet.guards.push(guard),
                    Err(reason) => {
                        fault(field, reason);
                        break;
                    }
                }
            }
        }
        for (field, checked) in [
            (Field::Counters, Counter::validate_all(&self.counters, system)),
            (Field::Attacks, self.arsenal.validate(system)),
        ] {
            checked.unwrap_or_else(|refusal| fault(field, refusal.into()));
        }
        if scores && !text(Field::Challenge).is_empty() {
            let rating = text(Field::Challenge).parse();
            sheet.challenge = rating.map_err(|error| fault(Field::Challenge, FieldError::Input(error))).ok();
        }
        match read_stops(self.get(Field::Stops), system) {
            Ok(stops) => sheet.stops = stops,
            Err(error) => fault(Field::Stops, error),
        }
        (sheet, faults)
    }

    fn stat(&self, stat: Stat, system: System) -> Result<Option<i32>, FieldError> {
        let text = self.get(Field::Stat(stat)).trim();
        let ability = Stat::ABILITIES.contains(&stat);
        if text.is_empty() {
            let overridden = !self.get(Field::Stat(Stat::WoundsScore)).trim().is_empty();
            return match (stat, system) {
                (Stat::Level | Stat::MaxHp, _) => Err(InputError::NoNumber.into()),
                (Stat::Con, System::Scores) => Err(FieldError::NoConstitution),
                (_, System::Points) if ability && !overridden => Err(FieldError::NoAbility),
                _ => Ok(None),
            };
        }
        if ability && is_nonability(text) && system == System::Scores {
            return Ok(None);
        }
        Ok(Some(number::read(text, stat.range())?))
    }
}

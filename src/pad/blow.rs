//! The options of a blow, and the blow of each system that they make.

use super::{PadError, typed};
use crate::rules::points::{self, Harm, Origin, Tier};
use crate::rules::scores::{self, Aim, Source};
use crate::rules::{Amount, DamagePart, DamageType, Landing, System, Word, limits};

crate::words! {
    pub enum BlowOption {
        Separate = "separate", "As separate blows";
        Save = "save", "Allows a save";
        NoWound = "no-wound", "No wound";
        WoundAnyway = "wound-anyway", "Wounds anyway";
        Nonlethal = "nonlethal", "Nonlethal";
        Bypass = "bypass", "Bypasses reduction";
        Drain = "drain", "Energy drain";
        Overcome = "overcome", "Overcomes regeneration";
        Coup = "coup", "Coup de grace";
        Weakened = "weakened", "Weakened attacker";
        Epic = "epic", "Epic attacker";
        Knockout = "knockout", "Knock out";
        Poison = "poison", "Poison keyword";
        Necrotic = "necrotic", "Necrotic keyword";
        Petrification = "petrification", "Petrifying";
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BlowInput {
    /// The parts before the one that is being typed.
    earlier: Vec<Part>,
    /// The types of the part that is being typed. Weapon or untyped damage has none.
    types: Vec<DamageType>,
    options: Vec<BlowOption>,
    /// The height of a 4e fall in feet, as typed.
    pub fall: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Part {
    amount: Amount,
    types: Vec<DamageType>,
}

impl BlowInput {
    pub const FALL: &str = "Fall, in feet";

    pub fn has(&self, option: BlowOption) -> bool {
        self.options.contains(&option)
    }

    pub fn set(&mut self, option: BlowOption, on: bool) {
        self.options.retain(|&other| other != option);
        self.options.extend(on.then_some(option));
    }

    pub fn toggle(&mut self, option: BlowOption) {
        self.set(option, !self.has(option));
    }

    pub fn types(&self) -> &[DamageType] {
        &self.types
    }

    /// A 3e part has one type. A 4e part can have several, each chosen in turn.
    pub fn toggle_type(&mut self, kind: DamageType, system: System) {
        let had = self.types.contains(&kind);
        match system {
            System::Scores => self.types.clear(),
            System::Points => self.types.retain(|&other| other != kind),
        }
        self.types.extend((!had && kind != DamageType::Weapon).then_some(kind));
    }

    pub(super) fn has_parts(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(super) fn add_part(&mut self, amount: Amount) {
        self.earlier.push(Part { amount, types: std::mem::take(&mut self.types) });
    }

    pub(super) fn drop_part(&mut self) {
        self.earlier.pop();
    }

    /// A blow in parts, a fall and a coup de grace are each one blow, whatever sum is typed.
    pub(super) fn can_be_separate(&self) -> bool {
        !self.has_parts() && self.fall.trim().is_empty() && !self.has(BlowOption::Coup)
    }

    /// The earlier parts: "14 + 6 fire + ".
    pub(super) fn lead(&self, counted: impl Fn(Amount) -> i32) -> String {
        let part = |part: &Part| {
            let types: String = part.types.iter().map(|kind| format!(" {}", kind.key())).collect();
            format!("{}{types} + ", counted(part.amount))
        };
        self.earlier.iter().map(part).collect()
    }

    /// Its parts as a 3e attack holds them. `last` is the number or the dice of the one that is being typed.
    pub(super) fn as_dice(&self, last: Option<String>) -> Vec<DamagePart> {
        let earlier = self.earlier.iter().map(|part| (part.amount.total.to_string(), &part.types));
        let all = earlier.chain(last.map(|dice| (dice, &self.types)));
        all.map(|(dice, types)| DamagePart { dice, types: types.clone() }).collect()
    }

    pub(super) fn feet(&self) -> Result<Option<i32>, PadError> {
        typed::field(Self::FALL, &self.fall, 0..=limits::AMOUNT)
    }

    pub(super) fn in_scores(&self, last: Amount, landing: Landing, aim: Option<Aim>) -> scores::Blow {
        let part = |Part { amount, types }| scores::Part {
            amount: amount.damage(System::Scores, landing),
            kind: types.first().copied().unwrap_or(DamageType::Weapon),
        };
        let source = match () {
            () if self.has(BlowOption::Drain) => Source::Drain,
            () if self.has(BlowOption::Save) => Source::Save,
            () => Source::Attack,
        };
        let mut blow = scores::Blow {
            parts: self.parts(last).map(part).collect(),
            source,
            bypass: self.has(BlowOption::Bypass),
            nonlethal: self.has(BlowOption::Nonlethal),
            overcome: self.has(BlowOption::Overcome),
            aim,
            ..scores::Blow::default()
        };
        blow.land(landing);
        blow.wound = match blow.source {
            Source::Attack => self.has(BlowOption::NoWound).then_some(false),
            Source::Save => self.has(BlowOption::WoundAnyway).then_some(true),
            Source::Drain => None,
        };
        blow
    }

    pub(super) fn in_points(&self, last: Amount, landing: Landing) -> Result<points::Blow, PadError> {
        let part = |Part { amount, types }| points::Part { amount: amount.total, types };
        let typed: Vec<Amount> = self.parts(last).map(|part| part.amount).collect();
        let chosen = |harm: &Harm| BlowOption::from_key(harm.key()).is_some_and(|option| self.has(option));
        let mut blow = points::Blow {
            parts: self.parts(last).map(part).collect(),
            typed: if typed.iter().any(|amount| amount.rolled) { typed } else { Vec::new() },
            origin: self.feet()?.map_or(Origin::Attack, Origin::Fall),
            keywords: Harm::AFFLICTIONS.into_iter().filter(chosen).collect(),
            from: self.has(BlowOption::Epic).then_some(Tier::FIRST_EPIC_LEVEL),
            coup: self.has(BlowOption::Coup),
            half: self.has(BlowOption::Weakened),
            knockout: self.has(BlowOption::Knockout),
            ..points::Blow::default()
        };
        blow.land(landing);
        Ok(blow)
    }

    fn parts(&self, last: Amount) -> impl Iterator<Item = Part> {
        self.earlier.iter().cloned().chain([Part { amount: last, types: self.types.clone() }])
    }
}

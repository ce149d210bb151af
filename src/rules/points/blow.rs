//! A blow, from the number rolled to hit points, wound points and afflictions.

use super::{Effect, Epic, Harm, Ledger, Tier, Why, bloodied};
use crate::rules::vocabulary::is_default;
use crate::rules::{
    Amount, Cause, DamageType, Landing, Life, Moment, Rank, Refusal, Stat, Switch, System, limits,
};
use serde::{Deserialize, Serialize};

const PETRIFIED_RESISTANCE: i32 = 20;
pub const FEET_A_POINT: i32 = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Blow {
    pub parts: Vec<Part>,
    /// What was typed for each part, where any of that was dice. A correction of the natural 20 goes back to it.
    #[serde(skip_serializing_if = "is_default")]
    pub typed: Vec<Amount>,
    #[serde(skip_serializing_if = "is_default")]
    pub origin: Origin,
    /// Afflictions that it carries besides those of its types.
    #[serde(skip_serializing_if = "is_default")]
    pub keywords: Vec<Harm>,
    /// The attacker's level, in place of that of the creature named as the attacker.
    #[serde(skip_serializing_if = "is_default")]
    pub from: Option<i32>,
    #[serde(skip_serializing_if = "is_default")]
    pub nat20: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub coup: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub miss: bool,
    /// The attacker is weakened.
    #[serde(skip_serializing_if = "is_default")]
    pub half: bool,
    /// A foe that it drops is knocked out, not killed.
    #[serde(skip_serializing_if = "is_default")]
    pub knockout: bool,
}

/// An amount, and its types. Untyped damage has none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Part {
    pub amount: i32,
    pub types: Vec<DamageType>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    #[default]
    Attack,
    Ongoing,
    Aftereffect,
    /// So many feet.
    Fall(i32),
}

impl Blow {
    /// A plain, untyped attack.
    pub fn of(amount: i32) -> Self {
        Self { parts: vec![Part { amount, types: vec![] }], ..Self::default() }
    }

    /// Parts with the same types are added, so that each defence is met once.
    fn parts_by_type(&self) -> Result<Vec<Part>, Refusal> {
        let known = DamageType::of_blows(System::Points);
        let mut parts: Vec<Part> = Vec::new();
        for part in &self.parts {
            let amount = Refusal::amount(part.amount)?;
            if !part.types.iter().all(|kind| known.contains(kind)) {
                return Err(Refusal::OtherSystem);
            }
            let types: Vec<DamageType> =
                known.iter().copied().filter(|kind| part.types.contains(kind)).collect();
            match parts.iter_mut().find(|part| part.types == types) {
                Some(part) => part.amount += amount,
                None => parts.push(Part { amount, types }),
            }
        }
        Ok(parts)
    }

    fn carries(&self, harm: Harm) -> bool {
        let typed = |kind: DamageType| self.parts.iter().any(|part| part.types.contains(&kind));
        self.keywords.contains(&harm) || harm.keyword().is_some_and(typed)
    }
}

impl Ledger<'_> {
    pub(super) fn hit(&mut self, blow: &Blow, moment: Moment) -> Result<(), Refusal> {
        let damage = self.damage_of(blow)?;
        if damage > 0 {
            self.end_stability();
        }
        let real = self.absorb(damage);
        let before = self.hp();
        let spilled = match before {
            ..=0 => (real, Why::Down),
            _ if self.rules.overflow == Switch::On => ((real - before).max(0), Why::Overflow),
            _ => (0, Why::Overflow),
        };
        self.set_hp(before - real + spilled.0);

        let coup = blow.coup && !blow.miss;
        let rolled = if coup { blow.parts.iter().map(|part| part.amount).sum() } else { 0 };
        let attacker = blow.from.or(moment.attacker.map(|attacker| attacker.level()));
        let epic = blow.origin == Origin::Attack
            && attacker.is_some_and(|level| Tier::of(level) == Tier::Epic)
            && Tier::of(self.sheet.level()) == Tier::Heroic;
        let (epic_full, epic_one) = match self.rules.epic {
            _ if !epic => (0, 0),
            Epic::Full => (real, 0),
            Epic::One => (0, real.min(1)),
        };
        // These three do not add up: the largest counts.
        let larger = |a: (i32, Why), b: (i32, Why)| if b.0 > a.0 { b } else { a };
        let largest = larger(larger(spilled, (rolled, Why::Coup)), (epic_full, Why::Epic));
        let critical = if blow.landing() == Landing::Critical { self.rules.critical_points } else { 0 };
        let fall = match blow.origin {
            Origin::Fall(feet) => Refusal::within("A fall in feet", feet, 0..=limits::AMOUNT)? / FEET_A_POINT,
            _ => 0,
        };
        for (points, why) in [largest, (epic_one, Why::Epic), (critical, Why::Critical), (fall, Why::Fall)] {
            self.wound(points, Harm::Ordinary, why);
        }

        for harm in Harm::AFFLICTIONS {
            let immune = harm.keyword().is_some_and(|keyword| self.sheet.is_immune(keyword));
            if real > 0 && blow.carries(harm) && !immune && !self.body.is_afflicted(harm) {
                self.emit(Effect::Afflicted { harm, begins: true });
            }
        }

        let bloodied = bloodied(self.sheet);
        let too_low = self.hp() < before && self.hp() <= -bloodied;
        let slain =
            self.rules.instant_death == Switch::On && (too_low || (coup && damage >= bloodied.max(1)));
        let foe_falls = self.sheet.is_foe() && self.hp() <= 0 && real > 0;
        if foe_falls && blow.knockout && !self.is_dead() {
            self.set_life(Life::KnockedOut);
        } else if foe_falls || slain {
            self.set_life(Life::Dead);
        }
        Ok(())
    }

    fn damage_of(&mut self, blow: &Blow) -> Result<i32, Refusal> {
        Refusal::at_most("parts in a blow", blow.parts.len(), limits::PARTS)?;
        let (mut damage, mut stops_regeneration) = (0, false);
        for (index, part) in blow.parts_by_type()?.iter().enumerate() {
            let dealt = self.damage_of_part(part, index == 0);
            damage += dealt;
            stops_regeneration |= dealt > 0 && part.types.iter().any(|kind| self.sheet.stops.contains(kind));
        }
        if blow.miss && self.sheet.rank == Rank::Minion {
            self.adjust(&mut damage, 0, Cause::Minion, None);
        }
        let halvings = [
            (blow.miss, Cause::Miss),
            (blow.half, Cause::Weakened),
            (self.sheet.insubstantial, Cause::Insubstantial),
        ];
        for (applies, cause) in halvings {
            let left = if applies { damage / 2 } else { damage };
            self.adjust(&mut damage, left, cause, None);
        }
        if stops_regeneration && damage > 0 && self.sheet.amount(Stat::Regeneration) > 0 && !self.body.stalled
        {
            self.emit(Effect::Stalled(true));
        }
        Ok(damage)
    }

    /// Resistance and vulnerability to all damage meet only the `first` part.
    fn damage_of_part(&mut self, Part { amount, types }: &Part, first: bool) -> i32 {
        let (sheet, mut damage, types) = (self.sheet, *amount, types.iter().copied());
        let least_resisted =
            types.clone().filter(|&kind| !sheet.is_immune(kind)).min_by_key(|&kind| sheet.resistance(kind));
        if let (Some(kind), None) = (types.clone().next(), least_resisted) {
            self.adjust(&mut damage, 0, Cause::Immunity, Some(kind));
        }
        if damage == 0 {
            return 0;
        }
        let stone = if self.vitals.life == Life::Petrified { PETRIFIED_RESISTANCE } else { 0 };
        let higher = |typed: i32, kind: Option<DamageType>, all: i32| {
            if first && all > typed { (all, Some(DamageType::All)) } else { (typed, kind) }
        };
        let (resistance, resisted) = higher(
            least_resisted.map_or(0, |kind| sheet.resistance(kind)),
            least_resisted,
            sheet.resistance(DamageType::All).max(stone),
        );
        let (vulnerability, exposed) = higher(
            types.clone().filter_map(|kind| sheet.vulnerability(kind)).sum(),
            types.clone().find(|&kind| sheet.vulnerability(kind).is_some()),
            sheet.vulnerability(DamageType::All).unwrap_or(0),
        );
        // Added first, so that a resistance larger than the damage also eats into the vulnerability.
        self.adjust(&mut damage, amount + vulnerability, Cause::Vulnerability, exposed);
        self.adjust(&mut damage, (amount + vulnerability - resistance).max(0), Cause::Resistance, resisted);
        damage
    }
}

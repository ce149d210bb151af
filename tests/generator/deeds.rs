//! Blows and remedies.

use super::Table;
use woundbook::campaign::Member;
use woundbook::rules::points::{Cure, Harm, Origin};
use woundbook::rules::scores::{Aim, Flank, Place, Source};
use woundbook::rules::{Body, DamageType, Deed, Status, System, Word, points, scores};

impl Table {
    pub(super) fn blow(&mut self, attacker: &Member, blast: bool) -> Deed {
        let amount = self.dice.sum(2, 8) + self.dice.roll(attacker.creature.sheet.level() as u32 * 2);
        let kind = self.one_of(DamageType::of_blows(self.system));
        let typed = blast || self.chance(15);
        let extra = self.chance(8).then(|| self.dice.roll(6));
        if self.system == System::Scores {
            let mut parts =
                vec![scores::Part { amount, kind: if typed { kind } else { DamageType::Weapon } }];
            parts.extend(extra.map(|extra| scores::Part { amount: extra, kind: DamageType::Fire }));
            let source = if self.chance(1) { Source::Drain } else { Source::Attack };
            let blow = scores::Blow {
                evaded: false,
                critical: false,
                overcome: false,
                parts,
                source: if blast { Source::Save } else { source },
                half: false,
                bypass: self.chance(4),
                nonlethal: self.chance(3),
                wound: self.chance(3).then_some(blast),
                aim: self.chance(50).then(|| Aim::At(self.place())),
            };
            return scores::Deed::Hit(blow).into();
        }
        let mut parts = vec![points::Part { amount, types: typed.then_some(kind).into_iter().collect() }];
        parts.extend(extra.map(|extra| points::Part { amount: extra, types: vec![DamageType::Fire] }));
        let blow = points::Blow {
            parts,
            origin: if self.chance(2) { Origin::Fall(self.dice.roll(40)) } else { Origin::Attack },
            keywords: self.chance(1).then(|| self.one_of(&Harm::AFFLICTIONS)).into_iter().collect(),
            from: (self.chance(1) && self.chance(30)).then_some(22),
            nat20: self.chance(7),
            coup: !blast && self.chance(1),
            miss: false,
            half: self.chance(3),
            knockout: self.chance(3),
            ..points::Blow::default()
        };
        points::Deed::Hit(blow).into()
    }

    /// A blast as one of its targets meets it: with a save made, or a miss, about a third of the time.
    pub(super) fn dodged(&mut self, blast: &Deed) -> Deed {
        let mut deed = blast.clone();
        match &mut deed {
            Deed::Scores(scores::Deed::Hit(blow)) => blow.half = self.chance(35),
            Deed::Points(points::Deed::Hit(blow)) => blow.miss = self.chance(35),
            _ => {}
        }
        deed
    }

    pub(super) fn place(&mut self) -> Place {
        let key = self.one_of(&["hand", "arm", "head", "eye", "ear", "leg", "torso"]);
        let paired = !matches!(key, "head" | "torso") && self.chance(60);
        Place { key: key.into(), flank: paired.then(|| self.one_of(Flank::ALL)) }
    }

    pub(super) fn remedy(&mut self, patient: &Member) -> Deed {
        let check = self.dice.roll(20) + 8;
        if patient.creature.status() == Status::Dying && self.chance(50) {
            let die = self.dice.roll(self.system.dying_die());
            return if self.chance(80) { Deed::FirstAid(check) } else { Deed::dying_roll(self.system, die) };
        }
        match (&patient.creature.body, self.dice.roll(10)) {
            (_, 1) => Deed::Temp(self.dice.roll(10)),
            (_, 2..=4) => Deed::Heal(self.dice.sum(2, 8) + 3),
            (Body::Scores(body), _) => match self.pick(&body.wounds) {
                Some(wound) if wound.closed => {
                    scores::Deed::Surgery { wound: wound.id, total: check, magic: self.chance(60) }.into()
                }
                Some(wound) if wound.treatment_dc().is_some() => {
                    scores::Deed::Treat { wound: wound.id, total: check }.into()
                }
                _ if self.chance(8) => scores::Deed::HealSpell(self.chance(70).then_some(110)).into(),
                _ => Deed::Heal(self.dice.roll(8) + 1),
            },
            (Body::Points(body), roll) => Deed::Points(match (roll, self.one_of(Cure::ALL)) {
                _ if body.bears(Harm::Petrification) => points::Deed::Unpetrify,
                (5, _) if body.bears(Harm::Poison) => points::Deed::Antidote,
                (5..=7, cure) => points::Deed::Cure {
                    cure,
                    roll: self.dice.sum(cure.dice().unwrap_or(0) as u32, 4),
                    bonus: 3,
                },
                _ => points::Deed::Surge(self.dice.roll(7) - 1),
            }),
        }
    }
}

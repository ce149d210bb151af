//! Statements as actions.

use super::Story;
use super::conditions::sap;
use super::statement::{Statement, number, pair, unknown, word, words};
use woundbook::campaign::Action;
use woundbook::rules::condition::Save;
use woundbook::rules::{
    Change, CreatureId, DamageType, Deed, Evasion, Guard, Rank, Regimen, Sheet, Side, Stat, System, Word,
    WoundId, points, scores,
};

impl Story {
    pub(super) fn action(&self, verb: &str, name: &str, rest: &mut Statement) -> Result<Action, String> {
        let system = self.state()?.system();
        if verb == "add" {
            return Ok(Action::Add { sheets: vec![sheet(name, system, rest)?], hidden: false });
        }
        let id = self.id(name)?;
        let deed = match (verb, system) {
            ("impose", _) => return self.impose(id, rest),
            ("lift", _) => return self.lift(id, rest),
            ("sap", System::Scores) => return sap(id, rest),
            ("attack", _) => return self.attack(id, rest),
            ("edit", _) => Deed::Edit(stats(rest)?),
            ("heal", _) => Deed::Heal(rest.number()?),
            ("temp", _) => Deed::Temp(rest.number()?),
            ("aid", _) => Deed::FirstAid(rest.number()?),
            ("turn", _) => Deed::Regenerate,
            ("rest", System::Scores) => {
                let days = rest.number()?;
                let regimen = if rest.flag("bed") { Regimen::Bed } else { Regimen::Rest };
                let day = regimen.day(system, rest.flag("care").then_some(scores::CARE_DC));
                return Ok(Action::Act { deeds: (0..days).map(|_| (id, day.clone())).collect(), by: None });
            }
            (_, System::Scores) => self.scores_deed(verb, id, rest)?.into(),
            (_, System::Points) => points_deed(verb, rest)?.into(),
        };
        Ok(Action::deed(id, deed))
    }

    fn scores_deed(&self, verb: &str, id: CreatureId, rest: &mut Statement) -> Result<scores::Deed, String> {
        use scores::Deed::*;
        // A wound that was never taken has an id that nothing has, which the rules refuse.
        let wound = |rest: &mut Statement| -> Result<WoundId, String> {
            let count = rest.number_of("wound")?.ok_or("`wound=` is missing")?;
            let taken = self.wounds.get(&id).and_then(|wounds| wounds.get(usize::try_from(count - 1).ok()?));
            Ok(taken.copied().unwrap_or(WoundId(u64::MAX)))
        };
        Ok(match verb {
            "hit" => Hit(scores_blow(rest)?),
            "treat" => Treat { wound: wound(rest)?, total: rest.number()? },
            "surgery" => Surgery { wound: wound(rest)?, total: rest.number()?, magic: rest.flag("magic") },
            "healspell" if rest.is_empty() => HealSpell(None),
            "healspell" => HealSpell(Some(rest.number()?)),
            "bleed" => Bleed(rest.number()?),
            _ => return Err(unknown(verb)),
        })
    }
}

fn stats(rest: &mut Statement) -> Result<Vec<Change>, String> {
    let named = Stat::ALL.iter().filter_map(|&stat| Some((stat, rest.value(stat.key())?)));
    named
        .map(|(stat, value)| {
            Ok(Change::Stat { stat, value: if value == "none" { None } else { Some(number(value)?) } })
        })
        .collect()
}

fn sheet(name: &str, system: System, rest: &mut Statement) -> Result<Sheet, String> {
    let mut sheet = Sheet { name: name.into(), ..Sheet::default() };
    sheet.stats.set(Stat::Level, Some(1));
    Stat::ABILITIES.iter().for_each(|&ability| sheet.stats.set(ability, Some(10)));
    if system == System::Scores {
        Save::KINDS.iter().for_each(|&save| sheet.stats.set(save, Some(0)));
    }
    stats(rest)?.iter().for_each(|change| sheet.apply(change));
    sheet.guards.extend(rest.words_of("immune")?.into_iter().map(Guard::Immune));
    for item in rest.value("resist").into_iter().flat_map(|list| list.split(',')) {
        let (kind, amount) = pair(item)?;
        sheet.guards.push(Guard::Resist { kind: word(kind)?, amount });
    }
    for item in rest.value("vulnerable").into_iter().flat_map(|list| list.split(',')) {
        let (kind, amount) = if system == System::Points { pair(item)? } else { (item, 0) };
        sheet.guards.push(Guard::Vulnerable { kind: word(kind)?, amount });
    }
    // An amount of 0 is no guard at all, and nor is one against a type that the system ignores.
    let nothing = |guard: &Guard| match guard {
        Guard::Vulnerable { amount: 0, .. } => system == System::Points,
        other => matches!(other, Guard::Resist { amount: 0, .. }),
    };
    sheet.guards.retain(|guard| guard.exists_in(system) && !nothing(guard));
    sheet.stats.set(Stat::Regeneration, rest.number_of("regen")?);
    sheet.stats.set(Stat::FastHealing, rest.number_of("fast")?);
    sheet.stops = rest.words_of("stops")?;
    sheet.insubstantial = rest.flag("insubstantial");
    sheet.no_criticals = rest.flag("nocrits");
    sheet.has_vitals = rest.flag("vitals");
    for (flag, evasion) in [("evasion", Evasion::Plain), ("improved-evasion", Evasion::Improved)] {
        if rest.flag(flag) {
            sheet.evasion = evasion;
        }
    }
    if rest.flag("minion") {
        sheet.rank = Rank::Minion;
    }
    if rest.flag("foe") || sheet.rank == Rank::Minion {
        sheet.side = Side::Foe;
    }
    Ok(sheet)
}

fn scores_blow(rest: &mut Statement) -> Result<scores::Blow, String> {
    use scores::{Part, Source};
    let mut parts =
        vec![Part { amount: rest.number()?, kind: rest.word_of("type")?.unwrap_or(DamageType::Weapon) }];
    if let Some((kind, amount)) = rest.value("plus").map(pair).transpose()? {
        parts.push(Part { amount, kind: word(kind)? });
    }
    let half = rest.flag("half");
    Ok(scores::Blow {
        evaded: false,
        critical: false,
        overcome: rest.flag("overcome"),
        parts,
        source: rest.word_of("source")?.unwrap_or(if half { Source::Save } else { Source::Attack }),
        half,
        bypass: rest.flag("bypass"),
        nonlethal: rest.flag("nonlethal"),
        wound: wound(rest)?,
        aim: aim(rest)?,
    })
}

pub(super) fn aim(rest: &mut Statement) -> Result<Option<scores::Aim>, String> {
    let at = rest.value("at");
    if let Some(key) = at.filter(|key| scores::Rules::default().location(key).is_none()) {
        return Err(unknown(key));
    }
    let place = at.map(|key| scores::Aim::At(scores::Place { key: key.into(), flank: None }));
    Ok(place.or(rest.number_of("d6")?.map(scores::Aim::D6)))
}

pub(super) fn wound(rest: &mut Statement) -> Result<Option<bool>, String> {
    match rest.value("wound") {
        None => Ok(None),
        Some(said @ ("yes" | "no")) => Ok(Some(said == "yes")),
        Some(other) => Err(unknown(other)),
    }
}

fn points_deed(verb: &str, rest: &mut Statement) -> Result<points::Deed, String> {
    use points::Deed::*;
    Ok(match verb {
        "hit" => Hit(points_blow(rest)?),
        "wound" => Wound(rest.number()?),
        "save" => DeathSave(rest.number()?),
        "surge" => Surge(rest.number_of("bonus")?.unwrap_or(0)),
        "shortrest" => ShortRest,
        "extendedrest" => ExtendedRest,
        "day" => Day(rest.number_of("care")?),
        "cure" => Cure {
            cure: word(rest.next()?)?,
            roll: rest.number_of("roll")?.unwrap_or(0),
            bonus: rest.number_of("bonus")?.unwrap_or(0),
        },
        "antidote" => Antidote,
        "unpetrify" => Unpetrify,
        _ => return Err(unknown(verb)),
    })
}

fn points_blow(rest: &mut Statement) -> Result<points::Blow, String> {
    let mut parts = vec![points::Part { amount: rest.number()?, types: rest.words_of("types")? }];
    if let Some((types, amount)) = rest.value("plus").map(pair).transpose()? {
        parts.push(points::Part { amount, types: words(types)? });
    }
    let origin = if rest.flag("ongoing") { points::Origin::Ongoing } else { points::Origin::Attack };
    Ok(points::Blow {
        parts,
        origin: rest.number_of("fall")?.map_or(origin, points::Origin::Fall),
        keywords: rest.words_of("keywords")?,
        from: rest.number_of("from")?,
        nat20: rest.flag("nat20"),
        coup: rest.flag("coup"),
        miss: rest.flag("miss"),
        half: rest.flag("half"),
        knockout: rest.flag("knockout"),
        ..points::Blow::default()
    })
}

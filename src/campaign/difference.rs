//! How two states differ, in words.

use super::{Member, State};
use crate::rules::number::{count, plain};
use crate::rules::points::Harm;
use crate::rules::{Body, HouseRules, Status, Word};

/// All that has happened to a creature, in a line.
pub fn summary(member: &Member, rules: &HouseRules) -> String {
    let creature = &member.creature;
    let mut parts = vec![format!("{}/{}", plain(creature.hp()), creature.max_hp())];
    let mut add = |applies: bool, part: String| parts.extend(applies.then_some(part));
    add(creature.status() != Status::Ok, creature.status().key().into());
    add(creature.vitals.temp > 0, format!("{} temporary", creature.vitals.temp));
    match (&creature.body, rules) {
        (Body::Scores(body), HouseRules::Scores(rules)) => {
            add(body.nonlethal > 0, format!("{} nonlethal", body.nonlethal));
            add(body.con_damage > 0, format!("{} Constitution damage", body.con_damage));
            for wound in &body.wounds {
                let grade = if wound.closed {
                    format!("lasting {}", plain(wound.grade.lasting()))
                } else {
                    wound.grade.label().into()
                };
                let corrected = if wound.corrected { " (corrected)" } else { "" };
                add(true, format!("{grade} {}{corrected}", rules.place_name(&wound.place)));
            }
        }
        (Body::Points(body), _) => {
            let sheet = &creature.sheet;
            add(true, format!("{}/{} wound points", plain(body.wound_points(sheet)), body.score(sheet)));
            add(sheet.amount(crate::rules::Stat::Surges) > 0, count(body.surges(sheet), "surge"));
            add(body.strikes > 0, count(body.strikes, "strike"));
            Harm::AFFLICTIONS.into_iter().for_each(|harm| add(body.is_afflicted(harm), harm.key().into()));
        }
        _ => {}
    }
    parts.extend(member.conditions.iter().map(super::Condition::label));
    parts.join(", ")
}

/// What differs, as rows of: what, before, after.
pub fn differences(before: &State, after: &State) -> Vec<[String; 3]> {
    let mut rows = Vec::new();
    let mut compare = |what: &str, read: &dyn Fn(&State) -> String| {
        let (old, new) = (read(before), read(after));
        rows.extend((old != new).then(|| [what.into(), old, new]));
    };
    let newcomers = after.roster.iter().filter(|member| before.member(member.id).is_none());
    for member in before.roster.iter().chain(newcomers) {
        let renamed = |other: &Member| {
            if other.name() == member.name() { String::new() } else { format!("{}: ", other.name()) }
        };
        compare(member.name(), &|state| match state.member(member.id) {
            Some(member) => renamed(member) + &summary(member, &state.rules),
            None => "not on the roster".into(),
        });
    }
    compare("Day", &|state| state.day.to_string());
    compare("Turn", &|state| match state.acting() {
        Some(member) => format!("round {}, {}", state.round(), member.name()),
        None => "no encounter".into(),
    });
    for (index, (setting, ..)) in before.rules.settings().into_iter().enumerate() {
        compare(setting.label(), &|state| {
            state.rules.settings().into_iter().nth(index).map(|row| row.1).unwrap_or_default()
        });
    }
    rows
}

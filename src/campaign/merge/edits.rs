//! An edit carries whole lists and plain values, so on the merged campaign it could wipe out the other copy's.

use crate::campaign::{Action, Replay, summary};
use crate::rules::attack::{Arsenal, FullAttack, Step};
use crate::rules::number::plain;
use crate::rules::wording::sentences;
use crate::rules::{Change, Deed, Effect, Renames, Sheet, TextId, Word, limits};
use std::collections::BTreeMap;
use std::mem::discriminant;

/// Given the names of some notes as they were, as the other copy has them and as an edit has them, it stores them
/// [combined](combine_notes), and returns the name of that.
pub type NotesKeeper<'a> = &'a dyn Fn([&TextId; 3]) -> Option<TextId>;

/// Whether the action takes a link that the other copy has taken too, or has passed by with a later one.
pub(super) fn has_taken(action: &Action, replay: &Replay) -> bool {
    let Action::Update(update) = action else { return false };
    let [seen, merged] = [&replay.played, &replay.changed]
        .map(|state| Some(state.member(update.id)?.creature.provenance?.edition));
    let sent = update.creature.provenance.map(|it| it.edition);
    seen != merged && merged.zip(sent).is_some_and(|(merged, sent)| merged == sent || sent.is_before(merged))
}

/// Puts the other copy's attacks, traits, counters and notes into the action's edits. Returns what of that copy's the action
/// still replaces, each with its creature's name.
pub(super) fn reconcile(action: &mut Action, replay: &Replay, keeper: NotesKeeper) -> Vec<(String, String)> {
    let deeds = match action {
        Action::Act { deeds, .. } => deeds,
        Action::Together(actions) => {
            return actions.iter_mut().flat_map(|it| reconcile(it, replay, keeper)).collect();
        }
        Action::Update(update) => {
            let [seen, merged] = [&replay.played, &replay.changed].map(|state| state.member(update.id));
            let Some((_, merged)) =
                seen.zip(merged).filter(|(seen, merged)| seen.creature != merged.creature)
            else {
                return Vec::new();
            };
            return vec![(merged.name().into(), summary(merged, &replay.changed.rules) + ".")];
        }
        _ => return Vec::new(),
    };
    let mut replaced = Vec::new();
    for (id, deed) in deeds {
        let Some((seen, merged)) = replay.played.member(*id).zip(replay.changed.member(*id)) else {
            continue;
        };
        let words = match deed {
            Deed::Edit(changes) => {
                let (seen, merged) = (&seen.creature.sheet, &merged.creature.sheet);
                let mut lost = combine_edits(changes, seen, merged);
                let own = changes
                    .iter_mut()
                    .find_map(|it| if let Change::Notes(own) = it { Some(own) } else { None });
                if let Some(own) = own.filter(|_| seen.notes != merged.notes)
                    && let Some(both) = keeper([&seen.notes, &merged.notes, own])
                {
                    *own = both;
                    lost.retain(|other| !matches!(other, Change::Notes(_)));
                }
                sentences(&[Effect::Edited(lost)], &replay.changed.rules)
            }
            Deed::Set { track, value } => match [seen, merged].map(|it| Some(it.creature.track(*track)?.0)) {
                [Some(was), Some(is)] if is != was && is != *value => {
                    format!("{}: {}.", track.label(), plain(is))
                }
                _ => continue,
            },
            _ => continue,
        };
        replaced.extend((!words.is_empty()).then(|| (merged.name().into(), words)));
    }
    replaced
}

/// `changes` were made to the sheet as it was `seen`, and gain what another copy or tab has done to its lists since.
/// Returns the other's changes that do not all survive them.
pub fn combine_edits(changes: &mut [Change], seen: &Sheet, merged: &Sheet) -> Vec<Change> {
    let mut others = seen.changes_to(merged);
    let [seen, merged] = &with_one_naming(changes, seen, merged);
    others.retain(|other| {
        let mut clash = false;
        for own in
            changes.iter_mut().filter(|own| discriminant(&**own) == discriminant(other) && *own != other)
        {
            match (own, other) {
                (Change::Arsenal(own), _) => {
                    *own = arsenal([&seen.arsenal, &merged.arsenal, own], &mut clash)
                }
                (Change::Counters(own), _) => {
                    let lists = [&seen.counters, &merged.counters, own].map(|all| keyed(all, |it| &it.name));
                    *own = values(combined(lists, &mut clash));
                }
                (Change::Stat { stat, .. }, Change::Stat { stat: others, .. }) => clash |= stat == others,
                _ => clash = true,
            }
        }
        clash
    });
    others
}

/// Gives what either side has renamed its new name everywhere: in the `changes`, and in the two sheets, which it returns.
fn with_one_naming(changes: &mut [Change], seen: &Sheet, merged: &Sheet) -> [Sheet; 2] {
    let (others, mut sheets) = (Renames::between(seen, merged), [seen.clone(), merged.clone()]);
    others.follow_in_sheet(&mut sheets[0]);
    let mut own = sheets[0].clone();
    for change in changes {
        match change {
            Change::Arsenal(arsenal) => others.follow_in_arsenal(arsenal),
            Change::Counters(counters) => others.follow_in_counters(counters),
            _ => {}
        }
        own.apply(change);
    }
    let own = Renames::between(&sheets[0], &own);
    sheets.iter_mut().for_each(|sheet| own.follow_in_sheet(sheet));
    sheets
}

/// Notes as they were seen, as another has left them and as an edit has, made one: each side's new lines, and none
/// that either has removed. A line that both have changed stays in both forms. None if that would be too long.
pub fn combine_notes(all: [&str; 3]) -> Option<String> {
    let [seen, others, own] = all;
    if own == seen || others == seen {
        return Some(if own == seen { others } else { own }.into());
    }
    let lines = all.map(|text| keyed(&text.lines().map(String::from).collect::<Vec<_>>(), |line| line));
    let text = values(combined(lines, &mut false)).join("\n");
    (text.chars().count() <= limits::TEXT).then_some(text)
}

/// An item's name, and how many before it in its list have that name.
type Key = (String, usize);

fn keyed<T: Clone>(items: &[T], name: fn(&T) -> &String) -> Vec<(Key, T)> {
    let mut counts: BTreeMap<&String, usize> = BTreeMap::new();
    let mut key = |item| {
        let count = counts.entry(name(item)).or_default();
        *count += 1;
        (name(item).clone(), *count - 1)
    };
    items.iter().map(|item| (key(item), item.clone())).collect()
}

fn values<T>(items: Vec<(Key, T)>) -> Vec<T> {
    items.into_iter().map(|(_, item)| item).collect()
}

/// A list with what each copy has added, changed and removed. Where both changed one item, the edit's `own` holds.
fn combined<T: Clone + PartialEq>(lists: [Vec<(Key, T)>; 3], clash: &mut bool) -> Vec<(Key, T)> {
    let places =
        lists.each_ref().map(|list| list.iter().map(|(key, _)| key).zip(0..).collect::<BTreeMap<_, usize>>());
    let find = |list: usize, key: &Key| lists[list].get(*places[list].get(key)?);
    let [_, others, own] = &lists;
    let added = others.iter().filter(|(key, _)| find(2, key).is_none());
    let choose = |(key, _): &(Key, T)| {
        let [seen, others, own] = [0, 1, 2].map(|list| find(list, key));
        *clash |= own != seen && others != seen && others != own;
        if own == seen { others } else { own }.cloned()
    };
    own.iter().chain(added).filter_map(choose).collect()
}

fn arsenal(all: [&Arsenal; 3], clash: &mut bool) -> Arsenal {
    let attacks_of = |arsenal: &Arsenal| keyed(&arsenal.attacks, |it| &it.name);
    // A step names its attack by position, which the combined list will change.
    let full_attacks_of = |arsenal: &Arsenal| {
        let attacks = attacks_of(arsenal);
        let step = |step: &Step| Some((attacks.get(step.attack)?.0.clone(), step.bonus));
        let named = |full: &FullAttack| {
            let steps: Vec<(Key, i32)> = full.steps.iter().filter_map(step).collect();
            let first = steps.first().map_or("", |((name, _), _)| name);
            (format!("{} {first}", full.name), full.name.clone(), steps)
        };
        keyed(&arsenal.full_attacks.iter().map(named).collect::<Vec<_>>(), |it| &it.0)
    };
    let attacks = combined(all.map(attacks_of), clash);
    let step =
        |(key, bonus)| Some(Step { attack: attacks.iter().position(|(known, _)| *known == key)?, bonus });
    let full_attacks = values(combined(all.map(full_attacks_of), clash))
        .into_iter()
        .map(|(_, name, steps)| FullAttack { name, steps: steps.into_iter().filter_map(step).collect() });
    Arsenal {
        full_attacks: full_attacks.filter(|full| !full.steps.is_empty()).collect(),
        traits: values(combined(all.map(|arsenal| keyed(&arsenal.traits, |it| &it.name)), clash)),
        attacks: values(attacks),
    }
}

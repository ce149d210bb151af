//! The lasting identity of foes and prepared encounters: the versions that each has been through.
//!
//! A first version is the hash of the thing itself, so whatever has never been edited needs no record, and copies that
//! release 0.1 made know each other. Each edit adds a version, which derives from the one before it.

use super::seal::{hash, json};
use super::{Bestiary, NewNames, Prepared, SheetWithTexts};
use crate::rules::vocabulary::is_default;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// The first version is kept, and so many of the latest. A copy that is further behind is taken for edited apart.
const LATEST: usize = 24;

/// Oldest first.
pub(super) type Versions = Vec<u64>;
/// By [`key`].
pub(super) type Records = BTreeMap<String, Versions>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Pedigrees {
    #[serde(skip_serializing_if = "is_default")]
    pub foes: Records,
    #[serde(skip_serializing_if = "is_default")]
    pub encounters: Records,
}

pub(super) trait Named: PartialEq + Serialize {
    fn name(&self) -> &str;
}

impl Named for SheetWithTexts {
    fn name(&self) -> &str {
        &self.sheet.name
    }
}

impl Named for Prepared {
    fn name(&self) -> &str {
        &self.name
    }
}

/// A foe or an encounter, with its record if it has one.
pub(super) struct Traced<'a, T> {
    pub item: &'a T,
    pub record: Option<&'a Versions>,
}

impl<T: Named> Traced<'_, T> {
    pub fn versions(&self) -> Versions {
        let record = self.record.filter(|record| !record.is_empty());
        record.cloned().unwrap_or_else(|| vec![version(&[], self.item)])
    }
}

/// The version that follows some others. It stays exact in JavaScript.
fn version(after: &[u64], item: &impl Serialize) -> u64 {
    hash(&json(&(after, item))) >> 16
}

/// The versions of an item that succeeds all of `lines`, whichever of them is given first.
pub(super) fn succeeding(mut lines: Vec<Versions>, item: &impl Serialize) -> Versions {
    lines.sort();
    let heads: Vec<u64> = lines.iter().filter_map(|line| line.last().copied()).collect();
    let mut all = Versions::new();
    for earlier in lines.concat().into_iter().filter(|earlier| !heads.contains(earlier)) {
        all.extend((!all.contains(&earlier)).then_some(earlier));
    }
    all.extend(heads.iter().copied().chain([version(&heads, item)]));
    all.drain(1..all.len().saturating_sub(LATEST).max(1));
    all
}

/// A foe's name is unique. Encounters can share one, and then the later ones are numbered.
pub(super) fn key(name: &str, earlier: usize) -> String {
    let name = name.to_ascii_lowercase();
    if earlier == 0 { name } else { format!("{name}\n{earlier}") }
}

fn keys<T: Named>(items: &[T]) -> impl Iterator<Item = String> {
    let mut seen = BTreeMap::<String, usize>::new();
    items.iter().map(move |item| {
        let count = seen.entry(key(item.name(), 0)).or_default();
        *count += 1;
        key(item.name(), *count - 1)
    })
}

pub(super) fn traced<'a, T: Named>(items: &'a [T], records: &'a Records) -> Vec<Traced<'a, T>> {
    items.iter().zip(keys(items)).map(|(item, key)| Traced { item, record: records.get(&key) }).collect()
}

/// The records of some items, given each one's versions. One that is its own first version needs none.
pub(super) fn recorded<T: Named>(items: &[T], versions: Vec<Option<Versions>>) -> Records {
    let all = keys(items).zip(items.iter().zip(versions));
    all.filter_map(|(key, (item, versions))| Some((key, versions.filter(|it| *it != [version(&[], item)])?)))
        .collect()
}

/// Which of some earlier or other items each of a list is. None is matched twice.
pub(super) struct Matching<'a, T> {
    ours: &'a [Traced<'a, T>],
    theirs: &'a [Traced<'a, T>],
    /// For each of theirs, the position of ours.
    pub partners: Vec<Option<usize>>,
}

impl<'a, T: Named> Matching<'a, T> {
    /// Starts with those that are just alike.
    pub fn new(ours: &'a [Traced<'a, T>], theirs: &'a [Traced<'a, T>]) -> Self {
        let mut matching = Self { ours, theirs, partners: vec![None; theirs.len()] };
        matching.link(&by_name, &by_name, &|ours, theirs| ours == theirs);
        matching
    }

    /// Goes on with those that have a version in common, the closest kin first.
    pub fn then_kin(mut self) -> Self {
        let latest = |it: &Traced<T>| it.versions().pop().into_iter().collect();
        let any = |it: &Traced<T>| it.versions();
        let tries: [[Marks<T>; 2]; 4] = [[&latest, &latest], [&any, &latest], [&latest, &any], [&any, &any]];
        tries.into_iter().for_each(|[ours, theirs]| self.link(ours, theirs, &|_, _| true));
        self
    }

    pub fn then_namesakes(mut self) -> Self {
        self.link(&by_name, &by_name, &|_, _| true);
        self
    }

    /// Where one alone is left of each, it has been renamed.
    fn then_renamed(mut self) -> Self {
        let unmatched = self.partners.iter().filter(|partner| partner.is_none()).count();
        if unmatched == 1 && self.ours.len() == self.theirs.len() {
            self.link(&|_| vec![0], &|_| vec![0], &|_, _| true);
        }
        self
    }

    /// Matches those that are still free, share a mark and fit.
    fn link(&mut self, our_marks: Marks<T>, their_marks: Marks<T>, fit: &dyn Fn(&T, &T) -> bool) {
        if !self.partners.contains(&None) {
            return;
        }
        let mut taken: BTreeSet<usize> = self.partners.iter().flatten().copied().collect();
        let mut marked = BTreeMap::<u64, Vec<(usize, &T)>>::new();
        for (at, ours) in self.ours.iter().enumerate().filter(|(at, _)| !taken.contains(at)) {
            our_marks(ours)
                .into_iter()
                .for_each(|mark| marked.entry(mark).or_default().push((at, ours.item)));
        }
        for (partner, theirs) in self.partners.iter_mut().zip(self.theirs).filter(|(it, _)| it.is_none()) {
            let mut candidates =
                their_marks(theirs).into_iter().filter_map(|mark| marked.get(&mark)).flatten();
            *partner =
                candidates.find(|(at, ours)| !taken.contains(at) && fit(ours, theirs.item)).map(|it| it.0);
            taken.extend(*partner);
        }
    }
}

type Marks<'a, T> = &'a dyn Fn(&Traced<T>) -> Vec<u64>;

fn by_name<T: Named>(traced: &Traced<T>) -> Vec<u64> {
    vec![hash(&key(traced.item.name(), 0))]
}

impl Bestiary {
    /// A record for every encounter, edited or not.
    pub(super) fn encounter_records(&self) -> Records {
        let all = traced(&self.prepared, &self.pedigrees.encounters);
        keys(&self.prepared).zip(all.iter().map(Traced::versions)).collect()
    }

    /// Gives a new version to whatever one edit has changed, since it was as `before`. An encounter that has only
    /// followed a foe to another name stays the version that it is.
    pub(super) fn trace(&mut self, before: &Self) {
        let foes = traced(&before.beasts, &before.pedigrees.foes);
        self.pedigrees.foes = edited(&foes, &self.beasts, &self.pedigrees.foes);
        let (names, mut followed) = (self.new_names(before), before.prepared.clone());
        followed.iter_mut().for_each(|prepared| prepared.follow(&names));
        let records = before.encounter_records();
        self.pedigrees.encounters =
            edited(&traced(&followed, &records), &self.prepared, &self.pedigrees.encounters);
    }

    /// The foes that have been renamed since the bestiary was as `before`.
    pub fn new_names(&self, before: &Self) -> NewNames {
        let (old, new) = (before.foes_not_named_in(self), self.foes_not_named_in(before));
        let partners = Matching::new(&old, &new).then_kin().partners;
        let names = |(new, partner): (&Traced<SheetWithTexts>, Option<usize>)| {
            Some((key(old.get(partner?)?.item.name(), 0), new.item.name().into()))
        };
        new.iter().zip(partners).filter_map(names).collect()
    }

    fn foes_not_named_in(&self, other: &Self) -> Vec<Traced<'_, SheetWithTexts>> {
        let mut foes = traced(&self.beasts, &self.pedigrees.foes);
        foes.retain(|foe| other.find(foe.item.name()).is_none_or(|it| it.name() != foe.item.name()));
        foes
    }
}

fn edited<T: Named>(before: &[Traced<T>], items: &[T], records: &Records) -> Records {
    let after = traced(items, records);
    let partners = Matching::new(before, &after).then_namesakes().then_renamed().partners;
    let versions = |(new, partner): (&Traced<T>, Option<usize>)| match partner.and_then(|at| before.get(at)) {
        Some(old) if old.item == new.item => old.record.cloned(),
        Some(old) => Some(succeeding(vec![old.versions()], new.item)),
        None => new.record.cloned(),
    };
    recorded(items, after.iter().zip(partners).map(versions).collect())
}

//! Taking another copy of a bestiary into this one. What was edited there alone is updated in place.

use super::pedigree::{Matching, Named, Traced, Versions, key, recorded, succeeding, traced};
use super::{Bestiary, NewNames, Prepared, SheetWithTexts};
use crate::rules::wording::{list, sentences};
use crate::rules::{Effect, HouseRules, System};
use std::collections::BTreeMap;

crate::words! {
    /// What stays where two versions clash.
    pub enum Keep {
        Ours = "ours", "This device’s";
        Theirs = "theirs", "The backup’s";
        Both = "both", "Both";
    }
}

/// One foe or encounter of an offered bestiary, by its position there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Offered {
    Foe(System, usize),
    Encounter(System, usize),
}

/// The GM's word on each clash. Without it both are kept.
pub type Choices = BTreeMap<Offered, Keep>;

/// Two versions, of which neither comes from the other.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Clash {
    pub offered: Offered,
    pub name: String,
    /// Whether they were once the same. Otherwise they only share a name.
    pub are_kin: bool,
    /// What each has otherwise than the other.
    pub ours: String,
    pub theirs: String,
}

/// What has come of taking a bestiary in, by name. What clashes is in neither of the other lists.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Arrival {
    pub added: Vec<String>,
    pub updated: Vec<String>,
    pub clashes: Vec<Clash>,
}

impl Arrival {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// `name` is the one that it has here.
    fn note(&mut self, step: &Step, name: &str) {
        match step {
            Step::Add(_) => self.added.push(name.into()),
            Step::Update(..) => self.updated.push(name.into()),
            Step::Stay(..) | Step::Yield(..) | Step::Beside(_) => {}
        }
    }
}

/// What becomes of one of theirs.
enum Step {
    /// Ours at this position stays, with these versions if it has learnt any.
    Stay(usize, Option<Versions>),
    Update(usize, Versions),
    Add(Versions),
    /// As the last two, but by the GM's choice in a clash.
    Yield(usize, Versions),
    Beside(Versions),
}

/// Decides on each of theirs, and notes the `clashes`.
fn steps<T: Named>(
    [ours, theirs]: [&[Traced<T>]; 2],
    offered: &dyn Fn(usize) -> Offered,
    difference: &dyn Fn(&T, &T) -> String,
    choices: &Choices,
    clashes: &mut Vec<Clash>,
) -> Vec<Step> {
    let partners = Matching::new(ours, theirs).then_kin().then_namesakes().partners;
    let step = |(index, (theirs, partner)): (usize, (&Traced<T>, Option<usize>))| {
        let Some((at, ours)) = partner.and_then(|at| Some((at, ours.get(at)?))) else {
            return Step::Add(theirs.versions());
        };
        let is_alike = ours.item == theirs.item;
        if is_alike && ours.record == theirs.record {
            return Step::Stay(at, None);
        }
        let (here, there) = (ours.versions(), theirs.versions());
        let follows =
            |later: &Versions, earlier: &Versions| earlier.last().is_some_and(|it| later.contains(it));
        let joined = |item| succeeding(vec![here.clone(), there.clone()], item);
        match (follows(&here, &there), follows(&there, &here), is_alike) {
            (true, ..) => return Step::Stay(at, None),
            (_, true, true) => return Step::Stay(at, Some(there)),
            (_, false, true) => return Step::Stay(at, Some(joined(ours.item))),
            (_, true, false) => return Step::Update(at, there),
            (_, false, false) => {}
        }
        let (offered, are_kin) = (offered(index), here.iter().any(|version| there.contains(version)));
        clashes.push(Clash {
            offered,
            name: ours.item.name().into(),
            are_kin,
            ours: difference(theirs.item, ours.item),
            theirs: difference(ours.item, theirs.item),
        });
        // What the GM has chosen follows both, so the other device takes it with no question.
        match choices.get(&offered).unwrap_or(&Keep::Both) {
            Keep::Ours => Step::Stay(at, Some(joined(ours.item))),
            Keep::Theirs => Step::Yield(at, joined(theirs.item)),
            Keep::Both => Step::Beside(there),
        }
    };
    theirs.iter().zip(partners).enumerate().map(step).collect()
}

impl Bestiary {
    /// As [`Self::take_in`], with nobody to ask.
    pub fn merge(&mut self, other: &Self) {
        self.take_in(other, &Choices::new());
    }

    /// Adds what only the other has, and updates what it has a later version of. Nothing is removed.
    pub fn take_in(&mut self, other: &Self, choices: &Choices) -> Arrival {
        let mut arrival = Arrival::default();
        // An encounter that follows its foe to another name stays the version that it is.
        self.pedigrees.encounters = self.encounter_records();
        let names = self.take_foes(other, choices, &mut arrival);
        self.take_encounters(other, &names, choices, &mut arrival);
        arrival
    }

    /// Returns the name that each of their foes has here.
    fn take_foes(&mut self, other: &Self, choices: &Choices, arrival: &mut Arrival) -> NewNames {
        let (ours, theirs) =
            (traced(&self.beasts, &self.pedigrees.foes), traced(&other.beasts, &other.pedigrees.foes));
        let rules = HouseRules::new(self.system);
        let difference = |ours: &SheetWithTexts, theirs: &SheetWithTexts| ours.difference(theirs, &rules);
        let steps = steps(
            [&ours, &theirs],
            &|at| Offered::Foe(other.system, at),
            &difference,
            choices,
            &mut arrival.clashes,
        );
        let old_names: Vec<String> = self.beasts.iter().map(|foe| foe.sheet.name.clone()).collect();
        let old_name = |at: usize| old_names.get(at).cloned().unwrap_or_default();
        // All that are updated give up their names first, since two can swap them, or something new can want one.
        for step in &steps {
            if let Step::Update(at, _) | Step::Yield(at, _) = step {
                self.position(&old_name(*at)).into_iter().for_each(|at| drop(self.beasts.remove(at)));
            }
        }
        let (new, known): (Vec<_>, Vec<_>) = other
            .beasts
            .iter()
            .zip(steps)
            .partition(|(_, step)| matches!(step, Step::Add(_) | Step::Beside(_)));
        let (mut names, mut renamed) = (NewNames::new(), NewNames::new());
        for (foe, step) in known.into_iter().chain(new) {
            let (name, versions) = match &step {
                Step::Stay(at, versions) => (old_name(*at), versions.clone()),
                Step::Update(at, versions) | Step::Yield(at, versions) => {
                    let (name, versions) = self.settle(foe, &old_name(*at), versions);
                    renamed.insert(key(&old_name(*at), 0), name.clone());
                    (name, Some(versions))
                }
                Step::Add(versions) | Step::Beside(versions) => {
                    let (name, versions) = self.settle(foe, &foe.sheet.name, versions);
                    (name, Some(versions))
                }
            };
            arrival.note(&step, &name);
            self.pedigrees.foes.extend(versions.map(|versions| (key(&name, 0), versions)));
            names.insert(key(&foe.sheet.name, 0), name);
        }
        self.prepared.iter_mut().for_each(|prepared| prepared.follow(&renamed));
        let records = traced(&self.beasts, &self.pedigrees.foes).into_iter().map(|foe| foe.record.cloned());
        self.pedigrees.foes = recorded(&self.beasts, records.collect());
        names
    }

    /// Adds one of their foes, as `otherwise` or with a number if its name is another's. Returns the name that it has,
    /// and its versions. Another name makes a new one, so that the other device comes to call it so too.
    fn settle(
        &mut self,
        theirs: &SheetWithTexts,
        otherwise: &str,
        versions: &Versions,
    ) -> (String, Versions) {
        let mut foe = theirs.clone();
        if self.find(&foe.sheet.name).is_some() {
            foe.sheet.name = otherwise.into();
        }
        foe.sheet.name = self.add(foe.clone());
        let versions =
            if foe == *theirs { versions.clone() } else { succeeding(vec![versions.clone()], &foe) };
        (foe.sheet.name, versions)
    }

    fn take_encounters(&mut self, other: &Self, names: &NewNames, choices: &Choices, arrival: &mut Arrival) {
        let mut offered = other.prepared.clone();
        offered.iter_mut().for_each(|prepared| prepared.follow(names));
        let their_records = other.encounter_records();
        let (ours, theirs) =
            (traced(&self.prepared, &self.pedigrees.encounters), traced(&offered, &their_records));
        let place = |at| Offered::Encounter(other.system, at);
        let steps = steps([&ours, &theirs], &place, &Prepared::difference, choices, &mut arrival.clashes);
        let mut all: Vec<(Prepared, Versions)> =
            ours.iter().map(|it| (it.item.clone(), it.versions())).collect();
        let their_versions: Vec<Versions> = theirs.iter().map(Traced::versions).collect();
        for ((prepared, theirs), step) in offered.into_iter().zip(their_versions).zip(steps) {
            arrival.note(&step, &prepared.name);
            match step {
                Step::Stay(at, None) => {
                    // Where both versions of its foe are kept, one version of an encounter can name either.
                    // It keeps the foe that it has here, and that is an edit for the other device to take.
                    let is_split = |(ours, versions): &&mut (Prepared, Versions)| {
                        versions.last() == theirs.last() && !ours.foe_names().eq(prepared.foe_names())
                    };
                    if let Some((ours, versions)) = all.get_mut(at).filter(is_split) {
                        *versions = succeeding(vec![versions.clone()], ours);
                    }
                }
                Step::Stay(at, Some(versions)) => all.get_mut(at).map_or((), |ours| ours.1 = versions),
                Step::Update(at, versions) | Step::Yield(at, versions) => {
                    all.get_mut(at).map_or((), |ours| *ours = (prepared, versions))
                }
                Step::Add(versions) | Step::Beside(versions) => all.push((prepared, versions)),
            }
        }
        let (prepared, versions): (Vec<_>, _) =
            all.into_iter().map(|(it, versions)| (it, Some(versions))).unzip();
        (self.pedigrees.encounters, self.prepared) = (recorded(&prepared, versions), prepared);
    }
}

impl SheetWithTexts {
    fn difference(&self, other: &Self, rules: &HouseRules) -> String {
        let changes = self.sheet.changes_to(&other.sheet);
        let sheet = (!changes.is_empty()).then(|| sentences(&[Effect::Edited(changes)], rules));
        let notes = (self.notes != other.notes).then(|| notes_in_words(&other.notes));
        let block = (self.block != other.block).then(|| "Its own stat block.".into());
        [sheet, notes, block].into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

impl Prepared {
    fn foe_names(&self) -> impl Iterator<Item = &String> {
        self.foes.iter().map(|group| &group.name)
    }

    fn difference(&self, other: &Self) -> String {
        let foes: Vec<String> =
            other.foes.iter().map(|group| format!("{} × {}", group.count, group.name)).collect();
        let name = (self.name != other.name).then(|| format!("Called “{}”.", other.name));
        let groups = (self.foes != other.foes).then(|| list(&foes) + ".");
        let notes = (self.notes != other.notes).then(|| notes_in_words(&other.notes));
        [name, groups, notes].into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

fn notes_in_words(notes: &str) -> String {
    const QUOTED: usize = 120;
    let more = if notes.chars().nth(QUOTED).is_some() { "…" } else { "" };
    match notes.chars().take(QUOTED).collect::<String>() {
        start if start.is_empty() => "No notes.".into(),
        start => format!("Notes: “{start}{more}”"),
    }
}

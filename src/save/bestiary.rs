//! The foes and prepared encounters that all campaigns of one edition share.

use super::head::{Head, Header};
use super::part::Kind;
use super::pedigree::Pedigrees;
use super::seal::{digest, hash, json};
use super::{SaveError, SaveId, SheetWithTexts, Vault, Writes};
use crate::format::Migrate;
use crate::rules::vocabulary::is_default;
use crate::rules::{Change, System, limits};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A part ends after about one name in so many, so that a change rewrites one part wherever it falls.
const PART_SIZE: u64 = 32;

#[derive(Clone, Debug, Eq, Serialize, Deserialize)]
pub struct Bestiary {
    pub system: System,
    /// In the order of their names, which are unique.
    pub beasts: Vec<SheetWithTexts>,
    pub prepared: Vec<Prepared>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) pedigrees: Pedigrees,
}

/// Two are alike by what they hold, however they came by it.
impl PartialEq for Bestiary {
    fn eq(&self, other: &Self) -> bool {
        (self.system, &self.beasts, &self.prepared) == (other.system, &other.beasts, &other.prepared)
    }
}

/// An encounter made ahead of play.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prepared {
    pub name: String,
    pub foes: Vec<Group>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub notes: String,
}

/// So many of the bestiary's foe of this name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Group {
    pub count: u32,
    pub name: String,
    /// Whether a built-in monster has this name too, and is used while the bestiary has none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub built_in: bool,
}

impl Group {
    /// Whether its encounter loses it when the foes of some names are removed.
    fn goes_with(&self, is_removed: &dyn Fn(&str) -> bool) -> bool {
        !self.built_in && is_removed(&self.name)
    }
}

/// What some foes are now called, each by its old name in lower case.
pub type NewNames = BTreeMap<String, String>;

impl Prepared {
    /// Follows its foes to their new names. Two groups that come to have one name are one.
    pub fn follow(&mut self, names: &NewNames) {
        for mut group in std::mem::take(&mut self.foes) {
            if let Some(new) = names.get(&group.name.to_ascii_lowercase()) {
                group.built_in &= new.eq_ignore_ascii_case(&group.name);
                group.name.clone_from(new);
            }
            match self.foes.iter_mut().find(|other| other.name.eq_ignore_ascii_case(&group.name)) {
                Some(other) => {
                    other.count = other.count.saturating_add(group.count);
                    other.built_in |= group.built_in;
                }
                None => self.foes.push(group),
            }
        }
    }
}

/// A bestiary as its keys hold it.
struct Stored {
    header: Header,
    /// The prepared encounters on one line, and then the name of a part on each.
    body: String,
    prepared: Vec<Prepared>,
    parts: Vec<Foes>,
}

struct Foes {
    part: String,
    foes: Vec<SheetWithTexts>,
}

impl Stored {
    fn read(vault: &Vault, system: System) -> Result<Self, SaveError> {
        let id = SaveId::bestiary(system);
        let Head { header, body } = match Head::read(vault, &id) {
            Err(SaveError::Missing) => {
                let header = Header::new(system, "Bestiary", id.as_str(), 0);
                return Ok(Self { header, body: String::new(), prepared: Vec::new(), parts: Vec::new() });
            }
            head => head?,
        };
        let read = |name: &str| {
            let part = vault.part(&id, name)?;
            let mut foes: Vec<SheetWithTexts> = serde_json::from_str(&part.text)?;
            foes.iter_mut().for_each(|foe| foe.sheet.migrate(part.version, system));
            Ok(Foes { part: name.into(), foes })
        };
        let prepared = serde_json::from_str(body.text.lines().next().unwrap_or_default())?;
        let parts = part_names(&body.text).map(read).collect::<Result<_, SaveError>>()?;
        Ok(Self { header, body: body.text, prepared, parts })
    }
}

/// The parts that the body of a bestiary's head names.
pub(super) fn part_names(body: &str) -> impl Iterator<Item = &str> {
    body.lines().skip(1)
}

impl Bestiary {
    pub fn load(vault: &Vault, system: System) -> Result<Self, SaveError> {
        let Stored { header, prepared, parts, .. } = Stored::read(vault, system)?;
        let beasts = parts.into_iter().flat_map(|part| part.foes).collect();
        Ok(Self { system, beasts, prepared, pedigrees: header.pedigrees })
    }

    /// The built-in monsters, from the text of their file. They are never stored.
    pub fn built_in(text: &str) -> serde_json::Result<Self> {
        Ok(Self {
            system: System::Scores,
            beasts: serde_json::from_str(text)?,
            prepared: Vec::new(),
            pedigrees: Pedigrees::default(),
        })
    }

    /// Loads the bestiary, changes it and stores it. One that cannot be read is never written over, and a change
    /// that does not fit is refused whole.
    pub fn change(vault: &Vault, system: System, change: &dyn Fn(&mut Self)) -> Result<Self, SaveError> {
        let edit = |bestiary: &mut Self| {
            let before = bestiary.clone();
            change(bestiary);
            bestiary.trace(&before);
        };
        vault.all_or_nothing(|vault| Self::rewrite(vault, system, &edit))
    }

    /// As [`Self::change`], but it is no edit of the GM's, and what does not fit waits for room.
    pub(super) fn rewrite(
        vault: &Vault,
        system: System,
        change: &dyn Fn(&mut Self),
    ) -> Result<Self, SaveError> {
        let (id, old) = (SaveId::bestiary(system), Stored::read(vault, system)?);
        let beasts = old.parts.iter().flat_map(|part| part.foes.iter().cloned()).collect();
        let mut bestiary =
            Self { system, beasts, prepared: old.prepared.clone(), pedigrees: old.header.pedigrees.clone() };
        change(&mut bestiary);

        let (mut names, mut writes) = (Vec::new(), Writes::new());
        for foes in bestiary.beasts.split_inclusive(|foe| hash(&foe.sheet.name).is_multiple_of(PART_SIZE)) {
            // A part that has not changed stays, in whichever format it is.
            names.push(match old.parts.iter().find(|old| old.foes == foes) {
                Some(old) => old.part.clone(),
                None => {
                    foes.iter().try_for_each(|foe| foe.validate(system))?;
                    vault.put_part(&id, Kind::Foes, &json(&foes), &mut writes)?
                }
            });
        }
        let is_as_it_was = bestiary.prepared == old.prepared && bestiary.pedigrees == old.header.pedigrees;
        if is_as_it_was && names.iter().eq(part_names(&old.body)) {
            return Ok(bestiary);
        }
        let spare = old.parts.iter().filter(|old| !names.contains(&old.part));
        writes.extend(spare.map(|old| (id.part_key(&old.part), None)));
        let mut header = old.header;
        header.pedigrees.clone_from(&bestiary.pedigrees);
        header.remember(digest(&old.body));
        names.insert(0, json(&bestiary.prepared));
        writes.push((id.head_key(), Some(header.seal_next(&names.join("\n")))));
        vault.commit(writes);
        Ok(bestiary)
    }

    /// Erases the whole bestiary, even one that cannot be read, so that a new one can begin.
    pub fn erase(vault: &Vault, system: System) {
        vault.erase(&SaveId::bestiary(system));
    }

    pub fn is_empty(&self) -> bool {
        self.beasts.is_empty() && self.prepared.is_empty()
    }

    pub fn find(&self, name: &str) -> Option<&SheetWithTexts> {
        self.beasts.get(self.position(name).ok()?)
    }

    /// Adds a beast, and returns its name. One that differs from its namesake is kept beside it, as "Orc (2)".
    pub fn add(&mut self, mut beast: SheetWithTexts) -> String {
        let name: String = beast.sheet.name.chars().take(limits::NAME - 7).collect();
        for copy in 2.. {
            match self.position(&beast.sheet.name) {
                Ok(at) if self.beasts.get(at) == Some(&beast) => break,
                Ok(_) => beast.sheet.name = format!("{name} ({copy})"),
                Err(at) => self.beasts.insert(at, beast.clone()),
            }
        }
        beast.sheet.name
    }

    /// Replaces a beast. Prepared encounters follow it to a new name.
    pub fn replace(&mut self, name: &str, new: SheetWithTexts) {
        self.beasts.retain(|beast| beast.sheet.name != name);
        let renamed = self.add(new);
        let names = NewNames::from([(name.to_ascii_lowercase(), renamed)]);
        self.prepared.iter_mut().for_each(|prepared| prepared.follow(&names));
    }

    /// Whether another tab has removed or renamed the beast that a form was `shown`, or changed a field that it has too.
    pub fn is_form_stale(&self, shown: &SheetWithTexts, saved: &SheetWithTexts) -> bool {
        self.find(&shown.sheet.name).is_none_or(|now| now.clone().take_changes(shown, saved))
    }

    /// Saves a form that first showed a beast as `shown`. Whatever it has not changed stays as that beast is by now,
    /// so that another tab's edit of another field stands.
    pub fn save_form(&mut self, shown: &SheetWithTexts, saved: &SheetWithTexts) {
        let mut beast = self.find(&shown.sheet.name).unwrap_or(shown).clone();
        beast.take_changes(shown, saved);
        self.replace(&shown.sheet.name, beast);
    }

    /// Changes some of a beast's sheet, other than its name.
    pub fn edit(&mut self, name: &str, changes: &[Change]) {
        if let Some(beast) = self.position(name).ok().and_then(|at| self.beasts.get_mut(at)) {
            changes.iter().for_each(|change| beast.sheet.apply(change));
        }
    }

    /// Removes the beasts of some names. Prepared encounters lose them, or go back to their built-in namesakes.
    pub fn remove(&mut self, is_removed: &dyn Fn(&str) -> bool) {
        self.beasts.retain(|beast| !is_removed(&beast.sheet.name));
        for prepared in &mut self.prepared {
            prepared.foes.retain(|group| !group.goes_with(is_removed));
        }
    }

    /// The encounters that would lose a foe if those of some names were removed.
    pub fn losers(&self, is_removed: &dyn Fn(&str) -> bool) -> impl Iterator<Item = &Prepared> {
        self.prepared
            .iter()
            .filter(move |prepared| prepared.foes.iter().any(|group| group.goes_with(is_removed)))
    }

    /// Where a beast of this name is, in any letter case, or else where it would go.
    pub fn position(&self, name: &str) -> Result<usize, usize> {
        let fold = |byte: u8| byte.to_ascii_lowercase();
        self.beasts.binary_search_by(|beast| beast.sheet.name.bytes().map(fold).cmp(name.bytes().map(fold)))
    }
}

//! The fields of each action.

use super::filler::Filler;
use super::{Control, FormField};
use crate::campaign::{Action, Purpose, Repose, Roll, TypedDie};
use crate::rules::points::THRESHOLDS;
use crate::rules::scores::Restoration;
use crate::rules::{Amendment, CreatureId, Deed, Stat, Word, limits};
use std::collections::BTreeMap;

/// What belongs to one target, even where all of them happen to agree.
const EACH_ITS_OWN: [&str; 5] = ["Target", "Location", "Landing", "No wound", "Knock out"];

impl Filler<'_> {
    pub(super) fn action(&mut self, action: &mut Action) {
        let initiative = -limits::CHECK..=limits::CHECK;
        match action {
            Action::Act { deeds, by } => {
                self.deeds(deeds);
                *by = self.choose_creature("By", *by, Some("Nobody"));
            }
            Action::Add { sheets, hidden } => {
                let several = sheets.len() > 1;
                let has_twins = sheets.windows(2).any(|pair| matches!(pair, [a, b] if a.name == b.name));
                self.each(sheets, |filler, sheet| {
                    filler.group = match (several, has_twins) {
                        (false, _) => String::new(),
                        (true, false) => sheet.name.clone(),
                        (true, true) => format!("{} ({})", sheet.name, filler.item.unwrap_or(0) + 1),
                    };
                    let shown = |stat: &Stat| matches!(stat, Stat::Level | Stat::MaxHp | Stat::Con);
                    for (stat, value) in sheet.stats.iter_mut().filter(|(stat, _)| shown(stat)) {
                        filler.number(stat.label(), value, stat.range());
                    }
                });
                self.switch("Hidden", hidden);
            }
            Action::Remove(ids) => self.each(ids, |filler, id| filler.creature("Creature", id)),
            Action::Hide { creature, .. } | Action::Move { creature, .. } => {
                self.creature("Creature", creature)
            }
            Action::SetInitiative { creature, total } => {
                self.creature("Creature", creature);
                self.number("Initiative", total, initiative);
            }
            Action::Start { typed, .. } => {
                self.each(typed, |filler, (id, total)| {
                    filler.number(filler.name(*id), total, initiative.clone())
                });
            }
            Action::Next(rolls) | Action::Hold { rolls, .. } | Action::StepIn { rolls, .. } => {
                self.each(rolls, Self::roll)
            }
            Action::Roll(roll) => self.roll(roll),
            Action::Rest(plan) => {
                let mut days = plan.days.map(|days| days as i32);
                self.optional("Days", &mut days, 1..=limits::DAYS as i32, "Until whole");
                plan.days = days.map(|days| days as u32);
                self.each(&mut plan.resting, Self::repose);
            }
            Action::Impose(imposition) => self.imposition(imposition),
            Action::Keep(template) => self.template(template),
            Action::Amend(amendments) => self.each(amendments, |filler, amendment| match amendment {
                Amendment::Setting { setting, value } => filler.text(setting.label(), value),
                Amendment::Threshold { effect, left } => filler.number(effect.label(), left, THRESHOLDS),
                Amendment::Location(row) => filler.text("Name", &mut row.name),
            }),
            Action::Together(actions) => actions.iter_mut().for_each(|action| self.action(action)),
            Action::Attack(assault) => self.assault(assault),
            Action::Lift { spared, .. } => self.switch("Without its follow-on", spared),
            Action::GrantSave { bonus, dice, .. } => {
                self.number("Bonus", bonus, -limits::BONUS..=limits::BONUS);
                self.dice(dice);
            }
            Action::Suffer(suffering) => {
                self.each(&mut suffering.targets, |filler, id| filler.creature("Target", id));
                self.rider(&mut suffering.rider);
                self.dice(&mut suffering.dice);
            }
            Action::Settle { dice, waived, .. } => {
                self.dice(dice);
                self.switch("Spared the save", waived);
            }
            Action::Wait(rounds) => self.number("Rounds", rounds, 1..=limits::ROUNDS),
            Action::Wand(wand) => {
                self.creature("Target", &mut wand.patient);
                self.text("Each charge heals", &mut wand.dice);
            }
            Action::TreatAll(treatment) => self.dice(&mut treatment.dice),
            Action::Restore { creature, spell } => {
                self.creature("Target", creature);
                if let Restoration::Lesser { points, .. } = spell {
                    self.number("Points", points, 1..=4);
                }
            }
            Action::Adopt(_)
            | Action::Update(_)
            | Action::NextRound
            | Action::End(_)
            | Action::Count { .. }
            | Action::Forget(_)
            | Action::Merge(_)
            | Action::Correct(_) => {}
        }
    }

    pub(super) fn each<T>(&mut self, items: &mut [T], mut walk: impl FnMut(&mut Self, &mut T)) {
        for (index, item) in items.iter_mut().enumerate() {
            self.item = Some(index);
            walk(self, item);
        }
        (self.item, self.group) = (None, String::new());
    }

    /// A field for each die that the entry threw. Those that the GM leaves alone fall as they did.
    pub(super) fn dice(&mut self, typed: &mut Vec<TypedDie>) {
        let mut met = BTreeMap::new();
        self.each(&mut self.thrown.to_vec(), |filler, thrown| {
            let mut fell = thrown.fell;
            // A full attack can throw the same dice several times.
            let mut label = thrown.field_label();
            let count = met.entry(label.clone()).or_insert(0);
            *count += 1;
            if *count > 1 {
                label += &format!(" ({count})");
            }
            filler.number(&label, &mut fell, thrown.range.clone());
            if fell != thrown.fell {
                typed.retain(|die| die.key != thrown.key);
                typed.push(TypedDie { key: thrown.key, fell });
            }
        });
    }

    fn repose(&mut self, Repose { id, bed, care }: &mut Repose) {
        let name = self.name(*id);
        if self.state.system().has_bed_rest() {
            self.switch(&format!("{name} in bed"), bed);
        }
        for (day, total) in (1..).zip(care.iter_mut().flat_map(|care| &mut care.totals)) {
            self.number(&format!("{name}: check of day {day}"), total, -limits::CHECK..=limits::CHECK);
        }
    }

    fn roll(&mut self, roll: &mut Roll) {
        let system = self.state.system();
        let (what, sides) = match roll.purpose {
            Purpose::Dying => (system.dying_roll_name(), system.dying_die()),
            Purpose::Save(_) => ("Saving throw", 20),
            Purpose::Recharge(_) => ("Recharge", 6),
        };
        self.number(&format!("{}: {what}", self.name(roll.creature)), &mut roll.die, 1..=sides as i32);
    }

    /// One of several targets can be left out, and one more can be added, who takes what the first does.
    fn deeds(&mut self, deeds: &mut Vec<(CreatureId, Deed)>) {
        let several = deeds.len() > 1;
        let one_target = deeds.windows(2).all(|pair| matches!(pair, [(a, _), (b, _)] if a == b));
        if !one_target {
            self.share_what_agrees(deeds);
        }
        let mut kept = Vec::new();
        self.each(deeds, |filler, (target, deed)| {
            filler.group = match (several, one_target) {
                (false, _) => String::new(),
                (true, true) => format!("{} ({})", filler.name(*target), filler.item.unwrap_or(0) + 1),
                (true, false) => filler.name(*target).into(),
            };
            let target = filler.choose_creature("Target", Some(*target), several.then_some("Nobody"));
            filler.deed(deed);
            kept.extend(target.map(|target| (target, deed.clone())));
        });
        if let Some((_, deed)) = deeds.first().filter(|(_, deed)| deed.can_have_several_targets()) {
            kept.extend(
                self.choose_creature("Another target", None, Some("Nobody")).map(|id| (id, deed.clone())),
            );
        }
        *deeds = kept;
    }

    /// What one roll gave to all of its targets alike is corrected once for all of them.
    fn share_what_agrees(&mut self, deeds: &[(CreatureId, Deed)]) {
        let no_edits = BTreeMap::new();
        let mut plain = Filler::new(self.state, &no_edits, &[]);
        plain.each(&mut deeds.to_vec(), |filler, (_, deed)| filler.deed(deed));
        let mut by_name: BTreeMap<String, Vec<Control>> = BTreeMap::new();
        for FormField { key, control, .. } in plain.fields {
            by_name.entry(key.name).or_default().push(control);
        }
        by_name.retain(|name, controls| {
            controls.len() == deeds.len()
                && controls.iter().all(|control| Some(control) == controls.first())
                && !EACH_ITS_OWN.contains(&name.as_str())
        });
        self.shared = by_name.into_keys().collect();
    }
}

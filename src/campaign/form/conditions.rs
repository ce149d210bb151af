//! The fields of a condition, and of a rider.

use super::filler::Filler;
use crate::campaign::Imposition;
use crate::rules::condition::{Duration, Flag, Rider, Template, preset};
use crate::rules::{CreatureId, Expression, Stat, limits};
use std::sync::Arc;

impl Filler<'_> {
    pub(super) fn imposition(&mut self, imposition: &mut Imposition) {
        let Imposition { targets, source, level, .. } = imposition.clone();
        let mut kept: Vec<Option<CreatureId>> = targets.into_iter().map(Some).collect();
        let nobody = (kept.len() > 1).then_some("Nobody");
        self.each(&mut kept, |filler, id| *id = filler.choose_creature("Target", *id, nobody));
        kept.push(self.choose_creature("Another target", None, Some("Nobody")));
        let mut template = imposition.template();
        let marks = template.influence.flags.contains(&Flag::Marked);
        let is_per_level = matches!(template.duration, Duration::PerLevel(_));
        self.template(&mut template);
        *imposition =
            Imposition { source, level, ..Imposition::of(&template, kept.into_iter().flatten().collect()) };
        if marks {
            imposition.source = self.choose_creature("Marked by", source, Some("Whoever was acting"));
        }
        if is_per_level {
            self.optional("Caster level", &mut imposition.level, 1..=limits::CHECK, "The caster’s");
        }
    }

    /// One that is given a preset's name takes that preset's modifiers, and its duration unless the GM chose one.
    pub(super) fn template(&mut self, Template { name, duration, ongoing, influence }: &mut Template) {
        let old = name.clone();
        self.text("Condition", name);
        match duration {
            Duration::Start(id) | Duration::End(id) => self.creature("Whose turn", id),
            Duration::Rounds(rounds) => self.number("Rounds", rounds, 1..=limits::ROUNDS),
            _ => {}
        }
        self.each(&mut Arc::make_mut(influence).modifiers, |filler, modifier| {
            let on: Vec<&str> = modifier.on.iter().map(|on| on.label()).collect();
            let label = format!("On {}", on.join(", "));
            filler.number(&label, &mut modifier.amount, -limits::MODIFIER..=limits::MODIFIER);
        });
        if let Some(ongoing) = ongoing {
            self.number("Ongoing damage", &mut ongoing.amount, 1..=limits::AMOUNT);
        }
        let renamed = !name.trim().eq_ignore_ascii_case(&old);
        let system = self.state.system();
        if let Some(new) = preset(system, name.trim()).filter(|_| renamed) {
            (*name, *influence) = (new.template.name.clone(), new.template.influence.clone());
            if preset(system, &old).is_some_and(|old| old.template.duration == *duration) {
                *duration = new.template.duration;
            }
        }
    }

    /// What is rolled has a field among the entry's dice.
    pub(super) fn rider(&mut self, rider: &mut Rider) {
        if let Some(save) = &mut rider.save {
            self.number("DC", &mut save.dc, 0..=limits::CHECK);
        }
        self.each(&mut rider.saps, |filler, sap| {
            filler.word("Ability", &mut sap.ability, &Stat::ABILITIES);
            if Expression::parse(&sap.dice).is_ok_and(|points| !points.has_dice()) {
                filler.text("Points", &mut sap.dice);
            }
        });
        if rider.negative_levels > 0 {
            self.number("Negative levels", &mut rider.negative_levels, 1..=limits::CONDITIONS as i32);
        }
    }
}

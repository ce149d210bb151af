//! The fields of an attack.

use super::filler::Filler;
use crate::campaign::{Assault, Swing, take_out_rows};
use crate::rules::attack::{Attack, Circumstance, ToHit};
use crate::rules::{CreatureId, Landing, System, Word, limits};
use std::collections::{BTreeMap, BTreeSet};

impl Filler<'_> {
    /// One of several rows can be left out, and an area can take in one more target.
    pub(super) fn assault(&mut self, assault: &mut Assault) {
        self.dice(&mut assault.dice);
        assault.by.iter_mut().for_each(|by| self.creature("By", by));
        self.location(&mut assault.aim);
        let is_alone = assault.attacks.len() == 1;
        assault.attacks.iter_mut().for_each(|attack| self.save(attack, is_alone));
        let (played, mut left_out) = (assault.swings.clone(), BTreeSet::new());
        let (attacks, several) = (&assault.attacks, played.len() > 1);
        self.each(&mut assault.swings, |filler, swing| {
            let row = filler.item.unwrap_or(0);
            let attack = attacks.get(swing.attack);
            let name = attack.map_or("", |attack| &attack.name);
            filler.group = if several { format!("{name} ({})", row + 1) } else { String::new() };
            match filler.choose_creature("Target", Some(swing.target), several.then_some("Nobody")) {
                Some(target) => swing.target = target,
                None => _ = left_out.insert(row),
            }
            filler.swing(swing, attack.is_some_and(|attack| attack.to_hit.is_save()));
        });
        if attacks.iter().all(Attack::has_an_area) {
            let another = self.choose_creature("Another target", None, Some("Nobody"));
            assault.swings.extend(another.into_iter().flat_map(|target| rows_for(target, &played)));
            left_out.extend(met_twice(&assault.swings, &played, &left_out));
        }
        take_out_rows(&mut assault.swings, &mut assault.dice, attacks, &|row, _| left_out.contains(&row));
    }

    /// The DC of a save, and its damage where that is a plain number, since the GM may have typed them.
    fn save(&mut self, attack: &mut Attack, is_alone: bool) {
        let ToHit::Save(save) = &mut attack.to_hit else { return };
        let whose = if is_alone { String::new() } else { format!("{}: ", attack.name) };
        self.number(&format!("{whose}DC"), &mut save.dc, 0..=limits::CHECK);
        if let [part] = &mut attack.damage[..]
            && let Ok(mut amount) = part.dice.parse()
        {
            self.number(&format!("{whose}Damage"), &mut amount, 0..=limits::AMOUNT);
            part.dice = amount.to_string();
        }
    }

    fn swing(&mut self, swing: &mut Swing, save: bool) {
        let outcomes = Landing::outcomes(save).into_iter().map(|(landing, label)| (landing.key(), label));
        let options = [("", "As rolled")].into_iter().chain(outcomes);
        let options = options.map(|(key, label)| (key.to_owned(), label.to_owned())).collect();
        if let Some(key) = self.choice("Result", swing.overrule.map_or("", |it| it.key()), options) {
            swing.overrule = Landing::from_key(key);
        }
        self.number("Added to the roll", &mut swing.circumstance.extra, -limits::CHECK..=limits::CHECK);
        self.switch(Circumstance::flanking_label(self.state.system()), &mut swing.circumstance.flanking);
        self.switch("Cover", &mut swing.circumstance.cover);
        match self.state.system() {
            System::Scores => {
                self.switch("Bypasses reduction", &mut swing.bypass);
                self.switch("Overcomes regeneration", &mut swing.overcome);
                self.switch("Nonlethal", &mut swing.merciful);
            }
            System::Points => self.switch("Knock out", &mut swing.merciful),
        }
    }
}

/// The rows of the first target of an area, for another. Nothing that the GM said of the first goes with them.
fn rows_for(target: CreatureId, played: &[Swing]) -> Vec<Swing> {
    let skipped = played.last().map_or(0, |last| last.skipped);
    let firsts = played.chunk_by(|a, b| a.target == b.target).next().unwrap_or_default();
    let row = |&Swing { attack, bonus, wound, .. }: &Swing| Swing {
        attack,
        bonus,
        wound,
        target,
        skipped,
        ..Swing::default()
    };
    firsts.iter().map(row).collect()
}

/// A creature stands in an area once. These are the rows that were turned on one who is in it already.
fn met_twice(swings: &[Swing], played: &[Swing], left_out: &BTreeSet<usize>) -> Vec<usize> {
    let first_target = |row: usize| played.get(row).map(|swing| swing.target);
    let mut rows: Vec<_> = swings.iter().enumerate().filter(|(row, _)| !left_out.contains(row)).collect();
    rows.sort_by_key(|&(row, swing)| first_target(row) != Some(swing.target));
    let mut met = BTreeMap::new();
    rows.retain(|&(row, swing)| {
        *met.entry((swing.target, swing.attack)).or_insert(first_target(row)) != first_target(row)
    });
    rows.into_iter().map(|(row, _)| row).collect()
}

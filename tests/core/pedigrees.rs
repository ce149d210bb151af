//! Foes and prepared encounters that are edited on two devices.

use crate::game::{empty_vault, foe};
use crate::saves::keys_of_version_1;
use crate::stores::Browser;
use woundbook::rules::{Dice, Stat, System};
use woundbook::save::*;

fn beast(name: &str, hp: i32) -> SheetWithTexts {
    SheetWithTexts { sheet: foe(name, &[(Stat::MaxHp, hp)]), ..SheetWithTexts::default() }
}

fn edit(vault: &Vault, change: impl Fn(&mut Bestiary)) {
    Bestiary::change(vault, System::Scores, &change).unwrap();
}

fn load(vault: &Vault) -> Bestiary {
    Bestiary::load(vault, System::Scores).unwrap()
}

fn sent(vault: &Vault, scope: &Scope) -> Vec<Bestiary> {
    read_backup(back_up(vault, scope, 0).text.as_bytes(), &"copy".into()).unwrap().bestiaries
}

/// Takes a file in, and settles each clash so.
fn receive(vault: &Vault, bestiaries: &[Bestiary], keep: Keep) -> Arrival {
    let arrival = load(vault).take_in(&bestiaries[0], &Choices::new());
    let choices = &arrival.clashes.iter().map(|clash| (clash.offered, keep)).collect();
    Restoration { campaign: None, replacing: None, bestiaries, choices }.carry_out(vault, 0).unwrap();
    arrival
}

fn carry(from: &Vault, to: &Vault, keep: Keep) -> Arrival {
    receive(to, &sent(from, &Scope::All), keep)
}

/// Both have a troll and an imp, and an encounter with two trolls.
fn laptop_and_tablet() -> (Vault, Vault) {
    let (laptop, tablet) = (empty_vault(), empty_vault());
    edit(&laptop, |bestiary| {
        bestiary.add(beast("Imp", 9));
        let foes = vec![Group { count: 2, name: bestiary.add(beast("Troll", 63)), built_in: false }];
        bestiary.prepared.push(Prepared { name: "Bridge".into(), foes, notes: String::new() });
    });
    assert_eq!(carry(&laptop, &tablet, Keep::Both).added, ["Imp", "Troll", "Bridge"]);
    (laptop, tablet)
}

#[test]
fn an_edit_or_a_new_name_updates_the_other_copy_in_place_and_an_old_file_changes_nothing() {
    let (laptop, tablet) = laptop_and_tablet();
    let old = sent(&laptop, &Scope::All);
    edit(&laptop, |bestiary| bestiary.replace("Troll", beast("Troll", 70)));
    edit(&laptop, |bestiary| bestiary.replace("Troll", beast("Ice troll", 70)));
    edit(&laptop, |bestiary| bestiary.prepared[0].name = "Ford".into());
    edit(&tablet, |bestiary| bestiary.replace("Imp", beast("Imp", 11)));

    assert_eq!(carry(&laptop, &tablet, Keep::Both).updated, ["Ice troll", "Ford"]);
    assert_eq!(load(&tablet).beasts, [beast("Ice troll", 70), beast("Imp", 11)]);
    assert_eq!(load(&tablet).prepared, load(&laptop).prepared);
    let before = tablet.raw(None);
    assert!(receive(&tablet, &old, Keep::Both).is_empty() && carry(&laptop, &tablet, Keep::Both).is_empty());
    assert_eq!(tablet.raw(None), before);
}

#[test]
fn an_edit_that_is_taken_back_is_an_edit() {
    let (laptop, tablet) = laptop_and_tablet();
    for hp in [70, 63] {
        edit(&laptop, |bestiary| bestiary.replace("Troll", beast("Troll", hp)));
        carry(&laptop, &tablet, Keep::Both);
        assert_eq!(load(&tablet).find("Troll"), Some(&beast("Troll", hp)));
    }
}

#[test]
fn where_both_were_edited_the_gm_chooses_once() {
    let kept = [
        (Keep::Ours, vec![beast("Troll", 50)]),
        (Keep::Theirs, vec![beast("Troll", 70)]),
        (Keep::Both, vec![beast("Troll", 50), beast("Troll (2)", 70)]),
    ];
    for (keep, trolls) in kept {
        let (laptop, tablet) = laptop_and_tablet();
        edit(&laptop, |bestiary| bestiary.replace("Troll", beast("Troll", 70)));
        edit(&tablet, |bestiary| bestiary.replace("Troll", beast("Troll", 50)));
        let clashes = carry(&laptop, &tablet, keep).clashes;
        assert!(clashes.len() == 1 && clashes[0].are_kin && clashes[0].theirs.contains("70"), "{clashes:?}");
        assert_eq!(load(&tablet).beasts[1..], trolls);
        assert!(carry(&laptop, &tablet, keep).is_empty());
        assert_eq!(carry(&tablet, &laptop, keep).clashes, []);
        assert_eq!(load(&laptop).beasts.len(), 1 + trolls.len());
    }
}

#[test]
fn a_bestiary_of_release_0_1_knows_its_copy() {
    let [laptop, tablet] = [(); 2].map(|()| Browser::with(keys_of_version_1(System::Scores), vec![]).vault);
    let first = load(&laptop).beasts[0].clone();
    let noted = SheetWithTexts { notes: "Fears geese".into(), ..first.clone() };
    edit(&laptop, |bestiary| bestiary.replace(&first.sheet.name, noted.clone()));
    assert_eq!(carry(&laptop, &tablet, Keep::Both).updated, [first.sheet.name]);
    assert_eq!(load(&tablet), load(&laptop));
}

#[test]
fn only_what_is_chosen_is_sent_and_an_encounter_takes_its_foes() {
    let (laptop, tablet) = laptop_and_tablet();
    for name in ["Troll", "Imp"] {
        edit(&laptop, |bestiary| bestiary.replace(name, beast(name, 30)));
    }
    let scope =
        Scope::Some(Selection { encounters: ["Bridge".into()].into(), ..Selection::new(System::Scores) });
    assert!(!back_up(&laptop, &scope, 0).text.to_lowercase().contains("imp"));
    assert_eq!(receive(&tablet, &sent(&laptop, &scope), Keep::Both).updated, ["Troll"]);
    assert_eq!(load(&tablet).beasts, [beast("Imp", 9), beast("Troll", 30)]);
}

#[test]
fn after_any_edits_on_both_a_round_trip_leaves_the_same_foes_and_no_copies() {
    for seed in 0..30 {
        let (mut dice, (laptop, tablet)) = (Dice::new(seed), laptop_and_tablet());
        for step in 0..20 {
            let (here, there) = if dice.roll(2) == 1 { (&laptop, &tablet) } else { (&tablet, &laptop) };
            let (name, hp) = (load(here).beasts[dice.roll(2) as usize - 1].sheet.name.clone(), dice.roll(3));
            match dice.roll(6) {
                1 | 2 => edit(here, |bestiary| bestiary.replace(&name, beast(&name, hp))),
                3 => edit(here, |bestiary| bestiary.replace(&name, beast(&format!("Foe {step}"), hp))),
                4 => edit(here, |bestiary| bestiary.prepared[0].foes[0].count = hp as u32),
                _ => drop(carry(there, here, if hp == 1 { Keep::Ours } else { Keep::Theirs })),
            }
        }
        carry(&laptop, &tablet, Keep::Theirs);
        assert_eq!(carry(&tablet, &laptop, Keep::Both).clashes, [], "{seed}");
        let both = load(&laptop);
        assert_eq!((&both, both.beasts.len(), both.prepared.len()), (&load(&tablet), 2, 1), "{seed}");
        assert!(both.find(&both.prepared[0].foes[0].name).is_some(), "{seed}");
    }
}

#[test]
fn an_encounter_that_only_follows_its_foe_to_a_new_name_is_not_edited() {
    for laptop_first in [true, false] {
        let (laptop, tablet) = laptop_and_tablet();
        let before = load(&laptop);
        edit(&laptop, |bestiary| bestiary.replace("Troll", beast("Ice troll", 63)));
        assert_eq!(load(&laptop).new_names(&before), [("troll".into(), "Ice troll".into())].into());
        edit(&tablet, |bestiary| bestiary.prepared[0].foes[0].count = 5);
        let (first, second) = if laptop_first { (&laptop, &tablet) } else { (&tablet, &laptop) };
        for (from, to) in [(first, second), (second, first)] {
            assert_eq!(carry(from, to, Keep::Both).clashes, []);
            let foes: Vec<_> = load(to).prepared.into_iter().map(|prepared| prepared.foes).collect();
            assert_eq!(foes, [[Group { count: 5, name: "Ice troll".into(), built_in: false }]]);
        }
    }
}

#[test]
fn two_foes_that_are_both_kept_and_their_encounter_come_out_alike_on_both_devices() {
    let (laptop, tablet) = laptop_and_tablet();
    edit(&laptop, |bestiary| bestiary.replace("Troll", beast("Troll", 70)));
    edit(&tablet, |bestiary| bestiary.replace("Troll", beast("Troll", 90)));
    carry(&tablet, &laptop, Keep::Both);
    let Arrival { added, updated, clashes } = carry(&laptop, &tablet, Keep::Both);
    assert_eq!((added, clashes), (vec!["Troll".into()], vec![]));
    assert_eq!(updated, ["Troll (2)", "Bridge"]);
    assert_eq!(load(&tablet), load(&laptop));
    assert!(carry(&tablet, &laptop, Keep::Both).is_empty());
}

#[test]
fn a_foe_that_takes_the_name_of_another_group_joins_it() {
    let (laptop, _) = laptop_and_tablet();
    let ogres = |count| Group { count, name: "Ogre".into(), built_in: true };
    edit(&laptop, |bestiary| bestiary.prepared[0].foes.push(ogres(1)));
    edit(&laptop, |bestiary| bestiary.replace("Troll", beast("Ogre", 63)));
    assert_eq!(load(&laptop).prepared[0].foes, [ogres(3)]);
}

#[test]
fn bestiaries_that_keep_both_of_each_clash_end_alike_even_when_their_files_cross() {
    for seed in 0..100 {
        let ((laptop, tablet), mut dice) = (laptop_and_tablet(), Dice::new(seed));
        for step in 0..12 {
            let (here, there) = if dice.roll(2) == 1 { (&laptop, &tablet) } else { (&tablet, &laptop) };
            let foes = load(here).beasts;
            let name = &foes[dice.roll(foes.len() as u32) as usize - 1].sheet.name;
            match dice.roll(6) {
                1..=3 => edit(here, |bestiary| bestiary.replace(name, beast(name, 100 + step))),
                4 => edit(here, |bestiary| bestiary.replace(name, beast(&format!("Foe {step}"), 100 + step))),
                5 => drop(carry(there, here, Keep::Both)),
                _ => {
                    let crossing = sent(here, &Scope::All);
                    carry(there, here, Keep::Both);
                    receive(there, &crossing, Keep::Both);
                }
            }
        }
        for _ in 0..3 {
            carry(&laptop, &tablet, Keep::Both);
            carry(&tablet, &laptop, Keep::Both);
        }
        let brought = |vault: &Vault| -> Vec<Option<i32>> {
            let all = load(vault);
            let hp = |it: &Prepared| all.find(&it.foes[0].name).unwrap().sheet.stats.get(Stat::MaxHp);
            let mut hit_points: Vec<_> = all.prepared.iter().map(hp).collect();
            hit_points.sort();
            hit_points
        };
        assert_eq!(brought(&laptop), brought(&tablet), "{seed}");
        let foes = |vault: &Vault| -> Vec<_> {
            load(vault)
                .beasts
                .into_iter()
                .map(|it| (it.sheet.stats.get(Stat::MaxHp), it.sheet.name))
                .collect()
        };
        assert_eq!(foes(&laptop), foes(&tablet), "{seed}");
    }
}

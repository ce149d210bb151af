//! The fields of a correction, and the action that they come to.

use crate::assaults::{assault, claw, game};
use crate::corrections::passages;
use crate::game::{Game, sheet};
use woundbook::campaign::{
    Action, Care, Control, CorrectionForm, DieUse, Healer, Imposition, Repose, RestPlan, Suffering, summary,
};
use woundbook::pad::PadInput;
use woundbook::rules::attack::{Attack, ToHit};
use woundbook::rules::condition::{Duration, Rider, Sap, Save, Template};
use woundbook::rules::{Dice, InputError, Reach, Stat, System, points};

fn form(game: &mut Game, number: u32) -> CorrectionForm {
    CorrectionForm::new(
        game.book.state_at(number).unwrap(),
        &game.book.entries(number, number + 1).unwrap()[0],
    )
}

/// Types in a field, taps a switch, or chooses an option by its label. `field` is a label, or "group: label".
fn fill(form: &mut CorrectionForm, field: &str, text: &str) {
    let (group, label) = field.split_once(": ").unwrap_or(("", field));
    let field = form.fields().into_iter().find(|it| it.group == group && it.label == label).expect(field);
    let value = match field.control {
        Control::Switch { flipped, .. } => flipped,
        Control::Choice { options, .. } => options.into_iter().find(|option| option.1 == text).unwrap().0,
        Control::Number { .. } | Control::Text(_) => text.into(),
    };
    form.set(&field.key, value);
}

/// How everyone stands once an entry is corrected so.
fn corrected(game: &mut Game, number: u32, edits: &[(&str, &str)]) -> Vec<String> {
    let mut form = form(game, number);
    edits.iter().for_each(|(field, text)| fill(&mut form, field, text));
    let state = game.revise(number, Some(form.action().unwrap())).unwrap().rewrite.state;
    state.roster.iter().map(|member| summary(member, &state.rules)).collect()
}

fn three(system: System) -> Game {
    Game::of(system, ["A", "B", "C"].map(|name| sheet(name, &[])).into())
}

#[test]
fn a_save_for_half_makes_no_wound_unless_the_gm_says_so() {
    let mut game = three(System::Scores);
    let blow = game.hit("A", 20);
    assert_eq!(corrected(&mut game, blow, &[("Saved for half", "")])[0], "30/40");
    assert_eq!(
        corrected(&mut game, blow, &[("Saved for half", ""), ("No wound", "")])[0],
        "30/40, Serious head"
    );
    assert_eq!(
        corrected(&mut game, blow, &[("Saved for half", ""), ("Saved for half", "")])[0],
        "20/40, Crippling head"
    );
    assert_eq!(corrected(&mut game, blow, &[("No wound", "")])[0], "20/40");
}

#[test]
fn a_miss_is_no_natural_20_and_a_fall_has_a_height() {
    let mut game = three(System::Points);
    let blow = game.deed("A", points::Deed::Hit(points::Blow { nat20: true, ..points::Blow::of(10) }));
    assert_eq!(corrected(&mut game, blow, &[("Miss", "")])[0], "35/40, 10/10 wound points");
    assert_eq!(
        corrected(&mut game, blow, &[("Natural 20", ""), ("Fall in feet", "30")])[0],
        "30/40, 7/10 wound points"
    );
}

#[test]
fn days_must_be_a_whole_number_or_empty() {
    let mut game = three(System::Scores);
    let rest = game.act(Action::Rest(RestPlan { days: Some(5), ..RestPlan::default() }));
    let mut form = form(&mut game, rest);
    for (text, outcome) in [
        ("1.5", Err(InputError::NotWhole)),
        ("-1", Err(InputError::OutOfRange(1..=3_650))),
        ("", Ok(None)),
        ("2", Ok(Some(2))),
    ] {
        fill(&mut form, "Days", text);
        assert_eq!(form.action(), outcome.map(|days| Action::Rest(RestPlan { days, ..RestPlan::default() })));
    }
}

#[test]
fn targets_share_the_roll_keep_their_own_saves_and_can_be_added_or_left_out() {
    let mut game = three(System::Scores);
    let Action::Act { deeds, .. } = game.blow("A", 4) else { unreachable!() };
    let blast = game.act(Action::Act {
        deeds: ["A", "B"].map(|name| (game.id(name), deeds[0].1.clone())).into(),
        by: None,
    });
    assert_eq!(
        corrected(&mut game, blast, &[("Damage", "2"), ("B: Saved for half", "")]),
        ["38/40", "39/40", "40/40"]
    );
    assert_eq!(
        corrected(&mut game, blast, &[("A: Target", "Nobody"), ("Another target", "C")]),
        ["40/40", "36/40", "36/40"]
    );
}

#[test]
fn a_condition_that_is_corrected_to_another_takes_that_ones_modifiers() {
    let mut game = three(System::Scores);
    let shaken = Imposition::of(&Template::named(System::Scores, "Shaken"), vec![game.id("A")]);
    let entry = game.act(Action::Impose(shaken));
    let mut form = form(&mut game, entry);
    fill(&mut form, "Condition", "fatigued");
    game.correct(entry, Some(form.action().unwrap()));
    let fatigued = Template::named(System::Scores, "Fatigued");
    let condition = &game.member("A").conditions()[0];
    assert_eq!((&condition.name, &condition.influence), (&fatigued.name, &fatigued.influence));
}

#[test]
fn ability_damage_is_corrected_in_its_ability_and_its_points() {
    let mut game = three(System::Scores);
    let saps = vec![Sap { ability: Stat::Str, dice: "3".into(), drain: false }];
    let rider = Rider { saps, ..Rider::default() };
    let entry =
        game.act(Action::Suffer(Suffering { targets: vec![game.id("A")], rider, ..Suffering::default() }));
    let mut form = form(&mut game, entry);
    fill(&mut form, "Ability", "Wisdom");
    fill(&mut form, "Points", "5");
    game.correct(entry, Some(form.action().unwrap()));
    let score = |stat| game.state().rules.counted(&game.member("A").creature, stat);
    assert_eq!((score(Stat::Str), score(Stat::Wis)), (Some(10), Some(5)));
}

#[test]
fn an_area_loses_and_gains_targets_and_all_keep_its_one_roll_of_damage() {
    let breath = Attack { reach: Reach::Close, half: true, ..claw("2d6+3") };
    let mut game = game(System::Points, breath, &[(Stat::Ac, 10)]);
    game.act(Action::Add { sheets: vec![sheet("C", &[(Stat::Ac, 10)])], hidden: false });
    let dice = [(0, DieUse::D20, 1), (1, DieUse::D20, 15), (0, DieUse::Damage { time: 0 }, 7)];
    let entry = game.act(Action::Attack(assault(&game, 1, &["A", "B"], &dice)));
    let mut hp = |edits: &[(&str, &str)]| -> Vec<String> {
        corrected(&mut game, entry, edits)[1..].iter().map(|line| line[..2].to_owned()).collect()
    };
    assert_eq!(hp(&[]), ["35", "30", "40"]);
    assert_eq!(hp(&[("Claw (1): Target", "Nobody")]), ["40", "30", "40"]);
    assert_eq!(hp(&[("Claw (1): Target", "B")]), ["40", "30", "40"]);
    assert_eq!(hp(&[("Claw (1): Target", "B"), ("Claw (2): Target", "A")]), ["30", "35", "40"]);
    assert_eq!(hp(&[("Another target", "A")]), ["35", "30", "40"]);
    let wider = hp(&[("Another target", "C")]);
    assert!(wider[..2] == ["35", "30"] && ["35", "30", "25"].contains(&&*wider[2]), "{wider:?}");
}

#[test]
fn a_row_that_is_left_out_of_a_full_attack_leaves_the_others_their_dice() {
    let mut game = game(System::Scores, claw("1d20"), &[(Stat::Ac, 1)]);
    let mut both = assault(&game, 0, &["A"], &[(0, DieUse::D20, 10), (1, DieUse::D20, 10)]);
    both.swings[1].target = game.id("B");
    let entry = game.act(Action::Attack(both));
    let played = corrected(&mut game, entry, &[]);
    assert_eq!(corrected(&mut game, entry, &[("Claw (1): Target", "Nobody")])[1..], ["40/40", &played[2]]);
}

#[test]
fn a_save_is_corrected_in_its_dc_and_by_its_own_words() {
    let breath = Attack { to_hit: ToHit::Save(Save { against: Stat::Reflex, dc: 15 }), ..claw("10") };
    let mut game = game(System::Scores, breath, &[(Stat::Reflex, 0)]);
    let entry = game.act(Action::Attack(assault(&game, 1, &["A"], &[(0, DieUse::D20, 12)])));
    for (edit, hp) in
        [(("Damage", "7"), "33"), (("DC", "13"), "30"), (("DC", "12"), "40"), (("Result", "Saves"), "40")]
    {
        assert_eq!(&corrected(&mut game, entry, &[edit])[1][..2], hp);
    }
}

#[test]
fn a_corrected_natural_20_goes_to_the_highest_roll_and_back() {
    let mut game = three(System::Points);
    let mut pad = PadInput::default();
    "4d6+4".chars().for_each(|key| pad.press(key, game.state()));
    pad.roll(&mut Dice::new(3));
    let entry = game.act(pad.action(game.state(), None).unwrap());
    let rolled = 40 - game.hp("A");
    assert!(rolled < 28);
    let mut hp_after = |edits: &[(&str, &str)]| {
        let passage = passages(&mut game.book).into_iter().find(|it| it.number == entry).unwrap();
        let mut form = CorrectionForm::new(game.book.state_at(entry).unwrap(), &passage.entry);
        edits.iter().for_each(|(field, text)| fill(&mut form, field, text));
        game.correct(entry, Some(form.action().unwrap()));
        game.hp("A")
    };
    assert_eq!(hp_after(&[("Natural 20", "")]), 12);
    assert_eq!(hp_after(&[("Miss", "")]), 40 - rolled / 2);
    assert_eq!(hp_after(&[("Natural 20", ""), ("Damage", "33")]), 7);
}

#[test]
fn a_rest_is_corrected_in_the_checks_that_the_table_rolled() {
    let mut game = three(System::Points);
    game.deed("A", points::Deed::Wound(5));
    let care = Some(Care { healer: Healer::Hired(0), totals: vec![1] });
    let resting = vec![Repose { id: game.id("A"), bed: false, care }];
    let entry = game.act(Action::Rest(RestPlan { days: Some(1), resting, reckless: false }));
    let failed = corrected(&mut game, entry, &[]);
    assert_ne!(corrected(&mut game, entry, &[(": A: check of day 1", "40")]), failed);
}

#[test]
fn a_renamed_condition_takes_the_new_presets_duration_unless_one_was_chosen() {
    let shaken = Template::named(System::Scores, "Shaken").duration;
    for (duration, expected) in [(Duration::Rage, shaken), (Duration::Rounds(2), Duration::Rounds(2))] {
        let mut game = three(System::Scores);
        let rage = Template { duration, ..Template::named(System::Scores, "Rage") };
        let entry = game.act(Action::Impose(Imposition::of(&rage, vec![game.id("A")])));
        let mut form = form(&mut game, entry);
        fill(&mut form, "Condition", "shaken");
        assert!(matches!(form.action(), Ok(Action::Impose(it)) if it.duration == expected));
    }
}

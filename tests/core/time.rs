//! Durations that outlast a fight, follow-ons, counters, and healing in one action.

use crate::game::{Game, foe, sheet};
use woundbook::campaign::{
    Action, Charges, DieKey, DieUse, Event, Healer, Imposition, Prospect, Purpose, Refusal, RestPlan, Roll,
    Suffering, Treatment, TypedDie, Wand, WandStop, due, prospects, summary,
};
use woundbook::rules::condition::{Duration, HOUR, Influence, MINUTE, Rider, Sap, Save, Template};
use woundbook::rules::scores::Restoration;
use woundbook::rules::{Counter, Deed, Refill, Sheet, SheetDraft, Stat, Status, System, Track, points};

fn cast(game: &mut Game, target: &str, name: &str) {
    let template = Template::named(game.state().system(), name);
    game.act(Action::Impose(Imposition::of(&template, vec![game.id(target)])));
}

fn conditions(game: &Game, name: &str) -> Vec<String> {
    game.member(name)
        .conditions()
        .iter()
        .map(|it| format!("{} {}", it.label(), it.until.phrase(game.state())))
        .collect()
}

fn line(game: &Game, name: &str) -> String {
    summary(game.member(name), &game.state().rules)
}

fn typed(what: DieUse, fell: i32) -> TypedDie {
    TypedDie { key: DieKey { row: 0, what }, fell }
}

fn suffer(game: &mut Game, rider: Rider, dice: Vec<TypedDie>) {
    game.act(Action::Suffer(Suffering { targets: vec![game.id("A")], name: "Venom".into(), rider, dice }));
}

fn settle(game: &mut Game, die: i32) {
    let dice = vec![typed(DieUse::RiderSave { rider: 0 }, die)];
    game.act(Action::Settle {
        creature: game.id("A"),
        owed: game.member("A").owed[0].id,
        dice,
        waived: false,
    });
}

fn week() -> Action {
    Action::Rest(RestPlan { days: Some(7), ..RestPlan::default() })
}

#[test]
fn a_bless_outlasts_the_fight_and_a_rage_does_not() {
    let mut game = Game::fight(System::Scores);
    cast(&mut game, "A", "Bless");
    game.next(30);
    cast(&mut game, "A", "Rage");
    assert_eq!(conditions(&game, "A"), ["Bless for 4 minutes", "Rage until round 16"]);
    game.act(Action::End(vec![]));
    assert_eq!(conditions(&game, "A"), ["Bless for 4 minutes"]);
    game.act(Action::Wait(3 * MINUTE));
    game.start(&[("A", 20), ("B", 15), ("C", 10)]);
    game.next(29);
    assert_eq!(conditions(&game, "A"), ["Bless until round 11"]);
    game.next(1);
    assert!(conditions(&game, "A").is_empty());
}

#[test]
fn a_night_is_eight_hours_and_ends_fatigue() {
    let mut game = Game::of(System::Scores, vec![sheet("A", &[(Stat::Level, 9)])]);
    cast(&mut game, "A", "Mage armor");
    cast(&mut game, "A", "Fatigued");
    game.act(Action::Rest(RestPlan { days: Some(1), ..RestPlan::default() }));
    assert_eq!(conditions(&game, "A"), ["Mage armor for 1 hour"]);
}

#[test]
fn a_poisons_second_save_stops_time_until_it_is_rolled() {
    let mut game = Game::of(System::Scores, vec![sheet("A", &[])]);
    let sap = |dice: &str| vec![Sap { ability: Stat::Con, dice: dice.into(), drain: false }];
    let secondary = Some(Box::new(Rider { saps: sap("4"), ..Rider::default() }));
    let poison = Rider {
        save: Some(Save { against: Stat::Fortitude, dc: 14 }),
        saps: sap("2"),
        secondary,
        ..Rider::default()
    };
    suffer(&mut game, poison, vec![typed(DieUse::RiderSave { rider: 0 }, 14)]);
    assert_eq!(line(&game, "A"), "40/40, Poisoned");
    game.act(Action::Wait(HOUR));
    assert!(
        game.told().ends_with("Time stops here, for A’s save against Poisoned. Time passes: 1 minute."),
        "{}",
        game.told()
    );
    for action in [Action::Wait(MINUTE), week()] {
        assert!(matches!(game.attempt(action), Err(Refusal::Owes { .. })));
    }
    settle(&mut game, 13);
    assert_eq!(line(&game, "A"), "30/30, 4 Constitution damage");
}

#[test]
fn a_negative_level_lasts_a_day_and_then_calls_for_its_save() {
    let mut game = Game::of(System::Scores, vec![sheet("A", &[])]);
    suffer(&mut game, Rider { negative_levels: 1, level_dc: Some(12), ..Rider::default() }, vec![]);
    assert_eq!(line(&game, "A"), "35/35, Negative level");
    assert_eq!(
        prospects(game.state(), &RestPlan::default(), game.stamp())[&game.id("A")],
        Prospect::Whole { days: 1 }
    );
    game.act(week());
    assert_eq!((game.state().day, line(&game, "A")), (2, "40/40, owes a save against Negative level".into()));
    settle(&mut game, 11);
    assert!(game.book.last().unwrap().events.iter().any(|event| matches!(event, Event::LosesLevel(_))));
}

#[test]
fn each_restoration_reaches_further() {
    let mut game = Game::of(System::Scores, vec![sheet("A", &[])]);
    let sap = |ability, drain| Sap { ability, dice: "3".into(), drain };
    let saps = vec![sap(Stat::Str, false), sap(Stat::Dex, true), sap(Stat::Wis, true)];
    suffer(&mut game, Rider { saps, negative_levels: 1, ..Rider::default() }, vec![]);
    for (spell, left) in [
        (
            Restoration::Lesser { ability: Stat::Str, points: 2 },
            "35/35, 1 Strength damage, 3 Dexterity drain, 3 Wisdom drain, Negative level",
        ),
        (Restoration::Full { ability: Stat::Dex }, "40/40, 3 Wisdom drain"),
        (Restoration::Greater, "40/40"),
    ] {
        game.act(Action::Restore { creature: game.id("A"), spell });
        assert_eq!(line(&game, "A"), left);
    }
}

#[test]
fn an_aftereffect_waits_for_the_turns_other_saves_and_a_failed_save_can_worsen() {
    let mut game = Game::fight(System::Points);
    let then = |name: &str| {
        Some(Box::new(Rider { condition: Some(Template::named(System::Points, name)), ..Rider::default() }))
    };
    for (name, influence) in [
        ("Stunned", Influence { follow_on: then("Dazed"), ..Influence::default() }),
        ("Slowed", Influence { on_failed_save: then("Immobilized"), ..Influence::default() }),
    ] {
        let template = Template {
            name: name.into(),
            duration: Duration::Save,
            ongoing: None,
            influence: influence.into(),
        };
        game.act(Action::Impose(Imposition::of(&template, vec![game.id("A")])));
    }
    let rolls = due(game.state()).into_iter().zip([15, 2]).map(|(ask, die)| Roll {
        creature: ask.who.id,
        purpose: ask.purpose,
        die,
    });
    game.act(Action::Next(rolls.collect()));
    assert_eq!(conditions(&game, "A"), ["Dazed save ends", "Immobilized save ends"]);
    let (creature, condition) = (game.id("A"), game.member("A").conditions()[0].id);
    game.act(Action::GrantSave { creature, condition, bonus: 2, dice: vec![typed(DieUse::D20, 8)] });
    assert_eq!(conditions(&game, "A"), ["Immobilized save ends"]);
}

#[test]
fn a_mark_ends_when_its_marker_falls() {
    let mut game = Game::fight(System::Points);
    cast(&mut game, "B", "Marked");
    assert_eq!(conditions(&game, "B"), ["Marked until the end of A’s next turn"]);
    game.hit("A", 40);
    assert!(conditions(&game, "B").is_empty());
}

#[test]
fn a_second_wind_spends_a_surge_guards_and_returns_with_a_rest() {
    let mut game = Game::of(System::Points, vec![sheet("A", &[(Stat::Surges, 3), (Stat::Ac, 15)])]);
    game.start(&[]);
    game.hit("A", 25);
    game.deed("A", points::Deed::SecondWind);
    assert_eq!(
        (game.hp("A"), game.state().rules.counted(&game.member("A").creature, Stat::Ac)),
        (25, Some(17))
    );
    assert!(game.told().contains("No longer bloodied."));
    assert!(game.attempt(Action::deed(game.id("A"), points::Deed::SecondWind)).is_err());
    game.act(Action::End(vec![]));
    game.act(Action::short_rest(game.state()));
    game.deed("A", points::Deed::SecondWind);
}

#[test]
fn each_counter_refills_in_its_own_way() {
    let refills = [Refill::Recharge(5), Refill::ShortRest, Refill::Night, Refill::Never];
    let counters: Vec<Counter> =
        refills.iter().map(|&refill| Counter { name: refill.in_words(), uses: 1, refill }).collect();
    let mut game = Game::of(System::Points, vec![Sheet { counters: counters.clone(), ..sheet("A", &[]) }]);
    let left =
        |game: &Game| counters.iter().map(|it| game.member("A").creature.uses_left(it)).collect::<Vec<_>>();
    game.start(&[]);
    counters.iter().for_each(|it| _ = game.deed("A", Deed::Spend { counter: it.name.clone(), uses: 1 }));
    assert!(
        game.attempt(Action::deed(game.id("A"), Deed::Spend { counter: counters[0].name.clone(), uses: 1 }))
            .is_err()
    );
    for (die, recharged) in [(4, 0), (5, 1)] {
        game.act(Action::Roll(Roll { creature: game.id("A"), purpose: Purpose::Recharge(0), die }));
        game.next(1);
        assert_eq!(left(&game), [recharged, 0, 0, 0]);
    }
    game.act(Action::End(vec![]));
    game.act(Action::short_rest(game.state()));
    assert_eq!(left(&game), [1, 1, 0, 0]);
    game.act(week());
    assert_eq!(left(&game), [1, 1, 1, 0]);
}

#[test]
fn a_wand_counts_its_charges_and_stops_before_a_lasting_penalty_until_every_wound_is_treated() {
    let counters = vec![Counter { name: "Wand".into(), uses: 50, refill: Refill::Never }];
    let mut game = Game::of(
        System::Scores,
        vec![sheet("A", &[]), Sheet { counters, ..sheet("B", &[(Stat::HealBonus, 19)]) }],
    );
    game.hit("A", 12);
    game.hit("A", 16);
    let charges = Some(Charges { holder: game.id("B"), counter: "Wand".into() });
    let wand = Action::Wand(Wand { patient: game.id("A"), dice: "5".into(), charges });
    game.act(wand.clone());
    assert_eq!((game.hp("A"), line(&game, "B")), (27, "40/40, Wand 47/50".into()));
    assert_eq!(game.attempt(wand.clone()), Err(Refusal::WandUnused(WandStop::WouldLast)));
    game.act(Action::TreatAll(Treatment {
        patients: vec![game.id("A")],
        healer: Healer::Member(game.id("B")),
        dice: vec![],
    }));
    game.act(wand);
    assert_eq!([line(&game, "A"), line(&game, "B")], ["40/40", "40/40, Wand 44/50"]);
}

#[test]
fn a_troll_regenerates_as_time_passes_and_the_dying_hold_it_up() {
    let mut game = Game::of(System::Scores, vec![sheet("A", &[]), foe("Troll", &[(Stat::Regeneration, 5)])]);
    game.hit("Troll", 70);
    game.act(Action::Wait(MINUTE));
    assert_eq!(line(&game, "Troll"), "40/40, 20 nonlethal");
    game.hit("A", 42);
    assert_eq!(game.attempt(Action::Wait(MINUTE)), Err(Refusal::DyingCannotWait("A".into())));
}

#[test]
fn a_reminder_and_a_rage_of_format_1_are_counted_by_one_action_each() {
    let mut game = Game::of(System::Scores, vec![sheet("A", &[(Stat::Ac, 15), (Stat::Will, 0)])]);
    game.deed("A", Deed::Set { track: Track::Rage, value: 4 });
    game.act(Action::Impose(Imposition {
        targets: vec![game.id("A")],
        name: "Shaken".into(),
        ..Imposition::default()
    }));
    let numbers = |game: &Game| {
        [Stat::Ac, Stat::Will]
            .map(|stat| game.state().rules.counted(&game.member("A").creature, stat).unwrap())
    };
    assert_eq!((numbers(&game), game.hp("A")), ([15, 0], 50));
    for condition in game.member("A").conditions().to_vec() {
        game.act(Action::Count { creature: game.id("A"), condition: condition.id });
    }
    assert_eq!((numbers(&game), game.hp("A"), game.member("A").creature.status()), ([13, 0], 50, Status::Ok));
}

#[test]
fn a_wand_keeps_its_charges_when_an_earlier_blow_is_corrected() {
    let counters = vec![Counter { name: "Wand".into(), uses: 50, refill: Refill::Never }];
    let mut game = Game::of(System::Scores, vec![Sheet { counters, ..sheet("A", &[]) }]);
    let a = game.id("A");
    let hurt = |by: i32| Some(Action::deed(a, Deed::Set { track: Track::Hp, value: 40 - by }));
    let wand = |dice: &str| {
        let charges = Some(Charges { holder: a, counter: "Wand".into() });
        Action::Wand(Wand { patient: a, dice: dice.into(), charges })
    };
    let (blow, healing) = (game.act(hurt(9).unwrap()), game.act(wand("5")));
    game.correct(blow, hurt(30));
    assert_eq!(line(&game, "A"), "20/40, Wand 48/50");
    game.correct(blow, hurt(1));
    assert_eq!(line(&game, "A"), "40/40, Wand 48/50");
    game.correct(healing, Some(wand("6")));
    assert_eq!(line(&game, "A"), "40/40, Wand 49/50");
}

#[test]
fn a_treatment_among_several_is_named_when_a_correction_takes_its_wound_away() {
    let mut game = Game::of(System::Scores, vec![sheet("A", &[]), sheet("B", &[])]);
    let (first, second) = (game.hit("A", 12), game.hit("B", 12));
    let patients = vec![game.id("A"), game.id("B")];
    game.act(Action::TreatAll(Treatment { patients, healer: Healer::Hired(5), dice: vec![] }));
    let lost = game.revise(second, None).unwrap().lost;
    assert!(!lost[0].wholly && lost[0].reasons[0].to_string().starts_with("B: "), "{lost:?}");
    game.correct(second, None);
    assert_eq!(game.revise(first, Some(game.blow("A", 13))).unwrap().lost, []);
}

#[test]
fn a_new_counter_that_is_named_a_wand_is_never_refilled() {
    let mut draft = SheetDraft::default();
    draft.counters = vec![Counter::default(); 2];
    for (index, name) in ["Wand of light", "Wards"].into_iter().enumerate() {
        (1..=name.len()).for_each(|typed| draft.rename_counter(index, &name[..typed], &mut String::new()));
    }
    assert_eq!([draft.counters[0].refill, draft.counters[1].refill], [Refill::Never, Refill::default()]);
}

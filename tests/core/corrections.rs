//! Changing and striking past entries.

use crate::game::{Game, correction, foe, sheet};
use woundbook::campaign::{
    Action, DieKey, DieUse, Fate, Hold, Imposition, RETOLD, Refusal, RestPlan, Stamp, Suffering, TypedDie,
    differences,
};
use woundbook::rules::condition::{Duration, Ongoing};
use woundbook::rules::points::Lingering;
use woundbook::rules::scores::{self, Location, Rules};
use woundbook::rules::{Amendment, Change, Counter, Deed, Sheet, Stat, Status, System, points};
use woundbook::save::{Book, Filter, Passage, Reader};

pub fn passages(book: &mut Book) -> Vec<Passage> {
    let (mut reader, mut passages) = (Reader::new(book, Filter::default()), Vec::new());
    while !reader.is_done(book) {
        passages.extend(reader.read(book).unwrap());
    }
    passages
}

fn passage(book: &mut Book, number: u32) -> Passage {
    passages(book).into_iter().find(|passage| passage.number == number).unwrap()
}

fn fate(game: &mut Game, number: u32) -> Fate {
    passage(&mut game.book, number).fate
}

fn ada_and_bo() -> Game {
    Game::of(System::Scores, vec![sheet("Ada", &[]), sheet("Bo", &[])])
}

#[test]
fn a_later_correction_of_one_entry_outranks_the_first_until_it_is_undone() {
    let mut game = ada_and_bo();
    let blow = game.hit("Ada", 21);
    game.deed("Ada", Deed::Heal(2));
    let first = game.correct(blow, Some(game.blow("Ada", 12)));
    assert_eq!((game.hp("Ada"), fate(&mut game, blow)), (30, Fate::Corrected));
    game.correct(blow, Some(game.blow("Bo", 12)));
    assert_eq!((game.hp("Ada"), game.hp("Bo")), (40, 28));
    game.book.undo().unwrap();
    assert_eq!((game.hp("Ada"), game.hp("Bo")), (30, 40));
    for entry in [0, first, 99] {
        assert_eq!(game.revise(entry, None), Err(Refusal::NotCorrectable));
    }
}

#[test]
fn an_entry_that_can_no_longer_happen_is_put_to_the_gm_once_and_stays_marked() {
    let mut game = ada_and_bo();
    let blow = game.hit("Ada", 45);
    let aid = game.deed("Ada", Deed::FirstAid(20));
    let lost = |game: &mut Game, entry: u32| -> Vec<u32> {
        let revised = game.revise(entry, None).unwrap();
        revised.lost.iter().map(|lost| lost.entry.number).collect()
    };
    assert_eq!(lost(&mut game, blow), [aid]);
    game.correct(blow, None);

    let unrelated = game.hit("Bo", 3);
    game.correct(unrelated, None);
    assert_eq!((fate(&mut game, blow), fate(&mut game, aid)), (Fate::Struck, Fate::Lapsed));
    assert!(lost(&mut game, blow).is_empty());

    game.correct(blow, Some(game.blow("Ada", 44)));
    assert_eq!(fate(&mut game, aid), Fate::Stands);
}

#[test]
fn the_entries_after_a_correction_read_as_they_now_came_out() {
    let mut game = ada_and_bo();
    let blow = game.hit("Ada", 15);
    let (other, healing) = (game.hit("Bo", 2), game.deed("Ada", Deed::Heal(15)));
    assert!(game.told().contains("lasting −2"));
    game.correct(blow, Some(game.blow("Ada", 5)));
    assert_eq!(
        passage(&mut game.book, healing).lines,
        ["Ada was healed for 15. 35 → 40 hit points. The Painful wound to the head closes."]
    );
    assert!(passage(&mut game.book, blow).was[0].starts_with("Ada was hit for 15."));
    assert_eq!((fate(&mut game, healing), fate(&mut game, other)), (Fate::Retold, Fate::Stands));
    game.book.undo().unwrap();
    assert_eq!(fate(&mut game, healing), Fate::Stands);
}

#[test]
fn beyond_those_that_it_retells_a_correction_marks_the_entries_that_it_changed() {
    let mut game = ada_and_bo();
    let first = game.deed("Ada", Deed::Temp(1));
    (0..=RETOLD).for_each(|_| _ = game.deed("Ada", Deed::Temp(1)));
    game.correct(first, None);
    assert_eq!((fate(&mut game, first + 1), fate(&mut game, first + 2)), (Fate::Outdated, Fate::Retold));
}

#[test]
fn the_preview_of_a_correction_shows_a_changed_rule_sheet_or_initiative() {
    let struck = |system: System, action: &dyn Fn(&Game) -> Action| {
        let mut game = Game::fight(system);
        let entry = game.act(action(&game));
        let revised = game.revise(entry, None).unwrap();
        differences(game.state(), &revised.rewrite.state)
    };
    let dazed = |_: &Game| Action::Amend(vec![Amendment::Threshold { effect: Lingering::Dazed, left: 12 }]);
    assert_eq!(struck(System::Points, &dazed), [["Dazed", "at 12 wound points", "at 3 wound points"]]);
    let ear = Location { removed: true, ..Rules::default().location("ear").unwrap().clone() };
    assert_eq!(
        struck(System::Scores, &|_| Action::Amend(vec![Amendment::Location(ear.clone())])),
        [["Ear", "no such location", "Face 5 of the d6. Initiative, Listen"]]
    );
    let armour = |game: &Game| {
        Action::deed(game.id("B"), Deed::Edit(vec![Change::Stat { stat: Stat::Ac, value: Some(18) }]))
    };
    assert_eq!(struck(System::Scores, &armour), [["B", "40/40. AC: 18.", "40/40. AC: none."]]);
    assert_eq!(
        struck(System::Scores, &|game| Action::SetInitiative { creature: game.id("C"), total: 3 }),
        [["C", "40/40, initiative 3", "40/40, initiative 10"]]
    );
}

#[test]
fn a_struck_rest_leaves_the_days_in_order_and_once_put_back_is_as_it_was() {
    let mut game = ada_and_bo();
    let week = Action::Rest(RestPlan { days: Some(7), ..Default::default() });
    let rest = game.act(week.clone());
    let blow = game.hit("Ada", 3);
    game.correct(blow, None);
    game.correct(rest, None);
    assert!(passages(&mut game.book).iter().all(|passage| passage.date == "Day 1"));
    game.correct(rest, Some(week));
    let dates: Vec<String> = passages(&mut game.book).into_iter().rev().map(|passage| passage.date).collect();
    assert_eq!(dates, ["Day 1", "Day 1", "Day 8", "Day 8", "Day 8", "Day 8"]);
    assert_eq!(fate(&mut game, rest), Fate::Stands);
}

fn ogres(system: System) -> Game {
    Game::of(
        system,
        vec![sheet("Ada", &[]), foe("Ogre", &[(Stat::MaxHp, 29)]), foe("Ogre", &[(Stat::MaxHp, 29)])],
    )
}

#[test]
fn only_the_part_of_a_later_entry_that_has_become_impossible_is_dropped() {
    let mut game = ogres(System::Scores);
    let blow = game.hit("Ogre 1", 12);
    let Action::Act { deeds, .. } = game.blow("Ada", 10) else { unreachable!() };
    let all = game.state().roster.iter().map(|member| (member.id, deeds[0].1.clone())).collect();
    let fireball = game.act(Action::Act { deeds: all, by: None });
    let lost = game.revise(blow, Some(game.blow("Ogre 1", 42))).unwrap().lost;
    assert_eq!((lost[0].entry.number, lost[0].wholly, lost[0].reasons.len()), (fireball, false, 1));
    game.correct(blow, Some(game.blow("Ogre 1", 42)));
    assert_eq!(["Ogre 1", "Ogre 2", "Ada"].map(|name| game.hp(name)), [-13, 19, 30]);
    game.correct(blow, Some(game.blow("Ogre 1", 2)));
    assert_eq!(game.hp("Ogre 1"), 17, "the fireball reaches it again");
}

#[test]
fn a_blow_that_now_kills_shifts_no_later_turn() {
    let mut game = ogres(System::Points);
    game.start(&[("Ada", 20), ("Ogre 1", 15), ("Ogre 2", 10)]);
    game.burn("Ogre 2", Ongoing { amount: 5, kind: None });
    game.burn("Ada", Ongoing { amount: 5, kind: None });
    let blow = game.hit("Ogre 1", 3);
    game.next(2);
    game.correct(blow, Some(game.blow("Ogre 1", 30)));
    assert_eq!((game.turn(), game.hp("Ogre 2"), game.hp("Ada")), ((1, "Ogre 2"), 24, 40));
    game.next(2);
    assert_eq!(game.turn(), (2, "Ogre 2"));
}

#[test]
fn a_foe_that_was_cleared_stays_gone_and_the_week_stands() {
    let mut game = ogres(System::Scores);
    game.start(&[]);
    game.hit("Ada", 4);
    let blow = game.hit("Ogre 1", 40);
    let gentler = game.blow("Ogre 1", 32);
    game.act(Action::End(vec![]));
    game.act(Action::Rest(RestPlan { days: Some(7), ..RestPlan::default() }));
    let before = game.state().clone();
    game.correct(blow, Some(gentler));
    assert_eq!(game.state(), &before);
}

#[test]
fn one_who_is_now_dying_misses_the_rest_and_the_days_pass_for_the_others() {
    let mut game = ada_and_bo();
    let blow = game.hit("Ada", 4);
    game.hit("Bo", 4);
    game.act(Action::Rest(RestPlan { days: Some(7), ..RestPlan::default() }));
    game.correct(blow, Some(game.blow("Ada", 43)));
    assert_eq!(
        (game.state().day, game.hp("Bo"), game.member("Ada").creature.status()),
        (8, 40, Status::Dying)
    );
}

#[test]
fn a_corrected_number_of_days_moves_the_calendar_and_later_rests_keep_their_length() {
    let mut game = ada_and_bo();
    let days = |days| Action::Rest(RestPlan { days: Some(days), ..RestPlan::default() });
    let first = game.act(days(7));
    game.act(days(2));
    game.correct(first, Some(days(3)));
    assert_eq!(game.state().day, 6);
}

#[test]
fn a_corrected_initiative_moves_the_creature_and_leaves_the_turn() {
    let mut game = Game::fight(System::Points);
    game.next(1);
    let typed = [("A", 20), ("B", 15), ("C", 25)].map(|(name, total)| (game.id(name), total));
    game.correct(2, Some(Action::Start { typed: typed.into(), together: false }));
    assert_eq!((game.order(), game.turn()), (vec!["C", "A", "B"], (1, "B")));
    game.next(1);
    assert_eq!(game.turn(), (1, "C"));
}

#[test]
fn a_creature_that_now_lives_takes_the_ongoing_damage_of_its_later_turns() {
    let mut game = Game::fight(System::Points);
    game.act(Action::Impose(Imposition {
        targets: vec![game.id("B")],
        name: String::new(),
        duration: Duration::Encounter,
        ongoing: Some(Ongoing { amount: 5, kind: None }),
        ..Imposition::default()
    }));
    let wound = game.deed("B", points::Deed::Wound(1));
    game.next(1);
    game.correct(wound, Some(Action::deed(game.id("B"), points::Deed::Wound(30))));
    assert_eq!((game.turn(), game.hp("B")), ((1, "B"), 40));
    game.correct(wound, None);
    assert_eq!((game.turn(), game.hp("B")), ((1, "B"), 35));
}

#[test]
fn a_correction_of_an_entry_that_was_undone_and_replaced_is_stale() {
    let mut game = ada_and_bo();
    let blow = game.hit("Ada", 4);
    let open = crate::game::correction(&mut game.book, blow, None);
    game.book.undo().unwrap();
    game.book.act(game.blow("Bo", 9), Stamp::new(5), 0).unwrap().unwrap();
    assert_eq!(game.attempt(Action::Correct(open.into())), Err(Refusal::Stale));
    assert_eq!(game.hp("Bo"), 31);
}

#[test]
fn a_renamed_location_leaves_old_wounds_and_entries_as_they_were_told() {
    let mut game = ada_and_bo();
    let blow = game.hit("Ada", 15);
    let (told, head) = (game.told(), Rules::default().location("head").unwrap().clone());
    game.act(Action::Amend(vec![Amendment::Location(Location { name: "Tail".into(), ..head.clone() })]));
    assert_eq!(passage(&mut game.book, blow).lines, [told]);
    let summary = |game: &Game, name| woundbook::campaign::summary(game.member(name), &game.state().rules);
    assert_eq!(summary(&game, "Ada"), "25/40, Crippling head");
    let aim = Some(scores::Aim::D6(3));
    game.deed("Bo", scores::Deed::Hit(scores::Blow { aim, ..scores::Blow::of(15) }));
    assert_eq!(summary(&game, "Bo"), "25/40, Crippling tail");
}

#[test]
fn a_save_against_massive_damage_lapses_with_the_blow_that_called_for_it() {
    let mut game = Game::of(System::Scores, ["Ada", "Bo"].map(|it| sheet(it, &[(Stat::MaxHp, 99)])).into());
    let small = game.hit("Bo", 1);
    let blow = game.hit("Ada", 55);
    let dice = vec![TypedDie { key: DieKey { row: 0, what: DieUse::RiderSave { rider: 0 } }, fell: 1 }];
    let save = game.act(Action::Suffer(Suffering { dice, ..Suffering::massive_damage(game.id("Ada")) }));
    let is_dead = |game: &Game| game.member("Ada").creature.is_dead();
    assert!(is_dead(&game));
    let lost = game.revise(blow, None).unwrap().lost;
    assert_eq!(lost[0].reasons, [Refusal::NoMassiveDamage("Ada".into())]);

    game.correct(blow, Some(game.blow("Ada", 15)));
    assert_eq!((is_dead(&game), game.hp("Ada"), fate(&mut game, save)), (false, 84, Fate::Lapsed));
    assert_eq!(game.revise(small, None).unwrap().lost, []);
    game.correct(small, None);
    assert!(!is_dead(&game));
    game.correct(blow, Some(game.blow("Ada", 50)));
    assert!(is_dead(&game));
}

#[test]
fn a_delay_stays_with_its_creature_when_a_turn_before_it_is_struck() {
    let mut game = Game::fight(System::Scores);
    let turn = game.act(Action::Next(vec![]));
    game.act(Action::Hold { hold: Hold::Delay, rolls: vec![] });
    assert_eq!(game.revise(turn, None).unwrap().lost[0].reasons, [Refusal::NotTheirTurn("B".into())]);
    game.correct(turn, None);
    assert!(game.state().encounter.as_ref().unwrap().order.iter().all(|slot| slot.hold.is_none()));
}

#[test]
fn one_whose_delay_is_struck_has_no_turn_to_take_up() {
    let mut game = Game::fight(System::Scores);
    let delay = game.act(Action::Hold { hold: Hold::Delay, rolls: vec![] });
    game.act(Action::StepIn { creature: game.id("A"), rolls: vec![] });
    assert_eq!(game.revise(delay, None).unwrap().lost[0].reasons, [Refusal::NotHolding]);
}

#[test]
fn a_use_is_still_spent_when_its_counter_loses_a_new_name() {
    let counter = |name: &str| vec![Counter { name: name.into(), uses: 3, ..Counter::default() }];
    let mut game = Game::of(System::Scores, vec![Sheet { counters: counter("Rage"), ..sheet("Ada", &[]) }]);
    let renaming = game.deed("Ada", Deed::Edit(vec![Change::Counters(counter("Fury"))]));
    game.deed("Ada", Deed::Spend { counter: "Fury".into(), uses: 1 });
    game.correct(renaming, None);
    assert_eq!(game.member("Ada").creature.uses_left(&counter("Rage")[0]), 2);
}

#[test]
fn a_replay_that_play_interrupts_starts_again() {
    let mut game = ada_and_bo();
    let blow = game.hit("Ada", 3);
    let strike = correction(&mut game.book, blow, None);
    for steps in 0..6 {
        (0..steps).for_each(|_| _ = game.book.revise_further(&strike).unwrap());
        game.hit("Ada", 1);
    }
    game.book.revise(&strike).unwrap().unwrap();
    game.book.undo().unwrap();
    game.act(Action::Correct(strike.into()));
    assert_eq!(game.hp("Ada"), 35);
}

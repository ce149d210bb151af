//! One turn for each creature in each round, whatever the GM does to the order.

use crate::game::{Game, sheet};
use crate::generator::Table;
use std::collections::BTreeMap;
use woundbook::campaign::{
    Action, Event, Hold, Imposition, Purpose, Refusal, Roll, Stamp, State, Update, due, foresee,
};
use woundbook::rules::condition::{Duration, Ongoing, Template};
use woundbook::rules::{CreatureId, Deed, Life, Stat, System, Track, points};

fn hold(game: &mut Game, hold: Hold) {
    game.act(Action::Hold { hold, rolls: vec![] });
}

fn step_in(game: &mut Game, name: &str) -> Result<(), Refusal> {
    game.attempt(Action::StepIn { creature: game.id(name), rolls: vec![] })
}

#[test]
fn moving_the_acting_creature_gives_the_turn_to_the_one_that_was_next() {
    for moved in [
        |creature| Action::SetInitiative { creature, total: 1 },
        |creature| Action::Move { creature, earlier: false },
    ] {
        let mut game = Game::fight(System::Scores);
        game.act(moved(game.id("A")));
        let turns: Vec<(u32, String)> = (0..3)
            .map(|_| {
                game.next(1);
                (game.turn().0, game.turn().1.into())
            })
            .collect();
        assert_eq!(turns, [(1, "B".into()), (1, "C".into()), (2, "B".into())]);
    }
}

#[test]
fn one_who_is_moved_while_delaying_still_delays() {
    let mut game = Game::fight(System::Points);
    hold(&mut game, Hold::Delay);
    game.act(Action::Move { creature: game.id("A"), earlier: false });
    step_in(&mut game, "A").unwrap();
    assert_eq!(game.turn(), (1, "A"));
}

#[test]
fn one_who_goes_down_loses_what_it_held_even_if_it_gets_up_again() {
    for held in [Hold::Delay, Hold::Ready] {
        let mut game = Game::fight(System::Scores);
        hold(&mut game, held);
        game.hit("A", 44);
        assert!(game.told().ends_with("A can no longer step in."));
        game.deed("A", Deed::Heal(20));
        assert_eq!(step_in(&mut game, "A"), Err(Refusal::NotHolding));
    }
}

#[test]
fn the_tables_die_counts_after_a_reload_an_interruption_and_an_undo() {
    let mut game = Game::fight(System::Points);
    hold(&mut game, Hold::Ready);
    game.hit("B", 41);
    let roll = Roll { creature: game.id("B"), purpose: Purpose::Dying, die: 1 };
    assert!(game.attempt(Action::Roll(Roll { die: 21, ..roll })).is_err());
    assert_eq!(game.attempt(Action::Roll(Roll { creature: game.id("C"), ..roll })), Err(Refusal::NotDue));
    game.act(Action::Roll(roll));
    step_in(&mut game, "A").unwrap();
    game.next(1);
    game.book.undo().unwrap();
    game.reload();
    assert_eq!(due(game.state()).iter().map(|ask| (ask.die, ask.typed)).collect::<Vec<_>>(), [(1, true)]);
    game.next(1);
    assert!(game.told().contains("Death save 1: failure."), "{}", game.told());
    game.next(2);
    assert!(!due(game.state())[0].typed, "a die is used once");
}

#[test]
fn a_die_typed_for_a_death_save_lapses_when_that_save_is_no_longer_due() {
    let dying_with_a_die = || {
        let mut game = Game::fight(System::Points);
        game.hit("A", 41);
        game.act(Action::Roll(Roll { creature: game.id("A"), purpose: Purpose::Dying, die: 1 }));
        game
    };
    let mut healed = dying_with_a_die();
    healed.deed("A", Deed::Set { track: Track::Hp, value: 1 });
    healed.hit("A", 2);
    assert_eq!(due(healed.state()).iter().map(|ask| ask.typed).collect::<Vec<_>>(), [false]);

    let mut updated = dying_with_a_die();
    let creature = Game::fight(System::Points).member("A").creature.clone();
    updated.act(Action::Update(Update { id: updated.id("A"), creature, day: None, rules: None }.into()));
    assert_eq!(updated.state().encounter.as_ref().unwrap().dice, []);

    let mut rolled = dying_with_a_die();
    rolled.deed("A", Deed::dying_roll(System::Points, 12));
    assert_eq!(rolled.state().encounter.as_ref().unwrap().dice, []);
}

#[test]
fn whose_readied_blow_is_next_is_saved_until_it_is_dealt() {
    let mut game = Game::fight(System::Scores);
    hold(&mut game, Hold::Ready);
    step_in(&mut game, "A").unwrap();
    game.reload();
    assert_eq!(game.state().attacker().unwrap().name(), "A");
    game.hit("C", 1);
    assert_eq!(game.state().attacker().unwrap().name(), "B");
}

#[test]
fn several_actions_together_are_one_entry_or_none() {
    let mut game = Game::fight(System::Points);
    let hurt = Action::deed(game.id("C"), Deed::Set { track: Track::Hp, value: 7 });
    let moved = |total| Action::SetInitiative { creature: game.id("C"), total };
    let (fine, wrong) =
        (Action::Together(vec![hurt.clone(), moved(30)]), Action::Together(vec![hurt, moved(5_000)]));
    assert!(game.attempt(wrong).is_err());
    game.act(fine);
    assert_eq!((game.order()[0], game.hp("C")), ("C", 7));
    game.book.undo().unwrap();
    assert_eq!((game.order()[0], game.hp("C")), ("A", 40));
}

/// Tough enough to burn for the whole test, and unable ever to save.
fn burning(name: &str) -> woundbook::rules::Sheet {
    sheet(name, &[(Stat::MaxHp, 9_000), (Stat::SaveBonus, -50)])
}

fn meddling(table: &mut Table, state: &State) -> Action {
    let creature = table.pick(&state.roster).unwrap().id;
    let several = state.roster.iter().filter(|member| !member.creature.is_dead()).count() > 3;
    match table.dice.roll(20) {
        1 | 2 => Action::SetInitiative { creature, total: table.dice.roll(25) },
        3 | 4 => Action::Move { creature, earlier: table.chance(50) },
        5 | 6 => Action::Hold { hold: Hold::Delay, rolls: vec![] },
        7 | 8 => Action::Hold { hold: Hold::Ready, rolls: vec![] },
        9..=12 => Action::StepIn { creature, rolls: vec![] },
        13 if several && table.chance(50) => Action::deed(creature, Deed::SetLife(Life::Dead)),
        13 if several => Action::Remove(vec![creature]),
        14 if state.roster.len() < 9 => Action::Add { sheets: vec![burning("Late")], hidden: false },
        _ => Action::Next(vec![]),
    }
}

#[derive(Default, Debug, PartialEq)]
struct Helpings {
    turns: u32,
    burns: u32,
}

#[test]
fn whoever_lives_through_a_round_has_one_turn_in_it_with_one_helping_of_each_kind() {
    let mut rounds = 0;
    for seed in 0..30 {
        let mut table = Table::new(System::Points, 0, seed);
        let mut game = Game::of(System::Points, ["A", "B", "C", "D", "E"].map(burning).into());
        let targets: Vec<CreatureId> = game.state().roster.iter().map(|member| member.id).collect();
        let ongoing = Some(Ongoing { amount: 1, kind: None });
        game.act(Action::Impose(Imposition {
            targets: targets.clone(),
            name: String::new(),
            duration: Duration::Save,
            ongoing,
            ..Imposition::default()
        }));
        let (mut state, mut round, mut present) = (game.state().clone(), 0, Vec::new());
        let (mut had, mut unsaved) =
            (BTreeMap::<CreatureId, Helpings>::new(), BTreeMap::<CreatureId, i32>::new());
        let mut action = Action::Start { typed: vec![], together: false };
        for number in 0..200 {
            for event in
                foresee(&state, &action, Stamp::new(number)).map(|(events, _)| events).unwrap_or_default()
            {
                let lives = |state: &State, id: &CreatureId| {
                    state.member(*id).is_some_and(|member| !member.creature.is_dead())
                };
                match &event {
                    Event::Turn { round: now, who, .. } => {
                        if *now != round {
                            assert_eq!(*now, round + 1);
                            for id in present.iter().filter(|id| lives(&state, id)) {
                                let burns = targets.contains(id).into();
                                assert_eq!(
                                    had.get(id),
                                    Some(&Helpings { turns: 1, burns }),
                                    "seed {seed}, round {round}"
                                );
                            }
                            assert!(had.values().all(|had| had.turns <= 1), "nor does a latecomer have two");
                            present = state.roster.iter().map(|member| member.id).collect();
                            (round, had, rounds) = (*now, BTreeMap::new(), rounds + 1);
                        }
                        who.iter().for_each(|who| had.entry(who.id).or_default().turns += 1);
                    }
                    // A readied action that was held over from the last round is this round's turn.
                    Event::Interrupted { striker, .. } => had.entry(*striker).or_default().turns = 1,
                    Event::Touched(touch) if matches!(touch.deed, Deed::Points(points::Deed::Hit(_))) => {
                        had.entry(touch.who.id).or_default().burns += 1;
                        *unsaved.entry(touch.who.id).or_default() += 1;
                    }
                    Event::Saved { who, .. } => *unsaved.entry(who.id).or_default() -= 1,
                    _ => {}
                }
                assert!(
                    unsaved.values().all(|count| (0..=1).contains(count)),
                    "each turn has one save, seed {seed}"
                );
                state.evolve(&event);
            }
            action = meddling(&mut table, &state);
        }
    }
    assert!(rounds > 400, "{rounds}");
}

#[test]
fn a_die_typed_for_the_dying_lapses_when_a_condition_lifts_them_out_of_it() {
    let mut game = Game::fight(System::Scores);
    game.hit("B", 41);
    game.act(Action::Roll(Roll { creature: game.id("B"), purpose: Purpose::Dying, die: 5 }));
    let endurance = Template::named(System::Scores, "Bear’s endurance");
    game.act(Action::Impose(Imposition::of(&endurance, vec![game.id("B")])));
    assert!(game.hp("B") > 0);
    assert_eq!(game.state().encounter.as_ref().unwrap().dice, []);
}

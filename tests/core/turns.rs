//! The order of an encounter, and what falls due in a turn.

use crate::game::{Game, foe, sheet};
use woundbook::campaign::{Action, Hold, Purpose, Refusal, Roll, due};
use woundbook::rules::condition::{Duration, Ongoing};
use woundbook::rules::{Change, DamageType, Deed, Rank, Sheet, Stat, Status, System, points};

fn regenerate(game: &mut Game, name: &str, amount: i32) {
    let stat = if game.state().system() == System::Scores { Stat::FastHealing } else { Stat::Regeneration };
    game.deed(name, Deed::Edit(vec![Change::Stat { stat, value: Some(amount) }]));
}

#[test]
fn a_tie_goes_to_the_higher_bonus_and_then_to_the_creature_added_first() {
    let bonus = |name, bonus| sheet(name, &[(Stat::Initiative, bonus)]);
    let mut game = Game::of(System::Points, vec![bonus("B", 2), bonus("C", 2), bonus("A", 5)]);
    game.start(&[("C", 15), ("B", 15), ("A", 15)]);
    game.daze("C", Duration::Start(game.id("B")));
    game.reload();
    assert_eq!((game.order(), game.turn()), (vec!["A", "B", "C"], (1, "A")));
    assert!(game.is_dazed("C"));
    game.next(1);
    assert!(!game.is_dazed("C"));
}

#[test]
fn a_wound_leaves_the_order_alone_and_counts_on_the_next_roll() {
    let mut game = Game::of(System::Scores, vec![sheet("Ada", &[]), foe("Orc", &[])]);
    let rolled = |game: &mut Game| {
        game.start(&[]);
        let initiative = game.state().encounter.as_ref().unwrap().slot_of(game.id("Ada")).unwrap().initiative;
        game.act(Action::End(vec![]));
        initiative
    };
    let unhurt = rolled(&mut game);
    game.start(&[("Ada", 15), ("Orc", 14)]);
    game.hit("Ada", 10);
    game.next(2);
    assert_eq!((game.order(), game.turn()), (vec!["Ada", "Orc"], (2, "Ada")));
    game.act(Action::End(vec![]));
    assert_eq!(rolled(&mut game), unhurt - 2, "the same seed rolls the same die");
}

#[test]
fn removing_a_creature_passes_the_turn_only_if_it_was_its_own() {
    let mut game = Game::fight(System::Scores);
    game.next(2);
    game.remove("C");
    assert_eq!(game.turn(), (2, "A"));
    game.next(1);
    game.remove("A");
    assert_eq!(game.turn(), (2, "B"));
    game.remove("B");
    assert!(game.state().encounter.is_none());
}

#[test]
fn like_foes_share_a_roll_and_removing_the_last_one_living_passes_their_turn() {
    let mut game = Game::of(System::Points, vec![foe("Imp", &[]), foe("Imp", &[]), sheet("Ada", &[])]);
    game.act(Action::Start { typed: vec![(game.id("Imp 2"), 18), (game.id("Ada"), 3)], together: true });
    assert_eq!(
        game.told(),
        "An encounter begins. Initiative: Imp 1 (18), Imp 2 (18) and Ada (3). Imp 1 and Imp 2’s turn."
    );
    game.hit("Imp 1", 40);
    assert_eq!(game.turn(), (1, "Imp 2"));
    game.remove("Imp 2");
    assert_eq!(game.turn(), (1, "Ada"));
}

#[test]
fn reordering_and_joining_late_leave_the_turn_with_its_creature() {
    let mut game = Game::fight(System::Scores);
    game.next(1);
    game.act(Action::Move { creature: game.id("C"), earlier: true });
    game.act(Action::Add { sheets: vec![foe("D", &[])], hidden: false });
    game.act(Action::SetInitiative { creature: game.id("D"), total: 30 });
    assert_eq!((game.order(), game.turn()), (vec!["D", "A", "C", "B"], (1, "B")));
    assert!(game.attempt(Action::Move { creature: game.id("D"), earlier: true }).is_err());
}

#[test]
fn one_who_delays_acts_after_the_turn_under_way_and_keeps_that_place() {
    let mut game = Game::fight(System::Points);
    game.burn("A", Ongoing { amount: 5, kind: None });
    game.act(Action::Hold { hold: Hold::Delay, rolls: vec![] });
    game.act(Action::StepIn { creature: game.id("A"), rolls: vec![] });
    assert_eq!((game.order(), game.turn(), game.hp("A")), (vec!["B", "A", "C"], (1, "A"), 40));
    game.next(3);
    assert_eq!((game.turn(), game.hp("A")), ((2, "A"), 35));
}

#[test]
fn one_who_readies_moves_before_the_turn_that_it_interrupts() {
    let mut game = Game::fight(System::Points);
    game.act(Action::Hold { hold: Hold::Ready, rolls: vec![] });
    game.next(1);
    game.act(Action::StepIn { creature: game.id("A"), rolls: vec![] });
    assert_eq!((game.order(), game.turn()), (vec!["B", "A", "C"], (1, "C")));
    assert_eq!(
        game.attempt(Action::StepIn { creature: game.id("A"), rolls: vec![] }),
        Err(Refusal::NotHolding)
    );
}

#[test]
fn the_dead_do_not_step_in() {
    let mut game = Game::fight(System::Scores);
    game.act(Action::Hold { hold: Hold::Delay, rolls: vec![] });
    game.hit("A", 60);
    assert!(game.attempt(Action::StepIn { creature: game.id("A"), rolls: vec![] }).is_err());
}

#[test]
fn in_3e_the_dying_keep_their_turn_and_roll_once_as_it_starts() {
    let mut game = Game::fight(System::Scores);
    game.hit("B", 42);
    assert_eq!(
        due(game.state()).iter().map(|ask| (&*ask.who.name, ask.sides)).collect::<Vec<_>>(),
        [("B", 100)]
    );
    game.act(Action::Next(vec![Roll { creature: game.id("B"), purpose: Purpose::Dying, die: 11 }]));
    assert_eq!((game.turn(), game.hp("B")), ((1, "B"), -3));
    game.next(2);
    game.deed("B", Deed::dying_roll(System::Scores, 50));
    game.next(1);
    assert_eq!((game.turn(), game.hp("B")), ((2, "B"), -4));
}

#[test]
fn fast_healing_stabilises_and_corrects_the_wounds_that_it_closes() {
    let mut game = Game::fight(System::Scores);
    regenerate(&mut game, "B", 10);
    regenerate(&mut game, "C", 1);
    game.hit("B", 10);
    game.hit("C", 45);
    game.next(2);
    assert!(
        game.member("B").creature.is_whole()
            && game.state().rules.initiative(&game.member("B").creature) == 0
    );
    assert_eq!((game.hp("C"), game.member("C").creature.status()), (-4, Status::Stable));
}

#[test]
fn of_each_type_the_highest_ongoing_damage_counts_and_regeneration_follows_above_0() {
    let mut game = Game::fight(System::Points);
    for (amount, kind) in [(5, DamageType::Fire), (10, DamageType::Fire), (3, DamageType::Poison)] {
        game.burn("B", Ongoing { amount, kind: Some(kind) });
    }
    regenerate(&mut game, "B", 2);
    game.next(1);
    assert_eq!(
        game.told(),
        "B’s turn. B took ongoing damage of 10 fire. 40 → 30 hit points. B took ongoing damage of 3 poison. \
         30 → 27 hit points. Poison sets in. B regenerated. 27 → 29 hit points."
    );
    game.hit("B", 16);
    game.next(3);
    assert_eq!(game.hp("B"), 0);
}

#[test]
fn saving_throws_count_rank_and_wounds_and_come_before_the_death_save() {
    for (rank, needed) in [(Rank::Standard, 11), (Rank::Elite, 9), (Rank::Solo, 6)] {
        let mut game = Game::of(System::Points, vec![Sheet { rank, ..foe("A", &[]) }]);
        game.start(&[]);
        game.daze("A", Duration::Save);
        game.deed("A", points::Deed::Wound(11));
        let asks = due(game.state());
        assert_eq!(
            asks.iter().map(|ask| &*ask.label).collect::<Vec<_>>(),
            ["Save against Dazed", "Death save"]
        );
        for (die, stays) in [(needed - 1, true), (needed, false)] {
            game.act(Action::Next(
                asks.iter().map(|ask| Roll { creature: ask.who.id, purpose: ask.purpose, die }).collect(),
            ));
            assert_eq!(game.is_dazed("A"), stays);
        }
        assert_eq!(game.member("A").creature.track(woundbook::rules::Track::Strikes).unwrap().0, 1);
    }
}

#[test]
fn one_undo_takes_a_turn_back_whole_even_after_a_reload() {
    let mut game = Game::fight(System::Points);
    game.daze("B", Duration::Start(game.id("B")));
    game.burn("B", Ongoing { amount: 5, kind: None });
    game.next(1);
    assert_eq!((game.is_dazed("B"), game.hp("B")), (false, 35));
    game.reload();
    game.book.undo().unwrap();
    assert_eq!((game.is_dazed("B"), game.hp("B"), game.turn()), (true, 40, (1, "A")));
}

#[test]
fn an_attackers_level_makes_the_blow_epic_and_its_penalties_never_come_off() {
    let mut game = Game::of(System::Points, vec![sheet("Ada", &[]), foe("Titan", &[(Stat::Level, 21)])]);
    game.deed("Titan", points::Deed::Wound(8));
    let blow = points::Deed::Hit(points::Blow::of(1)).into();
    game.act(Action::Act { deeds: vec![(game.id("Ada"), blow)], by: Some(game.id("Titan")) });
    assert!(
        game.told().starts_with("Titan hit Ada for 1. 40 → 39 hit points. Epic attack: 10 → 9 wound points.")
    );
}

#[test]
fn the_end_clears_dead_and_dismissed_foes_and_keeps_the_rest_with_their_wounds() {
    let mut game =
        Game::of(System::Scores, vec![sheet("Ada", &[]), foe("Bat", &[]), foe("Cur", &[]), foe("Imp", &[])]);
    game.start(&[]);
    [("Ada", 60), ("Bat", 60), ("Imp", 12)].into_iter().for_each(|(name, amount)| _ = game.hit(name, amount));
    game.act(Action::End(vec![game.id("Cur")]));
    assert_eq!((game.order(), game.hp("Imp")), (vec!["Ada", "Imp"], 28));
}

#[test]
fn one_who_is_down_can_neither_delay_nor_ready() {
    let mut game = Game::fight(System::Points);
    game.hit("A", 41);
    for hold in [Hold::Delay, Hold::Ready] {
        assert_eq!(game.attempt(Action::Hold { hold, rolls: vec![] }), Err(Refusal::CannotHold));
    }
}

#[test]
fn fast_healing_is_not_told_as_regeneration() {
    let mut game = Game::of(System::Scores, vec![sheet("A", &[(Stat::FastHealing, 3)])]);
    game.hit("A", 4);
    game.deed("A", Deed::Regenerate);
    assert!(game.told().starts_with("A’s fast healing worked."), "{}", game.told());
}

#[test]
fn a_condition_that_is_imposed_ends_a_readied_action() {
    let mut game = Game::of(System::Scores, vec![sheet("A", &[]), sheet("B", &[])]);
    game.start(&[("A", 20), ("B", 10)]);
    game.act(Action::Hold { hold: Hold::Ready, rolls: vec![] });
    game.act(Action::StepIn { creature: game.id("A"), rolls: vec![] });
    assert_eq!(game.state().attacker().unwrap().name(), "A");
    game.daze("B", Duration::Rounds(1));
    assert_eq!(game.state().attacker().unwrap().name(), "B");
}

#[test]
fn rounds_that_a_readied_action_begins_end_at_its_own_place() {
    let mut game = Game::fight(System::Scores);
    game.act(Action::Hold { hold: Hold::Ready, rolls: vec![] });
    game.next(1);
    game.act(Action::StepIn { creature: game.id("A"), rolls: vec![] });
    game.daze("C", Duration::Rounds(1));
    game.next(1);
    assert_eq!((game.turn(), game.is_dazed("C")), ((2, "B"), true));
    game.next(1);
    assert_eq!((game.turn(), game.is_dazed("C")), ((2, "A"), false));
}

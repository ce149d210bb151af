//! What an attack does beyond one roll: full attacks, areas, riders, uses and the GM's word.

use crate::game::{Game, foe, sheet};
use woundbook::campaign::{
    Action, Assault, DieKey, DieUse, Imposition, Refusal, TypedDie, rehearse, summary,
};
use woundbook::rules::attack::{Arsenal, Attack, FullAttack, Step, ToHit, Volley};
use woundbook::rules::condition::{Rider, Sap, Save, Template};
use woundbook::rules::scores::{Aim, Place};
use woundbook::rules::{
    Change, Counter, DamagePart, Deed, Evasion, Landing, Reach, Refill, Sheet, Stat, System,
};

pub fn claw(dice: &str) -> Attack {
    let damage = vec![DamagePart { dice: dice.into(), types: vec![] }];
    Attack {
        name: "Claw".into(),
        to_hit: ToHit::Roll { bonus: 9, against: Stat::Ac },
        damage,
        ..Attack::default()
    }
}

/// A troll with this attack, twice over in a full attack, against A and B.
pub fn game(system: System, attack: Attack, target: &[(Stat, i32)]) -> Game {
    let full = FullAttack { name: String::new(), steps: vec![Step { attack: 0, bonus: 9 }; 2] };
    let counters = vec![Counter { name: "Breath".into(), uses: 1, refill: Refill::Night }];
    let arsenal = Arsenal { attacks: vec![attack], full_attacks: vec![full], traits: vec![] };
    Game::of(
        system,
        vec![Sheet { arsenal, counters, ..foe("Troll", &[]) }, sheet("A", target), sheet("B", target)],
    )
}

/// The full attack is volley 0, and the single one volley 1.
pub fn assault(game: &Game, volley: usize, targets: &[&str], dice: &[(usize, DieUse, i32)]) -> Assault {
    let targets: Vec<_> = targets.iter().map(|name| game.id(name)).collect();
    let dice = dice.iter().map(|&(row, what, fell)| TypedDie { key: DieKey { row, what }, fell }).collect();
    Assault {
        dice,
        ..Assault::new(game.id("Troll"), &game.member("Troll").creature.volleys()[volley], &targets)
    }
}

fn line(game: &Game, name: &str) -> String {
    summary(game.member(name), &game.state().rules)
}

const DAMAGE: DieUse = DieUse::Damage { time: 0 };

#[test]
fn the_tapped_location_goes_to_the_worst_wound_and_the_entry_reads_as_a_story() {
    let mut game = game(System::Scores, claw("1d8+4"), &[(Stat::Ac, 17)]);
    let dice = [(0, DieUse::D20, 14), (0, DAMAGE, 1), (1, DieUse::D20, 8), (1, DAMAGE, 7)];
    let aim = Some(Aim::At(Place { key: "torso".into(), flank: None }));
    game.act(Action::Attack(Assault { aim, ..assault(&game, 0, &["A"], &dice) }));
    let lines = game.book.last().unwrap().lines(&game.state().rules);
    assert!(
        lines[0].starts_with("Troll’s Claw hit A (14 +9 = 23 against AC 17) for 5. The d6 shows"),
        "{lines:?}"
    );
    assert_eq!(
        lines[1],
        "Troll’s Claw hit A (8 +9 = 17 against AC 17) for 11. A Serious wound to the torso. 35 → 24 hit points."
    );
    game.book.undo().unwrap();
    assert_eq!(game.hp("A"), 40);
}

#[test]
fn haste_adds_one_more_of_the_first_attack() {
    let mut game = game(System::Scores, claw("1"), &[]);
    game.act(Action::Impose(Imposition::of(
        &Template::named(System::Scores, "Haste"),
        vec![game.id("Troll")],
    )));
    let steps: Vec<usize> =
        game.member("Troll").creature.volleys().iter().map(|volley| volley.steps.len()).collect();
    assert_eq!(steps, [3, 1]);
}

#[test]
fn where_the_sheet_lacks_the_defence_the_gm_must_say() {
    let mut game = game(System::Scores, claw("2"), &[]);
    let mut assault = assault(&game, 1, &["A"], &[(0, DieUse::D20, 12)]);
    assert!(rehearse(game.state(), &Action::Attack(assault.clone()), game.stamp()).is_ok());
    assert_eq!(game.attempt(Action::Attack(assault.clone())), Err(Refusal::NoDefence("A".into())));
    assault.swings[0].overrule = Some(Landing::Critical);
    game.act(Action::Attack(assault));
    assert_eq!(game.hp("A"), 36);
}

#[test]
fn a_critical_doubles_riders_without_a_save_and_damage_reduction_stops_all_but_negative_levels() {
    let saps = vec![Sap { ability: Stat::Str, dice: "2".into(), drain: false }];
    let slam = Attack { riders: vec![Rider { saps, negative_levels: 1, ..Rider::default() }], ..claw("1") };
    for (reduction, second, left) in
        [(0, 20, "28/30, 4 Strength damage, Negative level, Negative level"), (5, 1, "35/35, Negative level")]
    {
        let mut game = game(System::Scores, slam.clone(), &[(Stat::Ac, 10), (Stat::Reduction, reduction)]);
        game.act(Action::Attack(assault(
            &game,
            1,
            &["A"],
            &[(0, DieUse::D20, 20), (0, DieUse::Confirm, second)],
        )));
        assert_eq!(line(&game, "A"), left);
    }
}

#[test]
fn an_area_rolls_to_hit_for_each_and_its_damage_once_and_uses_its_counter() {
    let riders =
        vec![Rider { condition: Some(Template::named(System::Points, "Slowed")), ..Rider::default() }];
    let breath =
        Attack { reach: Reach::Close, half: true, riders, counter: "Breath".into(), ..claw("2d6+3") };
    let mut game = game(System::Points, breath, &[(Stat::Ac, 20)]);
    game.act(Action::Attack(assault(
        &game,
        1,
        &["A", "B"],
        &[(0, DieUse::D20, 3), (1, DieUse::D20, 15), (0, DAMAGE, 8)],
    )));
    assert_eq!(
        ["A", "B", "Troll"].map(|name| line(&game, name)),
        [
            "35/40, 10/10 wound points",
            "29/40, 10/10 wound points, Slowed",
            "40/40, 10/10 wound points, Breath 0/1"
        ]
    );
}

#[test]
fn a_die_that_cannot_have_fallen_so_is_refused() {
    let mut game = game(System::Scores, claw("2d6+3"), &[(Stat::Ac, 5)]);
    for dice in [[(0, DieUse::D20, 21), (0, DAMAGE, 7)], [(0, DieUse::D20, 10), (0, DAMAGE, 13)]] {
        assert!(game.attempt(Action::Attack(assault(&game, 1, &["A"], &dice))).is_err());
    }
}

#[test]
fn an_attack_with_no_roll_hits_whatever_the_defence_and_its_damage_takes_no_change() {
    let saps = vec![Sap { ability: Stat::Str, dice: "2".into(), drain: false }];
    let riders = vec![Rider { saps, ..Rider::default() }];
    let swarm = Attack { to_hit: ToHit::Automatic, riders, ..claw("2d6") };
    let mut game = game(System::Scores, swarm, &[(Stat::Reduction, 2)]);
    game.act(Action::Impose(Imposition::of(
        &Template::named(System::Scores, "Rage"),
        vec![game.id("Troll")],
    )));
    game.act(Action::Attack(assault(&game, 1, &["A"], &[(0, DAMAGE, 6)])));
    assert_eq!(line(&game, "A"), "36/40, 2 Strength damage");
    assert!(game.told().starts_with("Troll’s Claw hit A (no roll) for 6. Damage reduction: 6 → 4."));

    let mut critical = assault(&game, 1, &["B"], &[(0, DAMAGE, 6)]);
    critical.swings[0].overrule = Some(Landing::Critical);
    game.act(Action::Attack(critical));
    assert_eq!(line(&game, "B"), "36/40, 2 Strength damage");
}

#[test]
fn a_solo_has_a_turn_for_each_of_its_places() {
    let mut game = Game::of(System::Points, vec![foe("Dragon", &[(Stat::Turns, 2)]), sheet("A", &[])]);
    game.start(&[("Dragon", 22), ("A", 15)]);
    for turn in [(1, "A"), (1, "Dragon"), (2, "Dragon"), (2, "A")] {
        game.next(1);
        assert_eq!(game.turn(), turn);
    }
}

#[test]
fn a_sheet_that_is_edited_in_a_fight_gains_and_loses_its_places() {
    let mut game = Game::of(System::Points, vec![foe("Dragon", &[]), sheet("A", &[])]);
    let turns = |value| Deed::Edit(vec![Change::Stat { stat: Stat::Turns, value }]);
    game.start(&[("Dragon", 22), ("A", 15)]);
    game.deed("Dragon", turns(Some(3)));
    game.reload();
    assert_eq!(game.order(), ["Dragon", "A", "Dragon", "Dragon"]);
    game.next(2);
    let lowering = Action::deed(game.id("Dragon"), turns(None));
    assert_eq!(game.attempt(lowering.clone()), Err(Refusal::TurnUnderWay("Dragon".into())));
    game.next(2);
    game.act(lowering);
    game.reload();
    assert_eq!((game.order(), game.turn()), (vec!["Dragon", "A"], (2, "Dragon")));
    game.next(2);
    assert_eq!(game.turn(), (3, "Dragon"));
}

#[test]
fn each_area_of_a_full_attack_has_damage_of_its_own() {
    let mut game = game(System::Points, claw("1d4"), &[(Stat::Ac, 5), (Stat::MaxHp, 100)]);
    let sweep = Attack { name: "Sweep".into(), reach: Reach::Close, ..claw("1d20") };
    let steps = [0, 1, 1].map(|attack| Step { attack, bonus: 9 }).into();
    let volley = Volley { name: "Fury".into(), attacks: vec![claw("1d4"), sweep], steps };
    let damage = [(0, 1), (1, 10), (2, 20), (3, 4)].map(|(row, fell)| (row, DAMAGE, fell));
    let dice: Vec<_> = (0..6).map(|row| (row, DieUse::D20, 10)).chain(damage).collect();
    let dice = assault(&game, 1, &[], &dice).dice;
    game.act(Action::Attack(Assault {
        dice,
        ..Assault::new(game.id("Troll"), &volley, &[game.id("A"), game.id("B")])
    }));
    assert_eq!((game.hp("A"), game.hp("B")), (69, 66));
}

#[test]
fn an_area_that_kills_its_own_caster_still_reaches_the_others() {
    let to_hit = ToHit::Save(Save { against: Stat::Reflex, dc: 30 });
    let mut game = game(System::Scores, Attack { to_hit, ..claw("50") }, &[(Stat::MaxHp, 100)]);
    let mut fireball = assault(&game, 1, &["Troll", "A"], &[]);
    fireball.swings.iter_mut().for_each(|swing| swing.overrule = Some(Landing::Hit));
    game.act(Action::Attack(fireball.clone()));
    assert_eq!((game.member("Troll").creature.is_dead(), game.hp("A")), (true, 50));
    fireball.swings.remove(0);
    assert!(game.attempt(Action::Attack(fireball)).is_err());
}

#[test]
fn one_who_fells_its_marker_makes_its_next_attack_unmarked() {
    let mut game = game(System::Points, claw("45"), &[(Stat::Ac, 19)]);
    let mark = Imposition::of(&Template::named(System::Points, "Marked"), vec![game.id("Troll")]);
    game.act(Action::Impose(Imposition { source: Some(game.id("A")), ..mark }));
    let mut claws = assault(&game, 0, &["A"], &[(0, DieUse::D20, 10), (1, DieUse::D20, 10)]);
    claws.swings[1].target = game.id("B");
    game.act(Action::Attack(claws));
    assert_eq!((game.hp("A"), game.hp("B")), (-5, -5));
}

#[test]
fn improved_evasion_is_named_where_it_halves_a_failed_save() {
    let to_hit = ToHit::Save(Save { against: Stat::Reflex, dc: 15 });
    let mut game = game(System::Scores, Attack { to_hit, half: true, ..claw("25") }, &[(Stat::Reflex, 0)]);
    game.deed("A", Deed::Edit(vec![Change::Evasion(Evasion::Improved)]));
    game.act(Action::Attack(assault(&game, 1, &["A"], &[(0, DieUse::D20, 2)])));
    assert!(game.told().ends_with("Improved evasion: 25 → 12. 40 → 28 hit points."), "{}", game.told());
}

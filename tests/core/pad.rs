//! The pad's input: what it shows is what it applies.

use crate::game::{Game, foe, sheet};
use woundbook::campaign::{Action, Purpose, Stamp, decide, due};
use woundbook::pad::{
    Applied, BlowOption, HealCheck, HealingKind, PadError, PadInput, PadMode, Preview, Tab,
};
use woundbook::rules::condition::Duration;
use woundbook::rules::scores::{self, CURES, Grade, Place};
use woundbook::rules::{Body, DamageType, Deed, Dice, Landing, Stat, System, Word, WoundId, points};

/// A campaign of A and B, with the pad on A.
struct Table {
    game: Game,
    pad: PadInput,
}

impl Table {
    fn of(system: System) -> Self {
        let game = Game::of(system, ["A", "B"].map(|name| sheet(name, &[(Stat::MaxHp, 100)])).into());
        Self { game, pad: PadInput::default() }
    }

    /// Types keys. `=` rolls, `<` rubs out, `v` is ½, `k` a critical, and `m` the next tab.
    fn keys(&mut self, keys: &str) -> &mut Self {
        let state = self.game.state();
        for key in keys.chars() {
            match key {
                '=' => self.pad.roll(&mut Dice::new(3)),
                '<' => self.pad.rub_out(),
                'v' => self.pad.toggle_landing(state, Landing::Miss),
                'k' => self.pad.toggle_landing(state, Landing::Critical),
                'm' => self.pad.next_tab(),
                key => self.pad.press(key, state),
            }
        }
        self
    }

    fn several(&mut self) -> &mut Self {
        self.pad.toggle_several();
        self.pad.tap(&["A", "B"].map(|name| self.game.id(name)));
        self
    }

    fn mark(&mut self, name: &str, landing: Landing) -> &mut Self {
        self.pad.toggle_landing_on(self.game.member(name), landing);
        self
    }

    fn shown(&self) -> i32 {
        self.pad.readout(self.game.state()).number.parse().unwrap()
    }

    fn action(&self) -> Result<Action, PadError> {
        self.pad.action(self.game.state(), None)
    }

    fn preview(&self) -> Preview {
        let state = self.game.state();
        self.pad.preview(state, &decide(state, &self.action().unwrap(), Stamp::default()).unwrap())
    }

    fn apply(&mut self) -> Applied {
        let failed = self.preview().fails;
        self.game.act(self.action().unwrap());
        self.pad.applied(failed)
    }

    fn points_lost(&self, name: &str) -> i32 {
        let Body::Points(body) = &self.game.member(name).creature.body else { panic!("not 4e") };
        body.all_lost()
    }

    fn first_wound(&self) -> WoundId {
        let Body::Scores(body) = &self.game.member("A").creature.body else { panic!("not 3e") };
        body.wounds[0].id
    }
}

#[test]
fn whatever_is_pressed_the_number_shown_is_the_number_applied() {
    let keys: Vec<char> = "1223dd6+*-==<vkm".chars().collect();
    let mut checked = 0;
    for (&system, seed) in System::ALL.iter().flat_map(|system| (0..400).map(move |seed| (system, seed))) {
        let (mut table, mut dice) = (Table::of(system), Dice::new(seed));
        for _ in 0..12 {
            table.keys(&keys[dice.roll(keys.len() as u32) as usize - 1].to_string());
            let shown = table.pad.readout(table.game.state()).number.parse::<i32>();
            let (Ok(Action::Act { deeds, .. }), Ok(shown)) = (table.action(), shown) else { continue };
            let applied = match &deeds[0].1 {
                Deed::Scores(scores::Deed::Hit(blow)) if !blow.critical => blow.parts[0].amount,
                Deed::Points(points::Deed::Hit(blow)) => blow.parts[0].amount,
                Deed::Heal(amount) | Deed::Temp(amount) => *amount,
                other => panic!("seed {seed}: {other:?}"),
            };
            assert_eq!(shown, applied, "seed {seed}: {:?}", table.pad);
            checked += 1;
        }
    }
    assert!(checked > 1000, "only {checked} inputs could be applied");
}

#[test]
fn a_natural_20_changes_only_a_4e_blow() {
    let mut table = Table::of(System::Scores);
    let rolled = table.keys("2d12=").shown();
    assert_eq!(table.keys("k").shown(), rolled);

    let mut table = Table::of(System::Points);
    assert_eq!(table.keys("2d12=k").shown(), 24);
    assert_eq!(table.keys("mk").shown(), rolled);
}

#[test]
fn a_sum_that_goes_on_from_a_roll_keeps_its_highest() {
    let mut table = Table::of(System::Points);
    let rolled = table.several().mark("B", Landing::Critical).keys("2d6=").shown();
    table.keys("+4").apply();
    assert_eq!([table.game.hp("A"), table.game.hp("B")], [100 - rolled - 4, 100 - 16]);
}

#[test]
fn a_blow_lands_in_one_way_on_each_target() {
    let mut table = Table::of(System::Points);
    table.several().mark("A", Landing::Critical).mark("A", Landing::Miss).keys("10").apply();
    assert_eq!((table.game.hp("A"), table.points_lost("A"), table.game.hp("B")), (95, 0, 90));

    table.several().mark("A", Landing::Miss).keys("k10").mark("B", Landing::Critical).apply();
    assert_eq!([table.points_lost("A"), table.points_lost("B")], [1, 0]);
}

#[test]
fn half_is_offered_only_where_it_halves() {
    let mut table = Table::of(System::Points);
    table.keys("v4").pad.toggle_wound_damage();
    assert!(!table.pad.offers(table.game.state(), Landing::Miss));
    table.keys("v");
    assert_eq!(table.pad.common_landing(table.game.state()), Some(Landing::Hit));
    table.keys("m");
    assert!(!table.pad.offers(table.game.state(), Landing::Miss));
}

#[test]
fn one_natural_20_among_separate_blows_costs_one_point() {
    let mut table = Table::of(System::Points);
    table.keys("5+6+7k").pad.change_blow(|blow| blow.toggle(BlowOption::Separate));
    table.apply();
    assert_eq!((table.game.hp("A"), table.points_lost("A")), (82, 1));
}

#[test]
fn a_fall_is_one_blow_whatever_the_sum() {
    let mut table = Table::of(System::Points);
    table.keys("3+4").pad.change_blow(|blow| {
        blow.toggle(BlowOption::Separate);
        blow.fall = "20".into();
    });
    table.apply();
    assert_eq!(table.points_lost("A"), 2);
}

#[test]
fn a_3e_roll_of_damage_does_at_least_1() {
    let mut table = Table::of(System::Scores);
    assert_eq!(table.keys("1d1-1=").shown(), 1);
    table.apply();
    assert_eq!(table.game.hp("A"), 99);
}

#[test]
fn tapping_damage_again_keeps_the_parts() {
    let mut table = Table::of(System::Scores);
    table.keys("3").pad.add_part(&mut Dice::new(0)).unwrap();
    table.keys("1").pad.change_blow(|blow| blow.toggle_type(DamageType::Fire, System::Scores));
    let before = table.pad.clone();
    table.pad.switch(Tab::Damage);
    assert_eq!(table.pad, before);
    table.apply();
    assert_eq!(table.game.hp("A"), 96);
}

#[test]
fn a_caster_level_that_cannot_be_read_is_refused() {
    let mut table = Table::of(System::Scores);
    table.keys("m").pad.set_healing_detail("abc".into());
    let refused = table.pad.roll_cure(CURES[0], &mut Dice::new(0)).unwrap_err();
    assert_eq!(refused.to_string(), "Caster level of a cure: Use a whole number.");
    table.pad.set_healing_detail("4".into());
    table.pad.roll_cure(CURES[0], &mut Dice::new(0)).unwrap();
    assert_eq!(table.pad.readout(table.game.state()).lead, "1d8+4 =");
}

#[test]
fn a_failed_check_stays_with_its_healer_and_its_magic() {
    let mut table = Table::of(System::Scores);
    let place = Place { key: "arm".into(), flank: None };
    table.game.deed("A", scores::Deed::AddWound { grade: Grade::Serious, place, lasting: true });
    let surgery = HealCheck::Surgery { wound: table.first_wound(), magic: false };
    table.pad = PadInput::for_one(table.game.id("A"), PadMode::check(surgery));
    table.pad.toggle_magic();
    table.pad.set_healer(table.game.id("A"));
    let before = table.pad.clone();
    assert_eq!(table.keys("19").apply(), Applied::GoesOn);
    assert_eq!(table.pad, before);
    assert_eq!(table.keys("20").apply(), Applied::Done);
    assert_eq!(table.pad.mode(), &PadMode::default());
}

#[test]
fn healing_comes_back_after_the_treatment_that_it_waited_for() {
    let mut table = Table::of(System::Scores);
    table.game.hit("A", 12);
    let lasting = table.keys("m20").preview().lasting.unwrap();
    assert_eq!(lasting.safe_label(), "Heal only 11");
    table.pad.treat_first(&lasting);
    assert_eq!(table.keys("15").apply(), Applied::GoesOn);
    assert_eq!((table.shown(), table.preview().lasting), (20, None));
}

#[test]
fn the_preview_warns_of_massive_damage_and_of_healing_that_leaves_one_dying() {
    let mut table = Table::of(System::Scores);
    assert_eq!(table.keys("50").preview().warnings, ["Massive damage: Fortitude DC 15 or die."]);

    let mut table = Table::of(System::Points);
    table.game.hit("A", 5);
    table.game.deed("A", points::Deed::Wound(11));
    assert_eq!(table.keys("m5").preview().warnings, ["Still dying."]);
}

#[test]
fn a_cure_can_harm_the_undead_while_it_heals_the_living() {
    let mut wight = foe("B", &[]);
    wight.stats.set(Stat::Con, None);
    let game = Game::of(System::Scores, vec![sheet("A", &[]), wight]);
    let mut table = Table { game, pad: PadInput::default() };
    table.game.hit("A", 4);
    let warnings = table.several().keys("m8").preview().warnings;
    assert_eq!(warnings, ["B: It has no Constitution. Cures harm the undead."]);
    table.pad.toggle_healing(HealingKind::Harming);
    table.mark("A", Landing::Miss).mark("B", Landing::Miss).apply();
    assert_eq!([table.game.hp("A"), table.game.hp("B")], [40, 36]);
}

#[test]
fn a_surge_at_full_hit_points_is_refused() {
    let game = Game::of(System::Points, vec![sheet("A", &[(Stat::Surges, 5)])]);
    let mut table = Table { game, pad: PadInput::default() };
    table.keys("m").pad.toggle_healing(HealingKind::Surge);
    assert!(matches!(table.action(), Err(PadError::Refused(_))));
    table.game.hit("A", 15);
    table.apply();
    assert_eq!(table.game.hp("A"), 35);
}

#[test]
fn a_due_die_is_stored_and_a_named_attacker_is_for_one_blow() {
    let mut table = Table { game: Game::fight(System::Points), pad: PadInput::default() };
    table.game.daze("A", Duration::Save);
    let purpose = Purpose::Save(table.game.member("A").conditions()[0].id);
    table.pad = PadInput::for_one(table.game.id("A"), PadMode::Due { purpose, sides: 20 });
    table.keys("1").apply();
    assert_eq!(
        due(table.game.state()).iter().map(|ask| (ask.typed, ask.die)).collect::<Vec<_>>(),
        [(true, 1)]
    );

    table.pad.pick(table.game.id("C"));
    table.pad.name_attacker(Some(table.game.id("B")), table.game.state());
    for attacker in ["B", "A"] {
        table.keys("2").apply();
        assert!(table.game.told().contains(&format!("{attacker} hit C")), "{}", table.game.told());
    }
}

#[test]
fn of_separate_blows_only_the_worst_wound_goes_where_the_gm_taps() {
    let mut table = Table::of(System::Scores);
    table.keys("6+30+7").pad.change_blow(|blow| blow.toggle(BlowOption::Separate));
    let aim = scores::Aim::At(Place { key: "torso".into(), flank: None });
    table.game.act(table.pad.action(table.game.state(), Some(&aim)).unwrap());
    let Body::Scores(body) = &table.game.member("A").creature.body else { panic!("not 3e") };
    let tapped: Vec<bool> = body.wounds.iter().map(|wound| wound.place.key == "torso").collect();
    assert_eq!(tapped, [false, true, false]);
}

#[test]
fn the_headline_of_a_cure_gives_the_worst_lasting_penalty() {
    for blows in [[30, 12], [12, 30]] {
        let mut table = Table::of(System::Scores);
        blows.into_iter().for_each(|amount| _ = table.game.hit("A", amount));
        assert_eq!(table.keys("m42").preview().headline.unwrap(), "Leaves a lasting −2");
    }
}

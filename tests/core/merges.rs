//! Merging two copies of a campaign, by example.

use crate::assaults::claw;
use crate::corrections::passages;
use crate::game::{Game, correction, empty_vault, foe, reopened, sheet};
use crate::stores::{Browser, pairs};
use woundbook::campaign::{Action, Assault, Fate, Omission, Relation, RestPlan, Stamp, Twice};
use woundbook::exchange::link;
use woundbook::rules::attack::{Arsenal, Attack, FullAttack, Step, Volley};
use woundbook::rules::{
    Amendment, Change, Deed, Dice, HouseRules, Refill, Sheet, SheetDraft, Stat, System, Track, Word, scores,
};
use woundbook::save::*;

pub fn file(vault: &Vault) -> String {
    back_up(vault, &Scope::All, 0).text
}

pub fn weigh(vault: &Vault, file: &str, twice: Twice) -> Merge {
    let offers = read_backup_beside(file.as_bytes(), &"offered".into(), vault).unwrap();
    Merge::clone(&offers.campaigns[0].weigh(vault, twice).merge.unwrap())
}

pub fn take_in(book: &mut Book, vault: &Vault, file: &str, twice: Twice) -> Merge {
    let merge = weigh(vault, file, twice);
    merge.carry_out(vault, &[], &Choices::new()).unwrap();
    *book = reopened(vault, book);
    merge
}

/// The campaign of a file, on a device of its own.
pub fn copied(file: &str) -> (Vault, Book) {
    let (vault, offers) = (empty_vault(), read_backup(file.as_bytes(), &"copy".into()).unwrap());
    offers.campaigns[0].take(&vault).unwrap();
    let book = Book::open(&vault, &offers.campaigns[0].id).unwrap();
    (vault, book)
}

/// A game whose entries have identities of their own.
struct Device {
    game: Game,
    dice: Dice,
}

fn two(game: Game) -> (Device, Device) {
    let (vault, book) = copied(&file(&game.vault));
    (Device { game, dice: Dice::new(1) }, Device { game: Game { vault, book }, dice: Dice::new(2) })
}

fn party(system: System) -> Game {
    Game::of(system, vec![sheet("Ada", &[]), sheet("Bea", &[])])
}

impl Device {
    fn act(&mut self, action: Action) -> u32 {
        let stamp = Stamp::new(self.dice.roll(1 << 30) as u64);
        self.game.book.act(action, stamp, 5000).unwrap().unwrap();
        self.game.book.cursor() - 1
    }

    fn hit(&mut self, name: &str, amount: i32) -> u32 {
        self.act(self.game.blow(name, amount))
    }

    fn rest(&mut self, days: u32) -> u32 {
        self.act(Action::Rest(RestPlan { days: Some(days), ..RestPlan::default() }))
    }

    fn next(&mut self, turns: usize) {
        (0..turns).for_each(|_| _ = self.act(Action::Next(vec![])));
    }

    fn correct(&mut self, entry: u32, action: Option<Action>) {
        let correction = correction(&mut self.game.book, entry, action);
        self.act(Action::Correct(correction.into()));
    }

    fn merge_by(&mut self, other: &Self, twice: Twice) -> Merge {
        take_in(&mut self.game.book, &self.game.vault, &file(&other.game.vault), twice)
    }

    fn merge(&mut self, other: &Self) -> Merge {
        self.merge_by(other, Twice::default())
    }

    /// Keeps a link's character, or updates it.
    fn open(&mut self, address: &str) {
        let shared = link::read(&link::text_in(address).unwrap()).unwrap();
        let (state, here) = (self.game.state(), self.game.sender().edition);
        let update = link::offer(&shared, state, here).map(|offer| offer.unwrap().update);
        self.act(update.or_else(|| link::adoption(&shared, state, here)).unwrap());
    }

    fn with_fate(&mut self, fate: Fate) -> Vec<Passage> {
        passages(&mut self.game.book).into_iter().filter(|passage| passage.fate == fate).collect()
    }
}

#[test]
fn a_copy_is_the_same_behind_ahead_or_diverged() {
    let (mut tablet, mut laptop) = two(party(System::Scores));
    let relation = |here: &Device, there: &Device| {
        weigh(&here.game.vault, &file(&there.game.vault), Twice::default()).relation
    };
    assert_eq!(relation(&tablet, &laptop), Relation::Same);
    tablet.hit("Ada", 3);
    assert_eq!((relation(&tablet, &laptop), relation(&laptop, &tablet)), (Relation::Behind, Relation::Ahead));
    laptop.hit("Bea", 4);
    assert_eq!(
        (relation(&tablet, &laptop), relation(&laptop, &tablet)),
        (Relation::Diverged, Relation::Diverged)
    );
}

#[test]
fn a_merge_has_both_sides_reads_as_a_story_and_is_one_undo() {
    let (mut tablet, mut laptop) = two(party(System::Scores));
    (1..=3).for_each(|amount| _ = tablet.hit("Ada", amount));
    let notes = laptop.game.book.keep_text("Fears fire.");
    laptop.act(Action::Add { sheets: vec![Sheet { notes, ..foe("Troll", &[]) }], hidden: false });
    laptop.hit("Ada", 4);
    let before = tablet.game.state().clone();

    let merge = tablet.merge(&laptop);
    assert_eq!((tablet.game.hp("Ada"), merge.report.here_leads), (30, true));
    assert_eq!(merge.changes[0], ["Ada", "34/40", "30/40"]);
    assert_eq!(
        tablet.game.book.text(&tablet.game.member("Troll").creature.sheet.notes).unwrap(),
        "Fears fire."
    );
    let story = passages(&mut tablet.game.book);
    assert_eq!(story[0].lines[1], "Entries 5 to 6 were played apart from those before them.");
    assert!(story[1].lines[0].contains("34") && story[1].lines[0].contains("30"), "{:?}", story[1].lines);
    let mut search = Reader::new(&tablet.game.book, Filter { creature: None, text: "troll".into() });
    assert_eq!(search.read(&mut tablet.game.book).unwrap()[0].number, 5);

    let mut session = Session::new(tablet.game.vault.clone(), 1);
    session.open(tablet.game.book.id()).unwrap();
    assert_eq!((session.undo(), session.book().unwrap().state()), (Ok(true), &before));
    assert_eq!((session.redo(), session.book().unwrap().state()), (Ok(true), tablet.game.state()));
}

#[test]
fn what_can_no_longer_happen_is_named_and_can_be_read_in_the_journal() {
    let (mut tablet, mut laptop) = two(party(System::Scores));
    tablet.hit("Ada", 1);
    tablet.act(Action::Remove(vec![tablet.game.id("Bea")]));
    laptop.hit("Bea", 4);
    let casualties = laptop.merge(&tablet).report.casualties;
    assert_eq!(casualties.len(), 1);
    assert!(casualties[0].words.starts_with("Bea was hit for 4"), "{casualties:?}");
    assert_eq!(casualties[0].reason, "Bea is not on the roster.");
    let unmerged = laptop.with_fate(Fate::Unmerged);
    assert_eq!((unmerged[0].number, &unmerged[0].lines[0]), (casualties[0].entry, &casualties[0].words));
}

#[test]
fn days_that_both_have_rested_count_once_unless_the_gm_says_otherwise() {
    for (on_tablet, on_laptop) in [(1, 1), (3, 7), (7, 3)] {
        for rests in [false, true] {
            let (mut tablet, mut laptop) = two(party(System::Scores));
            tablet.hit("Ada", 4);
            tablet.rest(on_tablet);
            laptop.rest(on_laptop);
            let merge = tablet.merge_by(&laptop, Twice { rests, turns: false });
            let days = if rests { on_tablet + on_laptop } else { on_tablet.max(on_laptop) };
            assert_eq!((tablet.game.state().day, merge.report.rests_on_both), (1 + days, 1));

            // The laptop plays on without the merge, until it is the longer.
            (0..5).for_each(|_| _ = laptop.hit("Bea", 1));
            laptop.merge(&tablet);
            assert_eq!(laptop.game.state().day, 1 + days, "{on_tablet} {on_laptop} {rests}");
        }
    }
}

#[test]
fn a_short_rest_on_both_counts_once() {
    let (mut tablet, mut laptop) = two(party(System::Points));
    for device in [&mut tablet, &mut laptop] {
        device.hit("Ada", 3);
        device.act(Action::short_rest(device.game.state()));
    }
    assert_eq!(tablet.merge(&laptop).report.rests_on_both, 1);
    assert_eq!(tablet.with_fate(Fate::Once).len(), 1);
}

#[test]
fn turns_that_both_have_passed_count_once_unless_the_gm_says_otherwise() {
    for (turns, expected) in [(false, (2, "B")), (true, (3, "A"))] {
        let (mut tablet, mut laptop) = two(Game::fight(System::Scores));
        tablet.next(2);
        (0..3).for_each(|_| _ = tablet.hit("A", 1));
        laptop.next(4);
        let merge = tablet.merge_by(&laptop, Twice { rests: false, turns });
        assert_eq!((tablet.game.turn(), merge.report.turns_on_both), (expected, 2));
    }
}

#[test]
fn an_encounter_that_both_have_started_is_one_encounter() {
    let (mut tablet, mut laptop) = two(party(System::Scores));
    for (device, turns) in [(&mut tablet, 2), (&mut laptop, 1)] {
        let typed = vec![(device.game.id("Ada"), 20), (device.game.id("Bea"), 10)];
        device.act(Action::Start { typed, together: false });
        device.next(turns);
    }
    tablet.merge(&laptop);
    assert_eq!(tablet.game.turn(), (2, "Ada"));
}

#[test]
fn turns_of_a_fight_that_is_over_do_not_land_on_the_next() {
    let (mut tablet, mut laptop) = two(Game::fight(System::Scores));
    tablet.act(Action::End(vec![]));
    tablet.act(Action::Start { typed: vec![(tablet.game.id("C"), 40)], together: false });
    laptop.next(1);
    assert_eq!(tablet.merge(&laptop).report.casualties[0].reason, "Its encounter is over.");
    assert_eq!(tablet.game.turn(), (1, "C"));
}

#[test]
fn a_rest_goes_before_a_fight_that_is_still_open() {
    let (mut tablet, mut laptop) = two(party(System::Scores));
    tablet.act(Action::Start { typed: vec![], together: false });
    tablet.next(3);
    laptop.rest(2);
    assert_eq!(tablet.merge(&laptop).report.casualties, []);
    assert_eq!((tablet.game.state().day, tablet.game.state().round()), (3, 2));
}

#[test]
fn undone_entries_are_not_merged_even_where_the_other_copy_has_them() {
    let mut game = party(System::Scores);
    game.hit("Ada", 9);
    let (mut tablet, mut laptop) = two(game);
    tablet.game.book.undo().unwrap();
    tablet.hit("Ada", 1);
    laptop.hit("Bea", 2);
    laptop.hit("Bea", 20);
    laptop.game.book.undo().unwrap();

    let old = file(&tablet.game.vault);
    assert_eq!(tablet.merge(&laptop).report.casualties[0].why, Omission::Undone);
    take_in(&mut laptop.game.book, &laptop.game.vault, &old, Twice::default());
    assert_eq!((tablet.game.hp("Ada"), tablet.game.hp("Bea")), (39, 38));
    assert_eq!(tablet.game.state(), laptop.game.state());
}

#[test]
fn a_merged_entry_can_be_corrected_on_either_copy_and_one_left_out_can_be_put_back() {
    let (mut tablet, mut laptop) = two(party(System::Scores));
    tablet.rest(1);
    (0..2).for_each(|_| _ = tablet.hit("Bea", 1));
    laptop.rest(1);
    let blow = laptop.hit("Ada", 4);
    tablet.merge(&laptop);

    laptop.correct(blow, Some(laptop.game.blow("Ada", 2)));
    tablet.merge(&laptop);
    assert_eq!((tablet.game.hp("Ada"), tablet.game.state().day), (38, 2));
    let (merged, twin) =
        (tablet.with_fate(Fate::Corrected).remove(0), tablet.with_fate(Fate::Once).remove(0));
    tablet.correct(merged.number, Some(tablet.game.blow("Ada", 3)));
    tablet.correct(twin.number, Some(twin.entry.action));
    assert_eq!((tablet.game.hp("Ada"), tablet.game.state().day), (37, 3));

    assert_eq!(laptop.merge(&tablet).relation, Relation::Ahead);
    assert_eq!(laptop.game.state(), tablet.game.state());
    assert_eq!(tablet.merge(&laptop).relation, Relation::Same);
}

/// A backup of release 0.1, cut short, and then with a foe added and struck as that release would have stored it.
fn played_on_in_format_1(system: System, name: &str, seed: u32) -> String {
    let text = std::fs::read_to_string(format!("tests/saves/1-{}-backup.json", system.key())).unwrap();
    let mut file: serde_json::Value = serde_json::from_str(&text).unwrap();
    let campaign = &mut file["campaigns"][0];
    campaign["entries"].as_array_mut().unwrap().truncate(1);
    campaign["cursor"] = 2.into();
    let (vault, book) = copied(&file.to_string());
    let mut game = Game { vault, book };
    let add = Action::Add { sheets: vec![foe(name, &[])], hidden: false };
    game.book.act(add, Stamp { id: 2, seed: Some(seed) }, 9).unwrap().unwrap();
    game.book.act(game.blow(name, 12), Stamp { id: 3, seed: Some(seed + 1) }, 9).unwrap().unwrap();
    let mut file: serde_json::Value = serde_json::from_str(&self::file(&game.vault)).unwrap();
    file["version"] = 1.into();
    let entries = file["campaigns"][0]["entries"].as_array_mut().unwrap();
    entries.iter_mut().for_each(|entry| _ = entry.as_object_mut().unwrap().remove("id"));
    file.to_string()
}

#[test]
fn copies_of_format_1_that_made_the_same_ids_keep_their_creatures_apart() {
    for &system in System::ALL {
        let [mut tablet, mut laptop] = [("Troll", 10), ("Wight", 20)].map(|(name, seed)| {
            let (vault, book) = copied(&played_on_in_format_1(system, name, seed));
            Device { game: Game { vault, book }, dice: Dice::new(seed.into()) }
        });
        assert_eq!(tablet.game.id("Troll"), laptop.game.id("Wight"));
        tablet.merge(&laptop);
        assert_eq!((tablet.game.hp("Troll"), tablet.game.hp("Wight")), (28, 28));
        assert_eq!(tablet.merge(&laptop).relation, Relation::Behind);

        // The laptop still knows its foe by the old id, as it follows and then as it leads.
        for (blows, left) in [(1, 27), (9, 18)] {
            (0..blows).for_each(|_| _ = laptop.hit("Wight", 1));
            tablet.hit("Troll", 0);
            tablet.merge(&laptop);
            assert_eq!((tablet.game.hp("Troll"), tablet.game.hp("Wight")), (28, left));
        }
        laptop.merge(&tablet);
        assert_eq!(laptop.game.state(), tablet.game.state());
    }
}

#[test]
fn a_merge_that_does_not_fit_or_has_been_overtaken_changes_nothing() {
    for spare in (0..).step_by(150) {
        let browser = Browser::empty();
        let (mut tablet, mut laptop) =
            two(Game::stored_in(browser.vault.clone(), System::Scores, vec![sheet("Ada", &[])]));
        tablet.hit("Ada", 1);
        (0..120).for_each(|_| _ = laptop.hit("Ada", 0));
        let merge = weigh(&browser.vault, &file(&laptop.game.vault), Twice::default());
        browser.store.leave(spare);
        let before = pairs(&browser.store);
        let outcome = merge.carry_out(&browser.vault, &[], &Choices::new());
        assert_eq!(pairs(&browser.mirror), pairs(&browser.store));
        if outcome.is_ok() {
            assert!(spare > 0);
            return assert_eq!(
                merge.carry_out(&browser.vault, &[], &Choices::new()),
                Err(SaveError::PlayedSince)
            );
        }
        assert_eq!((outcome, pairs(&browser.store)), (Err(SaveError::NoRoom), before));
    }
}

#[test]
fn an_offer_borrows_the_pages_that_this_device_has_and_can_still_be_kept_beside_it() {
    let mut game = party(System::Scores);
    (0..400).for_each(|_| _ = game.hit("Ada", 0));
    let text = file(&game.vault);
    let offer = |vault: &Vault| {
        read_backup_beside(text.as_bytes(), &"kept".into(), vault).unwrap().campaigns.remove(0)
    };
    let pages = |offer: &Offer| serde_json::to_string(offer).unwrap().matches(":kept0:p").count();
    let borrowing = offer(&game.vault);
    assert!(pages(&offer(&empty_vault())) > 2 && pages(&borrowing) == 0);

    borrowing.take(&game.vault).unwrap();
    game.vault.erase(game.book.id());
    assert!(is_whole(&game.vault, &borrowing.id));
    assert_eq!(borrowing.take(&empty_vault()), Err(SaveError::Missing));
}

#[test]
fn attacks_added_to_one_sheet_on_both_copies_are_all_kept() {
    let (mut tablet, mut laptop) = two(party(System::Scores));
    for (device, name) in [(&mut tablet, "Axe"), (&mut laptop, "Knife")] {
        let arsenal = Arsenal {
            attacks: vec![Attack { name: name.into(), ..Attack::default() }],
            full_attacks: vec![FullAttack {
                name: String::new(),
                steps: vec![Step { attack: 0, bonus: 0 }; 2],
            }],
            traits: vec![],
        };
        device.act(Action::deed(device.game.id("Ada"), Deed::Edit(vec![Change::Arsenal(arsenal)])));
    }
    tablet.hit("Bea", 1);
    assert_eq!(tablet.merge_by(&laptop, Twice::default()).report.warnings, [""; 0]);
    let arsenal = &tablet.game.member("Ada").creature.sheet.arsenal;
    let full: Vec<String> = arsenal.full_attacks.iter().map(|full| arsenal.steps_in_words(full)).collect();
    assert_eq!((arsenal.attacks.len(), full), (2, vec!["Knife +0/+0".into(), "Axe +0/+0".into()]));
}

#[test]
fn a_merge_says_what_an_edit_replaces_and_what_a_rest_no_longer_heals() {
    let (mut tablet, mut laptop) = two(party(System::Points));
    let (ada, bea) = (tablet.game.id("Ada"), tablet.game.id("Bea"));
    tablet.rest(1);
    tablet.act(Action::deed(ada, Deed::Edit(vec![Change::About("Cleric".into())])));
    (0..3).for_each(|_| _ = tablet.hit("Ada", 5));
    laptop.hit("Bea", 4);
    laptop.rest(1);
    laptop.act(Action::deed(ada, Deed::Edit(vec![Change::About("Priest".into())])));
    laptop.act(Action::Act {
        deeds: [ada, bea]
            .map(|id| (id, Deed::Set { track: Track::Temp, value: 3 }))
            .into_iter()
            .chain([(ada, Deed::Set { track: Track::Hp, value: 30 })])
            .collect(),
        by: None,
    });
    let warnings = tablet.merge_by(&laptop, Twice::default()).report.warnings;
    let [rest, edit, set] = &warnings[..] else { panic!("{warnings:?}") };
    assert!(rest.contains("what happened to Bea, and does not heal that"), "{rest}");
    assert!(
        edit.starts_with("Ada was changed on both copies") && edit.contains("“New description.”"),
        "{edit}"
    );
    assert!(set.contains("“Hit points: 25.”"), "{set}");
}

#[test]
fn an_entry_that_loses_one_target_is_named_by_that_one() {
    let (mut tablet, mut laptop) = two(party(System::Points));
    let (ada, bea) = (tablet.game.id("Ada"), tablet.game.id("Bea"));
    laptop.act(Action::Act { deeds: vec![(ada, Deed::Temp(3)), (bea, Deed::Temp(3))], by: None });
    tablet.act(Action::Remove(vec![bea]));
    tablet.hit("Ada", 1);
    let casualty = tablet.merge_by(&laptop, Twice::default()).report.casualties.remove(0);
    assert!(casualty.words.starts_with("Bea was given 3") && !casualty.wholly, "{casualty:?}");
    assert_eq!(casualty.reason, "Bea is not on the roster.");
}

#[test]
fn a_link_that_both_copies_took_counts_once_and_any_other_says_what_it_replaces() {
    for both in [true, false] {
        let (mut tablet, mut laptop) = two(party(System::Scores));
        let mut phone = Game::keeping(&tablet.game.link("Ada"));
        phone.hit("Ada", 3);
        laptop.open(&phone.link("Ada"));
        if both {
            tablet.open(&phone.link("Ada"));
        }
        (0..2).for_each(|_| _ = tablet.hit("Ada", 4));
        let warnings = tablet.merge(&laptop).report.warnings;
        laptop.merge(&tablet);
        assert_eq!(tablet.game.state(), laptop.game.state());
        if both {
            assert_eq!(
                (tablet.game.hp("Ada"), warnings.len(), tablet.with_fate(Fate::Once).len()),
                (29, 0, 1)
            );
        } else {
            assert!(
                warnings[0].starts_with("Ada was changed on both copies") && warnings[0].contains("“32/40.”")
            );
        }
    }
}

#[test]
fn a_character_that_both_copies_kept_by_one_link_is_one_character() {
    for more in [1, 9] {
        let mut elsewhere = Game::starting_from("elsewhere", woundbook::campaign::State::new(System::Scores));
        elsewhere.act(Action::Add { sheets: vec![sheet("Cyd", &[])], hidden: false });
        let (mut tablet, mut laptop) = two(party(System::Scores));
        for (device, blows) in [(&mut tablet, 2), (&mut laptop, 1)] {
            device.open(&elsewhere.link("Cyd"));
            (0..blows).for_each(|_| _ = device.hit("Cyd", 2));
        }
        let changes = weigh(&laptop.game.vault, &file(&tablet.game.vault), Twice::default()).changes;
        assert_eq!(changes, [["Cyd", "38/40", "34/40"]]);
        tablet.merge(&laptop);
        assert_eq!((tablet.game.order(), tablet.game.hp("Cyd")), (vec!["Ada", "Bea", "Cyd"], 34));

        // The laptop plays on before it hears of the merge, for long enough to lead the next or not.
        (0..more).for_each(|_| _ = laptop.hit("Cyd", 1));
        tablet.hit("Cyd", 1);
        laptop.merge(&tablet);
        tablet.merge(&laptop);
        assert_eq!((laptop.game.order(), laptop.game.hp("Cyd")), (vec!["Ada", "Bea", "Cyd"], 33 - more));
        assert_eq!(tablet.game.state(), laptop.game.state());
    }
}

#[test]
fn what_a_shared_update_brought_can_be_lifted_on_either_copy_and_what_it_replaced_stays_gone() {
    for entered_by_hand in [false, true] {
        let (mut tablet, mut laptop) = two(party(System::Scores));
        let mut phone = Game::keeping(&tablet.game.link("Ada"));
        phone.hit("Ada", 3);
        phone.daze("Ada", woundbook::rules::condition::Duration::Removed);
        if entered_by_hand {
            laptop.hit("Ada", 3);
        }
        [&mut tablet, &mut laptop].into_iter().for_each(|device| device.open(&phone.link("Ada")));
        let (creature, condition) = (laptop.game.id("Ada"), laptop.game.member("Ada").conditions()[0].id);
        laptop.act(Action::Lift { creature, condition, spared: false });
        (0..4).for_each(|_| _ = tablet.hit("Bea", 1));
        tablet.merge(&laptop);
        assert_eq!((tablet.game.hp("Ada"), tablet.game.is_dazed("Ada")), (37, false), "{entered_by_hand}");
    }
}

#[test]
fn notes_that_both_copies_have_edited_keep_the_lines_of_both() {
    let write = |device: &mut Device, text: &str| {
        let notes = Change::Notes(device.game.book.keep_text(text));
        device.act(Action::deed(device.game.id("Ada"), Deed::Edit(vec![notes])));
    };
    let notes =
        |device: &Device| device.game.book.text(&device.game.member("Ada").creature.sheet.notes).unwrap();
    let (mut first, _) = two(party(System::Scores));
    write(&mut first, "Owes 5 gp.\nCursed.\nFears fire.");
    let (mut tablet, mut laptop) = two(first.game);
    (tablet.dice, laptop.dice) = (Dice::new(3), Dice::new(4));
    write(&mut tablet, "Owes 9 gp.\nFears fire.");
    (0..3).for_each(|_| _ = tablet.hit("Bea", 1));
    write(&mut laptop, "Owes 7 gp.\nCursed.\nFears fire.");
    write(&mut laptop, "Owes 7 gp.\nCursed.\nFears fire.\nHas the key.");

    assert_eq!(tablet.merge(&laptop).report.warnings, [""; 0]);
    assert_eq!(notes(&tablet), "Owes 7 gp.\nFears fire.\nHas the key.\nOwes 9 gp.");
    laptop.merge(&tablet);
    assert_eq!(notes(&laptop), notes(&tablet));
}

#[test]
fn locations_that_are_added_on_both_copies_each_keep_their_wounds() {
    for (names, added) in [(["Wing", "Tail"], 2), (["Wing", "wing"], 1)] {
        let (mut tablet, mut laptop) = two(party(System::Scores));
        for (device, name) in [&mut tablet, &mut laptop].into_iter().zip(names) {
            let key = scores::Rules::default().fresh_key(name);
            let row = scores::Location { key: key.clone(), name: name.into(), ..Default::default() };
            device.act(Action::Amend(vec![Amendment::Location(row)]));
            let aim = Some(scores::Aim::At(scores::Place { key, flank: None }));
            let blow = scores::Deed::Hit(scores::Blow { aim, ..scores::Blow::of(8) });
            device.act(Action::deed(device.game.id("Ada"), blow));
        }
        tablet.merge(&laptop);
        let HouseRules::Scores(rules) = &*tablet.game.state().rules else { panic!("not 3e") };
        assert_eq!((rules.open_locations().count(), tablet.game.hp("Ada")), (7 + added, 24));
    }
}

#[test]
fn a_power_that_one_copy_renames_keeps_what_the_other_has_done_with_it() {
    for renamer_leads in [true, false] {
        let mut draft = SheetDraft::of(&sheet("Ada", &[]), System::Points);
        draft.arsenal.attacks.push(claw("1d6"));
        draft.set_attack_refill(0, Refill::Night);
        let with = |draft: &SheetDraft| Sheet {
            arsenal: draft.arsenal.clone(),
            counters: draft.counters.clone(),
            ..sheet("Ada", &[])
        };
        let first = with(&draft);
        let (mut tablet, mut laptop) =
            two(Game::of(System::Points, vec![first.clone(), sheet("Bea", &[(Stat::Ac, 10)])]));
        let (ada, bea, mut keener) = (tablet.game.id("Ada"), tablet.game.id("Bea"), draft.clone());
        draft.rename_attack(0, "Talon");
        tablet.act(Action::deed(ada, Deed::Edit(first.changes_to(&with(&draft)))));
        laptop.act(Action::Attack(Assault::new(ada, &Volley::of(&keener.arsenal.attacks[0]), &[bea])));
        *keener.arsenal.attacks[0].to_hit.number().unwrap() = 17;
        laptop.act(Action::deed(ada, Deed::Edit(first.changes_to(&with(&keener)))));
        (0..3).for_each(|_| _ = if renamer_leads { &mut tablet } else { &mut laptop }.hit("Ada", 1));

        assert_eq!(tablet.merge(&laptop).report.warnings, [""; 0]);
        let merged = &tablet.game.member("Ada").creature;
        let attacks: Vec<_> =
            merged.sheet.arsenal.attacks.iter().map(|it| (&*it.name, it.bonus(), &*it.counter)).collect();
        assert_eq!(attacks, [("Talon", 17, "Talon")]);
        assert_eq!(merged.uses_left(merged.counter("Talon").unwrap()), 0);
    }
}

//! Changing and striking past entries.

use crate::game::{Game, empty_vault, reopened, sheet, tables};
use woundbook::campaign::{Action, Correction, Refusal, Stamp, State, foresee};
use woundbook::rules::{Deed, System, Track};
use woundbook::save::{Fate, Filter, Reader};

fn correct(entry: u32, action: Option<Action>) -> Action {
    Action::Correct(Box::new(Correction { entry, action }))
}

fn fate(game: &mut Game, number: u32) -> Fate {
    let passages = Reader::new(&game.book, Filter::default()).read(&mut game.book).unwrap();
    passages.iter().find(|passage| passage.number == number).unwrap().fate
}

fn ada_and_bo() -> Game {
    Game::of(System::Scores, vec![sheet("Ada", &[]), sheet("Bo", &[])])
}

#[test]
fn a_correction_equals_having_played_it_right() {
    for mut table in tables(2) {
        let vault = empty_vault();
        let mut book = table.open(&vault);
        let system = book.state().system();
        let mut script: Vec<(Stamp, Option<Action>)> = Vec::new();
        let mut made = 0;
        for _ in 0..10 {
            let from = book.cursor();
            table.play(&mut book, 15);
            let played = book.entries(from, book.cursor()).unwrap();
            script.extend(played.into_iter().map(|entry| (entry.stamp(), Some(entry.action))));

            let at = table.pick(script.len().saturating_sub(40).max(1)..script.len()).unwrap();
            let mut new = script[at].1.clone().filter(|_| table.chance(70));
            if let Some(Action::Act(deeds, _)) = &mut new {
                deeds[0].1 = Deed::Set(Track::Hp, 1);
            }
            let before = book.state().clone();
            if !table.declare(&mut book, correct(script[at].0.number, new.clone())) {
                continue;
            }
            if table.chance(25) {
                book.undo().unwrap();
                assert_eq!(book.state(), &before);
                continue;
            }
            (script[at].1, made) = (new, made + 1);
            let right = script.iter().fold(State::new(system), |state, (stamp, action)| {
                let played = action.as_ref().and_then(|action| foresee(&state, action, *stamp).ok());
                played.map_or(state, |(_, after)| after)
            });
            assert_eq!(book.state(), &right);
            assert_eq!(reopened(&vault, &book).state(), &right);
        }
        assert!(made >= 4);
    }
}

#[test]
fn a_later_correction_of_one_entry_outranks_the_first_until_it_is_undone() {
    let mut game = ada_and_bo();
    let blow = game.hit("Ada", 21);
    game.deed("Ada", Deed::Heal(2));
    let first = game.act(correct(blow, Some(game.blow("Ada", 12))));
    assert_eq!((game.hp("Ada"), fate(&mut game, blow)), (30, Fate::Corrected));
    game.act(correct(blow, Some(game.blow("Bo", 12))));
    assert_eq!((game.hp("Ada"), game.hp("Bo")), (40, 28));
    game.book.undo().unwrap();
    assert_eq!((game.hp("Ada"), game.hp("Bo")), (30, 40));
    for entry in [0, first, 99] {
        assert_eq!(game.attempt(correct(entry, None)), Err(Refusal::NotCorrectable));
    }
}

#[test]
fn an_entry_that_can_no_longer_happen_is_put_to_the_gm_once_and_stays_marked() {
    let mut game = ada_and_bo();
    let blow = game.hit("Ada", 45);
    let aid = game.deed("Ada", Deed::FirstAid(20));
    let lost = |game: &mut Game, entry: u32| -> Vec<u32> {
        let revised = game.book.revise(&Correction { entry, action: None }).unwrap().unwrap();
        revised.lost.iter().map(|(entry, _)| entry.number).collect()
    };
    assert_eq!(lost(&mut game, blow), [aid]);
    game.act(correct(blow, None));

    let unrelated = game.hit("Bo", 3);
    game.act(correct(unrelated, None));
    assert_eq!((fate(&mut game, blow), fate(&mut game, aid)), (Fate::Struck, Fate::Lapsed));
    assert!(lost(&mut game, blow).is_empty());

    game.act(correct(blow, Some(game.blow("Ada", 44))));
    assert_eq!(fate(&mut game, aid), Fate::Stands);
}

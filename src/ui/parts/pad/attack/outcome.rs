//! The GM's word on one roll.

use crate::browser::page;
use crate::campaign::Swing;
use crate::rules::{Landing, System};
use crate::ui::kit::{Button, Toggle};
use crate::ui::parts::Pad;
use leptos::prelude::*;

/// It lies over the keys while a row's result is open. Any choice closes it.
#[component]
pub fn OutcomePanel(row: usize) -> impl IntoView {
    let pad: Pad = expect_context();
    let swing = untrack(|| pad.of_attack(|attack| attack.swing(row).cloned()))?;
    let save = pad.rolls.read_untracked().rows.iter().any(|shown| shown.row == row && shown.save);
    let choice = move |label: &'static str, pressed: bool, changed: Swing| {
        let choose = move || {
            page::focus(".preview");
            pad.steer(|attack, _| attack.change_swing(row, |swing| swing.clone_from(&changed)));
        };
        view! { <Toggle pressed on_tap=choose>{label}</Toggle> }
    };
    let with = |change: &dyn Fn(&mut Swing)| {
        let mut changed = swing.clone();
        change(&mut changed);
        changed
    };
    let words = Landing::outcomes(save)
        .into_iter()
        .map(|(landing, label)| (Some(landing), label))
        .chain([(None, "As rolled")]);
    let words =
        words.map(|(word, label)| choice(label, swing.overrule == word, with(&|it| it.overrule = word)));
    let merciful = with(&|it| it.merciful ^= true);
    let options = match pad.desk.system() {
        System::Scores => vec![
            choice("Nonlethal", swing.merciful, merciful),
            choice("Bypasses reduction", swing.bypass, with(&|it| it.bypass ^= true)),
            choice("Overcomes regeneration", swing.overcome, with(&|it| it.overcome ^= true)),
            choice(
                if save { "Wounds anyway" } else { "No wound" },
                swing.wound.is_some(),
                with(&|it| it.wound = it.wound.xor(Some(save))),
            ),
        ],
        System::Points => vec![choice("Knock out", swing.merciful, merciful)],
    };
    Some(view! {
        <div class="panel rulings">
            <div class="row fill">{words.collect_view()}</div>
            <div class="row fill">{options}</div>
        </div>
    })
}

/// The foot of the pad, while a sheet lacks the number that a row's roll needs.
#[component]
pub fn Decision(row: usize, save: bool) -> impl IntoView {
    let pad: Pad = expect_context();
    let choice = |(landing, label): (Landing, &'static str)| {
        let decide = move || pad.steer(|attack, _| attack.overrule(row, Some(landing)));
        view! { <Button on_tap=decide>{label}</Button> }
    };
    view! { <div class="foot">{Landing::outcomes(save).into_iter().map(choice).collect_view()}</div> }
}

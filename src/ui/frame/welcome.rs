//! The screen with no campaign open. `index.html` shows the same before the wasm arrives.

use crate::browser::shell;
use crate::rules::System;
use crate::ui::desk::desk;
use crate::ui::kit::*;
use crate::ui::later;
use crate::ui::menu;

/// Does what was tapped on the plain first screen.
pub fn answer_early_tap() {
    if let Some(choice) = shell::early_tap() {
        begin(&choice);
    }
}

fn begin(choice: &str) {
    match choice {
        "scores" => desk().try_sample(System::Scores),
        "points" => desk().try_sample(System::Points),
        "new" => later::then(|later| (later.new_campaign)()),
        _ => later::then(|later| (later.restore)()),
    }
}

pub fn screen() -> El {
    let sample = |choice: &'static str, label: &str, edition: &str, words: &str| {
        div("card").child(h2(edition)).child(p("", words)).child(primary(label, move || begin(choice)))
    };
    let samples = div("samples")
        .child(sample(
            "scores",
            "Try Wound Scores",
            "3e and 3.5",
            "A hard blow leaves a wound, somewhere, until it heals.",
        ))
        .child(sample("points", "Try Wound Points", "4e", "A second, slow track, with effects that linger."));
    el("main", "welcome")
        .child(el("h1", "").text("Woundbook"))
        .child(p("lead", "A combat tracker for D&D groups who play with wounds: type a number, see what it will do, tap once."))
        .maybe(shell::is_ios_tab().then(menu::ios_steps))
        .child(samples)
        .child(row().child(button("New campaign", || begin("new"))).child(button("Restore", || begin("restore"))))
        .child(live(|| later::draw(&|later| (later.campaign_list)())))
}

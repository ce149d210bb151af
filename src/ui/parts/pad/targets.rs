//! The rows of several targets: what happens to each, and how the roll went for it.

use super::Pad;
use crate::campaign::Member;
use crate::pad::PadInput;
use crate::rules::{CreatureId, Landing, System};
use crate::ui::kit::{EachRow, follow_rows};
use leptos::prelude::*;
use std::sync::Arc;

const MARKS: [Landing; 2] = [Landing::Miss, Landing::Critical];

#[derive(Clone, PartialEq)]
struct Row {
    id: CreatureId,
    name: String,
    steps: String,
    /// Whether each of the [`MARKS`] is on, if it can be.
    marks: [Option<bool>; 2],
}

#[component]
pub fn Targets() -> impl IntoView {
    let pad: Pad = expect_context();
    let rows = follow_rows(move || if pad.several.get() { rows(pad) } else { Vec::new() });
    move || {
        pad.several
            .get()
            .then(|| view! { <ul class="targets"><EachRow rows draw=move |row| draw(pad, row) /></ul> })
    }
}

fn rows(pad: Pad) -> Vec<(CreatureId, Row)> {
    let (input, outcome) = (pad.state.input.read(), pad.outcome.read());
    let row = |target: &Arc<Member>| {
        let steps = outcome.as_ref().map(|preview| preview.steps_of(target.id).join(" ")).unwrap_or_default();
        let landing = input.landing(target);
        let marks = MARKS.map(|mark| input.can_land(target, mark).then_some(mark == landing));
        (target.id, Row { id: target.id, name: target.name().into(), steps, marks })
    };
    pad.targets.read().iter().map(row).collect()
}

fn draw(pad: Pad, Row { id, name, steps, marks: [is_halved, is_critical] }: Row) -> impl IntoView {
    let (halved, critical) = match pad.desk.state.read_untracked().system() {
        System::Scores => ("saved", "×2"),
        System::Points => ("missed", "20"),
    };
    let button = |landing: Landing, pressed: bool, sign: &'static str, label: String| {
        let toggle = move |_| {
            pad.edit_in(|input: &mut PadInput, state| {
                state.member(id).inspect(|target| input.toggle_landing_on(target, landing));
            })
        };
        view! { <button type="button" aria-label=label aria-pressed=pressed.to_string() on:click=toggle>{sign}</button> }
    };
    view! {
        <li>
            <p class="grow"><b>{name.clone()}</b><span class="steps">{(!steps.is_empty()).then(|| format!(": {steps}"))}</span></p>
            {is_halved.map(|on| button(Landing::Miss, on, "½", format!("½ {name} {halved}")))}
            {is_critical.map(|on| button(Landing::Critical, on, critical, format!("{critical} critical on {name}")))}
        </li>
    }
}

//! The rows of several targets: what happens to each, and how the roll went for it.

use super::Pad;
use crate::campaign::Member;
use crate::pad::PadInput;
use crate::rules::{Landing, System};
use leptos::prelude::*;
use std::sync::Arc;

/// Only so many targets are listed unless the GM asks for all, so that a pick takes no longer with hundreds.
pub const LISTED_TARGETS: usize = 40;

#[component]
pub fn Targets() -> impl IntoView {
    let (pad, wants_all) = (expect_context::<Pad>(), RwSignal::new(false));
    move || {
        if !pad.several.get() {
            return None;
        }
        let targets = pad.targets.read();
        let (all, listed) = (targets.len(), if wants_all.get() { targets.len() } else { LISTED_TARGETS });
        let more = || view! { <li><button type="button" class="all" on:click=move |_| wants_all.set(true)>"List all "{all}</button></li> };
        let rows = targets.iter().take(listed).map(|target| row(pad, target)).collect_view();
        Some(view! { <ul class="targets">{rows}{(all > listed).then(more)}</ul> })
    }
}

fn row(pad: Pad, target: &Arc<Member>) -> impl IntoView + use<> {
    let (input, id, name) = (pad.state.input.read(), target.id, target.name().to_owned());
    let steps = pad.outcome.read().as_ref().map(|preview| preview.steps_of(id).join(" ")).unwrap_or_default();
    let (halved, critical) = match pad.desk.state.read_untracked().system() {
        System::Scores => ("saved", "×2"),
        System::Points => ("missed", "20"),
    };
    let button = |landing: Landing, sign: &'static str, label: String| {
        let toggle = move |_| {
            pad.edit_in(|input: &mut PadInput, state| {
                state.member(id).inspect(|target| input.toggle_landing_on(target, landing));
            })
        };
        let pressed = (input.landing(target) == landing).to_string();
        input.can_land(target, landing).then(|| {
            view! { <button type="button" aria-label=label aria-pressed=pressed on:click=toggle>{sign}</button> }
        })
    };
    view! {
        <li>
            <p class="grow"><b>{name.clone()}</b><span class="steps">{(!steps.is_empty()).then(|| format!(": {steps}"))}</span></p>
            {button(Landing::Miss, "½", format!("½ {name} {halved}"))}
            {button(Landing::Critical, critical, format!("{critical} critical on {name}"))}
        </li>
    }
}

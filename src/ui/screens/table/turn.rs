//! One place for all that this turn brings: the actor's attacks, what is due, what the creature suffers, and what just happened.

use super::actions::ActorAttacks;
use super::facts::{Facts, title};
use super::turns::Turns;
use crate::campaign::wording::turn_name;
use crate::campaign::{Hold, State};
use crate::ui::kit::Button;
use crate::ui::parts::Pad;
use crate::ui::state::use_desk;
use leptos::prelude::*;

#[component]
pub fn TurnCard() -> impl IntoView {
    let (pad, desk, turns) = (expect_context::<Pad>(), use_desk(), Turns::new());
    let heading = Memo::new(move |_| pad.derive(|_, state| heading(state)));
    let actor = Memo::new(move |_| pad.derive(|input, state| input.actor(state).cloned()));
    let is_down = Memo::new(move |_| !desk.state.read().can_hold());
    view! {
        <section class="turn-card card" aria-label="This turn">
            <div class="row">
                <h2 class="grow clip">{heading}</h2>
                <Button class="quiet" disabled=is_down on_tap=move || turns.hold(Hold::Delay)>"Delay"</Button>
                <Button class="quiet" disabled=is_down on_tap=move || turns.hold(Hold::Ready)>"Ready"</Button>
            </div>
            <ActorAttacks actor />
            <Facts actor />
        </section>
    }
}

/// Whose attacks are on the card.
fn heading(state: &State) -> Option<String> {
    let encounter = state.encounter.as_ref()?;
    let slot = encounter.current()?;
    let place = if let [only] = slot.members[..] { state.place_of(only, slot) } else { 0 };
    let turn = format!("{}’s {}", title(state, slot), turn_name(place));
    Some(match encounter.striker.and_then(|id| state.member(id)) {
        Some(striker) => format!("{} acts, in {turn}", striker.name()),
        None => turn,
    })
}

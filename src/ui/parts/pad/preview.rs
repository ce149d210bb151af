//! What a tap will do, and why.

use super::Pad;
use super::targets::Targets;
use crate::pad::{AttackInput, BlowOption, HealingKind, PadError, PadInput, PadMode, Preview, reminders};
use crate::rules::wording::Tone;
use crate::ui::kit::{Button, Toggle};
use crate::ui::parts::OwedSaves;
use crate::ui::state::Desk;
use leptos::prelude::*;

#[component]
pub fn PreviewBox() -> impl IntoView {
    let pad: Pad = expect_context();
    let class = Memo::new(move |_| match (pad.state.fault.read().is_some(), &*pad.outcome.read()) {
        (false, Err(PadError::Empty | PadError::Unrolled) | Ok(Preview { tone: Tone::Plain, .. })) => {
            "preview"
        }
        (false, Ok(Preview { tone: Tone::Good, .. })) => "preview good",
        _ => "preview alarm",
    });
    let words = move || {
        match (pad.state.fault.get(), pad.outcome.get()) {
        (Some(fault), _) => view! { <p class="refusal" role="alert">{fault}</p> }.into_any(),
        (_, Ok(preview)) => view! { <Outcome preview /> }.into_any(),
        (_, Err(PadError::Empty)) => {
            let (history, prompt) = (pad.desk.history.get(), pad.derive(PadInput::prompt));
            // A die that is asked for needs the room for what to type.
            let has_room = !pad.several.get() && !matches!(*pad.mode.read(), PadMode::DyingRoll | PadMode::Due { .. });
            let news = (has_room && history != *pad.opening.read_value()).then(|| history.news());
            view! { <Idle news prompt /> }.into_any()
        }
        (_, Err(PadError::Unrolled)) => {
            view! { <p class="soft">{format!("Tap Roll to roll {}.", pad.derive(PadInput::readout).number)}</p> }.into_any()
        }
        (_, Err(error)) => view! { <p class="refusal">{error.to_string()}</p> }.into_any(),
    }
    };
    let notes = move || {
        let outcome = pad.outcome.read();
        let preview = outcome.as_ref().ok().filter(|_| pad.state.fault.read().is_none())?;
        let question = preview.wounds.then(|| "Where does it land?".into());
        let notes = preview.notes.iter().cloned().chain(question);
        Some(notes.map(|note| view! { <p class="soft">{note}</p> }).collect_view())
    };
    view! { <section class=class aria-label="Preview" tabindex="0"><Offer />{words}<Targets />{notes}</section> }
}

/// What the last entry leaves to the GM, and the save against massive damage if that is among it.
pub fn left_to_do(desk: Desk) -> (Vec<String>, Option<AttackInput>) {
    let state = desk.now();
    let left = |events: &[_]| (reminders(events, &state), AttackInput::massive_damage(events, &state));
    desk.read(|book| Ok(book.last().map(|entry| left(&entry.events)))).ok().flatten().unwrap_or_default()
}

/// While nothing is typed: what has just happened, what the last entry leaves to do, and what to type.
#[component]
fn Idle(news: Option<String>, prompt: String) -> impl IntoView {
    let pad: Pad = expect_context();
    let (reminders, save) =
        if pad.several.get_untracked() { Default::default() } else { left_to_do(pad.desk) };
    let roll = |save: AttackInput| {
        let roll = move || pad.edit(|input| input.put_on(save.clone()));
        view! { <div class="offer"><Button on_tap=roll>"Roll the save"</Button></div> }
    };
    view! {
        {save.map(roll)}
        <Warnings warnings=reminders />
        <OwedSaves />
        {news.map(|news| view! { <p class="report">{news}</p> })}
        <p class="soft">{prompt}</p>
    }
}

#[component]
fn Outcome(preview: Preview) -> impl IntoView {
    let pad: Pad = expect_context();
    let Preview { headline, warnings, steps, .. } = preview;
    let only = steps.into_values().next().filter(|_| !pad.several.get_untracked());
    view! {
        {headline.map(|headline| view! { <p class="headline">{headline}</p> })}
        <Warnings warnings />
        {only.map(|steps| view! { <p><Steps steps /></p> })}
    }
}

#[component]
fn Warnings(warnings: Vec<String>) -> impl IntoView {
    warnings.into_iter().map(|warning| view! { <p class="warning">{warning}</p> }).collect_view()
}

/// Each step is kept on one line where it can be.
#[component]
fn Steps(steps: Vec<String>) -> impl IntoView {
    steps.into_iter().map(|step| view! { <span class="step">{step}</span>" " }).collect_view()
}

/// A choice that comes up only with what is typed, or with whom it is for.
#[component]
fn Offer() -> impl IntoView {
    let pad: Pad = expect_context();
    let sum = Memo::new(move |_| pad.state.input.read().separable());
    let may_harm = Memo::new(move |_| pad.derive(PadInput::may_harm));
    move || {
        let (label, pressed, note, toggle): (_, _, _, fn(&mut PadInput)) = if let Some(sum) = sum.get() {
            let apart = pad.blow(|blow| blow.has(BlowOption::Separate));
            let note = (!apart).then(|| format!("Now one blow of {sum}"));
            ("As separate blows", apart, note, |input| {
                input.change_blow(|blow| blow.toggle(BlowOption::Separate))
            })
        } else if may_harm.get() {
            let harming = pad.mode.read().healing() == Some(HealingKind::Harming);
            ("Harm the undead", harming, None, |input| input.toggle_healing(HealingKind::Harming))
        } else {
            return None;
        };
        Some(view! {
            <div class="offer"><Toggle pressed on_tap=move || pad.edit(toggle)>{label}</Toggle><small>{note}</small></div>
        })
    }
}

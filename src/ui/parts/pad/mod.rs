//! The pad: type a number, see what it will do, tap once.
//!
//! The Table has one, and a dialog can have another. Whoever shows it makes a [`Pad`], which its pieces take from context.

mod amount;
mod attack;
mod control;
mod foot;
mod keyboard;
mod keys;
mod options;
mod panel;
mod preview;
mod targets;

pub use attack::AttackTitle;
pub use control::Pad;
pub use preview::left_to_do;
pub(super) use targets::LISTED_TARGETS;

use crate::pad::Tab;
use crate::rules::Word;
use crate::ui::kit::{Keyed, Toggle};
use leptos::prelude::*;

/// Draws the [`Pad`] that is in context, after any `children`.
#[component]
pub fn PadCard(#[prop(optional)] children: Option<Children>) -> impl IntoView {
    let pad: Pad = expect_context();
    let parts = move || match pad.attacking.get_untracked() {
        true => view! { <attack::AttackParts /> }.into_any(),
        false => view! { <PlainParts /> }.into_any(),
    };
    view! {
        <section class="pad card" class:several=pad.several class:attacking=pad.attacking aria-label="Pad">
            {children.map(|children| children())}
            <Keyed key=move || Some(pad.attacking.get().to_string())>{parts()}</Keyed>
            <div class="keybox" on:keydown=move |key| pad.take_field_key(key)><panel::OpenPanel /><keys::Keys /></div>
            <foot::Foot />
        </section>
    }
}

#[component]
fn PlainParts() -> impl IntoView {
    let pad: Pad = expect_context();
    let current = Memo::new(move |_| pad.mode.read().tab());
    let tab = move |&tab: &Tab| {
        view! {
            <Toggle pressed=move || current.get() == Some(tab) on_tap=move || pad.edit(|input| input.switch(tab))>
                {tab.label()}
            </Toggle>
        }
    };
    view! {
        <div class="pad-tabs row fill">{Tab::ALL.iter().map(tab).collect_view()}</div>
        <div class="entry"><amount::Amount /><preview::PreviewBox /></div>
        <options::Options />
    }
}

//! The screens, one folder each. A component reads the state and sends an action; it holds no rule.

mod bestiary;
mod desk;
mod editor;
mod frame;
mod handout;
mod import;
mod journal;
mod kit;
mod later;
mod menu;
mod players;
mod playtest;
mod print;
mod recovery;
mod rulebook;
mod table;

pub use later::{LATER, Later};

use crate::browser::{page, shell};
use leptos::prelude::{Mountable, Owner, Render};

thread_local! {
    /// Owns every signal and effect that lives as long as the page.
    static OWNER: Owner = Owner::new();
}

/// Takes the page over from the plain first screen.
pub fn start(fetch_later_part: later::Fetch) {
    later::FETCH.set(fetch_later_part);
    std::panic::set_hook(Box::new(|panic| shell::rescue(&panic.to_string())));
    let _ = any_spawner::Executor::init_wasm_bindgen();
    OWNER.with(Owner::set);
    let desk = desk::desk();
    table::start();
    kit::spawn_local(async move {
        // With nothing stored there is nothing to read back, so the Table need not wait for the later part.
        let first_run = desk.is_blank().await;
        if !first_run {
            (later::load().await.start)().await;
        }
        frame::answer_early_tap();
        mount();
        if first_run {
            (later::load().await.start)().await;
        }
    });
}

fn mount() {
    let Some(root) = page::find("#app") else { return };
    let mut shown = OWNER.with(|owner| owner.with(|| frame::app().build()));
    root.set_text_content(None);
    shown.mount(&root, None);
    // It lives as long as the page.
    std::mem::forget(shown);
}

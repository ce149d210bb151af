//! The screens, one folder each. A component reads the state and sends an action; it holds no rule.

mod desk;
mod editor;
mod frame;
mod journal;
mod kit;
mod menu;
mod players;
mod recovery;
mod table;

use crate::browser::{page, shell};
use leptos::prelude::{Mountable, Owner, Render};

/// Takes the page over from the plain first screen.
pub fn start() {
    std::panic::set_hook(Box::new(|panic| shell::rescue(&panic.to_string())));
    let _ = any_spawner::Executor::init_wasm_bindgen();
    let owner = Owner::new();
    owner.set();
    let desk = desk::desk();
    table::start();
    kit::spawn_local(async move {
        desk.start().await;
        frame::answer_early_tap();
        let Some(root) = page::find("#app") else { return };
        let mut shown = owner.with(|| {
            menu::watch_backups();
            frame::app().build()
        });
        root.set_text_content(None);
        shown.mount(&root, None);
        // Both live as long as the page.
        std::mem::forget((shown, owner));
    });
}

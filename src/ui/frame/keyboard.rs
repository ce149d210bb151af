//! The keys that work on every screen, and the list of all of them.

use crate::browser::page;
use crate::ui::desk::{Route, desk, open_dialog};
use crate::ui::kit::*;
use crate::ui::later;
use crate::ui::table;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

const KEYS: [(&str, &str); 19] = [
    ("↑ ↓", "Pick a creature"),
    ("0–9 + − * d", "Type an amount, a sum or dice"),
    ("Enter", "Roll the dice, or apply. A wound is located by d6"),
    ("H E R T A P L", "Wound the head, eye, ear, torso, arm, hand or leg"),
    ("Backspace, Esc", "Take back a digit; clear the pad"),
    ("M", "Damage, heal or temporary hit points"),
    ("Y, O", "The damage type; more options"),
    ("V", "Half: a made save, or a miss"),
    ("K", "A natural 20, or under Several a critical"),
    ("S", "Several targets. Space then picks each"),
    ("C", "Add a condition"),
    ("F", "Add creatures"),
    ("I", "Start or end the encounter"),
    ("N", "Next turn"),
    ("W, Shift+W", "Delay; ready an action"),
    ("Shift+↑ ↓", "Move the picked creature in the order"),
    ("Ctrl+Z, Ctrl+Shift+Z", "Undo; redo"),
    ("[ ]", "The screen before or after this one"),
    ("?", "This list"),
];

pub fn list_keys() {
    open_dialog("Keys", || {
        table(&["Key", "What it does"], KEYS.map(|(key, does)| vec![key.into(), does.into()]))
    });
}

pub(super) fn on_key(event: Event) {
    // A browser that fills in a form sends a `keydown` that is no keyboard event.
    let Some(key) = event.dyn_ref::<KeyboardEvent>() else { return };
    let route = desk().route.get_untracked();
    let typing = page::is_within(&event, "input, textarea, select");
    if typing || route == Route::Players || desk().open.with_untracked(Option::is_none) {
        return;
    }
    let (name, command) = (key.key(), (key.ctrl_key() || key.meta_key()) && !key.alt_key());
    let step = |by: usize| {
        let here = Route::TABS.iter().position(|&tab| tab == route).unwrap_or(0);
        desk().go(Route::TABS[(here + by) % Route::TABS.len()]);
    };
    match name.to_ascii_lowercase().as_str() {
        _ if page::find("dialog[open]").is_some() => {
            if command || page::find("dialog .pad").is_none() || name == "Escape" || !table::pad_key(key) {
                return;
            }
        }
        "z" if command && !key.shift_key() => later::then(|later| (later.undo)()),
        "z" | "y" if command => later::then(|later| (later.redo)()),
        _ if command || (key.alt_key() && name.len() > 1) => return,
        "?" => later::then(|later| (later.list_keys)()),
        "[" => step(Route::TABS.len() - 1),
        "]" => step(1),
        _ if route == Route::Table && table::on_key(key) => {}
        _ => return,
    }
    event.prevent_default();
}

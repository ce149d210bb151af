//! The campaign's name, the links to the screens, and undo.

use crate::rules::{HouseRules, Word};
use crate::ui::desk::{Route, desk};
use crate::ui::kit::*;
use crate::ui::later;

pub fn header() -> El {
    el("header", "top").child(live(title)).child(live(tabs)).child(live(history))
}

fn title() -> El {
    let name = desk().open.with(|open| open.as_ref().map(|open| open.name.clone())).unwrap_or_default();
    let edition = desk().state.with(|state| match &*state.rules {
        HouseRules::Scores(rules) => rules.revision.label(),
        HouseRules::Points(_) => state.system().key(),
    });
    let opener = button("", || later::then(|later| (later.menu)()))
        .class("quiet")
        .attr("aria-haspopup", "dialog")
        .attr("title", "Campaign menu");
    div("title")
        .child(el("h1", "").child(opener.child(span("clip", &name)).child(glyph("▾"))))
        .child(small(&format!("{} · {edition}", desk().system().label())))
}

fn tabs() -> El {
    let here = desk().route.get();
    let tab =
        |route: Route| link(route.label(), &route.href()).attr_if(route == here, "aria-current", "page");
    el("nav", "").label("Screens").children(Route::TABS.map(tab))
}

fn history() -> El {
    let (can_undo, can_redo) = desk().history.with(|history| (history.can_undo, history.can_redo));
    div("history")
        .child(small(if desk().saved.get() { "✓ Saved" } else { "Not saved" }))
        .child(
            button("", || later::then(|later| (later.undo)()))
                .label("Undo")
                .disabled(!can_undo)
                .child(glyph("↶"))
                .child(span("wide", "Undo")),
        )
        .child(
            button("", || later::then(|later| (later.redo)()))
                .label("Redo")
                .disabled(!can_redo)
                .child(glyph("↷")),
        )
}

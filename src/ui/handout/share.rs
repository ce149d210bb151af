//! The dialog with a character's link and QR code.

use crate::browser::job::Job;
use crate::browser::{handover, worker};
use crate::rules::Id;
use crate::ui::desk::{Route, desk, open_dialog};
use crate::ui::kit::*;

pub fn share(id: Id) {
    let state = desk().now();
    let Some(member) = state.member(id) else { return };
    let title = format!("Share {}", member.name());
    let job = Job::Share(state.clone(), id, format!("{}{}/", handover::address(), Route::Handout.href()));
    open_dialog(&title, move || {
        let (made, said) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
        let take = move |answer| match answer {
            Ok(lines) => drop(made.try_set(lines)),
            Err(reason) => drop(said.try_set(reason)),
        };
        worker::ask(&job, None, Box::new(take));
        let words = "The link holds the sheet as it is now, wounds and all. Your notes, the stat block and who dealt \
            each wound stay behind.";
        stack()
            .class("share")
            .child(p("soft", words))
            .child(live(move || offer(&made.get(), said)))
            .child(live(move || p("meaning", &said.get()).attr("role", "status")))
    });
}

fn offer(made: &str, said: RwSignal<String>) -> El {
    let [link, width, path] = made.split('\n').collect::<Vec<_>>()[..] else { return nothing() };
    let code = match path {
        "" => p("", "This one is too long for a QR code. Send the link."),
        _ => el("svg", "qr")
            .attr("viewBox", &format!("0 0 {width} {width}"))
            .attr("role", "img")
            .label("QR code of the link")
            .child(el("path", "").attr("d", path)),
    };
    let field = el("input", "").attr("readonly", "").label("Link").attr("value", link).on("focus", |_| {
        if let Some(field) = crate::browser::page::find(".share input") {
            wasm_bindgen::JsCast::unchecked_ref::<web_sys::HtmlInputElement>(&field).select();
        }
    });
    let (copied, sent) = (link.to_owned(), link.to_owned());
    let copy = move || {
        let link = copied.clone();
        spawn_local(async move {
            let done = handover::copy(&link).await;
            said.try_set(
                if done { "Copied." } else { "The browser would not copy it. Copy it from the box." }.into(),
            );
        });
    };
    let send = move || {
        let link = sent.clone();
        spawn_local(async move { handover::send(&link).await });
    };
    stack().child(code).child(
        row()
            .child(field.class("grow"))
            .maybe(handover::can_send().then(|| button("Send…", send)))
            .child(primary("Copy link", copy)),
    )
}

//! The one modal dialog. The browser traps the focus in it, and gives the focus back when it closes.

use crate::browser::page;
use crate::ui::kit::*;
use leptos::prelude::ArcTrigger;
use leptos::prelude::Notify;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

type Draw = Rc<dyn Fn() -> El>;

thread_local! {
    static SHOWN: RefCell<Option<(String, Draw)>> = const { RefCell::new(None) };
    static OPENED: Cell<u32> = const { Cell::new(0) };
    static CHANGED: ArcTrigger = ArcTrigger::new();
}

/// Opens the dialog, in place of whatever it showed. `draw` runs once, so the signals that it makes last.
pub fn open_dialog(title: &str, draw: impl Fn() -> El + 'static) {
    show(title, Rc::new(draw));
}

fn show(title: &str, draw: Draw) {
    SHOWN.set(Some((title.into(), draw)));
    OPENED.set(OPENED.get() + 1);
    CHANGED.with(Notify::notify);
    spawn_local(async {
        if let Some(dialog) = element().filter(|dialog| !dialog.open() && SHOWN.with_borrow(Option::is_some))
        {
            let _ = dialog.show_modal();
        }
        let _ = page::focus("dialog [data-first]") || page::focus("dialog h2");
    });
}

pub fn close_dialog() {
    if SHOWN.take().is_some() {
        element().inspect(HtmlDialogElement::close);
        CHANGED.with(Notify::notify);
    }
}

/// A number for the dialog that is open, which no other has had.
pub(super) fn shown() -> Option<u32> {
    CHANGED.with(Track::track);
    SHOWN.with_borrow(Option::is_some).then(|| OPENED.get())
}

fn element() -> Option<HtmlDialogElement> {
    page::find("dialog").map(JsCast::unchecked_into)
}

pub fn dialog_host() -> El {
    let content = live(|| {
        CHANGED.with(Track::track);
        let Some((title, draw)) = SHOWN.with_borrow(Clone::clone) else { return nothing() };
        let heading = h2(&title).class("grow").attr("id", "dialog-title").attr("tabindex", "-1");
        let close = button("✕", close_dialog).class("quiet").label("Close");
        div("dialog")
            .key(&OPENED.get().to_string())
            .child(div("dialog-head").child(heading).child(close).child(super::notices::in_dialog()))
            .child(untrack(|| draw()))
    });
    // Escape closes it without asking us. The event comes late, when another dialog may have opened.
    let closed = |_| {
        if element().is_some_and(|dialog| !dialog.open()) {
            close_dialog();
        }
    };
    el("dialog", "").attr("aria-labelledby", "dialog-title").on("close", closed).child(content)
}

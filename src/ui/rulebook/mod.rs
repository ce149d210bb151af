//! Rules: the campaign's system in prose, with each house rule beside the sentence that it changes.
//!
//! The prose is in `3e.txt` and `4e.txt`.

mod locations;
mod prose;
mod settings;
mod tables;

use super::desk::{Route, desk};
use super::kit::*;
use crate::browser::page;
use crate::rules::System;
use std::cell::Cell;

thread_local! {
    static FOLLOWING_ADDRESS: Cell<bool> = const { Cell::new(false) };
}

pub fn screen() -> El {
    if !FOLLOWING_ADDRESS.replace(true) {
        page::on_window("hashchange", |_| turn_to_section());
    }
    turn_to_section();
    el("main", "screen rulebook").child(book(match desk().system() {
        System::Scores => include_str!("3e.txt"),
        System::Points => include_str!("4e.txt"),
    }))
}

fn book(prose: &str) -> El {
    let (mut contents, mut pages) = (el("nav", "contents").label("Contents"), div("pages"));
    for section in prose::sections(prose) {
        let href = format!("{}/{}", Route::Rules.href(), section.key);
        // A link to the address that is already shown changes no hash.
        contents = contents.child(link(&section.title, &href).on("click", |_| turn_to_section()));
        let heading = h2(&section.title).attr("tabindex", "-1");
        let passages = region("card", &section.title).attr("id", &format!("rule-{}", section.key));
        pages = pages.child(passages.child(heading).children(section.passages));
    }
    div("book").child(contents).child(pages)
}

/// Shows the section that the address names, as in `#/rules/penalties`, once it is drawn.
fn turn_to_section() {
    spawn_local(async {
        page::pause(0).await;
        let Some(section) = page::hash().strip_prefix("/rules/").map(|key| format!("#rule-{key}")) else {
            return;
        };
        page::focus(&format!("{section} h2"));
        page::find(&section).inspect(|section| section.scroll_into_view());
    });
}

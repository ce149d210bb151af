//! Which screen is shown. It lives in the address's hash, so Back works, and so does any sub-path.

use super::{Desk, close_dialog};
use crate::browser::page;
use crate::rules::Word;
use crate::ui::kit::refresh;

crate::words! {
    pub enum Route {
        Table = "table", "Table";
        Recovery = "recovery", "Recovery";
        Journal = "journal", "Journal";
        Playtest = "playtest", "Playtest";
        Rules = "rules", "Rules";
        Players = "players", "Player view";
        Print = "print", "Print";
        Handout = "sheet", "Shared sheet";
    }
}

impl Route {
    /// The screens that the header links to.
    pub const TABS: [Self; 5] = [Self::Table, Self::Recovery, Self::Journal, Self::Playtest, Self::Rules];

    pub fn current() -> Self {
        page::hash().split('/').nth(1).and_then(Self::from_key).unwrap_or(Self::Table)
    }

    pub fn href(self) -> String {
        format!("#/{}", self.key())
    }
}

impl Desk {
    pub fn go(&self, route: Route) {
        if Route::current() != route {
            page::set_hash(&route.href());
        }
        self.arrive(route);
    }

    pub fn arrive(&self, route: Route) {
        close_dialog();
        if self.watching && route != Route::Players {
            // The players' window cannot write, so it starts again as one of the GM's.
            let _ = leptos::prelude::window().location().reload();
        } else {
            refresh(self.route, route);
        }
    }
}

//! Removing many foes from the bestiary at once.

use super::browsing::{Browsing, Page};
use super::search::{OwnMatches, SearchFields};
use crate::rules::number::count;
use crate::ui::kit::*;
use leptos::prelude::*;
use std::collections::BTreeSet;

/// What is selected stays so through another search.
#[component]
pub fn Removal(browsing: Browsing) -> impl IntoView {
    let selected = RwSignal::new(BTreeSet::<String>::new());
    let found = Memo::new(move |_| {
        let found = browsing.index.read().find(&browsing.search.read());
        browsing.foes.with_own(|bestiary| {
            let names = found.iter().filter_map(|&at| Some(bestiary.beasts.get(at)?.sheet.name.clone()));
            names.collect::<BTreeSet<_>>()
        })
    });
    let has_all = move || found.read().is_subset(&selected.read());
    let select_all = move || {
        let (had_all, found) = (has_all(), found.read());
        selected.update(|all| {
            if had_all { all.retain(|name| !found.contains(name)) } else { all.extend(found.clone()) }
        });
    };
    let buttons = move |name: Signal<String>| {
        let pressed = move || selected.read().contains(&name.get());
        let flip = move || selected.update(|all| _ = all.remove(&name.get()) || all.insert(name.get()));
        view! {
            <Toggle label=move || format!("Select: {}", name.get()) pressed on_tap=flip>
                "Select"<Glyph mark="✓" />
            </Toggle>
        }
        .into_any()
    };
    let how_many = move || count(selected.read().len() as i32, "creature");
    let remove = move || {
        let (words, names) = (how_many(), selected.get_untracked());
        browsing.remove_foes(&words, &|name| names.contains(name));
    };
    view! {
        <div class="stack">
            <SearchFields browsing focus=Focus::FirstUnlessTouch counted=false />
            <Fault reason=browsing.refusal />
            <OwnMatches browsing buttons>
                <Button on_tap=select_all disabled=move || found.read().is_empty()>
                    {move || format!("{} all {}", if has_all() { "Deselect" } else { "Select" }, found.read().len())}
                </Button>
            </OwnMatches>
            <Actions>
                <Button on_tap=move || browsing.show(Page::List)>"Cancel"</Button>
                <Button class="primary" disabled=move || selected.read().is_empty() on_tap=remove>"Remove "{how_many}</Button>
            </Actions>
        </div>
    }
}

//! Preparing an encounter ahead of play.

use super::browsing::{Browsing, Page};
use super::difficulty::DifficultyLine;
use super::search::{BuiltInMatches, OwnMatches, SearchFields};
use crate::browser::page;
use crate::rules::{Refusal, is_invisible, limits};
use crate::save::{Bestiary, Group, Prepared, Search};
use crate::ui::kit::*;
use leptos::prelude::*;

#[derive(Debug, thiserror::Error)]
enum Unready {
    #[error("Give the encounter a name.")]
    NoName,
    #[error("Include at least one creature from the list.")]
    NoFoes,
    #[error(transparent)]
    TooMuch(#[from] Refusal),
}

#[component]
pub fn EncounterForm(browsing: Browsing, stored: Option<Prepared>) -> impl IntoView {
    let (encounter, is_stored) = (browsing.encounter, stored.is_some());
    let stored = StoredValue::new(stored);
    // Another tab can rename a foe while this form is open.
    Effect::new(move |before: Option<Option<Bestiary>>| {
        let now = browsing.foes.own.get().ok()?;
        let names = before.flatten().map(|before| now.new_names(&before)).unwrap_or_default();
        if !names.is_empty() {
            stored.write_value().iter_mut().for_each(|stored| stored.follow(&names));
            encounter.write().follow(&names);
        }
        Some(now)
    });
    let save = move || {
        let new = match checked(encounter.get_untracked()) {
            Ok(new) => new,
            Err(error) => return browsing.refuse(error),
        };
        let is_gone = |old: &Prepared| browsing.foes.with_own(|now| !now.prepared.contains(old));
        if let Some(old) = stored.get_value().filter(is_gone) {
            stored.set_value(None);
            return browsing.refuse(format!(
                "Another tab has changed or removed {} meanwhile. Save again to keep yours as one more encounter.",
                old.name
            ));
        }
        let put = |bestiary: &mut Bestiary| {
            let old = stored.get_value();
            match bestiary.prepared.iter_mut().find(|other| Some(&**other) == old.as_ref() || **other == new)
            {
                Some(other) => other.clone_from(&new),
                None => bestiary.prepared.push(new.clone()),
            }
        };
        if browsing.change(format!("Saved {}.", new.name), put) {
            browsing.search.set(Search::default());
        }
    };
    let remove = move || {
        let Some(old) = stored.get_value() else { return };
        browsing.remove(&old.name, |bestiary| bestiary.prepared.retain(|other| *other != old));
    };
    let rename = move |name| {
        encounter.write().name = name;
        browsing.refusal.set(String::new());
    };
    let names = move || encounter.read().foes.iter().map(|group| group.name.clone()).collect::<Vec<_>>();
    let foes = Memo::new(move |_| encounter.read().foes.clone());
    let buttons = move |name: Signal<String>| view! { <Include browsing name /> }.into_any();
    // Only the name is in the form, so that Enter in the search saves nothing.
    view! {
        <div class="stack">
            <Form on_submit=save>
                <TextField
                    label="Encounter name"
                    hint="Ambush at the ford"
                    value=move || encounter.read().name.clone()
                    on_input=rename
                    focus=Focus::First
                />
            </Form>
            <Fault reason=browsing.refusal />
            <SearchFields browsing />
            <div class="stack candidates"><OwnMatches browsing buttons /><BuiltInMatches browsing buttons /></div>
            <Show when=move || !encounter.read().foes.is_empty()><h3>"Its foes"</h3></Show>
            <ul class="creatures" aria-label="Its foes" aria-live="polite">
                <For each=names key=String::clone let:name>
                    <Scope><GroupRow browsing name /></Scope>
                </For>
            </ul>
            <TextField
                label="Notes"
                hint="Tactics, terrain, treasure"
                holds=Holds::Lines
                value=move || encounter.read().notes.clone()
                on_input=move |notes| encounter.write().notes = notes
                fault=move || fault_of(&check_notes(&encounter.read().notes))
            />
            <Actions>
                <DifficultyLine browsing foes attr:aria-live="polite" />
                <Show when=move || is_stored><Button class="danger" on_tap=remove>"Remove"</Button></Show>
                <Button on_tap=move || browsing.show(Page::List)>"Cancel"</Button>
                <Button class="primary" on_tap=save>"Save"</Button>
            </Actions>
        </div>
    }
}

#[component]
fn Include(browsing: Browsing, name: Signal<String>) -> impl IntoView {
    let label = move || format!("Include: {}", name.get());
    let count = move || count_of(browsing, &name.get());
    let include = move || {
        browsing
            .muster
            .count()
            .map_or((), |more| set_count(browsing, name.get(), count().saturating_add(more)))
    };
    view! {
        <Show when=move || count() != 0><Tag class="status">{count}" ×"</Tag></Show>
        <Button label on_tap=include>"Include"</Button>
    }
}

#[component]
fn GroupRow(browsing: Browsing, name: String) -> impl IntoView {
    let (fewer_label, more_label) = (format!("One fewer: {name}"), format!("One more: {name}"));
    let name = StoredValue::new(name);
    let count = move || count_of(browsing, &name.read_value());
    let fewer = move || {
        set_count(browsing, name.get_value(), count().saturating_sub(1));
        if count() == 0 {
            page::focus("dialog h2");
        }
    };
    view! {
        <li class="row">
            <b class="grow">{count}" × "{name.get_value()}</b>
            <Button label=fewer_label on_tap=fewer repeats=true>"−"</Button>
            <Button label=more_label on_tap=move || set_count(browsing, name.get_value(), count().saturating_add(1)) repeats=true>"+"</Button>
        </li>
    }
}

fn count_of(browsing: Browsing, name: &str) -> u32 {
    let encounter = browsing.encounter.read();
    encounter.foes.iter().find(|group| group.name == name).map_or(0, |group| group.count)
}

/// A foe whose count comes to nothing is left out.
fn set_count(browsing: Browsing, name: String, count: u32) {
    let built_in = browsing.foes.built_in().is_some_and(|built_in| built_in.bestiary.find(&name).is_some());
    browsing.encounter.update(|Prepared { foes, .. }| {
        match foes.iter_mut().find(|group| group.name == name) {
            Some(group) => group.count = count,
            None => foes.push(Group { count, name, built_in }),
        }
        foes.retain(|group| group.count > 0);
    });
    browsing.refusal.set(String::new());
}

fn check_notes(notes: &str) -> Result<(), Refusal> {
    Refusal::at_most("characters in the notes", notes.trim().chars().count(), limits::TEXT)
}

fn checked(Prepared { name, foes, notes }: Prepared) -> Result<Prepared, Unready> {
    if name.chars().all(is_invisible) {
        return Err(Unready::NoName);
    }
    if foes.is_empty() {
        return Err(Unready::NoFoes);
    }
    let total = foes.iter().fold(0, |total: usize, group| total.saturating_add(group.count as usize));
    Refusal::at_most("characters in a name", name.trim().chars().count(), limits::NAME)?;
    Refusal::at_most("creatures", total, limits::CREATURES)?;
    check_notes(&notes)?;
    Ok(Prepared { name: name.trim().into(), foes, notes: notes.trim().into() })
}

//! Editing a foe of the bestiary, or removing it. An edit of a built-in one makes the GM's own copy.

use super::browsing::{Browsing, Page};
use crate::rules::Field;
use crate::ui::dialogs::editor::SheetFields;
use crate::ui::kit::*;
use leptos::prelude::*;

#[component]
pub fn FoeForm(browsing: Browsing, name: String) -> impl IntoView {
    let own = untrack(|| browsing.foes.with_own(|bestiary| bestiary.find(&name).cloned()));
    let (is_own, own) = (own.is_some(), StoredValue::new(own));
    let has_block = !untrack(|| browsing.foe.text(Field::Block)).is_empty();
    let (name, warned) = (StoredValue::new(name), StoredValue::new(false));
    let save = move || {
        let (Some(new), name) = (browsing.foe.submit(), name.get_value()) else { return };
        if let Some(shown) = own.get_value() {
            if !warned.get_value() && browsing.foes.with_own(|now| now.is_form_stale(&shown, &new)) {
                warned.set_value(true);
                return browsing.refuse(format!(
                    "Another tab has changed or removed {name} meanwhile. Save again to keep what you have typed, in its place."
                ));
            }
            browsing.change(format!("Changed {name}."), |bestiary| bestiary.save_form(&shown, &new));
        } else if browsing.foe.is_changed() {
            browsing
                .change(format!("Made your own copy of {name}."), |bestiary| _ = bestiary.add(new.clone()));
        } else {
            browsing.show(Page::List);
        }
    };
    let remove = move || {
        let name = name.get_value();
        browsing.remove_foes(&name, &|other| other == name);
    };
    let read_again = move || browsing.show(Page::Again { name: Some(name.get_value()) });
    view! {
        <Form on_submit=save>
            <Show when=move || !is_own>
                <p class="callout">"This monster is built in. Saving a change makes your own copy."</p>
            </Show>
            <SheetFields form=browsing.foe />
            <Show when=move || has_block>
                <div class="row">
                    <Button disabled=move || browsing.foe.is_changed() on_tap=read_again>"Read again"</Button>
                </div>
            </Show>
            <Fault reason=browsing.refusal />
            <Actions>
                <Show when=move || is_own><Button class="danger" on_tap=remove>"Remove"</Button></Show>
                <Button on_tap=move || browsing.show(Page::List)>"Cancel"</Button>
                <Submit>"Save"</Submit>
            </Actions>
        </Form>
    }
}

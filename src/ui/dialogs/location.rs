//! Changing a row of the location table, or adding one.

use crate::campaign::Action;
use crate::rules::scores::{Location, Roll, Rules};
use crate::rules::{Amendment, HouseRules, Word};
use crate::ui::kit::*;
use crate::ui::state::{use_desk, use_dialogs};
use leptos::prelude::*;

/// A `location` with no name is a new one.
#[component]
pub fn LocationForm(location: Location) -> impl IntoView {
    let (desk, dialogs) = (use_desk(), use_dialogs());
    let is_new = location.name.is_empty();
    let standard = StoredValue::new(Rules::default().location(&location.key).cloned());
    let draft = RwSignal::new(location.clone());
    let stored = StoredValue::new(location);
    let fault = RwSignal::new(String::new());

    let changed = move || *draft.read() != *stored.read_value();
    dialogs.guard_unsaved(changed);

    let store = move |location| match desk.act(Action::Amend(vec![Amendment::Location(location)])) {
        Ok(()) => dialogs.close(),
        Err(error) => {
            fault.set(error.to_string());
            focus_first();
        }
    };
    let save = move || {
        let mut location = draft.get();
        location.name = location.name.trim().into();
        if let (true, HouseRules::Scores(rules)) = (is_new, &*desk.state.read_untracked().rules) {
            location.key = rules.fresh_key(&location.name);
        }
        if is_new || changed() { store(location) } else { dialogs.close() }
    };
    let remove = move || store(Location { removed: true, ..stored.get_value() });
    let rename = move |name| {
        fault.set(String::new());
        draft.write().name = name;
    };
    let reset_to = move || standard.get_value().filter(|standard| *standard != *draft.read());
    let faces = [Choice::new("", "None")].into_iter().chain((1..=6).map(|face| Choice::new(face, face)));

    view! {
        <DialogFrame title=if is_new { "Add a location" } else { "Change the location" }>
            <Form on_submit=save>
                <div class="lead-fields">
                    <TextField
                        label="Name"
                        hint="Wing"
                        value=move || draft.read().name.clone()
                        on_input=rename
                        fault
                        focus=Focus::FirstUnlessTouch
                    />
                    <Select
                        label="Face of the d6"
                        choices=Vec::from_iter(faces)
                        chosen=move || draft.read().die.map(|face| face.to_string()).unwrap_or_default()
                        on_choose=move |face: String| draft.write().die = face.parse().ok()
                    />
                </div>
                <small>"A face that another location has is taken from it. Old wounds keep the old name."</small>
                <h3>"Rolls that its wounds penalise"</h3>
                <div class="choices">
                    {Roll::ALL.iter().map(|&roll| view! { <RollToggle roll draft /> }).collect_view()}
                </div>
                <Actions>
                    <Show when=move || !is_new>
                        <Button class="danger" on_tap=remove>"Remove"</Button>
                    </Show>
                    <Show when=move || reset_to().is_some()>
                        <Button on_tap=move || reset_to().map_or((), |standard| draft.set(standard))>"Reset"</Button>
                    </Show>
                    <Submit>"Save"</Submit>
                </Actions>
            </Form>
        </DialogFrame>
    }
}

#[component]
fn RollToggle(roll: Roll, draft: RwSignal<Location>) -> impl IntoView {
    let flip = move || {
        // Taken from the list of all rolls, so that they keep its order.
        let mut rolls = Roll::ALL.to_vec();
        rolls.retain(|other| draft.read().rolls.contains(other) != (*other == roll));
        draft.write().rolls = rolls;
    };
    view! { <Toggle pressed=move || draft.read().rolls.contains(&roll) on_tap=flip>{roll.label()}</Toggle> }
}

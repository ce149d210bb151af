//! The location table of Wound Scores.

use crate::campaign::Action;
use crate::rules::scores::{Location, Roll};
use crate::rules::{Amendment, HouseRules};
use crate::ui::kit::Button;
use crate::ui::state::{Dialog, use_desk, use_dialogs};
use leptos::prelude::*;

#[component]
pub fn Locations() -> impl IntoView {
    let (desk, dialogs) = (use_desk(), use_dialogs());
    let rules = move || match &*desk.state.read().rules {
        HouseRules::Scores(rules) => rules.clone(),
        HouseRules::Points(_) => Default::default(),
    };
    let locations =
        move |removed: bool| rules().locations.into_iter().filter(move |row| row.removed == removed);
    let add = move || dialogs.open(Dialog::Location(Location::default()));
    let row = move |location: Location| {
        let (name, rolls) = (location.name.clone(), Roll::in_words(&location.rolls));
        let face = location.die.map_or("–".into(), |face| face.to_string());
        let edit = move || dialogs.open(Dialog::Location(location.clone()));
        view! {
            <li>
                <span class="face"><span class="unseen">"d6: "</span>{face}</span>
                <div><b>{name.clone()}</b><p class="soft">{rolls}</p></div>
                <Button label=format!("Edit {name}") on_tap=edit>"Edit"</Button>
            </li>
        }
    };
    let restore = move |location: Location| {
        let words = format!("Restore {}", location.name);
        let action = Action::Amend(vec![Amendment::Location(Location { removed: false, ..location })]);
        view! { <Button on_tap=move || desk.act_or_tell(action.clone())>{words}</Button> }
    };
    view! {
        <div class="stack">
            <ul class="locations" aria-label="Location table">{move || locations(false).map(row).collect_view()}</ul>
            <div class="row">
                <Button on_tap=add>"Add a location"</Button>
                {move || locations(true).map(restore).collect_view()}
            </div>
        </div>
    }
}

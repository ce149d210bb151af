//! The location table of Wound Scores, and the dialog that changes a row or adds one.

use crate::campaign::Action;
use crate::rules::scores::{Location, Roll, Rules};
use crate::rules::{Amendment, Word};
use crate::ui::desk::{close_dialog, desk, open_dialog};
use crate::ui::kit::*;

pub fn table(rules: &Rules) -> El {
    let (mut list, mut buttons) = (el("ul", "locations").label("Location table"), row());
    let blank = Location { key: rules.fresh_key(), ..Location::default() };
    buttons = buttons.child(button("Add a location", move || edit(blank.clone())));
    for location in &rules.locations {
        let shown = location.clone();
        if location.removed {
            let restore = move || desk().act_or_tell(amend(Location { removed: false, ..shown.clone() }));
            buttons = buttons.child(button(&format!("Restore {}", location.name), restore));
            continue;
        }
        let face = location.die.map_or("–".into(), |face| face.to_string());
        list = list.child(
            el("li", "")
                .child(span("face", "").child(span("unseen", "d6: ")).text(&face))
                .child(div("").child(bold(&location.name)).child(p("soft", &Roll::in_words(&location.rolls))))
                .child(button("Edit", move || edit(shown.clone())).label(&format!("Edit {}", location.name))),
        );
    }
    stack().child(list).child(buttons)
}

fn amend(location: Location) -> Action {
    Action::Amend(vec![Amendment::Location(location)])
}

fn edit(old: Location) {
    open_dialog(if old.name.is_empty() { "Add a location" } else { "Change the location" }, move || {
        let (draft, fault, old) = (RwSignal::new(old.clone()), RwSignal::new(String::new()), old.clone());
        live(move || location_form(&old, draft, fault))
    });
}

fn location_form(old: &Location, draft: RwSignal<Location>, fault: RwSignal<String>) -> El {
    let now = draft.get();
    let set = move |location: Location| {
        fault.set(String::new());
        draft.set(location);
    };
    let save = move |location: Location| match desk().act(amend(location)) {
        Ok(()) => close_dialog(),
        Err(reason) => {
            fault.set(reason);
            crate::browser::page::focus_soon("dialog input");
        }
    };
    let name =
        input("Name", &now.name, Holds::Line).hint("Wing").fault(&fault.get()).on_change(move |name| {
            set(Location { name, ..draft.get_untracked() });
        });
    let mut faces = vec![(String::new(), "None".into())];
    (1..=6).for_each(|face: i32| faces.push((face.to_string(), face.to_string())));
    let face = now.die.map(|face| face.to_string()).unwrap_or_default();
    let die = select("Face of the d6", faces, &face, move |face| {
        set(Location { die: face.parse().ok(), ..draft.get_untracked() });
    });
    let roll = |&roll: &Roll| {
        toggle(roll.label(), now.rolls.contains(&roll), move || {
            let location = draft.get_untracked();
            // Taken from the list of all rolls, so that they keep its order.
            let mut rolls = Roll::ALL.to_vec();
            rolls.retain(|other| location.rolls.contains(other) != (*other == roll));
            set(Location { rolls, ..location });
        })
    };
    let standard = Rules::default().location(&old.key).cloned().filter(|standard| *standard != now);
    let (unchanged, removed) =
        (*old == now && !old.name.is_empty(), Location { removed: true, ..old.clone() });
    form(move || {
        let location = draft.get_untracked();
        if unchanged {
            close_dialog()
        } else {
            save(Location { name: location.name.trim().into(), ..location })
        }
    })
    .child(div("lead-fields").child(name).child(die))
    .child(small("A face that another location has is taken from it."))
    .child(h3("Rolls that its wounds penalise"))
    .child(div("choices").children(Roll::ALL.iter().map(roll)))
    .child(
        actions()
            .maybe(
                (!old.name.is_empty())
                    .then(|| button("Remove", move || save(removed.clone())).class("danger")),
            )
            .maybe(standard.map(|standard| button("Reset", move || set(standard.clone()))))
            .child(submit("Save")),
    )
}

//! The roster. Each row has a signal of its own, so a blow redraws one row of a hundred.

use super::row::{Row, RowItem};
use crate::campaign::{Placed, State, flocks};
use crate::rules::CreatureId;
use crate::ui::parts::Pad;
use crate::ui::state::{use_desk, use_selection};
use leptos::prelude::*;
use std::collections::BTreeSet;
use std::sync::Arc;

/// In a longer roster, the rows that are out of sight are not laid out.
const LONG: usize = 24;

/// A row's first member, and which of that creature's places in the order it is.
type RowId = (CreatureId, usize);

/// A row's signal is counted by reference, so it lasts for as long as anything reads it.
#[derive(Clone)]
struct Listed {
    id: RowId,
    row: ArcRwSignal<Row>,
}

#[component]
pub fn Roster() -> impl IntoView {
    let (pad, desk, selection) = (expect_context::<Pad>(), use_desk(), use_selection());
    let listed = RwSignal::new(Vec::<Listed>::new());
    let follow = move || {
        let rows = match selection.aimed.get().or(pad.aimed.get()) {
            Some(aimed) => rows(&desk.state.read(), &aimed, true),
            None => {
                let targets: Vec<CreatureId> = pad.targets.read().iter().map(|target| target.id).collect();
                rows(&desk.state.read(), &targets, pad.several.get())
            }
        };
        let old = listed.get_untracked();
        let relist = |(place, (id, row)): (usize, (RowId, Row))| {
            // Most rows are where they were.
            let Some(same) = old.get(place).into_iter().chain(&old).find(|listed| listed.id == id) else {
                return Listed { id, row: ArcRwSignal::new(row) };
            };
            if *same.row.read_untracked() != row {
                same.row.set(row);
            }
            same.clone()
        };
        let new: Vec<Listed> = rows.into_iter().enumerate().map(relist).collect();
        if !new.iter().map(|listed| listed.id).eq(old.iter().map(|listed| listed.id)) {
            listed.set(new);
        }
    };
    untrack(follow);
    Effect::new(follow);
    let on_tap = Callback::new(move |ids: Vec<CreatureId>| {
        if selection.aimed.read_untracked().is_some() {
            return selection.toggle_aim(&ids);
        }
        pad.edit(|input| input.tap(&ids));
        if !pad.several.get_untracked() {
            selection.show_pad();
        }
    });
    view! {
        <ul class="roster" class:long=move || { listed.read().len() > LONG } aria-label="Roster">
            <For each=move || listed.get() key=|listed| listed.id let:listed>
                {move || view! { <RowItem row=listed.row.get() on_tap /> }}
            </For>
        </ul>
    }
}

fn rows(state: &State, targets: &[CreatureId], several: bool) -> Vec<(RowId, Row)> {
    let targets: BTreeSet<CreatureId> = targets.iter().copied().collect();
    let turn = state.encounter.as_ref().map(|encounter| encounter.turn);
    let acting = state.acting().map(|member| member.id);
    let mut listed = BTreeSet::new();
    let row = |flock: &[Placed]| {
        let &(first, slot) = flock.first()?;
        let has = |id: &CreatureId| flock.iter().any(|(member, _)| member.id == *id);
        let chosen: Vec<CreatureId> =
            flock.iter().map(|(member, _)| member.id).filter(|id| targets.contains(id)).collect();
        let is_repeat = !listed.insert(first.id);
        let place = slot.filter(|_| is_repeat).map_or(0, |slot| state.place_of(first.id, slot));
        let has_turn = slot.is_some_and(|slot| Some(slot.id) == turn);
        let row = Row {
            members: flock.iter().map(|(member, _)| Arc::clone(member)).collect(),
            rules: state.rules.clone(),
            initiative: slot.map(|slot| slot.initiative),
            hold: slot.and_then(|slot| slot.hold),
            has_turn,
            place,
            acts: has_turn && acting.as_ref().is_some_and(has),
            ticked: several && !chosen.is_empty(),
            chosen,
        };
        Some(((first.id, place), row))
    };
    flocks(&state.in_order()).filter_map(row).collect()
}

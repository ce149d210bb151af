//! The roster. Each row has a signal of its own, so a blow redraws one row of a hundred.

use super::row::{Row, RowItem};
use crate::campaign::{Placed, State, flocks};
use crate::rules::CreatureId;
use crate::ui::kit::{EachRow, follow_rows};
use crate::ui::parts::Pad;
use crate::ui::state::{use_desk, use_selection};
use leptos::prelude::*;
use std::collections::BTreeSet;
use std::sync::Arc;

/// In a longer roster, the rows that are out of sight are not laid out.
const LONG: usize = 24;

/// A row's first member, and which of that creature's places in the order it is.
type RowId = (CreatureId, usize);

#[component]
pub fn Roster() -> impl IntoView {
    let (pad, desk, selection) = (expect_context::<Pad>(), use_desk(), use_selection());
    let listed = follow_rows(move || match selection.aimed.get().or(pad.aimed.get()) {
        Some(aimed) => rows(&desk.state.read(), &aimed, true),
        None => {
            let targets: Vec<CreatureId> = pad.targets.read().iter().map(|target| target.id).collect();
            rows(&desk.state.read(), &targets, pad.several.get())
        }
    });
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
            <EachRow rows=listed draw=move |row| view! { <RowItem row on_tap /> } />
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

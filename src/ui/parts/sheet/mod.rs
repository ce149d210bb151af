//! The picked creature's sheet. Its name, hit points and numbers are always in view, and so are its buttons.

mod attacks;
mod conditions;
mod counters;
mod head;
mod numbers;
mod own;
mod points;
mod rolls;
mod scores;
mod texts;

pub use own::{OwnConditions, OwnSheet, next_round};

use super::pad::LISTED_TARGETS;
use crate::campaign::{Action, Member};
use crate::pad::traits_in_play;
use crate::rules::number::count;
use crate::rules::points::Deed::{SecondWind, ShortRest};
use crate::rules::{Body, HouseRules, System};
use crate::ui::kit::{Button, Keyed};
use crate::ui::parts::{ActionButton, DyingButtons, EndRage, OwedSaves, Pad};
use crate::ui::state::{Dialog, Route, use_desk, use_dialogs, use_selection};
use leptos::html;
use leptos::prelude::*;
use std::sync::Arc;

/// The creature on the sheet, and the rules that it plays by.
#[derive(Clone, PartialEq)]
struct Shown {
    member: Arc<Member>,
    rules: Arc<HouseRules>,
}

impl Shown {
    fn stands_as(&self, other: &Self) -> bool {
        let (own, theirs) = (&self.member.creature, &other.member.creature);
        (self.member.id, &self.rules) == (other.member.id, &other.rules)
            && own.differs_only_in_hit_points(theirs)
            && traits_in_play(own) == traits_in_play(theirs)
    }
}

#[component]
pub fn Sheet() -> impl IntoView {
    let (pad, desk) = (expect_context::<Pad>(), use_desk());
    let shown = Memo::new(move |_| {
        let member = pad.targets.read().first().cloned().filter(|_| !pad.several.get())?;
        Some(Shown { member, rules: desk.state.read().rules.clone() })
    });
    let kind = Memo::new(move |_| (pad.several.get(), shown.read().is_some()));
    let content = move || match kind.get_untracked() {
        (true, _) => view! { <Targets /> }.into_any(),
        (false, true) => view! { <Creature shown /> }.into_any(),
        (false, false) => view! { <Nobody /> }.into_any(),
    };
    view! {
        <section class="sheet card" aria-label="Sheet">
            <Keyed key=move || Some(format!("{:?}", kind.get()))>{content()}</Keyed>
        </section>
    }
}

/// It stays on the page from one creature to the next, so that a pick changes only what differs.
#[component]
fn Creature(shown: Memo<Option<Shown>>) -> impl IntoView {
    let (desk, dialogs, selection) = (use_desk(), use_dialogs(), use_selection());
    let id = Memo::new(move |_| shown.read().as_ref().map(|shown| shown.member.id));
    let (rest, scrolled) = (NodeRef::<html::Div>::new(), StoredValue::new(false));
    // Setting the scroll lays the page out at once, so it is done only where there is need.
    let to_top = move |_: &_, _: Option<&_>, _: Option<()>| {
        if let Some(rest) = rest.get_untracked().filter(|_| scrolled.get_value()) {
            rest.set_scroll_top(0);
            scrolled.set_value(false);
        }
    };
    Effect::watch(move || id.get(), to_top, false);
    let open =
        move |dialog: fn(_) -> Dialog| move || id.get_untracked().map_or((), |id| dialogs.open(dialog(id)));
    let draw = move |piece: fn(Shown) -> AnyView| move || shown.get().map(piece);
    // Most blows change only hit points, and then the totals need not be drawn again.
    let standing = Memo::new_with_compare(
        move |_| shown.get(),
        |old, new| match (old, new) {
            (Some(Some(old)), Some(Some(new))) => !old.stands_as(new),
            _ => true,
        },
    );
    let draw_standing = move |piece: fn(Shown) -> AnyView| move || standing.get().map(piece);
    let wounds = match desk.system() {
        System::Scores => view! { <scores::Wounds shown /> }.into_any(),
        System::Points => draw(|shown| view! { <points::WoundPoints shown /> }.into_any()).into_any(),
    };
    view! {
        {draw(|shown| view! { <head::Head shown /> }.into_any())}
        {draw_standing(|shown| view! { <numbers::Numbers groups=numbers::headline(shown.rules.system()) shown /> }.into_any())}
        <div class="rest" tabindex="0" node_ref=rest on:scroll=move |_| _ = scrolled.try_set_value(true)>
            {draw(|Shown { member, rules }| {
                let of = member.id;
                view! { <head::States member=&member rules=&rules /><DyingButtons member /><OwedSaves of /> }.into_any()
            })}
            {wounds}
            <conditions::Conditions shown />
            {draw_standing(|shown| view! { <attacks::Attacks shown /> }.into_any())}
            <Offers shown />
            {draw_standing(|shown| view! { <counters::Counters shown /> }.into_any())}
            {draw_standing(|shown| view! { <rolls::Rolls shown=shown.clone() /><rolls::Abilities shown /> }.into_any())}
            <texts::Texts shown />
        </div>
        <div class="tools row">
            <Button on_tap=move || selection.open_picker()>"Condition"</Button>
            <Button on_tap=open(Dialog::Adjust)>"Adjust"</Button>
            <Button class="more" label="More actions" on_tap=open(Dialog::More)>"⋯"</Button>
        </div>
    }
}

/// What the sheet itself offers, where it applies. Nobody rests in a fight.
#[component]
fn Offers(shown: Memo<Option<Shown>>) -> impl IntoView {
    let desk = use_desk();
    let at_peace = Memo::new(move |_| desk.state.read().encounter.is_none());
    move || {
        let Shown { member, .. } = shown.get()?;
        let (id, dead) = (member.id, member.creature.is_dead());
        let rests = at_peace.get() && !dead;
        let short_rest = rests && matches!(member.creature.body, Body::Points(_));
        let wind = Action::deed(id, SecondWind);
        let hurt = member.creature.must_need(&SecondWind.into()).is_ok();
        // A player's own book is never told that a fight is on.
        let solo = desk.now().solo;
        let has_wind = member.creature.system() == System::Points
            && hurt
            && (solo || !rests)
            && desk.preview(&wind).is_ok();
        Some(view! {
            <div class="offers row">
                {has_wind.then(|| view! { <ActionButton action=wind>"Second wind"</ActionButton> })}
                {(dead && !solo).then(|| view! { <ActionButton action=Action::Remove(vec![id])>"Remove"</ActionButton> })}
                {(!dead).then(|| view! { <EndRage member /> })}
                {short_rest.then(|| view! { <ActionButton action=Action::deed(id, ShortRest)>"Short rest"</ActionButton> })}
                {rests.then(|| view! { <a class="button" href=Route::Recovery.href()>"Rest…"</a> })}
            </div>
        })
    }
}

/// What takes the sheet's place under `Several`: the targets, with what the roll would do to each.
#[component]
fn Targets() -> impl IntoView {
    let (pad, selection) = (expect_context::<Pad>(), use_selection());
    let unlisted = move || match pad.targets.read().len().saturating_sub(LISTED_TARGETS) {
        0 => String::new(),
        more => format!("And {more} more, which the pad can list."),
    };
    let item = move |target: &Arc<Member>| {
        let outcome = pad.outcome.read();
        let steps = outcome.as_ref().map(|preview| preview.steps_of(target.id).join(" "));
        let words = steps.unwrap_or_else(|_| format!("{} hit points.", target.creature.hp_of_max()));
        view! { <li><b>{target.name().to_owned()}</b>" "<span class="soft">{words}</span></li> }
    };
    view! {
        <div class="head row"><div class="grow"><h2>{move || count(pad.targets.read().len() as i32, "target")}</h2></div></div>
        <div class="rest" tabindex="0">
            <p class="soft">"Tap each target on the roster, and type the roll once."</p>
            <ul class="reasons">{move || pad.targets.read().iter().take(LISTED_TARGETS).map(item).collect_view()}</ul>
            <p class="soft">{unlisted}</p>
        </div>
        <div class="tools row">
            <Button disabled=move || pad.targets.read().is_empty() on_tap=move || selection.open_picker()>"Condition"</Button>
        </div>
    }
}

#[component]
fn Nobody() -> impl IntoView {
    let dialogs = use_dialogs();
    view! {
        <div class="empty">
            <h2>"Nobody here yet"</h2>
            <p class="soft">"Add each of your party. A name, a level, hit points and an ability or two are enough."</p>
            <Button class="primary" on_tap=move || dialogs.open(Dialog::Add)>"Add a character"</Button>
        </div>
    }
}

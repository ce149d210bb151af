//! One place for all that this turn brings: what just happened, what the creature suffers, and what is due.

use crate::browser::page;
use crate::campaign::wording::{self, names};
use crate::campaign::{Action, Ask, Event, Hold, Member, Purpose, Roll, State, due};
use crate::rules::number::{self, plain, signed};
use crate::rules::{Body, HouseRules, Id, Word};
use crate::ui::desk::{Notice, desk};
use crate::ui::kit::*;
use std::cell::Cell;

/// The dice typed for the rolls that are due.
type Typed = Vec<(Id, Purpose, String)>;

thread_local! {
    static TYPED: Cell<Option<RwSignal<Typed>>> = const { Cell::new(None) };
}

/// How far back to look for the entry that began this turn.
const LOOK_BACK: u32 = 40;

/// Passes the turn by an action that takes the table's rolls.
pub fn pass(action: impl Fn(Vec<Roll>) -> Action) {
    match rolls().and_then(|rolls| desk().act(action(rolls))) {
        Ok(()) => {
            TYPED.get().inspect(|typed| typed.set(Vec::new()));
            page::reveal_soon(".roster .turn");
        }
        Err(reason) => desk().tell(Notice::passing(&reason)),
    }
}

fn rolls() -> Result<Vec<Roll>, String> {
    let typed = TYPED.get().and_then(|typed| typed.try_get_untracked()).filter(|typed| !typed.is_empty());
    let Some(typed) = typed else { return Ok(Vec::new()) };
    let roll = |ask: &Ask| {
        die(&typed, ask).map(|die| {
            die.map(|die| Roll(ask.who.0, ask.purpose, die))
                .map_err(|reason| format!("{}: {reason}", ask.label))
        })
    };
    due(&desk().now()).iter().filter_map(roll).collect()
}

fn text_of<'a>(typed: &'a Typed, ask: &Ask) -> &'a str {
    typed
        .iter()
        .find(|(id, purpose, _)| (*id, *purpose) == (ask.who.0, ask.purpose))
        .map_or("", |(.., text)| text)
}

fn die(typed: &Typed, ask: &Ask) -> Option<Result<i32, String>> {
    Some(text_of(typed, ask))
        .filter(|text| !text.trim().is_empty())
        .map(|text| number::read(text, 1..=ask.sides as i32))
}

pub fn turn_card() -> El {
    let typed = RwSignal::new(Typed::new());
    TYPED.set(Some(typed));
    live(move || {
        let state = desk().state.get();
        let Some((encounter, slot)) =
            state.encounter.as_ref().and_then(|encounter| Some((encounter, encounter.current()?)))
        else {
            return nothing();
        };
        let acting = state.members_of(slot).map(|member| member.who()).collect::<Vec<_>>();
        let title = match state.acting().filter(|_| acting.len() > 2) {
            Some(first) => format!("{} × {}", acting.len(), crate::campaign::kind_of(first.name())),
            None => names(&acting),
        };
        let waiting = encounter.order.iter().filter(|other| other.hold.is_some() && other.id != slot.id);
        let step_in = |member: &std::sync::Arc<Member>| {
            let id = member.id;
            button(&format!("{} acts now", member.name()), move || pass(|rolls| Action::StepIn(id, rolls)))
        };
        let hold = |label: &str, hold: Hold| button(label, move || pass(|rolls| Action::Hold(hold, rolls)));
        let facts = div("facts")
            .attr("tabindex", "0")
            .child(h2(&format!("{title}’s turn")))
            .child(div("").children(news(&state).iter().map(|line| p("news", line))))
            .child(
                div("").children(
                    state
                        .living_of(slot)
                        .iter()
                        .filter_map(|member| burdens(member, &state.rules, acting.len() > 1)),
                ),
            )
            .child(div("stack").children(due(&state).iter().map(|ask| roll_field(ask, typed))))
            .children(waiting.filter_map(|slot| state.members_of(slot).next()).map(step_in));
        let buttons = div("row fill")
            .child(hold("Delay", Hold::Delay))
            .child(hold("Ready", Hold::Ready))
            .child(button("End fight", super::end));
        region("turn-card card", "This turn").child(facts).child(buttons)
    })
}

/// What happened as the turn passed.
fn news(state: &State) -> Vec<String> {
    let cursor = desk().history.with(|history| history.cursor);
    let passing = |event: &Event| matches!(event, Event::Turn(..) | Event::Resumed(..));
    let found = desk().read(|book| {
        for number in (cursor.saturating_sub(LOOK_BACK).max(book.origin())..cursor.min(book.cursor())).rev() {
            match book.page(number)?.iter().find(|entry| entry.number == number) {
                // What a correction has rewritten is no longer news.
                Some(entry) if entry.correction().is_some() => break,
                Some(entry) if entry.events.iter().any(passing) => return Ok(entry.events.clone()),
                _ => {}
            }
        }
        Ok(Vec::new())
    });
    let mut events = found.unwrap_or_default();
    events.retain(|event| matches!(event, Event::Touched(_) | Event::Lifted(..) | Event::Saved(..)));
    wording::lines(&Action::Next(Vec::new()), &events, &state.rules)
}

/// The wounds that matter this turn. They are a reminder, and are never taken off the GM's numbers.
fn burdens(member: &Member, rules: &HouseRules, named: bool) -> Option<El> {
    let mut items: Vec<String> = match (&member.creature.body, rules) {
        (Body::Scores(body), HouseRules::Scores(rules)) => {
            let penalties = body.penalties(rules).into_iter().filter(|(roll, _)| roll.is_combat());
            penalties.map(|(roll, penalty)| format!("{} {}", roll.label(), plain(penalty))).collect()
        }
        (Body::Points(body), HouseRules::Points(rules)) => body
            .lingering(rules, &member.creature.sheet)
            .into_iter()
            .map(|effect| effect.label().into())
            .collect(),
        _ => Vec::new(),
    };
    items.extend(member.conditions.iter().map(|condition| condition.label()));
    let status = member.creature.status();
    items.extend((status != crate::rules::Status::Ok).then(|| status.label().into()));
    let whose = if named { format!("{}: ", member.name()) } else { String::new() };
    (!items.is_empty()).then(|| p("burdens", &format!("{whose}{}", items.join(" · "))))
}

fn roll_field(ask: &Ask, typed: RwSignal<Typed>) -> El {
    let modifiers: String =
        ask.modifiers.iter().map(|(name, modifier)| format!(", {} {name}", signed(*modifier))).collect();
    let (id, purpose, now) = (ask.who.0, ask.purpose, typed.get());
    input(&format!("{}: {}{modifiers}", ask.who.1, ask.label), text_of(&now, ask), Holds::Count)
        .hint(&format!("Their d{}, or we roll", ask.sides))
        .fault(&die(&now, ask).and_then(Result::err).unwrap_or_default())
        .on_change(move |text| typed.update(|typed| typed.insert(0, (id, purpose, text))))
}

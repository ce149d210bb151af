//! Recovery: the party side by side, and a run of days shown before it is applied.

mod card;
mod chart;
mod plan;

use super::desk::{Notice, desk};
use super::kit::*;
use crate::campaign::{Action, Event, Refusal, RestPlan, State, Stop, wording};
use crate::rules::number::count;
use crate::rules::{Deed, Status, System, points};
use plan::{Plan, Span};

pub fn screen() -> El {
    let plan = RwSignal::new(Plan::default());
    let party = live(move || {
        let state = desk().state.get();
        div("party").children(state.party().map(|member| card::card(member, &state, plan)))
    });
    el("main", "screen recovery").child(live(move || downtime(plan))).child(party)
}

/// A short rest for all of the party who can take one.
pub fn short_rest() {
    let state = desk().now();
    let (able, dying): (Vec<_>, Vec<_>) = state
        .party()
        .filter(|member| !member.creature.is_beyond_rest())
        .partition(|member| member.creature.status() != Status::Dying);
    let deeds = able.iter().map(|member| (member.id, Deed::from(points::Deed::ShortRest)));
    desk().act_or_tell(Action::Act(deeds.collect(), None));
    for member in dying {
        desk().tell(Notice::lasting(&format!("{} is dying, and could not rest.", member.name())));
    }
}

fn downtime(plan: RwSignal<Plan>) -> El {
    let (state, now) = (desk().state.get(), plan.get());
    if state.party().next().is_none() {
        return div("card empty")
            .child(h2("No party yet"))
            .child(p("soft", "Add characters on the Table, and their recovery is planned here."));
    }
    let points = state.system() == System::Points;
    let choice = |label: &str, span: Span| {
        toggle(label, now.span == span, move || {
            plan.update(|plan| (plan.span, plan.days) = (span, String::new()))
        })
    };
    let days = input("Days", &now.days, Holds::Count).fault(&now.days().err().unwrap_or_default()).on_change(
        move |text| {
            plan.update(|plan| (plan.span, plan.days) = (Span::Typed, text));
        },
    );
    let spans = div("row spans")
        .maybe(points.then(|| button("Short rest", short_rest)))
        .child(choice(if points { "Extended rest" } else { "A night" }, Span::Night))
        .child(choice("A day", Span::Days(1)))
        .child(choice("A week", Span::Days(7)))
        .child(choice("Until whole", Span::Whole))
        .child(days);
    let last = desk().history.with(|history| history.last.clone());
    region("card downtime", "Downtime")
        .child(row().child(h2(&format!("Day {}", state.day)).class("grow")).child(spans))
        .child(region("forecast", "Preview").child(forecast(&state, &now, plan)))
        .child(p("last", &last))
}

fn forecast(state: &State, now: &Plan, plan: RwSignal<Plan>) -> El {
    let careful = match now.rest(state) {
        Ok(rest) => rest,
        Err(reason) => return p("soft", &reason),
    };
    let reckless = Action::Rest(RestPlan { reckless: true, ..careful.clone() });
    let careful = Action::Rest(careful);
    let (events, after) = match desk().preview(&reckless) {
        Ok(preview) => preview,
        Err(Refusal::NothingToMend) => {
            return p("soft", "Rest has nothing left to mend. Choose a number of days to let time pass.");
        }
        Err(Refusal::InEncounter) => {
            return row()
                .child(p("grow", "Nobody can rest during an encounter."))
                .child(button("End the encounter", super::table::end_encounter));
        }
        Err(refusal) => return p("refusal", &refusal.to_string()),
    };
    let days = |after: &State| count((after.day - state.day) as i32, "day");
    let rest = move |label: &str, action: Action| {
        button(label, move || {
            desk().act_or_tell(action.clone());
            plan.update(Plan::spent);
        })
    };
    let harms = events.iter().filter_map(Event::touch).flat_map(|touch| {
        touch
            .effects
            .iter()
            .filter_map(move |effect| Some((touch, effect.lasting()?.0.0, effect.sentence(&state.rules)?)))
    });
    let harms: Vec<_> = harms.collect();
    let ways = match harms.first() {
        None => actions().child(rest("Apply", careful).class("primary")),
        Some(&(touch, wound, _)) => {
            let bearer = touch.who.0;
            let safe = desk().preview(&careful).ok().map(|(_, after)| days(&after));
            actions()
                .child(primary("Treat first", move || {
                    super::table::ask(bearer, super::table::Job::Treat(wound))
                }))
                .child(
                    rest(
                        &safe.as_ref().map_or("No day is safe".into(), |days| format!("Rest only {days}")),
                        careful,
                    )
                    .disabled(safe.is_none()),
                )
                .child(rest("Apply anyway", reckless.clone()))
        }
    };
    let stopped = events.iter().any(|event| matches!(event, Event::Stopped(Stop::NeedsGm(..))));
    let lines = wording::lines(&reckless, &events, &state.rules);
    let words = stack()
        .child(
            bold(&format!(
                "{} will pass{}",
                days(&after),
                if stopped { ", and then someone needs you" } else { "" }
            ))
            .class_if(stopped, "warn"),
        )
        .child(div("").children(
            harms.iter().map(|(touch, _, sentence)| p("warn", &format!("{}: {sentence}", touch.who.1))),
        ))
        .child(div("soft").children(lines.iter().skip(1).map(|line| p("", line))));
    div("").child(div("two").child(words).child(chart::chart(state, &events))).child(ways)
}

//! The journal decided again under other house rules, beside what really happened.

use super::{Cell, Figure, Shape};
use crate::campaign::{Action, Event, Fate, Replay, State, Told, differences, wording};
use crate::rules::number::{count, plain};
use crate::rules::scores::Roll;
use crate::rules::{Amendment, Body, CreatureId, Effect, HouseRules, Refusal, Word, points};
use std::sync::Arc;

/// The most turning points that are told. The rest are counted.
const TOLD: usize = 100;

pub(super) struct WhatIf {
    trial: Vec<Amendment>,
    told: Vec<Vec<Cell>>,
    turning_points: i32,
}

/// What an effect means for the story. Once hit points differ, every later blow shows other numbers, and that
/// alone is no news.
#[derive(PartialEq)]
enum Turn<'a> {
    PointsLost(i32),
    Other(&'a Effect),
}

fn turns(events: &[Event]) -> impl Iterator<Item = (CreatureId, Turn<'_>)> {
    let turn = |effect| match effect {
        &Effect::Points(points::Effect::Points { from, to, .. }) if to < from => {
            Some(Turn::PointsLost(from - to))
        }
        Effect::Became(_)
        | Effect::Points(points::Effect::Afflicted { .. } | points::Effect::Strikes { to: 1.., .. }) => {
            Some(Turn::Other(effect))
        }
        _ => (effect.wound().is_some() || effect.lasting().is_some()).then_some(Turn::Other(effect)),
    };
    let touches = events.iter().filter_map(Event::touch);
    touches.flat_map(move |touch| {
        touch.effects.iter().filter_map(move |effect| Some((touch.who.id, turn(effect)?)))
    })
}

/// Whether two amendments change the same thing.
fn overlap(a: &Amendment, b: &Amendment) -> bool {
    match (a, b) {
        (Amendment::Setting { setting: a, .. }, Amendment::Setting { setting: b, .. }) => a == b,
        (Amendment::Threshold { effect: a, .. }, Amendment::Threshold { effect: b, .. }) => a == b,
        (Amendment::Location(a), Amendment::Location(b)) => a.key == b.key,
        _ => false,
    }
}

impl WhatIf {
    /// Puts the trial rules in force in `origin`.
    pub fn new(origin: &mut State, trial: &[Amendment]) -> Result<Self, Refusal> {
        trial.iter().try_for_each(|amendment| Arc::make_mut(&mut origin.rules).amend(amendment))?;
        Ok(Self { trial: trial.to_vec(), told: Vec::new(), turning_points: 0 })
    }

    /// Returns what an entry that really did `played` would have done under the trial rules.
    pub fn read(&mut self, replay: &Replay, told: &Told, played: &[Event]) -> Vec<Event> {
        let Some(action) = told.action() else { return Vec::new() };
        let free = |amendment: &&Amendment| !self.trial.iter().any(|tried| overlap(tried, amendment));
        let keeping_the_trial = match action {
            Action::Amend(amendments) => {
                Some(Action::Amend(amendments.iter().filter(free).cloned().collect()))
            }
            _ => None,
        };
        let tried = replay.outcome(told, played, Some(keeping_the_trial.as_ref().unwrap_or(action)));
        let lapsed = told.fate == Fate::Lapsed;
        let same = lapsed == tried.lapsed && turns(played).eq(turns(&tried.events));
        self.turning_points += i32::from(!same);
        if !same && self.told.len() < TOLD {
            let tell =
                |events: &[Event], state: &State| wording::lines(action, events, &state.rules).join(" ");
            let as_played = if lapsed { "It could not happen.".into() } else { tell(played, &replay.played) };
            let as_tried = match tried.lost.first().filter(|_| tried.lapsed) {
                Some(refusal) => format!("It could not have happened. {refusal}"),
                None => tell(&tried.events, &replay.changed),
            };
            self.told.push([told.entry.date(), as_played, as_tried].map(|text| Cell::text(&text)).into());
        }
        tried.events
    }

    pub fn figures(&self, Replay { played, changed, .. }: &Replay) -> Vec<Figure> {
        let table = |title: &str, note: &str, first: &str, rows: Vec<Vec<Cell>>| {
            let headings = [first, "As played", "Trial rules"].map(Cell::text).into();
            let mut figure = Figure::new(Shape::Table, title, note, headings);
            figure.rows.extend(rows);
            figure
        };
        // The settings differ by design, so they are left out of the comparison.
        let mut now = differences(played, &State { rules: played.rules.clone(), ..changed.clone() });
        now.extend(played.roster.iter().filter_map(|member| Self::penalties(played, changed, member.id)));
        let now: Vec<Vec<Cell>> =
            now.iter().map(|row| row.iter().map(|text| Cell::text(text)).collect()).collect();
        let mut figures = vec![match now.is_empty() {
            true => Figure::remark("Today", "Everyone would stand just as they do."),
            false => table("Today", "Where everyone would stand.", "Who", now),
        }];
        let mut note = count(self.turning_points, "moment") + " would have gone differently.";
        if self.turning_points as usize > TOLD {
            note += &format!(" Here are the first {TOLD}.");
        }
        figures.push(match self.turning_points {
            0 => Figure::remark("On the way", "No wound, fall or death would have gone differently."),
            _ => table("On the way", &note, "When", self.told.clone()),
        });
        figures
    }

    /// The same wounds can cost more under one set of rules. Names the first few rolls on which they do.
    fn penalties(played: &State, changed: &State, id: CreatureId) -> Option<[String; 3]> {
        let of = |state: &State| match (&*state.rules, &state.member(id)?.creature.body) {
            (HouseRules::Scores(rules), Body::Scores(body)) => {
                let all = Roll::ALL.iter().map(|&roll| (roll, body.penalty(rules, roll)));
                Some((body.wounds.clone(), all.collect::<Vec<_>>()))
            }
            _ => None,
        };
        let ((wounds, before), (same_wounds, after)) = (of(played)?, of(changed)?);
        let tell = |these: &[(Roll, i32)], others: &[_]| {
            let differing = these.iter().filter(|penalty| !others.contains(*penalty));
            let words =
                differing.take(4).map(|(roll, penalty)| format!("{} {}", roll.label(), plain(*penalty)));
            words.collect::<Vec<_>>().join(", ")
        };
        let name = format!("{}’s rolls", played.member(id)?.name());
        (wounds == same_wounds && before != after)
            .then(|| [name, tell(&before, &after), tell(&after, &before)])
    }
}

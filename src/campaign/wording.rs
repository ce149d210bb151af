//! The journal in plain sentences.

use super::{Action, Entry, Event, Hold, Stop, Touch, Who};
use crate::rules::number::{count, plain};
use crate::rules::points::{Harm, SAVE_DC};
use crate::rules::wording::{Phrase, change, list, modified};
use crate::rules::{Amendment, Deed, Effect, HouseRules, Word, points, scores};
use std::borrow::Cow;

impl Entry {
    /// The entry, one line for each thing that happened.
    pub fn lines(&self, rules: &HouseRules) -> Vec<String> {
        match (&self.action, self.rewrite()) {
            (Action::Correct(correction), Some(rewrite)) => {
                let (number, Some(action)) = (correction.entry, &correction.action) else {
                    return vec![format!("Entry {} was struck.", correction.entry)];
                };
                [vec![format!("Entry {number} was corrected to:")], lines(action, &rewrite.outcome, rules)]
                    .concat()
            }
            _ => lines(&self.action, &self.events, rules),
        }
    }

    /// As [`Self::lines`], for an entry of deeds alone. A caller that needs no more leaves the rest out of its download.
    pub fn deed_lines(&self, rules: &HouseRules) -> Vec<String> {
        self.events.iter().filter_map(Event::touch).map(|touch| touch.line(rules)).collect()
    }

    /// "Day 3" or "Day 3 · Round 2".
    pub fn date(&self) -> String {
        match self.round {
            0 => format!("Day {}", self.day),
            round => format!("Day {} · Round {round}", self.day),
        }
    }
}

/// What an action did, one line for each thing that happened.
pub fn lines(action: &Action, events: &[Event], rules: &HouseRules) -> Vec<String> {
    if let Action::Rest(plan) = action {
        return rest_lines(plan.resting.is_empty(), events, rules);
    }
    // Crowds that join, roll or leave together share a line.
    let mut lines: Vec<String> = Vec::new();
    let events = with_edits_joined(events);
    for run in events.chunk_by(|a, b| crowd(a).zip(crowd(b)).is_some_and(|(a, b)| a.0 == b.0)) {
        let names: Vec<String> = run.iter().filter_map(|event| Some(crowd(event)?.1)).collect();
        match run.first().and_then(crowd) {
            Some((heading, _)) => lines.push(format!("{heading}: {}.", list(&names))),
            None => lines.extend(run.iter().filter_map(|event| event.line(rules))),
        }
    }
    lines
}

/// Several of the GM's edits to one creature are told as one.
fn with_edits_joined(events: &[Event]) -> Cow<'_, [Event]> {
    if events.iter().filter_map(Event::touch).filter(|touch| touch.deed.is_edit()).count() < 2 {
        return events.into();
    }
    let mut joined = Vec::new();
    for event in events {
        match (joined.last_mut(), event) {
            (Some(Event::Touched(first)), Event::Touched(next))
                if first.who.0 == next.who.0 && first.deed.is_edit() && next.deed.is_edit() =>
            {
                first.effects.extend_from_slice(&next.effects);
            }
            _ => joined.push(event.clone()),
        }
    }
    joined.into()
}

fn crowd(event: &Event) -> Option<(&'static str, String)> {
    match event {
        Event::Joined(member) => Some(("Joined", member.name().into())),
        Event::Left(who) => Some(("Removed", who.1.clone())),
        Event::Placed(who, total) => Some(("Initiative", format!("{} ({})", who.1, plain(*total)))),
        _ => None,
    }
}

pub fn names(all: &[Who]) -> String {
    list(&all.iter().map(|who| who.1.clone()).collect::<Vec<_>>())
}

impl Event {
    pub fn line(&self, rules: &HouseRules) -> Option<String> {
        Some(match self {
            Self::Touched(touch) => touch.line(rules),
            Self::Hidden(who, hidden) => {
                format!("{} is {} the players.", who.1, if *hidden { "hidden from" } else { "shown to" })
            }
            Self::Amended(amendment) => format!("House rule: {}.", amendment.phrase(rules)),
            Self::Stopped(Stop::NeedsGm(who, status)) => {
                format!("The rest stops here: {} is {}.", who.1, status.key())
            }
            Self::Stopped(Stop::WouldLast(who, mark)) => {
                let HouseRules::Scores(rules) = rules else { return None };
                format!(
                    "The rest stops here: another day would close {}’s {} uncorrected.",
                    who.1,
                    mark.name(rules)
                )
            }
            Self::Began => "An encounter begins.".into(),
            Self::Turn(_, _, all) => format!("{}’s turn.", names(all)),
            Self::Resumed(_, all) => format!("{} stepped in.", names(all)),
            Self::Held(_, Hold::Delay, all) => format!("{} delayed.", names(all)),
            Self::Held(_, Hold::Ready, all) => format!("{} readied an action.", names(all)),
            Self::Ended => "The encounter ends.".into(),
            Self::Imposed(who, condition, duration) => {
                format!("{}: {}, {duration}.", who.1, condition.label())
            }
            Self::Lifted(who, _, name) => format!("{}: {name} ends.", who.1),
            Self::Saved(who, name, die, modifier) => {
                let verb = if die.saturating_add(*modifier) >= SAVE_DC { "saved" } else { "failed to save" };
                format!("{} {verb} against {name}, with {}.", who.1, modified(*die, *modifier))
            }
            _ => return None,
        })
    }
}

impl Touch {
    fn line(&self, rules: &HouseRules) -> String {
        let name = &self.who.1;
        let lead = match (self.deed.phrase(), &self.by) {
            (Phrase::Hit(damage), Some(by)) => format!("{} hit {name} for {damage}.", by.1),
            (Phrase::Hit(damage), None) => format!("{name} was hit for {damage}."),
            (Phrase::Did(deed), Some(by)) if by.0 != self.who.0 && !self.deed.is_edit() => {
                let passive = deed.starts_with("was ");
                if passive {
                    format!("{name} {deed} by {}.", by.1)
                } else {
                    format!("{name} {deed} (by {}).", by.1)
                }
            }
            (Phrase::Did(deed), _) => format!("{name} {deed}."),
        };
        // The comparison with the scores belongs in the preview; here the wound says it.
        let told = |effect: &&Effect| !matches!(effect, Effect::Scores(scores::Effect::Compared(..)));
        let mut effects = self.effects.iter().filter(told).peekable();
        let lead = if effects.peek().is_none() { lead + " No change." } else { lead };
        effects
            .filter_map(|effect| effect.sentence(rules))
            .fold(lead, |line, sentence| line + " " + &sentence)
    }
}

impl Amendment {
    fn phrase(&self, rules: &HouseRules) -> String {
        match self {
            Self::Setting(setting, value) => {
                format!("“{}” is now “{}”", setting.label(), rules.value_label(*setting, value))
            }
            Self::Location(row) if row.removed => format!("{} is no longer a location", row.name),
            Self::Location(row) => {
                let face = row.die.map_or("no face".into(), |face| format!("face {face}"));
                format!(
                    "{} wounds penalise {}, and have {face} of the d6",
                    row.name,
                    count(row.rolls.len() as i32, "roll")
                )
            }
            Self::Threshold(effect, left) => {
                format!("{} begins at {} wound points", effect.label(), plain(*left))
            }
        }
    }
}

/// A run of days is told as a whole: for each creature where it began and ended, and the turning points.
fn rest_lines(only_a_night: bool, events: &[Event], rules: &HouseRules) -> Vec<String> {
    let day =
        events.iter().rev().find_map(|event| if let Event::Dawn(day) = event { Some(*day) } else { None });
    let what = if only_a_night { "Everyone slept" } else { "Rest" };
    let mut lines = vec![format!("{what} until day {}.", day.unwrap_or_default())];
    let mut stories: Vec<(&Who, Vec<&Effect>, &Deed)> = Vec::new();
    for touch in events.iter().filter_map(Event::touch) {
        match stories.iter_mut().find(|story| story.0.0 == touch.who.0) {
            Some(story) => story.1.extend(&touch.effects),
            None => stories.push((&touch.who, touch.effects.iter().collect(), &touch.deed)),
        }
    }
    for (who, effects, deed) in stories {
        let mut spans: Vec<(&str, i32, i32)> = Vec::new();
        let mut turning_points = Vec::new();
        let (mut checks, mut passed, mut status) = (0, 0, None);
        for effect in effects.iter().copied() {
            match (span(effect), effect) {
                (Some((what, from, to)), _) => match spans.iter_mut().find(|span| span.0 == what) {
                    Some(span) => span.2 = to,
                    None => spans.push((what, from, to)),
                },
                (None, Effect::Checked(..)) => {
                    (checks, passed) = (checks + 1, passed + i32::from(!effect.is_failed_check()))
                }
                (None, Effect::Became(_)) => status = effect.sentence(rules),
                (None, Effect::Points(points::Effect::Lingers(..))) => {}
                (None, effect) => turning_points.extend(effect.sentence(rules)),
            }
        }
        let (Phrase::Did(did) | Phrase::Hit(did)) = deed.phrase();
        let mut line = vec![format!("{} {did}.", who.1)];
        line.extend((checks > 0).then(|| format!("Care: {passed} of {} passed.", count(checks, "check"))));
        line.extend(spans.into_iter().map(|(what, from, to)| change(from, to, what)));
        line.extend(Harm::AFFLICTIONS.into_iter().filter_map(|harm| toll(harm, &effects)));
        turning_points.extend(status);
        lines.push([line, turning_points].concat().join(" "));
    }
    lines.extend(
        events
            .iter()
            .filter(|event| matches!(event, Event::Stopped(_)))
            .filter_map(|event| event.line(rules)),
    );
    lines
}

/// What an affliction cost over a run of days, at one point a night.
fn toll(harm: Harm, effects: &[&Effect]) -> Option<String> {
    let struck = |effect: &&&Effect| matches!(effect, Effect::Points(points::Effect::Points(_, _, by, _)) if *by == harm);
    let nights = effects.iter().filter(struck).count();
    (nights > 0).then(|| format!("{} cost {}.", harm.label(), count(nights as i32, "wound point")))
}

/// The number that an effect moves, with its old and its new value.
fn span(effect: &Effect) -> Option<(&'static str, i32, i32)> {
    use {points::Effect as Points, scores::Effect as Scores};
    Some(match *effect {
        Effect::Moved(from, to)
        | Effect::Scores(Scores::Regained(from, to, _))
        | Effect::Points(Points::Hp(from, to)) => ("hit points", from, to),
        Effect::Scores(Scores::Nonlethal(from, to)) => ("nonlethal damage", from, to),
        Effect::Scores(Scores::ConDamage(from, to)) => ("Constitution damage", from, to),
        Effect::Points(Points::Points(from, to, ..)) => ("wound points", from, to),
        _ => return None,
    })
}

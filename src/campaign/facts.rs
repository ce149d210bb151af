//! What an entry says of the table as a whole. A replay holds to it, whatever has become of the creatures.

use super::{Action, Entry, Event, Touch, Who};
use crate::rules::{CreatureId, Deed, SlotId, WoundId, limits, scores};
use std::collections::BTreeSet;

#[derive(Clone, Debug, Default)]
pub(super) struct Facts {
    /// The turn that began, or was taken up again.
    pub turn: Option<Turn>,
    /// Those who delayed or readied.
    pub held: Vec<Who>,
    /// Those whose save against massive damage nothing calls for any more.
    pub excused: BTreeSet<CreatureId>,
    /// How many days passed.
    pub days: Option<u32>,
    /// How many rounds a wait lasted, or a rest went on past its last whole day.
    pub rounds: Option<i32>,
    /// How many charges of a wand were used.
    pub charges: Option<i32>,
    /// The wounds that were treated, each with its bearer.
    pub treated: Vec<(CreatureId, WoundId)>,
    pub initiatives: Vec<(CreatureId, i32)>,
    pub left: Vec<CreatureId>,
    pub ended: bool,
    /// A forecast rolls no save that falls due, and takes each as made.
    pub saves_made: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Turn {
    pub slot: SlotId,
    pub who: Vec<Who>,
    pub round: u32,
}

impl Facts {
    /// From an entry as it was `stored`, and as it is `told` since its corrections, which has the last word.
    pub fn of(stored: &Entry, told: &Entry) -> Self {
        let mut facts = Self::default();
        for entry in [stored, told] {
            for event in &entry.events {
                match event {
                    Event::Turn { slot, who, round } => {
                        facts.turn = Some(Turn { slot: *slot, who: who.clone(), round: *round })
                    }
                    Event::Resumed { slot, who } => {
                        facts.turn = Some(Turn { slot: *slot, who: who.clone(), round: entry.round })
                    }
                    Event::Held { who, .. } => facts.held.clone_from(who),
                    Event::Dawn(day) => facts.days = Some(day.saturating_sub(entry.day)),
                    Event::Placed { who, initiative } => facts.initiatives.push((who.id, *initiative)),
                    Event::Charged { used, .. } => facts.charges = Some(*used),
                    Event::Touched(Touch {
                        who,
                        deed: Deed::Scores(scores::Deed::Treat { wound, .. }),
                        ..
                    }) => facts.treated.push((who.id, *wound)),
                    Event::Left(who) => facts.left.push(who.id),
                    Event::Ended => facts.ended = true,
                    _ => {}
                }
            }
        }
        // A retold entry may have had nothing left to count down, and so be silent on the rounds.
        let entry = if told.action == stored.action && stored.left_out().is_none() { stored } else { told };
        match entry.action {
            Action::Rest(_) => {
                let last_day = entry.events.iter().rev().take_while(|event| !matches!(event, Event::Dawn(_)));
                let rounds =
                    last_day.map(|event| if let Event::Passed(rounds) = event { *rounds } else { 0 });
                let has_dawn = entry.events.iter().any(|event| matches!(event, Event::Dawn(_)));
                let rounds = rounds.fold(0, u32::saturating_add).min(limits::ROUNDS as u32) as i32;
                facts.rounds = (rounds > 0 || !has_dawn).then_some(rounds);
                facts.days = facts.days.filter(|_| has_dawn).or(Some(0));
            }
            Action::Wait(_) => {
                let waited =
                    |event: &Event| if let Event::Waited(rounds) = event { Some(*rounds) } else { None };
                facts.rounds = entry.events.iter().find_map(waited);
            }
            _ => {}
        }
        facts
    }

    pub fn initiative(&self, creature: CreatureId) -> Option<i32> {
        self.initiatives.iter().rfind(|(id, _)| *id == creature).map(|&(_, total)| total)
    }
}

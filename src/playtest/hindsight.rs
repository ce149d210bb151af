//! Reading a journal from its start, a page at a time, as its corrections have it.

use super::Figure;
use super::so_far::SoFar;
use super::what_if::WhatIf;
use crate::campaign::{Entry, Replay, Sequels, State};
use crate::rules::{Amendment, Refusal};
use std::collections::VecDeque;
use std::rc::Rc;

/// How many entries wait in memory, in case a correction of them is still to come.
const WAITING: usize = 2_000;

pub struct Hindsight {
    /// The corrections met so far, oldest first, and what they come to once that has been worked out.
    corrections: Vec<Entry>,
    sequels: Option<Sequels>,
    replay: Replay,
    so_far: SoFar,
    what_if: Option<WhatIf>,
}

/// Hands each page of a journal to its argument, oldest first.
pub type Pages<'a, E> = &'a mut dyn FnMut(&mut dyn FnMut(Rc<Vec<Entry>>)) -> Result<(), E>;

impl Hindsight {
    /// `origin` stood before the first entry. With no `trial` there is no what-if.
    ///
    /// A correction comes after the entry that it corrects, so reading lags behind the pages. Only a correction that
    /// reaches back past that lag makes it ask for the pages a second time.
    pub fn of<E: From<Refusal>>(origin: &State, trial: &[Amendment], pages: Pages<E>) -> Result<Self, E> {
        let mut hindsight = Self::new(origin, trial, Vec::new())?;
        let mut waiting: VecDeque<Rc<Vec<Entry>>> = VecDeque::new();
        let (mut unread, mut too_late) = (0, false);
        pages(&mut |page| {
            for (entry, correction) in page.iter().filter_map(|entry| Some((entry, entry.correction()?))) {
                too_late |= correction.entry < unread;
                hindsight.corrections.push(entry.clone());
                hindsight.sequels = None;
            }
            waiting.push_back(page);
            while waiting.iter().skip(1).map(|page| page.len()).sum::<usize>() >= WAITING {
                let Some(page) = waiting.pop_front().filter(|_| !too_late) else { continue };
                hindsight.read(&page);
                unread = page.last().map_or(unread, |last| last.number + 1);
            }
        })?;
        if too_late {
            hindsight = Self::new(origin, trial, hindsight.corrections)?;
            pages(&mut |page| hindsight.read(&page))?;
        } else {
            waiting.iter().for_each(|page| hindsight.read(page));
        }
        Ok(hindsight)
    }

    fn new(origin: &State, trial: &[Amendment], corrections: Vec<Entry>) -> Result<Self, Refusal> {
        let mut replay = Replay::new(origin.clone());
        let what_if = if trial.is_empty() { None } else { Some(WhatIf::new(&mut replay.changed, trial)?) };
        Ok(Self { corrections, sequels: None, replay, so_far: SoFar::default(), what_if })
    }

    fn read(&mut self, entries: &[Entry]) {
        let sequels = self.sequels.get_or_insert_with(|| Sequels::of(&self.corrections));
        for entry in entries {
            let told = sequels.tell(entry);
            let played = told.events(&self.replay.played);
            let tried = self.what_if.as_mut().map(|what_if| what_if.read(&self.replay, &told, &played));
            self.replay.pass(entry, &played, &tried.unwrap_or_default());
            self.so_far.read(&played, &self.replay.played);
        }
    }

    /// Wounds by grade and location, or wound points by cause: a figure for each character who has had any.
    pub fn so_far(&self) -> Vec<Figure> {
        self.so_far.figures(&self.replay.played)
    }

    /// Where everyone would stand now under the trial rules, and the turning points on the way.
    pub fn what_if(&self) -> Vec<Figure> {
        self.what_if.as_ref().map(|what_if| what_if.figures(&self.replay)).unwrap_or_default()
    }
}

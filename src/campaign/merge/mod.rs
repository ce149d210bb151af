//! Making one journal of two copies of a campaign that were played apart.
//!
//! One [`Branch`] leads, and keeps its entries as they are. Those that only the other has follow, each decided again
//! as a correction's replay would. Nothing depends on which of the two is on this device, so both get the same journal.

mod branch;
mod clocks;
mod correcting;
mod edits;
mod renaming;
mod weaver;

pub use branch::{Branch, Relation};
pub use edits::{NotesKeeper, combine_edits, combine_notes};

use super::{Action, Entry, Event, Stamp, State};
use clocks::Clocks;
use serde::{Deserialize, Serialize};
use weaver::Weaver;

/// The most casualties that a report names.
const NAMED: usize = 200;

/// Why a merge left an entry out of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Omission {
    Impossible,
    /// Both copies have passed that rest or turn.
    Once,
    /// The other copy has undone it.
    Undone,
}

/// What an entry did before a merge left it out. It stays in the journal, from where the GM can put it back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LeftOut {
    pub why: Omission,
    pub events: Vec<Event>,
}

/// The last entry of a merge. It does nothing, and says which entries were played apart from those before them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seam {
    pub follow: u32,
    pub left_out: u32,
}

/// What the GM wants counted twice, where both copies have passed it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Twice {
    pub rests: bool,
    pub turns: bool,
}

/// An entry that does not come through a merge as it was played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Casualty {
    /// Its number in the merged journal.
    pub entry: u32,
    pub why: Omission,
    /// Whether none of it does.
    pub wholly: bool,
    /// Its first line, and what now stands in its way.
    pub words: String,
    pub reason: String,
}

/// What a merge does, for the GM to look over.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// Whether this device's entries come first.
    pub here_leads: bool,
    pub casualties: Vec<Casualty>,
    /// How many more are left out than there is room to name, other than those that count once.
    pub unnamed: u32,
    /// What else the merge does that the GM would not expect, a sentence each.
    pub warnings: Vec<String>,
    /// How many rests and turns were passed on both copies, however they are counted.
    pub rests_on_both: u32,
    pub turns_on_both: u32,
}

/// The entries that take the place of both branches. `state` stood before either.
pub fn merge(
    state: &State,
    here: Branch,
    there: Branch,
    twice: Twice,
    keeper: NotesKeeper,
) -> (Vec<Entry>, Report) {
    let clocks = [(&here, &there), (&there, &here)].map(|(branch, other)| Clocks::read(state, branch, other));
    let here_leads = leads([&here, &there], &clocks);
    let [ours, theirs] = clocks;
    let ((leader, led), (mut follower, following)) =
        if here_leads { ((here, ours), (there, theirs)) } else { ((there, theirs), (here, ours)) };
    follower.make_way_for(&leader);
    follower.share_links_with(&leader);
    let mut weaver = Weaver::new(state, &leader, twice, keeper);
    weaver.lead(&leader, &follower);
    let start = weaver.entries.len();
    weaver.follow(&follower, &leader, &following, &led);

    let Weaver { mut entries, mut report, replay, next, .. } = weaver;
    let left_out = report.casualties.iter().filter(|casualty| casualty.wholly).count() as u32;
    let seam = Seam { follow: (entries.len() - start) as u32, left_out };
    let mixed = |sum: u64, entry: &Entry| sum.rotate_left(17) ^ entry.stamp().identity();
    let stamp = Stamp::new(entries.iter().fold(left_out.into(), mixed));
    let (mut end, time) = (replay.changed, entries.iter().map(|entry| entry.time).max().unwrap_or(0));
    entries.push(Entry::record(&mut end, next, stamp, time, Action::Merge(seam), Vec::new()));
    report.casualties.sort_by_key(|casualty| casualty.why == Omission::Once);
    report.warnings.truncate(NAMED);
    let rest = report.casualties.split_off(report.casualties.len().min(NAMED));
    let unnamed = rest.iter().filter(|casualty| casualty.why != Omission::Once).count() as u32;
    (entries, Report { here_leads, unnamed, ..report })
}

/// Whether the first branch leads. The longer does, so that an evening's play stays exactly as the table saw it. But
/// nobody can rest or start a fight in the middle of one, so a branch that has left its own fight open waits for that.
fn leads(branches: [&Branch; 2], clocks: &[Clocks; 2]) -> bool {
    let ([a, b], [first, second]) = (branches, clocks);
    let rank = |branch: &Branch, other: &Branch, own: &Clocks, others: &Clocks| {
        let began_it = own.open_fight.is_some_and(|fight| branch.has(fight) && !other.has(fight));
        let waits = began_it && others.open_fight.is_none() && other.needs_peace(branch);
        (!waits, branch.precedence(other))
    };
    rank(a, b, first, second) > rank(b, a, second, first)
}

impl Seam {
    pub(super) fn in_words(self, number: u32) -> Vec<String> {
        let mut lines = vec!["Two copies of the campaign were merged.".to_string()];
        let (first, last) = (number.saturating_sub(self.follow), number.saturating_sub(1));
        lines.extend(match self.follow {
            0 => None,
            1 => Some(format!("Entry {last} was played apart from those before it.")),
            _ => Some(format!("Entries {first} to {last} were played apart from those before them.")),
        });
        lines.extend(match self.left_out {
            0 => None,
            1 => Some("One entry was left out.".into()),
            several => Some(format!("{several} entries were left out.")),
        });
        lines
    }
}

impl Entry {
    pub fn is_seam(&self) -> bool {
        matches!(self.action, Action::Merge(_))
    }

    pub fn left_out(&self) -> Option<&LeftOut> {
        if let [Event::LeftOut(left_out)] = &self.events[..] { Some(left_out) } else { None }
    }
}

//! Many creatures over time: the roster, the encounter, downtime and the journal.
//!
//! [`decide`] turns an [`Action`] into [`Event`]s or a [`Refusal`], and [`State::evolve`] applies an event.
//! An [`Entry`] of the journal holds both, with the seed of any dice that the GM left to the app.

mod action;
mod arrival;
mod assault;
mod assault_wording;
mod clerk;
mod condition;
mod condition_wording;
mod correction;
mod course;
mod difference;
mod downtime;
mod due;
mod encounter;
mod entry;
mod event;
mod facts;
mod forecast;
mod form;
mod imposition;
mod initiative;
mod joining;
mod leaving;
mod merge;
mod names;
mod ordeal;
mod own_round;
mod prospect;
mod refusal;
mod remedies;
mod renames;
mod replay;
mod rest;
mod rest_wording;
mod rider;
mod roster;
mod sample;
mod sequels;
mod soundness;
mod state;
mod swinging;
mod throw;
mod time;
mod touch_wording;
mod turn;
mod until;
mod upkeep;
pub mod wording;

pub use action::{Action, decide, foresee};
pub use arrival::Update;
pub use assault::{Assault, Swing, Swung, take_out_rows, worst_wound};
pub use correction::{Correction, Lost, RETOLD, Revised, Reviser, revise};
pub use course::{Course, Step, courses};
pub use difference::{differences, rule_differences, summary};
pub use downtime::{Carer, Downtime, RestChoice, Span};
pub use due::{Ask, Purpose, Roll, due};
pub use encounter::{Encounter, Hold, Placed, Slot, flocks};
pub use entry::{Departure, Entry, Stamp};
pub use event::{Event, Rewrite, Touch, Unaffected, Who, effects_by_creature};
pub use forecast::{Forecast, Harm};
pub use form::{Control, CorrectionForm, FieldKey, FormField};
pub use imposition::Imposition;
pub use merge::{
    Branch, Casualty, LeftOut, Omission, Relation, Report, Seam, Twice, combine_edits, combine_notes, merge,
};
pub use names::{first_alike, kind_of};
pub use ordeal::Ordeal;
pub use prospect::{Prospect, prospects};
pub use refusal::Refusal;
pub use remedies::{Charges, HeldWand, Treatment, Wand, WandStop};
pub use replay::{Outcome, Replay};
pub use rest::{Care, Healer, Repose, RestPlan, Stop};
pub use rider::{Owed, Suffering, massively_damaged};
pub use roster::Roster;
pub use sample::sample;
pub use sequels::{Fate, Sequels, Told, first_to_replay};
pub use state::{Member, State};
pub use throw::{DieKey, DieUse, Rehearsal, Thrown, TypedDie, rehearse};

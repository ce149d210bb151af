//! What is on the pad, and the action that it stands for.
//!
//! A [`PadInput`] holds the targets, the [`PadMode`] with its options, and what is typed. The number on the screen,
//! the [`Preview`] and the action that is stored all derive from that one value.

mod action;
mod attack;
mod blow;
mod error;
mod input;
mod mode;
pub mod picker;
mod preview;
mod prompt;
mod table_dice;
mod targets;
mod typed;

pub use attack::{
    AttackInput, AttackOffer, AttackPreview, AttackSummary, RollRow, ShownDie, Spell, Typing, first_bonus,
    fitting, offers, particulars, summaries, traits_in_play,
};
pub use blow::{BlowInput, BlowOption};
pub use error::PadError;
pub use input::{Applied, PadInput};
pub use mode::{HealCheck, Healing, HealingKind, PadMode, Tab};
pub use preview::{Lasting, Preview, reminders};
pub use table_dice::TableDice;
pub use typed::Readout;

//! One creature: what a blow, a cure or a day does to it.

mod damage;
mod draft;
pub mod limits;
pub mod number;
mod sheet;
mod stat;
mod system;
pub mod vocabulary;

pub use damage::{DamageType, Guard};
pub use draft::{Fault, Field, NONABILITY, SheetDraft};
pub use sheet::{Change, Rank, Sheet, Side, TextId};
pub use stat::{Stat, Stats};
pub use system::System;

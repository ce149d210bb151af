//! The stored format, which `docs/saves.md` describes.
//!
//! A *save* is one campaign or one bestiary. It has a *head*, the only key that is ever rewritten, and *parts*,
//! which are named by their content. Parts are written before the head that needs them and removed after it, so a
//! write that stops anywhere leaves a save that loads.
//!
//! A [`Vault`] holds the keys, a [`Book`] is one campaign read from them, and a [`Session`] is the book that one tab
//! has open, kept in step with other tabs and with the mirror.

mod arrival;
mod aside;
mod backup;
mod bestiary;
mod book;
mod comparison;
mod error;
mod foe_search;
mod fork;
mod head;
mod id;
mod index;
mod journal;
mod loan;
mod markdown;
mod merge;
mod mirror;
mod offer;
mod pack;
mod part;
mod pedigree;
mod restoration;
mod restore;
mod salvage;
mod seal;
mod session;
mod shelf;
mod soundness;
mod store;
mod take_back;
mod texts;
mod typing;
mod usage;
mod vault;
mod writers;

pub use arrival::{Arrival, Choices, Clash, Keep, Offered};
pub use backup::{Backup, Scope, Selection, back_up};
pub use bestiary::{Bestiary, Group, NewNames, Prepared};
pub use book::Book;
pub use comparison::{Comparison, Surplus};
pub use error::{BackupError, SaveError, Unsound};
pub use foe_search::{FoeIndex, Search};
pub use fork::part_forks;
pub use head::Header;
pub use id::{SaveId, is_head};
pub use journal::{Filter, Passage, Reader};
pub use markdown::markdown;
pub use merge::Merge;
pub use mirror::{is_whole, mirror_differs, reconcile};
pub use offer::{Offer, Offers, Standing, Weighing};
pub use restoration::Restoration;
pub use restore::{BACKUP_LIMIT, read_backup, read_backup_beside};
pub use salvage::{carry_on, salvage};
pub use seal::is_sound;
pub use session::{ActError, News, Session, Wanted};
pub use shelf::Listing;
pub use store::{MemoryStore, Store, StoreFull};
pub use texts::SheetWithTexts;
pub use usage::{Room, Usage};
pub use vault::{Pairs, Vault, Writes};

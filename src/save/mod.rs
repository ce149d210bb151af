//! The stored format, which `docs/saves.md` describes.
//!
//! A *volume* is one campaign or one bestiary. It has a *head*, the only key that is ever rewritten, and *parts*,
//! which are named by their content. Parts are written before the head that needs them and removed after it, so a
//! write that stops anywhere leaves a volume that loads.

mod backup;
mod bestiary;
mod book;
mod error;
mod fork;
mod head;
mod index;
mod journal;
mod markdown;
mod mirror;
mod pack;
mod restore;
mod salvage;
mod shelf;
mod soundness;
mod store;
mod vault;

pub use backup::back_up;
pub use bestiary::{Beast, Bestiary, Prepared};
pub use book::Book;
pub use error::SaveError;
pub use fork::part_forks;
pub use head::{Label, VERSION};
pub use journal::{Fate, Filter, Passage, Reader};
pub use markdown::markdown;
pub use mirror::{is_sound, is_whole, mirror_differs, reconcile};
pub use pack::{Deflate, deflated, uncompressed};
pub use restore::{BACKUP_LIMIT, Offer, Offers, Standing, read_backup};
pub use salvage::{carry_on, salvage};
pub use shelf::{KEPT_DAYS, Listing};
pub use store::{MemoryStore, Store, StoreFull};
pub use vault::{Pairs, Vault, Writes};

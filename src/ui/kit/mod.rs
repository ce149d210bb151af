//! What every screen is built from. It knows nothing of D&D.

mod buttons;
mod details;
mod dialog;
mod fields;
mod form;
mod keys;
mod lifetime;
mod select;
mod text;

pub use buttons::*;
pub use details::*;
pub use dialog::*;
pub use fields::*;
pub use form::*;
pub use keys::*;
pub use lifetime::*;
pub use select::*;
pub use text::*;

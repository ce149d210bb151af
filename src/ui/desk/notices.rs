//! Messages that belong to no field.

use super::{Desk, desk, dialog};
use crate::browser::page;
use crate::ui::kit::*;
use std::sync::Arc;

/// How long a passing notice stays.
const PASSING: i32 = 6000;
/// The same, where it has a button to reach for.
const OFFERING: i32 = 15_000;

type Tap = Arc<dyn Fn() + Send + Sync>;

#[derive(Clone)]
pub struct Notice {
    words: String,
    lasting: bool,
    working: bool,
    offer: Option<(&'static str, Tap)>,
    /// The dialog that was open when it came. It is shown in there, where it can be seen and tapped.
    dialog: Option<u32>,
}

impl Notice {
    /// It goes by itself.
    pub fn passing(words: &str) -> Self {
        Self { words: words.into(), lasting: false, working: false, offer: None, dialog: None }
    }

    /// It stays until the GM dismisses it.
    pub fn lasting(words: &str) -> Self {
        Self { lasting: true, ..Self::passing(words) }
    }

    /// It stays until the work that it speaks of dismisses it.
    pub fn working(words: &str) -> Self {
        Self { working: true, ..Self::passing(words) }
    }

    pub fn offering(self, label: &'static str, tap: impl Fn() + Send + Sync + 'static) -> Self {
        Self { offer: Some((label, Arc::new(tap))), ..self }
    }

    fn is_in_dialog(&self) -> bool {
        self.dialog.is_some() && self.dialog == dialog::shown()
    }
}

impl Desk {
    pub fn tell(&self, notice: Notice) {
        let words = notice.words.clone();
        self.dismiss(&words);
        if !notice.lasting && !notice.working {
            let stay = if notice.offer.is_some() { OFFERING } else { PASSING };
            spawn_local(async move {
                page::pause(stay).await;
                desk().dismiss(&words);
            });
        }
        self.notices.update(|notices| notices.push(Notice { dialog: untrack(dialog::shown), ..notice }));
    }

    pub fn dismiss(&self, words: &str) {
        self.notices.update(|notices| notices.retain(|notice| notice.words != words));
    }
}

/// The lasting notices, which take room at the top, or the passing ones, which float.
pub fn notices(lasting: bool) -> El {
    let class = if lasting { "notices" } else { "notices floating" };
    live(move || list(class, &|notice| notice.lasting == lasting && !notice.is_in_dialog()))
}

pub(super) fn in_dialog() -> El {
    live(|| list("notices", &Notice::is_in_dialog))
}

fn list(class: &str, wanted: &dyn Fn(&Notice) -> bool) -> El {
    div(class).attr("aria-live", "polite").children(desk().notices.get().into_iter().filter(wanted).map(draw))
}

fn draw(Notice { words, working, offer, .. }: Notice) -> El {
    let notice = div("notice").child(p("grow", &words));
    if working {
        return notice.child(el("progress", "").label(&words));
    }
    let offer = offer.map(|(label, tap)| {
        let words = words.clone();
        primary(label, move || {
            desk().dismiss(&words);
            tap();
        })
    });
    notice.maybe(offer).child(button("Dismiss", move || desk().dismiss(&words)))
}

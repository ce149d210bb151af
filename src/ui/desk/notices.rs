//! Messages that belong to no field.

use super::{Desk, desk};
use crate::browser::page;
use crate::ui::kit::*;

/// How long a passing notice stays.
const PASSING: i32 = 6000;

#[derive(Clone)]
pub struct Notice {
    words: String,
    lasting: bool,
    offer: Option<(&'static str, fn())>,
}

impl Notice {
    /// It goes by itself.
    pub fn passing(words: &str) -> Self {
        Self { words: words.into(), lasting: false, offer: None }
    }

    /// It stays until the GM dismisses it.
    pub fn lasting(words: &str) -> Self {
        Self { lasting: true, ..Self::passing(words) }
    }

    pub fn offering(self, label: &'static str, tap: fn()) -> Self {
        Self { offer: Some((label, tap)), ..self }
    }
}

impl Desk {
    pub fn tell(&self, notice: Notice) {
        let words = notice.words.clone();
        self.dismiss(&words);
        if !notice.lasting {
            spawn_local(async move {
                page::pause(PASSING).await;
                desk().dismiss(&words);
            });
        }
        self.notices.update(|notices| notices.push(notice));
    }

    pub fn dismiss(&self, words: &str) {
        self.notices.update(|notices| notices.retain(|notice| notice.words != words));
    }
}

/// The lasting notices, which take room at the top, or the passing ones, which float.
pub fn notices(lasting: bool) -> El {
    let draw = |notice: Notice| {
        let words = notice.words.clone();
        let offer = notice.offer.map(|(label, tap)| {
            let words = words.clone();
            primary(label, move || {
                desk().dismiss(&words);
                tap();
            })
        });
        div("notice")
            .child(p("grow", &notice.words))
            .maybe(offer)
            .child(button("Dismiss", move || desk().dismiss(&words)))
    };
    live(move || {
        let notices = desk().notices.get().into_iter().filter(|notice| notice.lasting == lasting);
        div(if lasting { "notices" } else { "notices floating" })
            .attr("aria-live", "polite")
            .children(notices.map(draw))
    })
}

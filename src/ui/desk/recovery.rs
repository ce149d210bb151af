//! Starting up, following other tabs, and getting lost data back from the mirror.

use super::{Desk, Notice, desk};
use crate::browser::{mirror, page, shell};
use crate::rules::wording::list;
use crate::save::{SaveError, mirror_is_ahead};
use crate::ui::kit::*;
use crate::ui::later;
use wasm_bindgen::JsCast;

/// The full check of what is stored waits this long, so that it never delays the first tap.
const AUDIT_DELAY: i32 = 1500;

impl Desk {
    /// Whether neither the store nor the mirror holds anything, once the mirror has answered or failed.
    pub async fn is_blank(&self) -> bool {
        self.vault.keys().is_empty() && mirror::heads().await.is_none_or(|heads| heads.is_empty())
    }

    /// Opens the last campaign. Nothing is written until the mirror has answered or failed.
    pub async fn start(&'static self) {
        let heads = mirror::heads().await;
        if self.watching.get() {
            let _ = self.reopen();
        } else if heads.is_some_and(|heads| mirror_is_ahead(&self.vault, &heads)) || self.reopen().is_err() {
            self.recover().await;
        }
        page::on_window("storage", |event| {
            desk().follow(event.unchecked_ref::<web_sys::StorageEvent>().key())
        });
        page::on_window("visibilitychange", |_| {
            if page::is_visible() {
                desk().follow(None);
            }
        });

        shell::on_release(|| {
            desk().tell(
                Notice::lasting("A new release is ready. Your fight is kept.")
                    .offering("Update", shell::update),
            )
        });
        spawn_local(self.audit());
    }

    async fn audit(&self) {
        page::pause(AUDIT_DELAY).await;
        shell::ready();
        if self.watching.get() {
            return;
        }
        if !mirror::is_in_step(&self.vault).await {
            self.recover().await;
        }
        self.vault.sweep(page::now());
    }

    /// Another tab has written this key, or may have written any.
    fn follow(&self, key: Option<String>) {
        if key.as_ref().is_some_and(|key| !key.starts_with("woundbook:head:") && !self.watching.get()) {
            return;
        }
        if self.watching.get() {
            // The players' window shows whichever campaign the GM has open.
            let _ = self.reopen();
        } else if let Err(reason) = self.catch_up() {
            self.announcement.set(reason);
        }
        self.shelf_changed();
    }

    /// Starts to mend what could not be read, and returns what to tell the GM meanwhile.
    pub(super) fn mend(&self, error: &SaveError) -> String {
        if !self.watching.get() {
            later::then(|later| spawn_local((later.recover)()));
        }
        format!("{error} Nothing was changed. Try again in a moment.")
    }

    pub async fn recover(&self) {
        let recovered = mirror::reconcile(&self.vault).await;
        if !recovered.is_empty() {
            let names: Vec<String> = recovered.iter().map(|name| format!("“{name}”")).collect();
            let words = format!(
                "This browser had lost some of {}. It was recovered from the safety copy.",
                list(&names)
            );
            self.tell(Notice::lasting(&words));
        }
        let volume = self.book.borrow().as_ref().map(|book| book.volume().to_owned());
        // Where the open campaign is beyond mending, the first screen lists it with what can still be done.
        if volume.map_or_else(|| self.reopen(), |volume| self.open_campaign(&volume)).is_err() {
            self.book.replace(None);
            self.publish();
        }
        self.shelf_changed();
    }
}

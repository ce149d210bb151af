//! Backing up, by hand and to a file that the browser keeps, and the reminder to do so.

use crate::browser::job::Job;
use crate::browser::page;
use crate::browser::shell::{self, settled};
use crate::browser::storage::{preference, set_preference};
use crate::browser::worker::{self, Reply};
use crate::ui::desk::{Notice, desk};
use crate::ui::kit::*;
use js_sys::JsString;
use leptos::prelude::Effect;
use std::cell::Cell;

/// About an evening's play.
const ENTRIES_TO_REMIND: u32 = 60;
/// The automatic backup waits for this long a lull, in milliseconds.
const LULL: i32 = 20_000;
const WORKING: &str = "Making the backup…";

thread_local! {
    static ACTIONS: Cell<u32> = const { Cell::new(0) };
}

/// When a campaign was last backed up on this device, and how many entries it had.
fn last_backup(lineage: &str) -> Option<(u32, u32)> {
    let noted = preference(&format!("backed-up:{lineage}"))?;
    let (time, cursor) = noted.split_once(' ')?;
    time.parse().ok().zip(cursor.parse().ok())
}

/// Makes a backup, and hands it to `deliver`, which says whether it reached a file.
fn make(all: bool, deliver: fn(String, JsString, bool) -> Delivery) {
    let open = desk().open.get_untracked().filter(|_| !all);
    let keys = desk().vault.raw_for_backup(open.as_ref().map(|open| (open.volume.as_str(), open.system)));
    let name = format!("{} {}", open.as_ref().map_or("Woundbook", |open| &open.name), page::today());
    let listed = desk()
        .vault
        .campaigns()
        .into_iter()
        .filter(|listing| open.as_ref().is_none_or(|open| open.volume == listing.volume));
    let covered: Vec<_> =
        listed.filter_map(|listing| listing.label.ok()).filter(|label| label.deleted.is_none()).collect();
    let complete = Cell::new(true);
    let on_reply = move |reply| match reply {
        Reply::Progress(left_out) => {
            complete.set(false);
            desk().tell(Notice::lasting(&format!(
                "The backup leaves out {left_out}, which could not be read."
            )));
        }
        Reply::Failed(reason) => {
            desk().dismiss(WORKING);
            desk().tell(Notice::lasting(&format!("No backup was made. {reason}")));
        }
        Reply::Done(text) => {
            let (delivery, covered, complete) =
                (deliver(name.clone(), text, complete.get()), covered.clone(), complete.get());
            spawn_local(async move {
                if delivery.await && complete {
                    for label in covered {
                        set_preference(
                            &format!("backed-up:{}", label.lineage),
                            Some(&format!("{} {}", page::now(), label.cursor)),
                        );
                    }
                    desk().shelf_changed();
                }
            });
        }
    };
    worker::run(&Job::BackUp(page::now()), &keys, None, on_reply).detach();
}

type Delivery = std::pin::Pin<Box<dyn Future<Output = bool>>>;

/// Backs up every campaign, or only the open one.
pub fn back_up(all: bool) {
    desk().tell(Notice::passing(WORKING));
    make(all, |name, text, _| {
        desk().dismiss(WORKING);
        Box::pin(async move { shell::offer_file(&name, "json", "application/json", &text).await })
    });
}

/// A backup that lacks something never replaces the kept file, which may still have it.
fn back_up_to_kept_file() {
    make(true, |_, text, complete| {
        Box::pin(async move {
            let written = complete && settled(shell::write_backup_file(&text)).await.is_some();
            if complete && !written {
                desk().tell(
                    Notice::lasting("The automatic backup could not be written.")
                        .offering("Back up now", || back_up(true)),
                );
            }
            written
        })
    });
}

async fn kept_file() -> String {
    settled(shell::backup_file_state()).await.and_then(|state| state.as_string()).unwrap_or_default()
}

fn allow_kept_file() {
    spawn_local(async {
        if settled(shell::allow_backup_file()).await.is_some_and(|allowed| allowed.is_truthy()) {
            back_up_to_kept_file();
        }
    });
}

/// Keeps the automatic backup current, and reminds of a backup at the start of a sitting.
pub fn watch_backups() {
    Effect::new(|earlier: Option<()>| {
        desk().history.track();
        if earlier.is_none() {
            return remind_of_backup();
        }
        let count = ACTIONS.get() + 1;
        ACTIONS.set(count);
        spawn_local(async move {
            page::pause(LULL).await;
            let idle = ACTIONS.get() == count
                && !desk().is_watching()
                && desk().open.with_untracked(Option::is_some);
            if idle && shell::can_keep_backup_file() && kept_file().await == "ready" {
                back_up_to_kept_file();
            }
        });
    });
}

/// A gentle word, never in mid-fight.
pub fn remind_of_backup() {
    let Some(open) = desk().open.get_untracked().filter(|_| desk().now().encounter.is_none()) else { return };
    let since = last_backup(&open.lineage).map_or(0, |(_, cursor)| cursor);
    if desk().history.with_untracked(|history| history.cursor) < since + ENTRIES_TO_REMIND {
        return;
    }
    spawn_local(async {
        let notice = Notice::lasting("A lot has happened since the last backup.");
        match kept_file().await.as_str() {
            "ready" => back_up_to_kept_file(),
            "ask" => desk().tell(notice.offering("Resume automatic backup", allow_kept_file)),
            _ => desk().tell(notice.offering("Back up", || back_up(true))),
        }
    });
}

pub(super) fn controls() -> El {
    let automatic = RwSignal::new(String::new());
    let look = move || spawn_local(async move { drop(automatic.try_set(kept_file().await)) });
    if shell::can_keep_backup_file() {
        look();
    }
    let choose = move || {
        spawn_local(async move {
            if settled(shell::choose_backup_file("Woundbook.json"))
                .await
                .is_some_and(|chosen| chosen.is_truthy())
            {
                back_up_to_kept_file();
            }
            look();
        });
    };
    let stop = move || {
        shell::forget_backup_file();
        automatic.set("none".into());
    };
    live(move || {
        desk().shelf.track();
        let last = desk().open.get().and_then(|open| last_backup(&open.lineage));
        let when = last.map_or("This campaign has not been backed up.".into(), |(time, _)| {
            format!("Last backup: {}.", page::date_and_time(time))
        });
        let kept = match automatic.get().as_str() {
            "none" => Some(button("Back up automatically…", choose)),
            "ask" => Some(button("Resume automatic backup", allow_kept_file)),
            "ready" => Some(button("Stop automatic backup", stop)),
            _ => None,
        };
        let buttons = row()
            .child(button("Back up", || back_up(false)))
            .child(button("Back up all", || back_up(true)))
            .child(button("Restore", super::restore));
        stack().child(p("soft", &when)).child(buttons.maybe(kept))
    })
}

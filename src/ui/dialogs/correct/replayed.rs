//! What follows from a correction. A long replay goes on in slices, so that the page can paint between them.

use crate::browser::page;
use crate::campaign::{Correction, Revised};
use crate::ui::state::{use_desk, use_dialogs};
use leptos::prelude::*;

/// How long a slice runs, in milliseconds.
const SLICE: u64 = 40;
/// So a short journal is replayed at once, however slow the device.
const LEAST_STEPS: usize = 6;

#[derive(Clone, PartialEq)]
pub enum Replayed {
    Nothing,
    UnderWay,
    Refused(String),
    Done(Box<Revised>, Box<Correction>),
}

pub fn replayed(correction: Memo<Option<Correction>>) -> Memo<Replayed> {
    let (desk, dialogs, go_on) = (use_desk(), use_dialogs(), ArcTrigger::new());
    on_cleanup(move || {
        let _ = desk.read(|book| {
            book.drop_revision();
            Ok(())
        });
    });
    Memo::new(move |_| {
        desk.history.track();
        go_on.track();
        // Once it is confirmed and the dialog is closing, nobody would see the replay.
        let Some(correction) = correction.get().filter(|_| dialogs.is_open()) else {
            return Replayed::Nothing;
        };
        let until = page::ticks() + SLICE;
        for _ in (0..).take_while(|&step| step < LEAST_STEPS || page::ticks() < until) {
            match desk.read(|book| book.revise_further(&correction)) {
                Ok(None) => {}
                Ok(Some(Ok(revised))) => return Replayed::Done(revised.into(), correction.into()),
                Ok(Some(Err(refusal))) => return Replayed::Refused(refusal.to_string()),
                Err(error) => return Replayed::Refused(error.to_string()),
            }
        }
        let go_on = go_on.clone();
        leptos::task::spawn_local(async move {
            page::pause(0).await;
            go_on.notify();
        });
        Replayed::UnderWay
    })
}

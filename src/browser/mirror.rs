//! The IndexedDB copy of the store. Unlike localStorage, it is on disk soon enough to outlive a killed browser.

use super::page::pause;
use super::shell::{from_pairs, global, settled, to_pairs};
use crate::save::{self, Pairs, Vault, Writes};
use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = ["woundbook", "mirror"])]
extern "C" {
    fn keys() -> Promise;
    fn all() -> Promise;
    #[wasm_bindgen(js_name = write)]
    fn write_pairs(changes: &Array) -> Promise;
}

/// How many stored values are checked between two chances to paint.
const SLICE: usize = 25;

/// The mirror's heads, which the page began to read before the wasm arrived. Nothing if it cannot be read.
pub async fn heads() -> Option<Pairs> {
    from_pairs(&settled(Promise::resolve(&global(&["woundbook", "mirror", "heads"]))).await?)
}

/// Writes in one transaction. If it fails, the next start finds the gap and fills it.
pub fn write(writes: &Writes) {
    let written =
        write_pairs(&to_pairs(&mut writes.iter().map(|(key, text)| (key.as_str(), text.as_deref()))));
    wasm_bindgen_futures::spawn_local(async move {
        settled(written).await;
    });
}

/// Brings the store and the mirror into step. Returns the names of what the store got back.
pub async fn reconcile(vault: &Vault) -> Vec<String> {
    let copy = settled(all()).await.as_ref().and_then(from_pairs);
    copy.map(|copy| save::reconcile(vault, &copy)).unwrap_or_default()
}

/// Whether every stored value is sound, and the mirror has the same keys. It works in slices, out of a tap's way.
pub async fn is_in_step(vault: &Vault) -> bool {
    let stored = vault.keys();
    let Some(mirrored) = settled(keys()).await else { return true };
    let mirrored: Vec<String> = Array::from(&mirrored).iter().filter_map(|key| key.as_string()).collect();
    for slice in stored.chunks(SLICE) {
        let sound = |key: &String| vault.get(key).is_none_or(|text| save::is_sound(&text));
        if !slice.iter().all(|key| sound(key) && mirrored.binary_search(key).is_ok()) {
            return false;
        }
        pause(10).await;
    }
    stored.len() == mirrored.len()
}

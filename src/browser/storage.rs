//! localStorage, as the store and for this device's few preferences.

use crate::save::{Store, StoreFull};
use gloo_storage::{LocalStorage, Storage};
use js_sys::JsString;
use wasm_bindgen::JsCast;

/// Where storage is blocked it reads as empty, and refuses every write.
pub struct Local(Option<web_sys::Storage>);

impl Local {
    pub fn open() -> Self {
        // `LocalStorage::raw` throws where storage is blocked, so ask first.
        let allowed = leptos::prelude::window().local_storage().is_ok_and(|storage| storage.is_some());
        Self(allowed.then(LocalStorage::raw))
    }

    pub fn is_blocked(&self) -> bool {
        self.0.is_none()
    }
}

impl Store for Local {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: Option<&str>) -> Result<(), StoreFull> {
        let storage = self.0.as_ref().ok_or(StoreFull)?;
        text.map_or_else(|| storage.remove_item(key), |text| storage.set_item(key, text))
            .map_err(|_| StoreFull)
    }

    fn keys(&self) -> Vec<String> {
        let keys = self.0.iter().flat_map(|storage| js_sys::Object::keys(storage));
        keys.filter_map(|key| key.as_string()).collect()
    }

    fn starts_with(&self, key: &str, start: &str) -> bool {
        let text = self.0.as_ref().and_then(|storage| js_sys::Reflect::get(storage, &key.into()).ok());
        text.is_some_and(|text| text.dyn_ref::<JsString>().is_some_and(|text| text.starts_with(start, 0)))
    }
}

/// The store of a window that must never write. It refuses as a full one does.
pub struct ReadOnly(pub Local);

impl Store for ReadOnly {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get(key)
    }

    fn set(&self, _: &str, _: Option<&str>) -> Result<(), StoreFull> {
        Err(StoreFull)
    }

    fn keys(&self) -> Vec<String> {
        self.0.keys()
    }
}

/// A setting of this device, which no campaign depends on.
pub fn preference(name: &str) -> Option<String> {
    Local::open().get(&format!("woundbook:{name}"))
}

pub fn set_preference(name: &str, value: Option<&str>) {
    // A preference that cannot be stored is only forgotten.
    let _ = Local::open().set(&format!("woundbook:{name}"), value);
}

//! Handing something out of the page: to the clipboard, to another app, or to the printer.

use super::shell::{global, settled};
use js_sys::{Object, Promise, Reflect};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn share(what: &Object) -> Result<Promise, JsValue>;
}

/// Says whether it was copied. A page that is not served securely has no clipboard.
pub async fn copy(text: &str) -> bool {
    let Ok(copying) = write_text(text) else { return false };
    settled(copying).await.is_some()
}

pub fn can_send() -> bool {
    global(&["navigator", "share"]).is_function()
}

/// Opens the device's share sheet on a link.
pub async fn send(link: &str) {
    let what = Object::new();
    let _ = Reflect::set(&what, &"url".into(), &link.into());
    if let Ok(sending) = share(&what) {
        settled(sending).await;
    }
}

pub fn print() {
    let _ = window().print();
}

/// The app's own address, without a query or a hash.
pub fn address() -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default()
}

//! The app. The split point is here and not in the library, or the worker would link all of the screens.

#[cfg(target_arch = "wasm32")]
fn main() {
    woundbook::ui::start(|| Box::pin(async { later_part().await.ok() }));
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("Woundbook runs in a browser. Start it with ./dev serve");
}

#[cfg(all(target_arch = "wasm32", feature = "split"))]
#[wasm_split_helpers::wasm_split(later, fallible)]
fn later_part() -> Result<&'static woundbook::ui::Later, wasm_split_helpers::SplitLoaderError> {
    Ok(&woundbook::ui::LATER)
}

#[cfg(all(target_arch = "wasm32", not(feature = "split")))]
async fn later_part() -> Result<&'static woundbook::ui::Later, std::convert::Infallible> {
    Ok(&woundbook::ui::LATER)
}

fn main() {
    #[cfg(target_arch = "wasm32")]
    woundbook::browser::job::serve();
}

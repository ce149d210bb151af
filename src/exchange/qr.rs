//! A link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc};

/// The light modules that a scanner needs on each side.
const MARGIN: i32 = 4;

/// The code's width in modules, and an SVG path of the dark ones. `None` if the text is too long for any code.
pub fn qr_path(text: &str) -> Option<(i32, String)> {
    // A screen gets no smudges, so the least correction gives the largest modules.
    let code = QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let path = dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + MARGIN, y + MARGIN)).collect();
    Some((code.size() + 2 * MARGIN, path))
}

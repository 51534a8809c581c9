//! QR codes, as outlines for the page to fill.

use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc};
use serde::{Deserialize, Serialize};

/// The light border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

/// The dark modules of a QR code.
#[derive(Clone, Serialize, Deserialize)]
pub struct QrDrawing {
    /// The `viewBox` of an SVG, border included.
    pub view_box: String,
    /// The `d` of its one path.
    pub path: String,
}

impl QrDrawing {
    /// The QR code of `text`, unless it is too long for one.
    pub fn of(text: &str) -> Option<Self> {
        let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Medium).ok()?;
        let mut path = String::new();
        for y in 0..code.size() {
            for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
                write!(path, "M{x} {y}h1v1h-1z").ok()?;
            }
        }
        let side = code.size() + 2 * QUIET_ZONE;
        Some(Self { view_box: format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}"), path })
    }
}

//! Keeps a user's text as text, in a page or a picture.

/// Returns a `text` element of SVG around this `markup`. Browsers keep its spaces only if each says so.
pub(crate) fn svg_text(attributes: &str, markup: &str) -> String {
    format!(r#"<text {attributes} xml:space="preserve">{markup}</text>"#)
}

pub(crate) fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

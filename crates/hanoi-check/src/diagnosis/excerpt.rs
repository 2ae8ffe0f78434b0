//! A user's text, as it may be shown in a terminal.

/// Makes a user's text safe to show: control characters are spelt out, and it is cut to `limit`.
pub(crate) fn excerpt(text: &str, limit: usize) -> String {
    let spell = |letter: char| match letter {
        '"' | '\'' | '\\' => letter.to_string(),
        _ => letter.escape_debug().to_string(),
    };
    let safe: String = text.chars().take(limit + 1).map(spell).collect();
    if safe.chars().count() <= limit {
        return safe;
    }
    safe.chars().take(limit - 3).chain("...".chars()).collect()
}

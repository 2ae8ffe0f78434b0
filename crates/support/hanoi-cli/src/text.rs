//! Text for a person to read. A user's text can hold anything, such as a terminal's control codes.

use std::fmt::Display;
use std::io;
use std::path::Path;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Makes an error that says what is wrong, and on a second line what to do about it.
pub fn refusal(problem: impl Display, tip: impl Display) -> io::Error {
    io::Error::other(format!("{problem}\ntip: {tip}"))
}

/// Returns `1 line`, `2 lines` and so on.
pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    match count.into() {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

/// Returns one line that is safe to print: a tab becomes spaces, and any other control code a `?`.
pub fn printable(text: &str) -> String {
    text.replace('\t', "    ").replace(char::is_control, "?")
}

/// Like [`printable`], but each line end stays.
pub fn printable_lines(text: &str) -> String {
    Vec::from_iter(text.replace("\r\n", "\n").split('\n').map(printable)).join("\n")
}

/// Returns `text` as [`printable`] does, cut to `width` columns. A text that was cut ends in `...`.
pub fn shortened(text: &str, width: usize) -> String {
    let text = printable(text);
    if text.width() <= width {
        return text;
    }
    let mut used = "...".len();
    let fits = |letter: &char| {
        used += letter.width().unwrap_or(0);
        used <= width
    };
    text.chars().take_while(fits).chain("...".chars()).collect()
}

/// Like [`shortened`], but whatever can't be seen is spelt out as Rust writes it, such as `\n`.
pub fn excerpt(text: &str, width: usize) -> String {
    shortened(&text.chars().take(width + 1).map(spelt).collect::<String>(), width)
}

/// Returns a path between double quotes. Unlike `{:?}`, it doubles none of Windows's backslashes.
pub fn quoted(path: impl AsRef<Path>) -> String {
    format!("\"{}\"", path.as_ref().to_string_lossy().chars().map(spelt).collect::<String>())
}

fn spelt(letter: char) -> String {
    match letter {
        '"' | '\'' | '\\' => letter.to_string(),
        _ => letter.escape_debug().to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_control_code_gets_through() {
        assert_eq!(printable("a\tb\x1b[2J\n"), "a    b?[2J?");
        assert_eq!(excerpt("\"a\"\tb\x1b[2J\n", 80), r#""a"\tb\u{1b}[2J\n"#);
    }

    #[test]
    fn path_is_shown_as_it_is_typed() {
        assert_eq!(quoted("C:\\Ada's work\\é\x1b.rs"), r#""C:\Ada's work\é\u{1b}.rs""#);
    }

    #[test]
    fn text_is_cut_by_the_columns_that_it_takes() {
        assert_eq!(shortened("abcdef", 6), "abcdef");
        assert_eq!(shortened("abcdefg", 6), "abc...");
        assert_eq!(excerpt("汉诺塔汉诺塔", 8), "汉诺...");
    }
}

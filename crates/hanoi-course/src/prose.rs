//! A paragraph of the course's pages, as a terminal shows it.

/// What the course prints fits a terminal of this many columns.
pub const WIDTH: usize = 80;

/// Joins the lines of `paragraph`, and breaks them anew, but never inside a piece of code.
pub fn wrap(paragraph: &str) -> String {
    const FIXED_SPACE: &str = "\u{a0}";
    // Only the line ends go. Spaces may be a part of some code.
    let lines: Vec<&str> = paragraph.trim().lines().map(str::trim).collect();
    let mut parts: Vec<String> = lines.join(" ").split('`').map(str::to_string).collect();
    for code in parts.iter_mut().skip(1).step_by(2) {
        *code = code.replace(' ', FIXED_SPACE);
    }
    textwrap::fill(&parts.join("`"), options()).replace(FIXED_SPACE, " ")
}

/// Returns how lines are broken: only at spaces, so that a name with a hyphen stays whole.
pub fn options<'a>() -> textwrap::Options<'a> {
    textwrap::Options::new(WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation)
}

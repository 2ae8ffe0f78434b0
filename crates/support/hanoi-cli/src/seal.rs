//! A comment in a page or a picture, by which a command knows its own work from a person's.

use std::hash::Hasher;

use fnv::FnvHasher;

const START: &str = "<!-- Written by the Hanoi course. Checksum: ";
const END: &str = " -->\n";

/// Returns a number that stands for `text`. It is the same on every system and with every Rust, so
/// it may be stored.
pub fn checksum(text: &str) -> u64 {
    let mut hasher = FnvHasher::default();
    // Git may change the line ends, and that is nobody's work.
    hasher.write(text.replace("\r\n", "\n").as_bytes());
    hasher.finish()
}

/// Returns an HTML page or an SVG picture with its checksum in a comment, before its last tag.
pub fn sealed(document: &str) -> String {
    let (body, last_tag) = document.split_at(document.rfind("</").unwrap_or(0));
    format!("{body}{START}{:016x}{END}{last_tag}", checksum(document))
}

/// Whether `document` is still as [`sealed`] returned it.
pub(crate) fn is_intact(document: &str) -> bool {
    let document = document.replace("\r\n", "\n");
    let Some((body, rest)) = document.rsplit_once(START) else { return false };
    let Some((_, last_tag)) = rest.split_once(END) else { return false };
    sealed(&format!("{body}{last_tag}")) == document
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn checksum_is_the_published_fnv_1a() {
        assert_eq!(checksum("foobar"), 0x8594_4171_f739_67e8);
    }

    #[test]
    fn any_edit_breaks_the_seal_but_other_line_ends_do_not() {
        let picture = sealed("<svg>\n<text>1</text>\n</svg>\n");
        assert!(is_intact(&picture) && is_intact(&picture.replace('\n', "\r\n")));
        for place in 0..=picture.len() {
            let mut edited = picture.clone();
            edited.insert(place, 'x');
            assert!(!is_intact(&edited), "{edited}");
        }
    }
}

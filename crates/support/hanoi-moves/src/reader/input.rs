//! Takes the input in chunks, as text without colours and with one kind of line end.

use std::io::{self, BufRead, Read};

use hanoi_cli::text::{excerpt, refusal};

/// How much is read at a time. The first chunk shows how to read the rest.
pub(super) const CHUNK: u64 = 32 << 10;

/// Returns the next chunk, which is empty at the end. It runs on to a space or a comma, so as not
/// to end within a word, a letter or a colour code.
pub(super) fn chunk(input: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(2 * CHUNK as usize);
    input.take(CHUNK).read_to_end(&mut bytes)?;
    if bytes.len() as u64 == CHUNK {
        for byte in input.take(CHUNK).bytes() {
            bytes.push(byte?);
            if let Some(b' ' | b'\n' | b',') = bytes.last() {
                break;
            }
        }
    }
    if bytes.contains(&0) {
        let tip = "give a text file, in UTF-8, or in UTF-16 with a byte-order mark";
        return Err(refusal("the input is binary, and not text", tip));
    }
    Ok(bytes)
}

/// Returns a chunk as text in which the only control codes are `\n` and tabs.
pub(super) fn plain_text(bytes: &[u8]) -> String {
    let mut text = encoding_rs::UTF_8.decode_without_bom_handling(bytes).0.into_owned();
    if text.contains('\x1b') {
        text = anstream::adapter::strip_str(&text).to_string();
    }
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    // Unlike `any`, `fold` looks at many bytes at once.
    let may_be_a_code = |byte: u8| matches!(byte, ..b'\t' | 0x0b..b' ' | 0x7f | 0xc2 | 0xef);
    if text.bytes().fold(false, |has_one, byte| has_one | may_be_a_code(byte)) {
        text.retain(|letter| {
            matches!(letter, '\n' | '\t') || !letter.is_control() && letter != '\u{feff}'
        });
    }
    text
}

/// Returns the line that holds `place`, or of a long line the part around it, fit to be printed.
pub(super) fn quote(text: &str, place: usize) -> String {
    let before = text[..place].chars().rev().take(40).take_while(|&letter| letter != '\n');
    let start = place - before.map(char::len_utf8).sum::<usize>();
    excerpt(text[start..].lines().next().unwrap_or_default().trim(), 56)
}

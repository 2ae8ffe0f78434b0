//! What a list calls its three pegs.

use std::io;

use hanoi_cli::text::refusal;

use super::token::tokens;
use super::words::Meaning;

/// Names whose order from left to right needs no saying.
#[rustfmt::skip]
const USUAL: [&str; 14] = [
    "1,2,3", "0,1,2", "A,B,C", "a,b,c", "X,Y,Z", "x,y,z", "L,M,R", "L,C,R", "l,m,r",
    "left,middle,right", "left,center,right", "left,centre,right", "left,mid,right",
    "first,second,third",
];

/// The three pegs' names.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PegNames {
    /// From left to right.
    pub names: [String; 3],
}

impl PegNames {
    /// Reads `A,B,C`.
    ///
    /// # Errors
    ///
    /// Unless there are three different names.
    pub fn parse(list: &str) -> io::Result<PegNames> {
        let names: Vec<String> = list.split(',').map(|name| name.trim().to_string()).collect();
        let is_sound = |pegs: &PegNames| {
            let is_name = |name: &str| name.starts_with(char::is_alphanumeric);
            (0..3)
                .all(|peg| is_name(&pegs.names[peg]) && pegs.exactly(&pegs.names[peg]) == Some(peg))
                && !list.contains(char::is_control)
        };
        names.try_into().ok().map(|names| PegNames { names }).filter(is_sound).ok_or_else(|| {
            let tip = "name them from left to right as the list does, such as --pegs S,A,D";
            refusal("--pegs needs three different names, which are words or numbers", tip)
        })
    }

    /// Returns the names that need no saying.
    pub fn usual() -> Vec<PegNames> {
        USUAL.iter().flat_map(|list| PegNames::parse(list)).collect()
    }

    /// Returns the peg that a flag or a field names, also after a word for a peg, as in `postC`.
    pub fn named(&self, name: &str) -> Option<usize> {
        self.exactly(name).or_else(|| match tokens(name, &self.names)[..] {
            [word, peg] if word.means(&[Meaning::Peg]) => self.exactly(peg.text),
            _ => None,
        })
    }

    /// Returns the peg whose name is all of `text`. Only a single letter has to be in its own case:
    /// in Spanish, `a` is a word and `A` is a peg.
    #[inline(always)]
    pub(super) fn exactly(&self, text: &str) -> Option<usize> {
        self.names.iter().position(|name| match (name.as_bytes(), text.as_bytes()) {
            ([letter], [other]) => letter == other,
            (name, text) => name.eq_ignore_ascii_case(text),
        })
    }

    /// Returns the error for a move with another peg than these.
    pub(super) fn stranger(&self, line: u64, text: &str) -> io::Error {
        let names = self.names.join(", ");
        let problem = format!("line {line} has a peg that is not one of {names}: `{text}`");
        let tip = "mend the line, or give the pegs' names with --pegs. If it is no move, give a \
                   --pattern that it does not fit";
        refusal(problem, tip)
    }
}

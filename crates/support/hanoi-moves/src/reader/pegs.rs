//! What a list calls its three pegs.

use std::io;

use hanoi_cli::text::refusal;

use super::lexer::{Pairs, tokens};
use super::token::{Key, Shape, Token};

/// Names whose order from left to right needs no saying. Where two fit equally, the first wins.
#[rustfmt::skip]
const USUAL: [&str; 14] = [
    "1,2,3", "0,1,2", "A,B,C", "a,b,c", "X,Y,Z", "x,y,z", "L,M,R", "L,C,R", "l,m,r",
    "left,middle,right", "left,center,right", "left,centre,right", "left,mid,right",
    "first,second,third",
];

/// The three pegs' names.
#[derive(Clone, Debug, Default)]
pub struct PegNames {
    /// From left to right.
    pub names: [String; 3],
    pub(super) keys: Vec<Key>,
}

impl PegNames {
    /// Reads `A,B,C`. Of a name in several parts, such as `Tower A`, the part that differs counts.
    ///
    /// # Errors
    ///
    /// Unless there are three different names.
    pub fn parse(list: &str) -> io::Result<PegNames> {
        let wrong = || {
            let tip = "name them from left to right as the list does, such as --pegs S,A,D";
            refusal("--pegs needs three different names: all numbers, or all words", tip)
        };
        let names: Vec<String> = list.split(',').map(|name| name.trim().to_string()).collect();
        let names: [String; 3] = names.try_into().map_err(|_| wrong())?;
        let [a, b, c] = names.each_ref().map(|name| parts(name));
        let is_number = |token: &Token| token.shape == Shape::Number;
        let mut triples = a.iter().zip(&b).zip(&c).map(|((a, b), c)| [a, b, c]);
        let differing =
            triples.find(|[a, b, c]| a.key != b.key && b.key != c.key && a.key != c.key);
        match differing {
            Some(tokens)
                if tokens.map(is_number) == [is_number(tokens[0]); 3]
                    && !list.contains(char::is_control) =>
            {
                Ok(PegNames { keys: tokens.map(|token| token.key).to_vec(), names })
            }
            _ => Err(wrong()),
        }
    }

    /// Returns the names that need no saying.
    pub fn usual() -> Vec<PegNames> {
        USUAL.iter().flat_map(|list| PegNames::parse(list)).collect()
    }

    /// Returns the peg that a flag such as `--to` names.
    pub fn named(&self, name: &str) -> Option<usize> {
        self.exactly(name)
            .or_else(|| parts(name).iter().rev().find_map(|token| self.peg(token.key)))
    }

    /// Returns the peg whose name is all of `text`.
    pub(super) fn exactly(&self, text: &str) -> Option<usize> {
        self.names.iter().position(|name| name == text)
    }

    /// Returns the error for a move with another peg than these.
    pub(super) fn stranger(&self, line: u64, text: &str) -> io::Error {
        let names = self.names.join(", ");
        let problem = format!("line {line} has a peg that is not one of {names}: `{text}`");
        refusal(problem, "mend the line, or give the pegs' names with --pegs")
    }

    #[inline]
    pub(super) fn peg(&self, key: Key) -> Option<usize> {
        self.keys.iter().position(|&known| known == key)
    }
}

fn parts(name: &str) -> Vec<Token> {
    tokens(name.as_bytes(), Pairs::None, &[]).unwrap_or_default()
}

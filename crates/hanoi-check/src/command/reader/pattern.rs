//! Finds the stretch of tokens that repeats in a list: the wording of one move.

use std::cmp::Reverse;

use super::lexer::{Gap, Shape, Token};

/// The most numbers and words in one move.
pub(super) const LONGEST: usize = 40;

/// The shape of each token of a move, and the gap before it.
#[derive(Clone, Debug)]
pub(super) struct Pattern(pub Vec<(Gap, Shape)>);

impl Pattern {
    /// Returns what repeats in `tokens`, the longest repetition first.
    pub fn repeating(tokens: &[Token]) -> Vec<Pattern> {
        let forms: Vec<(Gap, Shape)> =
            tokens.iter().map(|token| (token.gap, token.shape)).collect();
        let mut found = Vec::new();
        for period in 2..=LONGEST.min(forms.len() / 2) {
            // The longest run of tokens that are each like the one a period later.
            let (mut run, mut longest, mut start) = (0, 0, 0);
            for (index, (one, other)) in forms.iter().zip(&forms[period..]).enumerate() {
                run = if one == other { run + 1 } else { 0 };
                if run > longest {
                    (longest, start) = (run, index + 1 - run);
                }
            }
            // Two moves are enough, and the gap before the first may be anything.
            if longest + 1 >= period {
                let mut cycle = forms[start..start + period].to_vec();
                cycle.rotate_left(first_of_move(&forms, start, period));
                found.push((Reverse(longest), Pattern(cycle)));
            }
        }
        found.sort_by_key(|&(longest, _)| longest);
        found
            .into_iter()
            .map(|(_, pattern)| pattern)
            .filter(|pattern| !pattern.is_repetition())
            .collect()
    }

    /// Returns the pattern of one line. The gap before it differs from line to line.
    pub fn of_line(line: &[Token]) -> Pattern {
        let mut forms: Vec<(Gap, Shape)> =
            line.iter().map(|token| (token.gap, token.shape)).collect();
        forms[0].0.has_line_end = true;
        Pattern(forms)
    }

    /// Whether `tokens` are one move. The gap before them is not looked at.
    #[inline]
    pub fn matches(&self, tokens: &[Token]) -> bool {
        let agrees = |(index, (token, &(gap, shape))): (usize, (&Token, &(Gap, Shape)))| {
            token.shape == shape && (index == 0 || token.gap == gap)
        };
        tokens.len() == self.0.len() && tokens.iter().zip(&self.0).enumerate().all(agrees)
    }

    /// Whether it is a shorter pattern over again, which leaves open where a move ends.
    /// `A B` in a row of letters is let through: a move has two pegs, and no other letters.
    fn is_repetition(&self) -> bool {
        let forms = &self.0;
        let repeats = |period: usize| forms.chunks(period).all(|chunk| *chunk == forms[..period]);
        let is_two_letters = matches!(forms[..], [(gap, Shape::Name), _] if !gap.has_line_end);
        (1..forms.len()).any(repeats) && !is_two_letters
    }
}

/// Returns how far into the cycle that begins at `start` a move begins.
fn first_of_move(forms: &[(Gap, Shape)], start: usize, period: usize) -> usize {
    let mut line_starts = (0..period).filter(|index| forms[start + index].0.has_line_end);
    match (line_starts.next(), line_starts.next()) {
        (Some(only), None) => only,
        // The very first token is missing from the run when only the gap before it is different.
        _ if start > 0 && forms[start - 1].1 == forms[start - 1 + period].1 => period - 1,
        _ => 0,
    }
}

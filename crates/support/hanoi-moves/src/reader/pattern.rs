//! Finds the stretch of tokens that repeats in a list: the wording of one move.

use std::cmp::Reverse;

use super::token::{Gap, Shape, Token};

/// The most numbers and words in one move.
pub(super) const LONGEST: usize = 40;

/// The wording of a move: one form for each of its tokens.
#[derive(Clone, Debug)]
pub(super) struct Pattern {
    pub forms: Vec<Form>,
}

/// The shape of a token, and the gap before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Form {
    pub gap: Gap,
    pub shape: Shape,
}

impl Pattern {
    /// Returns what repeats in `tokens`, the longest repetition first.
    pub fn repeating(tokens: &[Token]) -> Vec<Pattern> {
        let forms = forms(tokens);
        let mut found = Vec::new();
        for period in 2..=LONGEST.min(forms.len() / 2) {
            // The longest run of tokens that are each like the one a period later.
            let mut run = 0;
            let mut longest = 0;
            let mut start = 0;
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
                found.push((Reverse(longest), Pattern { forms: cycle }));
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
        let mut forms = forms(line);
        forms[0].gap.has_line_end = true;
        Pattern { forms }
    }

    /// Returns the pattern of just these tokens.
    pub fn of(tokens: &[Token]) -> Pattern {
        Pattern { forms: forms(tokens) }
    }

    /// Returns how many tokens a move has.
    pub fn len(&self) -> usize {
        self.forms.len()
    }

    /// Whether each move starts a line.
    pub fn starts_a_line(&self) -> bool {
        self.forms[0].gap.has_line_end
    }

    /// Returns one move of a list that has several to a line, as a wrapped paragraph has, and the
    /// lines of that paragraph.
    pub fn of_wrapped<'a>(lines: &'a [&'a [Token]]) -> Option<(Pattern, &'a [&'a [Token]])> {
        let (start, one, height) = lines.iter().enumerate().find_map(|(start, line)| {
            // Of equals this takes the last, which is the shortest.
            (2..=LONGEST.min(line.len() / 2))
                .rev()
                .map(|length| Pattern::of(&line[length..2 * length]))
                .map(|one| {
                    let height = lines[start..].iter().take_while(|line| one.fills(line)).count();
                    (start, one, height)
                })
                .filter(|&(_, _, height)| height > 0)
                .max_by_key(|&(_, _, height)| height)
        })?;
        let (block, after) = lines[start..].split_at(height);
        let is_all = !after.iter().any(|line| one.fills(line));
        // In `4 3: 1 3`, the first half is a step and a disk.
        let is_bare =
            one.forms.iter().all(|form| form.shape == Shape::Number && !form.gap.has_arrow);
        let is_numbered = block
            .windows(2)
            .all(|pair| pair[0].len() == pair[1].len() && pair[1][0].follows(&pair[0][0]));
        (is_all && !(is_bare && is_numbered)).then_some((one, block))
    }

    /// Whether `line` is nothing but moves.
    fn fills(&self, line: &[Token]) -> bool {
        line.chunks(self.len()).all(|tokens| self.matches(tokens))
    }

    /// Whether `tokens` are one move. The gap before them is not looked at.
    #[inline]
    pub fn matches(&self, tokens: &[Token]) -> bool {
        let agrees = |(index, (token, form)): (usize, (&Token, &Form))| {
            token.shape == form.shape && (index == 0 || token.gap == form.gap)
        };
        tokens.len() == self.len() && tokens.iter().zip(&self.forms).enumerate().all(agrees)
    }

    /// Whether it is a shorter pattern over again, which leaves open where a move ends.
    /// `A B` in a row of letters is let through: a move has two pegs, and no other letters.
    pub fn is_repetition(&self) -> bool {
        let forms = &self.forms;
        let repeats = |period: usize| forms.chunks(period).all(|chunk| *chunk == forms[..period]);
        let is_two_letters =
            matches!(forms[..], [Form { gap, shape: Shape::Name }, _] if !gap.has_line_end);
        (1..forms.len()).any(repeats) && !is_two_letters
    }
}

fn forms(tokens: &[Token]) -> Vec<Form> {
    tokens.iter().map(|token| Form { gap: token.gap, shape: token.shape }).collect()
}

/// Returns how far into the cycle that begins at `start` a move begins.
fn first_of_move(forms: &[Form], start: usize, period: usize) -> usize {
    let mut line_starts = (0..period).filter(|index| forms[start + index].gap.has_line_end);
    // The very first token is missing from the run when only the gap before it is different.
    let last = forms[start + period - 1];
    let starts_earlier = start > 0 && forms[start - 1].shape == last.shape;
    let is_in_a_banner = || start > 1 && forms[start - 1].gap.is_within_a_sentence();
    match (line_starts.next(), line_starts.next()) {
        (None, _) if starts_earlier => period - 1,
        (Some(_), Some(_)) if starts_earlier && last.gap.has_line_end && !is_in_a_banner() => {
            period - 1
        }
        (first, _) => first.unwrap_or(0),
    }
}

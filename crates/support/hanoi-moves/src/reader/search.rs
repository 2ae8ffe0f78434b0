//! Searches the start of a list for the stretch of text that is one move.
//!
//! Only the text's shape counts here. Whether a reading makes the moves legal is never asked.

use std::io;

use hanoi_cli::text::refusal;

use super::lexer::{Pairs, tokens};
use super::notation::{Notation, Sample};
use super::pattern::{LONGEST, Pattern};
use super::token::{Key, Shape, Token};
use super::words;

impl Sample<'_> {
    fn name_keys(&self) -> Vec<Key> {
        self.candidates.iter().flat_map(|names| names.keys.clone()).collect()
    }

    /// Returns the first reading that makes sense: of several moves to a line, of one kind of line
    /// among others, of what repeats, or else of a single move.
    pub fn notation(&self) -> io::Result<Notation> {
        let mut lexings = Vec::new();
        for pairs in [Pairs::None, Pairs::Letters, Pairs::Digits] {
            lexings.push((tokens(self.text, pairs, &self.name_keys())?, pairs));
        }
        if lexings[0].0.is_empty() {
            let tip = "give a file of moves, or pipe a program into it: java Hanoi | hanoi-check";
            return Err(refusal("the input is empty", tip));
        }

        if let Some(reading) =
            lexings.iter().find_map(|(tokens, pairs)| self.wrapped(tokens, *pairs))
        {
            return reading;
        }
        match (self.among_other_lines(&lexings[0].0), self.repeating(&lexings)) {
            // A line such as `Move disk 1` is no comment, but the other half of a move.
            (Some(half), Ok(whole)) if half.disk.is_none() && whole.says_disk() => Ok(whole),
            (Some(notation), _) | (None, Ok(notation)) => Ok(notation),
            (None, Err(problem)) => lexings
                .iter()
                .find_map(|(tokens, pairs)| self.single_move(tokens, *pairs))
                .ok_or(problem),
        }
    }

    /// Reads a list that has several moves to a line.
    fn wrapped(&self, tokens: &[Token], pairs: Pairs) -> Option<io::Result<Notation>> {
        let lines: Vec<&[Token]> = tokens.chunk_by(|a, b| a.line == b.line).collect();
        let (pattern, block) = Pattern::of_wrapped(&lines)?;
        // Bare numbers could be pairs or triples, unless full lines end in one with a single move.
        let (last, full) = block.split_last()?;
        let is_settled =
            last.len() == pattern.len() && full.iter().all(|line| line.len() == full[0].len());
        let is_open = pattern.is_repetition() && !is_settled;
        let notation = self.read(tokens, pattern, pairs)?.ok()?;
        Some(if is_open { Err(no_moves()) } else { Ok(notation) })
    }

    /// Reads the longest repetition that can be moves.
    fn repeating(&self, lexings: &[(Vec<Token>, Pairs)]) -> io::Result<Notation> {
        let mut problems = Vec::new();
        for (tokens, pairs) in lexings {
            for pattern in Pattern::repeating(tokens) {
                match self.read(tokens, pattern, *pairs) {
                    Some(Ok(notation)) => return Ok(notation),
                    Some(Err(problem)) if *pairs == Pairs::None => problems.push(problem),
                    _ => {}
                }
            }
        }
        Err(problems.into_iter().next().unwrap_or_else(no_moves))
    }

    /// Reads a list that has positions, pictures or calls between its moves or beside them.
    fn among_other_lines(&self, tokens: &[Token]) -> Option<Notation> {
        let whole: Vec<&[Token]> = tokens.chunk_by(|a, b| a.line == b.line).collect();
        let cut: Vec<&[Token]> = whole.iter().map(|line| without_asides(line)).collect();
        let whole = kinds_of(&whole);
        let cut = kinds_of(&cut);
        let count = |(notation, moves): &(Notation, &[Token])| moves.len() / notation.pattern.len();
        // Of equals this takes the last: what is beside every move, such as its disk, is part of it.
        let (notation, moves) = [&cut, &whole]
            .into_iter()
            .filter_map(|kinds| self.kind_with_moves(kinds))
            .max_by_key(count)?;
        // With nothing between the moves, what repeats is found more surely without lines.
        let lines = moves[0].line..=moves[moves.len() - 1].line;
        let among = tokens.iter().filter(|token| lines.contains(&token.line)).count();
        let is_alone = whole.len() == 1 && among == moves.len();
        if is_alone { None } else { Some(notation) }
    }

    /// Returns the one kind of line that looks most like moves, and its tokens.
    fn kind_with_moves<'k>(
        &self,
        kinds: &'k [(Pattern, Vec<Token>)],
    ) -> Option<(Notation, &'k [Token])> {
        let mut readings: Vec<(Notation, &[Token])> = Vec::new();
        for (pattern, lines) in kinds {
            if let Some(Ok(notation)) = self.read(lines, pattern.clone(), Pairs::None) {
                readings.push((notation, lines));
            }
        }
        if readings.iter().any(|(notation, _)| notation.is_joined) {
            readings.retain(|(notation, _)| notation.is_joined);
        } else if readings.iter().any(|(notation, _)| notation.has_changing_names) {
            readings.retain(|(notation, _)| notation.has_changing_names);
        } else {
            // Bare numbers are told from positions only if those, and not they, are in brackets.
            let text = String::from_utf8_lossy(self.text);
            let has_brackets = |token: &Token| {
                text.lines().nth(token.line as usize - 1).is_some_and(|line| line.contains('['))
            };
            readings.retain(|(_, lines)| text.contains("[]") && !has_brackets(&lines[0]));
        }
        // Longer lines that start in the same way are moves with a comment.
        let shortest @ (Notation { pattern, .. }, _) =
            readings.iter().min_by_key(|(notation, _)| notation.pattern.len())?;
        let starts_alike = |lines: &[Token]| pattern.matches(&lines[..pattern.len()]);
        readings.iter().all(|(_, lines)| starts_alike(lines)).then(|| shortest.clone())
    }

    /// A list of one move repeats nothing, so its line has to look like a move by itself.
    fn single_move(&self, tokens: &[Token], pairs: Pairs) -> Option<Notation> {
        let text = String::from_utf8_lossy(self.text);
        let mut readings = Vec::new();
        for line in tokens.chunk_by(|a, b| a.line == b.line) {
            let own_text = text.lines().nth(line[0].line as usize - 1).unwrap_or_default();
            let before = |token: &Token| {
                String::from_utf8_lossy(&self.text[line[0].offset as usize..token.offset as usize])
            };
            let prompt = line.iter().position(|token| words::is_a_whole_prompt(&before(token)));
            let (line, own_text) = match (prompt, own_text.split_once([':', '?'])) {
                (Some(length), Some((_, rest))) => (&line[length..], rest),
                _ => (line, own_text),
            };
            let has_arrow = line[1..].iter().any(|token| token.gap.has_arrow);
            let is_beside_a_position = has_arrow && own_text.contains("[]");
            let line = if is_beside_a_position { without_asides(line) } else { line };
            let is_bare_row = line.iter().all(|token| token.shape == Shape::Number)
                && line[1..].windows(2).all(|pair| pair[0].gap == pair[1].gap);
            let has_wording =
                line.iter().any(|token| token.shape.is_word() && !words::joins_pegs(&token.word()));
            let is_plausible = has_arrow
                || if has_wording {
                    words::tells_of_a_move(own_text)
                } else {
                    // In `How many disks? (1-3)`, the numbers belong to the prompt.
                    !text.contains("[]")
                        && (prompt.is_none() || line[line.len() - 1].shape == Shape::Name)
                };
            let is_too_long = line.len() > if is_bare_row { 3 } else { LONGEST };
            if !is_plausible || is_too_long || self.wrapped(line, pairs).is_some() {
                continue;
            }
            let pattern =
                if is_beside_a_position { Pattern::of_line(line) } else { Pattern::of(line) };
            let is_position = |notation: &Notation| {
                !has_wording
                    && !has_arrow
                    && notation.disk.is_some_and(|place| line[place].number() > 1)
            };
            // As in `Moved 1 disks in 1 moves`.
            let is_count = |notation: &Notation| {
                has_wording
                    && !notation.is_joined
                    && line[notation.from].key == line[notation.to].key
            };
            let reading = self
                .read(if has_arrow { line } else { tokens }, pattern, pairs)
                .and_then(Result::ok);
            readings.extend(
                reading
                    .filter(|notation| !is_position(notation) && !is_count(notation))
                    .map(|notation| (has_arrow, notation)),
            );
        }
        if readings.iter().any(|&(has_arrow, _)| has_arrow) {
            readings.retain(|&(has_arrow, _)| has_arrow);
        }
        readings.pop().filter(|_| readings.is_empty()).map(|(_, notation)| notation)
    }
}

/// Sorts lines by their wording. A kind that comes only once is a banner, and is left out.
fn kinds_of(lines: &[&[Token]]) -> Vec<(Pattern, Vec<Token>)> {
    let mut kinds: Vec<(Pattern, Vec<Token>)> = Vec::new();
    for &line in lines.iter().filter(|line| line.len() <= LONGEST) {
        match kinds.iter_mut().find(|(pattern, _)| pattern.matches(line)) {
            Some((_, all)) => all.extend(line),
            None => kinds.push((Pattern::of_line(line), line.to_vec())),
        }
    }
    kinds.retain(|(pattern, all)| all.len() > pattern.len());
    kinds
}

/// Returns a line without the position before its move, or the position or comment after it.
fn without_asides(line: &[Token]) -> &[Token] {
    let is_joint = |token: &Token| token.gap.has_arrow || words::joins_pegs(&token.word());
    let joint = line.iter().skip(1).position(is_joint).unwrap_or(0);
    let start = (1..=joint).rfind(|&place| line[place].gap.ends_a_position()).unwrap_or(0);
    let end = (joint + 2..line.len()).find(|&place| line[place].gap.opens_an_aside);
    let (inside, after) = line.split_at(end.unwrap_or(line.len()));
    let inside = &inside[start..];
    // What follows may be the next move.
    let pattern = Pattern::of_line(inside);
    let has_more = after.windows(inside.len()).any(|next| pattern.matches(next));
    if has_more { line } else { inside }
}

fn no_moves() -> io::Error {
    refusal(
        "found no moves, all worded alike, between pegs that are numbers or letters",
        "if the pegs are words, give them with --pegs, such as --pegs Source,Helper,Goal.\n\
         Positions, directions and an unbroken row of numbers don't say enough: print one move to \
         a line, such as `1 --> 3`",
    )
}

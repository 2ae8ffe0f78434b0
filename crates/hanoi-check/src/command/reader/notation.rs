//! Works out from the start of a list how it writes a move.
//!
//! Only the text's shape counts here. Whether a reading makes the moves legal is never asked.

use std::collections::BTreeSet;
use std::io;

use hanoi_towers::cli::refusal;

use super::column::Column;
use super::lexer::{Key, Pairs, Shape, Token, tokens};
use super::list::first_disk;
use super::pattern::{LONGEST, Pattern};
use super::pegs::PegNames;
use super::words::{self, Field};

/// How a list writes a move. The `usize`s are places in the pattern.
#[derive(Clone, Debug)]
pub(crate) struct Notation {
    pub pegs: PegNames,
    /// The number of the smallest disk, if disks are named.
    pub first_disk: Option<u64>,
    pub from: usize,
    pub to: usize,
    pub(super) disk: Option<usize>,
    pub(super) pattern: Pattern,
    pub(super) pairs: Pairs,
    /// The words of the list that were taken for names.
    pub(super) names: Vec<Key>,
    /// Whether an arrow, or a word such as "to", stands between the pegs.
    is_joined: bool,
    /// Whether the pegs are names, and change from move to move.
    has_changing_names: bool,
}

impl Notation {
    /// Whether the disk's number follows a word such as "disk".
    fn says_disk(&self) -> bool {
        let before = self.disk.and_then(|place| self.pattern.0[..place].last());
        matches!(before, Some(&(_, Shape::Word(key))) if words::is_one_disk(key))
    }
}

/// The start of a list, and what its pegs may be called.
pub(super) struct Sample<'a> {
    pub text: &'a [u8],
    pub candidates: &'a [PegNames],
}

impl Sample<'_> {
    fn name_keys(&self) -> Vec<Key> {
        self.candidates.iter().flat_map(|names| names.keys).collect()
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
            last.len() == pattern.0.len() && full.iter().all(|line| line.len() == full[0].len());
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
        let (whole, cut) = (kinds_of(&whole), kinds_of(&cut));
        let count =
            |(notation, moves): &(Notation, &[Token])| moves.len() / notation.pattern.0.len();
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
        let shortest = readings.iter().min_by_key(|(notation, _)| notation.pattern.0.len())?;
        let pattern = &shortest.0.pattern;
        let starts_alike = |lines: &[Token]| pattern.matches(&lines[..pattern.0.len()]);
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
            let line =
                if has_arrow && own_text.contains("[]") { without_asides(line) } else { line };
            let is_bare_row = line.iter().all(|token| token.shape == Shape::Number)
                && line[1..].windows(2).all(|pair| pair[0].gap == pair[1].gap);
            let has_wording =
                line.iter().any(|token| token.shape.is_word() && !words::joins_pegs(token.key));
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
            let mut pattern = Pattern::of_line(line);
            pattern.0[0].0 = line[0].gap;
            pattern.0[0].0.has_line_end |= has_arrow && own_text.contains("[]");
            let is_position = |notation: &Notation| {
                !has_wording && !has_arrow && notation.disk.is_some_and(|place| line[place].key > 1)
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

    /// Gives each place of `pattern` its meaning. Returns `None` if no two places can be pegs.
    fn read(
        &self,
        tokens: &[Token],
        pattern: Pattern,
        pairs: Pairs,
    ) -> Option<io::Result<Notation>> {
        let mut others = Column::all(&pattern, tokens, self.text);
        let has_joining_word = pattern.0.iter().any(|&(gap, shape)| {
            gap.has_arrow || matches!(shape, Shape::Word(key) if words::joins_pegs(key))
        });
        let is_peg = |column: &&Column<'_>| {
            column.varies()
                && !column.is_called_a_disk()
                && self.names_for(column, column).is_some()
        };
        let has_one_peg = has_joining_word && others.iter().filter(is_peg).count() == 1;
        let one_peg = || has_one_peg.then(|| Err(peg_never_changes()));

        let Some((first, second, pegs)) = self.peg_columns(&others) else { return one_peg() };
        let second = others.remove(second);
        let first = others.remove(first);
        let Some(pegs) = pegs.cloned() else {
            let has_other_names = first.is_name() && first.varies();
            return if has_other_names {
                Some(Err(unknown_names(&first, &second)))
            } else {
                one_peg()
            };
        };

        // With more pegs outside the moves than in them, the repetition is mere chance.
        let is_peg = |token: &&Token| pegs.peg(token.key).is_some();
        let columns = others.iter().chain([&first, &second]);
        let inside =
            columns.flat_map(|column| column.tokens.iter().copied()).filter(is_peg).count();
        let (outside, moves) = (tokens.iter().filter(is_peg).count() - inside, first.tokens.len());
        if outside > if moves < 3 { 3 } else { 2 * moves } {
            return None;
        }

        others.retain(|column| !column.is_wording() && !column.is_about_the_run(&first));
        let disk = match &others[..] {
            _ if others.iter().any(Column::is_name) => return Some(Err(too_much())),
            [] => None,
            [step] if step.counts_steps() => None,
            [disk] => Some(disk),
            [step, disk] | [disk, step] if step.counts_steps() => Some(disk),
            _ => return Some(Err(too_much())),
        };
        let numbers = |column: &Column<'_>| {
            column.tokens.iter().map(|token| token.number()).collect::<Vec<u64>>()
        };
        let first_disk = disk.map(|disk| first_disk(&numbers(disk)));
        let is_joined = first.is_joined_to(&second);
        let has_changing_names = first.is_name() && (first.varies() || second.varies());
        let (from, to) =
            if first.is_reached_from(&second) { (second, first) } else { (first, second) };
        let (from, to, disk) = (from.place, to.place, disk.map(|disk| disk.place));
        let named = tokens.iter().filter(|token| token.shape == Shape::Name);
        let names: BTreeSet<Key> = named.map(|token| token.key).chain(pegs.keys).collect();
        Some(Ok(Notation {
            names: names.into_iter().collect(),
            pegs,
            first_disk,
            from,
            to,
            disk,
            pattern,
            pairs,
            is_joined,
            has_changing_names,
        }))
    }

    /// Returns the two columns that look most like pegs, and the names that fit them, if any do.
    fn peg_columns(&self, columns: &[Column<'_>]) -> Option<(usize, usize, Option<&PegNames>)> {
        let mut options = Vec::new();
        for (j, second) in
            columns.iter().enumerate().filter(|(_, column)| !column.is_called_a_disk())
        {
            for (i, first) in columns[..j].iter().enumerate() {
                if first.is_name() == second.is_name() && !first.is_called_a_disk() {
                    let names = self.names_for(first, second);
                    let are_changing_names = first.is_name() && first.varies() && second.varies();
                    let is_arrow =
                        second.tokens[0].gap.has_arrow && second.place == first.place + 1;
                    let are_labelled = matches!(
                        (first.label, second.label),
                        (Some(Field::From), Some(Field::To)) | (Some(Field::To), Some(Field::From))
                    );
                    let evidence = [
                        are_changing_names,
                        names.is_some(),
                        first.is_name(),
                        is_arrow,
                        are_labelled,
                    ];
                    options.push((evidence, (i, j, names)));
                }
            }
        }
        // Of equals, `max_by_key` returns the last: pegs normally come after the step and the disk.
        options.into_iter().max_by_key(|&(evidence, _)| evidence).map(|(_, option)| option)
    }

    /// Returns the names that fit best. A few strays are let through, to be refused by their line.
    fn names_for(&self, first: &Column<'_>, second: &Column<'_>) -> Option<&PegNames> {
        let tokens = || first.tokens.iter().chain(&second.tokens);
        let fitting =
            |names: &&PegNames| tokens().filter(|token| names.peg(token.key).is_some()).count();
        let best = self.candidates.iter().rev().max_by_key(fitting)?;
        (4 * fitting(&best) >= 3 * tokens().count()).then_some(best)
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
    kinds.retain(|(pattern, all)| all.len() > pattern.0.len());
    kinds
}

/// Returns a line without the position before its move, or the position or comment after it.
fn without_asides(line: &[Token]) -> &[Token] {
    let is_joint = |token: &Token| token.gap.has_arrow || words::joins_pegs(token.key);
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

fn peg_never_changes() -> io::Error {
    let problem =
        "only one peg changes from move to move: the other, such as the goal, never changes";
    refusal(problem, "does the program print a variable's name, and not its value?")
}

fn no_moves() -> io::Error {
    refusal(
        "found no moves, all worded alike, between pegs that are numbers or letters",
        "if the pegs are words, give them with --pegs, such as --pegs Source,Helper,Goal.\n\
         Positions, directions and an unbroken row of numbers don't say enough: print one move to \
         a line, such as `1 --> 3`",
    )
}

fn unknown_names(first: &Column<'_>, second: &Column<'_>) -> io::Error {
    let names: BTreeSet<String> = first.spellings().chain(second.spellings()).collect();
    let names = names.into_iter().take(6).collect::<Vec<String>>().join(", ");
    let tip = "give the three names from left to right with --pegs, such as --pegs S,A,D";
    refusal(format!("the pegs are named {names}, and their order is not known"), tip)
}

fn too_much() -> io::Error {
    let problem = "more changes from move to move than a step number, a disk and two pegs";
    refusal(problem, "print only the moves, all worded alike, such as `1 --> 3`")
}

//! What text that is not worded like the moves may be: a heading, a call, or a move all the same.

use super::pegs::PegNames;
use super::token::{Token, number, tokens};
use super::words::Meaning::{
    Disk, Disks, From, Goal, Heading, Height, Move, Moves, Prompt, Spare, To,
};
use super::words::{points_left, points_right};

/// Whether a skipped text could be a move in other words, or what is left of one.
///
/// `wording` is the text of the moves' pattern. With `is_early`, no move has come yet.
pub(super) fn could_be_a_move(text: &str, wording: &str, pegs: &PegNames, is_early: bool) -> bool {
    let all = tokens(text, &pegs.names);
    let is_peg = |token: &Token<'_>| pegs.exactly(token.text).is_some();
    let peg_count = all.iter().filter(|token| is_peg(token)).count();
    let words: Vec<&Token<'_>> =
        all.iter().filter(|token| token.number().is_none() && !is_peg(token)).collect();

    let starts_with_pegs =
        matches!(&all[..], [first, second, ..] if is_peg(first) && is_peg(second));

    // Most numbers are no pegs, so two of them need more to go on than two letters do.
    let has_two_pegs = peg_count >= 2
        && (are_joined(&all, is_peg)
            || words.iter().any(|word| word.means(&[Move, Disk]))
            || number(&pegs.names[0]).is_none()
            || starts_with_pegs
                && has_only_marks(text, ",-()")
                && (all.len() == 2 || !words.is_empty()));
    let own_words = || {
        let own = tokens(wording, &[]);
        let is_own = |word: &str| own.iter().any(|own| own.text.eq_ignore_ascii_case(word));
        words.iter().filter(|word| is_own(word.text)).count()
    };
    let is_damaged = if has_arrow(text) && has_arrow(wording) {
        peg_count > 0 || all.is_empty() && wording.contains(text.trim())
    } else if wording.contains(char::is_alphabetic) {
        !words.is_empty() && 2 * own_words() > words.len() && (peg_count > 0 || words.len() > 1)
    } else {
        let has_own_marks = has_only_marks(text, wording) && !has_arrow(wording);
        !all.is_empty() && has_own_marks && (words.is_empty() || peg_count > 1)
    };
    (has_two_pegs || is_damaged)
        && !is_about_the_task(&all, is_peg, is_early)
        && !is_a_summary(text)
}

/// Whether a line counts disks, names all three pegs as a call or a position does, or is a heading.
fn is_about_the_task(
    line: &[Token<'_>],
    is_peg: impl Fn(&Token<'_>) -> bool,
    is_early: bool,
) -> bool {
    let says = |meanings: &[_]| line.iter().any(|token| token.means(meanings));
    let is_name = |token: &Token<'_>| token.number().is_none() && is_peg(token);
    let names: Vec<&str> =
        line.iter().filter(|token| is_name(token)).map(|token| token.text).collect();
    let has_all_pegs = matches!(names[..], [a, b, c] if a != b && b != c && a != c);
    if has_all_pegs && !are_joined(line, is_name) {
        return true;
    }
    let counts_disks = line.windows(2).any(|pair| {
        pair[1].means(&[Disks]) && (pair[0].number().is_some() || pair[0].means(&[Heading]))
    });
    let has_several_moves =
        names.len() > 3 || line.iter().filter(|token| has_arrow(token.gap)).count() > 1;
    let has_a_spare = line.iter().any(|token| token.means(&[Spare]) && !is_peg(token));
    let is_heading = is_early && says(&[Disks, Heading, Prompt]);
    !has_several_moves
        && !says(&[Disk])
        && (counts_disks || is_heading || has_a_spare && !says(&[Move]))
}

/// Whether a line counts both disks and moves. For `1 disk` and `1 move`, no plural shows that.
pub(super) fn is_a_summary(line: &str) -> bool {
    let all = tokens(line, &[]);
    let has_one = |thing| {
        all.windows(2)
            .any(|pair| pair[0].text == "1" && pair[1].gap == " " && pair[1].means(&[thing]))
    };
    has_one(Disk) && has_one(Move)
}

/// Returns how long the prompt is that a line starts with. A program's first move often follows it.
pub(super) fn prompt_length(line: &str) -> usize {
    let is_prompt = |text: &str| {
        let words = tokens(text, &[]);
        let says = |meanings: &[_]| words.iter().any(|word| word.means(meanings));
        let has_number = words.iter().any(|word| word.number().is_some());
        text.ends_with('?') || says(&[Prompt]) || says(&[Disks, Height, Moves]) && !has_number
    };
    let end = line.find([':', '?']).map(|place| place + 1);
    end.filter(|&end| is_prompt(&line[..end])).unwrap_or(0)
}

/// Whether the text before a move is only punctuation, or a position such as `[3] [2] [1]`.
/// Before the first move it may also be a prompt, or open a list as `moves = [` does.
pub(super) fn may_lead_a_move(text: &str, is_early: bool) -> bool {
    let text = if is_early { &text[prompt_length(text)..] } else { text }.trim_end();
    let is_position = text.matches('[').count() >= 3 || text.ends_with('}');
    is_position || is_early && text.ends_with('[') || !text.contains(char::is_alphanumeric)
}

/// Whether the text after a move is only punctuation, or is set off as a comment or a position is.
pub(super) fn may_follow_a_move(text: &str) -> bool {
    let sentence = text.split(['(', '[', ']', '{', '#', '/', '|', ';']).next().unwrap_or_default();
    let is_label =
        |token: &Token<'_>| token.text.len() == 1 && sentence.trim_end().ends_with([':', '=']);
    tokens(sentence, &[]).iter().all(is_label)
}

/// Returns the number of disks in a text such as `5 disks`, `n = 5` or `31 moves`.
pub(super) fn disks_told(text: &str) -> Option<u32> {
    let all = tokens(text, &[]);
    let told = |place: usize| {
        let token = all[place];
        let count = token.number()?;
        let next = all.get(place + 1);
        // As in `disks (1-10)`.
        if token.gap == "-" || next.is_some_and(|next| next.gap == "-" && next.number().is_some()) {
            return None;
        }
        let before = all[..place].last().filter(|_| token.gap.contains([':', '=', '(', '?']));
        let is_beside = |meanings: &[_]| before.is_some_and(|word| word.means(meanings));
        let after = next.filter(|next| ["", "-"].contains(&next.gap.trim()));
        let is_before = |meanings: &[_]| after.is_some_and(|word| word.means(meanings));
        if is_before(&[Disks, Disk]) || is_beside(&[Disks, Height]) {
            return u32::try_from(count).ok().filter(|&disks| disks <= u64::BITS);
        }
        let is_shortest = count.checked_add(1)?.is_power_of_two();
        ((is_before(&[Moves]) || is_beside(&[Moves])) && is_shortest).then(|| count.count_ones())
    };
    (0..all.len()).filter_map(told).max()
}

/// Whether an arrow, or a word such as "to", stands between two pegs.
fn are_joined(line: &[Token<'_>], is_peg: impl Fn(&Token<'_>) -> bool) -> bool {
    let first = line.iter().position(&is_peg).unwrap_or_default();
    let last = line.iter().rposition(&is_peg).unwrap_or_default();
    let joins = |token: &Token<'_>| {
        has_arrow(token.gap) || !is_peg(token) && token.means(&[From, To, Goal])
    };
    line.iter().take(last + 1).skip(first + 1).any(joins)
}

fn has_arrow(text: &str) -> bool {
    points_right(text) || points_left(text)
}

fn has_only_marks(text: &str, marks: &str) -> bool {
    text.chars()
        .all(|letter| letter.is_alphanumeric() || letter.is_whitespace() || marks.contains(letter))
}

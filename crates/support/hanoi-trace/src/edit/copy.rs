//! Writes the copy that holds all edits, and weeds out those that rustc refuses.

use super::list::{Edit, with_tick};
use crate::source::{File, Kind, Piece, Role, Source};
use crate::traced::PROBE;

/// These say where a place in the copy came from. The first is followed by a number and `*/`.
const EDIT_STARTS: &str = "/*edit ";
const ORIGINAL_GOES_ON: &str = "/*original*/";

/// The index of an edit in `edits` is what [`choose`](crate::probe::choose) takes.
pub(crate) fn copy(source: &Source, edits: &[Edit<'_>]) -> Vec<File> {
    source.rewrite(&|piece, text| {
        let here: Vec<usize> =
            (0..edits.len()).filter(|&index| edits[index].site == piece).collect();
        let (Some(first), Some(last)) = (here.first(), here.last()) else {
            return with_tick(piece, text);
        };
        let mut choice = format!(
            "{{ let version_type = ::std::marker::PhantomData; \
             match {PROBE}::chosen({first}, {last}) {{ None => {},",
            version(piece, &text)
        );
        for &index in &here {
            let edited = version(piece, &edits[index].text);
            choice += &format!("\n{EDIT_STARTS}{index}*/ Some({index}) => {edited},");
        }
        choice += &format!("\n{ORIGINAL_GOES_ON} _ => loop {{}} }} }}");
        with_tick(piece, choice)
    })
}

/// Of the arms of a `match` that have the wrong type, rustc names only the first. So each version
/// is held against the type of the original, which comes first.
fn version(site: Piece<'_>, text: &str) -> String {
    let is_dropped = site
        .parent()
        .is_some_and(|parent| parent.is(Kind::Statement) && parent.text().ends_with(';'));
    let end = if is_dropped { ";" } else { "" };
    format!("{PROBE}::typed(version_type, {{ {text}{end} }})")
}

/// Removes the edits that rustc's errors are about.
///
/// Each error is given by its places, and each place by all the text before it. Of some kinds of
/// error, rustc reports one in each `round`. So in later rounds, similar edits go too.
pub(crate) fn drop_blamed(edits: &mut Vec<Edit<'_>>, errors: &[Vec<&str>], round: usize) {
    let named = errors.iter().filter_map(|places| places.iter().find_map(|before| edit_at(before)));
    let named: Vec<Edit<'_>> = named.filter_map(|index| edits.get(index).cloned()).collect();
    edits.retain(|edit| {
        let is_like = |other: &Edit<'_>| match round {
            _ if other.site != edit.site => false,
            0 | 1 => other.text == edit.text,
            2 => other.change == edit.change,
            _ => true,
        };
        // If an error is in the original code, an edit has changed what is inferred there.
        let is_risky = edit.is_risky || (round > 2 && edit.site.role() == Role::Value);
        if named.is_empty() { !is_risky } else { !named.iter().any(is_like) }
    });
}

fn edit_at(before: &str) -> Option<usize> {
    let (_, edit) = before.rsplit_once(EDIT_STARTS)?;
    let (number, text) = edit.split_once("*/")?;
    number.parse().ok().filter(|_| !text.contains(ORIGINAL_GOES_ON))
}

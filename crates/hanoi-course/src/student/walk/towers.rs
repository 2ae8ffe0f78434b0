//! The towers at a step of a student's run.

use hanoi_check::tutor::exchange::PlayedMoves;
use hanoi_trace::{Call, Kind};
use hanoi_viz::Picture;
use hanoi_walk::Drawing;

use super::steps::{Step, What};

/// Returns one picture or two, each with its caption. The pegs have the names that `call` has for them.
pub(super) fn pictures(
    played: &PlayedMoves,
    step: Step<'_>,
    call: &Call<'_>,
) -> Vec<(&'static str, Box<dyn Drawing>)> {
    let is_stuck = |count: usize| played.illegal().is_some_and(|illegal| count >= illegal);
    let after = |count: usize| -> Box<dyn Drawing> {
        let (towers, mut disk) = played.towers_after(count);
        if step.what == What::Move && !is_stuck(count) {
            let (_, to) = played.moves[count - 1];
            disk = towers[usize::from(to) - 1].top();
        }
        Box::new(Picture::new(&towers).roles(&roles(call)).with_moved(disk))
    };
    let stuck = "stopped by an illegal move";
    if played.is_live || step.what == What::End {
        let count = if played.is_live { step.moves } else { played.moves.len() };
        return vec![(if is_stuck(count) { stuck } else { "" }, after(count))];
    }
    match played.spans[step.call].clone() {
        None => vec![("at the start", after(0))],
        Some(span) if is_stuck(span.start) => vec![(stuck, after(span.start))],
        Some(span) => {
            let end = if is_stuck(span.end) { "at the illegal move" } else { "after this call" };
            vec![("before this call", after(span.start)), (end, after(span.end))]
        }
    }
}

/// Returns each parameter that holds a peg, with the index of that peg.
fn roles<'a>(call: &Call<'a>) -> Vec<(&'a str, usize)> {
    let parameters = call.function.children().filter(|child| child.is(Kind::Binding));
    let mut roles = Vec::new();
    for (parameter, value) in parameters.zip(call.arguments) {
        let is_peg =
            parameter.written_type().is_some_and(|name| name == "u8" || name.ends_with("Tower"));
        let number = value.text.as_deref().and_then(|text| text.parse::<usize>().ok());
        if let Some(number @ 1..) = number.filter(|_| is_peg) {
            roles.push((value.name.as_str(), number - 1));
        }
    }
    roles
}

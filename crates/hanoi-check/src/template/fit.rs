//! Finds the fewest faults that make the template behave as a program did.

use super::fault::{CALLS_SWAPPED, Fault};
use super::{Event, Halt, Pegs, RawMove, Step, Template};

/// A faulty template can make calls for ages and never move. No other needs this many for a move.
const MAX_IDLE_CALLS: u32 = 1000;

/// What a program did in one call.
#[derive(Clone, Debug)]
pub(crate) struct Observation {
    pub disks: u32,
    pub pegs: Pegs,
    pub moves: Vec<RawMove>,
    pub ending: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// The moves are all that it made.
    Returned,
    /// More moves may have followed.
    CutShort,
    /// Its `n` went below zero.
    Endless,
}

/// The kind of program that is being fitted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    /// A recursion whose pegs are numbers.
    Numbers,
    /// A recursion whose pegs are `&mut Tower`.
    Towers,
    /// A function for one size, which calls a right function for one disk fewer.
    OneSize(u32),
}

impl Family {
    fn right_forms(self) -> Vec<Template> {
        match self {
            Family::Numbers | Family::Towers => Template::RIGHT_FORMS.to_vec(),
            Family::OneSize(1) => vec![Template::BASE_AT_ONE],
            Family::OneSize(_) => {
                vec![Template { calls_helper: true, base: None, ..Template::BASE_AT_ONE }]
            }
        }
    }
}

/// Faults that together account for every observation, in the order of [`Fault::mistake`].
pub(crate) type Explanation = Vec<Fault>;

/// Returns all explanations with one fault, or if there are none, all with two.
///
/// It is quickest with the smallest observations first, since they rule out most faults.
pub(crate) fn explanations(observed: &[Observation], family: Family) -> Vec<Explanation> {
    let fits = |template: Template| observed.iter().all(|it| it.is_made_by(&template));
    let forms = family.right_forms();
    let mut faults = Fault::all(family != Family::Towers);
    faults.sort_by_key(|fault| fault.mistake());

    let mut found: Vec<Explanation> = Vec::new();
    for &fault in &faults {
        if forms.iter().filter_map(|&form| fault.put_into(form)).any(fits) {
            found.push(vec![fault]);
        }
    }
    if found.contains(&vec![Fault::SwappedGoal]) {
        // It is a right solution of another puzzle. Only a very short one fits anything else too.
        return vec![vec![Fault::SwappedGoal]];
    }
    if found.contains(&vec![Fault::Order(CALLS_SWAPPED)]) {
        let Template { first, second, .. } = Template::BASE_AT_ONE;
        let first_call = Fault::CallPegs(Step::First, second.pegs);
        found.push(vec![first_call, Fault::CallPegs(Step::Second, first.pegs)]);
    }
    if !found.is_empty() {
        return found;
    }

    // With faults in pegs and order alone, the other forms behave like one of the first two.
    for form in forms.into_iter().take(2) {
        for &one in &faults {
            let Some(faulty) = one.put_into(form) else { continue };
            let later = faults.partition_point(|other| other.mistake() <= one.mistake());
            let others = faults[later..].iter().filter(|it| it.put_into(faulty).is_some_and(fits));
            found.extend(others.map(|&other| vec![one, other]));
        }
    }
    found
}

impl Observation {
    fn is_made_by(&self, template: &Template) -> bool {
        let mut expected = self.moves.iter();
        let mut agrees = true;
        let mut idle_calls = 0;
        let outcome = template.run(self.disks, self.pegs, &mut |event| match event {
            Event::Call => {
                idle_calls += 1;
                idle_calls < MAX_IDLE_CALLS
            }
            Event::Move(_) if self.ending == Ending::Endless => true,
            Event::Move(_) if self.ending == Ending::CutShort && expected.len() == 0 => false,
            Event::Move(step) => {
                idle_calls = 0;
                agrees = expected.next() == Some(&step);
                agrees
            }
        });
        let all_seen = agrees && expected.len() == 0;
        match self.ending {
            Ending::Returned => all_seen && outcome.is_ok(),
            Ending::CutShort => all_seen,
            Ending::Endless => outcome == Err(Halt::Endless),
        }
    }
}

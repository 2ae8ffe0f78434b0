//! Finds the fewest faults that make the template behave as a program did.

use super::fault::{CALLS_SWAPPED, Fault};
use super::program::{Event, Pegs, RawMove, Step, Template};

/// A faulty template can make calls for ages and never move. No other needs this many for a move.
const MAX_IDLE_CALLS: u32 = 1000;

/// What a program did in one call.
#[derive(Clone, Debug)]
pub(crate) struct Observation {
    pub disks: u32,
    pub pegs: Pegs,
    pub moves: Vec<RawMove>,
    /// Whether more moves may have followed.
    pub is_cut_short: bool,
}

/// Faults that together account for the moves, in the order of [`Fault::mistake`].
pub(crate) type Explanation = Vec<Fault>;

/// Returns all explanations with one fault, or if there are none, all with two.
pub(crate) fn explanations(observed: &Observation) -> Vec<Explanation> {
    let fits = |template: Template| observed.is_made_by(&template);
    let forms = Template::RIGHT_FORMS;
    let mut faults = Fault::all();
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
            let others =
                faults[later..].iter().filter(|other| other.put_into(faulty).is_some_and(fits));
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
            Event::Move(_) if self.is_cut_short && expected.len() == 0 => false,
            Event::Move(step) => {
                idle_calls = 0;
                agrees = expected.next() == Some(&step);
                agrees
            }
        });
        let all_seen = agrees && expected.len() == 0;
        all_seen && (self.is_cut_short || outcome.is_ok())
    }
}

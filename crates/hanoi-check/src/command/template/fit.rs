//! Finds the fewest faults that make the template behave as a program did.

use super::fault::{CALLS_SWAPPED, Fault};
use super::program::{Arg, Disks, Pegs, Step, Template};

/// No right recursion on 64 disks goes this deep.
const MAX_DEPTH: u32 = 70;

/// A faulty template can make calls for ages and never move. No other needs this many for a move.
const MAX_IDLE_CALLS: u32 = 1000;

/// What a program did in one call.
#[derive(Clone, Debug)]
pub(crate) struct Observation {
    pub disks: u32,
    pub pegs: Pegs,
    pub moves: Vec<(u8, u8)>,
    /// Whether more moves may have followed.
    pub is_cut_short: bool,
}

/// Faults that together account for the moves, in the order of [`Fault::mistake`].
pub(crate) type Explanation = Vec<Fault>;

/// Returns all explanations with one fault, or if there are none, all with two.
pub(crate) fn explanations(observed: &Observation) -> Vec<Explanation> {
    let fits = |template: Template| makes(&template, observed);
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

/// Whether `template` makes the moves that were observed.
fn makes(template: &Template, observed: &Observation) -> bool {
    let [from, to, spare] = observed.pegs;
    let pegs = if template.swaps_goal { [from, spare, to] } else { observed.pegs };
    let mut attempt = Attempt { template, expected: &observed.moves, idle_calls: 0 };
    let has_returned = attempt.call(observed.disks, pegs, 0).is_some();
    attempt.expected.is_empty() && (has_returned || observed.is_cut_short)
}

/// A run of a template. Its methods return `None` to end it: at a move that is not the expected
/// one, or when `n` goes below zero or never shrinks.
struct Attempt<'a> {
    template: &'a Template,
    expected: &'a [(u8, u8)],
    idle_calls: u32,
}

impl Attempt<'_> {
    fn call(&mut self, n: u32, pegs: Pegs, depth: u32) -> Option<()> {
        let Template { skips_zero, base, first, middle, second, order, .. } = *self.template;
        self.idle_calls += 1;
        if depth > MAX_DEPTH || self.idle_calls >= MAX_IDLE_CALLS {
            return None;
        }
        if skips_zero && n == 0 {
            return Some(());
        }
        if let Some(base) = base.filter(|base| n == base.size || base.or_less && n < base.size) {
            return base.step.map_or(Some(()), |step| self.make_move(step, pegs));
        }
        for &step in order {
            let call = if step == Step::First { first } else { second };
            if step == Step::Middle {
                self.make_move(middle, pegs)?;
            } else if call.guard.is_none_or(|guard| n > guard) {
                let smaller = match call.disks {
                    Disks::Minus(fewer) => n.checked_sub(fewer)?,
                    Disks::Half => n / 2,
                    Disks::One => 1,
                };
                self.call(smaller, call.pegs.map(|peg| peg.value(pegs)), depth + 1)?;
            }
        }
        Some(())
    }

    fn make_move(&mut self, [from, to]: [Arg; 2], pegs: Pegs) -> Option<()> {
        self.expected = self.expected.strip_prefix(&[(from.value(pegs), to.value(pegs))])?;
        self.idle_calls = 0;
        Some(())
    }
}

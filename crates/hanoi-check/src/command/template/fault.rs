//! The ways to fill in one place of the template wrongly.

use super::program::Step::{First, Middle, Second};
use super::program::{Arg, Base, Disks, Step, Template};
use crate::Mistake;

/// One place of the template, and what stands there instead of the right thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    SwappedGoal,
    BaseMove(Option<[Arg; 2]>),
    BaseSize {
        size: u32,
        or_less: bool,
    },
    /// The numbers in the two `if n > 1`.
    Guards(u32, u32),
    CallPegs(Step, [Arg; 3]),
    CallDisks(Step, Disks),
    MiddlePegs([Arg; 2]),
    Order(&'static [Step]),
}

/// Both calls exchanged. It is the one order that wrong arguments can mimic exactly.
pub(super) const CALLS_SWAPPED: &[Step] = &[Second, Middle, First];

/// Every way to reorder the three steps, or to leave some out.
#[rustfmt::skip]
const WRONG_ORDERS: [&[Step]; 14] = [
    &[First, Second, Middle], &[Middle, First, Second], &[Middle, Second, First],
    &[Second, First, Middle], CALLS_SWAPPED,
    &[First, Middle], &[First, Second], &[Middle, Second],
    &[Middle, First], &[Second, First], &[Second, Middle],
    &[First], &[Middle], &[Second],
];

impl Fault {
    pub(super) fn all() -> Vec<Fault> {
        let args =
            [Arg::From, Arg::To, Arg::Spare, Arg::Constant(1), Arg::Constant(2), Arg::Constant(3)];
        let mut faults = vec![Fault::SwappedGoal, Fault::BaseMove(None)];
        for &a in &args {
            for &b in &args {
                faults.extend([Fault::BaseMove(Some([a, b])), Fault::MiddlePegs([a, b])]);
                for &c in &args {
                    faults.extend([First, Second].map(|call| Fault::CallPegs(call, [a, b, c])));
                }
            }
        }
        for size in 0..=3 {
            faults.extend([false, true].map(|or_less| Fault::BaseSize { size, or_less }));
            faults.extend((0..=3).map(|second| Fault::Guards(size, second)));
        }
        for disks in [Disks::Minus(0), Disks::Minus(2), Disks::Minus(3), Disks::Half, Disks::One] {
            faults.extend([First, Second].map(|call| Fault::CallDisks(call, disks)));
        }
        faults.extend(WRONG_ORDERS.map(Fault::Order));
        faults
    }

    /// Returns `template` with this fault, or `None` if it has no such place or would not change.
    pub(super) fn put_into(self, template: Template) -> Option<Template> {
        let mut faulty = template;
        match self {
            Fault::SwappedGoal => faulty.swaps_goal = true,
            Fault::BaseMove(step) => faulty.base.as_mut()?.step = step,
            Fault::BaseSize { size, or_less } => {
                faulty.base = Some(Base { size, or_less, ..template.base? });
            }
            Fault::Guards(first, second) => {
                *faulty.first.guard.as_mut()? = first;
                *faulty.second.guard.as_mut()? = second;
            }
            Fault::CallPegs(First, pegs) => faulty.first.pegs = pegs,
            Fault::CallPegs(_, pegs) => faulty.second.pegs = pegs,
            Fault::CallDisks(First, disks) => faulty.first.disks = disks,
            Fault::CallDisks(_, disks) => faulty.second.disks = disks,
            Fault::MiddlePegs(pegs) => faulty.middle = pegs,
            Fault::Order(order) => faulty.order = order,
        }
        (faulty != template).then_some(faulty)
    }

    pub fn mistake(self) -> Mistake {
        match self {
            Fault::SwappedGoal => Mistake::WrongGoal,
            Fault::BaseMove(_) | Fault::BaseSize { .. } | Fault::Guards(..) => Mistake::BaseCase,
            Fault::CallPegs(First, _) | Fault::CallDisks(First, _) => Mistake::FirstCall,
            Fault::CallPegs(..) | Fault::CallDisks(..) => Mistake::SecondCall,
            Fault::MiddlePegs(_) => Mistake::MiddleMove,
            Fault::Order(order) if order.len() < 3 => Mistake::MissingStep,
            Fault::Order(_) => Mistake::StepOrder,
        }
    }
}

//! The names of the mistakes. Each has a section in `docs/mistakes.md`.

/// What went wrong. A report starts with its name, as in `error[first-call]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Mistake {
    /// The `todo!()` is still there.
    NotStarted,
    /// The calls never reach a base case.
    EndlessRecursion,
    /// No answer within the time limit.
    EndlessLoop,
    /// Past the memory limit.
    OutOfMemory,
    /// Past the limit on printed text.
    TooMuchOutput,
    /// The code panicked.
    Panic,
    /// The process ended before the function returned.
    NoResult,
    /// A shortest solution that ends on the spare peg.
    WrongGoal,
    /// The base case makes the wrong move, or is at the wrong size.
    BaseCase,
    /// Wrong arguments in the first recursive call.
    FirstCall,
    /// Wrong pegs in the move between the calls.
    MiddleMove,
    /// Wrong arguments in the second recursive call.
    SecondCall,
    /// One of the three steps is absent, or its result is dropped.
    MissingStep,
    /// The right steps in the wrong order.
    StepOrder,
    /// Right from one disk up, and wrong for none.
    ZeroDisks,
    /// A second ring is taken before the first is placed.
    TwoRingsInHand,
    /// Rings changed towers in some other way than by a take and a place.
    Shortcut,
    /// A tower holds other rings than it should.
    TowerState,
    /// The right content, written differently from what the task asks.
    Format,
    /// A move breaks a rule.
    IllegalMove,
    /// The moves are legal, but end too soon or in the wrong place.
    Unsolved,
    /// The moves solve the puzzle, but fewer would do.
    TooLong,
    /// A function gives another value than the task asks for.
    WrongValue,
    /// The code waits for someone to type.
    Keyboard,
    /// The same call is worked out again and again.
    TooSlow,
    /// The smallest disk is set aside, and the rest is taken for a smaller puzzle.
    TopDiskFirst,
    /// The task is a recursion, and the answer is none.
    NoRecursion,
}

/// Every mistake, in the order above.
pub(crate) const NAMES: [(Mistake, &str); 27] = [
    (Mistake::NotStarted, "not-started"),
    (Mistake::EndlessRecursion, "endless-recursion"),
    (Mistake::EndlessLoop, "endless-loop"),
    (Mistake::OutOfMemory, "out-of-memory"),
    (Mistake::TooMuchOutput, "too-much-output"),
    (Mistake::Panic, "panic"),
    (Mistake::NoResult, "no-result"),
    (Mistake::WrongGoal, "wrong-goal"),
    (Mistake::BaseCase, "base-case"),
    (Mistake::FirstCall, "first-call"),
    (Mistake::MiddleMove, "middle-move"),
    (Mistake::SecondCall, "second-call"),
    (Mistake::MissingStep, "missing-step"),
    (Mistake::StepOrder, "step-order"),
    (Mistake::ZeroDisks, "zero-disks"),
    (Mistake::TwoRingsInHand, "two-rings-in-hand"),
    (Mistake::Shortcut, "shortcut"),
    (Mistake::TowerState, "tower-state"),
    (Mistake::Format, "format"),
    (Mistake::IllegalMove, "illegal-move"),
    (Mistake::Unsolved, "unsolved"),
    (Mistake::TooLong, "too-long"),
    (Mistake::WrongValue, "wrong-value"),
    (Mistake::Keyboard, "keyboard"),
    (Mistake::TooSlow, "too-slow"),
    (Mistake::TopDiskFirst, "top-disk-first"),
    (Mistake::NoRecursion, "no-recursion"),
];

impl Mistake {
    /// Returns the mistake that has this [name](Mistake::name).
    pub fn from_name(name: &str) -> Option<Mistake> {
        NAMES.into_iter().find(|&(_, known)| known == name).map(|(mistake, _)| mistake)
    }

    /// Returns the name that reports use, such as `first-call`.
    pub fn name(self) -> &'static str {
        let (_, name) = NAMES[self as usize];
        name
    }
}

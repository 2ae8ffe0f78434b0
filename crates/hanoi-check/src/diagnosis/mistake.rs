//! The names of the mistakes. Each has a section in `docs/mistakes.md`, and schemes store them.

/// Defines [`Mistake`] from one list, so that no mistake can be without its name.
macro_rules! mistakes {
    ($($(#[$doc:meta])* $mistake:ident = $name:literal,)*) => {
        /// What went wrong. A report starts with its name, as in `error[first-call]`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum Mistake {
            $($(#[$doc])* $mistake,)*
        }

        impl Mistake {
            /// Returns the name that reports use, such as `first-call`.
            pub fn name(self) -> &'static str {
                match self {
                    $(Mistake::$mistake => $name,)*
                }
            }

            /// Returns the mistake that has this [name](Mistake::name).
            pub fn from_name(name: &str) -> Option<Mistake> {
                match name {
                    $($name => Some(Mistake::$mistake),)*
                    _ => None,
                }
            }
        }

        #[cfg(feature = "tutor")]
        hanoi_trace::json!(enum Mistake { $($mistake),* });
    };
}

mistakes! {
    /// The `todo!()` is still there.
    NotStarted = "not-started",
    /// The calls never reach a base case.
    EndlessRecursion = "endless-recursion",
    /// No answer within the time limit.
    EndlessLoop = "endless-loop",
    /// Past the memory limit.
    OutOfMemory = "out-of-memory",
    /// Past the limit on printed text.
    TooMuchOutput = "too-much-output",
    /// The code panicked.
    Panic = "panic",
    /// The process ended before the function returned.
    NoResult = "no-result",
    /// A shortest solution that ends on the spare peg.
    WrongGoal = "wrong-goal",
    /// The base case makes the wrong move, or is at the wrong size.
    BaseCase = "base-case",
    /// Wrong arguments in the first recursive call.
    FirstCall = "first-call",
    /// Wrong pegs in the move between the calls.
    MiddleMove = "middle-move",
    /// Wrong arguments in the second recursive call.
    SecondCall = "second-call",
    /// One of the three steps is absent, or its result is dropped.
    MissingStep = "missing-step",
    /// The right steps in the wrong order.
    StepOrder = "step-order",
    /// Right from one disk up, and wrong for none.
    ZeroDisks = "zero-disks",
    /// A second ring is taken before the first is placed.
    TwoRingsInHand = "two-rings-in-hand",
    /// Rings changed towers in some other way than by a take and a place.
    Shortcut = "shortcut",
    /// A tower holds other rings than it should.
    TowerState = "tower-state",
    /// The right content, written differently from what the task asks.
    Format = "format",
    /// A move breaks a rule.
    IllegalMove = "illegal-move",
    /// The moves are legal, but end too soon or in the wrong place.
    Unsolved = "unsolved",
    /// The moves solve the puzzle, but fewer would do.
    TooLong = "too-long",
    /// A function gives another value than the task asks for.
    WrongValue = "wrong-value",
    /// The code waits for someone to type.
    Keyboard = "keyboard",
    /// The same call is worked out again and again.
    TooSlow = "too-slow",
    /// The smallest disk is set aside, and the rest is taken for a smaller puzzle.
    TopDiskFirst = "top-disk-first",
    /// The task is a recursion, and the answer is none.
    NoRecursion = "no-recursion",
}

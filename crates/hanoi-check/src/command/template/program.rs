//! The lecture's recursion as a template, whose places can be filled in wrongly.

/// A call's pegs, in the order from, to, spare.
pub(crate) type Pegs = [u8; 3];

/// What stands where a peg is needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arg {
    From,
    To,
    Spare,
    Constant(u8),
}

/// What stands where a number of disks is needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Disks {
    Minus(u32),
    Half,
    One,
}

/// One of the three steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    First,
    Middle,
    Second,
}

/// `if n == size { return step }`, or `n <= size`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Base {
    pub size: u32,
    pub or_less: bool,
    pub step: Option<[Arg; 2]>,
}

/// A recursive call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Call {
    /// The call is made only if `n` is more than this.
    pub guard: Option<u32>,
    pub disks: Disks,
    pub pegs: [Arg; 3],
}

/// A whole program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Template {
    /// The program takes its goal for the spare peg, and the other way round.
    pub swaps_goal: bool,
    /// It starts with `if n == 0 { return }`.
    pub skips_zero: bool,
    pub base: Option<Base>,
    pub first: Call,
    pub middle: [Arg; 2],
    pub second: Call,
    pub order: &'static [Step],
}

impl Arg {
    pub fn value(self, [from, to, spare]: Pegs) -> u8 {
        match self {
            Arg::From => from,
            Arg::To => to,
            Arg::Spare => spare,
            Arg::Constant(peg) => peg,
        }
    }
}

impl Template {
    pub const RIGHT_ORDER: &[Step] = &[Step::First, Step::Middle, Step::Second];

    /// Lecture 1's form: a base case at one disk.
    pub const BASE_AT_ONE: Template = Template {
        swaps_goal: false,
        skips_zero: false,
        base: Some(Base { size: 1, or_less: false, step: Some([Arg::From, Arg::To]) }),
        first: Call { guard: None, disks: Disks::Minus(1), pegs: [Arg::From, Arg::Spare, Arg::To] },
        middle: [Arg::From, Arg::To],
        second: Call {
            guard: None,
            disks: Disks::Minus(1),
            pegs: [Arg::Spare, Arg::To, Arg::From],
        },
        order: Template::RIGHT_ORDER,
    };

    /// A base case at no disks, and none for one disk.
    const BASE_AT_ZERO: Template = Template {
        base: Some(Base { size: 0, or_less: false, step: None }),
        ..Template::BASE_AT_ONE
    };

    /// Lecture 2's form: `if n > 1` around each call.
    const GUARDED: Template = Template {
        base: None,
        first: Call { guard: Some(1), ..Template::BASE_AT_ONE.first },
        second: Call { guard: Some(1), ..Template::BASE_AT_ONE.second },
        ..Template::BASE_AT_ONE
    };

    /// The right programs that students write. They all make the same moves, but the same fault
    /// shows differently in each. Other forms, such as `n <= 1`, behave like one of these.
    pub const RIGHT_FORMS: [Template; 4] = [
        Template::BASE_AT_ONE,
        Template::BASE_AT_ZERO,
        Template::GUARDED,
        Template { skips_zero: true, ..Template::BASE_AT_ONE },
    ];
}

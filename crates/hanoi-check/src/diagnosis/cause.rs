//! The causes that a report can name, each with the question that leads to its cure.

use crate::{Mistake, Report};

#[derive(Clone, Copy, Debug)]
pub struct Cause {
    pub mistake: Mistake,
    pub headline: &'static str,
    pub question: &'static str,
}

impl Cause {
    /// Puts this cause before the symptom that `report` has.
    pub fn explain(self, report: Report) -> Report {
        report.with_causes(vec![(self.mistake, self.headline.to_string())]).ask(self.question)
    }
}

pub const BASE_CASE: Cause = Cause {
    mistake: Mistake::BaseCase,
    headline: "the base case goes wrong",
    question: "Which is the smallest problem, the one that needs no further call? What is its \
               whole answer, and does your function stop there?",
};

pub const FIRST_CALL: Cause = Cause {
    mistake: Mistake::FirstCall,
    headline: "the first smaller call asks for the wrong thing",
    question: "Say in words what this call asks for, and trust it to do that. Is that the smaller \
               problem that has to be solved here?",
};

pub const SECOND_CALL: Cause = Cause {
    mistake: Mistake::SecondCall,
    headline: "the second smaller call asks for the wrong thing",
    ..FIRST_CALL
};

pub const MIDDLE_MOVE: Cause = Cause {
    mistake: Mistake::MiddleMove,
    headline: "the move that this call makes itself is wrong",
    question: "Once the smaller disks are out of the way, where is the largest, and where must it go?",
};

pub const STEP_ORDER: Cause = Cause {
    mistake: Mistake::StepOrder,
    headline: "the steps are there, but not in the right place",
    question: "What must have happened before this step, and what only afterwards?",
};

pub const MISSING_STEP: Cause = Cause {
    mistake: Mistake::MissingStep,
    headline: "a step does not get into the result",
    question: "Which parts make up the whole answer? Where does each of them go?",
};

pub const KEYBOARD: Cause = Cause {
    mistake: Mistake::Keyboard,
    headline: "your code waits for the keyboard",
    question: "Nobody types during a test. How else does your function get what it needs?",
};

pub const TOO_SLOW: Cause = Cause {
    mistake: Mistake::TooSlow,
    headline: "the same answers are worked out again and again",
    question: "How often is this call made with the same arguments? Where could the first answer \
               be kept, so that the later calls find it?",
};

pub const TOP_DISK_FIRST: Cause = Cause {
    mistake: Mistake::TopDiskFirst,
    headline: "it moves the top disk first, and then the rest",
    question: "The rest is not a smaller puzzle: the top disk now blocks a peg for all of them. \
               Which disk is in no other's way, wherever it lies?",
};

pub const ONLY_PRINTED: Cause = Cause {
    mistake: Mistake::MissingStep,
    headline: "a step is only printed",
    question: "A print goes to the screen, and the caller never gets it. How does this step get \
               into the result?",
};

pub const ZERO_DISKS: Cause = Cause {
    mistake: Mistake::ZeroDisks,
    headline: "it is right from one disk up, but wrong for none",
    question: "What is there to do for no disks? Which lines of your code run then?",
};

pub const ONLY_WHOLE_TOWERS: Cause = Cause {
    mistake: Mistake::TowerState,
    headline: "it works on a whole tower, but not above larger rings",
    question: "Which says how many rings to move: `n`, or what lies on the towers?",
};

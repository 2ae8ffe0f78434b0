//! What a task demands besides right results: a recursion, and perhaps few calls.

use std::collections::HashMap;

use hanoi_trace::json;

/// A function that has to get its results from smaller calls.
#[derive(Clone, Debug)]
pub(crate) struct Demand {
    pub function: String,
    /// A function for a smaller size, whose calls count as a recursion.
    pub smaller: Option<String>,
    /// The size of the largest input that the test gives it, if any call starts with its name.
    pub largest: Option<u32>,
    /// Whether the test's large inputs may all have results that a cut leaves as they are.
    pub needs_all_cases: bool,
    /// What a call that is cut off returns, if that is a `bool`.
    pub blank_bool: bool,
}

/// What happens to the results when the deeper calls are cut off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Effect {
    /// No case has shown anything, since the copy has not come to the end of one.
    #[default]
    Unknown,
    /// There were no such calls.
    NothingCut,
    StillRight,
    GoesWrong,
}

json!(struct Demand { function, smaller, largest, needs_all_cases, blank_bool });
json!(
    enum Effect {
        Unknown,
        NothingCut,
        StillRight,
        GoesWrong,
    }
);

impl Demand {
    /// Returns the ways to try it. It is met if the results go wrong in any of them.
    pub fn attempts(&self) -> Vec<Demand> {
        let mut attempts = vec![self.clone()];
        if self.needs_all_cases {
            let on_all = |blank_bool: bool| Demand { largest: Some(0), blank_bool, ..self.clone() };
            attempts.extend([on_all(false), on_all(true)]);
        }
        attempts
    }

    /// Only large inputs are tried, since the small ones could fill a memo that spares them their
    /// deeper calls.
    pub fn is_tried_on(&self, call: &str, size: u32) -> bool {
        self.largest
            .is_none_or(|largest| function_of(call) == self.function && size >= largest.div_ceil(2))
    }
}

/// All that a test has demanded.
#[derive(Clone, Debug, Default)]
pub(crate) struct Method {
    pub recursions: Vec<Demand>,
    pub has_call_limit: bool,
}

json!(struct Method { recursions, has_call_limit });

/// The demands that a test has made so far.
#[derive(Debug, Default)]
pub(crate) struct Demands {
    made: Vec<Demand>,
    /// For each function, the size of its largest case.
    largest: HashMap<String, u32>,
    /// Whether the cases are an author's, and were not chosen to suit the cut.
    pub need_all_cases: bool,
    pub has_call_limit: bool,
}

impl Demands {
    pub fn add(&mut self, function: &str, smaller: Option<&str>) {
        let smaller = smaller.map(String::from);
        self.made.push(Demand {
            function: function.into(),
            smaller,
            largest: None,
            needs_all_cases: self.need_all_cases,
            blank_bool: false,
        });
    }

    pub fn note_case(&mut self, call: &str, size: u32) {
        let largest = self.largest.entry(function_of(call).into()).or_default();
        *largest = size.max(*largest);
    }

    /// Returns them, each recursion with the size of its function's largest case.
    pub fn all(&self) -> Method {
        let with_size = |demand: &Demand| Demand {
            largest: self.largest.get(&demand.function).copied(),
            ..demand.clone()
        };
        let recursions = self.made.iter().map(with_size).collect();
        Method { recursions, has_call_limit: self.has_call_limit }
    }
}

/// Returns the name with which a test's words for a call start.
pub(crate) fn function_of(call: &str) -> &str {
    call.split('(').next().unwrap_or(call)
}

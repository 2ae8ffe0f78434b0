//! The variables of all calls that are under way.

use std::iter;
use std::rc::Rc;

use super::variable::Variable;
use crate::source::Piece;

/// The variables of the running call, and those of the calls that wait for it.
#[derive(Clone, Debug)]
pub struct Stack<'a> {
    pub(super) frame: Piece<'a>,
    /// The line that has started last.
    pub(super) line: Piece<'a>,
    /// The time of the memory.
    pub time: usize,
    pub(super) own: Vec<Variable<'a>>,
    pub(super) caller: Option<Rc<Stack<'a>>>,
}

impl<'a> Stack<'a> {
    /// Returns the variables of each call, starting with the outermost.
    pub fn calls(&self) -> Vec<Vec<Variable<'a>>> {
        let mut calls: Vec<Vec<Variable<'a>>> = Vec::new();
        for stack in iter::successors(Some(self), |stack| stack.caller.as_deref()) {
            let mut own = stack.own.clone();
            if !calls.is_empty() {
                own.iter_mut().for_each(|variable| variable.wait(self.time));
            }
            calls.push(own);
        }
        calls.reverse();
        calls
    }

    /// Returns the variables of the running call: its parameters, and then the others.
    pub fn running(&self) -> &[Variable<'a>] {
        &self.own
    }

    /// Returns the stack just after the running call has returned.
    pub fn resumed(&self) -> Option<Stack<'a>> {
        let mut caller = Stack::clone(self.caller.as_ref()?);
        caller.time = self.time;
        caller.own.iter_mut().for_each(|variable| variable.follow(self.time));
        Some(caller)
    }

    /// Returns the stack when the run has broken off at `place` and at this `time`, as at a panic.
    pub fn broken_off(&self, place: Piece<'a>, time: usize) -> Stack<'a> {
        let mut stack = Stack { time, ..self.out_to(place) };
        stack.own.iter_mut().for_each(|variable| variable.break_off(time));
        stack
    }

    /// Returns the stack when its line has run up to the end of `site`.
    pub(super) fn run_to(&self, site: Piece<'a>, time: usize) -> Stack<'a> {
        let mut stack = self.out_to(site);
        stack.own.iter_mut().for_each(|variable| variable.run_to(site, time));
        stack
    }

    /// A line can go on after a block or a closure in it, whose lines were the last to start.
    fn out_to(&self, place: Piece<'a>) -> Stack<'a> {
        let mut stack = self.clone();
        if !self.line.contains(place) {
            stack.line = self.line.ancestors().find(|outer| outer.contains(place)).unwrap_or(place);
            stack.own.retain(|variable| variable.binding.reaches(place));
        }
        stack
    }
}

//! Follows a trace, event by event.

use std::collections::HashMap;
use std::rc::Rc;

use super::stack::Stack;
use super::variable::{State, Variable};
use crate::source::{Piece, Role, Source};
use crate::trace::{Event, Trace};

/// Gives the stack at each event of a trace.
pub struct Replay<'a> {
    trace: &'a Trace,
    source: &'a Source,
    stack: Option<Rc<Stack<'a>>>,
    /// The variables that can be named at each place, with no values. They take long to find.
    scopes: HashMap<Piece<'a>, Vec<Variable<'a>>>,
}

impl<'a> Replay<'a> {
    /// Starts before the first event. `source` is what was traced.
    pub fn new(trace: &'a Trace, source: &'a Source) -> Replay<'a> {
        Replay { trace, source, stack: None, scopes: HashMap::new() }
    }

    /// Takes the trace's next event, and returns the stack at that event, if a call is under way.
    pub fn follow(&mut self, event: &'a Event) -> Option<Rc<Stack<'a>>> {
        let source = self.source;
        let start_of = |piece: Piece<'a>| piece.child(Role::Body).unwrap_or(piece);
        let stack = match *event {
            Event::Enter { function, site, ref sight } => {
                let frame = source.piece(function);
                let site =
                    site.map(|site| source.piece(site)).filter(|site| site.name() == frame.name());
                let caller = self
                    .stack
                    .as_ref()
                    .map(|caller| Rc::new(caller.run_to(site.unwrap_or(caller.line), sight.time)));
                let mut stack = Stack { frame, line: frame, time: 0, own: Vec::new(), caller };
                self.look(&mut stack, start_of(frame), event);
                // All of a new call is new, so nothing stands out.
                stack.own.iter_mut().for_each(|variable| variable.state = State::Current);
                stack
            }
            Event::Line { piece, .. } => {
                let mut stack = Stack::clone(self.stack.as_ref()?);
                stack.line = source.piece(piece);
                // A lazy iterator can run its closure in another function.
                if stack.line.frame() != Some(stack.frame) {
                    return None;
                }
                self.look(&mut stack, start_of(source.piece(piece)), event);
                stack
            }
            Event::Leave { piece, ref sight, .. } => {
                let mut stack = Stack::clone(self.stack.as_ref()?);
                match piece {
                    Some(piece) => self.look(&mut stack, source.piece(piece), event),
                    None => stack = stack.broken_off(stack.line, sight.time),
                }
                self.stack = stack.resumed().map(Rc::new);
                return Some(Rc::new(stack));
            }
            Event::Moves { variable, piece, is_partial } => {
                let own = &mut Rc::make_mut(self.stack.as_mut()?).own;
                let variable = own.iter_mut().find(|own| own.binding.id() == variable)?;
                let moved = if is_partial { State::PartlyMoved } else { State::Moved };
                variable.moved_at = Some((source.piece(piece), moved));
                return None;
            }
            Event::Note(_) | Event::Print(_) | Event::Tested { .. } => {
                let stack = self.stack.as_ref()?;
                return Some(Rc::new(stack.run_to(stack.line, stack.time)));
            }
        };
        self.stack = Some(Rc::new(stack));
        self.stack.clone()
    }

    /// Gives `stack` the variables that it has at `place`, and them what this event has seen.
    fn look(&mut self, stack: &mut Stack<'a>, place: Piece<'a>, event: &'a Event) {
        let time = event.sight().map_or(stack.time, |sight| sight.time);
        stack.time = time;
        let find = || place.variables().into_iter().map(Variable::new).collect();
        let scope = self.scopes.entry(place).or_insert_with(find);
        let has =
            |all: &[Variable<'a>], binding: Piece<'a>| all.iter().any(|one| one.binding == binding);
        let is_parameter = |binding: Piece<'a>| binding.parent() == Some(stack.frame);

        let own = &mut stack.own;
        own.retain(|variable| variable.binding.reaches(place));
        for variable in scope.iter() {
            if !has(own, variable.binding) {
                own.push(variable.clone());
            }
        }
        // A parameter such as `_` has a place in the call, though it can't be named.
        for parameter in stack.frame.parameters() {
            if !has(own, parameter) {
                own.push(Variable::new(parameter));
            }
        }
        own.sort_by_key(|variable| (!is_parameter(variable.binding), variable.binding.id()));
        for variable in own {
            variable.is_shadowed = !has(scope, variable.binding) && variable.binding.name() != "_";
            variable.look(self.trace.seen_of(variable.binding, event), place, time);
        }
    }
}
